/* Work on a whole page. Where no peer has the operation, the floor is one copy of the page. */
#include "../screen.h"

enum { FRAMES = 4 };

typedef struct Look {
    pf_transition transition;
    pf_water water;
    pf_fire fire;
    bool to_page; /* a transition shows another page */
    bool lit, trans;
} Look;

typedef struct Effects {
    Screen *screen;
    Look look;
    pf_rect all;
    uint8_t *bytes; /* a page's worth */
    BITMAP *other_bitmap;
    SDL_Surface *other_surface;
    pf_look panels;
    pf_menu menu;
    pf_dialogue dialogue;
    pf_image border;
    int items[FRAMES]; /* amounts, and ticks */
} Effects;

static void prepare_ui(Run *run, Effects *scene) {
    static const char *const choices[] = {"New game", "Continue", "Options\tF2", "Quit", NULL};
    pf_look_build(&scene->panels, &run->screen->page->palette, pf_rgb(0, 0, 90));
    pf_open_menu(&scene->menu, &(pf_menu_desc){.title = "Paused", .items = choices});
    pf_open_dialogue(
        &scene->dialogue, "Miller",
        "The wheel has stopped again, and the flour is due at the inn by noon. Would you look?");
    scene->dialogue.typed = PF_MAX_SPEECH_BYTES;
    scene->border = sprite_of(run, random_blob(run, 24), 24).image;
}

static void prepare(Run *run) {
    Effects *scene = run->data = bench_allocate(run, sizeof *scene);
    scene->screen = run->screen;
    scene->look = *(const Look *)run->options;
    const pf_canvas *other = run->screen->other;
    pf_size size = {other->width, other->height};
    scene->all = (pf_rect){0, 0, size.width, size.height};
    scene->bytes = random_bytes(run, (size_t)size.width * (size_t)size.height + 2);
    scene->other_bitmap = bitmap_over(run, other->pixels, size, other->pitch, 8);
    scene->other_surface = surface_over(run, other->pixels, size, other->pitch, 8);
    SDL_SetSurfacePalette(scene->other_surface, run->screen->surface->format->palette);
    scene->look.transition.to = scene->look.to_page ? other : NULL;
    scene->look.water.remap = scene->look.lit ? dim_remap(run) : NULL;
    scene->look.water.blend = scene->look.trans ? glass_blend(run) : NULL;
    prepare_ui(run, scene);
    for (int i = 0; i < FRAMES; i++) {
        scene->items[i] = 256 * (2 * i + 1) / (2 * FRAMES);
    }
}

/* The lower half is water, but for a few boats. */
static void prepare_lake(Run *run) {
    prepare(run);
    const pf_canvas *page = run->screen->page;
    uint8_t *pixels = random_bytes(run, run->output_size);
    for (int y = 0; y < page->height; y++) {
        for (int x = 0; x < page->pitch; x++) {
            bool wet = y > page->height / 2 + x % 23 / 4 && (x % 100 > 20 || y % 60 > 8);
            pixels[y * page->pitch + x] = (uint8_t)(pixels[y * page->pitch + x] % 128 + wet * 128);
        }
    }
    run->backdrop = pixels;
}

/* The look-ups of a translucent reflection, with no other work. */
static void blend_lower_half(pf_canvas *page, const pf_blend *blend) {
    for (ptrdiff_t y = page->height / 2, width = page->width; y < page->height; y++) {
        uint8_t *to = page->pixels + y * page->pitch;
        const uint8_t *from = page->pixels + (page->height - 1 - y) * page->pitch;
        for (ptrdiff_t x = 0; x < width; x++) {
            to[x] = blend->over[to[x]].to[from[x]];
        }
    }
}

static void keep_hash(pf_canvas *page, uint64_t hash) { memcpy(page->pixels, &hash, sizeof hash); }

#define EACH(name, call) BENCH_WORK(name, Effects, int, (void)item; call)
#define PAGE scene->screen->page
#define OTHER scene->screen->other
#define BMP scene->screen->bitmap
#define WIDTH scene->all.width
#define HEIGHT scene->all.height

EACH(transition, pf_draw_transition(PAGE, item, &scene->look.transition))
EACH(reflection, pf_draw_reflection(PAGE, (pf_rect){0, HEIGHT / 2, WIDTH, HEIGHT / 2}, item,
                                    &scene->look.water))
EACH(burn, pf_burn_fire(PAGE, &scene->screen->rng, &scene->look.fire))
EACH(stoke, pf_stoke_fire(PAGE, &scene->screen->rng, NULL))
EACH(stoke_shape,
     pf_stoke_fire(PAGE, &scene->screen->rng,
                   &(pf_hot_spots){.shape = {scene->bytes, WIDTH, HEIGHT / 4, .keyed = true}}))
