#ifndef PF_FORMATS_PALETTE_HEX_COLOR_H
#define PF_FORMATS_PALETTE_HEX_COLOR_H

#include <pageflip/palette.h>

#include "base/span.h"

/* From 0xRRGGBB. The top byte is ignored. */
static inline pf_color color_of_rgb(uint32_t rgb) {
    return (pf_color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
}

/* Reads rgb, rrggbb or aarrggbb, after any #, as 0xAARRGGBB. Returns how many digits it has; 0 if
 * it is no colour. */
static inline int read_hex_color(Span text, uint32_t *color) {
    pf__span_skip(&text, "#");
    uint64_t value = 0;
    if ((text.length != 3 && text.length != 6 && text.length != 8) || !pf__span_hex(text, &value)) {
        return 0;
    }
    if (text.length == 3) {
        value = ((value & 0xF00) << 8 | (value & 0xF0) << 4 | (value & 0xF)) * 0x11;
    }
    *color = (uint32_t)value | (text.length == 8 ? 0 : 0xFF000000U);
    return (int)text.length;
}

#endif
