/* Maps from text and numbers, their cells, and the table of changes. */
#include "gfx/rig.h"

static pf_gfx *gfx_of(void **state) { return ((pf_canvas *)*state)->gfx; }

static pf_map make(void **state, pf_map_desc desc) {
    pf_error error;
    pf_map map = pf_map_create(gfx_of(state), &desc, &error);
    if (!map.id) {
        fail_msg("%s", error.message);
    }
    return map;
}

static void assert_refused(void **state, pf_map_desc desc, pf_error_code code, const char *part) {
    pf_error error;
    assert_int_equal(pf_map_create(gfx_of(state), &desc, &error).id, 0);
    assert_contains(error.message, part);
    assert_int_equal(error.code, code);
}

TEST(a_legend_gives_tiles_and_markers_give_objects) {
    pf_gfx *gfx = gfx_of(state);
    pf_map map = make(state, (pf_map_desc){.name = "Levels/One",
                                           .rows = ROWS("S é*", "", "*eoE"),
                                           .legend = " *oé",
                                           .markers = "SEe",
                                           .tile_size = {10, 20}});
    assert_int_equal(pf_find_map(gfx, "levels\\one").id, map.id);
    const pf_tile expected[3][5] = {{0, 0, 3, 1}, {0}, {1, 0, 2, 0}};
    for (int i = 0; i < 15; i++) {
        assert_int_equal(pf_tile_at(gfx, map, NULL, 0, i % 5, i / 5), expected[i / 5][i % 5]);
    }
    pf_rect bounds = pf_describe_map(gfx, map).bounds;
    assert_memory_equal(&bounds, &((pf_rect){0, 0, 40, 60}), sizeof bounds);
    pf_rect exit = pf_object_box(gfx, map, "E");
    assert_memory_equal(&exit, &((pf_rect){30, 40, 10, 20}), sizeof exit);
    const pf_object *start = pf_next_object(gfx, map, "S", NULL);
    assert_ptr_equal(pf_object_by_key(gfx, start->key), start);
    assert_null(pf_next_object(gfx, map, "S", start));
    assert_int_equal(pf_cell_at(gfx, map, -1, 39).x, -1);
    assert_int_equal(pf_cell_at(gfx, map, -1, 39).y, 1);
}

static int columns_of_file(void **state, const char *text, pf_map_desc desc) {
    pf_map map = pf_map_read(gfx_of(state), scratch_text("map.txt", text), &(pf_map_options){desc});
    return pf_describe_map(gfx_of(state), map).cells.width;
}

TEST(spaces_that_end_a_file_s_rows_widen_it_only_where_they_are_meant) {
    const pf_map_desc usual = {.legend = " #é"};
    assert_int_equal(columns_of_file(state, "#é#    \r\n# #\t\r\n", usual), 3);
    assert_int_equal(columns_of_file(state, " ##  \n# #  \n", usual), 3);
    assert_int_equal(columns_of_file(state, "## \n#", (pf_map_desc){.legend = ".#"}), 2);
    assert_int_equal(columns_of_file(state, "##  \n#", (pf_map_desc){.wrap_x = true}), 2);

    assert_int_equal(columns_of_file(state, "##  \n#   ", (pf_map_desc){.wrap_x = true}), 4);
    assert_int_equal(columns_of_file(state, "##  \n#", (pf_map_desc){.legend = "# "}), 4);
    assert_int_equal(columns_of_file(state, "##  \n#", (pf_map_desc){.solid = " "}), 4);
    assert_int_equal(columns_of_file(state, "    \n ", usual), 4);
    assert_int_equal(columns_of_file(state, "##\n#", (pf_map_desc){.min_columns = 9}), 9);
    pf_map typed = make(state, (pf_map_desc){.rows = ROWS("#  ")});
    assert_int_equal(pf_describe_map(gfx_of(state), typed).cells.width, 3);
}

