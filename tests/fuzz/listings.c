/* DOS programs, through the translator. */
#include "parsers.h"

#include <stdio.h>

#include "base/error.h"
#include "listing/translate.h"

static bool ignore_output(void *context, int number, const Buffer *text) {
    return !context && number == 0 && !text->failed;
}

bool take_listing(Span input, pf_error *error) {
    const char *path = save_input(input, "OLD.C", error);
    if (!path) {
        return false;
    }
    char copy[FILENAME_MAX];
    pf__text_copy(copy, sizeof copy, path);
    Buffer messages = {0};
    Translation translation = {DOS_HEADERS, (char *[]){copy}, 1, .take_output = ignore_output};
    bool ok = listing_translate(&translation, &messages);
    if (!ok && messages.failed) {
        FAIL_MEMORY(error);
    } else if (!ok && messages.size > 0) {
        FAIL(error, PF_ERROR_DAMAGED, "%s", (const char *)messages.data);
    }
    pf__buffer_free(&messages);
    return ok;
}
