/* Find the gems. Arrows turn and walk, Space opens a door. The maze is assets/level.txt. */
#include <pageflip.h>

#define WALK_SPEED PF_FIXED(0.05)
#define TURN_SPEED PF_FIXED(0.006)
#define REACH PF_FIXED(1.5)

enum { USE };
enum { MAX_GEMS = 64, MAX_OPEN_DOORS = 8, DOOR_TICKS = 180 };

/* All that changes in play goes here. It holds no pointers. */
typedef struct {
    pf_walker you;
    pf_door doors[MAX_OPEN_DOORS];
    pf_point gems[MAX_GEMS]; /* in cells, as fixed point */
    int gem_count;
} Game;

static pf_image gem_sheet, ceiling;
static pf_terrain level;
static pf_maze maze;
static pf_light light;
static pf_sound gem_sound, door_sound;

static void load(pf_app *app) {
    /* A letter's place in the legend is its frame in tiles.png. */
    static const pf_tile_rule rules[] = {{.letters = "D", .class_name = "door"}, {0}};
    pf_load_palette(app, "tiles.png", NULL);
    pf_map_desc desc = {.tiles = pf_load_sheet(app, "tiles.png", 64, 64),
                        .legend = " #BWD",
                        .solid = "#BW",
                        .markers = "@*",
                        .rules = rules};
    pf_map map = pf_load_map_with(app, "level.txt", &(pf_map_options){.desc = desc});
    Game *game = pf_state(app);
    level = (pf_terrain){pf_app_gfx(app), map};
    maze = (pf_maze){level.gfx, map, .doors = game->doors, .door_count = MAX_OPEN_DOORS};
    ceiling = pf_load_image(app, "ceiling.png");
    gem_sheet = pf_load_sheet(app, "gem.png", 16, 16);
    pf_light_build(&light, pf_app_palette(app), pf_rgb(8, 8, 20), pf_rgb(255, 244, 224));
    gem_sound = pf_make_sound(app, "gem", pf_sound_preset(PF_SOUND_COIN));
    door_sound = pf_make_sound(app, "door", pf_sound_preset(PF_SOUND_THUD));
}

static void init(pf_app *app, Game *game) {
    (void)app;
    memset(game, 0, sizeof *game);
    game->you = pf_walker_on(&maze, pf_find_object(&level, "@", NULL));
    const pf_object *marker = NULL;
    while (game->gem_count < MAX_GEMS && (marker = pf_find_object(&level, "*", marker))) {
        pf_walker middle = pf_walker_on(&maze, marker);
        game->gems[game->gem_count++] = (pf_point){middle.x, middle.y};
    }
}

static void update(pf_app *app, Game *game) {
    if (game->gem_count == 0 &&
        (pf_pressed(app, 0, PF_CONFIRM) || pf_mouse_pressed(app, PF_MOUSE_LEFT))) {
        init(app, game);
    }
    pf_walker *you = &game->you;
    you->angle = pf_wrap(you->angle + pf_axis_x(app, 0) * TURN_SPEED, PF_ONE);
    pf_maze_walk(&maze, you, -pf_axis_y(app, 0) * WALK_SPEED, 0);

    pf_maze_hit ahead = pf_maze_scan(&maze, you, NULL, 0);
    if (pf_pressed(app, 0, USE) && ahead.kind == PF_HIT_DOOR && ahead.distance < REACH) {
        pf_open_door(game->doors, MAX_OPEN_DOORS, ahead.column, ahead.row, DOOR_TICKS);
        pf_play_sound(app, door_sound);
    }
    pf_hold_doors(game->doors, MAX_OPEN_DOORS, you);
    pf_move_doors(game->doors, MAX_OPEN_DOORS, 0);

    for (int i = game->gem_count - 1; i >= 0; i--) {
        if (pf_length(game->gems[i].x - you->x, game->gems[i].y - you->y) < PF_ONE / 2) {
            game->gems[i] = game->gems[--game->gem_count];
            pf_play_sound(app, gem_sound);
        }
    }
}

static void draw(pf_canvas *page, const Game *game) {
    pf_maze_sprite sprites[MAX_GEMS];
    pf_fixed bob = pf_sin(page->tick % 120 * PF_ONE / 120) / 32;
    for (int i = 0; i < game->gem_count; i++) {
        sprites[i] = (pf_maze_sprite){gem_sheet, game->gems[i].x, game->gems[i].y,
                                      .lift = PF_ONE / 5 + bob, .bright = true};
    }
    pf_draw_maze(page, &maze, &game->you,
                 &(pf_maze_style){sprites, game->gem_count, &light, .ceiling = ceiling});

    pf_text_style style = {.color = PF_WHITE, .outline = true};
    if (game->gem_count > 0) {
        pf_draw_text_with(page, 6, 6, &style, "Gems to find: %d", game->gem_count);
    } else {
        pf_draw_text_with(page, 6, 6, &style, "All found! %s plays again",
                          pf_control_name(page, 0, PF_CONFIRM));
    }
}

/* Saves and replays belong to the id, so keep it when you change the title. */
PF_GAME(Game, .title = "Untitled", .id = "untitled", .actions = {[USE] = {"use", {"space e"}, "a"}},
        .load = load, .init = init, .update = update, .draw = draw)
