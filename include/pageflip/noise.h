/* Chance that goes by place, for lands, caves, clouds and decoration. The same seed and place give
 * the same value on every machine and in every version, and nothing is used up, so draw may ask. */
#ifndef PF_NOISE_H
#define PF_NOISE_H

#include "base.h"
#include "numbers.h"

enum { PF_MAX_OCTAVES = 12 };

/* A plain value, fit for the state. */
typedef struct pf_noise {
    uint32_t seed;
    int32_t size;       /* from a hill to a hollow, in the units of x and y; default 16 */
    int32_t octaves;    /* layers of detail, each half the size of the last; default 1 */
    pf_fixed roughness; /* the strength of each beside the last, up to PF_ONE; default a half */
    pf_size period;     /* it repeats after this far, if a side is not 0: for a map that wraps */
} pf_noise;

/* Smooth gradient noise, from 0 to PF_ONE. Half of all values lie below PF_ONE / 2. */
PF_API pf_fixed pf_noise_at(const pf_noise *noise, int32_t x, int32_t y);
/* A number from low to high, both included, that has nothing to do with its neighbours'. */
PF_API int pf_random_at(uint32_t seed, int32_t x, int32_t y, int low, int high);

#endif
