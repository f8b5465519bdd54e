/* The start and end of a program that is run from a shell. */
#ifndef PF_OS_PROGRAM_H
#define PF_OS_PROGRAM_H

#include <stdbool.h>

/* Makes main's arguments, and the console, UTF-8. False if memory ran out. */
bool pf__program_start(int *argc, char ***argv);
/* From here on Ctrl+C and SIGTERM are only noted, so that a half-written file can be removed. */
void pf__hold_interrupts(void);
bool pf__interrupt_is_held(void);
/* Ends the program by an interrupt that was held, so that a calling script stops too. */
void pf__program_finish(void);

#endif
