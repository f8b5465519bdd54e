/* Reads Windows and OS/2 bitmaps. */
#include <pageflip/numbers.h>

#include "formats/image/picture_codecs.h"
#include "formats/image/picture_pixels.h"

enum { FILE_HEADER = 14, OS2_HEADER = 12, WINDOWS_HEADER = 40, V5_HEADER = 124 };
enum { PLAIN, RLE8, RLE4, BIT_FIELDS, HOLDS_JPEG, HOLDS_PNG, ALPHA_BIT_FIELDS };

typedef struct Bmp {
    uint32_t pixels_at, header_size, compression, color_count;
    int64_t width, height;
    bool top_down;
    int bits;
    uint32_t masks[4]; /* red, green, blue, alpha */
} Bmp;

bool pf__bmp_recognize(Reader file) {
    if (!read_match(&file, "BM", 2)) {
        return false;
    }
    reader_seek(&file, FILE_HEADER);
    uint32_t header_size = read_le32(&file);
    return file.overrun || (header_size >= OS2_HEADER && header_size <= V5_HEADER);
}

/* OS/2 2.x may cut its 64-byte header anywhere, and numbers its compressions differently. */
static bool is_os2(const Bmp *bmp) {
    uint32_t size = bmp->header_size;
    return size <= 64 && size != WINDOWS_HEADER && size != 52 && size != 56;
}

static bool is_rle(const Bmp *bmp) { return bmp->compression == RLE8 || bmp->compression == RLE4; }

static void read_masks(Reader *file, Reader *header, Bmp *bmp) {
    static const uint32_t usual[2][4] = {{0x7C00, 0x3E0, 0x1F}, {0xFF0000, 0xFF00, 0xFF}};
    if (bmp->compression != BIT_FIELDS && bmp->compression != ALPHA_BIT_FIELDS) {
        memcpy(bmp->masks, usual[bmp->bits > 16], sizeof bmp->masks);
        /* As in browsers, a long header can name the fourth byte of plain pixels as their alpha. */
        reader_skip(header, 12);
        bool has_alpha = bmp->bits == 32 && !is_os2(bmp) && read_le32(header) == 0xFF000000U;
        bmp->masks[3] = has_alpha ? 0xFF000000U : 0;
        return;
    }
    if (bmp->header_size == WINDOWS_HEADER) {
        *header = read_part(file, bmp->compression == BIT_FIELDS ? 12 : 16);
    }
    for (int i = 0; i < 4; i++) {
        bmp->masks[i] = read_le32(header);
    }
}

static bool read_header(Decoding *job, Bmp *bmp) {
    Reader *file = &job->file;
    reader_skip(file, 10);
    bmp->pixels_at = read_le32(file);
    bmp->header_size = read_le32(file);
    /* Fields that a short header lacks read as zero, which is their default. */
    Reader header = read_part(file, bmp->header_size - 4);
    bool small = bmp->header_size == OS2_HEADER;
    bmp->width = small ? read_le16(&header) : (int32_t)read_le32(&header);
    bmp->height = small ? read_le16(&header) : (int32_t)read_le32(&header);
    bmp->top_down = bmp->height < 0;
    bmp->height = bmp->top_down ? -bmp->height : bmp->height;
    reader_skip(&header, 2);
    bmp->bits = read_le16(&header);
    bmp->compression = read_le32(&header);
    reader_skip(&header, 12);
    bmp->color_count = read_le32(&header);
    reader_skip(&header, 4);
    read_masks(file, &header, bmp);
    return !file->overrun || FAIL_HEADER(job);
}

static const char *unread_compression(const Bmp *bmp) {
    if (bmp->compression == BIT_FIELDS && bmp->bits == 1) {
        return "OS/2 Huffman";
    }
    if (bmp->compression == HOLDS_JPEG) {
        return bmp->bits == 24 ? "OS/2 RLE24" : "JPEG";
    }
    if (bmp->compression == HOLDS_PNG) {
        return "PNG";
    }
    return bmp->compression > ALPHA_BIT_FIELDS ? "unknown" : NULL;
}

