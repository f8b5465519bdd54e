/* DOS's names of 8 letters, for the runtime and for the translator. */
#ifndef PF_VGA_SHORT_NAMES_H
#define PF_VGA_SHORT_NAMES_H

#include "base/span.h"

/* Whether a program that asked for `wanted` would have got the file that is now called `name`. */
bool pf__is_same_to_dos(Span wanted, const char *name);

#endif
