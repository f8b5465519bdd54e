/* A simulated PC with a VGA card, for programs written the DOS way. <pageflip.h> leaves it out.
 *
 *     pf_vga_open(NULL, argc, argv);
 *     pf_vga_set_mode(PF_VGA_13H);
 *     while (!pf_vga_key_held(1)) {
 *         ...pf_vga_poke(0xA000, y * 320 + x, color)...
 *         pf_vga_wait_retrace();
 *     }
 *     return pf_vga_close();
 *
 * There is one machine, and it is global. Each call uses up a little of its time, in which frames
 * are shown and interrupt handlers run. A frame is a tick, at 70 a second. When the run is over
 * (the window closes, or --ticks is reached), the call in progress exits the program. Segments,
 * offsets and ports count modulo 65,536.
 */
#ifndef PF_VGA_H
#define PF_VGA_H

#include "app.h"

/* ---- Starting and stopping ---- */

/* Starts the machine in text mode, under the standard flags. Of the config, which may be NULL, only
 * title, id, version, help and argument count. Without this, the first call starts it with no
 * flags. */
PF_API pf_app *pf_vga_open(const pf_config *config, int argc, char **argv);
/* Writes what the flags asked for, and returns the status for main. Exiting does the same. */
PF_API int pf_vga_close(void);

typedef enum pf_vga_mode {
    PF_VGA_TEXT = 3,       /* 80 x 25 characters at B800:0000 */
    PF_VGA_13H = 0x13,     /* 320 x 200, a byte a pixel at A000:0000 */
    PF_VGA_MODE_Y = 0x100, /* 320 x 200 in four planes: four pages of 16,000 addresses */
    PF_VGA_MODE_X          /* 320 x 240 in four planes: three pages of 19,200 addresses */
} pf_vga_mode;

/* Sets a mode, clears video memory and puts the standard palette back. */
PF_API void pf_vga_set_mode(pf_vga_mode mode);
/* Prints at the cursor, in a colour. In text mode it also goes to standard output. */
PF_API void pf_vga_print(int color, const char *format, ...) PF_PRINTF(2);

/* ---- Time ---- */

/* Waits for the next vertical retrace to begin. */
PF_API void pf_vga_wait_retrace(void);
/* Lets so many microseconds pass. Call it in a loop that would otherwise only watch a variable. */
PF_API void pf_vga_wait(int64_t microseconds);

/* ---- Ports. One that is not simulated is reported once, and reads as FF. ---- */

/* Reads a byte. */
PF_API int pf_vga_inp(int port);
/* Writes a byte. */
PF_API void pf_vga_outp(int port, int value);
/* Writes the low byte to a port and the high byte to the next: a register's index, then its value.
 */
PF_API void pf_vga_outpw(int port, int value);

/* ---- Memory. An address is segment x 16 + offset. ---- */

enum { PF_VGA_MEMORY_SIZE = 0x110000 };

/* All of it, so mode 13h's pixels start at 0xA0000. For planes, see docs/porting.md. */
PF_API uint8_t pf_vga_memory[PF_VGA_MEMORY_SIZE];

/* Reads a byte. In the planes, it comes from the read map and loads the latches. */
PF_API int pf_vga_peek(int segment, int offset);
/* Writes a byte. In the planes, it follows the map mask and the write mode. */
PF_API void pf_vga_poke(int segment, int offset, int value);
/* A real pointer to an address. */
PF_API void *pf_vga_pointer(int segment, int offset);
/* A segment whose offset 0 is the program's own array, as from BASIC's VARSEG. The latest 256 stay
 * valid. They are E000 to E0FF, so keep nothing else at those. */
PF_API int pf_vga_segment(const void *array);

/* Saves `length` bytes, up to 65,535, as BASIC's BSAVE does. */
PF_API bool pf_vga_bsave(const char *path, int segment, int offset, int length, pf_error *error);
/* Loads such a file at an address or, with a segment of -1, where it was saved from. An array must
 * have room for all of it. */
PF_API bool pf_vga_bload(const char *path, int segment, int offset, pf_error *error);

/* ---- BASIC's GET and PUT, in mode 13h. An array has 4 bytes, then one for each pixel. ---- */

typedef enum pf_vga_verb {
    PF_VGA_XOR,
    PF_VGA_PSET,
    PF_VGA_PRESET, /* the inverse of each index */
    PF_VGA_AND,
    PF_VGA_OR
} pf_vga_verb;

/* Copies the box between two corners into an array of `size` bytes. False, with nothing done, if
 * the box leaves the screen or the array is too small. */
PF_API bool pf_vga_get(int x1, int y1, int x2, int y2, void *array, size_t size);
/* Draws an array, clipped to the screen. False, with nothing done, if it is cut short. */
PF_API bool pf_vga_put(int x, int y, const void *array, size_t size, pf_vga_verb verb);

/* ---- Interrupts. One that is not simulated is reported once. ---- */

typedef struct pf_vga_regs {
    uint16_t ax, bx, cx, dx, si, di, bp, ds, es, flags;
} pf_vga_regs;

typedef void (*pf_vga_handler)(void);

/* Calls the BIOS (10h, 16h, 1Ah), DOS (21h) or the mouse driver (33h). Results replace `regs`. */
PF_API void pf_vga_interrupt(int number, pf_vga_regs *regs);
/* The handler of an interrupt. It is never NULL, so a new one can pass control on to it. */
PF_API pf_vga_handler pf_vga_vector(int number);
/* Sets it: 9 for the keyboard, 8 or 1Ch for the 18.2 Hz timer. NULL puts the BIOS's own back. */
PF_API void pf_vga_set_vector(int number, pf_vga_handler handler);
/* Holds the keyboard's and the timer's interrupts back, or lets them through. */
PF_API void pf_vga_allow_interrupts(bool allow);

/* Whether a key is down, by its scan code in set 1, from 0 to 127: Escape is 1. */
PF_API bool pf_vga_key_held(int scan_code);

#endif
