/* Calls that belong to no other group, and have no peer. */
#include "screen.h"

enum { ITEMS = 256, KNOTS = 16, SIDE = 32, FIELD = 1000 };

typedef struct Calls {
    Screen *screen;
    pf_terrain terrain;
    pf_point knots[KNOTS];
    pf_curve curves[KNOTS];
    pf_fixed length;
    pf_picture *picture;
    uint8_t *rgba;
    char letters[SIDE][SIDE + 1];
    const char *rows[SIDE + 1];
    pf_point items[ITEMS];
    int32_t answers[ITEMS];
} Calls;

static void destroy_picture(void *item) { pf_picture_destroy(item); }

static void prepare(Run *run) {
    Calls *scene = run->data = bench_allocate(run, sizeof *scene);
    Screen *target = scene->screen = screen_of(run);
    scene->terrain = scattered_walls(run);
    for (int i = 0; i < ITEMS; i++) {
        scene->items[i].x = screen_random(target, 0, FIELD);
        scene->items[i].y = screen_random(target, 0, FIELD);
        scene->knots[i % KNOTS] =
            (pf_point){scene->items[i].x * PF_ONE, scene->items[i].y * PF_ONE};
    }
    pf_spline_through(scene->curves, scene->knots, KNOTS, true);
    scene->length = pf_spline_length(scene->curves, KNOTS);
    for (int i = 0; i < SIDE * SIDE; i++) {
        scene->letters[i / SIDE][i % SIDE] = "..0123456789abcdef"[screen_random(target, 0, 17)];
        scene->rows[i / SIDE] = scene->letters[i / SIDE];
    }
    scene->picture = bench_keep(run, pf_picture_from_canvas(target->other, NULL), destroy_picture);
    scene->rgba =
        bench_allocate(run, (size_t)target->page->width * (size_t)target->page->height * 4);
    run->output = scene->answers;
    run->output_size = sizeof scene->answers;
}

static int follow(const pf_terrain *terrain, pf_canvas *page, pf_point to) {
    pf_camera camera = pf_camera_on(terrain, FIELD / 2, FIELD / 2);
    pf_camera_shake(&camera, 4, 10);
    pf_camera_follow(&camera, to.x, to.y);
    pf_use_camera(page, &camera);
    pf_reset_view(page);
    return pf_camera_view(&camera).x;
}

static int ride(pf_terrain terrain, pf_point at) {
    pf_platform lift = {{at.x, at.y, 32, 8}, .dx = PF_ONE, .dy = -PF_ONE};
    pf_body body = {{at.x + 8, at.y - 12, 12, 12}, .dy = PF_ONE};
    terrain.platforms = &lift;
    terrain.platform_count = 1;
    pf_platform_move(&lift);
    pf_body_move(&body, &terrain);
    return body.box.y;
}

static int type_image(Calls *scene) {
    pf_gfx *gfx = scene->screen->gfx;
    pf_image image = pf_image_from_text(gfx, &(pf_image_text){.rows = scene->rows}, NULL);
    int width = pf_image_pixels(gfx, image).width;
    pf_image_free(gfx, image);
    return width;
}

static int turn_vase(Calls *scene) {
    static const pf_point outline[] = {
        {0, 0}, {PF_ONE, 0}, {2 * PF_ONE, PF_ONE}, {PF_ONE / 2, 3 * PF_ONE}, {PF_ONE, 4 * PF_ONE}};
    pf_gfx *gfx = scene->screen->gfx;
    pf_model model = pf_model_lathe(gfx, &(pf_lathe){.outline = outline, PF_COUNT(outline)}, NULL);
    pf_model_free(gfx, model);
    return model.id != 0;
}

static int take_picture(const pf_canvas *page) {
    pf_picture *picture = pf_picture_from_canvas(page, NULL);
    int count = picture ? picture->frame_count : 0;
    pf_picture_destroy(picture);
    return count;
}

static int encode_palette(const pf_palette *palette) {
    pf_bytes bytes = pf_palette_encode(palette, 256, PF_PALETTE_JASC, NULL);
    int size = (int)bytes.size;
    pf_bytes_free(&bytes);
    return size;
}

static int split_palettes(pf_canvas *page) {
    for (int y = 0; y < page->height; y++) {
        pf_scanline_palette(page, y, pf_vga_palette());
    }
    pf_reset_scanlines(page);
    return page->height;
}

#define EACH(name, answer)                                                                         \
    BENCH_WORK(name, Calls, pf_point, (void)item; scene->answers[i] = (answer))
#define PAGE scene->screen->page
#define BOX ((pf_rect){item.x, item.y, 12, 20})

EACH(make_spline, pf_spline_through(scene->curves, scene->knots, KNOTS, true))
EACH(along_spline, pf_spline_at(scene->curves, KNOTS, scene->length / FIELD * item.x).x)
EACH(near_spline,
     pf_spline_nearest(scene->curves, KNOTS, (pf_point){item.x * PF_ONE, item.y *PF_ONE}))
EACH(camera, follow(&scene->terrain, PAGE, item))
EACH(platform, ride(scene->terrain, item))
EACH(climb, pf_body_climb(&(pf_body){BOX}, &scene->terrain, PF_ONE))
EACH(touches, pf_touches(&scene->terrain, BOX, "wall", NULL))
EACH(shape, (int)pf_cell_shape(&scene->terrain, item.x / 16, item.y / 16).kind)
EACH(mix, pf_color_mix(pf_rgb(item.x % 256, 0, 90), pf_rgb(9, item.y % 256, 0), i).r)
EACH(typed, type_image(scene))
EACH(vase, turn_vase(scene))
EACH(picture, take_picture(scene->screen->other))
EACH(rgba, (pf_picture_frame_rgba(scene->picture->frames, scene->rgba), scene->rgba[0]))
EACH(palette, encode_palette(&PAGE->palette))
EACH(palettes, split_palettes(PAGE))

#define CALL(name, items, work)                                                                    \
    { name, "call", items, .sizeless = true, .prepare = prepare, .ours = work }

const Scene call_scenes[] = {
    CALL("spline_make", 16, make_spline),
    CALL("spline_at", ITEMS, along_spline),
    CALL("spline_nearest", ITEMS, near_spline),
    CALL("camera_follow", ITEMS, camera),
    CALL("body_on_platform", ITEMS, platform),
    CALL("body_climb", ITEMS, climb),
    CALL("touches", ITEMS, touches),
    CALL("cell_shape", ITEMS, shape),
    CALL("color_mix", ITEMS, mix),
    CALL("image_from_text", 16, typed),
    CALL("model_lathe", 4, vase),
    CALL("picture_from_canvas", 4, picture),
    CALL("picture_to_rgba", 4, rgba),
    CALL("palette_encode", 4, palette),
    CALL("scanline_palettes", 4, palettes),
    {0},
};
