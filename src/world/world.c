#include "world/world.h"

#include <stdlib.h>

#include "base/error.h"
#include "world/draw.h"

typedef struct World {
    int count;
    uint32_t file_id;
    pf_room rooms[];
} World;

static const AssetKind world_kind = {"world", free};

static const World *world_of(const pf_gfx *gfx, pf_world world, const char *call) {
    const World *inside = gfx ? handles_get(assets_of(gfx, &world_kind), world.id) : NULL;
    if (!inside) {
        pf__mistake_handle(gfx ? gfx->mistakes : NULL, call, "world", world.id);
    }
    return inside;
}

pf_world pf__world_create(pf_gfx *gfx, const char *name, const pf_room *rooms, int count,
                          pf_error *error) {
    World *world = malloc(sizeof *world + (size_t)count * sizeof *rooms);
    if (!world) {
        FAIL_MEMORY(error);
        return (pf_world){0};
    }
    world->count = count;
    world->file_id = 0;
    memcpy(world->rooms, rooms, (size_t)count * sizeof *rooms);
    return (pf_world){pf__handles_put(pf__asset_table(gfx, &world_kind), name, world, error)};
}

pf_world pf__world_find(const pf_gfx *gfx, const char *name) {
    return (pf_world){name ? pf__handles_find(assets_of(gfx, &world_kind), name) : 0};
}

uint32_t *pf__world_file_id(const pf_gfx *gfx, pf_world world) {
    return &((World *)handles_get(assets_of(gfx, &world_kind), world.id))->file_id;
}

int pf_room_count(const pf_gfx *gfx, pf_world world) {
    const World *inside = world_of(gfx, world, __func__);
    return inside ? inside->count : 0;
}

/* A room may have been loaded again since its world was, with another size. */
static pf_room measured(const pf_gfx *gfx, pf_room room) {
    const Map *map = map_of(gfx, room.map);
    room.bounds = map ? map->info.bounds : (pf_rect){0};
    room.bounds.x += room.origin.x;
    room.bounds.y += room.origin.y;
    return room;
}

pf_room pf_room_by_index(const pf_gfx *gfx, pf_world world, int index) {
    const World *inside = world_of(gfx, world, __func__);
    return inside && index >= 0 && index < inside->count ? measured(gfx, inside->rooms[index])
                                                         : (pf_room){0};
}

/* The bounds of isometric rooms overlap. */
static bool has_cell_at(const pf_gfx *gfx, pf_room room, int x, int y) {
    pf_point cell = pf_cell_at(gfx, room.map, x - room.origin.x, y - room.origin.y);
    return pf_rect_contains(map_of(gfx, room.map)->info.cells, cell.x, cell.y);
}

pf_room pf_room_at(const pf_gfx *gfx, pf_world world, int x, int y) {
    const World *inside = world_of(gfx, world, __func__);
    for (int i = 0; inside && i < inside->count; i++) {
        pf_room room = measured(gfx, inside->rooms[i]);
        if (pf_rect_contains(room.bounds, x, y) && has_cell_at(gfx, room, x, y)) {
            return room;
        }
    }
    return (pf_room){0};
}

pf_room pf_room_of(const pf_gfx *gfx, pf_world world, pf_map map) {
    const World *inside = world_of(gfx, world, __func__);
    for (int i = 0; inside && i < inside->count; i++) {
        if (inside->rooms[i].map.id == map.id) {
            return measured(gfx, inside->rooms[i]);
        }
    }
    return (pf_room){0};
}

void pf_draw_world(pf_canvas *canvas, pf_world world, const pf_changes *changes,
                   const pf_map_style *style) {
    const World *inside = world_of(canvas->gfx, world, __func__);
    if (!inside) {
        pf__draw_figures_alone(canvas, style);
        return;
    }
    pf_rect window = canvas->viewport;
    View view = view_of(canvas);
    for (int i = 0; i < inside->count; i++) {
        pf_room room = measured(canvas->gfx, inside->rooms[i]);
        if (room.bounds.width == 0) {
            pf__map_is_missing(canvas->gfx, room.map, __func__);
        }
        View seen = view_intersection(view, view_of_rect(room.bounds));
        if (seen.right > seen.left) {
            canvas->viewport =
                (pf_rect){(int)(seen.left + canvas->origin.x), (int)(seen.top + canvas->origin.y),
                          (int)(seen.right - seen.left), (int)(seen.bottom - seen.top)};
            pf__draw_map_at(canvas, room.map, changes, style, room.origin, window, __func__);
        }
    }
    canvas->viewport = window;
}
