/* A line is drawn in bands, eight of the font's rows high. The glyphs' tiles are set side by side
 * in a strip, which goes to a kernel whole. In one colour, a byte of the strip is a column of eight
 * pixels. So a glyph is one store wherever it starts, and scaling and outlining work on bytes. */
#include "gfx/text/glyphs.h"

#include "gfx/forms.h"
#include "gfx/view.h"

/* Tiles and eight-byte stores may reach into the margins. */
enum { STRIP_WIDTH = 1024, MARGIN = 16, STRIP_PITCH = STRIP_WIDTH + 2 * MARGIN };

static const uint8_t row_bits[MARGIN + TILE_SIDE + MARGIN] = {[MARGIN] = 1, 2,  4,  8,
                                                              16,           32, 64, 128};

/* ---- Eight bytes at a time ---- */

#define EACH_BYTE UINT64_C(0x0101010101010101)

static inline uint64_t load8(const uint8_t *from) {
    uint64_t bytes = 0;
    memcpy(&bytes, from, sizeof bytes);
    return bytes;
}

static inline void store8(uint8_t *to, uint64_t bytes) { memcpy(to, &bytes, sizeof bytes); }

/* Repeats each byte. */
static void widen(uint8_t *restrict to, const uint8_t *restrict from, int count, int scale) {
    if (scale == 2) {
        for (int done = 0; done < count; done += 16, from += 16, to += 32) {
            for (int i = 0; i < 16; i++) { /* of a fixed length, so compilers use vectors */
                to[2 * i] = to[2 * i + 1] = from[i];
            }
        }
        return;
    }
    /* The last eight of each come first, so that what spills over is overwritten. */
    for (int part = (scale - 1) / 8 * 8; part >= 0; part -= 8) {
        UNROLL_4
        for (ptrdiff_t i = 0; i < count; i++) {
            store8(to + i * scale + part, from[i] * EACH_BYTE);
        }
    }
}

typedef struct Scratch {
    uint8_t wide[STRIP_PITCH + MARGIN], thick[STRIP_PITCH];
} Scratch;

/* A stencil's columns or rows, as the ink makes them. Thick ones start a pixel sooner, and are
 * eight more. */
ALWAYS_INLINE const uint8_t *inked(Scratch *scratch, const uint8_t *bytes, int count,
                                   const Ink *ink) {
    if (ink->scale > 1) {
        uint8_t *wide = scratch->wide + MARGIN;
        widen(wide, bytes, count, ink->scale);
        count *= ink->scale;
        store8(wide - 8, 0);
        store8(wide + count, 0);
        bytes = wide;
    }
    if (!ink->thick) {
        return bytes;
    }
    for (int i = 0; i <= count; i += 8) {
        store8(scratch->thick + i, load8(bytes + i - 2) | load8(bytes + i - 1) | load8(bytes + i));
    }
    return scratch->thick;
}

/* ---- Setting a strip ---- */

/* The part of a line that a strip holds, in the font's pixels. */
typedef struct Piece {
    int64_t left;
    int width; /* a multiple of 8 */
    int band;
} Piece;

static inline bool meets_tile(Piece piece, int64_t x) {
    return (uint64_t)(x + TILE_SIDE - 1) < (uint64_t)piece.width + TILE_SIDE - 1;
}

static void set_builtin(uint8_t *strip, Span text, Piece piece) {
    for (int64_t x = -piece.left; text.length > 0 && x < piece.width;) {
        const uint8_t *glyph = pf__builtin_glyphs[(uint8_t)text.text[0]];
        if (is_plain_character(text.text[0])) {
            next_character(&text);
        } else {
            uint32_t code = next_character(&text);
            if (!has_glyph(code)) {
                x = pen_after(NULL, x + piece.left, code) - piece.left;
                continue;
            }
            glyph = pf__builtin_glyph(code);
        }
        if (x > -TILE_SIDE) {
            memcpy(strip + x, glyph, TILE_SIDE);
        }
        x += BUILTIN_SIDE;
    }
}

/* What a strip holds. */
typedef enum Content { BITS, COLORS, SHADES } Content;

static inline size_t bytes_of_tile(Content content) {
    return content == BITS ? TILE_SIDE : TILE_SIDE * TILE_SIDE;
}

