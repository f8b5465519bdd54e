#include "effects/lighting/light_maps.h"

#if HAVE_LIGHT_LANES && HAVE_X86_KERNELS
#define LIGHT_KERNELS pf__256_light
#define SHORT_LANES 16
#define SHORTS_TARGET __attribute__((target("avx2")))
#include "effects/lighting/loops.h"
#endif
