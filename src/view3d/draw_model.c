/* Drawing a model: its points are projected once, and then its faces are lit and filled. */
#include <string.h>

#include "view3d/filler.h"
#include "view3d/mesh.h"

typedef struct Drawing {
    pf_scene *scene;
    const Mesh *mesh;
    const Mesh *pose; /* the mesh itself if there is no other */
    pf_model_style style;
    pf_pixels texture; /* the style's */
    pf_matrix place;
    Triple normal_rows[3]; /* see Filler */
    bool is_mirrored;
} Drawing;

static pf_vec3 blended(pf_vec3 from, pf_vec3 to, pf_fixed blend) {
    return narrow(
        wide_add(widen(from), wide_over(wide_times(wide_between(from, to), blend), PF_ONE)));
}

/* Scales three vectors alike, to where their products neither overflow nor lose precision. */
static void level(Wide vectors[3]) {
    int64_t reach =
        max64(wide_reach(vectors[0]), max64(wide_reach(vectors[1]), wide_reach(vectors[2])));
    for (int i = 0; i < 3; i++) {
        vectors[i] = wide_over(wide_times(vectors[i], 1 << 19), max64(reach, 1));
    }
}

/* Normals go through the cofactors of the matrix, which keep them true under any stretch. */
static void prepare_normals(Drawing *drawing) {
    const pf_matrix *place = &drawing->place;
    Wide axes[3] = {widen(place->x), widen(place->y), widen(place->z)};
    level(axes);
    Wide cofactors[3] = {wide_cross(axes[1], axes[2]), wide_cross(axes[2], axes[0]),
                         wide_cross(axes[0], axes[1])};
    drawing->is_mirrored = wide_dot(axes[0], cofactors[0]) < 0;
    level(cofactors);
    const Camera *camera = &drawing->scene->camera;
    Wide ways[3] = {widen(camera->right), widen(camera->up), wide_times(widen(camera->ahead), -1)};
    for (int i = 0; i < 3; i++) {
        Wide row = {wide_dot(ways[i], cofactors[0]), wide_dot(ways[i], cofactors[1]),
                    wide_dot(ways[i], cofactors[2])};
        drawing->normal_rows[i] = triple_of(narrow(wide_over(row, PF_ONE * 64)));
    }
}

static Vertex vertex_of(const Drawing *drawing, int index) {
    pf_vec3 point =
        blended(drawing->mesh->points[index], drawing->pose->points[index], drawing->style.blend);
    return pf__camera_view(&drawing->scene->camera, pf_matrix_apply(drawing->place, point));
}

static uint32_t pixel_after(int32_t subpixels, int side) {
    return (uint32_t)clamp64(ceil_div(subpixels, SUBPIXELS), 0, side);
}

static void project_points(const Drawing *drawing) {
    const Mesh *mesh = drawing->mesh;
    const SeenPoints *seen = &mesh->seen;
    const Camera *camera = &drawing->scene->camera;
    const SceneKernels *kernels = pf__scene_kernels(drawing->scene->gfx->kernels);
    const pf_matrix *place = &drawing->place;
    Placing placing = {
        .axes = {triple_of(place->x), triple_of(place->y), triple_of(place->z)},
        .at = triple_of(place->at),
        .ways = {triple_of(camera->right), triple_of(camera->rise), triple_of(camera->ahead)},
        .camera_at = triple_of(camera->at),
        .zooms = {camera->zoom_x, camera->zoom_y},
        .sides = {camera->size.width, camera->size.height},
        .perspective = camera->perspective,
        .window = camera->window,
        .nearest = camera->nearest,
        .own = mesh->coordinates,
        .posed = drawing->pose->coordinates,
        .blend = drawing->style.blend,
        .count = mesh->point_count};
    bool has_unseen = !kernels || kernels->points(&placing, seen);
    for (int i = 0; has_unseen && i < mesh->point_count; i++) {
        if (!kernels || seen->outside[i] == UNSEEN) {
            Vertex vertex = vertex_of(drawing, i);
            ScreenPoint spot = pf__camera_project(camera, &vertex);
            seen->x[i] = spot.x;
            seen->y[i] = spot.y;
            seen->inverse_depth[i] = (double)spot.inverse_depth;
            seen->distance[i] = vertex.values[DISTANCE];
            seen->outside[i] = pf__camera_outcode(camera, &vertex);
            seen->pixel[i] = seen->outside[i] ? NO_PIXEL
                                              : pixel_after(spot.x, camera->size.width) |
                                                    pixel_after(spot.y, camera->size.height) << 16;
        }
    }
}

