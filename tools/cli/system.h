/* All in the command that differs between systems. */
#ifndef PF_TOOLS_CLI_SYSTEM_H
#define PF_TOOLS_CLI_SYSTEM_H

#include "assets/names.h"

/* Gives the arguments after the program's name, in UTF-8. */
bool system_start(int argc, char **argv, NameList *arguments, pf_error *error);
/* Whether both exist, and the first was last written before the second. */
bool system_is_older(const char *a, const char *b);
/* From here on Ctrl-C is only noted, so that a half-written file can be removed. */
void system_hold_interrupts(void);
bool system_interrupted(void);
/* Ends the program by an interrupt that was held, so that a calling script stops too. */
void system_finish(void);

#endif