/* Where no ink lies beneath, a tile can go down with its paper. */
ALWAYS_INLINE void set_tile(uint8_t *to, const uint8_t *tile, Content content, bool overlaps,
                            uint8_t key) {
    if (content == BITS) {
        store8(to, overlaps ? load8(to) | load8(tile) : load8(tile));
    } else if (!overlaps) {
        UNROLL_FULLY
        for (int y = 0; y < TILE_SIDE; y++) {
            store8(to + y * STRIP_PITCH, load8(tile + y * TILE_SIDE));
        }
    } else {
        for (int y = 0; y < TILE_SIDE; y++, to += STRIP_PITCH) {
            const uint64_t low_bits = 127 * EACH_BYTE;
            uint64_t row = load8(tile + y * TILE_SIDE);
            uint64_t ink = row ^ key * EACH_BYTE;
            /* Of two shades, the stronger stays. */
            ink = content == SHADES ? (row | ~low_bits) - load8(to)
                                    : ((ink & low_bits) + low_bits) | ink;
            ink = (ink >> 7 & EACH_BYTE) * 255;
            store8(to, (row & ink) | (load8(to) & ~ink));
        }
    }
}

/* One band of a glyph. */
ALWAYS_INLINE void set_tiles(uint8_t *strip, int64_t x, const Glyph *glyph, const uint8_t *tile,
                             Piece piece, Content content, bool overlaps) {
    int columns = glyph->columns;
    do {
        if (meets_tile(piece, x)) {
            set_tile(strip + x, tile, content, overlaps, glyph->key);
        }
        x += TILE_SIDE;
        tile += bytes_of_tile(content);
    } while (--columns > 0);
}

/* As bits, several bands can be set at once, each in a row of the strip. */
ALWAYS_INLINE void set_glyphs(uint8_t *strip, const Font *font, Span text, Piece piece, int bands,
                              Content content, bool kerns) {
    const uint8_t *tiles = content == BITS ? font->tiles : font->color_tiles;
    const int64_t last_pen = font->ink.backtracks
                                 ? INT64_MAX
                                 : piece.width - font->ink.left + (kerns ? font->height : 0);
    const Glyph *before = NULL;
    int64_t ink_end = INT64_MIN;
    for (int64_t pen = -piece.left; text.length > 0 && pen < last_pen;) {
        const Glyph *glyph = font->pages[1][(uint8_t)text.text[0]];
        if (is_plain_character(text.text[0])) {
            next_character(&text);
        } else {
            uint32_t code = next_character(&text);
            if (!has_glyph(code)) {
                pen = pen_after(font, pen + piece.left, code) - piece.left;
                before = NULL;
                continue;
            }
            glyph = font_glyph(font, code);
        }
        pen += kerns && before ? font_kerning(font, before, glyph) : 0;
        before = glyph;
        const int64_t x = pen + glyph->box.x;
        const bool overlaps = x < ink_end;
        ink_end = max64(ink_end, x + glyph->box.width);
        pen += glyph->step;
        for (int row = 0; row < bands; row++) {
            const size_t band = (size_t)(piece.band + row - glyph->first_band);
            if (band < (size_t)glyph->bands) {
                const size_t first = glyph->tiles_at + band * (size_t)glyph->columns;
                set_tiles(strip + row * STRIP_PITCH, x, glyph,
                          tiles + first * bytes_of_tile(content), piece, content, overlaps);
            }
        }
    }
}

/* ---- Drawing it ---- */

/* The strip's margins are clear. */
ALWAYS_INLINE void draw_band(pf_canvas *canvas, int64_t x, int64_t y, const uint8_t *strip,
                             pf_size size, const Ink *ink) {
    Scratch across;
    Scratch down;
    const int rim = ink->thick;
    draw_stencil(canvas, x - rim, y - rim,
                 (pf_size){size.width * ink->scale + 8 * rim, size.height * ink->scale + 2 * rim},
                 inked(&across, strip, size.width, ink),
                 inked(&down, row_bits + MARGIN, TILE_SIDE, ink), ink->color);
}

