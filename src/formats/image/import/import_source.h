/* A picture as an import sees it: which pixels are see-through, and which colours the rest have. */
#ifndef PF_FORMATS_IMAGE_IMPORT_IMPORT_SOURCE_H
#define PF_FORMATS_IMAGE_IMPORT_IMPORT_SOURCE_H

#include "formats/image/import/import.h"

enum { NO_INDEX = -1 };

typedef struct Source {
    const pf_picture *picture;
    pf_import import; /* with `keyed` and `index_count` filled in */
    bool file_is_keyed;
} Source;

/* Checks both the picture and the options, which may be NULL. */
bool pf__source_open(Source *source, const pf_picture *picture, const pf_import *import,
                     pf_error *error);

typedef struct SourceFrame {
    const pf_picture_frame *frame;
    bool clear_by_alpha;
    int clear_index; /* or NO_INDEX */
} SourceFrame;

SourceFrame pf__source_frame(const Source *source, int number);

static inline bool source_is_clear(const SourceFrame *from, size_t pixel) {
    if (from->clear_by_alpha) {
        return rgba_is_clear(from->frame->rgba + pixel * 4);
    }
    return from->clear_index != NO_INDEX && from->frame->indices[pixel] == from->clear_index;
}

bool pf__colors_look_alike(pf_color a, pf_color b);
/* Whether it has indices, and they give the colours that it shows. */
bool pf__source_is_indexed(const SourceFrame *from);
/* Adds the opaque pixels of each index to `uses`. The indices are the frame's, or made from it. */
void pf__source_count(const SourceFrame *from, const uint8_t *indices, size_t uses[256]);
/* Whether the frame's own RGBA will do for what pf__source_rgba would write. */
bool pf__source_is_rgba(const SourceFrame *from);
/* Writes it with an alpha of 0 or 255. A pixel that has to be opaque but has no colour is black. */
void pf__source_rgba(const SourceFrame *from, uint8_t *rgba);

#endif
