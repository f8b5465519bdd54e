/* What a development run shows over the game. Its text stands in bands of whole rows, which have a
 * scanline palette of their own, so it can be read whatever the game's colours are. */
#include <stdlib.h>

#include <pageflip/draw.h>
#include <pageflip/terrain.h>
#include <pageflip/text.h>

#include "live/live.h"

enum { SMALLEST_WIDTH = 640, LINE = 10, MARGIN = 4, MAX_MESSAGE_LINES = 12, SWATCH_ROWS = 4 };
enum { PAPER, INK, FAINT, BRIGHT, ALARM };

static const pf_palette band_palette = {{[PAPER] = {22, 24, 36},
                                         [INK] = {236, 238, 244},
                                         [FAINT] = {140, 148, 172},
                                         [BRIGHT] = {255, 208, 96},
                                         [ALARM] = {104, 20, 32}}};

typedef struct View {
    const Live *live;
    const pf_canvas *frame;
    pf_canvas *canvas;
    int scale;
    int top, bottom; /* of the rows that are left to the game */
} View;

/* ---- The game, and its boxes ---- */

static void draw_frame(const View *view) {
    const pf_canvas *frame = view->frame;
    uint8_t *shown = malloc((size_t)frame->width * (size_t)frame->height);
    if (shown) {
        pf__canvas_shown_indices(frame, shown);
        pf_draw_pixels(
            view->canvas, &(pf_pixels){shown, frame->width, frame->height}, 0, 0,
            &(pf_image_style){.width = view->canvas->width, .height = view->canvas->height});
    }
    free(shown);
}

static void color_rows(const View *view) {
    pf_palette palette = view->frame->palette;
    for (int y = 0; y < view->bottom; y++) {
        uint8_t indices[256];
        bool changes = y % view->scale == 0 &&
                       pf__canvas_row_colors(view->frame, y / view->scale, indices, &palette) > 0;
        if (y == view->top || (changes && y > view->top)) {
            pf_scanline_palette(view->canvas, y, &palette);
        }
    }
}

/* In the world's pixels, with the origin that the map was drawn at. */
static pf_rect onto_canvas(const View *view, pf_rect box) {
    enum { FAR = 1 << 20 };
    const BoxLog *log = &view->live->overlay.boxes;
    pf_point origin = log->map ? log->origin : (pf_point){0};
    int64_t x = (int64_t)box.x + origin.x;
    int64_t y = (int64_t)box.y + origin.y;
    if (llabs(x) > FAR || llabs(y) > FAR || box.width > FAR || box.height > FAR) {
        return (pf_rect){0};
    }
    return (pf_rect){(int)x * view->scale, (int)y * view->scale, box.width * view->scale,
                     box.height * view->scale};
}

static void draw_shape(const View *view, pf_shape shape, pf_rect box, int color) {
    int right = box.x + box.width - 1;
    int bottom = box.y + box.height - 1;
    if (shape.kind == PF_SHAPE_SOLID) {
        pf_draw_rect(view->canvas, box.x, box.y, box.width, box.height, color);
    } else if (shape.kind == PF_SHAPE_SLOPE) {
        pf_draw_line(view->canvas, box.x, bottom - shape.left * view->scale, right,
                     bottom - shape.right * view->scale, color);
    }
    if (shape.kind == PF_SHAPE_ONE_WAY || shape.kind == PF_SHAPE_LADDER_TOP) {
        pf_draw_line(view->canvas, box.x, box.y, right, box.y, color);
    }
    if (shape.kind == PF_SHAPE_LADDER || shape.kind == PF_SHAPE_LADDER_TOP) {
        pf_fill_rect(view->canvas, box.x + box.width / 2, box.y, 1, box.height, color);
    }
}

