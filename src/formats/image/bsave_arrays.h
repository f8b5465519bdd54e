/* Finding the pictures in a BASIC array that GET filled. Nothing in the bytes names the screen mode
 * or says how many pictures there are, so each way of reading them is tried and weighed. */
#ifndef PF_FORMATS_IMAGE_BSAVE_ARRAYS_H
#define PF_FORMATS_IMAGE_BSAVE_ARRAYS_H

#include "base/reader.h"

enum { RECORD_HEADER = 4, RECORD_PLANES = 4 };

/* One picture. */
typedef struct Record {
    size_t at, size; /* in the array, with its header; it may end a little past the array */
    int width, height;
} Record;

/* One way of reading an array. */
typedef struct ArrayLayout {
    bool planar;        /* SCREEN 7, 8, 9 and 12, rather than 13 */
    int packed_bits;    /* of a pixel: 2 in SCREEN 1, and 1 in 2 and 11; otherwise 0 */
    bool any_size;      /* pictures may be larger than the mode's screen */
    bool spaced;        /* with no step: zeros may come before each picture */
    size_t step;        /* 0 if each picture follows the last */
    int count;          /* 0 if the array cannot be read this way */
    size_t end;         /* of the last picture */
    bool mode_in_doubt; /* the other kind of mode fits about as well */
} ArrayLayout;

static inline int packed_bits_of(int screen) {
    return screen == 1 ? 2 : screen == 2 || screen == 11 ? 1 : 0;
}

/* The likeliest layout, given a SCREEN number and a step where they are not 0. */
ArrayLayout pf__array_layout(Reader array, int screen, size_t step);
/* Moves on to the next picture, from a zeroed record at first. False if there is none. */
bool pf__array_next(Reader array, const ArrayLayout *layout, Record *record);
/* Whether the array has nothing but zeros from one position up to another. */
bool pf__array_is_blank(Reader array, size_t from, size_t to);

#endif
