/* The library of Turbo C and its kin, on the VGA layer. Every translated listing starts with this.
 *
 * The functions are macros, so that a program can still have a variable called delay or sound.
 * Some take any arguments, since with no prototype an old compiler let those be wrong. */
#ifndef PF_DOS_TURBOC_H
#define PF_DOS_TURBOC_H

/* These come first, since some of their names are about to be taken. */
#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "dos_runtime.h"

/* ---- What the translator writes ---- */

/* A loop takes 1/16 microsecond a turn, so even one that only watches a variable lets time pass. */
#define PF_DOS_TURN() (++pf_dos_cpu.turns % 16 ? (void)0 : pf_vga_wait(1))
/* clang-format off */
#define while(...) while (PF_DOS_TURN(), (__VA_ARGS__))
#define for(...) for (__VA_ARGS__) if (PF_DOS_TURN(), 0) {} else
/* clang-format on */

/* A number that was written as a pointer: segment and offset or, below 1 MB, a plain address. */
#define PF_DOS_LINEAR(n) ((n) < 0x100000 ? (n) : ((n) >> 16) * 16 + ((n)&0xFFFF))
#define PF_DOS_ADDRESS(n) ((void *)(pf_vga_memory + PF_DOS_LINEAR((uint32_t)(n))))
#define PF_DOS_FAR_ADDRESS(segment, offset)                                                        \
    ((void *)(pf_vga_memory + (uint16_t)(segment)*16 + (uint16_t)(offset)))
#define PF_DOS_BASE_OF(pointer) ((char *)(pointer)-FP_OFF(pointer))
#define PF_DOS_CHANGED(old, sign, value)                                                           \
    ({                                                                                             \
        unsigned pf_part = old;                                                                    \
        pf_part sign(value);                                                                       \
    })
#define PF_DOS_SET_SEGMENT(pointer, sign, value)                                                   \
    ((pointer) = MK_FP(PF_DOS_CHANGED(FP_SEG(pointer), sign, value), FP_OFF(pointer)))
#define PF_DOS_SET_OFFSET(pointer, sign, value)                                                    \
    ((pointer) = MK_FP(FP_SEG(pointer), PF_DOS_CHANGED(FP_OFF(pointer), sign, value)))
#define PF_DOS_LARGE_ARRAY(name, serial)                                                           \
    __attribute__((constructor)) static void pf_array_##serial(void) {                             \
        pf_dos_add_array(name, sizeof name);                                                       \
    }
/* A result that goes to an int or a long of the program's, whatever size that has. */
#define PF_DOS_GIVE(out, value)                                                                    \
    ({                                                                                             \
        __auto_type pf_given = (value);                                                            \
        __auto_type pf_out = _Generic((out), void *: (long *)0, int: (long *)0, default: (out));   \
        if (pf_out)                                                                                \
            *pf_out = pf_given;                                                                    \
        pf_given;                                                                                  \
    })

/* A little before a buffer is as harmless here as its far end was there. */
static inline void *pf_dos_offset(const volatile void *pointer, ptrdiff_t distance) {
    return distance >= -1536 && distance <= 0xFFFF ? (char *)pointer + distance
                                                   : pf_dos_wrap(pointer, distance);
}

/* ---- Borland's names for the registers ---- */

#define _AX pf_dos_cpu.r[0].x
#define _AL pf_dos_cpu.r[0].b.l
#define _AH pf_dos_cpu.r[0].b.h
#define _EAX pf_dos_cpu.r[0].e
#define _CX pf_dos_cpu.r[1].x
#define _CL pf_dos_cpu.r[1].b.l
#define _CH pf_dos_cpu.r[1].b.h
#define _ECX pf_dos_cpu.r[1].e
#define _DX pf_dos_cpu.r[2].x
#define _DL pf_dos_cpu.r[2].b.l
#define _DH pf_dos_cpu.r[2].b.h
#define _EDX pf_dos_cpu.r[2].e
#define _BX pf_dos_cpu.r[3].x
#define _BL pf_dos_cpu.r[3].b.l
#define _BH pf_dos_cpu.r[3].b.h
#define _EBX pf_dos_cpu.r[3].e
#define _BP pf_dos_cpu.r[5].x
#define _SI pf_dos_cpu.r[6].x
#define _ESI pf_dos_cpu.r[6].e
#define _EDI pf_dos_cpu.r[7].e
#define _DI pf_dos_cpu.r[7].x
#define _ES pf_dos_cpu.segments[0]
#define _CS pf_dos_cpu.segments[1]
#define _SS pf_dos_cpu.segments[2]
#define _DS pf_dos_cpu.segments[3]
#define _FLAGS pf_dos_cpu.flags

