/* pageflip-cc COMPILER ARGUMENTS...: compiles a C file with tables of its types' fields.
 *
 * It preprocesses the file, answers each PF_FIELDS_SITE in a header, and compiles the file with
 * that header in front. The command is otherwise left as it is, so any compiler like GCC will do.
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/report.h"
#include "cc/sites.h"
#include "os/process.h"

enum { ADDED_WORDS = 8, CHUNK = 1 << 16 };

typedef struct Command {
    char **words;
    int count;
    const char *source;
    char *output; /* to free */
    int sources;
    bool only_compiles, makes_no_object;
} Command;

static int run(const Command *command) {
    pf_error error;
    int status = pf__process_run(command->words, NULL, &error);
    if (status < 0) {
        fprintf(stderr, "pageflip-cc: %s\n", error.message);
    }
    return status < 0 ? STATUS_FAILED : status;
}

static bool is(const char *word, const char *flag) { return strcmp(word, flag) == 0; }

static bool takes_value(const char *word) {
    return is(word, "-o") || is(word, "-MF") || is(word, "-MT") || is(word, "-MQ") ||
           is(word, "-MJ");
}

static bool has_flag(const Command *command, const char *start) {
    for (int i = 1; i < command->count; i++) {
        if (strncmp(command->words[i], start, strlen(start)) == 0) {
            return true;
        }
    }
    return false;
}

/* The command without the flags that start in one of two ways, and with more words. Free it. */
static char **vary(const Command *command, const char *start, const char *other,
                   char *const *more) {
    char **words = calloc((size_t)command->count + ADDED_WORDS, sizeof *words);
    int count = 0;
    for (int i = 0; words && i < command->count; i++) {
        char *word = command->words[i];
        if (strncmp(word, start, strlen(start)) == 0 || is(word, other)) {
            i += takes_value(word);
        } else {
            words[count++] = word;
        }
    }
    for (; words && *more; more++) {
        words[count++] = *more;
    }
    return words;
}

/* The name that the compiler would give a file beside the object. Free it. */
static char *with_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    int length = dot && !strchr(dot, '/') ? (int)(dot - path) : (int)strlen(path);
    return pf__format("%.*s%s", length, path, extension);
}

static Command read_command(int count, char **words) {
    Command command = {words, count};
    const char *output = NULL;
    for (int i = 1; i < count; i++) {
        if (takes_value(words[i]) && i + 1 < count) {
            output = is(words[i], "-o") ? words[i + 1] : output;
            i++;
        } else if (strncmp(words[i], "-o", 2) == 0) {
            output = words[i] + 2;
        } else if (words[i][0] != '-' && pf__ends_with(words[i], ".c")) {
            command.source = words[i];
            command.sources++;
        } else {
            command.only_compiles |= is(words[i], "-c");
            command.makes_no_object |=
                is(words[i], "-E") || is(words[i], "-M") || is(words[i], "-MM");
        }
    }
    const char *name = command.source ? command.source : "";
    name = strrchr(name, '/') ? strrchr(name, '/') + 1 : name;
    command.output = output || !command.only_compiles ? pf__format("%s", output ? output : "a.out")
                                                      : with_extension(name, ".o");
    return command;
}

/* Whether a source, or an object file, has a name that leads to a site. */
static bool may_have_sites(const char *path) {
    static const char *const names[] = {"PF_GAME", "PF_FIELDS_OF", "pf_game_update",
                                        "pf_write_save", "pf_read_save"};
    Buffer bytes = {0};
    FILE *file = fopen(path, "rb");
    static char chunk[CHUNK];
    while (file && !feof(file) && !ferror(file)) {
        pf__buffer_append(&bytes, chunk, fread(chunk, 1, sizeof chunk, file));
    }
    bool found = !file || fclose(file) != 0 || bytes.failed;
    for (size_t at = 0; at < bytes.size && !found; at++) {
        const char *text = (const char *)bytes.data + at;
        for (int i = 0; ascii_lower(*text) == 'p' && i < PF_COUNT(names); i++) {
            found |= strncmp(text, names[i], strlen(names[i])) == 0;
        }
    }
    pf__buffer_free(&bytes);
    return found;
}

