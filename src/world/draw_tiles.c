/* Drawing a tile layer, a row at a time. Tiles that just fill their cells go to a kernel in runs;
 * any other is drawn as a sprite. Pixels come straight from the images, so drawing on one, or
 * loading it again, shows at once. */
#include "gfx/frames.h"
#include "world/bound_cells.h"
#include "world/draw.h"

/* The image that the last run came from. */
typedef struct Sheet {
    uint32_t id;
    int frame_count;
    ptrdiff_t stride;
    Frame first;
} Sheet;

/* One row of cells on its way to the canvas. */
typedef struct Row {
    const Pass *pass;
    const Map *map;
    bool plain;       /* whether the kernel may be used at all */
    int top;          /* on the canvas */
    int skip, height; /* the rows of pixels that are cut off its top, and those that show */
    Sheet sheet;
} Row;

static void draw_alone(const Row *row, pf_tile tile, int x) {
    const Map *map = row->map;
    pf_canvas *canvas = row->pass->canvas;
    pf_size cell = map->info.tile_size;
    pf_image_style style = row->pass->paint;
    const Tile *known = tile_of(map, tile);
    if (map->layers[row->pass->layer].bound.first) {
        check_tile(canvas->gfx, map, tile, row->pass->call);
    }
    if (map->plain_boxes && tile != 0) {
        int color = (int)(pf__tile_shown(map, known, canvas->tick) - map->tiles);
        pf_fill_rect(canvas, x, row->top, cell.width, cell.height,
                     style.remap ? style.remap->to[color] : color);
    }
    const Frame *frame = frame_of(canvas->gfx, known->image);
    if (frame) {
        style.flip = pf_tile_flip(tile);
        pf_rect box = pf__tile_box(known, (pf_size){frame->width, frame->height}, cell, style.flip);
        style.width = box.width;
        style.height = box.height;
        pf_draw_image_with(canvas, pf__tile_shown(map, known, canvas->tick)->image, x + box.x,
                           row->top + box.y, &style);
    } else if (known->image.id) {
        pf__mistake_handle(canvas->gfx->mistakes, row->pass->call, "image of the map's tiles",
                           known->image.id);
    }
}

static void draw_cut(const Row *row, const Frame *frame, int x) {
    pf_canvas *canvas = row->pass->canvas;
    int left = pf_max(x, canvas->viewport.x);
    int right = pf_min(x + frame->width, canvas->viewport.x + canvas->viewport.width);
    Blit blit = {pixel_at(canvas, left, row->top + row->skip),
                 frame->pixels + row->skip * frame->pitch + (left - x),
                 canvas->pitch,
                 frame->pitch,
                 right - left,
                 row->height};
    if (blit.width > 0 && frame->key == NO_KEY) {
        kernels_of(canvas)->copy(&blit);
    } else if (blit.width > 0) {
        kernels_of(canvas)->keyed(&blit, frame->key);
    }
}

static bool is_cell_sized(const Map *map, const Frame *frame) {
    return frame->width == map->info.tile_size.width && frame->height == map->info.tile_size.height;
}

static void draw_one(const Row *row, pf_tile tile, int x) {
    const pf_canvas *canvas = row->pass->canvas;
    const Tile *known = tile_of(row->map, tile);
    if (tile == 0 && !known->image.id) {
        return;
    }
    const Tile *shown = known->frame_count ? pf__tile_shown(row->map, known, canvas->tick) : known;
    const Frame *frame = frame_of(canvas->gfx, shown->image);
    bool is_plain = tile < row->map->info.tile_count; /* neither flipped nor out of range */
    if (frame && known->fits && is_plain && is_cell_sized(row->map, frame)) {
        draw_cut(row, frame, x);
    } else {
        draw_alone(row, tile, x);
    }
}

/* Makes a tile's image the sheet, if the tile stands still and all its frames are alike. */
static bool take_sheet(Row *row, pf_tile tile) {
    const Map *map = row->map;
    const Tile *known = tile_of(map, tile);
    const Image *image = image_of(row->pass->canvas->gfx, (pf_image){known->still_image});
    if (tile >= map->info.tile_count || !image || image->frame_stride == 0 ||
        !is_cell_sized(map, image->frames) || known->image.frame >= image->frame_count) {
        return false;
    }
    row->sheet =
        (Sheet){known->still_image, image->frame_count, image->frame_stride, image->frames[0]};
    return true;
}

/* Hands the kernel tiles, for as long as they are empty or plainly from the sheet. No branch tells
 * those apart, since no CPU could predict one. Returns how many it passed. */
static int draw_run(const Row *row, const pf_tile *tiles, int count, int x) {
    const pf_canvas *canvas = row->pass->canvas;
    const Sheet sheet = row->sheet;
    const Tile *known = row->map->tiles;
    const int known_count = row->map->info.tile_count;
    const pf_tile blank = known[0].image.id ? -1 : 0;
    const uint8_t *top = sheet.first.pixels + row->skip * sheet.first.pitch;
    const uint8_t *sources[MAX_RUN_TILES];
    int done = 0;
    for (; done < count && tiles[done] < known_count; done++) {
        const Tile *tile = &known[tiles[done]];
        ptrdiff_t filled = -(ptrdiff_t)(tiles[done] != blank); /* all ones, or none */
        OPAQUE(filled);
        ptrdiff_t frame = tile->image.frame & filled;
        if (((tile->still_image ^ sheet.id) & filled) || frame >= sheet.frame_count) {
            break;
        }
        const uint8_t *source = top + frame * sheet.stride;
        OPAQUE(source);
        sources[done] = filled ? source : NULL;
    }
    int left = pf_max(x, canvas->viewport.x);
    int right = pf_min(x + done * sheet.first.width, canvas->viewport.x + canvas->viewport.width);
    if (left < right) {
        kernels_of(canvas)->tiles(&(TileRun){pixel_at(canvas, left, row->top + row->skip), sources,
                                             done, canvas->pitch, sheet.first.pitch,
                                             sheet.first.width, row->height, left - x, right - left,
                                             sheet.first.key});
    }
    return done;
}

