/* Turbo C's library: the keyboard and the screen of text. */
#include "vga/machine.h"

#include <stdio.h>

#include "base/span.h"

int pf_dos_bioskey(int command) {
    pf_vga_regs regs = {.ax = (uint16_t)(command << 8)};
    pf_vga_interrupt(0x16, &regs);
    return regs.flags & PF_DOS_ZERO ? 0 : regs.ax;
}

int pf_dos_kbhit(void) { return pf_dos_bioskey(1) != 0 || pf__pc.conio.second_byte != 0; }

/* A key with no character comes as 0, and then as its scan code. */
int pf_dos_getch(int echo) {
    int character = pf__pc.conio.second_byte;
    pf__pc.conio.second_byte = 0;
    if (character == 0) {
        int key = pf_dos_bioskey(0);
        character = key & 0xFF;
        pf__pc.conio.second_byte = character == 0 ? key >> 8 : 0;
        if (echo && character != 0) {
            pf_dos_putchar(1, character);
        }
    }
    return character;
}

int pf_dos_ungetch(int character) { return pf__pc.conio.second_byte = character & 0xFF; }

static void read_line(Conio *conio) {
    int length = 0;
    for (int key = 0; key != '\r' && !pf__pc.is_over; key = pf_dos_bioskey(0) & 0xFF) {
        if (key == '\b' && length > 0) {
            length--;
            pf_dos_printf(0, "\b \b");
        } else if (key >= ' ' && length < (int)sizeof conio->line - 2) {
            conio->line[length++] = (char)pf_dos_putchar(0, key);
        }
    }
    conio->line[length++] = (char)pf_dos_putchar(0, '\n');
    conio->line[length] = 0;
    conio->line_at = 0;
}

int pf_dos_getchar(void) {
    Conio *conio = &pf__pc.conio;
    if (conio->line[conio->line_at] == 0) {
        read_line(conio);
    }
    return conio->line[conio->line_at++];
}

char *pf_dos_gets(char *text) {
    char *out = text;
    for (int character = pf_dos_getchar(); character != '\n'; character = pf_dos_getchar()) {
        *out++ = (char)character;
    }
    *out = 0;
    return text;
}

char *pf_dos_fgets(char *text, int size, FILE *file) {
    if (file != stdin) {
        return fgets(text, size, file);
    }
    int length = 0;
    while (length < size - 1 && (length == 0 || text[length - 1] != '\n')) {
        text[length++] = (char)pf_dos_getchar();
    }
    text[length] = 0;
    return text;
}

int pf_dos_scanf(const char *format, ...) {
    char line[sizeof pf__pc.conio.line];
    int count = EOF;
    do { /* a blank line is passed over */
        va_list arguments;
        va_start(arguments, format);
        count = vsscanf(pf_dos_gets(line), format, arguments);
        va_end(arguments);
    } while (count == EOF && !pf__pc.is_over);
    return count;
}

int pf_dos_printf(int colored, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = pf__console_print(colored ? pf__pc.conio.attribute : -1, format, arguments);
    va_end(arguments);
    return length;
}

int pf_dos_putchar(int colored, int character) {
    pf_dos_printf(colored, "%c", character);
    return character & 0xFF;
}

void pf_dos_set_attribute(int mask, int bits) {
    pf__pc_spend(BYTE_TIME);
    pf__pc.conio.attribute = (uint8_t)((pf__pc.conio.attribute & ~mask) | (bits & mask));
}

void pf_dos_gotoxy(int x, int y) {
    pf__pc_spend(SERVICE_TIME);
    if (x >= 1 && x <= pf_vga_memory[TEXT_COLUMNS] && y >= 1 && y <= TEXT_ROWS) {
        set_word_at(CURSOR_X, (y - 1) << 8 | (x - 1));
    }
}

void pf_dos_clear(int whole_screen) {
    pf__pc_spend(SERVICE_TIME);
    if (whole_screen) {
        pf__console_clear(pf__pc.conio.attribute);
        return;
    }
    for (int x = pf_vga_memory[CURSOR_X]; x < pf_vga_memory[TEXT_COLUMNS]; x++) {
        pf__console_draw(x, pf_vga_memory[CURSOR_Y], ' ', pf__pc.conio.attribute);
    }
}

int pf_dos_move_text(int puts, int left, int top, int right, int bottom, void *cells) {
    if (left < 1 || top < 1 || right > 80 || bottom > TEXT_ROWS || left > right) {
        return 0;
    }
    size_t size = (size_t)(right - left + 1) * 2;
    for (uint8_t *row = cells; top <= bottom; top++, row += size) {
        uint8_t *screen = pf_vga_memory + TEXT_MEMORY + ((top - 1) * 80 + left - 1) * 2;
        pf_dos_copy(puts ? screen : row, puts ? row : screen, size);
    }
    return 1;
}

void pf_dos_lack(const char *what) { pf__pc_report("%s", what); }

/* A command that was meant for DOS must not reach this machine's shell. */
int pf_dos_system(const char *command) {
    Span rest = span_of(command ? command : "");
    Span name = pf__span_word(&rest, ">");
    if (pf__span_is(name, "cls")) {
        pf_dos_clear(1);
    } else if (pf__span_is(name, "pause")) {
        pf_dos_printf(0, "Press any key to continue . . .\n");
        pf_dos_getch(0);
    } else {
        pf__pc_report("the command %.*s", SPAN_ARGS(name));
        return -1;
    }
    return 0;
}
