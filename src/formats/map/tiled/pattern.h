/* The regular expressions of .world files, which pick two numbers out of a file's name. C has none
 * on every system, so this reads what such patterns use: characters, '.', \d, \w, [sets], *, +, ?,
 * ^, $ and two plain groups. */
#ifndef PF_FORMATS_MAP_TILED_PATTERN_H
#define PF_FORMATS_MAP_TILED_PATTERN_H

#include "base/span.h"

enum { PATTERN_STEPS = 128 };

typedef struct PatternStep {
    uint8_t allowed[32]; /* a bit for each byte */
    bool optional, repeats;
} PatternStep;

typedef struct Pattern {
    PatternStep steps[PATTERN_STEPS];
    int count;
    int brackets[4]; /* the step at which each group opens and closes */
    bool from_start, to_end;
} Pattern;

/* False if it uses anything else. */
bool pf__pattern_compile(Pattern *pattern, const char *text);
/* Whether a name holds a match, and if so what the groups hold. */
bool pf__pattern_match(const Pattern *pattern, const char *name, Span groups[2]);

#endif
