/* A changed tile holds its layer and tile by number. A save notes what those numbers stood for, so
 * that it outlasts a new order of layers or tilesets. */
#ifndef PF_WORLD_CHANGE_NOTES_H
#define PF_WORLD_CHANGE_NOTES_H

#include <pageflip/map.h>

#include "base/buffer.h"
#include "base/span.h"

/* Appends " map=HEX" for each map that a table of `size` bytes has changes to. */
void pf__changes_note(const pf_gfx *gfx, const pf_changes *table, size_t size, Buffer *notes);
/* Renumbers the table for the maps as they now are. Changes to a layer that is gone are dropped.
 * False if memory ran out. */
bool pf__changes_refit(const pf_gfx *gfx, pf_changes *table, size_t size, Span notes);

#endif
