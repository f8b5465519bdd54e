#include "gfx/text/font.h"

#include <stdlib.h>
#include <string.h>

#include <pageflip/numbers.h>

#include "base/error.h"
#include "gfx/gfx.h"
#include "gfx/text/builtin_font.h"

Font *pf__font_new(pf_error *error) {
    Font *font = calloc(1, sizeof *font);
    if (!font) {
        FAIL_MEMORY(error);
    }
    return font;
}

void pf__font_destroy(void *item) {
    Font *font = item;
    if (font) {
        if (font->source) {
            font->source->destroy(font->source);
        }
        free(font->blend);
        free(font->kern_cache);
        free(font->glyphs);
        free(font->tiles);
        free(font->color_tiles);
        free(font->cells);
        free(font->lit);
        free((void *)font->pages);
        pf__buffer_free(&font->pixels);
        free(font);
    }
}

uint8_t *pf__font_add_glyph(Font *font, Glyph glyph, pf_error *error) {
    size_t size = (size_t)glyph.box.width * (size_t)glyph.box.height;
    if (size > PF_MAX_IMAGE_PIXELS - font->pixels.size) {
        FAIL(error, PF_ERROR_LIMIT, "its glyphs are past the limit of %d Mi pixels",
             PF_MAX_IMAGE_PIXELS >> 20);
        return NULL;
    }
    glyph.pixels_at = font->pixels.size;
    glyph.order = font->glyph_count;
    Glyph *glyphs =
        pf__grow(font->glyphs, &font->glyph_capacity, font->glyph_count + 1, sizeof *glyphs);
    font->glyphs = glyphs ? glyphs : font->glyphs;
    uint8_t *pixels = glyphs ? pf__buffer_extend(&font->pixels, size) : NULL;
    if (!pixels) {
        FAIL_MEMORY(error);
        return NULL;
    }
    glyphs[font->glyph_count++] = glyph;
    return pixels;
}

static int compare_glyphs(const void *a, const void *b) {
    const Glyph *left = a;
    const Glyph *right = b;
    return left->code == right->code ? left->order - right->order
                                     : (left->code > right->code) * 2 - 1;
}

uint32_t pf__other_case(uint32_t code) {
    /* A run of capitals whose small letters lie `apart` codes later. At 1, the two alternate. */
    static const struct {
        uint32_t first, last, apart;
    } runs[] = {{'A', 'Z', 32},     {0xC0, 0xD6, 32},   {0xD8, 0xDE, 32},  {0x100, 0x12E, 1},
                {0x132, 0x136, 1},  {0x139, 0x147, 1},  {0x14A, 0x176, 1}, {0x179, 0x17D, 1},
                {0x391, 0x3A9, 32}, {0x400, 0x40F, 80}, {0x410, 0x42F, 32}};
    for (int i = 0; i < PF_COUNT(runs) && code >= runs[i].first; i++) {
        uint32_t first = runs[i].first;
        uint32_t apart = runs[i].apart;
        if (code >= first && code <= runs[i].last && (apart > 1 || (code - first) % 2 == 0)) {
            return code + apart;
        }
        if (code >= first + apart && code <= runs[i].last + apart) {
            return code - apart;
        }
    }
    /* The two cases of y with a diaeresis lie far apart. */
    return code == 0xFF || code == 0x178 ? 0xFF + 0x178 - code : code;
}

static const Glyph **place_of(Font *font, uint32_t code) {
    return &font->pages[font->page_of[code / PAGE_CODES]][code % PAGE_CODES];
}

static bool make_pages(Font *font, pf_error *error) {
    const Glyph *unknown = &font->gap;
    const Glyph *space = &font->gap;
    const Glyph *end = font->glyphs;
    uint16_t count = 2;
    font->page_of[0] = 1;
    for (int i = 0; i < font->glyph_count && end->code < CODE_PAGES * PAGE_CODES; i++, end++) {
        unknown = end->code == '?' ? end : unknown;
        space = end->code == ' ' ? end : space;
        const uint32_t codes[] = {end->code, pf__other_case(end->code)};
        for (int j = 0; j < PF_COUNT(codes); j++) {
            uint16_t *page = &font->page_of[codes[j] / PAGE_CODES];
            *page = *page ? *page : count++;
        }
    }
    font->pages = calloc(count, sizeof *font->pages);
    if (!font->pages) {
        return FAIL_MEMORY(error);
    }
    for (int i = 0; i < count * PAGE_CODES; i++) {
        font->pages[i / PAGE_CODES][i % PAGE_CODES] = unknown;
    }
    *place_of(font, ' ') = *place_of(font, NO_BREAK_SPACE) = space;
    for (const Glyph *glyph = font->glyphs; glyph != end; glyph++) {
        *place_of(font, pf__other_case(glyph->code)) = glyph;
    }
    for (const Glyph *glyph = font->glyphs; glyph != end; glyph++) {
        *place_of(font, glyph->code) = glyph;
    }
    return true;
}

