/* pageflip-listing HEADERS FOLDER ARGUMENTS...: translates a DOS program for CMake. */
#include <stdlib.h>

#include "base/report.h"
#include "base/span.h"
#include "listing/translate.h"
#include "os/files.h"
#include "os/system.h"

typedef struct Outputs {
    const char *folder;
    Buffer inputs; /* as a rule for make */
} Outputs;

static bool write_file(const char *folder, const char *name, const Buffer *text) {
    char *path = pf__format("%s/%s", folder, name);
    FILE *file = path && !text->failed ? pf__system_open(path, "wb") : NULL;
    bool ok = file && (text->size == 0 || fwrite(text->data, 1, text->size, file) == text->size);
    ok = file && fclose(file) == 0 && ok;
    if (!ok) {
        fprintf(stderr, "pageflip-listing: %s/%s: cannot be written\n", folder, name);
    }
    free(path);
    return ok;
}

static bool take_output(void *context, int number, const Buffer *text) {
    char name[16];
    snprintf(name, sizeof name, "%d.c", number);
    return write_file(((const Outputs *)context)->folder, name, text);
}

static void take_input(void *context, const char *path) {
    Buffer *rule = &((Outputs *)context)->inputs;
    pf__buffer_u8(rule, ' ');
    for (; *path; path++) {
        if (strchr(" #$", *path)) {
            pf__buffer_u8(rule, *path == '$' ? '$' : '\\');
        }
        pf__buffer_u8(rule, (uint8_t)*path);
    }
}

int main(int argc, char **argv) {
    if (argc < 4) {
        puts(
            "Usage: pageflip-listing HEADERS FOLDER [-DNAME] [-IFOLDER] FILE...\n"
            "Translates the C files of a DOS program into 0.c, 1.c and so on in FOLDER, and lists\n"
            "what it read in inputs.d there. HEADERS is the folder that has turboc.h.\n"
            "pageflip_add_dos_program runs this: see docs/porting.md.");
        return argc == 2 && strcmp(argv[1], "--help") == 0 ? 0 : STATUS_WRONG_USAGE;
    }
    Outputs outputs = {argv[2]};
    take_input(&outputs, argv[2]);
    pf__buffer_printf(&outputs.inputs, "/0.c:");
    Translation translation = {argv[1],     argv + 3,   argc - 3, false,
                               take_output, take_input, &outputs};
    Buffer messages = {0};
    bool ok = listing_translate(&translation, &messages);
    pf__buffer_u8(&outputs.inputs, '\n');
    ok = ok && write_file(outputs.folder, "inputs.d", &outputs.inputs);
    fputs(messages.data ? (const char *)messages.data : "", stderr);
    pf__buffer_free(&messages);
    pf__buffer_free(&outputs.inputs);
    return ok ? 0 : STATUS_FAILED;
}
