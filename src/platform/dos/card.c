#include "platform/dos/card.h"

#include <string.h>

#include <pageflip/numbers.h>

#include "os/clock.h"
#include "os/dos/calls.h"

enum { SEQUENCER = 0x3C4, CRTC = 0x3D4, MISCELLANEOUS = 0x3C2, STATUS = 0x3DA, DAC_INDEX = 0x3C8 };
enum { MAP_MASK = 2, MEMORY_MODE = 4, START_HIGH = 0x0C, IN_RETRACE = 8, VESA_DONE = 0x004F };
enum { PLANES = 4, BANK = 0x10000 };

/* Only the high byte of the start address differs between pages, so a flip cannot be half done. */
enum { PAGE_STEP = 0x5000 };

static uint8_t *video_memory(void) { return real_memory(0xA000, 0); }

static void set_register(int port, int index, int value) {
    __asm__ volatile("outw %w0, %w1" : : "a"(value << 8 | index), "Nd"(port) : "memory");
}

bool pf__card_is_vga(void) {
    Registers answer = call_real_mode(0x10, (Registers){.ax = 0x1A00});
    return (uint8_t)answer.ax == 0x1A && (uint8_t)answer.bx >= 7;
}

/* ---- Modes ---- */

/* Mode 13h with its planes apart is Mode Y. With the timing of 480 lines, it is Mode X. */
static void set_vga_mode(Card *card, int height) {
    static const uint8_t taller[][2] = {{0x11, 0x2C}, {0x06, 0x0D}, {0x07, 0x3E}, {0x10, 0xEA},
                                        {0x12, 0xDF}, {0x15, 0xE7}, {0x16, 0x06}, {0x11, 0xAC}};
    call_real_mode(0x10, (Registers){.ax = 0x13});
    set_register(SEQUENCER, MEMORY_MODE, 0x06);
    set_register(SEQUENCER, MAP_MASK, 0x0F);
    memset(video_memory(), 0, BANK);
    set_register(CRTC, 0x14, 0x00);
    set_register(CRTC, 0x17, 0xE3);
    if (height == 240) {
        set_register(SEQUENCER, 0, 1);
        port_write(MISCELLANEOUS, 0xE3);
        set_register(SEQUENCER, 0, 3);
        for (int i = 0; i < PF_COUNT(taller); i++) {
            set_register(CRTC, taller[i][0], taller[i][1]);
        }
    }
    *card = (Card){{320, height}, .pitch = 320 / PLANES, .page_count = CARD_PAGES};
}

typedef struct __attribute__((packed)) VesaMode {
    uint16_t attributes;
    uint8_t window_attributes[2];
    uint16_t granularity, window_size, window_segments[2]; /* sizes are in KiB */
    uint32_t switch_bank;
    uint16_t pitch, width, height;
    uint8_t unused[7], spare_pages;
} VesaMode;

static bool call_vesa(Registers registers) {
    registers.es = pf__dos_shared->segment;
    return (uint16_t)call_real_mode(0x10, registers).ax == VESA_DONE;
}

/* False unless the card has the mode, with a window of 64 KiB to write through. */
static bool describe_vesa_mode(int number, VesaMode *mode) {
    memset(transfer_buffer(), 0, sizeof *mode);
    bool ok = call_vesa((Registers){.ax = 0x4F01, .cx = (uint32_t)number, .di = TRANSFER});
    memcpy(mode, transfer_buffer(), sizeof *mode);
    return ok && mode->attributes & 1 && (mode->window_attributes[0] & 5) == 5 &&
           mode->window_size == 64 && mode->window_segments[0] == 0xA000 && mode->granularity > 0;
}

static bool holds(pf_size mode, pf_size wanted) {
    return mode.width >= wanted.width && mode.height >= wanted.height;
}

void pf__card_set_mode(Card *card, pf_size wanted) {
    static const int vesa_modes[] = {0x100, 0x101, 0x103, 0x105};
    Card best = {{320, holds((pf_size){320, 200}, wanted) ? 200 : 240}};
    for (int i = 0; i < PF_COUNT(vesa_modes) && !holds(best.size, wanted); i++) {
        VesaMode mode;
        if (describe_vesa_mode(vesa_modes[i], &mode) &&
            holds((pf_size){MAX_CARD_WIDTH, MAX_CARD_HEIGHT}, (pf_size){mode.width, mode.height})) {
            best = (Card){{mode.width, mode.height},
                          vesa_modes[i],
                          mode.pitch,
                          pf_min(mode.spare_pages + 1, CARD_PAGES),
                          64 / mode.granularity};
        }
    }
    if (best.size.width == card->size.width && best.size.height == card->size.height) {
        return;
    }
    pf__dos_shared->has_graphics = true;
    if (best.vesa_mode && call_vesa((Registers){.ax = 0x4F02, .bx = (uint32_t)best.vesa_mode})) {
        *card = best;
    } else {
        set_vga_mode(card, pf_min(best.size.height, 240));
    }
}

