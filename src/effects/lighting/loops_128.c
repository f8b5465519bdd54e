#include "effects/lighting/light_maps.h"

#if HAVE_LIGHT_LANES
#define LIGHT_KERNELS pf__128_light
#define SHORT_LANES 8
#define SHORTS_TARGET
#include "effects/lighting/loops.h"
#endif
