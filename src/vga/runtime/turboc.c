/* The library's start, sound, chance, time and strings. */
#include "vga/machine.h"

#include <ctype.h>

#include "app/runner.h"

void pf_dos_start(int *argc, char ***argv, int takes_file, int is_flat) {
    pf_config config = {.version = "2", .argument = takes_file ? "FILE" : NULL};
    pf_app *app = pf_vga_open(&config, *argc, *argv);
    Runtime *runtime = &pf__pc.runtime;
    runtime->is_flat = is_flat;
    runtime->plays_old_recording = pf_played_version(app)[0] == 0;
    int count = 0;
    for (int i = 0; i < *argc && count < 2; i++) {
        if (i == 0 || (*argv)[i] == pf__app_flags(app)->argument) {
            runtime->arguments[count++] = (*argv)[i];
        }
    }
    char *line = runtime->command_line;
    pf__text_copy(line, sizeof runtime->command_line, takes_file ? pf_param(app, "args", "") : "");
    for (char *c = line; *c; c++) {
        if (*c == ' ') {
            *c = 0;
        } else if (c == line || c[-1] == 0) {
            runtime->arguments[count++] = c;
        }
    }
    *argc = count;
    *argv = runtime->arguments;
}

void pf_dos_sound(unsigned hz) {
    unsigned divisor = hz > TIMER_HZ / 65536 ? TIMER_HZ / hz : 0;
    pf_vga_outp(0x43, 0xB6);
    pf_vga_outp(0x42, (int)divisor);
    pf_vga_outp(0x42, (int)divisor >> 8);
    pf_vga_outp(0x61, hz ? pf_vga_inp(0x61) | 3 : pf_vga_inp(0x61) & ~3);
}

/* ---- Chance and time ---- */

/* Borland's generator, so that a fixed seed draws the stars that it drew then. */
int pf_dos_rand(void) {
    pf__pc_spend(BYTE_TIME);
    pf__pc.random = pf__pc.random * 22695477U + 1;
    return (int)(pf__pc.random >> 16 & 0x7FFF);
}

void pf_dos_srand(unsigned seed) {
    pf__pc_spend(BYTE_TIME);
    pf__pc.random = seed & 0xFFFF;
}

long pf_dos_ticks(int since_start) {
    pf__pc_spend(SERVICE_TIME);
    long ticks = (long)(word_at(TIMER_TICKS + 2) & 0x7FFF) << 16 | word_at(TIMER_TICKS);
    return since_start ? ticks - pf__pc.first_tick : ticks;
}

int64_t pf_dos_nanoseconds(void) {
    pf__pc_spend(SERVICE_TIME);
    return pf__pc.now;
}

int64_t pf_dos_milliseconds(void) {
    int64_t now = pf_dos_nanoseconds();
    return pf__pc.date * 1000 + now / MILLISECOND;
}

/* A game may time every frame, and must not be held to the pace of the clock for long. */
void pf_dos_stopwatch(int step, int starts) {
    enum { MAX_WAITS = 12 };
    Runtime *runtime = &pf__pc.runtime;
    int64_t left = runtime->stopwatch_start + step * MICROSECOND + 5 * SERVICE_TIME - pf__pc.now;
    if (step > 0 && runtime->stopwatch_start > 0 && left > 0 && runtime->waits < MAX_WAITS &&
        runtime->waited < 3000 * MILLISECOND && !runtime->plays_old_recording) {
        runtime->waits++;
        runtime->waited += left;
        pf__pc_spend(left);
    }
    runtime->stopwatch_start = starts ? pf__pc.now + 1 : runtime->stopwatch_start;
}

void pf_dos_jump(void) {
    enum { PATIENCE = 1 << 20 };
    Runtime *runtime = &pf__pc.runtime;
    runtime->jumps = runtime->last_jump == pf__pc.now ? runtime->jumps + 1 : 0;
    if (runtime->jumps >= PATIENCE) {
        runtime->jumps = PATIENCE;
        pf__pc_spend(MICROSECOND);
    }
    runtime->last_jump = pf__pc.now;
}

/* ---- Strings ---- */

char *pf_dos_number_text(int64_t value, char *text, int radix) {
    bool is_negative = value < 0 && radix == 10;
    uint32_t rest = is_negative ? 0U - (uint32_t)value : (uint32_t)value;
    char digits[33];
    int count = 0;
    for (; radix >= 2 && radix <= 36 && (rest > 0 || count == 0); rest /= (uint32_t)radix) {
        digits[count++] = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % (uint32_t)radix];
    }
    char *out = text;
    if (is_negative) {
        *out++ = '-';
    }
    while (count > 0) {
        *out++ = digits[--count];
    }
    *out = 0;
    return text;
}

int pf_dos_compare_caseless(const char *a, const char *b, size_t limit) {
    for (; limit > 0 && *a && ascii_lower(*a) == ascii_lower(*b); a++, b++) {
        limit--;
    }
    return limit > 0 ? (uint8_t)ascii_lower(*a) - (uint8_t)ascii_lower(*b) : 0;
}

char *pf_dos_duplicate(const char *text) {
    char *copy = pf_dos_allocate(strlen(text) + 1, 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

char *pf_dos_reverse(char *text) {
    for (size_t i = 0, end = strlen(text); i + 1 < end; i++, end--) {
        char first = text[i];
        text[i] = text[end - 1];
        text[end - 1] = first;
    }
    return text;
}

char *pf_dos_set_case(char *text, int upper) {
    for (char *c = text; *c; c++) {
        *c = (char)(upper ? toupper((uint8_t)*c) : ascii_lower(*c));
    }
    return text;
}
