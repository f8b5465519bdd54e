/* A game's theme, which the public calls name a "look"; panels; and labels. */
#include "ui/ui.h"

#include <stdio.h>

#include "gfx/gfx.h"

void pf_look_build(pf_look *look, const pf_palette *palette, pf_color tint) {
    const pf_color white = {255, 255, 255};
    *look = (pf_look){
        .text = {.color = pf_nearest_color(palette, white),
                 .shadow = {1, 1},
                 .shadow_color = pf_nearest_color(palette, (pf_color){0})},
        .accent_color = pf_nearest_color(palette, (pf_color){255, 224, 112}),
        .disabled_color = pf_nearest_color(palette, pf_color_mix(tint, white, 120)),
        .edge_color = pf_nearest_color(palette, pf_color_mix(tint, white, 180)),
        .padding = 6,
        .lines = 3,
        .typing_rate = 60,
    };
    pf_remap_tint(&look->glass, palette, tint, 190);
    pf_remap_tint(&look->bar, palette, pf_color_mix(tint, white, 90), 170);
}

const pf_look *pf__look_or_plain(const pf_look *look) {
    static const pf_look plain = {.text = {.color = PF_WHITE},
                                  .accent_color = PF_YELLOW,
                                  .disabled_color = PF_DARK_GRAY,
                                  .edge_color = PF_LIGHT_GRAY,
                                  .padding = 6,
                                  .lines = 3,
                                  .typing_rate = 60};
    return look ? look : &plain;
}

/* Only the tiles that show are drawn, so a huge box costs no more than the screen. */
static void repeat_part(pf_canvas *canvas, pf_image image, pf_rect part, int64_t left, int64_t top,
                        int64_t right, int64_t bottom) {
    int64_t view_left = (int64_t)canvas->viewport.x - canvas->origin.x;
    int64_t view_top = (int64_t)canvas->viewport.y - canvas->origin.y;
    left += view_left > left ? (view_left - left) / part.width * part.width : 0;
    top += view_top > top ? (view_top - top) / part.height * part.height : 0;
    for (int64_t y = top; y < bottom && y < view_top + canvas->viewport.height; y += part.height) {
        for (int64_t x = left; x < right && x < view_left + canvas->viewport.width;
             x += part.width) {
            pf_image_style style = {.part = part};
            style.part.width = right - x < part.width ? (int)(right - x) : part.width;
            style.part.height = bottom - y < part.height ? (int)(bottom - y) : part.height;
            pf_draw_image_with(canvas, image, (int)x, (int)y, &style);
        }
    }
}

void pf_draw_border(pf_canvas *canvas, pf_image image, pf_rect box) {
    pf_pixels pixels = pf_image_pixels(canvas->gfx, image);
    int width = pixels.width / 3;
    int height = pixels.height / 3;
    if (!pixels.data) {
        pf__no_image(canvas->gfx, __func__, image);
    } else if (width == 0 || height == 0) {
        pf__mistake(canvas->gfx->mistakes, __func__, "an image of %dx%d has no 3 x 3 parts",
                    pixels.width, pixels.height);
    }
    if (width == 0 || height == 0 || box.width <= 0 || box.height <= 0) {
        return;
    }
    const int64_t x = box.x;
    const int64_t y = box.y;
    const int64_t xs[] = {x, x + width, x + box.width - width, x + box.width};
    const int64_t ys[] = {y, y + height, y + box.height - height, y + box.height};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            repeat_part(canvas, image, (pf_rect){column * width, row * height, width, height},
                        xs[column], ys[row], xs[column + 1], ys[row + 1]);
        }
    }
}

void pf_draw_panel(pf_canvas *canvas, pf_rect box, const pf_look *look) {
    look = pf__look_or_plain(look);
    pf_remap_rect(canvas, box.x, box.y, box.width, box.height, &look->glass);
    if (look->border.id) {
        pf_draw_border(canvas, look->border, box);
    } else {
        pf_draw_rect(canvas, box.x, box.y, box.width, box.height, look->edge_color);
    }
}

pf_size pf__ui_measure(const Screen *screen, Span text) {
    pf_text_style style = {.font = screen->theme->text.font};
    return pf_measure_text(screen->gfx, &style, "%.*s", (int)text.length, text.text);
}

void pf__ui_text(const Screen *screen, pf_rect box, pf_align align, int color, Span text) {
    pf_text_style style = screen->theme->text;
    style.color = color;
    style.align = PF_ALIGN_LEFT;
    style.wrap_width = style.scale = 0;
    int spare = align == PF_ALIGN_LEFT ? 0 : box.width - pf__ui_measure(screen, text).width;
    pf_draw_text_with(screen->canvas, box.x + spare * (int)align / 2,
                      box.y + (box.height - font_height(screen) + 1) / 2, &style, "%.*s",
                      (int)text.length, text.text);
}

void pf__ui_label(const Screen *screen, pf_rect box, pf_align align, int color, const char *format,
                  ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text[strcspn(text, "\n")] = 0;
    pf_rect before = ui_clip(screen, box);
    pf__ui_text(screen, box, ui_width(screen, text) > box.width ? PF_ALIGN_LEFT : align, color,
                span_of(text));
    ui_unclip(screen, before);
}

void pf__ui_arrow(const Screen *screen, int x, int y, int way) {
    for (int half = 0; half < 3; half++) {
        ui_fill(screen, (pf_rect){x - half, y + way * (1 - half), 2 * half + 1, 1},
                screen->theme->accent_color);
    }
}
