/* Misuse of maps, worlds, bodies and the raycaster is named once, and proper use never is. */
#include "app/rig.h"

#include "gfx/gfx.h"
#include "support/heard.h"

#define TEXT(...) ((const char *const[]){__VA_ARGS__, NULL})

static pf_app *app;
static pf_gfx *gfx;
static pf_canvas *page;

static int start(void **state) {
    (void)state;
    scratch_text("assets/one.txt", "#\n");
    scratch_text("assets/two.txt", "##\n");
    app = open_with((pf_config){0}, "user", TEXT("--assets", scratch_path("assets")));
    gfx = pf_app_gfx(app);
    page = pf_page(app, PF_BACK);
    listen_for_mistakes();
    gfx->mistakes = &heard.mistakes;
    return 0;
}

static int finish(void **state) {
    (void)state;
    return pf_close(app) != 0 || heard.count != 0;
}

static const pf_tile_rule RULES[] = {
    {"o", .class_name = "gem"}, {"^", .class_name = "spikes"}, {0}};

static pf_map text_map(const char *name, const char *row) {
    pf_map_desc desc = {name,         .rows = TEXT(row), .legend = " #o^",
                        .solid = "#", .markers = "@e",   .rules = RULES};
    return pf_map_create(gfx, &desc, NULL);
}

/* With one object, in a layer called "Things". */
static pf_map tiled_map(const char *name, const char *object) {
    char text[400];
    snprintf(text, sizeof text,
             "<map width='2' height='2' tilewidth='8' tileheight='8'><objectgroup name='Things'>"
             "<object id='1' name='%s' x='4' y='4'/></objectgroup></map>",
             object);
    pf_map map = pf_map_read(gfx, scratch_text("map.tmx", text), &(pf_map_options){{name}});
    assert_true(map.id != 0);
    return map;
}

TEST(a_slip_of_typing_is_named_and_another_word_is_not) {
    static const char *const slips[][2] = {
        {"start", "strat"}, {"enemy", "enmy"},  {"slime", "slimee"},     {"coin", "coins"},
        {"key", "kye"},     {"chest", "chast"}, {"player", "playe"},     {"Exit", "exti"},
        {"bat", "batt"},    {"gems", "gem"},    {"red_door", "red door"}};
    static const char *const words[][2] = {
        {"door1", "door2"}, {"door", "door2"},    {"bat", "rat"},          {"wall", "well"},
        {"start", "star"},  {"exit_n", "exit_s"}, {"switchA", "switchB"},  {"river", "diver"},
        {"start", "boss"},  {"a", "b"},           {"key_a_up", "key_b_up"}};
    for (int i = 0; i < PF_COUNT(slips); i++) {
        listen_for_mistakes();
        pf_map map = tiled_map("level", slips[i][0]);
        assert_null(pf_next_object(gfx, map, slips[i][1], NULL));
        assert_null(pf_next_object(gfx, map, slips[i][1], NULL));
        char wanted[100];
        snprintf(wanted, sizeof wanted,
                 "pf_next_object: level has no object '%s'; did you mean '%s'?", slips[i][1],
                 slips[i][0]);
        assert_heard(wanted);
    }
    for (int i = 0; i < PF_COUNT(words); i++) {
        assert_null(pf_next_object(gfx, tiled_map("level", words[i][0]), words[i][1], NULL));
        assert_quiet();
    }
}

TEST(a_level_may_lack_what_another_has) {
    pf_map first = tiled_map("first", "stair");
    tiled_map("second", "stairs");
    assert_null(pf_next_object(gfx, first, "stairs", NULL));
    assert_int_equal(pf_object_box(gfx, first, "stairs").x, 0);
    assert_int_equal(pf_find_layer(gfx, first, "secret"), -1);
    assert_int_equal(pf_tile_at(gfx, first, NULL, -1, 0, 0), 0);
    assert_int_equal(pf_touched_tiles(gfx, first, NULL, (pf_rect){0, 0, 9, 9}, "lava", NULL, 0), 0);
    assert_quiet();
    pf_find_layer(gfx, first, "thigns");
    assert_heard("pf_find_layer: first has no layer 'thigns'; did you mean 'Things'?");
    pf_next_object(gfx, first, "stair",
                   pf_next_object(gfx, pf_find_map(gfx, "second"), "stairs", NULL));
    assert_heard("`previous` is from another map than first");
}

