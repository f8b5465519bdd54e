/* pageflip info */
#include <stdio.h>

#include "cli/command.h"
#include "cli/options.h"
#include "convert/kinds.h"

typedef struct InfoOptions {
    bool json;
    pf_picture_options reading;
} InfoOptions;

static bool run(Job *job, const void *values) {
    const InfoOptions *given = values;
    if (job->operands.count != 1) {
        return FAIL_USAGE(job, "info takes one file; see pageflip info --help");
    }
    Input input;
    if (!job_read(job, job->operands.names[0], &input)) {
        return false;
    }
    input.reading = given->reading;
    Facts facts = {.json = given->json};
    facts_text(&facts, "file", input.path);
    facts_number(&facts, "bytes", (int64_t)input.bytes.size);
    bool ok = kind_of(&input)->describe(job, &input, &facts);
    pf_bytes text = facts_finish(&facts, &job->error);
    ok = ok && text.data;
    if (ok) {
        fwrite(text.data, 1, text.size, stdout);
    }
    pf_bytes_free(&text);
    pf_bytes_free(&input.bytes);
    return ok;
}

#define FIELD(name) offsetof(InfoOptions, name)

static const Option options[] = {
    {"--json", NULL, "write JSON, with every frame and colour", pf__option_switch, FIELD(json)},
    SCREEN_OPTION(FIELD(reading.screen)),
    STEP_OPTION(FIELD(reading.step)),
    SIZE_OPTION(FIELD(reading.tile)),
    {0},
};

const Command info_command = {
    .name = "info",
    .operands = "FILE",
    .summary = "says what a file is and holds",
    .details = "Says what a picture, palette, font, map, world, sound, song or zip is and holds.\n"
               "A file is known by its content, whatever its name.\n",
    .examples = "  pageflip info hero.aseprite\n"
                "  pageflip info SPRITES.PUT --json\n"
                "  pageflip info TILES.DAT --size 30x30\n"
                "  pageflip info TUNE.GDM\n",
    .options = options,
    .values = &(InfoOptions){0},
    .run = run,
};
