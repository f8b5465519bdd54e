/* A type's fields, by name. With them, saves, replays and reloads outlast changes to a struct.
 *
 * C cannot list a struct's members, so pageflip-cc does it while it compiles. `pageflip run`,
 * `test` and `export` and CMake's pageflip_add_game all compile through it, and PF_GAME,
 * pf_write_save and pf_read_save then pass on their fields with no code of yours.
 */
#ifndef PF_FIELDS_H
#define PF_FIELDS_H

#include "base.h"

/* One row of a table that pageflip-cc writes. Members follow their struct, and an element its
 * array, one level deeper. A row with no name ends the table. */
typedef struct pf_field {
    const char *name;
    const char *tag; /* of a library type, such as "pf_body"; or "" */
    char kind;       /* one of the letters in docs/fields.md, '{', '[', or '=' for an enum's name */
    int depth;       /* 0 for the type itself */
    size_t offset, size; /* in what holds it. For a bit-field: where the last other member ends, */
    int bits;            /* and its width plus one. For an enum's name: its value. */
} pf_field;

#ifdef PF_FIELDS_SITE
#define PF_FIELDS_AT(site, ...) PF_FIELDS_SITE(site, __VA_ARGS__)
#else
#define PF_FIELDS_AT(site, ...) NULL
#endif

/* The table for a type; NULL in a file that is not compiled through pageflip-cc. Use it outside any
 * function, so that the table lasts. */
#define PF_FIELDS_OF(Type) PF_FIELDS_AT(__COUNTER__, 0, (Type *)0)

#endif
