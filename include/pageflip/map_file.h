/* How map files are read. The calls are pf_load_map in assets.h and pf_map_read in files.h. */
#ifndef PF_MAP_FILE_H
#define PF_MAP_FILE_H

#include "map.h"
#include "picture.h"

/* A name that ends in .tmx, .tmj, .xml or .json is a Tiled map. One that ends in .ldtk or .ldtkl is
 * a level from LDtk, as is a project's name with '#' and the level's name, iid or number. Any other
 * file is a raw map, a byte a cell, if `desc.column_count` is given, and otherwise a text map. */
typedef struct pf_map_options {
    /* All but the cells of a text or raw map; `row_count` defaults to what the file holds. A Tiled
     * map takes only the name and wrapping from it, and an LDtk level also the `rules`, each of
     * which gives a shape to a `class_name`. The name defaults to the file's. */
    pf_map_desc desc;
    /* For the pictures of Tiled and LDtk, as in pf_import. PF_ADOPT_COLORS makes one set of colours
     * for all of them, and for all the rooms of a world. */
    pf_color_use color_use;
    int first_index, index_count;
    pf_palette *palette; /* default the game's or, with no app, the VGA's */
    pf_error *error;
} pf_map_options;

#endif
