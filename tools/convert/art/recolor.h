/* Bringing a sequence's frames to one palette, given or made. */
#ifndef PF_TOOLS_CONVERT_ART_RECOLOR_H
#define PF_TOOLS_CONVERT_ART_RECOLOR_H

#include "convert/art/sequence.h"

typedef struct Colors {
    pf_palette palette;
    int count;
} Colors;

/* The colours of all frames: exact if they fit in --colors or 256, else chosen to suit. If anything
 * is see-through, --key or else index 0 is left free for that. */
bool recolor_choose(Job *job, const Sequence *sequence, Colors *colors);
/* Maps all frames to the colours that recolor_choose gives. */
bool recolor_to_made_palette(Job *job, Sequence *sequence);
/* Maps true colour to a palette. Indexed frames keep their indices, unless --remap is given.
 * See-through pixels take --key, else 0, or if the output `records_key`, an index that is spare. */
bool recolor_to_palette(Job *job, Sequence *sequence, const Colors *colors, bool records_key);

#endif
