/* A game that shows a still picture, says what input it gets, and does whatever --set asks. */
#include <pageflip.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Game {
    int32_t visits;
    double drift; /* after an int, where an i386 would not pad */
    float spin;
    uint64_t sums;
    pf_point stick;
} Game;

/* Each line goes straight to the disk, where the test is watching. */
#define SAY(...)                                                                                   \
    do {                                                                                           \
        FILE *log = fopen("LOG.TXT", "a");                                                         \
        fprintf(log, __VA_ARGS__);                                                                 \
        fclose(log);                                                                               \
    } while (0)

static void load(pf_app *app) {
    for (int i = 0; i < 256; i++) {
        pf_app_palette(app)->colors[i] = pf_rgb(i & 0xFC, i * 28 & 0xFC, i * 100 & 0xFC);
    }
    pf_make_sound(app, "tone", &(pf_recipe){PF_WAVE_SINE, 441, .hold_ms = 1000});
}

static void init(pf_app *app, Game *game) {
    pf_read_save(app, "a-slot-with-a-long-name", &game->visits, sizeof game->visits);
    game->visits++;
    pf_write_save(app, "a-slot-with-a-long-name", &game->visits, sizeof game->visits);
    SAY("visit %d\n", game->visits);
}

static uint64_t any_size(pf_rng *rng) {
    uint64_t bits = (uint64_t)pf_rng_next(rng) << 32;
    bits |= pf_rng_next(rng);
    return bits >> pf_rng_range(rng, 0, 63);
}

static void do_sums(pf_rng *rng, Game *game) {
    uint64_t a = any_size(rng);
    uint64_t b = any_size(rng) | 1;
    int64_t c = (int64_t)(a * b);
    int64_t d = (int64_t)(b >> 1 | 1) * (a & 1 ? -1 : 1);
    double tiny = (double)a * 1e-320 / (double)(b & 0xFFFF) * 0.37;
    game->spin = game->spin * 0.7F + (float)(int32_t)a / 3.3F - (float)c * 1e-12F;
    game->drift = game->drift * 0.9 + (double)game->spin / (double)d - (double)(uint32_t)b;
    const uint64_t results[] = {a / b,
                                a % b,
                                (uint64_t)(c / d),
                                (uint64_t)(c % d),
                                (uint64_t)(int64_t)game->drift,
                                (uint64_t)(int32_t)(game->spin / 64),
                                (double)game->spin < game->drift};
    char text[64];
    int length = snprintf(text, sizeof text, "%.20g %.3f %" PRIu64, tiny, (double)game->spin, a);
    game->sums = pf_hash(results, sizeof results, pf_hash(text, (size_t)length, game->sums));
}

static int recurse(volatile const int *depth) {
    volatile int deeper[64] = {*depth + 1};
    return *depth < 0 ? 0 : recurse(deeper) + deeper[1];
}

/* NOLINTBEGIN: each is a mistake on purpose */
static void go_wrong(pf_app *app, const char *how) {
    volatile int zero = pf_random(app, 0, 0);
    if (strcmp(how, "null") == 0) {
        ((volatile char *)(size_t)zero)[70000] = 1;
    } else if (strcmp(how, "code") == 0) {
        *(volatile char *)(size_t)load = 1;
    } else if (strcmp(how, "divide") == 0) {
        zero = pf_tick(app) / zero;
    } else if (strcmp(how, "recurse") == 0) {
        recurse(&zero);
    } else if (strcmp(how, "abort") == 0) {
        abort();
    }
    while (strcmp(how, "memory") == 0) {
        static char *volatile block;
        block = malloc(1 << 16);
        memset(block, 1, 1 << 16);
    }
    if (strcmp(how, "hang") == 0) {
        SAY("hanging\n");
        while (!zero) {
        }
    }
}
/* NOLINTEND */

static void tell_input(pf_app *app, Game *game) {
    int held = 0;
    for (int key = PF_KEY_A; key <= PF_KEY_RIGHT_GUI; key++) {
        held += pf_key_held(app, (pf_key)key);
    }
    for (int key = PF_KEY_A; key <= PF_KEY_RIGHT_GUI; key++) {
        if (pf_key_pressed(app, (pf_key)key)) {
            SAY("key %d of %d\n", key, held);
        }
    }
    const char *text = pf_typed_text(app);
    if (text[0]) {
        SAY("text %s\n", text);
    }
    for (int button = PF_MOUSE_LEFT; button <= PF_MOUSE_RIGHT; button++) {
        if (pf_mouse_pressed(app, (pf_mouse_button)button)) {
            SAY("click %d at %d %d\n", button, pf_mouse(app).x, pf_mouse(app).y);
        }
    }
    pf_point stick = {pf_axis_x(app, 0), pf_axis_y(app, 0)};
    if (stick.x != game->stick.x || stick.y != game->stick.y) {
        SAY("stick %d %d\n", stick.x, stick.y);
    }
    game->stick = stick;
    if (pf_pressed(app, 0, PF_CONFIRM)) {
        SAY("confirm\n");
    }
}

static void update(pf_app *app, Game *game) {
    for (int i = 0; i < pf_param_int(app, "sums", 0, 1000, 0); i++) {
        do_sums(pf_app_rng(app), game);
    }
    const char *mistake = pf_param(app, "wrong", "");
    if (pf_tick(app) == 20) {
        go_wrong(app, mistake);
    }
    if (pf_tick(app) % 60 == 10) {
        SAY("second %d\n", pf_tick(app) / 60);
    }
    pf_loop_sound(app, pf_find_sound(app, "tone"), 0, &(pf_play_options){.pan = -100});
    tell_input(app, game);
}

static void draw(pf_canvas *page, const Game *game) {
    (void)game;
    for (int y = 0; y < page->height; y++) {
        for (int x = 0; x < page->width; x++) {
            page->pixels[y * page->pitch + x] = (uint8_t)(x * 7 + y * 13 + x * y / 64);
        }
    }
    for (int y = 20; y < 40; y++) {
        pf_scanline_offset(page, y, y * 3, y % 5);
    }
    pf_scanline_color(page, 50, 9, page->palette.colors[200]);
    pf_scanline_color(page, 70, 9, page->palette.colors[9]);
}

static void init_any(pf_app *app, void *game) { init(app, game); }
static void update_any(pf_app *app, void *game) { update(app, game); }
static void draw_any(pf_canvas *page, const void *game) { draw(page, game); }

int main(int argc, char **argv) {
    char *size = getenv("SIZE");
    pf_config config = {.id = "the-probe-game",
                        .state_size = sizeof(Game),
                        .load = load,
                        .init = init_any,
                        .update = update_any,
                        .draw = draw_any};
    if (size) {
        config.width = (int)strtol(size, &size, 10);
        config.height = (int)strtol(size + 1, NULL, 10);
    }
    return pf_run(&config, argc, argv);
}
