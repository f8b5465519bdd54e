/* The one simulated PC, and the calls between its parts. */
#ifndef PF_VGA_MACHINE_H
#define PF_VGA_MACHINE_H

#include <stdarg.h>

#include <dos/dos_runtime.h>
#include <pageflip/mixer.h>

#include "vga/card.h"

/* Time is in nanoseconds. It moves only by what the program does, so every run is repeatable. */
#define MICROSECOND INT64_C(1000)
#define MILLISECOND INT64_C(1000000)
enum { FRAME_RATE = 70, FRAME_TIME = 1000000000 / FRAME_RATE, TIMER_HZ = 1193182 };
/* Roughly what things took on a fast PC of 1995. */
enum { BYTE_TIME = 20, PORT_TIME = 1000, SERVICE_TIME = 10000 };

/* Addresses. Those from 0x400 are the BIOS's variables. */
enum {
    SHIFT_FLAGS = 0x417,
    KEY_HEAD = 0x41A,
    KEY_TAIL = 0x41C,
    VIDEO_MODE = 0x449,
    TEXT_COLUMNS = 0x44A,
    CURSOR_X = 0x450,
    CURSOR_Y = 0x451,
    CRTC_PORT = 0x463,
    TIMER_TICKS = 0x46C,
    VIDEO_MEMORY = 0xA0000,
    TEXT_MEMORY = 0xB8000,
    VIDEO_ROM = 0xC0000,
    ROM_FONT = 0xFFA6E
};
enum { TEXT_ROWS = 25, LIGHT_GRAY = 7, LENT_SEGMENTS = 256 };
/* Where in the video ROM the fonts of 16, 14 and 8 rows are. */
enum { FONT_16 = 0, FONT_14 = 0x1000, FONT_8 = 0x2000 };

typedef struct Keyboard {
    bool sent[256]; /* by pf_key */
    bool held[128]; /* by scan code */
    uint8_t queue[256], head, tail;
    uint8_t port;   /* the last byte to arrive */
    bool is_unread; /* at the port */
    bool after_prefix;
    int64_t next_byte;
    int repeating, repeat_wait;
} Keyboard;

typedef struct Counter {
    uint16_t divisor;
    uint16_t latched;
    uint8_t low_byte; /* of the next divisor */
    uint8_t access;   /* 1 the low byte, 2 the high one, 3 both in turn */
    bool at_high_byte, is_latched;
} Counter;

typedef struct Timer {
    Counter clock, tone;
    int64_t next;
    uint8_t speaker_port;
    pf_sound square_wave;
} Timer;

typedef struct Clicks {
    int count;
    pf_point at;
} Clicks;

typedef struct Mouse {
    pf_point pointer;       /* on the page */
    pf_point at, low, high; /* in the driver's units */
    pf_point motion;
    int hidden; /* times more than shown */
    int buttons;
    Clicks clicks[2][3]; /* presses and releases of each button */
    pf_vga_handler handler;
    int wanted_events, events; /* a bit for a move, and two for each button */
} Mouse;

/* What Turbo C's console functions remember. */
typedef struct Conio {
    uint8_t attribute;
    int second_byte;
    char line[128];
    int line_at;
} Conio;

/* An array or a block of memory that is large enough for offsets in it to wrap. */
typedef struct LargeObject {
    uint8_t *start;
    size_t size, capacity; /* the second has room for what strays past the end */
    bool is_allocated;
} LargeObject;

enum { MAX_LARGE_OBJECTS = 512, BLOCK_BUCKETS = 4093, FLAT_WINDOWS = 127, MAX_HANDLES = 64 };

/* What the DOS compilers' libraries remember. */
typedef struct Runtime {
    char command_line[256], *arguments[132];
    bool is_flat;
    bool plays_old_recording; /* one from before offsets wrapped and stopwatches waited */
    LargeObject objects[MAX_LARGE_OBJECTS];
    int object_count;
    struct BlockHeader *blocks[BLOCK_BUCKETS]; /* all that malloc took from the system */
    uintptr_t windows[FLAT_WINDOWS];           /* where each 16 MB of flat addresses starts here */
    int window_count;
    void *near_pointer;                 /* the last whose offset alone was taken */
    uint8_t *far_pointer, *far_segment; /* the last that was made of its two parts */
    FILE *handles[MAX_HANDLES];
    char folder[260]; /* as chdir left it: "", or a path with a slash at its end */
    int64_t stopwatch_start, waited, last_jump;
    int waits, jumps;
    pf_dos_pen pen;
    pf_canvas canvas; /* on mode 13h's memory */
} Runtime;

