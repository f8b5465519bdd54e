/* Isometric, staggered and hexagonal maps: their cells, their pixels, and bodies on them. That
 * tiles land where Tiled puts them is in tools/test_maps.py. */
#include "support/heard.h"
#include "world/slanted.h"

enum { SIDE = 96 };

/* Of any size, odd ones too, and with any side. */
static void random_slanted(Slanted *map, pf_rng *rng, int number) {
    pf_size tile = {pf_rng_range(rng, 4, 25), 0};
    tile.height = pf_rng_range(rng, 4, 25);
    pf_layout layout = layout_number(number);
    layout.side_length = pf_rng_range(rng, -1, (layout.stagger_x ? tile.width : tile.height) + 2);
    make_slanted(map, rng, layout, tile, 20);
}

static pf_rect any_box(const Slanted *map, pf_rng *rng, int largest) {
    pf_rect all = pf_describe_terrain(&map->terrain).bounds;
    pf_rect box;
    box.x = pf_rng_range(rng, all.x - 20, all.x + all.width);
    box.y = pf_rng_range(rng, all.y - 20, all.y + all.height);
    box.width = pf_rng_range(rng, 1, largest);
    box.height = pf_rng_range(rng, 1, largest);
    return box;
}

static bool has_wall(const Slanted *map, pf_rect box) {
    for (int i = 0; i < box.width * box.height; i++) {
        if (tile_in(map, cell_of_pixel(map, box.x + i % box.width, box.y + i / box.width)) ==
            WALL) {
            return true;
        }
    }
    return false;
}

TEST(cells_are_where_tiled_has_them) {
    static const struct {
        pf_layout layout;
        pf_point cell, center;
        pf_size bounds;
    } cases[] = {{{PF_MAP_ISOMETRIC}, {3, 1}, {21 * 16 + 32, 40}, {640, 320}},
                 {{PF_MAP_STAGGERED}, {3, 1}, {128, 16}, {624, 176}},
                 {{PF_MAP_STAGGERED, true, true}, {2, 1}, {48, 32}, {320, 344}},
                 {{PF_MAP_HEXAGONAL, false, true, 8}, {3, 2}, {128, 32}, {624, 256}},
                 {{PF_MAP_HEXAGONAL, true, false, 12}, {3, 2}, {82, 48}, {428, 344}}};
    pf_rng rng = pf_rng_seed(1);
    for (int i = 0; i < PF_COUNT(cases); i++) {
        Slanted map;
        make_slanted(&map, &rng, cases[i].layout, (pf_size){32, 16}, 0);
        assert_true(is_same(pf_cell_center(&map.terrain, cases[i].cell), cases[i].center));
        pf_rect bounds = pf_camera_on(&map.terrain, 0, 0).bounds;
        assert_memory_equal(&bounds,
                            (&(pf_rect){0, 0, cases[i].bounds.width, cases[i].bounds.height}),
                            sizeof bounds);
        pf_point corners[6];
        int count = pf_cell_corners(&map.terrain, cases[i].cell, corners);
        assert_int_equal(count, map.is_hexagonal ? 6 : 4);
        for (int at = 0; at < count; at++) { /* a side is half way to a neighbour */
            pf_point a = corners[at];
            pf_point b = corners[(at + 1) % count];
            pf_point over = {a.x + b.x - cases[i].center.x, a.y + b.y - cases[i].center.y};
            pf_point next = cell_of_pixel(&map, over.x, over.y);
            assert_true(is_same(pf_cell_center(&map.terrain, next), over));
            assert_int_equal(pf_cell_distance(&map.terrain, cases[i].cell, next), 1);
        }
        pf_gfx_destroy(map.gfx);
    }
}