static bool check_header(Decoding *job, const Bmp *bmp) {
    int bits = bmp->bits;
    if (unread_compression(bmp)) {
        return FAIL(job->error, PF_ERROR_UNSUPPORTED,
                    "is a BMP with %s compression, which is not read", unread_compression(bmp));
    }
    if (bits != 1 && bits != 2 && bits != 4 && bits != 8 && bits != 16 && bits != 24 &&
        bits != 32) {
        return FAIL(job->error, PF_ERROR_UNSUPPORTED,
                    "has %d bits a pixel; a BMP may have 1, 2, 4, 8, 16, 24 or 32", bits);
    }
    if (is_rle(bmp) ? bits != (bmp->compression == RLE8 ? 8 : 4)
                    : bmp->compression != PLAIN && bits < 16) {
        return FAIL_DAMAGED(job, "has a compression that does not go with %d bits a pixel", bits);
    }
    if (is_rle(bmp)) {
        return pf__decoding_check_canvas(job, bmp->width, bmp->height, 1);
    }
    uint64_t area = (uint64_t)bmp->width * (uint64_t)bmp->height;
    return pf__decoding_check_claim(job, bmp->width, bmp->height, area / 8 * (uint64_t)bits);
}

static bool read_palette(Decoding *job, const Bmp *bmp) {
    Reader *file = &job->file;
    size_t entry_size = bmp->header_size == OS2_HEADER ? 3 : 4;
    size_t count = (size_t)1 << bmp->bits;
    if (bmp->color_count > 0 && bmp->color_count < count) {
        count = bmp->color_count;
    }
    /* A short palette may show only in where the pixels start. */
    if (bmp->pixels_at >= file->position && bmp->pixels_at < file->position + count * entry_size) {
        count = (bmp->pixels_at - file->position) / entry_size;
    }
    pf_palette palette = count > 0 ? (pf_palette){0} : *given_palette_or(job, pf_vga_palette());
    for (size_t i = 0; i < count; i++) {
        const uint8_t *bgr = read_bytes(file, entry_size);
        if (!bgr) {
            return FAIL_DAMAGED(job, "ends after %zu of its %zu colours", i, count);
        }
        palette.colors[i] = (pf_color){bgr[2], bgr[1], bgr[0]};
    }
    job->picture->color_count = (int)count;
    return pf__picture_set_palette(job->picture, &palette, job->error);
}

/* Where the nth row in the file starts in the frame, in pixels. */
static size_t row_start(const Bmp *bmp, int n) {
    return (size_t)((bmp->top_down ? n : bmp->height - 1 - n) * bmp->width);
}

/* ---- Run-length pixels. Those that the file steps over stay at index 0. ---- */

/* Stores a run of one byte, or literal bytes, as far as the row goes. */
static void store_run(const Bmp *bmp, uint8_t *to, int count, const uint8_t *bytes, bool repeat) {
    if (bmp->bits == 8 && repeat) {
        memset(to, bytes[0], (size_t)count);
    } else if (repeat) {
        for (int i = 0; i < count; i++) {
            to[i] = i % 2 ? bytes[0] & 15 : bytes[0] >> 4;
        }
    } else {
        pf__unpack_pixels(to, bytes, count, bmp->bits);
    }
}

static bool read_runs(Decoding *job, const Bmp *bmp, pf_picture_frame *frame) {
    enum { END_OF_ROW, END_OF_PICTURE, MOVE };
    Reader *file = &job->file;
    int x = 0;
    for (int y = 0; y < frame->height;) {
        int count = read_u8(file);
        uint8_t value = read_u8(file);
        bool repeat = count > 0;
        const uint8_t *bytes = &value;
        if (!repeat && value > MOVE) {
            count = value;
            bytes = read_bytes(file, (size_t)(count * bmp->bits + 15) / 16 * 2);
        }
        if (file->overrun || !bytes) {
            return (y == frame->height - 1 && x == frame->width) ||
                   FAIL_ROWS(job, y, frame->height);
        }
        if (count > 0) {
            count = pf_min(count, frame->width - x);
            store_run(bmp, frame->indices + row_start(bmp, y) + x, count, bytes, repeat);
            x += count;
        } else if (value == END_OF_ROW) {
            x = 0;
            y++;
        } else if (value == MOVE) {
            x = pf_min(x + read_u8(file), frame->width);
            y += read_u8(file);
        } else {
            break;
        }
    }
    return true;
}

