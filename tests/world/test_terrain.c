/* The calls that take a map, its changes and its gfx as one value. */
#include "gfx/gfx.h"
#include "support/heard.h"

static pf_gfx *gfx;
static pf_changes changes[PF_CHANGES(2)];
static pf_terrain level;

static pf_terrain terrain_of(bool wrap_x) {
    static const char *const rows[] = {
        "##############################", "#@ oo e e                    #",
        "#                            #", "##############################", NULL};
    static const pf_tile_rule rules[] = {{"o", .class_name = "gem"}, {0}};
    pf_map_desc desc = {.tile_size = {16, 64},
                        .rows = rows,
                        .legend = " #o",
                        .markers = "@e",
                        .solid = "#",
                        .rules = rules,
                        .wrap_x = wrap_x};
    return (pf_terrain){gfx, pf_map_create(gfx, &desc, NULL), changes};
}

static int start(void **state) {
    (void)state;
    gfx = pf_gfx_create(NULL, NULL);
    listen_for_mistakes();
    gfx->mistakes = &heard.mistakes;
    gfx->phase = PHASE_INIT;
    pf_reset_changes(changes, sizeof changes);
    level = terrain_of(false);
    return 0;
}

static int finish(void **state) {
    (void)state;
    pf_gfx_destroy(gfx);
    return heard.count != 0;
}

TEST(objects_are_found_in_turn) {
    assert_int_equal(pf_describe_terrain(&level).object_count, 3);
    assert_int_equal(pf_find_box(&level, "@").x, 16);
    const pf_object *first = pf_find_object(&level, "e", NULL);
    const pf_object *second = pf_find_object(&level, "e", first);
    assert_int_equal(first->box.x, 6 * 16);
    assert_int_equal(second->box.x, 8 * 16);
    assert_null(pf_find_object(&level, "e", second));
}

TEST(a_changed_cell_shows_in_every_call) {
    pf_rect all = pf_describe_terrain(&level).bounds;
    pf_cell gem;
    assert_int_equal(pf_find_cells(&level, all, "gem", NULL, 0), 2);
    assert_true(pf_touches(&level, all, "gem", &gem));
    assert_int_equal(gem.column, 3);
    assert_true(pf_set_cell(&level, gem, 1));
    assert_int_equal(pf_changes_left(changes), 1);
    assert_int_equal(pf_cell_tile(&level, 0, 3, 1), 1);
    assert_int_equal(pf_cell_shape(&level, 3, 1).kind, PF_SHAPE_SOLID);
    assert_int_equal(pf_find_cells(&level, all, "gem", NULL, 0), 1);
    assert_false(pf_touches(&level, gem.box, "gem", NULL));
    assert_int_equal(pf_cell_tile(&(pf_terrain){gfx, level.map}, 0, 3, 1), 2);

    pf_canvas *canvas = pf_canvas_create(gfx, 320, 200, NULL);
    pf_draw_terrain(canvas, &level);
    assert_int_equal(pf_read_point(canvas, gem.box.x, gem.box.y), 1);
    pf_remap remap;
    memset(&remap, 9, sizeof remap);
    remap.to[1] = 7;
    pf_draw_terrain_with(canvas, &level, &(pf_map_style){.remap = &remap});
    assert_int_equal(pf_read_point(canvas, gem.box.x, gem.box.y), 7);
    pf_canvas_destroy(canvas);

    assert_true(pf_set_cell(&level, gem, gem.tile));
    assert_int_equal(pf_changes_left(changes), 2);
}

TEST(draw_cannot_change_a_cell) {
    gfx->phase = PHASE_DRAW;
    assert_false(pf_set_cell(&level, (pf_cell){0, 3, 1}, 0));
    assert_heard("pf_set_cell: draw may be skipped or repeated");
    assert_int_equal(pf_changes_left(changes), 2);
}

TEST(a_warning_names_the_call_that_was_made) {
    pf_rect box = {0, 0, 8, 8};
    pf_touches(&level, box, "gme", NULL);
    assert_heard("pf_touches: the map has no class 'gme'; did you mean 'gem'?");
    pf_find_box(&level, "x");
    assert_heard("pf_find_box: the map has no object 'x'");
    pf_cell_tile(&level, 5, 0, 0);
    assert_heard("pf_cell_tile: the map has no layer 5");
    pf_set_cell(&(pf_terrain){gfx, level.map}, (pf_cell){0, 3, 1}, 0);
    assert_heard("pf_set_cell: the table of changes is NULL");
    assert_int_equal(pf_find_cells(&(pf_terrain){0}, box, "gem", NULL, 0), 0);
    assert_heard("pf_find_cells: gfx is NULL");
    assert_false(pf_set_cell(NULL, (pf_cell){0}, 0));
    assert_heard("pf_set_cell: gfx is NULL");
}

TEST(a_camera_stays_on_the_map_but_where_it_wraps) {
    pf_camera camera = pf_camera_on(&level, 0, 0);
    assert_true(camera.x == 0 && camera.y == 0);
    camera = pf_camera_on(&level, 240, 999);
    assert_true(camera.x == 240 - 160 && camera.y == 4 * 64 - 200);
    pf_camera_follow(&camera, 999, 0);
    assert_int_equal(camera.x, 30 * 16 - 320);
    pf_terrain ring = terrain_of(true);
    camera = pf_camera_on(&ring, 0, 0);
    assert_true(camera.x == -160 && camera.y == 0);
}

static bool hits(int x, int y, int dx, int dy) {
    return pf_body_move(&(pf_body){{x, y, 8, 8}, dx * PF_ONE, dy * PF_ONE}, &level);
}

TEST(a_move_says_whether_it_was_stopped) {
    const int floor = 3 * 64 - 8;
    assert_false(hits(40, 100, 5, 5));
    assert_true(hits(18, 100, -5, 0));
    assert_true(hits(455, 100, 5, 0));
    assert_true(hits(40, 66, 0, -5));
    assert_true(hits(40, floor - 2, 0, 5));
    assert_true(hits(40, floor, 0, 1));
    assert_false(hits(40, floor, 5, 0)); /* gliding along a floor */
    assert_false(hits(40, floor, 0, -5));
}

#define LEVEL_TEST(name) cmocka_unit_test_setup_teardown(name, start, finish)

RUN_TESTS(LEVEL_TEST(objects_are_found_in_turn), LEVEL_TEST(a_changed_cell_shows_in_every_call),
          LEVEL_TEST(draw_cannot_change_a_cell), LEVEL_TEST(a_warning_names_the_call_that_was_made),
          LEVEL_TEST(a_camera_stays_on_the_map_but_where_it_wraps),
          LEVEL_TEST(a_move_says_whether_it_was_stopped))
