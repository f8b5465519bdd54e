/* The set for CPUs with no vectors: four pixels at a time in a word, and few
 * multiplications. What that would not speed up is left to the scalar set. */
#include <string.h>

#include "gfx/color/colors.h"
#include "gfx/kernels/kernels.h"

#if HAVE_WORD_KERNELS

#define ONES 0x01010101U
#define TOPS 0x80808080U

static const Kernels *const plain = &pf__scalar_kernels;

ALWAYS_INLINE uint32_t load_word(const uint8_t *from) {
    uint32_t word = 0;
    memcpy(&word, from, sizeof word);
    return word;
}

ALWAYS_INLINE void store_word(uint8_t *to, uint32_t word) { memcpy(to, &word, sizeof word); }

ALWAYS_INLINE uint32_t reversed(uint32_t word) {
    return word << 24 | (word & 0xFF00) << 8 | (word >> 8 & 0xFF00) | word >> 24;
}

ALWAYS_INLINE bool has_zero_byte(uint32_t word) {
    uint32_t borrowed = (word - ONES) | word;
    OPAQUE(borrowed); /* or it would take a copy and a NOT */
    return (borrowed ^ word) & TOPS;
}

/* Stores those bytes of `word` whose byte in `choice` is not 0. */
ALWAYS_INLINE void store_chosen(uint8_t *to, uint32_t word, uint32_t choice) {
    uint32_t tops = (((choice & ~TOPS) + ~TOPS) | choice) & TOPS;
    uint32_t beneath = load_word(to);
    store_word(to, beneath ^ ((beneath ^ word) & (2 * tops - (tops >> 7))));
}

/* ---- Copies ---- */

typedef enum Action { COPY, KEYED_ZERO, KEYED, MIRRORED } Action;

ALWAYS_INLINE void put_word(uint8_t *to, uint32_t word, Action action, uint32_t keys) {
    uint32_t unlike = action == KEYED_ZERO ? word : word ^ keys;
    if (action == COPY || !has_zero_byte(unlike)) {
        store_word(to, word);
    } else if (unlike != 0) {
        store_chosen(to, word, unlike);
    }
}

/* Empty rows are common in borders, sprites and upper layers. A solid row fails at once. */
ALWAYS_INLINE bool is_empty(const uint8_t *from, int words, uint32_t keys) {
    if (load_word(from) != keys) {
        return false;
    }
    uint32_t unlike = 0;
    UNROLL_FULLY
    for (ptrdiff_t i = 4; i < 4 * words; i += 4) {
        unlike |= load_word(from + i) ^ keys;
    }
    return unlike == 0;
}

/* The columns from `x` on, `words` wide. */
ALWAYS_INLINE void put_strip(const Blit *box, int x, int words, Action action, uint32_t keys) {
    const ptrdiff_t to_pitch = box->to_pitch;
    const ptrdiff_t from_pitch = box->from_pitch;
    uint8_t *to = box->to + x;
    const uint8_t *from = box->from + (action == MIRRORED ? box->width - x - 4 : x);
    for (int rows = box->height;; to += to_pitch, from += from_pitch) {
        if (action == COPY || action == MIRRORED || words == 1 || !is_empty(from, words, keys)) {
            UNROLL_FULLY
            for (ptrdiff_t i = 0; i < 4 * words; i += 4) {
                put_word(to + i,
                         action == MIRRORED ? reversed(load_word(from - i)) : load_word(from + i),
                         action, keys);
            }
        }
        if (--rows == 0) {
            return;
        }
    }
}

/* In upright strips, so that a row has no loop of its own. The box is at least a word wide, and the
 * last word may overlap the one before. */
ALWAYS_INLINE void put_box(const Blit *box, Action action, int key) {
    const uint32_t keys = (uint32_t)key * ONES;
    int x = 0;
    for (; x + 16 <= box->width; x += 16) {
        put_strip(box, x, 4, action, keys);
    }
    if (action != MIRRORED && x + 8 <= box->width) {
        put_strip(box, x, 2, action, keys);
        x += 8;
    }
    for (; x < box->width; x += 4) {
        put_strip(box, pf_min(x, box->width - 4), 1, action, keys);
    }
}

