/* Lines, boxes and triangles. */
#include "screen.h"

enum { ITEMS = 10000, TRIANGLE_REACH = 32 };

/* A box keeps its size in x2 and y2. */
typedef struct Shape {
    int16_t x1, y1, x2, y2, x3, y3;
    uint8_t color;
} Shape;

typedef struct Shapes {
    Screen *screen;
    Shape items[ITEMS];
} Shapes;

static void prepare_with(Run *run, void (*choose)(Screen *target, pf_point points[3])) {
    Shapes *scene = bench_allocate(run, sizeof *scene);
    scene->screen = run->screen;
    for (int i = 0; i < ITEMS; i++) {
        pf_point p[3] = {0};
        choose(run->screen, p);
        scene->items[i] = (Shape){(int16_t)p[0].x,
                                  (int16_t)p[0].y,
                                  (int16_t)p[1].x,
                                  (int16_t)p[1].y,
                                  (int16_t)p[2].x,
                                  (int16_t)p[2].y,
                                  (uint8_t)screen_random(run->screen, 1, 255)};
    }
    run->data = scene;
}

#define EACH_SHAPE(name, call) BENCH_WORK(name, Shapes, Shape, call)

/* ---- Lines between any two pixels ---- */

static void choose_line(Screen *target, pf_point points[3]) {
    points[0] = screen_point(target);
    points[1] = screen_point(target);
}

static void prepare_lines(Run *run) { prepare_with(run, choose_line); }

EACH_SHAPE(our_lines,
           pf_draw_line(scene->screen->page, item.x1, item.y1, item.x2, item.y2, item.color))
EACH_SHAPE(allegro_lines,
           line(scene->screen->bitmap, item.x1, item.y1, item.x2, item.y2, item.color))
EACH_SHAPE(allegro_fast_lines,
           fastline(scene->screen->bitmap, item.x1, item.y1, item.x2, item.y2, item.color))

const Scene lines_scene = {
    .name = "lines",
    .unit = "line",
    .items = ITEMS,
    .prepare = prepare_lines,
    .ours = our_lines,
    .peers = {{"allegro", allegro_lines, 0.03}, {"allegro_fast", allegro_fast_lines, 0.03}},
};

/* ---- Boxes with sides of 8 to 64 ---- */

static void choose_box(Screen *target, pf_point points[3]) {
    pf_point middle = screen_point(target);
    points[1].x = screen_random(target, 8, 64);
    points[1].y = screen_random(target, 8, 64);
    points[0] = (pf_point){middle.x - points[1].x / 2, middle.y - points[1].y / 2};
}

static void prepare_boxes(Run *run) { prepare_with(run, choose_box); }

EACH_SHAPE(our_boxes,
           pf_fill_rect(scene->screen->page, item.x1, item.y1, item.x2, item.y2, item.color))
EACH_SHAPE(allegro_boxes, rectfill(scene->screen->bitmap, item.x1, item.y1, item.x1 + item.x2 - 1,
                                   item.y1 + item.y2 - 1, item.color))
EACH_SHAPE(sdl_boxes, SDL_FillRect(scene->screen->surface,
                                   &(SDL_Rect){item.x1, item.y1, item.x2, item.y2}, item.color))
EACH_SHAPE(one_run,
           memset(scene->screen->page->pixels, item.color, (size_t)item.x2 *(size_t)item.y2))

const Scene rects_scene = {
    .name = "rects",
    .unit = "box",
    .items = ITEMS,
    .prepare = prepare_boxes,
    .ours = our_boxes,
    .peers = {{"allegro", allegro_boxes}, {"sdl", sdl_boxes}},
    .floor = one_run,
};

/* ---- Triangles with corners near one pixel ---- */

static void choose_triangle(Screen *target, pf_point points[3]) {
    pf_point middle = screen_point(target);
    for (int i = 0; i < 3; i++) {
        points[i].x = middle.x + screen_random(target, -TRIANGLE_REACH, TRIANGLE_REACH);
        points[i].y = middle.y + screen_random(target, -TRIANGLE_REACH, TRIANGLE_REACH);
    }
}

static void prepare_triangles(Run *run) { prepare_with(run, choose_triangle); }

static void draw_3d(BITMAP *bitmap, Shape shape, bool as_polygon) {
    V3D a = {shape.x1 * PF_ONE, shape.y1 * PF_ONE, .c = shape.color};
    V3D b = {shape.x2 * PF_ONE, shape.y2 * PF_ONE, .c = shape.color};
    V3D c = {shape.x3 * PF_ONE, shape.y3 * PF_ONE, .c = shape.color};
    if (as_polygon) {
        polygon3d(bitmap, POLYTYPE_FLAT, NULL, 3, (V3D *[]){&a, &b, &c});
    } else {
        triangle3d(bitmap, POLYTYPE_FLAT, NULL, &a, &b, &c);
    }
}

