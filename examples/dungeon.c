/* A dungeon in first person: find the two keys, and take the crown. To look round a level of your
 * own, name a Tiled map, or a text map like assets/dungeon/level.txt: dungeon FILE. */
#include <pageflip.h>

enum { FIRE, USE, SIDE_LEFT, SIDE_RIGHT, MAP, STEPS, FLY, FOG, RISE, SINK };
enum { WIDTH = 320, HEIGHT = 180, MAX_THINGS = 128, DOORS = 16, FOGS = 3, STEP_TICKS = 16 };
enum { FULL_HEALTH = 100, RELOAD_TICKS = 18, BURST_TICKS = 15 };
/* The palette has 16 shades of each. */
enum { GRAY = 0, GOLD = 80, RED = 96, STEEL = 160, JADE = 176 };
/* The frames of things.png. */
enum {
    WATCHER,
    GOLD_KEY = 8,
    STEEL_KEY,
    CROWN,
    URN,
    BRAZIER,
    BURST = BRAZIER + 3,
    WAND = BURST + 3
};

typedef struct {
    pf_walker body;
    int kind, health, hurt_ticks; /* it is gone at no health */
} Thing;

typedef struct {
    pf_walker you;
    Thing things[MAX_THINGS];
    pf_door doors[DOORS];
    int count, health, carried; /* a bit for each kind */
    int reload, pain, stride;
    int shows_map, by_steps, flies, fog;
    int step_ticks, step_ahead, step_right, step_turn;
} Game;

static pf_terrain level;
static pf_maze maze;
static pf_image things, ceiling, sky;
static pf_light lights[FOGS];
static pf_remap flash, dim;

static void load(pf_app *app) {
    static const pf_color fogs[FOGS] = {{0, 0, 0}, {56, 88, 48}, {128, 144, 192}};
    static const pf_tile_rule rules[] = {{",", .class_name = "outdoors"},
                                         {"D", .class_name = "door"},
                                         {"G", .class_name = "gold door"},
                                         {"S", .class_name = "steel door"},
                                         {0}};
    const pf_palette *palette = pf_app_palette(app);
    pf_load_palette(app, "dungeon/tiles.png", NULL);
    pf_image tiles = pf_load_sheet(app, "dungeon/tiles.png", 64, 64);
    things = pf_load_sheet(app, "dungeon/things.png", 64, 64);
    ceiling = pf_load_image(app, "dungeon/ceiling.png");
    sky = pf_load_image(app, "dungeon/sky.png");
    pf_map_options options = {{.tiles = tiles,
                               .legend = " ,#%=&WDGS",
                               .solid = "#%=&W",
                               .markers = "@egs*ot",
                               .rules = rules},
                              PF_MATCH_COLORS};
    const char *file = pf_file_argument(app) ? pf_file_argument(app) : "dungeon/level.txt";
    Game *game = pf_state(app);
    level = (pf_terrain){pf_app_gfx(app), pf_load_map_with(app, file, &options)};
    maze = (pf_maze){level.gfx, level.map, .doors = game->doors, .door_count = DOORS};
    for (int i = 0; i < FOGS; i++) {
        pf_light_build(&lights[i], palette, fogs[i], pf_rgb(255, 255, 255));
    }
    pf_remap_tint(&flash, palette, pf_rgb(255, 255, 255), 190);
    pf_remap_tint(&dim, palette, pf_rgb(0, 0, 0), 190);
}

static void init(pf_app *app, Game *game) {
    static const struct {
        const char *mark;
        int kind, health;
    } kinds[] = {{"e", WATCHER, 3}, {"g", GOLD_KEY, 1}, {"s", STEEL_KEY, 1},
                 {"*", CROWN, 1},   {"o", URN, 1},      {"t", BRAZIER, 1}};
    *game = (Game){.health = FULL_HEALTH};
    const pf_object *start = pf_find_object(&level, "@", NULL);
    start = start ? start : pf_find_object(&level, "start", NULL);
    game->you = start ? pf_walker_on(&maze, start) : (pf_walker){PF_FIXED(1.5), PF_FIXED(1.5)};
    game->flies = !start;
    for (int i = 0; i < PF_COUNT(kinds); i++) {
        const pf_object *at = NULL;
        while (game->count < MAX_THINGS && (at = pf_find_object(&level, kinds[i].mark, at))) {
            game->things[game->count] =
                (Thing){pf_walker_on(&maze, at), kinds[i].kind, kinds[i].health};
            game->things[game->count++].body.angle = pf_random(app, 0, PF_ONE);
        }
    }
}

