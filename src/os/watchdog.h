/* Interrupting code that runs too long. The web and DOS have no way to, so there it does nothing.
 */
#ifndef PF_OS_WATCHDOG_H
#define PF_OS_WATCHDOG_H

#include <stdbool.h>

/* Called while the watched code goes on. If `can_jump`, that code is paused beneath it, as in a
 * signal handler, and it may leave by longjmp. If not, it is on another thread. */
typedef void Alarm(void *context, bool can_jump);

/* Calls `alarm` after every `ms` of processor time. One at a time, and for one thread. */
void pf__watchdog_start(int ms, Alarm *alarm, void *context);
void pf__watchdog_stop(void);

#endif
