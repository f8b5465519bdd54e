#include "allocator.h"

#include <errno.h>
#include <stdlib.h>

static long left;

bool allocation_failed(void) {
    bool failed = left == 0;
    left = 0;
    return failed;
}

#if defined(__GLIBC__) && !defined(__SANITIZE_THREAD__) && !defined(__clang__)

#if defined(__SANITIZE_ADDRESS__)
#define REAL(name) __interceptor_##name
#else
#define REAL(name) __libc_##name
#endif

void *REAL(malloc)(size_t size);
void *REAL(calloc)(size_t count, size_t size);
void *REAL(realloc)(void *old, size_t size);

/* These run before the sanitizer has started. */
#define EARLY __attribute__((no_sanitize_address))

EARLY static bool fails(void) {
    bool is_turn = left > 0 && --left == 0;
    errno = is_turn ? ENOMEM : errno;
    return is_turn;
}

EARLY void *malloc(size_t size) { return fails() ? NULL : REAL(malloc)(size); }
EARLY void *calloc(size_t count, size_t size) { return fails() ? NULL : REAL(calloc)(count, size); }
EARLY void *realloc(void *old, size_t size) { return fails() ? NULL : REAL(realloc)(old, size); }

bool fail_allocation(long number) {
    left = number;
    return true;
}

#else

bool fail_allocation(long number) { return number < 0; }

#endif
