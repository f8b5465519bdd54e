/* Keys that repeat, and typing into a string. */
#ifndef PF_INPUT_TYPING_H
#define PF_INPUT_TYPING_H

#include <pageflip/base.h>

typedef struct TextField {
    char *text;
    size_t capacity, caret; /* in bytes */
    int max_characters;
    bool is_selected; /* all of it, so that typing replaces it */
    bool takes_lines;
} TextField;

/* Whether something held for so many ticks before this one acts now, as a repeating key would. */
bool pf__repeats_now(int held_ticks, int tick_rate);
/* Where the character before a byte starts; 0 if there is none. */
size_t pf__character_before(const char *text, size_t at);
/* Types at the caret, with '\b' for Backspace. What does not fit is dropped. True if it changed. */
bool pf__type_into(TextField *field, const char *typing);
/* pf_edit_text, for any typing. */
bool pf__edit_text(const char *typing, char *text, size_t size, int max_characters);

#endif
