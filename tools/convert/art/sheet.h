/* Sheets: frames side by side, row by row. Errors do not name the file. */
#ifndef PF_TOOLS_CONVERT_ART_SHEET_H
#define PF_TOOLS_CONVERT_ART_SHEET_H

#include "formats/image/picture.h"

/* Replaces a picture with the cells of its frames. */
bool sheet_cut(pf_picture **picture, pf_size cell, pf_error *error);

typedef struct SheetLayout {
    pf_size cell; /* holds the largest frame */
    int columns, rows;
} SheetLayout;

/* With 0 `columns`, chooses a number that leaves no cell empty, if the limits allow. */
SheetLayout sheet_layout(const pf_picture *picture, int columns);
/* A new picture of one frame. It is indexed if one palette serves all frames. */
pf_picture *sheet_join(const pf_picture *picture, SheetLayout layout, pf_error *error);

/* The first frame that has indices, or that has none; -1 if there is none. */
int first_frame_that_is(const pf_picture *picture, bool indexed);
/* Finds one palette that shows every frame with its indices as they are. If there is none, returns
 * the first frame that does not fit in; otherwise -1. */
int find_shared_palette(const pf_picture *picture, pf_palette *shared);

#endif