static Material material_for(const Drawing *drawing, int index) {
    const pf_model_style *style = &drawing->style;
    Material material = drawing->mesh->materials[index];
    if (style->color || drawing->texture.data) {
        material = PLAIN_MATERIAL;
        material.index = style->color ? style->color & 255 : NO_INDEX;
        material.texture = drawing->texture;
    }
    /* A highlight would make a whole flat face flash. */
    material.shine = style->matte || style->shading == PF_SHADE_FLAT ? 0 : material.shine;
    return material;
}

/* Clockwise on the screen, for corners that may be behind the camera. */
static bool runs_clockwise(const Vertex vertices[3]) {
    Wide rays[3];
    for (int i = 0; i < 3; i++) {
        /* Evens the parts out, since x and y are in subpixels. */
        rays[i] = (Wide){vertices[i].x / 16, vertices[i].y / 16, vertices[i].w * 256};
    }
    Wide first = widen(pf__wide_unit(rays[0]));
    Wide sides[2];
    for (int i = 0; i < 2; i++) {
        sides[i] = widen(pf__wide_unit(wide_add(rays[i + 1], wide_times(rays[0], -1))));
    }
    return wide_dot(first, wide_cross(sides[0], sides[1])) > 0;
}

/* On the side that shows. */
ALWAYS_INLINE pf_vec3 normal_at(const Drawing *drawing, const Triangle *triangle, int corner,
                                bool is_back) {
    bool is_flat = drawing->style.shading == PF_SHADE_FLAT;
    int at = is_flat ? triangle->face : triangle->corners[corner];
    pf_vec3 normal = is_flat ? drawing->mesh->faces[at].normal : drawing->mesh->corners[at].normal;
    if (drawing->style.blend) {
        normal = blended(
            normal, is_flat ? drawing->pose->faces[at].normal : drawing->pose->corners[at].normal,
            drawing->style.blend);
    }
    return is_back ? (pf_vec3){-normal.x, -normal.y, -normal.z} : normal;
}

static void draw_cut_triangle(const Drawing *drawing, Filler *filler, const Triangle *triangle) {
    Vertex vertices[3];
    for (int i = 0; i < 3; i++) {
        vertices[i] = vertex_of(drawing, triangle->points[i]);
    }
    bool is_back = runs_clockwise(vertices);
    if (drawing->style.cull && is_back != drawing->is_mirrored) {
        return;
    }
    for (int i = 0; i < 3; i++) {
        pf_point uv = drawing->mesh->corners[triangle->corners[i]].uv;
        pf_vec3 normal = normal_at(drawing, triangle, i, is_back);
        const int32_t values[] = {uv.x, uv.y, normal.x, normal.y, normal.z};
        memcpy(vertices[i].values + TEXTURE_U, values, sizeof values);
    }
    pf__clip_and_fill(filler, vertices);
}

ALWAYS_INLINE void add_triangle(const Drawing *drawing, Filler *filler, const Triangle *triangle,
                                bool is_back) {
    const SeenPoints *seen = &drawing->mesh->seen;
    Faces *faces = &drawing->scene->faces;
    const ptrdiff_t at = faces->count;
    const pf_shading shading = drawing->style.shading;
    UNROLL_4
    for (int i = 0; i < 3; i++) {
        const int point = triangle->points[i];
        faces->x[i][at] = seen->x[point];
        faces->y[i][at] = seen->y[point];
        faces->inverse_depth[i][at] = seen->inverse_depth[point];
    }
    if (filler->paint.varying & (VARYING_UV | 1 << DISTANCE)) {
        UNROLL_4
        for (int i = 0; i < 3; i++) {
            pf_point uv = drawing->mesh->corners[triangle->corners[i]].uv;
            faces->values[TEXTURE_U][i][at] = uv.x;
            faces->values[TEXTURE_V][i][at] = uv.y;
            faces->values[DISTANCE][i][at] = seen->distance[triangle->points[i]];
        }
    }
    UNROLL_4
    for (int i = 0; i < 3; i++) {
        if (shading != PF_SHADE_NONE && (i == 0 || shading != PF_SHADE_FLAT)) {
            pf_vec3 normal = normal_at(drawing, triangle, i, is_back);
            faces->values[LIGHT_A][i][at] = normal.x;
            faces->values[LIGHT_B][i][at] = normal.y;
            faces->values[LIGHT_C][i][at] = normal.z;
        }
    }
    add_face(filler);
}

/* A triangle is listed by its number, with the last two above it. */
enum { SIFTED = 256, BACK = PF_MAX_MODEL_CORNERS, CUT = 2 * BACK };

