#include "sim/members.h"

#include "sim/fields/library_types.h"
#include "sim/fields/values.h"

static const Field *world_fields(const Sim *sim) {
    return sim->saves.layout ? sim->saves.world.fields : sim->layout.fields;
}

bool pf__knows_members(Sim *sim, const char *call) {
    return world_fields(sim) || (sim->saves.layout && sim->saves.layout->parts) ||
           pf__fail(sim->report,
                    "%s: a build without pageflip-cc cannot see the state's members; first give "
                    "pf_set_save_layout a list of them, as `parts`",
                    call);
}

static void visit_members(Sim *sim, const char *type,
                          void (*visit)(void *context, void *member, size_t size), void *context) {
    if (world_fields(sim)) {
        pf__field_find_tagged(world_fields(sim), sim->state, type, visit, context);
        return;
    }
    for (int i = 0; i < sim->saves.shape.part_count; i++) {
        const PlacedPart *part = &sim->saves.shape.parts[i];
        if (strcmp(part->type->name, type) == 0) {
            visit(context, (char *)sim->state + part->offset, part->size);
        }
    }
}

static void count_member(void *context, void *member, size_t size) {
    Member *found = context;
    *found = (Member){found->count == 0 ? member : NULL, size, found->count + 1};
}

Member pf__find_member(Sim *sim, const char *type) {
    Member found = {0};
    visit_members(sim, type, count_member, &found);
    return found;
}

static void give_capacity(void *type, void *member, size_t size) {
    ((const SavedType *)type)->set_capacity(member, size);
}

void pf_reset_game(pf_app *app) {
    Sim *sim = sim_of(app);
    if (!pf__knows_members(sim, __func__)) {
        return;
    }
    /* "Save and quit" must not save the empty world. */
    pf__world_saves_settle(sim);
    memset(sim->now.waiting_saves, 0, sizeof sim->now.waiting_saves);
    memset(sim->state, 0, sim->saves.layout ? sim->saves.layout->size : sim->config.state_size);
    for (const SavedType *each = pf__saved_types(); each->name; each++) {
        SavedType type = *each;
        if (type.set_capacity) {
            visit_members(sim, type.name, give_capacity, &type);
        }
    }
    if (sim->populate) {
        sim->populate(sim->settle_context, sim);
    }
}
