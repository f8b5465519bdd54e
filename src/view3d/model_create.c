/* Models from arrays and from the lathe. */
#include <string.h>

#include "base/error.h"
#include "view3d/mesh.h"

enum { DEFAULT_STEPS = 24 };

/* The -1 after the last face may be left out. */
static bool ends_face(const pf_model_desc *desc, int at) {
    return at == desc->number_count || desc->faces[at] == -1;
}

static bool count_faces(const pf_model_desc *desc, int *faces, int *corners, pf_error *error) {
    if (!desc || !desc->points || !desc->faces || desc->point_count < 1 || desc->number_count < 1) {
        return FAIL(error, PF_ERROR_ARGUMENT, "a model needs points and faces");
    }
    for (int64_t at = 0; at < desc->number_count; at++, ++*faces) {
        int count = 0;
        for (; !ends_face(desc, (int)at); at++, count++) {
            if (desc->faces[at] < 0 || desc->faces[at] >= desc->point_count) {
                return FAIL(error, PF_ERROR_ARGUMENT, "face %d uses point %d, but there are %d",
                            *faces, desc->faces[at], desc->point_count);
            }
        }
        if (count < 2 || count > PF_MAX_FACE_CORNERS) {
            return FAIL(error, count < 2 ? PF_ERROR_ARGUMENT : PF_ERROR_LIMIT,
                        "face %d has %d corners, not 2 to %d", *faces, count, PF_MAX_FACE_CORNERS);
        }
        *corners += count;
    }
    return true;
}

static bool check_gfx(const pf_gfx *gfx, pf_error *error) {
    return gfx || FAIL(error, PF_ERROR_ARGUMENT, "a model needs a pf_gfx");
}

static pf_model from_arrays(pf_gfx *gfx, const pf_model_desc *desc, pf_error *error) {
    int faces = 0;
    int corners = 0;
    Mesh *mesh =
        check_gfx(gfx, error) && count_faces(desc, &faces, &corners, error)
            ? pf__mesh_create(desc->point_count, corners, faces, desc->colors ? 256 : 1, error)
            : NULL;
    if (!mesh) {
        return (pf_model){0};
    }
    memcpy(mesh->points, desc->points, (size_t)desc->point_count * sizeof *mesh->points);
    for (int i = 0; desc->colors && i < 256; i++) {
        mesh->materials[i].index = i;
    }
    for (int i = 0, at = 0, used = 0; i < faces; i++, at++) {
        Face *face = &mesh->faces[i];
        *face = (Face){used, 0, desc->colors ? desc->colors[i] : 0, desc->uvs != NULL};
        for (; !ends_face(desc, at); at++, face->count++) {
            int point = desc->faces[at];
            mesh->corners[used++] = (Corner){point, desc->uvs ? desc->uvs[point] : (pf_point){0}};
        }
    }
    return pf__mesh_finish(gfx, desc->name, mesh, desc->crease, error);
}

pf_model pf_model_create(pf_gfx *gfx, const pf_model_desc *desc, pf_error *error) {
    Making making = pf__begin_model(gfx, desc ? desc->name : NULL);
    pf_model model = from_arrays(gfx, desc, &making.failure);
    pf__end_making(&making, __func__, model.id, error);
    return model;
}

static void turn_outline(Mesh *mesh, const pf_lathe *lathe, int steps) {
    static const pf_point round_face[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (int i = 0; i < mesh->point_count; i++) {
        pf_point at = lathe->outline[i / steps];
        /* The seam is at the back, and a face is square to it, so that four steps make a box. */
        pf_fixed angle = (pf_fixed)((int64_t)(i % steps * 2 + 1) * PF_ONE / (2 * steps));
        mesh->points[i] = pf_vec3_scale((pf_vec3){-pf_sin(angle), pf_cos(angle), 0}, at.x);
        mesh->points[i].z = at.y;
    }
    for (int i = 0; i < mesh->face_count; i++) {
        mesh->faces[i] = (Face){.first = 4 * i, .count = 4, .has_uvs = true};
        for (int corner = 0; corner < 4; corner++) {
            int step = i % steps + round_face[corner].x;
            int row = i / steps + round_face[corner].y;
            pf_point uv = {pf_div(step, steps), PF_ONE - pf_div(row, lathe->point_count - 1)};
            mesh->corners[4 * i + corner] = (Corner){row * steps + step % steps, uv};
        }
    }
}

static pf_model from_outline(pf_gfx *gfx, const pf_lathe *lathe, pf_error *error) {
    int steps = lathe && lathe->steps ? lathe->steps : DEFAULT_STEPS;
    if (!lathe || !lathe->outline || lathe->point_count < 2 || steps < 3) {
        FAIL(error, PF_ERROR_ARGUMENT, "a lathe needs an outline of 2 points or more, and 3 steps");
        return (pf_model){0};
    }
    int64_t points = (int64_t)lathe->point_count * steps;
    int64_t faces = min64(points - steps, INT32_MAX);
    Mesh *mesh = check_gfx(gfx, error) ? pf__mesh_create(points, faces * 4, faces, 1, error) : NULL;
    if (!mesh) {
        return (pf_model){0};
    }
    turn_outline(mesh, lathe, steps);
    return pf__mesh_finish(gfx, lathe->name, mesh, lathe->crease, error);
}

pf_model pf_model_lathe(pf_gfx *gfx, const pf_lathe *lathe, pf_error *error) {
    Making making = pf__begin_model(gfx, lathe ? lathe->name : NULL);
    pf_model model = from_outline(gfx, lathe, &making.failure);
    pf__end_making(&making, __func__, model.id, error);
    return model;
}
