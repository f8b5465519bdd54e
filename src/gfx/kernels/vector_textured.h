/* The kernel for textured trapezoids, written once over the layer in vector.h. */
#ifndef PF_GFX_KERNELS_VECTOR_TEXTURED_H
#define PF_GFX_KERNELS_VECTOR_TEXTURED_H

#include "base/wide.h"
#include "gfx/kernels/vector.h"

enum {
    TEXTURE_PIECE = 8,
    PIECES_A_TURN = 4,
    PIECES_AT_ONCE = 96,
    PIECE_ROOM = PIECES_AT_ONCE + 2 * VECTOR_LANES
};

/* Pieces of rows: where each starts in the texture and in the box, and what is left of its row. */
typedef struct PieceList {
    uint32_t starts[PIECE_ROOM]; /* the row in the high half, and the column in the low */
    uint32_t us[PIECE_ROOM], vs[PIECE_ROOM];
    int32_t places[PIECE_ROOM], lefts[PIECE_ROOM];
} PieceList;

typedef int32_t PieceOffsets[TEXTURE_PIECE];

VECTOR_INLINE void find_texels(PieceOffsets *offsets, const PieceList *pieces, ptrdiff_t count,
                               const Mapping *mapping) {
    const Walk walk = mapping->walk;
    const Vec low = pair_of(mapping->low.x, mapping->low.y);
    const Vec high = pair_of(mapping->high.x, mapping->high.y);
    const Vec bytes = pair_of(walk.u_bytes, walk.v_bytes);
    const Vec u_steps = vec_count32(0, walk.u_step);
    const Vec v_steps = vec_count32(0, walk.v_step);
    for (ptrdiff_t i = 0; i < count; i++) {
        UNROLL_4
        for (uint32_t lane = 0; lane < TEXTURE_PIECE; lane += VECTOR_LANES) {
            Vec u = vec_add32(vec_splat32(pieces->us[i] + lane * walk.u_step), u_steps);
            Vec v = vec_add32(vec_splat32(pieces->vs[i] + lane * walk.v_step), v_steps);
            Vec places = vec_clamp(vec_places(u, v), low, high);
            vec_store(offsets[i] + lane, vec_offsets(places, bytes), VECTOR_BYTES);
        }
    }
}

VECTOR_INLINE Vec fetch_piece(const uint8_t *texels, const int32_t *offsets) {
    uint8_t fetched[TEXTURE_PIECE];
    fetch_bytes(fetched, texels, offsets, TEXTURE_PIECE);
    return vec_assemble(fetched, TEXTURE_PIECE);
}

/* Stores no more of a piece than is left of its row. */
VECTOR_INLINE void store_piece(uint8_t *to, Vec drawn, Vec beneath, int32_t left) {
    static const uint8_t edges[2 * TEXTURE_PIECE] = {255, 255, 255, 255, 255, 255, 255, 255};
    Vec inside = vec_load(edges + TEXTURE_PIECE - min64(left, TEXTURE_PIECE), TEXTURE_PIECE);
    vec_store(to, vec_xor(beneath, vec_and(vec_xor(beneath, drawn), inside)), TEXTURE_PIECE);
}

/* A texel goes straight on to the table, without a turn in a vector. */
VECTOR_INLINE void blend_pieces(const PieceList *pieces, PieceOffsets *offsets, ptrdiff_t count,
                                uint8_t *corner, const Mapping *mapping) {
    const uint8_t *texels = mapping->walk.texels;
    const pf_blend *blend = mapping->paint.blend;
    for (ptrdiff_t i = 0; i < count; i++) {
        uint8_t *to = corner + pieces->places[i];
        uint8_t mixed[TEXTURE_PIECE];
        fetch_bytes(mixed, texels, offsets[i], TEXTURE_PIECE);
        UNROLL_FULLY
        for (int x = 0; x < TEXTURE_PIECE; x++) {
            mixed[x] = blend->over[mixed[x]].to[to[x]];
        }
        store_piece(to, vec_assemble(mixed, TEXTURE_PIECE), vec_load(to, TEXTURE_PIECE),
                    pieces->lefts[i]);
    }
}

VECTOR_INLINE void draw_pieces(const PieceList *pieces, PieceOffsets *offsets, ptrdiff_t count,
                               uint8_t *corner, const Mapping *mapping, bool is_keyed) {
    const uint8_t *texels = mapping->walk.texels;
    const Vec key = vec_splat((uint8_t)mapping->paint.key);
    for (ptrdiff_t i = 0; i < count; i++) {
        Vec drawn = fetch_piece(texels, offsets[i]);
        uint8_t *to = corner + pieces->places[i];
        Vec beneath = vec_load(to, TEXTURE_PIECE);
        drawn = is_keyed ? vec_select(vec_equal(drawn, key), beneath, drawn) : drawn;
        store_piece(to, drawn, beneath, pieces->lefts[i]);
    }
}

