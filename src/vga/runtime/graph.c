/* Microsoft's graph.h, drawn by the library's own shapes on mode 13h's memory. */
#include "vga/machine.h"

#include <stdlib.h>

#include <pageflip/draw.h>

enum { WIDTH = 320, HEIGHT = 200, WHITE = 15 };

static void reset_pen(void) {
    pf__pc.runtime.pen = (pf_dos_pen){.clip = {0, 0, WIDTH, HEIGHT},
                                      .color = WHITE,
                                      .text_color = LIGHT_GRAY,
                                      .action = PF_VGA_PSET};
}

pf_dos_pen *pf_dos_graphics(void) {
    if (pf__pc.runtime.pen.clip.width == 0) {
        reset_pen();
    }
    return &pf__pc.runtime.pen;
}

int pf_dos_set_video_mode(int mode) {
    enum { MOST_COLORS = -2, DEFAULT = -1 };
    mode = mode == DEFAULT ? PF_VGA_TEXT : mode;
    mode = mode == MOST_COLORS ? PF_VGA_13H : mode;
    if (mode != PF_VGA_13H && (mode < 0 || mode > PF_VGA_TEXT)) {
        pf__pc_report("video mode %02Xh", (unsigned)mode & 0xFFFF);
        return 0;
    }
    pf_vga_set_mode((pf_vga_mode)mode);
    reset_pen();
    pf__pc.conio.attribute = pf__pc.in_graphics ? WHITE : LIGHT_GRAY;
    return TEXT_ROWS;
}

uint32_t pf_dos_remap(int index, uint32_t color) {
    uint32_t old = pf_dos_graphics()->background;
    if (index < 0) {
        pf_dos_graphics()->background = color;
    }
    if (index < 0 && !pf__pc.in_graphics) { /* where it is the number of a colour */
        pf_dos_set_attribute(0x70, (int)(color & 7) << 4);
        return old;
    }
    uint8_t *parts = pf__pc.card.regs.dac.colors[index < 0 ? 0 : index & 0xFF];
    old = 0;
    for (int i = 0; i < 3; i++) {
        old |= (uint32_t)parts[i] << 8 * i;
        parts[i] = color >> 8 * i & 63;
    }
    pf__pc_spend(SERVICE_TIME);
    return old;
}

/* ---- Shapes ---- */

static void take_view(pf_canvas *canvas) {
    const pf_dos_pen *pen = pf_dos_graphics();
    pf_set_origin(canvas, pen->origin.x, pen->origin.y);
    pf_set_viewport(canvas, pen->clip.x, pen->clip.y, pen->clip.width, pen->clip.height);
}

static uint8_t *screen(void) { return pf_vga_memory + VIDEO_MEMORY; }

static pf_canvas *screen_canvas(void) {
    pf_canvas *canvas = &pf__pc.runtime.canvas;
    if (!canvas->pixels) {
        *canvas = pf_canvas_wrap(NULL, screen(), WIDTH, HEIGHT, WIDTH);
    }
    take_view(canvas);
    return canvas;
}

static pf_paint paint_of(pf_remap *remap) {
    const pf_dos_pen *pen = pf_dos_graphics();
    if (pen->action == PF_VGA_PSET) {
        return (pf_paint){pen->color};
    }
    for (int i = 0; i < 256; i++) {
        remap->to[i] = (uint8_t)pf__basic_apply((pf_vga_verb)pen->action, pen->color, i);
    }
    return (pf_paint){.remap = remap};
}

int pf_dos_pixel_at(int x, int y) {
    pf__pc_spend(PORT_TIME);
    return pf_read_point(screen_canvas(), x, y);
}

static pf_rect box_of(int x1, int y1, int x2, int y2) {
    return (pf_rect){pf_min((int16_t)x1, (int16_t)x2), pf_min((int16_t)y1, (int16_t)y2),
                     abs((int16_t)x2 - (int16_t)x1) + 1, abs((int16_t)y2 - (int16_t)y1) + 1};
}

static void draw_ellipse(pf_canvas *canvas, pf_rect box, bool fills, const pf_paint *paint) {
    (fills ? pf_fill_ellipse_with
           : pf_draw_ellipse_with)(canvas, box.x + box.width / 2, box.y + box.height / 2,
                                   (box.width - 1) / 2, (box.height - 1) / 2, paint);
}

int pf_dos_draw(pf_dos_shape shape, int fills, int x1, int y1, int x2, int y2) {
    pf_dos_pen *pen = pf_dos_graphics();
    pf_canvas *canvas = screen_canvas();
    pf_remap remap;
    const pf_paint paint = paint_of(&remap);
    const pf_rect box = box_of(x1, y1, x2, y2);
    int result = shape == PF_DOS_PIXEL ? pf_read_point(canvas, x1, y1) : 1;
    if (shape == PF_DOS_PIXEL) {
        pf_draw_point_with(canvas, x1, y1, &paint);
    } else if (shape == PF_DOS_LINE) {
        pf_draw_line_with(canvas, pen->at.x, pen->at.y, x1, y1, &paint);
        pen->at = (pf_point){x1, y1};
    } else if (shape == PF_DOS_RECTANGLE) {
        (fills ? pf_fill_rect_with : pf_draw_rect_with)(canvas, box.x, box.y, box.width, box.height,
                                                        &paint);
    } else if (shape == PF_DOS_ELLIPSE) {
        draw_ellipse(canvas, box, fills, &paint);
    } else if (shape == PF_DOS_VIEWPORT) {
        pf_clear(canvas, 0);
    } else {
        pf_dos_clear(1);
    }
    pf__pc_spend(shape == PF_DOS_PIXEL ? PORT_TIME : 5 * SERVICE_TIME);
    return result;
}

