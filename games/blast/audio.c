#include "audio.h"

#include "art.h"

#include <stdio.h>

static pf_sound sounds[SOUNDS];

void audio_load(pf_app *app) {
    static const char *const names[SOUNDS] = {
        [CUE_DROP] = "drop",          [CUE_BLAST] = "blast",     [CUE_CRATE] = "crate",
        [CUE_ITEM] = "item",          [CUE_KICK] = "kick",       [CUE_SHIELD] = "shield",
        [CUE_DEATH] = "death",        [CUE_ALARM] = "alarm",     [CUE_BLOCK] = "block",
        [SOUND_COUNT_DOWN] = "count", [SOUND_GO] = "go",         [SOUND_WIN] = "win",
        [SOUND_MOVE] = "move",        [SOUND_CHOOSE] = "choose",
    };
    for (int i = 0; i < SOUNDS; i++) {
        char file[32];
        snprintf(file, sizeof file, "sounds/%s.wav", names[i]);
        sounds[i] = pf_load_sound(app, file);
    }
    pf_load_music(app, "music/title.mid");
    pf_load_music(app, "music/battle.mid");
    pf_load_music(app, "music/hurry.mid");
    art.look.move_sound = sounds[SOUND_MOVE];
    art.look.choose_sound = sounds[SOUND_CHOOSE];
}

void audio_play(pf_app *app, int sound) { pf_play_sound(app, sounds[sound]); }

/* One of each kind a tick is enough. Blasts share two channels, so a chain does not pile up. */
void audio_play_cues(pf_app *app, const Game *game) {
    bool played[CUE_KINDS] = {0};
    for (int i = 0; i < game->round.cue_count; i++) {
        Cue cue = game->round.cues[i];
        int cell = cell_at(cue.at);
        pf_play_options options = {.quieter = game->screen == TITLE ? 82 : 35,
                                   .pan = (cell % COLUMNS - COLUMNS / 2) * 6};
        if (cue.kind == CUE_BLAST) {
            options.quieter += (100 - options.quieter) / 3;
            options.channel = 1 + cell % 2;
            options.pitch = cell * 37 % 400 - 200;
        }
        if (!played[cue.kind]) {
            pf_play_sound_with(app, sounds[cue.kind], &options);
        }
        played[cue.kind] = true;
    }
}

void audio_follow_game(pf_app *app, const Game *game) {
    bool in_menus = game->screen == TITLE || game->screen == SETUP || game->screen == CHAMPION;
    bool hurries = game->round.ticks >= game->round.time_limit;
    bool hushed = !in_menus && (game->over_ticks > 0 || game->screen == COUNTDOWN);
    const char *in_round = hurries ? "music/hurry.mid" : "music/battle.mid";
    pf_play_music_with(
        app, pf_find_music(app, in_menus ? "music/title.mid" : in_round),
        &(pf_music_options){.quieter = hushed ? 65 : 0,
                            .fade_ms = 300,
                            .paused = game->screen == PAUSE || game->screen == ASK_END});
}
