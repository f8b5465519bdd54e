/* A last call before the program dies: of a crash, a signal to end, or exit. */
#ifndef PF_OS_CRASH_H
#define PF_OS_CRASH_H

/* There is one at a time, and NULL takes it away. The heap may be broken by then, so it must not
 * allocate or free. The program then dies as it would have. */
void pf__on_crash(void (*rescue)(void *context), void *context);
/* Makes that call now, for a handler of another signal that is about to end the program. */
void pf__rescue(void);

#endif
