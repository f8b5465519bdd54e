/* The kernel set for AVX-512 with VBMI. What gains nothing from masks or from look-ups in registers
 * is left to AVX2. */
#include "gfx/kernels/kernels.h"

#if HAVE_X86_KERNELS

#define SCENE_KERNELS pf__avx512_scene_kernels

#include "gfx/kernels/avx512_paints.h"
#include "gfx/kernels/avx512_raycast.h"
#include "gfx/kernels/avx512_textured.h"
#include "gfx/kernels/avx512_tiles.h"
#include "gfx/kernels/avx512_turned.h"
#include "gfx/kernels/lanes_scene.h"

WIDE_INLINE void fill_rows(Trapezoid at, int size, bool may_be_longer) {
    Wide color = wide_splat(at.color);
    for (ptrdiff_t y = 0; y < at.height; y++, at.left += at.left_step, at.right += at.right_step) {
        uint8_t *row = at.to + y * at.pitch;
        int left = pf_clamp((int)(at.left >> 32), 0, at.width);
        int right = pf_clamp((int)(at.right >> 32), left, at.width);
        for (; may_be_longer && right - left > size; left += size) {
            wide_store(row + left, color, ALL_LANES, size);
        }
        wide_store(row + left, color, lanes_below(right - left), size);
    }
}

WIDE_FUNCTION void trapezoid(const Trapezoid *shape) {
    int64_t top = shape->right - shape->left;
    int64_t bottom = top + (shape->right_step - shape->left_step) * (shape->height - 1);
    if (top <= INT64_C(32) << 32 && bottom <= INT64_C(32) << 32) {
        fill_rows(*shape, 32, false);
    } else {
        fill_rows(*shape, 64, true);
    }
}

WIDE_FUNCTION void spans(uint8_t *to, ptrdiff_t pitch, int width, const RowSpan *list, int count,
                         uint8_t color) {
    (void)width;
    Wide colors = wide_splat(color);
    for (const RowSpan *span = list; span < list + count; span++) {
        uint8_t *at = to + (span->y * pitch + span->left);
        int length = span->length;
        if (length <= 64) {
            wide_store(at, colors, lanes_below(length), 64);
            continue;
        }
        uint8_t *last = at + length - 64;
        _mm512_storeu_si512(at, colors);
        for (at += 64 - (uintptr_t)at % 64; at < last; at += 64) {
            _mm512_storeu_si512(at, colors);
        }
        _mm512_storeu_si512(last, colors);
    }
}

WIDE_INLINE void stencil_pieces(Stencil at, int size) {
    const Wide color = wide_splat(at.color);
    for (int x = 0; x < at.width; x += size) {
        Wide columns = wide_load(at.columns + x, lanes_below(pf_min(at.width - x, size)), size);
        for (ptrdiff_t y = 0; y < at.height; y++) {
            Lanes ink = _mm512_test_epi8_mask(columns, wide_splat(at.rows[y]));
            wide_store(at.to + (y * at.pitch + x), color, ink, size);
        }
    }
}

WIDE_FUNCTION void stencil(const Stencil *box) {
    if (box->width <= 16) {
        stencil_pieces(*box, 16);
    } else {
        stencil_pieces(*box, 64);
    }
}

enum { PATCH_START = 500 }; /* in the time of a pixel */

/* A column at a time, since the length of each row could not be predicted. */
WIDE_FUNCTION void patches(const Patches *given) {
    const Patches job = *given;
    const int top = patch_within(&job, job.first).y;
    const pf_rect last = patch_within(&job, job.end - 1);
    const Blit rows =
        blit_within(&job.box, (pf_rect){0, top, job.box.width, last.y + last.height - top});
    if (job.area + (job.end - job.first) * PATCH_START > rows.width * rows.height / 4 * 3) {
        keyed(&rows, job.key);
        return;
    }
    const Brush brush = {wide_splat(job.key), .keyed = true};
    for (const Patch *patch = job.first; patch < job.end; patch++) {
        pf_rect part = patch_within(&job, patch);
        for (const int right = part.x + part.width; part.x < right; part.x += 64) {
            part.width = pf_min(right - part.x, 64);
            if (part.width > 32) {
                brush_narrow(&brush, blit_within(&job.box, part), 64);
            } else {
                brush_narrow(&brush, blit_within(&job.box, part), 32);
            }
        }
    }
}