/* The pieces are packed into a box, so that one call paints them all. */
VECTOR_INLINE void paint_pieces(const PieceList *pieces, PieceOffsets *offsets, ptrdiff_t count,
                                uint8_t *corner, const Mapping *mapping) {
    enum { WIDTH = 32 };
    const uint8_t *texels = mapping->walk.texels;
    _Alignas(WIDTH) uint8_t source[PIECE_ROOM * TEXTURE_PIECE];
    _Alignas(WIDTH) uint8_t target[PIECE_ROOM * TEXTURE_PIECE];
    for (ptrdiff_t i = 0; i < count; i++) {
        vec_store(source + i * TEXTURE_PIECE, fetch_piece(texels, offsets[i]), TEXTURE_PIECE);
        memcpy(target + i * TEXTURE_PIECE, corner + pieces->places[i], TEXTURE_PIECE);
    }
    memset(source + count * TEXTURE_PIECE, 0, WIDTH);
    memset(target + count * TEXTURE_PIECE, 0, WIDTH);
    int height = (int)ceil_div(count * TEXTURE_PIECE, WIDTH);
    mapping->painted(&(Blit){target, source, WIDTH, WIDTH, WIDTH, height}, &mapping->paint);
    for (ptrdiff_t i = 0; i < count; i++) {
        uint8_t *to = corner + pieces->places[i];
        store_piece(to, vec_load(target + i * TEXTURE_PIECE, TEXTURE_PIECE),
                    vec_load(to, TEXTURE_PIECE), pieces->lefts[i]);
    }
}

VECTOR_INLINE void weigh_starts(void *to, Vec starts, uint32_t first, uint32_t across,
                                uint32_t down) {
    Vec sum = vec_weigh32(starts, vec_splat32(across), vec_splat32(down));
    vec_store(to, vec_add32(sum, vec_splat32(first)), VECTOR_BYTES);
}

VECTOR_FUNCTION void flush_pieces(PieceList *pieces, ptrdiff_t count, const Trapezoid *box,
                                  const Mapping *mapping) {
    const Mapping map = *mapping;
    const uint32_t pitch = (uint32_t)box->pitch;
    vec_store(pieces->starts + count, vec_splat32(0), VECTOR_BYTES);
    for (ptrdiff_t i = 0; i < count; i += VECTOR_LANES) {
        Vec starts = vec_load(pieces->starts + i, VECTOR_BYTES);
        weigh_starts(pieces->us + i, starts, map.walk.u, map.walk.u_step, map.u_down);
        weigh_starts(pieces->vs + i, starts, map.walk.v, map.walk.v_step, map.v_down);
        weigh_starts(pieces->places + i, starts, 0, 1, pitch);
    }
    PieceOffsets offsets[PIECE_ROOM];
    find_texels(offsets, pieces, count, mapping);
    const Paint *paint = &mapping->paint;
    if (paint->blend && !paint->remap && paint->operation == PF_COPY && paint->key == NO_KEY) {
        blend_pieces(pieces, offsets, count, box->to, mapping);
    } else if (mapping->painted && count > 0) {
        paint_pieces(pieces, offsets, count, box->to, mapping);
    } else if (paint->key == NO_KEY) {
        draw_pieces(pieces, offsets, count, box->to, mapping, false);
    } else {
        draw_pieces(pieces, offsets, count, box->to, mapping, true);
    }
}

/* The last few columns of the box, where a whole piece would reach outside it. Returns where the
 * whole pieces end. */
static int64_t finish_textured_row(const Trapezoid *box, const Mapping *mapping, int64_t y,
                                   int64_t left, int64_t right) {
    const int64_t whole =
        left + max64(min64(right, box->width) - left, 0) / TEXTURE_PIECE * TEXTURE_PIECE;
    Mapping row = *mapping;
    row.walk.u += row.u_down * (uint32_t)y;
    row.walk.v += row.v_down * (uint32_t)y;
    Trapezoid span = {box->to + y * box->pitch,  0, box->width, 1, whole << 32,
                      right * (INT64_C(1) << 32)};
    pf__scalar_kernels.textured(&span, 1, &row);
    return whole;
}

VECTOR_INLINE void list_turn(void *to, int64_t first, Vec steps) {
    vec_store(to, vec_add32(vec_splat32((uint32_t)first), steps), 4 * PIECES_A_TURN);
}

/* A small triangle's rows differ in length too much for a branch to guess. So each row lists a few
 * pieces, of which only those that it needs are counted, and long loops then draw them. */
VECTOR_FUNCTION void textured(const Trapezoid *shapes, int shape_count, const Mapping *mapping) {
    if (shapes->pitch > INT32_MAX / PF_MAX_IMAGE_SIDE) {
        pf__scalar_kernels.textured(shapes, shape_count, mapping);
        return;
    }
    const Vec columns = vec_count32(0, TEXTURE_PIECE);
    const Vec countdown = vec_count32(0, (uint32_t)-TEXTURE_PIECE);
    PieceList pieces;
    ptrdiff_t count = 0;
    int64_t y = 0;
    for (const Trapezoid *shape = shapes; shape < shapes + shape_count; shape++) {
        const int64_t left_step = shape->left_step;
        const int64_t right_step = shape->right_step;
        int64_t left_edge = shape->left;
        int64_t right_edge = shape->right;
        for (const int64_t end = y + shape->height; y < end; y++) {
            int64_t left = max64(left_edge >> 32, 0);
            int64_t right = right_edge >> 32;
            if (right > shape->width - TEXTURE_PIECE) {
                right = finish_textured_row(shapes, mapping, y, left, right);
            }
            do {
                list_turn(pieces.starts + count, y << 16 | (left & 0xFFFF), columns);
                list_turn(pieces.lefts + count, right - left, countdown);
                count += min64(max64(right - left + TEXTURE_PIECE - 1, 0) / TEXTURE_PIECE,
                               PIECES_A_TURN);
                left += PIECES_A_TURN * TEXTURE_PIECE;
                if (count >= PIECES_AT_ONCE) {
                    flush_pieces(&pieces, count, shapes, mapping);
                    count = 0;
                }
            } while (left < right);
            left_edge += left_step;
            right_edge += right_step;
        }
    }
    flush_pieces(&pieces, count, shapes, mapping);
}

#endif
