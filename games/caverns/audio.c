#include "audio.h"

#include "art.h"

enum { MUSIC_QUIETER = 35, EARSHOT = 20 * TILE };

/* A file such as sounds/jump.wav, in a mod, takes the place of a recipe. */
static const struct {
    const char *name;
    pf_recipe recipe;
} EFFECTS[SOUND_COUNT] = {
    [CUE_JUMP] = {"sounds/jump",
                  {PF_WAVE_SQUARE, 240, 1300, .decay_ms = 150, .duty = 30, .muffle = 35,
                   .quieter = 60}},
    [CUE_LAND] = {"sounds/land",
                  {PF_WAVE_NOISE, 500, -1200, .decay_ms = 70, .muffle = 70, .quieter = 50}},
    [CUE_GEM] = {"sounds/gem",
                 {PF_WAVE_SINE, 1047, .hold_ms = 40, .decay_ms = 220, .note_ms = 45,
                  .notes = {0, 7}, .quieter = 45}},
    [CUE_KEY] = {"sounds/key",
                 {PF_WAVE_TRIANGLE, 784, .hold_ms = 250, .decay_ms = 300, .note_ms = 60,
                  .notes = {0, 5, 9, 12, 17}, .quieter = 25}},
    [CUE_STOMP] = {"sounds/stomp",
                   {PF_WAVE_SQUARE, 520, -2000, .decay_ms = 140, .muffle = 30, .quieter = 45}},
    [CUE_HURT] = {"sounds/hurt",
                  {PF_WAVE_SAW, 380, -1200, .decay_ms = 280, .vibrato = 300, .vibrato_hz = 30,
                   .quieter = 35}},
    [CUE_DEATH] = {"sounds/death",
                   {PF_WAVE_SQUARE, 165, .hold_ms = 500, .decay_ms = 450, .note_ms = 110,
                    .notes = {19, 18, 12, 7, 6, 1}, .muffle = 35, .quieter = 45}},
    [CUE_SPRING] = {"sounds/spring",
                    {PF_WAVE_TRIANGLE, 150, 2200, .decay_ms = 380, .vibrato = 180, .vibrato_hz = 24,
                     .quieter = 15}},
    [CUE_LANTERN] = {"sounds/lantern",
                     {PF_WAVE_TRIANGLE, 523, .hold_ms = 200, .decay_ms = 450, .note_ms = 80,
                      .notes = {0, 4, 7, 12}, .quieter = 25}},
    [CUE_SPLASH] = {"sounds/splash",
                    {PF_WAVE_NOISE, 5000, -1800, 15, .decay_ms = 300, .muffle = 35, .quieter = 60}},
    [CUE_SLAM] = {"sounds/slam",
                  {PF_WAVE_NOISE, 700, -2400, .decay_ms = 380, .muffle = 65, .quieter = 10}},
    [CUE_GATE] = {"sounds/gate",
                  {PF_WAVE_SAW, 70, 500, .hold_ms = 650, .decay_ms = 200, .vibrato = 400,
                   .vibrato_hz = 18, .muffle = 40, .quieter = 40}},
    [CUE_CRACK] = {"sounds/crack",
                   {PF_WAVE_NOISE, 1800, -600, .decay_ms = 260, .vibrato = 1200, .vibrato_hz = 22,
                    .quieter = 60}},
    [CUE_SHATTER] = {"sounds/shatter",
                     {PF_WAVE_TRIANGLE, 2100, .decay_ms = 260, .note_ms = 25,
                      .notes = {7, 1, 10, 3, 12, 6, 14}, .quieter = 45}},
    [CUE_SQUEAK] = {"sounds/squeak",
                    {PF_WAVE_SINE, 2400, 500, .hold_ms = 100, .decay_ms = 80, .vibrato = 400,
                     .vibrato_hz = 16, .quieter = 65}},
    [CUE_FLARE] = {"sounds/flare",
                   {PF_WAVE_NOISE, 600, 2000, 60, .decay_ms = 260, .muffle = 50, .quieter = 55}},
    [CUE_EXIT] = {"sounds/exit",
                  {PF_WAVE_SQUARE, 392, .hold_ms = 800, .decay_ms = 500, .note_ms = 95,
                   .notes = {0, 5, 9, 12, 9, 12, 17}, .vibrato = 15, .duty = 30, .muffle = 20,
                   .quieter = 50}},
    [SOUND_MENU] = {"sounds/menu", {PF_WAVE_TRIANGLE, 740, .decay_ms = 50, .quieter = 45}},
    [SOUND_SELECT] = {"sounds/select",
                      {PF_WAVE_TRIANGLE, 587, .hold_ms = 60, .decay_ms = 160, .note_ms = 60,
                       .notes = {0, 12}, .quieter = 35}},
    [SOUND_GASP] = {"sounds/gasp", {PF_WAVE_SINE, 400, 1400, .decay_ms = 110, .quieter = 25}},
    [SOUND_FLOOD] = {"sounds/flood",
                     {PF_WAVE_NOISE, 900, .hold_ms = 2000, .muffle = 75, .quieter = 55}},
};

