/* Zstandard streams. */
#ifndef PF_FORMATS_DATA_ZSTD_H
#define PF_FORMATS_DATA_ZSTD_H

#include "base/reader.h"

/* Unpacks a stream, and gives its size: `capacity`, if it has that much or more. */
bool pf__unzstd_up_to(Reader packed, uint8_t *out, size_t capacity, size_t *size, pf_error *error);
pf_bytes pf__zstd(const void *bytes, size_t size, pf_error *error);

#endif
