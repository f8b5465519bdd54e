/* The reference set: plain C, a pixel at a time. */
#include <string.h>

#include "gfx/color/colors.h"
#include "gfx/kernels/kernels.h"

static void fill(uint8_t *to, ptrdiff_t pitch, int width, int height, uint8_t color) {
    if (pitch == width) {
        memset(to, color, (size_t)width * (size_t)height);
        return;
    }
    for (int y = 0; y < height; y++) {
        memset(to + y * pitch, color, (size_t)width);
    }
}

static void copy(const Blit *blit) {
    for (int y = 0; y < blit->height; y++) {
        memcpy(blit->to + y * blit->to_pitch, blit->from + y * blit->from_pitch,
               (size_t)blit->width);
    }
}

static inline void copy_unless_key(Blit blit, int key, ptrdiff_t step) {
    for (int y = 0; y < blit.height; y++) {
        uint8_t *to = blit.to + y * blit.to_pitch;
        const uint8_t *from = blit.from + y * blit.from_pitch + (step < 0 ? blit.width - 1 : 0);
        for (int x = 0; x < blit.width; x++) {
            to[x] = from[x * step] == key ? to[x] : from[x * step];
        }
    }
}

static void keyed(const Blit *blit, int key) { copy_unless_key(*blit, key, 1); }

static void mirrored(const Blit *blit, int key) { copy_unless_key(*blit, key, -1); }

static void transposed(const Blit *blit, int key) {
    const Blit box = *blit;
    for (int y = 0; y < box.height; y++) {
        uint8_t *to = box.to + y * box.to_pitch;
        for (int x = 0; x < box.width; x++) {
            uint8_t pixel = box.from[x * box.from_pitch + y];
            to[x] = pixel == key ? to[x] : pixel;
        }
    }
}

static void stretched(const Stretching *stretch) {
    const Stretching box = *stretch;
    for (int y = 0; y < box.height; y++) {
        uint8_t *to = box.to + y * box.pitch;
        const uint8_t *row = box.rows[y];
        for (int x = 0; x < box.width; x++) {
            uint8_t pixel = row[box.columns[x]];
            to[x] = pixel == box.key ? to[x] : pixel;
        }
    }
}

static bool touching(const Contact *contact) {
    for (int y = 0; y < contact->height; y++) {
        const uint8_t *a = contact->a + y * contact->a_pitch;
        const uint8_t *b = contact->b + y * contact->b_pitch;
        for (int x = 0; x < contact->width; x++) {
            if (a[x] != contact->a_key && b[x] != contact->b_key) {
                return true;
            }
        }
    }
    return false;
}

static inline uint8_t paint_pixel(uint8_t drawn, uint8_t beneath, const Paint *paint) {
    drawn = paint->remap ? paint->remap->to[drawn] : drawn;
    drawn = paint->blend ? paint->blend->over[drawn].to[beneath] : drawn;
    switch (paint->operation) {
    case PF_AND:
        return drawn & beneath;
    case PF_OR:
        return drawn | beneath;
    case PF_XOR:
        return drawn ^ beneath;
    default:
        return drawn;
    }
}

static void painted(const Blit *blit, const Paint *paint) {
    const Paint kept = *paint; /* in registers, since a pixel could alias the original */
    for (int y = 0; y < blit->height; y++) {
        uint8_t *to = blit->to + y * blit->to_pitch;
        const uint8_t *from = blit->from + y * blit->from_pitch;
        for (int x = 0, width = blit->width; x < width; x++) {
            if (from[x] != kept.key) {
                to[x] = paint_pixel(from[x], to[x], &kept);
            }
        }
    }
}

static void patches(const Patches *job) {
    for (const Patch *patch = job->first; patch < job->end; patch++) {
        pf_rect part = patch_within(job, patch);
        if (part.width > 0) {
            copy_unless_key(blit_within(&job->box, part), job->key, 1);
        }
    }
}

static void scraps(const Scatter *job) {
    for (const Scrap *scrap = job->first; scrap < job->end; scrap++) {
        blend_scrap(job, scrap->x - job->skip.x, scrap->y - job->skip.y);
    }
}