static void paint(pf_canvas *canvas, int64_t x, int64_t y, pf_size size, const uint8_t *from,
                  ptrdiff_t pitch, const Paint *how) {
    Clip clip;
    if (!clip_box(canvas, x, y, size.width, size.height, &clip)) {
        return;
    }
    from += clip.skip_y * pitch + clip.skip_x;
    Blit blit = {clip.pixels, from, canvas->pitch, pitch, clip.width, clip.height};
    if (how->remap) {
        kernels_of(canvas)->painted(&blit, how);
    } else {
        kernels_of(canvas)->keyed(&blit, how->key);
    }
}

static void draw_colored_band(pf_canvas *canvas, int64_t x, int64_t y, const uint8_t *strip,
                              pf_size size, const Ink *ink, uint8_t key) {
    const Paint how = {key, ink->remap};
    const int scale = ink->scale;
    if (scale == 1) {
        paint(canvas, x, y, size, strip, STRIP_PITCH, &how);
        return;
    }
    for (int row = 0; row < size.height; row++) {
        uint8_t wide[STRIP_PITCH];
        widen(wide, strip + row * STRIP_PITCH, size.width, scale);
        paint(canvas, x, y + row * scale, (pf_size){size.width * scale, scale}, wide, 0, &how);
    }
}

/* ---- Any line ---- */

typedef struct Job {
    pf_canvas *canvas;
    const Font *font;
    Span text;
    const Ink *ink;
    uint8_t key; /* of all the glyphs */
} Job;

/* A bit for each of up to 64 shades that is not paper. They are read in eights. */
static inline uint64_t ink_bits(const uint8_t *shades, int count) {
    uint64_t bits = 0;
    for (int i = 0; i < count; i += 8) {
        const uint64_t ink = (load8(shades + i) + 127 * EACH_BYTE) >> 7 & EACH_BYTE;
        bits |= ink * 0x0102040810204080 >> 56 << i;
    }
    return bits & UINT64_MAX >> (64 - count);
}

/* A half mix, applied twice, gives the quarters too. */
static void blend_band(const Job *job, int64_t x, int64_t y, const uint8_t *strip, pf_size size) {
    const pf_remap *over = job->font->blend->over;
    const uint32_t color = (uint8_t)job->ink->color;
    const int scale = job->ink->scale;
    Clip clip;
    if (!clip_box(job->canvas, x, y, size.width * scale, size.height * scale, &clip)) {
        return;
    }
    for (int row = 0; row < clip.height; row++, clip.pixels += job->canvas->pitch) {
        uint8_t wide[STRIP_PITCH];
        const uint8_t *shades = strip + (row + clip.skip_y) / scale * STRIP_PITCH;
        if (scale > 1) {
            widen(wide, shades, size.width, scale);
            store8(wide + size.width * scale, 0);
            shades = wide;
        }
        shades += clip.skip_x;
        uint8_t *pixels = clip.pixels;
        for (int left = clip.width; left > 0; left -= 64, shades += 64, pixels += 64) {
            for (uint64_t ink = ink_bits(shades, pf_min(left, 64)); ink; ink &= ink - 1) {
                const int i = lowest_bit(ink);
                const uint32_t under = pixels[i];
                const uint32_t half = over[color].to[under];
                const uint32_t results = over[half].to[under] | half << 8 |
                                         (uint32_t)over[color].to[half] << 16 | color << 24;
                pixels[i] = (uint8_t)(results >> 8 * (shades[i] - 1));
            }
        }
    }
}

NEVER_INLINE void draw_smooth_piece(const Job *job, int64_t x, int64_t y, Piece piece, int rows) {
    uint8_t strip[TILE_SIDE * STRIP_PITCH];
    const Font *font = job->font;
    const pf_size size = {piece.width, rows};
    kernels_of(job->canvas)->fill(strip, STRIP_PITCH, piece.width + 2 * MARGIN, TILE_SIDE, 0);
    set_glyphs(strip + MARGIN, font, job->text, piece, 1, SHADES, font->kern_cache != NULL);
    if (font->blend) {
        blend_band(job, x, y, strip + MARGIN, size);
        return;
    }
    pf_remap ramp = {{0}};
    for (int shade = 1; shade <= font->shades; shade++) {
        ramp.to[shade] =
            (uint8_t)pf_clamp(job->ink->color - (font->shades - shade) * font->ramp_step, 0, 255);
    }
    draw_colored_band(job->canvas, x, y, strip + MARGIN, size,
                      &(Ink){OWN_COLORS, &ramp, job->ink->scale}, 0);
}

