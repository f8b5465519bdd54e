#include "convert/deflate.h"

#if PF_HAVE_DEFLATE

#include <stdlib.h>

#include <libdeflate.h>

enum { LEVEL = 5 }; /* about as small as zip makes them */

typedef struct Compressor {
    Deflater deflater;
    struct libdeflate_compressor *state;
} Compressor;

static pf_bytes deflate_all(Deflater *deflater, pf_bytes bytes, uint32_t *crc) {
    struct libdeflate_compressor *state = ((Compressor *)deflater)->state;
    const size_t capacity = libdeflate_deflate_compress_bound(state, bytes.size);
    pf_bytes packed = {malloc(capacity), 0};
    if (packed.data) {
        packed.size =
            libdeflate_deflate_compress(state, bytes.data, bytes.size, packed.data, capacity);
        *crc = libdeflate_crc32(0, bytes.data, bytes.size);
    }
    return packed;
}

Deflater *deflater_create(void) {
    Compressor *compressor = malloc(sizeof *compressor);
    if (compressor) {
        *compressor = (Compressor){{deflate_all}, libdeflate_alloc_compressor(LEVEL)};
    }
    if (!compressor || !compressor->state) {
        free(compressor);
        return NULL;
    }
    return &compressor->deflater;
}

void deflater_destroy(Deflater *deflater) {
    if (deflater) {
        libdeflate_free_compressor(((Compressor *)deflater)->state);
        free(deflater);
    }
}

#else

Deflater *deflater_create(void) { return NULL; }

void deflater_destroy(Deflater *deflater) { (void)deflater; }

#endif
