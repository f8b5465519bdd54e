/* pageflip run */
#include <stdlib.h>

#include "cli/command.h"
#include "live/live.h"

/* Static, since a game may call exit, and its scratch folder must go then too. */
static Live live;

static void clean_up(void) {
    build_free(&live.build);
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
    describe_build(&live.build, &live.project, given->debug);
    return build_now(job, &live.build) && code_keep(&live, &job->error) &&
           code_run(&live, &job->game_status, &job->error);
}

#define FIELD(name) offsetof(RunOptions, name)

static const Option options[] = {
    {"--gdb", NULL, "run it in the debugger", pf__option_switch, FIELD(gdb)},
    {"--debug", NULL, "for another debugger: do not optimise, nor catch crashes", pf__option_switch,
     FIELD(debug)},
    {0},
};

const Command run_command = {
    .name = "run",
    .operands = "DIR|FILE.c",
    .summary = "builds a game, plays it, and reloads what you save",
    .details = "Builds the C files of a folder, or one file, and plays the game. Saved code and\n"
               "assets take effect at once, and the state is kept. In the window: F2 overlay,\n"
               "F3 slow motion, F4 loop, F5 pause, F6 rewind, F7 step, F8 restart. A crash gives\n"
               "its line, and leaves crash.replay. With --ticks, --headless, --replay, --record,\n"
               "--gif, --wav or --check-state, it runs once and exits.\n",
    .examples = "  pageflip run rocks\n"
                "  pageflip run one.c --ticks 600 --headless --screenshot one.png\n"
                "  pageflip run rocks --gdb --replay rocks/crash.replay\n",
    .options = options,
    .values = &(RunOptions){0},
    .takes_game_flags = true,
    .run = run,
};
