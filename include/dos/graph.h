/* Microsoft's and Watcom's graph.h, in the mode of 256 colours. */
#ifndef PF_DOS_GRAPH_H
#define PF_DOS_GRAPH_H

#include "dos_runtime.h"

/* clang-format off */
enum {
    _MAXRESMODE = -3, _MAXCOLORMODE, _DEFAULTMODE, _TEXTBW40, _TEXTC40, _TEXTBW80, _TEXTC80,
    _MRES4COLOR, _MRESNOCOLOR, _HRESBW, _TEXTMONO, _MRES16COLOR = 13, _HRES16COLOR, _ERESNOCOLOR,
    _ERESCOLOR, _VRES2COLOR, _VRES16COLOR, _MRES256COLOR, _VRES256COLOR = 0x101
};
enum {
    _BLACK = 0, _BLUE = 0x2A0000, _GREEN = 0x2A00, _CYAN = 0x2A2A00, _RED = 0x2A,
    _MAGENTA = 0x2A002A, _BROWN = 0x152A, _WHITE = 0x2A2A2A, _GRAY = 0x151515,
    _LIGHTBLUE = 0x3F1515, _LIGHTGREEN = 0x153F15, _LIGHTCYAN = 0x3F3F15, _LIGHTRED = 0x15153F,
    _LIGHTMAGENTA = 0x3F153F, _YELLOW = 0x153F3F, _BRIGHTWHITE = 0x3F3F3F
};
/* clang-format on */
enum { _GCLEARSCREEN, _GVIEWPORT, _GWINDOW, _GBORDER = 2, _GFILLINTERIOR };
enum { _GCURSOROFF, _GCURSORON, _GWRAPOFF = 0, _GWRAPON, _GROK = 0, _VGA = 6 };
enum { _GXOR = PF_VGA_XOR, _GPSET, _GPRESET, _GAND, _GOR };

struct rccoord {
    short row, col;
};
struct videoconfig {
    short numxpixels, numypixels, numtextcols, numtextrows, numcolors, bitsperpixel;
    short numvideopages, mode, adapter, monitor, memory;
};
#define _xycoord xycoord
#define _rccoord rccoord
#define _videoconfig videoconfig

#define PF_DOS_PEN (*pf_dos_graphics())
/* Sets it, and gives what it was. */
#define PF_DOS_SWAP(field, value)                                                                  \
    ({                                                                                             \
        int pf_new = (value), pf_old = PF_DOS_PEN.field;                                           \
        PF_DOS_PEN.field = pf_new;                                                                 \
        pf_old;                                                                                    \
    })
#define PF_DOS_MOVE(field, x_, y_)                                                                 \
    ({                                                                                             \
        pf_point pf_to = {x_, y_};                                                                 \
        (struct xycoord){PF_DOS_SWAP(field.x, pf_to.x), PF_DOS_SWAP(field.y, pf_to.y)};            \
    })

/* ---- Modes and colours ---- */

#define _setvideomode(mode) pf_dos_set_video_mode(mode)
#define _setvideomoderows(mode, rows) pf_dos_set_video_mode(mode)
#define _getvideoconfig(out)                                                                       \
    (*(out) = pf_vga_peek(0x40, 0x49) == _MRES256COLOR                                             \
                  ? (struct videoconfig){320, 200, 40, 25, 256, 8, 1, _MRES256COLOR, _VGA, 6, 256} \
                  : (struct videoconfig){0, 0, 80, 25, 32, 0, 1, _TEXTC80, _VGA, 6, 256},          \
     (out))
#define _grstatus() _GROK
#define _setactivepage(page) 0 /* the mode has only one */
#define _setvisualpage(page) 0
#define _setcolor(index) PF_DOS_SWAP(color, index)
#define _getcolor() (PF_DOS_PEN.color)
#define _setwritemode(mode) PF_DOS_SWAP(action, mode)
#define _setplotaction(mode) PF_DOS_SWAP(action, mode)
#define _remappalette(index, color) pf_dos_remap(index, color)
#define _remapallpalette(colors)                                                                   \
    ({                                                                                             \
        int pf_i = 256;                                                                            \
        while (pf_i--)                                                                             \
            pf_dos_remap(pf_i, (colors)[pf_i]);                                                    \
        -1;                                                                                        \
    })
#define _setbkcolor(color) (pf_dos_remap(-1, color))
#define _getbkcolor() (PF_DOS_PEN.background)

/* ---- Drawing ---- */

