/* A maze typed as text, to walk through. Arrows turn and move. */
#include <pageflip.h>

static const char *const ROWS[] = {
    "11111111111111", "1     4      1", "1 22     333 1", "1@    4  3   1",
    "1 2      3 5 1", "1 222 66     1", "11111111111111", NULL};
static pf_maze maze;
static pf_light light;

static void load(pf_app *app) {
    pf_map_desc desc = {.rows = ROWS, .legend = " 123456", .solid = "123456", .markers = "@"};
    maze = (pf_maze){pf_app_gfx(app), pf_map_create(pf_app_gfx(app), &desc, NULL)};
    pf_light_build(&light, pf_app_palette(app), pf_rgb(0, 0, 0), pf_rgb(255, 255, 255));
}

static void init(pf_app *app, pf_walker *you) {
    (void)app;
    *you = pf_walker_on(&maze, pf_find_object(&(pf_terrain){maze.gfx, maze.map}, "@", NULL));
}

static void update(pf_app *app, pf_walker *you) {
    you->angle += pf_axis_x(app, 0) * PF_ONE / 150;
    pf_maze_walk(&maze, you, -pf_axis_y(app, 0) * PF_ONE / 20, 0);
}

static void draw(pf_canvas *page, const pf_walker *you) {
    pf_draw_maze(page, &maze, you, &(pf_maze_style){.light = &light, .floor_color = PF_LIGHT_GRAY});
}

PF_GAME(pf_walker, .title = "Maze", .load = load, .init = init, .update = update, .draw = draw)
