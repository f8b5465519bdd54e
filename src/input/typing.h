/* Keys that repeat, and typing into a string. */
#ifndef PF_INPUT_TYPING_H
#define PF_INPUT_TYPING_H

#include <pageflip/base.h>

/* Whether something held for so many ticks before this one acts now, as a repeating key would. */
bool pf__repeats_now(int held_ticks, int tick_rate);
/* pf_edit_text, for any typing. */
bool pf__edit_text(const char *typing, char *text, size_t size, int max_characters);

#endif
