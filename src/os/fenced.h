/* Memory that lies apart from the heap, before a page that may not be touched. So a loop that runs
 * off its end crashes there, and leaves whole all that is needed to report it. */
#ifndef PF_OS_FENCED_H
#define PF_OS_FENCED_H

#include <stddef.h>

/* Zeroed, with at least a byte to spare; NULL if memory ran out. */
void *pf__fenced_memory(size_t size);
void pf__fenced_memory_free(void *memory, size_t size);

#endif
