/* What the reader of Tiled's files and the map editor, which writes them, must agree on. */
#ifndef PF_FORMATS_MAP_TILED_FORMAT_H
#define PF_FORMATS_MAP_TILED_FORMAT_H

#include <pageflip/map.h>

#include "base/span.h"

/* A file's name does not always tell XML from JSON. */
static inline bool starts_like_xml(Span text) {
    pf__span_skip(&text, "\xEF\xBB\xBF");
    text = pf__span_trim(text);
    return pf__span_skip(&text, "<");
}

/* ---- A global ID is a tile's number, with flags in its top four bits ---- */

/* Some programs write a flipped tile's as a signed number. */
static inline bool is_gid(int64_t number) {
    return number >= INT32_MIN && number <= UINT32_MAX && (number >= 0 || number < -(1 << 28));
}

/* The fourth flag is for hexagonal maps, and may be left over from one. */
static inline int gid_number(uint32_t gid) { return (int)(gid & ((1U << 28) - 1)); }

static inline int gid_flip(uint32_t gid) {
    return (gid >> 31 & 1 ? PF_FLIP_X : 0) | (gid >> 30 & 1 ? PF_FLIP_Y : 0) |
           (gid >> 29 & 1 ? PF_FLIP_DIAGONAL : 0);
}

static inline uint32_t gid_of(pf_tile tile) {
    int flip = pf_tile_flip(tile);
    return (uint32_t)pf_tile_number(tile) | (flip & PF_FLIP_X ? 1U << 31 : 0) |
           (flip & PF_FLIP_Y ? 1U << 30 : 0) | (flip & PF_FLIP_DIAGONAL ? 1U << 29 : 0);
}

/* ---- How a layer's cells are written. Those after AS_BASE64 are compressed first. ---- */

typedef enum Encoding {
    AS_UNKNOWN,
    AS_ELEMENTS,
    AS_CSV,
    AS_BASE64,
    AS_ZLIB,
    AS_GZIP,
    AS_ZSTD
} Encoding;

static inline const char *compression_name(Encoding encoding) {
    return encoding == AS_ZLIB   ? "zlib"
           : encoding == AS_GZIP ? "gzip"
           : encoding == AS_ZSTD ? "zstd"
                                 : "";
}

/* Takes the two attributes, with "" for one that is not there. */
static inline Encoding encoding_named(const char *encoding, const char *compression) {
    for (Encoding each = AS_BASE64; each <= AS_ZSTD; each++) {
        if (pf__same_word(encoding, "base64") &&
            pf__same_word(compression, compression_name(each))) {
            return each;
        }
    }
    return pf__same_word(encoding, "csv") ? AS_CSV : *encoding ? AS_UNKNOWN : AS_ELEMENTS;
}

#endif
