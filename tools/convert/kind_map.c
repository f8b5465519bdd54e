/* Maps and worlds from Tiled and LDtk, and the map files that are only named. */
#include "assets/map_files.h"
#include "convert/kinds.h"
#include "world/layouts/layout.h"

/* A map or a world, with all that it needs. */
typedef struct Loaded {
    pf_gfx *gfx;
    pf_palette palette;
    pf_map map;
    pf_world world;
} Loaded;

static bool is_world(const Input *input) { return pf__ends_with(input->path, ".world"); }

static bool is_ldtk(const Input *input) {
    return pf__is_ldtk_name(input->path) ||
           (pf__ends_with(input->path, ".json") && pf__is_ldtk_text(input->bytes));
}

static bool is_whole_project(const Input *input) {
    return is_ldtk(input) && !input->path[pf__ldtk_file_length(input->path)] &&
           !pf__ends_with(input->path, ".ldtkl");
}

/* A damaged map is still a map, so its name decides. */
static bool recognize(const Input *input) {
    return pf__is_tiled_name(input->path) || is_world(input) || is_ldtk(input);
}

static bool read_for_job(void *job, const char *path, pf_bytes *bytes, char **origin,
                         pf_error *error) {
    return pf__map_files_on_disk().read(NULL, path, bytes, origin, error) &&
           pf__names_add(&((Job *)job)->files_read, pf__span_copy(span_of(*origin)), error);
}

static void warn_for_job(void *job, const char *message) { job_warn(job, NULL, "%s", message); }

/* With --palette, colours are what a game with that palette would show. */
static bool choose_colors(Job *job, const ConvertOptions *given, pf_map_options *options) {
    options->color_use = given->palette ? PF_KEEP_INDICES : PF_ADOPT_COLORS;
    options->color_use = given->remap ? PF_MATCH_COLORS : options->color_use;
    options->index_count = given->colors;
    return !given->palette || job_read_palette(job, given->palette, options->palette) > 0;
}

/* `world` is the name to load as one, or NULL for a map. */
static bool load(Job *job, const ConvertOptions *given, const Input *input, const char *world,
                 Loaded *loaded) {
    *loaded = (Loaded){pf_gfx_create(NULL, &job->error)};
    pf_map_options options = {.palette = &loaded->palette};
    MapFiles files = pf__map_files_on_disk();
    files.context = job;
    files.read = read_for_job;
    files.warn = warn_for_job;
    files.no_objects = !is_ldtk(input);
    if (!loaded->gfx || !choose_colors(job, given, &options)) {
        return false;
    }
    if (world) {
        loaded->world = pf__world_load(loaded->gfx, &files, world, &options, &job->error);
    } else {
        loaded->map = pf__map_load(loaded->gfx, &files, input->path, &options, &job->error);
    }
    return loaded->map.id || loaded->world.id;
}

static void describe_world(const pf_gfx *gfx, pf_world world, bool has_depths, Facts *facts) {
    facts_begin_list(facts, "rooms");
    for (int i = 0; i < pf_room_count(gfx, world); i++) {
        pf_room room = pf_room_by_index(gfx, world, i);
        facts_item(facts);
        pf_map_info info = pf_describe_map(gfx, room.map);
        facts_text(facts, "name", info.name);
        facts_box(facts, room.bounds);
        if (has_depths) {
            facts_number(facts, "depth", pf_property_int(info.properties, "depth", 0));
        }
    }
    facts_end_list(facts);
}

static void describe_map(const pf_gfx *gfx, pf_map map, Facts *facts) {
    static const char *const kinds[] = {"tiles", "image", "objects", "group"};
    pf_map_info info = pf_describe_map(gfx, map);
    facts_number(facts, "width", info.cells.width);
    facts_number(facts, "height", info.cells.height);
    facts_number(facts, "tile_width", info.tile_size.width);
    facts_number(facts, "tile_height", info.tile_size.height);
    facts_text(facts, "orientation", pf__orientation_name(info.layout.orientation));
    if (info.layout.orientation >= PF_MAP_STAGGERED) {
        facts_text(facts, "stagger_axis", info.layout.stagger_x ? "x" : "y");
        facts_text(facts, "stagger_index", info.layout.stagger_even ? "even" : "odd");
    }
    if (info.layout.orientation == PF_MAP_HEXAGONAL) {
        facts_number(facts, "hex_side_length", info.layout.side_length);
    }
    facts_number(facts, "tile_count", info.tile_count - 1);
    facts_begin_list(facts, "layers");
    for (int i = 0; i < info.layer_count; i++) {
        pf_layer_info layer = pf_describe_layer(gfx, map, i);
        facts_item(facts);
        facts_text(facts, "name", layer.name);
        facts_text(facts, "kind", kinds[layer.kind]);
        facts_flag(facts, "visible", layer.visible);
    }
    facts_end_list(facts);
    facts_begin_list(facts, "objects");
    for (int i = 0; i < info.object_count; i++) {
        const pf_object *object = pf_object_by_index(gfx, map, i);
        facts_item(facts);
        facts_number(facts, "id", object->id);
        facts_text(facts, "name", object->name);
        facts_text(facts, "class", object->class_name);
        facts_box(facts, object->box);
    }
    facts_end_list(facts);
}

