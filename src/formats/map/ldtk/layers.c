/* The layers that have cells: IntGrid values, and tiles that were placed by hand or by rules. */
#include <math.h>
#include <stdlib.h>

#include "formats/map/ldtk/ldtk.h"
#include "gfx/view.h"

/* Whole cells of a layer's offset go into the places of its tiles. This is what is left. */
static pf_point rest_of(pf_point offset, int cell) {
    return (pf_point){offset.x - (int)floor_div(offset.x + cell / 2, cell) * cell,
                      offset.y - (int)floor_div(offset.y + cell / 2, cell) * cell};
}

static bool has_parallax(const pf_layer_info *info) {
    return info->parallax_x != PF_ONE || info->parallax_y != PF_ONE;
}

/* ---- IntGrid ---- */

typedef struct Values {
    LdtkMap *level;
    const LdtkLayer *layer;
    int columns, rows;
    int before, last;
    pf_point shift;
    pf_tile *cells;
    bool has_shape;
} Values;

/* The cells whose centres lie in a stretch of pixels start here. */
static int first_cell(int64_t pixel, int cell, int count) {
    return (int)clamp64(ceil_div(pixel - cell / 2, cell), 0, count);
}

/* LDtk shows nothing for a value that has no definition. */
static void put_value(Values *values, int64_t place, double value) {
    if (!(value >= 1 && value <= values->last)) {
        return;
    }
    const LdtkMap *level = values->level;
    const pf_tile tile = values->before + (int)value;
    const int cell = level->ldtk->cell;
    const int grid = values->layer->grid;
    const pf_rect all = level->map->info.cells;
    const int64_t x = place % values->columns * grid + values->shift.x;
    const int64_t y = place / values->columns * grid + values->shift.y;
    const int left = first_cell(x, cell, all.width);
    const int right = first_cell(x + grid, cell, all.width);
    const int bottom = first_cell(y + grid, cell, all.height);
    for (int row = first_cell(y, cell, all.height); row < bottom; row++) {
        for (int column = left; column < right; column++) {
            values->cells[row * all.width + column] = tile;
        }
    }
    values->has_shape |= level->tiles[tile].has_shape;
}

static void read_values(Values *values) {
    Ldtk *ldtk = values->level->ldtk;
    const pf_data *instance = values->layer->instance;
    const int64_t area = (int64_t)values->columns * values->rows;
    int64_t count = 0;
    LdtkCursor cursor = pf__ldtk_cursor(values->level, instance, "intGridCsv");
    for (double value = 0; pf__ldtk_next(&cursor, NULL, &value); count++) {
        if (count < area) {
            put_value(values, count, value);
        }
    }
    if (count > 0 && count != area) {
        pf__tiled_fail(ldtk->tiled, pf__ldtk_at(ldtk, cursor.list), PF_ERROR_DAMAGED,
                       "intGridCsv has %lld values, but %dx%d needs %lld", (long long)count,
                       values->columns, values->rows, (long long)area);
    }
    /* Before LDtk 0.8, only the cells in use are listed, and their values count from 0. */
    static const char *const keys[] = {"coordId", "v", NULL};
    cursor = pf__ldtk_cursor(values->level, count == 0 ? instance : NULL, "intGrid");
    for (double pairs[4] = {0}; count++ < area && pf__ldtk_next(&cursor, keys, pairs);) {
        if (pairs[0] >= 0 && pairs[0] < (double)area) {
            put_value(values, (int64_t)pairs[0], pairs[2] + 1);
        }
    }
}

