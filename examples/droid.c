/* A robot glides through a ship's deck: 100x100 bytes that index a bank of 30x30 tiles, seen
 * through a window in a BMP. The keypad or the arrows push it eight ways. */
#include <pageflip.h>

enum { UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT };
enum { TILE = 30, DECK = 100, DOOR_STAGES = 4, MAX_CHANGES = 200 };
/* The first tile of each kind, and some colours. See art/droid.py. */
enum { WALL = 4, CONSOLE = 20, CRATE = 24, REACTOR = 25, DOOR = 29, CELL = 37, FLOOR = 41 };
enum { WHITE = 15, TEAL = 32, CYAN = 48, FIRE = 80, GREEN = 96, LABEL = 156 };

typedef struct {
    pf_body robot;
    int heading; /* in eighths of a turn */
    int cells_found;
    pf_camera camera;
    pf_changes changes[PF_CHANGES(MAX_CHANGES)];
} Game;

static const pf_tile_rule RULES[] = {
    {.first = WALL, .count = DOOR - WALL, .shape = {PF_SHAPE_SOLID}},
    {.first = DOOR, .count = DOOR_STAGES - 1, .shape = {PF_SHAPE_SOLID}},
    {.first = DOOR + DOOR_STAGES, .count = DOOR_STAGES - 1, .shape = {PF_SHAPE_SOLID}},
    {.first = CONSOLE, .frame_count = 4},
    {.first = REACTOR, .frame_count = 4, .frame_ticks = 9},
    {.first = DOOR, .count = 2 * DOOR_STAGES, .class_name = "door"},
    {.first = CELL, .class_name = "cell", .frame_count = 4},
    {0}};

static pf_terrain deck;
static pf_image robot;
static pf_remap shadow;
static pf_sound hiss, chime;
static pf_cell cells[100];
static int cell_count;

static pf_point on_plan(int x, int y) { return (pf_point){267 + x / TILE / 2, 42 + y / TILE / 2}; }

/* What never changes goes on the background page: the frame, its labels and a plan of the deck. */
static void paint_frame(pf_app *app) {
    pf_canvas *page = pf_page(app, PF_BACKGROUND);
    pf_draw_image(page, pf_load_image(app, "droid/frame.bmp"), 0, 0);
    pf_draw_text(page, 115, 9, CYAN + 11, "CARGO DECK");
    pf_draw_text(page, 6, 29, LABEL, "PACE");
    pf_draw_text(page, 276, 29, LABEL, "PLAN");
    pf_draw_text(page, 272, 105, LABEL, "CELLS");
    for (int row = 0; row < DECK; row++) {
        for (int column = 0; column < DECK; column++) {
            pf_tile tile = pf_cell_tile(&deck, 0, column, row);
            if (tile >= WALL && tile < CONSOLE) {
                pf_point at = on_plan(column * TILE, row * TILE);
                pf_draw_point(page, at.x, at.y, TEAL + 4);
            }
        }
    }
}

static void load(pf_app *app) {
    pf_load_palette(app, "droid/frame.bmp", NULL);
    pf_remap_tint(&shadow, pf_app_palette(app), pf_rgb(0, 0, 20), 110);
    robot = pf_load_sheet(app, "droid/robot.png", 24, 24);
    pf_image bank =
        pf_load_image_with(app, "droid/tiles.raw", &(pf_image_options){.file.tile = {TILE, TILE}});
    pf_map_desc desc = {.tiles = bank, .column_count = DECK, .row_count = DECK, .rules = RULES};
    pf_map map = pf_load_map_with(app, "droid/deck.map", &(pf_map_options){desc});
    Game *game = pf_state(app);
    deck = (pf_terrain){pf_app_gfx(app), map, game->changes};
    cell_count =
        pf_find_cells(&deck, pf_describe_terrain(&deck).bounds, "cell", cells, PF_COUNT(cells));
    hiss =
        pf_make_sound(app, "droid/door",
                      &(pf_recipe){PF_WAVE_NOISE, 3000, -900, 30, .decay_ms = 160, .quieter = 40});
    chime = pf_make_sound(app, "droid/cell", pf_sound_preset(PF_SOUND_POWER_UP));
    paint_frame(app);
}

static void init(pf_app *app, Game *game) {
    (void)app;
    game->robot.box = (pf_rect){47 * TILE + 5, 46 * TILE + 5, 20, 20};
    game->camera = (pf_camera){.window = {50, 30, 7 * TILE, 5 * TILE},
                               .bounds = pf_describe_terrain(&deck).bounds,
                               .lag = 5};
    pf_camera_jump(&game->camera, game->robot.box.x + 10, game->robot.box.y + 10);
    pf_reset_changes(game->changes, sizeof game->changes);
}

