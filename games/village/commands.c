/* What Village adds to the scripts' commands. */
#include <stdio.h>

#include "audio.h"
#include "game.h"

static Game *game_of(const pf_call *call) { return call->state; }

/* The first two arguments are a fighter and one of the first `stats` names. */
static bool read_stat(pf_call *call, int stats, int *kind, Stat *stat) {
    *kind = find_kind(call->arguments[0].text);
    for (int i = 0; *kind >= 0 && i < stats; i++) {
        if (strcmp(STAT_NAMES[i], call->arguments[1].text) == 0) {
            *stat = (Stat)i;
            return true;
        }
    }
    return !pf_return_error(call, "'%s' has no '%s'", call->arguments[0].text,
                            call->arguments[1].text);
}

static bool get_stat(pf_call *call) {
    int kind = 0;
    Stat stat = ARMS;
    return !read_stat(call, STATS, &kind, &stat) ||
           pf_return_number(call, stat_of(game_of(call)->world.variables, kind, stat));
}

static bool use_skill(pf_call *call) {
    int kind = 0;
    Stat skill = ARMS;
    if (read_stat(call, SKILLS, &kind, &skill) &&
        practise(game_of(call)->world.variables, kind, skill)) {
        char text[96];
        snprintf(text, sizeof text, "%s grows in %s!", rules.kinds[kind].name, STAT_NAMES[skill]);
        game_notify(game_of(call), text);
        audio_play(call->app, "sounds/grow");
    }
    return true;
}

static bool notice(pf_call *call) {
    game_notify(game_of(call), call->arguments[0].text);
    return true;
}

/* The picture comes back by itself. */
static bool fade(pf_call *call) {
    game_of(call)->darkness = pf_min(call->ticks, FADE_TICKS);
    return call->ticks == 2 * FADE_TICKS;
}

static bool finish(pf_call *call) {
    game_show(game_of(call), THE_END);
    return true;
}

const pf_command COMMANDS[] = {{"stat", "tt", get_stat}, {"practise", "tt", use_skill},
                               {"notice", "t", notice},  {"fade", "", fade},
                               {"finish", "", finish},   {0}};
