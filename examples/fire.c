/* Fire. Its heat is an array in the state, which update stokes and burns through a canvas, and draw
 * shows through a gradient. The bottom row burns, and so does a word, and so does whatever the
 * mouse draws. Left and right blow, and the other keys are on the screen. */
#include <pageflip.h>

enum { WIDTH = 320, HEIGHT = 200, FIRE_HEIGHT = 186, FLAMES = 32, FLAME_COLORS = 224 };
enum { WORD_WIDTH = 64, WORD_HEIGHT = 8, ZOOM = 4, WORD_X = 34, WORD_Y = 62 };
enum { NEIGHBORS, GRADIENT };

typedef struct {
    uint8_t heat[FIRE_HEIGHT * WIDTH];
    pf_fire fire;
    int gradient;
} Game;

static const struct {
    const char *name;
    pf_color colors[6];
} gradients[] = {
    {"wood",
     {{8, 4, 16}, {96, 10, 24}, {214, 48, 10}, {255, 146, 16}, {255, 226, 96}, {255, 255, 240}}},
    {"gas",
     {{4, 4, 16}, {24, 12, 104}, {24, 72, 224}, {48, 164, 255}, {160, 236, 255}, {255, 255, 255}}},
    {"copper",
     {{4, 8, 12}, {6, 56, 52}, {12, 140, 70}, {104, 216, 56}, {220, 252, 120}, {255, 255, 240}}},
    {"potash",
     {{8, 4, 16}, {56, 14, 92}, {150, 36, 160}, {240, 92, 170}, {255, 190, 190}, {255, 255, 255}}},
};

static pf_image word;

static void load(pf_app *app) {
    uint8_t letters[WORD_HEIGHT * WORD_WIDTH] = {0};
    pf_canvas small = pf_canvas_wrap(pf_app_gfx(app), letters, WORD_WIDTH, WORD_HEIGHT, 0);
    for (int y = 0; y < WORD_HEIGHT; y++) { /* a row at a time, each in a cooler colour */
        pf_set_viewport(&small, 0, y, WORD_WIDTH, 1);
        pf_draw_text(&small, 0, 0, 255 - y * 12, "PAGEFLIP");
    }

    pf_image_desc blank = {"word", {NULL, WORD_WIDTH * ZOOM, WORD_HEIGHT * ZOOM, .keyed = true}};
    word = pf_image_create(pf_app_gfx(app), &blank, NULL);
    pf_canvas large = pf_image_canvas(pf_app_gfx(app), word);
    pf_draw_pixels(&large, &(pf_pixels){letters, WORD_WIDTH, WORD_HEIGHT}, 0, 0,
                   &(pf_image_style){.width = large.width, .height = large.height});
}

static void init(pf_app *app, Game *game) {
    (void)app;
    game->fire = (pf_fire){.neighbors = 4, .decay = PF_FIXED(1.0), .flicker = 4};
}

static void steer(pf_app *app, Game *game) {
    pf_fire *fire = &game->fire;
    fire->wind = pf_clamp(fire->wind + pf_axis_x(app, 0) * PF_ONE / 40, -2 * PF_ONE, 2 * PF_ONE);
    fire->decay = pf_clamp(fire->decay + pf_axis_y(app, 0) * PF_ONE / 20, PF_ONE / 10, 9 * PF_ONE);
    if (pf_pressed(app, 0, NEIGHBORS)) {
        fire->neighbors = fire->neighbors < 8 ? fire->neighbors * 2 : 2;
    }
    game->gradient = (game->gradient + pf_pressed(app, 0, GRADIENT)) % PF_COUNT(gradients);
}

static void update(pf_app *app, Game *game) {
    steer(app, game);
    pf_rng *rng = pf_app_rng(app);
    pf_canvas heat = pf_canvas_wrap(pf_app_gfx(app), game->heat, WIDTH, FIRE_HEIGHT, 0);
    pf_stoke_fire(&heat, rng, &(pf_hot_spots){.percent = 20, .size = 14});
    pf_pixels shape = pf_image_pixels(pf_app_gfx(app), word);
    pf_stoke_fire(&heat, rng, &(pf_hot_spots){shape, WORD_X, WORD_Y, .percent = 30, .heat = 200});
    if (pf_mouse_held(app, PF_MOUSE_LEFT)) {
        pf_fill_ellipse(&heat, pf_mouse(app).x, pf_mouse(app).y, 6, 6, 255);
    }
    pf_burn_fire(&heat, rng, &game->fire);
}

static void draw(pf_canvas *page, const Game *game) {
    pf_remap glow;
    const pf_color *colors = gradients[game->gradient].colors;
    pf_palette_gradient(&page->palette, FLAMES, FLAME_COLORS, colors, 6);
    pf_remap_range(&glow, FLAMES, FLAME_COLORS);
    pf_draw_pixels(page, &(pf_pixels){game->heat, WIDTH, FIRE_HEIGHT}, 0, 0,
                   &(pf_image_style){.remap = &glow});
    static const pf_remap soot; /* turns every index to 0 */
    for (int i = 0; i < 9; i++) {
        pf_draw_image_with(page, word, WORD_X + i % 3 - 1, WORD_Y + i / 3 - 1,
                           &(pf_image_style){.remap = &soot});
    }
    pf_draw_image(page, word, WORD_X, WORD_Y);

    const pf_fire *fire = &game->fire;
    pf_draw_text(page, 4, 4, glow.to[130], "Arrows: wind %+.1f, decay %.1f",
                 (double)fire->wind / PF_ONE, (double)fire->decay / PF_ONE);
    pf_draw_text(page, 4, HEIGHT - 10, glow.to[170], "%s: %d neighbours   %s: %s",
                 pf_control_name(page, 0, NEIGHBORS), fire->neighbors,
                 pf_control_name(page, 0, GRADIENT), gradients[game->gradient].name);
}

PF_GAME(Game, .title = "Fire",
        .actions = {[NEIGHBORS] = {"neighbors", {"n"}, "x"}, [GRADIENT] = {"gradient", {"g"}, "y"}},
        .load = load, .init = init, .update = update, .draw = draw)
