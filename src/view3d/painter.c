/* The quick way to fill a face in a scene with no depth buffer: as two trapezoids, with a colour,
 * a ramp or a texture. It covers the pixels that triangles.c does. */
#include "view3d/filler.h"

enum {
    SMALL_AREA = 64 * SUBPIXELS * SUBPIXELS,
    MAX_SPREAD = 64 * PF_ONE, /* of a face's UVs */
    MAX_DEPTH_RATIO = 64      /* of its corners, in perspective */
};

#define EDGE_ONE (INT64_C(1) << 32)

/* Most CPUs divide doubles sooner than integers, and all round them alike. */
static inline int64_t quotient(int64_t part, int64_t whole) {
    return (int64_t)((double)part / (double)whole);
}

static inline int row_from(int32_t subpixels) { return (subpixels + SUBPIXELS - 1) >> 4; }

/* As in a Trapezoid. The step is too small, by less than could move it to another column. */
typedef struct Side {
    uint64_t x, step; /* they wrap only where it has no rows */
    int row;          /* where it is at x */
} Side;

static inline Side side_between(pf_point top, pf_point bottom) {
    const int64_t step = quotient((bottom.x - top.x) * EDGE_ONE, pf_max(bottom.y - top.y, 1)) - 1;
    const int row = row_from(top.y);
    return (Side){
        (uint64_t)(((top.x * EDGE_ONE + step * (row * SUBPIXELS - top.y)) >> 4) + EDGE_ONE - 1),
        (uint64_t)step, row};
}

/* Returns how many have rows in the viewport, and sets the first of those rows. It has no
 * branch, which would be guesswork. */
ALWAYS_INLINE int cut_in_two(const pf_scene *scene, const pf_point at[3], Trapezoid shapes[2],
                             int *first_row) {
    pf_point sorted[3] = {0};
    sorted[(at[0].y > at[1].y) + (at[0].y > at[2].y)] = at[0];
    sorted[(at[1].y >= at[0].y) + (at[1].y > at[2].y)] = at[1];
    sorted[(at[2].y >= at[0].y) + (at[2].y >= at[1].y)] = at[2];
    const uint64_t bulges_right =
        -(uint64_t)((int64_t)(sorted[1].x - sorted[0].x) * (sorted[2].y - sorted[0].y) >
                    (int64_t)(sorted[2].x - sorted[0].x) * (sorted[1].y - sorted[0].y));
    const Side whole = side_between(sorted[0], sorted[2]);
    uint8_t *const pixels = scene->pixels;
    const ptrdiff_t pitch = scene->pitch;
    const int width = scene->viewport.width;
    const int height = scene->viewport.height;
    int top = *first_row = pf_clamp(whole.row, 0, height);
    int count = 0;
    UNROLL_4
    for (int i = 0; i < 2; i++) {
        const int bottom = pf_min(row_from(sorted[i + 1].y), height);
        const Side part = side_between(sorted[i], sorted[i + 1]);
        const uint64_t x = part.x + (uint64_t)(top - part.row) * part.step;
        const uint64_t other_x = whole.x + (uint64_t)(top - whole.row) * whole.step;
        const uint64_t x_swap = (x ^ other_x) & bulges_right;
        const uint64_t step_swap = (part.step ^ whole.step) & bulges_right;
        Trapezoid *shape = &shapes[count];
        shape->to = pixels + pf_min(top, height - 1) * pitch;
        shape->pitch = pitch;
        shape->width = width;
        shape->height = bottom - top;
        shape->left = (int64_t)(x ^ x_swap);
        shape->right = (int64_t)(other_x ^ x_swap);
        shape->left_step = (int64_t)(part.step ^ step_swap);
        shape->right_step = (int64_t)(whole.step ^ step_swap);
        count += top < bottom;
        top = pf_max(top, bottom);
    }
    return count;
}

typedef struct Corners {
    pf_point at[3];
    int64_t area;
    int first_row;
} Corners;

