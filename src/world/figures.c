/* Sprites among a map's layers. A figure's `order` is its layer, its ground and its place in the
 * caller's array, so those that tie keep their order. */
#include "gfx/frames.h"
#include "world/draw.h"

enum { GROUND_AT = 24, LAYER_AT = 56 };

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

/* Shell's sort, since qsort may allocate. */
void pf__sort_figures(const pf_gfx *gfx, pf_figure *figures, int count, int layer_count) {
    for (int i = 0; i < count; i++) {
        figures[i].order = order_of(gfx, &figures[i], i, layer_count);
    }
    for (int gap = count; gap > 1;) {
        gap = gap < 5 ? 1 : (int)((int64_t)gap * 5 / 11);
        for (int i = gap; i < count; i++) {
            pf_figure moving = figures[i];
            int at = i;
            for (; at >= gap && figures[at - gap].order > moving.order; at -= gap) {
                figures[at] = figures[at - gap];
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
