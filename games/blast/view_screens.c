#include <stdlib.h>

#include "view.h"

enum { MIDDLE = WIDTH / 2, CARD_WIDTH = 148, CARD_HEIGHT = 232 };

static void draw_banner(pf_canvas *page, int y, const char *text) {
    pf_draw_text_with(page, MIDDLE, y,
                      &(pf_text_style){.font = art.banner, .align = PF_ALIGN_CENTER}, "%s", text);
}

/* A drifting check, in the darkest shades of a ramp. */
static void draw_backdrop(pf_canvas *page, int ramp) {
    enum { SQUARE = 40 };
    int drift = page->tick / 2 % (2 * SQUARE);
    for (int y = -2; y < HEIGHT / SQUARE; y++) {
        for (int x = -2; x < WIDTH / SQUARE; x++) {
            pf_fill_rect(page, x * SQUARE + drift, y * SQUARE + drift, SQUARE, SQUARE,
                         ramp + ((x + y) & 1));
        }
    }
}

static void draw_portrait(pf_canvas *page, int frame, int x, int y, const pf_remap *remap) {
    pf_draw_image_with(page, pf_frame(art.portraits, frame), x - 60, y,
                       &(pf_image_style){.remap = remap});
}

static int cheering(int tick) { return PORTRAIT_CHEER + abs(tick / 4 % 8 - 4) % CHEER_PORTRAITS; }

static void draw_title(pf_canvas *page, const Game *game) {
    pf_text_style style = large_text(WHITE, PF_ALIGN_CENTER);
    int bob = pf_mul(4, pf_sin(page->tick % 128 * (PF_ONE / 128)));
    draw_round(page, game, 0);
    pf_remap_rect(page, 0, 0, WIDTH, HEIGHT, &art.dusk);
    pf_draw_image(page, art.logo, 70, 62 + bob);
    pf_draw_menu(page, &game->menu, &art.look);
    pf_draw_text_with(page, MIDDLE, 457, &style, "The last robot standing wins");
}

static void draw_hint(pf_canvas *page, const Game *game, int seat, int x) {
    pf_text_style style = small_text(game->drivers[seat] == HUMAN ? PALE : YELLOW, PF_ALIGN_CENTER);
    const char *bomb = pf_control_name(page, seat, ACTION_BOMB);
    style.line_height = 11;
    if (pf_local_player(page) >= 0 && pf_local_player(page) != seat) {
        return;
    }
    if (game->drivers[seat] == HUMAN) {
        pf_draw_text_with(page, x, 226, &style, "%s\ndrops a bomb", bomb);
    } else if (bomb[0] && seat < 2) {
        pf_draw_text_with(page, x, 226, &style, "Press %s\nto join", bomb);
    } else {
        pf_draw_text_with(page, x, 226, &style, "Gamepad %d:\nA to join", (seat + 2) % SEATS + 1);
    }
}

static void draw_setup(pf_canvas *page, const Game *game) {
    static const char *const roles[] = {[NOBODY] = "Empty", [HUMAN] = "Ready", [BOT] = "Bot"};
    draw_backdrop(page, NIGHT + 4);
    for (int seat = 0; seat < SEATS; seat++) {
        int driver = game->drivers[seat];
        int x = MIDDLE + (2 * seat - 3) * (CARD_WIDTH + 8) / 2;
        int idle = (page->tick + 50 * seat) % 190 < 8 ? PORTRAIT_BLINK : 0;
        pf_text_style role = large_text(driver ? team_color(seat, 9) : DIM, PF_ALIGN_CENTER);
        pf_text_style name = small_text(WHITE, PF_ALIGN_CENTER);
        pf_draw_panel(page, (pf_rect){x - CARD_WIDTH / 2, 32, CARD_WIDTH, CARD_HEIGHT}, &art.look);
        pf_fill_ellipse(page, x, 184, 44, 12, driver ? team_color(seat, 1) : NIGHT);
        draw_portrait(page, driver == HUMAN ? cheering(page->tick) : idle, x, 58,
                      driver ? &art.teams[seat] : &art.ghost);
        pf_draw_text_with(page, x, 48, &name, "%s", driver ? game->names[seat] : "");
        pf_draw_text_with(page, x, 204, &role, "%s", roles[driver]);
        draw_hint(page, game, seat, x);
    }
    pf_draw_menu(page, &game->menu, &art.look);
}

static void draw_arena(pf_canvas *page, const Game *game) {
    draw_round(page, game, BAR_HEIGHT);
    draw_status(page, game);
}

static void draw_countdown(pf_canvas *page, const Game *game) {
    const char number[] = {(char)('3' - game->screen_ticks / COUNT_TICKS), 0};
    draw_arena(page, game);
    pf_remap_rect(page, 0, 206, WIDTH, 124, &art.dusk);
    draw_banner(page, 216, arena_at(game->arena)->title);
    draw_banner(page, 272, number);
}

