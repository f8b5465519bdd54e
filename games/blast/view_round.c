#include "view.h"

enum { HALF = TILE / 2, HOT_TICKS = 45, FALL_HEIGHT = 14 * TILE };

static pf_point corner_of(const Game *game, int cell) {
    pf_point middle = pixel_of(game, middle_of(cell));
    return (pf_point){middle.x - HALF, middle.y - HALF};
}

static void draw_shadow(pf_canvas *page, pf_point at, int half_width) {
    static const int insets[] = {5, 2, 0, 0, 2, 5};
    for (int i = 0; i < PF_COUNT(insets); i++) {
        pf_remap_rect(page, at.x - half_width + insets[i], at.y + 4 + 2 * i,
                      2 * (half_width - insets[i]), 2, &art.shadow);
    }
}

static void draw_floor(pf_canvas *page, const Game *game, int index) {
    const Round *round = &game->round;
    const Cell *cell = &round->cells[index];
    pf_point at = corner_of(game, index);
    int below_top = round->cells[beside(index, UP)].ground == FLOOR ? 0 : 7;
    pf_remap_rect(page, at.x, at.y, TILE, below_top, &art.shadow);
    if (round->cells[beside(index, LEFT)].ground != FLOOR) {
        pf_remap_rect(page, at.x, at.y + below_top, 4, TILE - below_top, &art.shadow);
    }
    if (cell->item) {
        int bob = pf_mul(2, pf_sin((page->tick + 9 * index) % 64 * (PF_ONE / 64)));
        pf_draw_image(page, pf_frame(art.items, cell->item - 1), at.x, at.y + bob);
    }
    if (cell->flame) {
        int stage = (FLAME_TICKS - cell->flame) * FLAME_STAGES / FLAME_TICKS;
        pf_draw_image(page, pf_frame(art.flames, 16 * stage + (cell->arms >> 1)), at.x, at.y);
    }
}

/* A burning crate glows, darkens and sinks. */
static void draw_crate(pf_canvas *page, const Game *game, int index) {
    const Arena *arena = arena_at(game->arena);
    int flame = game->round.cells[index].flame;
    pf_point at = corner_of(game, index);
    pf_image_style style = {.flip = pf_tile_flip(arena->crates[index])};
    if (flame) {
        style.remap = &art.burning[(FLAME_TICKS - flame) * PF_COUNT(art.burning) / FLAME_TICKS];
        style.width = style.height = pf_min(TILE, 3 * flame + 4);
        at = (pf_point){at.x + (TILE - style.width) / 2, at.y + TILE - style.height};
    }
    pf_image image =
        pf_describe_tile(page->gfx, arena->terrain.map, arena->crates[index], page->tick).image;
    pf_draw_image_with(page, image, at.x, at.y, &style);
}

static void draw_cells(pf_canvas *page, const Game *game) {
    for (int i = 0; i < CELLS; i++) {
        int ground = game->round.cells[i].ground;
        pf_point at = corner_of(game, i);
        if (ground == FLOOR) {
            draw_floor(page, game, i);
        } else if (ground == CRATE) {
            draw_crate(page, game, i);
        } else if (ground == FALLEN) {
            pf_draw_image(page, art.block, at.x, at.y);
        }
        /* The shadow of a coming block deepens in three steps. */
        for (int step = ticks_to_doom(&game->round, i) / FALL_TICKS; step < 3; step++) {
            pf_remap_rect(page, at.x + 2, at.y + 2, TILE - 4, TILE - 4, &art.shadow);
        }
    }
}

static void draw_bomb(pf_canvas *page, const Game *game, const Bomb *bomb) {
    pf_point at = pixel_of(game, bomb->at);
    bool is_hot = bomb->fuse < HOT_TICKS;
    int frame = is_hot ? bomb->fuse / 3 % 4 + 4 * (bomb->fuse / 6 % 2 == 0) : bomb->fuse / 7 % 4;
    draw_shadow(page, at, 13);
    pf_draw_image(page, pf_frame(art.bomb, frame), at.x - HALF, at.y - 23);
}

static int frame_of(const Game *game, const Bomber *bomber, int tick) {
    enum { SPIN_TICKS = 36 };
    if (bomber->life == DEAD) {
        return bomber->dead_ticks < SPIN_TICKS
                   ? ROBOT_SPIN + bomber->dead_ticks / 3 % 4
                   : ROBOT_SLUMP + pf_min((bomber->dead_ticks - SPIN_TICKS) / 4, 3);
    }
    if (game->over_ticks > FLAME_TICKS && game->screen != TITLE) {
        return ROBOT_CHEER + tick / 4 % ROBOT_ROW;
    }
    return (bomber->facing - 1) * ROBOT_ROW + bomber->stride / 48 % ROBOT_ROW;
}

