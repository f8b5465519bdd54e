#include "formats/image/picture_pixels.h"

#include <pageflip/numbers.h>

pf_picture *pf__picture_blank(pf_size size, FrameParts parts, const pf_palette *palette,
                              pf_error *error) {
    pf_picture *picture = pf__picture_create(PF_PICTURE_UNKNOWN, error);
    if (picture && pf__picture_add_frame(picture, size.width, size.height, parts, error) &&
        (!palette || pf__picture_set_palette(picture, palette, error))) {
        return picture;
    }
    pf_picture_destroy(picture);
    return NULL;
}

void pf__unpack_pixels(uint8_t *to, const uint8_t *from, int count, int bits) {
    if (bits == 8) {
        memmove(to, from, (size_t)count);
        return;
    }
    int mask = (1 << bits) - 1;
    for (int x = count - 1; x >= 0; x--) {
        int bit = x * bits;
        to[x] = (uint8_t)(from[bit >> 3] >> (8 - bits - (bit & 7)) & mask);
    }
}

void pf__join_planes(uint8_t *to, const uint8_t *from, int count, int planes, size_t stride) {
    for (int x = 0; x < count; x += 8, from++) {
        uint64_t eight = 0;
        for (int plane = 0; plane < planes; plane++) {
            /* The product has a copy of the byte every 9 bits, so that the top bit of its byte n is
             * pixel n. */
            uint64_t copies = from[(size_t)plane * stride] * UINT64_C(0x8040201008040201);
            eight |= (copies >> 7 & UINT64_C(0x0101010101010101)) << plane;
        }
        for (int i = 0; i < 8 && x + i < count; i++) {
            to[x + i] = (uint8_t)(eight >> 8 * i);
        }
    }
}

void pf__read_colors(Reader *reader, pf_palette *palette, int first, int count, bool six_bit) {
    for (int i = first; i < first + count; i++) {
        const uint8_t *rgb = read_bytes(reader, 3);
        if (!rgb) {
            return;
        }
        if (i < 256) {
            /* A VGA card ignores the top two bits. */
            palette->colors[i] = six_bit ? pf_rgb6(rgb[0] & 63, rgb[1] & 63, rgb[2] & 63)
                                         : (pf_color){rgb[0], rgb[1], rgb[2]};
        }
    }
}

pf_palette pf__gray_palette(int count) {
    pf_palette palette = {0};
    for (int i = 1; i < count; i++) {
        uint8_t level = (uint8_t)(i * 255 / (count - 1));
        palette.colors[i] = (pf_color){level, level, level};
    }
    return palette;
}

Alphas pf__alphas_of_key(const pf_picture_frame *frame) {
    Alphas alphas;
    memset(alphas.of, 255, sizeof alphas.of);
    if (frame->keyed) {
        alphas.of[frame->key] = 0;
    }
    return alphas;
}

void pf__indices_to_rgba(uint8_t *rgba, const uint8_t *indices, size_t count,
                         const pf_palette *palette, const Alphas *alphas) {
    uint8_t table[256][4] = {{0}};
    for (int i = 0; i < 256; i++) {
        if (alphas->of[i] > 0) {
            memcpy(table[i], &palette->colors[i], 3);
            table[i][3] = alphas->of[i];
        }
    }
    for (size_t i = 0; i < count; i++) {
        memcpy(rgba + i * 4, table[indices[i]], 4);
    }
}

void pf_picture_frame_rgba(const pf_picture_frame *frame, uint8_t *rgba) {
    size_t area = frame_area(frame);
    if (!frame->rgba) {
        Alphas alphas = pf__alphas_of_key(frame);
        pf__indices_to_rgba(rgba, frame->indices, area, frame->palette, &alphas);
        return;
    }
    memmove(rgba, frame->rgba, area * 4);
    for (size_t i = 0; i < area; i++) {
        if (rgba[i * 4 + 3] == 0) {
            memset(rgba + i * 4, 0, 3);
        }
    }
}

uint8_t *pf__frame_rgba(pf_picture *picture, const pf_picture_frame *frame, pf_error *error) {
    uint8_t *rgba = pf__picture_allocate(picture, frame_area(frame), 4, error);
    if (rgba) {
        pf_picture_frame_rgba(frame, rgba);
    }
    return rgba;
}

