/* Lamps and shadows. Walk with the arrows; the torch points at the mouse. Space changes the look.
 */
#include <pageflip.h>

enum { FLOOR = 1, WALL = 9, POOL = 17, FLAME = 25, ART_COLORS = 26, LAMPS = 5 };

typedef struct {
    pf_body hero;
    pf_fixed heading;
    int rings;
} Game;

static const char *const hall[] = {"####################", "#.......#..........#",
                                   "#.......#..........#", "#..#.........#..#..#",
                                   "#..................#", "#.......#..........#",
                                   "###..####....~~~...#", "#...........~~~~~..#",
                                   "#..#...#.....~~~...#", "#..................#",
                                   "#..#...#...#....#..#", "#..................#",
                                   "####################", NULL};
static const pf_color fire = {255, 130, 40}, ghost = {40, 255, 150}, violet = {150, 60, 255};
static const pf_color torch = {255, 240, 200}, night = {22, 26, 56};
static pf_terrain level;
static pf_light_table table;
static pf_remap shadow;

static pf_image paint_tiles(pf_gfx *gfx) {
    uint8_t pixels[16][48];
    for (int y = 0; y < 16; y++) {
        for (int x = 0; x < 16; x++) {
            int grain = pf_random_at(1, x, y, 0, 1);
            bool is_joint = y % 4 == 3 || (x + y / 4 * 4) % 8 == 7;
            pixels[y][x] = (uint8_t)(FLOOR + (x == 15 || y == 15 ? 2 : 5 + grain + (x * y == 0)));
            pixels[y][x + 16] = (uint8_t)(WALL + (is_joint ? 1 : 5 + grain + (y % 4 == 0)));
            pixels[y][x + 32] = (uint8_t)(POOL + 4 + 3 * ((x / 4 + y) % 8 == 0 && y % 2));
        }
    }
    return pf_image_create(gfx, &(pf_image_desc){.pixels = {pixels[0], 48, 16}, .frame_width = 16},
                           NULL);
}

static void load(pf_app *app) {
    pf_gfx *gfx = pf_app_gfx(app);
    pf_palette *palette = pf_app_palette(app);
    pf_palette_ramp(palette, FLOOR, 8, pf_rgb(30, 30, 36), pf_rgb(196, 192, 188));
    pf_palette_ramp(palette, WALL, 8, pf_rgb(40, 24, 20), pf_rgb(236, 190, 160));
    pf_palette_ramp(palette, POOL, 8, pf_rgb(10, 30, 80), pf_rgb(120, 200, 250));
    palette->colors[FLAME] = pf_rgb(255, 252, 236);
    const pf_tile_rule rules[] = {{"~", .class_name = "water"}, {0}};
    pf_map_desc desc = {
        .tiles = paint_tiles(gfx), .rows = hall, .legend = ".#~", .solid = "#~", .rules = rules};
    level = (pf_terrain){gfx, pf_map_create(gfx, &desc, NULL)};
    pf_light_table_build(&table, palette,
                         &(pf_light_table_desc){.first_shade = ART_COLORS,
                                                .lights = {fire, ghost, violet, torch, night},
                                                .art = gfx});
    pf_remap_tint(&shadow, palette, pf_rgb(0, 0, 0), 128);
}

static void init(pf_app *app, Game *game) {
    (void)app;
    game->hero.box = (pf_rect){156, 140, 8, 8};
}

static void update(pf_app *app, Game *game) {
    pf_body_walk(&game->hero, &level, pf_stick(app, 0), PF_FIXED(1.5));
    pf_fixed wanted = pf_heading(pf_rect_center(game->hero.box), pf_mouse(app));
    game->heading = pf_turn_towards(game->heading, wanted, PF_ONE / 40);
    if (pf_pressed(app, 0, PF_CONFIRM)) {
        game->rings = game->rings ? 0 : 4;
    }
}

static void draw(pf_canvas *page, const Game *game) {
    const pf_point hero = pf_rect_center(game->hero.box);
    const pf_point wisp = pf_point_add((pf_point){232, 84}, pf_polar(page->tick * 160, 16));
    const pf_lamp lamps[LAMPS] = {
        {hero.x, hero.y, 190, torch, .angle = game->heading, .spread = PF_ONE / 8},
        {hero.x, hero.y, 28, torch, .brightness = 50},
        {84, 44, 120, fire, .brightness = 140, .flicker = 30},
        {wisp.x, wisp.y, 110, ghost},
        {280, 180, 90, violet, .brightness = 130}};
    pf_draw_terrain(page, &level);
    pf_fill_ellipse_with(page, hero.x, hero.y + 3, 6, 3, &(pf_paint){.remap = &shadow});
    const pf_sight_options sight = {.see_through = {"water"}};
    pf_draw_lighting(
        page, &(pf_lighting){&table, night, lamps, LAMPS, &level, &sight, .rings = game->rings});

    /* What is drawn after the light is not dimmed by it. */
    for (int i = 1; i < LAMPS; i++) {
        pf_fill_ellipse(page, lamps[i].x, lamps[i].y, 2, 2, FLAME);
    }
}

PF_GAME(Game, .title = "Lamps", .load = load, .init = init, .update = update, .draw = draw)
