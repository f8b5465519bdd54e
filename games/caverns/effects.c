#include "effects.h"

#include "art.h"
#include "audio.h"

#define UPWARDS .angle = -PF_ONE / 4, .spread = PF_ONE / 3
#define FALLING .gravity = PF_ONE / 8

enum { STREAK_TICKS = 50 };

static const struct {
    pf_burst burst;
    int dust, twinkles, shake;
} EFFECTS[CUE_KINDS] = {
    [CUE_JUMP] = {.dust = 2},
    [CUE_LAND] = {.dust = 4},
    [CUE_GEM] = {{.count = 8,
                  .speed = PF_FIXED(1.6),
                  .drag = 5,
                  .color = CYAN + 5,
                  .color_count = -4,
                  .size = 2},
                 .twinkles = 2},
    [CUE_KEY] = {.twinkles = 8},
    [CUE_STOMP] = {.dust = 5, .twinkles = 2, .shake = 1},
    [CUE_HURT] = {{.count = 10,
                   .speed = PF_FIXED(2),
                   FALLING,
                   .color = RED + 4,
                   .color_count = -4,
                   .size = 2},
                  .shake = 3},
    [CUE_DEATH] = {.twinkles = 10, .shake = 5},
    [CUE_SPRING] = {{.count = 10,
                     .speed = PF_FIXED(2.5),
                     UPWARDS,
                     .drag = 5,
                     .color = VIOLET + 5,
                     .color_count = -4,
                     .size = 2}},
    [CUE_LANTERN] = {{.count = 20,
                      .speed = PF_FIXED(1.5),
                      .drag = 4,
                      .life = 50,
                      .color = FIRE + 7,
                      .color_count = -6,
                      .size = 2},
                     .twinkles = 3},
    [CUE_SPLASH] = {{.count = 14,
                     .speed = PF_FIXED(2.6),
                     UPWARDS,
                     FALLING,
                     .color = WATER + 13,
                     .color_count = -5,
                     .size = 2}},
    [CUE_SLAM] = {{.count = 10,
                   .speed = PF_FIXED(3),
                   UPWARDS,
                   FALLING,
                   .color = FIRE + 7,
                   .color_count = -6,
                   .bounce = 50},
                  .dust = 6,
                  .shake = 2},
    [CUE_GATE] = {.dust = 8, .shake = 1},
    [CUE_CRACK] = {{.count = 6,
                    .speed = PF_FIXED(0.7),
                    FALLING,
                    .color = PALE,
                    .color_count = -3,
                    .size = 2}},
    [CUE_SHATTER] = {{.count = 14,
                      .speed = PF_FIXED(2.5),
                      FALLING,
                      .life = 50,
                      .color = CYAN + 5,
                      .color_count = -3,
                      .size = 3,
                      .bounce = 55}},
    [CUE_FLARE] = {{.count = 8,
                    .speed = PF_FIXED(3.5),
                    UPWARDS,
                    FALLING,
                    .life = 40,
                    .color = FIRE + 7,
                    .color_count = -6,
                    .size = 2}},
    [CUE_EXIT] = {{.count = 50,
                   .speed = PF_FIXED(4),
                   UPWARDS,
                   FALLING,
                   .life = 90,
                   .color = GOLD + 7,
                   .color_count = -5,
                   .size = 3,
                   .bounce = 60},
                  .twinkles = 10},
};

static void emit(pf_app *app, Game *game, pf_point at, pf_burst burst) {
    burst.x = at.x;
    burst.y = at.y;
    if (burst.count > 0) {
        pf_emit_particles(game->particles, MAX_PARTICLES, pf_app_rng(app), &burst);
    }
}

