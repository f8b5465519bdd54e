/* What a game's own code leans on: lamps, translucent shapes, noise, pools and tiles that join. */
#include "screen.h"

enum { FRAMES = 8, MOST_LAMPS = 32, SHAPES = 2000, SIDE = 128, PLACES = 4096 };

typedef struct Lamps {
    int count;
    bool has_shadows;
} Lamps;

typedef struct Lit {
    Screen *screen;
    pf_light_table table;
    pf_terrain terrain;
    pf_lamp lamps[MOST_LAMPS];
    pf_lighting lighting;
} Lit;

static void prepare_lamps(Run *run) {
    const Lamps *options = run->options;
    Lit *scene = run->data = bench_allocate(run, sizeof *scene);
    Screen *target = scene->screen = screen_of(run);
    pf_light_table_build(&scene->table, &target->page->palette, NULL);
    scene->terrain = scattered_walls(run);
    for (int i = 0; i < options->count; i++) {
        pf_point at = screen_point(target);
        scene->lamps[i] = (pf_lamp){at.x, at.y, screen_random(target, 48, 112),
                                    target->page->palette.colors[i * 7]};
    }
    scene->lighting = (pf_lighting){&scene->table,
                                    {30, 30, 60},
                                    scene->lamps,
                                    options->count,
                                    options->has_shadows ? &scene->terrain : NULL};
}

BENCH_TURNS(draw_lamps, Lit, pf_draw_lighting(scene->screen->page, &scene->lighting))
BENCH_TURNS(copy_lit, Lit, copy_page(scene->screen))
BENCH_TURNS(build_table, Lit,
            pf_light_table_build(&scene->table, &scene->screen->page->palette,
                                 &(pf_light_table_desc){64}))

#define LAMPS(scene_name, ...)                                                                     \
    {                                                                                              \
        scene_name, "frame", FRAMES, OPTIONS(Lamps, __VA_ARGS__),                                  \
            .prepare = prepare_lamps, .ours = draw_lamps, .floor = copy_lit                        \
    }

/* ---- Shapes through a blend table ---- */

typedef struct Corners {
    pf_point at[3];
} Corners;

typedef struct Glass {
    Screen *screen;
    pf_paint paint;
    int reach;
    Corners items[SHAPES];
} Glass;

static void leave_glass(void *unused) {
    (void)unused;
    solid_mode();
}

static void prepare_glass(Run *run) {
    Glass *scene = run->data = bench_allocate(run, sizeof *scene);
    scene->screen = run->screen;
    scene->reach = *(const int *)run->options;
    scene->paint = (pf_paint){77, .blend = glass_blend(run)};
    set_color_map(run, &(pf_image_style){.blend = scene->paint.blend});
    drawing_mode(DRAW_MODE_TRANS, NULL, 0, 0);
    bench_keep(run, scene, leave_glass);
    for (int i = 0; i < SHAPES; i++) {
        scatter_points(run->screen, scene->items[i].at, 3, scene->reach);
    }
}

#define ENDS item.at[0].x, item.at[0].y, item.at[1].x, item.at[1].y
#define ROUND item.at[0].x, item.at[0].y, scene->reach
BENCH_WORK(glass_lines, Glass, Corners, pf_draw_line_with(scene->screen->page, ENDS, &scene->paint))
BENCH_WORK(allegro_lines, Glass, Corners, line(scene->screen->bitmap, ENDS, 77))
BENCH_WORK(glass_discs, Glass, Corners,
           pf_fill_ellipse_with(scene->screen->page, ROUND, scene->reach, &scene->paint))
BENCH_WORK(allegro_discs, Glass, Corners, circlefill(scene->screen->bitmap, ROUND, 77))
BENCH_WORK(glass_rings, Glass, Corners,
           pf_draw_ellipse_with(scene->screen->page, ROUND, scene->reach, &scene->paint))
BENCH_WORK(allegro_rings, Glass, Corners, circle(scene->screen->bitmap, ROUND, 77))
BENCH_WORK(glass_triangles, Glass, Corners,
           pf_fill_triangle_with(scene->screen->page, ENDS, item.at[2].x, item.at[2].y,
                                 &scene->paint))
