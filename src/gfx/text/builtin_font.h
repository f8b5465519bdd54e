/* The built-in font's tables. Its source is builtin_font.txt. */
#ifndef PF_GFX_TEXT_BUILTIN_FONT_H
#define PF_GFX_TEXT_BUILTIN_FONT_H

#include <pageflip/base.h>

enum { BUILTIN_SIDE = 8 };

/* A byte for each column, whose lowest bit is its top. A printable character of Latin-1 is at its
 * own code. */
extern const uint8_t pf__builtin_glyphs[256][BUILTIN_SIDE];

/* Where a character beyond Latin-1 is. */
typedef struct BuiltinExtra {
    uint32_t code;
    uint8_t slot;
} BuiltinExtra;

extern const BuiltinExtra pf__builtin_extras[];
extern const int pf__builtin_extra_count;

#endif