ALWAYS_INLINE void draw_flat_piece(const Job *job, int64_t x, int64_t y, Piece piece, int rows,
                                   int bands, bool kerns) {
    uint8_t strip[TILE_SIDE * STRIP_PITCH];
    const pf_size size = {piece.width, rows};
    if (job->font && job->ink->color == OWN_COLORS) {
        kernels_of(job->canvas)
            ->fill(strip, STRIP_PITCH, piece.width + 2 * MARGIN, TILE_SIDE, job->key);
        set_glyphs(strip + MARGIN, job->font, job->text, piece, 1, COLORS, kerns);
        draw_colored_band(job->canvas, x, y, strip + MARGIN, size, job->ink, job->key);
        return;
    }
    for (int band = 0; band < bands; band++) {
        memset(strip + band * STRIP_PITCH, 0, (size_t)piece.width + 2 * MARGIN);
    }
    if (job->font) {
        set_glyphs(strip + MARGIN, job->font, job->text, piece, bands, BITS, kerns);
    } else {
        set_builtin(strip + MARGIN, job->text, piece);
    }
    for (int band = 0; band < bands; band++, rows -= TILE_SIDE, y += TILE_SIDE * job->ink->scale) {
        draw_band(job->canvas, x, y, strip + band * STRIP_PITCH + MARGIN,
                  (pf_size){piece.width, pf_min(rows, TILE_SIDE)}, job->ink);
    }
}

NEVER_INLINE void draw_any_flat_piece(const Job *job, int64_t x, int64_t y, Piece piece, int rows) {
    draw_flat_piece(job, x, y, piece, rows, tiles_for(rows), job->font->kern_cache != NULL);
}

/* A shadow and an outline are not smoothed. */
static inline bool is_smoothed(const Job *job) {
    const Ink *ink = job->ink;
    return job->font && job->font->shades && !ink->thick && !ink->shift.x && !ink->shift.y;
}

static void draw_piece(const Job *job, int64_t x, int64_t y, Piece piece, int rows) {
    if (is_smoothed(job)) {
        draw_smooth_piece(job, x, y, piece, rows);
    } else if (job->font && (job->font->kern_cache || rows > TILE_SIDE)) {
        draw_any_flat_piece(job, x, y, piece, rows);
    } else {
        draw_flat_piece(job, x, y, piece, rows, 1, false);
    }
}

static inline int64_t unscaled(int64_t pixels, int scale) {
    return scale == 1 ? pixels : floor_div(pixels, scale);
}

static void draw_pieces(const Job *job, int64_t x, int64_t y, int64_t last_pen) {
    static const InkExtent builtin = {.height = BUILTIN_SIDE};
    const InkExtent *extent = job->font ? &job->font->ink : &builtin;
    const int scale = job->ink->scale;
    const View view = view_of(job->canvas);
    y += (int64_t)extent->top * scale;
    /* A pixel more on each side, whose outline may show. */
    int64_t left = unscaled(view.left - 1 - x, scale);
    int64_t right = unscaled(view.right - x, scale) + 1;
    const int64_t top = max64(unscaled(view.top - 1 - y, scale), 0);
    const int64_t bottom = min64(unscaled(view.bottom - y, scale) + 1, extent->height);
    if (!extent->backtracks) {
        left = max64(left, extent->left);
        right = min64(right, last_pen + extent->overhang);
    }
    const int64_t widest = unscaled(STRIP_WIDTH, scale) & -TILE_SIDE;
    const int tallest =
        is_smoothed(job) || job->ink->color == OWN_COLORS ? TILE_SIDE : TILE_SIDE * TILE_SIDE;
    for (; left < right; left += widest) {
        Piece piece = {left, (int)min64((right - left + TILE_SIDE - 1) & -TILE_SIDE, widest)};
        for (int64_t row = top & -TILE_SIDE; row < bottom; row += tallest) {
            piece.band = (int)(row / TILE_SIDE);
            draw_piece(job, x + left * scale, y + row * scale, piece,
                       (int)min64(bottom - row, tallest));
        }
    }
}

