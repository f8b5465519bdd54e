/* GIF images in and out, one at a time. All use of giflib is behind these calls. */
#ifndef PF_FORMATS_IMAGE_GIF_LIBRARY_H
#define PF_FORMATS_IMAGE_GIF_LIBRARY_H

#include <stdio.h>

#include <pageflip/picture.h>

#include "base/buffer.h"
#include "base/reader.h"

/* What becomes of an image's box before the next image is drawn. The values are the file's. */
typedef enum GifDisposal { GIF_KEEP = 1, GIF_CLEAR = 2, GIF_RESTORE = 3 } GifDisposal;

enum { GIF_NO_KEY = -1, GIF_LONGEST_DELAY = 65535 };

typedef struct GifImage {
    pf_rect box;
    int key;   /* the index that is not drawn */
    int delay; /* in hundredths of a second */
    GifDisposal disposal;
    bool interlaced;
    int color_count; /* 0 if the file has no colours for it */
    pf_palette palette;
} GifImage;

typedef struct GifReader GifReader;

/* Reads the header, and leaves `file` at the first block. `file` must outlast the reader. */
GifReader *pf__gif_reader_open(Reader *file, pf_size *screen, pf_error *error);
/* With the file just past an image's comma, fills in the image's colours and interlacing. */
bool pf__gif_reader_start(GifReader *reader, GifImage *image);
/* Then unpacks up to `count` of its pixels, in the file's order, and returns how many it had. */
size_t pf__gif_reader_pixels(GifReader *reader, uint8_t *indices, size_t count);
/* Why the last of those two calls failed. */
const char *pf__gif_reader_fault(const GifReader *reader);
void pf__gif_reader_close(GifReader *reader);

typedef struct GifOutput {
    FILE *stream;   /* either this */
    Buffer *buffer; /* or this */
    pf_size screen;
    bool loops;
} GifOutput;

typedef struct GifWriter GifWriter;

GifWriter *pf__gif_writer_open(GifOutput output, pf_error *error);
/* Writes the image's box out of `indices`, which start at the screen's corner. The first image's
 * colours become the file's, and later images store theirs only if they differ. */
bool pf__gif_writer_add(GifWriter *writer, const GifImage *image, const uint8_t *indices, int pitch,
                        pf_error *error);
/* Ends the file and frees the writer. */
bool pf__gif_writer_close(GifWriter *writer, pf_error *error);

/* ---- gif_encode.c ---- */

typedef struct GifStyle {
    bool loops, interlaced;
    bool keeps_zero_delays; /* else a frame with no time gets the usual one */
} GifStyle;

bool pf__gif_encode_as(const pf_picture *picture, GifStyle style, Buffer *out, pf_error *error);

#endif
