/* Physical memory: from XMS or the BIOS, then from VCPI, and last what DOS has left. */
#include "os/dos/extender/extender.h"

enum { PRESENT = 1, WRITABLE = 2, FOR_PROGRAM = 7, FROM_VCPI = 0x200 };
enum { ENTRIES = 1024, PAGE_KB = PAGE_BYTES / 1024, MEGABYTE = 0x100000 / PAGE_BYTES };

/* Page numbers, which are given out from the end. */
typedef struct Range {
    uint32_t first, end;
} Range;

static Range extended, conventional;
static uint32_t xms_handle, committed;
static bool opened_a20;

/* The entries of all tables, by page, and those of the directory. */
static uint32_t *page_entries(void) { return at_address(0xFFC00000 - SEGMENT_BASE); }
static uint32_t *table_entries(void) { return at_address(0xFFFFF000 - SEGMENT_BASE); }
static uint32_t page_of(uint32_t address) { return (address + SEGMENT_BASE) / PAGE_BYTES; }

/* ---- The A20 gate, without which every odd megabyte is the one below it ---- */

static bool is_a20_open(void) {
    volatile uint32_t *low = real_memory(0, 4 * 0xFF);
    const volatile uint32_t *high = real_memory(0xFFFF, 0x10 + 4 * 0xFF);
    uint32_t kept = *low;
    *low = ~*high;
    bool is_open = *low != *high;
    *low = kept;
    return is_open;
}

static void tell_keyboard_controller(int port, int value) {
    for (int i = 0; i < 100000 && port_read(0x64) & 2; i++) {
    }
    port_write(port, value);
}

static bool a20_becomes(bool is_open) {
    for (int i = 0; i < 10000 && is_a20_open() != is_open; i++) {
        port_read(0x64);
    }
    return is_a20_open() == is_open;
}

/* Each machine has one or more of these three ways. */
static bool set_a20(bool is_open) {
    real_interrupt(0x15, (Registers){.ax = 0x2400U + is_open});
    if (!a20_becomes(is_open)) {
        tell_keyboard_controller(0x64, 0xD1);
        tell_keyboard_controller(0x60, is_open ? 0xDF : 0xDD);
    }
    if (!a20_becomes(is_open)) {
        port_write(0x92, (port_read(0x92) & ~3) | is_open << 1);
    }
    return a20_becomes(is_open);
}

/* ---- Sources ---- */

static Registers call_xms(uint32_t function, uint32_t dx) {
    Registers answer = real_call(xms_entry, (Registers){.ax = function << 8, .dx = dx});
    return (Registers){
        .ax = answer.ax & 0xFFFF, .bx = answer.bx & 0xFFFF, .dx = answer.dx & 0xFFFF};
}

enum { XMS_OPEN_A20 = 5, XMS_CLOSE_A20, XMS_LARGEST = 8, XMS_TAKE, XMS_FREE };
enum { XMS_LOCK = 0xC, XMS_UNLOCK };

static void take_xms(void) {
    uint32_t kilobytes = call_xms(XMS_LARGEST, 0).ax;
    opened_a20 = kilobytes > 0 && call_xms(XMS_OPEN_A20, 0).ax == 1;
    Registers block = opened_a20 ? call_xms(XMS_TAKE, kilobytes) : (Registers){0};
    xms_handle = block.ax == 1 ? block.dx : 0;
    Registers place = xms_handle ? call_xms(XMS_LOCK, xms_handle) : (Registers){0};
    if (place.ax == 1) {
        uint32_t start = place.dx << 16 | place.bx;
        extended.first = (start + PAGE_BYTES - 1) / PAGE_BYTES;
        extended.end = (start + kilobytes * 1024) / PAGE_BYTES;
    }
}

/* A resident program that keeps some of it makes the BIOS say less. */
static void take_from_bios(void) {
    Registers answer = real_interrupt(0x15, (Registers){.ax = 0x8800});
    opened_a20 = !is_a20_open() && set_a20(true);
    if (!(answer.flags & CARRY) && is_a20_open()) {
        extended = (Range){MEGABYTE, MEGABYTE + (answer.ax & 0xFFFF) / PAGE_KB};
    }
}