NEVER_INLINE void draw_glyphs(pf_canvas *canvas, int64_t x, int64_t y, const Font *font, Line line,
                              const Ink *ink) {
    Job job = {canvas, font, line.text, ink, font ? font->gap.key : 0};
    if (ink->color != OWN_COLORS || !font || !font->mixes_keys) {
        const int64_t pen = max64(line_width(font, line) + (font ? font->spacing : 0), 0);
        /* Kerning may pull the last glyphs back under an earlier one. */
        draw_pieces(&job, x, y, pen + (font && font->kern_cache ? font->height : 0));
        return;
    }
    /* A strip has one key, so each of these glyphs needs its own. */
    Span rest = line.text;
    for (int64_t pen = 0; rest.length > 0;) {
        job.text = rest;
        uint32_t code = next_character(&rest);
        job.text.length -= rest.length;
        const Glyph *glyph = font_glyph(font, code);
        job.key = glyph->key;
        draw_pieces(&job, x + pen * ink->scale, y, glyph->step);
        pen = pen_after(font, pen, code);
    }
}

/* ---- A short line in a small font, which is laid out and set in one pass ---- */

typedef struct Setting {
    uint8_t bands[TALLEST_CELL / TILE_SIDE][STRIP_PITCH];
    /* For a font with more to it than one band: each cell and its place, then the pen's last. */
    const uint8_t *cells[STRIP_WIDTH];
    uint16_t pens[STRIP_WIDTH + 1];
    size_t to_lit; /* from a cell to its lit copy; 0 to use its own colours */
    _Alignas(64) uint8_t colors[TILE_SIDE * STRIP_PITCH]; /* of one band */
} Setting;

/* What is set besides the first band's bits. */
typedef enum Extra { NO_EXTRA, CELL_LIST, FIRST_COLORS } Extra;

/* Then its colours are set as it is laid out, which keeps the CPU busy while they are stored. */
static inline bool has_one_tile(const Font *font) {
    return font->ink.height <= TILE_SIDE && font->widest_cell <= TILE_SIDE;
}

/* Sets some rows of a cell, `width` bytes of each. */
ALWAYS_INLINE void set_cell(uint8_t *to, const uint8_t *cell, int first, int rows, size_t width) {
    UNROLL_FULLY
    for (int row = 0; row < rows; row++) {
        memcpy(to + row * STRIP_PITCH, cell + (first + row) * CELL_WIDTH, width);
    }
}

/* NULL if it has none. */
static inline const uint8_t *cell_of(const Font *font, uint32_t code) {
    if (!has_glyph(code)) {
        return NULL;
    }
    return font ? font_glyph(font, code)->cell : pf__builtin_glyph(code);
}

/* Sets the first band of as much as fits, up to a character that has no cell. */
ALWAYS_INLINE Line set_fitting(Setting *setting, const Font *font, const char *text, int64_t limit,
                               Extra extra) {
    const char *at = text;
    const size_t to_lit = setting->to_lit;
    int64_t pen = 0;
    for (size_t count = 0;; count++) {
        const size_t byte = (uint8_t)*at;
        const char *next = at + 1;
        int64_t step = font ? font->ascii_steps[byte] : BUILTIN_SIDE;
        const uint8_t *cell = NULL;
        if (extra == CELL_LIST) {
            setting->pens[count] = (uint16_t)pen;
        }
        if (font ? step != 0 : is_plain_character(*at)) {
            cell = font ? font->ascii_cells[byte] : pf__builtin_glyphs[byte];
        } else if (byte < 0x80) {
            break;
        } else {
            Span rest = {at, 4}; /* decoding stops at the text's closing zero */
            const uint32_t code = next_character(&rest);
            next = rest.text;
            cell = cell_of(font, code);
            step = glyph_advance(font, code);
            if (!cell) {
                break;
            }
        }
        if (pen + step > limit) {
            break;
        }
        memcpy(setting->bands[0] + MARGIN + pen, cell,
               font && extra != FIRST_COLORS ? CELL_WIDTH : TILE_SIDE);
        if (extra == CELL_LIST) {
            setting->cells[count] = cell;
        } else if (extra == FIRST_COLORS) {
            set_cell(setting->colors + pen, cell + to_lit, 1, TILE_SIDE, TILE_SIDE);
        }
        pen += step;
        at = next;
    }
    return (Line){{text, (size_t)(at - text)}, pen};
}

