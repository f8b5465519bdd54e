/* The fast path for text: runs of one-colour 8x8 glyphs. */
#include "gfx/text/font.h"
#include "gfx/view.h"

/* Draws `width` columns of the run's first glyph, from column `first`. */
static void draw_cut_glyph(const GlyphRun *run, int first, int width) {
    for (int y = 0; y < run->rows; y++) {
        uint64_t bits = run->glyphs[0] >> ((run->first_row + y) * 8 + first);
        for (int x = 0; x < width; x++) {
            if (bits >> x & 1) {
                run->to[y * run->pitch + x] = run->color;
            }
        }
    }
}

static void advance(GlyphRun *run, int glyphs, int columns) {
    run->glyphs += glyphs;
    run->to += columns;
}

void pf__draw_glyphs(pf_canvas *canvas, int64_t x, int64_t y, const uint64_t *glyphs, int count,
                     int color) {
    Clip clip;
    if (!clip_box(canvas, x, y, (int64_t)count * 8, 8, &clip)) {
        return;
    }
    GlyphRun run = {.to = clip.pixels,
                    .pitch = canvas->pitch,
                    .glyphs = glyphs + clip.skip_x / 8,
                    .first_row = (int)clip.skip_y,
                    .rows = clip.height,
                    .color = (uint8_t)color};
    int hidden = (int)(clip.skip_x % 8);
    if (hidden > 0) {
        int width = pf_min(8 - hidden, clip.width);
        draw_cut_glyph(&run, hidden, width);
        advance(&run, 1, width);
        clip.width -= width;
    }
    run.count = clip.width / 8;
    if (run.count > 0) {
        kernels_of(canvas)->glyphs(&run);
        advance(&run, run.count, run.count * 8);
    }
    if (clip.width % 8 > 0) {
        draw_cut_glyph(&run, 0, clip.width % 8);
    }
}