TEST(a_box_that_no_map_has_is_named_once_all_are_loaded) {
    pf_map map = text_map("level", "#e#");
    gfx->phase = PHASE_LOAD;
    pf_object_box(gfx, map, "start");
    gfx->phase = PHASE_INIT;
    pf_object_box(gfx, map, "@");
    assert_null(pf_next_object(gfx, map, "start", NULL));
    assert_quiet();
    pf_object_box(gfx, map, "start");
    assert_heard("pf_object_box: level has no object 'start'; use pf_find_object");
    pf_next_object(gfx, map, "P", NULL);
    assert_heard("level has no object 'P'; that character is not among its `markers`");
    pf_next_object(gfx, map, "E", NULL);
    assert_heard("did you mean 'e'?");
    pf_next_object(gfx, map, NULL, NULL);
    assert_heard("the object's name is NULL");
    pf_walker_on(&(pf_maze){gfx, map}, NULL);
    assert_heard("pf_walker_on: the object is NULL");
}

TEST(a_class_that_no_rule_gives_is_named) {
    pf_map map = text_map("level", "#o#");
    pf_rect all = {0, 0, 48, 16};
    assert_int_equal(pf_touched_tiles(gfx, map, NULL, all, "SPIKES", NULL, 0), 0);
    assert_int_equal(pf_find_tile(gfx, map, "lava"), 0);
    assert_quiet();
    pf_touched_tiles(gfx, map, NULL, all, "gme", NULL, 0);
    assert_heard("pf_touched_tiles: level has no class 'gme'; did you mean 'gem'?");
    pf_touched_tiles(gfx, map, NULL, all, "jewel", NULL, 0);
    assert_heard("no class 'jewel'; give it in the map's `rules`");
    pf_find_tile(gfx, map, "spike");
    assert_heard("pf_find_tile: level has no class 'spike'; did you mean 'spikes'?");
}