static pf_sound sounds[SOUND_COUNT];

void audio_load(pf_app *app) {
    for (int i = 0; i < SOUND_COUNT; i++) {
        sounds[i] = pf_make_sound(app, EFFECTS[i].name, &EFFECTS[i].recipe);
    }
    pf_load_music(app, "music/title.s3m");
    pf_load_music(app, "music/delve.s3m");
    pf_load_music(app, "music/deep.s3m");
    pf_load_music(app, "music/flood.s3m");
    art.look.move_sound = sounds[SOUND_MENU];
    art.look.choose_sound = sounds[SOUND_SELECT];
}

void audio_play(pf_app *app, int sound) { pf_play_sound(app, sounds[sound]); }

static pf_play_options heard_from(const Cave *cave, pf_point at) {
    pf_point hero = middle_of(cave->hero.body.box);
    pf_motion source = {pf_clamp(at.x - hero.x, -EARSHOT, EARSHOT) * PF_ONE,
                        pf_clamp(at.y - hero.y, -EARSHOT, EARSHOT) * PF_ONE};
    return pf_hear(&(pf_listener){.range = EARSHOT}, source);
}

void audio_play_cue(pf_app *app, const Game *game, Cue cue) {
    static const int scale[] = {0, 200, 400, 700, 900, 1200};
    pf_play_options options = heard_from(&game->cave, cue.at);
    if (cue.kind == CUE_GEM) {
        options.pitch = scale[pf_min(game->streak, PF_COUNT(scale) - 1)];
    }
    if (options.quieter < 100) {
        pf_play_sound_with(app, sounds[cue.kind], &options);
    }
}

void audio_follow_game(pf_app *app, const Game *game) {
    const Cave *cave = &game->cave;
    bool in_cave = game->screen == PLAY || is_paused(game) || game->screen == CLEARED;
    bool hushed = in_cave && cave->hero.state != HERO_ALIVE;
    pf_play_music_with(
        app, pf_find_music(app, in_cave ? LEVELS[game->level].song : "music/title.s3m"),
        &(pf_music_options){
            .quieter = hushed ? 85 : MUSIC_QUIETER, .fade_ms = 300, .paused = is_paused(game)});
    if (game->screen != PLAY || hushed) {
        return;
    }
    if (cave->water.dy < 0) {
        pf_point surface = {middle_of(cave->hero.body.box).x, cave->water.box.y};
        pf_play_options options = heard_from(cave, surface);
        pf_loop_sound(app, sounds[SOUND_FLOOD], 0, &options);
    }
    if (cave->hero.is_wet && cave->hero.air < FULL_AIR / 2 && cave->ticks % 20 == 0) {
        audio_play(app, SOUND_GASP);
    }
}
