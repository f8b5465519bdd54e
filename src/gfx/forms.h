/* Other forms of a frame, which draw or collide quicker than its own pixels do. Only a frame that
 * has never been lent as a canvas has any, so they cannot go stale. None changes a result, and if
 * memory runs out they are just not made. */
#ifndef PF_GFX_FORMS_H
#define PF_GFX_FORMS_H

#include <string.h>

#include "gfx/gfx.h"
#include "gfx/kernels/kernels.h"

enum { NARROW_BOX = 2 * PATCH_GAP }; /* up to this width, nothing is worth skipping */

/* Patches that hold all that a large frame draws. Those of its nth PATCH_HEIGHT rows are from
 * list[firsts[n]] up to list[firsts[n + 1]]. */
typedef struct Cover {
    Patch *list;
    int area;                        /* of them all */
    bool suits_copies, suits_paints; /* whether they save time on those */
    int32_t firsts[];
} Cover;

/* Scraps that hold all that a large, wispy frame draws. Those of row y start at list[firsts[y]]. */
typedef struct Scraps {
    Scrap *list;
    int32_t firsts[];
} Scraps;

/* A copy of a frame, flipped and then remapped. */
typedef struct LitCopy {
    Frame frame;
    int flip;
    pf_remap remap;
} LitCopy;

enum { FLIPS = 8, LIT_COPIES = 4 };

typedef struct Forms {
    /* Where each remap was, plus the flip. That is only a hint: what it holds is compared too. */
    uintptr_t lit_tags[LIT_COPIES];
    LitCopy *lit[LIT_COPIES];
    int next_lit;
    int64_t debt; /* pixels that have taken the slow way since a form was last made */
    Cover *cover;
    Scraps *scraps;
    bool is_dense; /* it was found to need too many scraps */
    Frame *flipped[FLIPS];
    uint8_t *bits[FLIPS]; /* set where it draws; eight bytes can be read from any of them on */
} Forms;

static inline ptrdiff_t bits_pitch(int width) { return (width + 7) >> 3; }

/* Empty ones if it has had none; NULL if memory ran out. */
Forms *pf__forms_of(const Frame *frame);
/* Frees a frame's forms, and makes those that its pixels and key call for from the start. */
void pf__renew_forms(Frame *frame);
void pf__free_forms(Frame *frame);

/* Each of these is told that `work` pixels are about to take the slow way. It makes nothing until
 * enough have done so to pay for the form, which bounds the time lost on forms never used again. */
const Frame *pf__make_flipped(const Kernels *kernels, const Frame *frame, int flip, int work);
/* `flipped` is the frame after `flip`. The copy lasts until the next call, and has its own key. */
const Frame *pf__make_lit(const Kernels *kernels, const Frame *frame, const Frame *flipped,
                          int flip, const pf_remap *remap, int work);
/* For a frame with a cover. */
const Scraps *pf__make_scraps(const Frame *frame, int work);
void pf__make_bits(const Frame *frame, int flip, int work);

static inline const Frame *flipped_copy(const Kernels *kernels, const Frame *frame, int flip,
                                        int work) {
    const Frame *copy = frame->forms ? frame->forms->flipped[flip] : NULL;
    return copy || frame->is_lent ? copy : pf__make_flipped(kernels, frame, flip, work);
}

static inline const Frame *known_lit_copy(const Forms *forms, int flip, const pf_remap *remap) {
    for (int i = 0; forms && i < LIT_COPIES; i++) {
        if (forms->lit_tags[i] == (uintptr_t)remap + (unsigned)flip &&
            forms->lit[i]->flip == flip && !memcmp(&forms->lit[i]->remap, remap, sizeof *remap)) {
            return &forms->lit[i]->frame;
        }
    }
    return NULL;
}

static inline const Frame *lit_copy(const Kernels *kernels, const Frame *frame,
                                    const Frame *flipped, int flip, const pf_remap *remap,
                                    int work) {
    const Frame *copy = known_lit_copy(frame->forms, flip, remap);
    return copy || frame->is_lent ? copy : pf__make_lit(kernels, frame, flipped, flip, remap, work);
}

/* Has a remap give `key` an index that it gives no other, and returns that. */
int pf__set_key_apart(pf_remap *remap, int key);

#endif
