/* A PCX file keeps its header, with its origin and resolution, and if it can its planes. */
#include <stdlib.h>

#include "formats/image/picture_pixels.h"
#include "formats/image/rewrite/rewrite.h"

/* Places in the header. */
enum {
    ENCODING = 2,
    BITS = 3,
    ORIGIN = 4,
    CORNER = 8,
    COLORS = 16,
    PLANES = 65,
    STRIDE = 66,
    HEADER_SIZE = 128
};

enum { HEADER_DEPTH = 4 };

static void set_le16(uint8_t *at, int value) {
    at[0] = (uint8_t)value;
    at[1] = (uint8_t)(value >> 8);
}

static void write_planes(Rewrite *job, uint8_t *header) {
    const pf_picture_frame *frame = job->picture->frames;
    int bits = header[BITS];
    int stride = (frame->width * bits + 15) / 16 * 2;
    set_le16(header + STRIDE, stride);
    pf__buffer_append(&job->out, header, HEADER_SIZE);
    uint8_t *row = malloc((size_t)stride);
    job->out.failed |= !row;
    for (int i = 0; row && i < frame->height * header[PLANES]; i++) {
        memset(row, 0, (size_t)stride);
        pack_pixels(row, frame->indices + i / header[PLANES] * frame->width, frame->width, 1,
                    i % header[PLANES] * bits, bits);
        if (header[ENCODING]) {
            pf__pcx_write_plane(&job->out, row, stride, 1);
        } else {
            pf__buffer_append(&job->out, row, (size_t)stride);
        }
    }
    free(row);
}

/* One bit is always read as black and white. */
static bool fits_depth(const pf_picture *picture, int depth) {
    pf_palette mono = pf__gray_palette(2);
    return pf__frame_color_count(picture, picture->frames) <= 1 << depth &&
           (depth > 1 || memcmp(picture->frames->palette, &mono, 2 * sizeof(pf_color)) == 0);
}

bool pf__pcx_rewrite(Rewrite *job) {
    if (job->original.size < HEADER_SIZE) {
        return true;
    }
    const pf_picture_frame *frame = job->picture->frames;
    uint8_t header[HEADER_SIZE];
    memcpy(header, job->original.data, sizeof header);
    Reader origin = reader_of(header + ORIGIN, 4);
    set_le16(header + CORNER, read_le16(&origin) + frame->width - 1);
    set_le16(header + CORNER + 2, read_le16(&origin) + frame->height - 1);
    int depth = header[BITS] * header[PLANES];
    bool was_shallow = frame->indices && depth > 0 && depth <= HEADER_DEPTH;
    if (was_shallow && fits_depth(job->picture, depth)) {
        memcpy(header + COLORS, frame->palette, depth > 1 ? sizeof(pf_color) << depth : 0);
        write_planes(job, header);
        return true;
    }
    job->loss->bits = was_shallow ? depth : 0;
    if (frame->indices && depth == 8) {
        enum { PALETTE_BYTES = 1 + 3 * 256 };
        write_planes(job, header);
        reader_seek(&job->plain, job->plain.size - PALETTE_BYTES);
    } else {
        memcpy(header, job->plain.data, ORIGIN);
        memcpy(header + PLANES, job->plain.data + PLANES, 3);
        pf__buffer_append(&job->out, header, sizeof header);
        reader_seek(&job->plain, HEADER_SIZE);
    }
    append_rest(&job->out, job->plain);
    return true;
}
