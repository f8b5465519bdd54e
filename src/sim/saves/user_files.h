/* The folder for a player's settings and saves. Failures here are warnings, and the game goes on.
 */
#ifndef PF_SIM_SAVES_USER_FILES_H
#define PF_SIM_SAVES_USER_FILES_H

#include "sim/sim.h"

bool pf__user_folder_choose(Sim *sim, pf_error *error);
/* Gives a file in the user's folder, if it is there, to `decode`, whose errors must name the path.
 * One that cannot be read or decoded is kept aside. Returns whether it was decoded. */
bool pf__user_file_read(Sim *sim, const char *name,
                        bool (*decode)(void *context, const char *path, pf_bytes bytes,
                                       pf_error *error),
                        void *context);
bool pf__user_file_write(Sim *sim, const char *name, const void *bytes, size_t size);
/* The first free name such as blocks-0001.png, in the user's folder or else this one, to free. */
char *pf__capture_path(const Sim *sim, const char *extension, pf_error *error);

#endif