static void sampled(uint8_t *to, int count, const Walk *walk, int key) {
    Walk at = *walk;
    for (int x = 0; x < count; x++, at.u += at.u_step, at.v += at.v_step) {
        uint8_t texel = at.texels[(int)(at.u >> 16) * at.u_bytes + (int)(at.v >> 16) * at.v_bytes];
        to[x] = texel == key ? to[x] : texel;
    }
}

static void turned(const Turning *turning) {
    const Turning job = *turning;
    for (int y = 0; y < job.box.height; y++) {
        uint8_t *to = job.to + y * job.to_pitch;
        for (int x = 0; x < job.box.width; x++) {
            int u = (job.start.x + x * job.across.x + y * job.down.x) >> 16;
            int v = (job.start.y + x * job.across.y + y * job.down.y) >> 16;
            if (u >= 0 && u < job.source.width && v >= 0 && v < job.source.height) {
                uint8_t texel = job.from[v * job.from_pitch + u];
                to[x] = texel == job.key ? to[x] : texel;
            }
        }
    }
}

static void fill_textured(const Trapezoid *shape, const Mapping map) {
    for (int y = 0; y < shape->height; y++) {
        uint8_t *row = shape->to + y * shape->pitch;
        int x = pf_max((int)((shape->left + y * shape->left_step) >> 32), 0);
        int end = pf_min((int)((shape->right + y * shape->right_step) >> 32), shape->width);
        uint32_t u = map.walk.u + map.u_down * (uint32_t)y + map.walk.u_step * (uint32_t)x;
        uint32_t v = map.walk.v + map.v_down * (uint32_t)y + map.walk.v_step * (uint32_t)x;
        for (; x < end; x++, u += map.walk.u_step, v += map.walk.v_step) {
            int column = pf_clamp((int32_t)u >> 16, map.low.x, map.high.x);
            int line = pf_clamp((int32_t)v >> 16, map.low.y, map.high.y);
            uint8_t texel = map.walk.texels[column * map.walk.u_bytes + line * map.walk.v_bytes];
            if (texel != map.paint.key) {
                row[x] = map.painted ? paint_pixel(texel, row[x], &map.paint) : texel;
            }
        }
    }
}

static void textured(const Trapezoid *shapes, int count, const Mapping *mapping) {
    Mapping rest = *mapping;
    for (int i = 0; i < count; i++) {
        fill_textured(&shapes[i], rest);
        rest.walk.u += rest.u_down * (uint32_t)shapes[i].height;
        rest.walk.v += rest.v_down * (uint32_t)shapes[i].height;
    }
}

static void trapezoid(const Trapezoid *shape) {
    for (int y = 0; y < shape->height; y++) {
        int left = pf_max((int)((shape->left + y * shape->left_step) >> 32), 0);
        int right = pf_min((int)((shape->right + y * shape->right_step) >> 32), shape->width);
        if (left < right) {
            memset(shape->to + y * shape->pitch + left, shape->color, (size_t)(right - left));
        }
    }
}

static void spans(uint8_t *to, ptrdiff_t pitch, int width, const RowSpan *list, int count,
                  uint8_t color) {
    (void)width;
    for (int i = 0; i < count; i++) {
        memset(to + list[i].y * pitch + list[i].left, color, list[i].length);
    }
}

static void stencil(const Stencil *box) {
    const Stencil at = *box;
    for (int y = 0; y < at.height; y++) {
        uint8_t *to = at.to + y * at.pitch;
        const uint8_t row = at.rows[y];
        for (int x = 0; x < at.width; x++) {
            to[x] = at.columns[x] & row ? at.color : to[x];
        }
    }
}

static void tiles(const TileRun *run) {
    for (int i = 0; i < run->count; i++) {
        if (run->tiles[i]) {
            Blit blit = tile_blit(run, i);
            run->key == NO_KEY ? copy(&blit) : keyed(&blit, run->key);
        }
    }
}

