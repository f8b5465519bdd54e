/* Reads Deluxe Paint's IFF pictures: ILBM in bit planes, and the PC's PBM with a byte a pixel. */
#include <pageflip/numbers.h>

#include "formats/image/picture_codecs.h"
#include "formats/image/picture_pixels.h"

enum { MASK_PLANE = 1, MASK_KEY = 2, MASK_LASSO = 3 };
enum { HALF_BRIGHT = 0x80, HOLD_AND_MODIFY = 0x800 };
enum { MAX_CYCLES = 128 };

typedef struct Lbm {
    bool chunky, has_header, has_body, has_mode;
    int width, height, planes, masking, compression, key;
    uint32_t display_mode;
    pf_palette palette;
    int color_count;
    pf_color_cycle cycles[MAX_CYCLES];
    int cycle_count;
    Reader body;
    size_t run_left; /* some writers let a run go on into the next row */
    bool run_repeats;
    uint8_t run_value;
} Lbm;

bool pf__lbm_recognize(Reader file) {
    if (!read_match(&file, "FORM", 4)) {
        return false;
    }
    reader_skip(&file, 4);
    return reader_left(&file) < 4 || read_match(&file, "ILBM", 4) || read_match(&file, "PBM ", 4);
}

/* ---- Colour cycles ---- */

enum { CYCLE_ACTIVE = 1, CYCLE_REVERSE = 2 };

static void add_cycle(Lbm *lbm, int low, int high, int32_t rate) {
    /* Deluxe Paint IV writes a range in both the old way and the new. */
    for (int i = 0; i < lbm->cycle_count; i++) {
        if (lbm->cycles[i].first == low && lbm->cycles[i].count == high - low + 1) {
            return;
        }
    }
    if (low < high && rate != 0 && lbm->cycle_count < MAX_CYCLES) {
        lbm->cycles[lbm->cycle_count++] = (pf_color_cycle){low, high - low + 1, rate};
    }
}

/* 16384 is 60 steps a second, and Deluxe Paint writes 36 for a range that stands still. */
static int32_t paint_rate(int rate) { return rate > 36 ? rate * (60 * PF_ONE / 16384) : 0; }

static void read_range(Reader *chunk, Lbm *lbm) {
    reader_skip(chunk, 2);
    int32_t rate = paint_rate((int16_t)read_be16(chunk));
    int flags = read_be16(chunk);
    int low = read_u8(chunk);
    int high = read_u8(chunk);
    /* The PC's Deluxe Paint marks a range as active by its rate alone. The Amiga's can leave
     * rubbish in one that was never used. */
    if ((flags & CYCLE_ACTIVE || lbm->chunky) && flags < 8) {
        add_cycle(lbm, low, high, flags & CYCLE_REVERSE ? -rate : rate);
    }
}

/* Graphicraft's ranges give the time that a step takes. */
static void read_timed_range(Reader *chunk, Lbm *lbm) {
    int direction = pf_clamp((int16_t)read_be16(chunk), -1, 1);
    int low = read_u8(chunk);
    int high = read_u8(chunk);
    int64_t microseconds = read_be32(chunk) * INT64_C(1000000);
    microseconds += read_be32(chunk);
    if (microseconds >= 1000) {
        add_cycle(lbm, low, high, direction * (int32_t)(PF_ONE * INT64_C(1000000) / microseconds));
    }
}

/* Deluxe Paint IV's ranges list any indices and colours; only a plain run of indices is a cycle. */
static void read_listed_range(Reader *chunk, Lbm *lbm, pf_picture *picture) {
    reader_skip(chunk, 2);
    int32_t rate = paint_rate((int16_t)read_be16(chunk));
    int flags = read_be16(chunk);
    int color_count = read_u8(chunk);
    size_t count = read_u8(chunk);
    reader_skip(chunk, (size_t)color_count * 4);
    const uint8_t *cells = read_bytes(chunk, count * 2); /* pairs of position and index */
    if (!cells || count < 2 || !(flags & CYCLE_ACTIVE) || rate == 0) {
        return;
    }
    int first = cells[1];
    int last = cells[count * 2 - 1];
    int step = last > first ? 1 : -1;
    bool plain = color_count == 0;
    for (size_t i = 0; i < count; i++) {
        plain &= cells[i * 2 + 1] == first + (int)i * step;
    }
    if (plain) {
        add_cycle(lbm, pf_min(first, last), pf_max(first, last), rate * step);
    } else {
        pf__picture_warn(picture,
                         "has a cycling range that is not a run of indices; it is left out");
    }
}

