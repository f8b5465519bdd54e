/* JASC and GIMP palettes, and bare lists of hex or decimal colours. */
#include "base/error.h"
#include "formats/palette/hex_color.h"
#include "formats/palette/palette_file.h"

/* Whatever spreadsheets, BASIC, C and CSS put round numbers. */
static const char separators[] = ",;\"()[]{}";

typedef struct Parser {
    Lines lines, start;
    PaletteFile *file;
    pf_error *error;
} Parser;

#define FAULT(parser, ...) FAIL_AT((parser)->error, (parser)->lines.number, __VA_ARGS__)

bool pf__palette_add_color(PaletteFile *file, pf_color color, int line, pf_error *error) {
    if (file->count == 256) {
        pf__error_set(error, PF_ERROR_LIMIT, line,
                      "has more than the 256 colours that a palette holds");
        return false;
    }
    file->palette.colors[file->count++] = color;
    return true;
}

static bool add_color(Parser *parser, pf_color color) {
    return pf__palette_add_color(parser->file, color, parser->lines.number, parser->error);
}

static bool read_part_of_color(Parser *parser, Span word, uint8_t *part) {
    int64_t value = 0;
    if (word.length == 0) {
        return FAULT(parser, "a colour needs three numbers: red, green and blue");
    }
    if (!pf__span_int(word, 0, 255, &value)) {
        return FAULT(parser, NOT_COLOR_PART, SPAN_ARGS(word));
    }
    *part = (uint8_t)value;
    return true;
}

/* Leaves the rest of the line, which may be an opacity or a name. */
static bool read_triple(Parser *parser, Span *line) {
    pf_color color = {0};
    return read_part_of_color(parser, pf__span_word(line, separators), &color.r) &&
           read_part_of_color(parser, pf__span_word(line, separators), &color.g) &&
           read_part_of_color(parser, pf__span_word(line, separators), &color.b) &&
           add_color(parser, color);
}

static bool starts_with(Span span, const char *prefix) { return pf__span_skip(&span, prefix); }
static Span first_word(Span line) { return pf__span_word(&line, separators); }

static size_t count_hex_digits(Span word) {
    size_t count = 0;
    for (size_t i = 0; i < word.length; i++) {
        count += pf__span_hex((Span){word.text + i, 1}, &(uint64_t){0});
    }
    return count;
}

/* True of a mistyped colour too, which must not pass as a name or a comment. */
static bool is_mostly_hex(Span word) { return count_hex_digits(word) * 2 > word.length; }

/* Such as #N/A or #REF!. To skip its row would move every later colour. */
static bool is_spreadsheet_error(Span word) {
    static const char *const names[] = {"N/A",   "REF!", "VALUE!", "DIV/0!",
                                        "NAME?", "NUM!", "NULL!"};
    bool found = false;
    for (int i = 0; i < PF_COUNT(names); i++) {
        found |= pf__span_is(word, names[i]);
    }
    return found;
}

static bool is_comment(Span line) {
    if (pf__span_skip(&line, "#")) {
        Span word = first_word(line);
        return word.text != line.text || !(is_mostly_hex(word) || is_spreadsheet_error(word));
    }
    return starts_with(line, ";") || starts_with(line, "//") || starts_with(line, "'") ||
           pf__span_is(first_word(line), "REM");
}

/* The next line that is more than separators or a comment. */
static bool next_line(Parser *parser, Span *line) {
    while (pf__lines_next(&parser->lines, line)) {
        if (first_word(*line).length > 0 && !is_comment(*line)) {
            return true;
        }
    }
    return false;
}

/* ---- JASC and GIMP ---- */

static bool is_jasc(Span line) { return starts_with(first_word(line), "JASC-PAL"); }

static bool is_gimp(Span line) {
    return pf__span_is(pf__span_word(&line, separators), "GIMP") &&
           pf__span_is(pf__span_word(&line, separators), "Palette");
}

static bool read_jasc(Parser *parser) {
    Span line;
    int64_t count = 0;
    bool has_version = next_line(parser, &line);
    if (!has_version || !next_line(parser, &line)) {
        return FAIL(parser->error, PF_ERROR_DAMAGED, "ends inside its header");
    }
    if (!pf__span_int(pf__span_word(&line, separators), 1, 256, &count) ||
        first_word(line).length > 0) {
        return FAULT(parser,
                     "the number of colours, 1 to 256, belongs here, after JASC-PAL and 0100");
    }
    while (next_line(parser, &line)) {
        if (!read_triple(parser, &line)) {
            return false;
        }
    }
    return parser->file->count == count ||
           FAIL(parser->error, PF_ERROR_DAMAGED, "has %d colours, but its header says %d",
                parser->file->count, (int)count);
}

static bool read_gimp(Parser *parser) {
    for (Span line; next_line(parser, &line);) {
        bool is_setting = !ascii_digit(line.text[0]) && memchr(line.text, ':', line.length);
        if (line.text[0] != '#' && !is_setting && !read_triple(parser, &line)) {
            return false;
        }
    }
    return true;
}

/* ---- Hex ---- */

