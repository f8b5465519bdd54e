#include "edit/ui/screen.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/utf8.h"
#include "gfx/text/builtin_font.h"

static const uint32_t colors[COLOR_COUNT] = {
    [COLOR_EDGE] = 0x101018,      [COLOR_DESK] = 0x1C1D29,         [COLOR_PANEL] = 0x2B2D3F,
    [COLOR_RAISED] = 0x3D4059,    [COLOR_HOVER] = 0x54597A,        [COLOR_FAINT] = 0x8D93B2,
    [COLOR_TEXT] = 0xD5D8E8,      [COLOR_BRIGHT] = 0xFFFFFF,       [COLOR_ACCENT] = 0xFFC857,
    [COLOR_CHOSEN] = 0x3B62B5,    [COLOR_WARNING] = 0xFF8A7A,      [COLOR_VALUE] = 0x7FE3D4,
    [COLOR_TITLE_TOP] = 0x466FC6, [COLOR_TITLE_BOTTOM] = 0x30529C, [COLOR_GRID] = 0x8090C0,
    [COLOR_FINE_GRID] = 0x606880, [COLOR_SHADE] = 0x101018,        [COLOR_GLOW] = 0x6FA0FF,
    [COLOR_SOLID] = 0xFF4848,     [COLOR_ONE_WAY] = 0xFFD040,      [COLOR_LADDER] = 0x40E070};

/* How much of the art shows through each, out of 256. */
static const uint32_t clearness[256] = {
    [COLOR_CLEAR] = 256, [COLOR_GRID] = 186,  [COLOR_FINE_GRID] = 200, [COLOR_SHADE] = 86,
    [COLOR_GLOW] = 186,  [COLOR_SOLID] = 156, [COLOR_ONE_WAY] = 46,    [COLOR_LADDER] = 136};

/* The built-in font with its spare columns trimmed off, so that more fits on a line. */
static pf_font make_font(pf_gfx *gfx, pf_error *error) {
    enum { FIRST = ' ', COUNT = 256 - FIRST };
    pf_image_desc desc = {.pixels = {.width = COUNT * BUILTIN_SIDE, .height = BUILTIN_SIDE},
                          .frame_width = BUILTIN_SIDE};
    pf_image sheet = pf_image_create(gfx, &desc, error);
    for (int code = FIRST + 1; sheet.id && code < FIRST + COUNT; code++) {
        pf_canvas frame = pf_image_canvas(gfx, pf_frame(sheet, code - FIRST));
        char text[4];
        pf_draw_text(&frame, 0, 0, 1, "%.*s", (int)utf8_encode((uint32_t)code, text), text);
    }
    pf_font_desc font = {.sheet = sheet, .proportional = true, .spacing = 1};
    return sheet.id ? pf_font_create(gfx, &font, error) : (pf_font){0};
}

bool screen_open(Screen *screen, Theme *theme, pf_error *error) {
    *screen = (Screen){pf_gfx_create(NULL, error), .theme = &theme->look};
    pf__theme_build(theme, colors, COLOR_COUNT);
    pf_font font = screen->gfx ? make_font(screen->gfx, error) : (pf_font){0};
    theme->look.text = (pf_text_style){font, COLOR_TEXT, .line_height = LINE - 1};
    screen->icons = font.id ? make_icons(screen->gfx, error) : screen->icons;
    return screen->icons.id &&
           (screen_resize(screen, (pf_size){MIN_WIDTH, MIN_HEIGHT}) || FAIL_MEMORY(error));
}

bool screen_resize(Screen *screen, pf_size size) {
    uint32_t *art = calloc((size_t)size.width * (size_t)size.height, sizeof *art);
    pf_canvas *canvas = art ? pf_canvas_create(screen->gfx, size.width, size.height, NULL) : NULL;
    if (!canvas) {
        free(art);
        return false;
    }
    free(screen->art);
    pf_canvas_destroy(screen->canvas);
    screen->size = size;
    screen->art = art;
    screen->canvas = canvas;
    return true;
}

void screen_close(Screen *screen) {
    free(screen->art);
    pf_canvas_destroy(screen->canvas);
    pf_gfx_destroy(screen->gfx);
}

void screen_finish(Screen *screen) {
    uint32_t packed[256];
    for (int i = 0; i < 256; i++) {
        packed[i] = packed_color(((const Theme *)screen->theme)->palette.colors[i]);
    }
    uint32_t *art = screen->art;
    for (int y = 0; y < screen->size.height; y++) {
        const uint8_t *row = screen->canvas->pixels + y * screen->canvas->pitch;
        for (int x = 0; x < screen->size.width; x++, art++) {
            *art = mixed_color(packed[row[x]], *art, clearness[row[x]]);
        }
    }
}

void screen_dashes(Screen *screen, pf_rect box) {
    ui_outline(screen, box, COLOR_EDGE);
    pf_rect shown = pf_rect_intersection(box, screen->canvas->viewport);
    for (int x = shown.x; x < shown.x + shown.width; x++) {
        if (x / 3 % 2) {
            pf_draw_point(screen->canvas, x, box.y, COLOR_BRIGHT);
            pf_draw_point(screen->canvas, x, box.y + box.height - 1, COLOR_BRIGHT);
        }
    }
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        if (y / 3 % 2) {
            pf_draw_point(screen->canvas, box.x, y, COLOR_BRIGHT);
            pf_draw_point(screen->canvas, box.x + box.width - 1, y, COLOR_BRIGHT);
        }
    }
}

void screen_swatch(Screen *screen, pf_rect box, pf_color color) {
    box = pf_rect_intersection(box, screen->canvas->viewport);
    ui_fill(screen, box, COLOR_CLEAR);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            screen->art[y * screen->size.width + x] = packed_color(color);
        }
    }
}

void screen_icon(Screen *screen, pf_rect box, Icon icon, int color) {
    pf_remap paint;
    memset(paint.to, color, sizeof paint.to);
    pf_draw_image_with(screen->canvas, pf_frame(screen->icons, (int)icon),
                       box.x + (box.width - ICON_SIDE) / 2, box.y + (box.height - ICON_SIDE) / 2,
                       &(pf_image_style){.remap = &paint});
}
