/* What a camera needs from the app. */
#ifndef PF_WORLD_CAMERA_H
#define PF_WORLD_CAMERA_H

#include <pageflip/camera.h>

/* The size that cameras on this thread take by default; zero for no app. */
void pf__set_camera_page(pf_size size);

#endif