/* There is one for each thing, so that a hit's number is the thing's. */
static void list_sprites(const Game *game, int tick, pf_maze_sprite *sprites) {
    for (int i = 0; i < game->count; i++) {
        const Thing *thing = &game->things[i];
        bool is_whole = thing->health > 0;
        int frame = thing->kind + (thing->kind == BRAZIER) * ((tick / 6 + i) % 3);
        frame = is_whole ? frame : BURST + (BURST_TICKS - thing->hurt_ticks) * 3 / BURST_TICKS;
        sprites[i] = (pf_maze_sprite){
            is_whole || thing->hurt_ticks ? pf_frame(things, frame) : (pf_image){0},
            thing->body.x,
            thing->body.y,
            .lift = thing->kind < URN ? pf_sin(tick % 128 * 512 + i * 9000) / 32 : 0,
            .views = frame == WATCHER ? 8 : 1,
            .angle = thing->body.angle,
            .radius = frame == WATCHER || frame == URN ? PF_FIXED(0.28) : 0,
            .bright = frame >= BRAZIER,
            .remap = is_whole && thing->hurt_ticks > BURST_TICKS / 2 ? &flash : NULL};
    }
}

/* ---- Moving ---- */

static void move_freely(pf_app *app, Game *game) {
    pf_walker *you = &game->you;
    pf_point mouse = pf_mouse_motion(app);
    pf_fixed speed = game->flies ? PF_ONE / 8 : PF_ONE / 20;
    int right = pf_held(app, 0, SIDE_RIGHT) - pf_held(app, 0, SIDE_LEFT);
    int lift = pf_held(app, 0, RISE) - pf_held(app, 0, SINK);
    you->angle = pf_wrap(you->angle + pf_axis_x(app, 0) * PF_ONE / 140 + mouse.x * 24, PF_ONE);
    you->tilt = pf_clamp(you->tilt - mouse.y * 120, -PF_ONE / 3, PF_ONE / 3);
    pf_maze_walk(game->flies ? NULL : &maze, you, -pf_axis_y(app, 0) * speed, right * speed);
    game->stride = (game->stride + (pf_axis_y(app, 0) || right) * PF_ONE / 36) % PF_ONE;
    you->rise = game->flies
                    ? pf_clamp(you->rise + lift * PF_ONE / 64, -PF_FIXED(0.45), PF_FIXED(0.45))
                    : pf_sin(game->stride) / 64;
}

/* A cell or a quarter turn at a time. */
static void move_by_steps(pf_app *app, Game *game) {
    pf_walker *you = &game->you;
    if (game->step_ticks == 0) {
        *you = (pf_walker){pf_floor(you->x) * PF_ONE + PF_ONE / 2,
                           pf_floor(you->y) * PF_ONE + PF_ONE / 2,
                           pf_round(4 * you->angle) % 4 * PF_ONE / 4};
        game->step_turn = pf_axis_x(app, 0);
        game->step_ahead = game->step_turn ? 0 : -pf_axis_y(app, 0);
        game->step_right = game->step_turn || game->step_ahead
                               ? 0
                               : pf_held(app, 0, SIDE_RIGHT) - pf_held(app, 0, SIDE_LEFT);
        pf_walker goal = *you;
        pf_maze_walk(NULL, &goal, game->step_ahead * PF_ONE, game->step_right * PF_ONE);
        bool is_open = game->flies || !pf_maze_blocks(&maze, pf_floor(goal.x), pf_floor(goal.y));
        game->step_ticks =
            game->step_turn || (is_open && (game->step_ahead || game->step_right)) ? STEP_TICKS : 0;
    }
    if (game->step_ticks > 0) {
        game->step_ticks--;
        you->angle += game->step_turn * PF_ONE / 4 / STEP_TICKS;
        pf_maze_walk(NULL, you, game->step_ahead * PF_ONE / STEP_TICKS,
                     game->step_right * PF_ONE / STEP_TICKS);
    }
}

/* ---- Play ---- */

static void open_door(Game *game) {
    pf_maze_hit hit = pf_maze_scan(&maze, &game->you, NULL, 0);
    const char *kind = pf_describe_tile(level.gfx, level.map, hit.tile, 0).class_name;
    int key = strcmp(kind, "gold door") == 0    ? 1 << GOLD_KEY
              : strcmp(kind, "steel door") == 0 ? 1 << STEEL_KEY
                                                : 0;
    if (hit.kind == PF_HIT_DOOR && hit.distance < PF_FIXED(1.75) && (game->carried & key) == key) {
        pf_open_door(game->doors, DOORS, hit.column, hit.row, 300);
    }
}