EACH(panel, pf_draw_panel(PAGE, scene->all, &scene->panels))
EACH(border, pf_draw_border(PAGE, scene->border, scene->all))
EACH(menu_box, pf_draw_menu(PAGE, &scene->menu, &scene->panels))
EACH(dialogue, pf_draw_dialogue(PAGE, &scene->dialogue, &scene->panels))
EACH(upload, pf_upload(PAGE, scene->all, scene->bytes, PF_LINEAR))
EACH(upload_planar, pf_upload(PAGE, scene->all, scene->bytes, PF_PLANAR))
EACH(download, pf_download(OTHER, scene->all, PAGE->pixels, PF_LINEAR))
EACH(download_planar, pf_download(OTHER, scene->all, PAGE->pixels, PF_PLANAR))
EACH(hash, keep_hash(PAGE, pf_canvas_hash(OTHER)))
EACH(capture, pf_image image = pf_image_capture(OTHER, scene->all, NULL, NULL);
     PAGE->pixels[i] = pf_image_pixels(PAGE->gfx, image).data[item];
     pf_image_free(PAGE->gfx, image))
EACH(copy, pf_copy_rect(PAGE, 0, 0, OTHER, scene->all))
EACH(allegro_copy, blit(scene->other_bitmap, BMP, 0, 0, 0, 0, WIDTH, HEIGHT))
EACH(sdl_copy, blit_surface(scene->screen, scene->other_surface, 0, 0))
EACH(scroll, pf_copy_rect(PAGE, 3, 1, PAGE, scene->all))
EACH(allegro_scroll, blit(BMP, BMP, 0, 0, 3, 1, WIDTH, HEIGHT))
EACH(sdl_scroll, blit_surface(scene->screen, scene->screen->surface, 3, 1))
EACH(blend_loop, blend_lower_half(PAGE, scene->look.water.blend))
EACH(page_copy, copy_page(scene->screen))

#define EFFECT(name, work, ...)                                                                    \
    {                                                                                              \
        name, "frame", FRAMES, OPTIONS(Look, __VA_ARGS__), .prepare = prepare, .ours = work,       \
                                                           .floor = page_copy                      \
    }
#define CALL(name, work) EFFECT(name, work, .lit = false)
#define COVER(name, ...) EFFECT("transition_" name, transition, __VA_ARGS__)
/* One frame, since a reflection covers the water that the next would look for. */
#define LAKE(name, least, ...)                                                                     \
    {                                                                                              \
        name, "frame", 1, OPTIONS(Look, __VA_ARGS__), .prepare = prepare_lake, .ours = reflection, \
                                                      .floor = least                               \
    }
#define COPY(name, work)                                                                           \
    {                                                                                              \
        name, "frame", FRAMES, OPTIONS(Look, .lit = false),                                        \
            .prepare = prepare, .ours = work,                                                      \
            .peers = {{"allegro", allegro_##work}, {"sdl", sdl_##work}}, .floor = page_copy        \
    }

const Scene effect_scenes[] = {
    COVER("dither", {PF_TRANSITION_DITHER}),
    COVER("dither_page", {PF_TRANSITION_DITHER, .size = 3}, .to_page = true),
    COVER("dissolve", {PF_TRANSITION_DISSOLVE}),
    COVER("dissolve_page", {PF_TRANSITION_DISSOLVE, .size = 1}, .to_page = true),
    COVER("wipe", {PF_TRANSITION_WIPE}),
    COVER("wipe_page", {PF_TRANSITION_WIPE, .angle = PF_ONE / 10}, .to_page = true),
    COVER("blinds", {PF_TRANSITION_BLINDS}),
    COVER("blinds_page", {PF_TRANSITION_BLINDS, .angle = PF_ONE / 10}, .to_page = true),
    COVER("diamonds", {PF_TRANSITION_DIAMONDS}),
    COVER("diamonds_page", {PF_TRANSITION_DIAMONDS, .size = 7, .angle = PF_ONE / 3},
          .to_page = true),
    COVER("iris", {PF_TRANSITION_IRIS}),
    COVER("iris_page", {PF_TRANSITION_IRIS, .center = {50, 60}}, .to_page = true),
    COVER("mosaic", {PF_TRANSITION_MOSAIC}),
    COVER("mosaic_page", {PF_TRANSITION_MOSAIC}, .to_page = true),
    COVER("melt", {PF_TRANSITION_MELT}),
    COVER("melt_page", {PF_TRANSITION_MELT}, .to_page = true),
    LAKE("reflection", page_copy, .lit = false),
    LAKE("reflection_lit", page_copy, .lit = true),
    LAKE("reflection_lit_trans", blend_loop, .water.depth = 80, .lit = true, .trans = true),
    LAKE("reflection_shore", page_copy, .water = {128, 128}),
    LAKE("reflection_shore_trans", blend_loop, .water = {128, 128, .depth = 80, .ripple = 6},
         .lit = true, .trans = true),
    EFFECT("fire_streaks", burn, .fire.neighbors = 2),
    EFFECT("fire_soft", burn, .fire.neighbors = 8),
    EFFECT("fire_windy", burn, .fire = {.decay = PF_ONE / 3, .wind = PF_ONE * 3 / 2, .flicker = 5}),
    CALL("fire_stoke", stoke),
    CALL("fire_stoke_shape", stoke_shape),
    CALL("ui_panel", panel),
    CALL("ui_border", border),
    CALL("ui_menu", menu_box),
    CALL("ui_dialogue", dialogue),
    COPY("page_copy", copy),
    COPY("page_scroll", scroll),
    CALL("page_upload", upload),
    CALL("page_upload_planar", upload_planar),
    CALL("page_download", download),
    CALL("page_download_planar", download_planar),
    CALL("page_capture", capture),
    CALL("page_hash", hash),
    {0},
};
