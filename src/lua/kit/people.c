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

/* An edited town may have more people than there was room for. */
static void *supply_people(KitCall *call, bool is_written) {
    lua_State *lua = call->lua;
    pf_town *town = point_to_town(call, KIT_TYPE(pf_town), call->source, is_written);
    size_t size;
    void *people = pf__kit_part_of(lua, call->source, SLOT_STATE, KIT_TYPE(KitPeople), &size);
    if (!people) {
        pf__kit_fail(call, "the town has no people yet; see pf.start_people");
    }
    if (size < size_for(town)) {
        const void *old = memcpy(pf__kit_scratch(call, 1, size), people, size);
        people =
            pf__kit_new_part(lua, call->source, SLOT_STATE, KIT_TYPE(KitPeople), size_for(town));
        memcpy(people, old, size);
        size = size_for(town);
        ((Head *)people)->capacity = pf_people_count(town);
    }
    if (((const Head *)people)->signature != town->signature) {
        pf_changes *changes = pf__kit_changes_of(call, call->source, 2 * size / sizeof(pf_people));
        pf__settle_people(town, people, size, changes);
    }
    return people;
}

static bool accepts_people(void *bytes, size_t size) {
    const Head *head = bytes;
    return size >= sizeof *head && head->layout == PEOPLE_LAYOUT && head->capacity >= 0 &&
           (size_t)head->capacity == (size - sizeof *head) / sizeof(Person) && head->count >= 0 &&
           head->count <= head->capacity;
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