void pages_open(void) {
    uint32_t own_page = shared.segment / (PAGE_BYTES / 16U);
    conventional = (Range){own_page + 16, *(uint16_t *)real_memory(shared.psp, 2) / 256U};
    shared.dma_address = page_entries()[own_page + DMA_PAGE / PAGE_BYTES] & -(uint32_t)PAGE_BYTES;
    if (xms_entry) {
        take_xms();
    } else if (!has_vcpi) {
        take_from_bios();
    }
}

static void free_entry(uint32_t entry) {
    if (entry & FROM_VCPI) {
        real_interrupt(0x67, (Registers){.ax = 0xDE05, .dx = entry & -(uint32_t)PAGE_BYTES});
    }
}

void pages_close(void) {
    for (uint32_t table = 1; has_vcpi && table < ENTRIES - 1; table++) {
        for (uint32_t i = 0; table_entries()[table] & PRESENT && i < ENTRIES; i++) {
            free_entry(page_entries()[table * ENTRIES + i]);
        }
        free_entry(table_entries()[table]);
    }
    if (xms_handle) {
        call_xms(XMS_UNLOCK, xms_handle);
        call_xms(XMS_FREE, xms_handle);
    }
    if (opened_a20 && xms_entry) {
        call_xms(XMS_CLOSE_A20, 0);
    } else if (opened_a20) {
        set_a20(false);
    }
}

/* ---- Mapping ---- */

/* An entry for a free page; 0 if there is none. */
static uint32_t take_page(void) {
    if (extended.end > extended.first) {
        return --extended.end * PAGE_BYTES | FOR_PROGRAM;
    }
    Registers answer = has_vcpi ? real_interrupt(0x67, (Registers){.ax = 0xDE04}) : (Registers){0};
    if (has_vcpi && (answer.ax & 0xFF00) == 0) {
        return (answer.dx & -(uint32_t)PAGE_BYTES) | FROM_VCPI | FOR_PROGRAM;
    }
    if (conventional.end > conventional.first) {
        return (page_entries()[--conventional.end] & -(uint32_t)PAGE_BYTES) | FOR_PROGRAM;
    }
    return 0;
}

static bool fill_entry(uint32_t *entry, void *page) {
    *entry = take_page();
    if (*entry) {
        size_t count = PAGE_BYTES / 4;
        __asm__ volatile("rep stosl" : "+D"(page), "+c"(count) : "a"(0) : "memory");
        committed++;
    }
    return *entry != 0;
}

bool pages_commit(uint32_t address) {
    uint32_t page = page_of(address);
    uint32_t *table = &table_entries()[page / ENTRIES];
    return (*table & PRESENT || fill_entry(table, &page_entries()[page - page % ENTRIES])) &&
           fill_entry(&page_entries()[page], at_address(address - address % PAGE_BYTES));
}

static uint32_t own_entry(uint32_t offset) {
    return (page_entries()[page_of(EXTENDER + offset)] & -(uint32_t)PAGE_BYTES) | FOR_PROGRAM;
}

void pages_give_scrap(uint32_t address) {
    uint32_t page = page_of(address);
    if (!(table_entries()[page / ENTRIES] & PRESENT)) {
        uint32_t *table = at_address(EXTENDER + SCRAP_TABLE);
        for (int i = 0; i < ENTRIES; i++) {
            table[i] = own_entry(SCRAP_PAGE);
        }
        table_entries()[page / ENTRIES] = own_entry(SCRAP_TABLE);
    } else if (!(page_entries()[page] & PRESENT)) {
        page_entries()[page] = own_entry(SCRAP_PAGE);
    }
}

/* The processor sees it after the next switch of modes. */
void pages_make_read_only(uint32_t start, uint32_t end) {
    for (uint32_t page = page_of(start); page < page_of(end); page++) {
        page_entries()[page] &= ~(uint32_t)WRITABLE;
    }
}

uint32_t pages_committed(void) { return committed; }
