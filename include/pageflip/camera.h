/* A camera that follows a point about a world. To make one for a map, see terrain.h. */
#ifndef PF_CAMERA_H
#define PF_CAMERA_H

#include "base.h"
#include "canvas.h"

/* A plain value, fit for the state. A zeroed one fills the page. With no app there is no page, so
 * it follows as if on 320x200 unless `window` is set. */
typedef struct pf_camera {
    int32_t x, y;      /* the world's pixel at the window's top left corner */
    pf_rect window;    /* where on the page it shows; a side of 0 reaches the far edge */
    pf_rect bounds;    /* it sees nothing outside; a side of 0 leaves that axis free */
    pf_size dead_zone; /* a box in the middle, where the point moves without being followed */
    int32_t lag;       /* each tick it goes 1 / (lag + 1) of the way, and at least a pixel */
    int32_t shake_pixels, shake_ticks, shake_left; /* see pf_camera_shake */
} pf_camera;

/* Moves towards a point, and lets a shake die down. Call it once a tick. A world smaller than the
 * window is centred in it. To shake a screen that does not scroll, follow its middle. */
PF_API void pf_camera_follow(pf_camera *camera, int x, int y);
/* Centres on a point at once, within the bounds: for the start of a level. */
PF_API void pf_camera_jump(pf_camera *camera, int x, int y);
/* Starts a shake of up to `pixels` that fades over `ticks`, unless a stronger one is under way. */
PF_API void pf_camera_shake(pf_camera *camera, int pixels, int ticks);
/* The part of the world that it sees, with any shake. */
PF_API pf_rect pf_camera_view(const pf_camera *camera);
/* The world's pixel that it shows at a pixel of the page, such as pf_mouse gives. */
PF_API pf_point pf_camera_to_world(const pf_camera *camera, pf_point on_page);
/* Sets a canvas's viewport and origin, so that what follows is drawn in the world's pixels.
 * pf_reset_view goes back to the page's. */
PF_API void pf_use_camera(pf_canvas *canvas, const pf_camera *camera);

#endif
