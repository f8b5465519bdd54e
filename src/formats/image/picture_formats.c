/* The table of picture formats, and the way into and out of each. */
#include <errno.h>

#include "base/mistakes.h"
#include "base/span.h"
#include "formats/image/picture_codecs.h"

typedef struct Format {
    const char *name;
    const char *extensions[6];
    bool (*recognize)(Reader file);
    bool (*decode)(Decoding *job);
    bool (*encode)(const pf_picture *picture, Buffer *out, pf_error *error);
    bool weak_signature; /* headerless bytes could well start like it */
} Format;

static const Format formats[] = {
    [PF_PICTURE_UNKNOWN] = {"unknown"},
    [PF_PICTURE_PNG] = {"PNG", {".png"}, pf__png_recognize, pf__png_decode, pf__png_encode},
    [PF_PICTURE_PCX] = {"PCX", {".pcx"}, pf__pcx_recognize, pf__pcx_decode, pf__pcx_encode, true},
    [PF_PICTURE_GIF] = {"GIF", {".gif"}, pf__gif_recognize, pf__gif_decode, pf__gif_encode},
    [PF_PICTURE_BMP] = {"BMP", {".bmp", ".dib"}, pf__bmp_recognize, pf__bmp_decode, pf__bmp_encode},
    [PF_PICTURE_BSAVE] = {"BSAVE",
                          {".bsv", ".bsave", ".put"},
                          pf__bsave_recognize,
                          pf__bsave_decode,
                          pf__bsave_encode,
                          true},
    [PF_PICTURE_LBM] = {"LBM",
                        {".lbm", ".iff", ".ilbm", ".bbm"},
                        pf__lbm_recognize,
                        pf__lbm_decode},
    [PF_PICTURE_FLIC] = {"FLIC", {".fli", ".flc", ".cel"}, pf__flic_recognize, pf__flic_decode},
    [PF_PICTURE_ASEPRITE] = {"Aseprite",
                             {".aseprite", ".ase"},
                             pf__aseprite_recognize,
                             pf__aseprite_decode},
    [PF_PICTURE_JPEG] = {"JPEG", {".jpg", ".jpeg"}, pf__jpeg_recognize, pf__jpeg_decode},
    [PF_PICTURE_RAW] = {"tile bank", {".raw"}, NULL, pf__raw_decode, pf__raw_encode},
    [PF_PICTURE_SHEET] = {"sprite sheet"},
};

static const Format *format_entry(pf_picture_format format) {
    return &formats[(unsigned)format < (unsigned)PF_COUNT(formats) ? format : PF_PICTURE_UNKNOWN];
}

const char *pf__picture_format_name(pf_picture_format format) { return format_entry(format)->name; }

bool pf__picture_format_is_written(pf_picture_format format) {
    return format_entry(format)->encode != NULL;
}

pf_picture_format pf__picture_format_for_path(const char *path) {
    for (int i = 0; i < PF_COUNT(formats); i++) {
        for (const char *const *extension = formats[i].extensions; *extension; extension++) {
            if (pf__ends_with(path, *extension)) {
                return (pf_picture_format)i;
            }
        }
    }
    return PF_PICTURE_UNKNOWN;
}

pf_picture_format pf__picture_format_of(const void *bytes, size_t size) {
    pf_picture_format original = pf__unpacked_format(reader_of(bytes, size));
    if (original != PF_PICTURE_UNKNOWN) {
        return original;
    }
    /* Aseprite and FLIC files start with their length, which can look like a weak signature. */
    pf_picture_format weak = PF_PICTURE_UNKNOWN;
    for (int i = 0; i < PF_COUNT(formats); i++) {
        if (formats[i].recognize && formats[i].recognize(reader_of(bytes, size))) {
            if (!formats[i].weak_signature) {
                return (pf_picture_format)i;
            }
            weak = (pf_picture_format)i;
        }
    }
    return weak;
}

/* ---- Decoding ---- */

bool pf__decoding_check_claim(const Decoding *job, int64_t width, int64_t height,
                              uint64_t least_bytes) {
    if (!pf__picture_check_size(width, height, 1, job->error)) {
        return false;
    }
    /* A modest picture is read as far as it goes, which gives a more exact message. */
    if (least_bytes > job->file.size && width * height > 1 << 20) {
        return FAIL_DAMAGED(job, "is cut off: %zu bytes cannot hold %dx%d pixels", job->file.size,
                            (int)width, (int)height);
    }
    return true;
}

bool pf__decoding_check_canvas(const Decoding *job, int64_t width, int64_t height, int64_t frames) {
    if (!pf__picture_check_size(width, height, frames, job->error)) {
        return false;
    }
    /* Neither LZW nor deflate packs 4096 pixels into a byte, but frames may repeat for nothing. */
    int64_t backed = (int64_t)job->file.size * 4096;
    int64_t area = width * height;
    if ((area > 4096 * 4096 && area > backed) || area * frames > (32 << 20) + backed * 4) {
        return FAIL(job->error, PF_ERROR_LIMIT,
                    "claims %d frame%s of %dx%d, past the limit for a file of %zu bytes",
                    (int)frames, frames == 1 ? "" : "s", (int)width, (int)height, job->file.size);
    }
    return true;
}

