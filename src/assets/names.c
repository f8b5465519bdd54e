#include "assets/names.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/handles.h"
#include "os/files.h"

static bool is_absolute(const char *name) {
    char first = ascii_lower(name[0]);
    return first == '/' || first == '\\' || (first >= 'a' && first <= 'z' && name[1] == ':');
}

/* Adds one part to a clean name. False if it climbs above the top. */
static bool add_part(char *clean, size_t *length, Span part) {
    if (pf__span_is(part, "..")) {
        if (*length == 0) {
            return false;
        }
        do {
            --*length;
        } while (*length > 0 && clean[*length] != '/');
    } else if (part.length > 0 && !pf__span_is(part, ".")) {
        if (*length > 0) {
            clean[(*length)++] = '/';
        }
        memcpy(clean + *length, part.text, part.length);
        *length += part.length;
    }
    clean[*length] = 0;
    return true;
}

char *pf__name_clean(const char *name, pf_error *error) {
    char *clean = calloc(strlen(name) + 1, 1);
    if (!clean) {
        FAIL_MEMORY(error);
        return NULL;
    }
    size_t length = 0;
    bool inside = !is_absolute(name);
    while (inside && *name) {
        Span part = {name, strcspn(name, "/\\")};
        inside = add_part(clean, &length, part);
        name += part.length + (name[part.length] != 0);
    }
    if (!inside || is_absolute(clean)) {
        free(clean);
        FAIL(error, PF_ERROR_ARGUMENT, "leads outside the assets; name a file within them");
        return NULL;
    }
    return clean;
}

char *pf__name_join(const char *folder, const char *name) {
    bool needs_slash = *folder && *name && !pf__ends_with(folder, "/");
    return pf__format("%s%s%s", folder, needs_slash ? "/" : "", name);
}

static bool part_is_junk(Span part) {
    if (part.length == 0) {
        return false;
    }
    char last = part.text[part.length - 1];
    return part.text[0] == '.' || last == '~' || (part.text[0] == '#' && last == '#') ||
           pf__span_is_among(part, "__MACOSX Thumbs.db ehthumbs.db desktop.ini") ||
           pf__span_is(part, "Icon\r");
}

bool pf__name_is_junk(const char *name) {
    for (Span rest = span_of(name); rest.text;) {
        if (part_is_junk(pf__span_cut(&rest, '/'))) {
            return true;
        }
    }
    return false;
}

/* Takes a run of digits, without its leading zeros. */
static Span take_number(const char **text) {
    *text += strspn(*text, "0");
    Span digits = {*text, strspn(*text, "0123456789")};
    *text += digits.length;
    return digits;
}

static int compare_numbers(Span a, Span b) {
    if (a.length != b.length) {
        return a.length < b.length ? -1 : 1;
    }
    return memcmp(a.text, b.text, a.length);
}

int pf__name_order(const char *a, const char *b) {
    const char *left = a;
    const char *right = b;
    int order = 0;
    while (order == 0 && (*left || *right)) {
        if (ascii_digit(*left) && ascii_digit(*right)) {
            order = compare_numbers(take_number(&left), take_number(&right));
        } else {
            order = (uint8_t)ascii_lower(*left++) - (uint8_t)ascii_lower(*right++);
        }
    }
    return order != 0 ? order : pf__name_compare(a, b);
}

bool pf__path_is_within(const char *path, const char *root) {
    size_t length = strlen(root);
    return strncmp(path, root, length) == 0 &&
           (path[length] == 0 || path[length] == '/' || pf__ends_with(root, "/"));
}

bool pf__names_add(NameList *list, char *name, pf_error *error) {
    if (name &&
        array_append(&list->names, &list->count, &list->capacity, &name, sizeof name, error)) {
        return true;
    }
    free(name);
    return FAIL_MEMORY(error);
}

typedef struct Gathering {
    NameList *list;
    pf_error *error;
} Gathering;

static bool gather(void *context, const char *name) {
    Gathering *gathering = context;
    return pf__names_add(gathering->list, pf__span_copy(span_of(name)), gathering->error);
}

bool pf__names_add_folder(NameList *list, const char *path, pf_error *error) {
    return pf__folder_list(path, gather, &(Gathering){list, error}, error);
}

static int compare_names(const void *a, const void *b) {
    const char *left = *(char *const *)a;
    const char *right = *(char *const *)b;
    int order = pf__name_compare(left, right);
    return order != 0 ? order : strcmp(left, right);
}

void pf__names_sort(NameList *list) {
    if (list->count > 1) {
        qsort(list->names, (size_t)list->count, sizeof *list->names, compare_names);
    }
}

int pf__names_search(const NameList *list, const char *name) {
    int low = 0;
    int high = list->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (pf__name_compare(list->names[middle], name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void pf__names_free(NameList *list) {
    for (int i = 0; i < list->count; i++) {
        free(list->names[i]);
    }
    free(list->names);
    *list = (NameList){0};
}
