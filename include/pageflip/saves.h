/* Whole worlds in save slots. For a few loose numbers, see pf_write_save in app.h.
 *
 * The world is the first member of the state, or all of it. What follows it, such as the menu that
 * saves, is neither saved nor changed by a load. Slots are named as for pf_write_save.
 */
#ifndef PF_SAVES_H
#define PF_SAVES_H

#include "base.h"
#include "fields.h"

/* Where one of the library's types lies in a world. Make it with a macro below. */
typedef struct pf_part {
    const char *type;
    size_t offset, size;
    size_t repeats, stride;
} pf_part;

#define PF_MEMBER_SIZE(World, member) sizeof(((World *)0)->member)

/* A member that is of a library type, or an array of one: PF_PART(World, changes, pf_changes). */
#define PF_PART(World, member, type)                                                               \
    { #type, offsetof(World, member), PF_MEMBER_SIZE(World, member), 1, 0 }
/* Such a member of each element of an array: PF_PART_OF_EACH(World, heroes, bag, pf_menu). */
#define PF_PART_OF_EACH(World, array, member, type)                                                \
    {                                                                                              \
#type, offsetof(World, array[0].member), PF_MEMBER_SIZE(World, array[0].member),           \
            PF_MEMBER_SIZE(World, array) / PF_MEMBER_SIZE(World, array[0]),                        \
            PF_MEMBER_SIZE(World, array[0])                                                        \
    }

typedef struct pf_save_layout {
    int version; /* the game's own; raise it when old saves need an `upgrade`, or must be refused */
    size_t size; /* of the world */
    /* Only for a build without pageflip-cc: the library's types in it, ending with a zeroed one, to
     * be reset, saved and bound to scripts. Handles, pf_point, pf_size, pf_rect, pf_vec3, pf_color
     * and pf_rng are left out. */
    const pf_part *parts;
    const struct pf_save_layout *older; /* an earlier version that can still be opened */
    /* Fills a zeroed world of this version from one of `older`'s. */
    void (*upgrade)(pf_app *app, void *world, const void *older_world);
    const pf_field *fields; /* in one that is `older`: PF_FIELDS_OF its struct */
} pf_save_layout;

/* In load, says what a world is. The layout and all that it points to must last. */
PF_API void pf_set_save_layout(pf_app *app, const pf_save_layout *layout);

/* Starts a new game: zeroes the world or, with no layout, the state, and readies each table of
 * changes and variables in it. If the app has loaded one town, and the world has one pf_people and
 * at most one table of changes, it starts those people too, from pf_app_rng. Saves that were asked
 * for are taken first, unless an event runs. Without pageflip-cc or `parts`, it ends the program.
 */
PF_API void pf_reset_game(pf_app *app);

enum { PF_MAX_LABEL_BYTES = 95 };

/* Saves the world as it is at the end of this tick or, while an event runs, of the first tick with
 * none. The label, formatted as by printf, is for the list of slots. */
PF_API void pf_save_game(pf_app *app, const char *slot, const char *label, ...) PF_PRINTF(3);

typedef enum pf_slot_status {
    PF_SLOT_EMPTY,
    PF_SLOT_READY,
    PF_SLOT_REFUSED, /* of a version that cannot be opened; it is kept */
    PF_SLOT_DAMAGED  /* it is kept under another name */
} pf_slot_status;

typedef struct pf_slot {
    pf_slot_status status;
    char label[PF_MAX_LABEL_BYTES + 1];
} pf_slot;

/* What a slot holds, for a menu. */
PF_API pf_slot pf_describe_slot(pf_app *app, const char *slot);
/* Replaces the world at once, and drops any saves that wait. Returns false, with nothing changed,
 * unless the slot is ready. */
PF_API bool pf_restore_game(pf_app *app, const char *slot);

#endif
