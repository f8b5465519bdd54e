/* Translucency, written once over the layer in vector.h. A table of 64 KiB takes a load for each
 * pixel. */
#ifndef PF_GFX_KERNELS_VECTOR_BLENDS_H
#define PF_GFX_KERNELS_VECTOR_BLENDS_H

#include "gfx/kernels/vector.h"

enum { GROUP = 8 };

/* Places in the table reach the integer registers four at a time. */
VECTOR_INLINE Vec blended(const pf_blend *blend, Vec drawn, Vec beneath, int size) {
    const uint8_t *table = (const uint8_t *)blend;
    uint64_t pairs[2][VECTOR_BYTES / 8];
    uint8_t result[VECTOR_BYTES];
    vec_store(pairs[0], vec_zip(beneath, drawn, false), size > 16 ? size : 16);
    vec_store(pairs[1], vec_zip(beneath, drawn, true), size > 16 ? size : 16);
    UNROLL_FULLY
    for (int i = 0; i < size; i += 2) {
        uint32_t two = (uint32_t)(pairs[i / 8 % 2][i / 16 * 2 + i / 4 % 2] >> i % 4 * 16);
        OPAQUE(two);
        result[i] = table[(uint16_t)two];
        result[i + 1] = table[two >> 16];
    }
    return vec_assemble(result, size);
}

VECTOR_INLINE bool is_all_key(const uint8_t *from, int key, int size) {
    uint64_t others = 0;
    UNROLL_4
    for (int i = 0; i < size; i += GROUP) {
        uint64_t group = 0;
        memcpy(&group, from + i, GROUP);
        others |= group ^ (uint8_t)key * UINT64_C(0x0101010101010101);
    }
    return others == 0;
}

VECTOR_INLINE Vec fetch_each(const uint8_t *table, const uint8_t *indices, int size) {
    uint8_t result[VECTOR_BYTES];
    UNROLL_FULLY
    for (int i = 0; i < size; i++) {
        result[i] = table[indices[i]];
    }
    return vec_assemble(result, size);
}

VECTOR_INLINE Vec blended_group(const Paint *paint, const uint8_t *to, const uint8_t *from) {
    Vec source = vec_load(from, GROUP);
    Vec beneath = vec_load(to, GROUP);
    Vec drawn = paint->remap ? fetch_each(paint->remap->to, from, GROUP) : source;
    return vec_select(vec_equal(source, vec_splat((uint8_t)paint->key)), beneath,
                      blended(paint->blend, drawn, beneath, GROUP));
}

/* Skips the groups that a sprite leaves clear. The box is at least one group wide. */
VECTOR_INLINE void blend_keyed(Blit box, Paint paint) {
    const ptrdiff_t last = box.width - GROUP;
    if (last == 0) {
        for (ptrdiff_t y = 0; y < box.height; y++) {
            uint8_t *to = box.to + y * box.to_pitch;
            vec_store(to, blended_group(&paint, to, box.from + y * box.from_pitch), GROUP);
        }
        return;
    }
    for (ptrdiff_t y = 0; y < box.height; y++) {
        uint8_t *to = box.to + y * box.to_pitch;
        const uint8_t *from = box.from + y * box.from_pitch;
        Vec last_group = is_all_key(from + last, paint.key, GROUP)
                             ? vec_load(to + last, GROUP)
                             : blended_group(&paint, to + last, from + last);
        for (ptrdiff_t x = 0; x < last; x += GROUP) {
            if (!is_all_key(from + x, paint.key, GROUP)) {
                vec_store(to + x, blended_group(&paint, to + x, from + x), GROUP);
            }
        }
        vec_store(to + last, last_group, GROUP);
    }
}

VECTOR_FUNCTION void scraps(const Scatter *given) {
    _Static_assert((int)SCRAP == GROUP, "a scrap is blended at once");
    const Scatter job = *given;
    const Paint paint = {job.key, NULL, job.blend};
    const size_t last = (size_t)(job.box.width - SCRAP);
    for (const Scrap *scrap = job.first; scrap < job.end; scrap++) {
        const ptrdiff_t x = (ptrdiff_t)scrap->x - job.skip.x;
        const ptrdiff_t y = (ptrdiff_t)scrap->y - job.skip.y;
        if ((size_t)x <= last) {
            uint8_t *to = job.box.to + (y * job.box.to_pitch + x);
            vec_store(to, blended_group(&paint, to, job.box.from + (y * job.box.from_pitch + x)),
                      GROUP);
        } else if (x > -SCRAP && x < job.box.width) {
            blend_scrap(given, x, y);
        }
    }
}

#endif