static void show_cue(pf_app *app, Game *game, Cue cue) {
    pf_point at = {cue.at.x, cue.at.y - 2};
    emit(app, game, at, EFFECTS[cue.kind].burst);
    emit(app, game, at,
         (pf_burst){.count = EFFECTS[cue.kind].dust,
                    .speed = PF_FIXED(1.2),
                    .angle = -PF_ONE / 4,
                    .spread = PF_ONE / 2,
                    .drag = 8,
                    .bounce = 50,
                    .life = 24,
                    .image = pf_frame(art.puffs, PUFF_DUST),
                    .frame_count = DUST_FRAMES});
    emit(app, game, at,
         (pf_burst){.count = EFFECTS[cue.kind].twinkles,
                    .speed = PF_FIXED(2),
                    .drag = 8,
                    .bounce = 90,
                    .image = pf_frame(art.puffs, PUFF_TWINKLE),
                    .frame_count = TWINKLE_FRAMES});
    if (EFFECTS[cue.kind].shake > 0 &&
        pf_rect_contains(pf_camera_view(&game->camera), at.x, at.y)) {
        pf_camera_shake(&game->camera, EFFECTS[cue.kind].shake, 14);
    }
}

/* Drips from the roof, or sparks where there is lava. */
static void stir_air(pf_app *app, Game *game, const pf_terrain *terrain) {
    pf_rect view = pf_camera_view(&game->camera);
    pf_point at = {view.x, view.y};
    at.x += pf_random(app, 0, view.width);
    at.y += pf_random(app, 0, view.height);
    pf_ray roof = pf_cast_ray(terrain, at, (pf_point){at.x, view.y});
    if (pf_touches(terrain, (pf_rect){at.x, at.y, 1, 1}, "lava", NULL)) {
        emit(app, game, at,
             (pf_burst){.count = 2,
                        .speed = PF_ONE,
                        UPWARDS,
                        .life = 120,
                        .color = FIRE + 7,
                        .color_count = -6});
    } else if (roof.normal.y > 0 && game->cave.ticks % 12 == 0 &&
               LEVELS[game->level].theme != THEME_FORGE) {
        emit(app, game, roof.end,
             (pf_burst){.count = 1, .gravity = PF_ONE / 12, .life = 160, .color = WATER + 12});
    }
}

void effects_follow_cave(pf_app *app, Game *game) {
    const Cave *cave = &game->cave;
    pf_terrain terrain = cave_terrain(cave, pf_app_gfx(app));
    for (int i = 0; i < cave->cue_count; i++) {
        if (cave->cues[i].kind == CUE_GEM) {
            game->streak = cave->ticks - game->gem_at < STREAK_TICKS ? game->streak + 1 : 0;
            game->gem_at = cave->ticks;
        }
        audio_play_cue(app, game, cave->cues[i]);
        show_cue(app, game, cave->cues[i]);
    }
    pf_point mouth = {middle_of(cave->hero.body.box).x + 4 * cave->hero.facing,
                      cave->hero.body.box.y};
    if (mouth.y > cave->water.box.y && cave->ticks % 24 == 0) {
        emit(app, game, mouth,
             (pf_burst){.count = 1,
                        .speed = PF_ONE / 6,
                        .dy = -PF_ONE / 2,
                        .life = 1 + 2 * (mouth.y - cave->water.box.y),
                        .image = pf_frame(art.icons, ICON_BUBBLE)});
    }
    stir_air(app, game, &terrain);
    pf_move_particles(game->particles, MAX_PARTICLES, &terrain);
}

void effects_fireworks(pf_app *app, Game *game) {
    static const int brightest[] = {GOLD + 7, RED + 5, GREEN + 5, CYAN + 5, VIOLET + 5};
    if (game->screen_ticks % 40 == 0) {
        pf_point at = {pf_random(app, 20, WIDTH - 20), 0};
        at.y = pf_random(app, 20, 100);
        emit(app, game, at,
             (pf_burst){.count = 70,
                        .speed = PF_FIXED(2),
                        .gravity = PF_ONE / 64,
                        .drag = 4,
                        .life = 90,
                        .size = 2,
                        .color_count = -4,
                        .color = brightest[game->screen_ticks / 40 % PF_COUNT(brightest)]});
    }
    pf_move_particles(game->particles, MAX_PARTICLES, NULL);
}
