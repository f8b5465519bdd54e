/* Targa pictures, which BMFont writes unless it is told otherwise. They have no signature, so they
 * are read only as pages, by their name. */
#include "formats/font/bmfont.h"

#include "base/error.h"
#include "base/reader.h"
#include "formats/image/picture.h"

enum { TRUE_COLOR = 2, GRAY = 3, PACKED_RUNS = 8, FROM_TOP = 0x20 };

/* From grey, BGR or BGRA. */
static void put_pixel(uint8_t *rgba, const uint8_t *pixel, size_t depth) {
    for (size_t i = 0; i < 3; i++) {
        rgba[i] = pixel[depth > 1 ? 2 - i : 0];
    }
    rgba[3] = depth == 4 ? pixel[3] : 255;
}

static bool read_pixels(Reader *file, pf_picture_frame *frame, size_t depth, int kind, int flags) {
    const uint8_t *pixel = NULL;
    size_t left = kind & PACKED_RUNS ? 0 : SIZE_MAX;
    bool repeats = false;
    for (int y = 0; y < frame->height; y++) {
        const size_t row = (size_t)(flags & FROM_TOP ? y : frame->height - 1 - y);
        uint8_t *to = frame->rgba + 4 * row * (size_t)frame->width;
        for (int x = 0; x < frame->width; x++, to += 4, left--) {
            if (left == 0) {
                const uint8_t run = read_u8(file);
                left = run % 128U + 1;
                repeats = run >= 128;
                pixel = NULL;
            }
            pixel = repeats && pixel ? pixel : read_bytes(file, depth);
            if (!pixel) {
                return false;
            }
            put_pixel(to, pixel, depth);
        }
    }
    return true;
}

pf_picture *pf__targa_decode(const void *bytes, size_t size, pf_error *error) {
    Reader file = reader_of(bytes, size);
    const size_t label = read_u8(&file);
    const bool has_palette = read_u8(&file);
    const int kind = read_u8(&file);
    reader_seek(&file, 12);
    const int width = read_le16(&file);
    const int height = read_le16(&file);
    const size_t bits = read_u8(&file);
    const int flags = read_u8(&file);
    reader_skip(&file, label);
    const int base_kind = kind & ~PACKED_RUNS;
    if (!file.overrun &&
        (has_palette || !((base_kind == GRAY && bits == 8) ||
                          (base_kind == TRUE_COLOR && (bits == 24 || bits == 32))))) {
        FAIL(error, PF_ERROR_UNSUPPORTED,
             "is no Targa picture in grey or true colour; save it as a PNG of the same name");
        return NULL;
    }
    /* A run gives at most 128 pixels, so a short file takes no memory. */
    bool is_whole = !file.overrun && (uint64_t)width * (uint64_t)height / 64 <= reader_left(&file);
    pf_picture *picture = is_whole ? pf__picture_create(PF_PICTURE_UNKNOWN, error) : NULL;
    pf_picture_frame *frame =
        picture ? pf__picture_add_frame(picture, width, height, FRAME_RGBA, error) : NULL;
    is_whole = is_whole && (!frame || read_pixels(&file, frame, bits / 8, kind, flags));
    if (!is_whole) {
        FAIL(error, PF_ERROR_DAMAGED, "is cut off");
    }
    if (!is_whole || !frame) {
        pf_picture_destroy(picture);
        return NULL;
    }
    return picture;
}
