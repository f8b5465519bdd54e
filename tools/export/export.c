#include "export/export.h"

#include "cli/command.h"
#include "cli/options.h"
#include "os/files.h"
#include "os/program.h"

static const Target *const targets[] = {&web_target, &linux_target, &windows_target, &dos_target};
static const Exporter *const exporters[] = {
    [LANGUAGE_C] = &c_exporter, [LANGUAGE_LUA] = &lua_exporter};

static bool make_export(Export *export, const char *output) {
    Job *job = export->job;
    const Target *target = export->target;
    export->program =
        (target->name_program ? target->name_program : export_program_name)(export->project.name);
    export->top = path_of("%s/top", export->project.scratch.text);
    export->stage = path_of("%s/%s", export->top.text, export->program.text);
    const Exporter *exporter = export->exporter = exporters[export->project.language];
    /* A trial may add assets, and so decoders: only the program that it runs is made before it. */
    if (!export_check_place(export, output) || !exporter->check_tools(export) ||
        !pf__folder_make(export->stage.text, &job->error) || !exporter->take_code(export) ||
        !export_assets(export) || (target->runs_here && !exporter->stage_program(export)) ||
        !export_try(export) || (!target->runs_here && !exporter->stage_program(export)) ||
        (target->finish && !target->finish(export)) || !export_hand_out(export, output)) {
        return false;
    }
    if (!export->is_tried && !export->options->untried) {
        job_warn(job, export->project.given,
                 "does not build for this machine, so it was not tried");
    }
    export_tell_assets(export);
    job_tell(job, output, "%s; %s", export->is_tried ? "ready" : "written, but not tried",
             target->limits);
    return true;
}

static bool run(Job *job, const void *values) {
    const ExportOptions *given = values;
    Export export = {job, given};
    for (int i = 0; job->operands.count > 0 && i < PF_COUNT(targets); i++) {
        export.target =
            pf__same_word(job->operands.names[0], targets[i]->name) ? targets[i] : export.target;
    }
    const char *output = given->output;
    if (!export.target || job->operands.count > 2 || !output || !output[0]) {
        return FAIL_USAGE(job,
                          "export takes web, linux, windows or dos, a game's folder, and -o OUT");
    }
    pf__hold_interrupts();
    const char *path = job->operands.count == 2 ? job->operands.names[1] : ".";
    bool ok = project_open(job, &export.project, path) && make_export(&export, output);
    build_free(&export.build);
    pf__buffer_free(&export.code);
    pf__names_free(&export.mentions);
    pf__names_free(&export.left_out);
    project_close(&export.project);
    return ok;
}

#define FIELD(name) offsetof(ExportOptions, name)

static const Option options[] = {
    {"-o", "OUT", "a .zip, a folder or, for the web, an .html file", pf__option_text,
     FIELD(output)},
    {"--soundfont", "FILE", "records MIDI with this; default the game's own, if any",
     pf__option_text, FIELD(soundfont)},
    FORCE_OPTION(FIELD(force)),
    {"--no-trial", NULL, "do not start it first, as when it needs a file or a flag",
     pf__option_switch, FIELD(untried)},
    {0},
};

const Command export_command = {
    .name = "export",
    .operands = "TARGET DIR -o OUT",
    .summary = "makes a game for players: web, linux, windows or dos",
    .details =
        "Builds a game for the web, Linux, Windows or DOS, with its assets and the licences\n"
        "that it needs, and tries that it starts. Backups and art sources are left out. Only\n"
        "an export of the same game for the same target is replaced. The first export for\n"
        "each target fetches and builds libraries, in ~/.cache/pageflip. A game in Lua gets a\n"
        "player that is built once, and then needs no compiler.\n",
    .examples = "  pageflip export web rocks -o rocks.html\n"
                "  pageflip export web rocks -o for-itch.zip\n"
                "  pageflip export windows rocks -o rocks-windows.zip\n"
                "  pageflip export dos rocks -o rocks-dos\n",
    .options = options,
    .values = &(ExportOptions){0},
    .run = run,
};
