/* Small steps that all targets take. */
#include <pageflip/files.h>

#include "export/export.h"
#include "lua/player/places.h"
#include "os/files.h"

Path export_program_name(const char *name) {
    bool is_taken = pf__span_is_among(span_of(name), "assets lib " LUA_CODE_FOLDER);
    Path program = path_of("%s%s", is_taken || pf__name_is_junk(name) ? "game-" : "", name);
    for (char *c = program.text; *c; c++) {
        *c = (char)((unsigned char)*c < ' ' || strchr("\\:;*?\"<>|", *c) ? '-' : *c);
    }
    return program;
}

bool export_write(Export *export, const char *path, const void *bytes, size_t size) {
    Path folder = path_of("%.*s.", (int)(pf__path_base(path) - path), path);
    return pf__folder_make(folder.text, &export->job->error) &&
           pf_file_write(path, bytes, size, &export->job->error);
}

bool export_copy(Export *export, const char *from, const char *to) {
    pf_bytes bytes = pf_file_read(from, &export->job->error);
    bool ok = bytes.data && export_write(export, to, bytes.data, bytes.size);
    pf_bytes_free(&bytes);
    return ok;
}

bool export_check_tools(Export *export) {
    Span rest = span_of(export->target->programs);
    for (Span name = pf__span_word(&rest, ""); name.length > 0; name = pf__span_word(&rest, "")) {
        if (!pf__program_exists(path_of("%.*s", SPAN_ARGS(name)).text)) {
            return FAIL(&export->job->error, PF_ERROR_MISSING,
                        "export %s needs %.*s, which is not installed; on Debian or Ubuntu: "
                        "apt install %s",
                        export->target->name, SPAN_ARGS(name), export->target->packages);
        }
    }
    return true;
}
