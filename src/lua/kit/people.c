/* Towns, which keep their own people and changed tiles. */
#include "lua/kit/tables.h"

#if PF_HAVE_LUA
#include "lua/kit/call.h"

#include "town/people.h"
#include "town/town_file.h"

static void *point_to_town(KitCall *call, const KitType *type, int index, bool is_written) {
    (void)is_written;
    return pf__kit_asset_at(call, type, index, NULL).item;
}

pf_town *pf__kit_load_town(KitCall *call, const char *name, const pf_map_options *options) {
    pf_app *app = call->host->app;
    pf_map_options chosen = *options;
    chosen.desc.name = NULL;
    pf_error ignored; /* pf_load_town tells of it */
    pf_data *maps =
        pf_data_get(pf_load_data(app, name, &(pf_data_options){true, &ignored}), "maps");
    for (int i = 0; i < pf__one_or_many(maps); i++) {
        const char *file = pf_data_text(pf__one_of_many(maps, i), NULL, "");
        if (!pf_find_map(call->host->gfx, file).id && pf_asset_exists(app, file)) {
            pf_load_map_with(app, file, &chosen);
        }
    }
    return pf_load_town(app, name, NULL);
}

static size_t size_for(const pf_town *town) {
    return (size_t)PF_PEOPLE(pf_people_count(town)) * sizeof(pf_people);
}

/* ---- People from a file. What can be checked only against their town waits for the first call. */

enum { IS_UNCHECKED }; /* in the head's `unused` */

static bool accepts_people(void *bytes, size_t size) {
    Head *head = bytes;
    bool ok = head->layout == PEOPLE_LAYOUT && head->count >= 0 && head->count <= head->capacity &&
              (size_t)head->capacity == (size - sizeof *head) / sizeof(Person) &&
              head->minutes >= 0 && head->minutes < INT32_MAX - PF_MINUTES_A_DAY &&
              head->faction_count <= MAX_FACTIONS;
    for (int i = 0; ok && i < head->count; i++) {
        const Person *person = (const Person *)(head + 1) + i;
        ok = person->facing <= PF_FACE_UP &&
             (person->phase != FOLLOWING || person->leader < head->count);
    }
    head->unused[IS_UNCHECKED] = true;
    return ok;
}

static bool is_index(int index, int count) { return index == NONE || index < count; }

static bool is_within(const Area *area, Cell cell) {
    const pf_spot spot = cell >= area->first ? spot_in(area, cell) : (pf_spot){0};
    return spot.map.id && pf_rect_contains(area->cells, spot.column, spot.row);
}

static bool walks_within(const pf_town *town, const Person *person) {
    const Area *area = &town->areas[person->area];
    bool ok = is_within(area, person->cell) &&
              (!person->step_left || is_within(area, cell_behind(town, person)));
    Cell cell = person->cell;
    for (int i = 0; ok && i < person->route_length; i++) {
        cell += area->offsets[person->route[i / 16] >> i % 16 * 2 & 3];
        ok = is_within(area, cell);
    }
    return ok;
}

static bool suits_town(const pf_town *town, const Person *person, int who) {
    const int count = town->resident_count;
    const bool has_partner = person->dealing || person->phase == SEEKING;
    bool ok =
        person->area < town->area_count && person->heading < DIRECTIONS &&
        person->route_length <= ROUTE_STEPS && person->step_left <= person->step_ticks &&
        person->phase <= LOST && person->dealing <= PF_FIGHT && person->steer <= PF_FACE_UP &&
        person->blocked <= PF_FACE_UP && person->goal >= 0 && person->goal < town->cell_count &&
        (person->phase == FOLLOWING || is_index(person->place, town->place_count)) &&
        (person->phase != GOING || person->place != NONE) &&
        (person->exit >= NO_EXIT || person->exit < town->exit_count) &&
        is_index(person->thing, town->thing_count) && is_index(person->trade, town->trade_count) &&
        (has_partner ? person->partner < count : is_index(person->partner, count));
    const int entries = ok ? trade_traits_of(town, person, who)->schedule.count : 0;
    return ok && (person->entry < entries || person->entry == 0) &&
           (person->cell ? walks_within(town, person) : !person->step_left);
}

/* Those who do not suit it are taken as from an edited town: they keep what they own, and plan
 * afresh. */
static void check_people(const pf_town *town, Head *head) {
    bool ok = head->count == town->resident_count && head->tick >= 0 &&
              head->tick < town->ticks_a_minute && head->think_tick >= 0 &&
              head->think_tick < town->ticks_a_minute && head->first >= 0 &&
              head->first < pf_max(head->count, 1);
    for (int who = 0; ok && head->signature == town->signature && who < head->count; who++) {
        ok = suits_town(town, (const Person *)(head + 1) + who, who);
    }
    head->signature = ok ? head->signature : ~town->signature;
    head->unused[IS_UNCHECKED] = false;
}

/* ---- For a call ---- */

static void *supply_people(KitCall *call, bool is_written) {
    lua_State *lua = call->lua;
    pf_town *town = point_to_town(call, KIT_TYPE(pf_town), call->source, is_written);
    size_t size;
    Head *head = pf__kit_part_of(lua, call->source, SLOT_STATE, KIT_TYPE(KitPeople), &size);
    if (!head) {
        pf__kit_fail(call, "the town has no people yet; see pf.start_people");
    }
    if (size < size_for(town)) { /* it has been edited */
        const void *old = memcpy(pf__kit_scratch(call, 1, size), head, size);
        head = pf__kit_new_part(lua, call->source, SLOT_STATE, KIT_TYPE(KitPeople), size_for(town));
        memcpy(head, old, size);
        head->capacity = pf_people_count(town);
    }
    if (head->unused[IS_UNCHECKED]) {
        check_people(town, head);
    }
    if (head->signature != town->signature) {
        pf__open_folk(&(Folk){0}, town, (pf_people *)head,
                      pf__kit_changes_of(call, call->source, 2 * (size_t)head->capacity));
    }
    return head;
}

static void push_news(KitCall *call, const KitType *type, const void *value) {
    (void)type;
    const pf_news_list *news = value;
    pf__kit_push_list(call, KIT_TYPE(pf_news), news->items, news->count);
}

const KitForm pf__kit_town_form = {.point = point_to_town, .is_asset = true};
const KitForm pf__kit_people_form = {.supply = supply_people};
const KitForm pf__kit_residents_form = {.accepts = accepts_people};
const KitForm pf__kit_news_form = {.push = push_news};

void pf__kit_start_people(KitCall *call, pf_town *town, pf_changes *changes, const uint64_t *seed,
                          pf_error *error) {
    pf_people *people =
        pf__kit_new_part(call->lua, 1, SLOT_STATE, KIT_TYPE(KitPeople), size_for(town));
    pf_start_people(town, people, size_for(town), changes,
                    seed ? *seed : pf_rng_next(pf_app_rng(call->host->app)), error);
}
#endif
