/* Writes PNG: 8-bit indexed, RGB, or RGBA where there is alpha. */
#include <stdlib.h>

#include "formats/data/inflate.h"
#include "formats/image/picture_codecs.h"
#include "formats/image/picture_pixels.h"
#include "formats/image/png/chunks.h"

enum { RGB = 2, INDEXED = 3, RGBA = 6 };
enum { NONE, LEFT, UP, AVERAGE, PAETH, FILTERS };
enum { PIECE = 16 }; /* bytes, which a compiler can vectorise */

static void write_palette(Buffer *out, const pf_picture *picture, const Alphas *alphas) {
    size_t count = (size_t)pf__frame_color_count(picture, picture->frames);
    pf__png_write_chunk(out, "PLTE", picture->frames->palette->colors, 3 * count);
    while (count > 0 && alphas->of[count - 1] == 255) {
        count--;
    }
    if (count > 0) {
        pf__png_write_chunk(out, "tRNS", alphas->of, count);
    }
}

static inline int16_t size_of(int16_t number) {
    int16_t negated = (int16_t)-number;
    return (int16_t)(number > negated ? number : negated);
}

static inline uint8_t paeth(uint8_t left, uint8_t up, uint8_t corner) {
    int16_t from_left = size_of((int16_t)(up - corner));
    int16_t from_up = size_of((int16_t)(left - corner));
    int16_t from_corner = size_of((int16_t)(left + up - 2 * corner));
    uint8_t other = from_up <= from_corner ? up : corner;
    return from_left <= (from_up < from_corner ? from_up : from_corner) ? left : other;
}

/* Zeros lie before and after both rows. Each piece is written by one filter after another. */
static void filter_piece(uint8_t (*restrict out)[PIECE], const uint8_t *restrict row,
                         const uint8_t *restrict above, ptrdiff_t channels) {
    for (int i = 0; i < PIECE; i++) {
        const uint8_t left = row[i - channels];
        out[NONE][i] = row[i];
        out[LEFT][i] = (uint8_t)(row[i] - left);
        out[UP][i] = (uint8_t)(row[i] - above[i]);
        out[AVERAGE][i] = (uint8_t)(row[i] - (left + above[i]) / 2);
        out[PAETH][i] = (uint8_t)(row[i] - paeth(left, above[i], above[i - channels]));
    }
}

/* As the standard advises, the filter that leaves the least differences wins. */
static void filter_row(uint8_t *to, const uint8_t *row, const uint8_t *above, size_t size,
                       ptrdiff_t channels, uint8_t (*pieces)[FILTERS][PIECE]) {
    int costs[FILTERS] = {0};
    for (size_t at = 0; at < size; at += PIECE) {
        filter_piece(pieces[at / PIECE], row + at, above + at, channels);
        for (int filter = 0; filter < FILTERS; filter++) {
            for (int i = 0; i < PIECE; i++) {
                costs[filter] += abs((uint8_t)(pieces[at / PIECE][filter][i] ^ 128) - 128);
            }
        }
    }
    int best = NONE;
    for (int filter = 0; filter < FILTERS; filter++) {
        best = costs[filter] < costs[best] ? filter : best;
    }
    *to++ = (uint8_t)best;
    for (size_t at = 0; at < size; at += PIECE) {
        memcpy(to + at, pieces[at / PIECE][best], PIECE);
    }
}

/* Writes up to a piece too much. */
static bool filter_rows(uint8_t *to, const pf_picture_frame *frame, size_t channels) {
    const size_t width = (size_t)frame->width;
    const size_t size = width * channels;
    const size_t pitch = PIECE + size + PIECE;
    uint8_t *scratch = calloc(2 + FILTERS, pitch);
    for (size_t y = 0; scratch && y < (size_t)frame->height; y++, to += 1 + size) {
        uint8_t *row = scratch + y % 2 * pitch + PIECE;
        const uint8_t *rgba = frame->rgba + y * width * 4;
        for (size_t x = 0; x < width; x++) {
            memcpy(row + x * channels, rgba + x * 4, 4);
        }
        row[size] = 0;
        filter_row(to, row, scratch + (y + 1) % 2 * pitch + PIECE, size, (ptrdiff_t)channels,
                   (void *)(scratch + 2 * pitch));
    }
    const bool ok = scratch != NULL;
    free(scratch);
    return ok;
}

static pf_bytes pack_rows(const pf_picture_frame *frame, size_t channels, pf_error *error) {
    const size_t row_size = 1 + (size_t)frame->width * channels;
    const size_t size = row_size * (size_t)frame->height;
    uint8_t *rows = malloc(size + PIECE);
    /* Differences between indices mean nothing. */
    for (size_t y = 0; rows && channels == 1 && y < (size_t)frame->height; y++) {
        rows[y * row_size] = NONE;
        memcpy(rows + y * row_size + 1, frame->indices + y * (row_size - 1), row_size - 1);
    }
    pf_bytes packed = {0};
    if (rows && (channels == 1 || filter_rows(rows, frame, channels))) {
        packed = pf__deflate_pixels(rows, size, error);
    } else {
        FAIL_MEMORY(error);
    }
    free(rows);
    return packed;
}

bool pf__png_encode(const pf_picture *picture, Buffer *out, pf_error *error) {
    if (!PF_HAVE_ZLIB) {
        return FAIL_WITHOUT(error, "PNG", "zlib");
    }
    const pf_picture_frame *frame = picture->frames;
    Alphas alphas;
    const uint8_t type = pf__frame_find_alphas(frame, &alphas) ? INDEXED
                         : pf__frame_has_alpha(frame)          ? RGBA
                                                               : RGB;
    pf_bytes packed = pack_rows(frame, type == INDEXED ? 1 : type == RGB ? 3 : 4, error);
    if (!packed.data) {
        return false;
    }
    uint8_t header[13] = {[8] = 8, type};
    put_be32(header, (uint32_t)frame->width);
    put_be32(header + 4, (uint32_t)frame->height);
    pf__buffer_append(out, "\x89PNG\r\n\x1A\n", PNG_SIGNATURE_SIZE);
    pf__png_write_chunk(out, "IHDR", header, sizeof header);
    if (type == INDEXED) {
        write_palette(out, picture, &alphas);
    }
    pf__png_write_chunk(out, "IDAT", packed.data, packed.size);
    pf__png_write_chunk(out, "IEND", NULL, 0);
    pf_bytes_free(&packed);
    return true;
}
