#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE

#include "os/fenced.h"

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HAS_FINER_FENCES
#endif
#endif

/* AddressSanitizer guards the heap's blocks to the byte. */
#if defined(_WIN32) || defined(__EMSCRIPTEN__) || defined(__MSDOS__) ||                            \
    defined(__SANITIZE_ADDRESS__) || defined(HAS_FINER_FENCES)

#include <stdlib.h>

void *pf__fenced_memory(size_t size) { return calloc(size + 1, 1); }

void pf__fenced_memory_free(void *memory, size_t size) {
    (void)size;
    free(memory);
}

#else

#include <sys/mman.h>
#include <unistd.h>

static size_t page_size(void) { return (size_t)sysconf(_SC_PAGESIZE); }

/* A spare page lets an index that is a little too high stay as harmless as it is on the heap. */
static size_t open_bytes(size_t size) { return (size / page_size() + 2) * page_size(); }

void *pf__fenced_memory(size_t size) {
    char *memory = mmap(NULL, open_bytes(size) + 2 * page_size(), PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) {
        return NULL;
    }
    memory += page_size(); /* and one that is a little too low */
    (void)mprotect(memory + open_bytes(size), page_size(), PROT_NONE);
    return memory;
}

void pf__fenced_memory_free(void *memory, size_t size) {
    if (memory) {
        munmap((char *)memory - page_size(), open_bytes(size) + 2 * page_size());
    }
}

#endif