/* ---- dos.h and bios.h ---- */

#define MK_FP(segment, offset)                                                                     \
    (PF_DOS_IS_FLAT ? pf_dos_select(segment, offset) : pf_dos_segmented(segment, offset))
#define FP_SEG(pointer) (PF_DOS_IS_FLAT ? 0 : pf_dos_segment_of((const void *)(pointer)))
#define FP_OFF(pointer)                                                                            \
    (PF_DOS_IS_FLAT ? pf_dos_flat_address((const void *)(pointer))                                 \
                    : pf_dos_offset_of((const void *)(pointer)))
#define _MK_FP(segment, offset) MK_FP(segment, offset)
#define _FP_SEG(pointer) FP_SEG(pointer)
#define _FP_OFF(pointer) FP_OFF(pointer)
#define peek(segment, offset) pf_dos_peek_word(segment, offset)
#define peekb(segment, offset) ((char)pf_vga_peek(segment, offset))
#define poke(segment, offset, value) pf_dos_poke_word(segment, offset, value)
#define pokeb(segment, offset, value) pf_vga_poke(segment, offset, value)

static inline int pf_dos_send(int port, int size, int value) {
    (size > 1 ? pf_vga_outpw : pf_vga_outp)(port, value);
    return value;
}

#define inp(port) pf_vga_inp(port)
#define inportb(port) pf_vga_inp(port)
#define inpw(port) ((int)pf_dos_in(port, 2))
#define inport(port) ((int)pf_dos_in(port, 2))
#define outp(port, value) pf_dos_send(port, 1, value)
#define outportb(port, value) pf_vga_outp(port, value)
#define outpw(port, value) pf_dos_send(port, 2, value)
#define outport(port, value) pf_vga_outpw(port, value)
#define inportw(port) inpw(port)
#define outportw(port, value) outpw(port, value)
#define outportsb(port, bytes, count)                                                              \
    ({                                                                                             \
        const uint8_t *pf_at = (const void *)(bytes), *pf_end = pf_at + (count);                   \
        while (pf_at < pf_end)                                                                     \
            pf_vga_outp(port, *pf_at++);                                                           \
    })
#define __inportb__(port) inp(port)
#define __outportb__(port, value) outp(port, value)
#define __outportw__(port, value) outpw(port, value)
#define _inp(port) inp(port)
#define _inpw(port) inpw(port)
#define _outp(port, value) outp(port, value)
#define _outpw(port, value) outpw(port, value)

#define int86(number, in, out) pf_dos_int86(number, in, out, NULL)
#define int86x(number, in, out, segments) pf_dos_int86(number, in, out, segments)
#define _int86(number, in, out) int86(number, in, out)
#define _int86x(number, in, out, segments) int86x(number, in, out, segments)
#define int386(number, in, out) int86(number, in, out)
#define int386x(number, in, out, segments) int86x(number, in, out, segments)
#define _REGS REGS
#define _SREGS SREGS
#define _intdos(in, out) intdos(in, out)
#define intdos(in, out) pf_dos_int86(0x21, in, out, NULL)
#define intdosx(in, out, segments) pf_dos_int86(0x21, in, out, segments)
#define bdos(function, dx, al) pf_dos_bdos(function, dx, al)
#define intr(number, pack) pf_dos_intr(number, (struct REGPACK *)(pack))
#define geninterrupt(number) pf_dos_interrupt(number)
#define __int__(number) pf_dos_interrupt(number)
#define segread(segments) memset(segments, 0, sizeof(struct SREGS))
#define getvect(number) pf_vga_vector(number)
#define setvect(number, handler) pf_vga_set_vector(number, (pf_vga_handler)(handler))
#define _dos_getvect(number) getvect(number)
#define _dos_setvect(number, handler) setvect(number, handler)
#define _chain_intr(handler)                                                                       \
    ({                                                                                             \
        (handler)();                                                                               \
        return;                                                                                    \
    })
