/* The card's picture on the app's pages, with colours that change as the beam goes down. */
#include "vga/machine.h"

#include "app/runner.h"
#include "gfx/gfx.h"

/* A colour set this soon after a look at the beam is meant for that place on the screen. Any other
 * holds for the whole frame, so that careless fades do not tear. */
#define RASTER_PATIENCE (60 * MICROSECOND)

static Beam beam(void) {
    return pf__card_beam(&pf__pc.card, pf__pc.now - pf__pc.frame_start, FRAME_TIME);
}

static pf_size picture_size(void) {
    return pf__pc.in_graphics ? pf__card_size(&pf__pc.card) : (pf_size){640, 400};
}

static void take_palette(pf_canvas *canvas) {
    pf_reset_scanlines(canvas);
    for (int i = 0; i < 256; i++) {
        canvas->palette.colors[i] = pf__card_color(&pf__pc.card, i);
    }
}

static bool has_size(const pf_canvas *canvas, pf_size size) {
    return canvas && canvas->width == size.width && canvas->height == size.height;
}

int pf__monitor_status(void) {
    Beam at = beam();
    pf__pc.card.regs.attribute_wants_data = false;
    pf__pc.last_beam_poll = pf__pc.now;
    return at.in_retrace << 3 | at.in_blank;
}

static void begin_raster(void) {
    pf_size size = picture_size();
    if (!has_size(pf__pc.raster, size)) {
        pf_canvas_destroy(pf__pc.raster);
        pf__pc.raster = pf_canvas_create(NULL, size.width, size.height, NULL);
    }
    if (pf__pc.raster) {
        take_palette(pf__pc.raster);
        pf__pc.has_raster = true;
    }
}

void pf__monitor_write_color(uint8_t value) {
    Card *card = &pf__pc.card;
    int index = card->regs.dac.write_index;
    int row = beam().row;
    bool shows = card->regs.dac.write_part == 2 && pf__pc.in_graphics && !pf__pc.is_over;
    if (shows && !pf__pc.has_raster && row > 0 &&
        pf__pc.now - pf__pc.last_beam_poll < RASTER_PATIENCE) {
        begin_raster();
    }
    pf__card_out(card, 0x3C9, value);
    if (shows && pf__pc.has_raster) {
        pf_scanline_color(pf__pc.raster, row, index, pf__card_color(card, index));
    }
}

void pf__monitor_show(void) {
    pf_size size = picture_size();
    bool has_raster = pf__pc.has_raster && has_size(pf__pc.raster, size);
    pf__pc.has_raster = false;
    pf__pc.shows_graphics = pf__pc.in_graphics;
    if (!pf__app_resize(pf__pc.app, size)) {
        return;
    }
    pf_canvas *page = pf_page(pf__pc.app, PF_BACK);
    if (pf__pc.in_graphics) {
        pf__card_collect(&pf__pc.card);
        pf__card_scan(&pf__pc.card, page);
    } else {
        pf__console_scan(page);
    }
    if (has_raster) {
        pf__canvas_copy_look(page, pf__pc.raster);
    } else {
        take_palette(page);
    }
    pf_flip(pf__pc.app);
}
