/* Spheres in 3D, and the rest of a 3D scene. The palette is a ramp of greys, so that Allegro can
 * shade by index. It transforms and lights each point once a frame. Both sides hide by depth
 * or neither does, except against a yardstick. */
#include "../screen.h"

#include <math.h>

#include "look_up.h"

enum { FRAMES = 4, MAX_STEPS = 128, MAX_POINTS = (MAX_STEPS + 1) * (MAX_STEPS / 2 + 1) };
enum { TEXTURE_SIDE = 64, WHITE = 255, AMBIENT = 40, SUNLIGHT = 190 };

typedef struct Look {
    pf_shading shading;
    int type;  /* Allegro's POLYTYPE_ */
    int steps; /* round the sphere */
    bool textured, affine, fog;
    int more; /* spheres that cross the first */
    bool no_depth_buffer;
} Look;

typedef struct Models {
    Screen *screen;
    Look look;
    pf_scene_desc desc;
    pf_model model;
    pf_model_style style;
    Sprite texture;
    ZBUFFER *depths;
    int point_count, face_count;
    pf_vec3 points[MAX_POINTS];
    pf_point uvs[MAX_POINTS];
    int faces[2 * MAX_POINTS][4];
    V3D_f seen[MAX_POINTS];
    int *row_lengths;     /* how many pixels the spheres cover in each row */
    uint32_t *own_depths; /* for the floor */
    uint32_t *offsets;    /* a row of them, in the texture */
    const uint8_t *texels;
} Models;

static void make_sphere(Models *scene, int steps) {
    for (int ring = 0; ring <= steps / 2; ring++) {
        for (int step = 0; step <= steps; step++) {
            pf_fixed down = PF_ONE * ring / steps;
            pf_fixed round = PF_ONE * step / steps;
            int at = scene->point_count++;
            scene->points[at] = (pf_vec3){pf_mul(pf_sin(down), pf_cos(round)),
                                          pf_mul(pf_sin(down), pf_sin(round)), pf_cos(down)};
            scene->uvs[at] = (pf_point){round, 2 * down};
            int below = at + steps + 1;
            if (step < steps && ring < steps / 2 - 1) {
                memcpy(scene->faces[scene->face_count++], (int[]){at, below, below + 1, -1},
                       sizeof *scene->faces);
            }
            if (step < steps && ring > 0 && ring < steps / 2) {
                memcpy(scene->faces[scene->face_count++], (int[]){at, below + 1, at + 1, -1},
                       sizeof *scene->faces);
            }
        }
    }
    pf_model_desc desc = {.points = scene->points,
                          .point_count = scene->point_count,
                          .faces = (const int *)scene->faces,
                          .number_count = 4 * scene->face_count,
                          .uvs = scene->uvs};
    scene->model = pf_model_create(scene->screen->gfx, &desc, NULL);
}

static void free_depths(void *item) { destroy_zbuffer(item); }

static void free_spans(void *item) {
    (void)item;
    destroy_scene();
}

static void prepare(Run *run) {
    Models *scene = run->data = bench_allocate(run, sizeof *scene);
    Look look = scene->look = *(const Look *)run->options;
    scene->screen = run->screen;
    pf_palette_ramp(&run->screen->page->palette, 0, 256, pf_rgb(0, 0, 0),
                    pf_rgb(WHITE, WHITE, WHITE));
    run->backdrop = bench_allocate(run, run->output_size);
    make_sphere(scene, look.steps);
    uint8_t *texels = bench_allocate(run, (size_t)TEXTURE_SIDE * TEXTURE_SIDE);
    for (int i = 0; i < TEXTURE_SIDE * TEXTURE_SIDE; i++) {
        texels[i] = (uint8_t)(120 + 2 * (abs(i % TEXTURE_SIDE - 32) + abs(i / TEXTURE_SIDE - 32)));
    }
    scene->texels = texels;
    scene->texture = sprite_of(run, texels, TEXTURE_SIDE);
    pf_image_set_key(run->screen->gfx, scene->texture.image, -1);
    scene->style = (pf_model_style){.shading = look.shading,
                                    .color = WHITE,
                                    .texture = look.textured ? scene->texture.image : (pf_image){0},
                                    .affine = look.affine,
                                    .matte = look.shading != PF_SHADE_PHONG,
                                    .cull = true};
    scene->desc = (pf_scene_desc){.sun = PF_XYZ(0, -1, 0),
                                  .sunlight = {SUNLIGHT, SUNLIGHT, SUNLIGHT},
                                  .ambient = {AMBIENT, AMBIENT, AMBIENT},
                                  .fog = {90, 90, 90},
                                  .fog_end = look.fog ? PF_FIXED(6) : 0,
                                  .no_depth_buffer = look.no_depth_buffer};
    color_map = bench_allocate(run, sizeof *color_map);
    for (int i = 0; i < 256 * 256; i++) {
        color_map->data[i / 256][i % 256] = (uint8_t)(i / 256 * (i % 256) / WHITE);
    }
    scene->depths = bench_keep(run, create_zbuffer(run->screen->bitmap), free_depths);
    set_zbuffer(scene->depths);
    const int faces = scene->face_count * (1 + look.more);
    bench_keep(run, create_scene(3 * faces, faces) == 0 ? scene : NULL, free_spans);
}

