/* The Sound Blaster plays a page of memory round and round, and interrupts after each half. That
 * mixes the next half, so sound goes on through a slow frame. Music is decoded between frames. */
#include "platform/audio.h"

#include <stdlib.h>
#include <string.h>

#include "audio/mixer.h"
#include "base/error.h"
#include "base/span.h"
#include "os/clock.h"
#include "os/dos/calls.h"
#include "platform/dos/devices.h"

enum { DSP_READ = 0xA, DSP_WRITE = 0xC, DSP_HAS_DATA = 0xE, DSP_TAKE_16_BIT_IRQ = 0xF };
enum { DSP_READY = 0xAA, DSP_BUSY = 0x80, PATIENCE = 10000 };
enum { FULL_RATE = 22222, MAX_HALF_FRAMES = PAGE_BYTES / 2 / 4 };

struct Speaker {
    pf_mixer *mixer;
    int port, dma;
    bool is_16_bit; /* and stereo; else 8-bit mono */
    int half_frames;
    int last_half;
    bool is_mixing;
};

/* An interrupt can reach nothing but a global. */
static Speaker *playing;

/* Each is a rate that every card can divide its clock into. Mixing at the higher would take a third
 * of a 486. */
int pf__speaker_rate(void) {
    enum { TURNS = 20000, SLOW_NANOSECONDS = 20 };
    int64_t start = pf__clock_now();
    int turns = TURNS;
    __asm__ volatile("1: dec %0; jnz 1b" : "+r"(turns));
    return pf__clock_now() - start > 2 * TURNS * SLOW_NANOSECONDS ? FULL_RATE / 2 : FULL_RATE;
}

/* ---- The card ---- */

/* From such as "A220 I5 D1 H5"; -1 if it is not there. Only the port is in hexadecimal, and what
 * follows it with no space may look like more digits. */
static int setting(const char *blaster, char letter) {
    for (const char *at = blaster; *at; at++) {
        if (ascii_lower(*at) == letter && ascii_digit(at[1])) {
            int value = 0;
            while (ascii_digit(*++at) && value < 0x100) {
                value = value * (letter == 'a' ? 16 : 10) + *at - '0';
            }
            return value;
        }
    }
    return -1;
}

static void tell_card(int port, int value) {
    for (int i = 0; i < PATIENCE && port_read(port + DSP_WRITE) & DSP_BUSY; i++) {
    }
    port_write(port + DSP_WRITE, value);
}

static int hear_card(int port) {
    for (int i = 0; i < PATIENCE; i++) {
        if (port_read(port + DSP_HAS_DATA) & DSP_BUSY) {
            return port_read(port + DSP_READ);
        }
    }
    return -1;
}

/* 0 if no card answers. */
static int card_version(int port) {
    reset_blaster(port);
    if (hear_card(port) != DSP_READY) {
        return 0;
    }
    tell_card(port, 0xE1);
    int major = hear_card(port);
    hear_card(port);
    return major;
}

/* ---- DMA ---- */

/* The second controller has its ports twice as far apart, and counts in words. */
static int dma_port(int channel, int number) { return channel < 4 ? number : 0xC0 + 2 * number; }

static void start_dma(int channel, uint32_t bytes) {
    static const uint8_t page_ports[] = {0x87, 0x83, 0x81, 0x82, 0x8F, 0x8B, 0x89, 0x8A};
    enum { MODE = 0xB, FIRST_BYTE_NEXT = 0xC, READS_ROUND_AND_ROUND = 0x58 };
    uint32_t address = pf__dos_shared->dma_address;
    const uint32_t words[] = {address >> channel / 4, (bytes >> channel / 4) - 1};
    mask_dma(channel, true);
    port_write(dma_port(channel, MODE), READS_ROUND_AND_ROUND | channel % 4);
    port_write(page_ports[channel], (int)(address >> 16));
    port_write(dma_port(channel, FIRST_BYTE_NEXT), 0);
    for (int i = 0; i < 4; i++) {
        port_write(dma_port(channel, channel % 4 * 2 + i / 2), (int)(words[i / 2] >> i % 2 * 8));
    }
    mask_dma(channel, false);
}

/* By the count that the controller has left, since an interrupt may come late or twice. */
static int half_to_fill(const Speaker *speaker) {
    int port = dma_port(speaker->dma, speaker->dma % 4 * 2 + 1);
    port_write(dma_port(speaker->dma, 0xC), 0);
    int left = port_read(port);
    left |= port_read(port) << 8;
    return left >= speaker->half_frames << speaker->is_16_bit;
}

