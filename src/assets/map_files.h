/* How maps reach the files that they name, on disk. */
#ifndef PF_ASSETS_MAP_FILES_H
#define PF_ASSETS_MAP_FILES_H

#include "formats/map/map_file.h"

MapFiles pf__map_files_on_disk(void);

#endif
