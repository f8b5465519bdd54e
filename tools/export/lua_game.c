/* The export of a game in Lua: its files as they are, beside a copy of the player. */
#include "export/export.h"
#include "lua/player/places.h"
#include "os/files.h"

typedef struct Taking {
    Export *export;
    NameList modules; /* that the files so far ask for */
} Taking;

static Path staged_code(const Export *export) {
    return path_of("%s/" LUA_CODE_FOLDER, export->stage.text);
}

static bool take_file(Taking *taking, const char *path, const char *name) {
    Export *export = taking->export;
    Path to = path_of("%s/%s", staged_code(export).text, name);
    return pf__path_kind(to.text) == PATH_FILE ||
           ((export_check_name(export, name) || FAIL_IN(&export->job->error, path)) &&
            export_read_code(export, path, &taking->modules) && export_copy(export, path, to.text));
}

/* One that is not there is left for the game to find missing: it may well expect that. */
static bool take_module(Taking *taking, const char *module) {
    const Project *project = &taking->export->project;
    Path stem = path_of("%s", module);
    for (char *dot = strchr(stem.text, '.'); dot; dot = strchr(dot, '.')) {
        *dot = '/';
    }
    const Path names[] = {path_of("%s.lua", stem.text), path_of("%s/init.lua", stem.text)};
    for (int i = 0; i < PF_COUNT(names); i++) {
        Path path = path_of("%s/%s", project->folder.text, names[i].text);
        if (pf__path_kind(path.text) != PATH_FILE) {
            continue;
        }
        if (project->is_one_file && pf__same_word(names[i].text, LUA_MAIN) &&
            !pf__same_file(path.text, project->given)) {
            return FAIL_FILE(taking->export->job, path.text, PF_ERROR_ARGUMENT,
                             "has the name that %s takes in an export; rename it", project->given);
        }
        return take_file(taking, path.text, names[i].text);
    }
    return true;
}

/* A single file may lie among anything, so only what it requires by name goes with it. A folder's
 * files all go, and those of its tools or tests that they require. */
static bool take_code(Export *export) {
    const Project *project = &export->project;
    Taking taking = {export};
    NameList paths = {0};
    bool ok = project_list(project, &paths, &paths, &export->job->error);
    for (int i = 0; ok && i < paths.count; i++) {
        const char *name = paths.names[i] + strlen(project->folder.text) + 1;
        ok = take_file(&taking, paths.names[i], project->is_one_file ? LUA_MAIN : name);
    }
    for (int i = 0; ok && i < taking.modules.count; i++) {
        ok = take_module(&taking, taking.modules.names[i]);
    }
    pf__names_free(&paths);
    pf__names_free(&taking.modules);
    return ok;
}

/* This command plays a copy of the staged code, under the program's name. */
static bool stand_in(Export *export, const char *folder, Words *command) {
    Path code = staged_code(export);
    PackList list = {0};
    bool ok = pf__pack_list(&list, code.text, NULL);
    for (int i = 0; ok && i < list.files.count; i++) {
        ok = export_copy(
            export, path_of("%s/%s", code.text, list.files.names[i]).text,
            path_of("%s/%s/%s", folder, export->program.text, list.files.names[i]).text);
    }
    pf__pack_list_free(&list);
    words_add(command, "%s run ./%s --plain", path_take(pf__program_path()).text,
              export->program.text);
    if (export->taken > 0) {
        words_add(command, "--assets=assets");
    }
    return ok;
}

const Exporter lua_exporter = {player_check_tools, take_code, player_stage, stand_in, "id = "};
