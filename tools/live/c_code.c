/* A game in C is a shared object. It is compiled with pf_run renamed, so its main comes to us. */
#include <dlfcn.h>

#include <pageflip/files.h>

#include "live/live.h"
#include "os/guard.h"
#include "project/build.h"

typedef int Main(int argc, char **argv);

/* Static, since the game's main has no argument that could carry it. */
static struct {
    Live *live;
    Build build;
    bool is_building;
    Path kept;  /* the last that built */
    int copies; /* of that, loaded so far */
    Code *code; /* which the latest copy's main is to describe */
} game;

/* ---- Loading ---- */

PF_API int pageflip_run_live(const pf_config *config, int argc, char **argv);

int pageflip_run_live(const pf_config *config, int argc, char **argv) {
    (void)argc, (void)argv;
    game.code->config = *config;
    return game.live->app ? 0 : live_play(game.live);
}

/* The system loads a file only once, so each load takes a new one. None is ever unloaded, since a
 * game may have kept a pointer into it. */
static Main *load_copy(Live *live, pf_error *error) {
    Path path = path_of("%s/game-%d.so", live->project.scratch.text, ++game.copies);
    pf_bytes bytes = pf_file_read(game.kept.text, error);
    bool ok = bytes.data && pf_file_write(path.text, bytes.data, bytes.size, error);
    game.code->hash = pf_hash(bytes.data, bytes.size, 0);
    pf_bytes_free(&bytes);
    if (!ok) {
        return NULL;
    }
    void *library = dlopen(path.text, RTLD_NOW | RTLD_LOCAL);
    void *address = library ? dlsym(library, "main") : NULL;
    if (!address) {
        const char *cause = library ? "has no PF_GAME and no main" : dlerror();
        const char *after_path = strstr(cause, ".so: ");
        FAIL(error, PF_ERROR_DAMAGED, "%s: %s", live->project.given,
             after_path ? after_path + strlen(".so: ") : cause);
    }
    /* ISO C has no cast from a pointer to data to a pointer to a function. */
    Main *function = NULL;
    memcpy(&function, &address, sizeof function);
    return function;
}

typedef struct MainCall {
    Main *function;
    int status;
} MainCall;

static void call_main(void *context) {
    MainCall *call = context;
    call->status = call->function(game.live->flags.list.count, game.live->arguments);
}

/* Runs the main of a copy with statics of its own, which comes back to pageflip_run_live if it has
 * an update function. */
static bool run_copy(Live *live, Code *code, int *status, pf_error *error) {
    game.code = code;
    MainCall call = {load_copy(live, error)};
    if (!call.function) {
        return false;
    }
    const char *crash = NULL;
    if (game.build.has_update || live->options->debug) {
        call_main(&call);
    } else {
        crash = pf__guard_call(call_main, &call, 0);
    }
    *status = call.status;
    return !crash || FAIL(error, PF_ERROR_DAMAGED, "%s: crashed%s: %s", live->project.given,
                          crash_place(live).text, crash);
}

static bool load(Live *live, Code *code, pf_error *error) {
    int status = 0;
    return game.build.has_update
               ? run_copy(live, code, &status, error)
               : FAIL(error, PF_ERROR_DAMAGED, "%s: has no PF_GAME", live->project.given);
}

/* ---- Building ---- */

static void describe_build(Build *build, const Project *project, bool for_debugger) {
    build->project = project;
    build->output = path_of("%s/linked.so", project->scratch.text);
    build_use_own_compiler(build);
    words_split(&build->compile, for_debugger ? "-O0" : "-O1");
    words_split(&build->compile,
                "-g -fPIC -Dpf_run=pageflip_run_live -Dpf_run_offline=pageflip_run_live");
#ifdef __APPLE__
    words_split(&build->link, "-bundle -undefined dynamic_lookup");
#else
    /* Else a global of the game's, such as `index`, would lose to one of the system's. */
    words_split(&build->link, "-shared -Wl,-Bsymbolic");
#endif
}

static bool keep_output(const Live *live, pf_error *error) {
    game.kept = path_of("%s/good.so", live->project.scratch.text);
    return rename(game.build.output.text, game.kept.text) == 0 ||
           pf__fail_errno(error, game.kept.text, "cannot be written");
}

/* From the line of the first error on, with plain quotes, which the window's font has. */
static void show_messages(Live *live) {
    const Build *build = &game.build;
    const char *all = build->messages.size > 0 ? (const char *)build->messages.data : "";
    const char *first = strstr(all, "error: ");
    first = first ? first : all;
    while (first > all && first[-1] != '\n') {
        first--;
    }
    Span rest = span_of(*first ? first : build->error.message);
    size_t length = 0;
    while (rest.length > 0 && length + 1 < sizeof live->build_trouble) {
        if (pf__span_skip(&rest, "\xE2\x80\x98") || pf__span_skip(&rest, "\xE2\x80\x99")) {
            live->build_trouble[length++] = '\'';
        } else {
            live->build_trouble[length++] = *rest.text++;
            rest.length--;
        }
    }
    live->build_trouble[length] = 0;
}

static CodeNews build_saved_code(Live *live) {
    Build *build = &game.build;
    if (!game.is_building && !build_is_stale(build)) {
        return CODE_SAME;
    }
    BuildState state = game.is_building ? build_continue(build, false) : build_start(build);
    game.is_building = state == BUILD_RUNNING;
    if (state == BUILD_RUNNING) {
        return CODE_BUILDING;
    }
    if (build->messages.size > 0) {
        fputs((const char *)build->messages.data, stderr);
    }
    if (state == BUILD_DONE && keep_output(live, &build->error)) {
        live->build_trouble[0] = 0;
        return CODE_NEW;
    }
    pf__say(report_of(live->app), "%s; the last good version plays on", build->error.message);
    show_messages(live);
    return CODE_SAME;
}

/* ---- The run ---- */

static bool run(Live *live) {
    Job *job = live->job;
    game.live = live;
    describe_build(&game.build, &live->project, live->options->debug);
    if (!build_now(job, &game.build) || !keep_output(live, &job->error)) {
        return false;
    }
    if (!live->options->debug) {
        pf__guard_install();
    }
    return run_copy(live, &live->code, &job->game_status, &job->error);
}

static void close_build(void) { build_free(&game.build); }

const CodeKind c_code = {run, load, .build = build_saved_code, .close = close_build};
