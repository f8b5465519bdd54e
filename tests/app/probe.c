/* A game for the tests of the runner. Its state sums up all of its input, so any input that a
 * replay loses changes the hash. */
#include <stdio.h>

#include <pageflip.h>

enum { JUMP };

typedef struct Progress {
    int32_t runs;
    int32_t added_later;
} Progress;

typedef struct Game {
    uint64_t sum;
    int64_t quit_at;
} Game;

static void load(pf_app *app) {
    static const char *const names[] = {"art", "more_art"};
    for (int i = 0; i < PF_COUNT(names); i++) {
        const char *file = pf_param(app, names[i], NULL);
        if (file) {
            pf_load_sprite(app, file);
        }
    }
}

static void init(pf_app *app, Game *game) {
    Progress progress = {0, -1};
    size_t size = pf_param_int(app, "old", 0, 1, 0) ? sizeof progress.runs : sizeof progress;
    pf_read_save(app, "progress", &progress, size);
    const char *name = pf_param(app, "name", "");
    printf("runs=%d added_later=%d name=%s\n", progress.runs, progress.added_later, name);
    game->sum = pf_hash(name, strlen(name), (uint64_t)progress.runs);
    game->quit_at = pf_param_int(app, "quit_at", 0, 1000, -1);
    progress.runs++;
    pf_write_save(app, "progress", &progress, size);
}

static void add(Game *game, int value) { game->sum = pf_hash(&value, sizeof value, game->sum); }

static void update(pf_app *app, Game *game) {
    for (int player = 0; player < 2; player++) {
        for (int action = 0; action < PF_MAX_ACTIONS; action++) {
            bool is_declared = action == JUMP || (action >= PF_LEFT && action <= PF_PAUSE);
            add(game, is_declared && pf_held(app, player, action));
        }
        add(game, pf_stick(app, player).x);
        add(game, pf_stick(app, player).y);
        if (pf_pressed(app, player, JUMP) || pf_released(app, player, JUMP)) {
            printf("%d p%d %s\n", pf_tick(app), player + 1,
                   pf_held(app, player, JUMP) ? "jumps" : "lands");
        }
    }
    for (pf_key key = PF_KEY_A; key <= PF_KEY_RIGHT_GUI; key++) {
        add(game, pf_key_held(app, key));
    }
    int others[] = {pf_mouse(app).x,        pf_mouse(app).y,
                    pf_mouse_motion(app).x, pf_mouse_motion(app).y,
                    pf_mouse_wheel(app),    pf_mouse_held(app, PF_MOUSE_RIGHT),
                    pf_interrupted(app),    pf_random(app, 0, 999)};
    game->sum = pf_hash(others, sizeof others, game->sum);
    game->sum = pf_hash(pf_typed_text(app), strlen(pf_typed_text(app)), game->sum);
    if (pf_tick(app) == game->quit_at) {
        pf_quit(app);
    }
}

static void draw(pf_canvas *page, const Game *game) {
    pf_clear(page, page->tick);
    pf_draw_point(page, 1, 0, (int)(game->sum & 255));
}

PF_GAME(Game, .title = "Probe!", .players = 2, .actions = {[JUMP] = {"jump", {"z", "q"}, "a"}},
        .load = load, .init = init, .update = update, .draw = draw)
