/* Reads PNG, through libspng. */
#include "formats/data/inflate.h"
#include "formats/image/picture_codecs.h"
#include "formats/image/picture_pixels.h"
#include "formats/image/png/sift.h"
#include "formats/image/png/store.h"

bool pf__png_recognize(Reader file) { return read_match(&file, "\x89PNG", 4); }

#if PF_HAVE_SPNG

#include <spng.h>

static bool fail_reading(const Decoding *job, int code, const char *place) {
    switch (code) {
    case SPNG_IO_EOF:
        return FAIL_DAMAGED(job, "ends %s", place);
    case SPNG_EMEM:
        return FAIL_MEMORY(job->error);
    default:
        return FAIL_DAMAGED(job, "is a damaged PNG: %s", spng_strerror(code));
    }
}

static bool read_pixels(Decoding *job, spng_ctx *png, uint8_t *out, size_t size, int format) {
    int code =
        spng_decode_image(png, out, size, format, format == SPNG_FMT_RGBA8 ? SPNG_DECODE_TRNS : 0);
    return code == 0 || fail_reading(job, code, "before its last row");
}

static bool read_indexed(Decoding *job, spng_ctx *png, const PngChunks *chunks, int width,
                         int height, int bits) {
    pf_palette palette = {0};
    Reader colors = chunks->palette;
    job->picture->color_count = (int)(colors.size / 3);
    pf__read_colors(&colors, &palette, 0, job->picture->color_count, false);

    /* Asked later, libspng would read on past the last row. */
    struct spng_trns transparency;
    const int code = spng_get_trns(png, &transparency);
    if (code != 0 && code != SPNG_ECHUNKAVAIL) {
        return fail_reading(job, code, "before its last row");
    }
    pf_picture_frame *frame = pf__decoding_add_indexed(job, width, height, &palette);
    if (!frame || !read_pixels(job, png, frame->indices, frame_area(frame), SPNG_FMT_PNG)) {
        return false;
    }
    int packed_width = (width * bits + 7) / 8;
    for (int y = height - 1; y >= 0 && bits < 8; y--) {
        pf__unpack_pixels(frame->indices + y * width, frame->indices + y * packed_width, width,
                          bits);
    }

    if (code != 0) {
        return true;
    }
    Alphas alphas = pf__alphas_of_key(frame);
    memcpy(alphas.of, transparency.type3_alpha, transparency.n_type3_entries);
    return pf__frame_apply_alphas(job->picture, frame, &alphas, job->error);
}

static bool read_png(Decoding *job, spng_ctx *png, const PngChunks *chunks) {
    static const struct {
        const char *name;
        unsigned channels;
    } kinds[] = {[SPNG_COLOR_TYPE_GRAYSCALE] = {"grey", 1},
                 [SPNG_COLOR_TYPE_TRUECOLOR] = {"RGB", 3},
                 [SPNG_COLOR_TYPE_INDEXED] = {"indexed", 1},
                 [SPNG_COLOR_TYPE_GRAYSCALE_ALPHA] = {"grey with alpha", 2},
                 [SPNG_COLOR_TYPE_TRUECOLOR_ALPHA] = {"RGBA", 4}};
    struct spng_ihdr header;
    int code = spng_get_ihdr(png, &header);
    if (code != 0) {
        return fail_reading(job, code, "inside its header");
    }
    uint64_t bits = (uint64_t)header.width * header.height * header.bit_depth *
                    kinds[header.color_type].channels;
    if (!pf__decoding_check_claim(job, header.width, header.height,
                                  bits / 8 / DEFLATE_BEST_RATIO)) {
        return false;
    }
    pf__picture_describe(job->picture, "%d-bit %s%s", header.bit_depth,
                         kinds[header.color_type].name,
                         header.interlace_method ? ", interlaced" : "");
    if (chunks->is_animated) {
        pf__picture_warn(job->picture, "is an animated PNG; only its still picture is read");
    }
    if (chunks->ignored_transparency) {
        pf__picture_warn(job->picture, "its transparency is ignored: the tRNS chunk %s",
                         chunks->ignored_transparency);
    }
    int width = (int)header.width;
    int height = (int)header.height;
    if (header.color_type == SPNG_COLOR_TYPE_INDEXED) {
        return read_indexed(job, png, chunks, width, height, header.bit_depth);
    }
    pf_picture_frame *frame =
        pf__picture_add_frame(job->picture, width, height, FRAME_RGBA, job->error);
    return frame && read_pixels(job, png, frame->rgba, frame_area(frame) * 4, SPNG_FMT_RGBA8);
}

bool pf__png_decode(Decoding *job) {
    PngChunks chunks = pf__png_sift(job->file);
    const Reader packed = reader_of(chunks.essentials.data, chunks.essentials.size);
    pf_bytes stored = PF_HAVE_DEFLATE ? pf__png_store(packed) : (pf_bytes){0};
    spng_ctx *png =
        chunks.essentials.failed ? NULL : spng_ctx_new(stored.data ? SPNG_CTX_IGNORE_ADLER32 : 0);
    if (png && stored.data) {
        spng_set_crc_action(png, SPNG_CRC_USE, SPNG_CRC_USE);
        spng_set_png_buffer(png, stored.data, stored.size);
    } else if (png) {
        spng_set_png_buffer(png, packed.data, packed.size);
    }
    bool done = png ? read_png(job, png, &chunks) : FAIL_MEMORY(job->error);
    spng_ctx_free(png);
    pf_bytes_free(&stored);
    pf__buffer_free(&chunks.essentials);
    return done;
}

#else

bool pf__png_decode(Decoding *job) { return FAIL_WITHOUT(job->error, "PNG", "libspng"); }

#endif
