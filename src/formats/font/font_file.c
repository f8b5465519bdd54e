/* Telling font files apart. FreeType is given only the kinds that every build of it reads alike. */
#include "formats/font/readers.h"

#include <stdlib.h>

#include <pageflip/numbers.h>

#include "base/error.h"
#include "base/reader.h"
#include "formats/font/bmfont.h"
#include "formats/image/picture.h"

/* A web page with no font file is spared all their readers. */
#if !defined(PF_HAVE_FONT_FILES) || PF_HAVE_FONT_FILES

#define NOT_READ(what) "is " what ", which is not read; use a TrueType, BMFont or BDF version"

/* A short signature could start any file, so the first table's tag is looked at too. */
static bool has_tables(Reader file) {
    reader_seek(&file, 4);
    const int count = read_be16(&file);
    reader_seek(&file, 12);
    bool is_tag = true;
    for (int i = 0; i < 4; i++) {
        is_tag &= (uint8_t)(read_u8(&file) - ' ') <= '~' - ' ';
    }
    return is_tag && count > 0 && count < 256;
}

static bool has_at(Reader file, size_t at, const char *bytes, size_t size) {
    reader_seek(&file, at);
    return reader_left(&file) >= size && read_match(&file, bytes, size);
}

#define HAS_AT(file, at, text) has_at(file, at, text, sizeof(text) - 1)

static bool is_windows_font(const char *name, Reader file) {
    if (HAS_AT(file, 0, "MZ")) {
        return pf__ends_with(name, ".fon");
    }
    const int version = read_le16(&file);
    return (version == 0x200 || version == 0x300) && read_le32(&file) == file.size &&
           file.size > 117;
}

/* It has no signature, but ends with a picture whose place and size its header gives. */
static bool is_gem_font(Reader file, uint16_t (*read16)(Reader *), uint32_t (*read32)(Reader *)) {
    reader_seek(&file, 76);
    const uint64_t start = read32(&file);
    const uint64_t width = read16(&file);
    const uint64_t end = start + width * read16(&file);
    return start >= 88 && end > start && end <= file.size && end + 256 > file.size;
}

static const char *refusal_by_content(Reader file) {
    static const struct {
        size_t at;
        const char *signature, *refusal;
    } known[] = {
        {0, "wOF2", "is a WOFF2 font, which is not read; unpack it with woff2_decompress"},
        {0, "%!PS-AdobeFont", NOT_READ("a PostScript Type 1 font")},
        {6, "%!PS-AdobeFont", NOT_READ("a PostScript Type 1 font")},
        {0, "%!FontType1", NOT_READ("a PostScript Type 1 font")},
        {6, "%!FontType1", NOT_READ("a PostScript Type 1 font")},
        {0, "\1fcp", "is an X11 PCF font, which is not read; convert it with pcf2bdf"},
        {0, "\x72\xB5\x4A\x86", NOT_READ("a PSF console font")},
        {0, "SplineFontDB:", "is a FontForge project; generate a TrueType font from it"},
        {0, "# AngelCode Bitmap Font Generator conf",
         "holds BMFont's settings, not a font; use the .fnt file that BMFont saves"},
    };
    for (int i = 0; i < PF_COUNT(known); i++) {
        if (has_at(file, known[i].at, known[i].signature, strlen(known[i].signature))) {
            return known[i].refusal;
        }
    }
    return NULL;
}

static const char *refusal_by_name(const char *name, Reader file) {
    const char *dot = strrchr(name, '.');
    if (!dot ||
        !pf__span_is_among(span_of(dot + 1), "ttf otf ttc otc otb woff woff2 eot fnt fon psf") ||
        pf__picture_format_of(file.data, file.size) != PF_PICTURE_UNKNOWN) {
        return NULL;
    }
    if (HAS_AT(file, 0, "RSRC") || HAS_AT(file, 0, "RSCC") || HAS_AT(file, 0, "[gd_resource")) {
        return NOT_READ("one of Godot's own resources");
    }
    if (HAS_AT(file, 34, "LP") && pf__ends_with(name, ".eot")) {
        return NOT_READ("an Embedded OpenType font");
    }
    if (HAS_AT(file, 0, "\x36\x04")) {
        return NOT_READ("a PSF console font");
    }
    if (HAS_AT(file, 0, "\xFF\xFE") || HAS_AT(file, 0, "\xFE\xFF")) {
        return "is text in UTF-16; save it as UTF-8";
    }
    if (HAS_AT(file, 0, "--metrics") || HAS_AT(file, 0, "tracking=")) {
        return NOT_READ("a Playdate font");
    }
    if (is_gem_font(file, read_le16, read_le32) || is_gem_font(file, read_be16, read_be32)) {
        return NOT_READ("a GEM raster font");
    }
    return file.size == 0 ? "is empty"
                          : "is not a TrueType, OpenType, BMFont, BDF or Windows font, or its "
                            "start is damaged";
}

