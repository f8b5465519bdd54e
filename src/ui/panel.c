/* A game's theme, which the public calls name a "look"; panels; and labels. */
#include "ui/ui.h"

#include <stdio.h>

#include "gfx/source.h"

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

/* As the middle of most borders is. */
static bool is_clear(const Source *part) {
    for (int y = 0; y < part->height; y++) {
        const uint8_t *row = source_at(part, 0, y);
        for (int x = 0; x < part->width; x++) {
            if (row[x] != part->key) {
                return false;
            }
        }
    }
    return true;
}

/* Only the tiles that show are drawn, so a huge box costs no more than the screen. */
static void repeat_part(pf_canvas *canvas, Source part, View box) {
    Clip clip;
    if (!clip_box(canvas, box.left, box.top, box.right - box.left, box.bottom - box.top, &clip) ||
        is_clear(&part)) {
        return;
    }
    const int first_x = (int)(clip.skip_x % part.width);
    for (int y = 0, skip_y = (int)(clip.skip_y % part.height); y < clip.height; skip_y = 0) {
        const int height = pf_min(part.height - skip_y, clip.height - y);
        for (int x = 0, skip_x = first_x; x < clip.width; skip_x = 0) {
            const int width = pf_min(part.width - skip_x, clip.width - x);
            put_source(kernels_of(canvas), clip.pixels + ((ptrdiff_t)y * canvas->pitch + x),
                       canvas->pitch, part_of(&part, skip_x, skip_y, width, height), part.key);
            x += width;
        }
        y += height;
    }
}

void pf_draw_border(pf_canvas *canvas, pf_image image, pf_rect box) {
    const Frame *frame = frame_for(canvas->gfx, __func__, image);
    if (!frame) {
        return;
    }
    const Source whole = source_of(frame);
    const int width = whole.width / 3;
    const int height = whole.height / 3;
    if (width == 0 || height == 0) {
        pf__mistake(canvas->gfx->mistakes, __func__, "an image of %dx%d has no 3 x 3 parts",
                    whole.width, whole.height);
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
            repeat_part(
                canvas,
                part_of(&whole, (int64_t)column * width, (int64_t)row * height, width, height),
                (View){xs[column], ys[row], xs[column + 1], ys[row + 1]});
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
