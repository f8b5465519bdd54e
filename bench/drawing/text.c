/* Lines of text. Every font has the built-in one's shapes. The peers get each glyph ready made,
 * with its scale, colours, shadow and outline. */
#include "../screen.h"

#include <allegro/internal/aintern.h>

enum { ITEMS = 1000, LENGTH = 32, SIDE = 8, GLYPHS = 95, COLOR = 15, SHADOW_COLOR = 4 };

typedef struct Look {
    int length;
    int font_scale; /* makes a user's font, of this many times the built-in one's size */
    bool proportional, colored, lit, overlaps;
    pf_text_style style;
    const char *prose; /* in place of random letters */
} Look;

typedef struct Label {
    int x, y;
    const char *text;
} Label;

typedef struct Labels {
    Screen *screen;
    pf_text_style style;
    int margin; /* round each of the peers' glyphs */
    FONT font;
    FONT_MONO_DATA font_data;
    FONT_GLYPH *font_glyphs[GLYPHS];
    Sprite glyphs[GLYPHS];
    int advances[GLYPHS];
    char texts[ITEMS][LENGTH + 1];
    Label items[ITEMS];
} Labels;

#define ENGLISH(end)                                                                               \
    "The keeper of the lighthouse has" end "lost his key. Look under the old" end                  \
    "boat by the pier, but be back by" end "nightfall, or the tide wins!"
#define FRENCH(end)                                                                                \
    "Le gardien du phare a déjà égaré" end "sa clé. Cherchez près de la côte" end                  \
    "où échoue le bateau, mais soyez" end "là très tôt, avant la marée !"
#define RUSSIAN(end)                                                                               \
    "Смотритель маяка потерял ключ от" end "двери. Поищите под старой лодкой" end                  \
    "у причала, но вернитесь засветло" end "или вас застанет там прилив!"
enum { PROSE_LENGTH = 127, FONT_GLYPHS = 0x450 - ' ' };

/* Past ASCII, its shapes come round again. */
static pf_font users_font(Run *run, const Look *look) {
    int side = SIDE * look->font_scale;
    int count = look->prose ? FONT_GLYPHS : GLYPHS;
    uint8_t *pixels = bench_allocate(run, (size_t)side * (size_t)side * (size_t)count);
    pf_canvas sheet = pf_canvas_wrap(run->screen->gfx, pixels, side, side * count, 0);
    for (int i = 0; i < count; i++) {
        pf_text_style style = {.color = 32 + i % GLYPHS, .scale = look->font_scale};
        pf_draw_text_with(&sheet, 0, i * side, &style, "%c", ' ' + i % GLYPHS);
    }
    pf_image_desc image = {.pixels = {pixels, side, side * count, .keyed = true},
                           .frame_height = side};
    pf_font_desc desc = {.sheet = pf_image_create(sheet.gfx, &image, NULL),
                         .proportional = look->proportional,
                         .colored = look->colored,
                         .spacing = look->overlaps ? -1 : look->proportional};
    pf_error error;
    pf_font made = pf_font_create(sheet.gfx, &desc, &error);
    if (!made.id) {
        bench_fail("%s", error.message);
    }
    return made;
}

/* Allegro's own kind of font has a bit for each pixel, the highest on the left. */
static FONT_GLYPH *font_glyph_of(Run *run, const uint8_t *pixels, int side, int width) {
    int pitch = (width + 7) / 8;
    FONT_GLYPH *glyph = bench_allocate(run, sizeof *glyph + (size_t)pitch * (size_t)side);
    glyph->w = (short)width;
    glyph->h = (short)side;
    for (int i = 0; i < side * side; i++) {
        if (pixels[i] && i % side < width) {
            glyph->dat[i / side * pitch + i % side / 8] |= (uint8_t)(0x80 >> i % side % 8);
        }
    }
    return glyph;
}