EACH_SHAPE(our_triangles, pf_fill_triangle(scene->screen->page, item.x1, item.y1, item.x2, item.y2,
                                           item.x3, item.y3, item.color))
EACH_SHAPE(allegro_triangles, triangle(scene->screen->bitmap, item.x1, item.y1, item.x2, item.y2,
                                       item.x3, item.y3, item.color))
EACH_SHAPE(allegro_3d_triangles, draw_3d(scene->screen->bitmap, item, false))
EACH_SHAPE(allegro_3d_polygons, draw_3d(scene->screen->bitmap, item, true))

/* Allegro's 2D triangle takes in its whole outline, where the others leave out two sides. */
const Scene tri_flat_scene = {
    .name = "tri_flat",
    .unit = "triangle",
    .items = ITEMS,
    .prepare = prepare_triangles,
    .ours = our_triangles,
    .peers = {{"allegro", allegro_triangles, 0.25},
              {"allegro_3d", allegro_3d_triangles, 0.01},
              {"allegro_polygon", allegro_3d_polygons, 0.01}},
};

/* ---- The same triangles, each with half of a texture ---- */

enum { TEXTURE_SIDE = 64 };

typedef struct Pinned {
    pf_pin pins[3];
} Pinned;

typedef struct Textured {
    Screen *screen;
    Sprite texture;
    Pinned items[ITEMS];
    V3D corners[ITEMS][3]; /* Allegro's form */
} Textured;

/* Allegro samples a pixel at its top left corner and Pageflip at its middle, so Allegro's texture
 * is moved by half a pixel. */
static void corners_for_allegro(const pf_pin pins[3], V3D corners[3]) {
    pf_point b = {pins[1].x - pins[0].x, pins[1].y - pins[0].y};
    pf_point c = {pins[2].x - pins[0].x, pins[2].y - pins[0].y};
    int area = b.x * c.y - c.x * b.y;
    int half = TEXTURE_SIDE * PF_ONE / 2;
    pf_fixed u = area ? half * (c.y - c.x) / area : 0;
    pf_fixed v = area ? half * (b.x - b.y) / area : 0;
    for (int i = 0; i < 3; i++) {
        corners[i] = (V3D){pins[i].x * PF_ONE, pins[i].y * PF_ONE, .u = pins[i].u * PF_ONE + u,
                           .v = pins[i].v * PF_ONE + v};
    }
}

static void prepare_textured(Run *run) {
    Textured *scene = bench_allocate(run, sizeof *scene);
    scene->screen = run->screen;
    scene->texture =
        sprite_of(run, random_bytes(run, (size_t)TEXTURE_SIDE * TEXTURE_SIDE), TEXTURE_SIDE);
    for (int i = 0; i < ITEMS; i++) {
        pf_point p[3];
        choose_triangle(run->screen, p);
        scene->items[i] = (Pinned){
            {{p[0].x, p[0].y}, {p[1].x, p[1].y, TEXTURE_SIDE}, {p[2].x, p[2].y, 0, TEXTURE_SIDE}}};
        corners_for_allegro(scene->items[i].pins, scene->corners[i]);
    }
    run->data = scene;
}

static void allegro_textured(void *data, int first, int end) {
    Textured *scene = data;
    for (int i = first; i < end; i++) {
        V3D *at = scene->corners[i];
        triangle3d(scene->screen->bitmap, POLYTYPE_ATEX, scene->texture.bitmap, at, at + 1, at + 2);
    }
}

static void allegro_textured_polygons(void *data, int first, int end) {
    Textured *scene = data;
    for (int i = first; i < end; i++) {
        V3D *at = scene->corners[i];
        polygon3d(scene->screen->bitmap, POLYTYPE_ATEX, scene->texture.bitmap, 3,
                  (V3D *[]){at, at + 1, at + 2});
    }
}

BENCH_WORK(our_textured, Textured, Pinned,
           pf_draw_textured(scene->screen->page, scene->texture.image, item.pins,
                            &(pf_image_style){.solid = true}))

/* Along the texture's border, Allegro wraps round and Pageflip takes the nearest pixel. */
const Scene tri_tex_scene = {
    .name = "tri_tex",
    .unit = "triangle",
    .items = ITEMS,
    .prepare = prepare_textured,
    .ours = our_textured,
    .peers = {{"allegro_3d", allegro_textured, 0.07},
              {"allegro_polygon", allegro_textured_polygons, 0.07}},
};
