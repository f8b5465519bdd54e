/* Text, in text mode and over mode 13h. */
#include "vga/machine.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/span.h"
#include "gfx/text/builtin_font.h"

enum { SIDE = BUILTIN_SIDE, WIDTH = 320, TAB = 8 };

/* The lines of code page 437 from B3h to DAh, each as the arms that it has: up 1, down 2, left 4,
 * right 8. Double lines are drawn single. */
static const uint8_t line_arms[] = {3,  7,  7,  7,  6,  6,  7,  3,  6,  5,  5,  5,  6,  9,
                                    13, 14, 11, 12, 15, 11, 11, 9,  10, 13, 14, 11, 12, 15,
                                    13, 13, 14, 14, 9,  9,  10, 10, 15, 15, 5,  10};
/* Its shades from B0h, and its blocks from DBh. */
static const uint64_t shades[] = {0x1144114411441144, 0x55AA55AA55AA55AA, 0xDD77DD77DD77DD77};
static const uint64_t blocks[] = {0xFFFFFFFFFFFFFFFF, 0xFFFFFFFF00000000, 0x0F0F0F0F0F0F0F0F,
                                  0xF0F0F0F0F0F0F0F0, 0x00000000FFFFFFFF};

/* A byte of code page 437 from 80h on, in UTF-8. */
static Span upper_character(uint8_t character) {
    Span rest = span_of("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»"
                        "░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                        "αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0");
    Span one = rest;
    for (int i = 0x80; i <= character; i++) {
        one = rest;
        pf__utf8_next(&rest);
    }
    return (Span){one.text, one.length - rest.length};
}

static uint64_t builtin_rows(uint32_t code) {
    uint64_t rows = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        rows |= (uint64_t)(pf__builtin_glyphs[code][i % SIDE] >> i / SIDE & 1) << i;
    }
    return rows;
}

/* A byte a row from the top, with the leftmost pixel in bit 0. */
static uint64_t glyph_of(uint8_t character) {
    if (character >= 0xB0 && character < 0xB3) {
        return shades[character - 0xB0];
    }
    if (character >= 0xB3 && character < 0xDB) {
        int arms = line_arms[character - 0xB3];
        return (arms & 1 ? 0x0000000018181818U : 0) | (arms & 2 ? 0x1818181818000000U : 0) |
               (arms & 4 ? 0x1F000000U : 0) | (arms & 8 ? 0xF8000000U : 0);
    }
    if (character >= 0xDB && character < 0xE0) {
        return blocks[character - 0xDB];
    }
    if (character >= 0x80) {
        Span text = upper_character(character);
        uint32_t code = pf__utf8_next(&text);
        return code <= 0xFF ? builtin_rows(code) : 0;
    }
    return character > ' ' && character < 0x7F ? builtin_rows(character) : 0;
}

/* A ROM has the leftmost pixel in bit 7. A taller font is the same one, stretched. */
static void install_font(int address, int count, int height) {
    for (int character = 0; character < count; character++) {
        uint64_t glyph = glyph_of((uint8_t)character);
        uint8_t *rows = &pf_vga_memory[address + character * height];
        for (int i = 0; i < SIDE * height; i++) {
            int bit = i / SIDE * SIDE / height * SIDE + i % SIDE;
            rows[i / SIDE] |= (uint8_t)((glyph >> bit & 1) << (7 - i % SIDE));
        }
    }
}

void pf__console_install_font(void) {
    install_font(ROM_FONT, 128, SIDE);
    install_font(VIDEO_ROM + FONT_16, 256, 16);
    install_font(VIDEO_ROM + FONT_14, 256, 14);
    install_font(VIDEO_ROM + FONT_8, 256, SIDE);
}

static int columns(void) { return pf__pc.in_graphics ? 40 : 80; }

static uint8_t *text_cell(int column, int row) {
    return &pf_vga_memory[TEXT_MEMORY + (row * 80 + column) * 2];
}

void pf__console_draw(int column, int row, uint8_t character, int color) {
    if (column >= columns() || row >= TEXT_ROWS) {
        return;
    }
    if (!pf__pc.in_graphics) {
        uint8_t *cell = text_cell(column, row);
        cell[0] = character;
        cell[1] = color < 0 ? cell[1] : (uint8_t)color;
        return;
    }
    uint64_t glyph = glyph_of(character);
    uint8_t ink = color < 0 ? LIGHT_GRAY : (uint8_t)color;
    for (int i = 0; i < SIDE * SIDE; i++) {
        int address = (row * SIDE + i / SIDE) * WIDTH + column * SIDE + i % SIDE;
        pf__card_write(&pf__pc.card, address, glyph >> i & 1 ? ink : 0);
    }
}

static void clear_row(int row, int color) {
    for (int column = 0; column < columns(); column++) {
        pf__console_draw(column, row, ' ', color);
    }
}

void pf__console_clear(int color) {
    for (int row = 0; row < TEXT_ROWS; row++) {
        clear_row(row, color);
    }
    set_word_at(CURSOR_X, 0);
}

static void scroll(void) {
    uint8_t *top = pf__pc.in_graphics ? pf__pc.card.window : text_cell(0, 0);
    size_t row_size = pf__pc.in_graphics ? WIDTH * SIDE : 80 * 2;
    memmove(top, top + row_size, row_size * (TEXT_ROWS - 1));
    clear_row(TEXT_ROWS - 1, LIGHT_GRAY);
}

static void write_character(uint8_t character, int color) {
    int x = pf_vga_memory[CURSOR_X];
    int y = pf_vga_memory[CURSOR_Y];
    if (character == '\r' || character == '\n') {
        x = character == '\r' ? 0 : columns();
    } else if (character == '\b') {
        x = pf_max(0, x - 1);
    } else if (character == '\t') {
        x += TAB - x % TAB;
    } else if (character != '\a') {
        pf__console_draw(x++, y, character, color);
    }
    if (x >= columns()) {
        x = 0;
        y++;
    }
    if (y >= TEXT_ROWS) {
        y = TEXT_ROWS - 1;
        scroll();
    }
    set_word_at(CURSOR_X, y * 256 + x);
}

void pf__console_write(const char *text, size_t length, int color) {
    pf__pc_spend(SERVICE_TIME);
    for (size_t i = 0; i < length; i++) {
        uint8_t character = (uint8_t)text[i];
        write_character(character, color);
        if (!pf__pc.in_graphics) {
            Span echo = character < 0x80 ? (Span){text + i, 1} : upper_character(character);
            fwrite(echo.text, 1, echo.length, stdout);
        }
    }
}

int pf__console_print(int color, const char *format, va_list arguments) {
    Buffer text = {0};
    pf__buffer_printf_va(&text, format, arguments);
    if (text.failed) {
        return -1;
    }
    pf__console_write((const char *)text.data, text.size, color);
    free(text.data);
    return (int)text.size;
}

void pf_vga_print(int color, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    pf__console_print(color & 0xFF, format, arguments);
    va_end(arguments);
}

void pf__console_scan(pf_canvas *page) {
    for (int y = 0; y < page->height; y++) {
        uint8_t *pixel = page->pixels + y * page->pitch;
        for (int column = 0; column < 80; column++) {
            const uint8_t *cell = text_cell(column, y / (2 * SIDE));
            uint64_t bits = glyph_of(cell[0]) >> (y / 2 % SIDE * SIDE);
            for (int x = 0; x < SIDE; x++) {
                *pixel++ = bits >> x & 1 ? cell[1] & 15 : cell[1] >> 4 & 7;
            }
        }
    }
}
