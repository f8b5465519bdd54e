/* Turning, stretching and collision, written once over the layer in vector.h. As in
 * vector_boxes.h, the last piece of a row or column may overlap the one before. */
#ifndef PF_GFX_KERNELS_VECTOR_SPRITES_H
#define PF_GFX_KERNELS_VECTOR_SPRITES_H

#include "base/wide.h"
#include "gfx/kernels/vector_boxes.h"

enum { SQUARE = 16 };

VECTOR_INLINE void put_keyed(uint8_t *to, Vec source, Vec key, bool is_keyed, int size) {
    vec_store(to, is_keyed ? over(source, key, to, size) : source, size);
}

/* ---- Long rows ---- */

enum { LINE_BYTES = 64 };
enum { LARGE_PITCH = 512 }; /* such a page overflows the nearest caches */

VECTOR_INLINE void copy_line(uint8_t *to, const uint8_t *from) {
    UNROLL_4
    for (int x = 0; x < LINE_BYTES; x += VECTOR_BYTES) {
        vec_store(to + x, vec_load(from + x, VECTOR_BYTES), VECTOR_BYTES);
    }
}

/* A long row goes a cache line at a time, while the next row is fetched. */
VECTOR_FUNCTION void copy_by_lines(const Blit *blit) {
    if (VECTOR_BYTES < 32 || blit->width < LONG_ROW) {
        copy(blit);
        return;
    }
    const Blit box = *blit;
    const ptrdiff_t last = box.width - LINE_BYTES;
    for (ptrdiff_t y = 0; y < box.height; y++) {
        uint8_t *to = box.to + y * box.to_pitch;
        const uint8_t *from = box.from + y * box.from_pitch;
        if (box.to_pitch >= LARGE_PITCH) { /* the cache is missed anyway, so loads go unsplit */
            for (ptrdiff_t x = 0; x < last; x += LINE_BYTES) {
                copy_line(to + x, from + x);
            }
            copy_line(to + last, from + last);
            continue;
        }
        /* Rows go upwards in a scroll, whose next target has just been read. */
        const ptrdiff_t on = y + 1 < box.height;
        const uint8_t *next =
            box.to_pitch < 0 ? from + on * box.from_pitch : to + on * box.to_pitch;
        copy_line(to, from);
        for (ptrdiff_t x = LINE_BYTES - (ptrdiff_t)((uintptr_t)to % LINE_BYTES); x < last;
             x += LINE_BYTES) {
            vec_prefetch(next + x);
            copy_line(to + x, from + x);
        }
        copy_line(to + last, from + last);
    }
}

/* ---- Patches ---- */

VECTOR_INLINE void brush_column(const Brush *brush, Blit box) {
    Place at = {box.to, box.from};
    if (box.height < PATCH_HEIGHT) {
        for (ptrdiff_t y = 0; y < box.height; y++) {
            at = (Place){box.to + y * box.to_pitch, box.from + y * box.from_pitch};
            vec_store(at.to, piece(brush, at, VECTOR_BYTES), VECTOR_BYTES);
        }
        return;
    }
    UNROLL_FULLY
    for (int y = 0; y < PATCH_HEIGHT; y++) {
        at = y > 0 ? (Place){at.to + box.to_pitch, at.from + box.from_pitch} : at;
        OPAQUE(at.to);
        OPAQUE(at.from);
        vec_store(at.to, piece(brush, at, VECTOR_BYTES), VECTOR_BYTES);
    }
}

/* A column at a time, since the length of each row could not be predicted. Columns may reach past a
 * patch, as drawing a pixel twice does no harm. */
VECTOR_INLINE void brush_patches(const Brush *brush, Patches job) {
    for (const Patch *patch = job.first; patch < job.end; patch++) {
        pf_rect part = patch_within(&job, patch);
        const int right = part.x + part.width;
        if (part.width <= 0) {
            continue;
        }
        /* Columns that overlap have to wait for each other, so they are fitted in if they can be.
         */
        int x = pf_max(right - (part.width + VECTOR_BYTES - 1) / VECTOR_BYTES * VECTOR_BYTES, 0);
        if (part.width > 6 * VECTOR_BYTES) {
            x = part.x - (int)((uintptr_t)blit_within(&job.box, part).to % VECTOR_BYTES);
        }
        for (; x < right; x += VECTOR_BYTES) {
            part.x = pf_clamp(x, 0, job.box.width - VECTOR_BYTES);
            const int left = part.x + job.skip.x;
            if (left >= patch->solid_left && left + VECTOR_BYTES <= patch->solid_right) {
                brush_column(&(Brush){.action = COPY}, blit_within(&job.box, part));
            } else {
                brush_column(brush, blit_within(&job.box, part));
            }
        }
    }
}

VECTOR_FUNCTION void patches(const Patches *job) {
    if (job->key == 0) {
        brush_patches(&(Brush){vec_splat(0), KEYED_ZERO}, *job);
    } else {
        brush_patches(&(Brush){vec_splat((uint8_t)job->key), KEYED}, *job);
    }
}

/* ---- Transposing ---- */