/* ---- Chunks ---- */

static void read_header(Reader *chunk, Lbm *lbm) {
    lbm->width = read_be16(chunk);
    lbm->height = read_be16(chunk);
    reader_skip(chunk, 4);
    lbm->planes = read_u8(chunk);
    lbm->masking = read_u8(chunk);
    lbm->compression = read_u8(chunk);
    reader_skip(chunk, 1);
    lbm->key = read_be16(chunk);
    lbm->has_header = !chunk->overrun;
}

static void read_chunks(Decoding *job, Lbm *lbm) {
    Reader *file = &job->file;
    reader_skip(file, 8);
    lbm->chunky = read_u8(file) == 'P';
    reader_skip(file, 3);
    while (reader_left(file) >= 8) {
        Reader name = read_part(file, 4);
        uint32_t size = read_be32(file);
        Reader chunk = read_part(file, size);
        /* Odd sizes are padded with a zero, though not by every writer. */
        if (size % 2 == 1) {
            read_match(file, "", 1);
        }
        if (read_match(&name, "BMHD", 4)) {
            read_header(&chunk, lbm);
        } else if (read_match(&name, "CMAP", 4)) {
            lbm->color_count = chunk.size < 768 ? (int)chunk.size / 3 : 256;
            pf__read_colors(&chunk, &lbm->palette, 0, lbm->color_count, false);
        } else if (read_match(&name, "CAMG", 4)) {
            lbm->display_mode = read_be32(&chunk);
            lbm->has_mode = true;
        } else if (read_match(&name, "CRNG", 4)) {
            read_range(&chunk, lbm);
        } else if (read_match(&name, "CCRT", 4)) {
            read_timed_range(&chunk, lbm);
        } else if (read_match(&name, "DRNG", 4)) {
            read_listed_range(&chunk, lbm, job->picture);
        } else if (read_match(&name, "BODY", 4)) {
            lbm->body = chunk;
            lbm->has_body = true;
        } else if (read_match(&name, "SHAM", 4) || read_match(&name, "PCHG", 4) ||
                   read_match(&name, "CTBL", 4)) {
            pf__picture_warn(job->picture, "changes its palette from row to row, which is ignored");
        }
    }
}

/* Early Amiga programs left the mode out. Six planes then had 16 colours in HAM, and 32 in EHB. */
static void infer_mode(Lbm *lbm) {
    if (!lbm->has_mode && !lbm->chunky && lbm->planes == 6) {
        lbm->display_mode = lbm->color_count == 16   ? HOLD_AND_MODIFY
                            : lbm->color_count == 32 ? HALF_BRIGHT
                                                     : 0;
    }
}

static bool is_ham(const Lbm *lbm) {
    return lbm->display_mode & HOLD_AND_MODIFY && lbm->planes >= 5 && lbm->planes <= 8;
}

static bool is_half_bright(const Lbm *lbm) {
    return lbm->display_mode & HALF_BRIGHT && lbm->planes == 6 && !is_ham(lbm);
}

static bool has_mask_plane(const Lbm *lbm) { return lbm->masking == MASK_PLANE && !lbm->chunky; }

static size_t plane_size(const Lbm *lbm) { return (size_t)(lbm->width + 15) / 16 * 2; }

static size_t row_size(const Lbm *lbm) {
    return lbm->chunky ? (size_t)(lbm->width + lbm->width % 2)
                       : plane_size(lbm) * (size_t)(lbm->planes + has_mask_plane(lbm));
}

