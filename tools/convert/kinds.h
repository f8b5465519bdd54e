/* The kinds of file that `info` and `convert` know. To add one, define it in a file of its own,
 * declare it here and list it in kinds.c. */
#ifndef PF_TOOLS_CONVERT_KINDS_H
#define PF_TOOLS_CONVERT_KINDS_H

#include <pageflip/map.h>

#include "cli/options.h"
#include "convert/facts.h"
#include "convert/files.h"

enum { KEY_NOT_GIVEN = -1 };

/* Zero means that one was not given, but for `key`. */
typedef struct ConvertOptions {
    pf_picture_options reading;
    Range frames;
    const char *animation, *palette, *list, *soundfont;
    bool remap, dither, sheet, force;
    int colors, columns, delay, bits, key;
} ConvertOptions;

typedef struct Conversion {
    const ConvertOptions *options;
    const NameList *inputs; /* their paths; at least one */
    const Input *first;     /* already read; it chose the kind */
    const char *output;     /* already known not to be an input */
} Conversion;

/* A failure sets the job's error, naming the file. */
typedef struct FileKind {
    /* By content. NULL for the last kind, which takes what is left. */
    bool (*recognize)(const Input *input);
    /* Starts with the facts "kind", such as "picture", and "format", such as "PNG". */
    bool (*describe)(Job *job, const Input *input, Facts *facts);
    /* Refuses, with FAIL_USAGE, an output whose extension it does not write. */
    bool (*convert)(Job *job, const Conversion *conversion);
    const char *refusal; /* in place of `convert`: why it is not converted */
} FileKind;

extern const FileKind zip_kind, font_kind, sound_kind, sheet_kind, map_kind, art_kind;

extern const FileKind unread_map_kind; /* is called by its tool's name */

const FileKind *kind_of(const Input *input);

/* A map's visible tile and image layers with no parallax, see-through where they leave nothing. It
 * is indexed, unless a translucent layer has nothing behind it. A level of LDtk's has its scenery
 * too, and is cut to its bounds. */
pf_picture *render_map(pf_gfx *gfx, pf_map map, const pf_palette *palette, bool is_ldtk,
                       pf_error *error);

#endif
