/* The library, built for another system in the user's cache. cmake/export is its project. */
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include <pageflip/files.h>

#include "export/export.h"
#include "os/file_times.h"
#include "os/files.h"
#include "os/scratch.h"

static bool find_cache(Job *job, Path *cache) {
    const char *chosen = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    if (chosen && chosen[0] == '/') {
        *cache = path_of("%s/pageflip", chosen);
    } else if (home && home[0]) {
        *cache = path_of("%s/.cache/pageflip", home);
    } else {
        return FAIL(&job->error, PF_ERROR_MISSING, "set HOME or XDG_CACHE_HOME, for a cache");
    }
    return pf__folder_make(cache->text, &job->error);
}

/* Frees the words. The project leaves a sentence in failure.txt if it knows the cause. */
static bool run_step(Export *export, Words *words) {
    pf_error *error = &export->job->error;
    Path log = path_of("%s/log.txt", export->libraries.text);
    Path failure = path_of("%s/failure.txt", export->libraries.text);
    remove(failure.text);
    int status = words_run(words, log.text, error);
    if (status > 0) {
        pf_bytes cause = pf_file_read(failure.text, NULL);
        FAIL(error, PF_ERROR_SYSTEM, "%s (see %s)",
             cause.data ? (const char *)cause.data : "the libraries did not build", log.text);
        pf_bytes_free(&cause);
    }
    return status == 0;
}

/* A package keeps the times of its files, so a new kit may look older than the last build. */
static bool forget_earlier_kit(Export *export) {
    Path header = path_of("%s/include/pageflip.h", export->project.kit.text);
    Path mark = path_of("%s/pageflip/kit-%016" PRIx64, export->libraries.text,
                        pf__file_stamp(header.text, 0));
    if (pf__path_kind(mark.text) == PATH_FILE) {
        return true;
    }
    pf__remove_tree(path_of("%s/pageflip", export->libraries.text).text);
    remove(path_of("%s/build.ninja", export->libraries.text).text);
    return export_write(export, mark.text, "", 0);
}

static bool build_libraries(Export *export, Words *configure, const char *cache) {
    const char *folder = export->libraries.text;
    if (!forget_earlier_kit(export)) {
        return false;
    }
    if (pf__path_kind(path_of("%s/build.ninja", folder).text) != PATH_FILE) {
        job_tell(export->job, folder, "building the libraries, once; this takes a few minutes");
        words_split(configure, "-G Ninja -Wno-dev");
        words_add(configure, "-S%s/cmake/export", export->project.kit.text);
        words_add(configure, "-B%s", folder);
        words_add(configure, "-DPF_SOURCES=%s/sources", cache);
        if (!run_step(export, configure)) {
            return false;
        }
    }
    Words words = {0};
    words_split(&words, "cmake --build");
    words_add(&words, "%s", folder);
    return run_step(export, &words);
}

bool export_cross_build(Export *export, Words *configure) {
    Job *job = export->job;
    const char *kit = export->project.kit.text;
    Path cache;
    bool ok = find_cache(job, &cache);
    if (ok) {
        export->libraries = path_of("%s/%s-%08" PRIx32, cache.text, export->target->name,
                                    (uint32_t)pf_hash(kit, strlen(kit), 0));
        /* Two exports at once take turns. */
        Path lock_path = path_of("%s/lock", cache.text);
        int lock = open(lock_path.text, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
        ok = (lock >= 0 && lockf(lock, F_LOCK, 0) == 0) ||
             pf__fail_errno(&job->error, lock_path.text, "cannot be locked");
        ok = ok && build_libraries(export, configure, cache.text);
        if (lock >= 0) {
            close(lock);
        }
    }
    words_free(configure);
    const char *folder = export->libraries.text;
    words_add(&export->build.link, "-L%s/lib", folder);
    words_add(&export->build.link, "@%s/link.flags", folder);
    export_pass_on_warnings(export, path_of("%s/warnings.txt", folder).text);
    return ok && build_now(job, &export->build) &&
           export_copy(export, path_of("%s/notices.txt", folder).text,
                       path_of("%s/" NOTICES_NAME, export->stage.text).text);
}