/* Four rounds of zipping transpose 16x16 bytes. For less, what is not stored is never compiled. */
VECTOR_INLINE void transpose_block(const Blit *box, ptrdiff_t x, ptrdiff_t y, int key, int size) {
    const int side = size < SQUARE ? size : SQUARE;
    const uint8_t *from = box->from + (x * box->from_pitch + y);
    Vec rows[2][SQUARE];
    UNROLL_FULLY
    for (int i = 0; i < SQUARE; i++) {
        rows[0][i] = vec_load(from + i % side * box->from_pitch, side);
#if VECTOR_BYTES == 32
        if (size == 32) {
            rows[0][i] = vec_load_halves(from, from + SQUARE * box->from_pitch);
            from += i < SQUARE - 1 ? box->from_pitch : 0;
            OPAQUE(from);
        }
#endif
    }
    UNROLL_4
    for (int round = 0; round < 4; round++) {
        const Vec *before = rows[round % 2];
        UNROLL_FULLY
        for (int i = 0; i < SQUARE; i++) {
            rows[1 - round % 2][i] = vec_zip(before[i / 2], before[i / 2 + SQUARE / 2], i % 2);
        }
    }
    uint8_t *to = box->to + (y * box->to_pitch + x);
    UNROLL_FULLY
    for (int i = 0; i < side; i++) {
        put_keyed(to, rows[0][i], vec_splat((uint8_t)key), key != NO_KEY, size);
        to += i < side - 1 ? box->to_pitch : 0;
        OPAQUE(to);
    }
}

VECTOR_INLINE void transpose_box(Blit box, int key, int size) {
    const int side = size < SQUARE ? size : SQUARE;
    for (int x = 0; x < box.width; x += size) {
        for (int y = 0; y < box.height; y += side) {
            transpose_block(&box, pf_min(x, box.width - size), pf_min(y, box.height - side), key,
                            size);
        }
    }
}

VECTOR_FUNCTION void transposed(const Blit *blit, int key) {
    int least = pf_min(blit->width, blit->height);
    if (least >= SQUARE && blit->width >= VECTOR_BYTES) {
        transpose_box(*blit, key, VECTOR_BYTES);
#if VECTOR_BYTES > 16
    } else if (least >= SQUARE) {
        transpose_box(*blit, key, SQUARE);
#endif
    } else if (least >= 8) {
        transpose_box(*blit, key, 8);
    } else if (least >= 4) {
        transpose_box(*blit, key, 4);
    } else {
        pf__scalar_kernels.transposed(blit, key);
    }
}

/* ---- Turning ---- */

/* For small boxes, where finding each row's ends would cost more than testing every pixel. */
VECTOR_INLINE void turn_strip(const Turning *job, int x) {
    const Vec high = pair_of(job->source.width - 1, job->source.height - 1);
    const Vec bytes = pair_of(1, (int)job->from_pitch);
    const Vec zero = vec_splat(0);
    const Vec keyed = vec_splat(job->key == NO_KEY ? 0 : 255);
    Vec u[GROUP / VECTOR_LANES];
    Vec v[GROUP / VECTOR_LANES];
    for (int i = 0; i < GROUP / VECTOR_LANES; i++, x += VECTOR_LANES) {
        u[i] = vec_count32((uint32_t)(job->start.x + x * job->across.x), (uint32_t)job->across.x);
        v[i] = vec_count32((uint32_t)(job->start.y + x * job->across.y), (uint32_t)job->across.y);
    }
    uint8_t *corner = job->to + x - GROUP;
    for (ptrdiff_t y = 0; y < job->box.height; y++) {
        int32_t offsets[GROUP];
        Vec strays[GROUP / VECTOR_LANES];
        UNROLL_4
        for (int i = 0; i < GROUP / VECTOR_LANES; i++) {
            Vec places = vec_places(u[i], v[i]);
            Vec within = vec_clamp(places, zero, high);
            vec_store(offsets + i * VECTOR_LANES, vec_offsets(within, bytes), VECTOR_BYTES);
            strays[i] = vec_xor(places, within);
            u[i] = vec_add32(u[i], vec_splat32((uint32_t)job->down.x));
            v[i] = vec_add32(v[i], vec_splat32((uint32_t)job->down.y));
        }
        uint8_t texels[GROUP];
        fetch_bytes(texels, job->from, offsets, GROUP);
        uint8_t *to = corner + y * job->to_pitch;
        Vec beneath = vec_load(to, GROUP);
        Vec drawn = vec_assemble(texels, GROUP);
        drawn = vec_select(vec_and(vec_equal(drawn, vec_splat((uint8_t)job->key)), keyed), beneath,
                           drawn);
        vec_store(to, vec_select(vec_zero_lanes(strays), drawn, beneath), GROUP);
    }
}

VECTOR_FUNCTION void turned(const Turning *turning) {
    const Turning job = *turning;
    if (job.box.width < GROUP) {
        pf__scalar_kernels.turned(turning);
        return;
    }
    for (int x = 0; x < job.box.width; x += GROUP) {
        turn_strip(&job, pf_min(x, job.box.width - GROUP));
    }
}

/* ---- Stretching ---- */