ALWAYS_INLINE Gradient gradient_through(const Corners *corners, int64_t a, int64_t b, int64_t c) {
    const pf_point *at = corners->at;
    const uint64_t across = (uint64_t)quotient(
        ((b - a) * (at[2].y - at[0].y) - (c - a) * (at[1].y - at[0].y)) * SUBPIXELS, corners->area);
    const uint64_t down = (uint64_t)quotient(
        ((c - a) * (at[1].x - at[0].x) - (b - a) * (at[2].x - at[0].x)) * SUBPIXELS, corners->area);
    const uint64_t change =
        down * (uint64_t)(corners->first_row * SUBPIXELS - at[0].y) - across * (uint64_t)at[0].x;
    return (Gradient){(uint32_t)a + (uint32_t)(change / SUBPIXELS), (uint32_t)across,
                      (uint32_t)down};
}

/* False if 32 bits would not be precise enough. */
static inline bool map_texture(const Filler *filler, const Faces *faces, int face,
                               const Corners *corners, Shader *shader) {
    int64_t places[2][3];
    int64_t spread = 0;
    UNROLL_4
    for (int i = 0; i < 2; i++) {
        const int32_t(*own)[MAX_FACES] = faces->values[TEXTURE_U + i];
        const int64_t least = pf_min(own[0][face], pf_min(own[1][face], own[2][face]));
        shader->least[i] = (uint32_t)least;
        UNROLL_4
        for (int corner = 0; corner < 3; corner++) {
            spread |= places[i][corner] = own[corner][face] - least;
        }
    }
    if (spread >= MAX_SPREAD) {
        return false;
    }
    int64_t weights[3] = {PF_ONE, PF_ONE, PF_ONE};
    int lost = 0;
    if (!filler->paint.is_affine) {
        int64_t most = 1;
        UNROLL_4
        for (int i = 0; i < 3; i++) {
            weights[i] = (int64_t)faces->inverse_depth[i][face];
            most = max64(most, weights[i]);
        }
        if (min64(weights[0], min64(weights[1], weights[2])) * MAX_DEPTH_RATIO < most) {
            return false;
        }
        const double scale = 0x1p30 / (double)most;
        UNROLL_4
        for (int i = 0; i < 3; i++) {
            weights[i] = (int64_t)((double)weights[i] * scale);
        }
        for (lost = 14; spread >> lost; lost++) {
        }
        shader->scale = (float)(1 << lost);
        shader->weight = gradient_through(corners, weights[0], weights[1], weights[2]);
    }
    UNROLL_4
    for (int i = 0; i < 2; i++) {
        shader->places[i] =
            gradient_through(corners, places[i][0] * weights[0] >> lost,
                             places[i][1] * weights[1] >> lost, places[i][2] * weights[2] >> lost);
        /* Rounding must not take an edge round to the texture's other side. */
        shader->places[i].start += lost ? 0 : (shader->least[i] << 16) + PF_ONE / 2;
    }
    return true;
}

/* The `shaded` kernels match this. */
static void shade_row(uint8_t *row, int left, int right, int y, const Shader *shader) {
    const Shader own = *shader;
    for (int x = left; x < right; x++) {
        if (!own.texture) {
            const int along = (x - left) % RAMP_PIXELS;
            row[x] = own.ramp[(gradient_at(own.shade, x - along, y) / 65536 +
                               (uint32_t)along * (own.shade.across / 65536)) %
                                  65536 >>
                              (SHADE_SHIFT - 16)];
            continue;
        }
        const float rate =
            own.scale > 0 ? own.scale / (float)(int32_t)gradient_at(own.weight, x, y) : 0;
        uint32_t uv[2];
        for (int i = 0; i < 2; i++) {
            const uint32_t place = gradient_at(own.places[i], x, y);
            const float divided = (float)(int32_t)place * rate;
            uv[i] = own.scale > 0 ? own.least[i] + (uint32_t)(int32_t)divided : place >> 16;
        }
        const int texel = texel_at(own.texture, (uint16_t)uv[0], (uint16_t)uv[1]);
        if (!own.texture->keyed || texel != own.texture->key) {
            row[x] = own.ramp ? own.ramp[texel * RAMP_SHADES +
                                         (int)(gradient_at(own.shade, x, y) >> SHADE_SHIFT)]
                              : (uint8_t)texel;
        }
    }
}

static void shade_plainly(const Trapezoid *shapes, int count, const Shader *shader) {
    int y = 0;
    for (const Trapezoid *shape = shapes; shape < shapes + count; shape++) {
        for (int i = 0; i < shape->height; i++, y++) {
            shade_row(shape->to + i * shape->pitch,
                      pf_max((int)((shape->left + i * shape->left_step) >> 32), 0),
                      pf_min((int)((shape->right + i * shape->right_step) >> 32), shape->width), y,
                      shader);
        }
    }
}

