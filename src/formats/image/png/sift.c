#include "formats/image/png/sift.h"

#include "formats/image/png/chunks.h"

enum { GREY = 0, INDEXED = 3 };

typedef struct Sifting {
    PngChunks found;
    int bits, color_type;
    size_t color_count; /* that the pixels can reach */
    bool has_transparency;
} Sifting;

static void keep(Sifting *sifting, const PngChunk *chunk) {
    pf__buffer_append(&sifting->found.essentials, chunk->whole.data, chunk->whole.size);
}

static void sift_palette(Sifting *sifting, const PngChunk *chunk) {
    size_t size = chunk->body.size;
    if (size % 3 != 0 || size > 3 * 256 || sifting->bits > 8 || !pf__png_is_sound(chunk)) {
        keep(sifting, chunk);
        return;
    }
    size_t reach = (size_t)1 << sifting->bits;
    sifting->color_count = size / 3 < reach ? size / 3 : reach;
    sifting->found.palette = chunk->body;
    pf__png_write_chunk(&sifting->found.essentials, chunk->type, chunk->body.data,
                        3 * sifting->color_count);
}

static const char *transparency_fault(const Sifting *sifting, const PngChunk *chunk) {
    size_t size = chunk->body.size;
    if (sifting->color_type == INDEXED && size > sifting->color_count) {
        return sifting->color_count ? "has more entries than the pixels have colours"
                                    : "comes before the palette";
    }
    if (sifting->color_type != INDEXED && size != (sifting->color_type == GREY ? 2 : 6)) {
        return "has the wrong length";
    }
    return pf__png_is_sound(chunk) ? NULL : "has a wrong checksum";
}

static void sift_transparency(Sifting *sifting, const PngChunk *chunk) {
    bool has_alpha = sifting->color_type > INDEXED;
    if (has_alpha || sifting->has_transparency || chunk->body.size == 0) {
        return;
    }
    sifting->found.ignored_transparency = transparency_fault(sifting, chunk);
    sifting->has_transparency = !sifting->found.ignored_transparency;
    if (sifting->has_transparency && sifting->color_type != INDEXED && sifting->bits <= 8) {
        /* Only the bits that a pixel has count: 255 is white at any depth. */
        uint8_t color[6] = {0};
        for (size_t i = 1; i < chunk->body.size; i += 2) {
            color[i] = (uint8_t)(chunk->body.data[i] & ((1 << sifting->bits) - 1));
        }
        pf__png_write_chunk(&sifting->found.essentials, chunk->type, color, chunk->body.size);
    } else if (sifting->has_transparency) {
        keep(sifting, chunk);
    }
}

static void sift_chunk(Sifting *sifting, PngChunk chunk) {
    bool is_ancillary = chunk.type[0] >= 'a' && chunk.type[0] <= 'z';
    if (pf__png_is_among(&chunk, "IHDR")) {
        keep(sifting, &chunk);
        reader_skip(&chunk.body, 8);
        sifting->bits = read_u8(&chunk.body);
        sifting->color_type = read_u8(&chunk.body);
    } else if (pf__png_is_among(&chunk, "PLTE")) {
        if (sifting->color_type == INDEXED) { /* in any other, it is a mere suggestion */
            sift_palette(sifting, &chunk);
        }
    } else if (pf__png_is_among(&chunk, "tRNS")) {
        sift_transparency(sifting, &chunk);
    } else if (pf__png_is_among(&chunk, "acTL")) {
        sifting->found.is_animated = read_be32(&chunk.body) > 1;
    } else if (!is_ancillary) {
        keep(sifting, &chunk);
    }
}

PngChunks pf__png_sift(Reader file) {
    Sifting sifting = {0};
    Buffer *out = &sifting.found.essentials;
    size_t done = file.size < PNG_SIGNATURE_SIZE ? file.size : PNG_SIGNATURE_SIZE;
    pf__buffer_append(out, file.data, done);
    for (reader_skip(&file, PNG_SIGNATURE_SIZE);; done = file.position) {
        PngChunk chunk;
        if (!pf__png_next_chunk(&file, &chunk) || pf__png_is_among(&chunk, "IDAT")) {
            break;
        }
        sift_chunk(&sifting, chunk);
    }
    /* libspng reads no further than the last row. */
    pf__buffer_append(out, file.data + done, file.size - done);
    return sifting.found;
}
