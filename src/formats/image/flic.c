/* Reads Autodesk Animator's FLI, FLC and CEL files. */
#include <pageflip/numbers.h>

#include "formats/image/flic_chunks.h"
#include "formats/image/picture_codecs.h"

enum { FLI = 0xAF11, FLC = 0xAF12, TRUE_COLOR_FLC = 0xAF44 };
enum {
    COLORS_8_BIT = 4,
    WORD_CHANGES = 7,
    COLORS_6_BIT = 11,
    BYTE_CHANGES = 12,
    BLACK = 13,
    RUNS = 15,
    COPY = 16
};

typedef struct Flic {
    int frame_count, width, height, milliseconds;
    pf_palette palette;
    bool has_colors;
} Flic;

bool pf__flic_recognize(Reader file) {
    int magic = flic_magic(file);
    return magic == FLI || magic == FLC || magic == TRUE_COLOR_FLC;
}

static bool read_header(Decoding *job, Flic *flic) {
    Reader header = read_part(&job->file, FLIC_HEADER);
    if (job->file.overrun) {
        return FAIL_HEADER(job);
    }
    reader_skip(&header, 4);
    uint16_t magic = read_le16(&header);
    flic->frame_count = read_le16(&header);
    flic->width = read_le16(&header);
    flic->height = read_le16(&header);
    int bits = read_le16(&header);
    reader_skip(&header, 2);
    if (bits != 8 && bits != 0) {
        return FAIL(job->error, PF_ERROR_UNSUPPORTED, "is a %d-bit FLIC; only 8-bit ones are read",
                    bits);
    }
    if (magic == FLI) {
        flic->milliseconds = (read_le16(&header) * 1000 + 35) / 70;
    } else {
        flic->milliseconds = pf_max((int32_t)read_le32(&header), 0);
    }
    if (magic == FLI && flic->width == 0 && flic->height == 0) {
        flic->width = 320;
        flic->height = 200;
    }
    pf__picture_describe(job->picture, "%s, 8-bit indexed", magic == FLI ? "FLI" : "FLC");
    return pf__decoding_check_canvas(job, flic->width, flic->height, flic->frame_count);
}

/* The next whole frame's contents, past any chunks of other kinds. */
static bool next_frame(Reader *file, Reader *frame) {
    FlicChunk chunk;
    /* The pad byte that makes the last frame's size even may be missing. */
    while (read_flic_chunk(file, &chunk) && chunk.missing <= 1) {
        if (chunk.kind == FLIC_FRAME) {
            *frame = chunk.body;
            return true;
        }
    }
    return false;
}

/* Stores `count` units from the chunk at *x, or one unit repeated if `count` is negative. What
 * passes the row's end is dropped, as the last word of an odd row does. */
static void store_packet(Reader *chunk, uint8_t *row, int width, int *x, int count, int unit) {
    int size = (count < 0 ? -count : count) * unit;
    const uint8_t *bytes = read_bytes(chunk, (size_t)(count < 0 ? unit : size));
    *x = pf_min(*x, width);
    size = pf_min(size, width - *x);
    if (bytes && count >= 0) {
        memcpy(row + *x, bytes, (size_t)size);
    } else if (bytes && bytes[0] == bytes[unit - 1]) {
        memset(row + *x, bytes[0], (size_t)size);
    } else {
        for (int i = 0; bytes && i < size; i++) {
            row[*x + i] = bytes[i % 2];
        }
    }
    *x += size;
}

static void change_row(Reader *chunk, uint8_t *row, int width, int packets, int unit) {
    for (int x = 0; packets > 0 && !chunk->overrun; packets--) {
        x += read_u8(chunk);
        store_packet(chunk, row, width, &x, (int8_t)read_u8(chunk), unit);
    }
}

static void read_byte_changes(Reader *chunk, pf_picture_frame *frame) {
    int top = read_le16(chunk);
    int bottom = pf_min(top + read_le16(chunk), frame->height);
    for (int y = top; y < bottom && !chunk->overrun; y++) {
        change_row(chunk, frame->indices + y * frame->width, frame->width, read_u8(chunk), 1);
    }
}

static void read_word_changes(Reader *chunk, pf_picture_frame *frame) {
    enum { LAST_PIXEL = 2, SKIP_ROWS = 3 };
    int rows = read_le16(chunk);
    for (int y = 0; rows > 0 && y < frame->height && !chunk->overrun;) {
        uint8_t *row = frame->indices + y * frame->width;
        uint16_t word = read_le16(chunk);
        if (word >> 14 == SKIP_ROWS) {
            y += 0x10000 - word;
        } else if (word >> 14 == LAST_PIXEL) {
            row[frame->width - 1] = (uint8_t)word;
        } else {
            change_row(chunk, row, frame->width, word, 2);
            y++;
            rows--;
        }
    }
}

