/* Field of view, against lines from middle to middle; and fog. */
#include <math.h>

#include "paths/cave.h"

static Cave cave;
static pf_sight_options options;
static uint8_t seen[MAX_SIDE][MAX_SIDE];

static bool is_opaque(pf_point cell) {
    int tile = wrap_cell(&cave, &cell) ? cave.tiles[cell.y][cell.x] : WALL;
    return tile == GLASS   ? !options.see_through[0]
           : tile == SMOKE ? options.opaque[0] != NULL
                           : is_solid_tile(tile);
}

/* A line is stopped where it crosses the middle row or column of a wall. One that only touches
 * walls' edges gets through, if they are all on the same side of it. */
static bool is_line_clear(pf_point from, int x, int y) {
    int depth = pf_max(abs(x), abs(y));
    for (int lean = -1; lean <= 1; lean += 2) {
        bool is_clear = true;
        for (int i = 1; i < depth; i++) {
            pf_point cell = {from.x + (int)floor((double)x * i / depth + 0.5 + lean * 1e-6),
                             from.y + (int)floor((double)y * i / depth + 0.5 + lean * 1e-6)};
            is_clear &= !is_opaque(cell);
        }
        if (is_clear) {
            return true;
        }
    }
    return false;
}

static bool is_in_view(int x, int y) {
    double turn = remainder(atan2(y, x) / (2 * M_PI) - options.facing / 65536.0, 1);
    return (!options.radius || x * x + y * y <= options.radius * (options.radius + 1)) &&
           (!options.cone || (!x && !y) || fabs(turn) <= options.cone / 131072.0 + 1e-9);
}

static bool has_line(pf_point from, pf_point to) {
    for (int i = 0; i < 9; i++) {
        int x = to.x - from.x + (cave.wrap_x ? (i % 3 - 1) * cave.columns : 0);
        int y = to.y - from.y + (cave.wrap_y ? (i / 3 - 1) * cave.rows : 0);
        if ((!cave.wrap_x || abs(x) <= cave.columns / 2) &&
            (!cave.wrap_y || abs(y) <= cave.rows / 2) && is_in_view(x, y) &&
            is_line_clear(from, x, y)) {
            return true;
        }
    }
    return false;
}

TEST(open_cells_are_seen_along_clear_lines_and_from_both_ends) {
    pf_rng rng = pf_rng_seed(4);
    for (int round = 0; round < 600; round++) {
        random_cave(&cave, &rng);
        options = (pf_sight_options){.radius = one_in(&rng, 2) ? pf_rng_range(&rng, 1, 20) : 0};
        options.facing = pf_rng_range(&rng, -16, 32) * (PF_ONE / 16);
        options.cone = one_in(&rng, 3) ? pf_rng_range(&rng, 1, 7) * (PF_ONE / 8) : 0;
        options.hides_walls = one_in(&rng, 4);
        options.see_through[0] = one_in(&rng, 2) ? "glass" : NULL;
        options.opaque[0] = one_in(&rng, 2) ? "smoke" : NULL;
        pf_point eye = random_cell(&cave, &rng);
        memset(seen, 0, sizeof seen);
        pf_look_from(PF_CELLS(seen), &cave.terrain, eye, &options);
        EACH_CELL(&cave, cell) {
            bool is_seen = seen[cell.y][cell.x] == PF_IN_SIGHT;
            assert_int_equal(pf_can_see(&cave.terrain, eye, cell, &options), is_seen);
            if (!is_opaque(cell) || same_cell(cell, eye)) {
                assert_int_equal(is_seen, has_line(eye, cell));
            } else if (options.hides_walls || has_line(eye, cell)) {
                assert_int_equal(is_seen, !options.hides_walls);
            }
            if (!is_opaque(cell) && !is_opaque(eye) && !options.cone) {
                assert_int_equal(pf_can_see(&cave.terrain, cell, eye, &options), is_seen);
            }
        }
        free_cave(&cave);
    }
}

