/* Lit cells in the raycaster: braziers flicker in a dark dungeon. Arrows turn and walk, and Space
 * opens a door, which lets the light through. */
#include <pageflip.h>

enum { COLUMNS = 30, ROWS = 20, DOORS = 8, MAX_FIRES = 16, BRAZIER = 12 };

typedef struct {
    pf_walker you;
    pf_door doors[DOORS];
} Game;

static pf_terrain level;
static pf_maze maze;
static pf_image things, ceiling;
static pf_light light;

static void load(pf_app *app) {
    static const pf_tile_rule rules[] = {{"DGS", .class_name = "door"}, {0}};
    pf_load_palette(app, "dungeon/tiles.png", NULL);
    pf_map_desc desc = {.tiles = pf_load_sheet(app, "dungeon/tiles.png", 64, 64),
                        .legend = " ,#%=&WDGS",
                        .solid = "#%=&W",
                        .markers = "@egs*ot",
                        .rules = rules};
    things = pf_load_sheet(app, "dungeon/things.png", 64, 64);
    ceiling = pf_load_image(app, "dungeon/ceiling.png");
    level = (pf_terrain){pf_app_gfx(app),
                         pf_load_map_with(app, "dungeon/level.txt", &(pf_map_options){desc})};
    Game *game = pf_state(app);
    maze = (pf_maze){level.gfx, level.map, .doors = game->doors, .door_count = DOORS};
    pf_light_build(&light, pf_app_palette(app), pf_rgb(2, 2, 10), pf_rgb(255, 220, 170));
}

static void init(pf_app *app, Game *game) {
    (void)app;
    game->you = (pf_walker){PF_FIXED(9.5), PF_FIXED(6.6), PF_FIXED(0.77)};
}

static void update(pf_app *app, Game *game) {
    game->you.angle += pf_axis_x(app, 0) * PF_FIXED(0.006);
    pf_maze_walk(&maze, &game->you, -pf_axis_y(app, 0) * PF_FIXED(0.05), 0);
    pf_maze_hit ahead = pf_maze_scan(&maze, &game->you, NULL, 0);
    if (pf_pressed(app, 0, PF_CONFIRM) && ahead.kind == PF_HIT_DOOR) {
        pf_open_door(game->doors, DOORS, ahead.column, ahead.row, 240);
    }
    pf_hold_doors(game->doors, DOORS, &game->you);
    pf_move_doors(game->doors, DOORS, 0);
}

static void draw(pf_canvas *page, const Game *game) {
    uint8_t glow[ROWS][COLUMNS] = {{0}};
    pf_maze_sprite fires[MAX_FIRES];
    int count = 0;
    for (const pf_object *marker = NULL;
         count < MAX_FIRES && (marker = pf_find_object(&level, "t", marker)); count++) {
        const pf_walker at = pf_walker_on(&maze, marker);
        const pf_fixed flame = pf_noise_at(&(pf_noise){(uint32_t)count, .size = 8}, page->tick, 0);
        const pf_maze_lamp lamp = {at.x, at.y, PF_FIXED(3.5), pf_lerp(90, 130, flame)};
        pf_light_cells(PF_CELLS(glow), &maze, &lamp, 1);
        fires[count] = (pf_maze_sprite){pf_frame(things, BRAZIER + page->tick / 6 % 3), at.x, at.y,
                                        .bright = true};
    }
    pf_draw_maze(page, &maze, &game->you,
                 &(pf_maze_style){fires, count, &light, PF_FIXED(14), .dimmer = 20,
                                  .ceiling = ceiling, .cell_light = PF_CELLS(glow)});
}

PF_GAME(Game, .title = "Torches", .load = load, .init = init, .update = update, .draw = draw)
