/* An isometric or hexagonal map that scrolls: a layer of ground, and one in which every eighth cell
 * has a tile as tall as it is wide. The peers are given each tile's place with no searching. */
#include "../screen.h"

enum { LAYERS = 2, KINDS = 16, SIDE = 32, PERIOD = 64, SMALL = 256, LARGE = 2048, FRAMES = 16 };

typedef struct Look {
    pf_layout layout;
    pf_size cell;
    int line; /* pixels from one line of cells to the next */
    bool large;
} Look;

typedef struct Slanted {
    Screen *screen;
    Look look;
    Sprite kinds[LAYERS * KINDS];
    uint8_t cells[LAYERS][PERIOD][PERIOD];
    pf_terrain small, large;
} Slanted;

/* A ground tile is the outline of a cell, at the bottom of its square. */
static pf_image make_sheet(Run *run, Slanted *scene) {
    enum { SIZE = SIDE * SIDE };
    const int height = scene->look.cell.height;
    const int slope = height - scene->look.line;
    uint8_t *column = bench_allocate(run, (size_t)LAYERS * KINDS * SIZE);
    for (int i = 0; i < LAYERS * KINDS; i++) {
        uint8_t *pixels = i < KINDS ? random_bytes(run, SIZE) : random_blob(run, SIDE);
        for (int at = 0; i < KINDS && at < SIZE; at++) {
            int y = at / SIDE - (SIDE - height);
            int from_tip = pf_min(2 * y + 1, 2 * (height - y) - 1);
            bool is_inside = abs(2 * (at % SIDE) + 1 - SIDE) * 2 * slope <= from_tip * SIDE;
            pixels[at] = is_inside ? pixels[at] | 1 : 0;
        }
        memcpy(column + i * SIZE, pixels, SIZE);
        scene->kinds[i] = sprite_of(run, pixels, SIDE);
    }
    pf_image_desc desc = {.pixels = {column, SIDE, LAYERS * KINDS * SIDE, .keyed = true},
                          .frame_height = SIDE};
    return pf_image_create(run->screen->gfx, &desc, NULL);
}

static pf_terrain make_map(Run *run, const Slanted *scene, pf_image sheet, int side) {
    uint8_t *cells = bench_allocate(run, LAYERS * (size_t)side * (size_t)side);
    for (int at = 0; at < LAYERS * side * side; at += PERIOD) {
        memcpy(cells + at, scene->cells[at / side / side][at / side % PERIOD], PERIOD);
    }
    pf_map_desc desc = {.tiles = sheet,
                        .tile_size = scene->look.cell,
                        .column_count = side,
                        .row_count = side,
                        .bytes = cells,
                        .layer_count = LAYERS,
                        .first_tile = 1,
                        .layout = scene->look.layout};
    pf_error error;
    pf_map map = pf_map_create(scene->screen->gfx, &desc, &error);
    if (!map.id) {
        bench_fail("%s", error.message);
    }
    return (pf_terrain){scene->screen->gfx, map};
}

static void prepare(Run *run) {
    Slanted *scene = run->data = bench_allocate(run, sizeof *scene);
    scene->look = *(const Look *)run->options;
    scene->screen = run->screen;
    for (int i = 0; i < PERIOD * PERIOD; i++) {
        int kind = screen_random(run->screen, 1, KINDS);
        scene->cells[0][i / PERIOD][i % PERIOD] = (uint8_t)kind;
        scene->cells[1][i / PERIOD][i % PERIOD] =
            (uint8_t)(screen_random(run->screen, 0, 7) ? 0 : KINDS + kind);
    }
    pf_image sheet = make_sheet(run, scene);
    scene->small = make_map(run, scene, sheet, SMALL);
    scene->large = scene->look.large ? make_map(run, scene, sheet, LARGE) : scene->small;
}

/* The screen's corner, from that of the box of cell (PERIOD, PERIOD). */
static pf_point scroll_of(int frame) { return (pf_point){frame * 7 + 5, frame * 3 + 2}; }

static void draw_map(const Slanted *scene, const pf_terrain *terrain, int frame) {
    pf_rect first = pf_cell_box(terrain, (pf_point){PERIOD, PERIOD});
    pf_canvas *page = scene->screen->page;
    pf_set_origin(page, -first.x - scroll_of(frame).x, -first.y - scroll_of(frame).y);
    pf_draw_terrain(page, terrain);
}

/* Defines a Work whose call sees a `tile`, and its `x` and `y`. */
#define EACH_TILE(name, call)                                                                      \
    static void name##_layer(const Slanted *scene, int layer, pf_point scroll) {                   \
        const Screen *target = scene->screen;                                                      \
        const Look look = scene->look;                                                             \
        const bool is_isometric = look.layout.orientation == PF_MAP_ISOMETRIC;                     \
        const int top = look.cell.height - SIDE - scroll.y;                                        \
        for (int line = scroll.y / look.line - 1; top + line * look.line < target->page->height;   \
             line++) {                                                                             \
            const int y = top + line * look.line;                                                  \
            int at = (scroll.x + SIDE - (line & 1) * SIDE / 2) / SIDE - 1;                         \
            for (int x = at * SIDE + (line & 1) * SIDE / 2 - scroll.x; x < target->page->width;    \
                 x += SIDE, at++) {                                                                \
                unsigned column = (unsigned)(is_isometric ? ((line + 1) >> 1) + at : at);          \
                unsigned row = (unsigned)(is_isometric ? (line >> 1) - at : line);                 \
                int cell = scene->cells[layer][row % PERIOD][column % PERIOD];                     \
                if (cell != 0) {                                                                   \
                    const Sprite *tile = &scene->kinds[cell - 1];                                  \
                    call;                                                                          \
                }                                                                                  \
            }                                                                                      \
        }                                                                                          \
    }                                                                                              \
    BENCH_TURNS(name, Slanted,                                                                     \
                for (int layer = 0; layer < LAYERS; layer++)                                       \
                    name##_layer(scene, layer, scroll_of(i)))

BENCH_TURNS(small, Slanted, draw_map(scene, &scene->small, i))
BENCH_TURNS(large, Slanted, draw_map(scene, &scene->large, i))
BENCH_TURNS(page_copy, Slanted, copy_page(scene->screen))
EACH_TILE(allegro_rle, draw_rle_sprite(target->bitmap, tile->rle, x, y))
EACH_TILE(sdl_rle, blit_surface(target, tile->rle_surface, x, y))

#define BESIDE_RLE                                                                                 \
    .prepare = prepare, .ours = small, .floor = page_copy,                                         \
    .peers = {{"allegro_rle", allegro_rle}, {"sdl_rle", sdl_rle}}

const Scene slanted_scenes[] = {
    {"isometric", "frame", FRAMES, OPTIONS(Look, {PF_MAP_ISOMETRIC}, {SIDE, 16}, 8), BESIDE_RLE},
    {"staggered", "frame", FRAMES, OPTIONS(Look, {PF_MAP_STAGGERED}, {SIDE, 16}, 8), BESIDE_RLE},
    {"hexagonal", "frame", FRAMES, OPTIONS(Look, {PF_MAP_HEXAGONAL}, {SIDE, 32}, 24), BESIDE_RLE},
    {"isometric2048", "frame", FRAMES, OPTIONS(Look, {PF_MAP_ISOMETRIC}, {SIDE, 16}, 8, true),
     .prepare = prepare, .ours = large, .peers = {{"ours_256x256", small}}},
    {0},
};
