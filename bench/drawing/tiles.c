/* Three wrapping layers of tiles that scroll at different speeds. The first is solid; the others
 * are keyed, and some of their cells are empty. The peers' tiles are flipped beforehand. */
#include "../screen.h"

enum {
    LAYERS = 3,
    KINDS = 32,
    FLIPS = 8,
    SMALL = 64,
    LARGE = 4096,
    FRAMES = 64,
    CHANGES = 200,
    FIGURES = 200
};

typedef struct Look {
    int side;
    int flips;   /* the PF_FLIP_ values that cells may have */
    bool sparse; /* 1 in 16 of the keyed layers' cells is filled, in place of half */
    bool lit, large;
    bool animated; /* every tile, though all are seen at their first frame */
    bool changed;  /* some cells come from a table of changes */
} Look;

typedef struct Tiles {
    Screen *screen;
    Look look;
    Sprite kinds[2][FLIPS][KINDS]; /* solid and keyed */
    pf_image sheets[2];
    pf_tile cells[LAYERS][SMALL][SMALL];
    pf_map small[LAYERS], large[LAYERS];
    pf_changes changes[PF_CHANGES(CHANGES)];
    pf_map_style style;
    pf_figure figures[FIGURES], sorted[FIGURES];
    int laps;
    int items[FRAMES];
} Tiles;

static void make_sheet(Run *run, Tiles *scene, bool keyed) {
    int side = scene->look.side;
    size_t size = (size_t)side * (size_t)side;
    uint8_t *column = bench_allocate(run, KINDS * size);
    for (size_t i = 0; i < KINDS; i++) {
        uint8_t *pixels = keyed ? random_blob(run, side) : random_bytes(run, size);
        for (size_t at = 0; !keyed && at < size; at++) {
            pixels[at] = (uint8_t)((pixels[at] + 2 * i) | 1);
        }
        memcpy(column + i * size, pixels, size);
        for (int flip = 0; flip <= scene->look.flips; flip++) {
            Sprite *tile = &scene->kinds[keyed][flip][i];
            *tile = sprite_of(run, flipped_square(run, pixels, side, flip), side);
            SDL_SetColorKey(tile->surface, keyed, 0);
        }
    }
    pf_image_desc desc = {.pixels = {column, side, KINDS * side, .keyed = keyed},
                          .frame_height = side};
    scene->sheets[keyed] = pf_image_create(run->screen->gfx, &desc, NULL);
}

/* A larger map repeats the small one, so that both show the same. */
static pf_map make_map(Tiles *scene, int layer, int side) {
    static const pf_tile_rule animation[] = {{.first = 1, .count = KINDS - 1, .frame_count = 2},
                                             {0}};
    pf_tile *cells = malloc((size_t)side * (size_t)side * sizeof *cells);
    if (!cells) {
        bench_fail("out of memory");
    }
    for (int at = 0; at < side * side; at += SMALL) {
        memcpy(cells + at, scene->cells[layer][at / side % SMALL], SMALL * sizeof *cells);
    }
    pf_map_desc desc = {.tiles = scene->sheets[layer > 0],
                        .column_count = side,
                        .row_count = side,
                        .cells = cells,
                        .rules = scene->look.animated ? animation : NULL,
                        .wrap_x = true,
                        .wrap_y = true,
                        .first_tile = 1};
    pf_error error;
    pf_map map = pf_map_create(scene->screen->gfx, &desc, &error);
    free(cells);
    if (!map.id) {
        bench_fail("%s", error.message);
    }
    return map;
}

static void change_cells(Tiles *scene) {
    pf_reset_changes(scene->changes, sizeof scene->changes);
    for (int i = 0; i < CHANGES; i++) {
        pf_cell cell = {.column = i * 7 % SMALL, .row = i * 5 % 31};
        pf_terrain terrain = {scene->screen->gfx, scene->small[i % LAYERS], scene->changes};
        scene->cells[i % LAYERS][cell.row][cell.column] = 1 + i % KINDS;
        pf_set_cell(&terrain, cell, 1 + i % KINDS);
    }
}

