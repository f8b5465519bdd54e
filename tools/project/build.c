#include "project/build.h"

#include <stdlib.h>

#include <pageflip/files.h>

#include "os/file_times.h"
#include "os/files.h"

typedef struct Unit {
    char *source;
    int number;      /* names its files in the scratch folder */
    NameList inputs; /* all that it included when it last compiled */
    uint64_t stamp;  /* of those, when its last compile began */
    bool is_compiled, is_due, has_game;
    Process process;
} Unit;

static Path unit_file(const Build *build, const Unit *unit, const char *extension) {
    return path_of("%s/%d.%s", build->project->scratch.text, unit->number, extension);
}

static uint64_t stamp_all(const NameList *paths, uint64_t stamp) {
    for (int i = 0; i < paths->count; i++) {
        stamp = pf__file_stamp(paths->names[i], stamp);
    }
    return stamp;
}

static uint64_t stamp_unit(const Unit *unit) {
    return stamp_all(&unit->inputs, pf__file_stamp(unit->source, 0));
}

/* ---- What there is to build ---- */

static bool list_sources(const Build *build, NameList *sources, uint64_t *stamp, pf_error *error) {
    NameList headers = {0};
    bool ok = project_list(build->project, sources, &headers, error);
    *stamp = stamp_all(sources, stamp_all(&headers, 0));
    pf__names_free(&headers);
    return ok;
}

bool build_is_stale(const Build *build) {
    NameList sources = {0};
    uint64_t stamp = 0;
    list_sources(build, &sources, &stamp, NULL);
    pf__names_free(&sources);
    bool is_stale = stamp != build->sources_stamp;
    for (int i = 0; i < build->unit_count && !is_stale; i++) {
        is_stale = stamp_unit(&build->units[i]) != build->units[i].stamp;
    }
    return is_stale;
}

bool source_has_game(const char *text) {
    return strstr(text, "PF_GAME(") || strstr(text, "PF_GAME (") || strstr(text, "pf_run(") ||
           strstr(text, "pf_run_offline(");
}

/* A file that cannot be read is left for the compiler to complain of. */
static void scan_source(Unit *unit) {
    pf_bytes bytes = pf_file_read(unit->source, NULL);
    const char *text = bytes.data ? (const char *)bytes.data : "";
    unit->has_game = source_has_game(text);
    pf_bytes_free(&bytes);
}

/* Takes the unit that a source has had so far, or makes one. */
static Unit take_unit(Build *build, char **source) {
    Unit unit = {0};
    for (int i = 0; i < build->unit_count && !unit.source; i++) {
        if (build->units[i].source && strcmp(build->units[i].source, *source) == 0) {
            unit = build->units[i];
            build->units[i] = (Unit){0};
        }
    }
    if (!unit.source) {
        unit = (Unit){*source, build->units_made++};
        *source = NULL;
    }
    uint64_t stamp = stamp_unit(&unit);
    unit.is_compiled &= stamp == unit.stamp;
    unit.stamp = stamp;
    if (!unit.is_compiled) {
        scan_source(&unit);
    }
    unit.is_due = !unit.is_compiled;
    return unit;
}

static void free_units(Build *build) {
    for (int i = 0; i < build->unit_count; i++) {
        free(build->units[i].source);
        pf__names_free(&build->units[i].inputs);
    }
    free(build->units);
}

static bool plan(Build *build) {
    NameList sources = {0};
    bool ok = list_sources(build, &sources, &build->sources_stamp, &build->error) &&
              listing_prepare(build, &sources);
    Unit *units = calloc((size_t)sources.count + 1, sizeof *units);
    int count = ok && units ? sources.count : 0;
    build->has_update = false;
    for (int i = 0; i < count; i++) {
        units[i] = take_unit(build, &sources.names[i]);
        build->has_update |= units[i].has_game;
    }
    free_units(build);
    build->units = units;
    build->unit_count = count;
    pf__names_free(&sources);
    return ok && (units || FAIL_MEMORY(&build->error));
}

/* ---- Command lines ---- */

void build_use_own_compiler(Build *build) {
    const char *chosen = getenv("CC");
    words_split(&build->compiler, chosen && chosen[0] ? chosen : "cc");
}

void build_use_own_library(Build *build) {
    Path folder = path_from_program(LIBRARY_FOLDER);
    words_add(&build->link, "-L%s -lpageflip -Xlinker -rpath -Xlinker %s", folder.text,
              folder.text);
}

static void add_compiling(const Build *build, const Unit *unit, Words *words) {
    const Project *project = build->project;
    words_add(words, "%s", path_from_program("pageflip-cc").text);
    words_append(words, &build->compiler.list);
    words_add(words, "-ffp-contract=off");
    if (build->is_for_dos) {
        /* For a later -g. With version 5, addr2line names the translation and not the source. */
        words_add(words, "-gdwarf-4 -g0 @%s/cmake/dos.flags -I%s/include/dos", project->kit.text,
                  project->kit.text);
    } else {
        words_split(words, "-Wall -Werror=implicit-function-declaration");
    }
    words_append(words, &build->compile.list);
    words_add(words, "-I%s/include -iquote%s", project->kit.text, project->folder.text);
    words_split(words, getenv("CFLAGS"));
    words_add(words, "-c -MMD -MT object -MF %s -o %s -x c %s", unit_file(build, unit, "d").text,
              unit_file(build, unit, "o").text, unit->source);
}