/* Their shapes are guessed from their names, so people need to see them. */
static void describe_int_grids(const pf_gfx *gfx, pf_map map, Facts *facts) {
    static const char *const shapes[] = {"none", "solid", "one_way", "ladder", "ladder", "slope"};
    facts_begin_list(facts, "int_grid_values");
    for (pf_tile tile = 1; tile < pf_describe_map(gfx, map).tile_count; tile++) {
        pf_tile_info info = pf_describe_tile(gfx, map, tile, 0);
        const pf_property *value = pf_find_property(info.properties, "value");
        if (value && value->kind == PF_PROPERTY_INT) {
            facts_item(facts);
            facts_text(facts, "layer", pf_property_text(info.properties, "layer", ""));
            facts_number(facts, "value", (int)value->number);
            facts_number(facts, "tile", tile);
            facts_text(facts, "class", info.class_name);
            facts_text(facts, "shape", shapes[info.shape.kind]);
        }
    }
    facts_end_list(facts);
}

/* A project is told as all its levels, and then the first of them. */
static bool describe(Job *job, const Input *input, Facts *facts) {
    bool is_project = is_whole_project(input);
    Path all = path_of("%s%s", input->path, is_project ? "#*" : "");
    Loaded loaded;
    bool ok = load(job, &(ConvertOptions){0}, input,
                   is_project || is_world(input) ? all.text : NULL, &loaded);
    if (ok) {
        facts_text(facts, "kind", loaded.world.id ? "world" : "map");
        facts_text(facts, "format", is_ldtk(input) ? "LDtk" : "Tiled");
    }
    if (loaded.world.id) {
        describe_world(loaded.gfx, loaded.world, is_project, facts);
    }
    if (ok && is_project) {
        loaded.map = pf_room_by_index(loaded.gfx, loaded.world, 0).map;
        facts_text(facts, "first_level", pf_describe_map(loaded.gfx, loaded.map).name);
    }
    if (loaded.map.id) {
        describe_map(loaded.gfx, loaded.map, facts);
    }
    if (ok && is_ldtk(input)) {
        describe_int_grids(loaded.gfx, loaded.map, facts);
    }
    pf_gfx_destroy(loaded.gfx);
    return ok;
}

/* Any other extension goes the way of a PNG file with the same picture. */
static bool write_picture(Job *job, const Conversion *conversion, const pf_picture *picture) {
    Input png = {conversion->first->path, pf_picture_encode(picture, PF_PICTURE_PNG, &job->error)};
    if (png.bytes.data && !pf__ends_with(conversion->output, ".png")) {
        bool ok = art_kind.convert(
            job, &(Conversion){conversion->options, conversion->inputs, &png, conversion->output});
        pf_bytes_free(&png.bytes);
        return ok;
    }
    if (!job_write(job, conversion->output, png.bytes)) {
        return false;
    }
    job_tell(job, conversion->output, "a map of %dx%d pixels", picture->frames->width,
             picture->frames->height);
    return true;
}

static bool convert(Job *job, const Conversion *conversion) {
    const Input *input = conversion->first;
    if (conversion->inputs->count > 1 || is_world(input)) {
        return FAIL_USAGE(job, "%s: maps are converted one at a time", input->path);
    }
    Loaded loaded;
    pf_picture *picture = NULL;
    bool ok = load(job, conversion->options, input, NULL, &loaded);
    if (ok) {
        picture = render_map(loaded.gfx, loaded.map, &loaded.palette, is_ldtk(input), &job->error);
        ok = picture ? write_picture(job, conversion, picture) : FAIL_IN(&job->error, input->path);
    }
    pf_picture_destroy(picture);
    pf_gfx_destroy(loaded.gfx);
    return ok;
}

const FileKind map_kind = {recognize, describe, convert};

static bool is_unread(const Input *input) {
    return !pf__check_map_maker(input->path, input->bytes, NULL);
}

static bool refuse_to_describe(Job *job, const Input *input, Facts *facts) {
    (void)facts;
    pf__check_map_maker(input->path, input->bytes, &job->error);
    return FAIL_IN(&job->error, input->path);
}

static bool refuse_to_convert(Job *job, const Conversion *conversion) {
    return refuse_to_describe(job, conversion->first, NULL);
}

const FileKind unread_map_kind = {is_unread, refuse_to_describe, refuse_to_convert};
