/* Building, searching, merging and freeing trees of data. */
#include "formats/data/data.h"

#include <stdlib.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/span.h"

static bool adopt(pf_data *parent, pf_data *item) {
    pf_data **items =
        pf__grow(parent->items, &parent->capacity, parent->count + 1, sizeof(pf_data *));
    if (!items) {
        return false;
    }
    parent->items = items;
    items[parent->count++] = item;
    item->parent = parent;
    return true;
}

pf_data *pf__data_add(pf_data *parent) {
    pf_data *item = calloc(1, sizeof *item);
    if (!item || !adopt(parent, item)) {
        free(item);
        return NULL;
    }
    item->file = parent->file;
    return item;
}

static void free_value(pf_data *value) {
    if (!value) {
        return;
    }
    for (int i = 0; i < value->count; i++) {
        free_value(value->items[i]);
    }
    free(value->items);
    free(value->key);
    free(value->text);
    free(value->asked_as);
    free(value);
}

void pf_data_destroy(pf_data *root) {
    if (!root || root->parent) {
        return;
    }
    for (DataFile *file = root->file; file;) {
        DataFile *next = file->next;
        free(file);
        file = next;
    }
    free_value(root);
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

/* Values that move out of `top` leave NULL behind. */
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
            free_value(*place);
            *place = item;
            item->parent = object;
        } else if (!adopt(object, item)) {
            return false;
        }
        top->items[i] = NULL;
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
    free_value(top);
    return ok;
}