static void prepare_glyphs(Run *run, Labels *scene, int side) {
    pf_gfx *gfx = run->screen->gfx;
    pf_text_style style = scene->style;
    style.align = PF_ALIGN_LEFT;
    for (int i = 0; i < GLYPHS; i++) {
        uint8_t *pixels = bench_allocate(run, (size_t)side * (size_t)side);
        pf_canvas canvas = pf_canvas_wrap(gfx, pixels, side, side, 0);
        pf_draw_text_with(&canvas, scene->margin, scene->margin, &style, "%c", ' ' + i);
        scene->advances[i] = pf_measure_text(gfx, &style, "%cA", ' ' + i).width -
                             pf_measure_text(gfx, &style, "A").width;
        scene->glyphs[i] = sprite_of(run, pixels, side);
        scene->font_glyphs[i] = font_glyph_of(run, pixels, side, scene->advances[i]);
    }
    scene->font_data = (FONT_MONO_DATA){' ', ' ' + GLYPHS, scene->font_glyphs};
    scene->font = (FONT){&scene->font_data, side, font_vtable_mono};
}

static void prepare(Run *run) {
    const Look *look = run->options;
    Labels *scene = run->data = bench_allocate(run, sizeof *scene);
    scene->screen = run->screen;
    scene->style = look->style;
    scene->style.color = COLOR;
    scene->style.shadow_color = SHADOW_COLOR;
    scene->style.font = look->font_scale ? users_font(run, look) : (pf_font){0};
    scene->style.remap = look->lit ? dim_remap(run) : NULL;
    int scale = pf_max(look->style.scale, 1);
    int side = SIDE * scale * pf_max(look->font_scale, 1);
    scene->margin = look->style.outline || look->style.shadow.x ? scale : 0;
    prepare_glyphs(run, scene, side + 2 * scene->margin);
    for (int i = 0; i < ITEMS; i++) {
        for (int at = 0; at < pf_min(look->length, LENGTH); at++) {
            scene->texts[i][at] = (char)screen_random(run->screen, ' ', ' ' + GLYPHS - 1);
        }
        scene->items[i].text = look->prose ? look->prose : scene->texts[i];
        scene->items[i].x = screen_random(
            run->screen, 0, run->screen->page->width - pf_min(look->length, LENGTH) * side);
        scene->items[i].y =
            screen_random(run->screen, 0, run->screen->page->height - side * (look->prose ? 4 : 1));
    }
}

typedef enum Route { ALLEGRO_RLE, SDL_KEYED, SDL_RLE } Route;

static inline void draw_as_sprites(const Labels *scene, Label label, Route route) {
    int x = label.x - scene->margin;
    int y = label.y - scene->margin;
    for (const char *at = label.text; *at; x += scene->advances[*at++ - ' ']) {
        const Sprite *glyph = &scene->glyphs[*at - ' '];
        if (route == ALLEGRO_RLE) {
            draw_rle_sprite(scene->screen->bitmap, glyph->rle, x, y);
        } else {
            blit_surface(scene->screen, route == SDL_RLE ? glyph->rle_surface : glyph->surface, x,
                         y);
        }
    }
}

#define EACH(name, call) BENCH_WORK(name, Labels, Label, call)
#define PAGE scene->screen->page
#define BMP scene->screen->bitmap

EACH(plain, pf_draw_text(PAGE, item.x, item.y, COLOR, "%s", item.text))
EACH(styled, pf_draw_text_with(PAGE, item.x, item.y, &scene->style, "%s", item.text))
EACH(builtin, pf_text_style style = scene->style; style.font = (pf_font){0};
     pf_draw_text_with(PAGE, item.x, item.y, &style, "%s", item.text))
EACH(formatted, pf_draw_text(PAGE, item.x, item.y, COLOR, "SCORE %06d", i))
EACH(measured,
     PAGE->pixels[i] = (uint8_t)(pf_measure_text(PAGE->gfx, &scene->style, "%s", item.text).width +
                                 1))
EACH(allegro, textout_ex(BMP, &scene->font, item.text, item.x, item.y, COLOR, -1))
EACH(allegro_centred, textout_centre_ex(BMP, &scene->font, item.text, item.x, item.y, COLOR, -1))
EACH(allegro_formatted,
     textprintf_ex(BMP, &scene->font, item.x, item.y, COLOR, -1, "SCORE %06d", i))