/* Any list of what the object is made from is written here, so that the header is not in it. */
static bool preprocess(const Command *command, Buffer *source) {
    static char flags[][4] = {"-E", "-w", "-MF", "-MQ"};
    static char keep_sites[] = SITE_FLAG;
    char *list = with_extension(command->output, ".d");
    char *more[ADDED_WORDS] = {flags[0], flags[1], keep_sites};
    int count = 3;
    bool lists_inputs = has_flag(command, "-MD") || has_flag(command, "-MMD");
    if (lists_inputs && !has_flag(command, "-MF")) {
        more[count++] = flags[2];
        more[count++] = list;
    }
    if (lists_inputs && !has_flag(command, "-MT") && !has_flag(command, "-MQ")) {
        more[count++] = flags[3];
        more[count++] = command->output;
    }
    char **words = list ? vary(command, "-o", "-c", more) : NULL;
    bool ok =
        words && pf__process_capture(words, CAPTURE_OUTPUT, source, NULL) == 0 && !source->failed;
    free(words);
    free(list);
    return ok;
}

static bool write_header(const Command *command, const char *path) {
    Buffer source = {0};
    Buffer header = {0};
    bool ok = preprocess(command, &source) &&
              sites_answer((Span){(const char *)source.data, source.size}, &header);
    FILE *file = ok ? fopen(path, "wb") : NULL;
    ok = file && fwrite(header.data, 1, header.size, file) == header.size;
    ok = file && fclose(file) == 0 && ok;
    pf__buffer_free(&source);
    pf__buffer_free(&header);
    return ok;
}

/* If that fails it says nothing, since the compiler's messages are clearer without the header. */
static bool compile_with_fields(const Command *command, bool is_quiet) {
    static char include[] = "-include";
    char *header = pf__format("%s.fields.h", command->output);
    char **words = header ? vary(command, "-M", "", (char *[]){include, header, NULL}) : NULL;
    Buffer messages = {0};
    bool ok = words && write_header(command, header) &&
              pf__process_capture(words, CAPTURE_ERRORS, &messages, NULL) == 0;
    if (ok && !is_quiet && messages.size > 0) {
        fwrite(messages.data, 1, messages.size, stderr);
    }
    if (header) {
        remove(header);
    }
    pf__buffer_free(&messages);
    free(header);
    free(words);
    return ok;
}

static int compile_without_fields(const Command *command) {
    int status = run(command);
    if (status == 0) {
        fprintf(stderr,
                "%s: warning: pageflip-cc could not list the fields of its types, so they are "
                "known by their size alone\n",
                command->source);
    }
    return status;
}

static int compile(const Command *command) {
    if (command->makes_no_object || !command->output) {
        return run(command);
    }
    if (command->sources > 1) {
        fputs("pageflip-cc: takes one C file at a time; compile each with -c, then link\n", stderr);
        return STATUS_WRONG_USAGE;
    }
    if (command->source && (!command->only_compiles || may_have_sites(command->source))) {
        return compile_with_fields(command, false) ? 0 : compile_without_fields(command);
    }
    /* Most files have no site, and need not be preprocessed twice. One that a header brings in
     * shows in the object. */
    int status = run(command);
    if (status != 0 || !command->source || !may_have_sites(command->output)) {
        return status;
    }
    return compile_with_fields(command, true) ? 0 : compile_without_fields(command);
}

int main(int argc, char **argv) {
    if (argc < 2 || argv[1][0] == '-') {
        puts("Usage: pageflip-cc COMPILER ARGUMENTS...\n"
             "Compiles a C file so that Pageflip knows its state and saves by their fields.\n\n"
             "  pageflip-cc cc rocks.c -o rocks $(pkg-config --cflags --libs pageflip)\n"
             "  make CC='pageflip-cc cc'");
        return argc == 2 && strcmp(argv[1], "--help") == 0 ? 0 : STATUS_WRONG_USAGE;
    }
    Command command = read_command(argc - 1, argv + 1);
    int status = compile(&command);
    free(command.output);
    return status;
}
