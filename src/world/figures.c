/* Sprites among a map's layers. A figure's `order` is its layer, its ground and its place in the
 * caller's array, so those that tie keep their order. */
#include "gfx/frames.h"
#include "world/draw.h"

enum { GROUND_AT = 24, LAYER_AT = 56, BUCKETS = 256, FEW = 8 };

static uint64_t order_of(const pf_gfx *gfx, const pf_figure *figure, int index, int layer_count) {
    const Frame *frame = frame_of(gfx, figure->image);
    int height = figure->style.height;
    if (frame && height == 0) {
        pf_rect part = figure->style.part;
        bool turned = figure->style.flip & PF_FLIP_DIAGONAL;
        part = part.width && part.height ? part : (pf_rect){0, 0, frame->width, frame->height};
        height = turned ? part.width : part.height;
    }
    int64_t ground = clamp64((int64_t)figure->y + height + figure->lift, INT32_MIN, INT32_MAX);
    int layer = figure->layer >= 0 && figure->layer < layer_count ? figure->layer : layer_count - 1;
    return (uint64_t)layer << LAYER_AT | (uint64_t)(ground - INT32_MIN) << GROUND_AT |
           (uint64_t)(index % (1 << GROUND_AT));
}

/* Deals figures into buckets by their order, until no more than a few share one. */
static void deal(pf_figure *figures, int count) {
    uint64_t low = UINT64_MAX;
    uint64_t high = 0;
    for (int i = 0; i < count; i++) {
        low = figures[i].order < low ? figures[i].order : low;
        high = figures[i].order > high ? figures[i].order : high;
    }
    int shift = 0;
    while ((high - low) >> shift >= (uint64_t)pf_min(2 * count, BUCKETS)) {
        shift++;
    }
    const int bucket_count = (int)((high - low) >> shift) + 1;
    int nexts[BUCKETS];
    int ends[BUCKETS] = {0};
    for (int i = 0; i < count; i++) {
        ends[(figures[i].order - low) >> shift]++;
    }
    for (int i = 0, start = 0; i < bucket_count; start = ends[i++]) {
        nexts[i] = start;
        ends[i] += start;
    }
    for (int i = 0, start = 0; i < bucket_count; start = ends[i++]) {
        while (nexts[i] < ends[i]) {
            pf_figure *here = &figures[nexts[i]];
            pf_figure *there = &figures[nexts[(here->order - low) >> shift]++];
            pf_figure moving = *here;
            *here = *there;
            *there = moving;
        }
        if (ends[i] - start > FEW && shift > 0) {
            deal(figures + start, ends[i] - start);
        }
    }
}

/* In place, since qsort may allocate. */
void pf__sort_figures(const pf_gfx *gfx, pf_figure *figures, int count, int layer_count) {
    bool is_sorted = true;
    for (int i = 0; i < count; i++) {
        figures[i].order = order_of(gfx, &figures[i], i, layer_count);
        is_sorted &= i == 0 || figures[i - 1].order <= figures[i].order;
    }
    if (!is_sorted && count > FEW) {
        deal(figures, count);
    }
    for (int i = 1; !is_sorted && i < count; i++) {
        if (figures[i - 1].order > figures[i].order) {
            pf_figure moving = figures[i];
            int at = i;
            for (; at > 0 && figures[at - 1].order > moving.order; at--) {
                figures[at] = figures[at - 1];
            }
            figures[at] = moving;
        }
    }
}

int pf__figure_layer(const pf_figure *figure) { return (int)(figure->order >> LAYER_AT); }

void pf__draw_figures_above(pf_canvas *canvas, Figures *figures, int64_t y) {
    for (; figures->next != figures->end; figures->next++) {
        const pf_figure *figure = figures->next;
        int64_t ground = (int64_t)(uint32_t)(figure->order >> GROUND_AT) + INT32_MIN;
        if (ground + figures->shift.y >= y) {
            return;
        }
        pf_draw_image_with(canvas, figure->image, within_reach(figure->x + figures->shift.x),
                           within_reach(figure->y + figures->shift.y), &figure->style);
    }
}

void pf__draw_figures_alone(pf_canvas *canvas, const pf_map_style *style) {
    /* A map that is drawn in several calls shows them in the first. */
    if (style && style->figures && style->figure_count > 0 && style->first_layer <= 0) {
        pf__sort_figures(canvas->gfx, style->figures, style->figure_count, PF_MAX_MAP_LAYERS);
        Figures figures = {style->figures, style->figures + style->figure_count};
        pf__draw_figures_above(canvas, &figures, INT64_MAX);
    }
}
