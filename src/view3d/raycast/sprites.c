/* Sprites, from the farthest to the nearest, in the columns where no wall hides them. */
#include "gfx/frames.h"
#include "view3d/raycast/view.h"
#include "world/draw.h"

enum {
    NEAREST_SPRITE = PF_ONE / 16,
    TALLEST_SPRITE = PF_FIXED(64),
    DEFAULT_CELL_PIXELS = 64,
    SCRATCH_BYTES = 4 * PF_MAX_SCREEN_WIDTH
};

/* Pixels `first` to `end` - 1 of one axis, and the texels that they show, in 16.16. */
typedef struct Stretch {
    int first, end;
    uint32_t texel, step;
} Stretch;

typedef struct Sighting {
    const Frame *frame;
    pf_fixed depth;
    Stretch across, down;
} Sighting;

typedef struct Ranked {
    pf_fixed depth;
    int index;
} Ranked;

static bool stretch_over(Stretch *stretch, int64_t edge, int64_t length, int texels, int pixels) {
    stretch->first = pixel_from(edge, pixels);
    stretch->end = pixel_from(edge + length, pixels);
    if (stretch->first >= stretch->end) {
        return false;
    }
    /* Both are rounded down, so the last pixel stays inside the frame. */
    int64_t within = (int64_t)stretch->first * PF_ONE + PF_ONE / 2 - edge;
    int64_t all = (int64_t)texels * PF_ONE;
    stretch->texel = (uint32_t)(within * texels / ceil_div(length, 256) * 256);
    stretch->step = (uint32_t)min64(all * PF_ONE / length, all);
    return true;
}

static const Frame *frame_seen(const RaycastView *view, const pf_maze_sprite *sprite) {
    pf_image image = sprite->image;
    if (sprite->views > 1) {
        pf_fixed to_viewer = pf_atan2((int32_t)(view->view_ray.from[AXIS_Y] - sprite->y),
                                      (int32_t)(view->view_ray.from[AXIS_X] - sprite->x));
        int64_t turned = ((uint32_t)sprite->angle - (uint32_t)to_viewer) % PF_ONE;
        int64_t index = ((turned * sprite->views + PF_ONE / 2) >> 16) % sprite->views;
        image.frame = (int32_t)min64(image.frame + index, INT32_MAX);
    }
    return frame_of(view->grid.maze.gfx, image);
}

/* False if none of it can be seen. */
static bool sight(const RaycastView *view, const pf_maze_sprite *sprite, Sighting *seen) {
    Bearing bearing = bearing_of(sprite, &view->view_ray);
    if (bearing.ahead < NEAREST_SPRITE || bearing.ahead > PF_FIXED(PF_MAZE_RANGE) ||
        abs64(bearing.right) > FARTHEST_DEPTH) {
        return false;
    }
    const Frame *frame = frame_seen(view, sprite);
    if (!frame) {
        if (sprite->image.id) {
            pf__mistake_handle(NULL, "pf_draw_maze", "image of a sprite", sprite->image.id);
        }
        return false;
    }
    const Map *map = view->grid.cells.map;
    int cell_pixels = map ? map->info.tile_size.height : DEFAULT_CELL_PIXELS;
    int64_t cells = sprite->height ? sprite->height : frame->height * PF_ONE / cell_pixels;
    int64_t scale = view->focal * PF_ONE / bearing.ahead;
    int64_t height = clamp64(cells, 0, TALLEST_SPRITE) * scale >> 16;
    int64_t width = min64(height * frame->width / frame->height, (int64_t)1 << 44);
    int64_t middle = (int64_t)view->width * (PF_ONE / 2) + (bearing.right * scale >> 16);
    int64_t drop = view->camera_height - pf_clamp(sprite->lift, -FARTHEST_DEPTH, FARTHEST_DEPTH);
    int64_t foot = (int64_t)view->horizon * PF_ONE + (drop * scale >> 16);
    seen->frame = frame;
    seen->depth = (pf_fixed)bearing.ahead;
    if (!stretch_over(&seen->across, middle - width / 2, width, frame->width, view->width)) {
        return false;
    }
    int x = seen->across.first;
    while (x < seen->across.end && view->depths[x] <= seen->depth) {
        x++;
    }
    return x < seen->across.end &&
           stretch_over(&seen->down, foot - height, height, frame->height, view->height);
}

static Walk walk_from(Stretch across, int x) {
    uint32_t u = across.texel + across.step * (uint32_t)(x - across.first);
    return (Walk){.u_bytes = 1, .u = u, .u_step = across.step};
}