/* Sets some rows of a line's cells, `width` bytes of each. */
ALWAYS_INLINE void set_rows(uint8_t *strip, const Setting *setting, int64_t pen, size_t first_byte,
                            int rows, size_t width) {
    for (size_t i = 0; setting->pens[i] < pen; i++) {
        set_cell(strip + setting->pens[i], setting->cells[i] + first_byte, 0, rows, width);
    }
}

/* Text that is being taken a line at a time. Its length is found only if it has several. */
typedef struct Reading {
    const Font *font;
    int wrap_width;
    const char *at, *end; /* NULL after the last line; NULL until known */
    bool is_set;          /* or else the line needs draw_glyphs */
} Reading;

/* Given what could be set of a line, which is not the rest of the text. */
NEVER_INLINE Line finish_line(Reading *text, Line set) {
    const Font *font = text->font;
    text->end = text->end ? text->end : text->at + strlen(text->at);
    Span rest = {text->at, (size_t)(text->end - text->at)};
    Span after = {rest.text + set.text.length, rest.length - set.text.length};
    text->is_set = (!font || font->cells) &&
                   (at_line_end(after) ||
                    (set.pen > 0 && pen_after(font, set.pen, next_character(&after)) >
                                        max64(pen_limit(font, text->wrap_width), set.pen)));
    Line line = text->is_set ? pf__break_line(font, &rest, set)
                             : pf__next_line(font, &rest, text->wrap_width);
    text->at = rest.text;
    return line;
}

ALWAYS_INLINE Line set_line(Setting *setting, Reading *text, int scale) {
    const Font *font = text->font;
    const int64_t room =
        min64(pen_limit(font, text->wrap_width), unscaled(STRIP_WIDTH, scale) - TILE_SIDE);
    Line line;
    if (!font) {
        line = set_fitting(setting, NULL, text->at, room, NO_EXTRA);
    } else if (font->colored && has_one_tile(font)) {
        line = set_fitting(setting, font, text->at, room, FIRST_COLORS);
    } else if (font->colored || font->ink.height > TILE_SIDE) {
        line = set_fitting(setting, font, text->at, room, CELL_LIST);
    } else {
        line = set_fitting(setting, font, text->at, room, NO_EXTRA);
    }
    if (line.text.length > 0 && text->at[line.text.length] == 0) {
        text->at = NULL;
        text->is_set = true;
    } else {
        line = finish_line(text, line);
    }
    const int height = font ? font->ink.height : BUILTIN_SIDE;
    for (int band = 0; text->is_set && band * TILE_SIDE < height; band++) {
        uint8_t *strip = setting->bands[band] + MARGIN;
        if (band > 0) {
            set_rows(strip, setting, line.pen, (size_t)band * CELL_WIDTH, 1, CELL_WIDTH);
        }
        store8(strip - 8, 0);
        memset(strip + line.pen, 0, MARGIN);
    }
    return line;
}

/* Whether the lit cells are for a remap. As with an image's forms, they are made only once enough
 * pixels have taken the slow way to pay for that. */
NEVER_INLINE bool light_cells(const Kernels *kernels, const Font *font, const pf_remap *remap) {
    enum { FIRST_PRICE = 2, OUSTING_PRICE = 32 };
    LitCells *lit = font->lit;
    if (lit->is_made && memcmp(&lit->remap, remap, sizeof *remap) == 0) {
        return true;
    }
    if (lit->debt < (int64_t)font->cells_size * (lit->is_made ? OUSTING_PRICE : FIRST_PRICE)) {
        return false;
    }
    pf_remap apart = *remap;
    *lit = (LitCells){*remap, true, (uint8_t)pf__set_key_apart(&apart, font->gap.key)};
    kernels->painted(
        &(Blit){font->cells + font->cells_size, font->cells, 0, 0, (int)font->cells_size, 1},
        &(Paint){NO_KEY, &apart});
    return true;
}

