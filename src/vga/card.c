/* The card's ports. */
#include "vga/card.h"

#include <string.h>

static const Registers mode_13h = {
    .sequencer.at = {0x03, 0x01, 0x0F, 0x00, 0x0E},
    .graphics.at = {0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x05, 0x0F, 0xFF},
    .crtc.at = {0x5F, 0x4F, 0x50, 0x82, 0x54, 0x80, 0xBF, 0x1F, 0x00, 0x41, 0x00, 0x00, 0x00,
                0x00, 0x00, 0x00, 0x9C, 0x8E, 0x8F, 0x28, 0x40, 0x96, 0xB9, 0xA3, 0xFF},
    .attribute.at = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0x41, 0x00, 0x0F},
    .misc_output = 0x63,
    .dac.mask = 0xFF,
};

void pf__card_reset(Card *card, bool keep_memory) {
    pf__card_collect(card);
    if (!keep_memory) {
        memset(card->planes, 0, sizeof card->planes);
        card->blank_from = 0;
    }
    card->regs = mode_13h;
    card->shown_start = 0;
    for (int i = 0; i < 256; i++) {
        pf_color color = pf_color_to_6bit(pf_vga_palette()->colors[i]);
        memcpy(card->regs.dac.colors[i], &color, 3);
    }
    pf__card_refill_window(card, false);
}

static uint8_t *selected(Bank *bank) { return &bank->at[bank->index % sizeof bank->at]; }

static void write_sequencer(Card *card, uint8_t value) {
    Bank *bank = &card->regs.sequencer;
    bool moves_window =
        bank->index == SEQ_MEMORY_MODE || (bank->index == SEQ_MAP_MASK && !card_is_chained(card));
    if (moves_window) {
        pf__card_collect(card);
    }
    *selected(bank) = value;
    if (moves_window) {
        pf__card_refill_window(card, false);
    }
}

static void write_graphics(Card *card, uint8_t value) {
    Bank *bank = &card->regs.graphics;
    if (!card_is_chained(card)) {
        pf__card_collect(card);
    }
    *selected(bank) = value;
    if (!card_is_chained(card) && bank->index == GC_READ_MAP) {
        card->has_read_map = true;
        pf__card_refill_window(card, true);
    }
}

/* A bit locks registers 0 to 7, all but the line compare's share of the overflow register. */
static void write_crtc(Bank *crtc, uint8_t value) {
    int writable = 0xFF;
    if (crtc->index <= CRTC_OVERFLOW && crtc->at[CRTC_RETRACE_END] & 0x80) {
        writable = crtc->index == CRTC_OVERFLOW ? 0x10 : 0;
    }
    *selected(crtc) = (uint8_t)((*selected(crtc) & ~writable) | (value & writable));
}

static void write_attribute(Registers *regs, uint8_t value) {
    *(regs->attribute_wants_data ? selected(&regs->attribute) : &regs->attribute.index) = value;
    regs->attribute_wants_data ^= 1;
}

static void write_color_part(Dac *dac, uint8_t value) {
    dac->pending[dac->write_part++] = value & 63;
    if (dac->write_part == 3) {
        memcpy(dac->colors[dac->write_index++], dac->pending, 3);
        dac->write_part = 0;
    }
}

static int read_color_part(Dac *dac) {
    int value = dac->colors[dac->read_index][dac->read_part++];
    if (dac->read_part == 3) {
        dac->read_index++;
        dac->read_part = 0;
    }
    return value;
}

bool pf__card_out(Card *card, int port, uint8_t value) {
    Registers *regs = &card->regs;
    switch (port) {
    case 0x3C0:
        write_attribute(regs, value);
        break;
    case 0x3C2:
        regs->misc_output = value;
        break;
    case 0x3C4:
        regs->sequencer.index = value;
        break;
    case 0x3C5:
        write_sequencer(card, value);
        break;
    case 0x3C6:
        regs->dac.mask = value;
        break;
    case 0x3C7:
        regs->dac.read_index = value;
        regs->dac.read_part = 0;
        regs->dac.is_reading = true;
        break;
    case 0x3C8:
        regs->dac.write_index = value;
        regs->dac.write_part = 0;
        regs->dac.is_reading = false;
        break;
    case 0x3C9:
        write_color_part(&regs->dac, value);
        break;
    case 0x3CE:
        regs->graphics.index = value;
        break;
    case 0x3CF:
        write_graphics(card, value);
        break;
    case 0x3D4:
        regs->crtc.index = value;
        break;
    case 0x3D5:
        write_crtc(&regs->crtc, value);
        break;
    default:
        return false;
    }
    return true;
}

int pf__card_in(Card *card, int port) {
    Registers *regs = &card->regs;
    switch (port) {
    case 0x3C0:
        return regs->attribute.index;
    case 0x3C1:
        return *selected(&regs->attribute);
    case 0x3C4:
        return regs->sequencer.index;
    case 0x3C5:
        return *selected(&regs->sequencer);
    case 0x3C6:
        return regs->dac.mask;
    case 0x3C7:
        return regs->dac.is_reading ? 3 : 0;
    case 0x3C8:
        return regs->dac.write_index;
    case 0x3C9:
        return read_color_part(&regs->dac);
    case 0x3CC:
        return regs->misc_output;
    case 0x3CE:
        return regs->graphics.index;
    case 0x3CF:
        return *selected(&regs->graphics);
    case 0x3D4:
        return regs->crtc.index;
    case 0x3D5:
        return *selected(&regs->crtc);
    default:
        return -1;
    }
}
