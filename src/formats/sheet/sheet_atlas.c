/* The atlases of libGDX and Spine. A page starts after a blank line, with its picture's name; any
 * other line with no colon names a region. Lines of "key: values" follow either. */
#include "formats/sheet/sheet.h"

#include <stdlib.h>

#include <pageflip/numbers.h>

typedef struct AtlasReader {
    Sheet *sheet;
    int line;
    Span name; /* of the open region; its text is NULL among a page's own lines */
    Region region;
    int index;
    bool has_corner, has_size;
} AtlasReader;

static bool read_numbers(AtlasReader *reader, Span key, Span values, int *numbers, int count) {
    for (int i = 0; i < count; i++) {
        double number = 0;
        if (!pf__span_number(pf__span_word(&values, ","), &number)) {
            return FAIL_AT(reader->sheet->error, reader->line, "'%.*s' needs %d number%s",
                           SPAN_ARGS(key), count, count == 1 ? "" : "s");
        }
        numbers[i] = pf__sheet_round(number);
    }
    return true;
}

/* The file gives degrees anticlockwise. */
static bool read_rotation(AtlasReader *reader, Span value) {
    static const char *const angles[] = {"false 0", "270", "180", "true 90"};
    for (int i = 0; i < PF_COUNT(angles); i++) {
        if (pf__span_is_among(value, angles[i])) {
            reader->region.turns = i;
            return true;
        }
    }
    return FAIL_AT(reader->sheet->error, reader->line,
                   "'rotate' must be true, false, 90, 180 or 270, not '%.*s'", SPAN_ARGS(value));
}

static bool read_field(AtlasReader *reader, Span key, Span values) {
    Region *region = &reader->region;
    pf_rect *box = &region->box;
    const struct {
        const char *key;
        int count;
        int *to[4];
    } fields[] = {
        {"xy", 2, {&box->x, &box->y}},
        {"size", 2, {&box->width, &box->height}},
        {"bounds", 4, {&box->x, &box->y, &box->width, &box->height}},
        {"offset", 2, {&region->offset.x, &region->offset.y}},
        {"orig", 2, {&region->size.width, &region->size.height}},
        {"offsets",
         4,
         {&region->offset.x, &region->offset.y, &region->size.width, &region->size.height}},
        {"origin", 2, {&region->pivot.x, &region->pivot.y}},
        {"index", 1, {&reader->index}},
    };
    for (int i = 0; i < PF_COUNT(fields); i++) {
        if (!pf__span_is(key, fields[i].key)) {
            continue;
        }
        int numbers[4];
        if (!read_numbers(reader, key, values, numbers, fields[i].count)) {
            return false;
        }
        for (int k = 0; k < fields[i].count; k++) {
            int *to = fields[i].to[k];
            *to = numbers[k];
            reader->has_corner |= to == &box->x;
            reader->has_size |= to == &box->width;
            region->has_pivot |= to == &region->pivot.x;
        }
        return true;
    }
    return !pf__span_is(key, "rotate") || read_rotation(reader, pf__span_trim(values));
}

static bool read_page_field(AtlasReader *reader, Span key, Span values) {
    Sheet *sheet = reader->sheet;
    int size[2];
    if (sheet->page_count == 0 || !pf__span_is(key, "size")) {
        return true;
    }
    if (!read_numbers(reader, key, values, size, 2)) {
        return false;
    }
    sheet->pages[sheet->page_count - 1].size = (pf_size){size[0], size[1]};
    return true;
}

static bool close_region(AtlasReader *reader) {
    Span name = reader->name;
    Region region = reader->region;
    reader->name = (Span){0};
    if (!name.text) {
        return true;
    }
    if (!reader->has_corner || !reader->has_size) {
        return FAIL_AT(reader->sheet->error, region.line,
                       "region '%.*s' needs 'bounds', or 'xy' and 'size'", SPAN_ARGS(name));
    }
    /* The file measures up from the bottom. */
    int height = pf_max(region.size.height, region.box.height + region.offset.y);
    region.offset.y = height - region.box.height - region.offset.y;
    region.pivot.y = height - region.pivot.y;
    if (reader->index < 0) {
        return pf__sheet_add_region(reader->sheet, name, region);
    }
    char *numbered = pf__format("%.*s_%d", (int)name.length, name.text, reader->index);
    bool ok = numbered ? pf__sheet_add_region(reader->sheet, span_of(numbered), region)
                       : FAIL_MEMORY(reader->sheet->error);
    free(numbered);
    return ok;
}

/* A picture's name may have a drive letter. */
static bool is_field(Span line, Span *key, Span *values) {
    *values = line;
    *key = pf__span_trim(pf__span_cut(values, ':'));
    return values->text && key->length != 1;
}

bool pf__sheet_read_atlas(Sheet *sheet, Span text) {
    AtlasReader reader = {sheet};
    Lines lines;
    bool ok = pf__lines_open(&lines, text.text, text.length, sheet->error);
    bool wants_page = true;
    pf__picture_describe(sheet->picture, "libGDX or Spine atlas");
    for (Span line; ok && pf__lines_next(&lines, &line);) {
        Span key;
        Span values;
        wants_page |= lines.number > reader.line + 1;
        reader.line = lines.number;
        if (is_field(line, &key, &values)) {
            ok = (reader.name.text ? read_field : read_page_field)(&reader, key, values);
            continue;
        }
        ok = close_region(&reader);
        /* People put blank lines between regions too, whose names have no extension. */
        if (wants_page && (sheet->page_count == 0 || memchr(line.text, '.', line.length))) {
            ok = ok && pf__sheet_add_page(sheet, line, (pf_size){0});
        } else {
            reader = (AtlasReader){sheet, lines.number, line, {.line = lines.number}, NO_NUMBER};
        }
        wants_page = false;
    }
    return ok && close_region(&reader);
}
