/* Find the gems, and keep clear of the slimes. Arrows walk. The map is assets/level.txt. */
#include <stdlib.h>

#include <pageflip.h>

#define WALK_SPEED PF_FIXED(1.5)
#define SLIME_SPEED PF_FIXED(0.5)

enum { MAX_SLIMES = 32, MAX_GEMS = 200 };
/* The first of two frames each in figures.png. */
enum { DOWN_FRAME = 0, UP_FRAME = 2, SIDE_FRAME = 4, SLIME_FRAME = 6 };

/* All that changes in play goes here. It holds no pointers. */
typedef struct {
    pf_body hero, slimes[MAX_SLIMES];
    int slime_count, facing, flip;
    pf_camera camera;
    pf_changes taken[PF_CHANGES(MAX_GEMS)];
} Game;

static pf_image figures;
static pf_terrain level;
static pf_sound gem_sound, hurt_sound;

static void load(pf_app *app) {
    /* A letter's place in the legend is its frame in tiles.png. */
    static const pf_tile_rule rules[] = {
        {.letters = "*", .class_name = "gem"},
        {.letters = "~", .shape = {PF_SHAPE_SOLID}, .frame_count = 4, .frame_ticks = 16},
        {0},
    };
    pf_load_palette(app, "tiles.png", NULL);
    pf_map_desc desc = {.tiles = pf_load_sheet(app, "tiles.png", 16, 16),
                        .legend = " ,.T#=*~",
                        .solid = "T#",
                        .markers = "@s",
                        .rules = rules};
    pf_map map = pf_load_map_with(app, "level.txt", &(pf_map_options){.desc = desc});
    Game *game = pf_state(app);
    level = (pf_terrain){pf_app_gfx(app), map, game->taken};
    if (!pf_find_object(&level, "@", NULL)) {
        pf_fail(app, "level.txt has no @ for the hero to start on");
    }
    figures = pf_load_sheet(app, "figures.png", 16, 16);
    gem_sound = pf_make_sound(app, "gem", pf_sound_preset(PF_SOUND_COIN));
    hurt_sound = pf_make_sound(app, "hurt", pf_sound_preset(PF_SOUND_HIT));
}

/* Only the feet collide, so a head can pass in front of a wall. */
static pf_rect feet_in(pf_rect cell) { return (pf_rect){cell.x + 3, cell.y + 8, 10, 8}; }

static int gems_left(void) {
    return pf_find_cells(&level, pf_describe_terrain(&level).bounds, "gem", NULL, 0);
}

static void init(pf_app *app, Game *game) {
    (void)app;
    memset(game, 0, sizeof *game);
    pf_reset_changes(game->taken, sizeof game->taken);
    game->hero.box = feet_in(pf_find_box(&level, "@"));
    const pf_object *marker = NULL;
    while (game->slime_count < MAX_SLIMES && (marker = pf_find_object(&level, "s", marker))) {
        game->slimes[game->slime_count++].box = feet_in(marker->box);
    }
}

static void move_hero(pf_app *app, Game *game) {
    pf_point way = pf_stick(app, 0);
    pf_body_walk(&game->hero, &level, way, WALK_SPEED);
    if (way.x != 0 && abs(way.x) >= abs(way.y)) {
        game->facing = SIDE_FRAME;
        game->flip = way.x < 0 ? PF_FLIP_X : 0;
    } else if (way.y != 0) {
        game->facing = way.y < 0 ? UP_FRAME : DOWN_FRAME;
    }
}

static void move_slime(pf_app *app, pf_body *slime) {
    if (pf_random(app, 0, 40) == 0) {
        slime->dx = pf_random(app, -1, 1) * SLIME_SPEED;
        slime->dy = pf_random(app, -1, 1) * SLIME_SPEED;
    }
    pf_body_move(slime, &level);
}

static void update(pf_app *app, Game *game) {
    if ((pf_pressed(app, 0, PF_CONFIRM) || pf_mouse_pressed(app, PF_MOUSE_LEFT)) &&
        gems_left() == 0) {
        init(app, game);
    }
    move_hero(app, game);
    for (int i = 0; i < game->slime_count; i++) {
        move_slime(app, &game->slimes[i]);
        if (pf_rects_overlap(game->slimes[i].box, game->hero.box)) {
            game->hero.box = feet_in(pf_find_box(&level, "@"));
            pf_camera_shake(&game->camera, 4, 20);
            pf_play_sound(app, hurt_sound);
        }
    }
    pf_cell gem;
    if (pf_touches(&level, game->hero.box, "gem", &gem) && pf_set_cell(&level, gem, 0)) {
        pf_play_sound(app, gem_sound);
    }
    game->camera.bounds = pf_describe_terrain(&level).bounds;
    pf_camera_follow(&game->camera, game->hero.box.x, game->hero.box.y);
}

static pf_figure figure_of(const pf_body *body, int frame, int flip) {
    return (pf_figure){pf_frame(figures, frame), body->box.x - 3, body->box.y - 8,
                       .style = {.flip = flip}};
}

static void draw(pf_canvas *page, const Game *game) {
    const pf_body *hero = &game->hero;
    int step = hero->dx != 0 || hero->dy != 0 ? page->tick / 8 % 2 : 0;
    pf_figure all[1 + MAX_SLIMES] = {figure_of(hero, game->facing + step, game->flip)};
    for (int i = 0; i < game->slime_count; i++) {
        all[1 + i] = figure_of(&game->slimes[i], SLIME_FRAME + (page->tick / 16 + i) % 2, 0);
    }
    pf_use_camera(page, &game->camera);
    pf_draw_terrain_with(page, &level,
                         &(pf_map_style){.figures = all, .figure_count = 1 + game->slime_count});

    pf_reset_view(page);
    pf_text_style style = {.color = PF_WHITE, .outline = true};
    int left = gems_left();
    if (left > 0) {
        pf_draw_text_with(page, 6, 6, &style, "Gems to find: %d", left);
    } else {
        pf_draw_text_with(page, 6, 6, &style, "All found! %s plays again",
                          pf_control_name(page, 0, PF_CONFIRM));
    }
}

/* Saves and replays belong to the id, so keep it when you change the title. */
PF_GAME(Game, .title = "Untitled", .id = "untitled", .load = load, .init = init, .update = update,
        .draw = draw)
