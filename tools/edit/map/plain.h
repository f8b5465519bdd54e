/* Text maps and raw maps. What their cells mean is in the game's code, so what the editor has been
 * told of that is kept in a hidden sidecar file beside the map. */
#ifndef PF_TOOLS_EDIT_MAP_PLAIN_H
#define PF_TOOLS_EDIT_MAP_PLAIN_H

#include <pageflip/data.h>

#include "edit/map/level.h"

enum { MAX_LETTERS = 2048 };

typedef struct Plain {
    Level level;
    Grid *cells;
    int columns; /* as a raw map was opened; 0 for text */

    /* A tile is a position in the alphabet: the legend, then all other letters. */
    uint32_t letters[MAX_LETTERS];
    int letter_count, legend_count;
    Buffer shapes; /* a pf_shape for each tile */
    pf_bytes text; /* as it was read, so that rows keep their lengths and line ends */

    Path tiles_path; /* or "" */
    char *legend;    /* or NULL */
    pf_size tile;
    bool had_sidecar;
    char warning[96];
} Plain;

/* ---- plain_sidecar.c ---- */

bool plain_has_sidecar(const char *path);
/* NULL with no error if there are none. */
pf_data *read_sidecar(Plain *plain, pf_error *error);
/* What the command line gives comes first. */
bool take_settings(Plain *plain, pf_data *sidecar, const OpenOptions *options, pf_error *error);
void take_shapes(Plain *plain, pf_data *sidecar);
bool write_sidecar(const Plain *plain, const char *path, Files *files, pf_error *error);

/* ---- plain_file.c ---- */

bool plain_open(Document *document, const OpenOptions *options, pf_error *error);
bool plain_write(Document *document, const char *path, Purpose purpose, Files *files,
                 pf_error *error);
const char *plain_warning(Document *document);
void put_letter(Buffer *out, uint32_t code);

/* ---- plain.c ---- */

bool plain_make_stage(Level *level, Stage *stage, pf_error *error);
bool plain_mark(Level *level, const Clip *tiles, pf_shape shape, pf_error *error);

#endif
