/* Reading and writing text maps and raw maps. */
#include <stdlib.h>

#include "base/utf8.h"
#include "edit/map/plain.h"

/* ---- Letters ---- */

void put_letter(Buffer *out, uint32_t code) {
    char bytes[4];
    pf__buffer_append(out, bytes, utf8_encode(code, bytes));
}

/* It is added if it is new; -1 if there are too many. */
static int tile_of_letter(Plain *plain, uint32_t code) {
    int tile = 0;
    while (tile < plain->letter_count && plain->letters[tile] != code) {
        tile++;
    }
    if (tile == plain->letter_count && tile < MAX_LETTERS) {
        plain->letters[plain->letter_count++] = code;
    }
    return tile < MAX_LETTERS ? tile : -1;
}

/* With no legend, as in a game, a tile is its letter's code, and tile 0 is a space. */
static void make_alphabet(Plain *plain) {
    for (uint32_t code = 0;
         (plain->columns > 0 || (!plain->legend && plain->tiles_path.text[0])) && code < 256;
         code++) {
        bool is_typed = plain->columns > 0 || (code > ' ' && code != 127);
        plain->letters[plain->letter_count++] = is_typed ? code : ' ';
    }
    for (Span rest = span_of(plain->legend && !plain->columns ? plain->legend : "");
         rest.length > 0 && plain->letter_count < MAX_LETTERS;) {
        plain->letters[plain->letter_count++] = pf__utf8_next(&rest);
    }
    plain->legend_count = plain->letter_count;
    for (uint32_t code = ' '; code < 127; code++) {
        tile_of_letter(plain, code);
    }
}

/* ---- Rows of text ---- */

static int letters_in(Span row) {
    int count = 0;
    for (; row.length > 0; count++) {
        pf__utf8_next(&row);
    }
    return count;
}

/* What lies between any BOM and the last line ends. */
static bool find_body(pf_bytes text, Span *body, pf_error *error) {
    Lines lines;
    *body = (Span){(const char *)text.data, 0};
    if (text.size > 0 && !pf__lines_open(&lines, text.data, text.size, error)) {
        return false;
    }
    *body = text.size > 0 ? lines.rest : *body;
    while (body->length > 0 && strchr("\r\n", body->text[body->length - 1])) {
        body->length--;
    }
    return true;
}

static bool make_cells(Plain *plain, int64_t columns, int64_t rows, pf_error *error) {
    pf_rect box = {0, 0, (int)columns, (int)rows};
    if (!pf__map_check_plan(&(MapPlan){0, 0, columns, rows, plain->tile, 1, 1}, error) ||
        !level_start(&plain->level, box, error)) {
        return false;
    }
    plain->cells = grid_create(&plain->level.document.grids, box, sizeof(pf_tile), 0);
    return plain->cells || FAIL_MEMORY(error);
}

static bool read_row(Plain *plain, Span row, int y, pf_error *error) {
    pf_tile *cells = (pf_tile *)grid_at(plain->cells, 0, y);
    for (int x = 0; row.length > 0; x++) {
        uint32_t code = pf__utf8_next(&row);
        if (code < ' ' || code == UTF8_REPLACEMENT) {
            return FAIL_AT(error, y + 1, "row %d, column %d: %s", y + 1, x + 1,
                           code == '\t' ? "a tab; use spaces"
                                        : "is not UTF-8 text (for a raw map, give --columns)");
        }
        cells[x] = x > 0 && plain->letters[cells[x - 1]] == code ? cells[x - 1]
                                                                 : tile_of_letter(plain, code);
        if (cells[x] < 0) {
            return FAIL(error, PF_ERROR_LIMIT, "is past the limit of %d different letters",
                        MAX_LETTERS);
        }
    }
    return true;
}

static bool read_text(Plain *plain, pf_size min, pf_error *error) {
    Span body;
    if (!find_body(plain->text, &body, NULL)) {
        return FAIL(error, PF_ERROR_UNSUPPORTED,
                    "is neither a picture nor UTF-8 text (for a raw map, give --columns; for tiles "
                    "with no header, --size)");
    }
    pf_size size = {0};
    for (Span rest = body; rest.length > 0; size.height++) {
        size.width = pf_max(size.width, letters_in(pf__span_row(&rest)));
    }
    if (size.width == 0 && min.width == 0) {
        return FAIL(error, PF_ERROR_DAMAGED, "is empty; to start a map in it, give --size WxH");
    }
    size = size.width > 0 ? size : min;
    bool ok = make_cells(plain, size.width, size.height, error);
    for (int y = 0; ok && body.length > 0; y++) {
        ok = read_row(plain, pf__span_row(&body), y, error);
    }
    return ok;
}

static bool read_raw(Plain *plain, int rows, pf_error *error) {
    pf_bytes file = plain->text;
    size_t columns = (size_t)plain->columns;
    if (file.size % columns != 0) {
        return FAIL(error, PF_ERROR_DAMAGED,
                    "has %zu bytes, which are not whole rows of %zu; check --columns", file.size,
                    columns);
    }
    bool ok = make_cells(plain, plain->columns,
                         file.size > 0 ? (int64_t)(file.size / columns) : rows, error);
    for (size_t i = 0; ok && i < file.size; i++) {
        ((pf_tile *)plain->cells->cells)[i] = file.data[i];
    }
    return ok;
}

