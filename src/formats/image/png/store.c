#include "formats/image/png/store.h"

#include <stdlib.h>

#include "formats/data/inflate.h"
#include "formats/image/png/chunks.h"

enum { MAX_ROW_BYTES = 64 << 20 }; /* a larger picture is not worth holding twice */
enum { LONGEST_BLOCK = 65535, BLOCK_HEADER = 5 };
/* Round the blocks: the chunk's length and type and the stream's header; the two checksums. */
enum { BEFORE_BLOCKS = 10, AFTER_BLOCKS = 8 };

/* Enough for the rows of any interlacing, each with its filter's byte. */
static uint64_t bytes_for_rows(Reader header) {
    static const uint8_t channels[8] = {1, 0, 3, 1, 2, 0, 4};
    const uint64_t width = read_be32(&header);
    const uint64_t height = read_be32(&header);
    const uint64_t depth = read_u8(&header);
    const uint64_t bits = depth * channels[read_u8(&header) % 8];
    return (width | height) >> 16 ? UINT64_MAX : (width * bits / 8 + 5) * height + 16;
}

/* Joins the compressed rows, and gives the size of what comes before them; 0 if anything is amiss.
 */
static size_t gather(Reader file, Buffer *packed, uint64_t *capacity) {
    size_t start = 0;
    reader_skip(&file, PNG_SIGNATURE_SIZE);
    for (PngChunk chunk; pf__png_next_chunk(&file, &chunk);) {
        const bool has_rows = pf__png_is_among(&chunk, "IDAT");
        if (start > 0 && !has_rows) {
            break;
        }
        if (!pf__png_is_sound(&chunk)) {
            return 0;
        }
        if (has_rows) {
            start = start > 0 ? start : file.position - chunk.whole.size;
            pf__buffer_append(packed, chunk.body.data, chunk.body.size);
        } else if (pf__png_is_among(&chunk, "IHDR")) {
            *capacity = bytes_for_rows(chunk.body);
        }
    }
    return packed->failed ? 0 : start;
}

/* The rows lie further on in the same memory. Returns the chunk's size. */
static size_t write_blocks(uint8_t *chunk, const uint8_t *rows, size_t size) {
    uint8_t *to = chunk + BEFORE_BLOCKS;
    while (size > 0) {
        const size_t length = size < LONGEST_BLOCK ? size : LONGEST_BLOCK;
        size -= length;
        memcpy(to,
               (uint8_t[]){size == 0, (uint8_t)length, (uint8_t)(length >> 8), (uint8_t)~length,
                           (uint8_t)(~length >> 8)},
               BLOCK_HEADER);
        memmove(to + BLOCK_HEADER, rows, length);
        to += BLOCK_HEADER + length;
        rows += length;
    }
    memset(to, 0, AFTER_BLOCKS);
    const size_t whole = (size_t)(to - chunk) + AFTER_BLOCKS;
    put_be32(chunk, (uint32_t)whole - 12);
    memcpy(chunk + 4, (uint8_t[]){'I', 'D', 'A', 'T', 0x78, 1}, BEFORE_BLOCKS - 4);
    return whole;
}

pf_bytes pf__png_store(Reader file) {
    Buffer packed = {0};
    uint64_t capacity = UINT64_MAX;
    const size_t start = gather(file, &packed, &capacity);
    pf_bytes stored = {0};
    if (start > 0 && capacity <= MAX_ROW_BYTES && capacity / DEFLATE_BEST_RATIO <= packed.size) {
        const size_t rows_at =
            start + BEFORE_BLOCKS + ((size_t)capacity / LONGEST_BLOCK + 1) * BLOCK_HEADER;
        stored.data = malloc(rows_at + (size_t)capacity + AFTER_BLOCKS);
        const size_t size = stored.data
                                ? pf__inflate_at_once(reader_of(packed.data, packed.size),
                                                      stored.data + rows_at, (size_t)capacity)
                                : 0;
        if (size > 0) {
            memcpy(stored.data, file.data, start);
            stored.size = start + write_blocks(stored.data + start, stored.data + rows_at, size);
        } else {
            pf_bytes_free(&stored);
        }
    }
    pf__buffer_free(&packed);
    return stored;
}