static bool skip_hex_mark(Span *word) {
    return pf__span_skip(word, "#") || pf__span_skip(word, "0x") || pf__span_skip(word, "&H") ||
           pf__span_skip(word, "$");
}

static bool looks_like_hex_color(Span word) {
    bool marked = skip_hex_mark(&word);
    bool has_digit = false;
    for (size_t i = 0; i < word.length; i++) {
        has_digit |= ascii_digit(word.text[i]);
    }
    /* A name such as "black" is mostly hex as well. */
    bool is_whole = word.length >= 6 && count_hex_digits(word) == word.length;
    return is_mostly_hex(word) && (marked || is_whole || (has_digit && word.length >= 5));
}

/* Eight digits are AARRGGBB in Paint.NET and RRGGBBAA in CSS, so those wait for the file's end. */
typedef struct LongColors {
    uint32_t values[256];
    bool is_long[256];
    int lines[256];
    bool has_hash;
} LongColors;

/* What the bytes at one end of those colours have in common. */
typedef struct End {
    bool is_constant, is_opaque, is_mostly_opaque;
} End;

static End study_end(const LongColors *longs, int shift) {
    int counts[256] = {0};
    int total = 0;
    int most = 0;
    for (int i = 0; i < 256; i++) {
        if (longs->is_long[i] && longs->values[i] != 0) { /* all zeros tell nothing */
            int count = ++counts[longs->values[i] >> shift & 255];
            most = count > most ? count : most;
            total++;
        }
    }
    return (End){most == total, counts[255] == total, counts[255] * 4 >= total * 3};
}

/* Paint.NET names itself in a comment at the top, in every language. */
static bool is_from_paint_net(Lines lines) {
    for (Span line; pf__lines_next(&lines, &line) && is_comment(line);) {
        while (line.length > 0) {
            if (starts_with(pf__span_word(&line, separators), "paint.net")) {
                return true;
            }
        }
    }
    return false;
}

static bool find_alpha(const Parser *parser, const LongColors *longs, bool *is_last) {
    *is_last = false;
    if (is_from_paint_net(parser->start)) {
        return true;
    }
    End first = study_end(longs, 24);
    End last = study_end(longs, 0);
    bool may_be_first = first.is_constant || first.is_mostly_opaque;
    bool may_be_last = last.is_constant || last.is_mostly_opaque;
    if (first.is_opaque != last.is_opaque || may_be_first != may_be_last) {
        *is_last = first.is_opaque != last.is_opaque ? last.is_opaque : may_be_last;
        return true;
    }
    *is_last = longs->has_hash;
    for (int i = 0; i < 256 && !longs->has_hash; i++) {
        uint32_t value = longs->values[i];
        if (longs->is_long[i] && value >> 8 != (value & 0xFFFFFF)) {
            return FAIL_AT(parser->error, longs->lines[i],
                           "'%08x' is ambiguous: for RRGGBBAA put a # before each colour, or for "
                           "AARRGGBB start the file with the line '; paint.net'",
                           (unsigned)value);
        }
    }
    return true;
}

static bool add_hex_color(Parser *parser, Span word, LongColors *longs) {
    Span digits = word;
    bool hash = starts_with(word, "#");
    skip_hex_mark(&digits);
    uint32_t value = 0;
    if (starts_with(digits, "#") || read_hex_color(digits, &value) < (hash ? 3 : 6)) {
        return FAULT(parser, NOT_HEX_COLOR, SPAN_ARGS(word));
    }
    int index = parser->file->count;
    if (!add_color(parser, (pf_color){0})) {
        return false;
    }
    longs->values[index] = value;
    longs->is_long[index] = digits.length == 8;
    longs->lines[index] = parser->lines.number;
    longs->has_hash |= hash;
    return true;
}

static bool read_hex(Parser *parser, Span line) {
    LongColors longs = {0};
    do {
        Span word = pf__span_word(&line, separators);
        do {
            if (!add_hex_color(parser, word, &longs)) {
                return false;
            }
            word = pf__span_word(&line, separators);
        } while (looks_like_hex_color(word));
    } while (next_line(parser, &line));

    bool alpha_is_last = false;
    if (!find_alpha(parser, &longs, &alpha_is_last)) {
        return false;
    }
    for (int i = 0; i < parser->file->count; i++) {
        uint32_t value = longs.values[i] >> (longs.is_long[i] && alpha_is_last ? 8 : 0);
        parser->file->palette.colors[i] = color_of_rgb(value);
    }
    return true;
}

/* ---- Decimal ---- */

static bool starts_with_number(Span line) {
    Span word = first_word(line);
    return word.length > 0 && (ascii_digit(word.text[0]) || word.text[0] == '-');
}

/* Takes off BASIC's DATA and CSS's rgb. */
static Span without_keyword(Span line) {
    Span rest = line;
    Span word = pf__span_word(&rest, separators);
    return pf__span_is(word, "DATA") || pf__span_is(word, "rgb") ? rest : line;
}

static int count_numbers(Span line) {
    int count = 0;
    for (line = without_keyword(line); starts_with_number(line); count++) {
        pf__span_word(&line, separators);
    }
    return count;
}