void pf__ldtk_add_values(LdtkMap *level, const LdtkLayer *layer) {
    Ldtk *ldtk = level->ldtk;
    pf_layer_info info = layer->info;
    info.offset = rest_of(info.offset, ldtk->cell);
    info.visible = info.visible && !pf__ldtk_has_art(ldtk, layer->definition);
    int index = pf__ldtk_add_layer(level, info, PF_LAYER_TILES);
    if (index < 0) {
        return;
    }
    Values values = {level,
                     layer,
                     pf__ldtk_int(ldtk, layer->instance, "__cWid", 0, LDTK_MAX_PIXELS, 0),
                     pf__ldtk_int(ldtk, layer->instance, "__cHei", 0, LDTK_MAX_PIXELS, 0),
                     level->first_values[layer->definition_index],
                     pf__ldtk_last_value(ldtk, layer->definition),
                     {layer->info.offset.x - info.offset.x, layer->info.offset.y - info.offset.y},
                     level->layers[index].cells};
    read_values(&values);
    if (values.has_shape && !has_parallax(&info) &&
        (info.offset.x || info.offset.y || layer->grid % ldtk->cell)) {
        pf__tiled_warn(ldtk->tiled, pf__ldtk_at(ldtk, layer->instance),
                       "is off the map's grid of %d pixels, so its shapes go to the nearest cells",
                       ldtk->cell);
    }
}

/* ---- Tiles ---- */

/* The map's layers for one of LDtk's, which are all those from `first` on. */
typedef struct Stack {
    LdtkMap *level;
    const LdtkLayer *layer;
    LdtkTileset *set;
    pf_layer_info info;
    pf_shape shape;
    int first;
    uint8_t *tops; /* for each cell, the foremost layer that draws there; NULL if all are loose */
    double pivot[2];
    double scale, origin[2]; /* of a layer that parallax shrinks or grows */
    bool has_loose_shape, has_lost_tile;
} Stack;

/* The hindmost fit layer from `lowest` on, which is added if there is none; -1 on failure. */
static int layer_for(Stack *stack, int lowest, pf_layer_kind kind, int opacity, int cell) {
    LdtkMap *level = stack->level;
    for (int i = pf_max(lowest, stack->first); i < level->layer_count; i++) {
        const Layer *layer = &level->layers[i];
        if (layer->info.kind == kind && layer->info.opacity == opacity &&
            !(layer->cells && layer->cells[cell])) {
            return i;
        }
    }
    pf_layer_info info = stack->info;
    info.opacity = opacity;
    if (level->layer_count > stack->first) {
        info.name = ldtk_keep(level, pf__tiled_format(level->ldtk->tiled, "%s %d", info.name,
                                                      level->layer_count - stack->first + 1));
    }
    int index = pf__ldtk_add_layer(level, info, kind);
    if (index >= 0) {
        level->layers[index].shape = stack->shape;
    }
    return index;
}

static int scaled(const Stack *stack, int pixel, int axis) {
    return pf__tiled_pixel(pixel * stack->scale + stack->origin[axis]);
}

/* The box is on the level, and `under` is the cells that it covers. */
static void put_loose(Stack *stack, pf_tile tile, pf_rect box, View under, int opacity) {
    LdtkMap *level = stack->level;
    const int columns = level->map->info.cells.width;
    int lowest = stack->tops ? 0 : level->layer_count - 1;
    for (int64_t row = under.top; stack->tops && row < under.bottom; row++) {
        for (int64_t column = under.left; column < under.right; column++) {
            lowest = pf_max(lowest, stack->tops[row * columns + column]);
        }
    }
    int index = layer_for(stack, lowest, PF_LAYER_OBJECTS, opacity, 0);
    for (int64_t row = under.top; stack->tops && row < under.bottom; row++) {
        memset(stack->tops + row * columns + under.left, index, (size_t)(under.right - under.left));
    }
    int left = scaled(stack, box.x, 0);
    int top = scaled(stack, box.y, 1);
    box = (pf_rect){left, top, scaled(stack, box.x + box.width, 0) - left,
                    scaled(stack, box.y + box.height, 1) - top};
    if (index >= 0 && box.width > 0 && box.height > 0) {
        pf__ldtk_add_loose(level, index, tile, box);
    }
    stack->has_loose_shape |= stack->shape.kind != PF_SHAPE_EMPTY ||
                              level->tiles[pf_tile_number(tile)].shape.kind != PF_SHAPE_EMPTY;
}

