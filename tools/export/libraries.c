/* The library and all that it needs, built for a target in the user's cache by cmake/export. */
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include <pageflip/files.h>

#include "export/export.h"
#include "os/files.h"

bool export_find_cache(Export *export, Path *folder) {
    pf_error *error = &export->job->error;
    const char *chosen = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    if (chosen && chosen[0] == '/') {
        *folder = path_of("%s/pageflip/%s", chosen, export->target->name);
    } else if (home && home[0]) {
        *folder = path_of("%s/.cache/pageflip/%s", home, export->target->name);
    } else {
        return FAIL(error, PF_ERROR_MISSING, "set HOME or XDG_CACHE_HOME, for a cache");
    }
    return true;
}

bool export_in_turn(Export *export, const char *path, bool (*work)(Export *export)) {
    pf_error *error = &export->job->error;
    if (!pf__folder_make(path_take(pf__path_folder(path)).text, error)) {
        return false;
    }
    int lock = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    bool ok = (lock >= 0 && lockf(lock, F_LOCK, 0) == 0) ||
              pf__fail_errno(error, path, "cannot be locked");
    ok = ok && work(export);
    if (lock >= 0) {
        close(lock);
    }
    return ok;
}

static bool build_libraries(Export *export, const char *folder) {
    pf_error *error = &export->job->error;
    Path cache = path_take(pf__path_folder(folder));
    Path log = path_of("%s/log.txt", folder);
    Path failure = path_of("%s/build/failure.txt", folder);
    if (pf__path_kind(path_of("%s/build/lib/libpageflip.a", folder).text) != PATH_FILE) {
        job_tell(export->job, folder, "building the libraries, once; this takes a few minutes");
    }
    Path compiler = {""};
    for (int i = 0; i < export->build.compiler.list.count; i++) {
        compiler =
            path_of("%s%s%s", compiler.text, i ? " " : "", export->build.compiler.list.names[i]);
    }
    Words words = {0};
    words_add(&words, "cmake -DPF_CACHE=%s -DPF_TARGET=%s -DPF_COMPILER=%s", cache.text,
              export->target->name, compiler.text);
    words_add(&words, "-P %s/cmake/export/Prepare.cmake", export->project.kit.text);
    remove(failure.text);
    int status = words_run(&words, log.text, error);
    if (status > 0) {
        /* The cause, if the project knows it, is longer than an error can hold. */
        pf_bytes cause = pf_file_read(failure.text, NULL);
        fprintf(stderr, "%s%s", cause.data ? "pageflip: " : "",
                cause.data ? (const char *)cause.data : "");
        pf_bytes_free(&cause);
        FAIL(error, PF_ERROR_SYSTEM, "the libraries could not be built; see %s", log.text);
    }
    return status == 0;
}

/* ---- Notices ---- */

/* GNU ld's map also names what it has dropped, so only its section of code counts. */
static const char *kept_part(char *map) {
    char *start = strstr(map, "\n.text ");
    char *end = start ? strstr(start + 1, "\n.") : NULL;
    if (end) {
        *end = 0;
    }
    return start ? start : map;
}

/* Each file in the folder is a line to look for in the linker's map, and then a licence. */
static bool write_notices(Export *export, const char *folder, const char *map_path) {
    pf_error *error = &export->job->error;
    NameList names = {0};
    Buffer text = {0};
    pf_bytes map = pf_file_read(map_path, error);
    bool ok = map.data && pf__names_add_folder(&names, folder, error);
    const char *linked = ok ? kept_part((char *)map.data) : "";
    pf__names_sort(&names);
    pf__buffer_printf(&text, NOTICES_START " and the libraries below.\n");
    for (int i = 0; ok && i < names.count; i++) {
        pf_bytes notice = pf_file_read(path_of("%s/%s", folder, names.names[i]).text, error);
        ok = notice.data != NULL;
        Span rest = {(const char *)notice.data, notice.size};
        Span sign = pf__span_cut(&rest, '\n');
        if (ok && strstr(linked, path_of("%.*s", SPAN_ARGS(sign)).text)) {
            pf__buffer_append(&text, rest.text, rest.length);
        }
        pf_bytes_free(&notice);
    }
    ok = ok && (!text.failed || FAIL_MEMORY(error)) &&
         export_write(export, path_of("%s/" NOTICES_NAME, export->stage.text).text, text.data,
                      text.size);
    pf__buffer_free(&text);
    pf__names_free(&names);
    pf_bytes_free(&map);
    return ok;
}

static bool link_game(Export *export, const char *folder) {
    Path map = path_of("%s/link.map", export->project.scratch.text);
    Words *link = &export->build.link;
    export->build.project = &export->project;
    words_split(&export->build.compile, "-O2");
    if (export->target->has_compile_flags) {
        words_add(&export->build.compiler, "@%s/build/compile.flags", folder);
    }
    words_add(link, "-L%s/build/lib @%s/build/link.flags", folder, folder);
    /* Emscripten 3.1.6 drops this flag, unless it is in a file that only the linker reads. */
    Path flag = path_of("\"-Map=%s\"", map.text);
    Path flag_file = path_of("%s/map.flag", export->project.scratch.text);
    words_add(link, "-Wl,--gc-sections,@%s", flag_file.text);
    return export_write(export, flag_file.text, flag.text, strlen(flag.text)) &&
           build_now(export->job, &export->build) &&
           write_notices(export, path_of("%s/build/notices", folder).text, map.text);
}

static bool build_in_cache(Export *export) {
    Path folder;
    return export_find_cache(export, &folder) && build_libraries(export, folder.text) &&
           link_game(export, folder.text);
}

bool export_build(Export *export) {
    Path folder;
    return export_find_cache(export, &folder) &&
           export_in_turn(export, path_of("%s/lock", folder.text).text, build_in_cache);
}
