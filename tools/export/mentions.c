/* The strings in a game's code, which show files that it may load long after it has started. */
#include <stdlib.h>

#include <pageflip/files.h>

#include "export/export.h"
#include "os/files.h"

static const char *past(const char *text, const char *end) {
    const char *found = strstr(text, end);
    return found ? found + strlen(end) : text + strlen(text);
}

/* Past a long bracket of Lua's, such as [[text]] or [=[text]=], if one starts here. */
static const char *past_long_bracket(const char *c) {
    int level = *c == '[' ? (int)strspn(c + 1, "=") : 0;
    if (*c != '[' || c[level + 1] != '[') {
        return c;
    }
    return past(c + level + 2, path_of("]%.*s]", level, c + 1).text);
}

/* Lua's comments and quotes differ from C's. An #include names no asset. */
static const char *past_comment(const char *c, bool is_lua) {
    if (is_lua) {
        bool is_comment = strncmp(c, "--", 2) == 0;
        const char *end = is_comment ? past_long_bracket(c + 2) : c;
        return is_comment && end == c + 2 ? end + strcspn(end, "\r\n") : end;
    }
    if (strncmp(c, "/*", 2) == 0) {
        return past(c + 2, "*/");
    }
    bool is_include = *c == '#' && strncmp(c + 1 + strspn(c + 1, " \t"), "include", 7) == 0;
    return is_include || strncmp(c, "//", 2) == 0 ? past(c, "\n") : c;
}

/* If a string starts here, gives its text and what follows it. */
static const char *past_string(const char *c, bool is_lua, Span *text) {
    const char *end = is_lua ? past_long_bracket(c) : c;
    if (end > c) {
        ptrdiff_t bracket = (ptrdiff_t)strspn(c + 1, "=") + 2;
        *text = (Span){c + bracket, end - c > 2 * bracket ? (size_t)(end - c - 2 * bracket) : 0};
    } else if (*c == '"' || *c == '\'') {
        for (end = c + 1; *end && *end != *c && *end != '\n'; end++) {
            end += end[0] == '\\' && end[1];
        }
        *text = (Span){c + 1, is_lua || *c == '"' ? (size_t)(end - c - 1) : 0};
        end += *end != 0;
    }
    return end;
}

/* As in require "a", require("a") and pcall(require, "a"). */
static bool follows_require(const char *code, const char *c) {
    while (c > code && strchr(" \t\r\n(,", c[-1])) {
        c--;
    }
    size_t length = strlen("require");
    return (size_t)(c - code) >= length && strncmp(c - length, "require", length) == 0;
}

static bool add_strings(Export *export, const char *code, bool is_lua, NameList *modules) {
    pf_error *error = &export->job->error;
    bool ok = true;
    for (const char *c = code; ok && *c;) {
        Span found = {0};
        const char *next = past_comment(c, is_lua);
        next = next == c ? past_string(c, is_lua, &found) : next;
        char *text = found.length > 0 ? pf__span_copy(found) : NULL;
        char *name = text ? pf__name_clean(text, NULL) : NULL;
        if (name) {
            ok = pf__names_add(modules && follows_require(code, c) ? modules : &export->mentions,
                               name, error);
        }
        free(text);
        c = next == c ? c + 1 : next;
    }
    return ok;
}

/* A file that cannot be read is left for the compiler, or the copying, to complain of. */
static bool read_file(Export *export, const char *path, bool is_kept, NameList *modules) {
    pf_bytes text = pf_file_read(path, NULL);
    const char *code = text.data ? (const char *)text.data : "";
    pf__buffer_printf(&export->code, "%s\n", is_kept ? code : "");
    bool ok = export->code.failed ? FAIL_MEMORY(&export->job->error)
                                  : add_strings(export, code, pf__ends_with(path, ".lua"), modules);
    pf_bytes_free(&text);
    return ok;
}

bool export_read_code(Export *export, const char *path, NameList *modules) {
    return read_file(export, path, true, modules);
}

bool export_read_scripts(Export *export, const NameList *assets) {
    bool ok = true;
    for (int i = 0; ok && i < assets->count; i++) {
        Path path = path_of("%s/%s", export->project.assets.text, assets->names[i]);
        ok = !pf__ends_with(path.text, ".lua") || read_file(export, path.text, false, NULL);
    }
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