pf_picture_frame *pf__decoding_add_indexed(Decoding *job, int width, int height,
                                           const pf_palette *palette) {
    pf_picture_frame *frame =
        pf__picture_add_frame(job->picture, width, height, FRAME_INDICES, job->error);
    return frame && pf__picture_set_palette(job->picture, palette, job->error) ? frame : NULL;
}

static pf_picture *decode_as(pf_picture_format format, Decoding job) {
    job.picture = pf__picture_create(format, job.error);
    bool is_unpacked = pf__unpacked_format(job.file) == format;
    errno = 0;
    if (job.picture && !(is_unpacked ? pf__unpacked_decode : formats[format].decode)(&job)) {
        pf__blame_memory(job.error);
        pf_picture_destroy(job.picture);
        return NULL;
    }
    return job.picture;
}

/* Tiles can start with any bytes. Those that look like a weak signature are taken at their word
 * only if they make a picture with nothing amiss, or cannot be whole tiles. */
static pf_picture *decode_with_tile_size(pf_picture_format format, Decoding job) {
    if (format == PF_PICTURE_UNKNOWN) {
        return decode_as(PF_PICTURE_RAW, job);
    }
    int64_t area = (int64_t)job.options.tile.width * job.options.tile.height;
    if (!formats[format].weak_signature || area <= 0 || job.file.size % (uint64_t)area != 0) {
        return decode_as(format, job);
    }
    Decoding attempt = job;
    attempt.error = NULL;
    pf_picture *picture = decode_as(format, attempt);
    if (picture && !picture->warning[0]) {
        return picture;
    }
    pf_picture_destroy(picture);
    return decode_as(PF_PICTURE_RAW, job);
}

bool pf__check_fetched(const void *bytes, size_t size, pf_error *error) {
    static const char pointer[] = "version https://git-lfs.";
    return !read_match(&(Reader){bytes, size}, pointer, strlen(pointer)) ||
           FAIL(error, PF_ERROR_DAMAGED, "is a Git LFS pointer, not the file; run git lfs pull");
}

static pf_picture *decode(const void *bytes, size_t size, const pf_picture_options *options,
                          pf_error *error) {
    if (!bytes || size == 0) {
        FAIL(error, PF_ERROR_DAMAGED, "is empty");
        return NULL;
    }
    Decoding job = {.file = reader_of(bytes, size), .error = error};
    if (options) {
        job.options = *options;
    }
    if (!pf__check_fetched(bytes, size, error)) {
        return NULL;
    }
    pf_picture_format format = pf__picture_format_of(bytes, size);
    if (job.options.tile.width != 0 || job.options.tile.height != 0) {
        return decode_with_tile_size(format, job);
    }
    if (format == PF_PICTURE_UNKNOWN) {
        FAIL(error, PF_ERROR_UNSUPPORTED,
             "is not a picture in a known format (for tiles with no header, give --size)");
        return NULL;
    }
    return decode_as(format, job);
}

pf_picture *pf_picture_decode(const void *bytes, size_t size, const pf_picture_options *options,
                              pf_error *error) {
    pf_error failure;
    pf_picture *picture = decode(bytes, size, options, &failure);
    if (!picture) {
        pf__doubt_failure(__func__, &failure, error);
    }
    return picture;
}

/* ---- Encoding ---- */

bool pf__picture_check_indexed(const pf_picture *picture, pf_picture_format format,
                               pf_error *error) {
    for (int i = 0; i < picture->frame_count; i++) {
        if (!picture->frames[i].indices) {
            return FAIL(error, PF_ERROR_UNSUPPORTED,
                        "a %s file cannot hold true colour; reduce the picture to a palette first",
                        formats[format].name);
        }
    }
    return true;
}

static pf_bytes encode(const pf_picture *picture, pf_picture_format format, pf_error *error) {
    const Format *entry = format_entry(format);
    if (!entry->encode) {
        FAIL(error, PF_ERROR_UNSUPPORTED,
             "%s pictures cannot be written; use PNG, GIF, PCX, BMP, BSAVE or raw", entry->name);
        return (pf_bytes){0};
    }
    Buffer out = {0};
    if (!pf__picture_check(picture, error) || !entry->encode(picture, &out, error)) {
        pf__buffer_free(&out);
        return (pf_bytes){0};
    }
    return pf__buffer_finish(&out, error);
}

pf_bytes pf_picture_encode(const pf_picture *picture, pf_picture_format format, pf_error *error) {
    pf_error failure;
    pf_bytes bytes = encode(picture, format, &failure);
    if (!bytes.data) {
        pf__doubt_failure(__func__, &failure, error);
    }
    return bytes;
}
