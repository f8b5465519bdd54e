#include "view.h"

enum { LARGEST_TILE = 128 }; /* a background up to this size repeats, instead of being enlarged */

static void draw_background(pf_canvas *page, const Picture *scene) {
    pf_image frame = pf_animate(page->gfx, scene->image, NULL, page->tick);
    pf_size size = scene->size;
    if (size.width <= LARGEST_TILE && size.height <= LARGEST_TILE) {
        for (int y = 0; y < SCREEN_HEIGHT; y += size.height) {
            for (int x = 0; x < SCREEN_WIDTH; x += size.width) {
                pf_draw_image(page, frame, x, y);
            }
        }
        return;
    }
    /* Keeps its shape, and covers the screen. */
    pf_image_style style = {.width = pf_max(SCREEN_WIDTH, size.width * SCREEN_HEIGHT / size.height),
                            .height =
                                pf_max(SCREEN_HEIGHT, size.height * SCREEN_WIDTH / size.width)};
    pf_draw_image_with(page, frame, (SCREEN_WIDTH - style.width) / 2,
                       (SCREEN_HEIGHT - style.height) / 2, &style);
}

/* Sorts the scene's colours by brightness into a few shades, and tints the average of each. A
 * table of nearest colours would not do, as a bright scene has no dark ones to offer. */
static void make_glass(View *view) {
    pf_color *colors = view->page->palette.colors;
    struct {
        int r, g, b, count;
    } sums[GLASS_COLORS] = {{0}};
    /* Glass over glass changes nothing, and blocks do not show through. */
    pf_remap_identity(&view->glass);
    memset(view->glass.to + BLOCKS_FIRST, GLASS_FIRST + 1, BLOCKS_COLORS);
    for (int i = SCENE_FIRST; i < SCENE_FIRST + SCENE_COLORS; i++) {
        int shade = (3 * colors[i].r + 4 * colors[i].g + colors[i].b) / 8 * GLASS_COLORS / 256;
        view->glass.to[i] = (uint8_t)(GLASS_FIRST + shade);
        sums[shade].r += colors[i].r;
        sums[shade].g += colors[i].g;
        sums[shade].b += colors[i].b;
        sums[shade].count++;
    }
    for (int i = 0; i < GLASS_COLORS; i++) {
        int count = pf_max(sums[i].count, 1);
        colors[GLASS_FIRST + i] = pf_rgb(sums[i].r / count, sums[i].g / count, sums[i].b / count);
    }
    pf_palette_fade(&view->page->palette, GLASS_FIRST, GLASS_COLORS, view->layout->glass_color,
                    view->layout->glass_opacity * 255 / 100);
}

void draw_scene(View *view, int level, int fade) {
    pf_canvas *page = view->page;
    const Theme *theme = view->theme;
    const Picture *scene = &theme->scenes[(level - 1) % theme->scene_count];
    view->blocks = &theme->block_sets[(level - 1) % theme->block_set_count];

    pf_palette_copy(&page->palette, BLOCKS_FIRST, BLOCKS_COLORS, &view->blocks->picture.palette,
                    BLOCKS_FIRST);
    pf_palette_copy(&page->palette, SCENE_FIRST, SCENE_COLORS, &scene->palette, SCENE_FIRST);
    pf_cycle_colors(page, scene->image, page->tick);
    pf_palette_fade(&page->palette, SCENE_FIRST, SCENE_COLORS, view->layout->glass_color, fade);
    make_glass(view);
    draw_background(page, scene);
}