static void outline_solid_cells(const View *view, const BoxLog *log, const pf_terrain *terrain,
                                int color) {
    const pf_rect seen = log->viewport;
    pf_point low = {INT32_MAX, INT32_MAX};
    pf_point high = {INT32_MIN, INT32_MIN};
    for (int i = 0; i < 4; i++) {
        pf_point cell =
            pf_cell_at(terrain->gfx, terrain->map, seen.x - log->origin.x + i % 2 * seen.width,
                       seen.y - log->origin.y + i / 2 * seen.height);
        low = (pf_point){pf_min(low.x, cell.x - 1), pf_min(low.y, cell.y - 1)};
        high = (pf_point){pf_max(high.x, cell.x + 2), pf_max(high.y, cell.y + 2)};
    }
    for (int at = 0; at < (high.x - low.x) * (high.y - low.y); at++) {
        pf_point cell = {low.x + at % (high.x - low.x), low.y + at / (high.x - low.x)};
        pf_point corners[6];
        bool is_solid = pf_cell_shape(terrain, cell.x, cell.y).kind == PF_SHAPE_SOLID;
        int count = is_solid ? pf_cell_corners(terrain, cell, corners) : 0;
        for (int i = 0; i < count; i++) {
            pf_point next = corners[(i + 1) % count];
            pf_rect from = onto_canvas(view, (pf_rect){corners[i].x, corners[i].y});
            pf_rect to = onto_canvas(view, (pf_rect){next.x, next.y});
            pf_draw_line(view->canvas, from.x, from.y, to.x, to.y, color);
        }
    }
}

static void draw_map_shapes(const View *view, const BoxLog *log) {
    const Sim *sim = sim_of(view->live->app);
    pf_map map = {log->map};
    /* A table anywhere but in the state may be gone by now. */
    bool is_in_state = (uintptr_t)log->changes - (uintptr_t)sim->state < sim->config.state_size;
    pf_size tile = pf_describe_map(view->frame->gfx, map).tile_size;
    pf_rect seen = log->viewport;
    pf_point first =
        pf_cell_at(view->frame->gfx, map, seen.x - log->origin.x, seen.y - log->origin.y);
    int color = pf_nearest_color(&view->frame->palette, pf_rgb(80, 255, 255));
    if (pf_describe_map(view->frame->gfx, map).layout.orientation != PF_MAP_ORTHOGONAL) {
        pf_terrain terrain = {view->frame->gfx, map, is_in_state ? log->changes : NULL};
        outline_solid_cells(view, log, &terrain, color);
        return;
    }
    for (int down = 0; tile.height > 0 && down <= seen.height / tile.height + 1; down++) {
        for (int across = 0; across <= seen.width / tile.width + 1; across++) {
            pf_point at = {first.x + across, first.y + down};
            pf_rect box = {at.x * tile.width, at.y * tile.height, tile.width, tile.height};
            draw_shape(
                view,
                pf_shape_at(view->frame->gfx, map, is_in_state ? log->changes : NULL, at.x, at.y),
                onto_canvas(view, box), color);
        }
    }
}

static void draw_boxes(const View *view) {
    const BoxLog *log = &view->live->overlay.boxes;
    if (log->map) {
        pf_rect seen = log->viewport;
        pf_set_viewport(view->canvas, seen.x * view->scale, seen.y * view->scale,
                        seen.width * view->scale, seen.height * view->scale);
        draw_map_shapes(view, log);
    }
    int color = pf_nearest_color(&view->frame->palette, pf_rgb(255, 255, 64));
    for (int i = 0; i < log->count; i++) {
        pf_rect box = onto_canvas(view, log->boxes[i]);
        pf_draw_rect(view->canvas, box.x, box.y, box.width, box.height, color);
    }
    pf_reset_view(view->canvas);
}

/* ---- Bands ---- */

/* Takes rows from the game, and gives the first. */
static int add_band(View *view, int height, bool at_top, const pf_palette *palette) {
    height = pf_min(height, view->bottom - view->top);
    int y = at_top ? view->top : view->bottom - height;
    view->top += at_top ? height : 0;
    view->bottom -= at_top ? 0 : height;
    pf_scanline_palette(view->canvas, y, palette);
    pf_set_viewport(view->canvas, 0, y, view->canvas->width, height);
    return y;
}

