#include "base/handles.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/span.h"

#define NAMELESS_BIT 0x80000000U

typedef struct NameCursor {
    const char *next;
    bool at_start; /* of a folder's or file's name */
} NameCursor;

static bool is_slash(char c) { return c == '/' || c == '\\'; }

static inline uint8_t next_letter(NameCursor *cursor) {
    while (cursor->at_start &&
           (is_slash(cursor->next[0]) || (cursor->next[0] == '.' && is_slash(cursor->next[1])))) {
        cursor->next++;
    }
    char c = *cursor->next;
    cursor->next += c != 0;
    cursor->at_start = is_slash(c);
    return (uint8_t)(is_slash(c) ? '/' : ascii_lower(c));
}

int pf__name_compare(const char *a, const char *b) {
    NameCursor left = {a, true};
    NameCursor right = {b, true};
    for (;;) {
        int letter = next_letter(&left);
        int difference = letter - next_letter(&right);
        if (difference != 0 || letter == 0) {
            return difference;
        }
    }
}

uint32_t pf__name_id(const char *name) {
    NameCursor cursor = {name, true};
    uint64_t hash = 0;
    for (uint8_t letter = next_letter(&cursor); letter; letter = next_letter(&cursor)) {
        hash = (hash ^ hash >> 32 ^ letter) * 0x9E3779B97F4A7C15U;
    }
    uint32_t id = (uint32_t)(hash >> 33);
    return id ? id : 1;
}

/* At most half full, so that a search is short and always ends. */
static bool reserve(HandleTable *table) {
    if (table->slots && table->count < table->mask / 2) {
        return true;
    }
    HandleTable grown = *table;
    grown.mask = table->slots ? table->mask * 2 + 1 : 63;
    grown.slots = calloc((size_t)grown.mask + 1, sizeof *grown.slots);
    if (!grown.slots) {
        return false;
    }
    for (uint32_t i = 0; table->slots && i <= table->mask; i++) {
        if (table->slots[i].id) {
            *handles_slot(&grown, table->slots[i].id) = table->slots[i];
        }
    }
    free(table->slots);
    table->slots = grown.slots;
    table->mask = grown.mask;
    return true;
}

static HandleSlot *claim_slot(HandleTable *table, const char *name, pf_error *error) {
    if (!name && table->nameless_made == NAMELESS_BIT - 1) {
        FAIL(error, PF_ERROR_LIMIT, "all %u nameless handles have been used", NAMELESS_BIT - 1);
        return NULL;
    }
    if (!reserve(table)) {
        FAIL_MEMORY(error);
        return NULL;
    }
    /* An odd multiplier scatters the ids and repeats none. */
    uint32_t id = name ? pf__name_id(name) : ++table->nameless_made * 0x9E3779B1U | NAMELESS_BIT;
    HandleSlot *slot = handles_slot(table, id);
    if (slot->id && name && pf__name_compare(slot->name, name) != 0) {
        FAIL(error, PF_ERROR_LIMIT, "by rare chance, '%s' and '%s' have one handle; rename either",
             slot->name, name);
        return NULL;
    }
    if (!slot->id) {
        slot->name = name ? pf__span_copy(span_of(name)) : NULL;
        if (name && !slot->name) {
            FAIL_MEMORY(error);
            return NULL;
        }
        slot->id = id;
        table->count++;
    }
    return slot;
}

uint32_t pf__handles_put(HandleTable *table, const char *name, void *item, pf_error *error) {
    HandleSlot *slot = claim_slot(table, name, error);
    if (!slot) {
        table->destroy(item);
        return 0;
    }
    if (slot->item) {
        table->destroy(slot->item);
    }
    slot->item = item;
    return slot->id;
}

uint32_t pf__handles_find(const HandleTable *table, const char *name) {
    if (!table->slots || !name) {
        return 0;
    }
    const HandleSlot *slot = handles_slot(table, pf__name_id(name));
    bool is_there =
        slot->id && (strcmp(slot->name, name) == 0 || pf__name_compare(slot->name, name) == 0);
    return is_there ? slot->id : 0;
}

static const char *name_at(const void *slots, int index) {
    return ((const HandleSlot *)slots)[index].name;
}

Names pf__handles_names(const HandleTable *table) {
    return (Names){name_at, table->slots, table->slots ? (int)table->mask + 1 : 0};
}

void pf__handles_remove(HandleTable *table, uint32_t id) {
    if (!handles_get(table, id)) {
        return;
    }
    HandleSlot *slot = handles_slot(table, id);
    table->destroy(slot->item);
    free(slot->name);
    *slot = (HandleSlot){0};
    table->count--;

    /* The items after the gap may have been pushed past it, so each is placed again. */
    uint32_t at = ((uint32_t)(slot - table->slots) + 1) & table->mask;
    for (; table->slots[at].id; at = (at + 1) & table->mask) {
        HandleSlot moved = table->slots[at];
        table->slots[at] = (HandleSlot){0};
        *handles_slot(table, moved.id) = moved;
    }
}

void pf__handles_adopt(HandleTable *to, HandleTable *from) {
    to->destroy = to->destroy ? to->destroy : from->destroy;
    if (to->nameless_made < from->nameless_made) {
        to->nameless_made = from->nameless_made;
    }
    for (uint32_t i = 0; from->slots && i <= from->mask; i++) {
        HandleSlot *slot = &from->slots[i];
        if (slot->id && !handles_get(to, slot->id) && reserve(to)) {
            *handles_slot(to, slot->id) = *slot;
            to->count++;
            *slot = (HandleSlot){0};
        }
    }
}

void pf__handles_free(HandleTable *table) {
    for (uint32_t i = 0; table->slots && i <= table->mask; i++) {
        if (table->slots[i].id) {
            table->destroy(table->slots[i].item);
            free(table->slots[i].name);
        }
    }
    free(table->slots);
    *table = (HandleTable){.destroy = table->destroy};
}