static bool has_ink(const Glyph *glyph) { return glyph->box.width > 0 && glyph->box.height > 0; }

static void widen_ink(InkExtent *ink, const Glyph *glyph) {
    ink->left = pf_min(ink->left, glyph->box.x);
    ink->overhang = pf_max(ink->overhang, glyph->box.x + glyph->box.width - glyph->step);
}

/* Returns the width of the widest glyph. */
static int measure_glyphs(Font *font) {
    font->gap = (Glyph){.step = font->space_advance + font->spacing,
                        .key = font->glyph_count > 0 ? font->glyphs[0].key : 0};
    InkExtent ink = {INT32_MAX, INT32_MAX, 0, INT32_MIN, font->gap.step < 0};
    int bottom = INT32_MIN;
    int widest = 0;
    for (int i = 0; i < font->glyph_count; i++) {
        Glyph *glyph = &font->glyphs[i];
        glyph->step = glyph->advance + font->spacing;
        ink.backtracks |= glyph->step < 0;
        font->mixes_keys |= glyph->key != font->gap.key;
        if (has_ink(glyph)) {
            pf_rect box = glyph->box;
            widen_ink(&ink, glyph);
            ink.top = pf_min(ink.top, box.y);
            bottom = pf_max(bottom, box.y + box.height);
            widest = pf_max(widest, box.width);
        }
    }
    if (widest > 0) {
        ink.height = bottom - ink.top;
        font->ink = ink;
    }
    return widest;
}

static void fit_tiles(const Font *font, Glyph *glyph) {
    if (has_ink(glyph)) {
        int top = glyph->box.y - font->ink.top;
        glyph->columns = tiles_for(glyph->box.width);
        glyph->first_band = top / TILE_SIDE;
        glyph->bands = tiles_for(top + glyph->box.height) - glyph->first_band;
    }
}

/* In a small font all glyphs get as many tiles, so that drawing has no branch to guess. Returns
 * their total. */
static size_t allot_tiles(Font *font, int widest) {
    enum { MOST_EVEN_TILES = 16 };
    const int columns = tiles_for(widest);
    const int bands = tiles_for(font->ink.height);
    size_t count = 0;
    for (int i = 0; i < font->glyph_count; i++) {
        Glyph *glyph = &font->glyphs[i];
        if (columns * bands <= MOST_EVEN_TILES) {
            glyph->columns = columns;
            glyph->bands = bands;
        } else {
            fit_tiles(font, glyph);
        }
        glyph->tiles_at = count;
        count += (size_t)glyph->columns * (size_t)glyph->bands;
    }
    return count;
}

static void fill_tiles(Font *font, const Glyph *glyph) {
    enum { AREA = TILE_SIDE * TILE_SIDE };
    if (font->color_tiles) {
        memset(font->color_tiles + glyph->tiles_at * AREA, glyph->key,
               (size_t)glyph->columns * (size_t)glyph->bands * AREA);
    }
    const int top = glyph->box.y - font->ink.top - glyph->first_band * TILE_SIDE;
    const size_t width = (size_t)glyph->box.width;
    const uint8_t key = glyph->key;
    for (int y = top; width > 0 && y < top + glyph->box.height; y++) {
        const uint8_t *pixels = font->pixels.data + glyph->pixels_at + (size_t)(y - top) * width;
        const size_t first = glyph->tiles_at + (size_t)(y / TILE_SIDE * glyph->columns);
        const size_t row = (size_t)y % TILE_SIDE;
        uint8_t *columns = font->tiles + first * TILE_SIDE;
        for (size_t x = 0; x < width; x++) {
            columns[x] |= (uint8_t)((pixels[x] != key) << row);
        }
        for (size_t x = 0; font->color_tiles && x < width; x += TILE_SIDE) {
            memcpy(font->color_tiles + first * AREA + (x + row) * TILE_SIDE, pixels + x,
                   width - x < TILE_SIDE ? width - x : TILE_SIDE);
        }
    }
}

