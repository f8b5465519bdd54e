/* The status bar, signs, and the parts that all screens are made of. */
#include "view.h"

enum { NAME_TICKS = 2 * SECOND, BUBBLES = 6 };

pf_text_style inked(int color, pf_align align) {
    return (pf_text_style){.color = color, .align = align, .shadow = {1, 1}, .shadow_color = BLACK};
}

void draw_icon(pf_canvas *page, int icon, int x, int y) {
    pf_draw_image(page, pf_frame(art.icons, icon), x, y);
}

void draw_heading(pf_canvas *page, int y, const char *text) {
    pf_text_style style = {.font = art.heading, .align = PF_ALIGN_CENTER};
    pf_draw_text_with(page, WIDTH / 2, y, &style, "%s", text);
}

void draw_panel(pf_canvas *page, int y, int width, int height) {
    pf_draw_panel(page, (pf_rect){(WIDTH - width) / 2, y, width, height}, &art.look);
}

static void draw_bar(pf_canvas *page, const Game *game) {
    const Cave *cave = &game->cave;
    pf_text_style left = inked(WHITE, PF_ALIGN_LEFT);
    pf_text_style middle = inked(PALE, PF_ALIGN_CENTER);
    pf_fill_rect(page, 0, 0, WIDTH, BAR_HEIGHT, GRAY + 1);
    pf_fill_rect(page, 0, BAR_HEIGHT - 2, WIDTH, 1, GOLD + 2);
    pf_fill_rect(page, 0, BAR_HEIGHT - 1, WIDTH, 1, BLACK);
    for (int i = 0; i < FULL_HEARTS; i++) {
        draw_icon(page, i < cave->hero.hearts ? ICON_HEART : ICON_NO_HEART, 2 + 10 * i, 1);
    }
    pf_draw_text_with(page, WIDTH / 2, 2, &middle, "%s", LEVELS[game->level].name);
    draw_icon(page, ICON_CLOCK, 249, 1);
    pf_draw_text_with(page, 262, 2, &left, "%s", clock_text(pf_max(cave->ticks, 1)).text);
    draw_icon(page, ICON_GEM, 42, 0);
    left.color = cave->gems == cave->gem_total ? YELLOW : WHITE;
    pf_draw_text_with(page, 56, 2, &left, "%d/%d", cave->gems, cave->gem_total);
    if (cave->keys > 0) {
        draw_icon(page, ICON_KEY, 226, 0);
    }
}

static void draw_air(pf_canvas *page, const Game *game) {
    const Hero *hero = &game->cave.hero;
    pf_use_camera(page, &game->camera);
    int count =
        hero->air < FULL_AIR - SECOND / 4 ? (hero->air * BUBBLES + FULL_AIR - 1) / FULL_AIR : 0;
    for (int i = 0; i < count && hero->state == HERO_ALIVE; i++) {
        int x = middle_of(hero->body.box).x - 3 * count + 6 * i - 2;
        pf_draw_image_with(page, pf_frame(art.icons, ICON_BUBBLE), x, hero->body.box.y - 16,
                           &(pf_image_style){.remap = &art.flash});
    }
    pf_reset_view(page);
}

static void draw_sign(pf_canvas *page, const Cave *cave) {
    for (int i = 0; i < cave->thing_count; i++) {
        const Thing *thing = &cave->things[i];
        const pf_object *sign = pf_object_by_id(page->gfx, cave->map, thing->object_id);
        if (sign && thing->kind == SIGN && pf_rects_overlap(thing->box, cave->hero.body.box)) {
            const char *text = pf_property_text(sign->properties, "text", "");
            pf_text_style style = inked(WHITE, PF_ALIGN_CENTER);
            style.wrap_width = WIDTH - 20;
            pf_size size = pf_measure_text(page->gfx, &style, "%s", text);
            draw_panel(page, BAR_HEIGHT + 8, size.width + 14, size.height + 12);
            pf_draw_text_with(page, WIDTH / 2, BAR_HEIGHT + 14, &style, "%s", text);
            return;
        }
    }
}

void draw_status(pf_canvas *page, const Game *game) {
    draw_bar(page, game);
    if (game->screen != PLAY) {
        return;
    }
    draw_air(page, game);
    draw_sign(page, &game->cave);
    if (game->cave.ticks < NAME_TICKS) {
        draw_heading(page, 50, LEVELS[game->level].name);
    }
}
