/* Maps from text and from arrays of numbers. */
#include <stdlib.h>

#include "base/error.h"
#include "gfx/frames.h"
#include "world/joins.h"
#include "world/map_mistakes.h"

enum { DEFAULT_TILE_SIDE = 16, DEFAULT_FRAME_TICKS = 6, PLAIN_TILES = 256 };

/* A description, with what it leaves to default worked out. */
typedef struct Maker {
    pf_map_desc desc;
    const Span *rows;
    bool trims;           /* the spaces that end a row are not cells */
    int ascii_tiles[128]; /* -1 for one that is not in the legend */
    bool ascii_markers[128];
    Map *map;
    pf_error *error;
} Maker;

static inline uint32_t next_letter(Span *row) {
    Span rest = {row->text + 1, row->length - 1};
    uint32_t code = (uint8_t)row->text[0];
    if (code >= 128) {
        Span all = *row; /* so that the caller's can stay in registers */
        code = pf__utf8_next(&all);
        rest = all;
    }
    *row = rest;
    return code;
}

static int position_in(const char *letters, uint32_t code) {
    Span rest = span_of(letters ? letters : "");
    for (int position = 0; rest.length > 0; position++) {
        if (pf__utf8_next(&rest) == code) {
            return position;
        }
    }
    return -1;
}

/* A space is always allowed, since it is what short rows are padded with. */
static int look_up(const char *legend, uint32_t code) {
    if (!legend) {
        return code == ' ' ? 0 : code > ' ' && code < PLAIN_TILES ? (int)code : -1;
    }
    int position = position_in(legend, code);
    return position < 0 && code == ' ' ? 0 : position;
}

static int tile_for(const Maker *maker, uint32_t code) {
    return code < 128 ? maker->ascii_tiles[code] : look_up(maker->desc.legend, code);
}

static inline bool is_marker(const Maker *maker, uint32_t code) {
    return code < 128 ? maker->ascii_markers[code] : position_in(maker->desc.markers, code) >= 0;
}

static int64_t letters_in(Span row) {
    int64_t count = 0;
    for (; row.length > 0; count++) {
        next_letter(&row);
    }
    return count;
}

static Span without_end_spaces(Span row) {
    while (row.length > 0 &&
           (row.text[row.length - 1] == ' ' || row.text[row.length - 1] == '\t')) {
        row.length--;
    }
    return row;
}

static Span row_of(const Maker *maker, int row) {
    return maker->trims ? without_end_spaces(maker->rows[row]) : maker->rows[row];
}

static void measure_text(const Maker *maker, MapPlan *plan) {
    plan->columns = pf_max(maker->desc.min_columns, 0);
    for (int row = 0; row < plan->rows; row++) {
        int64_t columns = 0;
        int markers = 0;
        for (Span rest = row_of(maker, row); rest.length > 0; columns++) {
            markers += is_marker(maker, next_letter(&rest));
        }
        plan->object_count += markers;
        plan->columns = columns > plan->columns ? columns : plan->columns;
    }
}

static void add_marker(Map *map, Span letter, int column, int row) {
    const char *name = pf__arena_text(&map->arena, letter);
    int index = map->info.object_count++;
    map->objects[index] = (pf_object){.id = index + 1,
                                      .name = name,
                                      .class_name = name,
                                      .box = pf__cell_box(&map->layout, (pf_point){column, row}),
                                      .visible = true,
                                      .text = ""};
}

static bool refuse_letter(const Maker *maker, Span letter, uint32_t code, int column, int row) {
    if (code == '\t') {
        return FAIL_AT(maker->error, row + 1, "row %d, column %d: a tab; use spaces", row + 1,
                       column + 1);
    }
    if (code == UTF8_REPLACEMENT) {
        return FAIL_AT(maker->error, row + 1, "row %d, column %d: byte 0x%02X is not UTF-8",
                       row + 1, column + 1, (uint8_t)letter.text[0]);
    }
    return FAIL_AT(maker->error, row + 1, "row %d, column %d: '%.*s' is not in the legend \"%s\"",
                   row + 1, column + 1, SPAN_ARGS(letter),
                   maker->desc.legend ? maker->desc.legend : "");
}

