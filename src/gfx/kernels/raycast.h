/* What the raycaster's kernels are given, and the plain form of walls, which sets share. */
#ifndef PF_GFX_KERNELS_RAYCAST_H
#define PF_GFX_KERNELS_RAYCAST_H

#include <pageflip/palette.h>

/* Texel (x, y) is corner[x * x_bytes + y * y_bytes]. */
typedef struct WallTexture {
    const uint8_t *corner;
    int16_t x_bytes, y_bytes;
    uint16_t width, height;
} WallTexture;

/* A straight walk over a texture that repeats: 2^32 is once across it, and only the top 16 bits of
 * a position choose the texel. */
typedef struct FloorWalk {
    WallTexture texture;
    uint32_t u, v;
    uint32_t u_step, v_step;
    const pf_remap *light;
} FloorWalk;

/* Rows `top` to `bottom` - 1 of one column, from texels[(v >> 16) * y_bytes]. If there are no rows,
 * the other fields may hold anything. */
typedef struct WallColumn {
    const uint8_t *texels;
    const pf_remap *light;
    int y_bytes;
    uint32_t v, v_step;
    int top, bottom; /* from 0 to PF_MAX_SCREEN_HEIGHT */
    /* The texture round the column, all of which may be read: its rows, the bytes that lie side by
     * side in each, and how many of those come before the column's. */
    int height, row_length, row_place;
} WallColumn;

enum { WALL_STRIP = 16 }; /* the most columns in one call */

void pf__scalar_walls(uint8_t *to, ptrdiff_t pitch, const WallColumn *columns, int count);

#endif
