/* The export of a game in C: its code is compiled, and linked with the target's libraries. */
#include "export/export.h"

static bool take_code(Export *export) {
    NameList paths = {0};
    bool ok = project_list(&export->project, &paths, &paths, &export->job->error);
    for (int i = 0; ok && i < paths.count; i++) {
        ok = export_read_code(export, paths.names[i], NULL);
    }
    pf__names_free(&paths);
    return ok;
}

static bool stage_program(Export *export) { return export->target->build(export); }

static bool stand_in(Export *export, const char *folder, Words *command) {
    Build build = {.project = &export->project,
                   .output = path_of("%s/%s", folder, export->program.text)};
    build_use_own_compiler(&build);
    words_split(&build.compile, "-O1");
    build_use_own_library(&build);
    bool ok = build_whole(&build);
    build_free(&build);
    words_add(command, "./%s", export->program.text);
    return ok;
}

const Exporter c_exporter = {export_check_tools, take_code, stage_program, stand_in, ".id = "};