static void fill_cell(Font *font, Glyph *glyph, uint8_t *cell) {
    const pf_rect box = glyph->box;
    if (glyph->step < 1 || glyph->step > CELL_WIDTH || box.x < 0 ||
        box.x + box.width > glyph->step) {
        return;
    }
    glyph->cell = cell;
    font->widest_cell = pf_max(font->widest_cell, glyph->step);
    const size_t width = has_ink(glyph) ? (size_t)box.width : 0;
    for (int band = 0; band < glyph->bands; band++) {
        memcpy(cell + (glyph->first_band + band) * CELL_WIDTH + box.x,
               font->tiles + (glyph->tiles_at + (size_t)(band * glyph->columns)) * TILE_SIDE,
               width);
    }
    if (font->colored) {
        const int bands = tiles_for(font->ink.height);
        uint8_t *rows = cell + bands * CELL_WIDTH;
        memset(rows, glyph->key, (size_t)bands * TILE_SIDE * CELL_WIDTH);
        for (int y = 0; width > 0 && y < box.height; y++) {
            memcpy(rows + (box.y + y - font->ink.top) * CELL_WIDTH + box.x,
                   font->pixels.data + glyph->pixels_at + (size_t)y * width, width);
        }
    }
}

static bool make_cells(Font *font, pf_error *error) {
    if (font->ink.height == 0 || font->ink.height > TALLEST_CELL || font->mixes_keys ||
        font->source || font->shades) {
        return true;
    }
    const size_t size =
        (size_t)tiles_for(font->ink.height) * (font->colored ? 1 + TILE_SIDE : 1) * CELL_WIDTH;
    font->cells_size = ((size_t)font->glyph_count + 1) * size;
    font->cells = calloc(font->cells_size, font->colored ? 2 : 1);
    font->lit = font->colored ? calloc(1, sizeof *font->lit) : NULL;
    if (!font->cells || (font->colored && !font->lit)) {
        return FAIL_MEMORY(error);
    }
    for (int i = 0; i <= font->glyph_count; i++) {
        fill_cell(font, i < font->glyph_count ? &font->glyphs[i] : &font->gap,
                  font->cells + (size_t)i * size);
    }
    for (uint32_t code = ' '; code <= '~'; code++) {
        const Glyph *glyph = font_glyph(font, code);
        font->ascii_cells[code] = glyph->cell;
        font->ascii_steps[code] = glyph->cell ? (uint8_t)glyph->step : 0;
    }
    return true;
}

bool pf__font_finish(Font *font, pf_error *error) {
    if (font->glyph_count > 0) {
        qsort(font->glyphs, (size_t)font->glyph_count, sizeof *font->glyphs, compare_glyphs);
    }
    int kept = 0;
    for (int i = 0; i < font->glyph_count; i++) {
        if (kept == 0 || font->glyphs[i].code != font->glyphs[kept - 1].code) {
            font->glyphs[kept++] = font->glyphs[i];
        }
    }
    font->glyph_count = kept;
    size_t tile_count = allot_tiles(font, measure_glyphs(font));
    font->tiles = calloc(tile_count + 1, TILE_SIDE);
    const bool has_bytes = font->colored || font->shades;
    const bool kerns = font->source && font->source->kern;
    font->color_tiles = has_bytes ? calloc(tile_count + 1, (size_t)TILE_SIDE * TILE_SIDE) : NULL;
    font->kern_cache = kerns ? calloc(KERN_CACHE_SIZE, sizeof *font->kern_cache) : NULL;
    if (!font->tiles || (has_bytes && !font->color_tiles) || (kerns && !font->kern_cache)) {
        return FAIL_MEMORY(error);
    }
    font->tile_count = font->tile_capacity = (int)tile_count;
    for (int i = 0; i < kept; i++) {
        fill_tiles(font, &font->glyphs[i]);
    }
    return make_pages(font, error) && make_cells(font, error);
}

/* ---- Glyphs that come later ---- */

static bool add_tiles(Font *font, Glyph *glyph) {
    const int count = glyph->columns * glyph->bands;
    const int needed = font->tile_count + count + 1;
    int capacity = font->tile_capacity;
    uint8_t *tiles = pf__grow(font->tiles, &capacity, needed, TILE_SIDE);
    font->tiles = tiles ? tiles : font->tiles;
    if (tiles && font->color_tiles) {
        capacity = font->tile_capacity;
        tiles = pf__grow(font->color_tiles, &capacity, needed, (size_t)TILE_SIDE * TILE_SIDE);
        font->color_tiles = tiles ? tiles : font->color_tiles;
    }
    if (!tiles) {
        return false;
    }
    glyph->tiles_at = (size_t)font->tile_count;
    font->tile_count += count;
    font->tile_capacity = capacity;
    memset(font->tiles + glyph->tiles_at * TILE_SIDE, 0, (size_t)count * TILE_SIDE);
    fill_tiles(font, glyph);
    return true;
}