TEST(bad_descriptions_are_refused_by_place_and_cause) {
    pf_image two = pf_image_from_text(gfx_of(state),
                                      &(pf_image_text){.rows = ROWS("12"), .frame_width = 1}, NULL);
    assert_refused(state, (pf_map_desc){.rows = ROWS("**", "*é?"), .legend = " *é"},
                   PF_ERROR_DAMAGED, "row 2, column 3: '?' is not in the legend");
    assert_refused(state, (pf_map_desc){.rows = ROWS("*\t*")}, PF_ERROR_DAMAGED, "a tab");
    assert_refused(state, (pf_map_desc){.rows = ROWS("*o"), .legend = " *o", .tiles = two},
                   PF_ERROR_DAMAGED, "row 1, column 2: tile 2 is out of range; there are 2");
    assert_refused(state, (pf_map_desc){.rows = ROWS("*"), .legend = " *", .solid = "#"},
                   PF_ERROR_ARGUMENT, "'#' has a rule");
    assert_refused(state, (pf_map_desc){.rows = ROWS("")}, PF_ERROR_DAMAGED, "no cells");
    assert_refused(state, (pf_map_desc){.column_count = 4097, .row_count = 1}, PF_ERROR_LIMIT,
                   "4096");
    assert_refused(state, (pf_map_desc){.column_count = 4096, .row_count = 4096, .layer_count = 5},
                   PF_ERROR_LIMIT, "67108864 cells");
    assert_refused(state, (pf_map_desc){.column_count = 1, .row_count = 1, .layer_count = 257},
                   PF_ERROR_LIMIT, "257 layers");
}

TEST(shapes_follow_rules_changes_and_flips) {
    pf_gfx *gfx = gfx_of(state);
    const pf_tile_rule rules[] = {{"H", .shape = {PF_SHAPE_LADDER}},
                                  {"/", .shape = {PF_SHAPE_SLOPE, 0, 16}},
                                  {"_", .shape = {PF_SHAPE_SLOPE, 0, 8}},
                                  {0}};
    pf_map map = make(state, (pf_map_desc){.rows = ROWS("H/", "H#"), .solid = "#", .rules = rules});
    pf_changes changes[PF_CHANGES(4)];
    pf_reset_changes(changes, sizeof changes);
    assert_int_equal(pf_shape_at(gfx, map, changes, 1, 1).kind, PF_SHAPE_SOLID);
    assert_int_equal(pf_shape_at(gfx, map, changes, 2, 1).kind, PF_SHAPE_EMPTY);
    assert_int_equal(pf_shape_at(gfx, map, changes, 0, 0).kind, PF_SHAPE_LADDER_TOP);
    assert_int_equal(pf_shape_at(gfx, map, changes, 0, 1).kind, PF_SHAPE_LADDER);
    assert_true(pf_set_tile(gfx, map, changes, 0, 0, 0, 0));
    assert_int_equal(pf_shape_at(gfx, map, changes, 0, 1).kind, PF_SHAPE_LADDER_TOP);

    const pf_shape solid = {PF_SHAPE_SOLID, 0, 0};
    const struct {
        pf_tile tile;
        int flip;
        pf_shape shape;
    } cases[] = {{'_', 0, {PF_SHAPE_SLOPE, 0, 8}},
                 {'_', PF_FLIP_X, {PF_SHAPE_SLOPE, 8, 0}},
                 {'_', PF_FLIP_Y, solid},
                 {'_', PF_TURN_90, solid},
                 {'/', PF_TURN_90, {PF_SHAPE_SLOPE, 16, 0}},
                 {'/', PF_TURN_270, solid}};
    for (int i = 0; i < PF_COUNT(cases); i++) {
        pf_set_tile(gfx, map, changes, 0, 1, 0, pf_flipped_tile(cases[i].tile, cases[i].flip));
        pf_shape shape = pf_shape_at(gfx, map, changes, 1, 0);
        assert_memory_equal(&shape, &cases[i].shape, sizeof shape);
    }
}

TEST(touched_tiles_are_found_by_class_round_a_wrapping_map) {
    pf_gfx *gfx = gfx_of(state);
    const pf_tile_rule rules[] = {{"o", .class_name = "Gem"}, {0}};
    pf_map map = make(state, (pf_map_desc){.rows = ROWS("o o", " o"), .rules = rules, .wrap_x = 1});
    pf_cell found[1];
    assert_int_equal(pf_touched_tiles(gfx, map, NULL, (pf_rect){-1, 0, 2, 16}, "gem", found, 1), 2);
    assert_int_equal(found[0].box.x, -16);
    pf_changes changes[PF_CHANGES(1)];
    pf_reset_changes(changes, sizeof changes);
    assert_true(pf_set_tile(gfx, map, changes, found[0].layer, found[0].column, found[0].row, 0));
    assert_int_equal(pf_tile_at(gfx, map, changes, 0, 2, 0), 0);
    pf_rect everywhere = {INT_MIN, -5, INT_MAX, INT_MAX};
    assert_int_equal(pf_touched_tiles(gfx, map, changes, everywhere, "gem", NULL, 0), 2);
    assert_int_equal(pf_find_tile(gfx, map, "GEM"), 'o');
}