/* ---- Mixing ---- */

static void fill_half(const Speaker *speaker, int half) {
    void *page = real_memory(pf__dos_shared->segment, DMA_PAGE);
    int frames = speaker->half_frames;
    if (speaker->is_16_bit) {
        pf_mixer_render(speaker->mixer, (int16_t *)page + 2 * frames * half, frames);
        return;
    }
    int16_t mix[MAX_HALF_FRAMES][2];
    pf_mixer_render(speaker->mixer, *mix, frames);
    uint8_t *out = (uint8_t *)page + frames * half;
    for (int i = 0; i < frames; i++) {
        out[i] = (uint8_t)((mix[i][0] + mix[i][1] + 0x10000) >> 9);
    }
}

static void on_interrupt(void) {
    Speaker *speaker = playing;
    port_read(speaker->port + (speaker->is_16_bit ? DSP_TAKE_16_BIT_IRQ : DSP_HAS_DATA));
    if (pf__dos_shared->blaster_irq >= 8) {
        port_write(SECOND_PIC, END_OF_INTERRUPT);
    }
    port_write(PIC, END_OF_INTERRUPT);
    int half = half_to_fill(speaker);
    if (!speaker->is_mixing && half != speaker->last_half) {
        speaker->is_mixing = true;
        speaker->last_half = half;
        interrupts_on();
        fill_half(speaker, half);
        speaker->is_mixing = false;
    }
}

void pf__blaster_decode(void) {
    if (playing) {
        pf_mixer_decode(playing->mixer);
    }
}

static void start_card(const Speaker *speaker, int rate) {
    int last = (speaker->half_frames << speaker->is_16_bit) - 1;
    const int for_16_bit[] = {0x41, rate >> 8, rate, 0xB6, 0x30, last, last >> 8};
    const int for_8_bit[] = {0xD1, 0x40, 256 - 1000000 / rate, 0x48, last, last >> 8, 0x1C};
    for (int i = 0; i < PF_COUNT(for_8_bit); i++) {
        tell_card(speaker->port, (speaker->is_16_bit ? for_16_bit : for_8_bit)[i]);
    }
}

Speaker *pf__speaker_open(pf_mixer *mixer, pf_error *error) {
    const char *blaster = getenv("BLASTER");
    if (!blaster) {
        FAIL(error, PF_ERROR_MISSING, "BLASTER is not set, so the game has no sound");
        return NULL;
    }
    int port = setting(blaster, 'a');
    int irq = setting(blaster, 'i');
    int high_dma = setting(blaster, 'h');
    int version = port >= 0x210 && port <= 0x280 ? card_version(port) : 0;
    bool is_16_bit = version >= 4 && high_dma >= 5 && high_dma <= 7;
    int dma = is_16_bit ? high_dma : setting(blaster, 'd');
    if (version < 2 || irq < 2 || irq > 15 || dma < 0 || dma > (is_16_bit ? 7 : 3)) {
        FAIL(error, PF_ERROR_MISSING,
             "no Sound Blaster 2 or later is at BLASTER=%s, so the game has no sound", blaster);
        return NULL;
    }
    Speaker *speaker = malloc(sizeof *speaker);
    if (!speaker) {
        FAIL_MEMORY(error);
        return NULL;
    }
    *speaker = (Speaker){mixer, port, dma, is_16_bit, MAX_HALF_FRAMES * mixer->rate / FULL_RATE, 1};
    playing = speaker;
    pf__dos_on_sound = on_interrupt;
    Shared *shared = pf__dos_shared;
    memset(real_memory(shared->segment, DMA_PAGE), is_16_bit ? 0 : 0x80, PAGE_BYTES);
    interrupts_off();
    shared->blaster_irq = (uint8_t)(irq == 2 ? 9 : irq); /* where an AT has wired it */
    shared->blaster_dma = (uint8_t)dma;
    shared->blaster_port = (uint16_t)port;
    mask_irq(shared->blaster_irq, false);
    start_dma(dma, (uint32_t)speaker->half_frames * (is_16_bit ? 8 : 2));
    start_card(speaker, mixer->rate);
    interrupts_on();
    return speaker;
}

bool pf__speaker_is_heard(Speaker *speaker) { return speaker != NULL; }

void pf__speaker_switch(Speaker *speaker, pf_mixer *mixer) { speaker->mixer = mixer; }

void pf__speaker_close(Speaker *speaker) {
    if (speaker) {
        restore_machine(RESTORE_SOUND);
        playing = NULL;
        free(speaker);
    }
}
