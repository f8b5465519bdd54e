/* How a higher module keeps something of its own in a lower one's object, which never names it. So
 * the object lasts and frees it, and a program that lacks the module links none of it. */
#ifndef PF_BASE_ATTACHMENTS_H
#define PF_BASE_ATTACHMENTS_H

#include <stddef.h>

/* A constant of the module's; its address is the key. */
typedef struct AttachmentKind {
    size_t size;
    void (*clear)(void *item);              /* frees what it holds; or NULL */
    void (*inherit)(void *item, void *old); /* takes what must outlast a reload; or NULL */
} AttachmentKind;

typedef struct Attachment {
    struct Attachment *next;
    const AttachmentKind *kind;
    max_align_t item[];
} Attachment;

/* NULL if there is none. A list starts as NULL. */
static inline void *attachment_of(Attachment *list, const AttachmentKind *kind) {
    while (list && list->kind != kind) {
        list = list->next;
    }
    return list ? list->item : NULL;
}

/* The item of that kind, which starts zeroed; NULL if memory ran out. */
void *pf__attach(Attachment **list, const AttachmentKind *kind);
/* Calls `inherit` for each item that has one of its kind in `old`. */
void pf__attachments_inherit(Attachment *list, Attachment *old);
void pf__attachments_free(Attachment **list);

#endif