static Process start(Build *build, Words *words, const char *log) {
    words->failed |= build->compiler.failed || build->compile.failed || build->link.failed;
    Process process = words_start(words, log, &build->error);
    build->failed |= !process;
    return process;
}

static Path link_log(const Build *build) {
    return path_of("%s/link.log", build->project->scratch.text);
}

static void start_linking(Build *build) {
    Words words = {0};
    words_append(&words, &build->compiler.list);
    for (int i = 0; i < build->unit_count; i++) {
        words_add(&words, "%s", unit_file(build, &build->units[i], "o").text);
    }
    words_add(&words, "-o %s", build->output.text);
    words_append(&words, &build->link.list);
    words_split(&words, getenv("LDFLAGS"));
    words_add(&words, "-lm");
    build->linker = start(build, &words, link_log(build).text);
}

/* ---- Running ---- */

/* "object: a.c b\ c.h", as for make. */
static void read_inputs(const Build *build, Unit *unit) {
    pf_bytes rule = pf_file_read(unit_file(build, unit, "d").text, NULL);
    const char *c = rule.data ? strchr((const char *)rule.data, ':') : NULL;
    uint64_t before = stamp_unit(unit);
    pf__names_free(&unit->inputs);
    Buffer path = {0};
    while (c && *c++) {
        bool is_escaped =
            (*c == '\\' && (c[1] == ' ' || c[1] == '#')) || (*c == '$' && c[1] == '$');
        if (is_escaped || !(strchr(" \n", *c) || (*c == '\\' && c[1] == '\n'))) {
            c += is_escaped;
            pf__buffer_u8(&path, (uint8_t)*c);
        } else if (path.size > 0) {
            pf__names_add(&unit->inputs, pf__format("%s", path.data), NULL);
            pf__buffer_clear(&path);
        }
    }
    /* A file that was saved again during the compile leaves the unit stale. */
    unit->stamp = before == unit->stamp ? stamp_unit(unit) : 0;
    pf__buffer_free(&path);
    pf_bytes_free(&rule);
}

static bool take_result(Build *build, const char *log, int status, const char *failure) {
    pf_bytes output = pf_file_read(log, NULL);
    pf__buffer_append(&build->messages, output.data, output.size);
    pf_bytes_free(&output);
    if (status != 0 && !build->failed) {
        FAIL(&build->error, PF_ERROR_DAMAGED, "%s: %s", build->project->given, failure);
        build->failed = true;
    }
    return status == 0;
}

static void end_compile(Build *build, Unit *unit, int status) {
    unit->process = 0;
    unit->is_due = false;
    unit->is_compiled =
        take_result(build, unit_file(build, unit, "log").text, status, "does not compile");
    if (unit->is_compiled) {
        read_inputs(build, unit);
    }
}

/* Returns how many are running. */
static int poll_units(Build *build, bool wait) {
    int running = 0;
    for (Unit *unit = build->units; unit < build->units + build->unit_count; unit++) {
        int status = 0;
        if (unit->process && pf__process_ended(unit->process, wait, &status)) {
            end_compile(build, unit, status);
            wait = false;
        }
        running += unit->process != 0;
    }
    int cores = pf__processor_count();
    for (Unit *unit = build->units; unit < build->units + build->unit_count; unit++) {
        if (!unit->process && unit->is_due && running < cores && !build->failed) {
            Words words = {0};
            add_compiling(build, unit, &words);
            unit->process = start(build, &words, unit_file(build, unit, "log").text);
            running += unit->process != 0;
        }
    }
    return running;
}

BuildState build_continue(Build *build, bool wait) {
    while (!build->linker && poll_units(build, wait) > 0) {
        if (!wait) {
            return BUILD_RUNNING;
        }
    }
    if (!build->linker && !build->failed) {
        start_linking(build);
    }
    int status = 0;
    if (build->linker) {
        if (!pf__process_ended(build->linker, wait, &status)) {
            return BUILD_RUNNING;
        }
        build->linker = 0;
        take_result(build, link_log(build).text, status, "does not link");
    }
    return build->failed ? BUILD_FAILED : BUILD_DONE;
}

BuildState build_start(Build *build) {
    pf__buffer_clear(&build->messages);
    build->failed = !plan(build);
    return build_continue(build, false);
}

bool build_whole(Build *build) {
    BuildState state = build_start(build);
    return (state == BUILD_RUNNING ? build_continue(build, true) : state) == BUILD_DONE;
}

bool build_now(Job *job, Build *build) {
    bool ok = build_whole(build);
    for (Span rest = {(const char *)build->messages.data, build->messages.size}; rest.length > 0;) {
        Span line = pf__span_cut(&rest, '\n');
        /* cmake/export/Web.cmake cannot help this one. */
        if (!pf__span_skip(&line, "warning: Asyncify removelist contained a non-")) {
            fprintf(stderr, "%.*s\n", (int)line.length, line.text);
        }
    }
    job->error = ok ? job->error : build->error;
    return ok;
}

void build_free(Build *build) {
    /* So that nothing writes to the scratch folder after it is removed. */
    build->failed = true;
    build_continue(build, true);
    free_units(build);
    words_free(&build->compiler);
    words_free(&build->compile);
    words_free(&build->link);
    pf__buffer_free(&build->messages);
}
