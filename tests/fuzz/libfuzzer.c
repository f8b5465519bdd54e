/* The entry point for libFuzzer. FUZZ_PARSER names the parser; scripts/fuzz runs it. */
#include "parsers.h"

#include <stdlib.h>

/* A few bytes may rightly describe 100 million pixels, which would take minutes here. So the linker
 * sends the library's large allocations past a budget. */
enum { LARGE = 4096, BUDGET = 6 << 20 };
static _Thread_local size_t spent;
static _Thread_local bool is_parsing; /* libFuzzer's own allocations come this way too */

static bool affords(size_t size) {
    if (!is_parsing || size < LARGE) {
        return true;
    }
    spent += size < BUDGET ? size : BUDGET;
    return spent < BUDGET;
}

/* NOLINTBEGIN: the names are the linker's and libFuzzer's. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

void *__wrap_malloc(size_t size) { return affords(size) ? __real_malloc(size) : NULL; }

void *__wrap_calloc(size_t count, size_t size) {
    return affords(count * size) ? __real_calloc(count, size) : NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    pf_error error;
    spent = 0;
    is_parsing = true;
    feed(parser_named(getenv("FUZZ_PARSER")), bytes, size, &error);
    is_parsing = false;
    return 0;
}
/* NOLINTEND */
