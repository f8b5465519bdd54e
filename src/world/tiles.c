/* What a tile looks like and means. */
#include "gfx/frames.h"
#include "gfx/view.h"
#include "world/map_mistakes.h"

const Tile *pf__tile_shown(const Map *map, const Tile *tile, int tick) {
    if (tile->frame_count == 0) {
        return tile;
    }
    int64_t length = tile->frames[tile->frame_count - 1].end_tick;
    int64_t now = length > 0 ? (tick % length + length) % length : -1;
    now = tile->plays_once ? tick : now;
    int low = 0;
    for (int high = tile->frame_count - 1; low < high;) {
        int middle = (low + high) / 2;
        if (tile->frames[middle].end_tick > now) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return &map->tiles[tile->frames[low].tile];
}

static int scaled(int value, int to, int from) {
    int64_t result = floor_div(2 * (int64_t)value * to + from, 2 * (int64_t)pf_max(from, 1));
    return (int)clamp64(result, INT32_MIN / 4, INT32_MAX / 4);
}

pf_rect pf__fit_tile(const Tile *tile, pf_size own, pf_size box) {
    pf_size size = box;
    if (tile->keeps_aspect) {
        size.width = pf_clamp(scaled(own.width, box.height, own.height), 1, box.width);
        size.height = pf_clamp(scaled(own.height, box.width, own.width), 1, box.height);
    }
    return (pf_rect){(box.width - size.width) / 2 + scaled(tile->offset.x, size.width, own.width),
                     (box.height - size.height) / 2 +
                         scaled(tile->offset.y, size.height, own.height),
                     size.width, size.height};
}

pf_rect pf__tile_box(const Tile *tile, pf_size own, pf_size cell, int flip) {
    pf_size space = tile->fills_cell ? cell : own;
    pf_rect box = {tile->offset.x, tile->offset.y, own.width, own.height};
    if (tile->fills_cell) {
        box = pf__fit_tile(tile, own, cell);
    }
    box.y += cell.height - space.height;
    if (flip & PF_FLIP_DIAGONAL) {
        /* It turns about its centre, which moves so that the space keeps its bottom left corner. */
        int move = space.height - space.width;
        int own_move = box.height - box.width;
        box = (pf_rect){box.x + (move - own_move) / 2, box.y + (move + own_move) / 2, box.height,
                        box.width};
    }
    return box;
}

static void take_in(Overhang *max, pf_rect box, pf_size cell) {
    *max = (Overhang){pf_max(max->left, -box.x), pf_max(max->top, -box.y),
                      pf_max(max->right, box.x + box.width - cell.width),
                      pf_max(max->bottom, box.y + box.height - cell.height)};
}

/* However it is turned, it stays within the circle through its corners. */
static void make_room_to_turn(Overhang *max, pf_rect box, pf_size cell) {
    int radius = pf_max(box.width, box.height) * 3 / 4 + 2;
    take_in(max,
            (pf_rect){box.x + box.width / 2 - radius, box.y + box.height / 2 - radius, 2 * radius,
                      2 * radius},
            cell);
}

void pf__measure_tiles(const pf_gfx *gfx, Map *map) {
    pf_size cell = map->info.tile_size;
    Overhang *max = &map->overhang;
    map->stills =
        pf__arena_take(&map->arena, (size_t)map->info.tile_count + 1, sizeof *map->stills);
    if (!map->stills) {
        return;
    }
    map->stills[map->info.tile_count] = NOT_STILL;
    for (int i = 0; i < map->info.tile_count; i++) {
        Tile *tile = &map->tiles[i];
        const Frame *frame = frame_of(gfx, tile->image);
        for (int flip = 0; frame && flip <= PF_FLIP_DIAGONAL; flip += PF_FLIP_DIAGONAL) {
            pf_rect box = pf__tile_box(tile, (pf_size){frame->width, frame->height}, cell, flip);
            tile->fits |=
                !flip && !box.x && !box.y && box.width == cell.width && box.height == cell.height;
            take_in(max, box, cell);
        }
        if (frame && is_hexagonal(&map->layout)) {
            make_room_to_turn(
                max, pf__tile_box(tile, (pf_size){frame->width, frame->height}, cell, 0), cell);
        }
        uint64_t other = i > 0 || tile->image.id ? NOT_STILL : 0;
        map->stills[i] = tile->fits && tile->frame_count == 0
                             ? (uint64_t)tile->image.id << 32 | (uint32_t)tile->image.frame
                             : other;
    }
}

/* A slope that its flips make into a wall or a ceiling is solid. */
pf_shape pf__flipped_shape(pf_shape shape, int flip, pf_size cell) {
    if (shape.kind != PF_SHAPE_SLOPE) {
        return shape;
    }
    if (flip & PF_FLIP_DIAGONAL) {
        /* Only a slope from corner to corner can be a floor again. The rising one stays as it is;
         * the falling one comes out as if flipped both ways. */
        bool rises = shape.left == 0 && shape.right == cell.height;
        bool falls = shape.left == cell.height && shape.right == 0;
        flip = rises ? flip : falls ? flip ^ PF_TURN_180 : PF_FLIP_Y;
    }
    if (flip & PF_FLIP_Y) {
        return (pf_shape){PF_SHAPE_SOLID, 0, 0};
    }
    return flip & PF_FLIP_X ? (pf_shape){PF_SHAPE_SLOPE, shape.right, shape.left} : shape;
}

pf_tile_info pf_describe_tile(const pf_gfx *gfx, pf_map map, pf_tile tile, int tick) {
    const Map *inside = checked_map(gfx, map, __func__);
    if (!inside || !check_tile(gfx, inside, tile, __func__)) {
        return (pf_tile_info){.class_name = ""};
    }
    const Tile *known = tile_of(inside, tile);
    return (pf_tile_info){
        .class_name = known->class_name ? known->class_name : "",
        .shape = pf__flipped_shape(known->shape, pf_tile_flip(tile), inside->info.tile_size),
        .image = pf__tile_shown(inside, known, tick)->image,
        .properties = known->properties};
}

pf_tile pf_find_tile(const pf_gfx *gfx, pf_map map, const char *class_name) {
    Map *inside = checked_map(gfx, map, __func__);
    for (int i = 0; inside && class_name && i < inside->info.tile_count; i++) {
        const char *found = inside->tiles[i].class_name;
        if (found && pf__same_word(found, class_name)) {
            return i;
        }
    }
    if (inside) {
        pf__check_missed_name(gfx, inside, SEARCH_CLASS, class_name, __func__);
    }
    return 0;
}
