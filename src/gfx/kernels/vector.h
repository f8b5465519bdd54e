/* The layer between the vector kernels and an instruction set. A set is one .c file that
 *
 * - defines VECTOR_KERNELS and SCENE_KERNELS (its tables' names), VECTOR_TARGET (an attribute that
 * allows its instructions), VECTOR_BYTES, VECTOR_SHUFFLES, VECTOR_PICKS, VECTOR_WALLS (its own
 * kernel for those, or the scalar one), and the types Vec and Mask;
 * - includes this file, and defines the functions below;
 * - includes vector_kernels.h, and has a line in choose.c.
 *
 * A `size` is a constant power of two, up to VECTOR_BYTES. It means the low bytes of a vector; the
 * others may hold anything. Memory needs no alignment. */
#ifndef PF_GFX_KERNELS_VECTOR_H
#define PF_GFX_KERNELS_VECTOR_H

#include <string.h>

#include "gfx/kernels/kernels.h"

#define VECTOR_INLINE VECTOR_TARGET ALWAYS_INLINE
#define VECTOR_FUNCTION VECTOR_TARGET static

/* ---- Bytes ---- */

VECTOR_INLINE Vec vec_load(const void *from, int size);
VECTOR_INLINE void vec_store(void *to, Vec value, int size);
VECTOR_INLINE void vec_prefetch(const void *address);
/* Loads a whole vector that is used more than once, and so should stay in a register. */
VECTOR_INLINE Vec vec_load_once(const uint8_t *from);
VECTOR_INLINE Vec vec_splat(uint8_t byte);
VECTOR_INLINE Vec vec_and(Vec a, Vec b);
VECTOR_INLINE Vec vec_or(Vec a, Vec b);
VECTOR_INLINE Vec vec_xor(Vec a, Vec b);
/* Of unsigned bytes: their mean, rounded up, and a - b, stopping at 0. */
VECTOR_INLINE Vec vec_average(Vec a, Vec b);
VECTOR_INLINE Vec vec_reduce(Vec a, Vec b);
VECTOR_INLINE Mask vec_equal(Vec a, Vec b);
VECTOR_INLINE Vec vec_select(Mask mask, Vec chosen, Vec otherwise);
/* The source, with the byte from `beneath` wherever it has a 0. */
VECTOR_INLINE Vec vec_over_zero(Vec source, const uint8_t *beneath, int size);
/* As vec_load, for bytes just worked out one by one, which a wide load would have to wait for. */
VECTOR_INLINE Vec vec_assemble(const uint8_t *bytes, int size);
VECTOR_INLINE Vec vec_reverse(Vec value, int size);
/* Within each 16 bytes: the low (or high) eight of `a`, each followed by that of `b`. */
VECTOR_INLINE Vec vec_zip(Vec a, Vec b, bool high);

#if VECTOR_BYTES == 32
/* A vector as two halves that lie apart. */
VECTOR_INLINE Vec vec_load_halves(const void *low, const void *high);
VECTOR_INLINE void vec_store_halves(void *low, void *high, Vec value);
#endif

#if VECTOR_SHUFFLES
/* Looks each byte up in 256 entries, which have been put in the form that suits the set. */
VECTOR_INLINE void vec_prepare_table(uint8_t *prepared, const uint8_t *table);
VECTOR_INLINE Vec vec_look_up(const uint8_t *prepared, Vec indices);
#endif

#if VECTOR_PICKS
/* For the low 16 bytes: the one of `bytes` that each index names, or 0 for an index of 255. */
VECTOR_INLINE Vec vec_pick(Vec bytes, Vec indices);
#endif

/* ---- 32-bit lanes ---- */

enum { VECTOR_LANES = VECTOR_BYTES / 4 };

VECTOR_INLINE Vec vec_splat32(uint32_t value);
VECTOR_INLINE Vec vec_add32(Vec a, Vec b);
/* Of numbers from 2^23 to 2^30, which are in the same order when taken as floats. */
VECTOR_INLINE Vec vec_min32(Vec a, Vec b);
/* Each lane trades places with the one at its own number ^ `distance`, a constant power of two. */
VECTOR_INLINE Vec vec_swap32(Vec lanes, int distance);
/* A bit for each lane that is negative. */
VECTOR_INLINE unsigned vec_signs32(Vec lanes);
/* Each lane's low half times `low`, plus its high half times `high`, wrapping. */
VECTOR_INLINE Vec vec_weigh32(Vec halves, Vec low, Vec high);
/* start, start + step, and so on. */
VECTOR_INLINE Vec vec_count32(uint32_t start, uint32_t step);
/* For the eight lanes of one or two vectors: a byte each, set if the lane is 0. */
VECTOR_INLINE Mask vec_zero_lanes(const Vec *lanes);
VECTOR_INLINE Vec vec_look_up32(const uint32_t *table, const uint8_t *indices);
/* A lane from every third byte on. */
VECTOR_INLINE Vec vec_load_thirds(const uint8_t *from);

/* ---- Places in a texture: u in the low half of each lane, and v in the high ---- */

/* The whole parts of 16.16 numbers. */
VECTOR_INLINE Vec vec_places(Vec u, Vec v);
/* From 65,536 to the same half of `sides`. */
VECTOR_INLINE Vec vec_scale(Vec places, Vec sides);
VECTOR_INLINE Vec vec_clamp(Vec places, Vec low, Vec high);
/* Each half times that of `bytes`, with their signs, summed. */
VECTOR_INLINE Vec vec_offsets(Vec places, Vec bytes);

VECTOR_INLINE Vec pair_of(int low, int high) {
    return vec_splat32((uint16_t)low | (uint32_t)high << 16);
}

/* Reads the bytes at an even count of offsets. Loads are the limit here, so one brings two offsets.
 */
ALWAYS_INLINE void fetch_bytes(uint8_t *to, const uint8_t *from, const int32_t *offsets,
                               int count) {
    OPAQUE(offsets);
    UNROLL_FULLY
    for (int i = 0; i < count; i += 2) {
        int64_t two = 0;
        memcpy(&two, offsets + i, sizeof two);
        to[i] = from[(int32_t)two];
        to[i + 1] = from[two >> 32];
    }
}

#endif
