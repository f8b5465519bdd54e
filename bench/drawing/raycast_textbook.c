/* A raycaster as the tutorials teach it, in floating point: floor and ceiling row by row, a ray for
 * each column of wall over them, then sorted sprites column by column. Its sizes are constants, and
 * nothing that can be worked out once for a row or column is worked out for each pixel. */
#include <math.h>
#include <stdlib.h>

#include "raycast.h"

#define TURN 6.283185307179586

enum { REACH = 12, SIDE_SHADE = 3, TEXEL_MASK = TEXTURE_SIDE - 1 };

typedef struct Camera {
    uint8_t *pixels;
    int width, height, pitch;
    Place eye, ahead;
    double focal;
    double depths[PF_MAX_SCREEN_WIDTH];
} Camera;

static const uint8_t *light_at(const Textbook *book, double depth, int shade) {
    int level = PF_LIGHT_LEVELS - 1 - (int)(depth * (PF_LIGHT_LEVELS - 1) / REACH) - shade;
    return book->light.levels[pf_max(level, 0)].to;
}

static Place ray_through(const Camera *camera, int x) {
    double right = (x + 0.5 - camera->width / 2.0) / camera->focal;
    return (Place){camera->ahead.x - camera->ahead.y * right,
                   camera->ahead.y + camera->ahead.x * right};
}

static int pixel_from(double edge, int count) { return pf_clamp((int)ceil(edge - 0.5), 0, count); }

static void draw_floors(const Textbook *book, const Camera *camera) {
    const uint8_t *floors = book->textures;
    const uint8_t *ceilings = book->ceilings;
    int width = camera->width;
    Place first = ray_through(camera, 0);
    for (int y = camera->height / 2; y < camera->height; y++) {
        double depth = 0.5 * camera->focal / (y + 0.5 - camera->height / 2.0);
        Place at = {camera->eye.x + depth * first.x, camera->eye.y + depth * first.y};
        Place step = {-camera->ahead.y * depth / camera->focal,
                      camera->ahead.x * depth / camera->focal};
        const uint8_t *light = light_at(book, depth, 0);
        uint8_t *below = camera->pixels + y * camera->pitch;
        uint8_t *above = camera->pixels + (camera->height - 1 - y) * camera->pitch;
        for (int x = 0; x < width; x++, at.x += step.x, at.y += step.y) {
            int column = (int)at.x;
            int row = (int)at.y;
            int u = (int)(TEXTURE_SIDE * (at.x - column)) & TEXEL_MASK;
            int v = (int)(TEXTURE_SIDE * (at.y - row)) & TEXEL_MASK;
            int kind = book->cells[row & (MAZE_SIDE - 1)][column & (MAZE_SIDE - 1)] % FIRST_WALL;
            int texel = kind * TEXTURE_BYTES + v * TEXTURE_SIDE + u;
            below[x] = light[floors[texel]];
            above[x] = light[ceilings[texel]];
        }
    }
}

static void draw_wall(const Textbook *book, Camera *camera, int x) {
    Place eye = camera->eye;
    Place ray = ray_through(camera, x);
    int column = (int)eye.x;
    int row = (int)eye.y;
    Place delta = {fabs(1 / ray.x), fabs(1 / ray.y)};
    Place next = {(ray.x < 0 ? eye.x - column : column + 1 - eye.x) * delta.x,
                  (ray.y < 0 ? eye.y - row : row + 1 - eye.y) * delta.y};
    bool across_x = false;
    while (book->cells[row][column] < FIRST_WALL) {
        across_x = next.x < next.y;
        if (across_x) {
            next.x += delta.x;
            column += ray.x < 0 ? -1 : 1;
        } else {
            next.y += delta.y;
            row += ray.y < 0 ? -1 : 1;
        }
    }
    double depth = across_x ? next.x - delta.x : next.y - delta.y;
    double along = across_x ? eye.y + depth * ray.y - row : eye.x + depth * ray.x - column;
    int u = (int)(along * TEXTURE_SIDE) & TEXEL_MASK;
    u = (across_x ? ray.x < 0 : ray.y > 0) ? TEXEL_MASK - u : u;
    const uint8_t *texels = book->textures + book->cells[row][column] * TEXTURE_BYTES + u;
    const uint8_t *light = light_at(book, depth, across_x ? 0 : SIDE_SHADE);
    double height = camera->focal / depth;
    double edge = (camera->height - height) / 2;
    int top = pixel_from(edge, camera->height);
    int bottom = pixel_from(edge + height, camera->height);
    double step = TEXTURE_SIDE / height;
    double v = (top + 0.5 - edge) * step;
    uint8_t *to = camera->pixels + x;
    for (int y = top, pitch = camera->pitch; y < bottom; y++, v += step) {
        to[y * pitch] = light[texels[((int)v & TEXEL_MASK) * TEXTURE_SIDE]];
    }
    camera->depths[x] = depth;
}

/* `seen` is to the camera's right, and ahead of it. */
static void draw_sprite(const Textbook *book, const Camera *camera, Place seen) {
    double side = camera->focal / seen.y;
    Place edge = {(camera->width - side) / 2 + seen.x * side, (camera->height - side) / 2};
    double step = TEXTURE_SIDE / side;
    int top = pixel_from(edge.y, camera->height);
    int bottom = pixel_from(edge.y + side, camera->height);
    int right = pixel_from(edge.x + side, camera->width);
    const uint8_t *light = light_at(book, seen.y, 0);
    for (int x = pixel_from(edge.x, camera->width); x < right; x++) {
        if (camera->depths[x] <= seen.y) {
            continue;
        }
        const uint8_t *texels = book->sprite + ((int)((x + 0.5 - edge.x) * step) & TEXEL_MASK);
        double v = (top + 0.5 - edge.y) * step;
        uint8_t *to = camera->pixels + x;
        for (int y = top, pitch = camera->pitch; y < bottom; y++, v += step) {
            uint8_t texel = texels[((int)v & TEXEL_MASK) * TEXTURE_SIDE];
            if (texel != 0) {
                to[y * pitch] = light[texel];
            }
        }
    }
}

static int farthest_first(const void *a, const void *b) {
    double gap = ((const Place *)b)->y - ((const Place *)a)->y;
    return (gap > 0) - (gap < 0);
}

void textbook_draw(const Textbook *book, pf_canvas *page, Place eye, double turns) {
    static Camera camera;
    camera.pixels = page->pixels;
    camera.width = page->width;
    camera.height = page->height;
    camera.pitch = page->pitch;
    camera.eye = eye;
    camera.ahead = (Place){cos(turns * TURN), sin(turns * TURN)};
    camera.focal = page->width / 2.0 / tan(TURN / 10);
    draw_floors(book, &camera);
    for (int x = 0; x < page->width; x++) {
        draw_wall(book, &camera, x);
    }
    Place seen[MAZE_SPRITES];
    for (int i = 0; i < MAZE_SPRITES; i++) {
        Place from = {book->places[i].x - eye.x, book->places[i].y - eye.y};
        seen[i] = (Place){from.y * camera.ahead.x - from.x * camera.ahead.y,
                          from.x * camera.ahead.x + from.y * camera.ahead.y};
    }
    qsort(seen, MAZE_SPRITES, sizeof *seen, farthest_first);
    for (int i = 0; i < MAZE_SPRITES && seen[i].y >= 1.0 / 16; i++) {
        draw_sprite(book, &camera, seen[i]);
    }
}
