/* TrueType, OpenType, WOFF and Windows fonts. FreeType gives their bitmaps, and their outlines
 * unscaled and unhinted; raster.h says why it draws nothing. */
#include "formats/font/readers.h"

#include "base/error.h"

#if PF_HAVE_FREETYPE

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H
#include FT_TRUETYPE_TABLES_H
#include FT_TRUETYPE_TAGS_H
#include FT_WINFONTS_H

#include <pageflip/numbers.h>

#include "base/span.h"
#include "base/wide.h"
#include "formats/font/gpos.h"
#include "formats/font/raster.h"

enum { DEFAULT_SIZE = 16, LAST_CODE = 0x10FFFF, SYMBOL_CODES = 0xF000, MAX_UNITS = 1 << 16 };
/* A font with more glyphs or pixels than this draws most of them when they are first used. */
enum { MAX_EARLY_GLYPHS = 1024, MAX_EARLY_PIXELS = 1 << 18, MAX_LATE_POINTS = 256 };
enum { MAX_ZONES = 4, MAX_REACH = 16 /* ems from the pen */ };

/* A height that many letters share, in the font's units, and the edge of a pixel that it goes to.
 */
typedef struct Zone {
    int units, subpixels;
} Zone;

typedef struct Face {
    FontSource source;
    Font *font;
    pf_bytes bytes;
    FT_Library library;
    FT_Face ft;
    uint32_t last_code; /* past which its character set is not Unicode */
    int em;             /* in subpixels */
    int dot;            /* the side of one of a pixel font's own pixels; else 1 */
    int ascent;
    FT_Pos highest, lowest; /* that the outlines of ASCII have reached so far */
    bool has_strike, is_on_grid;
    Zone zones[MAX_ZONES];
    int zone_count;
    Shape shape;
    uint8_t *gpos_bytes;
    Gpos gpos;
} Face;

static bool fail_with(FT_Error code, const char *what, pf_error *error) {
    if (code == FT_Err_Out_Of_Memory) {
        return FAIL_MEMORY(error);
    }
    FAIL(error, PF_ERROR_DAMAGED, "%s damaged (FreeType's error 0x%02X)", what, (unsigned)code);
    pf__blame_memory(error);
    return false;
}

static int nearest_pixel(int64_t subpixels) {
    return (int)floor_div(subpixels + SUBPIXELS / 2, SUBPIXELS);
}

static int scaled(const Face *face, int64_t units) {
    const int per_em = face->ft->units_per_EM;
    const int64_t reach = (int64_t)per_em * MAX_REACH;
    return (int)floor_div(clamp64(units, -reach, reach) * face->em + per_em / 2, per_em);
}

/* A measure in whole pixels, which in a pixel font keeps to its grid. `bias` is in subpixels. */
static int rounded(const Face *face, int64_t units, int bias) {
    return nearest_pixel(floor_div(scaled(face, units), face->dot) + bias) * face->dot;
}

/* ---- Characters ---- */

static void choose_charmap(Face *face) {
    FT_Face ft = face->ft;
    FT_WinFNT_HeaderRec header;
    face->last_code = LAST_CODE;
    if (FT_Select_Charmap(ft, FT_ENCODING_UNICODE) != 0 && ft->num_charmaps > 0) {
        if (FT_Select_Charmap(ft, FT_ENCODING_MS_SYMBOL) != 0) {
            FT_Set_Charmap(ft, ft->charmaps[0]);
        }
        const bool is_latin1 =
            (ft->charmap && ft->charmap->encoding == FT_ENCODING_MS_SYMBOL) ||
            (FT_Get_WinFNT_Header(ft, &header) == 0 && header.charset == FT_WinFNT_ID_CP1252);
        face->last_code = is_latin1 ? 0xFF : '~';
    }
}

/* 0 if it has none. Many old fonts call themselves symbols, and keep their letters far up. */
static FT_UInt index_of(const Face *face, uint32_t code) {
    if (code < ' ' || code > face->last_code) {
        return 0;
    }
    const FT_UInt index = FT_Get_Char_Index(face->ft, code);
    return index || face->last_code != 0xFF ? index
                                            : FT_Get_Char_Index(face->ft, SYMBOL_CODES + code);
}

/* The next character that it has; 0 after the last. */
static uint32_t next_code(const Face *face, uint32_t code) {
    while (code < 0xFF) {
        if (index_of(face, ++code)) {
            return code;
        }
    }
    FT_UInt index = 0;
    const FT_ULong next = FT_Get_Next_Char(face->ft, code, &index);
    return index && next > code && next <= face->last_code ? (uint32_t)next : 0;
}

