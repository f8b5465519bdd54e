/* XML as a tree of elements. Expat does the reading, since encodings, entities and the checks of
 * form are most of XML. It cannot say where an attribute lies, so the map editor finds the tags and
 * attributes of a text that has passed it (markup_xml.c). */
#ifndef PF_FORMATS_DATA_XML_H
#define PF_FORMATS_DATA_XML_H

#include "base/arena.h"

typedef struct Attribute {
    const char *name, *value;
    struct Attribute *next;
} Attribute;

typedef struct Element {
    const char *name;
    const char *text; /* what it holds, if it has no children; else "" */
    int line;
    const struct Document *document; /* the caller's own record of the file */
    Attribute *attributes;
    struct Element *parent, *first, *last, *next;
} Element;

/* The root element, with all of the tree in the arena; NULL on failure. */
Element *pf__xml_decode(Arena *arena, const void *bytes, size_t size,
                        const struct Document *document, pf_error *error);

/* These two copy no text, so it must last as long as the arena. */

/* Makes an element and, if there is a parent, appends it to that. NULL if memory ran out. */
Element *pf__element_add(Arena *arena, Element *parent, const char *name, int line);
/* A NULL element is ignored. */
void pf__element_set(Arena *arena, Element *element, const char *name, const char *value);

/* These take NULL for an element that is not there, and give NULL for what is not found. */
const char *pf__attribute(const Element *element, const char *name);
const Element *pf__child(const Element *parent, const char *name);
/* The next sibling with the same name. */
const Element *pf__next_like(const Element *element);
int pf__child_count(const Element *parent, const char *name);

static inline bool element_is(const Element *element, const char *name) {
    return strcmp(element->name, name) == 0;
}

#endif
