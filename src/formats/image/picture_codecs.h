/* What each picture format offers to the table in picture_formats.c, and the checks they share. */
#ifndef PF_FORMATS_IMAGE_PICTURE_CODECS_H
#define PF_FORMATS_IMAGE_PICTURE_CODECS_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/reader.h"
#include "formats/image/picture.h"

typedef struct Decoding {
    Reader file;
    pf_picture_options options;
    pf_picture *picture; /* starts with no frames; freed by the caller after a failure */
    pf_error *error;
} Decoding;

/* `recognize` looks only at a signature, so that a cut-off file is still known for what it is.
 * `encode` gets a picture whose frames have been checked. */
bool pf__png_recognize(Reader file);
bool pf__png_decode(Decoding *job);
bool pf__png_encode(const pf_picture *picture, Buffer *out, pf_error *error);

bool pf__pcx_recognize(Reader file);
bool pf__pcx_decode(Decoding *job);
bool pf__pcx_encode(const pf_picture *picture, Buffer *out, pf_error *error);

bool pf__gif_recognize(Reader file);
bool pf__gif_decode(Decoding *job);
bool pf__gif_encode(const pf_picture *picture, Buffer *out, pf_error *error);

bool pf__bmp_recognize(Reader file);
bool pf__bmp_decode(Decoding *job);
bool pf__bmp_encode(const pf_picture *picture, Buffer *out, pf_error *error);

bool pf__bsave_recognize(Reader file);
bool pf__bsave_decode(Decoding *job);
bool pf__bsave_encode(const pf_picture *picture, Buffer *out, pf_error *error);

bool pf__lbm_recognize(Reader file);
bool pf__lbm_decode(Decoding *job);

bool pf__flic_recognize(Reader file);
bool pf__flic_decode(Decoding *job);

bool pf__aseprite_recognize(Reader file);
bool pf__aseprite_decode(Decoding *job);

bool pf__jpeg_recognize(Reader file);
bool pf__jpeg_decode(Decoding *job);

bool pf__raw_decode(Decoding *job);
bool pf__raw_encode(const pf_picture *picture, Buffer *out, pf_error *error);

/* A picture with nothing lost, whatever its own format can hold. It passes for that format, which
 * the first call gives; PF_PICTURE_UNKNOWN for any other file. */
pf_picture_format pf__unpacked_format(Reader file);
bool pf__unpacked_decode(Decoding *job);
void pf__unpacked_encode(const pf_picture *picture, Buffer *out);

/* For a writer that takes only indices. */
bool pf__picture_check_indexed(const pf_picture *picture, pf_picture_format format,
                               pf_error *error);

/* Checks the limits, and that the file has the `least_bytes` that such a picture must take. */
bool pf__decoding_check_claim(const Decoding *job, int64_t width, int64_t height,
                              uint64_t least_bytes);
/* Checks the limits for a format in which empty space takes no bytes, and refuses a vast canvas in
 * a tiny file. */
bool pf__decoding_check_canvas(const Decoding *job, int64_t width, int64_t height, int64_t frames);
/* Adds an indexed frame of zeros with a copy of a palette. */
pf_picture_frame *pf__decoding_add_indexed(Decoding *job, int width, int height,
                                           const pf_palette *palette);
/* The palette for a file that has none: the caller's, else `fallback`. */
static inline const pf_palette *given_palette_or(const Decoding *job, const pf_palette *fallback) {
    return job->options.palette ? job->options.palette : fallback;
}

#define FAIL_DAMAGED(job, ...) FAIL((job)->error, PF_ERROR_DAMAGED, __VA_ARGS__)
#define FAIL_ROWS(job, done, all) FAIL_DAMAGED(job, "ends after %d of %d rows", done, all)
#define FAIL_HEADER(job) FAIL_DAMAGED(job, "ends inside its header")
#define FAIL_WITHOUT(error, format, library)                                                       \
    FAIL(error, PF_ERROR_UNSUPPORTED, format " needs " library ", which this build lacks")

#endif