/* ---- Outlines ---- */

static pf_point point_of(const FT_Vector *vector) {
    return (pf_point){(int32_t)vector->x, (int32_t)-vector->y};
}

static int move_to(const FT_Vector *to, void *shape) {
    ((Shape *)shape)->pen = point_of(to);
    return 0;
}

static int line_to(const FT_Vector *to, void *shape) {
    pf__shape_line_to(shape, point_of(to));
    return 0;
}

static int conic_to(const FT_Vector *control, const FT_Vector *to, void *shape) {
    pf__shape_curve_to(shape, (pf_point[]){point_of(control), point_of(to)}, 2);
    return 0;
}

static int cubic_to(const FT_Vector *one, const FT_Vector *two, const FT_Vector *to, void *shape) {
    pf__shape_curve_to(shape, (pf_point[]){point_of(one), point_of(two), point_of(to)}, 3);
    return 0;
}

static FT_Error load_outline(const Face *face, FT_UInt index) {
    const FT_Error code = FT_Load_Glyph(face->ft, index, FT_LOAD_NO_SCALE);
    const FT_Outline *outline = &face->ft->glyph->outline;
    for (int i = 0; code == 0 && i < outline->n_points; i++) {
        FT_Vector *point = &outline->points[i];
        point->x = (FT_Pos)clamp64(point->x, -MAX_UNITS, MAX_UNITS);
        point->y = (FT_Pos)clamp64(point->y, -MAX_UNITS, MAX_UNITS);
    }
    return code;
}

static FT_Error trace_outline(Face *face) {
    static const FT_Outline_Funcs calls = {move_to, line_to, conic_to, cubic_to};
    pf__buffer_clear(&face->shape.edges);
    return FT_Outline_Decompose(&face->ft->glyph->outline, &calls, &face->shape);
}

/* Heights are stretched between the zones, and only moved beyond them. */
static int fitted_height(const Face *face, int units) {
    const Zone *above = face->zones;
    const Zone *end = above + face->zone_count;
    while (above < end && above->units < units) {
        above++;
    }
    if (above == face->zones || above == end) {
        const Zone *nearest = above == end ? end - 1 : above;
        return nearest->subpixels + scaled(face, units - nearest->units);
    }
    const Zone *below = above - 1;
    return below->subpixels +
           (int)((int64_t)(units - below->units) * (above->subpixels - below->subpixels) /
                 (above->units - below->units));
}

/* From a place to the edge of a pixel. Places half-way all go one way, though they differ a bit. */
static int shift_to_edge(const Face *face, int64_t units) {
    return rounded(face, units, -SUBPIXELS / 16) * SUBPIXELS - scaled(face, units);
}

static uint8_t *draw_outline(Face *face, FT_UInt index, Glyph *glyph, pf_error *error) {
    FT_Error code = load_outline(face, index);
    FT_Outline *outline = &face->ft->glyph->outline;
    const Sampling sampling = face->is_on_grid         ? AT_CENTERS
                              : face->font->shades > 1 ? BY_AREA
                                                       : EVEN_STROKES;
    if (code == 0) {
        FT_BBox box;
        FT_Outline_Get_CBox(outline, &box);
        const int right = sampling == BY_AREA ? 0 : shift_to_edge(face, box.xMin);
        const int up = face->is_on_grid ? shift_to_edge(face, box.yMin) : 0;
        for (int i = 0; i < outline->n_points; i++) {
            FT_Vector *point = &outline->points[i];
            *point = (FT_Vector){scaled(face, point->x) + right,
                                 fitted_height(face, (int)point->y) + up};
        }
        code = trace_outline(face);
    }
    if (code != 0) {
        fail_with(code, "a glyph is", error);
        return NULL;
    }
    glyph->advance = rounded(face, face->ft->glyph->metrics.horiAdvance, 0);
    return pf__shape_fill(&face->shape, sampling, SUBPIXELS + face->em / 12, &glyph->box, error);
}

/* ---- Bitmaps ---- */

static bool load_bitmap(const Face *face, FT_UInt index) {
    const FT_GlyphSlotRec *slot = face->ft->glyph;
    return face->has_strike && FT_Load_Glyph(face->ft, index, FT_LOAD_SBITS_ONLY) == 0 &&
           slot->format == FT_GLYPH_FORMAT_BITMAP && slot->bitmap.pitch >= 0 &&
           slot->bitmap.width <= 2 * MAX_FONT_SIZE && slot->bitmap.rows <= 2 * MAX_FONT_SIZE;
}

