/* The kernel for a raycaster's floors and ceilings, written once over the layer in vector.h. */
#ifndef PF_GFX_KERNELS_VECTOR_FLOORS_H
#define PF_GFX_KERNELS_VECTOR_FLOORS_H

#include "gfx/kernels/vector.h"

enum { FLOOR_PIECE = 8, FLOOR_BATCH = 512 };

VECTOR_INLINE void light_texels(uint8_t *to, const int32_t *offsets, const uint8_t *texels,
                                const uint8_t *light) {
    uint8_t lit[FLOOR_PIECE];
    OPAQUE(offsets);
    UNROLL_FULLY
    for (int i = 0; i < FLOOR_PIECE; i++) {
        lit[i] = light[texels[offsets[i]]];
    }
    vec_store(to, vec_assemble(lit, FLOOR_PIECE), FLOOR_PIECE);
}

/* Vectors work out where the texels are; plain loads then fetch and light them. */
VECTOR_FUNCTION void floor_row(uint8_t *to, int count, const FloorWalk *walk) {
    const WallTexture texture = walk->texture;
    const uint8_t *light = walk->light->to;
    Vec u = vec_count32(walk->u, walk->u_step);
    Vec v = vec_count32(walk->v, walk->v_step);
    Vec u_step = vec_splat32(walk->u_step * VECTOR_LANES);
    Vec v_step = vec_splat32(walk->v_step * VECTOR_LANES);
    Vec sides = pair_of(texture.width, texture.height);
    Vec bytes = pair_of(texture.x_bytes, texture.y_bytes);
    int32_t offsets[FLOOR_BATCH];
    for (int done = 0; done < count; done += FLOOR_BATCH) {
        int batch = pf_min(count - done, FLOOR_BATCH);
        for (int i = 0; i < batch; i += VECTOR_LANES) {
            vec_store(offsets + i, vec_offsets(vec_scale(vec_places(u, v), sides), bytes),
                      VECTOR_BYTES);
            u = vec_add32(u, u_step);
            v = vec_add32(v, v_step);
        }
        int last = batch - FLOOR_PIECE;
        for (int i = 0; last < 0 && i < batch; i++) {
            to[done + i] = light[texture.corner[offsets[i]]];
        }
        for (int i = 0; i < last; i += FLOOR_PIECE) {
            light_texels(to + done + i, offsets + i, texture.corner, light);
        }
        if (last >= 0) {
            light_texels(to + done + last, offsets + last, texture.corner, light);
        }
    }
}

#endif
