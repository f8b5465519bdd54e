#include <pageflip/assets.h>
#include <pageflip/town.h>

#include "sim/members.h"
#include "town/people.h"
#include "town/town_file.h"

pf_town *pf_town_create(pf_gfx *gfx, pf_data *data, const pf_town_options *options) {
    pf_town_options chosen = options ? *options : (pf_town_options){0};
    pf_error failure;
    pf_town *town = pf__town_read(gfx, data, &failure);
    if (!town) {
        pf__pass_failure(NULL, __func__, &failure, chosen.error);
    } else {
        town->score = chosen.score;
        town->context = chosen.context;
    }
    return town;
}

void pf_town_destroy(pf_town *town) { pf__town_destroy(town); }

static void destroy_town(void *town) { pf__town_destroy(town); }

static bool load_maps(pf_app *app, pf_data *maps, pf_error *wanted) {
    for (int i = 0; i < pf__one_or_many(maps); i++) {
        const char *name = pf_data_text(pf__one_of_many(maps, i), NULL, "");
        /* The town's reader names the line of a map that does not exist. */
        if (!pf_find_map(pf_app_gfx(app), name).id && pf_asset_exists(app, name) &&
            !pf_load_map_with(app, name, &(pf_map_options){.error = wanted}).id) {
            return false;
        }
    }
    return true;
}

typedef struct Settling {
    pf_town *town;
    pf_changes *changes;
    int tables;
} Settling;

static void note_changes(void *context, void *member, size_t size) {
    Settling *settling = context;
    (void)size;
    settling->changes = settling->tables++ == 0 ? member : NULL;
}

static void settle_people(void *context, void *member, size_t size) {
    const Settling *settling = context;
    pf__settle_people(settling->town, member, size, settling->changes);
}

/* Where it is not plain which changed tiles are the town's, that waits for the game's next call. */
static void settle(void *town, const Field *type, void *value) {
    Settling settling = {town};
    pf__field_find_tagged(type, value, "pf_changes", note_changes, &settling);
    if (settling.tables <= 1) {
        pf__field_find_tagged(type, value, "pf_people", settle_people, &settling);
    }
}

/* People that are left unstarted are warned of by the first call that takes them. */
static void populate(void *town, Sim *sim) {
    Member people = pf__find_member(sim, "pf_people");
    Member changes = pf__find_member(sim, "pf_changes");
    pf_error error;
    if (people.value && changes.count <= 1 &&
        !pf_start_people(town, people.value, people.size, changes.value, pf_rng_next(&sim->now.rng),
                         &error)) {
        pf__fail(sim->report, "pf_reset_game: %s", error.message);
    }
}

pf_town *pf_load_town(pf_app *app, const char *name, const pf_town_options *options) {
    pf_town_options chosen = options ? *options : (pf_town_options){0};
    pf_error *wanted = chosen.error;
    pf_data *data = pf_load_data(app, name, &(pf_data_options){.merge = true, .error = wanted});
    if (!data || !load_maps(app, pf_data_get(data, "maps"), wanted)) {
        return NULL;
    }
    pf_error error;
    chosen.error = &error;
    pf_town *town = pf_town_create(pf_app_gfx(app), data, &chosen);
    if (!town || !pf__load_own(loader_of(app), town, destroy_town, &error)) {
        pf__load_failed(loader_of(app), &error, wanted);
        return NULL;
    }
    /* Of two towns that differ, nothing says whose the people are. */
    Sim *sim = sim_of(app);
    const pf_town *other = sim->settle_context;
    bool is_only = !other || (sim->populate && other->signature == town->signature);
    sim->populate = is_only ? populate : NULL;
    sim->settle = settle;
    sim->settle_context = town;
    return town;
}