/* One byte of each of 256 colours. */
WIDE_INLINE Table plane_of(const uint32_t *colors, int byte) {
    Table plane;
    UNROLL_4
    for (int i = 0; i < 4; i++) {
        plane.quarters[i] =
            byte_of_each(table_at((const uint8_t *)(colors + i * 64)).quarters, byte);
    }
    return plane;
}

WIDE_INLINE void expand_piece(uint32_t *to, const uint8_t *from, int count, const Table planes[3]) {
    /* Unpacking works within quarters of a vector, so groups of four are dealt among them first. */
    Wide dealt = _mm512_setr_epi32(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
    Lanes lanes = lanes_below(count);
    Wide indices = _mm512_permutexvar_epi32(dealt, wide_load(from, lanes, 64));
    Wide blue = look_up(&planes[0], indices);
    Wide green = look_up(&planes[1], indices);
    Wide red = look_up(&planes[2], indices);
    Wide lows[2] = {_mm512_unpacklo_epi8(blue, green), _mm512_unpackhi_epi8(blue, green)};
    Wide highs[2] = {_mm512_unpacklo_epi8(red, wide_splat(255)),
                     _mm512_unpackhi_epi8(red, wide_splat(255))};
    UNROLL_4
    for (int i = 0; i < 4; i++) {
        Wide pixels = i % 2 ? _mm512_unpackhi_epi16(lows[i / 2], highs[i / 2])
                            : _mm512_unpacklo_epi16(lows[i / 2], highs[i / 2]);
        if (i * 16 < count) {
            _mm512_mask_storeu_epi32(to + i * 16, (__mmask16)(lanes >> i * 16), pixels);
        }
    }
}

WIDE_FUNCTION void expand(uint32_t *to, const uint8_t *from, int count, const uint32_t *colors) {
    if (count < 64) { /* too few to repay making the planes */
        pf__avx2_kernels.expand(to, from, count, colors);
        return;
    }
    const Table planes[3] = {plane_of(colors, 0), plane_of(colors, 1), plane_of(colors, 2)};
    int x = pf_min((int)(-(uintptr_t)to % 64 / sizeof *to), count); /* up to a cache line */
    expand_piece(to, from, x, planes);
    for (; x < count - 64; x += 64) {
        expand_piece(to + x, from + x, 64, planes);
    }
    expand_piece(to + x, from + x, count - x, planes);
}

static int nearest(const pf_palette *palette, pf_color color) {
    return pf__avx2_kernels.nearest(palette, color);
}

static void least_ranks(const ColorSearch *search) { pf__avx2_kernels.least_ranks(search); }

static void listed_ranks(uint32_t *ranks, const uint32_t *colors, int count,
                         const RankingList *const *lists) {
    pf__avx2_kernels.listed_ranks(ranks, colors, count, lists);
}

static int shortlist(uint8_t *entries, const uint32_t *colors, int count, RankingList list,
                     const struct Ranking *rankings) {
    return pf__avx2_kernels.shortlist(entries, colors, count, list, rankings);
}

static void scraps(const Scatter *job) { pf__avx2_kernels.scraps(job); }

static void fire(const FireRow *row) { pf__avx2_kernels.fire(row); }

#define VECTOR_TARGET WIDE_TARGET
#include "gfx/kernels/mask_loops.h"

const Kernels pf__avx512_kernels = {OWN_KERNELS, .copy = copy, .walls = walls,
                                    .remaps_freely = true, .turns_by_windows = true};

#endif
