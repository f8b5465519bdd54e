/* Translucency, written once over the layer in vector.h. A table of 64 KiB takes a load for each
 * pixel. */
#ifndef PF_GFX_KERNELS_VECTOR_BLENDS_H
#define PF_GFX_KERNELS_VECTOR_BLENDS_H

#include "gfx/kernels/vector.h"

enum { GROUP = 8 };

/* Places in the table reach the integer registers four at a time. */
VECTOR_INLINE Vec blended(const pf_blend *blend, Vec drawn, Vec beneath, int size) {
    const uint8_t *table = (const uint8_t *)blend;
    uint64_t pairs[VECTOR_BYTES / 4];
    uint8_t result[VECTOR_BYTES];
    vec_store_pairs(pairs, beneath, drawn, size);
    UNROLL_FULLY
    for (int i = 0; i < size; i += 2) {
        uint32_t two = (uint32_t)(pairs[i / 4] >> i % 4 * 16);
        OPAQUE(two);
        result[i] = table[(uint16_t)two];
        result[i + 1] = table[two >> 16];
    }
    return vec_assemble(result, size);
}

VECTOR_INLINE bool is_all_key(const uint8_t *from, int key) {
    uint64_t group = 0;
    memcpy(&group, from, GROUP);
    return group == (uint8_t)key * UINT64_C(0x0101010101010101);
}

VECTOR_INLINE Vec blended_group(const pf_blend *blend, const uint8_t *to, const uint8_t *from,
                                Vec key) {
    Vec source = vec_load(from, GROUP);
    Vec beneath = vec_load(to, GROUP);
    return vec_select(vec_equal(source, key), beneath, blended(blend, source, beneath, GROUP));
}

/* Skips the groups that a sprite leaves clear. The box is at least one group wide. */
VECTOR_FUNCTION void blend_keyed(const Blit *blit, const pf_blend *blend, int key) {
    const Blit box = *blit;
    const ptrdiff_t last = box.width - GROUP;
    const Vec index = vec_splat((uint8_t)key);
    for (ptrdiff_t y = 0; y < box.height; y++) {
        uint8_t *to = box.to + y * box.to_pitch;
        const uint8_t *from = box.from + y * box.from_pitch;
        Vec last_group = is_all_key(from + last, key)
                             ? vec_load(to + last, GROUP)
                             : blended_group(blend, to + last, from + last, index);
        for (ptrdiff_t x = 0; x < last; x += GROUP) {
            if (!is_all_key(from + x, key)) {
                vec_store(to + x, blended_group(blend, to + x, from + x, index), GROUP);
            }
        }
        vec_store(to + last, last_group, GROUP);
    }
}

#endif
