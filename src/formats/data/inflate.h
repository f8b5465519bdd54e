/* zlib streams whose unpacked size is known, or has a bound. */
#ifndef PF_FORMATS_DATA_INFLATE_H
#define PF_FORMATS_DATA_INFLATE_H

#include "base/reader.h"

/* The most that one byte of a stream can unpack to. */
enum { DEFLATE_BEST_RATIO = 1032 };

/* Fills `out`, of up to PF_MAX_ASSET_BYTES. Anything more in the stream is ignored. */
bool pf__inflate(Reader packed, uint8_t *out, size_t size, pf_error *error);
/* Unpacks a zlib or gzip stream, and gives its size: `capacity`, if it has that much or more. */
bool pf__inflate_up_to(Reader packed, uint8_t *out, size_t capacity, size_t *size, pf_error *error);
/* Packs bytes as a zlib stream. */
pf_bytes pf__deflate(const void *bytes, size_t size, pf_error *error);
/* The same with the header of gzip or zlib, and sooner done than small. */
pf_bytes pf__deflate_quickly(const void *bytes, size_t size, bool gzip, pf_error *error);
/* The same as a zlib stream, by the fastest means that this build has. So its bytes vary. */
pf_bytes pf__deflate_pixels(const void *bytes, size_t size, pf_error *error);
/* Unpacks a sound zlib stream that fits, several times as fast as zlib can, and returns its size.
 * 0 for any other, or if this build has no such means. */
size_t pf__inflate_at_once(Reader packed, uint8_t *out, size_t capacity);
/* The checksum of gzip, zip and PNG. */
uint32_t pf__crc32(const void *bytes, size_t size);

#endif
