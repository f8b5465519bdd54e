/* Feeds a parser a file that it takes, and then troubles it.
 *
 *     parser_probe PARSER change FILE    seeded changes to its bytes
 *     parser_probe PARSER starve FILE    each allocation fails in turn
 *     parser_probe PARSER once FILE      nothing more, for scripts/scaling.py
 *
 * It prints how often the parser refused, and how often it did not. */
#include "parsers.h"

#include <stdio.h>
#include <stdlib.h>

#include "allocator.h"

enum { CHANGED_COPIES = 300, SKIPPED = 77 };

static int outcomes[2];

static void change_bytes(uint8_t *bytes, int size, pf_rng *rng) {
    static const char telling[] = "\0\1\x7f\x80\xff-9.e \n\"";
    int at = pf_rng_range(rng, 0, pf_rng_range(rng, 0, 2) ? size - 1 : pf_min(size - 1, 64));
    int from = pf_rng_range(rng, 0, size - 1);
    int length = pf_min(pf_rng_range(rng, 1, 12), size - pf_max(at, from));
    switch (pf_rng_range(rng, 0, 3)) {
    case 0:
        memmove(bytes + at, bytes + from, (size_t)length);
        break;
    case 1:
        bytes[at] = (uint8_t)telling[pf_rng_range(rng, 0, sizeof telling - 2)];
        break;
    default:
        bytes[at] ^= (uint8_t)(1 << pf_rng_range(rng, 0, 7));
    }
}

/* Each copy has its exact size, so that a sanitizer sees any read past its end. */
static void change(Parser *parser, pf_bytes file) {
    pf_rng rng = pf_rng_seed(1);
    for (int i = 0; i < CHANGED_COPIES; i++) {
        int size = i % 8 ? (int)file.size : pf_rng_range(&rng, 1, (int)file.size);
        uint8_t *copy = malloc((size_t)size);
        if (!copy) {
            abort();
        }
        memcpy(copy, file.data, (size_t)size);
        for (int k = 0; k < i % 4; k++) {
            change_bytes(copy, size, &rng);
        }
        pf_error error;
        outcomes[feed(parser, copy, (size_t)size, &error)]++;
        free(copy);
    }
}

static void starve(Parser *parser, pf_bytes file) {
    for (long number = 1;; number++) {
        if (!fail_allocation(number)) {
            exit(SKIPPED);
        }
        pf_error error;
        bool taken = feed(parser, file.data, file.size, &error);
        if (!allocation_failed()) {
            return;
        }
        outcomes[taken]++;
        if (!taken) {
            printf("%s\n", error.message);
        }
    }
}

int main(int count, char **words) {
    if (count != 4) {
        return 2;
    }
    Parser *parser = parser_named(words[1]);
    pf_error error;
    pf_bytes file = pf_file_read(words[3], &error);
    bool is_taken = file.data && feed(parser, file.data, file.size, &error);
    if (!is_taken) {
        printf("%s\n", error.message);
    } else if (strcmp(words[2], "once") != 0) {
        printf("%s\n", words[3]);
        (strcmp(words[2], "starve") == 0 ? starve : change)(parser, file);
        printf("%d %d\n", outcomes[0], outcomes[1]);
        fflush(stdout); /* a report of leaks ends the program without that */
    }
    pf_bytes_free(&file);
    return !is_taken;
}
