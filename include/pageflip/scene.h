/* Drawing in 3D: a scene is a camera, light, fog and a depth buffer over a canvas's viewport.
 *
 * Light is worked out in true colour, and each pixel then takes one of the two palette entries
 * that best mix to its colour. Every call is safe for any coordinates, and ignores a NULL scene.
 * For models, see model.h; for depth of field, focus.h.
 */
#ifndef PF_SCENE_H
#define PF_SCENE_H

#include "base.h"
#include "canvas.h"
#include "image.h"
#include "palette.h"
#include "space.h"

typedef struct pf_scene pf_scene;

typedef struct pf_scene_desc {
    pf_eye eye;
    pf_vec3 sun;       /* the direction towards it; default over the camera's left shoulder */
    pf_color sunlight; /* default nearly white. For none, use {1, 1, 1}. */
    pf_color ambient;  /* the light in the shade; default a dim blue-grey */
    pf_color fog;      /* also the sky's colour at the horizon */
    pf_fixed fog_start, fog_end;  /* the distances of no fog and of nothing else; default no fog */
    int first_index, index_count; /* the range that shades come from; default up to the end */
    bool no_dither;               /* takes the nearest entry alone, which shows bands */
    /* The painter's algorithm, which is quicker: each call draws over those before, a model's faces
     * go from far to near with their backs culled, and nothing is dithered. */
    bool no_depth_buffer;
} pf_scene_desc;

/* Starts a scene in the viewport, whatever the origin, with an empty depth buffer and the palette
 * as it is now. It draws nothing. The scene belongs to the canvas's pf_gfx, which has one at a
 * time, and allocates only for a larger viewport than before. Use it until the next scene begins or
 * the canvas is flipped or freed. NULL with no pf_gfx, an empty viewport or no memory. */
PF_API pf_scene *pf_begin_scene(pf_canvas *canvas, const pf_scene_desc *desc);

/* Fills all that is still empty with a sky, from the fog's colour at the horizon up to `top`.
 * With no depth buffer it fills everything, so draw it first. */
PF_API void pf_draw_sky(pf_scene *scene, pf_color top);
/* A level plane at height z that reaches the horizon, unlit, with an image repeated every `size`
 * units. A corner of the image lies on the origin, and its top towards +y. */
PF_API void pf_draw_floor(pf_scene *scene, pf_image image, pf_fixed z, pf_fixed size);
/* A line, hidden by what is nearer. It shows on a surface that it lies in. */
PF_API void pf_draw_line_3d(pf_scene *scene, pf_vec3 from, pf_vec3 to, int color);

/* The distance, along the line of sight, to what was drawn at a pixel of the canvas; INT32_MAX if
 * nothing was, or the scene has no depth buffer. */
PF_API pf_fixed pf_scene_distance(const pf_scene *scene, int x, int y);

/* ---- A palette to suit the scenes ---- */

/* Starts counting the colours that scenes ask for. Call it in load, then draw a few views. */
PF_API void pf_begin_rehearsal(pf_gfx *gfx);
/* Stops counting, and fills a range of a palette with the colours that serve those views best.
 * Returns how many were set. */
PF_API int pf_end_rehearsal(pf_gfx *gfx, pf_palette *palette, int first, int count);

#endif
