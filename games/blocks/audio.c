#include "audio.h"

#include "mods.h"

enum { LEVELS_PER_SONG = 5, SEMITONE = 100, MUSIC_QUIETER = 25 };

/* A file such as sounds/move.wav, in a mod, takes the place of a recipe. */
static const struct {
    const char *name;
    pf_recipe recipe;
} EFFECTS[] = {
    {"sounds/move", {PF_WAVE_TRIANGLE, .hz = 620, .decay_ms = 45, .quieter = 25}},
    {"sounds/rotate",
     {PF_WAVE_SQUARE, .hz = 520, .slide = 700, .decay_ms = 70, .duty = 25, .muffle = 30,
      .quieter = 40}},
    {"sounds/lock", {PF_WAVE_TRIANGLE, .hz = 190, .slide = -900, .decay_ms = 90, .quieter = 25}},
    {"sounds/drop",
     {PF_WAVE_NOISE, .hz = 1400, .slide = -2400, .decay_ms = 150, .muffle = 55, .quieter = 30}},
    {"sounds/hold",
     {PF_WAVE_SINE, .hz = 392, .decay_ms = 160, .note_ms = 45, .notes = {7, 0, 12}, .quieter = 40}},
    {"sounds/clear",
     {PF_WAVE_TRIANGLE, .hz = 523, .hold_ms = 120, .decay_ms = 280, .note_ms = 45,
      .notes = {0, 7, 12, 19}, .quieter = 15}},
    {"sounds/quad",
     {PF_WAVE_SQUARE, .hz = 523, .hold_ms = 320, .decay_ms = 450, .note_ms = 45,
      .notes = {0, 4, 7, 12, 7, 12, 16, 24}, .vibrato = 20, .duty = 30, .quieter = 45}},
    {"sounds/spin",
     {PF_WAVE_SAW, .hz = 330, .slide = 1900, .hold_ms = 90, .decay_ms = 200, .vibrato = 250,
      .vibrato_hz = 28, .muffle = 30, .quieter = 50}},
    {"sounds/level",
     {PF_WAVE_SAW, .hz = 392, .hold_ms = 560, .decay_ms = 400, .note_ms = 90,
      .notes = {0, 5, 9, 12, 9, 17}, .vibrato = 15, .muffle = 25, .quieter = 45}},
    {"sounds/menu", {PF_WAVE_TRIANGLE, .hz = 880, .decay_ms = 60, .quieter = 25}},
    {"sounds/select",
     {PF_WAVE_TRIANGLE, .hz = 784, .hold_ms = 50, .decay_ms = 170, .note_ms = 55, .notes = {0, 7},
      .quieter = 35}},
    {"sounds/game_over",
     {PF_WAVE_SAW, .hz = 110, .hold_ms = 900, .decay_ms = 900, .note_ms = 170,
      .notes = {19, 15, 12, 8, 7, 1}, .vibrato = 30, .muffle = 45, .quieter = 30}},
    {"sounds/raise",
     {PF_WAVE_SAW, .hz = 70, .slide = 900, .hold_ms = 90, .decay_ms = 180, .muffle = 50,
      .quieter = 25}},
};

typedef struct Playlist {
    pf_music songs[MAX_FILES];
    int count;
} Playlist;

static Playlist title_songs, game_songs;

void audio_load(pf_app *app, const Layout *layout) {
    for (int i = 0; i < PF_COUNT(EFFECTS); i++) {
        pf_make_sound(app, EFFECTS[i].name, &EFFECTS[i].recipe);
    }
    title_songs.count = game_songs.count = 0;
    FileList files = list_files(app, layout, "music", ".s3m");
    for (int i = 0; i < files.count; i++) {
        Playlist *list =
            name_starts_with(files.names[i], "music/title") ? &title_songs : &game_songs;
        list->songs[list->count++] = pf_load_music(app, files.names[i]);
    }
}

void audio_play(pf_app *app, const char *name) { pf_play_sound(app, pf_find_sound(app, name)); }

static void play_feat(pf_app *app, const Feat *feat) {
    if (feat->spin != NO_SPIN) {
        audio_play(app, "sounds/spin");
    }
    if (feat->lines == 4 || feat->all_clear) {
        audio_play(app, "sounds/quad");
    } else if (feat->lines > 0) {
        int rise = 2 * SEMITONE * pf_min(feat->lines - 1 + feat->combo, 8);
        pf_play_sound_with(app, pf_find_sound(app, "sounds/clear"),
                           &(pf_play_options){.pitch = rise});
    }
}

void audio_follow_well(pf_app *app, const Well *well, int pan) {
    static const struct {
        int event;
        const char *sound;
    } cues[] = {
        {EVENT_MOVED, "sounds/move"},     {EVENT_TURNED, "sounds/rotate"},
        {EVENT_HELD, "sounds/hold"},      {EVENT_DROPPED, "sounds/drop"},
        {EVENT_LOCKED, "sounds/lock"},    {EVENT_LEVEL_UP, "sounds/level"},
        {EVENT_LOST, "sounds/game_over"}, {EVENT_RAISED, "sounds/raise"},
    };
    pf_play_options where = {.pan = pan + 8 * (well->piece.x - piece_at_entry(well->piece.kind).x)};
    for (int i = 0; i < PF_COUNT(cues); i++) {
        if (well->events & cues[i].event) {
            pf_play_sound_with(app, pf_find_sound(app, cues[i].sound), &where);
        }
    }
    if (well->events & EVENT_LOCKED) {
        play_feat(app, &well->feat);
    }
}

void audio_follow_game(pf_app *app, const Game *game) {
    bool playing = game->screen >= SCREEN_PLAY && game->screen != SCREEN_DEMO;
    const Playlist *list = playing ? &game_songs : &title_songs;
    const Tally *tally = &game->players[0].well.tally;
    int turn = game->games_started;
    if (playing) {
        turn += (tally->level - tally->start_level) / LEVELS_PER_SONG - 1;
    }
    bool silent = list->count == 0 || game->screen == SCREEN_GAME_OVER;
    pf_play_music_with(app, silent ? (pf_music){0} : list->songs[pf_wrap(turn, list->count)],
                       &(pf_music_options){.quieter = MUSIC_QUIETER,
                                           .fade_ms = 400,
                                           .paused = game->screen == SCREEN_PAUSE});
}