/* Cells out of view matter only where pictures reach beyond theirs. */
static void draw_in_runs(Row *row, const pf_tile *tiles, int count, int x) {
    pf_rect viewport = row->pass->canvas->viewport;
    int width = row->map->info.tile_size.width;
    int end = count;
    while (end > 0 && x + (end - 1) * width >= viewport.x + viewport.width) {
        end--;
    }
    for (int at = 0; at < count;) {
        bool shows = at < end && x + (at + 1) * width > viewport.x;
        if (shows && row->sheet.id) {
            at += draw_run(row, tiles + at, end - at, x + at * width);
            shows = at < end;
        }
        if (at < count && !(shows && take_sheet(row, tiles[at]))) {
            draw_one(row, tiles[at], x + at * width);
            at++;
        }
    }
}

/* Cells that lie side by side in the map, with their changes, which `scratch` is for. */
static const pf_tile *read_cells(const Pass *pass, int column, int row, int count,
                                 pf_tile *scratch) {
    const Map *map = pass->cells.map;
    pf_rect all = map->info.cells;
    const Layer *layer = &map->layers[pass->layer];
    const pf_tile *tiles = layer->cells + (size_t)row * (size_t)all.width + column;
    if (layer->bound.first) {
        pf__read_bound_tiles(&layer->bound, column, row, count, scratch);
        tiles = scratch;
    }
    uint32_t first = place_of(all.x + column, all.y + row);
    Changes changes = pass->cells.changes;
    for (const pf_changes *change = first_change_from(changes, CHANGE_PLACE, first);
         change != changes.end && change_place(change) - first < (uint32_t)count; change++) {
        if (change_layer(change) == pass->layer) {
            tiles =
                tiles == scratch ? tiles : memcpy(scratch, tiles, (size_t)count * sizeof *tiles);
            scratch[change_place(change) - first] = change_tile(change);
        }
    }
    return tiles;
}

static int wrapped(int64_t at, int count) {
    return (int)(at >= 0 && at < count ? at : at - floor_div(at, count) * count);
}

/* Columns and rows count from the map's first, and may lie beyond one that wraps. */
static void draw_row(Row *row, View cells, int64_t number, int64_t left) {
    const Map *map = row->map;
    pf_rect all = map->info.cells;
    int width = map->info.tile_size.width;
    int inside = wrapped(number, all.height);
    pf_tile scratch[MAX_RUN_TILES];
    bool backwards = map->leftwards && map->overhang.left + map->overhang.right > 0;
    for (int64_t done = 0, count = 0; done < cells.right - cells.left; done += count) {
        int64_t column = backwards ? cells.right - 1 - done : cells.left + done;
        int start = wrapped(column, all.width);
        count =
            backwards ? 1 : min64(cells.right - column, pf_min(all.width - start, MAX_RUN_TILES));
        const pf_tile *tiles = read_cells(row->pass, start, inside, (int)count, scratch);
        int x = (int)(left + column * width);
        if (row->plain && row->height > 0) {
            draw_in_runs(row, tiles, (int)count, x);
            continue;
        }
        for (int i = 0; i < count; i++) {
            draw_alone(row, tiles[i], x + i * width);
        }
    }
}

static View cells_in_view(const Map *map, View view, Shift corner) {
    pf_size cell = map->info.tile_size;
    View cells = {floor_div(view.left - map->overhang.right - corner.x, cell.width),
                  floor_div(view.top - map->overhang.bottom - corner.y, cell.height),
                  ceil_div(view.right + map->overhang.left - corner.x, cell.width),
                  ceil_div(view.bottom + map->overhang.top - corner.y, cell.height)};
    View limits = {map->info.wrap_x ? INT64_MIN : 0, map->info.wrap_y ? INT64_MIN : 0,
                   map->info.wrap_x ? INT64_MAX : map->info.cells.width,
                   map->info.wrap_y ? INT64_MAX : map->info.cells.height};
    return view_intersection(cells, limits);
}

void pf__draw_tile_layer(const Pass *pass) {
    const Map *map = pass->cells.map;
    bool sorted = map->layers[pass->layer].sorted;
    int height = map->info.tile_size.height;
    View view = view_of(pass->canvas);
    Shift corner = {pass->shift.x + map->info.bounds.x, pass->shift.y + map->info.bounds.y};
    View cells = cells_in_view(map, view, corner);
    Row row = {pass, map, .plain = !pass->paint.remap && !pass->paint.blend};
    for (int64_t done = 0; done < cells.bottom - cells.top; done++) {
        int64_t number = map->upwards && !sorted ? cells.bottom - 1 - done : cells.top + done;
        row.top = (int)(corner.y + number * height);
        row.skip = pf_max((int)view.top - row.top, 0);
        row.height = pf_min(height, (int)view.bottom - row.top) - row.skip;
        if (sorted) {
            pf__draw_figures_above(pass->canvas, pass->figures, row.top + height);
        }
        draw_row(&row, cells, number, corner.x);
    }
}
