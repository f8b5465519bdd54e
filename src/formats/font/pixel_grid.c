/* A pixel font's outlines run along a grid. Nothing in the file says so, and its em need not be a
 * whole number of pixels, so the grid is sought among the fractions of a typical glyph's height. */
#include <stdlib.h>

#include <pageflip/numbers.h>

#include "formats/font/raster.h"

enum { FEWEST_ROWS = 3, MOST_ROWS = 48, MANY_SLANTED = 1024 };

bool pf__grid_add(GridSurvey *survey, const Shape *glyph) {
    const pf_rect bounds = pf__shape_bounds(glyph);
    if (bounds.height == 0 || survey->glyph_count == MAX_GRID_GLYPHS) {
        return true;
    }
    survey->heights[survey->glyph_count++] = bounds.height;
    const Edge *edges = (const Edge *)glyph->edges.data;
    for (size_t i = 0; i < glyph->edges.size / sizeof *edges; i++) {
        const int across = abs(edges[i].to.x - edges[i].from.x);
        const int down = abs(edges[i].to.y - edges[i].from.y);
        const int place = across > down ? edges[i].to.y - bounds.y : edges[i].to.x - bounds.x;
        survey->edge_count++;
        survey->slanted_count += pf_min(across, down) * 16 > pf_max(across, down);
        if (place > 0 && survey->place_count < MAX_GRID_SAMPLES) {
            survey->places[survey->place_count++] = place;
        }
    }
    return survey->slanted_count < MANY_SLANTED || survey->slanted_count * 2 < survey->edge_count;
}

/* How many places lie within an eighth of a pixel of the grid, with so many `pixels` to `units`. */
static int count_on_grid(const GridSurvey *survey, int pixels, int units) {
    int count = 0;
    for (int i = 0; i < survey->place_count; i++) {
        const int64_t rest = (int64_t)survey->places[i] * pixels % units;
        count += rest * 8 <= units || rest * 8 >= (int64_t)units * 7;
    }
    return count;
}

static int compare_heights(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

int pf__grid_em(GridSurvey *survey, int units_per_em) {
    if (survey->place_count == 0 || survey->slanted_count * 10 > survey->edge_count) {
        return 0;
    }
    qsort(survey->heights, (size_t)survey->glyph_count, sizeof *survey->heights, compare_heights);
    const int height = survey->heights[survey->glyph_count * 2 / 3];
    /* A finer grid always fits as well, so it must fit clearly better. */
    int rows = 0;
    int best = survey->place_count * 17 / 20;
    for (int tried = FEWEST_ROWS; tried <= MOST_ROWS; tried++) {
        const int count = count_on_grid(survey, tried, height);
        if (count > best + (rows ? survey->place_count / 25 : 0)) {
            rows = tried;
            best = count;
        }
    }
    const int64_t em = ((int64_t)units_per_em * rows * SUBPIXELS + height / 2) / height;
    if (em < 2 * SUBPIXELS || em > 128 * SUBPIXELS) {
        return 0;
    }
    const int whole = (int)(em + SUBPIXELS / 2) / SUBPIXELS;
    return count_on_grid(survey, whole, units_per_em) >= best ? whole * SUBPIXELS : (int)em;
}