EACH(allegro_measured, PAGE->pixels[i] = (uint8_t)text_length(&scene->font, item.text))
EACH(allegro_rle, draw_as_sprites(scene, item, ALLEGRO_RLE))
EACH(sdl, draw_as_sprites(scene, item, SDL_KEYED))
EACH(sdl_rle, draw_as_sprites(scene, item, SDL_RLE))
EACH(boxes, pf_fill_rect(PAGE, item.x, item.y, (LENGTH * SIDE), SIDE, COLOR))

#define TEXT(name, items, work, kind, length, ...)                                                 \
    {                                                                                              \
        name, "glyph", items, length, OPTIONS(Look, length, __VA_ARGS__), .prepare = prepare,      \
                                                                          .ours = work, kind       \
    }
#define AS_SPRITES(tolerance)                                                                      \
    {"allegro_rle", allegro_rle, tolerance}, {"sdl", sdl, tolerance}, {                            \
        "sdl_rle", sdl_rle, tolerance                                                              \
    }
#define MONO .peers = {{"allegro", allegro}, AS_SPRITES(0)}
#define FLOORED MONO, .floor = boxes
/* A ready-made glyph's outline or shadow may fall on its neighbour. */
#define COLORED(tolerance) .peers = {AS_SPRITES(tolerance)}
#define IN_COLORS(tolerance) COLORED(tolerance), .floor = builtin
#define BESIDE(work) .peers = {{"allegro", work}}
/* No peer lays out lines. The floor is the same text in the built-in font. */
#define PROSE(name, text, ...)                                                                     \
    TEXT(name, 64, styled, .floor = builtin, PROSE_LENGTH, 1, .prose = text, __VA_ARGS__)

const Scene text_scenes[] = {
    TEXT("text", ITEMS, plain, FLOORED, LENGTH, 0),
    TEXT("text_short", ITEMS, plain, MONO, 2, 0),
    TEXT("text_formatted", 256, formatted, BESIDE(allegro_formatted), 12, 0),
    TEXT("text_centred", 256, styled, BESIDE(allegro_centred), 16, .style.align = PF_ALIGN_CENTER),
    TEXT("text_wrapping", 256, styled, MONO, LENGTH, .style.wrap_width = 300),
    TEXT("text_shadow", 128, styled, COLORED(0.01), LENGTH, .style.shadow = {1, 1}),
    TEXT("text_outline", 128, styled, COLORED(0.01), LENGTH, .style.outline = true),
    TEXT("text_scale2", 128, styled, MONO, 16, .style.scale = 2),
    TEXT("text_scale8", 64, styled, MONO, 4, .style.scale = 8),
    TEXT("text_scale3_outline", 64, styled, COLORED(0.01), 12,
         .style = {.outline = true, .scale = 3}),
    TEXT("text_font", 256, styled, FLOORED, LENGTH, 1),
    TEXT("text_font16", 128, styled, MONO, 16, 2),
    TEXT("text_font_proportional", 256, styled, MONO, LENGTH, 1, .proportional = true),
    TEXT("text_font_colored", 256, styled, IN_COLORS(0), LENGTH, 1, .colored = true),
    TEXT("text_font_lit", 256, styled, IN_COLORS(0.01), LENGTH, 1, .colored = true, .lit = true),
    TEXT("text_font_outline", 64, styled, COLORED(0.01), LENGTH, 1, .style.outline = true),
    TEXT("text_font_scale2", 64, styled, MONO, 16, 1, .style.scale = 2),
    PROSE("text_font_lines", ENGLISH("\n"), .proportional = false),
    PROSE("text_font_wrapped", ENGLISH(" "), .proportional = true, .style.wrap_width = 200),
    PROSE("text_font_accents", FRENCH("\n"), .proportional = true),
    PROSE("text_font_cyrillic", RUSSIAN(" "), .proportional = true, .style.wrap_width = 200),
    PROSE("text_font_lines_colored", ENGLISH("\n"), .proportional = true, .colored = true),
    PROSE("text_font_lines_outline", FRENCH(" "), .style = {.wrap_width = 200, .outline = true}),
    PROSE("text_font_lines_scale2", FRENCH(" "), .style = {.wrap_width = 300, .scale = 2}),
    PROSE("text_font_overlapping", FRENCH("\n"), .proportional = true, .overlaps = true),
    TEXT("text_measure", ITEMS, measured, BESIDE(allegro_measured), LENGTH, 1,
         .proportional = true),
    {0},
};
