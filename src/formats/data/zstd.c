#include "formats/data/zstd.h"

#include "base/error.h"

#if PF_HAVE_ZSTD

#include <zstd.h>
#include <zstd_errors.h>

bool pf__unzstd_up_to(Reader packed, uint8_t *out, size_t capacity, size_t *size, pf_error *error) {
    size_t result = ZSTD_decompress(out, capacity, packed.data, packed.size);
    *size = ZSTD_isError(result) ? capacity : result;
    if (ZSTD_isError(result) && ZSTD_getErrorCode(result) != ZSTD_error_dstSize_tooSmall) {
        return FAIL(error, PF_ERROR_DAMAGED, "has damaged compressed data: %s",
                    ZSTD_getErrorName(result));
    }
    return true;
}

#else

bool pf__unzstd_up_to(Reader packed, uint8_t *out, size_t capacity, size_t *size, pf_error *error) {
    (void)packed, (void)out, (void)capacity, (void)size;
    return FAIL(error, PF_ERROR_UNSUPPORTED, "its data needs zstd, which this build lacks");
}

#endif
