/* The kernels for a 3D scene. They give the results of the plain loops in src/view3d, which say
 * what the numbers mean. They work in doubles, and hand back the few items for which those would
 * not be exact. */
#ifndef PF_GFX_KERNELS_SCENE_H
#define PF_GFX_KERNELS_SCENE_H

#include <pageflip/image.h>

enum {
    SUBPIXELS = 16,
    DEPTH_FRACTION = 5, /* the depth buffer holds an inverse depth without this many low bits */
    RUN_PIXELS = 8,     /* pixels from one true perspective to the next */
    LIGHT_BITS = 14,
    FULL_LIGHT = 1 << LIGHT_BITS,
    FARTHEST = (1 << 30) - 1,
    GUARD_PIXELS = 1024, /* round the viewport, so few triangles need to be cut at the sides */
    MAX_FACES = 64,
    SPARE_POINTS = 8,
    SPARE_DEPTHS = 16
};

typedef struct Triple {
    int32_t a, b, c;
} Triple;

/* A model's points as the camera sees them. Each array has SPARE_POINTS more at its end. */
typedef struct SeenPoints {
    int32_t *x, *y;        /* as in ScreenPoint, if it is outside no plane */
    double *inverse_depth; /* likewise; a whole number */
    int32_t *distance;
    uint32_t *outside; /* as from pf__camera_outcode, or UNSEEN */
    /* The first column and row at or after it, up to the viewport's size, in the low and high
     * halves; NO_PIXEL if it is outside. */
    uint32_t *pixel;
} SeenPoints;

enum { UNSEEN = 1 << 8, NO_PIXEL = 1 << 15 };

/* From a pf_matrix and a Camera. */
typedef struct Placing {
    Triple axes[3], at;
    Triple ways[3], camera_at; /* right, rise and ahead */
    int64_t zooms[2];
    int sides[2];
    bool perspective;
    pf_fixed window, nearest;
    int32_t *const *own, *const *posed; /* arrays of x, y and z, with SPARE_POINTS */
    pf_fixed blend;
    int count;
} Placing;

/* What varies across a face. The last three hold a normal, or the light that it has caught. */
enum { DISTANCE, TEXTURE_U, TEXTURE_V, LIGHT_A, LIGHT_B, LIGHT_C, VALUES };
enum {
    VARYING_UV = 1 << TEXTURE_U | 1 << TEXTURE_V,
    VARYING_LIGHT = 1 << LIGHT_A | 1 << LIGHT_B /* with no highlight */
};

/* Directions are in the camera's terms: x right, y up and z towards it. */
typedef struct Lighting {
    Triple sun;
    Triple halfway; /* between the sun and the camera: the normal that has a highlight */
    Triple zenith;
    pf_color sunlight, ambient;
} Lighting;

typedef struct Fog {
    pf_color color;
    pf_fixed start, length;
    int64_t rate; /* 2^-32 256ths of fog for each step of distance; 0 for none */
} Fog;

/* What a face's last values are. */
typedef enum FaceLight { UNLIT, LIT_AT_CORNERS, LIT_BY_NORMALS, MIRRORING } FaceLight;

/* A pair is a colour in the palette: the dark index, the light one, the share of the light one,
 * and 1, from the low byte up. */
enum { KNOWN_PAIR = 1 << 24 };

/* What the faces of a batch share. */
typedef struct FacePaint {
    uint8_t *pixels;
    uint32_t *depths; /* with SPARE_DEPTHS spare ones at the end; NULL if there are none */
    int pitch, width, height;
    bool is_affine;
    unsigned
        varying; /* a bit for each of the VALUES that matters; with none, a face has one colour */
    FaceLight light;
    int shine, sharpness, clearness;
    pf_pixels texture;
    const uint32_t *texel_colors; /* 256, as in Faces; needless if all indices are kept */
    bool keeps_indices;           /* where there is no fog */
    bool dithers;
    const Lighting *lighting;
    const Fog *fog;
    const void *pairs; /* for each cell of the colour cube; 0 until `find_pair` has been asked */
    uint32_t (*find_pair)(void *table, int cell);
    void *table;
} FacePaint;

/* Triangles, by corners. Those past `count` are stale or 0. */
typedef struct Faces {
    int32_t x[3][MAX_FACES], y[3][MAX_FACES];
    double inverse_depth[3][MAX_FACES];
    int32_t values[VALUES][3][MAX_FACES];
    uint32_t colors[MAX_FACES]; /* red, green, blue and the index, from the low byte up */
    int count;
} Faces;

/* A number that is linear across some trapezoids. It starts at the corner of the first one's box,
 * wraps on the way, and comes right inside them. */
typedef struct Gradient {
    uint32_t start, across, down;
} Gradient;

static inline uint32_t gradient_at(Gradient gradient, int x, int y) {
    return gradient.start + gradient.across * (uint32_t)x + gradient.down * (uint32_t)y;
}

enum {
    RAMP_SHADES = 64, /* in a ramp */
    SHADE_SHIFT = 26, /* a shade's fraction bits */
    RAMP_PIXELS = 16, /* from one exact shade to the next */
    RAMP_SLACK = 16   /* bytes that may be read on each side of a ramp */
};

/* How a face is filled where there is no depth buffer. */
typedef struct Shader {
    const pf_pixels *texture; /* or NULL */
    const uint8_t *ramp;      /* with a texture, one for each index, or NULL for no light */
    Gradient shade;
    /* Where `scale` is 0, these are u and v, and the texture repeats every 2^32. Else it repeats
     * every PF_ONE of least + place * scale / weight. */
    Gradient places[2], weight;
    float scale;
    uint32_t least[2];
} Shader;

struct Trapezoid;

typedef struct SceneKernels {
    /* Leaves some UNSEEN, and returns whether it did. */
    bool (*points)(const Placing *placing, const SeenPoints *seen);
    /* Turns the model's normals at one corner of each face into what the paint needs, by way of
     * three rows of a matrix. Returns a bit for each face that it has left as it was. */
    uint64_t (*normals)(const FacePaint *paint, const Triple rows[3], Faces *batch, int corner);
    /* Draws faces from `first` on. Returns the one that it stopped before, or their count. */
    int (*faces)(const FacePaint *paint, const Faces *batch, int first);
    /* Each shape lies right under the one before. */
    void (*shaded)(const struct Trapezoid *shapes, int count, const Shader *shader);
} SceneKernels;

#endif
