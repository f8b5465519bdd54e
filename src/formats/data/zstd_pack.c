/* Apart from zstd.c, since exports have only the half of the library that reads. */
#include "base/error.h"
#include "formats/data/zstd.h"

#if PF_HAVE_ZSTD

#include <stdlib.h>

#include <zstd.h>

pf_bytes pf__zstd(const void *bytes, size_t size, pf_error *error) {
    size_t capacity = ZSTD_compressBound(size);
    pf_bytes packed = {malloc(capacity), 0};
    packed.size =
        packed.data ? ZSTD_compress(packed.data, capacity, bytes, size, ZSTD_CLEVEL_DEFAULT) : 0;
    if (!packed.data || ZSTD_isError(packed.size)) {
        FAIL_MEMORY(error);
        pf_bytes_free(&packed);
    }
    return packed;
}

#else

pf_bytes pf__zstd(const void *bytes, size_t size, pf_error *error) {
    (void)bytes, (void)size;
    FAIL(error, PF_ERROR_UNSUPPORTED, "compressing needs zstd, which this build lacks");
    return (pf_bytes){0};
}

#endif