/* DJGPP's say whether interrupts were on. */
static inline int pf_dos_allow(int allowed) {
    int was_allowed = (pf_dos_get_flags() & PF_DOS_INTERRUPTS) != 0;
    pf_vga_allow_interrupts(allowed);
    return was_allowed;
}
#define disable() pf_dos_allow(0)
#define enable() pf_dos_allow(1)
#define _disable() disable()
#define _enable() enable()
#define __cli__() disable()
#define __sti__() enable()

#define delay(milliseconds) pf_vga_wait((int64_t)(milliseconds)*1000)
#define sleep(seconds) pf_vga_wait((int64_t)(seconds)*1000000)
#define sound(hz) pf_dos_sound(hz)
#define nosound(...) pf_dos_sound(0)
#define bioskey(command) pf_dos_bioskey(command)
#define _bios_keybrd(command) pf_dos_bioskey(command)
#define biostime(command, ticks) pf_dos_ticks(0)
#define _bios_timeofday(command, ticks) (PF_DOS_GIVE(ticks, pf_dos_ticks(0)), 0)
#define usleep(microseconds) pf_vga_wait(microseconds)
#define ctrlbrk(handler) ((void)(handler)) /* Ctrl+Break is never sent */
#define setcbrk(checks) ((void)(checks))
#define getcbrk() 0
#define harderr(handler) ((void)(handler)) /* nor does a drive ever fail */
#define _harderr(handler) harderr(handler)
#define _osmajor 6
#define _osminor 22
enum { _KEYBRD_READ, _KEYBRD_READY, _KEYBRD_SHIFTSTATUS, _TIME_GETCLOCK = 0 };
enum { _NKEYBRD_READ = 0x10, _NKEYBRD_READY, _NKEYBRD_SHIFTSTATUS };

#define time dos_time /* see time.h, below */
struct time {
    unsigned char ti_min, ti_hour, ti_hund, ti_sec;
};
struct dostime_t {
    unsigned char hour, minute, second, hsecond;
};
#define _dostime_t dostime_t
#define PF_DOS_TIME_OF_DAY(hour, minute, second, hundredth)                                        \
    ({                                                                                             \
        int64_t pf_now = pf_dos_milliseconds();                                                    \
        hour = pf_now / 3600000 % 24, minute = pf_now / 60000 % 60;                                \
        second = pf_now / 1000 % 60, hundredth = pf_now / 10 % 100;                                \
    })
#define gettime(t) PF_DOS_TIME_OF_DAY((t)->ti_hour, (t)->ti_min, (t)->ti_sec, (t)->ti_hund)
#define _dos_gettime(t) PF_DOS_TIME_OF_DAY((t)->hour, (t)->minute, (t)->second, (t)->hsecond)

/* ---- conio.h, and the console's share of stdio.h ---- */

