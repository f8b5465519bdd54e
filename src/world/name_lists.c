/* The store holds each list as its hash, its count and its ids. */
#include "world/name_lists.h"

#include <inttypes.h>

enum { HEX_DIGITS = 8 };

uint32_t pf__name_list_hash(NameIds list) {
    uint32_t hash = 0;
    for (int i = 0; i < list.count; i++) {
        hash = name_list_hash_step(hash, list.ids[i]);
    }
    return hash;
}

/* Steps to the next list; a zeroed one starts before the first. */
static bool next_list(const Buffer *store, NameIds *list) {
    const uint32_t *words = (const uint32_t *)store->data;
    size_t at = list->ids ? (size_t)(list->ids - words) + (size_t)list->count : 0;
    if (at * sizeof *words >= store->size) {
        return false;
    }
    *list = (NameIds){words + at + 2, (int)words[at + 1]};
    return true;
}

static uint32_t stored_hash(NameIds list) { return list.ids[-2]; }

NameIds pf__name_lists_find(const Buffer *store, uint32_t hash, int count) {
    for (NameIds list = {0}; next_list(store, &list);) {
        if (stored_hash(list) == hash && list.count == count) {
            return list;
        }
    }
    return (NameIds){0};
}

void pf__name_lists_add(Buffer *store, NameIds list) {
    uint32_t head[] = {pf__name_list_hash(list), (uint32_t)list.count};
    size_t size = (size_t)list.count * sizeof *list.ids;
    bool is_new = list.count > 0 && !pf__name_lists_find(store, head[0], list.count).ids;
    uint8_t *added = is_new ? pf__buffer_extend(store, sizeof head + size) : NULL;
    if (added) {
        memcpy(added, head, sizeof head);
        memcpy(added + sizeof head, list.ids, size);
    }
}

/* Looking for the hash needs no layout, and a list too many does no harm. */
static bool holds(Span value, uint32_t hash) {
    for (size_t at = 0; at + sizeof hash <= value.length; at += sizeof hash) {
        if (memcmp(value.text + at, &hash, sizeof hash) == 0) {
            return true;
        }
    }
    return false;
}

void pf__note_number(Buffer *notes, uint32_t number) {
    pf__buffer_printf(notes, "%08" PRIx32, number);
}

bool pf__note_next(Span *notes, const char *key, Buffer *numbers) {
    Span word;
    do {
        word = pf__span_word(notes, "");
    } while (word.length > 0 && !pf__span_skip(&word, key));
    bool is_found = word.length > 0;
    pf__buffer_clear(numbers);
    for (uint64_t number = 0;
         word.length >= HEX_DIGITS && pf__span_hex((Span){word.text, HEX_DIGITS}, &number);) {
        pf__buffer_append(numbers, &(uint32_t){(uint32_t)number}, sizeof(uint32_t));
        word = (Span){word.text + HEX_DIGITS, word.length - HEX_DIGITS};
    }
    return is_found && !numbers->failed;
}

void pf__name_lists_write(const Buffer *store, Span value, Buffer *notes) {
    for (NameIds list = {0}; next_list(store, &list);) {
        if (holds(value, stored_hash(list))) {
            pf__buffer_printf(notes, " names=");
            for (int i = 0; i < list.count; i++) {
                pf__note_number(notes, list.ids[i]);
            }
        }
    }
}

void pf__name_lists_read(Buffer *store, Span notes) {
    Buffer ids = {0};
    while (pf__note_next(&notes, "names=", &ids)) {
        pf__name_lists_add(
            store, (NameIds){(const uint32_t *)ids.data, (int)(ids.size / sizeof(uint32_t))});
    }
    store->failed |= ids.failed;
    pf__buffer_free(&ids);
}

static void clear_store(void *store) { pf__buffer_free(store); }

Buffer *pf__name_lists_of(pf_gfx *gfx) {
    static const AttachmentKind kind = {sizeof(Buffer), clear_store};
    return pf__attach(&gfx->attachments, &kind);
}
