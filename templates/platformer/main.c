/* Collect the coins and reach the flag. Arrows run, Space jumps. The level is assets/level.txt. */
#include <pageflip.h>

#define RUN_SPEED PF_FIXED(1.75)
#define JUMP_SPEED PF_FIXED(5.2)
#define GRAVITY PF_FIXED(0.25)
#define FASTEST_FALL PF_FIXED(6)

enum { JUMP };
enum { MAX_COINS = 200, LATE_JUMP_TICKS = 6 };
enum { STAND_FRAME, RUN_FRAME, RUN_FRAMES = 2, JUMP_FRAME = RUN_FRAME + RUN_FRAMES };

/* All that changes in play goes here. It holds no pointers. */
typedef struct {
    pf_body hero;
    pf_camera camera;
    pf_changes taken[PF_CHANGES(MAX_COINS)];
    int coins, flip, ticks_in_air, has_won;
} Game;

static pf_image hero_sheet, hills;
static pf_terrain level;
static pf_sound jump_sound, coin_sound, hurt_sound;

static void load(pf_app *app) {
    /* A letter's place in the legend is its frame in tiles.png. */
    static const pf_tile_rule rules[] = {
        {.letters = "=", .shape = {PF_SHAPE_ONE_WAY}},
        {.letters = "^", .class_name = "spikes"},
        {.letters = "F", .class_name = "flag"},
        {.letters = "o", .class_name = "coin", .frame_count = 4, .frame_ticks = 8},
        {0},
    };
    pf_load_palette(app, "tiles.png", NULL);
    pf_map_desc desc = {.tiles = pf_load_sheet(app, "tiles.png", 16, 16),
                        .legend = " #%B=^,Fo",
                        .solid = "#%B",
                        .markers = "@",
                        .rules = rules};
    pf_map map = pf_load_map_with(app, "level.txt", &(pf_map_options){.desc = desc});
    Game *game = pf_state(app);
    level = (pf_terrain){pf_app_gfx(app), map, game->taken};
    if (!pf_find_object(&level, "@", NULL)) {
        pf_fail(app, "level.txt has no @ for the hero to start on");
    }
    hero_sheet = pf_load_sheet(app, "hero.png", 16, 16);
    hills = pf_load_image(app, "hills.png");
    jump_sound = pf_make_sound(app, "jump", pf_sound_preset(PF_SOUND_JUMP));
    coin_sound = pf_make_sound(app, "coin", pf_sound_preset(PF_SOUND_COIN));
    hurt_sound = pf_make_sound(app, "hurt", pf_sound_preset(PF_SOUND_HIT));
}

static void go_to_start(Game *game) {
    pf_rect start = pf_find_box(&level, "@");
    memset(&game->hero, 0, sizeof game->hero);
    game->hero.box = (pf_rect){start.x + 3, start.y + 2, 10, 14};
}

static void init(pf_app *app, Game *game) {
    (void)app;
    memset(game, 0, sizeof *game);
    pf_reset_changes(game->taken, sizeof game->taken);
    go_to_start(game);
    game->camera.dead_zone = (pf_size){32, 48};
}

static void move_hero(pf_app *app, Game *game) {
    pf_body *hero = &game->hero;
    int way = pf_axis_x(app, 0);
    hero->dx = way * RUN_SPEED;
    if (way != 0) {
        game->flip = way < 0 ? PF_FLIP_X : 0;
    }
    /* A jump still counts just after a ledge, and letting go cuts it short. */
    game->ticks_in_air = hero->on_floor ? 0 : game->ticks_in_air + 1;
    if (pf_pressed(app, 0, JUMP) && game->ticks_in_air < LATE_JUMP_TICKS) {
        hero->dy = -JUMP_SPEED;
        game->ticks_in_air = LATE_JUMP_TICKS;
        pf_play_sound(app, jump_sound);
    } else if (pf_released(app, 0, JUMP) && hero->dy < 0) {
        hero->dy /= 2;
    }
    hero->dy = pf_min(hero->dy + GRAVITY, FASTEST_FALL);
    hero->drops = pf_held(app, 0, PF_DOWN);
    pf_body_move(hero, &level);
}

static void update(pf_app *app, Game *game) {
    if (game->has_won) {
        if (pf_pressed(app, 0, PF_CONFIRM) || pf_mouse_pressed(app, PF_MOUSE_LEFT)) {
            init(app, game);
        }
        return;
    }
    move_hero(app, game);

    pf_rect bounds = pf_describe_terrain(&level).bounds;
    pf_cell coin;
    if (pf_touches(&level, game->hero.box, "coin", &coin) && pf_set_cell(&level, coin, 0)) {
        game->coins++;
        pf_play_sound(app, coin_sound);
    }
    if (game->hero.box.y > bounds.height ||
        (pf_touches(&level, game->hero.box, "spikes", NULL) && game->hero.on_floor)) {
        go_to_start(game);
        pf_camera_shake(&game->camera, 4, 20);
        pf_play_sound(app, hurt_sound);
    }
    game->has_won = pf_touches(&level, game->hero.box, "flag", NULL);
    game->camera.bounds = bounds;
    pf_camera_follow(&game->camera, game->hero.box.x, game->hero.box.y);
}

static void draw(pf_canvas *page, const Game *game) {
    int scroll = pf_wrap(game->camera.x / 4, page->width);
    pf_draw_image(page, hills, -scroll, 0);
    pf_draw_image(page, hills, page->width - scroll, 0);

    pf_use_camera(page, &game->camera);
    pf_draw_terrain(page, &level);
    const pf_body *hero = &game->hero;
    int frame = hero->dx != 0 ? RUN_FRAME + page->tick / 7 % RUN_FRAMES : STAND_FRAME;
    pf_draw_image_with(page, pf_frame(hero_sheet, hero->on_floor ? frame : JUMP_FRAME),
                       hero->box.x - 3, hero->box.y - 2, &(pf_image_style){.flip = game->flip});

    pf_reset_view(page);
    pf_text_style style = {.color = PF_WHITE, .outline = true};
    pf_draw_text_with(page, 6, 6, &style, "Coins %d", game->coins);
    if (game->has_won) {
        style.align = PF_ALIGN_CENTER;
        pf_draw_text_with(page, page->width / 2, 64, &style, "Well done!\n\n%s plays again",
                          pf_control_name(page, 0, PF_CONFIRM));
    }
}

/* Saves and replays belong to the id, so keep it when you change the title. */
PF_GAME(Game, .title = "Untitled", .id = "untitled",
        .actions = {[JUMP] = {"jump", {"space z up"}, "a"}}, .load = load, .init = init,
        .update = update, .draw = draw)
