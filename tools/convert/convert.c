/* pageflip convert: finds the inputs, and hands them to their kind. */
#include <stdlib.h>

#include "assets/assets.h"
#include "cli/command.h"
#include "cli/ledger.h"
#include "cli/options.h"
#include "convert/kinds.h"
#include "formats/image/picture.h"
#include "os/files.h"

/* A list may come from DOS or Windows, with its slashes and its freedom of letter case. Unlike
 * pf__path_as_on_disk, `folder` is listed once, however long the list. The path is to free. */
static char *path_from_list(Assets *folder, const char *list_path, Span line) {
    if (line.length >= 2 && line.text[0] == '"' && line.text[line.length - 1] == '"') {
        line = (Span){line.text + 1, line.length - 2};
    }
    Path name = path_of("%.*s", (int)line.length, line.text);
    Path path = line.length < PATH_SIZE ? path_from_file(list_path, name.text) : name;
    AssetFile file;
    if (pf__path_kind(path.text) == PATH_MISSING &&
        pf__assets_read(folder, name.text, &file, NULL)) {
        pf_bytes_free(&file.bytes);
        return file.origin;
    }
    return pf__span_copy(span_of(path.text));
}

static bool add_lines(Job *job, const Input *list, Assets *folder, NameList *inputs) {
    Lines lines;
    if (!pf__lines_open(&lines, list->bytes.data, list->bytes.size, &job->error)) {
        return false;
    }
    int count_before = inputs->count;
    for (Span line; pf__lines_next(&lines, &line);) {
        if (line.text[0] == '#') {
            continue;
        }
        if (!pf__names_add(inputs, path_from_list(folder, list->path, line), &job->error)) {
            return false;
        }
        const char *path = inputs->names[inputs->count - 1];
        if (pf__path_kind(path) == PATH_MISSING) {
            return FAIL_AT(&job->error, lines.number, "there is no file %s", path);
        }
    }
    return inputs->count > count_before || FAIL(&job->error, PF_ERROR_DAMAGED, "names no files");
}

static bool add_list(Job *job, const char *path, NameList *inputs) {
    Input list;
    if (!job_read(job, path, &list)) {
        return false;
    }
    Assets folder = {0};
    bool ok = pf__assets_mount(&folder, path_take(pf__path_folder(path)).text, &job->error) &&
              (add_lines(job, &list, &folder, inputs) || FAIL_IN(&job->error, path));
    pf__assets_free(&folder);
    pf_bytes_free(&list.bytes);
    return ok;
}

static bool add_folder(Job *job, const char *path, NameList *inputs) {
    Assets folder = {0};
    char **names = pf__assets_mount(&folder, path, &job->error)
                       ? pf__assets_list(&folder, "", &job->error)
                       : NULL;
    bool ok = names && (names[0] || FAIL_FILE(job, path, PF_ERROR_MISSING, "has no files"));
    for (int i = 0; ok && names[i]; i++) {
        ok = pf__names_add(inputs, pf__name_join(path, names[i]), &job->error);
    }
    free(names);
    pf__assets_free(&folder);
    return ok;
}

static bool find_inputs(Job *job, const ConvertOptions *given, NameList *inputs) {
    bool ok = true;
    for (int i = 0; ok && i < job->operands.count - 1; i++) {
        const char *path = job->operands.names[i];
        ok = pf__path_kind(path) == PATH_FOLDER
                 ? add_folder(job, path, inputs)
                 : pf__names_add(inputs, pf__span_copy(span_of(path)), &job->error);
    }
    return ok && (!given->list || add_list(job, given->list, inputs));
}

/* A list may gain and lose inputs. But `convert *.png` must not take b.png for its own just because
 * that was once made from a.png alone. */
static bool describe_sources(Job *job, const Conversion *conversion, Ledger *ledger) {
    const ConvertOptions *given = conversion->options;
    const NameList *inputs = conversion->inputs;
    int count = job->operands.count - 1;
    const char *extension = path_extension(conversion->output);
    bool may_be_glob =
        count > 1 && extension[0] && pf__ends_with(job->operands.names[count - 1], extension);
    ledger->recipe = may_be_glob ? "join" : "convert";
    const char *first = given->list ? given->list : job->operands.names[0];
    bool ok = strcmp(first, inputs->names[0]) == 0 || ledger_add_source(ledger, first, &job->error);
    for (int i = 0; ok && i < inputs->count; i++) {
        ok = ledger_add_source(ledger, inputs->names[i], &job->error);
    }
    return ok;
}

