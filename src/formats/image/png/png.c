/* PNG, through libspng. */
#include "formats/data/inflate.h"
#include "formats/image/picture_codecs.h"
#include "formats/image/picture_pixels.h"
#include "formats/image/png/sift.h"

bool pf__png_recognize(Reader file) { return read_match(&file, "\x89PNG", 4); }

#if PF_HAVE_SPNG

#include <errno.h>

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

    pf_picture_frame *frame = pf__decoding_add_indexed(job, width, height, &palette);
    if (!frame || !read_pixels(job, png, frame->indices, frame_area(frame), SPNG_FMT_PNG)) {
        return false;
    }
    int packed_width = (width * bits + 7) / 8;
    for (int y = height - 1; y >= 0 && bits < 8; y--) {
        pf__unpack_pixels(frame->indices + y * width, frame->indices + y * packed_width, width,
                          bits);
    }

    struct spng_trns transparency;
    if (spng_get_trns(png, &transparency) != 0) {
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
    spng_set_png_buffer(png, chunks->essentials.data, chunks->essentials.size);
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
    spng_ctx *png = chunks.essentials.failed ? NULL : spng_ctx_new(0);
    bool done = png ? read_png(job, png, &chunks) : FAIL_MEMORY(job->error);
    spng_ctx_free(png);
    pf__buffer_free(&chunks.essentials);
    return done;
}

/* ---- Writing: each step returns libspng's code ---- */

static int append_to_buffer(spng_ctx *png, void *buffer, void *bytes, size_t size) {
    (void)png;
    pf__buffer_append(buffer, bytes, size);
    return 0;
}

static int set_header(spng_ctx *png, const pf_picture_frame *frame, enum spng_color_type type) {
    struct spng_ihdr header = {.width = (uint32_t)frame->width,
                               .height = (uint32_t)frame->height,
                               .bit_depth = 8,
                               .color_type = (uint8_t)type};
    return spng_set_ihdr(png, &header);
}

static int write_indexed(spng_ctx *png, const pf_picture *picture, const Alphas *alphas) {
    const pf_picture_frame *frame = &picture->frames[0];
    struct spng_plte colors = {.n_entries = (uint32_t)pf__frame_color_count(picture, frame)};
    struct spng_trns transparency = {0};
    for (uint32_t i = 0; i < colors.n_entries; i++) {
        pf_color color = frame->palette->colors[i];
        colors.entries[i] = (struct spng_plte_entry){color.r, color.g, color.b};
        transparency.type3_alpha[i] = alphas->of[i];
        if (alphas->of[i] != 255) {
            transparency.n_type3_entries = i + 1;
        }
    }
    int code = set_header(png, frame, SPNG_COLOR_TYPE_INDEXED);
    if (code == 0) {
        code = spng_set_plte(png, &colors);
    }
    if (code == 0 && transparency.n_type3_entries > 0) {
        code = spng_set_trns(png, &transparency);
    }
    return code ? code
                : spng_encode_image(png, frame->indices, frame_area(frame), SPNG_FMT_PNG,
                                    SPNG_ENCODE_FINALIZE);
}

static int write_true_color(spng_ctx *png, const pf_picture_frame *frame) {
    bool alpha = pf__frame_has_alpha(frame);
    size_t channels = alpha ? 4 : 3;
    size_t width = (size_t)frame->width;
    Buffer row = {0};
    int code =
        set_header(png, frame, alpha ? SPNG_COLOR_TYPE_TRUECOLOR_ALPHA : SPNG_COLOR_TYPE_TRUECOLOR);
    if (code == 0) {
        code = pf__buffer_extend(&row, width * 4)
                   ? spng_encode_image(png, NULL, 0, SPNG_FMT_PNG,
                                       SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE)
                   : SPNG_EMEM;
    }
    for (size_t y = 0; code == 0; y++) {
        for (size_t x = 0; x < width; x++) {
            memcpy(row.data + x * channels, frame->rgba + (y * width + x) * 4, 4);
        }
        code = spng_encode_row(png, row.data, width * channels);
    }
    pf__buffer_free(&row);
    return code == SPNG_EOI ? 0 : code;
}

bool pf__png_encode(const pf_picture *picture, Buffer *out, pf_error *error) {
    errno = 0;
    spng_ctx *png = spng_ctx_new(SPNG_CTX_ENCODER);
    int code = png ? spng_set_png_stream(png, append_to_buffer, out) : SPNG_EMEM;
    if (code == 0) {
        Alphas alphas;
        code = pf__frame_find_alphas(&picture->frames[0], &alphas)
                   ? write_indexed(png, picture, &alphas)
                   : write_true_color(png, &picture->frames[0]);
    }
    /* When an allocation fails, libspng 0.7.3 can write a damaged file and report nothing. */
    code = errno == ENOMEM ? SPNG_EMEM : code;
    spng_ctx_free(png);
    return code == 0 || FAIL(error, code == SPNG_EMEM ? PF_ERROR_MEMORY : PF_ERROR_SYSTEM,
                             "cannot make a PNG: %s", spng_strerror(code));
}

#else

bool pf__png_decode(Decoding *job) { return FAIL_WITHOUT(job->error, "PNG", "libspng"); }

bool pf__png_encode(const pf_picture *picture, Buffer *out, pf_error *error) {
    (void)picture;
    (void)out;
    return FAIL_WITHOUT(error, "PNG", "libspng");
}

#endif
