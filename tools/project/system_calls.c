/* Finds a game whose state depends on a call that gives other results on another machine, such as
 * the system's sinf or rand. */
#include <stdlib.h>

#include <pageflip/files.h>

#include "os/files.h"
#include "project/build.h"

/* IEEE 754 fixes the results of sqrt, floor, fmod and their like, but not of these. */
#define OF_ONE_NUMBER                                                                              \
    "sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp exp2 expm1 log log2 log10 "   \
    "log1p cbrt erf erfc lgamma tgamma"
#define OF_TWO_NUMBERS "atan2 pow hypot"

/* The wrappers are weak, so that a game may have a function or variable of such a name; and
 * hidden, so that libraries get the system's. PAGEFLIP_SKEW names the call to skew. While it is
 * set, the clocks stand still, so that two runs can be compared. */
static const char wrappers[] =
    "#define _GNU_SOURCE\n"
    "#include <dlfcn.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
    "#include <time.h>\n"
    "static int skews(const char *name) {\n"
    "    const char *skew = getenv(\"PAGEFLIP_SKEW\"), *path = getenv(\"PAGEFLIP_CALLS\");\n"
    "    FILE *calls = path && !skew ? fopen(path, \"a\") : NULL;\n"
    "    if (calls) fprintf(calls, \"%s\\n\", name), fclose(calls);\n"
    "    return skew ? 1 + !strcmp(skew, name) : 0;\n"
    "}\n"
    "#define WRAPPER(Type, name, parameters, arguments, result) \\\n"
    "    __attribute__((weak, visibility(\"hidden\"))) Type own_##name parameters \\\n"
    "        __asm__(LABEL(__USER_LABEL_PREFIX__) #name); \\\n"
    "    Type own_##name parameters { \\\n"
    "        static Type (*real) parameters; static int mode; \\\n"
    "        if (!real) real = dlsym(RTLD_NEXT, #name), mode = skews(#name); \\\n"
    "        Type value = real arguments; return result; }\n"
    "#define TEXT(x) #x\n#define LABEL(x) TEXT(x)\n"
    "#define SKEWED mode == 2 ? value * 1.0625 + 0.001 : value\n"
    "#define ONE(name) WRAPPER(double, name, (double x), (x), SKEWED) \\\n"
    "    WRAPPER(float, name##f, (float x), (x), SKEWED)\n"
    "#define TWO(name) WRAPPER(double, name, (double x, double y), (x, y), SKEWED) \\\n"
    "    WRAPPER(float, name##f, (float x, float y), (x, y), SKEWED)\n"
    "WRAPPER(int, rand, (void), (), mode == 2 ? value / 3 : value)\n"
    "WRAPPER(long, random, (void), (), mode == 2 ? value / 3 : value)\n"
    "WRAPPER(double, drand48, (void), (), mode == 2 ? value / 3 : value)\n"
    "WRAPPER(clock_t, clock, (void), (), mode ? 777773 * mode : value)\n"
    "WRAPPER(time_t, time, (time_t *to), (to), \\\n"
    "    mode ? (value = 777777773 * mode, to ? *to = value : value) : value)\n";

static Path calls_file(const Project *project) {
    return path_of("%s/calls.txt", project->scratch.text);
}

static void add_wrappers(Build *build, Buffer *source, const char *macro, const char *names) {
    Span rest = span_of(names);
    for (Span name; (name = pf__span_word(&rest, "")).length > 0;) {
        pf__buffer_printf(source, "%s(%.*s)\n", macro, SPAN_ARGS(name));
        /* Else the compiler may work a call out itself, or turn two into one of sincos. */
        Path flag = path_of("-fno-builtin-%.*s", SPAN_ARGS(name));
        words_add(&build->compile, "%s %sf", flag.text, flag.text);
    }
}

bool system_calls_watch(Build *build, pf_error *error) {
    const Project *project = build->project;
    Path path = path_of("%s/wrappers.c", project->scratch.text);
    Path object = path_of("%s/wrappers.o", project->scratch.text);
    Buffer source = {0};
    pf__buffer_printf(&source, "%s", wrappers);
    add_wrappers(build, &source, "ONE", OF_ONE_NUMBER);
    add_wrappers(build, &source, "TWO", OF_TWO_NUMBERS);
    bool ok = (!source.failed || FAIL_MEMORY(error)) &&
              pf_file_write(path.text, source.data, source.size, error);
    pf__buffer_free(&source);
    if (!ok) {
        return false;
    }
    Words words = {0};
    words_append(&words, &build->compiler.list);
    words_add(&words, "-w -fno-builtin -fno-sanitize=all -c -o %s %s", object.text, path.text);
    int status = words_run(&words, NULL, error);
    words_add(&build->link, "%s -ldl", object.text);
    setenv("PAGEFLIP_CALLS", calls_file(project).text, true);
    return status == 0 ||
           (status > 0 && FAIL(error, PF_ERROR_SYSTEM, "the compiler cannot build for testing"));
}

/* A hash of the checks of every tick; 0 if the run failed. */
static uint64_t play_skewed(const Project *project, const Words *command, const char *call) {
    Path recording = path_of("%s/skewed.replay", project->scratch.text);
    Words words = {0};
    words_append(&words, &command->list);
    words_add(&words, "--record=%s", recording.text);
    setenv("PAGEFLIP_SKEW", call, true);
    int status = words_run(&words, "/dev/null", NULL);
    unsetenv("PAGEFLIP_SKEW");
    pf_bytes text = status == 0 ? pf_file_read(recording.text, NULL) : (pf_bytes){0};
    uint64_t hash = text.data ? pf_hash(text.data, text.size, 0) : 0;
    pf_bytes_free(&text);
    return hash;
}

static const char *advice(const char *call) {
    if (strstr(call, "rand")) {
        return "use pf_random";
    }
    if (strcmp(call, "time") == 0 || strcmp(call, "clock") == 0) {
        return "use pf_tick, or pf_random for chance";
    }
    return strstr(call, "sin") || strstr(call, "cos") || strstr(call, "tan")
               ? "use pf_sinf, pf_cosf and pf_atan2f"
               : "use a table, or plain arithmetic and sqrtf";
}

int system_calls_check(const Project *project, const Words *command) {
    pf_bytes text = pf_file_read(calls_file(project).text, NULL);
    remove(calls_file(project).text);
    uint64_t plain = text.size > 0 ? play_skewed(project, command, "none") : 0;
    int count = 0;
    for (char *call = (char *)text.data, *end; call && (end = strchr(call, '\n')); call = end + 1) {
        /* A forked copy of the game may have noted it again. */
        *end = 0;
        bool is_repeated = strstr(end + 1, path_of("\n%s\n", call).text) ||
                           strncmp(end + 1, path_of("%s\n", call).text, strlen(call) + 1) == 0;
        if (!is_repeated && play_skewed(project, command, call) != plain) {
            fprintf(stderr,
                    "%s: the state depends on the system's %s, whose results differ between "
                    "machines, so replays and netplay would fail; %s\n",
                    project->name, call, advice(call));
            count++;
        }
    }
    pf_bytes_free(&text);
    return count;
}
