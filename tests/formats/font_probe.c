/* font_probe ASSETS NAME TEXT [KEY=NUMBER...] loads a font and draws in it, as a game would. It
 * writes the text's width and height on a line, then the palette, then the pixels with a margin.
 * Indices 0 to 63 are greys, from black to white. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <pageflip.h>

enum { MARGIN = 16, GRAYS = 64 };

static int value_of(char **words, const char *key, int fallback) {
    for (; *words; words++) {
        if (strncmp(*words, key, strlen(key)) == 0) {
            return (int)strtol(*words + strlen(key), NULL, 10);
        }
    }
    return fallback;
}

static pf_font load(pf_app *app, const char *name, char **keys, int size) {
    return pf_load_font(
        app, name,
        &(pf_font_options){.sheet.import = {.color_use = PF_ADOPT_COLORS, .first_index = GRAYS},
                           .desc = {.colored = value_of(keys, "colored=", 0),
                                    .spacing = value_of(keys, "spacing=", 0)},
                           .size = size,
                           .smooth = value_of(keys, "smooth=", 0),
                           .ramp = value_of(keys, "ramp=", 0),
                           .face = value_of(keys, "face=", 0)});
}

static void draw(pf_app *app, const pf_text_style *style, const char *text, char **keys) {
    pf_size size = pf_measure_text(pf_app_gfx(app), style, "%s", text);
    pf_canvas *canvas =
        pf_canvas_create(pf_app_gfx(app), size.width + 2 * MARGIN, size.height + 2 * MARGIN, NULL);
    if (!canvas) {
        return;
    }
    pf_clear(canvas, value_of(keys, "paper=", 0));
    /* In squares, as so many viewports. */
    const int side = value_of(keys, "squares=", PF_MAX_IMAGE_SIDE);
    for (int y = 0; y < canvas->height; y += side) {
        for (int x = 0; x < canvas->width; x += side) {
            pf_set_viewport(canvas, x, y, side, side);
            pf_draw_text_with(canvas, MARGIN, MARGIN, style, "%s", text);
        }
    }
    printf("%d %d\n", size.width, size.height);
    fwrite(&pf_page(app, PF_BACK)->palette, sizeof(pf_palette), 1, stdout);
    for (int y = 0; y < canvas->height; y++) {
        fwrite(canvas->pixels + y * canvas->pitch, 1, (size_t)canvas->width, stdout);
    }
    pf_canvas_destroy(canvas);
}

int main(int count, char **words) {
    if (count < 4) {
        return 2;
    }
    char **keys = words + 4;
    char *flags[] = {words[0],      (char[]){"--headless"}, (char[]){"--ticks"},
                     (char[]){"1"}, (char[]){"--assets"},   words[1],
                     NULL};
    pf_app *app = pf_open(&(pf_config){0}, PF_COUNT(flags) - 1, flags);
    pf_palette_ramp(&pf_page(app, PF_BACK)->palette, 0, GRAYS, pf_rgb(0, 0, 0),
                    pf_rgb(255, 255, 255));
    pf_text_style style = {load(app, words[2], keys, value_of(keys, "size=", 0)),
                           value_of(keys, "color=", GRAYS - 1),
                           .wrap_width = value_of(keys, "wrap=", 0),
                           .shadow_color = 1,
                           .outline = value_of(keys, "outline=", 0),
                           .scale = value_of(keys, "scale=", 1)};
    if (value_of(keys, "also=", 0)) {
        load(app, words[2], keys, value_of(keys, "also=", 0));
    }
    if (style.font.id) {
        draw(app, &style, words[3], keys);
    }
    return pf_close(app);
}
