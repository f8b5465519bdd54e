/* The kernels that work on a box of pixels, written once over the layer in vector.h.
 *
 * A row is covered by pieces of one size, the last of which may overlap the one before. So there is
 * no slow tail, and no byte outside the box is touched. */
#ifndef PF_GFX_KERNELS_VECTOR_BOXES_H
#define PF_GFX_KERNELS_VECTOR_BOXES_H

#include <string.h>

#include "gfx/kernels/vector_blends.h"

typedef enum Action { FILL, COPY, KEYED, KEYED_ZERO, LIT, PAINTED } Action;

/* `action` and `mirrored` are always constants, so each kernel is compiled with its own step alone.
 */
typedef struct Brush {
    Vec index; /* the colour to fill with, or the key */
    Action action;
    bool mirrored;
    Paint paint;
    const uint8_t *table; /* the remap, prepared */
    bool skips;           /* looks for pieces that are all clear */
} Brush;

VECTOR_INLINE Vec remapped(const Brush *brush, const uint8_t *from, int size) {
#if VECTOR_SHUFFLES
    if (size > GROUP) {
        return vec_look_up(brush->table, vec_load(from, size));
    }
#endif
    return fetch_each(brush->paint.remap->to, from, size);
}

/* Only `brush_painted` inlines this. The other kernels would be slow to compile, just to drop it.
 */
VECTOR_FUNCTION inline Vec painted_piece(const Brush *brush, const uint8_t *to, const uint8_t *from,
                                         int size) {
    const Paint *paint = &brush->paint;
    Vec source = vec_load(from, size);
    Vec beneath = vec_load(to, size);
    Vec drawn = paint->remap ? remapped(brush, from, size) : source;
    if (paint->blend) {
        drawn = blended(paint->blend, drawn, beneath, size);
    }
    if (paint->operation == PF_AND) {
        drawn = vec_and(drawn, beneath);
    } else if (paint->operation == PF_OR) {
        drawn = vec_or(drawn, beneath);
    } else if (paint->operation == PF_XOR) {
        drawn = vec_xor(drawn, beneath);
    }
    return paint->key == NO_KEY ? drawn
                                : vec_select(vec_equal(source, brush->index), beneath, drawn);
}

VECTOR_INLINE Vec over(Vec source, Vec key, const uint8_t *to, int size) {
    return vec_select(vec_equal(source, key), vec_load(to, size), source);
}

/* Where a piece goes, and where it comes from. */
typedef struct Place {
    uint8_t *to;
    const uint8_t *from;
} Place;

VECTOR_INLINE Vec piece(const Brush *brush, Place at, int size) {
    if (brush->action == FILL) {
        return brush->index;
    }
    if (brush->action == PAINTED) {
        return painted_piece(brush, at.to, at.from, size);
    }
    Vec source = vec_load(at.from, size);
    if (brush->action == LIT) {
        if (brush->skips && is_all_key(at.from, brush->paint.key, size)) {
            return vec_load(at.to, size);
        }
        Vec lit = remapped(brush, at.from, size);
        return vec_select(vec_equal(source, brush->index), vec_load(at.to, size), lit);
    }
    source = brush->mirrored ? vec_reverse(source, size) : source;
    if (brush->action == KEYED_ZERO) {
        return vec_over_zero(source, at.to, size);
    }
    return brush->action == KEYED ? over(source, brush->index, at.to, size) : source;
}

typedef enum Pieces { ONE_PIECE, TWO_PIECES, MANY_PIECES, LONG_PIECES } Pieces;

/* The last piece is worked out before any is stored. Otherwise its overlap would be painted twice,
 * and its load would stall behind a store that it only partly matches. */
VECTOR_INLINE void brush_row(const Brush *brush, Place first, Place last, int size, Pieces pieces) {
    if (brush->action == FILL || brush->action == COPY) {
        /* Stores that miss the cache wait in line, where these fetches go side by side. */
        vec_prefetch(pieces == ONE_PIECE ? last.to : first.to);
        vec_prefetch(last.to + size - 1);
    }
    Vec last_piece = piece(brush, last, size);
    if (pieces != ONE_PIECE) {
        Vec first_piece = piece(brush, first, size);
        /* A long row's stores keep within cache lines, at the price of one more piece. */
        ptrdiff_t x =
            pieces == LONG_PIECES ? size - (ptrdiff_t)((uintptr_t)first.to % (size_t)size) : size;
        for (; pieces != TWO_PIECES && x < last.to - first.to; x += size) {
            Place at = {first.to + x, brush->mirrored ? first.from - x : first.from + x};
            vec_store(at.to, piece(brush, at, size), size);
        }
        vec_store(first.to, first_piece, size);
    }
    vec_store(last.to, last_piece, size);
}

/* A row's first piece, and its last. */
typedef struct Ends {
    Place first, last;
    ptrdiff_t from_shift; /* from the one's source to the other's */
} Ends;

VECTOR_INLINE void move_down(const Brush *brush, Ends *ends, const Blit *box) {
    ends->first.to += box->to_pitch;
    ends->last.to += box->to_pitch;
    OPAQUE(ends->first.to);
    OPAQUE(ends->last.to);
    if (brush->action != FILL) {
        ends->last.from += box->from_pitch;
        OPAQUE(ends->last.from);
        ends->first.from = ends->last.from - ends->from_shift;
    }
}