typedef struct Machine {
    Card card;
    pf_app *app;
    bool in_graphics, shows_graphics, is_on;
    bool is_over; /* the program may go on in its exit handlers, unseen */
    int status;
    int64_t now, frame_start, next_event;

    int64_t last_beam_poll;
    pf_canvas *raster; /* the colours of a frame that changes them as the beam goes down */
    bool has_raster;

    Keyboard keyboard;
    Timer timer;
    Mouse mouse;

    pf_vga_handler vectors[256];
    pf_vga_handler chained[256]; /* each runs before its vector */
    uint8_t requests, masked;    /* a bit for the timer and one for the keyboard */
    bool holds_interrupts, in_handler;

    Conio conio;
    Runtime runtime;
    int64_t date; /* at the start, in seconds since 1970 */
    uint32_t random;
    int first_tick;

    void *lent[LENT_SEGMENTS];
    uint64_t reported[64];
    int lent_count, reported_count;
} Machine;

extern Machine pf__pc;

enum { TIMER_REQUEST = 1, KEYBOARD_REQUEST = 2 };

static inline int word_at(int address) {
    return pf_vga_memory[address] | pf_vga_memory[address + 1] << 8;
}

static inline void set_word_at(int address, int value) {
    pf_vga_memory[address] = (uint8_t)value;
    pf_vga_memory[address + 1] = (uint8_t)(value >> 8);
}

static inline bool has_key(void) { return word_at(KEY_HEAD) != word_at(KEY_TAIL); }

static inline bool is_video(int address) {
    return address >= VIDEO_MEMORY && address < VIDEO_MEMORY + PLANE_SIZE;
}

/* ---- machine.c ---- */

/* Starts the machine if need be, and does all that falls due in this time. */
void pf__pc_spend(int64_t time);
/* Says that something is not simulated, unless that has been said. */
void pf__pc_report(const char *format, ...) PF_PRINTF(1);
void pf__pc_warn_once(const char *text);

/* ---- monitor.c ---- */

/* Makes the picture of this moment the front page. */
void pf__monitor_show(void);
/* Port 3DA. */
int pf__monitor_status(void);
/* Port 3C9. */
void pf__monitor_write_color(uint8_t value);

/* ---- memory.c ---- */

/* Finds the address of a pointer into pf_vga_memory; -1 for any other. */
int pf__pc_address_of(const void *pointer);
/* Reads and writes as the processor would, in no time. */
uint8_t pf__pc_load(const uint8_t *at);
void pf__pc_store(uint8_t *at, uint8_t value);

/* ---- The devices. A service returns false for a function that it lacks. ---- */

void pf__interrupts_deliver(void);
/* Runs a handler, which may use the processor's registers without harm. `regs` may be NULL. */
void pf__interrupts_run(pf_vga_handler handler, const pf_vga_regs *regs);
/* The function that a program passed as a segment and an offset; NULL, with a report, if none. */
pf_vga_handler pf__handler_at(int segment, int offset);
bool pf__dos_service(pf_vga_regs *regs);

void pf__keyboard_reset(void);
void pf__keyboard_read_input(void);
void pf__keyboard_send_byte(void);
void pf__keyboard_bios_handler(void);
bool pf__keyboard_service(pf_vga_regs *regs);

void pf__timer_reset(void);
void pf__timer_fire(void);
void pf__timer_sound_speaker(void);
void pf__timer_out(int port, uint8_t value);
int pf__timer_in(void);

void pf__mouse_reset(void);
void pf__mouse_read_input(void);
void pf__mouse_call_handler(void);
bool pf__mouse_service(pf_vga_regs *regs);

void pf__video_set_mode(int mode);
bool pf__video_service(pf_vga_regs *regs);

int pf__basic_apply(pf_vga_verb verb, int pixel, int under);

void pf__console_install_font(void);
void pf__console_clear(int color);
void pf__console_draw(int column, int row, uint8_t character, int color);
/* As a terminal would, with '\n' for a new line. A negative colour keeps each cell's own. */
void pf__console_write(const char *text, size_t length, int color);
int pf__console_print(int color, const char *format, va_list arguments);
void pf__console_scan(pf_canvas *page);

/* ---- runtime ---- */

/* Places in pf_dos_cpu. */
enum { AX, CX, DX, BX, SP, BP, SI, DI };
enum { ES = 0, DS = 3 };

/* The one that holds a pointer; NULL if none does. */
LargeObject *pf__large_object_at(const volatile void *pointer);
/* The pointer whose offset alone was last taken, if this is that offset; else NULL. */
void *pf__near_pointer_at(uint32_t offset);
bool pf__is_in_planes(const volatile void *pointer);
void pf__set_processor(const pf_vga_regs *regs);
/* Where the file that a program names is on disk, to free; NULL if it is nowhere. */
char *pf__dos_find_file(const char *name);
/* The same for a file that is to be written, which need not exist. */
char *pf__dos_place_file(const char *name);
/* Reads it from the assets, if they are in a zip or a mod. */
pf_bytes pf__dos_load_asset(const char *name);

#endif