NEVER_INLINE void keyed_band(const Blit *box, int key) {
    if (box->width >= 4) {
        key == 0 ? put_box(box, KEYED_ZERO, 0) : put_box(box, KEYED, key);
        return;
    }
    for (ptrdiff_t x = 0; x < box->width; x++) {
        const Blit at = *box;
        for (ptrdiff_t rows = at.height, from = x, to = x; rows > 0;
             rows--, from += at.from_pitch, to += at.to_pitch) {
            if (at.from[from] != key) {
                at.to[to] = at.from[from];
            }
        }
    }
}

/* A band of rows at a time, which a small cache holds from one strip to the next. */
static void keyed(const Blit *blit, int key) {
    enum { BAND = 32 };
    if (key == NO_KEY) {
        plain->copy(blit);
    } else if (blit->height <= BAND) {
        keyed_band(blit, key);
    } else {
        for (int y = 0; y < blit->height; y += BAND) {
            Blit band =
                blit_within(blit, (pf_rect){0, y, blit->width, pf_min(blit->height - y, BAND)});
            keyed_band(&band, key);
        }
    }
}

static void mirrored(const Blit *blit, int key) {
    key == NO_KEY || blit->width < 4 ? plain->mirrored(blit, key) : put_box(blit, MIRRORED, key);
}

static void transposed(const Blit *blit, int key) {
    const Blit box = *blit;
    if (key != NO_KEY) {
        plain->transposed(blit, key);
        return;
    }
    for (ptrdiff_t y = 0; y < box.height; y++) {
        uint8_t *to = box.to + y * box.to_pitch;
        ptrdiff_t at = y;
        UNROLL_4
        for (int x = 0; x < box.width; x++, at += box.from_pitch) {
            to[x] = box.from[at];
        }
    }
}

static void keyed_columns(const Patches *job, pf_rect part, int left, int right) {
    if (left < right) {
        Blit blit = blit_within(&job->box, (pf_rect){left, part.y, right - left, part.height});
        keyed_band(&blit, job->key);
    }
}

static void patches(const Patches *job) {
    for (const Patch *patch = job->first; patch < job->end; patch++) {
        const pf_rect part = patch_within(job, patch);
        const int end = part.x + part.width;
        const int left = pf_max(patch->solid_left - job->skip.x, part.x);
        const int right = pf_min(patch->solid_right - job->skip.x, end);
        if (right - left < PATCH_GAP) {
            keyed_columns(job, part, part.x, end);
            continue;
        }
        Blit solid = blit_within(&job->box, (pf_rect){left, part.y, right - left, part.height});
        put_box(&solid, COPY, 0);
        keyed_columns(job, part, part.x, left);
        keyed_columns(job, part, right, end);
    }
}

static void tiles(const TileRun *run) {
    for (int i = 0; i < run->count; i++) {
        if (run->tiles[i]) {
            Blit blit = tile_blit(run, i);
            run->key == NO_KEY &&blit.width >= 4 ? put_box(&blit, COPY, 0) : keyed(&blit, run->key);
        }
    }
}

static void stencil(const Stencil *box) {
    const Stencil at = *box;
    if (at.width < 4) {
        plain->stencil(box);
        return;
    }
    const uint32_t colors = at.color * ONES;
    for (int left = 0; left < at.width; left += 4) {
        const int x = pf_min(left, at.width - 4);
        const uint32_t columns = load_word(at.columns + x);
        for (ptrdiff_t y = 0, place = x; columns && y < at.height; y++, place += at.pitch) {
            const uint32_t drawn = columns & at.rows[y] * ONES;
            if (drawn) {
                store_chosen(at.to + place, colors, drawn);
            }
        }
    }
}

/* ---- Paints ---- */

