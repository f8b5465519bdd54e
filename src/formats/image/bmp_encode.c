/* Writes a Windows bitmap: 8-bit indexed, 24-bit, or 32-bit where there is alpha. */
#include "formats/image/picture_codecs.h"
#include "formats/image/picture_pixels.h"

enum { FILE_HEADER = 14, WINDOWS_HEADER = 40, V4_HEADER = 108, BIT_FIELDS = 3 };

static void write_header(Buffer *out, const pf_picture_frame *frame, uint32_t pixel_size,
                         uint32_t row_size, uint32_t color_count) {
    enum { PIXELS_PER_METRE = 2835 };
    bool alpha = pixel_size == 4;
    uint32_t header_size = alpha ? V4_HEADER : WINDOWS_HEADER;
    uint32_t pixels_at = FILE_HEADER + header_size + color_count * 4;
    uint32_t pixels_size = row_size * (uint32_t)frame->height;
    pf__buffer_append(out, "BM", 2);
    pf__buffer_le32(out, pixels_at + pixels_size);
    pf__buffer_le32(out, 0);
    pf__buffer_le32(out, pixels_at);

    pf__buffer_le32(out, header_size);
    pf__buffer_le32(out, (uint32_t)frame->width);
    pf__buffer_le32(out, (uint32_t)frame->height);
    pf__buffer_le16(out, 1);
    pf__buffer_le16(out, pixel_size * 8);
    pf__buffer_le32(out, alpha ? BIT_FIELDS : 0);
    pf__buffer_le32(out, pixels_size);
    pf__buffer_le32(out, PIXELS_PER_METRE);
    pf__buffer_le32(out, PIXELS_PER_METRE);
    pf__buffer_le32(out, color_count);
    pf__buffer_le32(out, 0);
    if (alpha) {
        static const uint32_t masks[] = {0xFF0000, 0xFF00, 0xFF, 0xFF000000};
        for (int i = 0; i < 4; i++) {
            pf__buffer_le32(out, masks[i]);
        }
        pf__buffer_append(out, "BGRs", 4); /* the colour space sRGB, little end first */
        pf__buffer_extend(out, 48);
    }
}

bool pf__bmp_encode(const pf_picture *picture, Buffer *out, pf_error *error) {
    const pf_picture_frame *frame = &picture->frames[0];
    uint32_t width = (uint32_t)frame->width;
    uint32_t pixel_size = 1;
    if (!frame->indices) {
        pixel_size = pf__frame_has_alpha(frame) ? 4 : 3;
    }
    uint32_t row_size = (width * pixel_size + 3) / 4 * 4;
    /* Old programs expect all 256 colours, and Pillow misreads a palette of just black and white.
     */
    uint32_t color_count = frame->indices ? 256 : 0;
    write_header(out, frame, pixel_size, row_size, color_count);
    uint8_t *row = pf__buffer_extend(out, color_count * 4 + row_size * (size_t)frame->height);
    if (!row) {
        return FAIL_MEMORY(error);
    }
    for (uint32_t i = 0; i < color_count; i++, row += 4) {
        pf_color color = frame->palette->colors[i];
        row[0] = color.b;
        row[1] = color.g;
        row[2] = color.r;
    }
    for (size_t y = (size_t)frame->height; y-- > 0; row += row_size) {
        if (frame->indices) {
            memcpy(row, frame->indices + y * width, width);
            continue;
        }
        const uint8_t *rgba = frame->rgba + y * width * 4;
        for (uint8_t *to = row; to < row + width * pixel_size; to += pixel_size, rgba += 4) {
            to[pixel_size - 1] = rgba[3]; /* red takes its place, if there is none */
            to[0] = rgba[2];
            to[1] = rgba[1];
            to[2] = rgba[0];
        }
    }
    return true;
}
