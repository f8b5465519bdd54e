#include "effects/lighting/light_maps.h"

#define LIGHT_KERNELS pf__plain_light
#define SHORT_LANES 1
#define SHORTS_TARGET
#include "effects/lighting/loops.h"
