/* The functions behind the DOS names in this folder. Programs use those names, not these. */
#ifndef PF_DOS_RUNTIME_H
#define PF_DOS_RUNTIME_H

#include <stdio.h>

#include "x86.h"

/* One set serves all compilers, whether they say x.ax, w.ax, x.eax or d.eax. */
#define PF_DOS_REGISTER(name)                                                                      \
    union {                                                                                        \
        unsigned name, e##name;                                                                    \
    }
struct WORDREGS {
    PF_DOS_REGISTER(ax);
    PF_DOS_REGISTER(bx);
    PF_DOS_REGISTER(cx);
    PF_DOS_REGISTER(dx);
    PF_DOS_REGISTER(si);
    PF_DOS_REGISTER(di);
    unsigned cflag, flags;
};
struct BYTEREGS {
    unsigned char al, ah, above_ax[2], bl, bh, above_bx[2];
    unsigned char cl, ch, above_cx[2], dl, dh, above_dx[2];
};
union REGS {
    struct WORDREGS x, w, d;
    struct BYTEREGS h;
};
struct SREGS {
    unsigned es, cs, ss, ds, fs, gs;
};
/* Borland's is a struct, and Watcom's a union. */
struct REGPACK {
    unsigned r_ax, r_bx, r_cx, r_dx, r_bp, r_si, r_di, r_ds, r_es, r_flags;
};
typedef union {
    struct {
        unsigned ax, bx, cx, dx, bp, si, di, ds, es, flags;
    } w;
    struct {
        unsigned eax, ebx, ecx, edx, ebp, esi, edi, ds, es, flags;
    } x;
    struct BYTEREGS h;
} pf_dos_watcom_pack;

/* As DPMI lays them out. */
typedef union {
    struct {
        uint32_t edi, esi, ebp, res, ebx, edx, ecx, eax;
    } d;
    struct {
        uint16_t di, di_hi, si, si_hi, bp, bp_hi, res, res_hi, bx, bx_hi, dx, dx_hi, cx, cx_hi;
        uint16_t ax, ax_hi, flags, es, ds, fs, gs, ip, cs, sp, ss;
    } x;
    struct {
        uint8_t below_bx[16], bl, bh, above_bx[2], dl, dh, above_dx[2], cl, ch, above_cx[2], al, ah;
    } h;
} pf_dos_dpmi_registers;

/* Reads the standard flags. That leaves as arguments the program's name, its file if it has one,
 * and the words of --set args=. */
PF_API void pf_dos_start(int *argc, char ***argv, int takes_file, int is_flat);

/* Reports, once, that something is not supported. */
PF_API void pf_dos_lack(const char *what);

/* ---- Interrupts ---- */

PF_API int pf_dos_int86(int number, const union REGS *in, union REGS *out, struct SREGS *segments);
PF_API int pf_dos_bdos(int function, unsigned dx, unsigned al);
PF_API void pf_dos_intr(int number, struct REGPACK *pack);
PF_API int pf_dos_dpmi_int(int number, pf_dos_dpmi_registers *regs);
/* Has a handler run before that of interrupt 8, 9 or 1Ch, until the vector is next set. */
PF_API void pf_dos_chain(int number, pf_vga_handler handler);

/* ---- Addresses ---- */

PF_API unsigned pf_dos_segment_of(const volatile void *pointer);
PF_API unsigned pf_dos_offset_of(const volatile void *pointer);
/* Pointers as numbers, and back: a segment and an offset, an offset alone, or 32 flat bits. */
PF_API uint32_t pf_dos_far_address(const void *pointer);
PF_API uint32_t pf_dos_near_address(void *pointer);
PF_API uint32_t pf_dos_flat_address(const void *pointer);
PF_API void *pf_dos_far_pointer(int64_t address);
PF_API void *pf_dos_flat_pointer(int64_t address);
/* As pf_vga_pointer, but segment 0 may be DS, with the last offset that was taken alone. */
PF_API void *pf_dos_segmented(int segment, int offset);
/* A selector is the segment that it starts at, so DS and _dos_ds are both 0. */
PF_API void *pf_dos_select(unsigned selector, int64_t offset);
/* Moves a pointer within its segment. */
PF_API void *pf_dos_wrap(const volatile void *pointer, ptrdiff_t distance);
/* Tells where one of the program's arrays starts and ends. */
PF_API void pf_dos_add_array(const volatile void *array, size_t size);

/* ---- Memory ---- */

PF_API int pf_dos_peek_word(int segment, int offset);
PF_API void pf_dos_poke_word(int segment, int offset, int value);
/* A byte through a pointer, as the card would see it. */
PF_API int pf_dos_get(const volatile void *at);
PF_API int pf_dos_put(volatile void *at, int value);
PF_API void *pf_dos_copy(void *to, const void *from, size_t size);
PF_API void *pf_dos_fill(void *to, int value, size_t size);
/* Zeroed, so that a program which forgets to clear its buffer still replays alike. */
PF_API void *pf_dos_allocate(size_t count, size_t size);
PF_API void *pf_dos_reallocate(void *block, size_t size);
/* Ignores a pointer that is not a block's. */
PF_API void pf_dos_free(const volatile void *block);
/* Gives a segment, or 0 if there is no room. */
PF_API unsigned pf_dos_allocate_segment(unsigned paragraphs);

/* ---- Chance and time ---- */

