/* Undo and redo. A document is made of grids and buffers, and changes only through these calls.
 *
 * Changes gather in an open step, until it is committed or rolled back. A step holds just the bytes
 * that it changed. Grids and buffers never give memory back, so undo and redo cannot fail. */
#ifndef PF_TOOLS_EDIT_HISTORY_H
#define PF_TOOLS_EDIT_HISTORY_H

#include "base/buffer.h"
#include "edit/grid.h"

typedef struct Step {
    pf_bytes records;
    int64_t serial;
    const char *name; /* for people; a literal */
} Step;

/* Starts zeroed. What it has changed must stay at one address for as long as it lasts. */
typedef struct History {
    Step *steps;
    int count, capacity;
    int done; /* the rest can be redone */
    Buffer open;
    bool failed; /* memory ran out, so the open step is not whole */
    int64_t last_serial;
    int64_t changes, splices; /* counts so far, for those who keep a view up to date */
} History;

/* Writes `count` cells of a grid's row. */
void history_write(History *history, Grid *grid, pf_point at, const void *cells, int count);
/* Gives a grid another box. Cells stay where they are, and new ones are `blank`. */
void history_reshape(History *history, Grid *grid, pf_rect box, int32_t blank);
/* Replaces `removed` bytes of a buffer. The new ones must not lie in it. */
void history_splice(History *history, Buffer *buffer, size_t at, size_t removed, const void *bytes,
                    size_t size);

/* Ends the open step. False if memory ran out, which leaves all as it was before the step. */
bool history_commit(History *history, const char *name);
void history_roll_back(History *history);
/* Undoes a step, or redoes one, and gives its name; NULL if there is none. None may be open. */
const char *history_go(History *history, bool forwards);

/* A number that is the same whenever the document is back at this point. */
int64_t history_position(const History *history);
void history_free(History *history);

#endif
