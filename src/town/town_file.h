/* Reading a town from its JSON and from its maps' objects. Each fault is recorded in the data. */
#ifndef PF_TOWN_TOWN_FILE_H
#define PF_TOWN_TOWN_FILE_H

#include <pageflip/data.h>

#include "town/paths.h"

/* NULL on failure. */
pf_town *pf__town_read(pf_gfx *gfx, pf_data *root, pf_error *error);

typedef struct TownReader {
    pf_town *town;
    pf_data *root;
    pf_error error; /* of the last call into src/world */
    pf_error_code code;
} TownReader;

static inline bool town_is_sound(const TownReader *reader) {
    return reader->code == PF_OK && pf_data_check(reader->root, NULL);
}

/* Records `error` at a value. Always false. */
bool pf__town_fault(TownReader *reader, pf_data *value);
/* The value for a key that has to be there. */
pf_data *pf__town_need(pf_data *object, const char *key);
/* An object's value for a key, if that is itself an object. */
pf_data *pf__town_table(pf_data *object, const char *key);
/* Where a list is wanted, one value counts as a list of one. */
int pf__one_or_many(pf_data *value);
pf_data *pf__one_of_many(pf_data *value, int index);
/* Minutes since midnight, from "7:30", "19:30" or "7:30 pm". */
int pf__town_time(pf_data *value, int fallback);
bool pf__town_name(TownReader *reader, HandleTable *names, const char *name, int index);

/* ---- town_places.c ---- */

void pf__town_read_places(TownReader *reader);
/* The places of that name, in the file or among the maps' objects; NONE after a fault. */
int pf__town_set(TownReader *reader, const char *name, pf_data *blamed);
/* The line that lists an area's map, for faults in its objects. */
pf_data *pf__town_map_line(TownReader *reader, int area);

/* ---- town_people.c ---- */

void pf__town_read_people(TownReader *reader);
/* Once the town is connected. */
void pf__town_check_schedules(TownReader *reader);

#endif
