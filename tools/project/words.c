#include "project/words.h"

#include <stdlib.h>

#include "base/error.h"

static void take(Words *words, char *word) {
    words->failed |= !pf__names_add(&words->list, word, NULL);
}

void words_add(Words *words, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    for (Span rest = span_of(format); rest.text;) {
        Span form = pf__span_cut(&rest, ' ');
        Buffer word = {0};
        while (form.text) {
            Span plain = pf__span_cut(&form, '%');
            pf__buffer_printf(&word, "%.*s%s", (int)plain.length, plain.text,
                              pf__span_skip(&form, "s") ? va_arg(arguments, const char *) : "");
        }
        take(words, (char *)pf__buffer_finish(&word, NULL).data);
    }
    va_end(arguments);
}

void words_split(Words *words, const char *text) {
    Span rest = span_of(text ? text : "");
    for (Span word; (word = pf__span_word(&rest, "")).length > 0;) {
        take(words, pf__span_copy(word));
    }
}

void words_append(Words *words, const NameList *more) {
    for (int i = 0; i < more->count; i++) {
        words_add(words, "%s", more->names[i]);
    }
}

void words_free(Words *words) {
    pf__names_free(&words->list);
    *words = (Words){0};
}

void append_for_shell(Buffer *line, const char *word) {
    static const char plain[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+=./:,";
    if (word[0] && !word[strspn(word, plain)]) {
        pf__buffer_printf(line, " %s", word);
        return;
    }
    pf__buffer_printf(line, " '");
    for (const char *c = word; *c; c++) {
        pf__buffer_append(line, *c == '\'' ? "'\\''" : c, *c == '\'' ? 4 : 1);
    }
    pf__buffer_printf(line, "'");
}

char **words_as_arguments(const Words *words, pf_error *error) {
    size_t count = (size_t)words->list.count;
    char **arguments = words->failed || count == 0 ? NULL : calloc(count + 1, sizeof *arguments);
    if (!arguments) {
        FAIL_MEMORY(error);
        return NULL;
    }
    return memcpy(arguments, words->list.names, count * sizeof *arguments);
}

Process words_start(Words *words, const char *log, pf_error *error) {
    char **arguments = words_as_arguments(words, error);
    Process process = arguments ? pf__process_start(arguments, log, error) : 0;
    free(arguments);
    words_free(words);
    return process;
}

int words_run(Words *words, const char *log, pf_error *error) {
    Process process = words_start(words, log, error);
    int status = -1;
    return process && pf__process_ended(process, true, &status) ? status : -1;
}