static pf_matrix place_of(int frame, int sphere) {
    pf_fixed aside = (sphere + 1) / 2 * (sphere % 2 ? PF_FIXED(0.7) : PF_FIXED(-0.7));
    return pf_matrix_of((pf_transform){
        {aside, PF_FIXED(3.5), 0}, .yaw = 5000 * (frame + sphere), .pitch = 3000 * frame + 2000});
}

static pf_scene *draw_spheres(Models *scene, int frame) {
    pf_scene *view = pf_begin_scene(scene->screen->page, &scene->desc);
    for (int i = 0; i <= scene->look.more; i++) {
        pf_draw_model(view, scene->model, place_of(frame, i), &scene->style);
    }
    return view;
}

static void project_points(Models *scene, pf_matrix place) {
    const float unit = 1.0F / PF_ONE;
    const float across = (float)scene->screen->page->width / 2;
    const float down = (float)scene->screen->page->height / 2;
    const float focus = across * sqrtf(3);
    for (int i = 0; i < scene->point_count; i++) {
        pf_vec3 p = scene->points[i];
        float x = unit *
                  (float)(pf_mul(p.x, place.x.x) + pf_mul(p.y, place.y.x) + pf_mul(p.z, place.z.x));
        float y = unit *
                  (float)(pf_mul(p.x, place.x.y) + pf_mul(p.y, place.y.y) + pf_mul(p.z, place.z.y));
        float z = unit *
                  (float)(pf_mul(p.x, place.x.z) + pf_mul(p.y, place.y.z) + pf_mul(p.z, place.z.z));
        float distance = y + unit * (float)place.at.y;
        float scale = focus / distance;
        float cosine = y < 0 ? -y : 0;
        float light = AMBIENT * (1 + z * 3 / 8) + SUNLIGHT * cosine * (3 - cosine) / 2;
        scene->seen[i] = (V3D_f){across + (x + unit * (float)place.at.x) * scale,
                                 down - z * scale,
                                 distance,
                                 unit * TEXTURE_SIDE * (float)scene->uvs[i].x,
                                 unit * TEXTURE_SIDE * (float)scene->uvs[i].y,
                                 (int)light};
    }
}

/* Allegro's ways to hide what is behind: none, a depth buffer, or sorting each row's spans. */
typedef enum Hiding { NO_HIDING, BY_DEPTHS, BY_SPANS } Hiding;

static void draw_by_allegro(Models *scene, int frame, Hiding hiding) {
    BITMAP *page = scene->screen->bitmap;
    int type = scene->look.type;
    if (hiding == BY_DEPTHS) {
        type |= POLYTYPE_ZBUF;
        clear_zbuffer(scene->depths, 0);
    } else if (hiding == BY_SPANS) {
        clear_scene(page);
    }
    for (int sphere = 0; sphere <= scene->look.more; sphere++) {
        project_points(scene, place_of(frame, sphere));
        for (int i = 0; i < scene->face_count; i++) {
            V3D_f a = scene->seen[scene->faces[i][0]];
            V3D_f *b = &scene->seen[scene->faces[i][1]];
            V3D_f *c = &scene->seen[scene->faces[i][2]];
            if (polygon_z_normal_f(&a, b, c) < 0) {
                a.c = scene->look.type == POLYTYPE_FLAT ? (a.c + b->c + c->c) / 3 : a.c;
                if (hiding == BY_SPANS) {
                    scene_polygon3d_f(type, scene->texture.bitmap, 3, (V3D_f *[]){&a, b, c});
                } else {
                    triangle3d_f(page, type, scene->texture.bitmap, &a, b, c);
                }
            }
        }
    }
    if (hiding == BY_SPANS) {
        render_scene();
    }
}