#undef getchar
#undef putchar
#undef printf
#define kbhit(...) pf_dos_kbhit()
#define getch(...) pf_dos_getch(0)
#define getche(...) pf_dos_getch(1)
#define ungetch(character) pf_dos_ungetch(character)
#define _kbhit() kbhit()
#define _getch() getch()
#define _getche() getche()
#define fgets(text, size, file) pf_dos_fgets(text, size, file)
#define cscanf(...) pf_dos_scanf(__VA_ARGS__)
#define _cprintf(...) cprintf(__VA_ARGS__)
#define _cputs(text) cputs(text)
#define system(command) pf_dos_system(command)
#define flushall() fflush(NULL)
#define getchar(...) pf_dos_getchar()
#define gets(text) pf_dos_gets(text)
#define scanf(...) pf_dos_scanf(__VA_ARGS__)
#define printf(...) pf_dos_printf(0, __VA_ARGS__)
#define puts(text) pf_dos_printf(0, "%s\n", text)
#define putchar(character) pf_dos_putchar(0, character)
#define cprintf(...) pf_dos_printf(1, __VA_ARGS__)
#define cputs(text) pf_dos_printf(1, "%s", text)
#define putch(character) pf_dos_putchar(1, character)
#define textcolor(color) pf_dos_set_attribute(0x8F, color)
#define textbackground(color) pf_dos_set_attribute(0x70, (color) << 4)
#define textattr(attribute) pf_dos_set_attribute(0xFF, attribute)
#define highvideo() pf_dos_set_attribute(8, 8)
#define lowvideo() pf_dos_set_attribute(8, 0)
#define normvideo() textattr(LIGHTGRAY)
#define textmode(mode) pf_vga_set_mode(PF_VGA_TEXT)
#define _setcursortype(type) ((void)0) /* the cursor is never drawn */
#define gotoxy(x, y) pf_dos_gotoxy(x, y)
#define wherex() (pf_vga_peek(0x40, 0x50) + 1)
#define wherey() (pf_vga_peek(0x40, 0x51) + 1)
#define clrscr(...) pf_dos_clear(1)
#define window(left, top, right, bottom)                                                           \
    ((left) == 1 && (top) == 1 && (right) >= 80 && (bottom) >= 25                                  \
         ? gotoxy(1, 1)                                                                            \
         : pf_dos_lack("a window of text"))
#define clreol() pf_dos_clear(0)
#define _gotoxy(x, y) gotoxy(x, y)
#define _putch(character) putch(character)
#define cgets(line)                                                                                \
    ({                                                                                             \
        char pf_line[128];                                                                         \
        (line)[1] = snprintf((line) + 2, (uint8_t)(line)[0], "%s", gets(pf_line));                 \
        (line) + 2;                                                                                \
    })
#define gettext(...) pf_dos_move_text(0, __VA_ARGS__)
#define puttext(...) pf_dos_move_text(1, __VA_ARGS__)
struct text_info {
    unsigned char winleft, wintop, winright, winbottom, attribute, normattr, currmode;
    unsigned char screenheight, screenwidth, curx, cury;
};
#define gettextinfo(out)                                                                           \
    (*(out) = (struct text_info){1, 1, 80, 25, 7, 7, C80, 25, 80, wherex(), wherey()})
#define BLINK 128
/* These chose how text reached the screen, and make no difference. */
#define directvideo (*(int[]){0})
#define _wscroll (*(int[]){1})
/* clang-format off */
enum {
    BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, LIGHTGRAY,
    DARKGRAY, LIGHTBLUE, LIGHTGREEN, LIGHTCYAN, LIGHTRED, LIGHTMAGENTA, YELLOW, WHITE
};
/* clang-format on */
enum { LASTMODE = -1, BW40, C40, BW80, C80, _NOCURSOR = 0, _SOLIDCURSOR, _NORMALCURSOR };

/* ---- mem.h and alloc.h ---- */

#undef memcpy
#undef memmove
#undef memset
#define memcpy(to, from, size) pf_dos_copy(to, from, size)
#define memmove(to, from, size) pf_dos_copy(to, from, size)
#define memset(to, value, size) pf_dos_fill(to, value, size)
#define _fmemcpy(to, from, size) pf_dos_copy(to, from, size)
#define _fmemmove(to, from, size) pf_dos_copy(to, from, size)
#define _fmemset(to, value, size) pf_dos_fill(to, value, size)
#define _fmemcmp(a, b, size) memcmp(a, b, size)
#define movmem(from, to, size) pf_dos_copy(to, from, size)
#define setmem(to, size, value) pf_dos_fill(to, value, size)
#define movedata(from_segment, from, to_segment, to, size)                                         \
    pf_dos_copy(MK_FP(to_segment, to), MK_FP(from_segment, from), size)
#define _movedata(...) movedata(__VA_ARGS__)

