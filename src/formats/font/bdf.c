/* Adobe's Glyph Bitmap Distribution Format (BDF), versions 2.1 and 2.2.
 *
 * Real fonts bend the specification, so keywords may come in any order and letter case, unknown
 * ones are skipped, and a glyph's missing measures are taken from the font's. Fonts that were
 * joined into one file become one font, with the line of the first. */
#include "formats/font/readers.h"

#include <stdio.h>

#include <pageflip/numbers.h>

#include "base/error.h"
#include "base/span.h"

enum { MAX_MEASURE = PF_MAX_IMAGE_SIDE, LAST_CODE = 0x10FFFF, UNSET = INT32_MIN };

/* `box` is as the file has it: from the pen on the baseline to its bottom left corner, y upwards.
 */
typedef struct Measures {
    pf_rect box;
    int advance;
} Measures;

typedef struct Header {
    Span name, registry, encoding;
    Measures defaults;
    int ascent, descent;
    int promised;
} Header;

typedef struct Bdf {
    Lines lines;
    Span keyword, rest; /* of the current line */
    pf_error *error;
    Font *font;
    Header first, header; /* of the file's first font, and of the one being read */
    int glyphs_read;
} Bdf;

#define FAULT(bdf, ...) FAIL_AT((bdf)->error, (bdf)->lines.number, __VA_ARGS__)

/* ---- Lines ---- */

/* Most lines are rows of pixels, which the length alone tells from a keyword. */
static inline bool at(const Bdf *bdf, const char *keyword) {
    return bdf->keyword.length == strlen(keyword) && pf__span_is(bdf->keyword, keyword);
}

static bool next_line(Bdf *bdf) {
    while (pf__lines_next(&bdf->lines, &bdf->rest)) {
        /* Most lines are one word, which is quicker to confirm than to find. */
        size_t length = 0;
        while (length < bdf->rest.length && bdf->rest.text[length] > ' ') {
            length++;
        }
        if (length == bdf->rest.length) {
            bdf->keyword = bdf->rest;
            bdf->rest = (Span){bdf->rest.text + length, 0};
        } else {
            bdf->keyword = pf__span_word(&bdf->rest, "");
        }
        if (!at(bdf, "COMMENT")) {
            return true;
        }
    }
    bdf->keyword = span_of("");
    return false;
}

static bool read_number(Bdf *bdf, int low, int high, int32_t *number) {
    Span word = pf__span_word(&bdf->rest, "\"");
    Span fraction = word;
    int64_t value = 0;
    if (word.length == 0) {
        return FAULT(bdf, "%.*s lacks a number", SPAN_ARGS(bdf->keyword));
    }
    if (!pf__span_int(pf__span_cut(&fraction, '.'), low, high, &value)) {
        return FAULT(bdf, "%.*s has '%.*s', not a number from %d to %d", SPAN_ARGS(bdf->keyword),
                     SPAN_ARGS(word), low, high);
    }
    *number = (int32_t)value;
    return true;
}

static bool read_measure(Bdf *bdf, int32_t *number) {
    return read_number(bdf, -MAX_MEASURE, MAX_MEASURE, number);
}

static bool read_box(Bdf *bdf, pf_rect *box) {
    return read_number(bdf, 0, MAX_MEASURE, &box->width) &&
           read_number(bdf, 0, MAX_MEASURE, &box->height) && read_measure(bdf, &box->x) &&
           read_measure(bdf, &box->y);
}

static Span unquoted(Span value) {
    value = pf__span_trim(value);
    return pf__span_skip(&value, "\"") ? pf__span_cut(&value, '"') : value;
}

/* ---- The header ---- */

