/* A walk through a maze with textured walls, floors and ceilings, fading light and 20 sprites. The
 * peer is the textbook raycaster in raycast_textbook.c. */
#include "raycast.h"

#include "../screen.h"

enum { FRAMES = 64, FEW_FRAMES = 8 };

/* Digits are walls, and dots are other floors and ceilings. */
static const char *const ROWS[MAZE_SIDE] = {
    "1111111122222222", "1      12      2", "1 .... 12 3  3 2", "1 ....         2",
    "1 .... 12 3  3 2", "1      12      2", "111 11112222 222", "444 44444444 333",
    "4      44      3", "4 2  2 44 .... 3", "4         .... 3", "4 2  2 44 .... 3",
    "4      44      3", "4 ..   44  11  3", "4      44      3", "4444444443333333"};
static const pf_point CORNERS[] = {{3, 3}, {12, 3}, {12, 10}, {3, 10}};

typedef struct Raycast {
    Screen *screen;
    pf_canvas *page;
    Textbook textbook;
    pf_maze maze;
    pf_maze_sprite sprites[MAZE_SPRITES];
    pf_maze_style style;
    pf_walker items[FRAMES];
} Raycast;

static pf_image sheet_of(pf_gfx *gfx, const uint8_t *pixels, int frames, bool keyed) {
    pf_image_desc desc = {.pixels = {pixels, TEXTURE_SIDE, frames * TEXTURE_SIDE, .keyed = keyed},
                          .frame_height = TEXTURE_SIDE};
    return pf_image_create(gfx, &desc, NULL);
}

static void build_maze(Run *run, Raycast *scene) {
    Textbook *book = &scene->textbook;
    pf_gfx *gfx = run->screen->gfx;
    for (int i = 0; i < MAZE_SIDE * MAZE_SIDE; i++) {
        char letter = ROWS[i / MAZE_SIDE][i % MAZE_SIDE];
        int floor = letter == '.';
        book->cells[i / MAZE_SIDE][i % MAZE_SIDE] =
            (uint8_t)(letter >= '1' ? FIRST_WALL + letter - '1' : floor);
    }
    book->textures = random_bytes(run, (size_t)TEXTURES * TEXTURE_BYTES);
    book->ceilings = random_bytes(run, (size_t)FIRST_WALL * TEXTURE_BYTES);
    const pf_tile_rule rules[] = {
        {.first = FIRST_WALL, .count = TEXTURES - FIRST_WALL, .shape = {PF_SHAPE_SOLID}}, {0}};
    pf_map_desc desc = {.tiles = sheet_of(gfx, book->textures, TEXTURES, false),
                        .column_count = MAZE_SIDE,
                        .row_count = MAZE_SIDE,
                        .bytes = (const uint8_t *)book->cells,
                        .rules = rules};
    scene->maze = (pf_maze){gfx, pf_map_create(gfx, &desc, NULL)};
    scene->style.ceiling = sheet_of(gfx, book->ceilings, FIRST_WALL, false);
}

static void place_sprites(Run *run, Raycast *scene) {
    Textbook *book = &scene->textbook;
    book->sprite = random_blob(run, TEXTURE_SIDE);
    pf_image image = sheet_of(run->screen->gfx, book->sprite, 1, true);
    for (int i = 0; i < MAZE_SPRITES;) {
        pf_fixed x = screen_random(run->screen, 0, PF_FIXED(MAZE_SIDE) - 1);
        pf_fixed y = screen_random(run->screen, 0, PF_FIXED(MAZE_SIDE) - 1);
        if (!pf_maze_blocks(&scene->maze, pf_floor(x), pf_floor(y))) {
            book->places[i] = (Place){(double)x / PF_ONE, (double)y / PF_ONE};
            scene->sprites[i++] = (pf_maze_sprite){image, x, y};
        }
    }
}

/* Once round the four rooms, looking from side to side. */
static pf_walker viewer_at(int frame) {
    enum { LEG = FRAMES / 4 };
    pf_point from = CORNERS[frame / LEG];
    pf_point to = CORNERS[(frame / LEG + 1) % 4];
    pf_fixed part = frame % LEG * PF_ONE / LEG;
    return (pf_walker){.x = PF_FIXED(from.x + 0.47) + (to.x - from.x) * part,
                       .y = PF_FIXED(from.y + 0.56) + (to.y - from.y) * part,
                       .angle = frame / LEG * PF_ONE / 4 + pf_sin(frame * 5000 + 999) / 8};
}

static void prepare(Run *run) {
    Raycast *scene = bench_allocate(run, sizeof *scene);
    scene->page = run->screen->page;
    build_maze(run, scene);
    place_sprites(run, scene);
    pf_light_build(&scene->textbook.light, &scene->page->palette, pf_rgb(0, 0, 0),
                   pf_rgb(255, 255, 255));
    scene->style.light = &scene->textbook.light;
    scene->style.sprites = scene->sprites;
    scene->style.sprite_count = MAZE_SPRITES;
    for (int i = 0; i < FRAMES; i++) {
        scene->items[i] = viewer_at(i);
    }
    run->data = scene;
}

typedef enum Variant { UNLIT, OUTDOORS, GLASS_SPRITES, LIT_CELLS } Variant;

static void prepare_variant(Run *run) {
    prepare(run);
    Raycast *scene = run->data;
    Variant variant = *(const Variant *)run->options;
    scene->screen = run->screen;
    scene->style.light = variant == UNLIT ? NULL : scene->style.light;
    if (variant == OUTDOORS) {
        scene->style.sky = scene->style.ceiling;
        scene->style.ceiling = (pf_image){0};
    }
    for (int i = 0; variant == GLASS_SPRITES && i < MAZE_SPRITES; i++) {
        scene->sprites[i].remap = dim_remap(run);
        scene->sprites[i].blend = glass_blend(run);
    }
    if (*(const Variant *)run->options == LIT_CELLS) {
        scene->style.cell_light = (pf_cell_array){random_bytes(run, (size_t)MAZE_SIDE * MAZE_SIDE),
                                                  1, MAZE_SIDE, MAZE_SIDE};
    }
    for (int i = 0; i < FEW_FRAMES; i++) {
        scene->items[i] = viewer_at(i * FRAMES / FEW_FRAMES);
    }
}

BENCH_TURNS(page_copy, Raycast, copy_page(scene->screen))
BENCH_WORK(ours, Raycast, pf_walker, pf_draw_maze(scene->page, &scene->maze, &item, &scene->style))
BENCH_WORK(textbook, Raycast, pf_walker,
           textbook_draw(&scene->textbook, scene->page,
                         (Place){(double)item.x / PF_ONE, (double)item.y / PF_ONE},
                         (double)item.angle / PF_ONE))

#define VARIANT(name, variant)                                                                     \
    {                                                                                              \
        name, "frame", FEW_FRAMES, OPTIONS(Variant, variant), .prepare = prepare_variant,          \
                                                              .ours = ours, .floor = page_copy     \
    }

const Scene raycast_scenes[] = {
    {.name = "raycast",
     .unit = "frame",
     .items = FRAMES,
     .prepare = prepare,
     .ours = ours,
     .peers = {{"textbook", textbook, 0.02}}},
    VARIANT("raycast_unlit", UNLIT),
    VARIANT("raycast_sky", OUTDOORS),
    VARIANT("raycast_trans", GLASS_SPRITES),
    VARIANT("raycast_cells", LIT_CELLS),
    {0},
};
