/* A thousand people, each with a day of their own from assets/crowd/town.json, and their paths.
 * Point at someone to follow them. Confirm skips an hour, and Up and Down show more or fewer paths.
 */
#include <pageflip.h>

enum { PEOPLE = 1000, CELL = 5, WIDTH = 640, HEIGHT = 480, BAR_Y = 450, LONGEST_PATH = 400 };
/* The tiles have the colours below these. */
enum { TRADES = 4, COATS = 32, TRAILS = COATS + TRADES, SKIN = TRAILS + TRADES, INK, DIM, PAPER };

typedef struct {
    pf_people people[PF_PEOPLE(PEOPLE)];
    pf_changes doors[PF_CHANGES(200)];
    int32_t followed, path_share; /* in sixteenths */
} Game;

static pf_map map;
static pf_town *town;

static void load(pf_app *app) {
    static const pf_color coats[TRADES] = {
        {255, 216, 64}, {255, 96, 72}, {80, 216, 255}, {224, 136, 255}};
    pf_palette *palette = pf_app_palette(app);
    pf_load_palette(app, "crowd/tiles.png", NULL);
    for (int i = 0; i < TRADES; i++) {
        palette->colors[COATS + i] = coats[i];
        palette->colors[TRAILS + i] = pf_color_mix(coats[i], pf_rgb(76, 72, 68), 80);
    }
    palette->colors[SKIN] = pf_rgb(255, 224, 192);
    pf_palette_ramp(palette, INK, 3, pf_rgb(255, 255, 255), pf_rgb(16, 16, 32));
    map = pf_load_map(app, "crowd/town.tmx");
    town = pf_load_town(app, "crowd/town.json", NULL);
}

static void init(pf_app *app, Game *game) {
    pf_reset_changes(game->doors, sizeof game->doors);
    pf_start_people(town, game->people, sizeof game->people, game->doors,
                    pf_rng_next(pf_app_rng(app)), NULL);
    game->followed = 650;
    game->path_share = 3;
}

static void update(pf_app *app, Game *game) {
    if (pf_pressed(app, 0, PF_CONFIRM)) {
        pf_skip_minutes(town, game->people, game->doors, 60);
    }
    int more = pf_repeated(app, 0, PF_UP) - pf_repeated(app, 0, PF_DOWN);
    game->path_share = pf_clamp(game->path_share + more, 0, 16);
    pf_point mouse = pf_mouse(app);
    pf_point motion = pf_mouse_motion(app);
    int who = pf_person_at(town, game->people, (pf_spot){map, mouse.x / CELL, mouse.y / CELL});
    if (who != PF_NOBODY && (motion.x || motion.y)) {
        game->followed = who;
    }
    pf_update_people(town, game->people, game->doors);
}

static void draw_path(pf_canvas *page, const Game *game, int who, int color) {
    pf_spot path[LONGEST_PATH];
    int count = pf_person_path(town, game->people, game->doors, who, path, LONGEST_PATH);
    int lane = 1 + who % 3;
    for (int i = 1; i < pf_min(count, LONGEST_PATH); i++) {
        pf_draw_line(page, path[i - 1].column * CELL + lane, path[i - 1].row * CELL + lane,
                     path[i].column * CELL + lane, path[i].row * CELL + lane, color);
    }
}

static void draw_bar(pf_canvas *page, const Game *game, pf_person person) {
    static const char *const dealings[] = {"", ", chatting", ", haggling", ", fighting"};
    pf_clock clock = pf_town_clock(town, game->people);
    pf_fill_rect(page, 0, BAR_Y, WIDTH, HEIGHT - BAR_Y, PAPER);
    pf_draw_text(page, 8, BAR_Y + 5, INK, "Day %d  %02d:%02d", clock.day + 1, clock.hour,
                 clock.minute);
    pf_draw_text(page, 136, BAR_Y + 5, COATS + person.look, "%s: %s the %s, to %s%s", person.name,
                 person.busy ? "walking to" : "at", person.place, person.activity,
                 dealings[person.dealing]);
    pf_draw_text(page, 8, BAR_Y + 17, DIM,
                 "Mouse: follow   %s: skip an hour   Up, Down: %d/16 of the paths",
                 pf_control_name(page, 0, PF_CONFIRM), game->path_share);
}

static void draw(pf_canvas *page, const Game *game) {
    int darkness = pf_mul(300, pf_cos(pf_town_clock(town, game->people).day_part));
    pf_palette_fade(&page->palette, 0, COATS, pf_rgb(8, 8, 48), pf_min(darkness, 150));
    pf_draw_terrain(page, &(pf_terrain){page->gfx, map, game->doors});
    for (int who = 0; who < PEOPLE; who++) {
        if (who % 16 < game->path_share) {
            draw_path(page, game, who, TRAILS + pf_describe_person(town, game->people, who).look);
        }
    }
    draw_path(page, game, game->followed, INK);
    for (int who = 0; who < PEOPLE; who++) {
        pf_person person = pf_describe_person(town, game->people, who);
        pf_fill_rect(page, person.x + 1, person.y, 3, 2, SKIN);
        pf_fill_rect(page, person.x + 1, person.y + 2, 3, 3, COATS + person.look);
    }
    pf_person followed = pf_describe_person(town, game->people, game->followed);
    pf_draw_ellipse(page, followed.x + 2, followed.y + 2, 6, 6, INK);
    draw_bar(page, game, followed);
}

PF_GAME(Game, .title = "Crowd", .width = WIDTH, .height = HEIGHT, .load = load, .init = init,
        .update = update, .draw = draw)