NEVER_INLINE void draw_colored_cells(pf_canvas *canvas, int64_t x, int64_t y, const Font *font,
                                     Setting *setting, int pen, const Ink *ink) {
    uint8_t *strip = setting->colors;
    const Ink own = {OWN_COLORS, setting->to_lit ? NULL : ink->remap, ink->scale};
    font->lit->debt += own.remap ? pen * font->ink.height : 0;
    for (int top = 0; top < font->ink.height; top += TILE_SIDE) {
        const size_t first =
            setting->to_lit + (size_t)(tiles_for(font->ink.height) + top) * CELL_WIDTH;
        if (font->widest_cell > TILE_SIDE) {
            set_rows(strip, setting, pen, first, TILE_SIDE, CELL_WIDTH);
        } else if (!has_one_tile(font)) {
            set_rows(strip, setting, pen, first, TILE_SIDE, TILE_SIDE);
        }
        for (int row = 0; ink->scale != 1 && row < TILE_SIDE; row++) {
            memset(strip + row * STRIP_PITCH + pen, 0, MARGIN); /* which widening reads */
        }
        draw_colored_band(canvas, x, y + top * ink->scale, strip,
                          (pf_size){pen, pf_min(font->ink.height - top, TILE_SIDE)}, &own,
                          setting->to_lit ? font->lit->key : font->gap.key);
    }
}

ALWAYS_INLINE void draw_setting(pf_canvas *canvas, int64_t x, int64_t y, const Font *font,
                                Setting *setting, int pen, const Ink *ink) {
    if (font && ink->color == OWN_COLORS) {
        draw_colored_cells(canvas, x, y, font, setting, pen, ink);
        return;
    }
    const int height = font ? font->ink.height : BUILTIN_SIDE;
    for (int row = 0; row < height; row += TILE_SIDE) {
        draw_band(canvas, x, y + row * ink->scale, setting->bands[row / TILE_SIDE] + MARGIN,
                  (pf_size){(pen + TILE_SIDE - 1) & -TILE_SIDE, pf_min(height - row, TILE_SIDE)},
                  ink);
    }
}

/* ---- Whole texts ---- */

static inline int64_t line_start(int64_t x, int64_t width, pf_align align) {
    if (align == PF_ALIGN_CENTER) {
        return x - width / 2;
    }
    return align == PF_ALIGN_RIGHT ? x - width : x;
}

/* A glyph that has yet to be fetched may reach higher than any so far. */
static inline bool is_below_view(const Font *font, int64_t depth, int scale) {
    return depth > 0 && (!font || !font->source || depth > (int64_t)2 * font->height * scale);
}

void pf__draw_lines(pf_canvas *canvas, int x, int y, const Font *font, const pf_text_style *style,
                    const Layers *layers, const char *text) {
    const int scale = layers->inks[0].scale;
    const int64_t ink_top = font ? (int64_t)font->ink.top * scale : 0;
    Reading reading = {font, wrap_width_of(style), text};
    Setting setting;
    const Ink *ink = layers->inks;
    const Ink *const end = ink + layers->count;
    const pf_remap *remap = font && font->lit ? end[-1].remap : NULL;
    setting.to_lit = remap && light_cells(kernels_of(canvas), font, remap) ? font->cells_size : 0;
    for (int64_t top = y; ink < end;) {
        const Line line = set_line(&setting, &reading, scale);
        const int64_t left = line_start(x, line_width(font, line) * scale, style->align);
        /* All of the shadow comes first, so that none of it falls on a letter. */
        const bool is_alone = line.text.text == text && !reading.at;
        const Ink *layer = ink;
        do {
            if (reading.is_set) {
                draw_setting(canvas, left + layer->shift.x, top + layer->shift.y + ink_top, font,
                             &setting, (int)line.pen, layer);
            } else {
                draw_glyphs(canvas, left + layer->shift.x, top + layer->shift.y, font, line, layer);
            }
        } while (++layer < end && is_alone);
        top += line_step(font, style);
        if (!reading.at ||
            is_below_view(font, top + ink->shift.y + ink_top - view_of(canvas).bottom, scale)) {
            ink = layer;
            reading.at = text;
            top = y;
        }
    }
}

bool pf__draw_if_plain(pf_canvas *canvas, int x, int y, int color, const char *text) {
    uint8_t strip[STRIP_WIDTH];
    int pen = 0;
    for (; is_plain_character(*text) && pen < STRIP_WIDTH; text++, pen += BUILTIN_SIDE) {
        memcpy(strip + pen, pf__builtin_glyphs[(uint8_t)*text], BUILTIN_SIDE);
    }
    if (!*text) {
        draw_stencil(canvas, x, y, (pf_size){pen, BUILTIN_SIDE}, strip, row_bits + MARGIN, color);
    }
    return !*text;
}