static void prepare(Run *run) {
    Tiles *scene = run->data = bench_allocate(run, sizeof *scene);
    Look look = scene->look = *(const Look *)run->options;
    scene->screen = run->screen;
    scene->style.remap = look.lit ? dim_remap(run) : NULL;
    set_color_map(run, &(pf_image_style){.remap = scene->style.remap});
    make_sheet(run, scene, false);
    make_sheet(run, scene, true);
    for (int layer = 0; layer < LAYERS; layer++) {
        for (int i = 0; i < SMALL * SMALL; i++) {
            bool empty = layer > 0 && screen_random(run->screen, 0, look.sparse ? 15 : 1);
            pf_tile tile = empty ? 0 : screen_random(run->screen, 1, KINDS);
            int flip = tile && look.flips ? screen_random(run->screen, 0, look.flips) : 0;
            scene->cells[layer][i / SMALL][i % SMALL] = pf_flipped_tile(tile, flip);
        }
        scene->small[layer] = make_map(scene, layer, SMALL);
        scene->large[layer] = look.large ? make_map(scene, layer, LARGE) : scene->small[layer];
    }
    if (look.changed) {
        change_cells(scene);
    }
    for (int i = 0; i < FRAMES; i++) {
        scene->items[i] = i;
    }
}

static void prepare_figures(Run *run) {
    prepare(run);
    Tiles *scene = run->data;
    for (int i = 0; i < FIGURES; i++) {
        pf_point at = screen_point(run->screen);
        scene->figures[i] = (pf_figure){pf_frame(scene->sheets[1], i), at.x, at.y, .layer = -1};
    }
}

static void draw_first_layer(Tiles *scene, int figure_count) {
    memcpy(scene->sorted, scene->figures, (size_t)figure_count * sizeof(pf_figure));
    pf_draw_terrain_with(scene->screen->page, &(pf_terrain){scene->screen->gfx, scene->small[0]},
                         &(pf_map_style){.figures = scene->sorted, .figure_count = figure_count});
}

static void draw_unsorted(Tiles *scene) {
    draw_first_layer(scene, 0);
    for (const pf_figure *at = scene->figures; at < scene->figures + FIGURES; at++) {
        pf_draw_image(scene->screen->page, at->image, at->x, at->y);
    }
}

static pf_point scroll_of(int frame, int layer) {
    return (pf_point){(frame * 3 + 5) * (layer + 1), (frame + 3) * (layer + 1)};
}

/* Each lap is in another part of the large map, so its cells are not already in the cache. */
static void draw_maps(Tiles *scene, const pf_map *maps, int frame) {
    scene->laps += frame == 0;
    int period = SMALL * scene->look.side;
    int across = scene->laps * 5 % (LARGE / SMALL) * period;
    int down = scene->laps / 3 % (LARGE / SMALL) * period;
    pf_canvas *page = scene->screen->page;
    for (int layer = 0; layer < LAYERS; layer++) {
        pf_point scroll = scroll_of(frame, layer);
        pf_terrain terrain = {page->gfx, maps[layer], scene->look.changed ? scene->changes : NULL};
        pf_set_origin(page, -scroll.x - across, -scroll.y - down);
        pf_draw_terrain_with(page, &terrain, &scene->style);
    }
}

#define EACH_FRAME(name, call) BENCH_WORK(name, Tiles, int, call)