static void shoot(Game *game) {
    pf_maze_sprite sprites[MAX_THINGS];
    list_sprites(game, 0, sprites);
    pf_maze_hit hit = pf_maze_scan(&maze, &game->you, sprites, game->count);
    game->reload = RELOAD_TICKS;
    if (hit.kind == PF_HIT_SPRITE) {
        Thing *thing = &game->things[hit.sprite];
        thing->health--;
        thing->hurt_ticks = BURST_TICKS;
        game->health = pf_min(game->health + 15 * (thing->kind == URN), FULL_HEALTH);
    }
}

/* A watcher drifts about until you are in front of it, or have hurt it. */
static void run_watcher(Game *game, Thing *thing, pf_fixed gap) {
    pf_walker *body = &thing->body;
    pf_walker gaze = {body->x, body->y, pf_atan2(game->you.y - body->y, game->you.x - body->x)};
    bool is_alert = thing->health < 3 || gap < 2 * PF_ONE || pf_cos(gaze.angle - body->angle) > 0;
    bool hunts = is_alert && !game->flies && pf_maze_scan(&maze, &gaze, NULL, 0).distance > gap;
    body->angle += hunts ? pf_sin(gaze.angle - body->angle) / 40 : 40;
    if (hunts && gap < PF_FIXED(1.1) && game->pain == 0) {
        game->health -= 10;
        game->pain = 40;
    } else if (gap > PF_ONE && pf_maze_walk(&maze, body, PF_ONE / (hunts ? 45 : 120), 0) &&
               !hunts) {
        body->angle += PF_ONE / 60;
    }
    body->angle = pf_wrap(body->angle, PF_ONE);
    pf_hold_doors(game->doors, DOORS, body);
}

static void run_things(Game *game) {
    for (Thing *thing = game->things; thing < game->things + game->count; thing++) {
        pf_fixed gap = pf_length(thing->body.x - game->you.x, thing->body.y - game->you.y);
        thing->hurt_ticks -= thing->hurt_ticks > 0;
        if (thing->health > 0 && thing->kind == WATCHER) {
            run_watcher(game, thing, gap);
        } else if (thing->health > 0 && thing->kind < URN && gap < PF_FIXED(0.6)) {
            game->carried |= 1 << thing->kind;
            thing->health = 0;
        }
    }
}

static void update(pf_app *app, Game *game) {
    game->shows_map ^= pf_pressed(app, 0, MAP);
    game->by_steps ^= pf_pressed(app, 0, STEPS);
    game->flies ^= pf_pressed(app, 0, FLY);
    game->fog = (game->fog + pf_pressed(app, 0, FOG)) % FOGS;
    game->reload -= game->reload > 0;
    game->pain -= game->pain > 0;
    pf_set_pointer_mode(app, game->by_steps ? PF_POINTER_SHOWN : PF_POINTER_RELATIVE);
    (game->by_steps || game->step_ticks ? move_by_steps : move_freely)(app, game);
    if (pf_pressed(app, 0, USE)) {
        open_door(game);
    }
    if (pf_held(app, 0, FIRE) && game->reload == 0) {
        shoot(game);
    }
    run_things(game);
    pf_hold_doors(game->doors, DOORS, &game->you);
    pf_move_doors(game->doors, DOORS, 0);
    if (pf_pressed(app, 0, PF_PAUSE)) {
        pf_show_options(app);
    } else if (game->health <= 0) {
        init(app, game);
    }
}

/* ---- Drawing ---- */

static void draw_overhead(pf_canvas *page, const Game *game) {
    enum { CELL = 6, REACH = WIDTH / CELL / 2 + 1 };
    pf_point you = {pf_mul(CELL, game->you.x), pf_mul(CELL, game->you.y)};
    pf_remap_rect(page, 0, 0, WIDTH, HEIGHT, &dim);
    pf_set_origin(page, WIDTH / 2 - you.x, HEIGHT / 2 - you.y);
    for (int row = you.y / CELL - REACH; row <= you.y / CELL + REACH; row++) {
        for (int column = you.x / CELL - REACH; column <= you.x / CELL + REACH; column++) {
            if (pf_maze_blocks(&maze, column, row)) {
                pf_tile tile = pf_cell_tile(&level, 0, column, row);
                pf_image art = pf_describe_tile(level.gfx, level.map, tile, 0).image;
                pf_draw_image_with(page, art, column * CELL, row * CELL,
                                   &(pf_image_style){.width = CELL, .height = CELL});
            }
        }
    }
    for (const Thing *thing = game->things; thing < game->things + game->count; thing++) {
        if (thing->health > 0 && thing->kind < URN) {
            pf_fill_ellipse(page, pf_mul(CELL, thing->body.x), pf_mul(CELL, thing->body.y), 1, 1,
                            13 + (thing->kind == WATCHER ? RED : GOLD));
        }
    }
    pf_fill_ellipse(page, you.x, you.y, 2, 2, JADE + 15);
    pf_draw_line(page, you.x, you.y, you.x + pf_mul(8, pf_cos(game->you.angle)),
                 you.y + pf_mul(8, pf_sin(game->you.angle)), JADE + 15);
}