static bool read_row(const Maker *maker, int row) {
    Map *map = maker->map;
    pf_tile *cells = map->layers[0].cells + (size_t)row * (size_t)map->info.cells.width;
    Span rest = row_of(maker, row);
    for (int column = 0; rest.length > 0; column++) {
        Span letter = rest;
        uint32_t code = next_letter(&rest);
        letter.length -= rest.length;
        cells[column] = tile_for(maker, code);
        if (is_marker(maker, code)) {
            add_marker(map, letter, column, row);
            cells[column] = maker->desc.legend ? pf_max(cells[column], 0) : 0;
        } else if (cells[column] < 0) {
            return refuse_letter(maker, letter, code, column, row);
        }
    }
    return true;
}

static bool check_numbers(const Maker *maker, const pf_tile *cells, size_t count) {
    const pf_map_info *info = &maker->map->info;
    for (size_t i = 0; i < count; i++) {
        pf_tile tile = cells[i];
        if (pf_tile_number(tile) >= info->tile_count || !is_well_formed(maker->map, tile)) {
            int row = (int)(i / (size_t)info->cells.width) + 1;
            return FAIL_AT(maker->error, maker->rows ? row : 0,
                           "row %d, column %d: tile %d is out of range; there are %d tiles", row,
                           (int)(i % (size_t)info->cells.width) + 1, tile, info->tile_count);
        }
    }
    return true;
}

static bool fill_layer(const Maker *maker, int index) {
    Map *map = maker->map;
    Layer *layer = &map->layers[index];
    size_t count = (size_t)map->info.cells.width * (size_t)map->info.cells.height;
    layer->sorted = is_slanted(&map->layout) && index == map->info.layer_count - 1;
    if (!pf__map_add_cells(map, layer, maker->error)) {
        return false;
    }
    if (maker->rows) {
        for (int row = 0; row < map->info.cells.height; row++) {
            if (!read_row(maker, row)) {
                return false;
            }
        }
    } else if (maker->desc.cells) {
        memcpy(layer->cells, maker->desc.cells + (size_t)index * count, count * sizeof(pf_tile));
    } else if (maker->desc.bytes) {
        for (size_t i = 0; i < count; i++) {
            layer->cells[i] = maker->desc.bytes[(size_t)index * count + i];
        }
    }
    return check_numbers(maker, layer->cells, count);
}

static bool apply_to_tile(const Maker *maker, const pf_tile_rule *rule, int64_t number) {
    Map *map = maker->map;
    int64_t last = number + pf_max(rule->frame_count, 1) - 1;
    if (number < 0 || last >= map->info.tile_count) {
        return FAIL(maker->error, PF_ERROR_ARGUMENT, "a rule needs tile %lld; there are %d tiles",
                    (long long)(number < 0 ? number : last), map->info.tile_count);
    }
    Tile *tile = &map->tiles[number];
    if (rule->class_name) {
        tile->class_name = pf__arena_text(&map->arena, span_of(rule->class_name));
    }
    if (rule->shape.kind != PF_SHAPE_EMPTY) {
        int height = map->info.tile_size.height;
        tile->has_shape = true;
        tile->shape = (pf_shape){rule->shape.kind, pf_clamp(rule->shape.left, 0, height),
                                 pf_clamp(rule->shape.right, 0, height)};
    }
    if (rule->frame_count > 1) {
        TileFrame *frames = pf__arena_take(&map->arena, (size_t)rule->frame_count, sizeof *frames);
        int64_t ticks = rule->frame_ticks > 0 ? rule->frame_ticks : DEFAULT_FRAME_TICKS;
        for (int i = 0; frames && i < rule->frame_count; i++) {
            frames[i] = (TileFrame){(int)number + i, (i + 1) * ticks};
        }
        tile->frames = frames;
        tile->frame_count = rule->frame_count;
    }
    return true;
}