VECTOR_INLINE void brush_rows(const Brush *brush, Blit box, int size, Pieces pieces) {
    ptrdiff_t shift = pieces == ONE_PIECE ? 0 : box.width - size;
    Ends ends = {{box.to, box.from + (brush->mirrored ? shift : 0)},
                 {box.to + shift, box.from + (brush->mirrored ? 0 : shift)},
                 brush->mirrored ? -shift : shift};
    /* Rows of a few instructions go four to a turn. No pointer moves past the last row. */
    bool unrolled = size >= 16 && pieces < MANY_PIECES && brush->action < LIT;
    int left = box.height;
    for (; unrolled && left > 4; left -= 4) {
        UNROLL_FULLY
        for (int i = 0; i < 4; i++) {
            brush_row(brush, ends.first, ends.last, size, pieces);
            move_down(brush, &ends, &box);
        }
    }
    for (;;) {
        brush_row(brush, ends.first, ends.last, size, pieces);
        if (--left == 0) {
            return;
        }
        move_down(brush, &ends, &box);
    }
}

/* Sprites are often exactly as wide as a vector, so those widths have loops of their own. */
VECTOR_INLINE void brush_sized(const Brush *brush, Blit box, int size) {
    if (size >= 8 && box.width == size) {
        brush_rows(brush, box, size, ONE_PIECE);
    } else if (size < VECTOR_BYTES || box.width <= 2 * size) {
        brush_rows(brush, box, size, size > 1 ? TWO_PIECES : ONE_PIECE);
    } else if (box.width > size * size / 4 && brush->action < LIT && !brush->mirrored) {
        brush_rows(brush, box, size, LONG_PIECES);
    } else {
        brush_rows(brush, box, size, MANY_PIECES);
    }
}

VECTOR_INLINE void brush_box(const Brush *brush, Blit box) {
    if (box.width >= VECTOR_BYTES) {
        brush_sized(brush, box, VECTOR_BYTES);
#if VECTOR_BYTES > 16
    } else if (box.width >= 16) {
        brush_sized(brush, box, 16);
#endif
    } else if (box.width >= 8) {
        brush_sized(brush, box, 8);
    } else if (box.width >= 4) {
        brush_sized(brush, box, 4);
    } else if (box.width >= 2) {
        brush_sized(brush, box, 2);
    } else {
        brush_sized(brush, box, 1);
    }
}

VECTOR_FUNCTION void fill(uint8_t *to, ptrdiff_t pitch, int width, int height, uint8_t color) {
    if (width >= LONG_ROW) {
        pf__scalar_kernels.fill(to, pitch, width, height, color);
    } else {
        brush_box(&(Brush){vec_splat(color), FILL}, (Blit){to, to, pitch, 0, width, height});
    }
}

VECTOR_FUNCTION void copy(const Blit *blit) {
    if (blit->width >= LONG_ROW && VECTOR_BYTES < 32) {
        pf__scalar_kernels.copy(blit);
    } else {
        brush_box(&(Brush){.action = COPY}, *blit);
    }
}

/* Index 0 is the usual key, and takes a third fewer instructions. */
VECTOR_INLINE void brush_keyed(const Blit *blit, int key, bool mirrored) {
    if (key == 0) {
        brush_box(&(Brush){vec_splat(0), KEYED_ZERO, mirrored}, *blit);
    } else {
        brush_box(&(Brush){vec_splat((uint8_t)key), KEYED, mirrored}, *blit);
    }
}

VECTOR_FUNCTION void keyed(const Blit *blit, int key) { brush_keyed(blit, key, false); }

VECTOR_FUNCTION void mirrored(const Blit *blit, int key) {
    if (key == NO_KEY) {
        brush_box(&(Brush){.action = COPY, .mirrored = true}, *blit);
    } else {
        brush_keyed(blit, key, true);
    }
}

INLINES_ALL VECTOR_FUNCTION void brush_painted(const Blit *blit, const Paint *paint) {
    Brush brush = {vec_splat((uint8_t)paint->key), PAINTED, false, *paint};
#if VECTOR_SHUFFLES
    uint8_t prepared[256];
    if (paint->remap && blit->width >= 2 * GROUP) {
        vec_prepare_table(prepared, paint->remap->to);
        brush.table = prepared;
    }
#endif
    bool is_lit =
        paint->remap && !paint->blend && paint->operation == PF_COPY && paint->key != NO_KEY;
    if (is_lit && blit->width > 2 * VECTOR_BYTES) {
        brush_rows(&(Brush){brush.index, LIT, false, brush.paint, brush.table, true}, *blit,
                   VECTOR_BYTES, MANY_PIECES);
    } else if (is_lit) {
        brush_box(&(Brush){brush.index, LIT, false, brush.paint, brush.table}, *blit);
    } else {
        brush_box(&brush, *blit);
    }
}

VECTOR_FUNCTION void painted(const Blit *blit, const Paint *paint) {
    if (!paint->blend || paint->operation != PF_COPY || paint->key == NO_KEY ||
        blit->width < GROUP) {
        brush_painted(blit, paint);
    } else if (paint->remap) {
        blend_keyed(*blit, *paint);
    } else {
        blend_keyed(*blit, (Paint){paint->key, NULL, paint->blend});
    }
}

#endif
