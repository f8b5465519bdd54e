/* Finding files by their DOS names, in any letter case, with backslashes and a drive.
 *
 * A name is looked for in the working folder, and then in the program's own, which is where its
 * assets are. C:\GAME\ART\SHIP.PCX is tried as GAME/ART/SHIP.PCX, as ART/SHIP.PCX and as SHIP.PCX.
 */
#include "vga/machine.h"

#include <stdlib.h>

#include "app/runner.h"
#include "assets/layer.h"
#include "assets/load/load.h"
#include "assets/names.h"
#include "os/files.h"
#include "os/spelling.h"
#include "vga/runtime/short_names.h"

enum { NAME_SIZE = 260, FOLDER = 0x10, ARCHIVE = 0x20 };

typedef struct Name {
    char text[NAME_SIZE];
} Name;

static Name plain_name(const char *given) {
    Name name;
    Span rest = pf__span_trim(span_of(given ? given : ""));
    bool has_drive = rest.length > 1 && rest.text[1] == ':';
    size_t start = has_drive ? 2 : 0;
    start += has_drive || rest.text[0] == '\\' ? strspn(rest.text + start, "\\/") : 0;
    bool is_relative = start == 0 && rest.text[0] != '/';
    pf__text_copy(name.text, sizeof name.text, is_relative ? pf__pc.runtime.folder : "");
    size_t length = strlen(name.text);
    snprintf(name.text + length, sizeof name.text - length, "%.*s", (int)(rest.length - start),
             rest.text + start);
    for (char *c = strchr(name.text, '\\'); c; c = strchr(c, '\\')) {
        *c = '/';
    }
    return name;
}

static const char *without_first_folder(const char *name) {
    const char *slash = strchr(name, '/');
    return slash ? slash + 1 : NULL;
}

static const char *home_folder(void) {
    const Assets *assets = pf__pc.app ? &loader_of(pf__pc.app)->assets : NULL;
    const char *path = assets && assets->layer_count > 0 ? assets->layers[0].path : NULL;
    return path && pf__path_kind(path) == PATH_FOLDER ? path : NULL;
}

/* Of several long names with one alias, there is no telling which was meant. */
static char *find_by_short_name(const char *path) {
    const char *wanted = pf__path_base(path);
    if (!strchr(wanted, '~') && strcspn(wanted, ".") <= 8) {
        return NULL;
    }
    char *named = pf__path_folder(path);
    char *folder = named ? pf__path_as_on_disk(named) : NULL;
    NameList names = {0};
    pf_error error;
    if (folder) {
        pf__names_add_folder(&names, folder, &error);
    }
    const char *match = NULL;
    int count = 0;
    for (int i = 0; i < names.count; i++) {
        if (pf__is_same_to_dos(span_of(wanted), names.names[i])) {
            match = names.names[i];
            count++;
        }
    }
    char *found = count == 1 ? pf__format("%s/%s", folder, match) : NULL;
    pf__names_free(&names);
    free(folder);
    free(named);
    return found;
}

static char *find_in(const char *folder, const char *name) {
    char *found = NULL;
    for (; name && !found; name = without_first_folder(name)) {
        char *path = folder ? pf__format("%s/%s", folder, name) : pf__format("%s", name);
        found = path && name[0] ? pf__path_as_on_disk(path) : NULL;
        if (found && pf__path_kind(found) == PATH_MISSING) {
            free(found);
            found = find_by_short_name(path);
        }
        free(path);
    }
    return found;
}

/* Sources often lie in a folder of their own, beside the one that the program was run in. */
char *pf__dos_find_file(const char *name) {
    static const char *const places[] = {"", "/..", "/bin", "/data", "/../bin", "/../data"};
    Name plain = plain_name(name);
    char *found = find_in(NULL, plain.text);
    const char *home = home_folder();
    for (int i = 0; home && !found && i < PF_COUNT(places); i++) {
        char *folder = pf__format("%s%s", home, places[i]);
        found = folder ? find_in(folder, plain.text) : NULL;
        free(folder);
    }
    return found;
}

char *pf__dos_place_file(const char *name) {
    Name plain = plain_name(name);
    char *base = strrchr(plain.text, '/');
    if (!base || plain.text[0] == '/') {
        return pf__path_as_on_disk(plain.text);
    }
    *base++ = 0;
    char *folder = find_in(NULL, plain.text);
    char *path = pf__format("%s/%s", folder ? folder : ".", base);
    char *placed = path ? pf__path_as_on_disk(path) : NULL;
    free(folder);
    free(path);
    return placed;
}

