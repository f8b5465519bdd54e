/* Stands in front of glibc's allocator, for the libraries too, so that one allocation can fail. */
#ifndef PF_TESTS_FUZZ_ALLOCATOR_H
#define PF_TESTS_FUZZ_ALLOCATOR_H

#include <stdbool.h>

/* Makes that allocation from now fail, counting from 1. False if this system has no way to. */
bool fail_allocation(long number);
/* Stops counting, and says whether the allocation was reached. */
bool allocation_failed(void);

#endif