/* Some editors add a fourth number to SIZE: the bits in a pixel. */
static bool check_depth(Bdf *bdf, int words_before) {
    for (int i = 0; i < words_before; i++) {
        pf__span_word(&bdf->rest, "");
    }
    int64_t bits = 1;
    if (pf__span_int(pf__span_word(&bdf->rest, ""), 2, 64, &bits)) {
        pf__error_set(bdf->error, PF_ERROR_UNSUPPORTED, bdf->lines.number,
                      "has %d bits a pixel; save the font with one", (int)bits);
        return false;
    }
    return true;
}

static bool read_header_line(Bdf *bdf) {
    if (at(bdf, "FONT")) {
        bdf->header.name = unquoted(bdf->rest);
    } else if (at(bdf, "CHARSET_REGISTRY")) {
        bdf->header.registry = unquoted(bdf->rest);
    } else if (at(bdf, "CHARSET_ENCODING")) {
        bdf->header.encoding = unquoted(bdf->rest);
    } else if (at(bdf, "SIZE")) {
        return check_depth(bdf, 3);
    } else if (at(bdf, "BITS_PER_PIXEL")) {
        return check_depth(bdf, 0);
    } else if (at(bdf, "FONTBOUNDINGBOX")) {
        return read_box(bdf, &bdf->header.defaults.box);
    } else if (at(bdf, "DWIDTH")) {
        return read_measure(bdf, &bdf->header.defaults.advance);
    } else if (at(bdf, "FONT_ASCENT")) {
        return read_measure(bdf, &bdf->header.ascent);
    } else if (at(bdf, "FONT_DESCENT")) {
        return read_measure(bdf, &bdf->header.descent);
    } else if (at(bdf, "CHARS")) {
        return read_number(bdf, 0, INT32_MAX, &bdf->header.promised);
    }
    return true;
}

/* Starts on STARTFONT, and stops on the first glyph's first line, or on ENDFONT. */
static bool read_header(Bdf *bdf) {
    Span none = span_of("");
    bdf->header = (Header){none, none, none, {.advance = UNSET}, UNSET, UNSET};
    bdf->glyphs_read = 0;
    while (next_line(bdf) && !at(bdf, "STARTCHAR") && !at(bdf, "ENDFONT")) {
        if (!read_header_line(bdf)) {
            return false;
        }
    }
    return bdf->keyword.length > 0 || FAULT(bdf, "ends before its first glyph");
}

static bool read_first_header(Bdf *bdf) {
    if (!next_line(bdf) || !at(bdf, "STARTFONT")) {
        return FAULT(bdf, "does not begin with STARTFONT");
    }
    if (!read_header(bdf)) {
        return false;
    }
    if (at(bdf, "ENDFONT")) {
        return FAULT(bdf, "ends before its first glyph");
    }
    Header *first = &bdf->first;
    *first = bdf->header;
    pf_rect box = first->defaults.box;
    if (first->ascent == UNSET || first->descent == UNSET || first->ascent + first->descent < 1) {
        first->ascent = box.height + box.y;
        first->descent = -box.y;
    }
    bdf->font->height = first->ascent + first->descent;
    bdf->font->space_advance = (bdf->font->height + 2) / 3;
    return bdf->font->height > 0 || FAULT(bdf, "no FONTBOUNDINGBOX gives the font a height");
}

/* ---- Character sets ---- */

static bool starts_with(Span span, const char *prefix) { return pf__span_skip(&span, prefix); }

/* Whether a code in the font's character set is the same character in Unicode. Editors put all
 * sorts of names on fonts that are in Unicode's order, so only the known exceptions count. */
static bool is_unicode(const Bdf *bdf, int code) {
    static const char *const others[] = {"ISO8859", "KOI8", "JISX",  "GB2312",    "GBK",
                                         "BIG5",    "KSC",  "CNS11", "MICROSOFT", "IBM"};
    bool iso8859 = pf__span_is(bdf->header.registry, "ISO8859");
    if (code < 0x80 || (iso8859 && pf__span_is(bdf->header.encoding, "1"))) {
        return true;
    }
    if (iso8859 && pf__span_is(bdf->header.encoding, "15")) {
        return code >= 0xBF;
    }
    if (pf__span_is(bdf->header.encoding, "CP1252")) {
        return code >= 0xA0;
    }
    for (int i = 0; i < PF_COUNT(others); i++) {
        if (starts_with(bdf->header.registry, others[i])) {
            return false;
        }
    }
    return true;
}