TEST(each_pixel_is_drawn_and_fogged_as_its_own_cell) {
    pf_rng rng = pf_rng_seed(2);
    for (int round = 0; round < 20 * LAYOUTS; round++) {
        Slanted map;
        random_slanted(&map, &rng, round);
        uint8_t seen[ROWS][COLUMNS];
        for (int i = 0; i < ROWS * COLUMNS; i++) {
            seen[i / COLUMNS][i % COLUMNS] = (uint8_t)pf_rng_range(&rng, PF_UNSEEN, PF_IN_SIGHT);
        }
        pf_remap dim;
        memset(&dim, 255, sizeof dim);
        uint8_t pixels[3][SIDE * SIDE] = {0};
        pf_rect view = any_box(&map, &rng, 1);
        for (int i = 0; i < 3; i++) {
            pf_canvas canvas = pf_canvas_wrap(map.gfx, pixels[i], SIDE, SIDE, 0);
            pf_set_origin(&canvas, -view.x, -view.y);
            pf_map_style style = {.seen = i == 1 ? PF_CELLS(seen) : (pf_cell_array){0},
                                  .remembered = &dim};
            pf_draw_terrain_with(&canvas, &map.terrain, &style);
            if (i == 2) {
                pf_draw_fog(&canvas, &map.terrain, PF_CELLS(seen),
                            &(pf_fog_style){.remembered = &dim});
            }
        }
        for (int at = 0; at < SIDE * SIDE; at++) {
            pf_point cell = cell_of_pixel(&map, view.x + at % SIDE, view.y + at / SIDE);
            int sight = pf_sight_at(PF_CELLS(seen), &map.terrain, cell);
            assert_int_equal(pixels[0][at], tile_in(&map, cell));
            assert_int_equal(pixels[1][at], sight == PF_IN_SIGHT ? pixels[0][at] : sight ? 255 : 0);
            assert_int_equal(pixels[2][at], pixels[1][at]);
        }
        pf_point cell = {pf_rng_range(&rng, -99, 99), round - 99};
        assert_true(is_same(pf_cell_under(&map.terrain, pf_cell_box(&map.terrain, cell)), cell));
        pf_gfx_destroy(map.gfx);
    }
}

TEST(a_box_finds_the_cells_that_have_its_pixels) {
    pf_rng rng = pf_rng_seed(3);
    for (int round = 0; round < 30 * LAYOUTS; round++) {
        Slanted map;
        random_slanted(&map, &rng, round);
        pf_rect box = any_box(&map, &rng, 40);
        bool is_under[ROWS][COLUMNS] = {0};
        int count = 0;
        for (int i = 0; i < box.width * box.height; i++) {
            pf_point cell = cell_of_pixel(&map, box.x + i % box.width, box.y + i / box.width);
            if (tile_in(&map, cell) == WALL) {
                count += !is_under[cell.y][cell.x];
                is_under[cell.y][cell.x] = true;
            }
        }
        pf_cell found[ROWS * COLUMNS];
        assert_int_equal(pf_find_cells(&map.terrain, box, "wall", found, PF_COUNT(found)), count);
        for (int i = 0; i < count; i++) {
            assert_true(is_under[found[i].row][found[i].column]);
        }
        assert_int_equal(pf_box_fits(&map.terrain, box), count == 0);
        int walls = 0;
        for (int i = 0; i < ROWS * COLUMNS; i++) {
            walls += map.cells[i / COLUMNS][i % COLUMNS] == WALL;
        }
        pf_rect vast = {INT32_MIN / 2, INT32_MIN / 2, INT32_MAX, INT32_MAX};
        assert_int_equal(pf_find_cells(&map.terrain, vast, "wall", NULL, 0), walls);
        pf_gfx_destroy(map.gfx);
    }
}

TEST(distances_count_steps_between_neighbours) {
    pf_rng rng = pf_rng_seed(4);
    for (int round = 0; round < 4 * LAYOUTS; round++) {
        Slanted map;
        random_slanted(&map, &rng, round);
        pf_point goal = any_cell(&rng);
        for (int i = 0; i < ROWS * COLUMNS; i++) {
            pf_point cell = {i % COLUMNS, i / COLUMNS};
            pf_point next[6];
            int count = pf_cell_neighbors(&map.terrain, cell, next);
            int least = 999;
            for (int at = 0; at < count; at++) {
                assert_true(tile_in(&map, next[at]));
                least = pf_min(least, pf_cell_distance(&map.terrain, next[at], goal));
            }
            if (pf_rect_contains((pf_rect){1, 1, COLUMNS - 2, ROWS - 2}, cell.x, cell.y)) {
                assert_int_equal(count, map.is_hexagonal ? 6 : 4);
                assert_int_equal(pf_cell_distance(&map.terrain, cell, goal),
                                 is_same(cell, goal) ? 0 : least + 1);
            }
        }
        pf_gfx_destroy(map.gfx);
    }
}

