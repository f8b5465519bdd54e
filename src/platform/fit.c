#include "platform/backend.h"

#include <pageflip/numbers.h>

/* The largest size of that shape that fits. */
static pf_size largest(pf_size shape, pf_size bounds) {
    int width = (int)((int64_t)bounds.height * shape.width / shape.height);
    int height = (int)((int64_t)bounds.width * shape.height / shape.width);
    return (pf_size){pf_max(1, pf_min(width, bounds.width)),
                     pf_max(1, pf_min(height, bounds.height))};
}

pf_rect pf__fit_screen(pf_size screen, pf_size output, pf_scaling scaling) {
    pf_size size = largest(scaling == PF_SCALE_4_3 ? (pf_size){4, 3} : screen, output);
    int times = pf_min(output.width / screen.width, output.height / screen.height);
    if (scaling == PF_SCALE_WHOLE && times >= 1) {
        size = (pf_size){screen.width * times, screen.height * times};
    }
    return (pf_rect){(output.width - size.width) / 2, (output.height - size.height) / 2, size.width,
                     size.height};
}