static void read_runs(Reader *chunk, pf_picture_frame *frame) {
    for (int y = 0; y < frame->height && !chunk->overrun; y++) {
        reader_skip(chunk, 1); /* a count of packets, which overflows in wide pictures */
        for (int x = 0; x < frame->width && !chunk->overrun;) {
            store_packet(chunk, frame->indices + y * frame->width, frame->width, &x,
                         -(int8_t)read_u8(chunk), 1);
        }
    }
}

/* `rest` runs on past the chunk, since Animator Pro can understate this chunk's size by two. */
static bool read_copy(Reader rest, size_t chunk_size, pf_picture_frame *frame) {
    size_t width = (size_t)frame->width;
    size_t padded = (width + 3) / 4 * 4;
    size_t stride = chunk_size >= padded * (size_t)frame->height ? padded : width;
    for (size_t y = 0; y < (size_t)frame->height; y++) {
        const uint8_t *row = read_bytes(&rest, stride);
        if (!row) {
            return false;
        }
        memcpy(frame->indices + y * width, row, width);
    }
    return true;
}

static bool read_chunk(Reader *data, Flic *flic, pf_picture_frame *frame, bool *cleared) {
    Reader rest = *data;
    reader_skip(&rest, FLIC_CHUNK_HEADER);
    FlicChunk found;
    if (!read_flic_chunk(data, &found)) {
        return false;
    }
    Reader chunk = found.body;
    switch (found.kind) {
    case COLORS_8_BIT:
    case COLORS_6_BIT:
        read_flic_colors(&chunk, &flic->palette, found.kind == COLORS_6_BIT);
        flic->has_colors = true;
        break;
    case BLACK:
        /* No writer clears a frame twice, and a file full of these would take very long. */
        if (*cleared) {
            return false;
        }
        memset(frame->indices, 0, frame_area(frame));
        *cleared = true;
        break;
    case BYTE_CHANGES:
        read_byte_changes(&chunk, frame);
        break;
    case WORD_CHANGES:
        read_word_changes(&chunk, frame);
        break;
    case RUNS:
        read_runs(&chunk, frame);
        break;
    case COPY:
        return read_copy(rest, chunk.size, frame);
    default: /* such as a thumbnail */
        break;
    }
    return !chunk.overrun;
}

static bool read_frame(Decoding *job, Flic *flic, Reader data) {
    pf_picture *picture = job->picture;
    pf_picture_frame *frame =
        pf__picture_add_frame(picture, flic->width, flic->height, FRAME_INDICES, job->error);
    if (!frame) {
        return false;
    }
    bool cleared = false;
    if (picture->frame_count > 1) {
        memcpy(frame->indices, frame[-1].indices, frame_area(frame));
    }
    int chunks = read_le16(&data);
    int own_time = read_le16(&data);
    frame->duration_ms = own_time ? own_time : flic->milliseconds;
    reader_skip(&data, 6);
    for (; chunks > 0 && reader_left(&data) >= FLIC_CHUNK_HEADER; chunks--) {
        if (!read_chunk(&data, flic, frame, &cleared)) {
            return FAIL_DAMAGED(job, "has a damaged chunk in frame %d", picture->frame_count - 1);
        }
    }
    picture->color_count = flic->has_colors ? 256 : 0;
    const pf_palette *palette =
        flic->has_colors ? &flic->palette : given_palette_or(job, pf_vga_palette());
    return pf__picture_set_palette(picture, palette, job->error);
}

bool pf__flic_decode(Decoding *job) {
    Flic flic = {0};
    if (!read_header(job, &flic)) {
        return false;
    }
    /* All frames are found before any takes memory. One more, which leads back to the first, may
     * follow those that the header counts. */
    Reader ahead = job->file;
    Reader frame = {0};
    for (int i = 0; i < flic.frame_count; i++) {
        if (!next_frame(&ahead, &frame)) {
            return FAIL_DAMAGED(job, "ends after %d of %d frames", i, flic.frame_count);
        }
    }
    for (int i = 0; i < flic.frame_count; i++) {
        next_frame(&job->file, &frame);
        if (!read_frame(job, &flic, frame)) {
            return false;
        }
    }
    return true;
}
