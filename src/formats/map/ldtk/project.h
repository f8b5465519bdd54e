/* The way in to LDtk's projects. A name is a file's, and may go on with '#' and a part of it. */
#ifndef PF_FORMATS_MAP_LDTK_PROJECT_H
#define PF_FORMATS_MAP_LDTK_PROJECT_H

#include "formats/map/tiled/tiled.h"

/* Adds a level to a reading, as the options' name, and returns the handle that it will have. */
pf_map pf__ldtk_add_level(Tiled *tiled, const char *name);
/* Adds the levels of a world. The rooms are the caller's to free. */
pf_room *pf__ldtk_add_rooms(Tiled *tiled, const char *name, int *count);

#endif
