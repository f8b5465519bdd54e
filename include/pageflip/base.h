/* Version, limits, errors and the small types that every topic shares. */
#ifndef PF_BASE_H
#define PF_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PF_VERSION "0.1.0"

#ifdef __cplusplus
#define PF_LINKAGE extern "C"
#else
#define PF_LINKAGE extern
#endif

#if defined(_WIN32) && defined(PF_BUILDING_SHARED)
#define PF_API PF_LINKAGE __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define PF_API PF_LINKAGE __attribute__((visibility("default")))
#else
#define PF_API PF_LINKAGE
#endif

#if defined(__MINGW32__) && !defined(__clang__)
#define PF_PRINTF(format_at) __attribute__((format(gnu_printf, format_at, (format_at) + 1)))
#elif defined(__GNUC__)
#define PF_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define PF_PRINTF(format_at)
#endif

/* The number of elements in an array (not a pointer), as an int. */
#define PF_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Anything past these limits is refused with PF_ERROR_LIMIT. */
enum {
    PF_MAX_IMAGE_SIDE = 16384,
    PF_MAX_IMAGE_PIXELS = 256 << 20, /* over all frames */
    PF_MAX_SCREEN_WIDTH = 1920,
    PF_MAX_SCREEN_HEIGHT = 1200,
    PF_MAX_ASSET_BYTES = 512 << 20,
    PF_MAX_STATE_BYTES = 16 << 20
};

typedef enum pf_error_code {
    PF_OK,
    PF_ERROR_MISSING,     /* no such file or name */
    PF_ERROR_SYSTEM,      /* the system refused: no permission, a full disk, no display */
    PF_ERROR_DAMAGED,     /* cut off, or against the rules of its format */
    PF_ERROR_UNSUPPORTED, /* not a format or feature that this build handles */
    PF_ERROR_LIMIT,
    PF_ERROR_MEMORY,
    PF_ERROR_ARGUMENT /* the caller's mistake */
} pf_error_code;

/* Why a call failed. Calls that succeed leave it alone. */
typedef struct pf_error {
    pf_error_code code;
    int line;          /* in a text file, counted from 1; otherwise 0 */
    char message[512]; /* one line, such as "art/hero.pcx: ends after 12 of 30 rows" */
} pf_error;

typedef struct pf_point {
    int32_t x, y;
} pf_point;

typedef struct pf_size {
    int32_t width, height;
} pf_size;

/* Covers columns x to x + width - 1. It is empty if either side is 0 or less. */
typedef struct pf_rect {
    int32_t x, y, width, height;
} pf_rect;

/* Bytes that belong to whoever was given them; `data` is NULL after a failure. */
typedef struct pf_bytes {
    uint8_t *data;
    size_t size;
} pf_bytes;

/* Frees the bytes and zeroes the struct. */
PF_API void pf_bytes_free(pf_bytes *bytes);

/* Whether two boxes share a pixel. */
PF_API bool pf_rects_overlap(pf_rect a, pf_rect b);
/* Whether a pixel is inside a box. */
PF_API bool pf_rect_contains(pf_rect rect, int x, int y);
/* The pixels that two boxes share; all zero if there are none. */
PF_API pf_rect pf_rect_intersection(pf_rect a, pf_rect b);

/* A fast hash, the same on every machine and in every version; not for secrets.
 * To hash several pieces, pass each result as the next seed. */
PF_API uint64_t pf_hash(const void *data, size_t size, uint64_t seed);

/* One run of a game: see app.h. */
typedef struct pf_app pf_app;

#endif
