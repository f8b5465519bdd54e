#include "formats/data/inflate.h"

#include <stdlib.h>

#include "base/error.h"

static bool fail_damaged(const char *cause, pf_error *error) {
    return FAIL(error, PF_ERROR_DAMAGED, "has damaged compressed data: %s",
                cause ? cause : "it stops early");
}

bool pf__inflate(Reader packed, uint8_t *out, size_t size, pf_error *error) {
    size_t found = 0;
    return pf__inflate_up_to(packed, out, size, &found, error) &&
           (found == size || fail_damaged(NULL, error));
}

#if PF_HAVE_ZLIB

#define ZLIB_CONST
#include <zlib.h>

bool pf__inflate_up_to(Reader packed, uint8_t *out, size_t capacity, size_t *size,
                       pf_error *error) {
    enum { EITHER_HEADER = 32 };
    *size = pf__inflate_at_once(packed, out, capacity);
    if (*size > 0) {
        return true;
    }
    z_stream stream = {.next_in = packed.data, .avail_in = (uInt)packed.size};
    stream.next_out = out;
    stream.avail_out = (uInt)capacity;
    int code = inflateInit2(&stream, MAX_WBITS + EITHER_HEADER);
    if (code == Z_OK) {
        code = inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
    }
    *size = capacity - stream.avail_out;
    if (code == Z_MEM_ERROR) {
        return FAIL_MEMORY(error);
    }
    if (code == Z_DATA_ERROR || (code != Z_STREAM_END && *size < capacity)) {
        return fail_damaged(stream.msg, error);
    }
    return true;
}

static pf_bytes pack(const void *bytes, size_t size, bool gzip, bool quickly, pf_error *error) {
    enum { GZIP_HEADER = 16, USUAL_MEMORY = 8 };
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)size};
    pf_bytes packed = {0};
    if (deflateInit2(&stream, quickly ? Z_DEFAULT_COMPRESSION : Z_BEST_COMPRESSION, Z_DEFLATED,
                     MAX_WBITS + (gzip ? GZIP_HEADER : 0), USUAL_MEMORY,
                     Z_DEFAULT_STRATEGY) == Z_OK) {
        stream.avail_out = (uInt)deflateBound(&stream, (uLong)size);
        stream.next_out = packed.data = malloc(stream.avail_out);
        packed.size =
            packed.data && deflate(&stream, Z_FINISH) == Z_STREAM_END ? stream.total_out : 0;
        deflateEnd(&stream);
    }
    if (packed.size == 0) {
        FAIL_MEMORY(error);
        pf_bytes_free(&packed);
    }
    return packed;
}

#else

static pf_bytes pack(const void *bytes, size_t size, bool gzip, bool quickly, pf_error *error) {
    (void)bytes, (void)size, (void)gzip, (void)quickly;
    FAIL(error, PF_ERROR_UNSUPPORTED, "compressing needs zlib, which this build lacks");
    return (pf_bytes){0};
}

bool pf__inflate_up_to(Reader packed, uint8_t *out, size_t capacity, size_t *size,
                       pf_error *error) {
    (void)packed, (void)out, (void)capacity, (void)size;
    return FAIL(error, PF_ERROR_UNSUPPORTED, "compressed data needs zlib, which this build lacks");
}

#endif

pf_bytes pf__deflate(const void *bytes, size_t size, pf_error *error) {
    return pack(bytes, size, false, false, error);
}

pf_bytes pf__deflate_quickly(const void *bytes, size_t size, bool gzip, pf_error *error) {
    return pack(bytes, size, gzip, true, error);
}

/* libdeflate takes only whole streams, and does not say what is wrong with one. */
#if PF_HAVE_DEFLATE

#include <libdeflate.h>

size_t pf__inflate_at_once(Reader packed, uint8_t *out, size_t capacity) {
    struct libdeflate_decompressor *state = libdeflate_alloc_decompressor();
    size_t size = 0;
    bool ok = state && packed.size > 0 &&
              libdeflate_zlib_decompress(state, packed.data, packed.size, out, capacity, &size) ==
                  LIBDEFLATE_SUCCESS;
    libdeflate_free_decompressor(state);
    return ok ? size : 0;
}

pf_bytes pf__deflate_pixels(const void *bytes, size_t size, pf_error *error) {
    enum { USUAL_LEVEL = 6 };
    struct libdeflate_compressor *state = libdeflate_alloc_compressor(USUAL_LEVEL);
    const size_t capacity = state ? libdeflate_zlib_compress_bound(state, size) : 0;
    pf_bytes packed = {state ? malloc(capacity) : NULL};
    if (packed.data) {
        packed.size = libdeflate_zlib_compress(state, bytes, size, packed.data, capacity);
    } else {
        FAIL_MEMORY(error);
    }
    libdeflate_free_compressor(state);
    return packed;
}

uint32_t pf__crc32(const void *bytes, size_t size) { return libdeflate_crc32(0, bytes, size); }

#else

size_t pf__inflate_at_once(Reader packed, uint8_t *out, size_t capacity) {
    (void)packed, (void)out, (void)capacity;
    return 0;
}

pf_bytes pf__deflate_pixels(const void *bytes, size_t size, pf_error *error) {
    return pf__deflate_quickly(bytes, size, false, error);
}

uint32_t pf__crc32(const void *bytes, size_t size) {
#if PF_HAVE_ZLIB
    return (uint32_t)crc32(0, bytes, (uInt)size);
#else
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        sum ^= ((const uint8_t *)bytes)[i];
        for (int bit = 0; bit < 8; bit++) {
            sum = sum >> 1 ^ (sum & 1 ? 0xEDB88320U : 0);
        }
    }
    return ~sum;
#endif
}

#endif
