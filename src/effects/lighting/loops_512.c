#include "effects/lighting/light_maps.h"

#if HAVE_LIGHT_LANES && HAVE_X86_KERNELS
#define LIGHT_KERNELS pf__512_light
#define SHORT_LANES 32
#define SHORTS_TARGET __attribute__((target("avx512bw")))
#include "effects/lighting/loops.h"
#endif
