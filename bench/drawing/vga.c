/* Screens drawn the DOS way, on the simulated card. The floor is a plain store for each pixel or,
 * where each sets the map mask, a search of the 64 KB that a pointer may have written. */
#include <pageflip/vga.h>

#include "../screen.h"

enum { WIDTH = 320, ROWS = 200, SIDE = 20, VIDEO = 0xA000 };
enum { SEQUENCER = 0x3C4, MAP_MASK = 2, GRAPHICS = 0x3CE, READ_MAP = 4 };

typedef struct Card {
    bool planar;
    uint8_t array[4 + SIDE * SIDE];
    uint8_t pixels[ROWS][WIDTH];
    uint8_t window[0x10000];
} Card;

static void prepare(Run *run) {
    Card *card = run->data = bench_allocate(run, sizeof *card);
    pf_vga_mode mode = *(const pf_vga_mode *)run->options;
    char *words[] = {HEADLESS_WORDS, NULL};
    pf_vga_open(NULL, PF_COUNT(words) - 1, words);
    bench_restore_signals();
    pf_vga_set_mode(mode);
    card->planar = mode == PF_VGA_MODE_X;
    if (!card->planar) {
        pf_vga_get(0, 0, SIDE - 1, SIDE - 1, card->array, sizeof card->array);
        memcpy(card->array + 4, random_bytes(run, sizeof card->array), sizeof card->array - 4);
    }
    run->output = card->pixels;
    run->output_size = sizeof card->pixels;
}

static void read_back(Run *run) {
    Card *card = run->data;
    if (!card->planar) {
        memcpy(card->pixels, pf_vga_pointer(VIDEO, 0), sizeof card->pixels);
        return;
    }
    for (int plane = 0; plane < 4; plane++) {
        pf_vga_outpw(GRAPHICS, plane << 8 | READ_MAP);
        for (int at = plane; at < ROWS * WIDTH; at += 4) {
            card->pixels[at / WIDTH][at % WIDTH] = (uint8_t)pf_vga_peek(VIDEO, at / 4);
        }
    }
}

static void choose_plane(int x) { pf_vga_outpw(SEQUENCER, 0x100 << x % 4 | MAP_MASK); }

static void draw_plane(int y, int plane) {
    choose_plane(plane);
    for (int x = plane; x < WIDTH; x += 4) {
        pf_vga_poke(VIDEO, (y * WIDTH + x) / 4, x + y);
    }
}

/* Each item is the row `i`. */
#define EACH(name, step, call)                                                                     \
    BENCH_TURNS(                                                                                   \
        name, Card, (void)scene; for (int x = 0; x < WIDTH; x += (step)) { call; })

EACH(poke, 1, pf_vga_poke(VIDEO, i *WIDTH + x, x + i))
EACH(bios, 1,
     pf_vga_interrupt(0x10, &(pf_vga_regs){.ax = (uint16_t)(0xC00 | (uint8_t)(x + i)),
                                           .cx = (uint16_t)x,
                                           .dx = (uint16_t)i}))
EACH(put, SIDE *SIDE,
     pf_vga_put(i * 7 % 300, i % 180, scene->array, sizeof scene->array, PF_VGA_XOR))
EACH(planar_poke, 1, choose_plane(x); pf_vga_poke(VIDEO, (i * WIDTH + x) / 4, x + i))
EACH(planar_store, 1, choose_plane(x);
     *(uint8_t *)pf_vga_pointer(VIDEO, (i * WIDTH + x) / 4) = (uint8_t)(x + i))
EACH(by_planes, WIDTH / 4, draw_plane(i, x / (WIDTH / 4)))
EACH(one_search, 1, scene->pixels[i][x] = memchr(scene->window, 1, sizeof scene->window) != NULL)
EACH(plain, 1, ((volatile uint8_t *)scene->pixels[i])[x] = (uint8_t)(x + i))

#define DOS(name, rows, pixels, mode, work, least)                                                 \
    {                                                                                              \
        name, "pixel", rows, pixels, .sizeless = true, OPTIONS(pf_vga_mode, mode),                 \
                                     .prepare = prepare, .ours = work, .collect = read_back,       \
                                     .floor = least                                                \
    }

const Scene vga_scenes[] = {
    DOS("vga_poke", ROWS, WIDTH, PF_VGA_13H, poke, plain),
    DOS("vga_bios_pixel", ROWS, WIDTH, PF_VGA_13H, bios, plain),
    DOS("vga_put", ROWS, (SIDE * SIDE), PF_VGA_13H, put, plain),
    DOS("modex_putpixel", 16, WIDTH, PF_VGA_MODE_X, planar_poke, one_search),
    DOS("modex_pointer", 16, WIDTH, PF_VGA_MODE_X, planar_store, one_search),
    DOS("modex_by_planes", ROWS, WIDTH, PF_VGA_MODE_X, by_planes, plain),
    {0},
};
