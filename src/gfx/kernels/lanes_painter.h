/* The `shaded` kernel in scene.h, over the layer in vector.h. */
#ifndef PF_GFX_KERNELS_LANES_PAINTER_H
#define PF_GFX_KERNELS_LANES_PAINTER_H

#include "gfx/kernels/lanes.h"
#include "gfx/kernels/vector_textured.h"

/* ---- Ramps ---- */

enum { RAMP_VECTORS = RAMP_PIXELS / INTS / 2 };

typedef struct RampSlope {
    Halves along[RAMP_VECTORS]; /* what is added to a piece's first shade */
    const uint8_t *ramp;
    int window;     /* from that shade to the least that the piece may have */
    bool is_gentle; /* so that a piece's shades lie within 16 entries */
} RampSlope;

/* The low bytes of RAMP_PIXELS numbers. */
LANES_INLINE Vec low_bytes(const Halves *halves) {
#if LANES_BYTES == 32
    return _mm256_castsi128_si256(_mm_packus_epi16(_mm256_castsi256_si128((__m256i)*halves),
                                                   _mm256_extracti128_si256((__m256i)*halves, 1)));
#elif HAVE_X86_KERNELS
    return _mm_packus_epi16((__m128i)halves[0], (__m128i)halves[1]);
#else
    typedef LANES_OF(uint8_t, 8) Eight;
    return (Vec)(RealMask){(int64_t)CONVERT(Eight, halves[0]), (int64_t)CONVERT(Eight, halves[1])};
#endif
}

LANES_INLINE Vec ramp_piece(const RampSlope *slope, uint32_t shade) {
    enum { FRACTION = SHADE_SHIFT - 16 };
    const uint32_t start = slope->is_gentle ? shade % (1 << SHADE_SHIFT) : shade;
    Halves shades[RAMP_VECTORS];
    UNROLL_4
    for (int i = 0; i < RAMP_VECTORS; i++) {
        shades[i] = (slope->along[i] + (uint16_t)(start >> 16)) >> FRACTION;
    }
#if VECTOR_PICKS
    if (slope->is_gentle) {
        return vec_pick(vec_load(slope->ramp + slope->window + (shade >> SHADE_SHIFT), RAMP_PIXELS),
                        low_bytes(shades));
    }
#endif
    uint8_t indices[RAMP_PIXELS];
    vec_store(indices, low_bytes(shades), RAMP_PIXELS);
    const uint8_t *from = indices;
    OPAQUE(from);
    uint8_t shaded[RAMP_PIXELS];
    UNROLL_FULLY
    for (int i = 0; i < RAMP_PIXELS; i++) {
        shaded[i] = slope->ramp[from[i]];
    }
    return vec_assemble(shaded, RAMP_PIXELS);
}

LANES_INLINE void draw_ramp_row(uint8_t *row, ptrdiff_t x, ptrdiff_t end, ptrdiff_t width,
                                const RampSlope *slope, uint32_t shade, uint32_t across) {
    static const uint64_t edges[4] = {UINT64_MAX, UINT64_MAX};
    for (; x + RAMP_PIXELS < end; x += RAMP_PIXELS, shade += across * RAMP_PIXELS) {
        vec_store(row + x, ramp_piece(slope, shade), RAMP_PIXELS);
    }
    const Vec last = ramp_piece(slope, shade);
    if (__builtin_expect(x + RAMP_PIXELS > width, 0)) {
        uint8_t spare[RAMP_PIXELS];
        vec_store(spare, last, RAMP_PIXELS);
        for (ptrdiff_t i = 0; x + i < end; i++) {
            uint8_t byte = spare[i];
            OPAQUE(byte); /* a call of memcpy would spill the vectors */
            row[x + i] = byte;
        }
        return;
    }
    const Vec inside =
        vec_load((const uint8_t *)edges + RAMP_PIXELS - max64(end - x, 0), RAMP_PIXELS);
    const Vec beneath = vec_load(row + x, RAMP_PIXELS);
    vec_store(row + x, vec_xor(beneath, vec_and(vec_xor(beneath, last), inside)), RAMP_PIXELS);
}