static void draw_bomber(pf_canvas *page, const Game *game, int seat) {
    const Bomber *bomber = &game->round.bombers[seat];
    pf_point at = pixel_of(game, bomber->at);
    bool flashes = bomber->safe_ticks / 4 % 2 ||
                   (bomber->dead_ticks > DYING_TICKS - 16 && bomber->dead_ticks % 4 < 2);
    draw_shadow(page, at, 12);
    pf_draw_image_with(page, pf_frame(art.robot, frame_of(game, bomber, page->tick)), at.x - 20,
                       at.y - 31,
                       &(pf_image_style){.remap = flashes ? &art.flash : &art.teams[seat]});
    if (bomber->shield && bomber->life == ALIVE) {
        pf_draw_ellipse(page, at.x, at.y - 7, 18, 21, CYAN + 4 + page->tick / 4 % 4);
        pf_draw_ellipse(page, at.x, at.y - 7, 19, 22, CYAN + 2);
    }
}

/* From the back row to the front, and in each the bombs before the bombers. */
static void draw_figures(pf_canvas *page, const Game *game) {
    const Round *round = &game->round;
    for (int row = 0; row < ROWS; row++) {
        for (int i = 0; i < ALL_BOMBS; i++) {
            if (round->bombs[i].fuse && cell_at(round->bombs[i].at) / COLUMNS == row) {
                draw_bomb(page, game, &round->bombs[i]);
            }
        }
        for (int seat = 0; seat < SEATS; seat++) {
            const Bomber *bomber = &round->bombers[seat];
            if (bomber->life != ABSENT && bomber->dead_ticks < DYING_TICKS &&
                cell_at(bomber->at) / COLUMNS == row) {
                draw_bomber(page, game, seat);
            }
        }
    }
}

static void draw_falling_blocks(pf_canvas *page, const Game *game) {
    for (int i = 0; game->over_ticks <= FLAME_TICKS && i < CELLS; i++) {
        int left = ticks_to_doom(&game->round, i);
        if (left < FALL_TICKS) {
            pf_point at = corner_of(game, i);
            pf_draw_image(page, art.block, at.x, at.y - left * FALL_HEIGHT / FALL_TICKS);
        }
    }
}

static void draw_name_tags(pf_canvas *page, const Game *game) {
    for (int seat = 0; seat < SEATS; seat++) {
        if (game->drivers[seat] == HUMAN) {
            pf_point at = pixel_of(game, game->round.bombers[seat].at);
            pf_text_style style = small_text(WHITE, PF_ALIGN_CENTER);
            int y = at.y - 38 + page->tick / 10 % 2 * 2;
            pf_fill_triangle(page, at.x - 7, y - 1, at.x + 8, y - 1, at.x, y + 8, BLACK);
            pf_fill_triangle(page, at.x - 5, y, at.x + 6, y, at.x, y + 6, team_color(seat, 8));
            pf_draw_text_with(page, at.x, y - 10, &style, "%s",
                              seat == pf_local_player(page) ? "You" : game->names[seat]);
        }
    }
}

void draw_round(pf_canvas *page, const Game *game, int top) {
    const Arena *arena = arena_at(game->arena);
    pf_rect bounds = pf_describe_terrain(&arena->terrain).bounds;
    int shake = (game->shake_ticks + 3) / 4 * (game->shake_ticks % 2 * 2 - 1);
    pf_clear(page, BLACK);
    pf_set_origin(page, (WIDTH - bounds.width) / 2 + shake, (top + HEIGHT - bounds.height) / 2);
    if (arena->crate_layer > 0) {
        pf_draw_terrain_with(page, &arena->terrain,
                             &(pf_map_style){.layer_count = arena->crate_layer});
    }
    draw_cells(page, game);
    draw_figures(page, game);
    pf_draw_terrain_with(page, &arena->terrain,
                         &(pf_map_style){.first_layer = arena->crate_layer + 1});
    pf_draw_particles(page, game->particles, MAX_PARTICLES);
    draw_falling_blocks(page, game);
    if (game->screen == COUNTDOWN) {
        draw_name_tags(page, game);
    }
    pf_reset_view(page);
}
