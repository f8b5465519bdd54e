/* A tick of fire over the whole screen: the mean of four neighbours, less 1. */
#include "../screen.h"

enum { FRAMES = 32 };

static void prepare(Run *run) {
    memcpy(run->output, random_bytes(run, run->output_size), run->output_size);
    run->data = run->screen;
}

static void ours(void *data, int first, int end) {
    Screen *target = data;
    for (int i = first; i < end; i++) {
        pf_burn_fire(target->page, &target->rng, NULL);
    }
}

static void plain_tick(uint8_t *row, int width, int height, int pitch) {
    for (int y = 0; y < height - 1; y++, row += pitch) {
        const uint8_t *below = row + pitch;
        const uint8_t *further = y < height - 2 ? below + pitch : below;
        for (int x = 1; x < width - 1; x++) {
            int mean = (below[x - 1] + below[x] + below[x + 1] + further[x]) >> 2;
            row[x] = (uint8_t)(mean > 0 ? mean - 1 : 0);
        }
        row[0] = row[1];
        row[width - 1] = row[width - 2];
    }
    for (int x = 0; x < width; x++) {
        row[x] = (uint8_t)(row[x] > 0 ? row[x] - 1 : 0);
    }
}

static void plain(void *data, int first, int end) {
    const pf_canvas *page = ((Screen *)data)->page;
    for (int i = first; i < end; i++) {
        plain_tick(page->pixels, page->width, page->height, page->pitch);
    }
}

static void move_alone(void *data, int first, int end) {
    const pf_canvas *page = ((Screen *)data)->page;
    for (int i = first; i < end; i++) {
        SDL_memmove(page->pixels, page->pixels + page->pitch,
                    (size_t)page->pitch * (size_t)(page->height - 1));
    }
}

const Scene fire_scenes[] = {
    {.name = "fire",
     .unit = "frame",
     .items = FRAMES,
     .prepare = prepare,
     .ours = ours,
     .peers = {{"plain", plain}},
     .floor = move_alone},
    {0},
};
