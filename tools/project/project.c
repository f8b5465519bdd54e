#include "project/project.h"

#include <pageflip/files.h>

#include "lua/player/places.h"
#include "os/files.h"
#include "os/scratch.h"

enum { MAX_NAMES = 20000, MAX_DEPTH = 8 };

/* ---- Sources ---- */

typedef struct Search {
    NameList *sources, *headers;
    int names_seen;
    pf_error *error;
    Language language;
    bool has_cpp;
} Search;

static bool holds(const char *folder, const char *name) {
    return pf__path_kind(path_of("%s/%s", folder, name).text) != PATH_MISSING;
}

/* A build, an export, or a copy of Pageflip, is not the game's code either. */
static bool is_for_code(const char *path, int depth) {
    const char *name = pf__path_base(path);
    bool is_reserved = strcmp(name, "assets") == 0 || strcmp(name, "mods") == 0 ||
                       strcmp(name, "tests") == 0 || strcmp(name, "tools") == 0;
    return depth < MAX_DEPTH && !(depth == 0 && is_reserved) && !holds(path, "CMakeCache.txt") &&
           !holds(path, LUA_CODE_FOLDER) && !holds(path, "include/pageflip.h");
}

static bool list_code(Search *search, const char *folder, int depth) {
    const char *extensions = search->language == LANGUAGE_C ? ".c .h .cpp" : ".lua";
    NameList names = {0};
    bool ok = pf__names_add_folder(&names, folder, search->error);
    pf__names_sort(&names);
    search->names_seen += names.count;
    if (search->names_seen > MAX_NAMES) {
        ok = FAIL(search->error, PF_ERROR_LIMIT,
                  "%s: a game's folder may hold %d files beside its assets", folder, MAX_NAMES);
    }
    for (int i = 0; ok && i < names.count; i++) {
        const char *name = names.names[i];
        Path path = path_of("%s/%s", folder, name);
        PathKind kind = pf__name_is_junk(name) ? PATH_OTHER : pf__path_kind(path.text);
        if (kind == PATH_FOLDER && is_for_code(path.text, depth)) {
            ok = list_code(search, path.text, depth + 1);
        } else if (kind == PATH_FILE && path_has_extension(name, extensions)) {
            search->has_cpp |= pf__ends_with(name, ".cpp");
            bool is_source = path_has_extension(name, ".c .lua");
            ok = pf__names_add(is_source ? search->sources : search->headers,
                               pf__format("%s", path.text), search->error);
        }
    }
    pf__names_free(&names);
    return ok;
}

bool project_list(const Project *project, NameList *sources, NameList *headers, pf_error *error) {
    if (project->is_one_file) {
        char *path = pf__format("%s/%s", project->folder.text, pf__path_base(project->given));
        return pf__names_add(sources, path, error);
    }
    Search search = {sources, headers, 0, error, project->language};
    return list_code(&search, project->folder.text, 0) &&
           (sources->count > 0 || search.has_cpp ||
            FAIL(error, PF_ERROR_MISSING,
                 "%s: has no C files and no " LUA_MAIN "; pageflip new starts a game",
                 project->given));
}

bool project_list_beside(const Project *project, NameList *files, pf_error *error) {
    return list_code(&(Search){files, files, 0, error}, project->folder.text, MAX_DEPTH);
}

/* ---- Opening ---- */

/* A game in C may have a script of that name, and one in Lua a library with some C in it. */
static bool is_folder_of_lua(const char *folder) {
    if (!holds(folder, LUA_MAIN)) {
        return false;
    }
    NameList paths = {0};
    list_code(&(Search){&paths, &paths}, folder, 0);
    bool uses_kit = false;
    for (int i = 0; i < paths.count && !uses_kit; i++) {
        pf_bytes text = pf_file_read(paths.names[i], NULL);
        uses_kit = text.data && strstr((const char *)text.data, "pageflip");
        pf_bytes_free(&text);
    }
    pf__names_free(&paths);
    return !uses_kit;
}

static void find_folder(Project *project, const char *path) {
    size_t length = project->is_one_file ? (size_t)(pf__path_base(path) - path) : strlen(path);
    while (length > 1 && path[length - 1] == '/') {
        length--;
    }
    /* A compiler takes a path that starts with - or @ for an option. */
    const char *before = strchr("-@", path[0]) ? "./" : "";
    project->folder = length > 0 ? path_of("%s%.*s", before, (int)length, path) : path_of(".");
    project->assets = path_of("%s/assets", project->folder.text);
    project->has_assets = pf__path_kind(project->assets.text) == PATH_FOLDER;
    if (!project->has_assets) {
        project->assets = project->folder;
    }
}

bool project_open(Job *job, Project *project, const char *path) {
    *project = (Project){.given = path, .is_one_file = pf__path_kind(path) != PATH_FOLDER};
    Path real = path_take(pf__path_real(path));
    if (!real.text[0]) {
        return pf__fail_errno(&job->error, path, "cannot be read");
    }
    Path name = path_of("%s", pf__path_base(project->is_one_file ? path : real.text));
    if (project->is_one_file && !path_has_extension(path, ".c .cpp .lua")) {
        return FAIL_USAGE(job, "%s: is neither a folder nor a C or Lua file", path);
    }
    bool is_lua = project->is_one_file ? pf__ends_with(path, ".lua") : is_folder_of_lua(path);
    project->language = is_lua ? LANGUAGE_LUA : LANGUAGE_C;
    name.text[strlen(name.text) - (project->is_one_file ? strlen(path_extension(path)) : 0)] = 0;
    find_folder(project, path);
    if (project->is_one_file && strcmp(pf__path_base(path), LUA_MAIN) == 0) {
        name = path_of("%s", pf__path_base(path_real(project->folder.text).text));
    }
    pf__text_copy(project->name, sizeof project->name, name.text[0] ? name.text : "game");
    project->scratch =
        path_take(find_kit(job, &project->kit) ? pf__scratch_make(&job->error) : NULL);
    return project->scratch.text[0] != 0;
}

void project_close(Project *project) {
    if (project->scratch.text[0]) {
        pf__remove_tree(project->scratch.text);
        project->scratch.text[0] = 0;
    }
}