TEST(one_table_serves_many_maps_as_plain_arrays_would) {
    enum { MAPS = 3, CELLS = 2 * 4 * 3, CAPACITY = 30 };
    pf_gfx *gfx = gfx_of(state);
    pf_map maps[MAPS];
    for (int i = 0; i < MAPS; i++) {
        maps[i] = make(state, (pf_map_desc){.column_count = 4, .row_count = 3, .layer_count = 2});
    }
    pf_tile model[MAPS][CELLS] = {0};
    pf_changes changes[PF_CHANGES(CAPACITY)];
    pf_changes empty[PF_CHANGES(CAPACITY)];
    pf_reset_changes(changes, sizeof changes);
    pf_reset_changes(empty, sizeof empty);
    pf_rng rng = pf_rng_seed(5);
    int refusals = 0;
    for (int trial = 0; trial < 3000; trial++) {
        int m = pf_rng_range(&rng, 0, MAPS - 1);
        int cell = pf_rng_range(&rng, 0, CELLS - 1);
        pf_tile tile = pf_rng_range(&rng, 0, 2);
        bool fits = tile == 0 || model[m][cell] != 0 || pf_changes_left(changes) > 0;
        assert_int_equal(
            pf_set_tile(gfx, maps[m], changes, cell / 12, cell % 4, cell / 4 % 3, tile), fits);
        model[m][cell] = fits ? tile : model[m][cell];
        refusals += !fits;
        if (trial % 200 == 199) {
            pf_restore_map(changes, maps[m]);
            memset(model[m], 0, sizeof model[m]);
        }
        int used = 0;
        for (int i = 0; i < MAPS * CELLS; i++) {
            pf_tile found = pf_tile_at(gfx, maps[i / CELLS], changes, i / 12 % 2, i % 4, i / 4 % 3);
            assert_int_equal(found, model[i / CELLS][i % CELLS]);
            used += found != 0;
        }
        assert_int_equal(pf_changes_left(changes), CAPACITY - used);
    }
    assert_true(refusals > 0);
    for (int i = 0; i < MAPS; i++) {
        pf_restore_map(changes, maps[i]);
    }
    assert_memory_equal(changes, empty, sizeof empty);
}

TEST(stale_handles_and_bad_numbers_harm_nothing) {
    pf_gfx *gfx = gfx_of(state);
    pf_map map = make(state, (pf_map_desc){.rows = ROWS("#S"), .solid = "#", .markers = "S"});
    pf_changes changes[PF_CHANGES(2)] = {0};
    assert_false(pf_set_tile(gfx, map, changes, 0, 0, 0, 1));
    pf_reset_changes(changes, sizeof changes);
    assert_false(pf_set_tile(gfx, map, changes, 1, 0, 0, 1));
    assert_false(pf_set_tile(gfx, map, changes, 0, INT_MIN, INT_MAX, 1));
    assert_false(pf_set_tile(gfx, map, changes, 0, 0, 0, 256));
    assert_false(pf_set_tile(gfx, map, changes, 0, 0, 0, -1));
    pf_map_free(gfx, map);
    assert_false(pf_set_tile(gfx, map, changes, 0, 0, 0, 1));
    assert_int_equal(pf_shape_at(gfx, map, changes, 0, 0).kind, PF_SHAPE_EMPTY);
    assert_null(pf_next_object(gfx, map, "S", NULL));
    assert_string_equal(pf_describe_layer(gfx, map, 0).name, "");
    assert_string_equal(pf_describe_tile(gfx, map, 1, 0).class_name, "");
    pf_draw_map(*state, map, changes);
    assert_picture(*state, ROWS("...."));
}

TEST(a_map_with_no_art_is_drawn_as_boxes) {
    pf_map_desc desc = {.rows = ROWS("* o", "o*"), .legend = " *o", .tile_size = {2, 2}};
    pf_set_origin(*state, -1, -1);
    pf_draw_map(*state, make(state, desc), NULL);
    assert_picture(*state, ROWS("1..22.", "211...", "211...", "......"));
}

RUN_TESTS(canvas_test(a_legend_gives_tiles_and_markers_give_objects),
          canvas_test(spaces_that_end_a_file_s_rows_widen_it_only_where_they_are_meant),
          canvas_test(bad_descriptions_are_refused_by_place_and_cause),
          canvas_test(shapes_follow_rules_changes_and_flips),
          canvas_test(touched_tiles_are_found_by_class_round_a_wrapping_map),
          canvas_test(one_table_serves_many_maps_as_plain_arrays_would),
          canvas_test(stale_handles_and_bad_numbers_harm_nothing),
          canvas_test(a_map_with_no_art_is_drawn_as_boxes))