/* The top rises by whole bands, so that the tiles of earlier glyphs stay as they are. */
static void take_in(Font *font, const Glyph *glyph) {
    InkExtent *ink = &font->ink;
    const int rise = tiles_for(pf_max(ink->top - glyph->box.y, 0));
    for (int i = 0; rise > 0 && i < font->glyph_count - 1; i++) {
        font->glyphs[i].first_band += rise;
    }
    ink->top -= rise * TILE_SIDE;
    ink->height =
        pf_max(ink->height + rise * TILE_SIDE, glyph->box.y + glyph->box.height - ink->top);
    widen_ink(ink, glyph);
}

static bool add_page(Font *font, uint32_t code) {
    uint16_t last = 0;
    for (int i = 0; i < CODE_PAGES; i++) {
        last = font->page_of[i] > last ? font->page_of[i] : last;
    }
    void *pages = realloc((void *)font->pages, (last + 2U) * sizeof *font->pages);
    if (pages) {
        font->pages = pages;
        memcpy((void *)font->pages[last + 1], (void *)font->pages[0], sizeof *font->pages);
        font->page_of[code / PAGE_CODES] = (uint16_t)(last + 1);
    }
    return pages != NULL;
}

void pf__font_finish_glyph(Font *font) {
    Glyph *glyph = &font->glyphs[font->glyph_count - 1];
    glyph->step = glyph->advance + font->spacing;
    font->ink.backtracks |= glyph->step < 0;
    if (has_ink(glyph)) {
        take_in(font, glyph);
    }
    fit_tiles(font, glyph);
    if ((font->page_of[glyph->code / PAGE_CODES] || add_page(font, glyph->code)) &&
        add_tiles(font, glyph)) {
        *place_of(font, glyph->code) = glyph;
    } else {
        font->glyph_count--;
    }
}

uint64_t pf__font_cache_kerning(const Font *font, const Glyph *left, const Glyph *right,
                                uint64_t *entry) {
    const int amount = font->source->kern(font->source, left->code, right->code);
    const int least = -pf_clamp(left->step, 0, font->height);
    *entry = pair_of(left, right) << 16 | (uint16_t)pf_clamp(amount, least, font->height);
    return *entry;
}

/* ---- Handles ---- */

pf_font pf__font_keep(pf_gfx *gfx, const char *name, Font *font, pf_error *error) {
    gfx->fonts.destroy = pf__font_destroy;
    return (pf_font){pf__handles_put(&gfx->fonts, name, font, error)};
}

static uint64_t hash_font(const void *item) {
    const Font *font = item;
    int measures[] = {font->height, font->spacing, font->colored, font->shades, font->ramp_step};
    if (font->source) {
        const pf_bytes file = font->source->file ? *font->source->file : (pf_bytes){0};
        return pf_hash(measures, sizeof measures,
                       pf_hash(file.data, file.size, font->source->hash));
    }
    uint64_t hash =
        pf_hash(font->pixels.data, font->pixels.size, pf_hash(measures, sizeof measures, 0));
    for (int i = 0; i < font->glyph_count; i++) {
        const Glyph *glyph = &font->glyphs[i];
        hash =
            pf_hash(&glyph->box, sizeof glyph->box, hash + glyph->code) + (uint64_t)glyph->advance;
    }
    return hash;
}

const AssetKind pf__font_kind = {"font", .hash = hash_font};

void pf_font_free(pf_gfx *gfx, pf_font font) {
    pf__free_asset(gfx, &pf__font_kind, __func__, font.id);
}

const Font *pf__font_of(const pf_gfx *gfx, pf_font font) {
    return gfx && font.id ? handles_get(&gfx->fonts, font.id) : NULL;
}

/* Its letters all have both cases, so '?' is the only stand-in. */
const uint8_t *pf__builtin_glyph(uint32_t code) {
    if ((code >= ' ' && code <= '~') || (code >= NO_BREAK_SPACE && code <= 0xFF)) {
        return pf__builtin_glyphs[code];
    }
    /* They are in order. */
    for (int i = 0; i < pf__builtin_extra_count && pf__builtin_extras[i].code <= code; i++) {
        if (pf__builtin_extras[i].code == code) {
            return pf__builtin_glyphs[pf__builtin_extras[i].slot];
        }
    }
    return pf__builtin_glyphs['?'];
}
