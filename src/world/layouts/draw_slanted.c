/* Drawing a tile layer of an isometric, staggered or hexagonal map. Its tiles overlap, so each is
 * drawn as a sprite, in Tiled's order. */
#include "gfx/frames.h"
#include "world/bound_cells.h"
#include "world/draw.h"
#include "world/layouts/visit.h"

/* How a tile is drawn at this tick. */
typedef struct Stamp {
    pf_tile tile;
    pf_image image; /* zero if there is nothing to draw */
    pf_rect box;    /* from the top left of its cell's box */
    int flip;
    pf_fixed angle;
    bool is_plain; /* at its own size, unflipped and unturned */
} Stamp;

enum { STAMPS = 64 };

static Stamp stamp_of(const Pass *pass, pf_tile tile) {
    const Map *map = pass->cells.map;
    const pf_gfx *gfx = pass->canvas->gfx;
    const Tile *known = tile_of(map, tile);
    const Frame *frame = frame_of(gfx, known->image);
    Stamp stamp = {tile};
    if (map->layers[pass->layer].bound.first) {
        check_tile(gfx, map, tile, pass->call);
    }
    if (!frame) {
        if (known->image.id) {
            pf__mistake_handle(gfx->mistakes, pass->call, "image of the map's tiles",
                               known->image.id);
        }
        return stamp;
    }
    stamp.image = pf__tile_shown(map, known, pass->canvas->tick)->image;
    stamp.flip = flip_of_tile(map, tile);
    stamp.angle = angle_of_tile(map, tile);
    stamp.box = pf__tile_box(known, (pf_size){frame->width, frame->height}, map->info.tile_size,
                             stamp.flip);
    stamp.box.y += map->layout.size.height - map->info.tile_size.height;
    const Frame *shown = frame_of(gfx, stamp.image);
    stamp.is_plain = shown && !stamp.flip && !stamp.angle && shown->width == stamp.box.width &&
                     shown->height == stamp.box.height;
    return stamp;
}

static void draw_stamp(pf_canvas *canvas, const Stamp *stamp, WidePoint corner,
                       const pf_image_style *paint) {
    const pf_rect box = stamp->box;
    const int x = within_reach(corner.x + box.x);
    const int y = within_reach(corner.y + box.y);
    if (stamp->is_plain && !paint->remap && !paint->blend) {
        pf_draw_image(canvas, stamp->image, x, y);
        return;
    }
    pf_image_style style = *paint;
    style.flip = stamp->flip;
    style.width = stamp->is_plain ? 0 : box.width;
    style.height = stamp->is_plain ? 0 : box.height;
    if (stamp->angle) {
        pf_draw_rotated(canvas, stamp->image, x + box.width / 2, y + box.height / 2, stamp->angle,
                        PF_ONE, &style);
    } else {
        pf_draw_image_with(canvas, stamp->image, x, y, &style);
    }
}

/* Tiles are short in each row, so the CPU does not foresee them. On a page that is too large for
 * its cache, this asks for the rows that the next line of cells will reach. */
ALWAYS_INLINE void prefetch_below(const pf_canvas *canvas, WidePoint corner, int cell_height) {
#ifdef __GNUC__
    enum { LARGE_WIDTH = 1024, MAX_ROWS = 16 };
    if (canvas->width < LARGE_WIDTH) {
        return;
    }
    const View view = view_of(canvas);
    const int64_t top = corner.y + cell_height;
    const int rows = pf_min(cell_height / 2, MAX_ROWS);
    if (corner.x >= view.left && corner.x < view.right && top >= view.top &&
        top + rows < view.bottom) {
        const uint8_t *pixels = pixel_at(canvas, corner.x, top);
        for (ptrdiff_t y = 0; y < rows; y++) {
            __builtin_prefetch(pixels + y * canvas->pitch, 1);
        }
    }
#else
    (void)canvas, (void)corner, (void)cell_height;
#endif
}

/* A map with no art. */
static void fill_cell(const Pass *pass, pf_tile tile, WidePoint centre, const pf_remap *remap) {
    const Map *map = pass->cells.map;
    int color = (int)(pf__tile_shown(map, tile_of(map, tile), pass->canvas->tick) - map->tiles);
    const int64_t top = corner_of_centre(&map->layout, centre).y;
    for (int64_t y = top - 1; y <= top + map->layout.size.height; y++) {
        View span = pf__cell_span(&map->layout, centre, y);
        fill_box(pass->canvas, span.left + pass->shift.x, y + pass->shift.y, span.right - span.left,
                 1, remap ? remap->to[color] : color);
    }
}

/* The part of the map whose cells may show. */
static View view_of_cells(const Pass *pass) {
    const Overhang *overhang = &pass->cells.map->overhang;
    View view = view_of(pass->canvas);
    return (View){view.left - pass->shift.x - overhang->right,
                  view.top - pass->shift.y - overhang->bottom - 1,
                  view.right - pass->shift.x + overhang->left,
                  view.bottom - pass->shift.y + overhang->top + 1};
}

const pf_image_style *pf__paint_in_fog(const Pass *pass, pf_point cell) {
    const pf_rect all = pass->cells.map->info.cells;
    const int sight = pf_rect_contains(all, cell.x, cell.y)
                          ? bound_tile(&pass->seen, cell.x - all.x, cell.y - all.y)
                          : PF_UNSEEN;
    return sight == PF_UNSEEN ? NULL : sight == PF_REMEMBERED ? &pass->dim_paint : &pass->paint;
}

void pf__draw_slanted_layer(const Pass *pass) {
    const Map *map = pass->cells.map;
    const Layer *layer = &map->layers[pass->layer];
    const pf_rect all = map->info.cells;
    const bool is_own = !layer->bound.first && pass->cells.changes.first == pass->cells.changes.end;
    const pf_tile empty = map->stills[0] ? -1 : 0;
    /* Tiled draws the tiles of an isometric map half a pixel low, if its cells' height is odd. */
    const int drop = is_staggered(&map->layout) ? 0 : map->layout.size.height & 1;
    Stamp stamps[STAMPS];
    for (int i = 0; i < STAMPS; i++) {
        stamps[i].tile = -1;
    }
    for (CellVisit visit = pf__visit(&map->layout, all, view_of_cells(pass)); visit_next(&visit);) {
        const pf_point cell = visit.cell;
        const pf_tile tile = is_own ? layer->cells[(cell.y - all.y) * all.width + cell.x - all.x]
                                    : pf__tile_at(&pass->cells, pass->layer, cell.x, cell.y);
        if (tile == empty) {
            continue;
        }
        const pf_image_style *paint =
            pass->seen.first ? pf__paint_in_fog(pass, cell) : &pass->paint;
        if (layer->sorted) {
            /* A cell is widest at its centre, so whoever is above that is behind it. */
            pf__draw_figures_above(pass->canvas, pass->figures,
                                   (visit.centre.y >> 1) + pass->shift.y);
        }
        Stamp *stamp = &stamps[(uint32_t)tile % STAMPS];
        if (stamp->tile != tile) {
            *stamp = stamp_of(pass, tile);
        }
        WidePoint corner =
            corner_of_centre(&map->layout, (WidePoint){visit.centre.x, visit.centre.y + drop});
        if (paint && stamp->image.id) {
            corner = (WidePoint){corner.x + pass->shift.x, corner.y + pass->shift.y};
            prefetch_below(pass->canvas, corner, map->layout.size.height);
            draw_stamp(pass->canvas, stamp, corner, paint);
        } else if (paint && map->plain_boxes) {
            fill_cell(pass, tile, visit.centre, paint->remap);
        }
    }
}
