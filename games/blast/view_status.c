/* The bar over the arena: a card for each seat, and the clock between them. */
#include "view.h"

enum { CARD_WIDTH = 138, CARD_HEIGHT = 56, CLOCK_WIDTH = 72, GAP = 3 };

static void draw_plate(pf_canvas *page, int width, int ramp) {
    for (int y = 0; y < CARD_HEIGHT; y++) {
        pf_fill_rect(page, 0, y, width, 1, ramp + 3 - y * 3 / CARD_HEIGHT);
    }
    pf_draw_rect(page, 0, 0, width, CARD_HEIGHT, ramp + 5);
    pf_fill_rect(page, 0, 0, width, 1, ramp + 8);
    pf_draw_rect(page, -1, -1, width + 2, CARD_HEIGHT + 2, BLACK);
}

static void draw_powers(pf_canvas *page, const Bomber *bomber) {
    const int counts[] = {bomber->bombs, bomber->range, bomber->boots + 1};
    pf_text_style style = small_text(WHITE, PF_ALIGN_LEFT);
    for (int i = 0; i < PF_COUNT(counts); i++) {
        pf_draw_image(page, pf_frame(art.signs, i), 5 + 30 * i, 37);
        pf_draw_text_with(page, 22 + 30 * i, 42, &style, "%d", counts[i]);
    }
    if (bomber->kicks) {
        pf_draw_image(page, pf_frame(art.signs, KICK - 1), 97, 37);
    }
    if (bomber->shield) {
        pf_draw_image(page, pf_frame(art.signs, SHIELD - 1), 116, 37);
    }
}

static void draw_card(pf_canvas *page, const Game *game, int seat) {
    const Bomber *bomber = &game->round.bombers[seat];
    draw_plate(page, CARD_WIDTH, bomber->life == ALIVE ? team_color(seat, 0) : NIGHT);
    if (bomber->life == ABSENT) {
        return;
    }
    pf_text_style style = small_text(seat == pf_local_player(page) ? YELLOW : WHITE, PF_ALIGN_LEFT);
    pf_draw_image_with(page, pf_frame(art.heads, bomber->life == DEAD), 5, 5,
                       &(pf_image_style){.remap = &art.teams[seat]});
    pf_draw_text_with(page, 44, 6, &style, "%s", game->names[seat]);
    for (int i = 0; i < game->setup.wins; i++) {
        pf_draw_image(page, pf_frame(art.signs, i < game->wins[seat] ? SIGN_STAR : SIGN_NO_STAR),
                      42 + 17 * i, 17);
    }
    draw_powers(page, bomber);
}

static void draw_clock(pf_canvas *page, const Game *game) {
    int seconds = pf_max(0, (game->round.time_limit - game->round.ticks + SECOND - 1) / SECOND);
    bool blinks = seconds <= 10 && page->tick / 15 % 2;
    pf_text_style large = large_text(blinks ? FIRE + 7 : WHITE, PF_ALIGN_CENTER);
    pf_text_style small = small_text(PALE, PF_ALIGN_CENTER);
    draw_plate(page, CLOCK_WIDTH, NIGHT);
    pf_draw_text_with(page, CLOCK_WIDTH / 2, 13, &large, "%d:%02d", seconds / 60, seconds % 60);
    pf_draw_text_with(page, CLOCK_WIDTH / 2, 39, &small, "Round %d", game->round_number);
}

void draw_status(pf_canvas *page, const Game *game) {
    pf_fill_rect(page, 0, 0, WIDTH, BAR_HEIGHT, NIGHT);
    for (int seat = 0; seat < SEATS; seat++) {
        pf_set_origin(page, 2 + seat * (CARD_WIDTH + GAP) + (seat >= 2) * (CLOCK_WIDTH + GAP), 4);
        draw_card(page, game, seat);
    }
    pf_set_origin(page, (WIDTH - CLOCK_WIDTH) / 2, 4);
    draw_clock(page, game);
    pf_reset_view(page);
}