static bool read_triples(Parser *parser, Span line) {
    do {
        int count = count_numbers(line);
        if (count > 3 && count % 3 != 0) {
            return FAULT(parser, "has %d numbers, but a colour is three: red, green and blue",
                         count);
        }
        line = without_keyword(line);
        do {
            if (!read_triple(parser, &line)) {
                return false;
            }
        } while (starts_with_number(line));
    } while (next_line(parser, &line));
    return true;
}

/* One number to a line, as a loop round PRINT # leaves them. */
static bool read_column(Parser *parser, Span line) {
    uint8_t parts[3] = {0};
    int count = 0;
    do {
        if (count_numbers(line) > 1) {
            return FAULT(parser, "has several numbers, but the lines before it have one each");
        }
        if (!read_part_of_color(parser, first_word(line), &parts[count++ % 3]) ||
            (count % 3 == 0 && !add_color(parser, (pf_color){parts[0], parts[1], parts[2]}))) {
            return false;
        }
    } while (next_line(parser, &line));
    return count % 3 == 0 || FAIL(parser->error, PF_ERROR_DAMAGED,
                                  "has %d numbers, but each colour takes three", count);
}

/* One that adds nothing to a list of numbers. */
static bool is_heading(Span line) {
    Span whole = line;
    static const char *const names[3][2] = {{"r", "red"}, {"g", "green"}, {"b", "blue"}};
    for (int i = 0; i < 3; i++) {
        Span word = pf__span_word(&line, separators);
        if (!pf__span_is(word, names[i][0]) && !pf__span_is(word, names[i][1])) {
            return false;
        }
    }
    return first_word(line).length == 0 || !pf__palette_is_table((Lines){whole});
}

static bool read_by_first_line(Parser *parser, Span line) {
    PaletteFile *file = parser->file;
    if (is_jasc(line)) {
        file->kind = "JASC";
        return read_jasc(parser);
    }
    if (is_gimp(line)) {
        file->kind = "GIMP";
        return read_gimp(parser);
    }
    bool has_heading = is_heading(line);
    bool is_list = has_heading || looks_like_hex_color(first_word(line)) || count_numbers(line);
    if (!is_list && pf__palette_is_table(parser->start)) {
        return pf__palette_table_decode(parser->start, file, parser->error);
    }
    if (has_heading && !next_line(parser, &line)) {
        return true;
    }
    if (looks_like_hex_color(first_word(line))) {
        file->kind = "hex";
        return read_hex(parser, line);
    }
    if (count_numbers(line) == 0 && !has_heading) {
        pf__error_set(parser->error, PF_ERROR_UNSUPPORTED, parser->lines.number,
                      "'%.*s' is not a colour, nor the start of a JASC or GIMP palette",
                      SPAN_ARGS(line));
        return false;
    }
    file->kind = "decimal text";
    bool ok = count_numbers(line) == 1 ? read_column(parser, line) : read_triples(parser, line);
    file->six_bit = pf__palette_fits_six_bits(&file->palette, file->count);
    return ok;
}

bool pf__palette_text_decode(const void *bytes, size_t size, PaletteFile *file, pf_error *error) {
    Parser parser = {.file = file, .error = error};
    if (!pf__lines_open(&parser.lines, bytes, size, error)) {
        return false;
    }
    parser.start = parser.lines;
    Span line;
    if (next_line(&parser, &line) && !read_by_first_line(&parser, line)) {
        return false;
    }
    return file->count > 0 || FAIL(error, PF_ERROR_DAMAGED, "has no colours");
}

/* UTF-16 counts, so that it is refused as such and not taken for raw colours. */
static bool is_utf16(const uint8_t *bytes, size_t size) {
    return size >= 6 && ((bytes[0] == 0xFF && bytes[1] == 0xFE && !bytes[3] && !bytes[5]) ||
                         (bytes[0] == 0xFE && bytes[1] == 0xFF && !bytes[2] && !bytes[4]));
}

bool pf__palette_is_text(const void *bytes, size_t size) {
    Parser parser = {0};
    if (!pf__lines_open(&parser.lines, bytes, size, NULL)) {
        return is_utf16(bytes, size);
    }
    Span text = parser.lines.rest;
    Span first = {"", 0};
    next_line(&parser, &first);
    if (is_jasc(first) || is_gimp(first)) {
        return true;
    }
    size_t high_bytes = 0;
    for (size_t i = 0; i < text.length; i++) {
        uint8_t byte = (uint8_t)text.text[i];
        if (byte < '\t' || (byte > '\r' && byte < ' ')) {
            return false;
        }
        high_bytes += byte >= 0x7F;
    }
    /* Raw colours with 32 added are all letters and signs, on one line. */
    if (first.length > 256 && parser.lines.number == 1) {
        return pf__palette_text_decode(bytes, size, &(PaletteFile){0}, NULL) ||
               !pf__palette_binary_decode(bytes, size, &(PaletteFile){0}, NULL);
    }
    /* Pale raw colours have no control bytes either, and as few ASCII ones as Russian names do. */
    return high_bytes * 3 <= text.length ||
           pf__palette_text_decode(bytes, size, &(PaletteFile){0}, NULL);
}