/* A glyph with no code in Unicode may give one in its name, as uni20AC does. -1 if not. */
static int unicode_of(const Bdf *bdf, int code, Span name) {
    if (code >= 0 && code <= LAST_CODE && is_unicode(bdf, code)) {
        return code;
    }
    uint64_t named = 0;
    bool prefixed = pf__span_skip(&name, "uni") || pf__span_skip(&name, "U+");
    bool valid = prefixed && name.length >= 4 && pf__span_hex(name, &named) && named <= LAST_CODE;
    return valid ? (int)named : -1;
}

/* ---- Glyphs ---- */

static bool next_glyph_line(Bdf *bdf, Span name) {
    return (next_line(bdf) && !at(bdf, "STARTCHAR") && !at(bdf, "ENDFONT")) ||
           FAULT(bdf, "glyph '%.*s' has no ENDCHAR", SPAN_ARGS(name));
}

/* `pixels` may be NULL. A row may be padded with more digits than it needs. */
static bool read_row(Bdf *bdf, int width, uint8_t *pixels) {
    Span row = bdf->keyword;
    for (int x = 0; x < width; x += 64) {
        const size_t digits = (size_t)(pf_min(width - x, 64) + 3) / 4;
        uint64_t bits = 0;
        if ((size_t)x / 4 + digits > row.length ||
            !pf__span_hex((Span){row.text + x / 4, digits}, &bits)) {
            return FAULT(bdf, "'%.*s' is not a row of %d pixels in hex", SPAN_ARGS(row), width);
        }
        bits <<= 64 - 4 * digits;
        for (int i = x, end = pixels ? pf_min(x + 64, width) : 0; i < end; i++, bits <<= 1) {
            pixels[i] = (uint8_t)(bits >> 63);
        }
    }
    return true;
}

/* Starts on the first row, and stops on ENDCHAR. Rows past the box are ignored. */
static bool read_rows(Bdf *bdf, Span name, pf_rect box, uint8_t *pixels) {
    int y = 0;
    for (; !at(bdf, "ENDCHAR"); y++) {
        uint8_t *row = pixels && y < box.height ? pixels + y * box.width : NULL;
        if ((y < box.height && !read_row(bdf, box.width, row)) || !next_glyph_line(bdf, name)) {
            return false;
        }
    }
    return y >= box.height ||
           FAULT(bdf, "glyph '%.*s' ends after %d of %d rows", SPAN_ARGS(name), y, box.height);
}

/* Stops on the first row, or on ENDCHAR if there are none. */
static bool read_glyph_header(Bdf *bdf, Span name, Measures *own, int32_t *code) {
    bool ok = true;
    while (ok && !at(bdf, "BITMAP") && !at(bdf, "ENDCHAR")) {
        ok = next_glyph_line(bdf, name);
        if (ok && at(bdf, "ENCODING")) {
            ok = read_number(bdf, INT32_MIN, INT32_MAX, code);
        } else if (ok && at(bdf, "DWIDTH")) {
            ok = read_measure(bdf, &own->advance);
        } else if (ok && at(bdf, "BBX")) {
            ok = read_box(bdf, &own->box);
        }
    }
    return ok && (at(bdf, "ENDCHAR") || next_glyph_line(bdf, name));
}

