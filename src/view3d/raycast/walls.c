/* Walls and doors, a strip of columns at a time. */
#include "view3d/raycast/view.h"

enum {
    NEAREST_DEPTH = PF_ONE / 256,
    SIDE_SHADE = 3 /* levels off north and south faces, so that corners show */
};

/* Columns from `left`. One more is traced than drawn, and it starts the next strip. */
typedef struct Strip {
    int left;
    WallFace faces[WALL_STRIP + 1];
    const WallFace *seen[WALL_STRIP + 1];
    pf_tile tile;        /* the last that was drawn, */
    WallTexture texture; /* and its picture */
} Strip;

static inline Ray ray_through(const RaycastView *view, int x) {
    Ray ray = view->view_ray;
    for (int axis = 0; axis < 2; axis++) {
        int64_t heading = view->first_heading[axis] + view->heading_step[axis] * x;
        ray.heading[axis] = heading >> (32 - HEADING_BITS);
    }
    return ray;
}

static void trace_column(RaycastView *view, Strip *strip, int i) {
    Ray ray = ray_through(view, strip->left + i);
    pf__cast_ray(&view->grid, &ray, &strip->faces[i]);
    strip->seen[i] = &strip->faces[i];
}

static bool is_same_face(const WallFace *a, const WallFace *b) {
    return a->is_plain_sight && b->is_plain_sight && a->cell[AXIS_X] == b->cell[AXIS_X] &&
           a->cell[AXIS_Y] == b->cell[AXIS_Y] && a->axis == b->axis;
}

/* No cell fits between two rays that end on one face, so the rays between need no tracing. */
static void trace_between(RaycastView *view, Strip *strip, int first, int last) {
    if (is_same_face(&strip->faces[first], &strip->faces[last])) {
        for (int i = first + 1; i < last; i++) {
            strip->seen[i] = &strip->faces[first];
        }
    } else if (last - first > 1) {
        int middle = (first + last) / 2;
        trace_column(view, strip, middle);
        trace_between(view, strip, first, middle);
        trace_between(view, strip, middle, last);
    }
}

/* From 0 to PF_ONE - 1. A wall reads from left to right on every side; a door has a back. */
static inline int place_across(const Ray *ray, const WallFace *face, int64_t depth) {
    int other = !face->axis;
    int64_t along = point_along(ray, other, depth) - (int64_t)face->cell[other] * PF_ONE;
    int across = (int)clamp64(along - face->door_open, 0, PF_ONE - 1);
    bool backwards = (ray->heading[face->axis] < 0) == (face->axis == AXIS_X);
    return backwards && face->kind == CELL_WALL ? PF_ONE - 1 - across : across;
}

static inline void find_texels(const RaycastView *view, Strip *strip, pf_tile tile, int across,
                               WallColumn *column) {
    WallTexture *texture = &strip->texture;
    if (!texture->corner || tile != strip->tile) {
        strip->tile = tile;
        *texture = pf__tile_texture(view, tile);
        *texture = texture->corner ? *texture : plain_texture(view, PF_LIGHT_GRAY);
    }
    int x = across * texture->width >> 16;
    bool is_upright = texture->x_bytes == 1 || texture->x_bytes == -1;
    column->texels = texture->corner + x * texture->x_bytes;
    column->y_bytes = texture->y_bytes;
    column->height = texture->height;
    column->row_length = is_upright ? texture->width : 1;
    column->row_place = !is_upright ? 0 : texture->x_bytes > 0 ? x : texture->width - 1 - x;
}

static inline void stretch_over_rows(const RaycastView *view, int64_t depth, int texels,
                                     WallColumn *column) {
    int64_t size = depth * view->pixel_size >> 16;
    int64_t down = (int64_t)(PF_ONE - view->camera_height) * PF_ONE +
                   ((2 * (column->top - view->horizon) + 1) * size >> 1);
    int64_t end = (int64_t)texels * PF_ONE - 1;
    int64_t v = clamp64(down * texels >> 16, 0, end);
    int64_t step = min64(size * texels >> 16, end);
    int steps = column->bottom - column->top - 1;
    column->v = (uint32_t)v;
    column->v_step = (uint32_t)(v + step * steps > end ? (end - v) / steps : step);
}

/* A face has the light of the near edge of its cell. So does a door, which lies deeper. */
static const pf_remap *light_of_face(RaycastView *view, const Ray *ray, const WallFace *face,
                                     int64_t depth) {
    const int shade = face->axis == AXIS_Y ? SIDE_SHADE : 0;
    if (!has_cell_light(view)) {
        return light_at(view, depth, shade);
    }
    const int other = !face->axis;
    const int64_t first = (int64_t)face->cell[other] * PF_ONE;
    int64_t place[2];
    place[other] = clamp64(point_along(ray, other, depth), first, first + PF_ONE - 1);
    place[face->axis] =
        (int64_t)face->cell[face->axis] * PF_ONE + (ray->heading[face->axis] < 0 ? PF_ONE : -1);
    return light_in_cells(view, depth, shade, place[AXIS_X], place[AXIS_Y]);
}

static inline void plan_column(RaycastView *view, Strip *strip, int i, WallColumn *column) {
    const WallFace *face = strip->seen[i];
    int x = strip->left + i;
    int64_t depth = FARTHEST_DEPTH;
    column->top = column->bottom = pf_clamp(view->horizon, 0, view->height);
    if (face->kind != CELL_OPEN) {
        Ray ray = ray_through(view, x);
        depth = depth_of(&ray, face);
        find_texels(view, strip, face->tile, place_across(&ray, face, depth), column);
        depth = clamp64(depth, NEAREST_DEPTH, FARTHEST_DEPTH);
        int64_t height = view->focal * PF_ONE / depth;
        int64_t foot = (int64_t)view->horizon * PF_ONE + (height * view->camera_height >> 16);
        column->top = pixel_from(foot - height, view->height);
        column->bottom = pixel_from(foot, view->height);
        column->light = light_of_face(view, &ray, face, depth);
    }
    if (column->top < column->bottom) {
        stretch_over_rows(view, depth, strip->texture.height, column);
    }
    view->depths[x] = (pf_fixed)depth;
    view->tops[x] = (int16_t)column->top;
    view->bottoms[x] = (int16_t)column->bottom;
}

void pf__raycast_walls(RaycastView *view) {
    Strip strip = {0};
    trace_column(view, &strip, 0);
    for (; strip.left < view->width; strip.left += WALL_STRIP) {
        int count = pf_min(view->width - strip.left, WALL_STRIP);
        trace_column(view, &strip, count);
        trace_between(view, &strip, 0, count);
        WallColumn columns[WALL_STRIP];
        for (int i = 0; i < count; i++) {
            plan_column(view, &strip, i, &columns[i]);
        }
        view->kernels->walls(view->pixels + strip.left, view->pitch, columns, count);
        strip.faces[0] = strip.faces[count];
    }
}
