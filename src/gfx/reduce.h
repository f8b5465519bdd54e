/* Colour reduction: a palette for the colours of any number of pictures, and pixels mapped to a
 * palette. The results are the same on every machine, and time is linear in pixels.
 *
 * RGBA is four bytes a pixel with no padding. Alpha under 128 is see-through; the rest is opaque.
 */
#ifndef PF_GFX_REDUCE_H
#define PF_GFX_REDUCE_H

#include <pageflip/palette.h>

#include "gfx/color/matcher.h"

static inline bool rgba_is_clear(const uint8_t *pixel) { return pixel[3] < 128; }
static inline pf_color rgba_color(const uint8_t *pixel) {
    return (pf_color){pixel[0], pixel[1], pixel[2]};
}
/* As color_word, with alpha on top. */
static inline uint32_t rgba_word(const uint8_t *pixel) {
    return color_word(rgba_color(pixel)) | (uint32_t)pixel[3] << 24;
}

bool pf__rgba_has_clear(const uint8_t *rgba, size_t pixels);

/* A count of the colours that have been seen. Its size is fixed, at a few megabytes. */
typedef struct Histogram Histogram;

Histogram *pf__histogram_create(pf_error *error);
/* NULL is ignored. */
void pf__histogram_destroy(Histogram *histogram);
/* Forgets all that was counted. */
void pf__histogram_clear(Histogram *histogram);
/* Counts `pixels` pixels of one colour. */
void pf__histogram_add(Histogram *histogram, pf_color color, size_t pixels);
/* Counts the opaque pixels. Past 4,096 different colours, a sample stands for them. */
void pf__histogram_add_rgba(Histogram *histogram, const uint8_t *rgba, size_t pixels);
/* How many different colours there are; 257 stands for any more than 256. */
int pf__histogram_count(const Histogram *histogram);
/* Writes at most `limit` (1 to 256) colours and returns how many. If all fit, they are exact and in
 * the order in which they came; if not, they are made to suit, and run from dark to light. */
int pf__histogram_palette(Histogram *histogram, int limit, pf_color *colors);

/* For see-through pixels: what they get does not matter, or they count as opaque and black. */
enum { ANY_INDEX = -1, AS_BLACK = -2 };

/* Gives each opaque pixel the index of its nearest colour, or with `dither` spreads the error over
 * its neighbours. A colour that the palette has is never dithered. See-through pixels become
 * `clear_index`, which may be one of those. Fails only for lack of memory, and only with `dither`.
 */
bool pf__map_rgba(Matcher *matcher, const uint8_t *rgba, pf_size size, int clear_index, bool dither,
                  uint8_t *indices, pf_error *error);

#endif
