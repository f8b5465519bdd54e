/* The light table here turns every index into its level, so a pixel says how lit it is. */
#include "support/heard.h"

enum { WIDTH = 80, HEIGHT = 60, COLUMNS = 9, ROWS = 5 };

static pf_gfx *gfx;
static pf_canvas *page;
static pf_door doors[1];
static pf_maze maze;
static pf_light light;
static uint8_t glow[ROWS][COLUMNS];
static pf_maze_style style;

static int set_up(void **state __attribute__((unused))) {
    static const char *const rows[] = {"#########", "#   #   #", "#   D   #",
                                       "#   #   #", "#########", NULL};
    gfx = pf_gfx_create(NULL, NULL);
    page = pf_canvas_create(gfx, WIDTH, HEIGHT, NULL);
    pf_map_desc desc = {.rows = rows,
                        .solid = "#",
                        .rules = (const pf_tile_rule[]){{"D", .class_name = "door"}, {0}}};
    maze = (pf_maze){gfx, pf_map_create(gfx, &desc, NULL), .doors = doors, .door_count = 1};
    for (int level = 0; level < PF_LIGHT_LEVELS; level++) {
        memset(&light.levels[level], level, sizeof(pf_remap));
    }
    memset(glow, 0, sizeof glow);
    memset(doors, 0, sizeof doors);
    style = (pf_maze_style){.light = &light, .dimmer = 99, .cell_light = PF_CELLS(glow)};
    listen_for_mistakes();
    return 0;
}

static int tear_down(void **state __attribute__((unused))) {
    pf_canvas_destroy(page);
    pf_gfx_destroy(gfx);
    return heard.count;
}

static int brightest_seen(pf_walker viewer) {
    int most = 0;
    pf_draw_maze(page, &maze, &viewer, &style);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        most = pf_max(most, pf_read_point(page, i % WIDTH, i / WIDTH));
    }
    return most;
}

TEST(a_lamp_lights_its_own_room_until_the_door_opens) {
    const pf_maze_lamp lamp = {PF_FIXED(6.5), PF_FIXED(2.5), PF_FIXED(8)};
    pf_light_cells(PF_CELLS(glow), &maze, &lamp, 1);
    assert_int_equal(glow[2][6], 255);
    assert_int_equal(glow[2][5], 255 * 63 * 63 / 64 / 64);
    assert_int_equal(glow[2][3], 0);
    for (pf_fixed angle = 0; angle < PF_ONE; angle += PF_ONE / 8) {
        assert_in_range(brightest_seen((pf_walker){PF_FIXED(6.5), PF_FIXED(2.5), angle}), 26, 31);
        assert_int_equal(brightest_seen((pf_walker){PF_FIXED(1.5), PF_FIXED(1.5), angle}), 0);
    }
    doors[0] = (pf_door){4, 2, PF_ONE, -1};
    pf_light_cells(PF_CELLS(glow), &maze, &lamp, 1);
    assert_true(glow[2][3] > 150 && glow[1][3] == 0 && glow[2][5] == 255);
}

TEST(light_runs_evenly_over_floors_and_walls_and_falls_on_sprites) {
    for (int row = 0; row < ROWS; row++) {
        glow[row][3] = 255;
    }
    const pf_image dot =
        pf_image_from_text(gfx, &(pf_image_text){.rows = (const char *[]){"1", NULL}}, NULL);
    const pf_maze_sprite sprite = {dot, PF_FIXED(3), PF_FIXED(2.5), .height = PF_ONE / 8,
                                   .lift = PF_ONE / 2};
    style.field_of_view = PF_ONE / 4;
    brightest_seen((pf_walker){PF_FIXED(2.5), PF_FIXED(3.9), PF_ONE * 3 / 4});
    for (int y = HEIGHT / 2; y < HEIGHT; y += 14) {
        for (int x = 27; x < 53; x++) {
            assert_in_range(pf_read_point(page, x + 1, y) - pf_read_point(page, x, y) + 1, 0, 3);
        }
        assert_true(pf_read_point(page, 53, y) - pf_read_point(page, 27, y) >= 6);
    }
    style.sprites = &sprite;
    style.sprite_count = 1;
    brightest_seen((pf_walker){PF_FIXED(1.5), PF_FIXED(2.5)});
    assert_in_range(pf_read_point(page, WIDTH / 2, HEIGHT / 2 - 2), 15, 16);
}

TEST(unlit_cells_change_nothing_and_any_lamp_is_safe) {
    pf_rng rng = {0};
    style.dimmer = 2;
    for (int trial = 0; trial < 300; trial++) {
        pf_walker viewer = {0};
        viewer.x = pf_rng_range(&rng, -PF_ONE, 10 * PF_ONE);
        viewer.y = pf_rng_range(&rng, -PF_ONE, 6 * PF_ONE);
        viewer.angle = (pf_fixed)pf_rng_next(&rng);
        uint64_t hashes[2];
        for (int i = 0; i < 2; i++) {
            style.cell_light = i ? PF_CELLS(glow) : (pf_cell_array){0};
            pf_draw_maze(page, &maze, &viewer, &style);
            hashes[i] = pf_canvas_hash(page);
        }
        assert_true(hashes[0] == hashes[1]);
        uint8_t other[ROWS][COLUMNS] = {{0}};
        pf_maze_lamp lamp = {trial % 2 ? viewer.x : viewer.angle, viewer.y & -(trial % 3 * PF_ONE),
                             viewer.angle, viewer.angle >> trial % 32};
        pf_light_cells(PF_CELLS(other), &maze, &lamp, 1);
        assert_int_equal(other[0][0], 0);
    }
}

TEST(a_short_array_and_a_missing_table_are_named) {
    uint8_t small[2][2] = {{0}};
    pf_light_cells(PF_CELLS(small), &maze, NULL, 0);
    assert_heard("light");
    style.light = NULL;
    brightest_seen((pf_walker){PF_FIXED(1.5), PF_FIXED(2.5)});
    assert_heard("needs a `light`");
}

#define IN_MAZE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
RUN_TESTS(IN_MAZE(a_lamp_lights_its_own_room_until_the_door_opens),
          IN_MAZE(light_runs_evenly_over_floors_and_walls_and_falls_on_sprites),
          IN_MAZE(unlit_cells_change_nothing_and_any_lamp_is_safe),
          IN_MAZE(a_short_array_and_a_missing_table_are_named))
