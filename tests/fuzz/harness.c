#include "parsers.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/runner.h"
#include "assets/layer.h"
#include "base/error.h"

Parser *parser_named(const char *name) {
    static const struct {
        const char *name;
        Parser *take;
    } all[] = {
        {"picture", take_picture},   {"palette", take_palette}, {"font", take_font},
        {"model", take_model},       {"sound", take_sound},     {"map", take_map},
        {"ldtk", take_ldtk},         {"town", take_town},       {"script", take_script},
        {"zip", take_zip},           {"replay", take_replay},   {"save", take_save},
        {"settings", take_settings}, {"packets", take_packets}, {"noted_save", take_noted_save},
        {"renewal", take_renewal},   {"layout", take_layout},   {"sheet", take_sheet},
        {"sfxr", take_sfxr},         {"source", take_source},   {"arguments", take_arguments},
        {"lua_save", take_lua_save}, {"listing", take_listing}};
    for (int i = 0; name && i < PF_COUNT(all); i++) {
        if (strcmp(name, all[i].name) == 0) {
            return all[i].take;
        }
    }
    fprintf(stderr, "there is no parser '%s'\n", name ? name : "");
    exit(2);
}

bool feed(Parser *parser, const void *bytes, size_t size, pf_error *error) {
    *error = (pf_error){0};
    bool taken = parser((Span){bytes, size}, error);
    if (!taken &&
        (error->code == PF_OK || !error->message[0] || strpbrk(error->message, "\n\r\x1b"))) {
        printf("refused without one plain line: code %d, \"%s\"\n", error->code, error->message);
        fflush(stdout);
        abort();
    }
    return taken;
}

/* ---- A scratch folder ---- */

static char scratch[1024];

static void empty_scratch(void) {
    DIR *folder = opendir(scratch);
    for (struct dirent *entry; folder && (entry = readdir(folder));) {
        unlinkat(dirfd(folder), entry->d_name, 0);
    }
    if (folder) {
        closedir(folder);
    }
}

static void remove_scratch(void) {
    empty_scratch();
    rmdir(scratch);
}

static const char *scratch_folder(void) {
    if (!scratch[0]) {
        const char *temporary = getenv("TMPDIR");
        snprintf(scratch, sizeof scratch, "%s/pageflip-XXXXXX", temporary ? temporary : "/tmp");
        if (!mkdtemp(scratch) || atexit(remove_scratch) != 0) {
            abort();
        }
    }
    return scratch;
}

/* ---- Assets in memory ---- */

static struct {
    Span input;
    const char *name;
    bool has_parts;
} bundle;

/* The part at `rest`, which moves on to the next one's name. */
static Span next_part(Span *rest) {
    const char *end = bundle.has_parts ? memchr(rest->text, '\f', rest->length) : NULL;
    Span part = {rest->text, end ? (size_t)(end - rest->text) : rest->length};
    size_t taken = part.length + (end != NULL);
    *rest = (Span){rest->text + taken, rest->length - taken};
    return part;
}

static bool find_part(const char *name, Span *found) {
    Span rest = bundle.input;
    *found = next_part(&rest);
    bool matches = strcmp(name, bundle.name) == 0;
    while (!matches && rest.length > 0) {
        *found = next_part(&rest);
        matches = pf__span_skip(found, name) && pf__span_skip(found, "\n");
    }
    return matches;
}

static pf_bytes stand_in_sheet(pf_error *error) {
    uint8_t indices[32 * 32];
    for (size_t i = 0; i < sizeof indices; i++) {
        indices[i] = (uint8_t)(i % 23);
    }
    pf_picture_frame frame = {32, 32, indices, .palette = pf_vga_palette()};
    return pf_picture_encode(&(pf_picture){.frames = &frame, .frame_count = 1}, PF_PICTURE_BMP,
                             error);
}

static bool read_part(AssetLayer *layer, const char *name, AssetFile *file, pf_error *error) {
    (void)layer;
    Span part;
    bool is_part = find_part(name, &part);
    if (!is_part && !pf__ends_with(name, ".png") && !pf__ends_with(name, ".pcx")) {
        return FAIL(error, PF_ERROR_MISSING, "no such file");
    }
    if (!file) {
        return true;
    }
    file->bytes =
        is_part ? (pf_bytes){(uint8_t *)pf__span_copy(part), part.length} : stand_in_sheet(error);
    file->origin = pf__span_copy(span_of(name));
    if (!file->bytes.data || !file->origin) {
        pf__asset_file_free(file);
        return FAIL_MEMORY(error);
    }
    return true;
}

static bool list_parts(AssetLayer *layer, const char *folder, NameList *names, pf_error *error) {
    (void)layer;
    Span rest = bundle.input;
    next_part(&rest);
    bool ok = *folder || pf__names_add(names, pf__span_copy(span_of(bundle.name)), error);
    while (ok && !*folder && rest.length > 0) {
        Span name = next_part(&rest);
        const char *end = memchr(name.text, '\n', name.length);
        name.length = end ? (size_t)(end - name.text) : 0;
        ok = name.length == 0 || pf__names_add(names, pf__span_copy(name), error);
    }
    return ok;
}

static bool has_folder(AssetLayer *layer, const char *folder) { return layer && !*folder; }
static void leave(AssetLayer *layer) { (void)layer; }

/* ---- Apps ---- */

static pf_app *open_app(const char *flag, const char *value, pf_error *error) {
    const char *given[] = {"fuzz", "--headless", "--assets", scratch_folder(), flag, value};
    static char words[PF_COUNT(given)][sizeof scratch + 64];
    char *argv[PF_COUNT(given)];
    int count = 0;
    for (; count < PF_COUNT(given) && given[count]; count++) {
        snprintf(words[count], sizeof words[0], "%s", given[count]);
        argv[count] = words[count];
    }
    pf_config config = {
        .width = 64, .height = 48, .players = 2, .state_size = STATE_BYTES, .fields = state_fields};
    pf_app *app = pf__app_create(&config, NULL, count, argv);
    if (!app) {
        FAIL_MEMORY(error);
    } else if (report_of(app)->status != 0) {
        finish(app, error);
        return NULL;
    }
    return app;
}

pf_app *open_on(Span input, const char *name, bool has_parts, pf_error *error) {
    static const LayerCalls calls = {read_part, list_parts, has_folder, leave};
    bundle.input = input;
    bundle.name = name;
    bundle.has_parts = has_parts;
    pf_app *app = open_app(NULL, NULL, error);
    if (app) {
        AssetLayer *layer = loader_of(app)->assets.layers;
        layer->calls->close(layer);
        layer->calls = &calls;
    }
    return app;
}

const char *save_input(Span input, const char *name, pf_error *error) {
    static char path[sizeof scratch + 64];
    snprintf(path, sizeof path, "%s/%s", scratch_folder(), name);
    empty_scratch();
    FILE *file = fopen(path, "wb");
    bool ok = file && fwrite(input.text, 1, input.length, file) == input.length;
    if (!file || fclose(file) != 0 || !ok) {
        FAIL_MEMORY(error);
        return NULL;
    }
    return path;
}

pf_app *open_with_file(Span input, const char *name, const char *flag, bool gives_folder,
                       pf_error *error) {
    const char *path = save_input(input, name, error);
    return path ? open_app(flag, gives_folder ? scratch : path, error) : NULL;
}

bool finish(pf_app *app, pf_error *error) {
    if (!app) {
        return false;
    }
    pf__check_data_files(loader_of(app));
    *error = report_of(app)->status != 0 ? report_of(app)->failure : *error;
    pf_close(app);
    return error->code == PF_OK;
}
