/* The sidecar of a text or raw map: NAME's is .NAME.pageflip, in JSON. */

#include "edit/map/markup.h"
#include "edit/map/plain.h"

#define SHAPE_WORDS "open solid one_way ladder ladder_top slope"

enum { VERSION = 1, USUAL_TILE = 16 };

static Path sidecar_path(const char *path) {
    const char *name = pf__path_base(path);
    return path_of("%.*s.%s.pageflip", (int)(name - path), path, name);
}

bool plain_has_sidecar(const char *path) {
    return pf__path_kind(sidecar_path(path).text) == PATH_FILE;
}

pf_data *read_sidecar(Plain *plain, pf_error *error) {
    Document *document = &plain->level.document;
    Path path = sidecar_path(document->path);
    plain->had_sidecar =
        files_find(document->overlay, path.text) || plain_has_sidecar(document->path);
    pf_bytes bytes = plain->had_sidecar ? document_read(document, path.text, error) : (pf_bytes){0};
    pf_data *sidecar = bytes.data ? pf_data_decode(bytes.data, bytes.size, path.text, error) : NULL;
    if (pf_data_int(sidecar, "version", 1, INT32_MAX, VERSION) > VERSION) {
        pf_data_fault(sidecar, "is from a newer Pageflip");
    }
    pf_bytes_free(&bytes);
    return sidecar;
}

static Path given_or_noted(const Plain *plain, const char *given, pf_data *sidecar,
                           const char *key) {
    const char *noted = pf_data_text(sidecar, key, NULL);
    if (given) {
        Path absolute = path_absolute(given);
        return absolute.text[0] ? absolute : path_of("%s", given);
    }
    return noted ? path_beside(plain->level.document.path, noted) : (Path){""};
}

bool take_settings(Plain *plain, pf_data *sidecar, const OpenOptions *options, pf_error *error) {
    const char *legend = options->legend ? options->legend : pf_data_text(sidecar, "legend", NULL);
    plain->legend = legend ? pf__span_copy(span_of(legend)) : NULL;
    plain->tiles_path = given_or_noted(plain, options->tiles, sidecar, "tiles");
    plain->level.palette_path = given_or_noted(plain, options->palette, sidecar, "palette");
    plain->columns = options->columns ? options->columns
                                      : pf_data_int(sidecar, "columns", 1, PF_MAX_MAP_SIDE, 0);
    plain->tile =
        options->tile.width
            ? options->tile
            : (pf_size){pf_data_int(sidecar, "tile_width", 1, PF_MAX_IMAGE_SIDE, USUAL_TILE),
                        pf_data_int(sidecar, "tile_height", 1, PF_MAX_IMAGE_SIDE, USUAL_TILE)};
    return !sidecar || pf_data_check(sidecar, error);
}

void take_shapes(Plain *plain, pf_data *sidecar) {
    pf_data *list = pf_data_get(sidecar, "shapes");
    for (int i = 0; i < pf_data_count(list); i++) {
        pf_data *item = pf_data_by_index(list, i);
        int code = pf_data_int(item, "code", 0, INT32_MAX, -1);
        pf_shape shape = {(pf_shape_kind)pf_data_choice(item, "shape", SHAPE_WORDS, 0),
                          pf_data_int(item, "left", 0, PF_MAX_IMAGE_SIDE, 0),
                          pf_data_int(item, "right", 0, PF_MAX_IMAGE_SIDE, 0)};
        for (int tile = 0; tile < plain->letter_count; tile++) {
            if ((int)plain->letters[tile] == code) {
                ((pf_shape *)plain->shapes.data)[tile] = shape;
            }
        }
    }
}

static void put_text(Buffer *out, const char *key, const char *text) {
    if (text) {
        pf__buffer_printf(out, ",\n  \"%s\": ", key);
        json_dialect.quote(NULL, out, text);
    }
}

static void put_path(Buffer *out, const char *key, const char *map, const char *path) {
    put_text(out, key, path[0] ? path_between(map, path).text : NULL);
}

static int put_shapes(const Plain *plain, Buffer *out) {
    int count = 0;
    pf__buffer_printf(out, ",\n  \"shapes\": [");
    for (int tile = 0; tile < plain->letter_count; tile++) {
        pf_shape shape = ((const pf_shape *)plain->shapes.data)[tile];
        Span words = span_of(SHAPE_WORDS);
        Span word = pf__span_word(&words, "");
        for (int i = 0; i < (int)shape.kind; i++) {
            word = pf__span_word(&words, "");
        }
        if (shape.kind != PF_SHAPE_EMPTY) {
            pf__buffer_printf(out, "%s\n    {\"code\": %u, \"shape\": \"%.*s\"", count++ ? "," : "",
                              plain->letters[tile], SPAN_ARGS(word));
            pf__buffer_printf(out,
                              shape.kind == PF_SHAPE_SLOPE ? ", \"left\": %d, \"right\": %d}" : "}",
                              shape.left, shape.right);
        }
    }
    pf__buffer_printf(out, "]\n}\n");
    return count;
}

bool write_sidecar(const Plain *plain, const char *path, Files *files, pf_error *error) {
    Buffer out = {0};
    pf__buffer_printf(&out, "{\n  \"version\": %d,\n  \"tile_width\": %d,\n  \"tile_height\": %d",
                      VERSION, plain->tile.width, plain->tile.height);
    size_t bare_size = out.size;
    if (plain->columns > 0) {
        pf__buffer_printf(&out, ",\n  \"columns\": %d", plain->cells->box.width);
    }
    put_path(&out, "tiles", path, plain->tiles_path.text);
    put_path(&out, "palette", path, plain->level.palette_path.text);
    put_text(&out, "legend", plain->legend);
    bool has_settings = out.size > bare_size;
    Path name = sidecar_path(path);
    bool is_wanted = put_shapes(plain, &out) > 0 || has_settings || plain->had_sidecar ||
                     files_find(&plain->level.document.known, name.text);
    bool ok = !is_wanted || files_add(files, name.text, pf__buffer_finish(&out, error), error);
    pf__buffer_free(&out);
    return ok;
}