static void draw_lines(Models *scene) {
    pf_scene *view = pf_begin_scene(scene->screen->page, &scene->desc);
    pf_matrix place = place_of(0, 0);
    for (int i = 0; i < scene->point_count; i++) {
        pf_draw_line_3d(view, place.at, pf_matrix_apply(place, scene->points[i]), WHITE);
    }
}

static void prepare_with_floor(Run *run) {
    prepare(run);
    Models *scene = run->data;
    const pf_canvas *page = run->screen->page;
    scene->desc.no_depth_buffer = false;
    const pf_scene *view = draw_spheres(scene, 0);
    scene->desc.no_depth_buffer = scene->look.no_depth_buffer;
    scene->row_lengths = bench_allocate(run, (size_t)page->height * sizeof(int));
    scene->own_depths =
        bench_allocate(run, (size_t)page->height * (size_t)page->width * sizeof(uint32_t));
    scene->offsets = bench_allocate(run, (size_t)page->width * sizeof(uint32_t));
    for (int x = 0; x < page->width; x++) {
        scene->offsets[x] = (uint32_t)(x * 37 % (TEXTURE_SIDE * TEXTURE_SIDE));
        for (int y = 0; y < page->height; y++) {
            scene->row_lengths[y] += pf_scene_distance(view, x, y) != INT32_MAX;
        }
    }
}

/* No geometry: each pixel that shows has any depth cleared and written, and its index stored.
 * Unless it is flat or from a ramp, that takes one look-up. */
static void touch_pixels(const Models *scene) {
    const pf_canvas *page = scene->screen->page;
    for (ptrdiff_t y = 0; y < page->height; y++) {
        const size_t length = (size_t)scene->row_lengths[y];
        uint32_t *volatile depths = scene->own_depths + y * page->width;
        uint8_t *pixels = page->pixels + y * page->pitch;
        if (!scene->look.no_depth_buffer) {
            memset(depths, 0, length * sizeof(uint32_t));
            memset(depths, 1, length * sizeof(uint32_t));
        }
        if (scene->look.shading == PF_SHADE_FLAT ||
            (scene->look.no_depth_buffer && !scene->look.textured)) {
            memset(pixels, 1, length);
        } else {
            look_up_row(pixels, scene->texels, scene->offsets, length, NULL);
        }
    }
}

static void rehearse(Models *scene, int frame) {
    pf_palette chosen = {0};
    pf_begin_rehearsal(scene->screen->gfx);
    draw_spheres(scene, frame);
    pf_end_rehearsal(scene->screen->gfx, &chosen, 0, 256);
    memcpy(scene->screen->page->pixels, &chosen, sizeof chosen);
}

#define EACH(name, call) BENCH_TURNS(name, Models, call)
#define EMPTY pf_begin_scene(scene->screen->page, &scene->desc)

EACH(spheres, draw_spheres(scene, i))
EACH(allegro, draw_by_allegro(scene, i, NO_HIDING))
EACH(no_z_allegro, draw_by_allegro(scene, i, NO_HIDING))
EACH(allegro_zbuf, draw_by_allegro(scene, i, BY_DEPTHS))
EACH(allegro_scene, draw_by_allegro(scene, i, BY_SPANS))
EACH(sky, pf_draw_sky(EMPTY, pf_rgb(200, 200, 200)))
EACH(ground, pf_draw_floor(EMPTY, scene->texture.image, -PF_ONE, PF_ONE))
EACH(lines, draw_lines(scene))
EACH(blur, pf_blur_scene(draw_spheres(scene, i), &(pf_focus){PF_FIXED(2.6), PF_FIXED(6)}))
EACH(rehearsal, rehearse(scene, i))
EACH(traffic, touch_pixels(scene))
EACH(page_copy, copy_page(scene->screen))