#define assert_names(call, arguments, kind)                                                        \
    do {                                                                                           \
        (void)call arguments;                                                                      \
        (void)call arguments;                                                                      \
        assert_heard(#call ": the " kind " is a ");                                                \
    } while (0)

static void use_missing_map(pf_map map) {
    pf_walker walker = {0};
    pf_maze maze = {gfx, map};
    assert_names(pf_describe_layer, (gfx, map, 0), "map");
    assert_names(pf_describe_tile, (gfx, map, 0, 0), "map");
    assert_names(pf_find_layer, (gfx, map, "a"), "map");
    assert_names(pf_find_tile, (gfx, map, "a"), "map");
    assert_names(pf_object_by_index, (gfx, map, 0), "map");
    assert_names(pf_object_by_id, (gfx, map, 1), "map");
    assert_names(pf_next_object, (gfx, map, "a", NULL), "map");
    assert_names(pf_object_box, (gfx, map, "a"), "map");
    assert_names(pf_set_tile, (gfx, map, NULL, 0, 0, 0, 0), "map");
    assert_names(pf_reset_cells, (gfx, map), "map");
    assert_names(pf_cell_at, (gfx, map, 0, 0), "map");
    assert_names(pf_tile_at, (gfx, map, NULL, 0, 0, 0), "map");
    assert_names(pf_shape_at, (gfx, map, NULL, 0, 0), "map");
    assert_names(pf_touched_tiles, (gfx, map, NULL, page->viewport, "a", NULL, 0), "map");
    assert_names(pf_draw_map, (page, map, NULL), "map");
    assert_names(pf_draw_map_with, (page, map, NULL, NULL), "map");
    assert_names(pf_walker_on, (&maze, NULL), "map");
    assert_names(pf_maze_walk, (&maze, &walker, 1, 0), "map");
    assert_names(pf_maze_blocks, (&maze, 0, 0), "map");
    assert_names(pf_maze_scan, (&maze, &walker, NULL, 0), "map");
    assert_names(pf_draw_maze, (page, &maze, &walker, NULL), "map");
}

TEST(each_call_names_a_zero_or_stale_handle) {
    pf_map stale = text_map(NULL, "#");
    pf_map_free(gfx, stale);
    use_missing_map((pf_map){0});
    use_missing_map(stale);
    assert_names(pf_describe_map, (gfx, stale), "map");
    assert_names(pf_map_free, (gfx, stale), "map");
    pf_body body = {.box = {0, 0, 4, 4}};
    pf_point corner = {0};
    pf_terrain terrain = {gfx, stale};
    assert_names(pf_body_move, (&body, &terrain), "map");
    assert_names(pf_body_climb, (&body, &terrain, 1), "map");
    assert_names(pf_box_fits, (&terrain, body.box), "map");
    assert_names(pf_floor_distance, (&terrain, body.box, 1), "map");
    assert_names(pf_cast_ray, (&terrain, corner, corner), "map");
    assert_names(pf_line_of_sight, (&terrain, corner, corner), "map");
    pf_world world = {0};
    assert_names(pf_room_count, (gfx, world), "world");
    assert_names(pf_room_by_index, (gfx, world, 0), "world");
    assert_names(pf_room_at, (gfx, world, 0, 0), "world");
    assert_names(pf_room_of, (gfx, world, stale), "world");
    assert_names(pf_draw_world, (page, world, NULL, NULL), "world");
    pf_body_move(&body, &(pf_terrain){.map = text_map(NULL, "#")});
    assert_heard("pf_body_move: gfx is NULL");

    pf_map_free(gfx, (pf_map){0});
    pf_describe_map(gfx, (pf_map){0});
    pf_body_move(&body, &(pf_terrain){gfx});
    pf_maze_walk(NULL, &(pf_walker){0}, 1, 0);
    assert_null(pf_object_by_key(gfx, 0));
    assert_quiet();
}

TEST(figures_show_with_no_map_and_lost_pictures_are_named) {
    pf_image dot = pf_image_from_text(gfx, &(pf_image_text){.rows = TEXT("7")}, NULL);
    pf_figure figure = {dot, 5, 6};
    pf_set_origin(page, -2, 0);
    pf_draw_map_with(page, (pf_map){0}, NULL, &(pf_map_style){0, 0, &figure, 1});
    assert_int_equal(page->pixels[6 * page->pitch + 3], 7);
    assert_heard("the map is a zero handle");

    pf_map map = pf_map_create(gfx, &(pf_map_desc){NULL, dot, {0}, .column_count = 9, 9}, NULL);
    pf_walker walker = {PF_FIXED(1.5), PF_FIXED(1.5)};
    pf_maze_sprite sprites[] = {{{0}, PF_FIXED(3), walker.y},
                                {{dot.id + 1}, PF_FIXED(3), walker.y}};
    pf_draw_maze(page, &(pf_maze){gfx, map}, &walker, &(pf_maze_style){sprites, 1});
    assert_quiet();
    pf_draw_maze(page, &(pf_maze){gfx, map}, &walker, &(pf_maze_style){sprites, 2});
    assert_heard("pf_draw_maze: the image of a sprite is a stale handle");
    pf_image_free(gfx, dot);
    pf_draw_map(page, map, NULL);
    assert_heard("pf_draw_map: the image of the map's tiles is a stale handle");
    pf_draw_maze(page, &(pf_maze){gfx, map}, &walker, NULL);
    assert_heard("pf_draw_maze: the image of the tiles, ceiling or sky is a stale handle");
}

TEST(a_change_that_cannot_be_kept_is_named) {
    pf_map map = text_map("level", "#o#");
    pf_changes changes[PF_CHANGES(1)] = {0};
    assert_false(pf_set_tile(gfx, map, changes, 0, 0, 0, 0));
    assert_heard("call pf_reset_changes");
    assert_false(pf_set_tile(gfx, map, NULL, 0, 0, 0, 0));
    assert_heard("the table of changes is NULL");
    pf_reset_changes(changes, sizeof(void *));
    assert_heard("is not the size of a table");
    pf_reset_changes(changes, sizeof changes);
    assert_true(pf_set_tile(gfx, map, changes, 0, 0, 0, 0));
    assert_false(pf_set_tile(gfx, map, changes, 0, -1, 0, 0));
    assert_quiet();
    assert_false(pf_set_tile(gfx, map, changes, 0, 1, 0, 0));
    assert_heard("the table of 1 changes is full");
    assert_false(pf_set_tile(gfx, map, changes, 1, 0, 0, 0));
    assert_heard("level has no tile layer 1");
    assert_false(pf_set_tile(gfx, map, changes, 0, 0, 0, 256));
    assert_heard("level has no tile 256");
    pf_tile_at(gfx, map, changes, 2, 0, 0);
    assert_heard("pf_tile_at: level has no layer 2");
    pf_maze_blocks(&(pf_maze){gfx, map, .ceiling_layer = 2}, 0, 0);
    assert_heard("the ceiling_layer, 2, is no tile layer of level");
    pf_door door = {0};
    assert_true(pf_open_door(&door, 1, 0, 0, -1));
    assert_false(pf_open_door(&door, 1, 1, 0, -1));
    assert_heard("pf_open_door: all 1 doors");
}

TEST(a_failed_create_is_named_unless_the_caller_takes_the_error) {
    pf_error error;
    pf_map_desc desc = {.rows = TEXT("#?"), .legend = " #"};
    assert_int_equal(pf_map_create(gfx, &desc, &error).id, 0);
    assert_quiet();
    assert_int_equal(pf_map_create(gfx, &desc, NULL).id, 0);
    assert_heard("pf_map_create: row 1, column 2: '?' is not in the legend");
}

TEST(a_map_that_changes_in_play_is_named) {
    gfx->phase = PHASE_INIT;
    pf_map map = text_map("floor", "#@o");
    pf_load_map_with(app, "one.txt", &(pf_map_options){{"room"}});
    step(app);
    gfx->phase = PHASE_UPDATE;
    text_map("floor", "#@o");
    assert_true(pf_load_map(app, "two.txt").id == pf_load_map(app, "TWO.txt").id);
    pf_load_map_with(app, "one.txt", &(pf_map_options){{"room"}});
    assert_quiet();
    pf_map_free(gfx, pf_load_map(app, "two.txt"));
    assert_heard("pf_map_free: two.txt was freed in update");
    pf_load_map_with(app, "two.txt", &(pf_map_options){{"room"}});
    assert_heard("the name 'room' is taken");
    assert_int_equal(text_map("floor", "@#o").id, map.id);
    assert_heard("pf_map_create: the map 'floor' was replaced in update");
    pf_load_map_with(app, "one.txt", &(pf_map_options){.color_use = PF_ADOPT_COLORS});
    assert_heard("one.txt adopts colours in update");
    gfx->phase = PHASE_DRAW;
    pf_map_free(gfx, text_map(NULL, "#"));
    assert_heard("a map was made in draw");
}

#define APP_TEST(name) cmocka_unit_test_setup_teardown(name, start, finish)

RUN_TESTS(APP_TEST(a_slip_of_typing_is_named_and_another_word_is_not),
          APP_TEST(a_level_may_lack_what_another_has),
          APP_TEST(a_box_that_no_map_has_is_named_once_all_are_loaded),
          APP_TEST(a_class_that_no_rule_gives_is_named),
          APP_TEST(each_call_names_a_zero_or_stale_handle),
          APP_TEST(figures_show_with_no_map_and_lost_pictures_are_named),
          APP_TEST(a_change_that_cannot_be_kept_is_named),
          APP_TEST(a_failed_create_is_named_unless_the_caller_takes_the_error),
          APP_TEST(a_map_that_changes_in_play_is_named))
