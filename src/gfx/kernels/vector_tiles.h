/* The kernel for a row of a tile map, written once over the layer in vector.h. */
#ifndef PF_GFX_KERNELS_VECTOR_TILES_H
#define PF_GFX_KERNELS_VECTOR_TILES_H

#include "gfx/kernels/vector_boxes.h"

enum { FETCH_AHEAD = 64 };

/* A whole tile whose rows lie end to end. */
VECTOR_INLINE void square_tile(const Brush *brush, Place tile, ptrdiff_t pitch, int side) {
#if VECTOR_BYTES == 32
    if (side == 16 && brush->action != COPY) {
        UNROLL_FULLY
        for (int y = 0; y < side; y += 2) {
            Vec source = vec_load(tile.from + y * side, 32);
            Vec beneath = vec_load_halves(tile.to, tile.to + pitch);
            Mask clear = vec_equal(source, brush->index);
            vec_store_halves(tile.to, tile.to + pitch,
                             brush->action == KEYED_ZERO ? vec_or(source, vec_and(clear, beneath))
                                                         : vec_select(clear, beneath, source));
            tile.to += y + 2 < side ? 2 * pitch : 0;
            OPAQUE(tile.to);
        }
        return;
    }
#endif
    UNROLL_FULLY
    for (int y = 0; y < side; y++) {
        vec_store(tile.to, piece(brush, (Place){tile.to, tile.from + y * side}, side), side);
        tile.to += y + 1 < side ? pitch : 0;
        OPAQUE(tile.to);
    }
}

/* Draws two solid tiles with half the stores, if the set can and they touch. */
VECTOR_INLINE bool tile_pair(const Place *tiles, ptrdiff_t pitch, int side) {
#if VECTOR_BYTES == 32
    if (side == 16 && tiles[1].to == tiles[0].to + side) {
        uint8_t *to = tiles[0].to;
        const uint8_t *left = tiles[0].from;
        const uint8_t *right = tiles[1].from;
        UNROLL_FULLY
        for (int y = 0; y < side; y++) {
            vec_store(to, vec_load_halves(left + y * side, right + y * side), 32);
            to += y + 1 < side ? pitch : 0;
            OPAQUE(to);
        }
        return true;
    }
#endif
    (void)tiles, (void)pitch, (void)side;
    return false;
}

VECTOR_INLINE void square_tiles(const Brush *brush, const Place *places, int count, ptrdiff_t pitch,
                                int side) {
    const Place *last = places + count - 1;
    const uint8_t *fetched = places->to;
    for (const Place *tile = places; tile <= last; tile++) {
        if (brush->action == COPY && tile->to >= fetched) {
            /* Stores that miss the cache wait in line, where these fetches go side by side. */
            fetched = tile->to + pf_min((int)(last->to - tile->to) + 1, FETCH_AHEAD);
            UNROLL_FULLY
            for (int y = 0; y < side; y++) {
                vec_prefetch(fetched + y * pitch);
            }
        }
        if (brush->action == COPY && tile < last && tile_pair(tile, pitch, side)) {
            tile++;
        } else {
            square_tile(brush, *tile, pitch, side);
        }
    }
}

VECTOR_INLINE void any_tile(const TileRun *run, int index) {
    if (run->tiles[index]) {
        Blit blit = tile_blit(run, index);
        run->key == NO_KEY ? copy(&blit) : keyed(&blit, run->key);
    }
}

VECTOR_INLINE void brush_tiles(const Brush *brush, const TileRun *run) {
    const int width = run->width;
    int first = run->skip > 0;
    int end = run->count - (run->count * width > run->skip + run->length);
    if (first > 0) {
        any_tile(run, 0);
    }
    /* Gaps are sifted out with no branch, since no CPU could predict one. */
    Place places[MAX_RUN_TILES];
    ptrdiff_t count = 0;
    for (int i = first; i < end; i++) {
        places[count] = (Place){run->to + (i * width - run->skip), run->tiles[i]};
        count += run->tiles[i] != NULL;
    }
    bool square = count > 0 && width == run->height && width == run->from_pitch;
    if (square && width == 16) {
        square_tiles(brush, places, (int)count, run->to_pitch, 16);
    } else if (square && width == 8) {
        square_tiles(brush, places, (int)count, run->to_pitch, 8);
    } else {
        for (ptrdiff_t i = 0; i < count; i++) {
            Blit blit = {places[i].to,    places[i].from, run->to_pitch,
                         run->from_pitch, width,          run->height};
            if (width == 16) {
                brush_rows(brush, blit, 16, ONE_PIECE);
            } else {
                brush->action == COPY ? copy(&blit) : keyed(&blit, run->key);
            }
        }
    }
    if (first <= end && end < run->count) {
        any_tile(run, end);
    }
}

VECTOR_FUNCTION void tiles(const TileRun *run) {
    if (run->key == NO_KEY) {
        brush_tiles(&(Brush){.action = COPY}, run);
    } else if (run->key == 0) {
        brush_tiles(&(Brush){vec_splat(0), KEYED_ZERO}, run);
    } else {
        brush_tiles(&(Brush){vec_splat((uint8_t)run->key), KEYED}, run);
    }
}

#endif