TEST(bodies_and_rays_stop_at_the_first_solid_pixel) {
    pf_rng rng = pf_rng_seed(5);
    for (int round = 0; round < 60 * LAYOUTS; round++) {
        Slanted map;
        random_slanted(&map, &rng, round);
        pf_body body = {any_box(&map, &rng, 6), .step = -1};
        for (int move = 0; move < 8 && !has_wall(&map, body.box); move++) {
            int way = pf_rng_range(&rng, 0, 1) * 2 - 1;
            pf_point step = {move % 2 * way, !(move % 2) * way};
            int length = pf_rng_range(&rng, 1, 70);
            pf_rect box = body.box;
            int free = 0;
            for (; free < length; free++, box.x += step.x, box.y += step.y) {
                if (has_wall(&map,
                             (pf_rect){box.x + step.x, box.y + step.y, box.width, box.height})) {
                    break;
                }
            }
            body.dx = step.x * length * PF_ONE;
            body.dy = step.y * length * PF_ONE;
            pf_body_move(&body, &map.terrain);
            assert_memory_equal(&body.box, &box, sizeof box);

            pf_rect to = any_box(&map, &rng, 1);
            pf_point from = {box.x, box.y};
            pf_ray ray = pf_cast_ray(&map.terrain, from, (pf_point){to.x * 99, to.y * 99});
            assert_false(has_wall(&map, (pf_rect){ray.end.x, ray.end.y, 1, 1}));
            assert_int_equal(
                has_wall(&map, (pf_rect){ray.end.x - ray.normal.x, ray.end.y - ray.normal.y, 1, 1}),
                ray.hit);
            assert_int_equal(pf_line_of_sight(&map.terrain, from, (pf_point){from.x + 50, from.y}),
                             !has_wall(&map, (pf_rect){from.x, from.y, 51, 1}));
        }
        pf_gfx_destroy(map.gfx);
    }
}

TEST(each_key_walks_a_body_along_an_isometric_corridor_or_not_at_all) {
    static const char *const rows[] = {"###############", "#      @      #", "###############",
                                       NULL};
    pf_gfx *gfx = pf_gfx_create(NULL, NULL);
    pf_map_desc desc = {.tile_size = {32, 16},
                        .rows = rows,
                        .markers = "@",
                        .solid = "#",
                        .layout = {PF_MAP_ISOMETRIC}};
    pf_terrain level = {gfx, pf_map_create(gfx, &desc, NULL)};
    pf_point start = pf_cell_center(&level, pf_cell_under(&level, pf_find_box(&level, "@")));
    for (int i = 0; i < 9 * 4 * 3; i++) {
        pf_point key = {i % 3 - 1, i / 3 % 3 - 1};
        pf_size size = {2 + i / 36 * 6, 1 + i / 36 * 3};
        pf_body body = {
            {start.x - size.width / 2, start.y - size.height / 2, size.width, size.height}};
        for (int tick = 0; tick < 700; tick++) {
            pf_body_walk(&body, &level, (pf_point){key.x * PF_ONE, key.y * PF_ONE},
                         PF_FIXED(0.7) * (1 + i / 9 % 4));
            assert_true(pf_box_fits(&level, body.box));
        }
        assert_int_equal(pf_cell_under(&level, body.box).x, 7 + 6 * pf_clamp(key.x + key.y, -1, 1));
    }
    pf_gfx_destroy(gfx);
}

