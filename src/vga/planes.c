/* Video memory as the processor sees it.
 *
 * A store through a pointer cannot be caught, so pointers get a window of plain bytes. Chained, the
 * window is the memory itself. Unchained, it is a copy of one plane, and whatever differs from that
 * plane at the next change of a register is taken as written. So each change has to read all 64 KB
 * of it, though not the part of the planes that is still blank. */
#include "vga/card.h"

#include <string.h>

#include "base/wide.h"

/* With several planes open no copy would do, since storing what one of them holds must still reach
 * the others. The window is then full of a colour that few programs use. */
enum { NO_PLANE = -1, UNWRITTEN = 253 };

/* Changes are looked for in blocks, and in a changed block, in parts of it. */
enum { BLOCK = COMPARED_BYTES, PARTS = 16 };

static uint8_t spread(int bits, int plane) { return bits >> plane & 1 ? 0xFF : 0; }

static int combine(int value, int latch, int operation) {
    const int results[] = {value, value & latch, value | latch, value ^ latch};
    return results[operation];
}

/* What the graphics controller makes of the processor's byte, for one plane. */
static uint8_t byte_for_plane(const Registers *regs, int plane, uint8_t value) {
    const uint8_t *gc = regs->graphics.at;
    int turn = gc[GC_ROTATE] & 7;
    int rotated = (value >> turn | value << (8 - turn)) & 0xFF;
    int latch = regs->latches[plane];
    int mask = gc[GC_BIT_MASK];
    int data = spread(gc[GC_SET_RESET], plane);
    switch (gc[GC_MODE] & 3) {
    case 0:
        data = spread(gc[GC_ENABLE_SET_RESET], plane) ? data : rotated;
        break;
    case 1:
        return (uint8_t)latch;
    case 2:
        data = spread(value, plane);
        break;
    default:
        mask &= rotated;
    }
    return (uint8_t)((combine(data, latch, gc[GC_ROTATE] >> 3 & 3) & mask) | (latch & ~mask));
}

static uint8_t mirrored(const Card *card, int address) {
    return card->window_plane == NO_PLANE ? UNWRITTEN : card->planes[card->window_plane][address];
}

/* Whether the graphics controller passes each byte on as it is. */
static bool writes_plainly(const Registers *regs) {
    const uint8_t *gc = regs->graphics.at;
    return !((gc[GC_MODE] & 3) | gc[GC_ROTATE] | gc[GC_ENABLE_SET_RESET]) &&
           gc[GC_BIT_MASK] == 0xFF;
}

static void write_planes(Card *card, int address, uint8_t value) {
    const bool is_plain = writes_plainly(&card->regs);
    for (unsigned mask = card->regs.sequencer.at[SEQ_MAP_MASK] & 15U; mask; mask &= mask - 1) {
        int plane = lowest_bit(mask);
        uint8_t byte = is_plain ? value : byte_for_plane(&card->regs, plane, value);
        card->planes[plane][address] = byte;
        if (address >= card->blank_from && byte != 0) {
            card->blank_from = (address / BLOCK + 1) * BLOCK;
        }
    }
    card->window[address] = mirrored(card, address);
}

static void collect_byte(Card *card, int address) {
    if (card->window[address] != mirrored(card, address)) {
        write_planes(card, address, card->window[address]);
    }
}

uint8_t pf__card_read(Card *card, int address) {
    if (card_is_chained(card)) {
        return card->window[address];
    }
    collect_byte(card, address);
    const uint8_t *gc = card->regs.graphics.at;
    int differing = 0;
    for (int plane = 0; plane < PLANE_COUNT; plane++) {
        uint8_t byte = card->regs.latches[plane] = card->planes[plane][address];
        differing |=
            (byte ^ spread(gc[GC_COLOR_COMPARE], plane)) & spread(gc[GC_COLOR_CARE], plane);
    }
    return gc[GC_MODE] & 8 ? (uint8_t)~differing : card->regs.latches[gc[GC_READ_MAP] & 3];
}

void pf__card_write(Card *card, int address, uint8_t value) {
    if (card_is_chained(card)) {
        card->window[address] = value;
    } else {
        collect_byte(card, address);
        write_planes(card, address, value);
    }
}

static bool has_changed(const Card *card, int block) {
    const bool is_uniform = card->window_plane == NO_PLANE || block >= card->blank_from;
    return card->kernels->differs(card->window + block,
                                  is_uniform ? NULL : &card->planes[card->window_plane][block],
                                  card->window_plane == NO_PLANE ? UNWRITTEN : 0);
}

static void collect_block(Card *card, int block) {
    enum { PART = BLOCK / PARTS, WORD = 8 };
    uint8_t unwritten[PART];
    memset(unwritten, UNWRITTEN, sizeof unwritten);
    for (int part = block; part < block + BLOCK; part += PART) {
        const uint8_t *now = card->window + part;
        const uint8_t *before =
            card->window_plane == NO_PLANE ? unwritten : &card->planes[card->window_plane][part];
        for (int at = memcmp(now, before, PART) == 0 ? PART : 0; at < PART; at += WORD) {
            for (int i = memcmp(now + at, before + at, WORD) == 0 ? WORD : 0; i < WORD; i++) {
                collect_byte(card, part + at + i);
            }
        }
    }
}

void pf__card_collect(Card *card) {
    if (!card_is_chained(card)) {
        card->searches_down = !card->searches_down;
        for (int done = 0; done < PLANE_SIZE; done += BLOCK) {
            const int block = card->searches_down ? PLANE_SIZE - BLOCK - done : done;
            if (has_changed(card, block)) {
                collect_block(card, block);
            }
        }
        return;
    }
    /* Chaining uses only every fourth byte of each plane. */
    for (int address = 0; address < PLANE_SIZE; address++) {
        card->planes[address & 3][address & ~3] = card->window[address];
    }
    for (int end = PLANE_SIZE; end > card->blank_from; end -= BLOCK) {
        if (card->kernels->differs(card->window + end - BLOCK, NULL, 0)) {
            card->blank_from = end;
        }
    }
}

static int only_plane_in(int mask) {
    for (int plane = 0; plane < PLANE_COUNT; plane++) {
        if ((mask & 15) == 1 << plane) {
            return plane;
        }
    }
    return NO_PLANE;
}

void pf__card_refill_window(Card *card, bool for_reading) {
    const int stale = card->window_plane == NO_PLANE ? PLANE_SIZE : card->blank_from;
    card->window_plane = for_reading ? card->regs.graphics.at[GC_READ_MAP] & 3
                                     : only_plane_in(card->regs.sequencer.at[SEQ_MAP_MASK]);
    if (card_is_chained(card)) {
        for (int address = 0; address < PLANE_SIZE; address++) {
            card->window[address] = card->planes[address & 3][address & ~3];
        }
    } else if (card->window_plane == NO_PLANE) {
        memset(card->window, UNWRITTEN, PLANE_SIZE);
    } else {
        memcpy(card->window, card->planes[card->window_plane], (size_t)stale);
    }
}