/* Rows are stretched into scratch memory, from where one call paints many of them. */
static void draw_columns(const RaycastView *view, const Sighting *seen, const Paint *paint,
                         int left, int right) {
    uint8_t scratch[SCRATCH_BYTES];
    const Frame *frame = seen->frame;
    int width = right - left;
    Walk walk = walk_from(seen->across, left);
    uint32_t v = seen->down.texel;
    for (int y = seen->down.first, rows = 0; y < seen->down.end; y += rows) {
        rows = pf_min(seen->down.end - y, SCRATCH_BYTES / width);
        for (int i = 0; i < rows; i++, v += seen->down.step) {
            const uint8_t *texels = frame->pixels + (ptrdiff_t)(v >> 16) * frame->pitch;
            if (i > 0 && texels == walk.texels) {
                memcpy(scratch + i * width, scratch + (i - 1) * width, (size_t)width);
            } else {
                walk.texels = texels;
                view->kernels->sampled(scratch + i * width, width, &walk, NO_KEY);
            }
        }
        Blit blit = {
            view->pixels + (y * view->pitch + left), scratch, view->pitch, width, width, rows};
        view->kernels->painted(&blit, paint);
    }
}

/* A magnified sprite repeats its rows, so each is lit once. `light` keeps the key apart. */
static void draw_magnified(const RaycastView *view, const Sighting *seen, const pf_remap *light,
                           int left, int right) {
    uint8_t scratch[SCRATCH_BYTES];
    const Frame *frame = seen->frame;
    const Stretch down = seen->down;
    const int width = right - left;
    Walk walk = walk_from(seen->across, left);
    const int last = (int)((down.texel + down.step * (uint32_t)(down.end - down.first - 1)) >> 16);
    uint32_t v = down.texel;
    for (int y = down.first; y < down.end;) {
        const int first = (int)(v >> 16);
        const int rows = pf_min(last + 1 - first, SCRATCH_BYTES / width);
        for (int i = 0; i < rows; i++) {
            walk.texels = frame->pixels + (ptrdiff_t)(first + i) * frame->pitch;
            view->kernels->sampled(scratch + i * width, width, &walk, NO_KEY);
        }
        view->kernels->painted(&(Blit){scratch, scratch, 0, 0, rows * width, 1},
                               &(Paint){NO_KEY, light});
        for (int i = 0; i < rows; i++) {
            Blit blit = {view->pixels + (y * view->pitch + left), scratch + i * width, view->pitch,
                         0, width};
            for (; y < down.end && (int)(v >> 16) == first + i; y++, v += down.step) {
                blit.height++;
            }
            view->kernels->keyed(&blit, light->to[frame->key]);
        }
    }
}

static void draw_sprite(RaycastView *view, const pf_maze_sprite *sprite, const Sighting *seen) {
    const pf_remap *light = sprite->bright ? &view->identity
                            : has_cell_light(view)
                                ? light_in_cells(view, seen->depth, 0, sprite->x, sprite->y)
                                : light_at(view, seen->depth, 0);
    pf_remap both = *light;
    for (int i = 0; sprite->remap && i < 256; i++) {
        both.to[i] = light->to[sprite->remap->to[i]];
    }
    Paint paint = {seen->frame->key, &both, sprite->blend, PF_COPY};
    const bool is_magnified =
        seen->down.step < PF_ONE * 3 / 4 && !sprite->blend && paint.key != NO_KEY;
    if (is_magnified) {
        pf__set_key_apart(&both, paint.key);
    }
    for (int x = seen->across.first; x < seen->across.end; x++) {
        int left = x;
        while (x < seen->across.end && view->depths[x] > seen->depth) {
            x++;
        }
        if (x > left && is_magnified) {
            draw_magnified(view, seen, &both, left, x);
        } else if (x > left) {
            draw_columns(view, seen, &paint, left, x);
        }
    }
}

/* Keeps the list nearest first. Of two at one depth, the later is in front. */
static int rank(Ranked *list, int count, Ranked next) {
    int at = count;
    for (; at > 0 && list[at - 1].depth >= next.depth; at--) {
        list[at] = list[at - 1];
    }
    list[at] = next;
    return pf_min(count + 1, PF_MAX_MAZE_SPRITES);
}

void pf__raycast_sprites(RaycastView *view) {
    const pf_maze_sprite *sprites = view->style.sprites;
    Ranked list[PF_MAX_MAZE_SPRITES + 1];
    int count = 0;
    Sighting seen;
    for (int i = 0; sprites && i < view->style.sprite_count; i++) {
        if (sight(view, &sprites[i], &seen)) {
            count = rank(list, count, (Ranked){seen.depth, i});
        }
    }
    while (count > 0) {
        const pf_maze_sprite *sprite = &sprites[list[--count].index];
        if (sight(view, sprite, &seen)) {
            draw_sprite(view, sprite, &seen);
        }
    }
}
