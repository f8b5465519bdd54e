#include "fields.h"

#include <stdio.h>

#include "mods.h"

typedef enum Source {
    SCORE,
    BEST,
    LINES,
    LEVEL,
    START_LEVEL,
    RANK,
    WINS,
    SENT,
    TIME,
    NAME,
    PLAYER,
    CONTROL
} Source;

typedef struct Field {
    const char *name;
    Source source;
    int action; /* for a control */
} Field;

static const Field FIELDS[] = {
    {"{score}", SCORE},
    {"{best}", BEST},
    {"{lines}", LINES},
    {"{level}", LEVEL},
    {"{start_level}", START_LEVEL},
    {"{rank}", RANK},
    {"{wins}", WINS},
    {"{sent}", SENT},
    {"{player}", PLAYER},
    {"{time}", TIME},
    {"{name}", NAME},
    {"{left}", CONTROL, PF_LEFT},
    {"{right}", CONTROL, PF_RIGHT},
    {"{soft_drop}", CONTROL, PF_DOWN},
    {"{hard_drop}", CONTROL, ACTION_HARD_DROP},
    {"{rotate_left}", CONTROL, ACTION_ROTATE_LEFT},
    {"{rotate_right}", CONTROL, ACTION_ROTATE_RIGHT},
    {"{hold}", CONTROL, ACTION_HOLD},
    {"{pause}", CONTROL, PF_PAUSE},
    {"{confirm}", CONTROL, PF_CONFIRM},
};

static const Field *field_at(const char *text) {
    for (int i = 0; *text == '{' && i < PF_COUNT(FIELDS); i++) {
        if (name_starts_with(text, FIELDS[i].name)) {
            return &FIELDS[i];
        }
    }
    return NULL;
}

const char *find_unknown_field(const char *text) {
    for (; *text; text++) {
        if (*text == '{' && !field_at(text)) {
            return text;
        }
    }
    return NULL;
}

static void write_field(char *out, size_t size, const Field *field, const pf_canvas *page,
                        const Game *game, int side) {
    const Tally *tally = &game->players[side].well.tally;
    const int numbers[] = {
        [SCORE] = tally->score,
        [BEST] = pf_max(tally->score, game->scores.rows[0].points),
        [LINES] = tally->lines,
        [LEVEL] = tally->level,
        [START_LEVEL] = game->start_level,
        [RANK] = game->new_rank + 1,
        [WINS] = game->versus.wins[side],
        [SENT] = game->versus.sent[side],
    };
    if (field->source == CONTROL) {
        const char *own = pf_control_name(page, side, field->action);
        snprintf(out, size, "%s", own[0] ? own : pf_control_name(page, !side, field->action));
    } else if (field->source == PLAYER) {
        const char *name = game->names[side][0] ? game->names[side]
                           : side               ? "PLAYER 2"
                                                : "PLAYER 1";
        snprintf(out, size, "%s%s", game->joined[side] ? name : "BOT",
                 side == pf_local_player(page) ? " (YOU)" : "");
    } else if (field->source == NAME) {
        bool has_room = strlen(game->entry.name) < NAME_LENGTH;
        snprintf(out, size, "%s%s", game->entry.name, has_room ? "_" : "");
    } else if (field->source == TIME) {
        int seconds = game->players[side].ticks / 60;
        snprintf(out, size, "%d:%02d", seconds / 60, seconds % 60);
    } else {
        snprintf(out, size, "%d", numbers[field->source]);
    }
}

void fill_fields(char *out, size_t size, const char *text, const pf_canvas *page, const Game *game,
                 int side) {
    size_t length = 0;
    while (*text && length + 1 < size) {
        const Field *field = field_at(text);
        if (field) {
            write_field(out + length, size - length, field, page, game, side);
            length += strlen(out + length);
            text += strlen(field->name);
        } else {
            out[length++] = *text++;
        }
    }
    out[length] = '\0';
}
