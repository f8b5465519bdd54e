/* Sparks all over the screen: drawn, moved and emitted. */
#include "../screen.h"

enum { COUNT = 4000, TURNS = 4, SIDE = 8, LONG_LIFE = 60000 };

typedef struct Look {
    int size;
    bool image;
    int drag;
} Look;

typedef struct Sparks {
    Screen *screen;
    Sprite sprite;
    pf_terrain terrain;
    pf_particle start[COUNT], now[COUNT];
} Sparks;

static void prepare(Run *run) {
    const Look *look = run->options;
    Screen *target = screen_of(run);
    Sparks *scene = run->data = bench_allocate(run, sizeof *scene);
    scene->screen = target;
    scene->sprite = sprite_of(run, random_blob(run, SIDE), SIDE);
    pf_burst burst = {.width = target->page->width,
                      .height = target->page->height,
                      .count = COUNT,
                      .speed = 2 * PF_ONE,
                      .gravity = PF_ONE / 64,
                      .drag = look->drag,
                      .bounce = 80,
                      .life = LONG_LIFE,
                      .color = 32,
                      .color_count = 16,
                      .size = look->size,
                      .image = look->image ? scene->sprite.image : (pf_image){0}};
    pf_emit_particles(scene->start, COUNT, &target->rng, &burst);
    for (int i = 0; i < COUNT; i++) {
        scene->start[i].age = (uint16_t)screen_random(target, 0, scene->start[i].life / 2);
    }
}

/* The output is the particles themselves. */
static void prepare_moving(Run *run) {
    prepare(run);
    Sparks *scene = run->data;
    scene->terrain = scattered_walls(run);
    run->output = scene->now;
    run->output_size = sizeof scene->now;
    run->backdrop = (const uint8_t *)scene->start;
}

static int color_of(const pf_particle *spark) {
    return spark->color + spark->color_count * spark->age / spark->life;
}

static SDL_Rect box_of(const pf_particle *spark) {
    int size = pf_max(1, spark->size - spark->size * spark->age / spark->life);
    return (SDL_Rect){spark->x - size / 2, spark->y - size / 2, size, size};
}

static void move_plainly(pf_particle *sparks) {
    for (pf_particle *spark = sparks; spark < sparks + COUNT; spark++) {
        if (spark->life == 0 || ++spark->age >= spark->life) {
            spark->life = 0;
            continue;
        }
        spark->dy += spark->gravity;
        if (spark->drag) {
            spark->dx = spark->dx * (100 - spark->drag) / 100;
            spark->dy = spark->dy * (100 - spark->drag) / 100;
        }
        int x = spark->fraction_x + spark->dx;
        int y = spark->fraction_y + spark->dy;
        spark->x += pf_floor(x);
        spark->y += pf_floor(y);
        spark->fraction_x = (uint16_t)x;
        spark->fraction_y = (uint16_t)y;
    }
}

static void emit(Sparks *scene, int at_once) {
    pf_rng rng = pf_rng_seed(1);
    memset(scene->now, 0, sizeof scene->now);
    for (int made = 0; made < COUNT; made += at_once) {
        pf_emit_particles(scene->now, COUNT, &rng, &(pf_burst){.count = at_once, .speed = PF_ONE});
    }
}

#define EACH_TURN(name, call) BENCH_TURNS(name, Sparks, call)
#define EACH_SPARK(name, call)                                                                     \
    EACH_TURN(                                                                                     \
        name,                                                                                      \
        for (const pf_particle *spark = scene->start; spark < scene->start + COUNT; spark++) {     \
            if (spark->age < spark->life) {                                                        \
                call;                                                                              \
            }                                                                                      \
        })
#define BMP scene->screen->bitmap

EACH_TURN(draw, pf_draw_particles(scene->screen->page, scene->start, COUNT))
EACH_SPARK(allegro_dots, putpixel(BMP, spark->x, spark->y, color_of(spark)))
EACH_SPARK(allegro_boxes, SDL_Rect box = box_of(spark);
           rectfill(BMP, box.x, box.y, box.x + box.w - 1, box.y + box.h - 1, color_of(spark)))
EACH_SPARK(sdl_boxes, SDL_Rect box = box_of(spark);
           SDL_FillRect(scene->screen->surface, &box, (Uint32)color_of(spark)))
EACH_SPARK(allegro_rle,
           draw_rle_sprite(BMP, scene->sprite.rle, spark->x - SIDE / 2, spark->y - SIDE / 2))
EACH_SPARK(sdl_rle, blit_surface(scene->screen, scene->sprite.rle_surface, spark->x - SIDE / 2,
                                 spark->y - SIDE / 2))
EACH_SPARK(one_store, BMP->line[spark->y][spark->x] = (uint8_t)spark->color)
EACH_SPARK(one_box, pf_fill_rect(scene->screen->page, spark->x - SIDE / 2, spark->y - SIDE / 2,
                                 SIDE, SIDE, spark->color))
EACH_TURN(move, pf_move_particles(scene->now, COUNT, NULL))
EACH_TURN(bounce, pf_move_particles(scene->now, COUNT, &scene->terrain))
EACH_TURN(plain_move, move_plainly(scene->now))
EACH_TURN(emit_burst, emit(scene, COUNT))
EACH_TURN(emit_singly, emit(scene, 1))

#define DRAWN(name, look, least, ...)                                                              \
    {                                                                                              \
        name, "particle", TURNS, COUNT, OPTIONS(Look, look), .prepare = prepare, .ours = draw,     \
                                                             .floor = least, .peers = {            \
                                                                 __VA_ARGS__                       \
                                                             }                                     \
    }
#define MOVED(name, percent, ...)                                                                  \
    {                                                                                              \
        name, "particle", TURNS, COUNT, .sizeless = true, OPTIONS(Look, .drag = (percent)),        \
                                        .prepare = prepare_moving, __VA_ARGS__                     \
    }

const Scene particle_scenes[] = {
    DRAWN("particles_dots", .size = 1, one_store, {"allegro", allegro_dots}),
    DRAWN("particles_boxes", .size = 5, NULL, {"allegro", allegro_boxes}, {"sdl", sdl_boxes}),
    DRAWN("particles_images", .image = true, one_box, {"allegro_rle", allegro_rle},
          {"sdl_rle", sdl_rle}),
    MOVED("particles_move", 0, .ours = move, .peers = {{"plain", plain_move}}),
    MOVED("particles_move_drag", 3, .ours = move, .peers = {{"plain", plain_move}}),
    MOVED("particles_bounce", 0, .ours = bounce, .floor = plain_move),
    MOVED("particles_emit", 0, .ours = emit_burst),
    MOVED("particles_emit_singly", 0, .ours = emit_singly, .floor = emit_burst),
    {0},
};
