/* Command lines, with a word to a line. */
#include "parsers.h"

#include <stdlib.h>

#include "assets/names.h"
#include "cli/options.h"

typedef struct Values {
    pf_picture_options reading;
    Range frames;
    bool force;
} Values;

static const Option options[] = {
    {"--frame", "N[-M]", "", option_range, offsetof(Values, frames), 0, 99},
    SCREEN_OPTION(offsetof(Values, reading.screen)),
    STEP_OPTION(offsetof(Values, reading.step)),
    SIZE_OPTION(offsetof(Values, reading.tile)),
    FORCE_OPTION(offsetof(Values, force)),
    {0},
};

bool take_arguments(Span input, pf_error *error) {
    NameList words = {0};
    bool ok = true;
    while (ok && input.text) {
        ok = pf__names_add(&words, pf__span_copy(pf__span_cut(&input, '\n')), error);
    }
    Values values = {.force = false};
    CommandLine line = {options, &values, words.names, words.count, "there is no option"};
    while (ok && pf__next_operand(&line, error)) {
    }
    pf__names_free(&words);
    if (!line.failed && values.frames.first > values.frames.last) {
        abort();
    }
    return ok && !line.failed;
}