TEST(figures_go_behind_and_before_a_tall_tile) {
    static const char *const rows[] = {"   ", " # ", "   ", NULL};
    pf_gfx *gfx = pf_gfx_create(NULL, NULL);
    uint8_t art[2][32 * 32];
    pf_image images[2];
    for (int i = 0; i < 2; i++) {
        memset(art[i], 1 + i, sizeof art[i]);
        images[i] = pf_image_create(gfx, &(pf_image_desc){.pixels = {art[i], 32, 32}}, NULL);
    }
    pf_map_desc desc = {.tiles = images[0],
                        .tile_size = {32, 16},
                        .rows = rows,
                        .legend = " #",
                        .first_tile = 1,
                        .layout = {PF_MAP_ISOMETRIC}};
    pf_terrain level = {gfx, pf_map_create(gfx, &desc, NULL)};
    for (int i = 0; i < 4; i++) {
        pf_point cell = {i < 2 ? i * 2 : 1, i < 2 ? 1 : i * 2 - 4};
        pf_point feet = pf_cell_center(&level, cell);
        pf_figure figure = {images[1], feet.x - 16, feet.y - 32};
        uint8_t pixels[SIDE][SIDE] = {0};
        pf_canvas canvas = pf_canvas_wrap(gfx, (uint8_t *)pixels, SIDE, SIDE, 0);
        pf_draw_terrain_with(&canvas, &level,
                             &(pf_map_style){.figures = &figure, .figure_count = 1});
        assert_int_equal(pixels[8][(feet.x + 48) / 2], 1 + i % 2);
    }
    pf_gfx_destroy(gfx);
}

TEST(objects_on_an_isometric_map_are_projected) {
    static const char text[] =
        "<map orientation='isometric' width='4' height='5' tilewidth='32' tileheight='16'>"
        "<tileset firstgid='1' tilewidth='8' tileheight='8'><tile id='0'/></tileset><objectgroup "
        "offsetx='1'>"
        "<object x='32' y='16' width='16' height='16'/><object x='8' y='8'><point/></object>"
        "<object gid='1' x='48' y='32' width='20' height='30'/>"
        "<object x='16' y='0' rotation='90'><polyline points='0,0 "
        "16,0'/></object></objectgroup></map>";
    static const pf_rect boxes[] = {
        {81, 24, 32, 16}, {81, 8, 0, 0}, {87, 10, 20, 30}, {89, 8, 8, 16}};
    pf_gfx *gfx = pf_gfx_create(NULL, NULL);
    pf_error error = {0};
    pf_map map =
        pf_map_read(gfx, scratch_text("map.tmx", text), &(pf_map_options){.error = &error});
    if (!map.id && error.code == PF_ERROR_UNSUPPORTED) {
        pf_gfx_destroy(gfx);
        skip();
    }
    assert_string_equal(error.message, "");
    for (int i = 0; i < PF_COUNT(boxes); i++) {
        assert_memory_equal(&pf_object_by_index(gfx, map, i)->box, &boxes[i], sizeof boxes[i]);
    }
    assert_int_equal(pf_object_by_index(gfx, map, 0)->point_count, 4);
    assert_true(is_same(pf_cell_under(&(pf_terrain){gfx, map}, boxes[0]), (pf_point){2, 1}));
    pf_gfx_destroy(gfx);
}

static void assert_not_made(pf_map_desc desc, const char *cause) {
    pf_gfx *gfx = pf_gfx_create(NULL, NULL);
    pf_error error = {0};
    desc.column_count = desc.row_count = 2;
    assert_int_equal(pf_map_create(gfx, &desc, &error).id, 0);
    assert_contains(error.message, cause);
    pf_gfx_destroy(gfx);
}

TEST(what_cannot_be_slanted_is_refused) {
    const pf_layout hexagons = {PF_MAP_HEXAGONAL};
    const pf_tile turned[4] = {1 | PF_TILE_TURN_120};
    assert_not_made((pf_map_desc){.layout = hexagons, .wrap_x = true},
                    "only orthogonal maps can wrap");
    assert_not_made((pf_map_desc){.layout = {PF_MAP_HEXAGONAL, .side_length = 99}}, "a side of 99");
    assert_not_made((pf_map_desc){.layout = {PF_MAP_STAGGERED}, .tile_size = {8, 1}}, "too small");
    assert_not_made((pf_map_desc){.layout = {(pf_orientation)4}}, "pf_orientation");
    assert_not_made((pf_map_desc){.cells = turned}, "out of range");
    assert_not_made(
        (pf_map_desc){.layout = hexagons, .rules = (pf_tile_rule[]){{.joins = PF_JOIN_SIDES}, {0}}},
        "join only on");
    assert_not_made((pf_map_desc){.layout = hexagons,
                                  .rules = (pf_tile_rule[]){{.shape = {PF_SHAPE_LADDER}}, {0}}},
                    "need an orthogonal map");
}

