/* pageflip test */
#include <stdlib.h>

#include <pageflip/files.h>

#include "cli/command.h"
#include "os/files.h"
#include "os/program.h"
#include "project/build.h"

typedef struct TestOptions {
    int monkeys, length;
    bool renew;
} TestOptions;

typedef struct Testing {
    Job *job;
    const TestOptions *options;
    Project project;
    const struct Tester *tester;
    Build build;
    Words program; /* the start of a command that plays the game */
    bool has_update;
    int runs, failures;
} Testing;

/* ---- What differs between languages ---- */

typedef struct Tester {
    /* Fills in `program` and `has_update`. */
    bool (*prepare)(Testing *testing);
    /* As system_calls_check; NULL if games cannot make such calls. */
    int (*check_system_calls)(const Project *project, const Words *command);
} Tester;

static bool build_with_sanitizers(Testing *testing) {
    Build *build = &testing->build;
    const Project *project = &testing->project;
    build->project = project;
    /* A folder of its own lets the program have the game's name, which a default title follows. */
    Path folder = path_of("%s/bin", project->scratch.text);
    build->output = path_of("%s/%s", folder.text, project->name);
    build_use_own_compiler(build);
    words_split(&build->compiler, "-fsanitize=address,undefined -fno-sanitize-recover=all");
    words_split(&build->compile, "-O1 -g -fno-omit-frame-pointer");
    build_use_own_library(build);
    words_add(&testing->program, "%s", build->output.text);
    bool ok = pf__folder_make(folder.text, &testing->job->error) &&
              system_calls_watch(build, &testing->job->error) && build_now(testing->job, build);
    testing->has_update = build->has_update;
    return ok;
}

/* Lua checks its own indices, so this very command plays it. */
static bool use_own_player(Testing *testing) {
    const Project *project = &testing->project;
    words_add(&testing->program, "%s run %s%s --plain", path_take(pf__program_path()).text,
              project->given[0] == '-' ? "./" : "", project->given);
    testing->has_update = true;
    return true;
}

static const Tester testers[] = {
    [LANGUAGE_C] = {build_with_sanitizers, system_calls_check}, [LANGUAGE_LUA] = {use_own_player}};

/* ---- Runs ---- */

static Words game_command(const Testing *testing, const Words *flags, bool checks_state) {
    Words words = {.failed = flags->failed || testing->program.failed};
    words_append(&words, &testing->program.list);
    words_split(&words, checks_state ? "--headless --check-state" : "--headless");
    words_add(&words, "--assets=%s", testing->project.assets.text);
    words_append(&words, &flags->list);
    return words;
}

/* Frees the flags. */
static int run_game(Testing *testing, Words *flags) {
    bool has_update = testing->has_update;
    Words words = game_command(testing, flags, has_update);
    int status = words_run(&words, NULL, &testing->job->error);
    if (status == 0 && has_update && testing->tester->check_system_calls) {
        words = game_command(testing, flags, false);
        status = testing->tester->check_system_calls(&testing->project, &words) > 0;
        words_free(&words);
    }
    words_free(flags);
    return status;
}

/* Frees the flags. False if testing cannot go on. */
static bool run_case(Testing *testing, const char *name, Words *flags) {
    Buffer again = {0};
    append_for_shell(&again, testing->project.given);
    for (int i = 0; i < flags->list.count; i++) {
        append_for_shell(&again, flags->list.names[i]);
    }
    int status = run_game(testing, flags);
    if (pf__interrupt_is_held()) {
        status = -1;
        FAIL(&testing->job->error, PF_ERROR_SYSTEM, "interrupted");
    }
    if (status >= 0) {
        job_tell(testing->job, name, status == 0 ? "ok" : "FAILED");
        testing->runs++;
    }
    if (status > 0 && !again.failed) {
        printf("  To repeat it: pageflip test%s\n", again.data);
        testing->failures++;
    }
    pf__buffer_free(&again);
    return status >= 0;
}

/* A copy that plays whatever its checks say; "" if the replay has none. */
static Path unchecked_copy(Testing *testing, const char *path) {
    pf_bytes text = pf_file_read(path, NULL);
    Span rest = {(const char *)text.data, text.size};
    Buffer copy = {0};
    bool has_checks = false;
    while (rest.length > 0) {
        Span line = pf__span_row(&rest);
        Span words = line;
        if (!has_checks && pf__span_is(pf__span_word(&words, ",;"), "check")) {
            pf__buffer_printf(&copy, "unchecked\n");
            has_checks = true;
        }
        pf__buffer_append(&copy, line.text, (size_t)(rest.text - line.text));
    }
    Path to = path_of("%s/unchecked.replay", testing->project.scratch.text);
    has_checks = has_checks && !copy.failed && pf_file_write(to.text, copy.data, copy.size, NULL);
    pf__buffer_free(&copy);
    pf_bytes_free(&text);
    return has_checks ? to : (Path){""};
}

