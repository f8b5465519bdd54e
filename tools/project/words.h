/* Putting together the command line of another program. */
#ifndef PF_TOOLS_PROJECT_WORDS_H
#define PF_TOOLS_PROJECT_WORDS_H

#include "assets/names.h"
#include "os/process.h"

/* A command line. Starts zeroed; once memory runs out, starting it fails. */
typedef struct Words {
    NameList list;
    bool failed;
} Words;

/* Adds a word for each that `format` has. It takes only %s, whose text stays in its word. */
void words_add(Words *words, const char *format, ...) PF_PRINTF(2);
/* Adds each word of a text that has no quoting; NULL has none. */
void words_split(Words *words, const char *text);
void words_append(Words *words, const NameList *more);
/* The words with NULL after them, in an array to free; NULL on failure. */
char **words_as_arguments(const Words *words, pf_error *error);
void words_free(Words *words);
/* Appends a space and a word, quoted so that a shell reads it back the same. */
void append_for_shell(Buffer *line, const char *word);

/* As pf__process_start and pf__process_run. Both free the words. */
Process words_start(Words *words, const char *log, pf_error *error);
int words_run(Words *words, const char *log, pf_error *error);

#endif
