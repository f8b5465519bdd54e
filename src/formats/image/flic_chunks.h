/* What Aseprite's files have kept from the FLIC format that they grew out of. */
#ifndef PF_FORMATS_IMAGE_FLIC_CHUNKS_H
#define PF_FORMATS_IMAGE_FLIC_CHUNKS_H

#include "formats/image/picture_pixels.h"

enum { FLIC_HEADER = 128, FLIC_CHUNK_HEADER = 6, FLIC_FRAME = 0xF1FA };

typedef struct FlicChunk {
    int kind;
    Reader body;
    size_t missing; /* bytes of it that lie past the end */
} FlicChunk;

/* The number that tells these files apart; 0 if the header cannot be one of theirs. */
static inline int flic_magic(Reader file) {
    reader_skip(&file, 4);
    int magic = read_le16(&file);
    reader_skip(&file, 6);
    return read_le16(&file) <= 32 ? magic : 0; /* bits a pixel */
}

/* Frames are chunks too. False if there is no header, or its size is impossible. */
static inline bool read_flic_chunk(Reader *reader, FlicChunk *chunk) {
    uint32_t size = read_le32(reader);
    *chunk = (FlicChunk){.kind = read_le16(reader)};
    if (reader->overrun || size < FLIC_CHUNK_HEADER) {
        return false;
    }
    chunk->body = read_part(reader, size - FLIC_CHUNK_HEADER);
    chunk->missing = size - FLIC_CHUNK_HEADER - chunk->body.size;
    return true;
}

static inline void read_flic_colors(Reader *body, pf_palette *palette, bool six_bit) {
    int index = 0;
    for (int packets = read_le16(body); packets > 0 && !body->overrun; packets--) {
        index += read_u8(body);
        int count = read_u8(body);
        count = count ? count : 256;
        pf__read_colors(body, palette, index, count, six_bit);
        index += count;
    }
}

#endif
