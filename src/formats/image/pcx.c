/* ZSoft's PCX. */
#include "formats/image/picture_codecs.h"
#include "formats/image/picture_pixels.h"
#include "formats/image/rewrite/rewrite.h"

enum {
    PCX_MAGIC = 10,
    VERSION_WITHOUT_PALETTE = 3,
    HEADER_SIZE = 128,
    PALETTE_MARK = 12,
    PALETTE_SIZE = 768,
    RUN_FLAG = 0xC0,
    LONGEST_RUN = 63
};

typedef struct Pcx {
    int version, width, height;
    int bits, planes; /* bits of a pixel in each plane */
    size_t stride;    /* bytes of a row in each plane */
    bool compressed;
    pf_palette palette;
    size_t run_left; /* many writers let a run go on into the next row */
    uint8_t run_value;
} Pcx;

bool pf__pcx_recognize(Reader file) {
    const uint8_t *b = read_bytes(&file, 4);
    return b && b[0] == PCX_MAGIC && b[1] <= 5 && b[2] <= 1 &&
           (b[3] == 1 || b[3] == 2 || b[3] == 4 || b[3] == 8);
}

static bool is_true_color(const Pcx *pcx) { return pcx->bits == 8 && pcx->planes >= 3; }

static bool read_header(Decoding *job, Pcx *pcx) {
    Reader header = read_part(&job->file, HEADER_SIZE);
    if (job->file.overrun) {
        return FAIL_HEADER(job);
    }
    reader_skip(&header, 1);
    pcx->version = read_u8(&header);
    pcx->compressed = read_u8(&header) == 1;
    pcx->bits = read_u8(&header);
    uint16_t left = read_le16(&header);
    uint16_t top = read_le16(&header);
    /* The corner may be negative, so the difference wraps. */
    pcx->width = (uint16_t)(read_le16(&header) - left) + 1;
    pcx->height = (uint16_t)(read_le16(&header) - top) + 1;
    reader_skip(&header, 4);
    pf__read_colors(&header, &pcx->palette, 0, 16, false);
    reader_skip(&header, 1);
    pcx->planes = read_u8(&header);
    pcx->stride = read_le16(&header);

    if (pcx->planes < 1 || pcx->planes > 4 ||
        (pcx->bits * pcx->planes > 8 && !is_true_color(pcx))) {
        return FAIL(job->error, PF_ERROR_UNSUPPORTED, "has %d planes of %d bits, which PCX lacks",
                    pcx->planes, pcx->bits);
    }
    uint64_t size = (uint64_t)pcx->stride * (uint64_t)(pcx->planes * pcx->height);
    if (!pf__decoding_check_claim(job, pcx->width, pcx->height,
                                  pcx->compressed ? size * 2 / LONGEST_RUN : size)) {
        return false;
    }
    if (pcx->stride * 8 < (size_t)pcx->width * (size_t)pcx->bits) {
        return FAIL_DAMAGED(job, "has rows of %zu bytes, too short for %d pixels", pcx->stride,
                            pcx->width);
    }
    return true;
}

static bool unpack_row(Reader *file, Pcx *pcx, uint8_t *row, size_t size) {
    Reader in = *file; /* a copy stays in registers while bytes are stored */
    size_t count = pcx->run_left;
    uint8_t value = pcx->run_value;
    for (size_t at = 0;;) {
        size_t part = count < size - at ? count : size - at;
        memset(row + at, value, part);
        at += part;
        count -= part;
        while (at < size && (value = read_u8(&in)) < RUN_FLAG) {
            row[at++] = value;
        }
        if (at == size) {
            break;
        }
        count = value & LONGEST_RUN;
        value = read_u8(&in);
    }
    pcx->run_left = count;
    pcx->run_value = value;
    *file = in;
    return !in.overrun;
}

static void store_true_color(const Pcx *pcx, const uint8_t *row, uint8_t *rgba) {
    size_t stride = pcx->stride;
    bool alpha = pcx->planes == 4;
    for (const uint8_t *end = row + pcx->width; row < end; row++, rgba += 4) {
        rgba[0] = row[0];
        rgba[1] = row[stride];
        rgba[2] = row[stride * 2];
        rgba[3] = alpha ? row[stride * 3] : 255;
    }
}

static void store_indices(const Pcx *pcx, const uint8_t *row, uint8_t *indices, uint8_t *spare) {
    if (pcx->bits == 1) {
        pf__join_planes(indices, row, pcx->width, pcx->planes, pcx->stride);
        return;
    }
    pf__unpack_pixels(indices, row, pcx->width, pcx->bits);
    for (int plane = 1; plane < pcx->planes; plane++) {
        pf__unpack_pixels(spare, row + (size_t)plane * pcx->stride, pcx->width, pcx->bits);
        for (int x = 0; x < pcx->width; x++) {
            indices[x] |= (uint8_t)(spare[x] << plane * pcx->bits);
        }
    }
}

static bool read_rows(Decoding *job, Pcx *pcx, pf_picture_frame *frame) {
    size_t size = pcx->stride * (size_t)pcx->planes;
    uint8_t *unpacked =
        pf__picture_allocate(job->picture, size + (size_t)pcx->width, 1, job->error);
    for (int y = 0; unpacked && y < pcx->height; y++) {
        const uint8_t *row = pcx->compressed ? unpacked : read_bytes(&job->file, size);
        if (!row || (pcx->compressed && !unpack_row(&job->file, pcx, unpacked, size))) {
            return FAIL_ROWS(job, y, pcx->height);
        }
        if (frame->rgba) {
            store_true_color(pcx, row, frame->rgba + y * pcx->width * 4);
        } else {
            store_indices(pcx, row, frame->indices + y * pcx->width, unpacked + size);
        }
    }
    return unpacked != NULL;
}

