#include "edit/board/view.h"

#include <math.h>

static const double scales[] = {1 / 64.0, 1 / 32.0, 1 / 16.0, 1 / 8.0, 0.25, 0.5, 1,  2,  3,
                                4,        6,        8,        12,      16,   24,  32, 48, 64};

enum { KEPT_IN_SIGHT = 24, FAR = 1 << 29 };

static int whole(double value) { return (int)floor(fmax(-FAR, fmin(value, FAR))); }

static double held_in_sight(const Camera *view, double scroll, int start, int length, int shown) {
    double low = start * view->scale;
    double high = low + length * view->scale;
    if (view->is_tight) {
        return floor(fmax(low, fmin(scroll, high - shown)));
    }
    double kept = fmin(KEPT_IN_SIGHT, high - low);
    return floor(fmax(low + kept - shown, fmin(scroll, high - kept)));
}

void view_pan(Camera *view, double dx, double dy) {
    pf_rect all = view->extent;
    view->x = held_in_sight(view, view->x + dx, all.x, all.width, view->box.width);
    view->y = held_in_sight(view, view->y + dy, all.y, all.height, view->box.height);
}

void view_centre(Camera *view, pf_point pixel) {
    view->x = pixel.x * view->scale - view->box.width / 2.0;
    view->y = pixel.y * view->scale - view->box.height / 2.0;
    view_pan(view, 0, 0);
}

static void fit_within(Camera *view, double min, double max) {
    pf_rect all = view->extent;
    view->scale = min;
    for (int i = 0; i < PF_COUNT(scales); i++) {
        bool fits =
            all.width * scales[i] <= view->box.width && all.height * scales[i] <= view->box.height;
        view->scale = fits && scales[i] > min && scales[i] <= max ? scales[i] : view->scale;
    }
    view->x = all.x * view->scale - fmax(view->box.width - all.width * view->scale, 0) / 2;
    view->y = all.y * view->scale - fmax(view->box.height - all.height * view->scale, 0) / 2;
    view_pan(view, 0, 0);
}

void view_fit(Camera *view) { fit_within(view, view->min_scale, view->max_scale); }

void view_place(Camera *view, pf_rect box, pf_rect extent, const double first_scales[2]) {
    pf_point grown = {box.width / 2 - view->box.width / 2, box.height / 2 - view->box.height / 2};
    view->box = box;
    view->extent = extent;
    if (view->scale == 0) {
        fit_within(view, first_scales[0], first_scales[1]);
    } else {
        view_pan(view, view->is_tight ? 0 : -grown.x, view->is_tight ? 0 : -grown.y);
    }
}

void view_zoom(Camera *view, int steps, pf_point about) {
    int index = 0;
    while (index + 1 < PF_COUNT(scales) && scales[index] < view->scale) {
        index++;
    }
    double scale = scales[pf_clamp(index + steps, 0, PF_COUNT(scales) - 1)];
    scale = fmax(view->min_scale, fmin(scale, view->max_scale));
    double across = about.x - view->box.x;
    double down = about.y - view->box.y;
    view->x = round((view->x + across) * scale / view->scale - across);
    view->y = round((view->y + down) * scale / view->scale - down);
    view->scale = scale;
    view_pan(view, 0, 0);
}

static int way_to(int start, int length, int shown) {
    return start < 0 ? start : pf_clamp(start + length - shown, 0, start);
}

void view_reveal(Camera *view, pf_rect pixels) {
    pf_rect box = view_on_screen(view, pixels);
    view_pan(view, way_to(box.x - view->box.x, box.width, view->box.width),
             way_to(box.y - view->box.y, box.height, view->box.height));
}

pf_point view_pixel_at(const Camera *view, pf_point on_screen) {
    return (pf_point){whole((on_screen.x - view->box.x + view->x) / view->scale),
                      whole((on_screen.y - view->box.y + view->y) / view->scale)};
}

