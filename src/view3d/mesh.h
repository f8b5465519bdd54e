/* The inside of a model, and how one is built: fill in a Mesh's points, faces, corners and
 * materials, then call pf__mesh_finish. */
#ifndef PF_VIEW3D_MESH_H
#define PF_VIEW3D_MESH_H

#include "base/arena.h"
#include "gfx/gfx.h"
#include "view3d/surface.h"

typedef struct Corner {
    int point;
    pf_point uv;
    pf_vec3 normal; /* if zero, it is worked out */
} Corner;

/* With two corners, a line. */
typedef struct Face {
    int first, count; /* in the corners */
    int material;
    bool has_uvs;
    pf_vec3 normal; /* worked out */
} Face;

typedef struct Triangle {
    int corners[3];
    int face;
    int points[3]; /* of the corners */
} Triangle;

typedef struct Wire {
    int from, to; /* points */
    int material;
} Wire;

/* How a file's coordinates became the model's, so that its other poses can follow. */
typedef struct Fit {
    double middle[3], scale;
} Fit;

typedef struct Mesh {
    pf_vec3 *points;
    Corner *corners;
    Face *faces;
    Material *materials;
    int point_count, corner_count, face_count, material_count;
    Fit fit;
    /* Worked out: */
    Triangle *triangles;
    Wire *wires; /* each edge once */
    int triangle_count, wire_count;
    bool has_lines;
    int32_t *coordinates[3]; /* of the points, as the kernel takes them */
    SeenPoints seen;         /* so that drawing allocates nothing */
    uint64_t *order;         /* likewise: two for each triangle, to sort them in */
    Arena arena;             /* holds all of these, and the textures */
} Mesh;

/* A zeroed mesh with a capacity of that many of each; the counts are set. NULL past a limit. */
Mesh *pf__mesh_create(int64_t points, int64_t corners, int64_t faces, int materials,
                      pf_error *error);
/* NULL is ignored. */
void pf__mesh_destroy(Mesh *mesh);
/* Works out the rest, and hands the mesh to `gfx`; on failure, destroys it. */
pf_model pf__mesh_finish(pf_gfx *gfx, const char *name, Mesh *mesh, pf_fixed crease,
                         pf_error *error);
Making pf__begin_model(pf_gfx *gfx, const char *name);

extern const AssetKind pf__model_kind;

static inline Mesh *mesh_of(const pf_gfx *gfx, pf_model model) {
    return gfx ? handles_get(assets_of(gfx, &pf__model_kind), model.id) : NULL;
}

static inline bool same_shape(const Mesh *a, const Mesh *b) {
    return a->point_count == b->point_count && a->corner_count == b->corner_count &&
           a->face_count == b->face_count;
}

/* ---- The steps of pf__mesh_finish ---- */

/* Sets a face's normal, gives it UVs if it has none, and adds its triangles. */
void pf__mesh_add_face(Mesh *mesh, int index);
/* Gives a normal to each corner that has none. False if memory ran out. */
bool pf__mesh_smooth(Mesh *mesh, pf_fixed crease);

#endif