/* The 256 colours belong at the very end, but padding may follow them or their mark be missing. */
static bool read_last_palette(Decoding *job, Pcx *pcx) {
    size_t left = reader_left(&job->file);
    Reader next = job->file;
    Reader last = job->file;
    reader_skip(&last, left > PALETTE_SIZE ? left - PALETTE_SIZE - 1 : 0);
    bool marked_next = read_u8(&next) == PALETTE_MARK;
    bool marked_last = left > PALETTE_SIZE && read_u8(&last) == PALETTE_MARK;

    if (marked_next && left <= PALETTE_SIZE) {
        return FAIL_DAMAGED(job, "ends after %zu of its 256 colours", (left - 1) / 3);
    }
    if (marked_next && (!marked_last || left <= 2 * PALETTE_SIZE)) {
        last = next;
    } else if (!marked_last && left != PALETTE_SIZE && left != PALETTE_SIZE + 1) {
        pf_palette grays = pf__gray_palette(1 << pcx->bits * pcx->planes);
        pcx->palette = *given_palette_or(job, &grays);
        if (!job->options.palette) {
            pf__picture_warn(job->picture, "has no palette after its pixels, so it is grey");
        }
        return true;
    }
    pf__read_colors(&last, &pcx->palette, 0, 256, false);
    job->picture->color_count = 256;
    return true;
}

static bool choose_palette(Decoding *job, Pcx *pcx) {
    int count = 1 << pcx->bits * pcx->planes;
    if (count > 16) {
        return read_last_palette(job, pcx);
    }
    pf_color *colors = pcx->palette.colors;
    if (count == 2) {
        /* Writers leave anything in the header of a one-bit picture. */
        pcx->palette = pf__gray_palette(2);
    } else if (memcmp(colors, colors + 1, sizeof *colors * (size_t)(count - 1)) == 0) {
        pcx->palette = *given_palette_or(job, pf_vga_palette());
        return true;
    } else if (pcx->version == VERSION_WITHOUT_PALETTE ||
               (count == 4 && memcmp(colors + 2, colors + 3, sizeof *colors) == 0 &&
                pcx->width == 320 && pcx->height == 200)) {
        /* Such a header holds leftovers, or the settings of a CGA card. */
        pf__picture_warn(job->picture,
                         "may have no true colours in its header; its indices are sound");
    }
    memset(colors + count, 0, sizeof *colors * (size_t)(256 - count));
    job->picture->color_count = count;
    return true;
}

bool pf__pcx_decode(Decoding *job) {
    Pcx pcx = {0};
    if (!read_header(job, &pcx)) {
        return false;
    }
    bool true_color = is_true_color(&pcx);
    pf__picture_describe(job->picture, "%d-bit %s, %d plane%s", pcx.bits * pcx.planes,
                         true_color ? "true colour" : "indexed", pcx.planes,
                         pcx.planes == 1 ? "" : "s");
    pf_picture_frame *frame = pf__picture_add_frame(
        job->picture, pcx.width, pcx.height, true_color ? FRAME_RGBA : FRAME_INDICES, job->error);
    if (!frame || !read_rows(job, &pcx, frame)) {
        return false;
    }
    return true_color || (choose_palette(job, &pcx) &&
                          pf__picture_set_palette(job->picture, &pcx.palette, job->error));
}

/* ---- Writing ---- */

static void write_header(Buffer *out, const pf_picture_frame *frame, unsigned planes) {
    enum { DOTS_PER_INCH = 72, IN_COLOR = 1 };
    static const uint8_t start[8] = {PCX_MAGIC, 5, 1, 8};
    unsigned width = (unsigned)frame->width;
    pf__buffer_append(out, start, sizeof start);
    pf__buffer_le16(out, width - 1);
    pf__buffer_le16(out, (unsigned)frame->height - 1);
    pf__buffer_le16(out, DOTS_PER_INCH);
    pf__buffer_le16(out, DOTS_PER_INCH);
    pf__buffer_extend(out, 16 * 3 + 1);
    pf__buffer_u8(out, planes);
    pf__buffer_le16(out, width + width % 2);
    pf__buffer_le16(out, IN_COLOR);
    pf__buffer_extend(out, 58);
}

void pf__pcx_write_plane(Buffer *out, const uint8_t *values, int count, int step) {
    uint8_t *to = pf__buffer_extend(out, (size_t)count * 2 + 1);
    if (!to) {
        return;
    }
    for (int x = 0; x < count;) {
        uint8_t value = values[x * step];
        int run = 1;
        while (run < LONGEST_RUN && x + run < count && values[(x + run) * step] == value) {
            run++;
        }
        if (run > 1 || value >= RUN_FLAG) {
            *to++ = (uint8_t)(RUN_FLAG | run);
        }
        *to++ = value;
        x += run;
    }
    out->size = (size_t)(to - out->data) + (size_t)count % 2;
}

bool pf__pcx_encode(const pf_picture *picture, Buffer *out, pf_error *error) {
    (void)error;
    const pf_picture_frame *frame = &picture->frames[0];
    const uint8_t *pixels = frame->indices ? frame->indices : frame->rgba;
    int step = frame->indices ? 1 : 4;
    int planes = frame->indices || pf__frame_has_alpha(frame) ? step : 3;
    write_header(out, frame, (unsigned)planes);
    for (int y = 0; y < frame->height; y++) {
        for (int plane = 0; plane < planes; plane++) {
            pf__pcx_write_plane(out, pixels + y * frame->width * step + plane, frame->width, step);
        }
    }
    if (frame->indices) {
        pf__buffer_u8(out, PALETTE_MARK);
        pf__buffer_append(out, frame->palette->colors, PALETTE_SIZE);
    }
    return true;
}
