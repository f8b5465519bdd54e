/* The one simulated PC, and the calls between its parts. */
#ifndef PF_VGA_MACHINE_H
#define PF_VGA_MACHINE_H

#include <stdarg.h>

#include <pageflip/mixer.h>
#include <pageflip/vga.h>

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
    ROM_FONT = 0xFFA6E
};
enum { TEXT_ROWS = 25, LIGHT_GRAY = 7, ZERO_FLAG = 0x40, LENT_SEGMENTS = 256 };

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
} Mouse;

/* What Turbo C's console functions remember. */
typedef struct Conio {
    uint8_t attribute;
    int second_byte;
    char line[128];
    int line_at;
} Conio;

typedef struct Machine {
    Card card;
    pf_app *app;
    bool is_on;
    bool is_over; /* the program may go on in its exit handlers, unseen */
    int status;
    int64_t now, frame_start, next_event;

    bool in_graphics, shows_graphics;
    int64_t last_beam_poll;
    pf_canvas *raster; /* the colours of a frame that changes them as the beam goes down */
    bool has_raster;

    Keyboard keyboard;
    Timer timer;
    Mouse mouse;

    pf_vga_handler vectors[256];
    uint8_t requests, masked; /* a bit for the timer and one for the keyboard */
    bool holds_interrupts, in_handler;

    Conio conio;
    uint32_t random;
    int64_t date; /* at the start, in seconds since 1970 */
    int first_tick;

    void *lent[LENT_SEGMENTS];
    int lent_count;
    uint64_t reported[64];
    int reported_count;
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
bool pf__mouse_service(pf_vga_regs *regs);

void pf__video_set_mode(int mode);
bool pf__video_service(pf_vga_regs *regs);

void pf__console_install_font(void);
void pf__console_clear(int color);
void pf__console_draw(int column, int row, uint8_t character, int color);
/* As a terminal would, with '\n' for a new line. A negative colour keeps each cell's own. */
void pf__console_write(const char *text, size_t length, int color);
int pf__console_print(int color, const char *format, va_list arguments);
void pf__console_scan(pf_canvas *page);

#endif