static inline int64_t shade_at(const pf_scene *scene, const Faces *faces, int face, int corner) {
    const Triple light = {faces->values[LIGHT_A][corner][face],
                          faces->values[LIGHT_B][corner][face],
                          faces->values[LIGHT_C][corner][face]};
    return (int64_t)shade_of(&scene->ramps, light) << (SHADE_SHIFT - LIGHT_BITS);
}

static inline Corners corners_of(const Faces *faces, int face) {
    const pf_point a = {faces->x[0][face], faces->y[0][face]};
    const pf_point b = {faces->x[1][face], faces->y[1][face]};
    const pf_point c = {faces->x[2][face], faces->y[2][face]};
    return (Corners){{a, b, c}, doubled_area((ScreenPoint[]){{a.x, a.y}, {b.x, b.y}, {c.x, c.y}})};
}

/* Gives each face the index that it is to have all over. */
static void choose_indices(const Filler *filler, Faces *faces) {
    pf_scene *scene = filler->scene;
    const bool is_indexed = filler->surface.material.index != NO_INDEX;
    const bool is_lit = filler->surface.shading != PF_SHADE_NONE;
    const uint8_t *ramp = NULL;
    uint32_t color = 0;
    for (int face = 0; face < faces->count && (is_lit || !is_indexed); face++) {
        if (is_lit && (!ramp || color != faces->colors[face])) {
            ramp = pf__ramp(scene, faces->colors[face], is_indexed);
        }
        color = faces->colors[face];
        const uint32_t index =
            is_lit ? ramp[shade_at(scene, faces, face, 0) >> SHADE_SHIFT]
                   : matcher_nearest(&scene->dither_table.matcher, unpacked_color(color));
        faces->colors[face] = index << 24;
    }
}

static void paint_flat_faces(const Filler *filler, Faces *faces) {
    choose_indices(filler, faces);
    int face = 0;
    /* Where setting up is most of the work, the kernel that does so for many at once is quicker. */
    if (filler->kernels && faces->count > MAX_FACES / 4 &&
        abs64(corners_of(faces, 0).area) + abs64(corners_of(faces, faces->count - 1).area) <
            4 * SMALL_AREA) {
        FacePaint paint = filler->paint;
        paint.keeps_indices = true;
        face = filler->kernels->faces(&paint, faces, 0);
    }
    for (; face < faces->count; face++) {
        Corners corners = corners_of(faces, face);
        Trapezoid shapes[2];
        const int count = cut_in_two(filler->scene, corners.at, shapes, &corners.first_row);
        for (int i = 0; corners.area != 0 && i < count; i++) {
            shapes[i].color = (uint8_t)(faces->colors[face] >> 24);
            filler->scene->gfx->kernels->trapezoid(&shapes[i]);
        }
    }
}

int pf__paint_faces(const Filler *filler, Faces *faces, int first) {
    pf_scene *scene = filler->scene;
    const bool is_lit = filler->surface.shading != PF_SHADE_NONE;
    Shader shader = {filler->paint.texture.data ? &filler->paint.texture : NULL};
    if (!shader.texture && filler->surface.shading != PF_SHADE_GOURAUD) {
        paint_flat_faces(filler, faces);
        return faces->count;
    }
    shader.ramp = shader.texture && is_lit && first < faces->count ? pf__all_ramps(scene) : NULL;
    for (int face = first; face < faces->count; face++) {
        if (!shader.texture && (face == first || faces->colors[face] != faces->colors[face - 1])) {
            shader.ramp =
                pf__ramp(scene, faces->colors[face], filler->surface.material.index != NO_INDEX);
        }
        Corners corners = corners_of(faces, face);
        Trapezoid shapes[2];
        const int count = cut_in_two(scene, corners.at, shapes, &corners.first_row);
        if (count == 0 || corners.area == 0) {
            continue;
        }
        if (shader.texture && !map_texture(filler, faces, face, &corners, &shader)) {
            return face;
        }
        if (is_lit) {
            shader.shade =
                gradient_through(&corners, shade_at(scene, faces, face, 0),
                                 shade_at(scene, faces, face, 1), shade_at(scene, faces, face, 2));
        }
        (filler->kernels ? filler->kernels->shaded : shade_plainly)(shapes, count, &shader);
    }
    return faces->count;
}
