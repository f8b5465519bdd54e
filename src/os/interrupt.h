/* Ctrl+C, for a run with files to finish and no window to hear it. */
#ifndef PF_OS_INTERRUPT_H
#define PF_OS_INTERRUPT_H

#include <stdbool.h>

/* The first Ctrl+C is then only noted. The second still ends a program that hangs. */
void pf__catch_interrupt(void);
bool pf__was_interrupted(void);

#endif
