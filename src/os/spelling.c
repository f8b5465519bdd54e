#include "os/spelling.h"

#include <stdlib.h>

#include "base/accents.h"
#include "base/span.h"
#include "os/files.h"

typedef struct Search {
    char *wanted; /* composed */
    char *found;  /* of several, the first in the order of bytes */
} Search;

static bool try_name(void *context, const char *name) {
    Search *search = context;
    char *composed = pf__compose_accents(pf__span_copy(span_of(name)));
    if (composed && pf__same_word(composed, search->wanted) &&
        (!search->found || strcmp(name, search->found) < 0)) {
        free(search->found);
        search->found = pf__span_copy(span_of(name));
    }
    free(composed);
    return true;
}

/* Takes over `folder`, which is "" or ends in a slash. NULL if it has no such name. */
static char *step_into(char *folder, Span part, const char *slash) {
    char *path = pf__format("%s%.*s%s", folder, (int)part.length, part.text, slash);
    if (path && pf__path_kind(path) == PATH_MISSING) {
        Search search = {pf__compose_accents(pf__span_copy(part))};
        if (search.wanted) {
            pf__folder_list(*folder ? folder : ".", try_name, &search, NULL);
        }
        free(path);
        path = search.found ? pf__format("%s%s%s", folder, search.found, slash) : NULL;
        free(search.wanted);
        free(search.found);
    }
    free(folder);
    return path;
}

char *pf__path_as_on_disk(const char *path) {
    char *spelt = pf__path_kind(path) == PATH_MISSING ? calloc(1, 1) : NULL;
    for (Span rest = span_of(path); spelt && rest.length > 0;) {
        Span part = pf__span_cut(&rest, '/');
        spelt = step_into(spelt, part, rest.text ? "/" : "");
    }
    return spelt ? spelt : pf__span_copy(span_of(path));
}
