/* The fields in a layout's texts, such as {score} or {hard_drop}. */
#ifndef BLOCKS_FIELDS_H
#define BLOCKS_FIELDS_H

#include "game.h"

/* Where in `text` the first '{' is that starts no field; NULL if there is none. */
const char *find_unknown_field(const char *text);
/* Copies `text` with each field replaced by its value for a side, as far as `size` allows. */
void fill_fields(char *out, size_t size, const char *text, const pf_canvas *page, const Game *game,
                 int side);

#endif
