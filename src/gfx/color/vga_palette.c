/* The palette that the VGA BIOS loads for mode 13h, in the card's own 6-bit values. */
#include <pageflip/palette.h>

#include "gfx/color/colors.h"

/* clang-format off */
#define RGB(r, g, b) {WIDEN_6BIT(r), WIDEN_6BIT(g), WIDEN_6BIT(b)}
#define GRAY(level) RGB(level, level, level)

/* 24 hues made of five levels, from blue through magenta, red, yellow, green and cyan. */
#define HUES(low, a, b, c, high)                                                                   \
    RGB(low, low, high),  RGB(a, low, high),  RGB(b, low, high),  RGB(c, low, high),               \
    RGB(high, low, high), RGB(high, low, c),  RGB(high, low, b),  RGB(high, low, a),               \
    RGB(high, low, low),  RGB(high, a, low),  RGB(high, b, low),  RGB(high, c, low),               \
    RGB(high, high, low), RGB(c, high, low),  RGB(b, high, low),  RGB(a, high, low),               \
    RGB(low, high, low),  RGB(low, high, a),  RGB(low, high, b),  RGB(low, high, c),               \
    RGB(low, high, high), RGB(low, c, high),  RGB(low, b, high),  RGB(low, a, high)

static const pf_palette vga = {{
    /* 0: the EGA's colours */
    RGB(0, 0, 0),    RGB(0, 0, 42),   RGB(0, 42, 0),   RGB(0, 42, 42),
    RGB(42, 0, 0),   RGB(42, 0, 42),  RGB(42, 21, 0),  RGB(42, 42, 42),
    RGB(21, 21, 21), RGB(21, 21, 63), RGB(21, 63, 21), RGB(21, 63, 63),
    RGB(63, 21, 21), RGB(63, 21, 63), RGB(63, 63, 21), RGB(63, 63, 63),
    /* 16: greys */
    GRAY(0),  GRAY(5),  GRAY(8),  GRAY(11), GRAY(14), GRAY(17), GRAY(20), GRAY(24),
    GRAY(28), GRAY(32), GRAY(36), GRAY(40), GRAY(45), GRAY(50), GRAY(56), GRAY(63),
    /* 32: bright, 104: dim and 176: dark hues, each in three saturations */
    HUES(0, 16, 31, 47, 63), HUES(31, 39, 47, 55, 63), HUES(45, 49, 54, 58, 63),
    HUES(0, 7, 14, 21, 28),  HUES(14, 17, 21, 24, 28), HUES(20, 22, 24, 26, 28),
    HUES(0, 4, 8, 12, 16),   HUES(8, 10, 12, 14, 16),  HUES(11, 12, 13, 15, 16),
    /* 248 to 255 are black. */
}};
/* clang-format on */

const pf_palette *pf_vga_palette(void) { return &vga; }
