/* Arrays in the state that stand for a map's cells. */
#include "sim/sim.h"

#include "world/bound_cells.h"
#include "world/map_mistakes.h"

static bool is_in_state(const Sim *sim, pf_cell_array array) {
    uintptr_t offset = (uintptr_t)array.first - (uintptr_t)sim->state;
    /* As doubles, since three ints may overflow any integer. */
    double size = (double)array.cell_size * array.column_count * array.row_count;
    return offset < sim->config.state_size && size <= (double)(sim->config.state_size - offset);
}

static bool same_array(pf_cell_array a, pf_cell_array b) {
    return a.first == b.first && a.cell_size == b.cell_size && a.column_count == b.column_count &&
           a.row_count == b.row_count;
}

void pf_bind_layer(pf_app *app, pf_map map, int layer, pf_cell_array array) {
    const Sim *sim = sim_of(app);
    Map *inside = map_of(sim->gfx, map);
    pf_error error;
    if (!inside) {
        pf_fail(app, "%s: the map is a %s handle", __func__, map.id ? "stale" : "zero");
    } else if (!is_in_state(sim, array)) {
        pf_fail(app,
                "%s: the array for %s is not in the state, so it would not be rewound or saved",
                __func__, map_title(inside));
    } else if (is_tile_layer(inside, layer) && same_array(inside->layers[layer].bound, array)) {
        return;
    } else if (!pf__bind_layer(inside, layer, array, &error)) {
        pf_fail(app, "%s: %s", __func__, error.message);
    } else if (is_playing(sim->gfx)) {
        pf__mistake(
            sim->gfx->mistakes, __func__,
            "%s was bound in %s, where rewinds, saves and netplay cannot follow; bind it in "
            "init, and make a map for each array",
            map_title(inside), playing_phase(sim->gfx));
    }
}
