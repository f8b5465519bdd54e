#include "base/error.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

void pf__error_set_va(pf_error *error, pf_error_code code, int line, const char *format,
                      va_list arguments) {
    if (!error) {
        return;
    }
    /* An argument may be the old message. */
    char message[sizeof error->message] = "";
    vsnprintf(message, sizeof message, format, arguments);
    for (char *c = message; *c; c++) {
        if ((unsigned char)*c < ' ' || *c == 127) {
            *c = '?';
        }
    }
    error->code = code;
    error->line = line;
    memcpy(error->message, message, sizeof message);
}

void pf__error_set(pf_error *error, pf_error_code code, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    pf__error_set_va(error, code, line, format, arguments);
    va_end(arguments);
}

void pf__error_name(pf_error *error, const char *name) {
    if (!error) {
        return;
    }
    /* A very long path loses its start, so that the cause still fits. */
    size_t limit = sizeof error->message / 2;
    size_t length = strlen(name);
    const char *dots = length > limit ? "..." : "";
    name += length > limit ? length - limit : 0;

    char line[16] = "";
    if (error->line > 0) {
        snprintf(line, sizeof line, ":%d", error->line);
    }
    pf__error_set(error, error->code, error->line, "%s%s%s: %s", dots, name, line, error->message);
}

void pf__blame_memory(pf_error *error) {
    if (errno == ENOMEM) {
        FAIL_MEMORY(error);
    }
}
