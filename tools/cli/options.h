/* Kinds of value that only the command's options have, and rows that several commands share. */
#ifndef PF_TOOLS_CLI_OPTIONS_H
#define PF_TOOLS_CLI_OPTIONS_H

#include "base/command_line.h"
#include "base/span.h"

typedef struct Range {
    bool given;
    int first, last;
} Range;

/* For a Range, from "2" or "2-5", and for a pf_size, from "16x24". */
OptionParser option_range, option_size;
/* For an int: one of the numbers that the option's `value` lists, as in "6|8". */
OptionParser option_one_of;
/* The word of `choices`, such as "web|linux", that `text` names. Its text is NULL on failure. */
Span option_choose(const Option *option, const char *choices, const char *text, pf_error *error);

#define FORCE_OPTION(offset)                                                                       \
    { "--force", NULL, "replace the output, whatever it is", pf__option_switch, offset }
#define SCREEN_OPTION(offset)                                                                      \
    { "--screen", "1|2|7|8|9|11|12|13", "the SCREEN mode of a BSAVE file", option_one_of, offset }
#define STEP_OPTION(offset)                                                                        \
    {                                                                                              \
        "--step", "BYTES", "from one picture of a BSAVE set to the next", pf__option_int, offset,  \
            1, PF_MAX_ASSET_BYTES                                                                  \
    }
#define SIZE_OPTION(offset)                                                                        \
    {                                                                                              \
        "--size", "WxH", "the size of a tile in a bank, or of a frame in a sheet", option_size,    \
            offset, 1, PF_MAX_IMAGE_SIDE                                                           \
    }

#endif
