/* What `info` says, written either for people or as JSON. Keys are like "frame_count". */
#ifndef PF_TOOLS_CONVERT_FACTS_H
#define PF_TOOLS_CONVERT_FACTS_H

#include "base/buffer.h"

/* Starts zeroed, but for `json`. */
typedef struct Facts {
    bool json;
    Buffer out;
    const char *list; /* the key of the open list */
    int item_count;   /* in that list so far */
    bool in_item, needs_comma;
} Facts;

/* Any bytes are safe as text. */
void facts_text(Facts *facts, const char *key, const char *text);
void facts_number(Facts *facts, const char *key, int64_t number);
/* Written with up to three decimals. */
void facts_decimal(Facts *facts, const char *key, double number);
/* As "x", "y", "width" and "height". */
void facts_box(Facts *facts, pf_rect box);
void facts_flag(Facts *facts, const char *key, bool flag);

/* A list holds either items or words. Lists do not nest, and people are not shown empty ones. */
void facts_begin_list(Facts *facts, const char *key);
/* Starts the next item of the list; the facts that follow belong to it. */
void facts_item(Facts *facts);
void facts_word(Facts *facts, const char *word);
void facts_end_list(Facts *facts);

/* Hands over the whole text. */
pf_bytes facts_finish(Facts *facts, pf_error *error);

#endif
