#include "view.h"

enum { SHALLOWS = 14, WAVE_HEIGHT = 3 };

static void draw_repeated(pf_canvas *page, pf_image image, int x, int y) {
    pf_pixels size = pf_image_pixels(page->gfx, image);
    for (int top = -pf_wrap(y, size.height); top < HEIGHT; top += size.height) {
        for (int left = -pf_wrap(x, size.width); left < WIDTH; left += size.width) {
            pf_draw_image(page, image, left, top);
        }
    }
}

void draw_backdrop(pf_canvas *page, int theme, int x, int y) {
    draw_repeated(page, art.far[theme], x / 4, y / 4);
    draw_repeated(page, art.near[theme], x / 2, y / 2);
}

static int ripple(int at, int length, int tick, int period, int height) {
    pf_fixed angle = pf_wrap(at, length) * PF_ONE / length + tick % period * PF_ONE / period;
    return pf_round(height * pf_sin(angle));
}

/* Column by column under the waves, and then in bands that darken. */
static void draw_water(pf_canvas *page, const Game *game, pf_rect view) {
    int level = game->cave.water.box.y;
    int bottom = view.y + view.height;
    if (level - WAVE_HEIGHT >= bottom) {
        return;
    }
    for (int x = view.x; x < view.x + view.width; x++) {
        int top =
            level + (ripple(x, 45, page->tick, 70, 3) + ripple(-x, 23, page->tick, 50, 2)) / 2;
        pf_remap_rect(page, x, top, 1, level + SHALLOWS - top, &art.water[0]);
        pf_draw_point(page, x, top, WATER + 12 + (top < level));
        pf_draw_point(page, x, top + 1, WATER + 9);
    }
    for (int y = pf_max(level + SHALLOWS, view.y); y < bottom; y++) {
        int depth = pf_min((y - level + y % 2 * SHALLOWS) / (2 * SHALLOWS), WATER_DEPTHS - 1);
        pf_remap_rect(page, view.x, y, view.width, 1, &art.water[depth]);
        if (game->screen == PLAY && game->cave.flood > 0) {
            pf_scanline_offset(page, y + page->origin.y, ripple(y, 28, page->tick, 90, 1), 0);
        }
    }
}

static void draw_layers(pf_canvas *page, const pf_terrain *terrain, int first, int end) {
    if (first < end) {
        pf_draw_terrain_with(page, terrain,
                             &(pf_map_style){.first_layer = first, .layer_count = end - first});
    }
}

static bool is_in_secret(const pf_gfx *gfx, const Cave *cave, int layer) {
    pf_point hero = middle_of(cave->hero.body.box);
    pf_point cell = pf_cell_at(gfx, cave->map, hero.x, hero.y);
    return pf_cell_tile(&(pf_terrain){gfx, cave->map}, layer, cell.x, cell.y) != 0;
}

void draw_cave(pf_canvas *page, const Game *game) {
    const Cave *cave = &game->cave;
    pf_rect view = pf_camera_view(&game->camera);
    pf_terrain terrain = cave_terrain(cave, page->gfx);
    int layers = pf_describe_terrain(&terrain).layer_count;
    int fittings = pf_max(pf_find_layer(page->gfx, cave->map, "fittings"), 0);
    int rock = pf_find_layer(page->gfx, cave->map, "rock");
    int secret = pf_find_layer(page->gfx, cave->map, "secret");
    secret = secret < 0 ? layers : secret;
    if (fittings == 0) { /* a text map has no backdrop of its own */
        draw_backdrop(page, LEVELS[game->level].theme, view.x, view.y);
    }
    pf_use_camera(page, &game->camera);
    draw_layers(page, &terrain, 0, fittings);
    draw_foes(page, cave, true);
    draw_machines(page, cave);
    draw_layers(page, &terrain, fittings, secret);
    draw_things(page, cave);
    draw_foes(page, cave, false);
    draw_hero(page, cave);
    pf_draw_particles(page, game->particles, MAX_PARTICLES);
    draw_layers(page, &terrain, secret + is_in_secret(page->gfx, cave, secret), layers);
    draw_water(page, game, view);
    if (cave->flood == 0 && rock >= 0 && cave->water.box.y < view.y + view.height + WAVE_HEIGHT) {
        /* A flood covers everything, but a pool lies between its banks. */
        int top = pf_max(cave->water.box.y - WAVE_HEIGHT + page->origin.y, BAR_HEIGHT);
        pf_set_viewport(page, 0, top, WIDTH, HEIGHT - top);
        draw_layers(page, &terrain, rock, rock + 1);
    }
    pf_reset_view(page);
}