/* ---- Pixels ---- */

/* Every fourth pixel, for some words. A card takes four bytes at once far sooner than one. */
#define GATHER_WORDS(offsets, to, from)                                                            \
    __asm__ volatile(".irp at, " offsets "\n"                                                      \
                     "movb 8 + \\at(%0), %%al; movb 12 + \\at(%0), %%ah; shl $16, %%eax\n"         \
                     "movb \\at(%0), %%al; movb 4 + \\at(%0), %%ah; mov %%eax, \\at / 4(%1)\n"     \
                     ".endr"                                                                       \
                     :                                                                             \
                     : "r"(from), "r"(to)                                                          \
                     : "eax", "memory")

static void gather_plane(uint8_t *to, const uint8_t *from, int count) {
    for (const uint8_t *end = to + (count & ~15); to != end; from += 64, to += 16) {
        GATHER_WORDS("0, 16, 32, 48", to, from);
    }
    for (const uint8_t *end = to + (count & 12); to != end; from += 16, to += 4) {
        GATHER_WORDS("0", to, from);
    }
    for (int i = 0; i < (count & 3); i++) {
        to[i] = from[PLANES * i];
    }
}

static void draw_planes(const Card *card, pf_rect box, const uint8_t *const *rows) {
    for (int plane = 0; plane < PLANES; plane++) {
        set_register(SEQUENCER, MAP_MASK, 1 << plane);
        uint8_t *to =
            video_memory() + card->page * PAGE_STEP + box.y * card->pitch + box.x / PLANES;
        const Columns *stale = card->stale[card->page];
        for (int y = 0; y < box.height; y++, to += 320 / PLANES) {
            if (stale[y].right) {
                unsigned left = stale[y].left + (unsigned)plane;
                gather_plane(to + left / PLANES, rows[y] + left,
                             (int)((stale[y].right + (PLANES - 1U) - left) / PLANES));
            }
        }
    }
}

static void draw_banks(const Card *card, pf_rect box, const uint8_t *const *rows) {
    int bank = -1;
    for (int y = 0; y < box.height; y++) {
        const Columns stale = card->stale[card->page][y];
        int at = (card->page * card->size.height + box.y + y) * card->pitch + box.x + stale.left;
        for (int x = stale.left, count = 0; x < stale.right; x += count, at += count) {
            if (at / BANK != bank) {
                bank = at / BANK;
                call_vesa((Registers){.ax = 0x4F05, .dx = (uint32_t)(bank * card->bank_step)});
            }
            count = pf_min(stale.right - x, BANK - at % BANK);
            memcpy(video_memory() + at % BANK, rows[y] + x, (size_t)count);
        }
    }
}

/* Only what is stale. */
static void draw(Card *card, pf_rect box, const uint8_t *const *rows) {
    (card->vesa_mode ? draw_banks : draw_planes)(card, box, rows);
    memset(card->stale[card->page], 0, (size_t)box.height * sizeof(Columns));
}

static void make_stale(Card *card, pf_rect box) {
    for (int y = 0; y < box.height; y++) {
        card->stale[card->page][y] = (Columns){0, (uint16_t)box.width};
    }
}

static void draw_border(Card *card, int index) {
    uint8_t row[MAX_CARD_WIDTH];
    const uint8_t *rows[MAX_CARD_HEIGHT];
    memset(row, index, sizeof row);
    for (int y = 0; y < card->size.height; y++) {
        rows[y] = row;
    }
    pf_rect whole = {0, 0, card->size.width, card->size.height};
    make_stale(card, whole);
    draw(card, whole, rows);
}

/* A page with another box or border is drawn whole. */
static void prepare_page(Card *card, pf_rect box, const pf_palette *palette) {
    bool has_border = box.width < card->size.width || box.height < card->size.height;
    int border = has_border ? pf_nearest_color(palette, pf_rgb(0, 0, 0)) : 0;
    if (card->borders[card->page] != border ||
        memcmp(&card->boxes[card->page], &box, sizeof box) != 0) {
        card->borders[card->page] = border;
        card->boxes[card->page] = box;
        if (has_border) {
            draw_border(card, border);
        }
        make_stale(card, box);
    }
}

/* ---- Changes ---- */

/* How many words agree before the first that does not; or, for "std", before it going back. */
#define AGREEING_WORDS(direction, a, b, count)                                                     \
    __extension__({                                                                                \
        const uint8_t *first = (a);                                                                \
        const uint8_t *second = (b);                                                               \
        int rest = (count);                                                                        \
        __asm__(direction "; repe cmpsl; cld; je 1f; inc %0; 1:"                                   \
                : "+c"(rest), "+S"(first), "+D"(second)                                            \
                :                                                                                  \
                : "memory", "cc");                                                                 \
        (count) - rest;                                                                            \
    })