FontFormat pf__font_format_of(const char *name, const void *bytes, size_t size) {
    const Reader file = reader_of(bytes, size);
    const char *known = NULL;
    if (pf__is_bdf(bytes, size)) {
        return (FontFormat){FONT_BDF, "BDF"};
    }
    if ((known = pf__bmfont_form(bytes, size)) != NULL) {
        return (FontFormat){FONT_BMFONT, known};
    }
    if (HAS_AT(file, 0, "\0\1\0\0") || HAS_AT(file, 0, "true") || HAS_AT(file, 0, "OTTO")) {
        known = !has_tables(file) ? NULL : HAS_AT(file, 0, "O") ? "OpenType" : "TrueType";
    } else if (HAS_AT(file, 0, "ttcf\0")) {
        known = "TrueType collection";
    } else if (HAS_AT(file, 0, "wOFF")) {
        known = "WOFF";
    } else if (is_windows_font(name, file)) {
        known = "Windows raster font";
    }
    if (known) {
        return (FontFormat){FONT_FREETYPE, known};
    }
    known = refusal_by_content(file);
    known = known ? known : refusal_by_name(name, file);
    return (FontFormat){known ? FONT_REFUSED : NO_FONT, known};
}

bool pf__font_add_coverage(Font *font, Glyph glyph, uint8_t *coverage, pf_error *error) {
    const int shades = pf_max(font->shades, 1);
    for (int i = 0; i < glyph.box.width * glyph.box.height; i++) {
        coverage[i] = (uint8_t)((coverage[i] * shades + 127) / 255);
    }
    const pf_pixels frame = {coverage, glyph.box.width, glyph.box.height, glyph.box.width};
    return pf__font_add_trimmed(font, glyph, &frame, error);
}

static bool check_options(const FontFile *file, pf_error *error) {
    if (file->size < 0 || file->size > MAX_FONT_SIZE) {
        return FAIL(error, PF_ERROR_ARGUMENT, "a font's size is from 1 to %d, not %d",
                    MAX_FONT_SIZE, file->size);
    }
    if (file->ramp < -MAX_SHADES || file->ramp > MAX_SHADES) {
        return FAIL(error, PF_ERROR_ARGUMENT, "a font's ramp has up to %d indices, not %d",
                    MAX_SHADES, file->ramp);
    }
    return true;
}

/* A reader sets `shades` to 0 if it finds that the font has no soft edges. */
static bool read_smoothed(Font *font, const FontFile *file, FontReader reader, FontInfo *info,
                          pf_error *error) {
    font->spacing = pf_clamp(file->spacing, -PF_MAX_IMAGE_SIDE, PF_MAX_IMAGE_SIDE);
    font->shades = file->ramp ? abs(file->ramp) : file->smooth ? BLEND_SHADES : 0;
    font->ramp_step = (file->ramp > 0) - (file->ramp < 0);
    if (!(reader == FONT_BMFONT ? pf__bmfont_read : pf__freetype_read)(font, file, info, error)) {
        return false;
    }
    if (font->shades && !file->ramp) {
        font->blend = malloc(sizeof *font->blend);
        if (!font->blend) {
            return FAIL_MEMORY(error);
        }
        pf_blend_build(font->blend, file->palette, PF_BLEND_MIX, 128);
    }
    return true;
}

Font *pf__font_read(const FontFile *file, FontFormat format, FontInfo *info, pf_error *error) {
    *info = (FontInfo){0};
    if (format.reader == FONT_REFUSED) {
        FAIL(error, PF_ERROR_UNSUPPORTED, "%s", format.name);
        return NULL;
    }
    Font *font = check_options(file, error) ? pf__font_new(error) : NULL;
    if (!font ||
        !(format.reader == FONT_BDF ? pf__bdf_read(font, file, info, error)
                                    : read_smoothed(font, file, format.reader, info, error)) ||
        !pf__font_finish(font, error)) {
        pf__font_destroy(font);
        return NULL;
    }
    info->glyph_count = info->glyph_count ? info->glyph_count : font->glyph_count;
    info->height = font->height;
    for (int i = 0; i < font->glyph_count; i++) {
        note_advance(info, font->glyphs[i].advance);
    }
    return font;
}

#else

FontFormat pf__font_format_of(const char *name, const void *bytes, size_t size) {
    (void)name, (void)bytes, (void)size;
    return (FontFormat){NO_FONT};
}

Font *pf__font_read(const FontFile *file, FontFormat format, FontInfo *info, pf_error *error) {
    (void)file, (void)format, (void)info;
    FAIL(error, PF_ERROR_UNSUPPORTED, "this build reads no font files");
    return NULL;
}

#endif
