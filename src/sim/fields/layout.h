/* A layout: the name, kind and place of each field of a type. Saves and replays hold it as one word
 * of text, which docs/fields.md describes. */
#ifndef PF_SIM_FIELDS_LAYOUT_H
#define PF_SIM_FIELDS_LAYOUT_H

#include <pageflip/fields.h>

#include "base/buffer.h"
#include "base/span.h"

enum { MAX_FIELD_DEPTH = 24, MAX_FIELDS = 20000 };

/* Each is its letter in the text. */
typedef enum FieldKind {
    FIELD_BOOL = 'b',
    FIELD_CHAR = 'c',
    FIELD_FLOAT = 'f',
    FIELD_INT = 'i',
    FIELD_POINTER = 'p',
    FIELD_UNSIGNED = 'u',
    FIELD_OPAQUE = 'x',
    FIELD_ARRAY = '[',
    FIELD_STRUCT = '{'
} FieldKind;

/* A struct's members come straight after it, and so does an array's element. */
typedef struct Field {
    Span name, tag;
    FieldKind kind;
    size_t offset, size; /* in what holds it */
    size_t count;        /* of an array's elements */
    int bit, bits;       /* of a bit-field: the first, from 0 to 7, and how many; or 0 */
    int rows;            /* itself and all inside it */
    bool is_shared;      /* it overlaps another, in a union */
} Field;

/* Zeroed, it is unknown. */
typedef struct Layout {
    char *text;
    Field *fields; /* the first is the type itself */
    int capacity;
} Layout;

#define FOR_EACH_MEMBER(member, parent)                                                            \
    for (const Field *member = (parent) + 1; member < (parent) + (parent)->rows;                   \
         member += member->rows)

static inline bool same_name(Span a, Span b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.text, b.text, a.length) == 0);
}

/* ---- layout_text.c. Each leaves the layout unknown on failure. ---- */

bool pf__layout_parse(Layout *layout, Span text, pf_error *error);
/* Parses text that has just been written, and frees it. */
bool pf__layout_take(Layout *layout, Buffer *text, pf_error *error);
/* Writes all that follows the ':'. */
void pf__layout_write_type(Buffer *text, const Field *field);
void pf__layout_write_name(Buffer *text, Span name, size_t offset);
void pf__layout_free(Layout *layout);

/* ---- layout_make.c. Where there is nothing to go by, they succeed with an unknown layout. ---- */

bool pf__layout_of_table(Layout *layout, const pf_field *table, pf_error *error);
/* That of some bytes of a whole: one field, or a run of members or elements. */
bool pf__layout_of_part(Layout *layout, const Field *whole, size_t offset, size_t size,
                        pf_error *error);
/* That of an array, `size` bytes long. */
bool pf__layout_of_many(Layout *layout, const Field *element, size_t size, pf_error *error);
/* The layout as it was when the library's types had the sizes that `old_size` gives, or 0 for no
 * change. They grow only at their ends. */
bool pf__layout_before_growth(Layout *layout, const Field *now, size_t (*old_size)(Span tag),
                              pf_error *error);

#endif