static bool apply_to_run(const Maker *maker, const pf_tile_rule *rule, int64_t first) {
    if ((unsigned)rule->joins > PF_JOIN_CORNERS || (rule->joins && rule->frame_count > 1)) {
        return FAIL(maker->error, PF_ERROR_ARGUMENT,
                    "a rule's `joins` must be a pf_joining, and cannot go with a `frame_count`");
    }
    if (rule->joins && is_staggered(&maker->map->layout)) {
        return FAIL(maker->error, PF_ERROR_UNSUPPORTED,
                    "a rule has `joins`, but tiles join only on orthogonal and isometric maps");
    }
    if (rule->shape.kind > PF_SHAPE_SOLID && is_slanted(&maker->map->layout)) {
        return FAIL(maker->error, PF_ERROR_UNSUPPORTED,
                    "slopes, ladders and one-way floors need an orthogonal map");
    }
    bool ok = true;
    for (int i = pf__joining_count(rule->joins) - 1; ok && i >= 0; i--) {
        ok = apply_to_tile(maker, rule, first + i);
    }
    return ok && (!rule->joins || pf__add_joining(maker->map, (int)first, rule->joins) ||
                  FAIL_MEMORY(maker->error));
}

static bool apply_rule(const Maker *maker, const pf_tile_rule *rule) {
    bool ok = true;
    for (int64_t i = 0; ok && !rule->letters && i < pf_max(rule->count, 1);
         i += pf__joining_count(rule->joins)) {
        ok = apply_to_run(maker, rule, (int64_t)rule->first + i);
    }
    for (Span rest = span_of(rule->letters ? rule->letters : ""); ok && rest.length > 0;) {
        Span letter = rest;
        int number = tile_for(maker, pf__utf8_next(&rest));
        letter.length -= rest.length;
        ok = number >= 0 ? apply_to_run(maker, rule, number)
                         : FAIL(maker->error, PF_ERROR_ARGUMENT,
                                "'%.*s' has a rule but is not in the legend", SPAN_ARGS(letter));
    }
    return ok;
}

static bool ends_rules(const pf_tile_rule *rule) {
    return !rule || !(rule->letters || rule->first || rule->count || rule->class_name ||
                      rule->shape.kind || rule->frame_count || rule->joins);
}

static bool make_tiles(const Maker *maker, const Image *image) {
    Map *map = maker->map;
    int64_t first = pf_max(maker->desc.first_tile, 0);
    if (!pf__map_add_tiles(map, image ? first + image->frame_count : PLAIN_TILES, maker->error)) {
        return false;
    }
    map->plain_boxes = !image;
    for (int i = 0; image && i < image->frame_count; i++) {
        map->tiles[first + i].image = pf_frame(maker->desc.tiles, i);
    }
    pf_tile_rule solid = {.letters = maker->desc.solid, .shape = {PF_SHAPE_SOLID, 0, 0}};
    bool ok = !solid.letters || apply_rule(maker, &solid);
    for (const pf_tile_rule *rule = maker->desc.rules; ok && !ends_rules(rule); rule++) {
        ok = apply_rule(maker, rule);
    }
    return ok;
}

static MapPlan plan_map(const Maker *maker, const Image *image) {
    const pf_map_desc *desc = &maker->desc;
    int layers = maker->rows ? 1 : pf_max(desc->layer_count, 1);
    MapPlan plan = {.columns = desc->column_count,
                    .rows = desc->row_count,
                    .tile_size = desc->tile_size,
                    .layer_count = layers,
                    .tile_layer_count = layers};
    if (plan.tile_size.width == 0) {
        plan.tile_size.width = image ? image->frames[0].width : DEFAULT_TILE_SIDE;
    }
    if (plan.tile_size.height == 0) {
        plan.tile_size.height = image ? image->frames[0].height : DEFAULT_TILE_SIDE;
    }
    plan.layout = desc->layout;
    if (plan.layout.side_length == 0) {
        plan.layout.side_length =
            (plan.layout.stagger_x ? plan.tile_size.width : plan.tile_size.height) / 4 * 2;
    }
    plan.origin_rows = pf_clamp(desc->row_count, 0, PF_MAX_MAP_SIDE);
    if (maker->rows) {
        measure_text(maker, &plan);
    }
    return plan;
}

