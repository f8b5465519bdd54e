/* The entry point for libFuzzer. FUZZ_PARSER names the parser; scripts/fuzz runs it. */
#include "parsers.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size); /* NOLINT: libFuzzer's name */

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) { /* NOLINT */
    pf_error error;
    feed(parser_named(getenv("FUZZ_PARSER")), bytes, size, &error);
    return 0;
}
