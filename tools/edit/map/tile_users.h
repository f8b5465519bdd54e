/* The maps that take tiles from a picture: those that are open, and those on disk near it. */
#ifndef PF_TOOLS_EDIT_MAP_TILE_USERS_H
#define PF_TOOLS_EDIT_MAP_TILE_USERS_H

#include "edit/editor.h"

typedef struct TileUser {
    char name[64]; /* of a map's or a tileset's file; "" if there is no user */
    pf_rect first; /* where it has the first tile; empty if only a tileset is known */
    int spacing, count;
    bool is_sheet; /* its tiles are numbered by their places in the picture */
} TileUser;

/* Any one. With a `frame` that is not -1, a map that shows that tile somewhere. */
TileUser find_tile_user(Editor *editor, const char *picture, int frame);

#endif
