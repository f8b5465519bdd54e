/* The chunks that a PNG file is made of. */
#ifndef PF_FORMATS_IMAGE_PNG_CHUNKS_H
#define PF_FORMATS_IMAGE_PNG_CHUNKS_H

#include "base/buffer.h"
#include "base/reader.h"

enum { PNG_SIGNATURE_SIZE = 8 };

typedef struct PngChunk {
    char type[5];
    Reader body, whole;
} PngChunk;

/* False if the file does not hold all of another. */
bool pf__png_next_chunk(Reader *file, PngChunk *chunk);
/* `types` have a space between each and the next. */
bool pf__png_is_among(const PngChunk *chunk, const char *types);
/* Whether its checksum is right. */
bool pf__png_is_sound(const PngChunk *chunk);
void pf__png_write_chunk(Buffer *out, const char *type, const void *body, size_t size);

static inline void put_be32(uint8_t *to, uint32_t number) {
    for (int i = 0; i < 4; i++) {
        to[i] = (uint8_t)(number >> (24 - 8 * i));
    }
}

#endif
