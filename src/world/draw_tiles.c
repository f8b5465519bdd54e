/* Drawing a tile layer, a row at a time. Tiles that just fill their cells go to a kernel in runs;
 * any other is drawn as a sprite. The map keeps nothing from one call to the next, so drawing on an
 * image, or loading it again, shows at once. */
#include "gfx/source.h"
#include "world/bound_cells.h"
#include "world/draw.h"

/* The image of the layer's first tile. Its frames go into runs with no search. */
typedef struct Sheet {
    uint64_t first_still; /* as in Map.stills */
    uint64_t frame_count;
    ptrdiff_t stride;
    Frame first; /* with no pixels until there is a sheet */
    int run_key;
} Sheet;

/* How a tile is drawn, if it is not plainly from the sheet. */
typedef struct Look {
    pf_image image;        /* zero unless it just fills its cell */
    const uint8_t *pixels; /* if it can go into a run */
    const Frame *frame;    /* if those pixels are a frame's own */
} Look;

enum { MAX_LISTED = 256, LOOK_BITS = 8, COPY_BYTES = 24 * 1024, LARGEST_COPY = 1024 };

/* The looks that have been met. Under a remap, small tiles go through it once, into `copies`. */
typedef struct Looks {
    bool is_begun;
    pf_tile tiles[1 << LOOK_BITS];
    Look looks[1 << LOOK_BITS];
    int copied;     /* bytes */
    pf_remap remap; /* the layer's, with an index of its own for see-through pixels */
    _Alignas(64) uint8_t copies[COPY_BYTES];
} Looks;