static void add_text(View *view, bool at_top, int paper, int ink, const char *text) {
    pf_text_style style = {
        .color = ink, .wrap_width = view->canvas->width - 2 * MARGIN, .line_height = LINE};
    int height = pf_measure_text(view->canvas->gfx, &style, "%s", text).height;
    int y =
        add_band(view, pf_min(height, MAX_MESSAGE_LINES * LINE) + MARGIN, at_top, &band_palette);
    pf_clear(view->canvas, paper);
    pf_draw_text_with(view->canvas, MARGIN, y + MARGIN - 1, &style, "%s", text);
}

static void add_swatches(View *view) {
    enum { ACROSS = 256 / SWATCH_ROWS, HEIGHT = 7 };
    int y = add_band(view, SWATCH_ROWS * HEIGHT, false, &view->frame->palette);
    int width = view->canvas->width;
    for (int index = 0; index < 256; index++) {
        pf_fill_rect(view->canvas, index % ACROSS * width / ACROSS, y + index / ACROSS * HEIGHT,
                     width / ACROSS + 1, HEIGHT, index);
    }
}

static void add_figures(View *view) {
    const Timings *timings = &view->live->overlay.timings;
    pf_point at = sim_of(view->live->app)->devices.mouse;
    int index =
        view->frame->pixels[pf_clamp(at.y, 0, view->frame->height - 1) * view->frame->pitch +
                            pf_clamp(at.x, 0, view->frame->width - 1)];
    add_text(view, true, PAPER, INK,
             path_of("tick %-7d update %5.2f ms   draw %5.2f ms   colour %3d at %d,%d",
                     pf_tick(view->live->app), timings->update_ms, timings->draw_ms, index, at.x,
                     at.y)
                 .text);
    add_swatches(view);
    add_text(view, false, PAPER, FAINT,
             "F2 overlay  F3 slow  F4 loop  F5 pause  F6 rewind  F7 step  F8 restart");
}

/* ---- As the runner sees it ---- */

static bool fit_canvas(LiveOverlay *overlay, View *view) {
    int width = view->frame->width * view->scale;
    int height = view->frame->height * view->scale;
    if (!overlay->canvas || overlay->canvas->width != width || overlay->canvas->height != height) {
        pf_canvas_destroy(overlay->canvas);
        overlay->canvas = pf_canvas_create(NULL, width, height, NULL);
    }
    view->canvas = overlay->canvas;
    view->bottom = height;
    if (view->canvas) {
        view->canvas->gfx = view->frame->gfx;
        pf_reset_view(view->canvas);
        pf_reset_scanlines(view->canvas);
    }
    return view->canvas != NULL;
}

static const pf_canvas *draw(Overlay *self, const pf_canvas *frame) {
    LiveOverlay *overlay = (LiveOverlay *)self;
    const Live *live = overlay->live;
    Path label = live_time_label(live);
    const char *message = live->build_trouble[0] ? live->build_trouble : live->trouble;
    int scale = (SMALLEST_WIDTH + frame->width - 1) / frame->width;
    View view = {live, frame,
                 .scale = pf_max(1, pf_min(scale, PF_MAX_SCREEN_HEIGHT / frame->height))};
    bool has_any = overlay->is_shown || label.text[0] || message[0];
    if (!has_any || !fit_canvas(overlay, &view)) {
        return frame;
    }
    draw_frame(&view);
    if (overlay->is_shown) {
        draw_boxes(&view);
        add_figures(&view);
    }
    if (label.text[0]) {
        add_text(&view, true, PAPER, BRIGHT, label.text);
    }
    if (message[0]) {
        add_text(&view, false, ALARM, INK, message);
    }
    color_rows(&view);
    return view.canvas;
}

static bool take_key(Overlay *self, int key, bool down) {
    LiveOverlay *overlay = (LiveOverlay *)self;
    overlay->is_shown ^= key == PF_KEY_F2 && down;
    return key == PF_KEY_F2 || live_take_key(overlay->live, key, down);
}

void overlay_install(Live *live) {
    live->overlay.overlay = (Overlay){draw, take_key};
    live->overlay.live = live;
    pf__app_set_overlay(live->app, &live->overlay.overlay);
}