static bool read_cells(Plain *plain, pf_size size, pf_error *error) {
    Document *document = &plain->level.document;
    const char *path = document->path;
    if (document->is_new && size.width == 0) {
        return FAIL(error, PF_ERROR_MISSING, "%s: no such file; to make it, give --size WxH", path);
    }
    plain->text =
        document->is_new ? copy_of_bytes("", 0, error) : document_read(document, path, error);
    if (!plain->text.data) {
        return false;
    }
    bool is_sized = (size_t)size.width * (size_t)size.height == plain->text.size &&
                    !memchr(plain->text.data, '\n', plain->text.size);
    bool is_binary = memchr(plain->text.data, 0, plain->text.size) != NULL;
    if ((document->is_new || plain->columns == 0) && size.width > 0 && !plain->legend &&
        !pf__ends_with(path, ".txt") && (document->is_new || is_sized || is_binary)) {
        plain->columns = size.width;
    }
    make_alphabet(plain);
    return (plain->columns > 0 ? read_raw(plain, size.height, error)
                               : read_text(plain, size, error)) ||
           FAIL_IN(error, path);
}

bool plain_open(Document *document, const OpenOptions *options, pf_error *error) {
    Plain *plain = (Plain *)document;
    plain->level.make_stage = plain_make_stage;
    plain->level.mark = plain_mark;
    pf_data *sidecar = read_sidecar(plain, error);
    bool ok = (sidecar || !plain->had_sidecar) && take_settings(plain, sidecar, options, error) &&
              read_cells(plain, options->size, error) &&
              (pf__buffer_extend(&plain->shapes, (size_t)plain->letter_count * sizeof(pf_shape)) ||
               FAIL_MEMORY(error));
    if (ok) {
        take_shapes(plain, sidecar);
    }
    ok = ok && (!sidecar || pf_data_check(sidecar, error));
    pf_data_destroy(sidecar);
    return ok;
}

/* ---- Writing ---- */

static int used_width(const Plain *plain, int y) {
    int width = plain->cells->box.width;
    while (width > 0 && grid_get(plain->cells, width - 1, y) == 0) {
        width--;
    }
    return width;
}

/* Up to its last letter that is not a space. */
static int visible_width(const Plain *plain, int y) {
    int width = plain->cells->box.width;
    while (width > 0 && plain->letters[grid_get(plain->cells, width - 1, y)] == ' ') {
        width--;
    }
    return width;
}

/* A row keeps the blanks that it had at its end. The width is that of the longest row, so one is
 * always whole. So is a blank last row, which a game would otherwise drop. */
static void write_text(const Plain *plain, Buffer *out) {
    Span body;
    find_body(plain->text, &body, NULL);
    const char *start = (const char *)plain->text.data;
    const char *tail = body.text + body.length;
    const char *usual_end = strstr(start, "\r\n") ? "\r\n" : strchr(start, '\r') ? "\r" : "\n";
    pf_rect box = plain->cells->box;
    bool has_whole_row = false;
    Span rest = body;
    for (int y = 0; y < box.height; y++) {
        has_whole_row |= pf_max(letters_in(pf__span_row(&rest)), used_width(plain, y)) >= box.width;
    }
    pf__buffer_append(out, start, (size_t)(body.text - start));
    bool blanks_show = plain->letters[0] != ' ';
    for (int y = 0; y < box.height; y++) {
        bool is_new = body.length == 0;
        Span row = pf__span_row(&body);
        int length = pf_min(pf_max(letters_in(row), used_width(plain, y)), box.width);
        bool is_blank_end = y == box.height - 1 && (length == 0 || visible_width(plain, y) == 0);
        if (is_blank_end || (y == 0 && !has_whole_row) ||
            (blanks_show && (is_new || !has_whole_row))) {
            length = box.width;
        }
        for (int x = 0; x < length; x++) {
            put_letter(out, plain->letters[grid_get(plain->cells, x, y)]);
        }
        Span end = {row.text + row.length, (size_t)(body.text - row.text) - row.length};
        end = end.length > 0 ? end : span_of(usual_end);
        end = y == box.height - 1 && plain->text.size > 0 ? span_of(tail) : end;
        pf__buffer_append(out, end.text, end.length);
    }
}

/* No text can give a game blank columns on the right, unless a space is a tile of its own. */
const char *plain_warning(Document *document) {
    Plain *plain = (Plain *)document;
    if (plain->columns > 0 ||
        (plain->letters[0] != ' ' && plain->legend && strchr(plain->legend, ' '))) {
        return NULL;
    }
    pf_rect box = plain->cells->box;
    int width = 0;
    for (int y = 0; y < box.height; y++) {
        width = pf_max(width, visible_width(plain, y));
    }
    snprintf(plain->warning, sizeof plain->warning,
             "A game loads it %d wide, unless .min_columns = %d.", width, box.width);
    return width > 0 && width < box.width ? plain->warning : NULL;
}

bool plain_write(Document *document, const char *path, Purpose purpose, Files *files,
                 pf_error *error) {
    (void)purpose;
    const Plain *plain = (const Plain *)document;
    if (pf__is_tiled_name(path) || pf__is_ldtk_name(path)) {
        return FAIL(error, PF_ERROR_ARGUMENT, "%s: a text or raw map cannot be saved as %s's", path,
                    pf__is_ldtk_name(path) ? "LDtk" : "Tiled");
    }
    Buffer out = {0};
    size_t count = plain->columns > 0 ? area_of(plain->cells->box) : 0;
    uint8_t *bytes = pf__buffer_extend(&out, count);
    for (size_t i = 0; bytes && i < count; i++) {
        bytes[i] = (uint8_t)((const pf_tile *)plain->cells->cells)[i];
    }
    if (plain->columns == 0) {
        write_text(plain, &out);
    }
    bool ok = write_sidecar(plain, path, files, error) &&
              files_add(files, path, pf__buffer_finish(&out, error), error);
    pf__buffer_free(&out);
    return ok;
}
