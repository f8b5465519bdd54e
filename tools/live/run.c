/* pageflip run */
#include <stdlib.h>

#include "cli/command.h"
#include "live/live.h"

static const CodeKind *const kinds[] = {[LANGUAGE_C] = &c_code, [LANGUAGE_LUA] = &lua_code};

/* Static, since a game may call exit, and its scratch folder must go then too. */
static Live live;

static void clean_up(void) {
    if (live.kind && live.kind->close) {
        live.kind->close();
    }
    project_close(&live.project);
    words_free(&live.flags);
    free(live.arguments);
}

static bool run_in_debugger(Job *job, const char *path) {
    if (!pf__program_exists("gdb")) {
        return FAIL(&job->error, PF_ERROR_MISSING, "--gdb needs gdb; on Debian: apt install gdb");
    }
    char *self = pf__program_path();
    Words words = {.failed = !self};
    words_split(&words, "gdb -q -ex run --args");
    words_add(&words, "%s", self ? self : "");
    words_split(&words, "run --debug --");
    words_add(&words, "%s", path);
    words_append(&words, &job->game_flags);
    char **arguments = words_as_arguments(&words, &job->error);
    if (arguments) {
        pf__process_become(arguments, &job->error);
    }
    free(arguments);
    words_free(&words);
    free(self);
    return false;
}

static bool gather_flags(Job *job) {
    bool names_assets = false;
    for (int i = 0; i < job->game_flags.count; i++) {
        Span flag = span_of(job->game_flags.names[i]);
        names_assets |= pf__span_is(pf__span_cut(&flag, '='), "--assets");
    }
    words_add(&live.flags, "%s", live.project.name);
    if (!names_assets) {
        words_add(&live.flags, "--assets=%s", live.project.assets.text);
    }
    words_append(&live.flags, &job->game_flags);
    live.arguments = words_as_arguments(&live.flags, &job->error);
    return live.arguments != NULL;
}

static bool run(Job *job, const void *values) {
    const RunOptions *given = values;
    const char *path = job->operands.count > 0 ? job->operands.names[0] : ".";
    if (given->gdb) {
        return run_in_debugger(job, path);
    }
    live.job = job;
    live.options = given;
    atexit(clean_up);
    if (!project_open(job, &live.project, path) || !gather_flags(job)) {
        return false;
    }
    live.kind = kinds[live.project.language];
    return live.kind->run(&live);
}

#define FIELD(name) offsetof(RunOptions, name)

static const Option options[] = {
    {"--plain", NULL, "as players will have it: no reloading, keys or crash.replay",
     pf__option_switch, FIELD(plain)},
    {"--gdb", NULL, "run C in the debugger", pf__option_switch, FIELD(gdb)},
    {"--debug", NULL, "for another debugger: do not optimise, nor catch crashes", pf__option_switch,
     FIELD(debug)},
    {0},
};

const Command run_command = {
    .name = "run",
    .operands = "DIR|FILE",
    .summary = "plays a game, and reloads what you save",
    .details =
        "Plays a folder that has C files or a main.lua, or one file of C or Lua. Saved code\n"
        "and assets take effect at once, and the state is kept. In the window: F2 overlay,\n"
        "F3 slow motion, F4 loop, F5 pause, F6 rewind, F7 step, F8 restart. A crash or an\n"
        "error gives its line, and leaves crash.replay. With --ticks, --headless, --replay,\n"
        "--record, --gif, --wav, --check-state, --host or --join, it runs once and exits.\n",
    .examples = "  pageflip run rocks\n"
                "  pageflip run one.lua --ticks 600 --headless --screenshot one.png\n"
                "  pageflip run rocks --gdb --replay rocks/crash.replay\n",
    .options = options,
    .values = &(RunOptions){0},
    .takes_game_flags = true,
    .run = run,
};
