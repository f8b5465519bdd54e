/* Telling the kinds of map file apart, and reading the text and raw ones. */
#include "formats/map/map_file.h"

#include <stdlib.h>

#include "base/error.h"
#include "formats/map/ldtk/project.h"
#include "world/world.h"

static pf_map raw_map(pf_gfx *gfx, pf_bytes file, pf_map_desc desc, pf_error *error) {
    int layers = pf_max(desc.layer_count, 1);
    int64_t row_bytes = (int64_t)desc.column_count * layers;
    if (desc.row_count == 0) {
        desc.row_count = (int)(((int64_t)file.size + row_bytes - 1) / row_bytes);
    }
    if (!pf__map_check_plan(
            &(MapPlan){0, 0, desc.column_count, desc.row_count, {1, 1}, layers, layers}, error)) {
        return (pf_map){0};
    }
    if ((int64_t)file.size != row_bytes * desc.row_count) {
        FAIL(error, PF_ERROR_DAMAGED, "has %zu bytes, but %d rows of %d cells%s take %lld",
             file.size, desc.row_count, desc.column_count, layers > 1 ? " in each layer" : "",
             (long long)row_bytes * desc.row_count);
        return (pf_map){0};
    }
    desc.bytes = file.data;
    desc.cells = NULL;
    return pf__map_from_rows(gfx, &desc, NULL, desc.row_count, error);
}

/* Blank lines at the end are the editor's. Spaces are the author's if they fill a row, or if the
 * legend makes them a tile that shows. */
static int count_rows(Span text, const pf_map_desc *desc) {
    bool spaces_show = desc->legend && *desc->legend && strchr(desc->legend + 1, ' ');
    size_t widest = 1;
    int count = 0;
    for (int seen = 1; text.length > 0; seen++) {
        Span row = pf__span_row(&text);
        Span letters = pf__span_trim(row);
        Span used = {row.text, (size_t)(letters.text - row.text) + letters.length};
        if (letters.length > 0 && used.length > widest) {
            size_t width = 0;
            for (; used.length > 0; width++) {
                pf__utf8_next(&used);
            }
            widest = width > widest ? width : widest;
        }
        count = letters.length > 0 || row.length >= (spaces_show ? 1 : widest) ? seen : count;
    }
    return count;
}

static pf_map text_map(pf_gfx *gfx, pf_bytes file, pf_map_desc desc, pf_error *error) {
    Lines lines;
    if (!pf__lines_open(&lines, file.data, file.size, error)) {
        return (pf_map){0};
    }
    Span text = lines.rest;
    int count = count_rows(text, &desc);
    if (count > PF_MAX_MAP_SIDE) {
        FAIL(error, PF_ERROR_LIMIT, "%d rows are past the limit of %d", count, PF_MAX_MAP_SIDE);
        return (pf_map){0};
    }
    Span *rows = calloc((size_t)count + 1, sizeof *rows);
    if (!rows) {
        FAIL_MEMORY(error);
        return (pf_map){0};
    }
    for (int i = 0; i < count; i++) {
        rows[i] = pf__span_row(&text);
    }
    pf_map map = pf__map_from_rows(gfx, &desc, rows, count, error);
    free(rows);
    return map;
}

/* Many tools write .json and .xml, so what fails as Tiled's gets a second look. If it is another
 * tool's that we do not read, the error comes to say so. */
static bool turns_out_ldtk(const MapFiles *files, const char *name, pf_error *error) {
    pf_bytes file = {0};
    char *origin = NULL;
    if (!(pf__ends_with(name, ".json") || pf__ends_with(name, ".xml")) ||
        !files->read(files->context, name, &file, &origin, &(pf_error){0})) {
        return false;
    }
    bool is_ldtk = pf__is_ldtk_text(file);
    if (!is_ldtk && !pf__check_map_maker(name, file, error)) {
        FAIL_IN(error, origin);
    }
    pf_bytes_free(&file);
    free(origin);
    return is_ldtk;
}

static pf_map edited_map(Tiled tiled, const char *name, bool is_ldtk) {
    pf_map map = is_ldtk ? pf__ldtk_add_level(&tiled, name)
                         : pf__tiled_add_map(&tiled, NULL, name, tiled.options.desc.name);
    return pf__tiled_finish(&tiled) ? map : (pf_map){0};
}

pf_map pf__map_load(pf_gfx *gfx, const MapFiles *files, const char *name,
                    const pf_map_options *options, pf_error *error) {
    if (!gfx || !name) {
        FAIL(error, PF_ERROR_ARGUMENT, "a map needs a pf_gfx and a name");
        return (pf_map){0};
    }
    pf_map_options chosen = options ? *options : (pf_map_options){0};
    chosen.desc.name = chosen.desc.name ? chosen.desc.name : name;
    bool is_ldtk = pf__is_ldtk_name(name);
    if (is_ldtk || pf__is_tiled_name(name) || pf__ends_with(name, ".world")) {
        pf_map map = edited_map(pf__tiled_open(gfx, files, &chosen, error), name, is_ldtk);
        return !map.id && turns_out_ldtk(files, name, error)
                   ? edited_map(pf__tiled_open(gfx, files, &chosen, error), name, true)
                   : map;
    }
    pf_bytes file = {0};
    char *origin = NULL;
    if (!files->read(files->context, name, &file, &origin, error)) {
        return (pf_map){0};
    }
    pf_map map = {0};
    if (chosen.desc.column_count > 0) {
        map = raw_map(gfx, file, chosen.desc, error);
    } else if (pf__check_map_maker(name, file, error)) {
        map = text_map(gfx, file, chosen.desc, error);
    }
    if (!map.id) {
        FAIL_IN(error, origin);
    }
    pf_bytes_free(&file);
    free(origin);
    return map;
}

static pf_world edited_world(Tiled tiled, const char *name, bool is_ldtk) {
    int count = 0;
    pf_room *rooms = (is_ldtk ? pf__ldtk_add_rooms : pf__tiled_add_rooms)(&tiled, name, &count);
    pf_world world = {0};
    if (pf__tiled_finish(&tiled)) {
        name = tiled.options.desc.name ? tiled.options.desc.name : name;
        world = pf__world_create(tiled.gfx, name, rooms, count, tiled.error);
    }
    free(rooms);
    return world;
}

pf_world pf__world_load(pf_gfx *gfx, const MapFiles *files, const char *name,
                        const pf_map_options *options, pf_error *error) {
    if (!gfx || !name) {
        FAIL(error, PF_ERROR_ARGUMENT, "a world needs a pf_gfx and a name");
        return (pf_world){0};
    }
    pf_world world =
        edited_world(pf__tiled_open(gfx, files, options, error), name, pf__is_ldtk_name(name));
    return !world.id && turns_out_ldtk(files, name, error)
               ? edited_world(pf__tiled_open(gfx, files, options, error), name, true)
               : world;
}
