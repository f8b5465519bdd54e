/* Turbo C programs, which compile from copies that cmake/PrepareListing.cmake makes. */
#include "os/files.h"
#include "project/build.h"

static bool includes_dos_header(Span line) {
    bool is_include = pf__span_skip(&line, "#");
    line = pf__span_trim(line);
    is_include = is_include && pf__span_skip(&line, "include");
    line = pf__span_trim(line);
    return is_include && (pf__span_skip(&line, "<dos.h>") || pf__span_skip(&line, "<conio.h>") ||
                          pf__span_skip(&line, "<bios.h>"));
}

bool listing_is_for_dos(const char *source_text) {
    Lines lines = {0};
    bool found = false;
    bool is_text = pf__lines_open(&lines, source_text, strlen(source_text), NULL);
    for (Span line; is_text && !found && pf__lines_next(&lines, &line);) {
        found = includes_dos_header(line);
    }
    return found;
}

/* In lower case, as the copies' #include lines are. */
Path listing_prepared(const Project *project, const char *source) {
    Path name = path_of("%s", pf__path_base(source));
    for (char *c = name.text; *c; c++) {
        *c = ascii_lower(*c);
    }
    return path_of("%s/prepared/%s", project->scratch.text, name.text);
}

bool listings_prepare(const Project *project, pf_error *error) {
    NameList files = {0};
    bool ok = project_list(project, &files, &files, error);
    for (int i = 0; ok && i < files.count; i++) {
        Words words = {0};
        words_add(&words, "cmake -DFROM=%s -DTO=%s", files.names[i],
                  listing_prepared(project, files.names[i]).text);
        words_add(&words, "-DSTAND_INS=%s/include/dos -P %s/cmake/PrepareListing.cmake",
                  project->kit.text, project->kit.text);
        int status = words_run(&words, NULL, error);
        ok = status == 0 || (status > 0 && FAIL(error, PF_ERROR_DAMAGED, "%s: cannot be prepared",
                                                files.names[i]));
    }
    pf__names_free(&files);
    return ok;
}