#define malloc(size) pf_dos_allocate(size, 1)
#define calloc(count, size) pf_dos_allocate(count, size)
#define realloc(block, size) pf_dos_reallocate(block, size)
#define free(block) pf_dos_free(block)
#define farmalloc(size) malloc(size)
#define farcalloc(count, size) calloc(count, size)
#define farrealloc(block, size) realloc(block, size)
#define farfree(block) free(block)
#define _fmalloc(size) malloc(size)
#define _fcalloc(count, size) calloc(count, size)
#define _frealloc(block, size) realloc(block, size)
#define _ffree(block) free(block)
#define _nmalloc(size) malloc(size)
#define _nfree(block) free(block)
#define halloc(count, size) calloc(count, size)
#define hfree(block) free(block)
#define _halloc(count, size) calloc(count, size)
#define _hfree(block) free(block)
#define allocmem(size, segment) (PF_DOS_GIVE(segment, pf_dos_allocate_segment(size)) ? -1 : 0)
#define freemem(segment) (free(pf_vga_pointer(segment, 0)), 0)
#define _dos_allocmem(size, segment) (allocmem(size, segment) + 1)
#define _dos_freemem(segment) freemem(segment)
#undef alloca
#define alloca(size) __builtin_alloca(size)
#define _memmax() 60000U
#define _memavl() 60000U
#define coreleft() 500000UL
#define farcoreleft() 500000UL

/* ---- stdlib.h, string.h, math.h and time.h ---- */

#undef RAND_MAX
#undef min
#undef max
#define RAND_MAX 0x7FFF
#define rand(...) pf_dos_rand()
#define srand(...) pf_dos_srand((__VA_ARGS__ + 0))
#define exit(...) exit((__VA_ARGS__ + 0))
/* DJGPP's takes no limit. */
#define PF_DOS_RANDOM(limit) ((int)((int64_t)pf_dos_rand() * (int)(limit) / (RAND_MAX + 1)))
#define random(...)                                                                                \
    (sizeof #__VA_ARGS__ > 1 ? PF_DOS_RANDOM((__VA_ARGS__ + 0))                                    \
                             : pf_dos_rand() << 16 | pf_dos_rand())
#define srandom(seed) pf_dos_srand(seed)
#define randomize(...) pf_dos_srand((unsigned)time(NULL))
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define itoa(value, text, radix) pf_dos_number_text(value, text, radix)
#define ltoa(value, text, radix) pf_dos_number_text(value, text, radix)
#define ultoa(value, text, radix) pf_dos_number_text((uint32_t)(value), text, radix)
#define _itoa(value, text, radix) itoa(value, text, radix)
#define gcvt(value, digits, text) (sprintf(text, "%.*g", digits, (double)(value)), text)
#define __min(a, b) min(a, b)
#define __max(a, b) max(a, b)
#define _exit(status) exit(status)
#define _rotl(value, count) pf_dos_calculate(PF_DOS_ROL, 2 << PF_DOS_IS_FLAT, value, count)
#define _rotr(value, count) pf_dos_calculate(PF_DOS_ROR, 2 << PF_DOS_IS_FLAT, value, count)
#define _lrotl(value, count) pf_dos_calculate(PF_DOS_ROL, 4, value, count)
#define _lrotr(value, count) pf_dos_calculate(PF_DOS_ROR, 4, value, count)
#define strnicmp(a, b, limit) pf_dos_compare_caseless(a, b, limit)
#define strncmpi(a, b, limit) strnicmp(a, b, limit)
#define strncasecmp(a, b, limit) strnicmp(a, b, limit)
#define stricmp(a, b) strnicmp(a, b, (size_t)-1)
#define strcmpi(a, b) stricmp(a, b)
#define strcasecmp(a, b) stricmp(a, b)
#define _stricmp(a, b) stricmp(a, b)
#define strdup(text) pf_dos_duplicate(text)
#define strrev(text) pf_dos_reverse(text)
#define bzero(to, size) memset(to, 0, size)
#define _fstrcpy(to, from) strcpy(to, from)
#define _fstrncpy(to, from, size) strncpy(to, from, size)
#define _fstrcat(to, from) strcat(to, from)
#define _fstrcmp(a, b) strcmp(a, b)
#define _fstrlen(text) strlen(text)
#define _fstrncmp(a, b, size) strncmp(a, b, size)
#define _fstricmp(a, b) stricmp(a, b)
#define _fstrchr(text, character) strchr(text, character)
#define _fstrdup(text) strdup(text)
#define _strdup(text) strdup(text)
#define _strupr(text) strupr(text)
#define _strlwr(text) strlwr(text)
#define _strnicmp(a, b, limit) strnicmp(a, b, limit)
#define _strrev(text) strrev(text)
#define _ltoa(value, text, radix) ltoa(value, text, radix)
#define _fstrstr(text, part) strstr(text, part)
#define _fstrrchr(text, character) strrchr(text, character)
#define bcopy(from, to, size) memmove(to, from, size)
#define strset(text, character) memset(text, character, strlen(text))
#define pow10(power) pow(10, power)
#define MAXFLOAT 3.4e38F
#define MAXINT (PF_DOS_IS_FLAT ? 0x7FFFFFFF : 0x7FFF)
#define MAXLONG 0x7FFFFFFF
#define strupr(text) pf_dos_set_case(text, 1)
#define strlwr(text) pf_dos_set_case(text, 0)