static void draw_status(pf_canvas *page, const Game *game) {
    pf_reset_view(page);
    pf_fill_rect(page, 4, 4, 2 + FULL_HEALTH / 2, 6, GRAY + 1);
    pf_fill_rect(page, 5, 5, game->health / 2, 4, RED + 11);
    for (int kind = GOLD_KEY; kind <= CROWN; kind++) {
        if (game->carried >> kind & 1) {
            pf_draw_image(page, pf_frame(things, kind), WIDTH - 52 - 34 * (kind - GOLD_KEY), -26);
        }
    }
    pf_text_style text = {.color = GOLD + 15, .align = PF_ALIGN_CENTER, .outline = true};
    pf_draw_text_with(page, WIDTH / 2, 60, &text, "%s",
                      game->carried >> CROWN & 1 ? "The crown is yours!" : "");
    pf_draw_text(page, 4, HEIGHT + 2, STEEL + 11,
                 game->flies ? "Flying: R up, C down" : "WASD walk   Space open   X shoot");
    pf_draw_text(page, 4, HEIGHT + 11, STEEL + 8, "M map   T %s   F %s   L fog",
                 game->by_steps ? "mouse" : "steps", game->flies ? "land" : "fly");
}

static void draw(pf_canvas *page, const Game *game) {
    pf_maze_sprite sprites[MAX_THINGS];
    list_sprites(game, page->tick, sprites);
    bool flares = game->reload > RELOAD_TICKS - 5;
    pf_set_viewport(page, 0, 0, WIDTH, HEIGHT);
    pf_draw_maze(page, &maze, &game->you,
                 &(pf_maze_style){sprites, game->count, &lights[game->fog],
                                  .reach = game->flies ? PF_FIXED(60) : PF_FIXED(13),
                                  .dimmer = flares ? -8 : 0, .ceiling = ceiling, .sky = sky});
    pf_point sway = {pf_mul(4, pf_sin(game->stride)), game->reload / 2};
    if (!game->flies) {
        pf_draw_image_with(
            page, pf_frame(things, WAND), 160 + sway.x, HEIGHT - 92 + sway.y,
            &(pf_image_style){.width = 96, .height = 96, .remap = flares ? &flash : NULL});
        pf_draw_ellipse(page, WIDTH / 2, HEIGHT / 2, 1, 1, JADE + 15);
    }
    if (game->shows_map) {
        draw_overhead(page, game);
    }
    draw_status(page, game);
    pf_palette_fade(&page->palette, 1, 255, pf_rgb(255, 0, 0), 3 * game->pain - 40);
}

PF_GAME(Game, .title = "Dungeon", .argument = "MAP", .load = load, .init = init, .update = update,
        .draw = draw,
        .actions = {[FIRE] = {"fire", {"x enter mouse_left"}, "rt x"},
                    [USE] = {"use", {"space e mouse_right"}, "a"},
                    [SIDE_LEFT] = {"side_left", {"a"}, "lb"},
                    [SIDE_RIGHT] = {"side_right", {"d"}, "rb"},
                    [MAP] = {"map", {"m tab"}, "back"},
                    [STEPS] = {"steps", {"t"}, "y"},
                    [FLY] = {"fly", {"f"}, "ls"},
                    [FOG] = {"fog", {"l"}, "rs"},
                    [RISE] = {"rise", {"r"}, "rs_up"},
                    [SINK] = {"sink", {"c"}, "rs_down"},
                    [PF_LEFT] = {.keys = {"left"}},
                    [PF_RIGHT] = {.keys = {"right"}},
                    [PF_UP] = {.keys = {"up w"}},
                    [PF_DOWN] = {.keys = {"down s"}}})