static bool check_header(Decoding *job, const Lbm *lbm) {
    if (!lbm->has_header || !lbm->has_body) {
        return FAIL_DAMAGED(job, "ends with no %s",
                            lbm->has_header ? "pixels (BODY)" : "header (BMHD)");
    }
    bool deep = !lbm->chunky && (lbm->planes == 24 || lbm->planes == 32);
    if (lbm->planes < 1 || (lbm->planes > 8 && !deep)) {
        return FAIL(job->error, PF_ERROR_UNSUPPORTED, "has %d planes; 1 to 8, 24 and 32 are read",
                    lbm->planes);
    }
    if (lbm->compression > 1) {
        return FAIL(job->error, PF_ERROR_UNSUPPORTED, "has %s compression, which is not read",
                    lbm->compression == 2 ? "the Atari ST's vertical" : "an unknown");
    }
    uint64_t size = (uint64_t)row_size(lbm) * (uint64_t)lbm->height;
    return pf__decoding_check_claim(job, lbm->width, lbm->height,
                                    lbm->compression ? size / 64 : size);
}

static void finish_palette(const Decoding *job, Lbm *lbm) {
    if (lbm->color_count == 0 && lbm->planes <= 8) {
        pf_palette grays = pf__gray_palette(1 << (is_ham(lbm) ? lbm->planes - 2 : lbm->planes));
        lbm->palette = *given_palette_or(job, &grays);
    } else if (is_half_bright(lbm)) {
        for (int i = 0; i < 32; i++) {
            pf_color color = lbm->palette.colors[i];
            lbm->palette.colors[32 + i] = pf_rgb(color.r / 2, color.g / 2, color.b / 2);
        }
        lbm->color_count = 64;
    }
}

/* ---- Pixels ---- */

static bool unpack_row(Lbm *lbm, uint8_t *row, size_t size) {
    enum { NOTHING = 128 };
    while (size > 0) {
        if (lbm->run_left == 0 && !lbm->compression) {
            lbm->run_left = size;
        } else if (lbm->run_left == 0) {
            size_t code = read_u8(&lbm->body);
            if (code == NOTHING) {
                continue;
            }
            lbm->run_repeats = code > NOTHING;
            lbm->run_left = lbm->run_repeats ? 257 - code : code + 1;
            lbm->run_value = lbm->run_repeats ? read_u8(&lbm->body) : 0;
        }
        size_t part = lbm->run_left < size ? lbm->run_left : size;
        const uint8_t *bytes = lbm->run_repeats ? NULL : read_bytes(&lbm->body, part);
        if (lbm->body.overrun) {
            return false;
        }
        if (bytes) {
            memcpy(row, bytes, part);
        } else {
            memset(row, lbm->run_value, part);
        }
        row += part;
        size -= part;
        lbm->run_left -= part;
    }
    return true;
}

/* Each value picks a colour, or changes one part of the colour on its left. */
static void store_ham(const Lbm *lbm, const uint8_t *values, uint8_t *rgba) {
    static const int parts[] = {0, 2, 0, 1};
    int bits = lbm->planes > 6 ? 6 : 4;
    uint8_t color[4] = {0, 0, 0, 255};
    memcpy(color, &lbm->palette.colors[0], 3);
    for (int x = 0; x < lbm->width; x++) {
        int control = values[x] >> bits & 3;
        int level = values[x] & ((1 << bits) - 1);
        if (control == 0) {
            memcpy(color, &lbm->palette.colors[level], 3);
        } else {
            color[parts[control]] = (uint8_t)(level << (8 - bits) | level >> (2 * bits - 8));
        }
        memcpy(rgba + x * 4, color, 4);
    }
}

static void store_deep(const Lbm *lbm, const uint8_t *row, uint8_t *values, uint8_t *rgba) {
    for (size_t part = 0; part < 4; part++) {
        if (part < (size_t)lbm->planes / 8) {
            pf__join_planes(values, row + part * 8 * plane_size(lbm), lbm->width, 8,
                            plane_size(lbm));
        } else {
            memset(values, 255, (size_t)lbm->width);
        }
        for (size_t x = 0; x < (size_t)lbm->width; x++) {
            rgba[x * 4 + part] = values[x];
        }
    }
}