pf_rect view_on_screen(const Camera *view, pf_rect pixels) {
    int left = whole(ceil(pixels.x * view->scale) - view->x);
    int top = whole(ceil(pixels.y * view->scale) - view->y);
    int right = whole(ceil(((double)pixels.x + pixels.width) * view->scale) - view->x);
    int bottom = whole(ceil(((double)pixels.y + pixels.height) * view->scale) - view->y);
    return (pf_rect){view->box.x + left, view->box.y + top, right - left, bottom - top};
}

pf_rect view_seen(const Camera *view) {
    pf_rect box = view->box;
    return box_between(
        view_pixel_at(view, (pf_point){box.x, box.y}),
        view_pixel_at(view, (pf_point){box.x + box.width - 1, box.y + box.height - 1}));
}

/* ---- Showing ---- */

static pf_rect shown_part(const Camera *view, const Screen *screen, pf_rect pixels) {
    return pf_rect_intersection(view_on_screen(view, pixels),
                                pf_rect_intersection(view->box, screen->canvas->viewport));
}

void view_show(const Camera *view, Screen *screen, const Art *art) {
    const pf_pixels *pixels = &art->pixels;
    pf_rect box =
        shown_part(view, screen, (pf_rect){art->at.x, art->at.y, pixels->width, pixels->height});
    uint32_t colors[256];
    uint32_t strengths[256];
    for (int i = 0; i < 256; i++) {
        colors[i] =
            mixed_color(packed_color(art->palette->colors[i]), art->tint, art->tint ? 128 : 0);
        uint32_t strength = art->strength ? art->strength : 256;
        strengths[i] = pixels->keyed && i == pixels->key
                           ? 0
                           : strength * (art->alphas ? art->alphas[i] : 255) / 255;
    }
    int columns[PF_MAX_SCREEN_WIDTH];
    for (int x = 0; x < box.width; x++) {
        columns[x] = pf_clamp(view_pixel_at(view, (pf_point){box.x + x, 0}).x - art->at.x, 0,
                              pixels->width - 1);
    }
    ui_fill(screen, box, COLOR_CLEAR);
    for (int y = box.y; y < box.y + box.height; y++) {
        int row =
            pf_clamp(view_pixel_at(view, (pf_point){0, y}).y - art->at.y, 0, pixels->height - 1);
        const uint8_t *from = pixels->data + (size_t)row * (size_t)pixels->pitch;
        uint32_t *to = screen->art + y * screen->size.width + box.x;
        for (int x = 0; x < box.width; x++) {
            to[x] = mixed_color(to[x], colors[from[columns[x]]], strengths[from[columns[x]]]);
        }
    }
}

void view_show_checks(const Camera *view, Screen *screen, pf_rect pixels) {
    pf_rect all = view_on_screen(view, pixels);
    pf_rect box = shown_part(view, screen, pixels);
    /* Squares of a pixel's own size could be taken for pixels. */
    int side = view->scale >= 8 ? (int)view->scale / 2 : (int)fmax(view->scale, 1) * 4;
    ui_fill(screen, box, COLOR_CLEAR);
    for (int y = box.y; y < box.y + box.height; y++) {
        uint32_t *to = screen->art + y * screen->size.width;
        for (int x = box.x; x < box.x + box.width; x++) {
            to[x] = ((x - all.x) / side + (y - all.y) / side) % 2 ? 0x4A4D5E : 0x55586A;
        }
    }
}

void view_show_grid(const Camera *view, Screen *screen, pf_rect pixels, pf_size cell, int color) {
    enum { CLOSEST_LINES = 6 };
    pf_rect box = shown_part(view, screen, pixels);
    if (pf_min(cell.width, cell.height) * view->scale < CLOSEST_LINES) {
        return;
    }
    pf_rect all = view_on_screen(view, pixels);
    for (int x = box.x + (box.x == all.x); x < box.x + box.width; x++) {
        if (fmod(x - all.x, cell.width * view->scale) < 1) {
            ui_fill(screen, (pf_rect){x, box.y, 1, box.height}, color);
        }
    }
    for (int y = box.y + (box.y == all.y); y < box.y + box.height; y++) {
        if (fmod(y - all.y, cell.height * view->scale) < 1) {
            ui_fill(screen, (pf_rect){box.x, y, box.width, 1}, color);
        }
    }
}
