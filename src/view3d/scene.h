/* The inside of a pf_scene. Anything that fills pixels and their depths can draw in one. */
#ifndef PF_VIEW3D_SCENE_H
#define PF_VIEW3D_SCENE_H

#include <pageflip/scene.h>

#include "view3d/camera.h"
#include "view3d/depth_buffer.h"
#include "view3d/dither_table.h"
#include "view3d/ramps.h"

struct pf_scene {
    pf_gfx *gfx;
    pf_rect viewport;
    uint8_t *pixels; /* the viewport's first */
    ptrdiff_t pitch;
    bool has_depths;
    DepthBuffer depth_buffer; /* of the viewport, or of no pixels */
    void *scratch;            /* see pf__scene_scratch */
    size_t scratch_capacity;
    Camera camera;
    Lighting lighting;
    Fog fog;
    bool dithers;
    Faces faces; /* that wait for the kernel */
    DitherTable dither_table;
    Ramps ramps;
};

/* Zeroed memory for depth of field, kept from frame to frame. NULL if it ran out, or, with a
 * message, if the scene has no depths to blur by. */
void *pf__scene_scratch(pf_scene *scene, size_t size);

/* The depths of a row of the viewport, or NULL. */
static inline uint32_t *scene_depths(const pf_scene *scene, ptrdiff_t y) {
    return scene->has_depths ? scene->depth_buffer.depths + y * scene->viewport.width : NULL;
}

static inline uint32_t depth_of(int64_t inverse_depth) {
    return (uint32_t)max64(inverse_depth >> DEPTH_FRACTION, 1);
}

static inline const pf_color *scene_colors(const pf_scene *scene) {
    return scene->dither_table.matcher.palette.colors;
}

/* The index that shows a colour at a pixel of the viewport. */
static inline uint8_t scene_index(pf_scene *scene, int r, int g, int b, int x, int y) {
    return dithered_index(&scene->dither_table, r, g, b,
                          scene->dithers ? dither_level(x, y) : DITHER_LEVELS / 2);
}

/* From 0 to 256. It thickens quickly at first, as real fog does. */
static inline int fog_at(const pf_scene *scene, pf_fixed distance) {
    int64_t way = clamp64((int64_t)distance - scene->fog.start, 0, scene->fog.length);
    int clear = 256 - (int)(way * scene->fog.rate >> 32);
    return 256 - (clear * clear >> 8);
}

#endif