pf_bytes pf__dos_load_asset(const char *name) {
    Name plain = plain_name(name);
    AssetFile file = {0};
    pf_error error;
    for (const char *rest = plain.text; rest && pf__pc.app && !file.bytes.data;
         rest = without_first_folder(rest)) {
        pf__load_file(loader_of(pf__pc.app), rest, &file, &error);
        free(file.origin);
    }
    return file.bytes;
}

int pf_dos_change_folder(const char *name) {
    Name plain = plain_name(name);
    char *clean = pf__name_clean(plain.text, NULL);
    char *found = clean && clean[0] ? pf__dos_find_file(name) : NULL;
    bool ok = clean && (found || !clean[0]);
    if (ok) {
        Runtime *runtime = &pf__pc.runtime;
        snprintf(runtime->folder, sizeof runtime->folder, "%.250s%s", clean, clean[0] ? "/" : "");
    }
    free(found);
    free(clean);
    return ok ? 0 : -1;
}

int pf_dos_make_folder(const char *name) {
    char *path = pf__dos_place_file(name);
    bool ok = path && pf__path_kind(path) == PATH_MISSING && pf__folder_make(path, NULL);
    free(path);
    return ok ? 0 : -1;
}

/* ---- findfirst ---- */

static bool part_matches(Span pattern, Span text) {
    for (size_t i = 0; i < pattern.length; i++) {
        char wanted = ascii_lower(pattern.text[i]);
        if (wanted == '*') {
            return true;
        }
        if (wanted != '?' && (i >= text.length || wanted != ascii_lower(text.text[i]))) {
            return false;
        }
    }
    return text.length <= pattern.length;
}

/* The name and the extension are matched apart, so *.* takes a name with no dot too. */
static bool matches(const char *pattern, const char *name) {
    Span pattern_rest = span_of(pattern);
    Span name_rest = span_of(name);
    return part_matches(pf__span_cut(&pattern_rest, '.'), pf__span_cut(&name_rest, '.')) &&
           part_matches(pattern_rest, name_rest);
}

/* Takes the first match that comes after the last one found. */
static bool find_next_in(const char *folder, struct ffblk *found) {
    NameList names = {0};
    pf_error error;
    bool has_match = false;
    pf__names_add_folder(&names, folder, &error);
    pf__names_sort(&names);
    for (int i = 0; i < names.count && !has_match; i++) {
        const char *name = names.names[i];
        if (name[0] == '.' || pf__name_order(name, found->name) <= 0 ||
            !matches(pf__path_base(found->pattern), name)) {
            continue;
        }
        char *path = pf__format("%s/%s", folder, name);
        bool is_folder = path && pf__path_kind(path) == PATH_FOLDER;
        has_match = path && (!is_folder || found->wanted & FOLDER);
        if (has_match) {
            pf__text_copy(found->name, sizeof found->name, name);
            pf_dos_set_case(found->name, true);
            found->attrib = is_folder ? FOLDER : ARCHIVE;
            found->size = is_folder ? 0 : (uint32_t)pf_dos_file_size(path);
        }
        free(path);
    }
    pf__names_free(&names);
    return has_match;
}

int pf_dos_find(const char *pattern, unsigned attributes, struct ffblk *found) {
    if (pattern) {
        *found = (struct ffblk){.wanted = attributes};
        pf__text_copy(found->pattern, sizeof found->pattern, plain_name(pattern).text);
    }
    char *named = pf__path_folder(found->pattern);
    bool is_here = !strchr(found->pattern, '/');
    char *folder = named && !is_here ? pf__dos_find_file(named) : NULL;
    const char *home = home_folder();
    bool has_match =
        is_here ? find_next_in(home ? home : ".", found) : folder && find_next_in(folder, found);
    free(folder);
    free(named);
    return has_match ? 0 : -1;
}

static void give(char *out, const char *start, const char *end) {
    if (out) {
        memcpy(out, start, (size_t)(end - start));
        out[end - start] = 0;
    }
}

void pf_dos_split_path(const char *path, char *drive, char *folder, char *name, char *extension) {
    const char *folders = path + (path[0] && path[1] == ':' ? 2 : 0);
    const char *base = folders;
    for (const char *c = folders; *c; c++) {
        base = *c == '\\' || *c == '/' ? c + 1 : base;
    }
    const char *end = base + strlen(base);
    const char *dot = strrchr(base, '.');
    give(drive, path, folders);
    give(folder, folders, base);
    give(name, base, dot ? dot : end);
    give(extension, dot ? dot : end, end);
}
