/* Twin-stick controls. Walk with WASD or the left stick, and aim with the arrows or the right one.
 * Space or the right trigger widens the spray. A pad rumbles at each hit. */
#include <pageflip.h>

enum { SPREAD, AIM };
enum { SHOTS = 128, TARGETS = 6, RADIUS = 9, FLASH_TICKS = 12, SHOT_SPEED = 4 };

typedef struct Shot {
    pf_point at, speed; /* in fixed point; no speed once it is spent */
} Shot;

typedef struct Game {
    pf_point at, stick, aim;
    pf_fixed spread;
    Shot shots[SHOTS];
    int fired, hits;
    int flashes[TARGETS];
} Game;

static pf_point target_at(int index, int tick) {
    pf_fixed angle = index * PF_ONE / TARGETS + tick % 2048 * (PF_ONE / 2048);
    return (pf_point){160 + pf_mul(120, pf_cos(angle)), 84 + pf_mul(60, pf_sin(angle))};
}

static void init(pf_app *app, Game *game) {
    (void)app;
    game->at = (pf_point){160 * PF_ONE, 84 * PF_ONE};
}

static void fire(pf_app *app, Game *game) {
    pf_point aim = game->aim;
    pf_fixed aside = pf_random(app, -game->spread, game->spread);
    pf_fixed length = pf_length(aim.x, aim.y) / SHOT_SPEED;
    pf_point speed = {pf_div(aim.x - pf_mul(aside, aim.y) / 2, length),
                      pf_div(aim.y + pf_mul(aside, aim.x) / 2, length)};
    game->shots[game->fired++ % SHOTS] = (Shot){game->at, speed};
}

static void fly(pf_app *app, Game *game, Shot *shot) {
    shot->at = (pf_point){shot->at.x + shot->speed.x, shot->at.y + shot->speed.y};
    pf_point pixel = {shot->at.x / PF_ONE, shot->at.y / PF_ONE};
    bool is_spent = !pf_rect_contains((pf_rect){0, 0, 320, 164}, pixel.x, pixel.y);
    for (int i = 0; i < TARGETS; i++) {
        pf_point target = target_at(i, pf_tick(app));
        if (pf_length(target.x - pixel.x, target.y - pixel.y) < RADIUS) {
            game->flashes[i] = FLASH_TICKS;
            game->hits++;
            is_spent = true;
            pf_rumble(app, 0, 30, 70, 80);
        }
    }
    *shot = is_spent ? (Shot){0} : *shot;
}

static void update(pf_app *app, Game *game) {
    game->stick = pf_stick(app, 0);
    game->aim = pf_aim(app, 0);
    game->spread = pf_strength(app, 0, SPREAD);
    game->at.x = pf_clamp(game->at.x + game->stick.x, 6 * PF_ONE, 314 * PF_ONE);
    game->at.y = pf_clamp(game->at.y + game->stick.y, 6 * PF_ONE, 158 * PF_ONE);
    if ((game->aim.x || game->aim.y) && pf_tick(app) % 2 == 0) {
        fire(app, game);
    }
    for (int i = 0; i < TARGETS; i++) {
        game->flashes[i] -= game->flashes[i] > 0;
    }
    for (Shot *shot = game->shots; shot < game->shots + SHOTS; shot++) {
        if (shot->speed.x || shot->speed.y) {
            fly(app, game, shot);
        }
    }
}

static void draw_dial(pf_canvas *page, int x, const char *name, pf_point lean) {
    pf_fill_ellipse(page, x, 182, 14, 14, PF_BLACK);
    pf_fill_ellipse(page, x + pf_mul(9, lean.x), 182 + pf_mul(9, lean.y), 4, 4, PF_YELLOW);
    pf_draw_text(page, x + 18, 179, PF_WHITE, "%s", name);
}

static void draw(pf_canvas *page, const Game *game) {
    for (int i = 0; i < TARGETS; i++) {
        pf_point at = target_at(i, page->tick);
        pf_fill_ellipse(page, at.x, at.y, RADIUS, RADIUS, game->flashes[i] ? PF_WHITE : PF_RED);
        pf_fill_ellipse(page, at.x, at.y, RADIUS - 3, RADIUS - 3, PF_WHITE);
        pf_fill_ellipse(page, at.x, at.y, RADIUS - 6, RADIUS - 6, PF_RED);
    }
    for (const Shot *shot = game->shots; shot < game->shots + SHOTS; shot++) {
        if (shot->speed.x || shot->speed.y) {
            pf_fill_rect(page, shot->at.x / PF_ONE - 1, shot->at.y / PF_ONE - 1, 2, 2, PF_YELLOW);
        }
    }
    int x = game->at.x / PF_ONE;
    int y = game->at.y / PF_ONE;
    pf_fill_ellipse(page, x, y, 6, 6, PF_CYAN);
    pf_fill_ellipse(page, x + pf_mul(7, game->aim.x), y + pf_mul(7, game->aim.y), 2, 2, PF_WHITE);
    pf_draw_text(page, 4, 4, PF_WHITE, "%d hits", game->hits);

    pf_fill_rect(page, 0, 164, 320, 36, PF_BLUE);
    draw_dial(page, 20, "Walk", game->stick);
    draw_dial(page, 104, "Aim", game->aim);
    pf_draw_text(page, 168, 179, PF_WHITE, "%s", pf_control_name(page, 0, SPREAD));
    pf_fill_rect(page, 216, 177, 98, 10, PF_BLACK);
    pf_fill_rect(page, 217, 178, pf_mul(96, game->spread), 8, PF_YELLOW);
}

PF_GAME(Game, .title = "Twin",
        .actions = {[SPREAD] = {"spread", {"space"}, "rt"}, PF_AIM_ACTIONS(AIM)}, .init = init,
        .update = update, .draw = draw)
