/* Layers whose cells are in the state. */
#include "app/rig.h"

#include "gfx/gfx.h"
#include "support/heard.h"
#include "world/bound_cells.h"

#define TEXT(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { COLUMNS = 70, ROWS = 9, TILES = 6, SIDE = 8 };

/* Each array is larger than the maps, in a way of its own. */
typedef struct World {
    uint8_t bytes[ROWS][COLUMNS + 3];
    uint16_t shorts[ROWS + 1][COLUMNS + 1];
    pf_tile longs[ROWS + 2][COLUMNS];
    uint8_t small[2][3];
} World;

static pf_app *app;
static pf_gfx *gfx;
static World *world;

static void start(void) {
    app = open_app((pf_config){.state_size = sizeof(World)});
    gfx = pf_app_gfx(app);
    world = pf_state(app);
    listen_for_mistakes();
    gfx->mistakes = &heard.mistakes;
}

static pf_map_desc plain_desc(pf_rng *rng) {
    static const pf_tile_rule rules[] = {
        {.first = 1, .shape = {PF_SHAPE_SOLID}},
        {.first = 2, .shape = {PF_SHAPE_SLOPE, 0, SIDE}},
        {.first = 3, .shape = {PF_SHAPE_LADDER}, .class_name = "vine", .frame_count = 2},
        {.first = 5, .class_name = "door"},
        {0}};
    uint8_t pixels[SIDE * SIDE * TILES];
    for (int i = 0; i < PF_COUNT(pixels); i++) {
        pixels[i] = (uint8_t)pf_rng_range(rng, 0, 15);
    }
    pf_image_desc sheet = {NULL, {pixels, SIDE, SIDE * TILES, .keyed = true}, 0, SIDE};
    return (pf_map_desc){.tiles = pf_image_create(gfx, &sheet, NULL),
                         .column_count = COLUMNS,
                         .row_count = ROWS,
                         .layer_count = 2,
                         .rules = rules,
                         .wrap_x = pf_rng_range(rng, 0, 1)};
}

/* Of what every kind of reader makes of a map, from places that follow from the seed. */
static uint64_t all_that_is_read(pf_map map, uint64_t seed) {
    pf_rng rng = pf_rng_seed(seed);
    pf_canvas *canvas = pf_canvas_create(gfx, 640, 90, NULL);
    pf_set_origin(canvas, pf_rng_range(&rng, -40, 40), 3);
    pf_draw_map(canvas, map, NULL);
    uint64_t hash = pf_canvas_hash(canvas);
    pf_walker walker = {PF_FIXED(30.5), PF_FIXED(4.5), pf_rng_range(&rng, 0, PF_ONE)};
    pf_maze maze = {gfx, map};
    pf_draw_maze(canvas, &maze, &walker, NULL);
    hash += pf_canvas_hash(canvas);
    pf_canvas_destroy(canvas);
    pf_terrain terrain = {gfx, map};
    for (int i = 0; i < 60; i++) {
        pf_body body = {.box = {pf_rng_range(&rng, -9, COLUMNS * SIDE), i, 5, 7},
                        .dx = PF_FIXED(20),
                        .dy = PF_FIXED(9)};
        pf_body_move(&body, &terrain);
        pf_point end = pf_cast_ray(&terrain, (pf_point){body.box.x, i}, (pf_point){280, 40}).end;
        pf_maze_walk(&maze, &walker, PF_ONE / 3, 0);
        int32_t facts[] = {body.box.x,
                           body.box.y,
                           end.x,
                           end.y,
                           walker.x,
                           pf_touched_tiles(gfx, map, NULL, body.box, "vine", NULL, 0),
                           pf_tile_at(gfx, map, NULL, i % 2, i + 15, i % 11 - 1)};
        hash = pf_hash(facts, sizeof facts, hash);
    }
    return hash;
}

