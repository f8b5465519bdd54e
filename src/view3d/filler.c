#include "view3d/filler.h"

#include <string.h>

static uint32_t find_pair(void *table, int cell) {
    DitherPair pair = pf__dither_table_find(table, cell);
    return (uint32_t)(pair.dark | pair.light << 8 | pair.share << 16 | KNOWN_PAIR);
}

static FaceLight light_for(pf_shading shading) {
    return shading == PF_SHADE_PHONG    ? LIT_BY_NORMALS
           : shading == PF_SHADE_MIRROR ? MIRRORING
           : shading == PF_SHADE_NONE   ? UNLIT
                                        : LIT_AT_CORNERS;
}

static void take_color(Filler *filler) {
    const Material *material = &filler->surface.material;
    int index = material->index;
    filler->color = packed_color(
        index == NO_INDEX ? material->color : scene_colors(filler->scene)[index], index);
}

static void prepare_paint(Filler *filler) {
    pf_scene *scene = filler->scene;
    const Surface *surface = &filler->surface;
    const Material *material = &surface->material;
    take_color(filler);
    bool is_textured = material->texture.data != NULL;
    FaceLight light = light_for(surface->shading);
    bool is_one_color =
        !is_textured && !scene->fog.rate && (light == UNLIT || surface->shading == PF_SHADE_FLAT);
    filler->is_painted = !scene->has_depths && !scene->fog.rate && !material->clearness &&
                         (light == UNLIT || light == LIT_AT_CORNERS) &&
                         !(is_textured && material->texture_colors) &&
                         !scene->dither_table.histogram;
    FacePaint *paint = &filler->paint;
    *paint = (FacePaint){
        scene->pixels,
        scene_depths(scene, 0),
        (int)scene->pitch,
        scene->viewport.width,
        scene->viewport.height,
        .is_affine = surface->affine || !scene->camera.perspective,
        .light = light,
        .shine = material->shine,
        .sharpness = material->sharpness,
        .clearness = material->clearness,
        .texture = is_textured ? material->texture : (pf_pixels){0},
        .texel_colors = filler->texel_colors,
        .keeps_indices = (light == UNLIT || light == MIRRORING) &&
                         (is_textured ? !material->texture_colors : material->index != NO_INDEX),
        .dithers = scene->dithers,
        .lighting = &scene->lighting,
        .fog = &scene->fog,
        .pairs = scene->dither_table.cells,
        .find_pair = find_pair,
        .table = &scene->dither_table};
    if (light != UNLIT && !is_one_color) {
        paint->varying =
            VARYING_LIGHT | (light == LIT_AT_CORNERS && !material->shine ? 0 : 1U << LIGHT_C);
    }
    paint->varying |= is_textured && light != MIRRORING ? VARYING_UV : 0;
    paint->varying |= scene->fog.rate ? 1U << DISTANCE : 0;
    if (is_textured && (!paint->keeps_indices || scene->fog.rate)) {
        const pf_color *colors =
            material->texture_colors ? material->texture_colors : scene_colors(scene);
        for (int i = 0; i < 256; i++) {
            filler->texel_colors[i] = packed_color(colors[i], i);
        }
    }
}

void pf__begin_filling(Filler *filler, pf_scene *scene, const Surface *surface) {
    filler->scene = scene;
    filler->surface = *surface;
    filler->normal_rows = NULL;
    /* A rehearsal counts pixels one by one. */
    bool is_plain =
        scene->dither_table.histogram || abs64(scene->pitch) * scene->viewport.height >= INT32_MAX;
    filler->kernels = is_plain ? NULL : pf__scene_kernels(scene->gfx->kernels);
    prepare_paint(filler);
}

/* A batch may hold faces of several colours. */
void pf__change_material(Filler *filler, const Material *material) {
    Material *old = &filler->surface.material;
    bool is_alike = !old->texture.data && !material->texture.data &&
                    old->shine == material->shine && old->sharpness == material->sharpness &&
                    old->clearness == material->clearness &&
                    (old->index == NO_INDEX) == (material->index == NO_INDEX);
    if (!is_alike) {
        pf__flush_faces(filler);
    }
    *old = *material;
    is_alike ? take_color(filler) : prepare_paint(filler);
}

static Wide row_of(Triple row) { return (Wide){row.a, row.b, row.c}; }

/* Replaces a model's normal, whose parts lie `apart`, with what surface_pixel takes. */
static void light_corner(const Filler *filler, int32_t *values, ptrdiff_t apart) {
    Wide normal = {values[0], values[apart], values[2 * apart]};
    const Triple *rows = filler->normal_rows;
    pf_vec3 unit =
        pf__wide_unit((Wide){wide_dot(row_of(rows[0]), normal), wide_dot(row_of(rows[1]), normal),
                             wide_dot(row_of(rows[2]), normal)});
    Triple light = {unit.x / (PF_ONE / FULL_LIGHT), unit.y / (PF_ONE / FULL_LIGHT),
                    unit.z / (PF_ONE / FULL_LIGHT)};
    if (filler->paint.light == LIT_AT_CORNERS) {
        light = light_on(&filler->scene->lighting, &filler->surface.material, light);
    }
    values[0] = light.a;
    values[apart] = light.b;
    values[2 * apart] = light.c;
}

