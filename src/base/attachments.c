#include "base/attachments.h"

#include <stdlib.h>

void *pf__attach(Attachment **list, const AttachmentKind *kind) {
    void *item = attachment_of(*list, kind);
    Attachment *fresh = item ? NULL : calloc(1, sizeof *fresh + kind->size);
    if (!fresh) {
        return item;
    }
    fresh->next = *list;
    fresh->kind = kind;
    *list = fresh;
    return fresh->item;
}

void pf__attachments_inherit(Attachment *list, Attachment *old) {
    for (; list; list = list->next) {
        void *old_item = attachment_of(old, list->kind);
        if (old_item && list->kind->inherit) {
            list->kind->inherit(list->item, old_item);
        }
    }
}

void pf__attachments_free(Attachment **list) {
    while (*list) {
        Attachment *first = *list;
        *list = first->next;
        if (first->kind->clear) {
            first->kind->clear(first->item);
        }
        free(first);
    }
}