TEST(every_reader_takes_a_bound_layer_as_it_does_a_plain_one) {
    start();
    const pf_cell_array arrays[] = {PF_CELLS(world->bytes), PF_CELLS(world->shorts),
                                    PF_CELLS(world->longs)};
    pf_rng rng = pf_rng_seed(3);
    for (int trial = 0; trial < 30; trial++) {
        pf_map_desc desc = plain_desc(&rng);
        pf_map bound = pf_map_create(gfx, &desc, NULL);
        pf_tile cells[2][ROWS][COLUMNS];
        for (int layer = 0; layer < 2; layer++) {
            pf_cell_array array = arrays[(trial + layer) % 3];
            pf_bind_layer(app, bound, layer, array);
            for (int i = 0; i < ROWS * COLUMNS; i++) {
                int flip = array.cell_size > 1 && i % 5 == 0 ? pf_rng_range(&rng, 0, 7) : 0;
                pf_tile tile = pf_flipped_tile(pf_max(pf_rng_range(&rng, -20, TILES - 1), 0), flip);
                cells[layer][i / COLUMNS][i % COLUMNS] = tile;
                assert_true(pf_set_tile(gfx, bound, NULL, layer, i % COLUMNS, i / COLUMNS, tile));
            }
        }
        uint64_t blank = all_that_is_read(pf_map_create(gfx, &desc, NULL), (uint64_t)trial);
        desc.cells = &cells[0][0][0];
        uint64_t expected = all_that_is_read(pf_map_create(gfx, &desc, NULL), (uint64_t)trial);
        assert_true(expected != blank);
        assert_true(all_that_is_read(bound, (uint64_t)trial) == expected);
    }
    assert_quiet();
    close_app(app);
}

TEST(any_bytes_in_the_state_are_safe_and_a_tile_out_of_range_is_named) {
    start();
    pf_rng rng = pf_rng_seed(4);
    pf_map_desc desc = plain_desc(&rng);
    pf_map map = pf_map_create(gfx, &desc, NULL);
    pf_bind_layer(app, map, 0, PF_CELLS(world->shorts));
    pf_bind_layer(app, map, 1, PF_CELLS(world->longs));
    for (size_t i = 0; i < sizeof *world; i++) {
        ((uint8_t *)world)[i] = (uint8_t)pf_rng_next(&rng);
    }
    all_that_is_read(map, 1);
    assert_heard("pf_draw_map: the map has no tile");
    close_app(app);
}

static pf_map small_map(void) {
    pf_map_desc desc = {.name = "cave", .rows = TEXT("#o#", " # "), .legend = " #o", .solid = "#"};
    return pf_map_create(gfx, &desc, NULL);
}

TEST(the_array_and_the_map_are_one_and_a_reset_brings_back_its_own_tiles) {
    start();
    pf_map map = small_map();
    pf_bind_layer(app, map, 0, PF_CELLS(world->shorts));
    world->shorts[0][3] = 77;
    pf_reset_cells(gfx, map);
    assert_memory_equal(world->shorts[0], ((uint16_t[]){1, 2, 1, 77}), 8);
    world->shorts[1][0] = 1;
    assert_int_equal(pf_shape_at(gfx, map, NULL, 0, 1).kind, PF_SHAPE_SOLID);
    assert_true(pf_set_tile(gfx, map, NULL, 0, 2, 1, pf_flipped_tile(2, PF_FLIP_Y)));
    assert_int_equal(world->shorts[1][2], 2 | PF_FLIP_Y << 13);
    assert_false(pf_set_tile(gfx, map, NULL, 0, 3, 0, 1));

    assert_int_equal(small_map().id, map.id);
    assert_int_equal(pf_tile_at(gfx, map, NULL, 0, 0, 1), 1);
    pf_reset_cells(gfx, map);
    assert_int_equal(world->shorts[1][0], 0);
    world->shorts[1][0] = 1;
    pf__unbind_maps(gfx);
    assert_int_equal(pf_tile_at(gfx, map, NULL, 0, 0, 1), 0);
    assert_quiet();
    close_app(app);
}

