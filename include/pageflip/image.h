/* Images: sprites, solid pictures, sheets of frames and their animations.
 * To load one from a file, see assets.h; to draw one, draw.h. */
#ifndef PF_IMAGE_H
#define PF_IMAGE_H

#include "base.h"
#include "canvas.h"

/* An image with more frames is refused with PF_ERROR_LIMIT. */
enum { PF_MAX_IMAGE_FRAMES = 1 << 20 };

/* One frame of an image: a plain value, fit for the state. A named image's handle follows from its
 * name alone. `id` is 0 for no image. */
typedef struct pf_image {
    uint32_t id;
    int32_t frame;
} pf_image;

/* A view of pixels that belong to something else. */
typedef struct pf_pixels {
    const uint8_t *data;
    int width, height;
    int pitch;  /* bytes from one row to the next; default width */
    bool keyed; /* whether pixels of index `key` are see-through */
    uint8_t key;
} pf_pixels;

typedef struct pf_image_desc {
    const char *name; /* replaces an image of that name; default none */
    pf_pixels pixels; /* copied; with no data, filled with the key */
    /* Cuts a sheet into frames, row by row; default the whole side. */
    int frame_width, frame_height;
} pf_image_desc;

/* Makes an image. Strips of a sheet too narrow for a frame are left out. */
PF_API pf_image pf_image_create(pf_gfx *gfx, const pf_image_desc *desc, pf_error *error);

typedef struct pf_image_text {
    const char *name;        /* as in pf_image_desc */
    const char *const *rows; /* ends with NULL; short rows are padded with see-through pixels */
    const char *legend;      /* in UTF-8; default "0123456789abcdef", in either case */
    const uint8_t *colors;   /* the index for each character of the legend; default its position */
    bool solid;              /* makes '.' and ' ' index 0; default see-through */
    int frame_width, frame_height;
} pf_image_text;

/* Makes an image from strings typed in the source, a character to a pixel. The key is the lowest
 * index that the strings do not use. A character that is not in the legend, nor '.' or ' ', is
 * refused with its row and column. */
PF_API pf_image pf_image_from_text(pf_gfx *gfx, const pf_image_text *text, pf_error *error);
/* Makes a solid image from a box of a canvas, read as pf_download does. `name` may be NULL. */
PF_API pf_image pf_image_capture(const pf_canvas *canvas, pf_rect box, const char *name,
                                 pf_error *error);
/* Frees an image with all its frames. Its handles go stale, until its name is used again. */
PF_API void pf_image_free(pf_gfx *gfx, pf_image image);
/* The image of that name, whatever its letter case and slashes; a zero handle if there is none. */
PF_API pf_image pf_find_image(const pf_gfx *gfx, const char *name);

/* Makes one index see-through in all frames, or none if `key` is negative. */
PF_API void pf_image_set_key(pf_gfx *gfx, pf_image image, int key);
/* A frame's pixels, size and key, good until the image is freed or replaced; zero if stale. */
PF_API pf_pixels pf_image_pixels(const pf_gfx *gfx, pf_image image);
/* A canvas that draws on a frame, good for as long; an empty one if the handle is stale. */
PF_API pf_canvas pf_image_canvas(pf_gfx *gfx, pf_image image);

/* ---- Frames and animations ---- */

/* Frame `index` of an image, from 0. An index past either end wraps round. */
static inline pf_image pf_frame(pf_image image, int index) {
    image.frame = index;
    return image;
}
/* The frame that a sprite sheet calls "coin" or "coin.png", or else the first of that animation.
 * An unknown name gives frame 0 and a warning. It searches, so keep the result. */
PF_API pf_image pf_find_frame(const pf_gfx *gfx, pf_image image, const char *name);
/* How many frames an image has; 0 if the handle is stale. */
PF_API int pf_frame_count(const pf_gfx *gfx, pf_image image);

typedef enum pf_animation_direction {
    PF_FORWARD,
    PF_REVERSE,
    PF_PING_PONG,
    PF_PING_PONG_REVERSE
} pf_animation_direction;

/* A named run of an image's frames. */
typedef struct pf_animation {
    const char *name;
    int first, count; /* default count: up to the last frame */
    int frame_ticks;  /* default: each frame's own time from its file, or a tenth of a second */
    pf_animation_direction direction;
    int repeats; /* passes before it rests on its final frame, each way counting; default endless */
} pf_animation;

/* Adds an animation to an image, or replaces the one of that name, in any letter case. All of it is
 * copied. */
PF_API bool pf_animation_add(pf_gfx *gfx, pf_image image, const pf_animation *animation,
                             pf_error *error);
/* The frame to show `ticks` after an animation began. A NULL name plays all frames in a loop;
 * an unknown one gives frame 0 and a warning. */
PF_API pf_image pf_animate(const pf_gfx *gfx, pf_image image, const char *name, int ticks);
/* Ticks until an animation comes to rest, or for one loop of an endless one; 0 if unknown. */
PF_API int pf_animation_ticks(const pf_gfx *gfx, pf_image image, const char *name);
/* Whether an image has an animation of that name. It never warns. */
PF_API bool pf_has_animation(const pf_gfx *gfx, pf_image image, const char *name);

/* A named box from the art's file, such as a hit box, measured from the frame's corner. */
typedef struct pf_slice {
    const char *name;
    int frame; /* it holds from this frame on, until a later slice of the same name */
    pf_rect box;
    pf_point pivot; /* from the box's corner */
} pf_slice;

/* The slice that holds in the handle's frame; all zero if there is none. */
PF_API pf_slice pf_image_slice(const pf_gfx *gfx, pf_image image, const char *name);

/* A range of colours that the art's file says should rotate. */
typedef struct pf_color_cycle {
    int first, count;
    int32_t rate; /* steps a second in 16.16 fixed point; negative moves colours down */
} pf_color_cycle;

/* Rotates a canvas's palette as the image's file says it stands `ticks` after the start. */
PF_API void pf_cycle_colors(pf_canvas *canvas, pf_image image, int ticks);

#endif
