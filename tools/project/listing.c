/* DOS programs, which are compiled from what tools/listing makes of them. */
#include <stdlib.h>

#include <pageflip/files.h>

#include "listing/translate.h"
#include "os/files.h"
#include "project/build.h"

typedef struct Clues {
    bool has_game, uses_pageflip, has_dos_source, has_dos_header, includes_own_file;
} Clues;

typedef struct Results {
    Build *build;
    NameList paths;
} Results;

static void read_clues(const NameList *files, Clues *clues) {
    for (int i = 0; i < files->count; i++) {
        pf_error error;
        pf_bytes bytes = pf_file_read(files->names[i], &error);
        const char *text = bytes.data ? (const char *)bytes.data : "";
        clues->has_game |= source_has_game(text);
        clues->uses_pageflip |= strstr(text, "<pageflip") || strstr(text, "\"pageflip");
        clues->includes_own_file |= strstr(text, ".h\"") || strstr(text, ".H\"");
        *(pf__ends_with(files->names[i], ".c") ? &clues->has_dos_source : &clues->has_dos_header) |=
            listing_is_for_dos(text);
        pf_bytes_free(&bytes);
    }
}

/* One file comes first, and the others in its folder follow in case it needs them. */
static bool find_files(Build *build, const NameList *sources, NameList *files) {
    const Project *project = build->project;
    Clues own = {0};
    Clues all = {0};
    read_clues(sources, &own);
    if (own.has_game || (own.uses_pageflip && !own.has_dos_source)) {
        return true;
    }
    bool ok = project->is_one_file
                  ? pf__names_add(files, pf__format("%s", sources->names[0]), &build->error) &&
                        project_list_beside(project, files, &build->error)
                  : project_list(project, files, files, &build->error);
    build->is_for_dos = own.has_dos_source || (project->is_one_file && own.has_dos_header);
    if (ok && !build->is_for_dos && (!project->is_one_file || own.includes_own_file)) {
        read_clues(files, &all);
        build->is_for_dos = (all.has_dos_source || all.has_dos_header) && !all.uses_pageflip;
    }
    return ok;
}

static bool take_output(void *context, int number, const Buffer *text) {
    Results *results = context;
    pf_error *error = &results->build->error;
    Path path = path_of("%s/listing-%d.c", results->build->project->scratch.text, number);
    return text->size == 0 || (pf_file_write(path.text, text->data, text->size, error) &&
                               pf__names_add(&results->paths, pf__format("%s", path.text), error));
}

static void add_flags(Words *arguments) {
    const char *flags = getenv("CFLAGS");
    for (Span rest = span_of(flags ? flags : ""); rest.length > 0;) {
        Span flag = pf__span_word(&rest, "");
        Span value =
            pf__span_is_exactly_among(flag, "-D -U -I") ? pf__span_word(&rest, "") : span_of("");
        if (flag.length > 1 && flag.text[0] == '-') {
            words_add(
                arguments, "%s",
                path_of("%.*s%.*s", (int)flag.length, flag.text, (int)value.length, value.text)
                    .text);
        }
    }
}

static bool translate(Build *build, const NameList *files, NameList *sources) {
    const Project *project = build->project;
    Words arguments = {0};
    for (int i = 0; i < files->count; i++) {
        if (i == 0 || strcmp(files->names[i], files->names[0]) != 0) {
            words_add(&arguments, "%s", files->names[i]);
        }
    }
    add_flags(&arguments);
    Results results = {build};
    Path headers = path_of("%s/include/dos", project->kit.text);
    Translation translation = {headers.text,         arguments.list.names, arguments.list.count,
                               project->is_one_file, take_output,          .context = &results};
    FAIL(&build->error, PF_ERROR_DAMAGED, "%s: does not compile", project->given);
    bool ok = arguments.failed ? FAIL_MEMORY(&build->error)
                               : listing_translate(&translation, &build->messages);
    words_free(&arguments);
    pf__names_free(sources);
    *sources = results.paths;
    return ok;
}

bool listing_prepare(Build *build, NameList *sources) {
    NameList files = {0};
    build->is_for_dos = false;
    bool ok = find_files(build, sources, &files);
    if (ok && build->is_for_dos) {
        ok = translate(build, &files, sources);
    } else if (ok && (sources->count == 0 || pf__ends_with(sources->names[0], ".cpp"))) {
        ok = FAIL(&build->error, PF_ERROR_UNSUPPORTED,
                  "%s: is in C++, which this command does not build", build->project->given);
    }
    pf__names_free(&files);
    return ok;
}
