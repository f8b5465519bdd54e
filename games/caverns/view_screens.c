#include "view.h"

enum { ROW = 13, MIDDLE = WIDTH / 2 };

static void draw_line(pf_canvas *page, int y, int color, const char *text) {
    pf_text_style style = inked(color, PF_ALIGN_CENTER);
    pf_draw_text_with(page, MIDDLE, y, &style, "%s", text);
}

/* The miner runs for ever along a floor of the first level's tiles, with a bat behind him. */
static void draw_chase(pf_canvas *page) {
    enum { FLOOR = HEIGHT - 22, TURF = 52, EARTH = 49, TUFT = 97 };
    int run = page->tick % (1 << 24) * 3 / 2;
    draw_backdrop(page, THEME_MOSS, run, 90);
    for (int column = run / TILE; column <= (run + WIDTH) / TILE; column++) {
        int chance = (int)(pf_hash(&column, sizeof column, 0) % 12);
        const pf_tile tiles[] = {chance < 5 ? TUFT + chance : 0, TURF + chance % 3, EARTH};
        for (int row = 0; row < PF_COUNT(tiles); row++) {
            pf_image image = pf_describe_tile(page->gfx, level_map(0), tiles[row], 0).image;
            if (image.id) {
                pf_draw_image(page, image, column * TILE - run, FLOOR + (row - 1) * TILE);
            }
        }
    }
    int swoop = pf_mul(6, pf_sin(page->tick % 128 * (PF_ONE / 128)));
    pf_draw_image(page, pf_animate(page->gfx, art.miner, "run", page->tick), 52, FLOOR - 23);
    pf_draw_image(page, pf_frame(art.foes, BAT * FOE_FRAMES + page->tick / 5 % 3), 14,
                  FLOOR - 48 + swoop);
}

static void draw_title(pf_canvas *page, const Game *game) {
    draw_chase(page);
    pf_draw_image(page, art.logo, (WIDTH - pf_image_pixels(page->gfx, art.logo).width) / 2, 10);
    draw_line(page, 78, WHITE, "Bring the Heartstone to the light");
    pf_draw_menu(page, &game->menu, &art.look);
    pf_text_style style = inked(PALE, PF_ALIGN_CENTER);
    pf_draw_text_with(page, MIDDLE, 190, &style, "%s and %s run, %s jumps",
                      pf_control_name(page, 0, PF_LEFT), pf_control_name(page, 0, PF_RIGHT),
                      pf_control_name(page, 0, ACTION_JUMP));
}

static void draw_choose(pf_canvas *page, const Game *game) {
    draw_backdrop(page, LEVELS[game->menu.cursor].theme, page->tick, 90);
    draw_heading(page, 22, "CAVES");
    pf_draw_menu(page, &game->menu, &art.look);
    draw_line(page, 176, PALE, "Find every gem to earn a *");
}

static void draw_play(pf_canvas *page, const Game *game) {
    draw_cave(page, game);
    draw_status(page, game);
}

static void draw_pause(pf_canvas *page, const Game *game) {
    draw_play(page, game);
    draw_heading(page, 54, "PAUSED");
    pf_draw_menu(page, &game->menu, &art.look);
}

static void draw_cleared(pf_canvas *page, const Game *game) {
    const Cave *cave = &game->cave;
    pf_fixed counted = pf_min(game->screen_ticks, TALLY_TICKS) * PF_ONE / TALLY_TICKS;
    pf_text_style style = inked(WHITE, PF_ALIGN_LEFT);
    draw_play(page, game);
    draw_panel(page, 36, 212, 90);
    draw_heading(page, 47, LEVELS[game->level].name);
    draw_icon(page, ICON_GEM, 74, 73);
    draw_icon(page, ICON_CLOCK, 74, 89);
    draw_icon(page, ICON_NO_HEART, 74, 104);
    pf_draw_text_with(page, 92, 75, &style, "%d/%d", pf_mul(cave->gems, counted), cave->gem_total);
    pf_draw_text_with(page, 92, 90, &style, "%s", clock_text(pf_mul(cave->ticks, counted)).text);
    pf_draw_text_with(page, 92, 105, &style, "%d %s", cave->deaths,
                      cave->deaths == 1 ? "fall" : "falls");
    if (counted < PF_ONE) {
        return;
    }
    style.color = YELLOW;
    if (cave->gems == cave->gem_total) {
        pf_draw_text_with(page, 160, 75, &style, "Every gem!");
        draw_icon(page, ICON_STAR, 242, 73);
    }
    if (game->best_before <= 0 || cave->ticks < game->best_before) {
        pf_draw_text_with(page, 160, 90, &style, "Best time!");
    } else {
        style.color = PALE;
        pf_draw_text_with(page, 160, 90, &style, "Best %s", clock_text(game->best_before).text);
    }
    pf_draw_menu(page, &game->menu, &art.look);
}

static void draw_ending(pf_canvas *page, const Game *game) {
    static const char *const story[] = {"The flood sinks back into the dark.",
                                        "After a thousand years below,",
                                        "the Heartstone sees the sun."};
    Record all = {0};
    int gems = 0;
    for (int i = 0; i < LEVEL_COUNT; i++) {
        all.ticks += pf_max(game->records[i].ticks, 0);
        all.gems += game->records[i].gems;
        gems += level_gems(i);
    }
    pf_draw_image(page, art.dawn, 0, 0);
    pf_draw_particles(page, game->particles, MAX_PARTICLES);
    pf_draw_image(page, pf_animate(page->gfx, art.miner, "cheer", page->tick), 98, 146);
    pf_draw_image(page, pf_frame(art.things, THING_STONE + page->tick / 8 % 4), 94,
                  120 + page->tick / 12 % 2);
    for (int i = 0; i < PF_COUNT(story) && game->screen_ticks > i * STORY_TICKS / 3; i++) {
        draw_line(page, 18 + i * ROW, WHITE, story[i]);
    }
    if (game->screen_ticks > STORY_TICKS) {
        pf_text_style style = inked(WHITE, PF_ALIGN_CENTER);
        draw_heading(page, 70, "THE END");
        pf_draw_text_with(page, MIDDLE, 188, &style, "%d of %d gems, best times %s", all.gems, gems,
                          clock_text(all.ticks).text);
    }
}

void draw_game(pf_canvas *page, const Game *game) {
    static void (*const draws[SCREEN_COUNT])(pf_canvas *, const Game *) = {
        [TITLE] = draw_title,       [CHOOSE] = draw_choose,   [PLAY] = draw_play,
        [PAUSE] = draw_pause,       [CLEARED] = draw_cleared, [ENDING] = draw_ending,
        [ASK_RESTART] = draw_pause, [ASK_QUIT] = draw_pause,
    };
    draws[game->screen](page, game);
    const Hero *hero = &game->cave.hero;
    int dark = game->fade_ticks;
    if (game->screen == PLAY && hero->state == HERO_DYING) {
        dark = pf_max(dark, hero->state_ticks - (DYING_TICKS - FADE_TICKS));
    }
    pf_palette_fade(&page->palette, 0, 256, pf_rgb(0, 0, 0), 255 * dark / FADE_TICKS);
}