static void put_tile(Stack *stack, pf_tile tile, pf_rect box, int opacity) {
    LdtkMap *level = stack->level;
    const int cell = level->ldtk->cell;
    const pf_rect all = level->map->info.cells;
    const int x = box.x - stack->info.offset.x;
    const int y = box.y - stack->info.offset.y;
    if (stack->tops && box.width == cell && box.height == cell && x % cell == 0 && y % cell == 0 &&
        pf_rect_contains(all, x / cell, y / cell)) {
        int at = y / cell * all.width + x / cell;
        int index = layer_for(stack, stack->tops[at], PF_LAYER_TILES, opacity, at);
        if (index >= 0) {
            level->layers[index].cells[at] = tile;
            stack->tops[at] = (uint8_t)index;
        }
    } else if (box.x < level->size.width && box.y < level->size.height && box.x + box.width > 0 &&
               box.y + box.height > 0) {
        View under = {clamp64(floor_div(x, cell), 0, all.width - 1),
                      clamp64(floor_div(y, cell), 0, all.height - 1),
                      clamp64(ceil_div(x + box.width, cell), 1, all.width),
                      clamp64(ceil_div(y + box.height, cell), 1, all.height)};
        put_loose(stack, tile, box, under, opacity);
    }
}

static int bounded(double pixels) {
    return !(pixels > -LDTK_MAX_PIXELS) ? -LDTK_MAX_PIXELS
           : pixels < LDTK_MAX_PIXELS   ? (int)pixels
                                        : LDTK_MAX_PIXELS;
}

/* Where a tile starts, along one axis. `length` is less than its size at the picture's edge. */
static int start_of(const Stack *stack, double pixel, int axis, bool is_flipped, int length) {
    int spare = stack->layer->grid - stack->set->size;
    int shift = spare ? pf__tiled_pixel(stack->pivot[axis] * spare) : 0;
    return bounded(pixel) + (is_flipped ? stack->layer->grid - shift - length : shift);
}

enum { PX = 0, SRC = 2, FLIPS = 4, ALPHA = 6, TILE_NUMBERS = 8 };

static void read_tile(Stack *stack, const double *numbers) {
    LdtkTileset *set = stack->set;
    pf_rect box = {bounded(numbers[SRC]), bounded(numbers[SRC + 1]), set->size, set->size};
    pf_tile tile = pf__ldtk_grid_tile(stack->level, set, box.x, box.y);
    tile = tile ? tile : pf__ldtk_cut_tile(stack->level, set, &box, false);
    stack->has_lost_tile |= !tile && set->image;
    int flips = bounded(numbers[FLIPS]);
    box.x = start_of(stack, numbers[PX], 0, flips & 1, box.width) + stack->layer->info.offset.x;
    box.y =
        start_of(stack, numbers[PX + 1], 1, flips & 2, box.height) + stack->layer->info.offset.y;
    int opacity = stack->info.opacity;
    opacity = numbers[ALPHA] < 1 ? pf__tiled_pixel(fmax(numbers[ALPHA], 0) * opacity) : opacity;
    if (tile) {
        int flip = (flips & 1 ? PF_FLIP_X : 0) | (flips & 2 ? PF_FLIP_Y : 0);
        put_tile(stack, pf_flipped_tile(tile, flip), box, opacity);
    }
}

/* LDtk scales both ways by the factor across, about the level's corner. */
static void read_scale(Stack *stack) {
    const pf_layer_info *info = &stack->layer->info;
    pf_size size = stack->level->size;
    stack->scale = 1;
    if (pf__ldtk_bool(stack->layer->definition, "parallaxScaling", false)) {
        stack->scale = fmax((double)info->parallax_x / PF_ONE, 0.01);
        stack->origin[0] = (1 - (double)info->parallax_x / PF_ONE) * size.width / 2;
        stack->origin[1] = (1 - (double)info->parallax_y / PF_ONE) * size.height / 2;
    }
}

