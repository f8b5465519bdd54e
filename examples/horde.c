/* Three hundred slimes share one flow field, and the miner sees only what is in his line of sight.
 * Arrows walk, a click finds a path, and holding Confirm scares the slimes away. */
#include <pageflip.h>

enum { COLUMNS = 30, ROWS = 19, TILE = 16, SLIMES = 300, LONGEST_PATH = 100 };
/* The frames of delve.png, and its ramps of 16 colours. */
enum { ROCK, WALL, TORCH, FLOOR = TORCH + 4, MINER = FLOOR + 5 };
enum { TEAL = 32, VIOLET = 112 };

typedef struct {
    pf_body miner, slimes[SLIMES];
    pf_flow flow[PF_FLOW(COLUMNS, ROWS)];
    uint8_t seen[ROWS][COLUMNS];
    pf_point path[LONGEST_PATH];
    int path_length, next, scares;
} Game;

static pf_image art;
static pf_terrain cave;
static pf_remap dusk;

static void load(pf_app *app) {
    static const char *const rows[] = {
        "##############################", "#==t===t==###=====t====t=====#",
        "#..,....;.###...,.......;....#", "#.;..#....===..##..,..##..,..#",
        "#....=..,......==.....==.....#", "#,........###.....;..........#",
        "####.##########.#######..#####", "####.####==t===.===t###.;#####",
        "#===.=t##..,....;...###..==t=#", "#..,...==...#...#.,.=t=......#",
        "#.;.........=.,.=........#.,.#", "#...#..##.;.........###..=...#",
        "#.,.=..##...#...#..;###,.....#", "#......##,..=...=...#####.####",
        "###.#####.....;.....#####.####", "#==.==t=######.######=t==.===#",
        "#..;....===t==.======...,....#", "#,.....,..........;........;.#",
        "##############################", NULL};
    static const pf_tile_rule rules[] = {{"t", .frame_count = 4}, {0}};
    pf_load_palette(app, "delve.png", NULL);
    pf_remap_tint(&dusk, pf_app_palette(app), pf_rgb(4, 4, 24), 150);
    art = pf_load_sheet(app, "delve.png", TILE, TILE);
    pf_map_desc desc = {
        .tiles = art, .rows = rows, .legend = "#=t123.,;", .solid = "#=t", .rules = rules};
    cave = (pf_terrain){pf_app_gfx(app), pf_map_create(pf_app_gfx(app), &desc, NULL)};
}

static void init(pf_app *app, Game *game) {
    game->miner.box = (pf_rect){2 * TILE + 3, 10 * TILE + 4, 10, 8};
    game->path_length = pf_plan_path(&cave, pf_cell_under(&cave, game->miner.box),
                                     (pf_point){27, 2}, game->path, LONGEST_PATH, NULL);
    for (pf_body *slime = game->slimes; slime < game->slimes + SLIMES; slime++) {
        do {
            slime->box = (pf_rect){pf_random(app, 0, COLUMNS * TILE - 7), 0, 7, 6};
            slime->box.y = pf_random(app, 0, ROWS * TILE - 6);
        } while (!pf_box_fits(&cave, slime->box));
    }
}

static pf_camera camera_of(const Game *game) {
    return pf_camera_on(&cave, game->miner.box.x, game->miner.box.y);
}

static void move_miner(pf_app *app, Game *game) {
    pf_body *miner = &game->miner;
    if (pf_mouse_pressed(app, PF_MOUSE_LEFT)) {
        pf_camera camera = camera_of(game);
        pf_rect view = pf_camera_view(&camera);
        pf_rect click = {view.x + pf_mouse(app).x, view.y + pf_mouse(app).y, 1, 1};
        int length =
            pf_plan_path(&cave, pf_cell_under(&cave, miner->box), pf_cell_under(&cave, click),
                         game->path, LONGEST_PATH, &(pf_path_options){.nearest = true});
        game->path_length = pf_min(length, LONGEST_PATH);
        game->next = 0;
    }
    miner->dx = pf_axis_x(app, 0) * PF_FIXED(1.5);
    miner->dy = pf_axis_y(app, 0) * PF_FIXED(1.5);
    if (miner->dx || miner->dy) {
        game->path_length = 0;
    } else if (game->next < game->path_length) {
        game->next += pf_body_approach(miner, &cave, game->path[game->next], PF_FIXED(1.5));
    }
    pf_body_move(miner, &cave);
}

static void update(pf_app *app, Game *game) {
    move_miner(app, game);
    pf_look_from(PF_CELLS(game->seen), &cave, pf_cell_under(&cave, game->miner.box),
                 &(pf_sight_options){.radius = 9});

    game->scares = pf_held(app, 0, PF_CONFIRM);
    pf_flow_to_box(game->flow, sizeof game->flow, &cave, game->miner.box,
                   &(pf_path_options){.flees = game->scares});
    for (int i = 0; i < SLIMES; i++) {
        pf_body_follow(&game->slimes[i], game->flow, PF_FIXED(0.5) + i % 4 * PF_FIXED(0.1));
    }
    pf_bodies_separate(game->slimes, SLIMES, sizeof game->slimes[0], &cave);
    for (int i = 0; i < SLIMES; i++) {
        pf_body_move(&game->slimes[i], &cave);
    }
}

static void draw_slime(pf_canvas *page, pf_rect box, int ramp, int hop) {
    pf_fill_ellipse(page, box.x + 3, box.y + 3 - hop, 4, 3, ramp + 2);
    pf_fill_ellipse(page, box.x + 3, box.y + 3 - hop, 3, 2, ramp + 10);
    pf_draw_line(page, box.x + 2, box.y + 1 - hop, box.x + 4, box.y + 1 - hop, ramp + 14);
    pf_draw_point(page, box.x + 2, box.y + 3 - hop, PF_BLACK);
    pf_draw_point(page, box.x + 4, box.y + 3 - hop, PF_BLACK);
}

static void draw(pf_canvas *page, const Game *game) {
    pf_camera camera = camera_of(game);
    pf_use_camera(page, &camera);
    pf_draw_terrain(page, &cave);
    for (int i = 0; i < SLIMES; i++) {
        pf_point cell = pf_cell_under(&cave, game->slimes[i].box);
        if (game->seen[cell.y][cell.x] == PF_IN_SIGHT) {
            draw_slime(page, game->slimes[i].box, game->scares ? VIOLET : TEAL,
                       (page->tick + i * 5) / 10 % 2);
        }
    }
    pf_draw_fog(page, &cave, PF_CONST_CELLS(game->seen), &(pf_fog_style){.remembered = &dusk});
    for (int i = game->next; i < game->path_length; i++) {
        pf_rect cell = pf_cell_box(&cave, game->path[i]);
        pf_fill_rect(page, cell.x + 7, cell.y + 7, 2, 2, PF_YELLOW);
    }
    const pf_body *miner = &game->miner;
    int step = miner->dx || miner->dy ? page->tick / 6 % 2 : 0;
    pf_draw_image(page, pf_frame(art, MINER + step), miner->box.x - 3, miner->box.y - 8);
}

PF_GAME(Game, .title = "Horde", .load = load, .init = init, .update = update, .draw = draw)
