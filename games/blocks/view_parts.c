#include "fields.h"
#include "view.h"

enum { BLINK_TICKS = 64, GLINT_TICKS = 240, GLINT_SPEED = 5, GLINT_WIDTH = 14 };

/* ---- Panels ---- */

static void draw_panel(const View *view, const Panel *panel) {
    pf_rect box = {panel->spot.x, panel->spot.y, panel->width, panel->height};
    if (panel->glass) {
        pf_remap_rect(view->page, box.x, box.y, box.width, box.height, &view->glass);
    }
    if (panel->frame != NO_FRAME) {
        int border = view->layout->frames[panel->frame].border;
        pf_draw_border(view->page, view->theme->frames[panel->frame].image,
                       (pf_rect){box.x - border, box.y - border, box.width + 2 * border,
                                 box.height + 2 * border});
    }
}

void draw_panels(const View *view, const Screen *screen) {
    for (int i = 0; i < screen->panel_count; i++) {
        if (screen->panels[i].spot.show) {
            draw_panel(view, &screen->panels[i]);
        }
    }
}

/* ---- The logo ---- */

void draw_logo(const View *view, Spot spot) {
    pf_canvas *page = view->page;
    const Picture *logo = &view->theme->logo;
    if (!spot.show) {
        return;
    }
    pf_palette_copy(&page->palette, BLOCKS_FIRST, BLOCKS_COLORS, &logo->palette, BLOCKS_FIRST);
    pf_image frame = pf_animate(page->gfx, logo->image, NULL, page->tick);
    int left = spot.x - logo->size.width / 2;
    pf_draw_image(page, frame, left, spot.y);

    /* Now and then a slanting glint sweeps across. */
    for (int y = 0; y < logo->size.height; y++) {
        int x = page->tick % GLINT_TICKS * GLINT_SPEED - GLINT_WIDTH - y / 2;
        pf_image_style style = {.part = pf_rect_intersection((pf_rect){x, y, GLINT_WIDTH, 1},
                                                             (pf_rect){0, y, logo->size.width, 1}),
                                .remap = &view->theme->logo_glow};
        if (style.part.width > 0) {
            pf_draw_image_with(page, frame, left + style.part.x, spot.y + y, &style);
        }
    }
}

/* ---- Text ---- */

void draw_text_at(const View *view, const Label *label, int dx, int dy, const char *text) {
    if (!label->spot.show ||
        (label->blink && view->page->tick % BLINK_TICKS > BLINK_TICKS * 2 / 3)) {
        return;
    }
    pf_text_style style = {
        .font = view->theme->fonts[label->font],
        .color = label->color,
        .align = label->align,
        .shadow = {label->shadow, label->shadow},
        .shadow_color = COLOR_SHADOW,
        .outline = label->outline,
    };
    style.line_height = pf_measure_text(view->page->gfx, &style, "A").height + 3;
    pf_draw_text_with(view->page, label->spot.x + dx, label->spot.y + dy, &style, "%s", text);
}

static void draw_with_fields(const View *view, const Label *label, pf_point by, const char *text) {
    char filled[4 * MAX_LABEL_BYTES];
    fill_fields(filled, sizeof filled, text, view->page, view->game, view->side);
    draw_text_at(view, label, by.x, by.y, filled);
}

void draw_label(const View *view, const Label *label) {
    draw_with_fields(view, label, (pf_point){0}, label->text);
}

void draw_labels(const View *view, const Screen *screen) {
    for (int i = 0; i < screen->label_count; i++) {
        draw_label(view, &screen->labels[i]);
    }
}

/* One index, in another colour on each scanline, looks like a polished rod. */
static void shine_bar(const View *view, pf_rect box) {
    pf_canvas *page = view->page;
    int pulse = pf_mul(24, pf_sin(page->tick % 64 * (PF_ONE / 64))) + 24;
    for (int y = 0; y < box.height; y++) {
        int light = pf_mul(255 - pulse, pf_sin(PF_ONE * (2 * y + 1) / (4 * box.height)));
        pf_color color =
            pf_color_mix(view->layout->glass_color, page->palette.colors[COLOR_BAR], light);
        pf_scanline_color(page, page->origin.y + box.y + y, COLOR_BAR,
                          pf_color_mix(color, (pf_color){0}, fade_amount(view->game)));
    }
}

void draw_item(const View *view, const Menu *menu, pf_point place, bool chosen, const char *text) {
    Label label = menu->label;
    pf_point by = {place.x * menu->step.x, place.y * menu->step.y};
    if (chosen && label.spot.show) {
        label.font = menu->chosen_font;
        label.color = menu->chosen_color;
        pf_rect bar = menu->bar;
        bar.x += label.spot.x + by.x;
        bar.y += label.spot.y + by.y;
        pf_fill_rect(view->page, bar.x, bar.y, bar.width, bar.height, COLOR_BAR);
        if (menu->bar_shines) {
            shine_bar(view, bar);
        }
    }
    draw_with_fields(view, &label, by, text);
}