static Map *make_map(const pf_gfx *gfx, const pf_map_desc *desc, const Span *rows, int row_count,
                     bool trims, pf_error *error) {
    const Image *image = image_of(gfx, desc->tiles);
    if (!gfx || (desc->tiles.id && !image)) {
        FAIL(error, PF_ERROR_ARGUMENT, gfx ? "the image of its tiles is stale" : "gfx is NULL");
        return NULL;
    }
    Maker maker = {.desc = *desc, .rows = rows, .trims = trims, .error = error};
    maker.desc.row_count = row_count;
    for (uint32_t code = 0; code < 128; code++) {
        maker.ascii_tiles[code] = look_up(desc->legend, code);
        maker.ascii_markers[code] = position_in(desc->markers, code) >= 0;
    }
    MapPlan plan = plan_map(&maker, image);
    Map *map = maker.map = pf__map_allocate(&plan, error);
    bool ok = map && pf__map_set_wrap(map, desc->wrap_x, desc->wrap_y, error) &&
              make_tiles(&maker, image);
    for (int layer = 0; ok && layer < plan.layer_count; layer++) {
        ok = fill_layer(&maker, layer);
    }
    if (!ok) {
        pf__map_destroy(map);
        return NULL;
    }
    for (int layer = 0; map->wang_tiles && layer < plan.layer_count; layer++) {
        pf__join_own_cells(map, layer);
    }
    map->markers = pf__arena_text(&map->arena, span_of(desc->markers ? desc->markers : ""));
    return map;
}

static bool has_space(const char *letters) { return letters && strchr(letters, ' '); }

/* Nobody can see the spaces that end a file's rows, so they count only where they must be meant:
 * as a tile or marker of their own, as the gap in a rectangle that wraps, or as all there is. */
static bool end_spaces_are_cells(const pf_map_desc *desc, const Span *rows, int row_count) {
    bool means_more =
        look_up(desc->legend, ' ') != 0 || has_space(desc->markers) || has_space(desc->solid);
    for (const pf_tile_rule *rule = desc->rules; !ends_rules(rule); rule++) {
        means_more |= has_space(rule->letters);
    }
    bool is_rectangle = desc->wrap_x; /* no other matters */
    bool is_blank = true;
    for (int i = 0; i < row_count; i++) {
        is_rectangle = is_rectangle && (i == 0 || letters_in(rows[i]) == letters_in(rows[i - 1]));
        is_blank &= without_end_spaces(rows[i]).length == 0;
    }
    return means_more || is_blank || is_rectangle;
}

pf_map pf__map_from_rows(pf_gfx *gfx, const pf_map_desc *desc, const Span *rows, int row_count,
                         pf_error *error) {
    bool trims = rows && !end_spaces_are_cells(desc, rows, row_count);
    Map *map = make_map(gfx, desc, rows, row_count, trims, error);
    return map ? pf__map_keep(gfx, desc->name, map, error) : (pf_map){0};
}

static Map *make_from_desc(const pf_gfx *gfx, const pf_map_desc *desc, pf_error *error) {
    if (!desc->rows) {
        return make_map(gfx, desc, NULL, desc->row_count, false, error);
    }
    int count = 0;
    while (desc->rows[count]) {
        count++;
    }
    Span *rows = calloc((size_t)count + 1, sizeof *rows);
    if (!rows) {
        FAIL_MEMORY(error);
        return NULL;
    }
    for (int i = 0; i < count; i++) {
        rows[i] = span_of(desc->rows[i]);
    }
    Map *map = make_map(gfx, desc, rows, count, false, error);
    free(rows);
    return map;
}

pf_map pf_map_create(pf_gfx *gfx, const pf_map_desc *desc, pf_error *error) {
    pf_map_desc given = desc ? *desc : (pf_map_desc){0};
    pf_error failure;
    Map *made = make_from_desc(gfx, &given, &failure);
    if (made && is_playing(gfx)) {
        pf__check_map_made_in_play(gfx, made, given.name, __func__);
    }
    pf_map map = made ? pf__map_keep(gfx, given.name, made, &failure) : (pf_map){0};
    if (!map.id) {
        pf__pass_failure(gfx ? gfx->mistakes : NULL, __func__, &failure, error);
    }
    return map;
}
