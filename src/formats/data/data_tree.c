/* Searching, merging and freeing trees of data. */
#include "formats/data/data.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/span.h"

static bool adopt(pf_data *parent, pf_data *item) {
    if (parent->count == parent->capacity) {
        int capacity = parent->count * 2 + 4;
        pf_data **items = pf__arena_take(&item->file->arena, (size_t)capacity, sizeof(pf_data *));
        if (!items) {
            return false;
        }
        parent->items = memcpy(items, parent->items, (size_t)parent->count * sizeof(pf_data *));
        parent->capacity = capacity;
    }
    parent->items[parent->count++] = item;
    return true;
}

void pf_data_destroy(pf_data *root) {
    if (!root || root->parent) {
        return;
    }
    for (DataFile *file = root->file; file;) {
        DataFile *next = file->next;
        pf__arena_free(&file->arena);
        free(file);
        file = next;
    }
}

pf_data **pf__data_find(const pf_data *object, const char *key) {
    pf_data **other_case = NULL;
    for (int i = object->count - 1; i >= 0; i--) {
        if (strcmp(object->items[i]->key, key) == 0) {
            return &object->items[i];
        }
        if (!other_case && pf__same_word(object->items[i]->key, key)) {
            other_case = &object->items[i];
        }
    }
    return other_case;
}

static bool merge_objects(pf_data *object, pf_data *top) {
    for (int i = 0; i < top->count; i++) {
        pf_data *item = top->items[i];
        pf_data **place = pf__data_find(object, item->key);
        if (place && (*place)->kind == PF_DATA_OBJECT && item->kind == PF_DATA_OBJECT) {
            /* A fault in the whole is most likely that of the last file to change it. */
            (*place)->file = item->file;
            (*place)->line = item->line;
            if (!merge_objects(*place, item)) {
                return false;
            }
            continue;
        }
        if (place) {
            *place = item;
        } else if (!adopt(object, item)) {
            return false;
        }
        item->parent = object;
    }
    return true;
}

bool pf__data_merge(pf_data *root, pf_data *top, pf_error *error) {
    bool ok = true;
    if (root->kind != PF_DATA_OBJECT || top->kind != PF_DATA_OBJECT) {
        const pf_data *culprit = top->kind != PF_DATA_OBJECT ? top : root;
        FAIL_AT(error, culprit->line, "must be an object, in { }");
        ok = FAIL_IN(error, culprit->file->name);
    } else if (!merge_objects(root, top)) {
        ok = FAIL_MEMORY(error);
    }
    top->file->next = root->file->next;
    root->file->next = top->file;
    return ok;
}