/* ---- Plain pixels ---- */

/* Takes one of red, green, blue and alpha out of a pixel. */
typedef struct Field {
    int shift;
    uint32_t mask;
    uint8_t levels[1024];
} Field;

static void make_field(Field *field, uint32_t mask, uint8_t if_absent) {
    *field = (Field){.levels = {mask ? 0 : if_absent}};
    while (mask && (mask % 2 == 0 || mask >= sizeof field->levels)) {
        mask >>= 1;
        field->shift++;
    }
    field->mask = mask;
    for (uint32_t level = 1; level <= mask; level++) {
        field->levels[level] = (uint8_t)((level * 255 + mask / 2) / mask);
    }
}

static void store_true_color(const Bmp *bmp, const Field *fields, const uint8_t *from,
                             uint8_t *rgba) {
    int step = bmp->bits / 8;
    const uint8_t *end = from + bmp->width * step;
    if (bmp->compression == PLAIN && step >= 3 && !bmp->masks[3]) {
        for (; from < end; from += step, rgba += 4) {
            memcpy(rgba, (uint8_t[]){from[2], from[1], from[0], 255}, 4);
        }
        return;
    }
    for (; from < end; from += step) {
        uint32_t pixel = 0;
        for (int i = 0; i < step; i++) {
            pixel |= (uint32_t)from[i] << 8 * i;
        }
        for (const Field *field = fields; field < fields + 4; field++) {
            *rgba++ = field->levels[pixel >> field->shift & field->mask];
        }
    }
}

static bool read_rows(Decoding *job, const Bmp *bmp, pf_picture_frame *frame) {
    Field fields[4];
    for (int i = 0; i < 4 && frame->rgba; i++) {
        make_field(&fields[i], bmp->masks[i], i == 3 ? 255 : 0);
    }
    size_t row_size = (size_t)(frame->width * bmp->bits + 7) / 8;
    for (int y = 0; y < frame->height; y++) {
        const uint8_t *row = read_bytes(&job->file, row_size);
        if (!row) {
            return FAIL_ROWS(job, y, frame->height);
        }
        reader_skip(&job->file, (4 - row_size % 4) % 4);
        if (frame->rgba) {
            store_true_color(bmp, fields, row, frame->rgba + row_start(bmp, y) * 4);
        } else {
            pf__unpack_pixels(frame->indices + row_start(bmp, y), row, frame->width, bmp->bits);
        }
    }
    return true;
}

/* Some programs fill in the header's alpha mask, but not the pixels' alpha. */
static void show_if_all_clear(pf_picture_frame *frame) {
    for (size_t i = 0; i < frame_area(frame); i++) {
        if (frame->rgba[4 * i + 3] != 0) {
            return;
        }
    }
    for (size_t i = 0; i < frame_area(frame); i++) {
        frame->rgba[4 * i + 3] = 255;
    }
}

bool pf__bmp_decode(Decoding *job) {
    Bmp bmp = {0};
    if (!read_header(job, &bmp) || !check_header(job, &bmp)) {
        return false;
    }
    bool indexed = bmp.bits <= 8;
    pf__picture_describe(job->picture, "%d-bit %s%s%s%s", bmp.bits,
                         indexed ? "indexed" : "true colour", is_rle(&bmp) ? ", RLE" : "",
                         is_os2(&bmp) ? ", OS/2" : "", bmp.top_down ? ", top-down" : "");
    const FrameParts parts =
        (indexed ? FRAME_INDICES : FRAME_RGBA) | (is_rle(&bmp) ? 0 : FRAME_UNSET);
    pf_picture_frame *frame =
        pf__picture_add_frame(job->picture, (int)bmp.width, (int)bmp.height, parts, job->error);
    if (!frame || (indexed && !read_palette(job, &bmp))) {
        return false;
    }
    if (bmp.pixels_at > job->file.position) {
        reader_seek(&job->file, bmp.pixels_at);
    }
    bool ok = is_rle(&bmp) ? read_runs(job, &bmp, frame) : read_rows(job, &bmp, frame);
    if (ok && bmp.compression == PLAIN && bmp.masks[3]) {
        show_if_all_clear(frame);
    }
    return ok;
}