int pf_dos_polygon(int fills, const struct xycoord *corners, int count) {
    pf_point *points = count > 0 ? calloc((size_t)count, sizeof *points) : NULL;
    if (!points) {
        return 0;
    }
    for (int i = 0; i < count; i++) {
        points[i] = (pf_point){corners[i].xcoord, corners[i].ycoord};
    }
    pf_canvas *canvas = screen_canvas();
    pf_remap remap;
    const pf_paint paint = paint_of(&remap);
    if (fills) {
        pf_fill_polygon_with(canvas, points, count, &paint);
    }
    if (!fills || !paint.remap) { /* the library's fill leaves out two edges */
        pf_draw_polygon_with(canvas, points, count, &paint);
    }
    free(points);
    pf__pc_spend(5 * SERVICE_TIME);
    return 1;
}

/* ---- Shapes that are worked out on a mask first ---- */

enum { OUTSIDE, BOUNDARY, INSIDE };

static pf_canvas *new_mask(void) {
    pf_canvas *mask = pf_canvas_create(pf_app_gfx(pf__pc.app), WIDTH, HEIGHT, NULL);
    if (mask) {
        take_view(mask);
    }
    return mask;
}

static int paint_through(pf_canvas *mask) {
    const pf_dos_pen *pen = pf_dos_graphics();
    for (int at = 0; mask && at < WIDTH * HEIGHT; at++) {
        if (mask->pixels[at / WIDTH * mask->pitch + at % WIDTH] == INSIDE) {
            screen()[at] =
                (uint8_t)pf__basic_apply((pf_vga_verb)pen->action, pen->color, screen()[at]);
        }
    }
    bool was_drawn = mask != NULL;
    pf_canvas_destroy(mask);
    pf__pc_spend(MILLISECOND);
    return was_drawn;
}

/* With a boundary of -1, it is the patch of one colour. */
int pf_dos_flood(int x, int y, int boundary) {
    int first = pf_dos_pixel_at(x, y);
    pf_canvas *mask = first >= 0 && first != boundary ? new_mask() : NULL;
    for (int at = 0; mask && at < WIDTH * HEIGHT; at++) {
        mask->pixels[at / WIDTH * mask->pitch + at % WIDTH] =
            boundary < 0 ? screen()[at] != first : screen()[at] == boundary;
    }
    if (mask) {
        pf_flood_fill(mask, x, y, INSIDE);
    }
    return paint_through(mask);
}

/* Positive if b is less than half a turn anticlockwise from a, on a screen whose y runs down. */
static int64_t turn_between(pf_point a, pf_point b) {
    return (int64_t)a.y * b.x - (int64_t)a.x * b.y;
}

static bool is_in_sector(pf_point from, pf_point to, pf_point point) {
    bool is_past_start = turn_between(from, point) >= 0;
    bool is_before_end = turn_between(point, to) >= 0;
    return turn_between(from, to) > 0 ? is_past_start && is_before_end
                                      : is_past_start || is_before_end;
}

/* Leaves only the pixels that have a neighbour outside. */
static void hollow(pf_canvas *mask) {
    for (int y = 1; y < HEIGHT - 1; y++) {
        uint8_t *row = mask->pixels + y * mask->pitch;
        for (int x = 1; x < WIDTH - 1; x++) {
            bool is_inner =
                row[x] && row[x - 1] && row[x + 1] && row[x - mask->pitch] && row[x + mask->pitch];
            row[x] = is_inner ? BOUNDARY : row[x];
        }
    }
}

int pf_dos_arc(int is_pie, int fills, const int box[4], const int directions[4]) {
    pf_rect bounds = box_of(box[0], box[1], box[2], box[3]);
    pf_point centre = {bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
    pf_point from = {(int16_t)directions[0] - centre.x, (int16_t)directions[1] - centre.y};
    pf_point to = {(int16_t)directions[2] - centre.x, (int16_t)directions[3] - centre.y};
    pf_canvas *mask = pf__pc.app ? new_mask() : NULL;
    if (!mask) {
        return 0;
    }
    draw_ellipse(mask, bounds, is_pie, &(pf_paint){INSIDE});
    for (int y = bounds.y; y < bounds.y + pf_min(bounds.height, 2 * HEIGHT); y++) {
        for (int x = bounds.x; x < bounds.x + pf_min(bounds.width, 2 * WIDTH); x++) {
            if (!is_in_sector(from, to, (pf_point){x - centre.x, y - centre.y})) {
                pf_draw_point(mask, x, y, OUTSIDE);
            }
        }
    }
    if (is_pie && !fills) {
        hollow(mask);
    }
    return paint_through(mask);
}
