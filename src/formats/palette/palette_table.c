/* Palettes that a spreadsheet saved: a heading names the columns, in any order and among others. */
#include "base/error.h"
#include "formats/palette/hex_color.h"
#include "formats/palette/palette_file.h"

enum { RED, GREEN, BLUE, HEX, COLUMNS, ABSENT = -1, MAX_TITLE_LINES = 8 };

typedef struct Heading {
    char mark; /* between cells */
    int places[COLUMNS];
} Heading;

/* Takes a cell off the front, without its quotes. After the last, `rest` has no text. */
static Span next_cell(Span *rest, char mark) {
    size_t length = 0;
    for (bool quoted = false; length < rest->length && (quoted || rest->text[length] != mark);) {
        quoted ^= rest->text[length++] == '"';
    }
    Span cell = pf__span_trim((Span){rest->text, length});
    *rest = length < rest->length ? (Span){rest->text + length + 1, rest->length - length - 1}
                                  : (Span){0};
    return pf__span_skip(&cell, "\"") ? pf__span_trim(pf__span_cut(&cell, '"')) : cell;
}

static Span cell_at(Span line, char mark, int place) {
    for (; place > 0 && line.text; place--) {
        next_cell(&line, mark);
    }
    return line.text ? next_cell(&line, mark) : span_of("");
}

static bool has_parts(const Heading *heading) {
    const int *places = heading->places;
    return places[RED] != ABSENT && places[GREEN] != ABSENT && places[BLUE] != ABSENT;
}

static bool read_heading(Span line, char mark, Heading *heading) {
    static const char *const names[COLUMNS][2] = {
        {"r", "red"}, {"g", "green"}, {"b", "blue"}, {"hex", "hex code"}};
    *heading = (Heading){mark, {ABSENT, ABSENT, ABSENT, ABSENT}};
    for (int place = 0; line.text; place++) {
        Span cell = next_cell(&line, mark);
        for (int i = 0; i < COLUMNS; i++) {
            if (pf__span_is(cell, names[i][0]) || pf__span_is(cell, names[i][1])) {
                heading->places[i] = place;
            }
        }
    }
    return has_parts(heading) || heading->places[HEX] != ABSENT;
}

/* Lines are not trimmed here, since a row may start with an empty cell and a tab. */
static bool next_row(Lines *lines, Span *row) {
    while (lines->rest.length > 0) {
        *row = pf__span_row(&lines->rest);
        lines->number++;
        if (pf__span_word(&(Span){row->text, row->length}, ",;\"").length > 0) {
            return true;
        }
    }
    return false;
}

static bool find_heading(Lines *lines, Heading *heading) {
    Span row;
    for (int count = 0; count <= MAX_TITLE_LINES && next_row(lines, &row); count++) {
        for (const char *mark = ",;\t"; *mark; mark++) {
            if (read_heading(row, *mark, heading)) {
                return true;
            }
        }
    }
    return false;
}

static bool read_color(const Heading *heading, Span row, int line, pf_color *color,
                       pf_error *error) {
    if (!has_parts(heading)) {
        Span cell = cell_at(row, heading->mark, heading->places[HEX]);
        uint32_t rgb = 0;
        bool ok = read_hex_color(cell, &rgb) == 6;
        *color = color_of_rgb(rgb);
        return ok || FAIL_AT(error, line, NOT_HEX_COLOR, SPAN_ARGS(cell));
    }
    int64_t parts[3] = {0};
    for (int i = 0; i < 3; i++) {
        Span cell = cell_at(row, heading->mark, heading->places[i]);
        if (!pf__span_int(cell, 0, 255, &parts[i])) {
            return FAIL_AT(error, line, NOT_COLOR_PART, SPAN_ARGS(cell));
        }
    }
    *color = (pf_color){(uint8_t)parts[RED], (uint8_t)parts[GREEN], (uint8_t)parts[BLUE]};
    return true;
}

bool pf__palette_is_table(Lines lines) { return find_heading(&lines, &(Heading){0}); }

bool pf__palette_table_decode(Lines lines, PaletteFile *file, pf_error *error) {
    Heading heading = {0};
    find_heading(&lines, &heading);
    file->kind = "table";
    for (Span row; next_row(&lines, &row);) {
        pf_color color = {0};
        if (!read_color(&heading, row, lines.number, &color, error) ||
            !pf__palette_add_color(file, color, lines.number, error)) {
            return false;
        }
    }
    /* A column of hex beside the numbers shows that they have 8 bits. */
    file->six_bit =
        heading.places[HEX] == ABSENT && pf__palette_fits_six_bits(&file->palette, file->count);
    return true;
}
