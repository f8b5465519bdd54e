/* What games keep in save slots: plain data, and whole worlds. */
#ifndef PF_SIM_SAVES_SAVES_H
#define PF_SIM_SAVES_SAVES_H

#include "sim/fields/layout.h"
#include "sim/saves/slots.h"
#include "sim/saves/world_save.h"

enum { MAX_WAITING_SAVES = 4 };

/* A call of pf_save_game that is yet to be carried out; unused while its slot is "". */
typedef struct WaitingSave {
    char slot[MAX_IDENTIFIER_LENGTH + 1];
    char label[PF_MAX_LABEL_BYTES + 1];
} WaitingSave;

typedef struct Saves {
    Slots slots;
    char mod_folder[64]; /* within the user's, with a '/' after it; or "" */
    const pf_save_layout *layout;
    WorldShape shape;
    Layout world;
    bool is_being_edited;
    uint64_t build; /* tells this build of the game from others; 0 until it is needed */
} Saves;

/* ---- saves.c ---- */

/* Carries out this tick's saves. If it is a rerun, later ticks see them but no file does. */
void pf__saves_flush(struct Sim *sim);
/* Whether this tick has asked for any. */
bool pf__saves_are_pending(const struct Sim *sim);
void pf__saves_free(Saves *saves);

/* ---- save_fields.c ---- */

/* Puts data in a slot, with notes on what it is. `type` is of `value`, or NULL; `data` is that
 * value as it is to be stored. */
void pf__save_put(struct Sim *sim, const char *slot, const Field *type, Span value, Span data);
/* Fills `size` zeroed bytes of that type from the value in a slot. Says what was lost, once.
 * Returns false, with the cause, if the value is of no use. */
bool pf__save_take(struct Sim *sim, NamedValue *slot, Span value, const Field *type, void *to,
                   size_t size, pf_error *error);
/* Whether a file's contents hold anything that those which would replace them have no place for. */
bool pf__save_may_lose(struct Sim *sim, SaveContents old, SaveContents next);

/* ---- world_saves.c ---- */

/* Turns waiting saves into pending ones, unless an event runs. */
void pf__world_saves_settle(struct Sim *sim);

#endif
