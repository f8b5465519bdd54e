#include "edit/ui/screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/error.h"
#include "gfx/text/builtin_font.h"

static const struct {
    uint32_t color, strength;
} inks[INK_COUNT] = {[INK_EDGE] = {0x101018, 256},    [INK_DESK] = {0x1C1D29, 256},
                     [INK_PANEL] = {0x2B2D3F, 256},   [INK_RAISED] = {0x3D4059, 256},
                     [INK_HOVER] = {0x54597A, 256},   [INK_FAINT] = {0x8D93B2, 256},
                     [INK_TEXT] = {0xD5D8E8, 256},    [INK_BRIGHT] = {0xFFFFFF, 256},
                     [INK_ACCENT] = {0xFFC857, 256},  [INK_CHOSEN] = {0x3B62B5, 256},
                     [INK_WARNING] = {0xFF8A7A, 256}, [INK_OBJECT] = {0x7FE3D4, 256},
                     [INK_GRID] = {0x8090C0, 70},     [INK_FINE_GRID] = {0x606880, 56},
                     [INK_SHADE] = {0x101018, 170},   [INK_GLOW] = {0x6FA0FF, 70},
                     [INK_SOLID] = {0xFF4848, 100},   [INK_ONE_WAY] = {0xFFD040, 210},
                     [INK_LADDER] = {0x40E070, 120}};

/* The built-in font with its spare columns trimmed off, so that more fits on a line. */
static pf_font make_font(pf_gfx *gfx, pf_error *error) {
    enum { FIRST = ' ', COUNT = 256 - FIRST };
    pf_image_desc desc = {.pixels = {.width = COUNT * BUILTIN_SIDE, .height = BUILTIN_SIDE},
                          .frame_width = BUILTIN_SIDE};
    pf_image sheet = pf_image_create(gfx, &desc, error);
    for (int code = FIRST + 1; sheet.id && code < FIRST + COUNT; code++) {
        pf_canvas frame = pf_image_canvas(gfx, pf_frame(sheet, code - FIRST));
        char two_bytes[] = {(char)(0xC0 | code >> 6), (char)(0x80 | (code & 63)), 0};
        pf_draw_text(&frame, 0, 0, 1, "%s", code < 128 ? (char[]){(char)code, 0} : two_bytes);
    }
    pf_font_desc font = {.sheet = sheet, .proportional = true, .spacing = 1};
    return sheet.id ? pf_font_create(gfx, &font, error) : (pf_font){0};
}

bool screen_open(Screen *screen, pf_error *error) {
    *screen = (Screen){.gfx = pf_gfx_create(NULL, error)};
    screen->font = screen->gfx ? make_font(screen->gfx, error) : screen->font;
    screen->icons = screen->font.id ? make_icons(screen->gfx, error) : screen->icons;
    return screen->icons.id &&
           (screen_resize(screen, (pf_size){MIN_WIDTH, MIN_HEIGHT}) || FAIL_MEMORY(error));
}

bool screen_resize(Screen *screen, pf_size size) {
    uint32_t *art = calloc((size_t)size.width * (size_t)size.height, sizeof *art);
    pf_canvas *controls = art ? pf_canvas_create(screen->gfx, size.width, size.height, NULL) : NULL;
    if (!controls) {
        free(art);
        return false;
    }
    free(screen->art);
    pf_canvas_destroy(screen->controls);
    screen->size = size;
    screen->art = art;
    screen->controls = controls;
    return true;
}

void screen_close(Screen *screen) {
    free(screen->art);
    pf_canvas_destroy(screen->controls);
    pf_gfx_destroy(screen->gfx);
}

void screen_finish(Screen *screen) {
    uint32_t *art = screen->art;
    for (int y = 0; y < screen->size.height; y++) {
        const uint8_t *row = screen->controls->pixels + y * screen->controls->pitch;
        for (int x = 0; x < screen->size.width; x++, art++) {
            *art = mixed_color(*art, inks[row[x]].color, inks[row[x]].strength);
        }
    }
}

void screen_fill(Screen *screen, pf_rect box, Ink ink) {
    pf_fill_rect(screen->controls, box.x, box.y, box.width, box.height, (int)ink);
}

void screen_outline(Screen *screen, pf_rect box, Ink ink) {
    pf_draw_rect(screen->controls, box.x, box.y, box.width, box.height, (int)ink);
}

void screen_dashes(Screen *screen, pf_rect box) {
    screen_outline(screen, box, INK_EDGE);
    pf_rect shown = pf_rect_intersection(box, screen->controls->viewport);
    for (int x = shown.x; x < shown.x + shown.width; x++) {
        if (x / 3 % 2) {
            pf_draw_point(screen->controls, x, box.y, INK_BRIGHT);
            pf_draw_point(screen->controls, x, box.y + box.height - 1, INK_BRIGHT);
        }
    }
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        if (y / 3 % 2) {
            pf_draw_point(screen->controls, box.x, y, INK_BRIGHT);
            pf_draw_point(screen->controls, box.x + box.width - 1, y, INK_BRIGHT);
        }
    }
}

void screen_swatch(Screen *screen, pf_rect box, pf_color color) {
    box = pf_rect_intersection(box, screen->controls->viewport);
    screen_fill(screen, box, INK_CLEAR);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            screen->art[y * screen->size.width + x] = packed_color(color);
        }
    }
}

void screen_icon(Screen *screen, pf_rect box, Icon icon, Ink ink) {
    pf_remap paint;
    memset(paint.to, (int)ink, sizeof paint.to);
    pf_draw_image_with(screen->controls, pf_frame(screen->icons, (int)icon),
                       box.x + (box.width - ICON_SIDE) / 2, box.y + (box.height - ICON_SIDE) / 2,
                       &(pf_image_style){.remap = &paint});
}

pf_rect screen_confine(Screen *screen, pf_rect box) {
    pf_rect before = screen->controls->viewport;
    screen_release(screen, pf_rect_intersection(box, before));
    return before;
}

void screen_release(Screen *screen, pf_rect before) {
    pf_set_viewport(screen->controls, before.x, before.y, before.width, before.height);
}

int screen_text_width(const Screen *screen, const char *text) {
    return pf_measure_text(screen->gfx, &(pf_text_style){screen->font}, "%s", text).width;
}

void screen_text(Screen *screen, pf_rect box, pf_align align, Ink ink, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text[strcspn(text, "\n")] = 0;
    int spare = pf_max(box.width - screen_text_width(screen, text), 0);
    pf_rect before = screen_confine(screen, box);
    pf_draw_text_with(screen->controls, box.x + spare * (int)align / 2,
                      box.y + (box.height - BUILTIN_SIDE + 1) / 2,
                      &(pf_text_style){screen->font, (int)ink}, "%s", text);
    screen_release(screen, before);
}
