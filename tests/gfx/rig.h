/* Random canvases for property tests. A test paints what it expects, a pixel at a time, into a copy
 * of the whole buffer, so a write outside the viewport fails it. Buffers have their exact size, so
 * AddressSanitizer sees any read beyond one. */
#ifndef PF_TESTS_GFX_RIG_H
#define PF_TESTS_GFX_RIG_H

#include "support/support.h"

#include <limits.h>

__extension__ typedef __int128 Huge;

typedef struct Rig {
    pf_rng rng;
    pf_gfx *gfx;
    pf_canvas canvas;
    uint8_t *expected;
    size_t size;
    int trial;
} Rig;

/* A pixel of the viewport, in the coordinates that drawing calls take. */
typedef struct Spot {
    int64_t x, y;
    uint8_t *expected;
} Spot;

static inline int roll(Rig *rig, int low, int high) { return pf_rng_range(&rig->rng, low, high); }
static inline bool one_in(Rig *rig, int count) { return roll(rig, 1, count) == 1; }

/* Any int, with every magnitude and both ends of the range common. */
static inline int roll_extreme(Rig *rig) {
    if (one_in(rig, 4)) {
        return one_in(rig, 2) ? INT_MIN + roll(rig, 0, 2) : INT_MAX - roll(rig, 0, 2);
    }
    int any = roll(rig, INT_MIN, INT_MAX);
    return any >> roll(rig, 0, 28);
}

static inline int saturated(int64_t value) {
    return (int)(value < INT_MIN ? INT_MIN : value > INT_MAX ? INT_MAX : value);
}

/* A position on the canvas, or up to `margin` off it. */
static inline pf_point roll_near(Rig *rig, int margin) {
    const pf_canvas *canvas = &rig->canvas;
    int64_t x = roll(rig, -margin, canvas->width + margin);
    int64_t y = roll(rig, -margin, canvas->height + margin);
    return (pf_point){saturated(x - canvas->origin.x), saturated(y - canvas->origin.y)};
}

/* Random bytes, to free. */
static inline uint8_t *roll_bytes(Rig *rig, size_t size) {
    assert_true(size > 0);
    uint8_t *bytes = malloc(size);
    assert_non_null(bytes);
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)pf_rng_next(&rig->rng);
    }
    return bytes;
}

static inline void roll_canvas(Rig *rig) {
    bool wide = one_in(rig, 12);
    int width = roll(rig, 1, wide ? 700 : 90);
    int height = roll(rig, 1, wide ? 40 : 30);
    int pitch = width + (one_in(rig, 2) ? roll(rig, 0, 40) : 0);
    rig->size = (size_t)pitch * (size_t)(height - 1) + (size_t)width;
    rig->canvas = pf_canvas_wrap(rig->gfx, roll_bytes(rig, rig->size), width, height, pitch);
    rig->expected = malloc(rig->size);
    assert_non_null(rig->expected);
    memcpy(rig->expected, rig->canvas.pixels, rig->size);
    if (one_in(rig, 2)) {
        int x = roll(rig, -2, width / 2);
        int y = roll(rig, -2, height / 2);
        width = roll(rig, 0, width + 4);
        pf_set_viewport(&rig->canvas, x, y, width, roll(rig, 0, height + 4));
    }
    if (one_in(rig, 2)) {
        int x = one_in(rig, 8) ? roll_extreme(rig) : roll(rig, -50, 50);
        pf_set_origin(&rig->canvas, x, one_in(rig, 8) ? roll_extreme(rig) : roll(rig, -50, 50));
    }
}

static inline int spot_count(const Rig *rig) {
    return rig->canvas.viewport.width * rig->canvas.viewport.height;
}

static inline Spot spot_of(const Rig *rig, int index) {
    const pf_canvas *canvas = &rig->canvas;
    int64_t x = canvas->viewport.x + index % canvas->viewport.width;
    int64_t y = canvas->viewport.y + index / canvas->viewport.width;
    return (Spot){x - canvas->origin.x, y - canvas->origin.y,
                  &rig->expected[y * canvas->pitch + x]};
}

static inline bool in_box(int64_t x, int64_t y, pf_rect box) {
    return x >= box.x && x - box.x < box.width && y >= box.y && y - box.y < box.height;
}

static inline void check_canvas(const Rig *rig) {
    for (size_t i = 0; i < rig->size; i++) {
        if (rig->canvas.pixels[i] != rig->expected[i]) {
            fail_msg("%s kernels, trial %d: pixel (%d, %d) is %d, not %d", pf_gfx_kernels(rig->gfx),
                     rig->trial, (int)i % rig->canvas.pitch, (int)i / rig->canvas.pitch,
                     rig->canvas.pixels[i], rig->expected[i]);
        }
    }
}

/* Runs the same trials under every kernel set that this machine has. Each set must match what the
 * trial expects, and end with the same pixels as the scalar one. */
static inline void run_trials(int count, void (*trial)(Rig *rig)) {
    static const char *const sets[] = {"scalar", "words", "sse2", "avx2", "avx512", "neon", "wasm"};
    uint64_t scalar_hash = 0;
    for (int set = 0; set < PF_COUNT(sets); set++) {
        Rig rig = {.rng = pf_rng_seed(1)};
        rig.gfx = pf_gfx_create(&(pf_gfx_options){.kernels = sets[set]}, NULL);
        assert_true(rig.gfx || set > 0);
        uint64_t hash = 0;
        for (; rig.gfx && rig.trial < count; rig.trial++) {
            roll_canvas(&rig);
            trial(&rig);
            check_canvas(&rig);
            hash = pf_hash(rig.canvas.pixels, rig.size, hash);
            free(rig.canvas.pixels);
            free(rig.expected);
        }
        scalar_hash = set == 0 ? hash : scalar_hash;
        assert_true(!rig.gfx || hash == scalar_hash);
        pf_gfx_destroy(rig.gfx);
    }
}

/* Compares the top left of a canvas with rows of '.' for index 0 and hex digits. */
static inline void assert_picture(const pf_canvas *canvas, const char *const *rows) {
    for (int y = 0; rows[y]; y++) {
        char found[80] = {0};
        for (int x = 0; rows[y][x]; x++) {
            int index = canvas->pixels[y * canvas->pitch + x];
            found[x] = ".123456789abcdef?"[pf_min(index, 16)];
        }
        assert_string_equal(found, rows[y]);
    }
}

#define ROWS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Setting up and tearing down a test whose state is a 16x16 canvas with a pf_gfx of its own. */
static inline int open_canvas(void **state) {
    *state = pf_canvas_create(pf_gfx_create(NULL, NULL), 16, 16, NULL);
    return *state ? 0 : -1;
}

static inline int close_canvas(void **state) {
    pf_canvas *canvas = *state;
    pf_gfx_destroy(canvas->gfx);
    pf_canvas_destroy(canvas);
    return 0;
}

#define canvas_test(name) cmocka_unit_test_setup_teardown(name, open_canvas, close_canvas)

#endif