#define _setvieworg(x, y) PF_DOS_MOVE(origin, x, y)
#define _setlogorg(x, y) _setvieworg(x, y)
#define _setcliprgn(x1, y1, x2, y2)                                                                \
    (PF_DOS_PEN.clip = (pf_rect){x1, y1, (x2) - (x1) + 1, (y2) - (y1) + 1})
#define _setviewport(x1, y1, x2, y2) (_setcliprgn(x1, y1, x2, y2), _setvieworg(x1, y1))
#define _clearscreen(area)                                                                         \
    pf_dos_draw((area) == _GVIEWPORT ? PF_DOS_VIEWPORT : PF_DOS_SCREEN, 1, 0, 0, 0, 0)
#define _moveto(x, y) PF_DOS_MOVE(at, x, y)
#define _getcurrentposition() ((struct xycoord){PF_DOS_PEN.at.x, PF_DOS_PEN.at.y})
#define _lineto(x, y) pf_dos_draw(PF_DOS_LINE, 0, x, y, 0, 0)
#define _setpixel(x, y) pf_dos_draw(PF_DOS_PIXEL, 0, x, y, 0, 0)
#define _getpixel(x, y) pf_dos_pixel_at(x, y)
#define _rectangle(control, ...)                                                                   \
    pf_dos_draw(PF_DOS_RECTANGLE, (control) == _GFILLINTERIOR, __VA_ARGS__)
#define _ellipse(control, ...) pf_dos_draw(PF_DOS_ELLIPSE, (control) == _GFILLINTERIOR, __VA_ARGS__)
#define _polygon(control, a, b) /* Microsoft has the corners first, and Watcom the count */        \
    pf_dos_polygon((control) == _GFILLINTERIOR, PF_DOS_CORNERS(a, b, a), PF_DOS_CORNERS(a, a, b))
#define PF_DOS_CORNERS(first, if_number, if_pointer)                                               \
    __builtin_choose_expr(__builtin_classify_type(first) == 5, if_pointer, if_number)
#define _arc(x1, y1, x2, y2, ...) pf_dos_arc(0, 0, (int[]){x1, y1, x2, y2}, (int[]){__VA_ARGS__})
#define _pie(control, x1, y1, x2, y2, ...)                                                         \
    pf_dos_arc(1, (control) == _GFILLINTERIOR, (int[]){x1, y1, x2, y2}, (int[]){__VA_ARGS__})
#define _floodfill(x, y, boundary) pf_dos_flood(x, y, boundary)

#define _imagesize(x1, y1, x2, y2) (4 + (abs((x2) - (x1)) + 1) * (abs((y2) - (y1)) + 1))
#define PF_DOS_IN_VIEW(x_, y_) (x_) + PF_DOS_PEN.origin.x, (y_) + PF_DOS_PEN.origin.y
#define _getimage(x1, y1, x2, y2, image)                                                           \
    pf_vga_get(PF_DOS_IN_VIEW(x1, y1), PF_DOS_IN_VIEW(x2, y2), image, 0x10000)
#define _putimage(x, y, image, action) pf_vga_put(PF_DOS_IN_VIEW(x, y), image, 0x10000, action)

/* ---- Text ---- */

#define _gettextposition() ((struct rccoord){wherey(), wherex()})
#define _settextposition(row, column)                                                              \
    ({                                                                                             \
        struct rccoord pf_old = _gettextposition();                                                \
        pf_dos_gotoxy(column, row);                                                                \
        pf_old;                                                                                    \
    })
#define _settextcolor(index)                                                                       \
    ({                                                                                             \
        pf_dos_set_attribute(pf_vga_peek(0x40, 0x49) == _MRES256COLOR ? 0xFF : 0x0F, index);       \
        PF_DOS_SWAP(text_color, index);                                                            \
    })
#define _gettextcolor() (PF_DOS_PEN.text_color)
#define _outtext(text) cputs(text)
#define _outmem(text, length) cprintf("%.*s", (int)(length), text)
#define _displaycursor(shown) _GCURSOROFF /* the cursor is never drawn */
#define _settextcursor(shape) 0

/* ---- Reported, so that the rest of the picture is still drawn ---- */

#define _setlinestyle(mask) ((uint16_t)(mask) == 0xFFFF ? (void)0 : pf_dos_lack("_setlinestyle"))
#define _setfillmask(mask) ((mask) ? pf_dos_lack("_setfillmask") : (void)0)
#define _settextwindow(top, left, bottom, right) window(left, top, right, bottom)
#define _selectpalette(palette) (pf_dos_lack("_selectpalette"), -1)

#endif