static void light_faces(const Filler *filler, Faces *faces) {
    bool is_flat = filler->surface.shading == PF_SHADE_FLAT;
    for (int corner = 0; corner < (is_flat ? 1 : 3); corner++) {
        uint64_t left =
            filler->kernels
                ? filler->kernels->normals(&filler->paint, filler->normal_rows, faces, corner)
                : UINT64_MAX >> (MAX_FACES - faces->count);
        for (; left; left &= left - 1) {
            light_corner(filler,
                         (int32_t *)faces->values + (LIGHT_A * 3 + corner) * MAX_FACES +
                             lowest_bit(left),
                         3 * MAX_FACES);
        }
    }
    for (int i = LIGHT_A; is_flat && i <= LIGHT_C; i++) {
        memcpy(faces->values[i][1], faces->values[i][0], sizeof **faces->values);
        memcpy(faces->values[i][2], faces->values[i][0], sizeof **faces->values);
    }
}

static void fill_plainly(const Filler *filler, const Faces *faces, int face) {
    ScreenPoint spots[3];
    int32_t values[3][VALUES] = {0};
    for (int corner = 0; corner < 3; corner++) {
        spots[corner] = (ScreenPoint){faces->x[corner][face], faces->y[corner][face],
                                      (int64_t)faces->inverse_depth[corner][face]};
        for (int i = 0; i < VALUES; i++) {
            values[corner][i] = faces->values[i][corner][face];
        }
    }
    Surface surface = filler->surface;
    uint32_t color = faces->colors[face];
    surface.material.color = unpacked_color(color);
    surface.material.index = surface.material.index == NO_INDEX ? NO_INDEX : (int)(color >> 24);
    pf__fill_triangle(filler->scene, &surface, values, spots);
}

static inline View with_face(View reach, const Faces *faces, int face) {
    UNROLL_4
    for (int corner = 0; corner < 3; corner++) {
        reach = reach_with(reach, (ScreenPoint){faces->x[corner][face], faces->y[corner][face]});
    }
    return reach;
}

static int64_t area_of(View box) { return (box.right - box.left) * (box.bottom - box.top); }

static void fill_faces(const Filler *filler, const Faces *faces, int first) {
    for (int face = first; face < faces->count; face++) {
        face = filler->kernels ? filler->kernels->faces(&filler->paint, faces, face) : face;
        if (face < faces->count) {
            fill_plainly(filler, faces, face);
        }
    }
}

static void paint_faces(const Filler *filler, Faces *faces) {
    const int count = faces->count;
    for (int face = 0; (face = pf__paint_faces(filler, faces, face)) < count; face++) {
        faces->count = face + 1;
        fill_faces(filler, faces, face);
        faces->count = count;
    }
}

/* Depths that were cleared for a whole batch of large faces would leave the cache before their turn
 * came, so such faces go a few at a time, unless they have one colour. */
static void fill_through_depths(const Filler *filler, Faces *faces) {
    enum { CACHED_PIXELS = 1 << 16, FEW = 8 }; /* as many as a kernel sets up at once */
    DepthBuffer *buffer = &filler->scene->depth_buffer;
    const int count = faces->count;
    View reach = NO_REACH;
    for (int face = 0; face < count; face++) {
        reach = with_face(reach, faces, face);
    }
    if (!filler->paint.varying || area_of(pixels_within(reach)) <= CACHED_PIXELS) {
        pf__depth_buffer_claim(buffer, pixels_within(reach));
        fill_faces(filler, faces, 0);
        return;
    }
    const bool is_large = (int64_t)buffer->size.width * buffer->size.height > 8 * CACHED_PIXELS;
    buffer->page = is_large ? filler->scene->pixels : NULL;
    buffer->page_pitch = filler->scene->pitch;
    int64_t pixels = 0;
    for (int first = 0, end = 1; end <= count; end++) {
        const View box = pixels_within(with_face(NO_REACH, faces, end - 1));
        pf__depth_buffer_claim(buffer, box);
        pixels += area_of(box);
        if (end == count || (end % FEW == 0 && pixels > CACHED_PIXELS / 8)) {
            faces->count = end;
            fill_faces(filler, faces, first);
            first = end;
            pixels = 0;
        }
    }
    buffer->page = NULL;
}

void pf__flush_faces(Filler *filler) {
    Faces *faces = &filler->scene->faces;
    if (faces->count == 0) {
        return;
    }
    if (filler->normal_rows) {
        light_faces(filler, faces);
    }
    if (filler->scene->has_depths) {
        fill_through_depths(filler, faces);
    } else if (filler->is_painted) {
        paint_faces(filler, faces);
    } else {
        fill_faces(filler, faces, 0);
    }
    faces->count = 0;
}

void pf__clip_and_fill(Filler *filler, const Vertex vertices[3]) {
    pf_scene *scene = filler->scene;
    Vertex corners[MAX_CLIPPED_CORNERS];
    const Triple *normal_rows = filler->normal_rows;
    for (int i = 0; i < 3; i++) {
        corners[i] = vertices[i];
        if (normal_rows) {
            light_corner(filler, corners[i].values + LIGHT_A, 1);
        }
    }
    int count = pf__clip_triangle(&scene->camera, corners);
    pf__flush_faces(filler);
    Faces *faces = &scene->faces;
    for (int last = 2; last < count; last++) {
        const Vertex *piece[3] = {&corners[0], &corners[last - 1], &corners[last]};
        for (int corner = 0; corner < 3; corner++) {
            ScreenPoint spot = pf__camera_project(&scene->camera, piece[corner]);
            faces->x[corner][faces->count] = spot.x;
            faces->y[corner][faces->count] = spot.y;
            faces->inverse_depth[corner][faces->count] = (double)spot.inverse_depth;
            for (int i = 0; i < VALUES; i++) {
                faces->values[i][corner][faces->count] = piece[corner]->values[i];
            }
        }
        add_face(filler);
    }
    filler->normal_rows = NULL; /* these are lit */
    pf__flush_faces(filler);
    filler->normal_rows = normal_rows;
}
