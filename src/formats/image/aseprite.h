/* An Aseprite file as it is read, for the parts that parse, draw and blend it. */
#ifndef PF_FORMATS_IMAGE_ASEPRITE_H
#define PF_FORMATS_IMAGE_ASEPRITE_H

#include "formats/image/picture_codecs.h"
#include "formats/image/picture_pixels.h"

/* The values are the file's. */
typedef enum AseBlend {
    ASE_NORMAL,
    ASE_MULTIPLY,
    ASE_SCREEN,
    ASE_OVERLAY,
    ASE_DARKEN,
    ASE_LIGHTEN,
    ASE_COLOR_DODGE,
    ASE_COLOR_BURN,
    ASE_HARD_LIGHT,
    ASE_SOFT_LIGHT,
    ASE_DIFFERENCE,
    ASE_EXCLUSION,
    ASE_HUE,
    ASE_SATURATION,
    ASE_COLOR,
    ASE_LUMINOSITY,
    ASE_ADDITION,
    ASE_SUBTRACT,
    ASE_DIVIDE
} AseBlend;

/* Bytes a pixel. */
typedef enum AseDepth { ASE_INDEXED = 1, ASE_GRAY = 2, ASE_RGBA = 4 } AseDepth;

enum { ASE_NO_GROUP = -1 };

typedef struct AseLayer {
    bool visible; /* with all the groups round it */
    bool background;
    bool isolated; /* a group whose layers are drawn together first */
    int group;     /* the nearest such group round it */
    AseBlend blend;
    uint8_t opacity;
    uint32_t tileset_id;
} AseLayer;

typedef struct AseTileset {
    uint32_t id;
    int width, height;
    uint32_t count;
    bool zero_is_empty;
    const uint8_t *pixels; /* tile under tile; NULL if they are in another file */
} AseTileset;

/* Pixels, or with a tileset the numbers and flips of tiles. */
typedef struct AseImage {
    const uint8_t *data;
    int width, height;
    AseTileset tileset;
    int tile_bytes;
    uint32_t number_mask, x_flip_mask, y_flip_mask, diagonal_mask;
} AseImage;

typedef struct AseCel {
    int layer;
    int x, y, z;
    uint8_t opacity;
    AseImage image;
} AseCel;

typedef struct AseSprite {
    int width, height;
    AseDepth depth;
    uint8_t key;
    pf_palette palette; /* as of the frame being read */
    Alphas alphas;
    AseLayer *layers;
    int layer_count;
    int64_t work_left; /* in pixels drawn */
} AseSprite;

/* Adds a frame to the picture and draws cels of visible layers on it. */
bool pf__aseprite_draw(Decoding *job, AseSprite *sprite, const AseCel *cels, int cel_count);
/* Lays one RGBA pixel over another, rounding as Aseprite does. */
void pf__aseprite_blend(uint8_t *under, const uint8_t *over, AseBlend mode, int opacity);

/* The product of two fractions of 255; `a` may be negative. */
static inline int ase_scale(int a, int b) {
    int product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

#endif