LANES_INLINE void draw_ramp(const Trapezoid *shapes, int count, const Shader *shader,
                            bool is_gentle) {
    static const uint16_t numbers[RAMP_PIXELS] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                  8, 9, 10, 11, 12, 13, 14, 15};
    const uint32_t across = shader->shade.across;
    const uint32_t down = shader->shade.down;
    RampSlope slope = {.ramp = shader->ramp,
                       .window = is_gentle ? (int)(across >> 31) * (1 - RAMP_PIXELS) : 0,
                       .is_gentle = is_gentle};
    for (ptrdiff_t i = 0; i < RAMP_VECTORS; i++) {
        slope.along[i] = (Halves)ints_at(numbers + i * 2 * INTS) * (uint16_t)(across >> 16) +
                         (uint16_t)(-slope.window << (SHADE_SHIFT - 16));
    }
    const ptrdiff_t width = shapes->width;
    const ptrdiff_t pitch = shapes->pitch;
    uint32_t shade = shader->shade.start;
    for (const Trapezoid *shape = shapes; shape < shapes + count; shape++) {
        const int64_t steps[2] = {shape->left_step, shape->right_step};
        int64_t left = shape->left;
        int64_t right = shape->right;
        uint8_t *const corner = shape->to;
        for (ptrdiff_t y = 0, height = shape->height; y < height;
             y++, left += steps[0], right += steps[1], shade += down) {
            const ptrdiff_t x = (ptrdiff_t)max64(left >> 32, 0);
            draw_ramp_row(corner + y * pitch, x, (ptrdiff_t)min64(right >> 32, width), width,
                          &slope, shade + across * (uint32_t)x, across);
        }
    }
}

/* ---- Textures ---- */

/* Pieces of rows, as in vector_textured.h. */
typedef struct ShadedPieces {
    _Alignas(32) PieceOffsets offsets[PIECE_ROOM];
    PieceList list;
    uint32_t weights[PIECE_ROOM], shades[PIECE_ROOM];
} ShadedPieces;

LANES_INLINE void start_pieces(uint32_t *to, const PieceList *list, ptrdiff_t count,
                               const Gradient *gradient) {
    const Gradient own = {gradient->start, gradient->across, gradient->down};
    for (ptrdiff_t i = 0; i < count; i += INTS) {
        weigh_starts(to + i, vec_load(list->starts + i, VECTOR_BYTES), own.start, own.across,
                     own.down);
    }
}

LANES_INLINE void find_shaded_texels(ShadedPieces *pieces, ptrdiff_t count, const uint8_t *corner,
                                     const Shader *shader, bool divides) {
    const Halves size = halves_all(shader->texture->width, shader->texture->height);
    const Halves bytes = halves_all(1, shader->texture->pitch);
    const uint32_t least[2] = {shader->least[0], shader->least[1]};
    const Halves start = halves_all((uint16_t)least[0], (uint16_t)least[1]);
    const float scale = shader->scale;
    for (ptrdiff_t lane = 0; lane < TEXTURE_PIECE; lane += INTS) {
        const Unsigneds along = (Unsigneds)ints_at(lane_numbers + lane);
        const Unsigneds steps[3] = {along * shader->places[0].across,
                                    along * shader->places[1].across,
                                    along * shader->weight.across};
        for (ptrdiff_t i = 0; i < count; i++) {
            vec_prefetch(corner + pieces->list.places[i]);
            const Ints u = (Ints)(steps[0] + pieces->list.us[i]);
            const Ints v = (Ints)(steps[1] + pieces->list.vs[i]);
            Halves place = (Halves)vec_places((Vec)u, (Vec)v);
            if (divides) {
                const Floats rate = scale / CONVERT(Floats, (Ints)(steps[2] + pieces->weights[i]));
                place = start + halves_of(CONVERT(Ints, CONVERT(Floats, u) * rate) & 0xFFFF,
                                          CONVERT(Ints, CONVERT(Floats, v) * rate));
            }
            INTS_AT(pieces->offsets[i], lane) = halves_dot(high_product(place, size), bytes);
        }
    }
}