TEST(calls_that_need_square_cells_say_so) {
    static pf_light_table table;
    pf_rng rng = pf_rng_seed(6);
    Slanted map;
    make_slanted(&map, &rng, (pf_layout){PF_MAP_STAGGERED}, (pf_size){32, 16}, 100);
    listen_for_mistakes();
    pf_body body = {{0, 0, 30, 14}};
    assert_false(pf_body_climb(&body, &map.terrain, -PF_ONE));
    assert_heard("is staggered, and ladders need an orthogonal map");
    assert_false(pf_maze_blocks(&(pf_maze){map.gfx, map.terrain.map}, 1, 1));
    assert_heard("mazes need an orthogonal map");
    assert_false(pf_join_tiles(&map.terrain, 0));
    assert_heard("tiles join only on");
    uint8_t pixels[8 * 8] = {0};
    pf_canvas canvas = pf_canvas_wrap(map.gfx, pixels, 8, 8, 0);
    pf_lamp lamp = {.radius = 9, .color = {99, 99, 99}};
    pf_light_table_build(&table, &(pf_palette){0}, NULL);
    pf_draw_lighting(&canvas, &(pf_lighting){&table, {0}, &lamp, 1, &map.terrain});
    assert_heard("the shadows of tiles need");
    pf_flow flow[PF_FLOW(COLUMNS, ROWS)];
    pf_flow_to_box(flow, sizeof flow, &map.terrain, body.box, &(pf_path_options){.size = {2, 2}});
    assert_heard("size must be 1x1");
    pf_flow_to_box(flow, sizeof flow, &map.terrain, body.box, NULL);
    pf_body_follow(&body, flow, PF_ONE);
    assert_heard("a body of 30x14 pixels would stick");
    pf__mistakes_use(NULL);
    pf_gfx_destroy(map.gfx);
}

TEST(a_changed_hexagon_keeps_its_turn_and_is_drawn) {
    pf_rng rng = pf_rng_seed(7);
    Slanted map;
    make_slanted(&map, &rng, (pf_layout){PF_MAP_HEXAGONAL}, (pf_size){16, 16}, 0);
    pf_changes changes[PF_CHANGES(1)];
    pf_reset_changes(changes, sizeof changes);
    map.terrain.changes = changes;
    assert_true(pf_set_cell(&map.terrain, (pf_cell){0, 1, 1}, WALL | PF_TILE_TURN_120));
    assert_int_equal(pf_cell_tile(&map.terrain, 0, 1, 1), WALL | PF_TILE_TURN_120);
    uint8_t pixels[SIDE * SIDE] = {0};
    pf_canvas canvas = pf_canvas_wrap(map.gfx, pixels, SIDE, SIDE, 0);
    pf_draw_terrain(&canvas, &map.terrain);
    pf_point at = pf_cell_center(&map.terrain, (pf_point){1, 1});
    assert_int_equal(pixels[at.y * SIDE + at.x], WALL);
    assert_false(pf_box_fits(&map.terrain, (pf_rect){at.x, at.y, 1, 1}));
    pf_gfx_destroy(map.gfx);
}

RUN_TESTS(cmocka_unit_test(calls_that_need_square_cells_say_so),
          cmocka_unit_test(a_changed_hexagon_keeps_its_turn_and_is_drawn),
          cmocka_unit_test(cells_are_where_tiled_has_them),
          cmocka_unit_test(each_pixel_is_drawn_and_fogged_as_its_own_cell),
          cmocka_unit_test(a_box_finds_the_cells_that_have_its_pixels),
          cmocka_unit_test(distances_count_steps_between_neighbours),
          cmocka_unit_test(bodies_and_rays_stop_at_the_first_solid_pixel),
          cmocka_unit_test(each_key_walks_a_body_along_an_isometric_corridor_or_not_at_all),
          cmocka_unit_test(figures_go_behind_and_before_a_tall_tile),
          cmocka_unit_test(objects_on_an_isometric_map_are_projected),
          cmocka_unit_test(what_cannot_be_slanted_is_refused))
