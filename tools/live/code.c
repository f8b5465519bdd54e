/* Loading the game's code. It is compiled with pf_run renamed, so its main comes to us. */
#include <dlfcn.h>

#include <pageflip/files.h>

#include "live/live.h"
#include "os/guard.h"

typedef int Main(int argc, char **argv);

/* The game's main has no argument that could carry this. */
static Live *current;

PF_API int pageflip_run_live(const pf_config *config, int argc, char **argv);

int pageflip_run_live(const pf_config *config, int argc, char **argv) {
    (void)argc, (void)argv;
    current->found = *config;
    return current->app ? 0 : live_play(current, config);
}

bool code_keep(Live *live, pf_error *error) {
    live->code = path_of("%s/good.so", live->project.scratch.text);
    return rename(live->build.output.text, live->code.text) == 0 ||
           pf__fail_errno(error, live->code.text, "cannot be written");
}

/* The system loads a file only once, so each load takes a new one. None is ever unloaded, since a
 * game may have kept a pointer into it. */
static Main *load_copy(Live *live, pf_error *error) {
    Path path = path_of("%s/game-%d.so", live->project.scratch.text, ++live->copies);
    pf_bytes bytes = pf_file_read(live->code.text, error);
    bool ok = bytes.data && pf_file_write(path.text, bytes.data, bytes.size, error);
    live->code_hash = pf_hash(bytes.data, bytes.size, 0);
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
    call->status = call->function(current->flags.list.count, current->arguments);
}

bool code_run(Live *live, int *status, pf_error *error) {
    current = live;
    if (!live->app && !live->options->debug) {
        pf__guard_install();
    }
    MainCall call = {load_copy(live, error)};
    if (!call.function) {
        return false;
    }
    const char *crash = NULL;
    if (live->build.has_update || live->options->debug) {
        call_main(&call);
    } else {
        crash = pf__guard_call(call_main, &call, 0);
    }
    *status = call.status;
    return !crash || FAIL(error, PF_ERROR_DAMAGED, "%s: crashed%s: %s", live->project.given,
                          crash_place(live).text, crash);
}

bool code_load(Live *live, pf_error *error) {
    int status = 0;
    return live->build.has_update
               ? code_run(live, &status, error)
               : FAIL(error, PF_ERROR_DAMAGED, "%s: has no PF_GAME", live->project.given);
}
