/* An indexed bitmap keeps its header, depth, compression and row order, and any colour profile. */
#include "formats/image/picture_pixels.h"
#include "formats/image/rewrite/rewrite.h"

enum { FILE_HEADER = 14, OS2_HEADER = 12, WINDOWS_HEADER = 40, V5_HEADER = 124, RLE4 = 2 };

/* Places in the file. */
enum {
    FILE_SIZE = 2,
    PIXELS_AT = 10,
    WIDTH = 18,
    HEIGHT = 22,
    SMALL_BITS = 24,
    BITS = 28,
    COMPRESSION = 30,
    PIXELS_SIZE = 34,
    RESOLUTION = 38,
    COLOR_COUNT = 46,
    PROFILE_AT = 126,
    PROFILE_SIZE = 130
};

typedef struct Layout {
    uint32_t header_end, compression;
    int bits;
    bool is_small, top_down;
} Layout;

static uint32_t field(Reader file, size_t at) {
    reader_seek(&file, at);
    return read_le32(&file);
}

/* A short header lacks some fields. */
static void set_field(Rewrite *job, const Layout *layout, size_t at, size_t value) {
    for (size_t i = 0; i < 4 && at + 4 <= layout->header_end && !job->out.failed; i++) {
        job->out.data[at + i] = (uint8_t)(value >> 8 * i);
    }
}

static void write_runs(Buffer *out, const uint8_t *row, int width, int bits) {
    for (int x = 0, run = 0; x < width; x += run) {
        for (run = 1; run < 255 && x + run < width && row[x + run] == row[x];) {
            run++;
        }
        pf__buffer_u8(out, (unsigned)run);
        pf__buffer_u8(out, bits == 4 ? row[x] * 0x11U : row[x]);
    }
    pf__buffer_le16(out, 0);
}

static void write_rows(Rewrite *job, const Layout *layout) {
    const pf_picture_frame *frame = job->picture->frames;
    size_t row_size = ((size_t)frame->width * (size_t)layout->bits + 31) / 32 * 4;
    for (int n = 0; n < frame->height; n++) {
        const uint8_t *row =
            frame->indices + (layout->top_down ? n : frame->height - 1 - n) * frame->width;
        if (layout->compression) {
            write_runs(&job->out, row, frame->width, layout->bits);
        } else {
            pack_pixels(pf__buffer_extend(&job->out, row_size), row, frame->width, 1, 0,
                        layout->bits);
        }
    }
    pf__buffer_append(&job->out, "\0\1", layout->compression ? 2 : 0);
}

static void write_indexed(Rewrite *job, const Layout *layout, int color_count) {
    const pf_picture_frame *frame = job->picture->frames;
    Buffer *out = &job->out;
    pf__buffer_append(out, job->original.data, layout->header_end);
    bool says_count = layout->header_end >= COLOR_COUNT + 4;
    color_count = says_count ? color_count : 1 << layout->bits;
    for (int i = 0; i < color_count; i++) {
        pf_color color = frame->palette->colors[i];
        pf__buffer_append(out, (uint8_t[]){color.b, color.g, color.r, 0}, layout->is_small ? 3 : 4);
    }
    size_t pixels_at = out->size;
    write_rows(job, layout);
    set_field(job, layout, PIXELS_AT, pixels_at);
    set_field(job, layout, PIXELS_SIZE, out->size - pixels_at);
    set_field(job, layout, WIDTH,
              (size_t)frame->width | (layout->is_small ? (size_t)frame->height << 16 : 0));
    if (!layout->is_small) {
        set_field(job, layout, HEIGHT, (size_t)(layout->top_down ? -frame->height : frame->height));
    }
    if (color_count != 1 << layout->bits || field(job->original, COLOR_COUNT) != 0) {
        set_field(job, layout, COLOR_COUNT, (size_t)color_count);
    }
    if (layout->header_end == FILE_HEADER + V5_HEADER && field(job->original, PROFILE_SIZE) > 0) {
        Reader file = job->original;
        reader_seek(&file, FILE_HEADER + (size_t)field(file, PROFILE_AT));
        Reader profile = read_part(&file, field(job->original, PROFILE_SIZE));
        set_field(job, layout, PROFILE_AT, out->size - FILE_HEADER);
        set_field(job, layout, PROFILE_SIZE, profile.size);
        pf__buffer_append(out, profile.data, profile.size);
    }
    set_field(job, layout, FILE_SIZE, out->size);
}

bool pf__bmp_rewrite(Rewrite *job) {
    Reader file = job->original;
    uint32_t header_size = field(file, FILE_HEADER);
    Layout layout = {FILE_HEADER + header_size, .is_small = header_size == OS2_HEADER};
    if (header_size < OS2_HEADER || header_size > V5_HEADER || layout.header_end > file.size) {
        return true;
    }
    file.size = layout.header_end;
    layout.bits = (int)(field(file, (layout.is_small ? SMALL_BITS : BITS) - 2) >> 16);
    layout.compression = field(file, COMPRESSION);
    layout.top_down = !layout.is_small && (int32_t)field(file, HEIGHT) < 0;
    const pf_picture_frame *frame = job->picture->frames;
    bool was_indexed = layout.bits > 0 && 8 % layout.bits == 0 && layout.compression <= RLE4;
    if (frame->indices && was_indexed) {
        int color_count = pf__frame_color_count(job->picture, frame);
        if (color_count <= 1 << layout.bits) {
            write_indexed(job, &layout, color_count);
            return true;
        }
        job->loss->bits = layout.bits;
    }
    if (header_size == V5_HEADER && field(file, PROFILE_SIZE) > 0) {
        strcpy(job->loss->dropped, "its colour profile");
    }
    append_rest(&job->out, job->plain);
    if (header_size >= WINDOWS_HEADER && !job->out.failed) {
        memcpy(job->out.data + RESOLUTION, file.data + RESOLUTION, 8);
    }
    return true;
}