static void assert_seen(const char *wanted) {
    char text[200] = "";
    char *end = text;
    EACH_CELL(&cave, cell) {
        *end++ = " .*"[pf_sight_at(PF_CELLS(seen), &cave.terrain, cell)];
        if (cell.x == cave.columns - 1) {
            *end++ = '|';
        }
    }
    assert_string_equal(text, wanted);
}

TEST(a_room_shows_all_its_walls_and_is_remembered) {
    type_cave(&cave, "###########|#      #  #|###########|");
    memset(seen, 0, sizeof seen);
    pf_look_from(PF_CELLS(seen), &cave.terrain, (pf_point){1, 1}, NULL);
    assert_seen("********   |********   |********   |");
    pf_look_from(PF_CELLS(seen), &cave.terrain, (pf_point){9, 1}, NULL);
    assert_seen(".......****|.......****|.......****|");
    pf_look_from(PF_CELLS(seen), &cave.terrain, (pf_point){1, 1},
                 &(pf_sight_options){.radius = 1, .adds = true});
    assert_seen("***....****|***....****|***....****|");
    free_cave(&cave);
}

TEST(fog_covers_each_pixel_by_its_cell) {
    pf_rng rng = pf_rng_seed(5);
    pf_remap dim;
    memset(&dim, 7, sizeof dim);
    for (int round = 0; round < 100; round++) {
        random_cave(&cave, &rng);
        EACH_CELL(&cave, cell) { seen[cell.y][cell.x] = (uint8_t)pf_rng_range(&rng, 0, 2); }
        pf_canvas *page = pf_canvas_create(cave.gfx, 90, 70, NULL);
        pf_clear(page, 9);
        pf_set_viewport(page, 3, 5, 80, 60);
        int left = pf_rng_range(&rng, -60, 60);
        int top = pf_rng_range(&rng, -60, 60);
        pf_set_origin(page, -left, -top);
        pf_fog_style style = {3, round % 2 ? &dim : NULL};
        pf_draw_fog(page, &cave.terrain, PF_CELLS(seen), &style);
        for (int i = 0; i < 90 * 70; i++) {
            int x = i % 90 + left;
            int y = i / 90 + top;
            pf_point cell = pf_cell_at(cave.gfx, cave.terrain.map, x, y);
            int sight = wrap_cell(&cave, &cell) ? seen[cell.y][cell.x] : PF_UNSEEN;
            int colors[] = {3, style.remembered ? 7 : (x + y) & 1 ? 9 : 3, 9};
            assert_int_equal(page->pixels[i / 90 * page->pitch + i % 90],
                             pf_rect_contains(page->viewport, i % 90, i / 90) ? colors[sight] : 9);
        }
        pf_canvas_destroy(page);
        free_cave(&cave);
    }
}

TEST(mistakes_are_named) {
    uint8_t small[2][3] = {0};
    type_cave(&cave, "    |    |");
    pf_look_from(PF_CELLS(small), &cave.terrain, (pf_point){0}, NULL);
    assert_heard("`seen` must be PF_CELLS of a uint8_t array of at least [2][4]");
    pf_look_from(PF_CELLS(seen), &cave.terrain, (pf_point){4, 0}, NULL);
    assert_heard("column 4, row 0 is outside");
    pf_can_see(&cave.terrain, (pf_point){0}, (pf_point){0},
               &(pf_sight_options){.opaque = {"smok"}});
    assert_heard("did you mean 'smoke'?");
    assert_int_equal(pf_sight_at(PF_CELLS(seen), &cave.terrain, (pf_point){-1, 0}), PF_UNSEEN);
    free_cave(&cave);
}

RUN_TESTS(cmocka_unit_test(open_cells_are_seen_along_clear_lines_and_from_both_ends),
          cmocka_unit_test(a_room_shows_all_its_walls_and_is_remembered),
          cmocka_unit_test(fog_covers_each_pixel_by_its_cell), cmocka_unit_test(mistakes_are_named))