TEST(a_change_from_before_the_binding_gives_way) {
    start();
    pf_map map = small_map();
    pf_changes changes[PF_CHANGES(1)];
    pf_reset_changes(changes, sizeof changes);
    assert_true(pf_set_tile(gfx, map, changes, 0, 0, 0, 2));
    pf_bind_layer(app, map, 0, PF_CELLS(world->small));
    assert_true(pf_set_tile(gfx, map, changes, 0, 0, 0, 1));
    assert_int_equal(pf_tile_at(gfx, map, changes, 0, 0, 0), 1);
    assert_int_equal(pf_changes_left(changes), 1);
    close_app(app);
}

TEST(an_array_that_cannot_serve_ends_the_program) {
    static uint8_t outside[2][3];
    start();
    pf_bind_layer(app, small_map(), 0, PF_CELLS(outside));
    close_failed(app, "pf_bind_layer: the array for cave is not in the state");
    start();
    pf_bind_layer(app, small_map(), 0, (pf_cell_array){world->small, 1, 3, 200});
    close_failed(app, "is not in the state");
    start();
    pf_bind_layer(app, small_map(), 0, (pf_cell_array){world->small, 1, 2, 3});
    close_failed(app, "must be at least [2][3], not [3][2]");
    start();
    pf_bind_layer(app, small_map(), 1, PF_CELLS(world->small));
    close_failed(app, "cave has no tile layer 1");
    start();
    pf_bind_layer(app, (pf_map){0}, 0, PF_CELLS(world->small));
    close_failed(app, "the map is a zero handle");
    start();
    const pf_tile cells[] = {1, pf_flipped_tile(7, PF_FLIP_X)};
    pf_map_desc desc = {.column_count = 2, .row_count = 1, .cells = cells};
    pf_bind_layer(app, pf_map_create(gfx, &desc, NULL), 0, PF_CELLS(world->small));
    close_failed(app, "flipped tile 7 at column 1, row 0, which needs an array of uint16_t");
}

TEST(misuse_of_a_bound_layer_is_named) {
    start();
    pf_map map = small_map();
    pf_reset_cells(gfx, map);
    assert_heard("pf_reset_cells: cave has no cells in the state");
    pf_bind_layer(app, map, 0, PF_CELLS(world->small));
    pf_draw_map(pf_page(app, PF_BACK), map, NULL);
    assert_heard("call pf_reset_cells in init");
    assert_false(pf_set_tile(gfx, map, NULL, 0, 0, 0, pf_flipped_tile(1, PF_FLIP_X)));
    assert_heard("pf_set_tile: flipped tile 1 does not fit the cells of cave");
    gfx->phase = PHASE_DRAW;
    pf_set_tile(gfx, map, NULL, 0, 0, 0, 1);
    assert_heard("pf_set_tile: draw may be skipped");
    gfx->phase = PHASE_UPDATE;
    pf_bind_layer(app, map, 0, PF_CELLS(world->small));
    assert_quiet();
    pf_bind_layer(app, map, 0, PF_CELLS(world->bytes));
    assert_heard("pf_bind_layer: cave was bound in update");
    close_app(app);
}

RUN_TESTS(cmocka_unit_test(every_reader_takes_a_bound_layer_as_it_does_a_plain_one),
          cmocka_unit_test(any_bytes_in_the_state_are_safe_and_a_tile_out_of_range_is_named),
          cmocka_unit_test(the_array_and_the_map_are_one_and_a_reset_brings_back_its_own_tiles),
          cmocka_unit_test(a_change_from_before_the_binding_gives_way),
          cmocka_unit_test(an_array_that_cannot_serve_ends_the_program),
          cmocka_unit_test(misuse_of_a_bound_layer_is_named))
