/* Tiled's maps and worlds. */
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

/* A damaged map is still a map, so its name decides. */
static bool recognize(const Input *input) {
    return pf__is_tiled_name(input->path) || is_world(input);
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

static bool load(Job *job, const ConvertOptions *given, const Input *input, Loaded *loaded) {
    *loaded = (Loaded){pf_gfx_create(NULL, &job->error)};
    pf_map_options options = {.palette = &loaded->palette};
    MapFiles files = pf__map_files_on_disk();
    files.context = job;
    files.read = read_for_job;
    files.warn = warn_for_job;
    files.no_objects = true;
    if (!loaded->gfx || !choose_colors(job, given, &options)) {
        return false;
    }
    if (is_world(input)) {
        loaded->world = pf__world_load(loaded->gfx, &files, input->path, &options, &job->error);
    } else {
        loaded->map = pf__map_load(loaded->gfx, &files, input->path, &options, &job->error);
    }
    return loaded->map.id || loaded->world.id;
}

static void describe_world(const pf_gfx *gfx, pf_world world, Facts *facts) {
    facts_begin_list(facts, "rooms");
    for (int i = 0; i < pf_room_count(gfx, world); i++) {
        pf_room room = pf_room_by_index(gfx, world, i);
        facts_item(facts);
        facts_text(facts, "name", pf_describe_map(gfx, room.map).name);
        facts_box(facts, room.bounds);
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

static bool describe(Job *job, const Input *input, Facts *facts) {
    Loaded loaded;
    bool ok = load(job, &(ConvertOptions){0}, input, &loaded);
    if (ok) {
        facts_text(facts, "kind", is_world(input) ? "world" : "map");
        facts_text(facts, "format", "Tiled");
    }
    if (loaded.world.id) {
        describe_world(loaded.gfx, loaded.world, facts);
    } else if (loaded.map.id) {
        describe_map(loaded.gfx, loaded.map, facts);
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
    bool ok = load(job, conversion->options, input, &loaded);
    if (ok) {
        picture = render_map(loaded.gfx, loaded.map, &loaded.palette, &job->error);
        ok = picture ? write_picture(job, conversion, picture) : FAIL_IN(&job->error, input->path);
    }
    pf_picture_destroy(picture);
    pf_gfx_destroy(loaded.gfx);
    return ok;
}

const FileKind map_kind = {recognize, describe, convert};