/* One row of cells on its way to the canvas. */
typedef struct Row {
    const Pass *pass;
    const Map *map;
    int top;          /* on the canvas */
    int skip, height; /* the rows of pixels that are cut off its top, and those that show */
    Sheet sheet;
    Looks *looks;
    /* The source of each tile in an uncut row, if all are empty or plainly from the sheet. */
    const uint8_t **list;
    uint32_t listed; /* 0 if there is no list */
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

static pf_tile unflipped(pf_tile tile) { return tile ^ pf_flipped_tile(0, pf_tile_flip(tile)); }

static bool is_cell_sized(const Row *row, pf_image image) {
    const Frame *frame = frame_of(row->pass->canvas->gfx, image);
    pf_size cell = row->map->info.tile_size;
    return frame && frame->width == cell.width && frame->height == cell.height;
}

/* What a tile with no flips shows now, if that just fills a cell; else zero. */
static pf_image fitting_image(const Row *row, pf_tile tile) {
    const Map *map = row->map;
    const Tile *known = tile_of(map, tile);
    if (!known->fits || tile != known - map->tiles || !is_cell_sized(row, known->image)) {
        return (pf_image){0};
    }
    if (known->frame_count == 0) {
        return known->image;
    }
    pf_image shown = pf__tile_shown(map, known, row->pass->canvas->tick)->image;
    return is_cell_sized(row, shown) ? shown : (pf_image){0};
}

static void take_sheet(Row *row, pf_image shown) {
    const pf_image_style *paint = &row->pass->paint;
    const pf_gfx *gfx = row->pass->canvas->gfx;
    const Image *image = image_of(gfx, shown);
    bool is_plain = image->frame_stride && !paint->remap && !paint->blend;
    Frame first = is_plain ? image->frames[0] : *frame_of(gfx, shown);
    row->sheet = (Sheet){(uint64_t)shown.id << 32, is_plain ? (uint64_t)image->frame_count : 0,
                         image->frame_stride, first, first.key};
    if (paint->remap) {
        row->looks->remap = *paint->remap;
        row->sheet.run_key =
            first.key == NO_KEY ? NO_KEY : pf__set_key_apart(&row->looks->remap, first.key);
    }
}

static Look new_look(const Row *row, pf_tile tile) {
    const Pass *pass = row->pass;
    Looks *looks = row->looks;
    Look look = {fitting_image(row, tile)};
    const Frame *frame = frame_of(pass->canvas->gfx, look.image);
    if (!frame || frame->key != row->sheet.first.key || pass->paint.blend) {
        return look;
    }
    int size = frame->pitch * frame->height;
    if (!pass->paint.remap) {
        look.pixels = frame->pixels;
        look.frame = frame;
    } else if (size <= pf_min(LARGEST_COPY, COPY_BYTES - looks->copied)) {
        Blit blit = {looks->copies + looks->copied, frame->pixels, 0, 0, size, 1};
        kernels_of(pass->canvas)->painted(&blit, &(Paint){NO_KEY, &looks->remap});
        look.pixels = blit.to;
        looks->copied += size;
    }
    return look;
}

static const Look *look_of(const Row *row, pf_tile tile) {
    Looks *looks = row->looks;
    uint32_t slot = (uint32_t)tile * 0x9E3779B1U >> (32 - LOOK_BITS);
    if (looks->tiles[slot] != tile) {
        looks->tiles[slot] = tile;
        looks->looks[slot] = new_look(row, tile);
    }
    return &looks->looks[slot];
}

static void begin_looks(Looks *looks) {
    looks->is_begun = true;
    looks->copied = 0;
    memset(looks->tiles, 0, sizeof looks->tiles);
    looks->tiles[0] = 1; /* which belongs in another slot, as 0 does in all but this */
}

/* Finds the pixels of the cells that are plainly from the sheet, and gives the others NULL. No
 * branch tells them apart, since no CPU could predict one. Returns whether the others are empty. */
ALWAYS_INLINE bool find_sources(const Row *row, const pf_tile *tiles, int count,
                                const uint8_t **sources) {
    const Sheet sheet = row->sheet;
    const uint64_t *stills = row->map->stills;
    const uint64_t tile_count = (uint32_t)row->map->info.tile_count;
    const uintptr_t top =
        (uintptr_t)sheet.first.pixels + (uintptr_t)(row->skip * sheet.first.pitch);
    uint64_t others = 0;
    UNROLL_4
    for (int i = 0; i < count; i++) {
        uint64_t tile = (uint32_t)tiles[i];
        uint64_t still = stills[tile < tile_count ? tile : tile_count];
        uint64_t frame = still - sheet.first_still;
        uint64_t is_plain = -(uint64_t)(frame < sheet.frame_count); /* all ones, or none */
        OPAQUE(is_plain);
        uintptr_t source = (uintptr_t)((top + frame * (uint64_t)sheet.stride) & is_plain);
        sources[i] = (const uint8_t *)source; /* NOLINT(performance-no-int-to-ptr) */
        others |= still & ~is_plain;
    }
    return others == 0;
}

static void list_sources(Row *row) {
    const int count = row->list ? row->map->info.tile_count : 0;
    pf_tile tiles[MAX_LISTED];
    for (int i = 0; i < count; i++) {
        tiles[i] = i;
    }
    Row uncut = *row;
    uncut.skip = 0;
    row->listed = find_sources(&uncut, tiles, count, row->list) ? (uint32_t)count : 0;
}

/* As find_sources, in a third of the time. False if some cell is not in the list. */
ALWAYS_INLINE bool look_up_sources(const Row *row, const pf_tile *tiles, int count,
                                   const uint8_t **sources) {
    const uint8_t *const *list = row->list;
    const uint32_t listed = row->skip == 0 ? row->listed : 0;
    UNROLL_4
    for (int i = 0; i < count; i++) {
        if ((uint32_t)tiles[i] >= listed) {
            return false;
        }
        sources[i] = list[tiles[i]];
    }
    return true;
}

/* `x` is that of source 0. Cells out of view matter only where pictures reach beyond theirs. */
ALWAYS_INLINE void draw_run(const Row *row, const uint8_t *const *sources, int first, int end,
                            int x) {
    const pf_canvas *canvas = row->pass->canvas;
    const Frame *frame = &row->sheet.first;
    const pf_rect viewport = canvas->viewport;
    const int width = row->map->info.tile_size.width;
    while (first < end && x + (first + 1) * width <= viewport.x) {
        first++;
    }
    while (first < end && x + (end - 1) * width >= viewport.x + viewport.width) {
        end--;
    }
    if (first < end && row->height > 0 && frame->pixels) {
        int left = pf_max(x + first * width, viewport.x);
        int right = pf_min(x + end * width, viewport.x + viewport.width);
        kernels_of(canvas)->tiles(
            &(TileRun){pixel_at(canvas, left, row->top + row->skip), sources + first, end - first,
                       canvas->pitch, frame->pitch, width, row->height, left - x - first * width,
                       right - left, row->sheet.run_key});
    }
}

ALWAYS_INLINE void draw_flipped(const Row *row, const uint8_t *pixels, int flip, int x) {
    const pf_canvas *canvas = row->pass->canvas;
    const Frame *frame = &row->sheet.first;
    Source source = {pixels, 1, frame->pitch, frame->width, frame->height};
    int left = pf_max(x, canvas->viewport.x);
    int width = pf_min(x + frame->width, canvas->viewport.x + canvas->viewport.width) - left;
    if (width > 0 && row->height > 0) {
        flip_source(&source, flip);
        put_source(kernels_of(canvas), pixel_at(canvas, left, row->top + row->skip), canvas->pitch,
                   part_of(&source, left - x, row->skip, width, row->height), row->sheet.run_key);
    }
}

static void draw_mixed_cells(Row *row, const pf_tile *tiles, int count, int x,
                             const uint8_t **sources) {
    const Map *map = row->map;
    const pf_tile empty = map->stills[0] ? -1 : 0;
    uint8_t others[MAX_RUN_TILES + 1];
    int other_count = 0;
    for (int i = 0; i < count; i++) {
        others[other_count] = (uint8_t)i;
        other_count += !sources[i] & ((tiles[i] | empty) != 0);
    }
    if (!row->looks->is_begun) {
        begin_looks(row->looks);
    }
    const int width = map->info.tile_size.width;
    const ptrdiff_t skipped = (ptrdiff_t)row->skip * row->sheet.first.pitch;
    const int misfits = width == map->info.tile_size.height ? 0 : PF_FLIP_DIAGONAL;
    const Kernels *kernels = kernels_of(row->pass->canvas);
    int first = 0;
    for (int other = 0; other < other_count; other++) {
        const int i = others[other];
        const int flip = pf_tile_flip(tiles[i]);
        const Look *look = look_of(row, unflipped(tiles[i]));
        const bool fits = look->image.id && !(flip & misfits);
        if (fits && look->pixels) {
            const Frame *copy = flip && look->frame
                                    ? flipped_copy(kernels, look->frame, flip, width * row->height)
                                    : NULL;
            if (flip && !copy) {
                draw_flipped(row, look->pixels, flip, x + i * width);
            } else if (row->height > 0) {
                sources[i] = (copy ? copy->pixels : look->pixels) + skipped;
            }
        } else if (fits) {
            pf_image_style style = row->pass->paint;
            style.flip = flip;
            pf_draw_image_with(row->pass->canvas, look->image, x + i * width, row->top, &style);
        } else {
            draw_run(row, sources, first, i, x);
            draw_alone(row, tiles[i], x + i * width);
            first = i + 1;
        }
    }
    draw_run(row, sources, first, count, x);
}

static void draw_cells(Row *row, const pf_tile *tiles, int count, int x) {
    for (int i = 0; !row->sheet.first.pixels && i < count; i++) {
        pf_image image = tiles[i] || row->map->stills[0] ? fitting_image(row, unflipped(tiles[i]))
                                                         : (pf_image){0};
        if (image.id) {
            take_sheet(row, image);
            list_sources(row);
        }
    }
    const uint8_t *sources[MAX_RUN_TILES];
    if (look_up_sources(row, tiles, count, sources) || find_sources(row, tiles, count, sources)) {
        draw_run(row, sources, 0, count, x);
    } else {
        draw_mixed_cells(row, tiles, count, x, sources);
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
        draw_cells(row, tiles, (int)count, (int)(left + column * width));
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
    Looks looks;
    looks.is_begun = false;
    const uint8_t *list[MAX_LISTED];
    const int64_t shown = (cells.right - cells.left) * (cells.bottom - cells.top);
    const bool lists = map->info.tile_count <= min64(shown / 4, MAX_LISTED);
    Row row = {pass, map, .looks = &looks, .list = lists ? list : NULL};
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
