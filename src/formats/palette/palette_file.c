#include "formats/palette/palette_file.h"

#include <stdlib.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/mistakes.h"
#include "formats/image/picture.h"

bool pf__palette_fits_six_bits(const pf_palette *palette, int count) {
    int bits = 0;
    for (int i = 0; i < count; i++) {
        bits |= palette->colors[i].r | palette->colors[i].g | palette->colors[i].b;
    }
    return bits < 64;
}

bool pf__palette_file_decode(const void *bytes, size_t size, PaletteFile *file, pf_error *error) {
    *file = (PaletteFile){0};
    if (size == 0) {
        return FAIL(error, PF_ERROR_DAMAGED, "is empty");
    }
    bool ok = pf__palette_is_text(bytes, size)
                  ? pf__palette_text_decode(bytes, size, file, error)
                  : pf__palette_binary_decode(bytes, size, file, error);
    for (int i = 0; ok && file->six_bit && i < file->count; i++) {
        pf_color *color = &file->palette.colors[i];
        *color = pf_rgb6(color->r, color->g, color->b);
    }
    return ok;
}

/* `seen` has a bit for each of the 2^24 colours. */
static bool add_new_colors(const pf_picture_frame *frame, uint8_t *seen, PaletteFile *file,
                           pf_error *error) {
    uint8_t *rgba = malloc(frame_area(frame) * 4);
    if (!rgba) {
        return FAIL_MEMORY(error);
    }
    pf_picture_frame_rgba(frame, rgba);
    bool fits = true;
    for (size_t i = 0; fits && i < frame_area(frame); i++) {
        const uint8_t *pixel = rgba + i * 4;
        int value = pixel[0] << 16 | pixel[1] << 8 | pixel[2];
        if (pixel[3] != 0 && !(seen[value / 8] >> value % 8 & 1)) {
            seen[value / 8] |= (uint8_t)(1 << value % 8);
            fits = file->count < 256;
            if (fits) {
                file->palette.colors[file->count++] = (pf_color){pixel[0], pixel[1], pixel[2]};
            }
        }
    }
    free(rgba);
    return fits || FAIL(error, PF_ERROR_LIMIT,
                        "has more than 256 colours; make a palette from it with pageflip convert");
}

/* Its own palette, or else its colours in the order that they appear, up to 256. */
static bool palette_of_picture(const pf_picture *picture, PaletteFile *file, pf_error *error) {
    *file = (PaletteFile){.kind = pf__picture_format_name(picture->format)};
    if (picture->color_count > 0 && picture->frames[0].palette) {
        file->count = picture->color_count < 256 ? picture->color_count : 256;
        pf_palette_copy(&file->palette, 0, file->count, picture->frames[0].palette, 0);
        return true;
    }
    if (picture->format == PF_PICTURE_BSAVE || picture->format == PF_PICTURE_RAW) {
        return FAIL(error, PF_ERROR_UNSUPPORTED, "is a %s picture with no colours of its own",
                    file->kind);
    }
    uint8_t *seen = calloc(1 << 21, 1);
    bool ok = seen || FAIL_MEMORY(error);
    for (int i = 0; ok && i < picture->frame_count; i++) {
        ok = add_new_colors(&picture->frames[i], seen, file, error);
    }
    free(seen);
    return ok && (file->count > 0 ||
                  FAIL(error, PF_ERROR_DAMAGED, "has no colours: all of it is see-through"));
}

static bool decode_any(const void *bytes, size_t size, PaletteFile *file, pf_error *error) {
    pf_picture_format format = pf__picture_format_of(bytes, size);
    if (format == PF_PICTURE_UNKNOWN) {
        return pf__palette_file_decode(bytes, size, file, error);
    }
    /* A BSAVE file may hold a palette, and a raw palette may begin like a picture by chance: the
     * formats that DOS used have marks of only a byte or two. */
    bool is_palette = pf__palette_file_decode(bytes, size, file, NULL) && !file->guessed;
    if (is_palette && format == PF_PICTURE_BSAVE) {
        return true;
    }
    is_palette = is_palette && (format == PF_PICTURE_PCX || format == PF_PICTURE_BMP);
    pf_picture *picture = pf_picture_decode(bytes, size, NULL, is_palette ? &(pf_error){0} : error);
    bool ok = picture ? palette_of_picture(picture, file, error) : is_palette;
    pf_picture_destroy(picture);
    return ok;
}

int pf_palette_decode(const void *bytes, size_t size, pf_palette *palette, pf_error *error) {
    pf_error failure;
    PaletteFile file;
    if (!palette || (!bytes && size > 0)) {
        FAIL(&failure, PF_ERROR_ARGUMENT, "pf_palette_decode needs bytes and a palette");
    } else if (decode_any(bytes, size, &file, &failure)) {
        pf_palette_copy(palette, 0, file.count, &file.palette, 0);
        return file.count;
    }
    pf__doubt_failure(__func__, &failure, error);
    return 0;
}

static void write_color(Buffer *out, pf_color color, int index, pf_palette_format format) {
    if (format == PF_PALETTE_JASC) {
        pf__buffer_printf(out, "%d %d %d\r\n", color.r, color.g, color.b);
    } else if (format == PF_PALETTE_GIMP) {
        pf__buffer_printf(out, "%3d %3d %3d\tIndex %d\n", color.r, color.g, color.b, index);
    } else if (format == PF_PALETTE_HEX) {
        pf__buffer_printf(out, "%02x%02x%02x\n", color.r, color.g, color.b);
    } else {
        color = format == PF_PALETTE_RAW6 ? pf_color_to_6bit(color) : color;
        pf__buffer_append(out, (uint8_t[]){color.r, color.g, color.b}, 3);
    }
}

static pf_bytes encode(const pf_palette *palette, int count, pf_palette_format format,
                       pf_error *error) {
    if (!palette || count < 1 || count > 256 || format < PF_PALETTE_JASC ||
        format > PF_PALETTE_RAW6) {
        FAIL(error, PF_ERROR_ARGUMENT, "a palette file needs a format and 1 to 256 colours");
        return (pf_bytes){0};
    }
    Buffer out = {0};
    if (format == PF_PALETTE_JASC) {
        pf__buffer_printf(&out, "JASC-PAL\r\n0100\r\n%d\r\n", count);
    } else if (format == PF_PALETTE_GIMP) {
        pf__buffer_printf(&out, "GIMP Palette\nName: Pageflip\nColumns: 16\n#\n");
    }
    for (int i = 0; i < count; i++) {
        write_color(&out, palette->colors[i], i, format);
    }
    return pf__buffer_finish(&out, error);
}

pf_bytes pf_palette_encode(const pf_palette *palette, int count, pf_palette_format format,
                           pf_error *error) {
    pf_error failure;
    pf_bytes bytes = encode(palette, count, format, &failure);
    if (!bytes.data) {
        pf__doubt_failure(__func__, &failure, error);
    }
    return bytes;
}
