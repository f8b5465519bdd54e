/* Turns the C of DOS compilers into C for GCC or Clang, on the headers in include/dos. */
#ifndef PF_TOOLS_LISTING_TRANSLATE_H
#define PF_TOOLS_LISTING_TRANSLATE_H

#include "base/buffer.h"

typedef struct Translation {
    const char *headers; /* the folder that has turboc.h */
    /* The paths of sources and headers, among any -D, -U and -I flags. Other flags are ignored. */
    char *const *arguments;
    int argument_count;
    /* The first source has main, and the rest are read only if it needs something. */
    bool starts_at_first;

    /* Takes each source's number and its translation, which is empty if nothing needs it. */
    bool (*take_output)(void *context, int number, const Buffer *text);
    /* Takes the path of each file that was read. May be NULL. */
    void (*take_input)(void *context, const char *path);
    void *context;
} Translation;

/* Whether a path names a source, and not a header or anything else. */
bool listing_is_source(const char *path);
/* Whether a file's text shows that it is for DOS. */
bool listing_is_for_dos(const char *text);
/* Appends errors and warnings to `messages`, in a compiler's form. */
bool listing_translate(const Translation *translation, Buffer *messages);

#endif