#if defined(__i386__) && defined(__GNUC__)
/* A compiler clears the index's register anew for each byte, and runs out of registers. */
#define REMAP_WORDS(offsets)                                                                       \
    __asm__ volatile(".irp at, " offsets "\n"                                                      \
                     "movb 2 + \\at(%1), %b0; movb (%3, %0), %%al\n"                               \
                     "movb 3 + \\at(%1), %b0; movb (%3, %0), %%ah; shl $16, %%eax\n"               \
                     "movb \\at(%1), %b0; movb (%3, %0), %%al\n"                                   \
                     "movb 1 + \\at(%1), %b0; movb (%3, %0), %%ah; mov %%eax, \\at(%2)\n"          \
                     ".endr"                                                                       \
                     : "+&q"(index)                                                                \
                     : "r"(from), "r"(to), "r"(table)                                              \
                     : "eax", "memory", "cc")
#endif

ALWAYS_INLINE void remap_row(uint8_t *to, const uint8_t *from, int count, const uint8_t *table) {
    const uint8_t *const end = from + count;
#ifdef REMAP_WORDS
    uint32_t index = 0;
    for (const uint8_t *stop = from + (count & ~15); from != stop; from += 16, to += 16) {
        REMAP_WORDS("0, 4, 8, 12");
    }
    for (const uint8_t *stop = from + (count & 12); from != stop; from += 4, to += 4) {
        REMAP_WORDS("0");
    }
#endif
    while (from != end) {
        *to++ = table[*from++];
    }
}

NEVER_INLINE void remap_box(const Blit *blit, const uint8_t *table) {
    const Blit box = *blit;
    for (ptrdiff_t y = 0; y < box.height; y++) {
        remap_row(box.to + y * box.to_pitch, box.from + y * box.from_pitch, box.width, table);
    }
}

/* It has one of the two tables. */
ALWAYS_INLINE void paint_row(uint8_t *to, const uint8_t *from, int count, int key,
                             const pf_remap *remap, const pf_blend *blend) {
    for (const uint8_t *end = from + count; from != end; from++, to++) {
        if (*from != key) {
            *to = remap ? remap->to[*from] : blend->over[*from].to[*to];
        }
    }
}

NEVER_INLINE void remap_column(uint8_t *to, const uint8_t *from, const Blit *box,
                               const uint8_t *table) {
    const ptrdiff_t to_pitch = box->to_pitch;
    const ptrdiff_t from_pitch = box->from_pitch;
    *to = table[*from];
    for (int rows = box->height; --rows > 0;) {
        to += to_pitch;
        from += from_pitch;
        *to = table[*from];
    }
}

NEVER_INLINE void paint_box(const Blit *blit, const Paint *paint) {
    const Blit box = *blit;
    for (ptrdiff_t y = 0; y < box.height; y++) {
        uint8_t *to = box.to + y * box.to_pitch;
        const uint8_t *from = box.from + y * box.from_pitch;
        if (paint->remap) {
            paint_row(to, from, box.width, paint->key, paint->remap, NULL);
        } else {
            paint_row(to, from, box.width, paint->key, NULL, paint->blend);
        }
    }
}

static void painted(const Blit *blit, const Paint *paint) {
    if (paint->operation != PF_COPY || !paint->remap == !paint->blend) {
        plain->painted(blit, paint);
    } else if (paint->blend || paint->key != NO_KEY) {
        paint_box(blit, paint);
    } else if (blit->width >= 4) {
        remap_box(blit, paint->remap->to);
    } else {
        for (int x = 0; x < blit->width; x++) {
            remap_column(blit->to + x, blit->from + x, blit, paint->remap->to);
        }
    }
}

/* ---- The raycaster ---- */

/* Over a square of 2^bits texels, whose rows lie end to end. */
ALWAYS_INLINE void walk_square(uint8_t *to, int count, FloorWalk at, int bits) {
    const uint8_t *texels = at.texture.corner;
    const uint8_t *light = at.light->to;
    UNROLL_4
    for (int i = 0; i < count; i++, at.u += at.u_step, at.v += at.v_step) {
        to[i] = light[texels[at.v >> (32 - bits) << bits | at.u >> (32 - bits)]];
    }
}