static void floor_row(uint8_t *to, int count, const FloorWalk *walk) {
    FloorWalk at = *walk;
    for (int i = 0; i < count; i++, at.u += at.u_step, at.v += at.v_step) {
        int x = (int)((at.u >> 16) * at.texture.width >> 16);
        int y = (int)((at.v >> 16) * at.texture.height >> 16);
        to[i] = at.light->to[at.texture.corner[x * at.texture.x_bytes + y * at.texture.y_bytes]];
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

static void expand(uint32_t *to, const uint8_t *from, int count, const uint32_t *colors) {
    for (int i = 0; i < count; i++) {
        to[i] = colors[from[i]];
    }
}

static int nearest(const pf_palette *palette, pf_color color) {
    int best = INT32_MAX;
    for (int i = 0; i < 256; i++) {
        best = pf_min(best, color_rank(palette->colors[i], i, color));
    }
    return best & 255;
}

static void least_ranks(const ColorSearch *search) {
    for (int i = 0; i < search->count; i++) {
        pf_color color = color_of_word(search->colors[i]);
        int best = INT32_MAX;
        for (int k = 0; k < search->entry_count; k++) {
            best = pf_min(best, rank_by(search->rankings[search->entries[k]], color));
        }
        search->ranks[i] = (uint32_t)best;
    }
}

static int least_listed(RankingList list, pf_color color) {
    int least = INT32_MAX;
    for (int i = 0; i < (list.end - list.blocks) * BLOCK_RANKINGS; i++) {
        least = pf_min(least, rank_by(block_ranking(list.blocks, i), color));
    }
    return least;
}

static void listed_ranks(uint32_t *ranks, const uint32_t *colors, int count,
                         const RankingList *const *lists) {
    for (int i = 0; i < count; i++) {
        ranks[i] = (uint32_t)least_listed(*lists[i], color_of_word(colors[i]));
    }
}

static int shortlist(uint8_t *entries, const uint32_t *colors, int count, RankingList list,
                     const Ranking *rankings) {
    pf_color low = color_of_word(colors[0]);
    pf_color high = low;
    for (int i = 1; i < count; i++) {
        pf_color c = color_of_word(colors[i]);
        low = pf_rgb(pf_min(low.r, c.r), pf_min(low.g, c.g), pf_min(low.b, c.b));
        high = pf_rgb(pf_max(high.r, c.r), pf_max(high.g, c.g), pf_max(high.b, c.b));
    }
    const Ranking rival = rankings[least_listed(list, color_between(low, high, 1, 2)) & 255];
    int listed = 0;
    for (int i = 0; i < (list.end - list.blocks) * BLOCK_RANKINGS; i++) {
        Ranking entry = block_ranking(list.blocks, i);
        pf_color best_corner = {entry.red < rival.red ? high.r : low.r,
                                entry.green < rival.green ? high.g : low.g,
                                entry.blue < rival.blue ? high.b : low.b};
        if (rank_by(entry, best_corner) <= rank_by(rival, best_corner)) {
            entries[listed++] = (uint8_t)entry.black;
        }
    }
    return listed;
}

static void fire(const FireRow *row) {
    const FireRow r = *row; /* or every store could have changed it */
    for (int x = 0; x < r.count; x++) {
        const uint8_t *a = r.below[0] + x;
        const uint8_t *b = r.below[1] + x;
        const uint8_t *c = r.below[2] + x;
        int mean = 0;
        if (r.neighbors == 2) {
            mean = (a[0] + b[0]) / 2;
        } else if (r.neighbors == 4) {
            mean = (a[-1] + a[0] + a[1] + b[0]) / 4;
        } else {
            mean = ((a[-1] + a[0] + a[1] + b[-1]) / 4 + (b[1] + c[-1] + c[0] + c[1]) / 4) / 2;
        }
        r.to[x] = (uint8_t)pf_max(mean - r.decay, 0);
    }
}

#define VECTOR_TARGET
#include "gfx/kernels/mask_loops.h"

const Kernels pf__scalar_kernels = {OWN_KERNELS, .copy = copy, .walls = pf__scalar_walls};