/* From the first to the last that differ, widened to whole words of each plane. */
static Columns changed_columns(const uint8_t *row, const uint8_t *old, int width) {
    enum { GROUP = 4 * PLANES };
    const int words = width / 4;
    const int left = words > 0 ? 4 * AGREEING_WORDS("cld", row, old, words) : 0;
    int right = width;
    if (width % 4 == 0 || memcmp(row + 4 * words, old + 4 * words, (size_t)width % 4) == 0) {
        if (left == 4 * words) {
            return (Columns){0};
        }
        right =
            4 * (words - AGREEING_WORDS("std", row + 4 * words - 4, old + 4 * words - 4, words));
    }
    return (Columns){(uint16_t)(left & -GROUP),
                     (uint16_t)pf_min((right + GROUP - 1) & -GROUP, width)};
}

/* Memory is several times as fast as a card, so it pays to compare each frame with the last. */
static void note_changes(Card *card, pf_rect box, const uint8_t *const *rows) {
    static uint8_t
        last_frame[MAX_CARD_WIDTH * MAX_CARD_HEIGHT]; /* takes memory only as it is used */
    uint8_t *old = last_frame;
    for (int y = 0; y < box.height; y++, old += box.width) {
        const Columns changed = changed_columns(rows[y], old, box.width);
        if (!changed.right) {
            continue;
        }
        memcpy(old + changed.left, rows[y] + changed.left, (size_t)(changed.right - changed.left));
        for (int page = 0; page < CARD_PAGES; page++) {
            Columns *stale = &card->stale[page][y];
            stale->left = stale->right && stale->left < changed.left ? stale->left : changed.left;
            stale->right = stale->right > changed.right ? stale->right : changed.right;
        }
    }
}

/* ---- Flipping ---- */

static void wait_for_retrace(void) {
    while (port_read(STATUS) & IN_RETRACE) {
    }
    while (!(port_read(STATUS) & IN_RETRACE)) {
    }
}

/* A new palette must come with its own frame. A few entries that cycle need not wait for that. */
static void set_palette(Card *card, const pf_palette *palette) {
    enum { FEW = 64 };
    uint8_t changed[256];
    int count = 0;
    bool is_same = card->has_palette && memcmp(&card->palette, palette, sizeof *palette) == 0;
    for (int i = 0; !is_same && i < 256; i++) {
        pf_color old = card->palette.colors[i];
        pf_color new = palette->colors[i];
        changed[count] = (uint8_t)i;
        count += !card->has_palette || ((old.r ^ new.r) | (old.g ^ new.g) | (old.b ^ new.b)) >> 2;
    }
    if (count > FEW) {
        wait_for_retrace();
    }
    for (int i = 0; i < count; i++) {
        pf_color color = palette->colors[changed[i]];
        port_write(DAC_INDEX, changed[i]);
        port_write(DAC_INDEX + 1, color.r >> 2);
        port_write(DAC_INDEX + 1, color.g >> 2);
        port_write(DAC_INDEX + 1, color.b >> 2);
    }
    card->palette = *palette;
    card->has_palette = true;
}

/* The card takes a new start at its next retrace. With three pages, the one to draw on is hidden a
 * refresh after the flip before last; with two, only after the last. */
static void wait_for_hidden_page(const Card *card) {
    const int64_t refresh = SECOND / (card->size.height % 200 == 0 ? 70 : 59);
    while (pf__clock_now() - card->flipped_at[1] < refresh) {
    }
}

static void flip(Card *card) {
    if (!card->vesa_mode) {
        set_register(CRTC, START_HIGH, card->page * PAGE_STEP >> 8);
    } else if (card->page_count > 1 &&
               !call_vesa(
                   (Registers){.ax = 0x4F07, .dx = (uint32_t)(card->page * card->size.height)})) {
        card->page_count = 1;
    }
    card->flipped_at[1] = card->flipped_at[0];
    card->flipped_at[0] = pf__clock_now();
    if (card->page_count == 2) {
        wait_for_retrace();
    }
}

void pf__card_show(Card *card, pf_rect box, const uint8_t *const *rows, const pf_palette *palette) {
    /* The last frame's copy is of no use for another box, and nor is any page. */
    if (memcmp(&card->boxes[card->page], &box, sizeof box) != 0) {
        memset(card->boxes, 0, sizeof card->boxes);
    }
    note_changes(card, box, rows);
    wait_for_hidden_page(card);
    card->page = (card->page + 1) % card->page_count;
    prepare_page(card, box, palette);
    draw(card, box, rows);
    flip(card);
    set_palette(card, palette);
}
