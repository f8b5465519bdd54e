/* Reading files, and finding those that #include lines name. */
#include <stdlib.h>

#include "listing/program.h"
#include "os/files.h"
#include "os/spelling.h"
#include "vga/runtime/short_names.h"

enum { MAX_SOURCE_BYTES = 32 << 20, DOS_END_MARK = 26, MAX_FOLDERS_UP = 3 };

static const char *keep(Program *program, char *text) {
    const char *copy = text ? pf__arena_text(&program->arena, span_of(text)) : NULL;
    free(text);
    return copy;
}

static bool read_file(const char *path, Buffer *bytes) {
    FILE *file = pf__path_kind(path) == PATH_FILE ? pf__file_open(path, NULL) : NULL;
    pf__buffer_clear(bytes);
    while (file && !feof(file) && !ferror(file) && !bytes->failed &&
           bytes->size <= MAX_SOURCE_BYTES) {
        char chunk[4096];
        pf__buffer_append(bytes, chunk, fread(chunk, 1, sizeof chunk, file));
    }
    bool ok = file && !ferror(file) && !bytes->failed;
    return file && fclose(file) == 0 && ok;
}

/* A file that is no C is refused only where it is used, so it stands as an #error. */
static Span text_in(const Buffer *bytes) {
    Span text = {bytes->data ? (const char *)bytes->data : "", bytes->size};
    if (text.length > MAX_SOURCE_BYTES) {
        return span_of("#error this file is larger than 32 MB");
    }
    if (pf__span_skip(&text, "\xFF\xFE") || pf__span_skip(&text, "\xFE\xFF")) {
        return span_of("#error this file is in UTF-16; save it as UTF-8");
    }
    pf__span_skip(&text, "\xEF\xBB\xBF");
    return pf__span_cut(&text, DOS_END_MARK);
}

Source *open_source(Program *program, const char *path) {
    const char *real_path = keep(program, pf__path_real(path));
    for (Source *source = program->sources; source && real_path; source = source->next) {
        if (strcmp(source->real_path, real_path) == 0) {
            return source;
        }
    }
    if (!real_path || !read_file(path, &program->output)) {
        return NULL;
    }
    Source *source = NEW(program, Source);
    *source = (Source){path, real_path, .next = program->sources};
    program->sources = source;
    program->bytes_read += (int64_t)program->output.size;
    source->tokens = scan(program, source, text_in(&program->output));
    if (program->translation->take_input) {
        program->translation->take_input(program->translation->context, path);
    }
    return source;
}

const char *folder_of(Program *program, const char *path) {
    const char *folder = keep(program, pf__path_folder(path));
    return folder ? folder : ".";
}

void add_header_folder(Program *program, const char *folder) {
    Token token = {name_of(program, span_of(folder)), .kind = TOKEN_STRING};
    for (int i = 0; i < program->folders.count; i++) {
        if (program->folders.items[i].name == token.name) {
            return;
        }
    }
    append_token(program, &program->folders, &token);
}

static Source *look_in(Program *program, const char *folder, const char *name) {
    const char *path = strcmp(folder, ".") == 0 ? name : text_of(program, "%s/%s", folder, name);
    path = keep(program, pf__path_as_on_disk(path));
    return path ? open_source(program, path) : NULL;
}

static Source *look_around(Program *program, const Source *from, const char *name) {
    static const char *const neighbours[] = {"include", "inc",    "../include", "../inc",
                                             "..",      "../lib", "../src",     "../common"};
    Source *found = look_in(program, folder_of(program, from->path), name);
    for (int i = 0; !found && i < program->folders.count; i++) {
        found = look_in(program, program->folders.items[i].name->text, name);
    }
    const char *home = folder_of(program, program->unit->source->path);
    for (int i = 0; !found && i < PF_COUNT(neighbours); i++) {
        found = look_in(program, text_of(program, "%s/%s", home, neighbours[i]), name);
    }
    /* A path may start from the top of the project, where its makefile ran. */
    for (int up = 1; !found && up <= MAX_FOLDERS_UP && strchr(name, '/'); up++) {
        home = text_of(program, "%s/..", home);
        found = look_in(program, home, name);
    }
    return found;
}

typedef struct WiderSearch {
    Span name;
    const char *folder;
    char *found; /* of several, the first in the order of bytes */
    bool is_below;
} WiderSearch;

static bool try_entry(void *context, const char *name) {
    WiderSearch *search = context;
    char *path = name[0] == '.' ? NULL : pf__format("%s/%s", search->folder, name);
    if (path && !search->is_below && pf__path_kind(path) == PATH_FOLDER) {
        WiderSearch below = {search->name, path, search->found, true};
        pf__folder_list(path, try_entry, &below, NULL);
        search->found = below.found;
    } else if (path && pf__is_same_to_dos(search->name, name) &&
               (!search->found || strcmp(path, search->found) < 0)) {
        free(search->found);
        search->found = path;
        return true;
    }
    free(path);
    return true;
}

Source *find_lost_header(Program *program, const char *name) {
    WiderSearch search = {span_of(pf__path_base(name)),
                          folder_of(program, program->unit->source->path)};
    pf__folder_list(search.folder, try_entry, &search, NULL);
    const char *path = keep(program, search.found);
    return path ? open_source(program, path) : NULL;
}

/* C:\TC\GAME\VGA.H is tried as TC/GAME/VGA.H, then as GAME/VGA.H, and then as VGA.H. */
Source *find_header(Program *program, const Source *from, const char *name) {
    Source *found = name[0] == '/' ? open_source(program, name) : NULL;
    bool is_from_dos = strpbrk(name, "\\:") || name[0] == '/';
    char *path = memcpy(allocate(program, strlen(name) + 1, 1), name, strlen(name));
    for (char *c = strchr(path, '\\'); c; c = strchr(c, '\\')) {
        *c = '/';
    }
    for (const char *rest = path; !found && rest && strlen(path) < FILENAME_MAX;) {
        rest += strspn(rest, "/");
        found = look_around(program, from, rest);
        rest = is_from_dos ? strchr(rest, '/') : NULL;
    }
    return found;
}
