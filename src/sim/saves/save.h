/* The file of a save slot. docs/saves.md has its layout. */
#ifndef PF_SIM_SAVES_SAVE_H
#define PF_SIM_SAVES_SAVE_H

#include "base/buffer.h"
#include "base/span.h"

typedef struct SaveContents {
    Span data;
    Span notes; /* words such as "fields=...", with a space between; none in version 1 */
} SaveContents;

void pf__save_encode(Buffer *file, SaveContents contents);
/* The contents point into the bytes. */
bool pf__save_decode(const void *bytes, size_t size, SaveContents *contents, pf_error *error);
/* What follows the first "KEY=" in the notes; empty if there is none. */
Span pf__save_note(Span notes, const char *key);

#endif