static bool read_glyph(Bdf *bdf) {
    Span name = pf__span_trim(bdf->rest);
    Measures own = bdf->header.defaults;
    int32_t code = -1;
    if (!read_glyph_header(bdf, name, &own, &code)) {
        return false;
    }
    pf_rect box = own.box;
    int advance = own.advance == UNSET ? box.x + box.width : own.advance;
    if (at(bdf, "ENDCHAR") || box.width == 0) {
        box = (pf_rect){0};
    }
    /* A digit holds four pixels, so a box that the file cannot fill costs no memory. */
    size_t left = bdf->lines.rest.length + bdf->keyword.length;
    bool can_be_whole = (size_t)box.width * (size_t)box.height / 4 <= left;
    code = unicode_of(bdf, code, name);
    uint8_t *pixels = NULL;
    if (code >= 0 && can_be_whole) {
        Glyph glyph = {
            .code = (uint32_t)code,
            .advance = advance,
            .box = {box.x, bdf->first.ascent - box.y - box.height, box.width, box.height}};
        pixels = pf__font_add_glyph(bdf->font, glyph, bdf->error);
        if (!pixels) {
            return false;
        }
    }
    bdf->glyphs_read++;
    return read_rows(bdf, name, box, pixels);
}

/* A file that was joined on may start with a BOM, or follow an end mark or an unended line. */
static bool at_next_font(const Bdf *bdf) {
    Span word = bdf->keyword;
    pf__span_skip(&word, "ENDFONT");
    pf__span_skip(&word, "\x1A");
    pf__span_skip(&word, "\xEF\xBB\xBF");
    return pf__span_is(word, "STARTFONT");
}

static bool read_glyphs(Bdf *bdf) {
    bool has_ended = false;
    do {
        if (at_next_font(bdf)) {
            has_ended = false;
            if (!read_header(bdf)) {
                return false;
            }
        }
        has_ended |= at(bdf, "ENDFONT");
        if (!has_ended && (at(bdf, "BITMAP") || at(bdf, "ENDCHAR"))) {
            return FAULT(bdf, "%.*s has no STARTCHAR before it", SPAN_ARGS(bdf->keyword));
        }
        if (at(bdf, "STARTCHAR") && !read_glyph(bdf)) {
            return false;
        }
    } while (next_line(bdf));

    /* Fonts that were edited as text often have the wrong count, so it only tells a cut-off file.
     */
    if (!has_ended && bdf->glyphs_read < bdf->header.promised) {
        return FAULT(bdf, "ends after %d of %d glyphs", bdf->glyphs_read, bdf->header.promised);
    }
    return bdf->font->glyph_count > 0 ||
           FAIL(bdf->error, PF_ERROR_UNSUPPORTED,
                "no glyph has a Unicode code (its character set is '%.*s'); save it as ISO10646",
                SPAN_ARGS(bdf->header.registry));
}

/* ---- Whole files ---- */

bool pf__is_bdf(const void *bytes, size_t size) {
    /* Only the start is looked at, so that damage further on is reported as a font's. */
    const char *zero = size > 0 ? memchr(bytes, 0, size) : NULL;
    size_t length = zero ? (size_t)(zero - (const char *)bytes) : size;
    Bdf bdf = {0};
    return length > 0 && pf__lines_open(&bdf.lines, bytes, length, NULL) && next_line(&bdf) &&
           at(&bdf, "STARTFONT");
}

bool pf__bdf_read(Font *font, const FontFile *file, FontInfo *info, pf_error *error) {
    Bdf bdf = {.error = error, .font = font};
    if (!pf__lines_open(&bdf.lines, file->bytes->data, file->bytes->size, error) ||
        !read_first_header(&bdf) || !read_glyphs(&bdf)) {
        return false;
    }
    info->ascent = bdf.first.ascent;
    snprintf(info->name, sizeof info->name, "%.*s", (int)bdf.first.name.length,
             bdf.first.name.text);
    if (bdf.first.registry.length > 0) {
        snprintf(info->charset, sizeof info->charset, "%.*s-%.*s", SPAN_ARGS(bdf.first.registry),
                 SPAN_ARGS(bdf.first.encoding));
    }
    return true;
}
