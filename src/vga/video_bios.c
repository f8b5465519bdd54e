/* Setting modes, and the rest of interrupt 10h. */
#include "vga/machine.h"

enum { KEEP_MEMORY = 0x80 };

void pf__video_set_mode(int mode) {
    int number = mode & ~KEEP_MEMORY;
    if (number != PF_VGA_13H && number > PF_VGA_TEXT) {
        pf__pc_report("video mode %02Xh", (unsigned)number);
    }
    if (pf__pc.in_graphics) {
        pf_vga_wait_retrace(); /* so that the last picture is seen */
    }
    pf__card_reset(&pf__pc.card, (mode & KEEP_MEMORY) != 0);
    pf__pc.in_graphics = number == PF_VGA_13H;
    pf_vga_memory[VIDEO_MODE] = pf__pc.in_graphics ? PF_VGA_13H : PF_VGA_TEXT;
    set_word_at(TEXT_COLUMNS, pf__pc.in_graphics ? 40 : 80);
    set_word_at(CRTC_PORT, 0x3D4);
    set_word_at(CURSOR_X, 0);
    if (!pf__pc.in_graphics) {
        pf__console_clear(LIGHT_GRAY);
    }
}

static void write_crtc(const uint16_t *words, int count) {
    for (int i = 0; i < count; i++) {
        pf_vga_outpw(0x3D4, words[i]);
    }
}

void pf_vga_set_mode(pf_vga_mode mode) {
    static const uint16_t by_bytes[] = {0x0014, 0xE317};
    static const uint16_t with_480_lines[] = {0x2C11, 0x0D06, 0x3E07, 0xEA10,
                                              0xAC11, 0xDF12, 0xE715, 0x0616};
    bool has_planes = mode == PF_VGA_MODE_Y || mode == PF_VGA_MODE_X;
    pf__pc_spend(SERVICE_TIME);
    pf__video_set_mode(has_planes ? PF_VGA_13H : (int)mode);
    if (has_planes) {
        pf_vga_outpw(0x3C4, 0x0604);
        write_crtc(by_bytes, PF_COUNT(by_bytes));
    }
    if (mode == PF_VGA_MODE_X) {
        pf_vga_outp(0x3C2, 0xE3);
        write_crtc(with_480_lines, PF_COUNT(with_480_lines));
    }
}

static bool palette_service(pf_vga_regs *regs) {
    uint8_t(*colors)[3] = pf__pc.card.regs.dac.colors;
    uint8_t *color = colors[regs->bx & 0xFF];
    int function = regs->ax & 0xFF;
    switch (function) {
    case 0x10:
        color[0] = regs->dx >> 8 & 63;
        color[1] = regs->cx >> 8 & 63;
        color[2] = regs->cx & 63;
        return true;
    case 0x15:
        regs->dx = (uint16_t)(color[0] << 8 | (regs->dx & 0xFF));
        regs->cx = (uint16_t)(color[1] << 8 | color[2]);
        return true;
    case 0x12:
    case 0x17:
        for (int i = 0; i < regs->cx * 3; i++) {
            uint8_t *part = &colors[(regs->bx + i / 3) & 0xFF][i % 3];
            if (function == 0x12) {
                *part = pf_vga_peek(regs->es, regs->dx + i) & 63;
            } else {
                pf_vga_poke(regs->es, regs->dx + i, *part);
            }
        }
        return true;
    default:
        return false;
    }
}

static void repeat_character(const pf_vga_regs *regs, int color) {
    int columns = pf_max(1, pf_vga_memory[TEXT_COLUMNS]);
    int first = pf_vga_memory[CURSOR_Y] * columns + pf_vga_memory[CURSOR_X];
    for (int cell = first; cell < first + regs->cx; cell++) {
        pf__console_draw(cell % columns, cell / columns, (uint8_t)regs->ax, color);
    }
}

static bool find_font(pf_vga_regs *regs) {
    static const uint16_t fonts[][3] = {{0xC000, FONT_8 + 1024, 8}, {0xC000, FONT_8, 8},
                                        {0xC000, FONT_14, 14},      {0xF000, ROM_FONT & 0xFFFF, 8},
                                        {0xC000, FONT_8 + 1024, 8}, {0xC000, FONT_14, 14},
                                        {0xC000, FONT_16, 16}};
    int which = regs->bx >> 8;
    if ((regs->ax & 0xFF) != 0x30 || which >= PF_COUNT(fonts)) {
        return false;
    }
    regs->es = fonts[which][0];
    regs->bp = fonts[which][1];
    regs->cx = fonts[which][2];
    return true;
}

/* Only the scroll by no rows, which clears a box. */
static bool clear_box(const pf_vga_regs *regs) {
    for (int row = regs->cx >> 8; row <= regs->dx >> 8 && (regs->ax & 0xFF) == 0; row++) {
        for (int column = regs->cx & 0xFF; column <= (regs->dx & 0xFF); column++) {
            pf__console_draw(column, row, pf__pc.in_graphics ? 0xDB : ' ', regs->bx >> 8);
        }
    }
    return (regs->ax & 0xFF) == 0;
}

static void write_string(const pf_vga_regs *regs) {
    int cursor = word_at(CURSOR_X);
    int step = regs->ax & 2 ? 2 : 1; /* each character may have its own colour */
    set_word_at(CURSOR_X, regs->dx);
    for (int at = regs->bp; at < regs->bp + regs->cx * step; at += step) {
        char character = (char)pf_vga_peek(regs->es, at);
        pf__console_write(&character, 1,
                          step == 2 ? pf_vga_peek(regs->es, at + 1) : regs->bx & 0xFF);
    }
    set_word_at(CURSOR_X, regs->ax & 1 ? word_at(CURSOR_X) : cursor);
}

bool pf__video_service(pf_vga_regs *regs) {
    int al = regs->ax & 0xFF;
    int ink = pf__pc.in_graphics ? regs->bx & 0xFF : -1;
    int pixel = regs->dx * 320 + regs->cx;
    switch (regs->ax >> 8) {
    case 0x00:
        pf__video_set_mode(al);
        return true;
    case 0x01: /* the shape of the cursor, which is never drawn */
        return true;
    case 0x02:
        set_word_at(CURSOR_X, regs->dx);
        return true;
    case 0x03:
        regs->dx = (uint16_t)word_at(CURSOR_X);
        return true;
    case 0x06:
    case 0x07:
        return clear_box(regs);
    case 0x09:
        repeat_character(regs, regs->bx & 0xFF);
        return true;
    case 0x0A:
        repeat_character(regs, ink);
        return true;
    case 0x0C:
        pf_vga_poke(0xA000, pixel, al);
        return true;
    case 0x0D:
        regs->ax = (uint16_t)(0x0D00 | pf_vga_peek(0xA000, pixel));
        return true;
    case 0x0E:
        pf__console_write(&(char){(char)al}, 1, ink);
        return true;
    case 0x0F:
        regs->ax = (uint16_t)word_at(VIDEO_MODE); /* with the columns after it */
        regs->bx &= 0xFF;
        return true;
    case 0x10:
        return palette_service(regs);
    case 0x11:
        return find_font(regs);
    case 0x13:
        write_string(regs);
        return true;
    case 0x1A: /* which adapter: a VGA with a colour monitor */
        regs->ax = 0x1A1A;
        regs->bx = 8;
        return true;
    default:
        return false;
    }
}