/* Lists those that may show, with no branch, since no CPU could predict one. */
static int sift(const Drawing *drawing, int first, int count, uint64_t *list) {
    const Triangle *triangles = drawing->mesh->triangles;
    const SeenPoints seen = drawing->mesh->seen;
    const int hidden_side = drawing->style.cull ? !drawing->is_mirrored : -1;
    uint64_t *end = list;
    for (int i = first; i < first + count; i++) {
        const ptrdiff_t a = triangles[i].points[0];
        const ptrdiff_t b = triangles[i].points[1];
        const ptrdiff_t c = triangles[i].points[2];
        if ((seen.pixel[a] | seen.pixel[b] | seen.pixel[c]) & NO_PIXEL) {
            *end = (uint32_t)(i + CUT);
            end += !(seen.outside[a] & seen.outside[b] & seen.outside[c]);
            continue;
        }
        int64_t area = (int64_t)(seen.x[b] - seen.x[a]) * (seen.y[c] - seen.y[a]) -
                       (int64_t)(seen.x[c] - seen.x[a]) * (seen.y[b] - seen.y[a]);
        /* It has no pixel unless its corners come before different columns and different rows. */
        uint32_t apart = (seen.pixel[a] ^ seen.pixel[b]) | (seen.pixel[a] ^ seen.pixel[c]);
        *end = (uint32_t)(i + (area > 0) * BACK);
        end +=
            (area != 0) & ((area > 0) != hidden_side) & (apart > 0xFFFF) & ((uint16_t)apart != 0);
    }
    return (int)(end - list);
}

/* A radix sort, by the distances of their middles, in 65,536ths of the range that those have. It
 * takes the items' high halves, and as many spare items as there are after them. */
static void sort_far_to_near(const Mesh *mesh, uint64_t *list, int count) {
    const int32_t *distances = mesh->seen.distance;
    uint32_t least = UINT32_MAX;
    uint32_t most = 0;
    for (int i = 0; i < count; i++) {
        const int *points = mesh->triangles[list[i] % BACK].points;
        const uint32_t nearness = (uint32_t)((INT64_C(3) * FARTHEST - distances[points[0]] -
                                              distances[points[1]] - distances[points[2]]) >>
                                             1);
        least = nearness < least ? nearness : least;
        most = nearness > most ? nearness : most;
        list[i] |= (uint64_t)nearness << 32;
    }
    /* For a few, more passes cost less than more buckets would. */
    const int bits = count < 64 ? 4 : 8;
    const uint32_t last = (1U << bits) - 1;
    int lost = 0;
    while ((most - least) >> lost > UINT16_MAX) {
        lost++;
    }
    uint64_t *from = list;
    uint64_t *to = list + count;
    for (int shift = lost; count > 1 && shift < lost + 16; shift += bits) {
        int starts[256];
        memset(starts, 0, sizeof *starts << bits);
        for (int i = 0; i < count; i++) {
            starts[((uint32_t)(from[i] >> 32) - least) >> shift & last]++;
        }
        for (int i = 0, sum = 0; i < 1 << bits; i++) {
            sum += starts[i];
            starts[i] = sum;
        }
        for (int i = count - 1; i >= 0; i--) {
            to[--starts[((uint32_t)(from[i] >> 32) - least) >> shift & last]] = from[i];
        }
        uint64_t *sorted = to;
        to = from;
        from = sorted;
    }
}

enum { AHEAD = 8 };

/* In the order of distance, each triangle of a large model would miss the cache. */
ALWAYS_INLINE void prefetch_triangles(const Drawing *drawing, const uint64_t *list) {
#ifdef __GNUC__
    const Mesh *mesh = drawing->mesh;
    const Triangle *next = &mesh->triangles[list[AHEAD] % BACK];
    __builtin_prefetch(&mesh->triangles[list[AHEAD + AHEAD] % BACK].face);
    if (drawing->style.shading == PF_SHADE_FLAT) {
        __builtin_prefetch(&mesh->faces[next->face].normal.y);
    } else {
        __builtin_prefetch(&mesh->corners[next->corners[0]].uv);
        __builtin_prefetch(&mesh->corners[next->corners[2]].normal.z);
    }
#else
    (void)drawing;
    (void)list;
#endif
}

