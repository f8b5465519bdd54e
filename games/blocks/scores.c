#include "scores.h"

static const char SLOT[] = "scores";

static const Scores FIRST_SCORES = {{
    {"DIAMOND", 100000, 110, 12},
    {"RUBY", 60000, 85, 9},
    {"EMERALD", 35000, 60, 7},
    {"SAPPHIRE", 20000, 45, 5},
    {"TOPAZ", 10000, 30, 4},
    {"OPAL", 5000, 20, 3},
    {"GARNET", 2000, 10, 2},
    {"QUARTZ", 100, 1, 1},
}};

/* Keeps the first NAME_LENGTH characters that the font has, as capitals. An accented letter loses
 * its accent. */
static void clean_name(char name[NAME_BYTES], const char *text, size_t size) {
    static const char plain[] = "AAAAAAACEEEEIIIIDNOOOOO-OUUUUYTSAAAAAAACEEEEIIIIDNOOOOO-OUUUUYTY";
    char clean[NAME_BYTES] = {0};
    int length = 0;
    for (size_t i = 0; i < size && text[i] != '\0' && length < NAME_LENGTH; i++) {
        char letter = text[i];
        if (letter >= 'a' && letter <= 'z') {
            letter = (char)(letter - 'a' + 'A');
        } else if (i > 0 && text[i - 1] == '\xC3') { /* in UTF-8, U+00C0 to U+00FF */
            letter = plain[letter & 63];
        }
        if (strchr(NAME_KEYS, letter) && (letter != ' ' || length > 0)) {
            clean[length++] = letter;
        }
    }
    memcpy(name, clean, NAME_BYTES);
}

bool scores_read(pf_app *app, Scores *scores) {
    *scores = FIRST_SCORES;
    bool is_saved = pf_read_save(app, SLOT, scores, sizeof *scores);
    int most = MAX_SCORE;
    for (int i = 0; i < SCORE_ROWS; i++) {
        Score *row = &scores->rows[i];
        clean_name(row->name, row->name, NAME_BYTES);
        row->points = most = pf_clamp(row->points, 0, most);
        row->lines = pf_clamp(row->lines, 0, MAX_LINES);
        row->level = pf_clamp(row->level, 1, MAX_LEVEL);
    }
    clean_name(scores->last_name, scores->last_name, NAME_BYTES);
    return is_saved;
}

int scores_rank(const Scores *scores, int points) {
    for (int rank = 0; rank < SCORE_ROWS; rank++) {
        if (points > scores->rows[rank].points) {
            return rank;
        }
    }
    return NO_RANK;
}

static int insert(Scores *scores, const Score *row) {
    int rank = scores_rank(scores, row->points);
    if (rank != NO_RANK) {
        memmove(&scores->rows[rank + 1], &scores->rows[rank],
                (size_t)(SCORE_ROWS - 1 - rank) * sizeof *row);
        scores->rows[rank] = *row;
    }
    return rank;
}

static int count_alike(const Score *rows, int count, const Score *row) {
    int alike = 0;
    for (int i = 0; i < count; i++) {
        alike += memcmp(&rows[i], row, sizeof *row) == 0;
    }
    return alike;
}

/* Reading alone would drop the rows of a write that failed. */
void scores_merge(pf_app *app, Scores *scores) {
    Scores saved;
    if (pf_online_players(app) > 0 || !scores_read(app, &saved)) {
        return;
    }
    for (int i = 0; i < SCORE_ROWS; i++) {
        const Score *row = &scores->rows[i];
        if (count_alike(scores->rows, i + 1, row) > count_alike(saved.rows, SCORE_ROWS, row)) {
            insert(&saved, row);
        }
    }
    memcpy(scores->rows, saved.rows, sizeof saved.rows);
}

int scores_add(pf_app *app, Scores *scores, const char *name, const Tally *tally) {
    Score row = {.points = tally->score, .lines = tally->lines, .level = tally->level};
    clean_name(row.name, name[0] != '\0' ? name : "PLAYER", NAME_BYTES);
    scores_merge(app, scores);
    int rank = insert(scores, &row);
    clean_name(scores->last_name, name, NAME_BYTES);
    pf_write_save(app, SLOT, scores, sizeof *scores);
    return rank;
}

bool scores_are_unsaved(pf_app *app) { return pf_save_failed(app, SLOT); }

void name_entry_start(NameEntry *entry, const Scores *scores) {
    *entry = (NameEntry){.key = KEY_DONE, .offered = true};
    memcpy(entry->name, scores->last_name, NAME_BYTES);
}

static void type(pf_app *app, NameEntry *entry) {
    char text[64] = {0};
    if (!entry->offered || pf_typed_text(app)[0] == '\b') {
        memcpy(text, entry->name, NAME_BYTES);
    }
    pf_edit_text(app, text, sizeof text, 2 * NAME_LENGTH);
    clean_name(entry->name, text, sizeof text);
    entry->key = KEY_DONE;
    entry->offered = false;
}

static void press_key(NameEntry *entry, int key) {
    size_t length = strlen(entry->name);
    if (key == KEY_ERASE && length > 0) {
        entry->name[length - 1] = '\0';
    } else if (key < KEY_ERASE && length < NAME_LENGTH) {
        entry->name[length] = NAME_KEYS[key];
    }
    entry->offered = false;
}

bool name_entry_update(pf_app *app, NameEntry *entry, const pf_menu_input *input, int pointed) {
    pf_expect_text(app);
    if (pf_typed_text(app)[0] != '\0') {
        type(app, entry);
    }
    int row = pf_wrap(entry->key / KEY_COLUMNS + input->step.y, KEY_COUNT / KEY_COLUMNS);
    entry->key = row * KEY_COLUMNS + pf_wrap(entry->key + input->step.x, KEY_COLUMNS);
    entry->key = pointed >= 0 ? pointed : entry->key;

    bool confirmed = input->confirmed || input->clicked;
    if (pf_pressed(app, PF_ANY_PLAYER, PF_PAUSE) || (confirmed && entry->key == KEY_DONE)) {
        return true;
    }
    if (confirmed || input->cancelled) {
        press_key(entry, confirmed ? entry->key : KEY_ERASE);
    }
    return false;
}
