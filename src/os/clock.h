/* Real time, which a headless run's back end does not have. */
#ifndef PF_OS_CLOCK_H
#define PF_OS_CLOCK_H

#include <stdint.h>

#define SECOND INT64_C(1000000000)

/* Nanoseconds since some moment. It never goes back. */
int64_t pf__clock_now(void);

#endif
