/* A twin: a copy of this process that stays as it was when it was made. Only systems with fork have
 * them; elsewhere, none opens. */
#ifndef PF_OS_TWIN_H
#define PF_OS_TWIN_H

#include <pageflip/base.h>

/* Zeroed memory that twins share with this process; NULL if it ran out. */
void *pf__shared_memory(size_t size);
void pf__shared_memory_free(void *memory, size_t size);

/* Zeroed, there is none. */
typedef struct Twin {
    int process, line;
} Twin;

typedef enum TwinResult { TWIN_ABSENT, TWIN_DONE, TWIN_CRASHED } TwinResult;

void pf__twin_open(Twin *twin, void (*job)(void *context), void *context);
/* Runs the job in a copy of the twin, which prints nothing and is then thrown away. */
TwinResult pf__twin_run(const Twin *twin);
void pf__twin_close(Twin *twin);

#endif
