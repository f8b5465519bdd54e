/* Wavefront OBJ models, with the materials and textures of their MTL files. */
#ifndef PF_FORMATS_MODEL_OBJ_H
#define PF_FORMATS_MODEL_OBJ_H

#include <pageflip/picture.h>

#include "view3d/mesh.h"

/* How to reach the files that a model names. Names are as the model has them. */
typedef struct ObjFiles {
    void *context;
    /* Bytes to free; none if the file cannot be had, which is for the callee to report. */
    pf_bytes (*read)(void *context, const char *name);
    /* Whether a name is that of a file. */
    bool (*exists)(void *context, const char *name);
    /* Tells of a fault in a file, or another part, that the model can do without. */
    void (*warn)(void *context, const char *name, const pf_error *fault);
} ObjFiles;

typedef struct ObjOptions {
    const Fit *fit; /* default: centred, and scaled to reach 1 from the middle */
    bool z_up;
    int texture_side;
    ObjFiles files;
} ObjOptions;

/* A mesh for pf__mesh_finish. Errors give the line but not the file. */
Mesh *pf__obj_decode(const void *bytes, size_t size, const ObjOptions *options, pf_error *error);

/* ---- Shared by obj.c and mtl.c ---- */

enum { MAX_MATERIALS = 4096 };

/* A material that the model uses. */
typedef struct ObjMaterial {
    Span name;
    char *texture; /* its file's name, to free; or NULL */
    double uv_scale[2], uv_offset[2];
    bool is_described;
} ObjMaterial;

/* Fills in those of the mesh's materials that a library describes. `used` has one for each. False
 * if it cannot be read. */
bool pf__mtl_load(const char *name, Mesh *mesh, ObjMaterial *used, const ObjFiles *files);
void pf__mtl_load_textures(Mesh *mesh, const ObjMaterial *used, const ObjOptions *options);

static inline bool obj_number(Span word, double *value) {
    pf__span_skip(&word, "+");
    return pf__span_number(word, value);
}

static inline int obj_find_material(const ObjMaterial *used, int count, Span name) {
    for (int i = 0; i < count; i++) {
        if (used[i].name.length == name.length &&
            memcmp(used[i].name.text, name.text, name.length) == 0) {
            return i;
        }
    }
    return -1;
}

#endif
