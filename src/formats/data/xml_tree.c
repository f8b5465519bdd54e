/* Building and searching trees of elements. */
#include "formats/data/xml.h"

Element *pf__element_add(Arena *arena, Element *parent, const char *name, int line) {
    Element *element = pf__arena_take(arena, 1, sizeof *element);
    if (!element) {
        return NULL;
    }
    *element = (Element){name, "", line, .parent = parent};
    if (parent) {
        element->document = parent->document;
        *(parent->last ? &parent->last->next : &parent->first) = element;
        parent->last = element;
    }
    return element;
}

void pf__element_set(Arena *arena, Element *element, const char *name, const char *value) {
    Attribute *attribute = pf__arena_take(arena, 1, sizeof *attribute);
    if (element && attribute) {
        *attribute = (Attribute){name, value, element->attributes};
        element->attributes = attribute;
    }
}

const char *pf__attribute(const Element *element, const char *name) {
    for (const Attribute *at = element ? element->attributes : NULL; at; at = at->next) {
        if (strcmp(at->name, name) == 0) {
            return at->value;
        }
    }
    return NULL;
}

static const Element *first_named(const Element *element, const char *name) {
    while (element && !element_is(element, name)) {
        element = element->next;
    }
    return element;
}

const Element *pf__child(const Element *parent, const char *name) {
    return parent ? first_named(parent->first, name) : NULL;
}

const Element *pf__next_like(const Element *element) {
    return element ? first_named(element->next, element->name) : NULL;
}

int pf__child_count(const Element *parent, const char *name) {
    int count = 0;
    for (const Element *at = pf__child(parent, name); at; at = pf__next_like(at)) {
        count++;
    }
    return count;
}
