/* Real time: the BIOS's count of ticks, and between those the timer chip's own count. */
#define _DEFAULT_SOURCE

#include <sys/time.h>
#include <sys/times.h>
#include <time.h>

#include "os/clock.h"
#include "os/dos/calls.h"

enum { TICKS_A_DAY = 0x1800B0, LATCH_COUNT = 0 };

int64_t pf__clock_now(void) {
    static uint32_t last_ticks;
    static uint32_t earlier_days;
    static int64_t latest;
    interrupts_off();
    port_write(0x43, LATCH_COUNT);
    uint32_t left = port_read(0x40);
    left |= (uint32_t)port_read(0x40) << 8;
    uint32_t part = -left & 0xFFFF;
    uint32_t ticks = *(volatile uint32_t *)real_memory(0x40, 0x6C);
    /* The chip may have come round, with the BIOS yet to hear of it. */
    bool is_behind = part < 0x8000 && timer_is_waiting();
    interrupts_on();
    earlier_days += ticks < last_ticks ? TICKS_A_DAY : 0;
    last_ticks = ticks;
    /* A count is 838.095 ns. */
    int64_t now = (int64_t)(earlier_days + ticks + is_behind) * 54925401 + (part * 53638 >> 6);
    latest = now > latest ? now : latest;
    return latest;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): newlib's names */

/* DOS has no time zones, so its clock counts as UTC. */
int _gettimeofday(struct timeval *now, void *zone) {
    (void)zone;
    Registers time = call_real_mode(0x21, (Registers){.ax = 0x2C00});
    Registers date = call_real_mode(0x21, (Registers){.ax = 0x2A00});
    now->tv_sec = mktime(&(struct tm){.tm_year = (uint16_t)date.cx - 1900,
                                      .tm_mon = (uint8_t)(date.dx >> 8) - 1,
                                      .tm_mday = (uint8_t)date.dx,
                                      .tm_hour = (uint8_t)(time.cx >> 8),
                                      .tm_min = (uint8_t)time.cx,
                                      .tm_sec = (uint8_t)(time.dx >> 8)});
    now->tv_usec = (uint8_t)time.dx * 10000;
    return 0;
}

clock_t _times(struct tms *used) {
    *used = (struct tms){.tms_utime = (clock_t)(pf__clock_now() / (SECOND / CLOCKS_PER_SEC))};
    return used->tms_utime;
}

/* NOLINTEND(bugprone-reserved-identifier) */
