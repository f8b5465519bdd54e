/* Starting and stopping the machine, and its clock. */
#include "vga/machine.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/runner.h"
#include "base/wide.h"
#include "gfx/gfx.h"

Machine pf__pc;

/* For --hash and the checks in a replay. */
static void update_state(void) {
    const Card *card = &pf__pc.card;
    uint64_t hash = pf_hash(&card->regs, sizeof card->regs, (uint64_t)pf__pc.now);
    hash = pf__pc.in_graphics ? pf_hash(card->planes, sizeof card->planes, hash)
                              : pf_hash(pf_vga_memory + TEXT_MEMORY, 80 * TEXT_ROWS * 2, hash);
    uint8_t *state = pf_state(pf__pc.app);
    for (size_t i = 0; i < sizeof hash; i++) {
        state[i] = (uint8_t)(hash >> 8 * i);
    }
}

static void begin_frame(void) {
    if (!pf_next_tick(pf__pc.app)) {
        pf__pc.is_over = true;
        exit(0);
    }
    pf__keyboard_read_input();
    pf__mouse_read_input();
}

static void retrace(void) {
    pf__pc.frame_start += FRAME_TIME;
    if (!pf__pc.is_over) {
        pf__monitor_show();
        pf__card_latch_start(&pf__pc.card);
        pf__timer_sound_speaker();
        update_state();
        begin_frame();
    }
}

static int64_t next_event(void) {
    const Keyboard *keyboard = &pf__pc.keyboard;
    int64_t next = min64(pf__pc.frame_start + FRAME_TIME, pf__pc.timer.next);
    return keyboard->head == keyboard->tail ? next : min64(next, keyboard->next_byte);
}

void pf__pc_spend(int64_t time) {
    if (!pf__pc.is_on) {
        pf_vga_open(NULL, 0, NULL);
    }
    int64_t until = pf__pc.now + time;
    while (pf__pc.next_event <= until) {
        pf__pc.now = max64(pf__pc.now, pf__pc.next_event);
        if (pf__pc.now >= pf__pc.frame_start + FRAME_TIME) {
            retrace();
        }
        pf__timer_fire();
        pf__keyboard_send_byte();
        pf__pc.next_event = next_event();
        pf__interrupts_deliver();
    }
    /* A handler may have run on past the end. */
    pf__pc.now = max64(pf__pc.now, until);
}

void pf_vga_wait(int64_t microseconds) {
    pf__pc_spend(microseconds < 1 ? MICROSECOND
                                  : min64(microseconds, INT64_C(1) << 40) * MICROSECOND);
}

void pf_vga_wait_retrace(void) { pf__pc_spend(pf__pc.frame_start + FRAME_TIME - pf__pc.now); }

void pf__pc_report(const char *format, ...) {
    char what[96];
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    snprintf(text, sizeof text, "%s is not supported", what);
    pf__pc_warn_once(text);
}

void pf__pc_warn_once(const char *text) {
    uint64_t hash = text_hash(text, 0);
    for (int i = 0; i < pf__pc.reported_count; i++) {
        if (pf__pc.reported[i] == hash) {
            return;
        }
    }
    if (pf__pc.app && pf__pc.reported_count < PF_COUNT(pf__pc.reported)) {
        pf__pc.reported[pf__pc.reported_count++] = hash;
        bool is_last = pf__pc.reported_count == PF_COUNT(pf__pc.reported);
        pf__warn(report_of(pf__pc.app), "%s%s", text,
                 is_last ? "; any more will go unreported" : "");
    }
}

int pf_vga_close(void) {
    if (!pf__pc.app) {
        return pf__pc.status;
    }
    /* Going back to text just before the end does not cost a screenshot its picture. */
    if (!pf__pc.is_over && (pf__pc.in_graphics || !pf__pc.shows_graphics)) {
        pf__card_latch_start(&pf__pc.card);
        pf__monitor_show();
        update_state();
    }
    pf__pc.is_over = true;
    pf_canvas_destroy(pf__pc.raster);
    pf__pc.raster = NULL;
    pf__pc.status = pf_close(pf__pc.app);
    pf__pc.app = NULL;
    return pf__pc.status;
}

static void close_at_exit(void) {
    if (pf__pc.app && pf_vga_close() != 0) {
        fflush(NULL);
        _Exit(pf__pc.status); /* an exit handler has no other way to change the status */
    }
}

/* Keys reach the program as themselves, so the actions are left to gamepads. */
static pf_config machine_config(const pf_config *given) {
    pf_config config = {
        .title = given->title,
        .id = given->id,
        .version = given->version,
        .help = given->help,
        .argument = given->argument,
        .scaling = PF_SCALE_4_3,
        .tick_rate = FRAME_RATE,
        .state_size = sizeof(uint64_t),
    };
    for (int action = PF_LEFT; action <= PF_PAUSE; action++) {
        config.actions[action].keys[0] = "";
    }
    return config;
}

pf_app *pf_vga_open(const pf_config *config, int argc, char **argv) {
    if (pf__pc.is_on) {
        return pf__pc.app;
    }
    pf_config own = machine_config(config ? config : &(pf_config){0});
    pf__pc.app = pf_open(&own, argc, argv);
    pf__pc.is_on = true;
    atexit(close_at_exit);
    pf__pc.card.window = pf_vga_memory + VIDEO_MEMORY;
    pf__pc.card.kernels = pf_app_gfx(pf__pc.app)->kernels;
    pf__pc.conio.attribute = LIGHT_GRAY;
    pf__pc.random = 1;
    pf__console_install_font();
    pf__video_set_mode(PF_VGA_TEXT);
    pf__keyboard_reset();
    pf__timer_reset();
    pf__mouse_reset();
    begin_frame();
    return pf__pc.app;
}