/* Defines a Work whose two calls see a `tile`, and its `x` and `y`. */
#define EACH_TILE(name, solid_call, keyed_call)                                                    \
    static void name##_layer(const Tiles *scene, int layer, pf_point scroll) {                     \
        const Screen *target = scene->screen;                                                      \
        const int side = scene->look.side;                                                         \
        unsigned row = (unsigned)(scroll.y / side);                                                \
        for (int y = -(scroll.y % side); y < target->page->height; y += side, row++) {             \
            unsigned column = (unsigned)(scroll.x / side);                                         \
            for (int x = -(scroll.x % side); x < target->page->width; x += side, column++) {       \
                pf_tile cell = scene->cells[layer][row % SMALL][column % SMALL];                   \
                if (cell != 0) {                                                                   \
                    const Sprite *tile =                                                           \
                        &scene->kinds[layer > 0][pf_tile_flip(cell)][pf_tile_number(cell) - 1];    \
                    layer == 0 ? (solid_call) : (keyed_call); /* NOLINT(bugprone-branch-clone) */  \
                }                                                                                  \
            }                                                                                      \
        }                                                                                          \
    }                                                                                              \
    EACH_FRAME(name, for (int layer = 0; layer < LAYERS; layer++)                                  \
                         name##_layer(scene, layer, scroll_of(item, layer)))

BENCH_TURNS(figures, Tiles, draw_first_layer(scene, FIGURES))
BENCH_TURNS(page_copy, Tiles, copy_page(scene->screen))
BENCH_TURNS(unsorted, Tiles, draw_unsorted(scene))
EACH_FRAME(small, draw_maps(scene, scene->small, item))
EACH_FRAME(large, draw_maps(scene, scene->large, item))
EACH_TILE(allegro_sprite, blit(tile->bitmap, target->bitmap, 0, 0, x, y, side, side),
          draw_sprite(target->bitmap, tile->bitmap, x, y))
EACH_TILE(allegro_rle, blit(tile->bitmap, target->bitmap, 0, 0, x, y, side, side),
          draw_rle_sprite(target->bitmap, tile->rle, x, y))
EACH_TILE(sdl_keyed, blit_surface(target, tile->surface, x, y),
          blit_surface(target, tile->surface, x, y))
EACH_TILE(sdl_rle, blit_surface(target, tile->surface, x, y),
          blit_surface(target, tile->rle_surface, x, y))
EACH_TILE(allegro_all_rle, draw_rle_sprite(target->bitmap, tile->rle, x, y),
          draw_rle_sprite(target->bitmap, tile->rle, x, y))
EACH_TILE(allegro_lit, draw_lit_sprite(target->bitmap, tile->bitmap, x, y, LIGHT_LEVEL),
          draw_lit_rle_sprite(target->bitmap, tile->rle, x, y, LIGHT_LEVEL))
EACH_TILE(allegro_lit_rle, draw_lit_rle_sprite(target->bitmap, tile->rle, x, y, LIGHT_LEVEL),
          draw_lit_rle_sprite(target->bitmap, tile->rle, x, y, LIGHT_LEVEL))

#define TILES(name, frames, kind, ...)                                                             \
    { name, "frame", frames, OPTIONS(Look, __VA_ARGS__), .prepare = prepare, kind }
#define PLAIN                                                                                      \
    .ours = small, .floor = page_copy,                                                             \
    .peers = {{"allegro", allegro_sprite},                                                         \
              {"allegro_rle", allegro_rle},                                                        \
              {"allegro_all_rle", allegro_all_rle},                                                \
              {"sdl", sdl_keyed},                                                                  \
              {"sdl_rle", sdl_rle}}
#define LIT .ours = small, .peers = {{"allegro", allegro_lit}, {"allegro_rle", allegro_lit_rle}}
#define BESIDE_SMALL .ours = large, .peers = {{"ours_64x64", small}}

const Scene tile_scenes[] = {
    TILES("tiles", FRAMES, PLAIN, 16),
    TILES("tiles4096", FRAMES, BESIDE_SMALL, 16, .large = true),
    TILES("tiles8", 4, PLAIN, 8),
    TILES("tiles24", 4, PLAIN, 24),
    TILES("tiles32", 4, PLAIN, 32),
    TILES("tiles64", 4, PLAIN, 64),
    TILES("tiles_sparse", 4, PLAIN, 16, .sparse = true),
    TILES("tiles_mirrored", 4, PLAIN, 16, PF_FLIP_X),
    TILES("tiles_flipped", 4, PLAIN, 16, PF_FLIP_X | PF_FLIP_Y),
    TILES("tiles_turned", 4, PLAIN, 16, FLIPS - 1),
    TILES("tiles8_turned", 4, PLAIN, 8, FLIPS - 1),
    TILES("tiles_animated", 4, PLAIN, 16, .animated = true),
    TILES("tiles_changed", 4, PLAIN, 16, .changed = true),
    TILES("tiles_lit", 4, LIT, 16, .lit = true),
    TILES("tiles_turned_lit", 4, LIT, 16, FLIPS - 1, .lit = true),
    {"tiles_figures", "frame", 4, OPTIONS(Look, 16), .prepare = prepare_figures, .ours = figures,
     .floor = unsorted},
    {0},
};