bool pf__frame_apply_alphas(pf_picture *picture, pf_picture_frame *frame, const Alphas *alphas,
                            pf_error *error) {
    size_t area = frame_area(frame);
    bool used[256] = {false};
    int unlike_opaque = 0;
    for (int i = 0; i < 256; i++) {
        unlike_opaque += alphas->of[i] == 255 ? 0 : alphas->of[i] == 0 ? 1 : 2;
    }
    /* With no more than a key, what is in use makes no difference. */
    for (size_t i = 0; (unlike_opaque > 1 || frame->keyed) && i < area; i++) {
        used[frame->indices[i]] = true;
    }
    /* The key is the lowest see-through index, or rather the lowest one that is in use. */
    for (int i = 0; i < 256; i++) {
        if (alphas->of[i] == 0 && (!frame->keyed || (used[i] && !used[frame->key]))) {
            frame->keyed = true;
            frame->key = (uint8_t)i;
        }
    }
    Alphas of_key = pf__alphas_of_key(frame);
    bool key_is_enough = true;
    for (int i = 0; i < 256; i++) {
        key_is_enough &= !used[i] || alphas->of[i] == of_key.of[i];
    }
    if (key_is_enough) {
        return true;
    }
    frame->rgba = pf__picture_allocate(picture, area, 4, error);
    if (frame->rgba) {
        pf__indices_to_rgba(frame->rgba, frame->indices, area, frame->palette, alphas);
    }
    return frame->rgba != NULL;
}

bool pf__frame_find_alphas(const pf_picture_frame *frame, Alphas *alphas) {
    *alphas = pf__alphas_of_key(frame);
    if (!frame->indices || !frame->rgba) {
        return frame->indices != NULL;
    }
    bool seen[256] = {false};
    for (size_t i = 0; i < frame_area(frame); i++) {
        const uint8_t *pixel = frame->rgba + i * 4;
        uint8_t index = frame->indices[i];
        if ((seen[index] && alphas->of[index] != pixel[3]) ||
            (pixel[3] > 0 && memcmp(pixel, &frame->palette->colors[index], 3) != 0)) {
            return false;
        }
        seen[index] = true;
        alphas->of[index] = pixel[3];
    }
    return true;
}

bool pf__frame_simplify(pf_picture *picture, pf_picture_frame *frame, pf_error *error) {
    Alphas alphas;
    if (!frame->rgba || !pf__frame_find_alphas(frame, &alphas)) {
        return true;
    }
    frame->rgba = NULL;
    frame->keyed = false;
    return pf__frame_apply_alphas(picture, frame, &alphas, error);
}

bool pf__frame_has_alpha(const pf_picture_frame *frame) {
    for (size_t i = 0; i < frame_area(frame); i++) {
        if (frame->rgba[i * 4 + 3] != 255) {
            return true;
        }
    }
    return false;
}

int pf__frame_color_count(const pf_picture *picture, const pf_picture_frame *frame) {
    if (picture->color_count < 1 || picture->color_count >= 256) {
        return 256;
    }
    uint8_t highest = frame->keyed ? frame->key : 0;
    const size_t area = frame_area(frame);
    uint8_t lanes[32] = {0}; /* which a compiler can vectorise */
    size_t at = 0;
    for (; area - at >= sizeof lanes; at += sizeof lanes) {
        const uint8_t *piece = frame->indices + at;
        for (size_t i = 0; i < sizeof lanes; i++) {
            lanes[i] = piece[i] > lanes[i] ? piece[i] : lanes[i];
        }
    }
    for (size_t i = 0; i < sizeof lanes; i++) {
        highest =
            (uint8_t)pf_max(highest, pf_max(lanes[i], at + i < area ? frame->indices[at + i] : 0));
    }
    return highest < picture->color_count ? picture->color_count : highest + 1;
}

int pf__unused_index(const bool *used) {
    for (int i = 0; i < 256; i++) {
        if (!used[i]) {
            return i;
        }
    }
    return -1;
}

pf_rect pf__changed_box(const void *before, const void *after, pf_size size, size_t pixel_size) {
    size_t row_size = (size_t)size.width * pixel_size;
    size_t left = row_size; /* in bytes */
    size_t right = 0;
    pf_rect box = {0};
    for (int y = 0; y < size.height; y++) {
        const uint8_t *a = (const uint8_t *)before + (size_t)y * row_size;
        const uint8_t *b = (const uint8_t *)after + (size_t)y * row_size;
        if (memcmp(a, b, row_size) == 0) {
            continue;
        }
        size_t start = 0;
        while (start < left && a[start] == b[start]) {
            start++;
        }
        size_t end = row_size;
        while (end > right && a[end - 1] == b[end - 1]) {
            end--;
        }
        left = start;
        right = end;
        box.y = box.height > 0 ? box.y : y;
        box.height = y + 1 - box.y;
        box.x = (int)(left / pixel_size);
        box.width = (int)((right + pixel_size - 1) / pixel_size) - box.x;
    }
    return box;
}
