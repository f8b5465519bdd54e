#include "effects.h"

#include "art.h"
#include "audio.h"

static const pf_burst BURSTS[CUE_KINDS] = {
    [CUE_BLAST] = {.count = 12,
                   .speed = PF_FIXED(6),
                   .drag = 6,
                   .life = 34,
                   .color = FIRE + 16,
                   .color_count = -13,
                   .size = 4},
    [CUE_CRATE] = {.count = 8,
                   .speed = PF_FIXED(2.5),
                   .dy = PF_FIXED(-2.5),
                   .gravity = PF_FIXED(0.22),
                   .life = 32,
                   .color = FIRE + 11,
                   .color_count = -11,
                   .size = 5},
    [CUE_ITEM] = {.count = 12,
                  .speed = PF_FIXED(2.5),
                  .dy = -PF_ONE,
                  .drag = 4,
                  .life = 30,
                  .color = GOLD + 11,
                  .color_count = -4,
                  .size = 3},
    [CUE_SHIELD] = {.count = 24,
                    .speed = PF_FIXED(4),
                    .drag = 5,
                    .life = 36,
                    .color = CYAN + 7,
                    .color_count = -5,
                    .size = 4},
    [CUE_DEATH] = {.count = 22,
                   .speed = PF_FIXED(3),
                   .dy = PF_FIXED(-3.5),
                   .gravity = PF_FIXED(0.2),
                   .life = 50,
                   .color = WHITE,
                   .color_count = -9,
                   .size = 5},
    [CUE_BLOCK] = {.count = 8,
                   .speed = PF_FIXED(4),
                   .drag = 12,
                   .life = 22,
                   .color = PALE,
                   .color_count = -5,
                   .size = 6},
};

void effects_follow_round(pf_app *app, Game *game) {
    static const int shakes[CUE_KINDS] = {[CUE_BLAST] = 8, [CUE_DEATH] = 14, [CUE_BLOCK] = 3};
    pf_move_particles(game->particles, MAX_PARTICLES, NULL);
    for (int i = 0; i < game->round.cue_count; i++) {
        Cue cue = game->round.cues[i];
        pf_point at = pixel_of(game, cue.at);
        pf_burst burst = BURSTS[cue.kind];
        burst.x = at.x - 8;
        burst.y = at.y - 8;
        burst.width = burst.height = 16;
        if (burst.count > 0) {
            pf_emit_particles(game->particles, MAX_PARTICLES, pf_app_rng(app), &burst);
        }
        game->shake_ticks = pf_max(game->shake_ticks, shakes[cue.kind]);
    }
    audio_play_cues(app, game);
}

void effects_confetti(pf_app *app, Game *game) {
    int color = game->screen_ticks % 3 ? team_color(game->winner, 9) : GOLD + 11;
    pf_move_particles(game->particles, MAX_PARTICLES, NULL);
    pf_emit_particles(game->particles, MAX_PARTICLES, pf_app_rng(app),
                      &(pf_burst){.width = WIDTH,
                                  .speed = PF_ONE,
                                  .dy = PF_FIXED(2.5),
                                  .life = 220,
                                  .color = color,
                                  .color_count = -4,
                                  .size = 9});
}
