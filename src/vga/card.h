/* The VGA card: its registers, its four planes and the picture that they make. */
#ifndef PF_VGA_CARD_H
#define PF_VGA_CARD_H

#include <pageflip/canvas.h>

#include "gfx/kernels/kernels.h"

enum { PLANE_COUNT = 4, PLANE_SIZE = 0x10000 };

enum { SEQ_CLOCKING = 1, SEQ_MAP_MASK = 2, SEQ_MEMORY_MODE = 4 };
enum {
    GC_SET_RESET,
    GC_ENABLE_SET_RESET,
    GC_COLOR_COMPARE,
    GC_ROTATE,
    GC_READ_MAP,
    GC_MODE,
    GC_MISC,
    GC_COLOR_CARE,
    GC_BIT_MASK
};
enum {
    CRTC_LAST_COLUMN = 0x01,
    CRTC_OVERFLOW = 0x07,
    CRTC_MAX_SCAN_LINE = 0x09,
    CRTC_START_HIGH = 0x0C,
    CRTC_START_LOW = 0x0D,
    CRTC_RETRACE_END = 0x11,
    CRTC_LAST_LINE = 0x12,
    CRTC_OFFSET = 0x13,
    CRTC_UNDERLINE = 0x14,
    CRTC_MODE = 0x17,
    CRTC_LINE_COMPARE = 0x18
};
enum { ATTRIBUTE_MODE = 0x10, ATTRIBUTE_PANNING = 0x13 };

/* Registers behind one pair of index and data ports. */
typedef struct Bank {
    uint8_t index, at[32];
} Bank;

typedef struct Dac {
    uint8_t colors[256][3];
    uint8_t mask, read_index, read_part, write_index, write_part, is_reading;
    uint8_t pending[3]; /* a colour changes when its blue arrives */
} Dac;

/* All bytes, so that it can be hashed. */
typedef struct Registers {
    Bank sequencer, graphics, crtc, attribute;
    uint8_t attribute_wants_data, misc_output;
    uint8_t latches[PLANE_COUNT];
    Dac dac;
} Registers;

typedef struct Card {
    BLOCK_ALIGNED uint8_t planes[PLANE_COUNT][PLANE_SIZE];
    Registers regs;
    uint8_t *window;   /* the 64 KB at A000, which pointers reach */
    int window_plane;  /* while unchained: the plane that it mirrors, or NO_PLANE */
    bool has_read_map; /* the program has chosen one */
    int blank_from;    /* from this address on, all planes hold zeros */
    int shown_start;   /* the start address as of the last retrace */
    const Kernels *kernels;
    bool searches_down; /* in turn, so that a search starts with what the last left in the cache */
} Card;

static inline bool card_is_chained(const Card *card) {
    return (card->regs.sequencer.at[SEQ_MEMORY_MODE] & 8) != 0;
}

/* ---- card.c ---- */

/* Sets the registers and the palette of mode 13h. */
void pf__card_reset(Card *card, bool keep_memory);
/* False, or -1, for a port that is not the card's. */
bool pf__card_out(Card *card, int port, uint8_t value);
int pf__card_in(Card *card, int port);

/* ---- planes.c ---- */

uint8_t pf__card_read(Card *card, int address);
void pf__card_write(Card *card, int address, uint8_t value);
/* Brings the planes up to date with what pointers have written. */
void pf__card_collect(Card *card);
/* Refills the window after a change of chaining, of the read map or of the map mask. */
void pf__card_refill_window(Card *card, bool for_reading);

/* ---- scan.c ---- */

/* Where the beam is. */
typedef struct Beam {
    bool in_retrace, in_blank;
    int row; /* the first that it has not begun to draw */
} Beam;

/* `time` is from the start of a retrace, and `period` the time to the next. */
Beam pf__card_beam(const Card *card, int64_t time, int64_t period);
pf_size pf__card_size(const Card *card);
pf_color pf__card_color(const Card *card, int index);
void pf__card_latch_start(Card *card);
/* Fills the pixels of a page of the card's size. */
void pf__card_scan(const Card *card, pf_canvas *page);

#endif
