/* Real time, which a headless run's back end does not have. */
#ifndef PF_OS_CLOCK_H
#define PF_OS_CLOCK_H

#include <stdint.h>

/* Nanoseconds since some moment. It never goes back. */
int64_t pf__clock_now(void);

#endif
