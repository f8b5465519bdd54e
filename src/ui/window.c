/* The widgets of a screen that has a palette of its own. */
#include "ui/widgets.h"

void pf__theme_build(Theme *theme, const uint32_t *colors, int count) {
    *theme = (Theme){{.text = {.color = COLOR_TEXT, .line_height = 10},
                      .accent_color = COLOR_BRIGHT,
                      .disabled_color = COLOR_FAINT,
                      .edge_color = COLOR_HOVER}};
    memset(&theme->look.glass, COLOR_PANEL, sizeof theme->look.glass);
    memset(&theme->look.bar, COLOR_CHOSEN, sizeof theme->look.bar);
    pf_color *own = theme->palette.colors;
    for (int i = 0; i < count; i++) {
        own[i] =
            (pf_color){(uint8_t)(colors[i] >> 16), (uint8_t)(colors[i] >> 8), (uint8_t)colors[i]};
    }
    pf_palette_ramp(&theme->palette, TITLE_RAMP, TITLE_HEIGHT, own[COLOR_TITLE_TOP],
                    own[COLOR_TITLE_BOTTOM]);
}

pf_rect pf__ui_window(const Screen *screen, pf_rect box, const char *title) {
    ui_fill(screen, (pf_rect){box.x + 2, box.y + 2, box.width, box.height}, COLOR_EDGE);
    pf_draw_panel(screen->canvas, box, screen->theme);
    box = inset(box, 1, 1);
    pf_rect bar = cut_top(&box, title ? TITLE_HEIGHT : 0);
    for (int y = 0; y < bar.height; y++) {
        ui_fill(screen, (pf_rect){bar.x, bar.y + y, bar.width, 1}, TITLE_RAMP + y);
    }
    pf__ui_label(screen, bar, PF_ALIGN_CENTER, screen->theme->accent_color, "%s",
                 title ? title : "");
    return box;
}

int pf__ui_button(const Screen *screen, pf_rect box, int flags, Span label) {
    int face = flags & BUTTON_ON        ? COLOR_CHOSEN
               : flags & BUTTON_HOVERED ? COLOR_HOVER
                                        : COLOR_RAISED;
    int color = flags & (BUTTON_ON | BUTTON_RAISED) ? COLOR_BRIGHT : COLOR_TEXT;
    if (flags) {
        ui_fill(screen, box, face);
    }
    if (flags & (BUTTON_RAISED | BUTTON_FOCUSED)) {
        ui_outline(screen, box, flags & BUTTON_FOCUSED ? COLOR_ACCENT : COLOR_EDGE);
    }
    pf__ui_label(screen, box, PF_ALIGN_CENTER, color, "%.*s", SPAN_ARGS(label));
    return color;
}

int pf__ui_paragraph(const Screen *screen, pf_rect box, pf_align align, int color,
                     const char *text) {
    const pf_text_style *own = &screen->theme->text;
    pf_text_style style = {own->font, color, align, box.width, own->line_height};
    int height = *text ? pf_measure_text(screen->gfx, &style, "%s", text).height : 0;
    if (box.height > 0) {
        pf_draw_text_with(screen->canvas, box.x + box.width * (int)align / 2,
                          box.y + (box.height - height + 1) / 2, &style, "%s", text);
    }
    return height;
}

void pf__list_draw_scroll_bar(const Screen *screen, const List *list) {
    if (list->count > list->rows) {
        pf_rect bar = {list->box.x + list->box.width + 1, list->box.y, SCROLL_BAR_WIDTH - 1,
                       list->box.height};
        ui_fill(screen, bar, COLOR_EDGE);
        int length = pf_max(bar.height * list->rows / list->count, 4);
        cut_top(&bar, (bar.height - length) * list->top / (list->count - list->rows));
        ui_fill(screen, cut_top(&bar, length), COLOR_FAINT);
    }
}