BENCH_WORK(allegro_triangles, Glass, Corners,
           triangle(scene->screen->bitmap, ENDS, item.at[2].x, item.at[2].y, 77))

/* The floor is the same shape in a plain colour. */
BENCH_WORK(plain_lines, Glass, Corners, pf_draw_line(scene->screen->page, ENDS, 77))
BENCH_WORK(plain_discs, Glass, Corners,
           pf_fill_ellipse(scene->screen->page, ROUND, scene->reach, 77))
BENCH_WORK(plain_rings, Glass, Corners,
           pf_draw_ellipse(scene->screen->page, ROUND, scene->reach, 77))
BENCH_WORK(plain_triangles, Glass, Corners,
           pf_fill_triangle(scene->screen->page, ENDS, item.at[2].x, item.at[2].y, 77))

/* Translucent shapes show every edge that the two draw differently, under all the later ones. */
#define GLASS(scene_name, reach, kind)                                                             \
    {                                                                                              \
        scene_name, "shape", SHAPES, OPTIONS(int, reach),                                          \
            .prepare = prepare_glass, .ours = glass_##kind, .floor = plain_##kind, .peers = {      \
                {"allegro", allegro_##kind, 0.6}                                                   \
            }                                                                                      \
    }

/* ---- Making a map, and filling a pool ---- */

typedef struct Land {
    pf_gfx *gfx;
    uint8_t cells[SIDE * SIDE];
    PF_POOL(pf_body, PLACES) bodies;
    pf_rng rng;
} Land;

static void fill_with_noise(Land *land, int seed) {
    const pf_noise noise = {(uint32_t)seed, .octaves = 4};
    for (int i = 0; i < SIDE * SIDE; i++) {
        land->cells[i] = pf_noise_at(&noise, i % SIDE, i / SIDE) > PF_ONE / 2;
    }
}

static void prepare_land(Run *run) {
    Land *land = run->data = bench_allocate(run, sizeof *land);
    land->gfx = screen_of(run)->gfx;
    fill_with_noise(land, 0);
    for (int i = 0; i < PLACES * 3 / 4; i++) {
        PF_ADD(land->bodies);
    }
}

static void join_land(Land *land) {
    const pf_tile_rule rules[] = {{.first = 1, .joins = PF_JOIN_BLOB}, {0}};
    const pf_map_desc desc = {
        .column_count = SIDE, .row_count = SIDE, .bytes = land->cells, .rules = rules};
    pf_map_free(land->gfx, pf_map_create(land->gfx, &desc, NULL));
}

static void replace_one(Land *land) {
    const pf_id id = land->bodies.ids[pf_rng_next(&land->rng) % PLACES];
    pf_body *body = PF_FIND(land->bodies, id);
    if (body) {
        PF_REMOVE(land->bodies, body);
        PF_ADD(land->bodies);
    }
}

BENCH_TURNS(make_noise, Land, fill_with_noise(scene, i))
BENCH_TURNS(join_tiles, Land, join_land(scene))
BENCH_TURNS(churn_pool, Land, replace_one(scene))

const Scene game_scenes[] = {
    LAMPS("lamps32", 32, true),
    LAMPS("lamps32_open", 32, false),
    LAMPS("lamps4", 4, true),
    {"light_table", "table", 1, .sizeless = true, OPTIONS(Lamps, 0), .prepare = prepare_lamps,
     .ours = build_table},
    GLASS("lines_trans", 60, lines),
    GLASS("circles_trans", 20, discs),
    GLASS("circles_trans_tiny", 5, discs),
    GLASS("circles_outline_trans", 20, rings),
    GLASS("tri_trans", 32, triangles),
    {"noise4", "place", FRAMES, SIDE *SIDE, true, .prepare = prepare_land, .ours = make_noise},
    {"join_tiles", "cell", FRAMES, SIDE *SIDE, true, .prepare = prepare_land, .ours = join_tiles},
    {"pool_churn", "item", 20000, .sizeless = true, .prepare = prepare_land, .ours = churn_pool},
    {0},
};
