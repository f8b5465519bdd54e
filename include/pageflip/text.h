/* Text and fonts. To load a font from a file, see assets.h.
 *
 * Text is UTF-8. '\n' starts a line, and tabs stop every four spaces. A character that the font
 * lacks is drawn in the other letter case if it has that, else as '?'. Formatted text is cut at
 * PF_MAX_TEXT_BYTES; text of any length can be passed through a lone "%s".
 */
#ifndef PF_TEXT_H
#define PF_TEXT_H

#include "base.h"
#include "canvas.h"
#include "image.h"
#include "palette.h"

enum { PF_MAX_TEXT_BYTES = 4096 };

/* A font. A zero handle means the built-in one: 8x8 pixels, with all of Latin-1. A stale one
 * draws in that too, with a warning. */
typedef struct pf_font {
    uint32_t id;
} pf_font;

typedef enum pf_align { PF_ALIGN_LEFT, PF_ALIGN_CENTER, PF_ALIGN_RIGHT } pf_align;

typedef struct pf_text_style {
    pf_font font;
    int color;             /* a palette index; a coloured font ignores it */
    pf_align align;        /* whether x is each line's left edge, middle or right edge */
    int wrap_width;        /* breaks lines to fit, at spaces where it can; default no wrapping */
    int line_height;       /* from one line's top to the next; default the font's height */
    pf_point shadow;       /* where a shadow falls; default none */
    int shadow_color;      /* a palette index */
    const pf_remap *remap; /* recolours a coloured font */
    bool outline;          /* rings each letter with a pixel of the shadow's colour */
    int scale; /* draws each pixel of the font as a square of this side, up to 64; default 1 */
} pf_text_style;

/* Draws text in the built-in font, as printf would format it, with its top left at (x, y). */
PF_API void pf_draw_text(pf_canvas *canvas, int x, int y, int color, const char *format, ...)
    PF_PRINTF(5);
/* Draws text with its top at y. */
PF_API void pf_draw_text_with(pf_canvas *canvas, int x, int y, const pf_text_style *style,
                              const char *format, ...) PF_PRINTF(5);
/* The size that text would take, its shadow aside. Empty text is one line high. */
PF_API pf_size pf_measure_text(const pf_gfx *gfx, const pf_text_style *style, const char *format,
                               ...) PF_PRINTF(3);

typedef struct pf_font_desc {
    const char *name;       /* replaces a font of that name; default none */
    pf_image sheet;         /* a frame for each character; copied. If solid, index 0 is the paper */
    const char *characters; /* in the order of the frames; default Unicode's order, from space on */
    bool proportional;      /* trims empty columns off each character; usually with a spacing */
    bool colored;           /* keeps the sheet's indices, instead of drawing in one colour */
    int spacing;            /* pixels added between characters; may be negative */
} pf_font_desc;

/* Makes a font from a sheet. */
PF_API pf_font pf_font_create(pf_gfx *gfx, const pf_font_desc *desc, pf_error *error);
/* Frees a font. Its handles go stale, until its name is used again. */
PF_API void pf_font_free(pf_gfx *gfx, pf_font font);

#endif