static void draw_triangles(const Drawing *drawing) {
    const Mesh *mesh = drawing->mesh;
    int material = 0;
    Filler filler;
    pf__begin_filling(
        &filler, drawing->scene,
        &(Surface){material_for(drawing, material), drawing->style.shading, drawing->style.affine});
    filler.normal_rows = drawing->style.shading == PF_SHADE_NONE ? NULL : drawing->normal_rows;
    const bool has_materials =
        mesh->material_count > 1 && !drawing->style.color && !drawing->texture.data;
    const int batch = drawing->scene->has_depths ? SIFTED : mesh->triangle_count;
    const bool jumps_about = !drawing->scene->has_depths && mesh->triangle_count > 8 * SIFTED;
    uint64_t *list = mesh->order;
    for (int first = 0; first < mesh->triangle_count; first += batch) {
        int count = sift(drawing, first, pf_min(mesh->triangle_count - first, batch), list);
        if (!drawing->scene->has_depths) {
            sort_far_to_near(mesh, list, count);
        }
        for (int i = 0; i < count; i++) {
            const Triangle *triangle = &mesh->triangles[list[i] % BACK];
            if (jumps_about && i + 2 * AHEAD < count) {
                prefetch_triangles(drawing, list + i);
            }
            if (has_materials && material != mesh->faces[triangle->face].material) {
                material = mesh->faces[triangle->face].material;
                Material next = material_for(drawing, material);
                pf__change_material(&filler, &next);
            }
            if (list[i] & CUT) {
                draw_cut_triangle(drawing, &filler, triangle);
            } else {
                add_triangle(drawing, &filler, triangle, list[i] & BACK);
            }
        }
    }
    pf__flush_faces(&filler);
}

static void draw_wire(const Drawing *drawing, Wire wire) {
    Material material = material_for(drawing, wire.material);
    const SeenPoints *seen = &drawing->mesh->seen;
    const int ends[2] = {wire.from, wire.to};
    if (!(seen->outside[wire.from] | seen->outside[wire.to])) {
        ScreenPoint spots[2] = {{seen->x[ends[0]], seen->y[ends[0]]},
                                {seen->x[ends[1]], seen->y[ends[1]]}};
        pf__draw_line(drawing->scene, &material, spots,
                      (pf_fixed[]){seen->distance[ends[0]], seen->distance[ends[1]]});
    } else if (!(seen->outside[wire.from] & seen->outside[wire.to])) {
        pf__clip_and_draw_line(
            drawing->scene, &material,
            (Vertex[]){vertex_of(drawing, ends[0]), vertex_of(drawing, ends[1])});
    }
}

static void draw_faces(const Drawing *drawing) {
    const Mesh *mesh = drawing->mesh;
    draw_triangles(drawing);
    for (int i = 0; mesh->has_lines && i < mesh->face_count; i++) {
        const Face *face = &mesh->faces[i];
        if (face->count == 2) {
            const Corner *ends = mesh->corners + face->first;
            draw_wire(drawing, (Wire){ends[0].point, ends[1].point, face->material});
        }
    }
}

static void check_style(const Drawing *drawing, const Mesh *pose) {
    const char *call = "pf_draw_model";
    Mistakes *mistakes = drawing->scene->gfx->mistakes;
    const pf_model_style *style = &drawing->style;
    if (style->pose.id && !pose) {
        pf__mistake_handle(mistakes, call, "style's pose", style->pose.id);
    } else if (pose && pose != drawing->pose) {
        pf__doubt(mistakes, call,
                  "the pose has other points or faces than the model, so is ignored");
    }
    if (style->texture.id && !drawing->texture.data) {
        pf__mistake_handle(mistakes, call, "style's texture", style->texture.id);
    } else if (style->shading == PF_SHADE_MIRROR && !drawing->texture.data) {
        pf__doubt(mistakes, call, "PF_SHADE_MIRROR needs a texture in the style");
    }
    if ((unsigned)style->shading > PF_SHADE_WIRE) {
        pf__mistake(mistakes, call, "%d is no pf_shading", (int)style->shading);
    }
}

void pf_draw_model(pf_scene *scene, pf_model model, pf_matrix place, const pf_model_style *style) {
    const Mesh *mesh = scene ? mesh_of(scene->gfx, model) : NULL;
    if (!mesh) {
        if (scene) {
            pf__doubt_handle(scene->gfx->mistakes, __func__, "model", model.id);
        }
        return;
    }
    Drawing drawing = {scene, mesh, mesh, style ? *style : (pf_model_style){0}, .place = place};
    const Mesh *pose = mesh_of(scene->gfx, drawing.style.pose);
    drawing.pose = pose && same_shape(mesh, pose) ? pose : mesh;
    drawing.style.blend = drawing.pose == mesh ? 0 : pf_clamp(drawing.style.blend, 0, PF_ONE);
    drawing.texture = pf_image_pixels(scene->gfx, drawing.style.texture);
    drawing.style.cull = drawing.style.cull || !scene->has_depths;
    check_style(&drawing, pose);
    if (drawing.style.shading == PF_SHADE_MIRROR && !drawing.texture.data) {
        drawing.style.shading = PF_SHADE_PHONG;
    }
    project_points(&drawing);
    if (drawing.style.shading == PF_SHADE_WIRE) {
        for (int i = 0; i < mesh->wire_count; i++) {
            draw_wire(&drawing, mesh->wires[i]);
        }
    } else {
        prepare_normals(&drawing);
        draw_faces(&drawing);
    }
}