#ifndef M_PI
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.78539816339744830962
#endif
#ifndef M_LN2
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_1_PI 0.31830988618379067154
#define M_2_PI 0.63661977236758134308
#define M_SQRT1_2 0.70710678118654752440
#endif
#ifndef M_E
#define M_E 2.71828182845904523536
#define M_SQRT2 1.41421356237309504880
#endif

/* In two steps, so that a variable called time or clock does not clash with <time.h>. */
#undef CLK_TCK
#undef CLOCKS_PER_SEC
#define CLK_TCK PF_DOS_CLOCK_RATE
#define CLOCKS_PER_SEC PF_DOS_CLOCK_RATE
#define dos_time(...) PF_DOS_GIVE(__VA_ARGS__ + 0, (time_t)(pf_dos_milliseconds() / 1000))
#define clock dos_clock
#define dos_clock() ((clock_t)(pf_dos_ticks(1) * (CLK_TCK / 18.2)))
#define localtime(seconds) gmtime(&(time_t){*(seconds)})

/* MinGW has its own of these two. */
#undef ftime
#define timeb timeb_of_dos
struct timeb {
    time_t time;
    unsigned short millitm;
};
#define ftime(t)                                                                                   \
    ({                                                                                             \
        int64_t pf_now = pf_dos_milliseconds();                                                    \
        (t)->time = pf_now / 1000;                                                                 \
        (t)->millitm = pf_now % 1000;                                                              \
    })

struct timeval_of_dos {
    long tv_sec, tv_usec;
};
#define timeval timeval_of_dos
#define gettimeofday(t, zone)                                                                      \
    ({                                                                                             \
        int64_t pf_now = pf_dos_milliseconds();                                                    \
        (t)->tv_sec = pf_now / 1000;                                                               \
        (t)->tv_usec = pf_now % 1000 * 1000;                                                       \
        0;                                                                                         \
    })

struct date {
    short da_year;
    char da_day, da_mon;
};
struct dosdate_t {
    unsigned char day, month;
    unsigned short year;
};
#define PF_DOS_DATE(year, month, day)                                                              \
    ({                                                                                             \
        time_t pf_now = time(NULL);                                                                \
        struct tm pf_date = *gmtime(&pf_now);                                                      \
        year = pf_date.tm_year + 1900, month = pf_date.tm_mon + 1, day = pf_date.tm_mday;          \
    })
#define getdate(d) PF_DOS_DATE((d)->da_year, (d)->da_mon, (d)->da_day)
#define _dos_getdate(d) PF_DOS_DATE((d)->year, (d)->month, (d)->day)

#include "djgpp.h"
#include "dos_files.h"
#include "graph.h"

#endif
