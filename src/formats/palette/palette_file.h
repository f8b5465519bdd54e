/* Palette files, with what the command tells about them. */
#ifndef PF_FORMATS_PALETTE_PALETTE_FILE_H
#define PF_FORMATS_PALETTE_PALETTE_FILE_H

#include <pageflip/picture.h>

#include "base/span.h"

typedef struct PaletteFile {
    pf_palette palette; /* black after the last colour */
    int count;
    const char *kind; /* for people, such as "JASC"; also after a failure, if the file showed it */
    bool six_bit;     /* the file's parts ran to 63, and have been widened */
    bool guessed;     /* nothing shows that it is a palette, but a size that divides by three */
} PaletteFile;

/* Reads any kind of palette file, but no picture. */
bool pf__palette_file_decode(const void *bytes, size_t size, PaletteFile *file, pf_error *error);

/* ---- The two families. Both leave 6-bit parts as they are. ---- */

bool pf__palette_is_text(const void *bytes, size_t size);
bool pf__palette_text_decode(const void *bytes, size_t size, PaletteFile *file, pf_error *error);
bool pf__palette_binary_decode(const void *bytes, size_t size, PaletteFile *file, pf_error *error);

/* ---- Shared by the readers of text ---- */

#define NOT_HEX_COLOR "'%.*s' is not a colour of six hex digits, such as ff8000"
#define NOT_COLOR_PART "'%.*s' is not a whole number from 0 to 255"

bool pf__palette_add_color(PaletteFile *file, pf_color color, int line, pf_error *error);
/* Whether one of the first lines names a spreadsheet's columns. */
bool pf__palette_is_table(Lines lines);
bool pf__palette_table_decode(Lines lines, PaletteFile *file, pf_error *error);

/* Whether no part of the first `count` colours is over 63. */
bool pf__palette_fits_six_bits(const pf_palette *palette, int count);

#endif
