/* The strings in a game's code, which show files that it may load long after it has started. */
#include <stdlib.h>

#include <pageflip/files.h>

#include "export/export.h"
#include "os/files.h"

static const char *past(const char *text, const char *end) {
    const char *found = strstr(text, end);
    return found ? found + strlen(end) : text + strlen(text);
}

/* Lua's comments and quotes differ from C's. An #include names no asset. */
static const char *past_comment(const char *c, bool is_lua) {
    if (is_lua) {
        bool is_long = strncmp(c, "--[[", 4) == 0;
        return strncmp(c, "--", 2) == 0 ? past(c, is_long ? "]]" : "\n") : c;
    }
    if (strncmp(c, "/*", 2) == 0) {
        return past(c + 2, "*/");
    }
    bool is_include = *c == '#' && strncmp(c + 1 + strspn(c + 1, " \t"), "include", 7) == 0;
    return is_include || strncmp(c, "//", 2) == 0 ? past(c, "\n") : c;
}

static bool add_strings(Export *export, const char *c, bool is_lua) {
    bool ok = true;
    while (ok && *c) {
        const char *next = past_comment(c, is_lua);
        if (next == c && (*c == '"' || *c == '\'')) {
            for (next = c + 1; *next && *next != *c && *next != '\n'; next++) {
                next += next[0] == '\\' && next[1];
            }
            char *text = pf__span_copy((Span){c + 1, (size_t)(next - c - 1)});
            char *name = text && (is_lua || *c == '"') ? pf__name_clean(text, NULL) : NULL;
            ok = !name || pf__names_add(&export->mentions, name, &export->job->error);
            free(text);
            next += *next != 0;
        }
        c = next == c ? c + 1 : next;
    }
    return ok;
}

bool export_read_mentions(Export *export, const NameList *assets) {
    NameList paths = {0};
    bool ok = project_list(&export->project, &paths, &paths, &export->job->error);
    for (int i = 0; ok && i < assets->count; i++) {
        if (pf__ends_with(assets->names[i], ".lua")) {
            ok = pf__names_add(&paths, pf__name_join(export->project.assets.text, assets->names[i]),
                               &export->job->error);
        }
    }
    for (int i = 0; ok && i < paths.count; i++) {
        pf_bytes text = pf_file_read(paths.names[i], NULL);
        const char *code = text.data ? (const char *)text.data : "";
        bool is_lua = pf__ends_with(paths.names[i], ".lua");
        pf__buffer_printf(&export->code, "%s\n", is_lua ? "" : code);
        ok = export->code.failed ? FAIL_MEMORY(&export->job->error)
                                 : add_strings(export, code, is_lua);
        pf_bytes_free(&text);
    }
    pf__names_free(&paths);
    return ok;
}

/* "level%02d.old" stands for every name with that start and end. */
static bool fits_format(const char *format, const char *name) {
    const char *first = strchr(format, '%');
    if (!first) {
        return false;
    }
    const char *end = strrchr(format, '%') + 1;
    end += strspn(end, "0123456789.*-lhz");
    size_t start = (size_t)(first - format);
    return *end && strchr(end + 1, '.') && strlen(name) > start &&
           strncmp(format, name, start) == 0 && pf__ends_with(name, end + 1);
}

bool export_mentions(const Export *export, const char *name) {
    const char *base = pf__path_base(name);
    for (int i = 0; i < export->mentions.count; i++) {
        const char *text = export->mentions.names[i];
        if (pf__same_word(text, name) || pf__same_word(text, base) || fits_format(text, name)) {
            return true;
        }
    }
    return false;
}
