/* Writing an edited picture or palette in the form of the file that it came from, and with all that
 * the file held besides: text, colour profiles, a loop count, a resolution. */
#ifndef PF_FORMATS_IMAGE_REWRITE_REWRITE_H
#define PF_FORMATS_IMAGE_REWRITE_REWRITE_H

#include "base/buffer.h"
#include "base/reader.h"
#include "formats/image/picture.h"

/* What could not be kept. */
typedef struct RewriteLoss {
    int bits;         /* of a pixel in the original, if they no longer do; else 0 */
    char dropped[48]; /* such as "its chunk mkBF"; else "" */
} RewriteLoss;

/* As pf_picture_encode, which is all that it does if `original` is empty or in another format. */
pf_bytes pf__picture_rewrite(const pf_picture *picture, pf_picture_format format, Reader original,
                             RewriteLoss *loss, pf_error *error);
/* As pf_palette_encode. */
pf_bytes pf__palette_rewrite(const pf_palette *palette, int count, pf_palette_format format,
                             Reader original, RewriteLoss *loss, pf_error *error);

/* ---- For each format. The original may be damaged. ---- */

typedef struct Rewrite {
    const pf_picture *picture;
    Reader original;
    Reader plain; /* the picture as pf_picture_encode writes it */
    Buffer out;   /* left empty if `plain` will do */
    RewriteLoss *loss;
    pf_error *error;
} Rewrite;

bool pf__png_rewrite(Rewrite *job);
bool pf__gif_rewrite(Rewrite *job);
bool pf__bmp_rewrite(Rewrite *job);
bool pf__pcx_rewrite(Rewrite *job);

/* Packs one plane of a row, whose values lie `step` bytes apart, and pads it to an even length. */
void pf__pcx_write_plane(Buffer *out, const uint8_t *values, int count, int step);

/* Appends the bytes from `start` to where a reader now is. */
static inline void append_since(Buffer *out, const Reader *reader, size_t start) {
    pf__buffer_append(out, reader->data + start, reader->position - start);
}

static inline void append_rest(Buffer *out, Reader reader) {
    pf__buffer_append(out, reader.data + reader.position, reader_left(&reader));
}

/* Packs the low `bits` of `count` values, `step` apart and shifted down, into zeroed bytes with the
 * leftmost at the top. */
static inline void pack_pixels(uint8_t *to, const uint8_t *from, int count, int step, int shift,
                               int bits) {
    for (int x = 0; to && x < count; x++) {
        int value = from[x * step] >> shift & ((1 << bits) - 1);
        to[x * bits / 8] |= (uint8_t)(value << (8 - bits - x * bits % 8));
    }
}

#endif
