#include "edit/board/clip.h"

#include <stdlib.h>

#include <pageflip/map.h>

Clip clip_create(int width, int height, int32_t clear, bool holds_tiles) {
    size_t area = area_of((pf_rect){0, 0, width, height});
    int32_t *cells = area > 0 ? calloc(area, sizeof *cells) : NULL;
    return cells ? (Clip){width, height, cells, clear, holds_tiles} : (Clip){0};
}

Clip clip_of_grid(const Grid *grid, pf_rect box, int32_t clear) {
    Clip clip = clip_create(box.width, box.height, clear, grid->cell_size > 1);
    for (int y = 0; y < clip.height; y++) {
        for (int x = 0; x < clip.width; x++) {
            clip.cells[y * clip.width + x] = grid_get(grid, box.x + x, box.y + y);
        }
    }
    return clip;
}

Clip clip_copy(const Clip *clip) {
    Clip copy = clip_create(clip->width, clip->height, clip->clear, clip->holds_tiles);
    if (copy.cells) {
        memcpy(copy.cells, clip->cells, (size_t)(clip->width * clip->height) * sizeof *clip->cells);
    }
    return copy;
}

void clip_replace(Clip *clip, Clip with) {
    free(clip->cells);
    *clip = with;
}

/* A diagonal flip comes first, so one that comes later trades the tile's other two. */
static pf_tile turned_tile(pf_tile tile, int flip) {
    int own = pf_tile_flip(tile);
    if (flip & PF_FLIP_DIAGONAL) {
        own = (own & PF_FLIP_DIAGONAL) | (own & PF_FLIP_X ? PF_FLIP_Y : 0) |
              (own & PF_FLIP_Y ? PF_FLIP_X : 0);
    }
    return tile ? pf_flipped_tile(tile, own ^ flip) : 0;
}

void clip_turn(Clip *clip, int flip, bool turns_tiles) {
    bool swaps = flip & PF_FLIP_DIAGONAL;
    Clip turned = clip_create(swaps ? clip->height : clip->width,
                              swaps ? clip->width : clip->height, clip->clear, clip->holds_tiles);
    for (int y = 0; y < turned.height; y++) {
        for (int x = 0; x < turned.width; x++) {
            int across = flip & PF_FLIP_X ? turned.width - 1 - x : x;
            int down = flip & PF_FLIP_Y ? turned.height - 1 - y : y;
            int32_t cell =
                clip->cells[swaps ? across * clip->width + down : down * clip->width + across];
            turned.cells[y * turned.width + x] = turns_tiles ? turned_tile(cell, flip) : cell;
        }
    }
    if (turned.cells) {
        clip_replace(clip, turned);
    }
}
