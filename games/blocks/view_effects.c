#include <stdio.h>
#include <stdlib.h>

#include "view.h"

enum {
    TRAIL_TICKS = 10,
    SPARKS_PER_CELL = 4,
    SPARK_TICKS = 36,
    SPARK_GRAVITY = PF_ONE / 14,
    POINTS_TICKS = 50,
    FEAT_TICKS = 80
};

int burst_tick(int x) { return 6 + abs(2 * x - (COLUMNS - 1)); }

int well_jolt(const WellLayout *place, const Player *player) {
    static const int after_drop[] = {1, 2, 1, 1};
    static const int after_quad[] = {2, 3, 1, -2, -2, 0, 2, 2, 0, -1, -1, 0, 1, 1};
    if (place->shake && player->feat.lines == 4 && player->feat_age < PF_COUNT(after_quad)) {
        return after_quad[player->feat_age];
    }
    bool dropped = player->drop_rows > 0 && player->lock_age < PF_COUNT(after_drop);
    return place->shake && dropped ? after_drop[player->lock_age] : 0;
}

void draw_trail(const View *view, const WellLayout *place, const Player *player) {
    if (player->lock_age >= TRAIL_TICKS) {
        return;
    }
    int ink = view->blocks->inks[player->locked.kind];
    for (int i = 0; i < PIECE_CELLS; i++) {
        pf_point cell = piece_cell(player->locked, i);
        pf_rect box = cell_box(place, cell.x, cell.y);
        pf_rng rng = pf_rng_seed((uint64_t)cell.x);
        int longest =
            player->drop_rows * box.height * (TRAIL_TICKS - player->lock_age) / TRAIL_TICKS;
        for (int x = box.x + 1; x < box.x + box.width; x += 3) {
            int length = longest * pf_rng_range(&rng, 30, 100) / 100;
            /* The dots thin out with height and with time. */
            for (int up = 0; up < length; up += 1 + (up / 8 + player->lock_age) / 2) {
                pf_draw_point(view->page, x, box.y - up, ink);
            }
        }
    }
}

/* Each spark's flight follows from a seed and its age. */
static void draw_sparks(const View *view, pf_rect from, int kind, int age, pf_fixed push) {
    pf_rng rng = pf_rng_seed((uint64_t)(uint32_t)(from.x * SCREEN_HEIGHT + from.y));
    for (int i = 0; i < SPARKS_PER_CELL; i++) {
        pf_fixed dx = push + pf_rng_range(&rng, -PF_ONE, PF_ONE);
        pf_fixed dy = pf_rng_range(&rng, -3 * PF_ONE, 0);
        int life = pf_rng_range(&rng, SPARK_TICKS / 2, SPARK_TICKS);
        if (age < 0 || age >= life) {
            continue;
        }
        int x = from.x + from.width / 2 + pf_round(dx * age);
        int y = from.y + from.height / 2 + pf_round((dy + SPARK_GRAVITY * age) * age);
        int size = 1 + (life - age) * (i == 0 ? 4 : 2) / SPARK_TICKS;
        pf_fill_rect(view->page, x, y, size, size, view->blocks->inks[kind]);
        if (size > 1 || (age + i) % 6 < 2) {
            pf_draw_point(view->page, x, y, COLOR_FLASH);
        }
    }
}

static void draw_feat(const View *view, const WellLayout *place, const Player *player) {
    const Feat *feat = &player->feat;
    static const char *const clears[] = {"", "", "DOUBLE", "TRIPLE", "QUAD!"};
    char combo[24];
    snprintf(combo, sizeof combo, "COMBO %d", feat->combo);
    const struct {
        bool earned, big;
        const char *text;
    } words[] = {
        {feat->back_to_back, false, "BACK TO BACK"},
        {feat->spin == MINI_SPIN, false, "MINI"},
        {feat->spin != NO_SPIN, true, "T-SPIN"},
        {feat->lines > 1, true, clears[feat->lines]},
        {feat->combo > 0, false, combo},
        {feat->all_clear, false, "ALL CLEAR!"},
        {player->level_age == player->feat_age, false, "LEVEL UP!"},
    };
    int y = pf_max(0, 6 - player->feat_age);
    for (int i = 0; i < PF_COUNT(words); i++) {
        if (words[i].earned) {
            Label label = place->feat;
            label.font = words[i].big ? label.font : FONT_SMALL;
            draw_text_at(view, &label, 0, y, words[i].text);
            y += words[i].big ? place->feat_step : place->feat_step / 2;
        }
    }
}

void draw_effects(const View *view, const WellLayout *place, const Player *player) {
    const Feat *feat = &player->feat;
    int age = player->feat_age;
    if (age >= FEAT_TICKS) {
        return;
    }
    for (int line = 0; line < feat->lines; line++) {
        for (int x = 0; x < COLUMNS; x++) {
            pf_fixed outwards = (2 * x - (COLUMNS - 1)) * feat->lines * (PF_ONE / 16);
            draw_sparks(view, cell_box(place, x, player->cleared_rows[line]),
                        player->cleared_kinds[line][x], age - burst_tick(x), outwards);
        }
    }
    draw_feat(view, place, player);
    if (age < POINTS_TICKS) {
        char points[16];
        snprintf(points, sizeof points, "+%d", feat->points);
        pf_rect middle = cell_box(place, COLUMNS / 2, player->feat_row);
        int rise = age * (2 * POINTS_TICKS - age) / (2 * POINTS_TICKS);
        draw_text_at(view, &place->points, middle.x, middle.y - rise, points);
    }
}