static void draw_play(pf_canvas *page, const Game *game) {
    int overtime = game->round.ticks - game->round.time_limit;
    draw_arena(page, game);
    if (game->round.ticks < COUNT_TICKS) {
        draw_banner(page, 244, "GO!");
    } else if (overtime >= 0 && overtime < DOOM_WARNING && overtime % 30 < 22 &&
               !game->over_ticks) {
        draw_banner(page, 244, "SUDDEN DEATH");
    }
}

static void draw_pause(pf_canvas *page, const Game *game) {
    draw_arena(page, game);
    pf_remap_rect(page, 0, BAR_HEIGHT, WIDTH, HEIGHT, &art.dusk);
    if (game->screen == PAUSE) {
        draw_banner(page, 165, "PAUSED");
    }
    pf_draw_menu(page, &game->menu, &art.look);
}

/* The newest star drops into its place. */
static void draw_score(pf_canvas *page, const Game *game, int seat, pf_point at) {
    pf_text_style style = small_text(seat == game->winner ? YELLOW : PALE, PF_ALIGN_LEFT);
    int frame =
        seat == game->winner ? ROBOT_CHEER + page->tick / 4 % ROBOT_ROW : (DOWN - 1) * ROBOT_ROW;
    pf_draw_image_with(page, pf_frame(art.robot, frame), at.x, at.y,
                       &(pf_image_style){.remap = &art.teams[seat]});
    pf_draw_text_with(page, at.x + 52, at.y + 22, &style, "%s", game->names[seat]);
    for (int i = 0; i < game->setup.wins; i++) {
        bool is_new = seat == game->winner && i == game->wins[seat] - 1;
        int left = is_new ? pf_max(0, TALLY_TICKS - game->screen_ticks) : 0;
        pf_point star = {at.x + 164 + 44 * i, at.y + 25};
        pf_draw_image(page, pf_frame(art.stars, 1), star.x - 20, star.y - 20);
        if (i < game->wins[seat] && left < 25) {
            pf_draw_rotated(page, art.stars, star.x, star.y, left * PF_ONE / 50,
                            PF_ONE + left * PF_ONE / 6, NULL);
        }
    }
}

static void draw_scores(pf_canvas *page, const Game *game) {
    static const char *const verdicts[] = {"A DRAW", "RED WINS", "BLUE WINS", "GREEN WINS",
                                           "PINK WINS"};
    int rows = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        rows += game->drivers[seat] != NOBODY;
    }
    int width = 190 + 44 * game->setup.wins;
    pf_rect box = {MIDDLE - width / 2, 280 - 26 * rows, width, 52 * rows + 36};
    draw_arena(page, game);
    pf_remap_rect(page, 0, BAR_HEIGHT, WIDTH, HEIGHT, &art.dusk);
    draw_banner(page, box.y - 66, verdicts[game->winner + 1]);
    pf_draw_panel(page, box, &art.look);
    for (int seat = 0, row = 0; seat < SEATS; seat++) {
        if (game->drivers[seat] != NOBODY) {
            draw_score(page, game, seat, (pf_point){box.x + 22, box.y + 18 + 52 * row++});
        }
    }
}

static void draw_champion(pf_canvas *page, const Game *game) {
    pf_text_style style = large_text(WHITE, PF_ALIGN_CENTER);
    pf_text_style name = small_text(WHITE, PF_ALIGN_CENTER);
    draw_backdrop(page, team_color(game->winner, 0));
    pf_draw_particles(page, game->particles, MAX_PARTICLES);
    draw_banner(page, 36, "CHAMPION!");
    pf_draw_panel(page, (pf_rect){MIDDLE - 90, 228, 180, 56}, &art.look);
    draw_portrait(page, cheering(page->tick), MIDDLE, 104, &art.teams[game->winner]);
    pf_draw_text_with(page, MIDDLE, 256, &name, "%s", game->names[game->winner]);
    for (int seat = 0, place = 0; seat < SEATS && place < SEATS - 1; seat++) {
        static const int places[] = {MIDDLE - 200, MIDDLE + 200, MIDDLE};
        if (seat != game->winner && game->drivers[seat] != NOBODY) {
            draw_portrait(page, PORTRAIT_BEATEN, places[place++], 284, &art.teams[seat]);
        }
    }
    if (game->screen_ticks > 2 * SECOND) {
        pf_draw_text_with(page, MIDDLE, 446, &style, "Press any button");
    }
}

void draw_game(pf_canvas *page, const Game *game) {
    static void (*const draws[SCREEN_COUNT])(pf_canvas *, const Game *) = {
        [TITLE] = draw_title,       [SETUP] = draw_setup,   [COUNTDOWN] = draw_countdown,
        [PLAY] = draw_play,         [PAUSE] = draw_pause,   [SCORES] = draw_scores,
        [CHAMPION] = draw_champion, [ASK_END] = draw_pause,
    };
    draws[game->screen](page, game);
    pf_palette_fade(&page->palette, 0, 256, pf_rgb(0, 0, 0), 255 * game->fade_ticks / FADE_TICKS);
}
