/* Drawing a model: its points are projected once, and then its faces are lit and filled. */
#include "view3d/mesh.h"

typedef struct Drawing {
    pf_scene *scene;
    const Mesh *mesh;
    const Mesh *pose; /* the mesh itself if there is no other */
    pf_model_style style;
    pf_pixels texture;   /* the style's */
    Wide normal_rows[3]; /* from the model's normals to the camera's terms, but for their length */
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
static void prepare_normals(Drawing *drawing, const pf_matrix *place) {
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
        drawing->normal_rows[i] = wide_over(row, PF_ONE * 64);
    }
}

static void project_points(const Drawing *drawing, const pf_matrix *place) {
    const Camera *camera = &drawing->scene->camera;
    for (int i = 0; i < drawing->mesh->point_count; i++) {
        ViewPoint *seen = &drawing->mesh->seen[i];
        pf_vec3 point =
            blended(drawing->mesh->points[i], drawing->pose->points[i], drawing->style.blend);
        seen->vertex = pf__camera_view(camera, pf_matrix_apply(*place, point));
        seen->outside = pf__camera_outcode(camera, &seen->vertex);
        if (!seen->outside) {
            seen->spot = pf__camera_project(camera, &seen->vertex);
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

/* Whether a pixel's middle lies in the span of three coordinates, and in the viewport. */
static bool spans_a_pixel(int a, int b, int c, int side) {
    return max64(ceil_div(pf_min(a, pf_min(b, c)), SUBPIXELS), 0) <
           min64(ceil_div(pf_max(a, pf_max(b, c)), SUBPIXELS), side);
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

static Triple normal_as_seen(const Drawing *drawing, pf_vec3 own, pf_vec3 posed, bool is_back) {
    Wide normal = wide_times(widen(blended(own, posed, drawing->style.blend)), is_back ? -1 : 1);
    const Wide *rows = drawing->normal_rows;
    pf_vec3 unit = pf__wide_unit(
        (Wide){wide_dot(rows[0], normal), wide_dot(rows[1], normal), wide_dot(rows[2], normal)});
    return (Triple){unit.x / (PF_ONE / FULL_LIGHT), unit.y / (PF_ONE / FULL_LIGHT),
                    unit.z / (PF_ONE / FULL_LIGHT)};
}

static void light_corners(const Drawing *drawing, const Triangle *triangle, const Surface *surface,
                          bool is_back, Vertex vertices[3]) {
    const Mesh *mesh = drawing->mesh;
    const Mesh *pose = drawing->pose;
    Triple light = {0};
    for (int i = 0; i < 3; i++) {
        int corner = triangle->corners[i];
        if (surface->shading != PF_SHADE_FLAT) {
            light = normal_as_seen(drawing, mesh->corners[corner].normal,
                                   pose->corners[corner].normal, is_back);
        } else if (i == 0) {
            light = normal_as_seen(drawing, mesh->faces[triangle->face].normal,
                                   pose->faces[triangle->face].normal, is_back);
        }
        bool is_per_pixel =
            surface->shading == PF_SHADE_PHONG || surface->shading == PF_SHADE_MIRROR;
        Triple value =
            is_per_pixel ? light : light_on(&drawing->scene->lighting, &surface->material, light);
        vertices[i].values[LIGHT_A] = value.a;
        vertices[i].values[LIGHT_B] = value.b;
        vertices[i].values[LIGHT_C] = value.c;
    }
}

static void draw_triangle(const Drawing *drawing, const Triangle *triangle) {
    const Mesh *mesh = drawing->mesh;
    const ViewPoint *seen[3];
    for (int i = 0; i < 3; i++) {
        seen[i] = &mesh->seen[mesh->corners[triangle->corners[i]].point];
    }
    ScreenPoint spots[3] = {seen[0]->spot, seen[1]->spot, seen[2]->spot};
    pf_size size = drawing->scene->camera.size;
    bool is_cut = seen[0]->outside || seen[1]->outside || seen[2]->outside;
    if (is_cut ? (seen[0]->outside & seen[1]->outside & seen[2]->outside) != 0
               : !spans_a_pixel(spots[0].x, spots[1].x, spots[2].x, size.width) ||
                     !spans_a_pixel(spots[0].y, spots[1].y, spots[2].y, size.height)) {
        return;
    }
    Vertex vertices[3] = {seen[0]->vertex, seen[1]->vertex, seen[2]->vertex};
    bool is_back = is_cut ? runs_clockwise(vertices) : doubled_area(spots) > 0;
    if (drawing->style.cull && is_back != drawing->is_mirrored) {
        return;
    }
    Surface surface = {material_for(drawing, mesh->faces[triangle->face].material),
                       drawing->style.shading, drawing->style.affine};
    for (int i = 0; i < 3; i++) {
        vertices[i].values[TEXTURE_U] = mesh->corners[triangle->corners[i]].uv.x;
        vertices[i].values[TEXTURE_V] = mesh->corners[triangle->corners[i]].uv.y;
    }
    if (surface.shading != PF_SHADE_NONE) {
        light_corners(drawing, triangle, &surface, is_back, vertices);
    }
    if (is_cut) {
        pf__clip_and_fill(drawing->scene, &surface, vertices);
    } else {
        pf__fill_triangle(drawing->scene, &surface, vertices, spots);
    }
}

static void draw_wire(const Drawing *drawing, Wire wire) {
    Material material = material_for(drawing, wire.material);
    const ViewPoint *seen = drawing->mesh->seen;
    pf__draw_edge(drawing->scene, &material, &seen[wire.from].vertex, &seen[wire.to].vertex);
}

static void draw_faces(const Drawing *drawing) {
    const Mesh *mesh = drawing->mesh;
    for (int i = 0; i < mesh->triangle_count; i++) {
        draw_triangle(drawing, &mesh->triangles[i]);
    }
    for (const Face *face = mesh->faces; face < mesh->faces + mesh->face_count; face++) {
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
    Drawing drawing = {scene, mesh, mesh, style ? *style : (pf_model_style){0}};
    const Mesh *pose = mesh_of(scene->gfx, drawing.style.pose);
    drawing.pose = pose && same_shape(mesh, pose) ? pose : mesh;
    drawing.style.blend = pf_clamp(drawing.style.blend, 0, PF_ONE);
    drawing.texture = pf_image_pixels(scene->gfx, drawing.style.texture);
    check_style(&drawing, pose);
    if (drawing.style.shading == PF_SHADE_MIRROR && !drawing.texture.data) {
        drawing.style.shading = PF_SHADE_PHONG;
    }
    project_points(&drawing, &place);
    if (drawing.style.shading == PF_SHADE_WIRE) {
        for (int i = 0; i < mesh->wire_count; i++) {
            draw_wire(&drawing, mesh->wires[i]);
        }
    } else {
        prepare_normals(&drawing, &place);
        draw_faces(&drawing);
    }
}