static void read_tiles(Stack *stack, const char *key) {
    static const char *const keys[] = {"px", "src", "f", "a", NULL};
    Ldtk *ldtk = stack->level->ldtk;
    const pf_data *instance = stack->layer->instance;
    LdtkCursor cursor = pf__ldtk_cursor(stack->level, instance, key);
    for (;;) {
        double numbers[TILE_NUMBERS] = {
            [PX + 1] = (double)INFINITY, [SRC + 1] = (double)INFINITY, [ALPHA] = 1};
        if (!pf__ldtk_next(&cursor, keys, numbers)) {
            return;
        }
        if (numbers[PX + 1] == (double)INFINITY || numbers[SRC + 1] == (double)INFINITY) {
            pf__tiled_fail(ldtk->tiled, pf__ldtk_at(ldtk, cursor.list), PF_ERROR_DAMAGED,
                           "a tile needs a px and a src, each as [x, y]");
        } else if (!stack->set) {
            pf__tiled_warn(ldtk->tiled, pf__ldtk_at(ldtk, instance),
                           "has no tileset, so its tiles are left out");
            return;
        } else if (stack->set->fault && stack->info.visible) {
            pf__tiled_pass_on(ldtk->tiled, NULL, "", stack->set->fault);
        } else {
            pf__ldtk_can_show(ldtk, stack->set, "the pictures of hidden tiles are");
            read_tile(stack, numbers);
        }
    }
}

void pf__ldtk_add_tiles(LdtkMap *level, const LdtkLayer *layer, const char *key) {
    Ldtk *ldtk = level->ldtk;
    const pf_data *instance = layer->instance;
    Stack stack = {level, layer, pf__ldtk_tileset(ldtk, instance, "__tilesetDefUid"), layer->info,
                   .first = level->layer_count};
    if (ldtk_type_is(ldtk, instance, "IntGrid")) {
        stack.info.name =
            ldtk_keep(level, pf__tiled_format(ldtk->tiled, "%s tiles", stack.info.name));
    } else if (ldtk_type_is(ldtk, instance, "Tiles")) {
        Tile meaning = {0};
        pf__ldtk_shape(level, instance, stack.info.name, false, &meaning);
        stack.shape = meaning.shape;
    }
    stack.info.offset = rest_of(layer->info.offset, ldtk->cell);
    stack.pivot[0] = fmax(0, fmin(pf__ldtk_number(ldtk, layer->definition, "tilePivotX", 0), 1));
    stack.pivot[1] = fmax(0, fmin(pf__ldtk_number(ldtk, layer->definition, "tilePivotY", 0), 1));
    read_scale(&stack);
    bool has_cells = (stack.set ? stack.set->size : layer->grid) == ldtk->cell &&
                     stack.origin[0] == 0 && stack.origin[1] == 0;
    if (has_cells) {
        stack.tops =
            calloc((size_t)level->map->info.cells.width, (size_t)level->map->info.cells.height);
        ldtk->tiled->arena.failed |= !stack.tops;
    }
    /* There is always one under the layer's own name, even if it stays empty. */
    layer_for(&stack, 0, has_cells ? PF_LAYER_TILES : PF_LAYER_OBJECTS, stack.info.opacity, 0);
    read_tiles(&stack, key);
    free(stack.tops);
    if (stack.has_lost_tile) {
        pf__tiled_warn(ldtk->tiled, pf__ldtk_at(ldtk, instance),
                       "some tiles lie outside their tileset's picture, and are left out");
    }
    if (stack.has_loose_shape && !has_parallax(&stack.info)) {
        pf__tiled_warn(ldtk->tiled, pf__ldtk_at(ldtk, instance),
                       "some tiles have a shape, but are off the map's grid of %d pixels, and so "
                       "stop nothing; draw them in an IntGrid layer too",
                       ldtk->cell);
    }
}
