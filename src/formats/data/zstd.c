#include "formats/data/zstd.h"

#include "base/error.h"

#if PF_HAVE_ZSTD

#include <stdlib.h>

#include <zstd.h>
#include <zstd_errors.h>

bool pf__unzstd_up_to(Reader packed, uint8_t *out, size_t room, size_t *size, pf_error *error) {
    size_t result = ZSTD_decompress(out, room, packed.data, packed.size);
    *size = ZSTD_isError(result) ? room : result;
    if (ZSTD_isError(result) && ZSTD_getErrorCode(result) != ZSTD_error_dstSize_tooSmall) {
        return FAIL(error, PF_ERROR_DAMAGED, "has damaged compressed data: %s",
                    ZSTD_getErrorName(result));
    }
    return true;
}

pf_bytes pf__zstd(const void *bytes, size_t size, pf_error *error) {
    size_t room = ZSTD_compressBound(size);
    pf_bytes packed = {malloc(room), 0};
    packed.size =
        packed.data ? ZSTD_compress(packed.data, room, bytes, size, ZSTD_CLEVEL_DEFAULT) : 0;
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

bool pf__unzstd_up_to(Reader packed, uint8_t *out, size_t room, size_t *size, pf_error *error) {
    (void)packed, (void)out, (void)room, (void)size;
    return FAIL(error, PF_ERROR_UNSUPPORTED, "its data needs zstd, which this build lacks");
}

#endif