static bool run_replay(Testing *testing, const char *path) {
    Words flags = {0};
    Path copy = testing->options->renew ? unchecked_copy(testing, path) : (Path){""};
    if (copy.text[0]) {
        /* Only a whole run takes the old one's place. */
        words_add(&flags, "--replay=%s --record=%s", copy.text, copy.text);
        pf_bytes renewed =
            run_game(testing, &flags) == 0 ? pf_file_read(copy.text, NULL) : (pf_bytes){0};
        bool ok =
            !renewed.data || pf_file_write(path, renewed.data, renewed.size, &testing->job->error);
        pf_bytes_free(&renewed);
        if (!ok) {
            return false;
        }
    }
    words_add(&flags, "--replay %s", path);
    return run_case(testing, path, &flags);
}

static bool run_replays(Testing *testing) {
    Path folder = path_of("%s/tests", testing->project.folder.text);
    if (testing->project.is_one_file || pf__path_kind(folder.text) != PATH_FOLDER) {
        return true;
    }
    NameList names = {0};
    bool ok = pf__names_add_folder(&names, folder.text, &testing->job->error);
    pf__names_sort(&names);
    for (int i = 0; ok && i < names.count; i++) {
        if (pf__ends_with(names.names[i], ".replay") && !pf__name_is_junk(names.names[i])) {
            ok = run_replay(testing, path_of("%s/%s", folder.text, names.names[i]).text);
        }
    }
    pf__names_free(&names);
    if (ok && testing->failures > 0 && !testing->options->renew) {
        printf("  If the game was changed on purpose, --renew brings the checks up to date.\n");
    }
    return ok;
}

/* One failure is enough: the next monkeys would most likely find the same. */
static bool run_monkeys(Testing *testing) {
    int count = testing->options->monkeys;
    int failures_before = testing->failures;
    bool ok = true;
    for (int seed = 1; ok && seed <= count && testing->failures == failures_before; seed++) {
        Words flags = {0};
        words_split(
            &flags,
            path_of("--monkey=%d --seed=%d --ticks=%d", seed, seed, testing->options->length).text);
        words_append(&flags, &testing->job->game_flags);
        ok = run_case(testing, path_of("monkey %d", seed).text, &flags);
    }
    return ok;
}

/* Whether the game's flags say what plays, or for how long. */
static bool asks_for_one_run(const NameList *flags) {
    bool asks = false;
    for (int i = 0; i < flags->count; i++) {
        Span flag = span_of(flags->names[i]);
        asks |= pf__span_is_among(pf__span_cut(&flag, '='), "--replay --monkey --ticks --help");
    }
    return asks;
}

static bool run_all(Testing *testing) {
    Job *job = testing->job;
    bool ok = false;
    if (asks_for_one_run(&job->game_flags)) {
        Words flags = {0};
        words_append(&flags, &job->game_flags);
        ok = run_case(testing, "the run", &flags);
    } else {
        /* A replay holds the flags that it was made with. */
        ok = (job->game_flags.count > 0 || run_replays(testing)) && run_monkeys(testing);
    }
    if (!ok) {
        return false;
    }
    return testing->failures == 0 ||
           FAIL_FILE(job, testing->project.given, PF_ERROR_DAMAGED, "%d of %d run%s failed",
                     testing->failures, testing->runs, plural(testing->runs));
}

static bool run(Job *job, const void *values) {
    Testing testing = {job, values};
    pf__hold_interrupts();
    const char *path = job->operands.count > 0 ? job->operands.names[0] : ".";
    bool ok = project_open(job, &testing.project, path);
    testing.tester = &testers[testing.project.language];
    ok = ok && testing.tester->prepare(&testing) && run_all(&testing);
    words_free(&testing.program);
    build_free(&testing.build);
    project_close(&testing.project);
    return ok;
}

#define FIELD(name) offsetof(TestOptions, name)

static const Option options[] = {
    {"--monkeys", "N", "how many monkeys play; default 5", pf__option_int, FIELD(monkeys), 0,
     100000},
    {"--length", "TICKS", "how long each of them does; default 5000", pf__option_int, FIELD(length),
     1, INT32_MAX - 1},
    {"--renew", NULL, "accept what the replays give now, and store that in them", pf__option_switch,
     FIELD(renew)},
    {0},
};

const Command test_command = {
    .name = "test",
    .operands = "DIR|FILE",
    .summary = "plays a game's replays, then monkeys, and checks its state",
    .details =
        "Builds a game in C with AddressSanitizer and UBSan. Plays each replay in its tests\n"
        "folder, and then random input. Each tick is run again from snapshots, to find\n"
        "anything that the game remembers outside its state. Any mistake that the game is\n"
        "warned of fails, and so does a state that depends on the system's sinf or rand.\n"
        "A game's own flags after the folder go to the monkeys, and no replay is played.\n"
        "With --replay, --monkey or --ticks, there is just that one run.\n",
    .examples = "  pageflip test rocks\n"
                "  pageflip test rocks --monkeys 20 --length 100000\n"
                "  pageflip test rocks --replay rocks/crash.replay\n",
    .options = options,
    .values = &(TestOptions){.monkeys = 5, .length = 5000},
    .takes_game_flags = true,
    .run = run,
};