LANES_INLINE void draw_shaded_pieces(const ShadedPieces *pieces, ptrdiff_t count,
                                     const Trapezoid *box, const Shader *shader, bool is_lit,
                                     bool is_keyed, bool may_be_cut) {
    const uint8_t *const texels = shader->texture->data;
    const uint8_t *const ramps = shader->ramp;
    const uint32_t across = shader->shade.across;
    const Vec key = vec_splat(shader->texture->key);
    uint8_t *const corner = box->to;
    for (ptrdiff_t i = 0; i < count; i++) {
        uint8_t *const place = corner + pieces->list.places[i];
        uint8_t spare[TEXTURE_PIECE] = {0};
        const int room = box->width - (uint16_t)pieces->list.starts[i];
        const bool is_cut = may_be_cut && room < TEXTURE_PIECE;
        uint8_t *to = is_cut ? memcpy(spare, place, (size_t)room) : place;
        const Vec beneath = vec_load(to, TEXTURE_PIECE);
        const Vec own = !is_lit || is_keyed ? fetch_piece(texels, pieces->offsets[i]) : beneath;
        Vec drawn = own;
        if (is_lit) {
            const uint32_t shade = pieces->shades[i];
            uint8_t shaded[TEXTURE_PIECE];
            UNROLL_FULLY
            for (uint32_t k = 0; k < TEXTURE_PIECE; k++) {
                shaded[k] = ramps[(size_t)texels[(uint32_t)pieces->offsets[i][k]] * RAMP_SHADES +
                                  ((shade + across * k) >> SHADE_SHIFT)];
            }
            drawn = vec_assemble(shaded, TEXTURE_PIECE);
        }
        drawn = is_keyed ? vec_select(vec_equal(own, key), beneath, drawn) : drawn;
        store_piece(to, drawn, beneath, pieces->list.lefts[i]);
        if (is_cut) {
            memcpy(place, spare, (size_t)room);
        }
    }
}

LANES_TARGET NEVER_INLINE void flush_shaded(ShadedPieces *pieces, ptrdiff_t count,
                                            const Trapezoid *box, const Shader *shader,
                                            bool may_be_cut) {
    PieceList *list = &pieces->list;
    vec_store(list->starts + count, vec_splat32(0), VECTOR_BYTES);
    start_pieces((uint32_t *)list->places, list, count, &(Gradient){0, 1, (uint32_t)box->pitch});
    start_pieces(list->us, list, count, &shader->places[0]);
    start_pieces(list->vs, list, count, &shader->places[1]);
    if (shader->ramp) {
        start_pieces(pieces->shades, list, count, &shader->shade);
    }
    if (shader->scale > 0) {
        start_pieces(pieces->weights, list, count, &shader->weight);
        find_shaded_texels(pieces, count, box->to, shader, true);
    } else {
        find_shaded_texels(pieces, count, box->to, shader, false);
    }
    if (may_be_cut || shader->texture->keyed) {
        draw_shaded_pieces(pieces, count, box, shader, shader->ramp, shader->texture->keyed, true);
    } else if (shader->ramp) {
        draw_shaded_pieces(pieces, count, box, shader, true, false, false);
    } else {
        draw_shaded_pieces(pieces, count, box, shader, false, false, false);
    }
}

LANES_TARGET NEVER_INLINE void draw_texture(const Trapezoid *shapes, int shape_count,
                                            const Shader *shader) {
    const Vec columns = vec_count32(0, TEXTURE_PIECE);
    const Vec countdown = vec_count32(0, (uint32_t)-TEXTURE_PIECE);
    const int64_t width = shapes->width;
    ShadedPieces pieces;
    ptrdiff_t count = 0;
    int64_t reach = 0;
    int64_t y = 0;
    for (const Trapezoid *shape = shapes; shape < shapes + shape_count; shape++) {
        const int64_t steps[2] = {shape->left_step, shape->right_step};
        int64_t edges[2] = {shape->left, shape->right};
        for (const int64_t end = y + shape->height; y < end;
             y++, edges[0] += steps[0], edges[1] += steps[1]) {
            int64_t left = max64(edges[0] >> 32, 0);
            const int64_t right = min64(edges[1] >> 32, width);
            reach = max64(reach, right);
            do {
                list_turn(pieces.list.starts + count, y << 16 | left, columns);
                list_turn(pieces.list.lefts + count, right - left, countdown);
                count += clamp64((right - left + TEXTURE_PIECE - 1) >> 3, 0, PIECES_A_TURN);
                left += PIECES_A_TURN * TEXTURE_PIECE;
                if (count >= PIECES_AT_ONCE) {
                    flush_shaded(&pieces, count, shapes, shader, reach > width - TEXTURE_PIECE);
                    count = 0;
                }
            } while (left < right);
        }
    }
    flush_shaded(&pieces, count, shapes, shader, reach > width - TEXTURE_PIECE);
}

LANES_FUNCTION void shaded(const Trapezoid *shapes, int count, const Shader *shader) {
    const uint32_t one = 1 << SHADE_SHIFT;
    if (shader->texture) {
        draw_texture(shapes, count, shader);
    } else if (VECTOR_PICKS && shader->shade.across + one < 2 * one) {
        draw_ramp(shapes, count, shader, true);
    } else {
        draw_ramp(shapes, count, shader, false);
    }
}

#endif