static void glide(pf_app *app, Game *game) {
    int right = pf_held(app, 0, UP_RIGHT) + pf_held(app, 0, DOWN_RIGHT);
    int left = pf_held(app, 0, UP_LEFT) + pf_held(app, 0, DOWN_LEFT);
    int down = pf_held(app, 0, DOWN_LEFT) + pf_held(app, 0, DOWN_RIGHT);
    int up = pf_held(app, 0, UP_LEFT) + pf_held(app, 0, UP_RIGHT);
    int x = pf_axis_x(app, 0) + right - left;
    int y = pf_axis_y(app, 0) + down - up;
    pf_body *body = &game->robot;
    if (x || y) {
        pf_fixed angle = pf_atan2(y, x);
        game->heading = pf_round(angle * 8) % 8;
        body->dx += pf_cos(angle) / 7;
        body->dy += pf_sin(angle) / 7;
    }
    pf_fixed dx = body->dx = (pf_fixed)((int64_t)body->dx * 96 / 100);
    pf_fixed dy = body->dy = (pf_fixed)((int64_t)body->dy * 96 / 100);
    if (pf_body_move(body, &deck)) { /* the wall sends it gently back */
        body->dx = body->dx ? body->dx : -dx / 4;
        body->dy = body->dy ? body->dy : -dy / 4;
    }
}

static pf_rect grown(pf_rect box, int by) {
    return (pf_rect){box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by};
}

/* Doors slide open while the robot is near. A shut one is the map's own tile, and so no change. */
static void slide_doors(pf_app *app, Game *game) {
    pf_cell doors[16];
    int count =
        pf_find_cells(&deck, grown(game->robot.box, 3 * TILE), "door", doors, PF_COUNT(doors));
    for (pf_cell *door = doors; door < doors + pf_min(count, PF_COUNT(doors)); door++) {
        bool is_near = pf_rects_overlap(door->box, grown(game->robot.box, TILE));
        int stage = (door->tile - DOOR) % DOOR_STAGES;
        int next = pf_clamp(stage + (is_near ? 1 : -1), 0, DOOR_STAGES - 1);
        pf_set_cell(&deck, *door, door->tile - stage + next);
        if (stage == 0 && next == 1) {
            pf_play_sound(app, hiss);
        }
    }
}

static void update(pf_app *app, Game *game) {
    glide(app, game);
    if (pf_tick(app) % 2 == 0) {
        slide_doors(app, game);
    }
    pf_cell cell;
    if (pf_touches(&deck, grown(game->robot.box, -6), "cell", &cell)) {
        pf_set_cell(&deck, cell, FLOOR);
        game->cells_found++;
        pf_play_sound(app, chime);
    }
    pf_camera_follow(&game->camera, game->robot.box.x + 10, game->robot.box.y + 10);
}

static void draw_panel(pf_canvas *page, const Game *game) {
    int pace = pf_round(pf_length(game->robot.dx, game->robot.dy) * 15 / 2);
    for (int bar = 0; bar < 25; bar++) {
        int ramp = bar < 18 ? GREEN : FIRE;
        pf_fill_rect(page, 14, 141 - 4 * bar, 16, 3, ramp + (bar < pace ? 9 : 1));
    }
    for (const pf_cell *cell = cells; cell < cells + pf_min(cell_count, PF_COUNT(cells)); cell++) {
        if (pf_cell_tile(&deck, 0, cell->column, cell->row) == CELL) {
            pf_point at = on_plan(cell->box.x, cell->box.y);
            pf_draw_point(page, at.x, at.y, GREEN + 11);
        }
    }
    pf_point at = on_plan(game->robot.box.x, game->robot.box.y);
    pf_fill_rect(page, at.x, at.y, 2, 2, page->tick % 30 < 20 ? WHITE : FIRE + 8);
    pf_draw_text(page, 272, 121, GREEN + 11, "%2d/%d", game->cells_found, cell_count);
}

static void draw(pf_canvas *page, const Game *game) {
    pf_rect box = game->robot.box;
    draw_panel(page, game);
    pf_use_camera(page, &game->camera);
    pf_draw_terrain(page, &deck);
    for (int row = 0; row < 20; row++) {
        int half = pf_floor(pf_sqrt(PF_FIXED(row * (20 - row))));
        pf_remap_rect(page, box.x + 13 - half, box.y + 4 + row, 2 * half, 1, &shadow);
    }
    int hover = pf_round(pf_sin(page->tick % 64 * (PF_ONE / 64)) * 3 / 4);
    pf_draw_image(page, pf_frame(robot, game->heading), box.x - 2, box.y - 3 + hover);
}

PF_GAME(Game, .title = "Droid",
        .actions = {[UP_LEFT] = {"up_left", {"kp_7"}},
                    [UP_RIGHT] = {"up_right", {"kp_9"}},
                    [DOWN_LEFT] = {"down_left", {"kp_1"}},
                    [DOWN_RIGHT] = {"down_right", {"kp_3"}},
                    [PF_LEFT] = {.keys = {"left a kp_4"}},
                    [PF_RIGHT] = {.keys = {"right d kp_6"}},
                    [PF_UP] = {.keys = {"up w kp_8"}},
                    [PF_DOWN] = {.keys = {"down s kp_2"}}},
        .load = load, .init = init, .update = update, .draw = draw)
