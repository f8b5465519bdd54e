/* Models: making them, and drawing them in a scene. To load an OBJ file, see assets.h. */
#ifndef PF_MODEL_H
#define PF_MODEL_H

#include "base.h"
#include "image.h"
#include "scene.h"
#include "space.h"

/* A model with more is refused with PF_ERROR_LIMIT. */
enum {
    PF_MAX_MODEL_POINTS = 1 << 21,
    PF_MAX_MODEL_CORNERS = 1 << 23, /* over all faces */
    PF_MAX_FACE_CORNERS = 4096
};

/* A plain value, fit for the state. A named model's handle follows from its name alone. */
typedef struct pf_model {
    uint32_t id;
} pf_model;

typedef struct pf_model_desc {
    const char *name; /* replaces a model of that name; default none */
    const pf_vec3 *points;
    int point_count;
    /* For each face, its points' numbers from 0, anticlockwise from outside, and then -1. A face
     * may be concave. One of two points is a line. */
    const int *faces;
    int number_count;      /* in `faces`, with the -1s */
    const uint8_t *colors; /* a palette index for each face; default light grey */
    /* For each point, its place in a texture, where PF_ONE is the width and height, from the top
     * left. By default a texture is laid on from the six sides. */
    const pf_point *uvs;
    pf_fixed crease; /* faces that meet at a larger angle keep a sharp edge; default 50 degrees */
} pf_model_desc;

/* Makes a model. All of the description is copied. */
PF_API pf_model pf_model_create(pf_gfx *gfx, const pf_model_desc *desc, pf_error *error);

typedef struct pf_lathe {
    const char *name;        /* as in pf_model_desc */
    const pf_point *outline; /* fixed point: x is the radius and y the height; upwards outside */
    int point_count;         /* at least 2 */
    int steps;               /* round the axis, at least 3; default 24 */
    pf_fixed crease;         /* as in pf_model_desc */
} pf_lathe;

/* Makes a model by turning an outline round the z axis: a ball, a cone, a torus, a vase.
 * A texture wraps round it once. */
PF_API pf_model pf_model_lathe(pf_gfx *gfx, const pf_lathe *lathe, pf_error *error);
/* Frees a model. Its handles go stale, until its name is used again. */
PF_API void pf_model_free(pf_gfx *gfx, pf_model model);

typedef struct pf_model_info {
    pf_vec3 low, high; /* the corners of the box round its points */
    int point_count, face_count, triangle_count;
} pf_model_info;

/* A model's size and counts; all zero if the handle is stale. */
PF_API pf_model_info pf_describe_model(const pf_gfx *gfx, pf_model model);

/* ---- Drawing ---- */

typedef enum pf_shading {
    PF_SHADE_PHONG,   /* lights each pixel */
    PF_SHADE_GOURAUD, /* lights each corner */
    PF_SHADE_FLAT,    /* lights each face */
    PF_SHADE_NONE,    /* keeps colours and texels as they are, but for fog */
    PF_SHADE_MIRROR,  /* environment mapping: the style's texture is a picture of a shiny ball */
    PF_SHADE_WIRE     /* the edges of its faces */
} pf_shading;

typedef struct pf_model_style {
    pf_shading shading;
    int color;        /* if not 0, an index in place of its own materials; 256 gives index 0 */
    pf_image texture; /* likewise; it repeats, and its see-through pixels leave holes */
    bool affine;      /* stretches textures with no regard to perspective, as in 1995 */
    bool matte;       /* no highlights */
    bool cull;        /* skips the backs of faces, which is faster for a closed model */
    pf_model pose;    /* a model with the same points and faces in other places; else ignored */
    pf_fixed blend;   /* how far towards that pose, from 0 to PF_ONE */
} pf_model_style;

/* Draws a model where a matrix puts it. Faces that share an edge leave no gap and no pixel drawn
 * twice. */
PF_API void pf_draw_model(pf_scene *scene, pf_model model, pf_matrix place,
                          const pf_model_style *style);

#endif
