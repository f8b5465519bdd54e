/* Picture and palette files as bytes in memory. A game rarely needs these: see assets.h. */
#ifndef PF_PICTURE_H
#define PF_PICTURE_H

#include "base.h"
#include "canvas.h"
#include "image.h"
#include "palette.h"

typedef enum pf_picture_format {
    PF_PICTURE_UNKNOWN,
    PF_PICTURE_PNG,
    PF_PICTURE_PCX,
    PF_PICTURE_GIF,
    PF_PICTURE_BMP,
    PF_PICTURE_BSAVE,
    PF_PICTURE_LBM,
    PF_PICTURE_FLIC,
    PF_PICTURE_ASEPRITE,
    PF_PICTURE_JPEG,
    PF_PICTURE_RAW,  /* index bytes with no header: a tile bank */
    PF_PICTURE_SHEET /* JSON, XML or an atlas; it names its pictures, so is only read by name */
} pf_picture_format;

/* One whole frame, as it is shown. It has indices, RGBA or both; rows have no padding. */
typedef struct pf_picture_frame {
    int width, height;
    uint8_t *indices; /* NULL in true colour */
    uint8_t *rgba;    /* four bytes a pixel; NULL where indices, palette and key say it all */
    const pf_palette *palette; /* never NULL where there are indices */
    bool keyed;                /* whether index `key` is see-through */
    uint8_t key;
    int duration_ms;  /* how long it is shown; 0 if the file does not say */
    const char *name; /* in a sprite sheet; else NULL */
} pf_picture_frame;

/* All that a picture file holds. It owns everything that it points to. */
typedef struct pf_picture {
    pf_picture_format format;
    char variant[64];  /* for people, such as "8-bit indexed, interlaced" */
    char warning[160]; /* what was amiss in a file that loaded all the same; else empty */
    int color_count;   /* colours in the file's palette; 0 if it has none of its own */
    pf_picture_frame *frames;
    int frame_count; /* at least 1 */
    pf_animation *animations;
    int animation_count;
    pf_slice *slices;
    int slice_count;
    pf_color_cycle *cycles;
    int cycle_count;
} pf_picture;

/* What a file cannot say for itself. */
typedef struct pf_picture_options {
    int screen;                /* BSAVE: its SCREEN mode, from 1 to 13; default worked out */
    int step;                  /* BSAVE: bytes from one picture of a set to the next; likewise */
    pf_size tile;              /* reads a file with no header as tiles of this size */
    const pf_palette *palette; /* for a file with no colours of its own; default its mode's */
} pf_picture_options;

/* Reads a picture in any known format, told by its content. Free it with pf_picture_destroy. */
PF_API pf_picture *pf_picture_decode(const void *bytes, size_t size,
                                     const pf_picture_options *options, pf_error *error);
/* Writes PNG, PCX, GIF, BMP, BSAVE or raw bytes, with indices untouched. A format that holds one
 * frame takes the first. The picture may be a struct that the caller filled in. */
PF_API pf_bytes pf_picture_encode(const pf_picture *picture, pf_picture_format format,
                                  pf_error *error);
/* A picture of a whole canvas as it is shown: indexed, unless scanline effects change colours. */
PF_API pf_picture *pf_picture_from_canvas(const pf_canvas *canvas, pf_error *error);
/* Frees a picture that the library made. NULL is ignored. */
PF_API void pf_picture_destroy(pf_picture *picture);
/* Writes a frame as width x height x 4 bytes of RGBA; see-through pixels are all zero. */
PF_API void pf_picture_frame_rgba(const pf_picture_frame *frame, uint8_t *rgba);

/* ---- From a picture to an image ---- */

/* How a picture's colours meet the game's palette. */
typedef enum pf_color_use {
    PF_KEEP_INDICES, /* indices stay, plus `first_index`; true colour is matched */
    PF_MATCH_COLORS, /* each pixel takes the nearest colour in the range */
    PF_ADOPT_COLORS  /* the picture's colours are written into the range: in their own order if
                        they fit, else packed together, else reduced. In load, they keep clear of
                        colours that earlier pictures show, if there is room. */
} pf_color_use;

typedef struct pf_import {
    const char *name; /* of the image; default the asset's name, or none */
    bool keyed;       /* makes a sprite, see-through where the file says, else at index 0 */
    int key;          /* if not 0, the file's index to see through instead; implies `keyed` */
    int frame_width, frame_height; /* cuts a sheet into frames */
    pf_color_use color_use;
    int first_index, index_count; /* the range of the palette to use; default up to its end */
    bool dither;                  /* where colours have to be approximated */
} pf_import;

/* Makes an image with a picture's frames, times, animations, slices and colour cycles.
 * `palette` is read, and with PF_ADOPT_COLORS written. */
PF_API pf_image pf_image_from_picture(pf_gfx *gfx, const pf_picture *picture, pf_palette *palette,
                                      const pf_import *import, pf_error *error);

/* ---- Palette files ---- */

typedef enum pf_palette_format {
    PF_PALETTE_UNKNOWN,
    PF_PALETTE_JASC,
    PF_PALETTE_GIMP,
    PF_PALETTE_HEX,
    PF_PALETTE_RAW, /* three bytes a colour, 0 to 255 */
    PF_PALETTE_RAW6 /* the same, 0 to 63 */
} pf_palette_format;

/* Reads a palette file in any known format, or a picture's palette, into the start of `palette`.
 * Returns the number of colours; 0 on failure, with `palette` untouched. */
PF_API int pf_palette_decode(const void *bytes, size_t size, pf_palette *palette, pf_error *error);
/* Writes the first `count` colours. */
PF_API pf_bytes pf_palette_encode(const pf_palette *palette, int count, pf_palette_format format,
                                  pf_error *error);

#endif
