#include "formats/image/png_sift.h"

enum { SIGNATURE_SIZE = 8, GREY = 0, INDEXED = 3 };

typedef struct Chunk {
    const uint8_t *name;
    Reader body;
    uint32_t checksum;
} Chunk;

typedef struct Sifting {
    PngChunks found;
    int bits, color_type;
    size_t color_count; /* that the pixels can reach */
    bool has_transparency;
} Sifting;

static bool is_named(const Chunk *chunk, const char *name) {
    return memcmp(chunk->name, name, 4) == 0;
}

static uint32_t add_to_checksum(uint32_t sum, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        sum ^= bytes[i];
        for (int bit = 0; bit < 8; bit++) {
            sum = sum >> 1 ^ (sum & 1 ? 0xEDB88320U : 0);
        }
    }
    return sum;
}

/* Bit by bit, since no chunk that it is used on is over 768 bytes. */
static uint32_t checksum_of(const Chunk *chunk) {
    return ~add_to_checksum(add_to_checksum(UINT32_MAX, chunk->name, 4), chunk->body.data,
                            chunk->body.size);
}

static bool is_sound(const Chunk *chunk) { return checksum_of(chunk) == chunk->checksum; }

static void append_number(Buffer *out, uint32_t number) {
    for (int shift = 24; shift >= 0; shift -= 8) {
        pf__buffer_u8(out, number >> shift & 255);
    }
}

static void keep(Sifting *sifting, const Chunk *chunk) {
    Buffer *out = &sifting->found.essentials;
    append_number(out, (uint32_t)chunk->body.size);
    pf__buffer_append(out, chunk->name, 4);
    pf__buffer_append(out, chunk->body.data, chunk->body.size);
    append_number(out, chunk->checksum);
}

static void keep_changed(Sifting *sifting, const uint8_t *name, const uint8_t *body, size_t size) {
    Chunk chunk = {name, reader_of(body, size)};
    chunk.checksum = checksum_of(&chunk);
    keep(sifting, &chunk);
}

static void sift_palette(Sifting *sifting, const Chunk *chunk) {
    size_t size = chunk->body.size;
    if (size % 3 != 0 || size > 3 * 256 || sifting->bits > 8 || !is_sound(chunk)) {
        keep(sifting, chunk);
        return;
    }
    size_t reach = (size_t)1 << sifting->bits;
    sifting->color_count = size / 3 < reach ? size / 3 : reach;
    sifting->found.palette = chunk->body;
    keep_changed(sifting, chunk->name, chunk->body.data, 3 * sifting->color_count);
}

static const char *transparency_fault(const Sifting *sifting, const Chunk *chunk) {
    size_t size = chunk->body.size;
    if (sifting->color_type == INDEXED && size > sifting->color_count) {
        return sifting->color_count ? "has more entries than the pixels have colours"
                                    : "comes before the palette";
    }
    if (sifting->color_type != INDEXED && size != (sifting->color_type == GREY ? 2 : 6)) {
        return "has the wrong length";
    }
    return is_sound(chunk) ? NULL : "has a wrong checksum";
}

static void sift_transparency(Sifting *sifting, const Chunk *chunk) {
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
        keep_changed(sifting, chunk->name, color, chunk->body.size);
    } else if (sifting->has_transparency) {
        keep(sifting, chunk);
    }
}

static void sift_chunk(Sifting *sifting, Chunk chunk) {
    bool is_ancillary = chunk.name[0] >= 'a' && chunk.name[0] <= 'z';
    if (is_named(&chunk, "IHDR")) {
        keep(sifting, &chunk);
        reader_skip(&chunk.body, 8);
        sifting->bits = read_u8(&chunk.body);
        sifting->color_type = read_u8(&chunk.body);
    } else if (is_named(&chunk, "PLTE")) {
        if (sifting->color_type == INDEXED) { /* in any other, it is a mere suggestion */
            sift_palette(sifting, &chunk);
        }
    } else if (is_named(&chunk, "tRNS")) {
        sift_transparency(sifting, &chunk);
    } else if (is_named(&chunk, "acTL")) {
        sifting->found.is_animated = read_be32(&chunk.body) > 1;
    } else if (!is_ancillary) {
        keep(sifting, &chunk);
    }
}

PngChunks pf__png_sift(Reader file) {
    Sifting sifting = {0};
    Buffer *out = &sifting.found.essentials;
    size_t done = file.size < SIGNATURE_SIZE ? file.size : SIGNATURE_SIZE;
    pf__buffer_append(out, file.data, done);
    for (reader_skip(&file, SIGNATURE_SIZE);; done = file.position) {
        uint32_t size = read_be32(&file);
        Chunk chunk = {read_bytes(&file, 4)};
        chunk.body = read_part(&file, size);
        chunk.checksum = read_be32(&file);
        if (file.overrun || !chunk.name || is_named(&chunk, "IDAT")) {
            break;
        }
        sift_chunk(&sifting, chunk);
    }
    /* libspng reads no further than the last row. */
    pf__buffer_append(out, file.data + done, file.size - done);
    return sifting.found;
}