static uint8_t *draw_bitmap(Face *face, Glyph *glyph, pf_error *error) {
    const FT_GlyphSlotRec *slot = face->ft->glyph;
    const FT_Bitmap *bitmap = &slot->bitmap;
    const unsigned bits = bitmap->pixel_mode == FT_PIXEL_MODE_MONO    ? 1
                          : bitmap->pixel_mode == FT_PIXEL_MODE_GRAY2 ? 2
                          : bitmap->pixel_mode == FT_PIXEL_MODE_GRAY4 ? 4
                                                                      : 8;
    const unsigned most = (1U << bits) - 1;
    glyph->advance = (int)(slot->advance.x / 64);
    glyph->box = (pf_rect){slot->bitmap_left, -slot->bitmap_top, (int32_t)bitmap->width,
                           (int32_t)bitmap->rows};
    pf__buffer_clear(&face->shape.pixels);
    uint8_t *coverage =
        pf__buffer_extend(&face->shape.pixels, (size_t)bitmap->width * bitmap->rows);
    for (size_t y = 0; coverage && y < bitmap->rows; y++) {
        for (size_t x = 0; x < bitmap->width; x++) {
            const unsigned byte = bitmap->buffer[y * (size_t)bitmap->pitch + x * bits / 8];
            coverage[y * bitmap->width + x] =
                (uint8_t)((byte >> (8 - bits - x * bits % 8) & most) * 255 / most);
        }
    }
    if (!coverage) {
        FAIL_MEMORY(error);
    }
    return coverage;
}

/* ---- The source of a font ---- */

static bool add_glyph(Face *face, uint32_t code, FT_UInt index, pf_error *error) {
    Glyph glyph = {.code = code};
    uint8_t *coverage = NULL;
    errno = 0;
    if (load_bitmap(face, index)) {
        coverage = draw_bitmap(face, &glyph, error);
    } else if (errno == ENOMEM) {
        return FAIL_MEMORY(error);
    } else if (FT_IS_SCALABLE(face->ft)) {
        coverage = draw_outline(face, index, &glyph, error);
    } else {
        return FAIL(error, PF_ERROR_MISSING, "a glyph has no bitmap at this size");
    }
    glyph.box.y += face->ascent;
    return coverage && pf__font_add_coverage(face->font, glyph, coverage, error);
}

static FT_UInt index_in_either_case(const Face *face, uint32_t code) {
    const FT_UInt index = index_of(face, code);
    return index ? index : index_of(face, pf__other_case(code));
}

static void add_late_glyph(FontSource *source, uint32_t code) {
    Face *face = (Face *)source;
    const FT_UInt index = index_in_either_case(face, code);
    if (index && face->font->glyph_count < face->font->glyph_capacity &&
        add_glyph(face, code, index, NULL)) {
        pf__font_finish_glyph(face->font);
    }
}

static int kern(FontSource *source, uint32_t left_code, uint32_t right_code) {
    const Face *face = (const Face *)source;
    const FT_UInt left = index_in_either_case(face, left_code);
    const FT_UInt right = index_in_either_case(face, right_code);
    FT_Vector units = {0};
    if (face->gpos.count > 0) {
        units.x = pf__gpos_kerning(&face->gpos, left, right);
    } else {
        FT_Get_Kerning(face->ft, left, right, FT_KERNING_UNSCALED, &units);
    }
    /* Half a pixel is better left open than closed up. */
    return rounded(face, units.x, units.x < 0 ? SUBPIXELS / 8 : 0);
}

static void destroy(FontSource *source) {
    Face *face = (Face *)source;
    if (face->library) {
        FT_Done_FreeType(face->library);
    }
    pf__shape_free(&face->shape);
    pf_bytes_free(&face->bytes);
    free(face->gpos_bytes);
    free(face);
}

/* ---- Opening a file ---- */