static void floor_row(uint8_t *to, int count, const FloorWalk *walk) {
    const WallTexture *texture = &walk->texture;
    const int side = texture->width;
    const bool is_square =
        texture->height == side && texture->x_bytes == 1 && texture->y_bytes == side;
    switch (is_square ? side : 0) {
    case 16:
        walk_square(to, count, *walk, 4);
        break;
    case 32:
        walk_square(to, count, *walk, 5);
        break;
    case 64:
        walk_square(to, count, *walk, 6);
        break;
    case 128:
        walk_square(to, count, *walk, 7);
        break;
    default:
        plain->floor_row(to, count, walk);
    }
}

/* ---- Colours ---- */

/* Green alone rules most entries out. */
static int nearest(const pf_palette *palette, pf_color color) {
    int best = 0;
    int least = INT32_MAX;
    int reach = 255; /* the most that a nearer entry's green can differ by */
    for (int i = 0; i < 256; i++) {
        if ((unsigned)(palette->colors[i].g - color.g + reach) > 2U * (unsigned)reach) {
            continue;
        }
        const int distance = color_distance(palette->colors[i], color);
        if (distance < least) {
            least = distance;
            best = i;
            while (GREEN_WEIGHT * (reach * 3 / 4) * (reach * 3 / 4) > least) {
                reach = reach * 3 / 4;
            }
        }
    }
    return best;
}

static void least_ranks(const ColorSearch *search) {
    const uint8_t *const end = search->entries + search->entry_count;
    const Ranking *const rankings = search->rankings;
    for (int i = 0; i < search->count; i++) {
        const pf_color color = color_of_word(search->colors[i]);
        const int red = 16 * color.r;
        const int green = 16 * color.g;
        const int blue = 16 * color.b;
        int best = INT32_MAX;
        for (const uint8_t *index = search->entries; index != end; index++) {
            const Ranking *entry = &rankings[*index];
            best = pf_min(best, entry->black + entry->red * red + entry->green * green +
                                    entry->blue * blue);
        }
        search->ranks[i] = (uint32_t)best;
    }
}

/* ---- The rest ---- */

static void fill(uint8_t *to, ptrdiff_t pitch, int width, int height, uint8_t color) {
    plain->fill(to, pitch, width, height, color);
}

static void spans(uint8_t *to, ptrdiff_t pitch, int width, const RowSpan *list, int count,
                  uint8_t color) {
    plain->spans(to, pitch, width, list, count, color);
}

static void sampled(uint8_t *to, int count, const Walk *walk, int key) {
    plain->sampled(to, count, walk, key);
}

static void textured(const Trapezoid *shapes, int count, const Mapping *mapping) {
    plain->textured(shapes, count, mapping);
}

static void expand(uint32_t *to, const uint8_t *from, int count, const uint32_t *colors) {
    plain->expand(to, from, count, colors);
}

static void listed_ranks(uint32_t *ranks, const uint32_t *colors, int count,
                         const RankingList *const *lists) {
    plain->listed_ranks(ranks, colors, count, lists);
}

static int shortlist(uint8_t *entries, const uint32_t *colors, int count, RankingList list,
                     const Ranking *rankings) {
    return plain->shortlist(entries, colors, count, list, rankings);
}

static bool differs(const uint8_t *bytes, const uint8_t *others, uint8_t value) {
    return plain->differs(bytes, others, value);
}

static void copy(const Blit *blit) { plain->copy(blit); }
static void stretched(const Stretching *stretch) { plain->stretched(stretch); }
static bool touching(const Contact *contact) { return plain->touching(contact); }
static void scraps(const Scatter *job) { plain->scraps(job); }
static void turned(const Turning *turning) { plain->turned(turning); }
static void trapezoid(const Trapezoid *shape) { plain->trapezoid(shape); }
static void fire(const FireRow *row) { plain->fire(row); }
static void mask_row(const MaskRow *row) { plain->mask_row(row); }

static void masked(const Blit *blit, const uint8_t *levels, uint8_t threshold) {
    plain->masked(blit, levels, threshold);
}

const Kernels pf__word_kernels = {OWN_KERNELS, .copy = copy, .walls = pf__scalar_walls};

#endif
