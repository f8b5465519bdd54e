/* Unicode has two spellings of an accented letter: one character (NFC), as keyboards type it, and a
 * letter with marks after it (NFD), as macOS stores it in the names of files. */
#ifndef PF_BASE_ACCENTS_H
#define PF_BASE_ACCENTS_H

/* Turns NFD into NFC, in place, since that never makes a text longer. Returns it; it may be NULL.
 * Bytes that are not UTF-8 stay as they are. */
char *pf__compose_accents(char *text);

#endif
