/* Arrows move. Save this file, or the picture in assets, while the game runs. */
#include <pageflip.h>

enum { SPEED = 2, WIDTH = 320, HEIGHT = 200, HERO_SIZE = 16 };

/* All that changes in play goes here. It holds no pointers. */
typedef struct {
    int x, y;
} Game;

static pf_image hero;

static void load(pf_app *app) {
    pf_load_palette(app, "hero.png", NULL);
    hero = pf_load_sprite(app, "hero.png");
}

static void init(pf_app *app, Game *game) {
    (void)app;
    game->x = (WIDTH - HERO_SIZE) / 2;
    game->y = (HEIGHT - HERO_SIZE) / 2;
}

static void update(pf_app *app, Game *game) {
    game->x = pf_clamp(game->x + SPEED * pf_axis_x(app, 0), 0, WIDTH - HERO_SIZE);
    game->y = pf_clamp(game->y + SPEED * pf_axis_y(app, 0), 0, HEIGHT - HERO_SIZE);
}

static void draw(pf_canvas *page, const Game *game) {
    pf_clear(page, pf_nearest_color(&page->palette, pf_rgb(24, 32, 72)));
    pf_text_style style = {.color = PF_WHITE, .align = PF_ALIGN_CENTER};
    pf_draw_text_with(page, WIDTH / 2, 48, &style, "Edit main.c, and save it.");
    pf_draw_image(page, hero, game->x, game->y);
}

/* Saves and replays belong to the id, so keep it when you change the title. */
PF_GAME(Game, .title = "Untitled", .id = "untitled", .width = WIDTH, .height = HEIGHT, .load = load,
        .init = init, .update = update, .draw = draw)