PF_API int pf_dos_rand(void);
PF_API void pf_dos_srand(unsigned seed);
/* At 18.2 Hz, since midnight or since the start. */
PF_API long pf_dos_ticks(int since_start);
/* Since 1970. */
PF_API int64_t pf_dos_milliseconds(void);
/* Since the start. */
PF_API int64_t pf_dos_nanoseconds(void);
/* Goes before a reading of a clock: waits until `step` microseconds have passed since the stopwatch
 * was started, and then may start it again. */
PF_API void pf_dos_stopwatch(int step, int starts);
/* Goes before each goto, so that a loop made of one still lets time pass. */
PF_API void pf_dos_jump(void);
/* 0 is silence. */
PF_API void pf_dos_sound(unsigned hz);

/* ---- Strings ---- */

PF_API char *pf_dos_number_text(int64_t value, char *text, int radix);
PF_API int pf_dos_compare_caseless(const char *a, const char *b, size_t limit);
PF_API char *pf_dos_set_case(char *text, int upper);
PF_API char *pf_dos_duplicate(const char *text);
PF_API char *pf_dos_reverse(char *text);

/* ---- The console ---- */

PF_API int pf_dos_bioskey(int command);
PF_API int pf_dos_kbhit(void);
PF_API int pf_dos_getch(int echo);
PF_API int pf_dos_ungetch(int character);
PF_API int pf_dos_getchar(void);
PF_API char *pf_dos_gets(char *text);
PF_API char *pf_dos_fgets(char *text, int size, FILE *file);
PF_API int pf_dos_scanf(const char *format, ...);
/* `colored` is for conio.h's calls, which follow textcolor. */
PF_API int pf_dos_printf(int colored, const char *format, ...);
PF_API int pf_dos_putchar(int colored, int character);
PF_API void pf_dos_set_attribute(int mask, int bits);
PF_API void pf_dos_gotoxy(int x, int y);
PF_API void pf_dos_clear(int whole_screen);
/* Copies the cells of a box of text, counted from 1, to a buffer or back. */
PF_API int pf_dos_move_text(int puts, int left, int top, int right, int bottom, void *cells);
/* It knows CLS and PAUSE. */
PF_API int pf_dos_system(const char *command);

/* ---- Files ---- */

enum {
    PF_DOS_WRITE_ONLY = 1,
    PF_DOS_READ_WRITE = 2,
    PF_DOS_CREATE = 0x100,
    PF_DOS_TRUNCATE = 0x200,
    PF_DOS_APPEND = 0x800,
    PF_DOS_TEXT = 0x4000
};

/* With the names of Borland's struct ffblk, and of the others' struct find_t. */
#define PF_DOS_FOUND_FILE                                                                          \
    union {                                                                                        \
        char ff_name[260], name[260];                                                              \
    };                                                                                             \
    union {                                                                                        \
        unsigned char ff_attrib, attrib;                                                           \
    };                                                                                             \
    union {                                                                                        \
        uint32_t ff_fsize, size;                                                                   \
    };                                                                                             \
    uint16_t ff_ftime, ff_fdate, wr_time, wr_date;                                                 \
    char pattern[260];                                                                             \
    unsigned wanted
struct ffblk {
    PF_DOS_FOUND_FILE;
};

PF_API FILE *pf_dos_fopen(const char *name, const char *mode);
/* It forgives a NULL. */
PF_API int pf_dos_fclose(FILE *file);
PF_API int pf_dos_remove(const char *name);
PF_API int pf_dos_change_folder(const char *name);
PF_API int pf_dos_make_folder(const char *name);
/* -1 if it is missing. */
PF_API long pf_dos_file_size(const char *name);
/* Each gives -1 on failure. */
PF_API int pf_dos_open(const char *name, int flags);
PF_API int pf_dos_handle_of(FILE *file);
PF_API int pf_dos_close(int handle);
PF_API long pf_dos_read(int handle, void *bytes, size_t size);
PF_API long pf_dos_write(int handle, const void *bytes, size_t size);
PF_API long pf_dos_seek(int handle, long offset, int origin);
PF_API long pf_dos_length(int handle);
/* With a NULL pattern, it finds the next. */
PF_API int pf_dos_find(const char *pattern, unsigned attributes, struct ffblk *found);
PF_API void pf_dos_split_path(const char *path, char *drive, char *folder, char *name,
                              char *extension);

/* ---- Microsoft's graphics ---- */

struct xycoord {
    short xcoord, ycoord;
};

typedef struct {
    pf_point at, origin;
    pf_rect clip;
    int color, text_color, action;
    uint32_t background;
} pf_dos_pen;

/* clang-format off */
typedef enum {
    PF_DOS_PIXEL, PF_DOS_LINE, PF_DOS_RECTANGLE, PF_DOS_ELLIPSE, PF_DOS_VIEWPORT, PF_DOS_SCREEN
} pf_dos_shape;
/* clang-format on */

PF_API pf_dos_pen *pf_dos_graphics(void);
/* Gives the rows of text, or 0 for a mode that is not simulated. */
PF_API int pf_dos_set_video_mode(int mode);
PF_API int pf_dos_draw(pf_dos_shape shape, int fills, int x1, int y1, int x2, int y2);
PF_API int pf_dos_polygon(int fills, const struct xycoord *corners, int count);
/* The part of an ellipse from one direction, anticlockwise, to another. */
PF_API int pf_dos_arc(int is_pie, int fills, const int box[4], const int directions[4]);
PF_API int pf_dos_flood(int x, int y, int boundary);
PF_API int pf_dos_pixel_at(int x, int y);
/* Blue, green and red are the bytes of a colour, from the top. Gives the old one. Index -1 is the
 * background. */
PF_API uint32_t pf_dos_remap(int index, uint32_t color);

#endif
