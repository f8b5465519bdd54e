#include "gfx/kernels/raycast.h"

void pf__scalar_floor_row(uint8_t *to, int count, const FloorWalk *walk) {
    FloorWalk at = *walk;
    for (int i = 0; i < count; i++, at.u += at.u_step, at.v += at.v_step) {
        int x = (int)((at.u >> 16) * at.paper.width >> 16);
        int y = (int)((at.v >> 16) * at.paper.height >> 16);
        to[i] = at.light->to[at.paper.corner[x * at.paper.x_bytes + y * at.paper.y_bytes]];
    }
}

void pf__scalar_walls(uint8_t *to, ptrdiff_t pitch, const WallColumn *columns, int count) {
    for (int x = 0; x < count; x++) {
        WallColumn at = columns[x];
        for (ptrdiff_t y = at.top; y < at.bottom; y++, at.v += at.v_step) {
            to[y * pitch + x] = at.light->to[at.texels[(ptrdiff_t)(at.v >> 16) * at.y_bytes]];
        }
    }
}