/* `spare` has capacity for a byte a pixel. */
static void store_row(const Lbm *lbm, const uint8_t *row, uint8_t *spare, pf_picture_frame *frame,
                      int y) {
    uint8_t *values = frame->indices ? frame->indices + y * lbm->width : spare;
    if (lbm->chunky) {
        memcpy(values, row, (size_t)lbm->width);
    } else if (lbm->planes <= 8) {
        pf__join_planes(values, row, lbm->width, lbm->planes, plane_size(lbm));
    }
    if (!frame->rgba) {
        return;
    }
    uint8_t *rgba = frame->rgba + y * lbm->width * 4;
    if (lbm->planes > 8) {
        store_deep(lbm, row, spare, rgba);
    } else if (is_ham(lbm)) {
        store_ham(lbm, values, rgba);
    } else {
        Alphas opaque = pf__alphas_of_key(frame);
        pf__indices_to_rgba(rgba, values, (size_t)lbm->width, &lbm->palette, &opaque);
    }
    if (has_mask_plane(lbm)) {
        pf__unpack_pixels(spare, row + (size_t)lbm->planes * plane_size(lbm), lbm->width, 1);
        for (int x = 0; x < lbm->width; x++) {
            rgba[x * 4 + 3] = spare[x] ? rgba[x * 4 + 3] : 0;
        }
    }
}

static bool read_body(Decoding *job, Lbm *lbm, pf_picture_frame *frame) {
    size_t size = row_size(lbm);
    uint8_t *row = pf__picture_allocate(job->picture, size + (size_t)lbm->width, 1, job->error);
    for (int y = 0; row && y < lbm->height; y++) {
        if (!unpack_row(lbm, row, size)) {
            return FAIL_ROWS(job, y, lbm->height);
        }
        store_row(lbm, row, row + size, frame, y);
    }
    return row != NULL;
}

static bool add_colors(Decoding *job, const Lbm *lbm, pf_picture_frame *frame) {
    pf_picture *picture = job->picture;
    picture->color_count = lbm->color_count;
    picture->cycle_count = lbm->cycle_count;
    picture->cycles = pf__picture_copy(picture, lbm->cycles,
                                       sizeof *lbm->cycles * (size_t)lbm->cycle_count, job->error);
    if (!picture->cycles || !pf__picture_set_palette(picture, &lbm->palette, job->error)) {
        return false;
    }
    if ((lbm->masking == MASK_KEY || lbm->masking == MASK_LASSO) && lbm->key < 256) {
        frame->keyed = true;
        frame->key = (uint8_t)lbm->key;
    }
    /* Most masks hide just one index, which a key can say. */
    return pf__frame_simplify(picture, frame, job->error);
}

bool pf__lbm_decode(Decoding *job) {
    Lbm lbm = {0};
    read_chunks(job, &lbm);
    infer_mode(&lbm);
    if (!check_header(job, &lbm)) {
        return false;
    }
    finish_palette(job, &lbm);
    bool true_color = lbm.planes > 8 || is_ham(&lbm);
    pf__picture_describe(job->picture, "%s, %d-bit %s%s%s%s", lbm.chunky ? "PBM" : "ILBM",
                         lbm.planes, true_color ? "true colour" : "indexed",
                         is_ham(&lbm) ? ", HAM" : "", is_half_bright(&lbm) ? ", EHB" : "",
                         has_mask_plane(&lbm) ? ", masked" : "");
    FrameParts parts = has_mask_plane(&lbm) ? FRAME_BOTH : FRAME_INDICES;
    pf_picture_frame *frame = pf__picture_add_frame(job->picture, lbm.width, lbm.height,
                                                    true_color ? FRAME_RGBA : parts, job->error);
    return frame && read_body(job, &lbm, frame) && (true_color || add_colors(job, &lbm, frame));
}
