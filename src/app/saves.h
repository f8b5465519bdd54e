/* Save slots, and the worlds in them. */
#ifndef PF_APP_SAVES_H
#define PF_APP_SAVES_H

#include "formats/replay.h"
#include "formats/world_save.h"

enum { MOST_WAITING_SAVES = 4 };

/* A call of pf_save_game that is yet to be carried out; unused while its slot is "". */
typedef struct WaitingSave {
    char slot[MAX_IDENTIFIER_LENGTH + 1];
    char label[PF_MAX_LABEL_BYTES + 1];
} WaitingSave;

typedef struct Saves {
    NamedValues pending; /* to write when this tick ends */
    NamedValues written; /* in this run, whether or not to a file */
    NamedValues absent;  /* looked for, and not there */
    const pf_save_layout *layout;
    WorldShape shape;
} Saves;

/* ---- saves.c ---- */

/* Ends the run if the name is not fit for a slot. */
bool pf__slot_check(struct pf_app *app, const char *slot);
/* What a slot held when this tick began; NULL if nothing. */
NamedValue *pf__slot_read(struct pf_app *app, const char *slot);
/* Fills a slot when this tick ends. */
void pf__slot_write(struct pf_app *app, const char *slot, Span data, bool to_file);
/* Writes a slot's data to a file beside it that nothing overwrites. */
bool pf__slot_keep_copy(struct pf_app *app, const NamedValue *slot);
void pf__saves_flush(struct pf_app *app);
void pf__saves_free(Saves *saves);

/* ---- world_saves.c, saved_types.c ---- */

/* Turns waiting saves into pending ones, unless an event runs. */
void pf__world_saves_settle(struct pf_app *app);
const SavedType *pf__saved_types(void);

#endif