#define ROUTE(work)                                                                                \
    { #work, work, 0.05 }
#define SPHERES(name, ...)                                                                         \
    name, "frame", FRAMES, OPTIONS(Look, __VA_ARGS__), .slack = 12, .prepare = prepare_with_floor, \
                                                       .ours = spheres, .floor = traffic
#define BESIDE(...)                                                                                \
    {                                                                                              \
        SPHERES(__VA_ARGS__), .peers = { ROUTE(allegro_zbuf), ROUTE(allegro_scene) }               \
    }
#define PAINTED(...)                                                                               \
    {                                                                                              \
        SPHERES(__VA_ARGS__, .no_depth_buffer = true), .peers = { ROUTE(allegro) }                 \
    }
/* A yardstick, which shows what the depth buffer and the dithering cost. */
#define UNEQUAL(...)                                                                               \
    {                                                                                              \
        SPHERES(__VA_ARGS__), .peers = { ROUTE(no_z_allegro) }                                     \
    }
#define ALONE(name, work, ...)                                                                     \
    {                                                                                              \
        name, "frame", 2, OPTIONS(Look, .steps = 32, __VA_ARGS__),                                 \
            .prepare = prepare, .ours = work, .floor = page_copy                                   \
    }

const Scene model_scenes[] = {
    BESIDE("sphere_flat", PF_SHADE_FLAT, POLYTYPE_FLAT, 32),
    BESIDE("sphere_flat_fine", PF_SHADE_FLAT, POLYTYPE_FLAT, MAX_STEPS),
    BESIDE("sphere_gouraud", PF_SHADE_GOURAUD, POLYTYPE_GCOL, 32),
    BESIDE("sphere_gouraud_fine", PF_SHADE_GOURAUD, POLYTYPE_GCOL, MAX_STEPS),
    BESIDE("sphere_textured", PF_SHADE_NONE, POLYTYPE_PTEX, 32, true),
    BESIDE("sphere_affine", PF_SHADE_NONE, POLYTYPE_ATEX, 32, true, true),
    BESIDE("sphere_textured_lit", PF_SHADE_GOURAUD, POLYTYPE_PTEX_LIT, 32, true),
    BESIDE("spheres_flat", PF_SHADE_FLAT, POLYTYPE_FLAT, 32, .more = 2),
    BESIDE("spheres_gouraud", PF_SHADE_GOURAUD, POLYTYPE_GCOL, 32, .more = 2),
    BESIDE("spheres_textured", PF_SHADE_NONE, POLYTYPE_PTEX, 32, true, .more = 2),
    PAINTED("painter_flat", PF_SHADE_FLAT, POLYTYPE_FLAT, 32),
    PAINTED("painter_flat_fine", PF_SHADE_FLAT, POLYTYPE_FLAT, MAX_STEPS),
    PAINTED("painter_gouraud", PF_SHADE_GOURAUD, POLYTYPE_GCOL, 32),
    PAINTED("painter_gouraud_fine", PF_SHADE_GOURAUD, POLYTYPE_GCOL, MAX_STEPS),
    PAINTED("painter_textured", PF_SHADE_NONE, POLYTYPE_PTEX, 32, true),
    PAINTED("painter_affine", PF_SHADE_NONE, POLYTYPE_ATEX, 32, true, true),
    PAINTED("painter_textured_lit", PF_SHADE_GOURAUD, POLYTYPE_PTEX_LIT, 32, true),
    UNEQUAL("depth_cost_flat", PF_SHADE_FLAT, POLYTYPE_FLAT, 32),
    UNEQUAL("depth_cost_gouraud", PF_SHADE_GOURAUD, POLYTYPE_GCOL, 32),
    UNEQUAL("depth_cost_textured", PF_SHADE_NONE, POLYTYPE_PTEX, 32, true),
    ALONE("sphere_phong", spheres, .shading = PF_SHADE_PHONG),
    ALONE("sphere_phong_textured_fog", spheres, .textured = true, .fog = true),
    ALONE("sphere_mirror", spheres, .shading = PF_SHADE_MIRROR, .textured = true),
    ALONE("sphere_wire", spheres, .shading = PF_SHADE_WIRE),
    ALONE("scene_sky", sky, .fog = false),
    ALONE("scene_floor", ground, .fog = false),
    ALONE("scene_floor_fog", ground, .fog = true),
    ALONE("scene_lines", lines, .fog = false),
    ALONE("scene_blur", blur, .shading = PF_SHADE_FLAT),
    ALONE("scene_rehearsal", rehearsal, .shading = PF_SHADE_GOURAUD),
    {0},
};
