/* Finds a game whose state depends on a call that gives other results on another machine, such as
 * the system's sinf or rand. */
#ifndef PF_TOOLS_PROJECT_SYSTEM_CALLS_H
#define PF_TOOLS_PROJECT_SYSTEM_CALLS_H

#include "project/build.h"

/* Has the build link stand-ins for those calls, which note that they were made. */
bool system_calls_watch(Build *build, pf_error *error);
/* Call after a run that has passed, with its command. If it made any such call, it is run again
 * with that call's results skewed. Names each call that changes the state, and gives how many do.
 */
int system_calls_check(const Project *project, const Words *command);

#endif
