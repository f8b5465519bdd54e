#include "audio.h"

#include <stdio.h>

#include "art.h"

/* A file such as sounds/bell.wav, in a mod, takes a recipe's place. */
static const struct {
    const char *name;
    pf_recipe recipe;
} EFFECTS[] = {
    {"sounds/menu", {PF_WAVE_TRIANGLE, 660, .decay_ms = 45, .quieter = 50}},
    {"sounds/select",
     {PF_WAVE_TRIANGLE, 523, .hold_ms = 50, .decay_ms = 120, .note_ms = 50, .notes = {0, 7},
      .quieter = 40}},
    {"sounds/door", {PF_WAVE_NOISE, 420, -700, .decay_ms = 130, .muffle = 75, .quieter = 30}},
    {"sounds/hit", {PF_WAVE_NOISE, 1500, -2600, .decay_ms = 170, .muffle = 45, .quieter = 20}},
    {"sounds/miss", {PF_WAVE_NOISE, 2500, 1500, 50, .decay_ms = 90, .muffle = 30, .quieter = 65}},
    {"sounds/zap",
     {PF_WAVE_SAW, 1300, -2800, .decay_ms = 320, .vibrato = 500, .vibrato_hz = 40, .quieter = 45}},
    {"sounds/heal",
     {PF_WAVE_SINE, 659, .hold_ms = 250, .decay_ms = 300, .note_ms = 60, .notes = {0, 5, 7, 12, 17},
      .quieter = 40}},
    {"sounds/grow",
     {PF_WAVE_SQUARE, 587, .hold_ms = 260, .decay_ms = 250, .note_ms = 80, .notes = {0, 4, 7, 12},
      .muffle = 30, .quieter = 60}},
    {"sounds/win",
     {PF_WAVE_SQUARE, 440, .hold_ms = 700, .decay_ms = 400, .note_ms = 110,
      .notes = {0, 0, 5, 9, 7, 12}, .duty = 30, .muffle = 25, .quieter = 55}},
    {"sounds/lose",
     {PF_WAVE_TRIANGLE, 147, .hold_ms = 700, .decay_ms = 450, .note_ms = 220,
      .notes = {12, 10, 7, 3}, .quieter = 20}},
    {"sounds/coin",
     {PF_WAVE_SINE, 1319, .hold_ms = 60, .decay_ms = 240, .note_ms = 60, .notes = {0, 5},
      .quieter = 45}},
    {"sounds/lock",
     {PF_WAVE_NOISE, 3200, .decay_ms = 140, .vibrato = 2400, .vibrato_hz = 20, .quieter = 55}},
    {"sounds/bell",
     {PF_WAVE_TRIANGLE, 392, .decay_ms = 2200, .vibrato = 12, .vibrato_hz = 5, .quieter = 10}},
};

void audio_load(pf_app *app) {
    for (int i = 0; i < PF_COUNT(EFFECTS); i++) {
        pf_make_sound(app, EFFECTS[i].name, &EFFECTS[i].recipe);
    }
    pf_load_music(app, "music/town.s3m");
    pf_load_music(app, "music/wilds.s3m");
    pf_load_music(app, "music/barrow.s3m");
    pf_load_music(app, "music/battle.s3m");
    art.look.move_sound = pf_find_sound(app, "sounds/menu");
    art.look.choose_sound = pf_find_sound(app, "sounds/select");
}

void audio_play(pf_app *app, const char *name) { pf_play_sound(app, pf_find_sound(app, name)); }

void audio_keep_song(pf_app *app, const char *name) {
    char file[64];
    snprintf(file, sizeof file, "music/%s.s3m", name);
    pf_play_music_with(app, pf_find_music(app, file),
                       &(pf_music_options){.quieter = 30, .fade_ms = 500});
}