#if VECTOR_PICKS
enum { MAX_WINDOWS = 4 };

/* Picks a strip's pixels out of a few runs of `window` bytes. False if that would take too many. */
VECTOR_INLINE bool pick_strip(const Stretching *box, int x, int size, int window) {
    const ptrdiff_t *columns = box->columns + x;
    const int64_t last_start = max64(box->columns[0], box->columns[box->width - 1]) - window + 1;
    const int64_t low = min64(columns[0], columns[size - 1]);
    const int64_t count = abs64(columns[0] - columns[size - 1]) / window + 1;
    if (count > MAX_WINDOWS) {
        return false;
    }
    ptrdiff_t starts[MAX_WINDOWS];
    Vec picks[MAX_WINDOWS];
    for (int i = 0; i == 0 || i < count; i++) {
        starts[i] = (ptrdiff_t)min64(low + i * window, last_start);
        uint8_t indices[SQUARE];
        for (int k = 0; k < size; k++) {
            size_t index = (size_t)(columns[k] - starts[i]);
            indices[k] = index < (size_t)window ? (uint8_t)index : 255;
        }
        picks[i] = vec_load(indices, size);
    }
    const Vec key = vec_splat((uint8_t)box->key);
    for (ptrdiff_t y = 0; y < box->height; y++) {
        Vec drawn = vec_pick(vec_load(box->rows[y] + starts[0], window), picks[0]);
        for (int i = 1; i < count; i++) {
            drawn = vec_or(drawn, vec_pick(vec_load(box->rows[y] + starts[i], window), picks[i]));
        }
        put_keyed(box->to + (y * box->pitch + x), drawn, key, box->key != NO_KEY, size);
    }
    return true;
}
#endif

VECTOR_INLINE void fetch_strip(const Stretching *box, int x, int size) {
    const Vec key = vec_splat((uint8_t)box->key);
    const uint8_t *fetched = NULL;
    Vec drawn = key;
    for (ptrdiff_t y = 0; y < box->height; y++) {
        if (box->rows[y] != fetched) {
            fetched = box->rows[y];
            uint8_t bytes[SQUARE];
            UNROLL_FULLY
            for (int i = 0; i < size; i++) {
                bytes[i] = fetched[box->columns[x + i]];
            }
            drawn = vec_assemble(bytes, size);
        }
        put_keyed(box->to + (y * box->pitch + x), drawn, key, box->key != NO_KEY, size);
    }
}

VECTOR_INLINE void stretch_box(Stretching box, int size) {
    for (int next = 0; next < box.width; next += size) {
        int x = pf_min(next, box.width - size);
#if VECTOR_PICKS
        int64_t span = abs64(box.columns[0] - box.columns[box.width - 1]) + 1;
        if (size == SQUARE && (span >= SQUARE ? pick_strip(&box, x, size, SQUARE)
                                              : span >= 8 && pick_strip(&box, x, size, 8))) {
            continue;
        }
#endif
        fetch_strip(&box, x, size);
    }
}

VECTOR_FUNCTION void stretched(const Stretching *stretch) {
    if (stretch->width >= SQUARE) {
        stretch_box(*stretch, SQUARE);
    } else if (stretch->width >= 8) {
        stretch_box(*stretch, 8);
    } else if (stretch->width >= 4) {
        stretch_box(*stretch, 4);
    } else {
        pf__scalar_kernels.stretched(stretch);
    }
}

/* ---- Collision ---- */

VECTOR_INLINE Mask either_clear(const Contact *box, ptrdiff_t x, ptrdiff_t y, int size) {
    return vec_or(
        vec_equal(vec_load(box->a + (y * box->a_pitch + x), size), vec_splat(box->a_key)),
        vec_equal(vec_load(box->b + (y * box->b_pitch + x), size), vec_splat(box->b_key)));
}

VECTOR_INLINE bool touching_in_pieces(Contact box, int size) {
    enum { ROWS_A_TEST = 32 };
    const ptrdiff_t last = box.width - size;
    for (ptrdiff_t y = 0; y < box.height;) {
        Mask clear = vec_splat(255);
        for (const int64_t end = min64(y + ROWS_A_TEST, box.height); y < end; y++) {
            clear = vec_and(
                clear, vec_and(either_clear(&box, 0, y, size), either_clear(&box, last, y, size)));
            for (ptrdiff_t x = size; size == VECTOR_BYTES && x < last; x += size) {
                clear = vec_and(clear, either_clear(&box, x, y, size));
            }
        }
        uint64_t words[4] = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
        vec_store(words, clear, size);
        if (~(words[0] & words[1] & words[2] & words[3])) {
            return true;
        }
    }
    return false;
}

VECTOR_FUNCTION bool touching(const Contact *contact) {
    int width = contact->width;
    return width >= VECTOR_BYTES ? touching_in_pieces(*contact, VECTOR_BYTES)
           : width >= 16         ? touching_in_pieces(*contact, 16)
           : width >= 8          ? touching_in_pieces(*contact, 8)
           : width >= 4          ? touching_in_pieces(*contact, 4)
                                 : pf__scalar_kernels.touching(contact);
}

#endif
