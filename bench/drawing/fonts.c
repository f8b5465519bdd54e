/* TrueType text beside SDL2_ttf, which draws a line into a new surface that is then copied. Each
 * side hints in its own way, so they are held only to the same amount of ink. */
#include "../screen.h"

#include <stdlib.h>

#include <SDL_ttf.h>

enum { ITEMS = 64, SIZE = 16, LENGTH = 30 };

static const char sentence[] = "AVAST! The tide takes 12 keys.";

typedef struct Fonts {
    Screen *screen;
    pf_app *app;
    pf_canvas page; /* the screen's pixels, with the app's fonts */
    pf_font_options options;
    pf_text_style style, crisp;
    TTF_Font *font;
    pf_point items[ITEMS];
} Fonts;

static void close_app(void *item) { pf_close(item); }
static void close_font(void *item) { TTF_CloseFont(item); }

static void draw_ours(Fonts *scene, pf_point at) {
    pf_draw_text_with(&scene->page, at.x, at.y, &scene->style, "%s", sentence);
}

static void draw_theirs(const Fonts *scene, TTF_Font *face, pf_point at) {
    const SDL_Color white = {255, 255, 255, 255};
    SDL_Surface *text =
        scene->options.ramp || scene->options.smooth
            ? TTF_RenderUTF8_Shaded(face, sentence, white, (SDL_Color){0, 0, 0, 255})
            : TTF_RenderUTF8_Solid(face, sentence, white);
    if (!text) {
        bench_fail("%s", TTF_GetError());
    }
    /* With one palette, SDL need not match colours for each line. */
    SDL_SetSurfacePalette(text, scene->screen->surface->format->palette);
    SDL_SetColorKey(text, SDL_TRUE, 0);
    blit_surface(scene->screen, text, at.x, at.y);
    SDL_FreeSurface(text);
}

static void load_ours(Fonts *scene) {
    scene->style = (pf_text_style){pf_load_font(scene->app, FONT_NAME, &scene->options), 255};
}

static void load_theirs(const Fonts *scene, pf_point at) {
    TTF_Font *face = TTF_OpenFont(FONT_FOLDER "/" FONT_NAME, SIZE);
    draw_theirs(scene, face, at);
    TTF_CloseFont(face);
}

/* The floor for a load. Netplay compares the hashes of the files that a game has loaded. */
static void read_and_hash(const Fonts *scene) {
    pf_bytes file = pf_file_read(FONT_FOLDER "/" FONT_NAME, NULL);
    scene->page.pixels[0] = (uint8_t)pf_hash(file.data, file.size, 0);
    pf_bytes_free(&file);
}

static void prepare(Run *run) {
    Fonts *scene = run->data = bench_allocate(run, sizeof *scene);
    const pf_canvas *page = screen_of(run)->page;
    char *words[] = {HEADLESS_WORDS, (char[]){"--assets"}, (char[]){FONT_FOLDER}, NULL};
    const pf_config config = {.width = page->width, .height = page->height};
    scene->screen = run->screen;
    scene->app = bench_keep(run, pf_open(&config, PF_COUNT(words) - 1, words), close_app);
    bench_restore_signals();
    scene->page = pf_canvas_wrap(pf_app_gfx(scene->app), page->pixels, page->width, page->height,
                                 page->pitch);
    scene->options = *(const pf_font_options *)run->options;
    load_ours(scene);
    scene->crisp =
        (pf_text_style){pf_load_font(scene->app, FONT_NAME, &(pf_font_options){.size = SIZE}), 255};
    TTF_Init();
    scene->font = bench_keep(run, TTF_OpenFont(FONT_FOLDER "/" FONT_NAME, SIZE), close_font);
    const pf_size size = pf_measure_text(pf_app_gfx(scene->app), &scene->style, "%s", sentence);
    for (int i = 0; i < ITEMS; i++) {
        scene->items[i] = (pf_point){screen_random(run->screen, 0, page->width - size.width),
                                     screen_random(run->screen, 0, page->height - size.height)};
    }
}

static int take_ink(pf_canvas *page) {
    int count = 0;
    for (int i = 0; i < page->pitch * page->height; i++) {
        count += page->pixels[i] != 0;
    }
    pf_clear(page, 0);
    return count;
}

static void compare(Run *run) {
    Fonts *scene = run->data;
    take_ink(scene->screen->page);
    draw_ours(scene, (pf_point){0});
    const int ours = take_ink(scene->screen->page);
    draw_theirs(scene, scene->font, (pf_point){0});
    const int theirs = take_ink(scene->screen->page);
    if (abs(ours - theirs) * 3 >= theirs) {
        bench_fail("Pageflip inks %d pixels of a line, and SDL2_ttf %d", ours, theirs);
    }
}

#define EACH(name, call) BENCH_WORK(name, Fonts, pf_point, call)

EACH(ours, draw_ours(scene, item))
EACH(theirs, draw_theirs(scene, scene->font, item))
EACH(ours_anew, load_ours(scene); draw_ours(scene, item))
EACH(crisp, pf_draw_text_with(&scene->page, item.x, item.y, &scene->crisp, "%s", sentence))
EACH(builtin, pf_draw_text_with(&scene->page, item.x, item.y,
                                &(pf_text_style){.color = 255, .scale = 2}, "%s", sentence))
BENCH_TURNS(file_alone, Fonts, read_and_hash(scene))
EACH(theirs_anew, load_theirs(scene, item))

#define FONT(name, unit, items, units, work, peer, least, ...)                                     \
    {                                                                                              \
        name, unit, items, units, OPTIONS(pf_font_options, __VA_ARGS__),                           \
            .prepare = prepare, .ours = work, .floor = least, .peers = {{"sdl_ttf", peer}},        \
            .compare = compare                                                                     \
    }

const Scene font_scenes[] = {
    FONT("truetype", "glyph", ITEMS, LENGTH, ours, theirs, builtin, .size = SIZE),
    FONT("truetype_ramp", "glyph", ITEMS, LENGTH, ours, theirs, crisp, .size = SIZE, .ramp = 16),
    /* The peer's edges are not mixed with what lies beneath. */
    FONT("truetype_smooth", "glyph", ITEMS, LENGTH, ours, theirs, crisp, .size = SIZE,
         .smooth = true),
    FONT("truetype_load", "file", 2, 1, ours_anew, theirs_anew, file_alone, .size = SIZE),
    {0},
};
