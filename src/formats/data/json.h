/* The one JSON scanner: a cursor that goes through a text in place and allocates nothing. Data
 * files and Tiled maps are read with it, and the map editor finds with it the bytes that it
 * changes.
 *
 * It is not a library because its users need comments, trailing commas, the line and the bytes of
 * each value, and a way past a million cells without a node for each. A library that lacks any of
 * these needs a scanner of ours beside it.
 *
 * It also takes what people type and is not in doubt: numbers such as 007, 1. and -.5, and tabs and
 * line ends inside a string. Nothing depends on the locale. */
#ifndef PF_FORMATS_DATA_JSON_H
#define PF_FORMATS_DATA_JSON_H

#include "base/span.h"

/* The text ends in a zero. A call that meets bad syntax returns false, and leaves `at` there. */
typedef struct Json {
    const char *at;
    int line;
    const char *fault; /* a hint at what is wrong; or NULL */
} Json;

/* An item of a list, or a member of an object. */
typedef struct JsonItem {
    const char *start; /* of its key, if it has one */
    int line;
    Span key; /* as it is written between the quotes */
} JsonItem;

/* A cursor at a file's outer value, past any BOM. */
Json pf__json_open(const char *text);
/* Whether only blanks and comments are left. Anything else is a fault. */
bool pf__json_close(Json *json);
/* Goes to the value of the next item, from just past the opening `bracket` if that `is_first`, or
 * else from just past a value. After the last it is false, with the item's start at the closing
 * bracket and the cursor past that. */
bool pf__json_next(Json *json, char bracket, bool is_first, JsonItem *item);

/* These four take the value at the cursor. */

/* Gives what is written between the quotes. */
bool pf__json_string(Json *json, Span *written);
/* Gives the nearest double, which may be infinite. */
bool pf__json_number(Json *json, double *number);
/* Takes "true", "false" or "null", if it is there. */
bool pf__json_word(Json *json, const char *word);
/* Takes a list if it has only digits, signs, commas and blanks, and gives what is inside it. */
bool pf__json_integers(Json *json, Span *written);

/* Writes a string's text and a zero, in at most `written.length + 1` bytes. */
bool pf__json_unescape(Json *json, Span written, char *text);
/* Where a value ends, found quickly, with no check of what is in it. */
const char *pf__json_value_end(const char *value);

#endif