/* FreeType passes over a table that is not all there, as if the font had none. */
static bool is_cut_off(Reader file, int index) {
    if (read_match(&file, "wOFF", 4)) {
        reader_skip(&file, 4);
        return read_be32(&file) > file.size || file.overrun;
    }
    if (read_match(&file, "ttcf", 4)) {
        reader_seek(&file, 12 + 4 * (size_t)index);
        reader_seek(&file, read_be32(&file));
    } else if (file.data[0] == 'M' || file.data[1] == 2 || file.data[1] == 3) {
        return false; /* a Windows font */
    }
    reader_skip(&file, 4);
    const int count = read_be16(&file);
    reader_skip(&file, 6);
    for (int i = 0; i < count && !file.overrun; i++) {
        const uint32_t tag = read_be32(&file);
        reader_skip(&file, 4);
        const uint64_t start = read_be32(&file);
        if (start + read_be32(&file) > file.size && tag != TTAG_DSIG) {
            return true;
        }
    }
    return file.overrun;
}

static bool open_face(Face *face, int index, pf_error *error) {
    const pf_bytes bytes = face->bytes;
    errno = 0;
    FT_Error code = FT_Init_FreeType(&face->library);
    if (code != 0 || errno == ENOMEM) {
        return FAIL_MEMORY(error);
    }
    code = FT_New_Memory_Face(face->library, bytes.data, (FT_Long)bytes.size, 0, &face->ft);
    if (code == 0 && (index < 0 || index >= face->ft->num_faces)) {
        return FAIL(error, PF_ERROR_ARGUMENT, "has faces 0 to %ld, not %d", face->ft->num_faces - 1,
                    index);
    }
    if (is_cut_off(reader_of(bytes.data, bytes.size), code == 0 ? index : 0)) {
        return FAIL(error, PF_ERROR_DAMAGED, "is cut off, or its list of tables is damaged");
    }
    if (code == 0 && index > 0) {
        code = FT_New_Memory_Face(face->library, bytes.data, (FT_Long)bytes.size, index, &face->ft);
    }
    if (code != 0 || errno == ENOMEM) {
        return fail_with(code, "is", error);
    }
    if (FT_HAS_COLOR(face->ft) && !FT_IS_SCALABLE(face->ft)) {
        return FAIL(error, PF_ERROR_UNSUPPORTED,
                    "is a font of colour pictures, which is not read; use them as sprites");
    }
    if (FT_IS_TRICKY(face->ft)) {
        return FAIL(error, PF_ERROR_UNSUPPORTED,
                    "builds its glyphs with hinting code, which is not run; use another font");
    }
    choose_charmap(face);
    return FT_IS_SCALABLE(face->ft) || face->ft->num_fixed_sizes > 0 ||
           FAIL(error, PF_ERROR_DAMAGED, "has neither outlines nor bitmaps");
}

static bool open_kerning(Face *face, pf_error *error) {
    FT_ULong size = 0;
    if (!FT_IS_SCALABLE(face->ft)) {
        return true;
    }
    if (FT_Load_Sfnt_Table(face->ft, TTAG_GPOS, 0, NULL, &size) == 0 && size > 0) {
        face->gpos_bytes = calloc(size, 1);
        if (!face->gpos_bytes) {
            return FAIL_MEMORY(error);
        }
        FT_Load_Sfnt_Table(face->ft, TTAG_GPOS, 0, face->gpos_bytes, &size);
        pf__gpos_open(&face->gpos, reader_of(face->gpos_bytes, size));
    }
    face->source.kern = face->gpos.count > 0 || FT_HAS_KERNING(face->ft) ? kern : NULL;
    return true;
}

/* ---- Choosing a size ---- */

/* Letters come first, since signs are often drawn with less care. */
static int own_em(Face *face) {
    GridSurvey survey = {0};
    uint32_t code = next_code(face, '0' - 1);
    for (int i = 0; code && i < 4 * MAX_GRID_GLYPHS && survey.glyph_count < MAX_GRID_GLYPHS; i++) {
        if (load_outline(face, index_of(face, code)) == 0 && trace_outline(face) == 0 &&
            !pf__grid_add(&survey, &face->shape)) {
            return 0;
        }
        code = next_code(face, code == '9' ? 'A' - 1 : code == 'Z' ? 'a' - 1 : code);
    }
    return pf__grid_em(&survey, face->ft->units_per_EM);
}

static int strike_size(const Face *face, int strike) {
    const FT_Bitmap_Size *size = &face->ft->available_sizes[strike];
    return size->y_ppem > 0 ? (int)((size->y_ppem + 32) / 64) : size->height;
}

