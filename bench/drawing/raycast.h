/* The maze of the raycast scene, as the textbook raycaster holds it. */
#ifndef PF_BENCH_RAYCAST_H
#define PF_BENCH_RAYCAST_H

#include <pageflip.h>

enum { MAZE_SIDE = 16, MAZE_SPRITES = 20, FIRST_WALL = 2, TEXTURES = 6 };
enum { TEXTURE_SIDE = 64, TEXTURE_BYTES = TEXTURE_SIDE * TEXTURE_SIDE };

typedef struct Place {
    double x, y;
} Place;

typedef struct Textbook {
    uint8_t cells[MAZE_SIDE][MAZE_SIDE]; /* each a texture; those below FIRST_WALL are floors */
    const uint8_t *textures, *ceilings, *sprite;
    Place places[MAZE_SPRITES];
    pf_light light;
} Textbook;

void textbook_draw(const Textbook *book, pf_canvas *page, Place eye, double turns);

#endif