static bool run(Job *job, const void *values) {
    const ConvertOptions *given = values;
    if (job->operands.count < (given->list ? 1 : 2)) {
        return FAIL_USAGE(job, "convert takes a file to read and one to write; see pageflip "
                               "convert --help");
    }
    if (given->remap && !given->palette) {
        return FAIL_USAGE(job, "--remap needs a --palette to map to");
    }
    const char *output = job->operands.names[job->operands.count - 1];
    NameList inputs = {0};
    Input first = {0};
    Conversion conversion = {given, &inputs, &first, output};
    Ledger ledger = {.force = given->force};
    job->ledger = &ledger;
    bool ok = find_inputs(job, given, &inputs) && job_read(job, inputs.names[0], &first) &&
              job_check_apart(job, output) && describe_sources(job, &conversion, &ledger);
    first.reading = given->reading;
    const FileKind *kind = ok ? kind_of(&first) : NULL;
    ok = ok &&
         (kind->convert ? kind->convert(job, &conversion)
                        : FAIL_FILE(job, first.path, PF_ERROR_UNSUPPORTED, "%s", kind->refusal));
    if (ok) {
        ledger_note(&ledger, output);
    }
    ledger_close(&ledger);
    job->ledger = NULL;
    pf_bytes_free(&first.bytes);
    pf__names_free(&inputs);
    return ok;
}

#define FIELD(name) offsetof(ConvertOptions, name)

static const Option options[] = {
    {"--frame", "N[-M]", "only this frame or these, counted from 0", option_range, FIELD(frames), 0,
     PICTURE_MAX_FRAMES},
    {"--animation", "NAME", "only the frames of this tag, in the order they play", pf__option_text,
     FIELD(animation)},
    {"--palette", "FILE", "the output's colours; true colour is mapped to them", pf__option_text,
     FIELD(palette)},
    {"--remap", NULL, "map indexed pictures to --palette too, changing indices", pf__option_switch,
     FIELD(remap)},
    {"--colors", "N", "make a palette of at most N colours, and map to that", pf__option_int,
     FIELD(colors), 2, 256},
    {"--dither", NULL, "mix colours where the palette lacks one", pf__option_switch, FIELD(dither)},
    {"--key", "INDEX", "the index that is see-through", pf__option_int, FIELD(key), 0, 255},
    SCREEN_OPTION(FIELD(reading.screen)),
    STEP_OPTION(FIELD(reading.step)),
    SIZE_OPTION(FIELD(reading.tile)),
    {"--sheet", NULL, "lay the frames side by side, whatever the format", pf__option_switch,
     FIELD(sheet)},
    {"--columns", "N", "the same, with N frames to a row", pf__option_int, FIELD(columns), 1,
     PF_MAX_IMAGE_SIDE},
    {"--delay", "MS", "how long a GIF shows each frame", pf__option_int, FIELD(delay), 10, 655350},
    {"--list", "FILE", "read the names of the inputs from a file, one to a line", pf__option_text,
     FIELD(list)},
    {"--bits", "6|8", "write .pal as raw bytes of this depth, not as JASC text", option_one_of,
     FIELD(bits)},
    {"--soundfont", "FILE", "the .sf2 file to play MIDI with; default the system's",
     pf__option_text, FIELD(soundfont)},
    FORCE_OPTION(FIELD(force)),
    {0},
};

const Command convert_command = {
    .name = "convert",
    .operands = "IN... OUT",
    .summary = "converts, joins and splits files",
    .details = "Reads each IN, known by its content, and writes what the extension of OUT names.\n"
               "Palette indices stay as they are. Several inputs, or a folder, are joined in\n"
               "order. With %d or %03d in OUT, each frame gets a file of its own. A file\n"
               "is replaced only if convert made it from the same input.\n\n"
               "  .png .pcx .bmp   a picture; several frames make a sheet\n"
               "  .gif             a picture or an animation\n"
               "  .bsv .put        a BSAVE screen, or a set of GET/PUT arrays\n"
               "  .raw             index bytes, frame after frame: a tile bank\n"
               "  .rgba            four bytes a pixel, as decoded, frame after frame\n"
               "  .pal .gpl .hex   a palette: JASC, GIMP, or one rrggbb to a line\n"
               "  .wav             a sound or a song, played once\n",
    .examples = "  pageflip convert TITLE.BSV title.png --palette TITLE.PAL\n"
                "  pageflip convert hero.aseprite walk.gif --animation walk\n"
                "  pageflip convert sheet.png walk.gif --size 16x24 --delay 80\n"
                "  pageflip convert intro.flc intro-%03d.png\n"
                "  pageflip convert grass.bmp wall.bmp water.bmp tiles.raw\n"
                "  pageflip convert title.png hero.png sky.jpg game.pal\n"
                "  pageflip convert sky.jpg sky.pcx --palette game.pal --dither\n"
                "  pageflip convert TUNE.GDM tune.wav\n",
    .options = options,
    .values = &(ConvertOptions){.key = KEY_NOT_GIVEN},
    .run = run,
};