/* Takes the strike nearest to a size, if it is near enough or there is nothing else. */
static void choose_strike(Face *face, int size, int leeway) {
    int best = 0;
    for (int i = 1; i < face->ft->num_fixed_sizes; i++) {
        best = abs(strike_size(face, i) - size) < abs(strike_size(face, best) - size) ? i : best;
    }
    face->has_strike =
        face->ft->num_fixed_sizes > 0 && !FT_HAS_COLOR(face->ft) &&
        (!FT_IS_SCALABLE(face->ft) || abs(strike_size(face, best) - size) <= leeway) &&
        FT_Select_Size(face->ft, best) == 0;
    if (face->has_strike) {
        face->em = pf_clamp(strike_size(face, best), 1, MAX_FONT_SIZE) * SUBPIXELS;
    }
}

static void choose_size(Face *face, int wanted) {
    const int own = FT_IS_SCALABLE(face->ft) ? own_em(face) : 0;
    const int size = wanted ? wanted : own ? nearest_pixel(own) : DEFAULT_SIZE;
    const int times = own ? (size * SUBPIXELS + own / 2) / own : 0;
    face->is_on_grid =
        own && (nearest_pixel(own * times) == size || nearest_pixel(own) * times == size);
    face->dot = face->is_on_grid ? times : 1;
    face->em = face->is_on_grid ? own * times : size * SUBPIXELS;
    if (!face->is_on_grid && (face->font->shades == 0 || !FT_IS_SCALABLE(face->ft))) {
        choose_strike(face, size, wanted ? 0 : DEFAULT_SIZE / 2);
    }
}

/* In place of hinting, the baseline and the heights of descenders, small letters and capitals go to
 * the edges of pixels. */
static void find_zones(Face *face) {
    static const char letters[MAX_ZONES] = {'p', 0, 'x', 'H'};
    for (int i = 0; i < MAX_ZONES; i++) {
        const FT_UInt index = index_of(face, (uint32_t)letters[i]);
        FT_BBox box = {0};
        if (index && !face->is_on_grid && load_outline(face, index) == 0) {
            FT_Outline_Get_CBox(&face->ft->glyph->outline, &box);
        }
        const int units = (int)(i == 0 ? box.yMin : box.yMax);
        const Zone zone = {units, rounded(face, units, SUBPIXELS / 8) * SUBPIXELS};
        const int last = face->zone_count > 0 ? face->zones[face->zone_count - 1].subpixels : 0;
        if (!letters[i] || (i == 0 ? zone.subpixels < 0 : zone.subpixels > last)) {
            face->zones[face->zone_count++] = zone;
        }
    }
}

static bool is_letter(uint32_t code) { return (code | 32) >= 'a' && (code | 32) <= 'z'; }

/* Pixel fonts often keep their editor's default measures, so the line grows to hold the letters. */
static void set_line(Face *face) {
    FT_Face ft = face->ft;
    Font *font = face->font;
    const FT_Size_Metrics *strike = &ft->size->metrics;
    const bool scales = FT_IS_SCALABLE(ft);
    int above = scales ? rounded(face, ft->ascender, 0) : (int)(strike->ascender / 64);
    int below = scales ? rounded(face, -ft->descender, 0) : (int)(-strike->descender / 64);
    const int line = scales ? rounded(face, ft->height, 0) : 0;
    for (int i = 0; i < font->glyph_count; i++) {
        const Glyph *glyph = &font->glyphs[i];
        if (is_letter(glyph->code)) {
            above = pf_max(above, -glyph->box.y);
            below = pf_max(below, glyph->box.y + glyph->box.height);
        }
    }
    for (int i = 0; i < font->glyph_count; i++) {
        font->glyphs[i].box.y += font->glyphs[i].box.height > 0 ? above : 0;
    }
    face->ascent = above;
    font->height = pf_clamp(pf_max(above + below, line), 1, PF_MAX_IMAGE_SIDE);
    font->space_advance = nearest_pixel(face->em / 3);
}

/* Whether a glyph of ASCII can be left until it is used: it is sound and ordinary, stands in for no
 * other, and moves neither the line nor the top and bottom of the ink. */
static bool can_wait(Face *face, uint32_t code) {
    FT_Face ft = face->ft;
    if (!FT_IS_SCALABLE(ft) || face->has_strike || face->is_on_grid || code == ' ' || code == '?' ||
        load_outline(face, index_of(face, code)) != 0) {
        return false;
    }
    FT_BBox box;
    FT_Outline_Get_CBox(&ft->glyph->outline, &box);
    const bool is_within = box.yMax <= face->highest && box.yMin >= face->lowest;
    face->highest = box.yMax > face->highest ? box.yMax : face->highest;
    face->lowest = box.yMin < face->lowest ? box.yMin : face->lowest;
    const bool fits_line =
        fitted_height(face, (int)box.yMax) <= rounded(face, ft->ascender, 0) * SUBPIXELS &&
        -fitted_height(face, (int)box.yMin) < rounded(face, -ft->descender, 0) * SUBPIXELS;
    return is_within && (fits_line || !is_letter(code)) &&
           ft->glyph->outline.n_points <= MAX_LATE_POINTS &&
           box.xMax - box.xMin <= 2 * ft->units_per_EM;
}

