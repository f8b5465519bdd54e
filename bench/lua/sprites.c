/* bench_lua [SPRITES.LUA]: times that game's frames beside those of the same game in C, once it has
 * seen that they are the same. It needs no peers, so it also builds for the web. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "app/runner.h"
#include "lua/game/lua_game.h"

enum { COUNT = 10000, WIDTH = 320, HEIGHT = 200, SIDE = 16, ROUNDS = 300, FRAMES = 2 };

/* ---- The game in C ---- */

typedef struct Sprite {
    float x, y, dx, dy;
} Sprite;

static pf_image ball;

static void load(pf_app *app) {
    uint8_t pixels[SIDE][SIDE];
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const bool is_inside = (2 * x - 15) * (2 * x - 15) + (2 * y - 15) * (2 * y - 15) < 256;
            pixels[y][x] = (uint8_t)(is_inside ? 1 + (x + y) % 9 : 0);
        }
    }
    const pf_image_desc desc = {.pixels = {pixels[0], SIDE, SIDE, .keyed = true}};
    ball = pf_image_create(pf_app_gfx(app), &desc, NULL);
}

static void init(pf_app *app, void *state) {
    (void)app;
    for (int i = 1; i <= COUNT; i++) {
        ((Sprite *)state)[i - 1] = (Sprite){(float)(i * 7 % (WIDTH - SIDE)) + 0.5F,
                                            (float)(i * 13 % (HEIGHT - SIDE)) + 0.5F,
                                            (float)(i % 17 - 8) / 4, (float)(i % 13 - 6) / 4};
    }
}

static void update(pf_app *app, void *state) {
    (void)app;
    for (Sprite *sprite = state; sprite < (Sprite *)state + COUNT; sprite++) {
        sprite->x += sprite->dx;
        sprite->y += sprite->dy;
        sprite->dx = sprite->x < 0 || sprite->x > WIDTH - SIDE ? -sprite->dx : sprite->dx;
        sprite->dy = sprite->y < 0 || sprite->y > HEIGHT - SIDE ? -sprite->dy : sprite->dy;
    }
}

static void draw(pf_canvas *page, const void *state) {
    for (const Sprite *sprite = state; sprite < (const Sprite *)state + COUNT; sprite++) {
        pf_draw_image(page, ball, (int)(sprite->x + SIDE) - SIDE, (int)(sprite->y + SIDE) - SIDE);
    }
}

/* ---- Timing ---- */

typedef struct Contender {
    const char *name;
    char setting[16];
    LuaGame *game;
    pf_app *app;
    double update_ms, draw_ms; /* the least */
} Contender;

static _Noreturn void fail(const char *name, const char *message) {
    fprintf(stderr, "bench_lua: %s: %s\n", name, message);
    exit(1);
}

static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void start(Contender *one, const char *code) {
    static const pf_config in_c = {.load = load,
                                   .init = init,
                                   .update = update,
                                   .draw = draw,
                                   .state_size = sizeof(Sprite[COUNT])};
    static char words[][16] = {"bench_lua", "--headless", "--ticks", "2000000000", "--set"};
    char *argv[] = {words[0], words[1], words[2], words[3], words[4], one->setting};
    pf_error error;
    if (*one->setting && !(one->game = pf__lua_game_open(&(LuaGameOptions){code}, &error))) {
        fail(one->name, error.message);
    }
    one->app = one->game ? pf__app_create(pf__lua_game_config(one->game),
                                          pf__lua_game_driver(one->game), PF_COUNT(argv), argv)
                         : pf__app_create(&in_c, NULL, PF_COUNT(argv) - 2, argv);
    if (!one->app) {
        fail(one->name, "out of memory");
    }
    pf__game_load(sim_of(one->app));
    pf__game_start(sim_of(one->app));
    pf__ticks_start(sim_of(one->app));
    one->update_ms = one->draw_ms = 1e9;
}

/* Returns the hash of the last frame. */
static uint64_t take_turn(Contender *one) {
    Sim *sim = sim_of(one->app);
    for (int i = 0; i < FRAMES; i++) {
        const double began = now_ms();
        pf__tick_run(sim, &(TickInput){0}, TICK_REAL);
        const double updated = now_ms();
        pf__game_draw(sim);
        const double drawn = now_ms();
        if (drawn - began < one->update_ms + one->draw_ms) {
            one->update_ms = updated - began;
            one->draw_ms = drawn - updated;
        }
    }
    if (has_failed(sim->report)) {
        fail(one->name, sim->report->failure.message);
    }
    return pf_canvas_hash(sim->pages[PF_FRONT]);
}

int main(int argc, char **argv) {
    static Contender all[] = {{"C"},
                              {"tables, draw_image", "way=calls"},
                              {"tables, draw_images", "way=tables"},
                              {"lists, draw_images", "way=lists"}};
    for (int i = 0; i < PF_COUNT(all); i++) {
        start(&all[i], argc > 1 ? argv[1] : SPRITES_LUA);
    }
    for (int round = 0; round < ROUNDS; round++) {
        const uint64_t frame = take_turn(&all[0]);
        for (int i = 1; i < PF_COUNT(all); i++) {
            if (take_turn(&all[i]) != frame) {
                fail(all[i].name, "its frame is not that of C");
            }
        }
    }
    printf("%-20s %9s %9s %9s %7s\n", "10,000 sprites", "update ms", "draw ms", "frame ms", "x C");
    for (int i = 0; i < PF_COUNT(all); i++) {
        const double frame = all[i].update_ms + all[i].draw_ms;
        printf("%-20s %9.3f %9.3f %9.3f %7.2f\n", all[i].name, all[i].update_ms, all[i].draw_ms,
               frame, frame / (all[0].update_ms + all[0].draw_ms));
        pf__app_discard(all[i].app);
        pf__lua_game_close(all[i].game);
    }
    return 0;
}
