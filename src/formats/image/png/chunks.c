#include "formats/image/png/chunks.h"

#include "formats/data/inflate.h"

bool pf__png_next_chunk(Reader *file, PngChunk *chunk) {
    size_t start = file->position;
    uint32_t size = read_be32(file);
    const uint8_t *type = read_bytes(file, 4);
    *chunk = (PngChunk){.body = read_part(file, size)};
    reader_skip(file, 4);
    if (!type || file->overrun) {
        return false;
    }
    memcpy(chunk->type, type, 4);
    chunk->whole = reader_of(file->data + start, file->position - start);
    return true;
}

bool pf__png_is_among(const PngChunk *chunk, const char *types) {
    const char *found = strlen(chunk->type) == 4 ? strstr(types, chunk->type) : NULL;
    return found && (found - types) % 5 == 0;
}

bool pf__png_is_sound(const PngChunk *chunk) {
    Reader whole = chunk->whole;
    reader_seek(&whole, whole.size - 4);
    return pf__crc32(whole.data + 4, whole.size - 8) == read_be32(&whole);
}

void pf__png_write_chunk(Buffer *out, const char *type, const void *body, size_t size) {
    uint8_t *chunk = pf__buffer_extend(out, 12 + size);
    if (!chunk) {
        return;
    }
    put_be32(chunk, (uint32_t)size);
    memcpy(chunk + 4, type, 4);
    if (size > 0) {
        memcpy(chunk + 8, body, size);
    }
    put_be32(chunk + 8 + size, pf__crc32(chunk + 4, 4 + size));
}
