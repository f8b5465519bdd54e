/* Triangles with corners near one pixel, each with half of a texture. */
#include "../screen.h"

#include <math.h>

#include "look_up.h"

enum { ITEMS = 10000 };

typedef struct Look {
    int reach; /* of a corner from the middle */
    int type;  /* Allegro's POLYTYPE_, which also picks Pageflip's style */
} Look;

enum { TEXTURE_SIDE = 64, FLOOR_ROW = 256 };

typedef struct Pinned {
    pf_pin pins[3];
    int area; /* on the screen, for the floor */
} Pinned;

typedef struct Textured {
    Screen *screen;
    Sprite texture;
    int type;
    pf_image_style style;
    const uint8_t *texels;
    uint32_t offsets[FLOOR_ROW];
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
                           .v = pins[i].v * PF_ONE + v, .c = LIGHT_LEVEL};
    }
}

static int area_in_view(const pf_canvas *page, const pf_point p[3]) {
    double area = 0;
    const int bottom = pf_min(pf_max(p[0].y, pf_max(p[1].y, p[2].y)), page->height);
    for (int y = pf_max(pf_min(p[0].y, pf_min(p[1].y, p[2].y)), 0); y < bottom; y++) {
        for (int i = 0; i < 3; i++) {
            const pf_point from = p[i];
            const pf_point to = p[(i + 1) % 3];
            if ((from.y <= y) != (to.y <= y)) {
                double x = from.x + (y + 0.5 - from.y) * (to.x - from.x) / (to.y - from.y);
                area += fmin(fmax(x, 0), page->width) * (from.y < to.y ? 1 : -1);
            }
        }
    }
    return (int)fabs(area);
}

static void prepare_textured(Run *run) {
    Textured *scene = bench_allocate(run, sizeof *scene);
    scene->screen = run->screen;
    const Look *look = run->options;
    int type = scene->type = look->type;
    bool keyed = type == POLYTYPE_ATEX_MASK || type == POLYTYPE_ATEX_MASK_LIT ||
                 type == POLYTYPE_ATEX_MASK_TRANS;
    scene->style.solid = !keyed;
    if (type == POLYTYPE_ATEX_LIT || type == POLYTYPE_ATEX_MASK_LIT) {
        scene->style.remap = dim_remap(run);
    } else if (type == POLYTYPE_ATEX_TRANS || type == POLYTYPE_ATEX_MASK_TRANS) {
        scene->style.blend = glass_blend(run);
    }
    set_color_map(run, &scene->style);
    uint8_t *texels = keyed ? random_blob(run, TEXTURE_SIDE)
                            : random_bytes(run, (size_t)TEXTURE_SIDE * TEXTURE_SIDE);
    scene->texels = texels;
    for (uint32_t i = 0; i < FLOOR_ROW; i++) {
        scene->offsets[i] = i * 37 % (TEXTURE_SIDE * TEXTURE_SIDE);
    }
    scene->texture = sprite_of(run, texels, TEXTURE_SIDE);
    for (int i = 0; i < ITEMS; i++) {
        pf_point p[3];
        scatter_points(run->screen, p, 3, look->reach);
        scene->items[i] = (Pinned){
            {{p[0].x, p[0].y}, {p[1].x, p[1].y, TEXTURE_SIDE}, {p[2].x, p[2].y, 0, TEXTURE_SIDE}},
            area_in_view(run->screen->page, p)};
        corners_for_allegro(scene->items[i].pins, scene->corners[i]);
    }
    run->data = scene;
}

static void allegro_textured(void *data, int first, int end) {
    Textured *scene = data;
    for (int i = first; i < end; i++) {
        V3D *at = scene->corners[i];
        triangle3d(scene->screen->bitmap, scene->type, scene->texture.bitmap, at, at + 1, at + 2);
    }
}

static void allegro_textured_polygons(void *data, int first, int end) {
    Textured *scene = data;
    for (int i = first; i < end; i++) {
        V3D *at = scene->corners[i];
        polygon3d(scene->screen->bitmap, scene->type, scene->texture.bitmap, 3,
                  (V3D *[]){at, at + 1, at + 2});
    }
}

BENCH_WORK(our_textured, Textured, Pinned,
           pf_draw_textured(scene->screen->page, scene->texture.image, item.pins, &scene->style))

/* As many pixels as the triangle has, in whole rows. */
static void touch_pixels(const Textured *scene, const Pinned *item) {
    const pf_canvas *page = scene->screen->page;
    for (int rest = item->area, y = abs(item->pins[0].y); rest > 0; rest -= FLOOR_ROW, y++) {
        uint8_t *to = page->pixels + (ptrdiff_t)(y % page->height) * page->pitch;
        const size_t count = (size_t)pf_min(rest, FLOOR_ROW);
        if (scene->style.blend) {
            look_up_row(to, scene->texels, scene->offsets, count, scene->style.blend);
        } else {
            look_up_row(to, scene->texels, scene->offsets, count, NULL);
        }
    }
}

BENCH_WORK(traffic, Textured, Pinned, touch_pixels(scene, &item))

/* Along the texture's border, Allegro wraps round and Pageflip takes the nearest pixel. */
#define TEXTURED(name, items, tolerance, ...)                                                      \
    {                                                                                              \
        name, "triangle", items, OPTIONS(Look, __VA_ARGS__),                                       \
            .prepare = prepare_textured, .ours = our_textured, .floor = traffic, .peers = {        \
                {"allegro_3d", allegro_textured, tolerance},                                       \
                {"allegro_polygon", allegro_textured_polygons, tolerance}                          \
            }                                                                                      \
    }

const Scene textured_scenes[] = {
    TEXTURED("tri_tex", ITEMS, 0.07, 32, POLYTYPE_ATEX),
    TEXTURED("tri_tex_tiny", 4000, 0.36, 4, POLYTYPE_ATEX),
    TEXTURED("tri_tex_large", 500, 0.07, 80, POLYTYPE_ATEX),
    TEXTURED("tri_tex_huge", 64, 0.07, 400, POLYTYPE_ATEX),
    TEXTURED("tri_tex_keyed", 2000, 0.07, 32, POLYTYPE_ATEX_MASK),
    TEXTURED("tri_tex_lit", 2000, 0.07, 32, POLYTYPE_ATEX_LIT),
    TEXTURED("tri_tex_lit_huge", 64, 0.07, 400, POLYTYPE_ATEX_LIT),
    TEXTURED("tri_tex_keyed_lit", 2000, 0.07, 32, POLYTYPE_ATEX_MASK_LIT),
    TEXTURED("tri_tex_trans", 2000, 0.07, 32, POLYTYPE_ATEX_TRANS),
    TEXTURED("tri_tex_trans_huge", 64, 0.07, 400, POLYTYPE_ATEX_TRANS),
    TEXTURED("tri_tex_keyed_trans", 2000, 0.07, 32, POLYTYPE_ATEX_MASK_TRANS),
    TEXTURED("tri_tex_keyed_trans_huge", 64, 0.07, 400, POLYTYPE_ATEX_MASK_TRANS),
    {0},
};
