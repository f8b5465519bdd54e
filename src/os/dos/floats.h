/* Floats on DOS. The coprocessor keeps more digits than a float or a double has, so code compiled
 * for it would part from every other target. Instead the compiler makes a call for each step, and
 * that rounds it. So a 386 with no coprocessor gives the same bits too, only slower. */
#ifndef PF_OS_DOS_FLOATS_H
#define PF_OS_DOS_FLOATS_H

/* Call once, if there is one. */
void pf__use_coprocessor(void);

#endif