static bool add_early_glyphs(Face *face, FontInfo *info, pf_error *error) {
    Font *font = face->font;
    for (uint32_t code = next_code(face, 0); code; code = next_code(face, code)) {
        info->glyph_count++;
    }
    if (info->glyph_count == 0) {
        return FAIL(error, PF_ERROR_UNSUPPORTED, "no glyph has a Unicode code");
    }
    const int size = nearest_pixel(face->em);
    const bool takes_all = info->glyph_count <= MAX_EARLY_GLYPHS &&
                           (face->is_on_grid || face->has_strike) &&
                           info->glyph_count * size * size <= MAX_EARLY_PIXELS;
    if (!takes_all) {
        /* With some for letters that stand in for their other case. Little of it is ever touched.
         */
        font->glyph_capacity = pf_min(info->glyph_count, 1 << 17) + 256;
        font->glyphs = malloc((size_t)font->glyph_capacity * sizeof *font->glyphs);
        face->source.add_glyph = add_late_glyph;
        if (!font->glyphs) {
            return FAIL_MEMORY(error);
        }
    }
    /* One bad glyph among the rare ones does not spoil a font. */
    pf_error failure = {0};
    for (uint32_t code = next_code(face, 0); code && (takes_all || code <= '~');
         code = next_code(face, code)) {
        if (can_wait(face, code)) {
            note_advance(info, rounded(face, face->ft->glyph->metrics.horiAdvance, 0));
        } else if (!add_glyph(face, code, index_of(face, code), &failure) &&
                   (failure.code == PF_ERROR_MEMORY ||
                    (code <= '~' && failure.code != PF_ERROR_MISSING))) {
            return FAIL(error, failure.code, "at U+%04X, %s", (unsigned)code, failure.message);
        }
    }
    return font->glyph_count > 0 || !takes_all ||
           FAIL(error, PF_ERROR_DAMAGED, "%s", failure.message);
}

static void describe(const Face *face, FontInfo *info) {
    FT_Face ft = face->ft;
    const bool has_style = ft->style_name && strcmp(ft->style_name, "Regular") != 0;
    snprintf(info->name, sizeof info->name, "%s%s%s", ft->family_name ? ft->family_name : "",
             has_style ? " " : "", has_style ? ft->style_name : "");
    info->drawn = face->has_strike ? "bitmaps" : face->is_on_grid ? "pixel outlines" : "outlines";
    info->size = nearest_pixel(face->em);
    info->ascent = face->ascent;
    info->face_count = (int)ft->num_faces;
}

bool pf__freetype_read(Font *font, const FontFile *file, FontInfo *info, pf_error *error) {
    Face *face = calloc(1, sizeof *face);
    if (!face) {
        return FAIL_MEMORY(error);
    }
    face->source.destroy = destroy;
    face->font = font;
    face->bytes = *file->bytes;
    *file->bytes = (pf_bytes){0};
    font->source = &face->source;
    if (!open_face(face, file->face, error) || !open_kerning(face, error)) {
        return false;
    }
    choose_size(face, file->size);
    if (FT_IS_SCALABLE(face->ft)) {
        find_zones(face);
    }
    font->shades = face->is_on_grid ? 0 : font->shades;
    if (errno == ENOMEM) {
        return FAIL_MEMORY(error);
    }
    if (!add_early_glyphs(face, info, error)) {
        return false;
    }
    set_line(face);
    describe(face, info);
    if (face->source.add_glyph || face->source.kern) {
        face->source.hash = (uint64_t)face->em << 32 | (uint32_t)file->face;
        face->source.file = &face->bytes;
    } else {
        font->source = NULL;
        destroy(&face->source);
    }
    return true;
}

#else

bool pf__freetype_read(Font *font, const FontFile *file, FontInfo *info, pf_error *error) {
    (void)font, (void)file, (void)info;
    return FAIL(error, PF_ERROR_UNSUPPORTED,
                "this build reads no TrueType, OpenType or Windows fonts; build it with FreeType");
}

#endif
