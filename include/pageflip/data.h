/* Data files, such as layouts, in JSON. To load one, see pf_load_data in assets.h.
 *
 * Comments and trailing commas are allowed, and keys match in any letter case. NULL stands for a
 * value that is not there: every call takes it, and gives the fallback. A value of the wrong kind
 * or out of range gives the fallback too, and is remembered as the file's fault, with its line. A
 * fault in a loaded asset ends the program before its first tick.
 */
#ifndef PF_DATA_H
#define PF_DATA_H

#include "base.h"
#include "palette.h"

/* One value in a data file. */
typedef struct pf_data pf_data;

typedef enum pf_data_kind {
    PF_DATA_NONE, /* missing, or null */
    PF_DATA_BOOL,
    PF_DATA_NUMBER,
    PF_DATA_TEXT,
    PF_DATA_LIST,
    PF_DATA_OBJECT
} pf_data_kind;

/* What a value is. Asking is never a fault. */
PF_API pf_data_kind pf_data_kind_of(const pf_data *value);
/* An object's value for a key. */
PF_API pf_data *pf_data_get(pf_data *object, const char *key);
/* How many values a list or an object holds. */
PF_API int pf_data_count(pf_data *list);
/* A list's or an object's value at a position, from 0. */
PF_API pf_data *pf_data_by_index(pf_data *list, int index);
/* The key under which an object holds this value; else "". */
PF_API const char *pf_data_key(const pf_data *value);

/* Each of these reads `key` in an object or, if `key` is NULL, the value itself. */

/* A whole number from low to high. */
PF_API int pf_data_int(pf_data *object, const char *key, int low, int high, int fallback);
/* Any number. */
PF_API double pf_data_number(pf_data *object, const char *key, double fallback);
/* true or false. */
PF_API bool pf_data_bool(pf_data *object, const char *key, bool fallback);
/* Text, which lasts as long as the file's data. */
PF_API const char *pf_data_text(pf_data *object, const char *key, const char *fallback);
/* A colour written as "#rrggbb" or "#rgb". */
PF_API pf_color pf_data_color(pf_data *object, const char *key, pf_color fallback);
/* The position, from 0, of a word among `choices`, such as "left center right". */
PF_API int pf_data_choice(pf_data *object, const char *key, const char *choices, int fallback);

/* Records a fault of the game's own finding, at the value's file and line. */
PF_API void pf_data_fault(pf_data *value, const char *format, ...) PF_PRINTF(2);
/* Records a fault for any key, at any depth, that nothing has read: it is probably misspelt. */
PF_API void pf_data_reject_unread(pf_data *value);
/* Whether the value's file is free of faults so far; if not, gives the first. */
PF_API bool pf_data_check(const pf_data *value, pf_error *error);

/* ---- Without an app ---- */

/* Reads JSON. `name` is the file's, for messages. */
PF_API pf_data *pf_data_decode(const void *bytes, size_t size, const char *name, pf_error *error);
/* Frees what pf_data_decode returned. NULL is ignored. */
PF_API void pf_data_destroy(pf_data *root);

#endif
