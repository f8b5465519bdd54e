/* Triangles on their way to the canvas: in batches to the kernel, or one by one if it cannot take
 * them. Either side of one may be showing. */
#ifndef PF_VIEW3D_FILLER_H
#define PF_VIEW3D_FILLER_H

#include "view3d/surface.h"

typedef struct Filler {
    pf_scene *scene;
    const SceneKernels *kernels; /* NULL for plain loops */
    Surface surface;
    uint32_t color; /* as in Faces */
    /* From a model's normals to the camera's terms, but for their length. If it is set, those are
     * what the waiting faces have for light; when flat, at their first corners alone. */
    const Triple *normal_rows;
    bool is_painted; /* by pf__paint_faces */
    FacePaint paint;
    uint32_t texel_colors[256];
} Filler;

void pf__begin_filling(Filler *filler, pf_scene *scene, const Surface *surface);
void pf__change_material(Filler *filler, const Material *material);
/* Draws those that wait. Call it before anything else touches the scene. */
void pf__flush_faces(Filler *filler);
/* For a triangle that may cross the clipping planes. Its light is as the waiting faces have it. */
void pf__clip_and_fill(Filler *filler, const Vertex vertices[3]);
/* The values are as surface_pixel takes them. */
void pf__fill_triangle(pf_scene *scene, const Surface *surface, int32_t values[3][VALUES],
                       const ScreenPoint spots[3]);

/* Draws lit faces from `first` on, with no depths. Returns the one that it stopped before, or
 * their count. */
int pf__paint_faces(const Filler *filler, Faces *faces, int first);

/* Takes the face whose corners have just been written past the last. */
static inline void add_face(Filler *filler) {
    Faces *faces = &filler->scene->faces;
    faces->colors[faces->count++] = filler->color;
    if (faces->count == MAX_FACES) {
        pf__flush_faces(filler);
    }
}

#endif
