#include "app/rig.h"

#include "gfx/gfx.h"
#include "support/heard.h"

enum { SIDE = 12, FIRST = 3 };

typedef struct State {
    uint8_t cells[SIDE][SIDE];
    pf_changes changes[PF_CHANGES(SIDE * SIDE)];
} State;

static const pf_point ways[8] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                 {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
static pf_app *app;
static State *own;
static bool rock[SIDE][SIDE];

static int start(void **state) {
    (void)state;
    scratch_text("assets/none.txt", "");
    app = open_with((pf_config){.state_size = sizeof(State)}, "user",
                    (const char *[]){"--assets", scratch_path("assets"), NULL});
    own = pf_state(app);
    pf_reset_changes(own->changes, sizeof own->changes);
    listen_for_mistakes();
    pf_app_gfx(app)->mistakes = &heard.mistakes;
    return 0;
}

static int finish(void **state) {
    (void)state;
    return pf_close(app) != 0 || heard.count != 0;
}

static bool is_rock(int x, int y, int way, bool wraps) {
    x += ways[way % 8].x;
    y += ways[way % 8].y;
    return (!wraps && (x < 0 || y < 0 || x >= SIDE || y >= SIDE)) ||
           rock[pf_wrap(y, SIDE)][pf_wrap(x, SIDE)];
}

static bool is_blob(int mask) {
    for (int way = 1; way < 8; way += 2) {
        if (mask >> way & 1 && !(mask >> (way - 1) & mask >> (way + 1) % 8 & 1)) {
            return false;
        }
    }
    return true;
}

/* As the manual gives the layouts. */
static int wanted_tile(pf_joining joins, int x, int y, bool wraps) {
    int sum = 0;
    for (int i = 0; i < 4; i++) {
        bool side = is_rock(x, y, 2 * i, wraps);
        bool corner = side && is_rock(x, y, 2 * i + 1, wraps) && is_rock(x, y, 2 * i + 2, wraps);
        sum += joins == PF_JOIN_SIDES ? side << i : (side + 2 * corner) << 2 * i;
    }
    int place = 0;
    for (int mask = 0; mask < sum; mask++) {
        place += joins == PF_JOIN_SIDES || is_blob(mask);
    }
    return rock[y][x] ? FIRST + place : 0;
}

static void check_layer(const pf_terrain *level, pf_joining joins, bool wraps) {
    for (int i = 0; i < SIDE * SIDE; i++) {
        assert_int_equal(pf_cell_tile(level, 0, i % SIDE, i / SIDE),
                         wanted_tile(joins, i % SIDE, i / SIDE, wraps));
        assert_int_equal(pf_cell_shape(level, i % SIDE, i / SIDE).kind, rock[i / SIDE][i % SIDE]);
    }
}

static void scatter_rock(pf_rng *rng) {
    for (int i = 0; i < SIDE * SIDE; i++) {
        rock[i / SIDE][i % SIDE] = pf_rng_range(rng, 0, 2);
        own->cells[i / SIDE][i % SIDE] = rock[i / SIDE][i % SIDE] ? FIRST : 0;
    }
}

TEST(made_generated_and_dug_maps_all_get_the_same_edges) {
    pf_rng rng = {0};
    for (int trial = 0; trial < 16; trial++) {
        const pf_joining joins = trial % 2 ? PF_JOIN_BLOB : PF_JOIN_SIDES;
        const bool wraps = trial / 2 % 2;
        const pf_tile_rule rules[] = {{.first = FIRST, .shape = {PF_SHAPE_SOLID}, .joins = joins},
                                      {0}};
        scatter_rock(&rng);
        pf_map_desc desc = {.column_count = SIDE,
                            .row_count = SIDE,
                            .bytes = own->cells[0],
                            .rules = rules,
                            .wrap_x = wraps,
                            .wrap_y = wraps};
        pf_terrain level = {pf_app_gfx(app), pf_map_create(pf_app_gfx(app), &desc, NULL),
                            own->changes};
        check_layer(&level, joins, wraps);
        if (trial / 4 % 2) {
            level.changes = NULL;
            pf_bind_layer(app, level.map, 0, PF_CELLS(own->cells));
            scatter_rock(&rng);
            assert_true(pf_join_tiles(&level, 0));
        }
        for (int i = 0; i < 40; i++) {
            check_layer(&level, joins, wraps);
            pf_cell cell = {0, pf_rng_range(&rng, 0, SIDE - 1)};
            cell.row = pf_rng_range(&rng, 0, SIDE - 1);
            rock[cell.row][cell.column] = i % 2;
            cell.column -= wraps * 2 * SIDE;
            assert_true(pf_paint_cell(&level, cell, i % 2 ? FIRST : 0));
        }
        pf_reset_changes(own->changes, sizeof own->changes);
    }
}

static void assert_row(const pf_terrain *level, int row, const int *tiles) {
    for (int column = 0; column < 4; column++) {
        assert_int_equal(pf_cell_tile(level, 0, column, row), tiles[column]);
    }
}

static void check_pond(const pf_terrain *level, int first) {
    assert_row(level, 0, (int[]){first + 2, first + 6, first + 4, first});
    assert_row(level, 1, (int[]){first + 3, first + 15, first + 12, first});
    assert_row(level, 2, (int[]){first + 1, first + 9, first + 8, first});
}

TEST(grounds_that_meet_inside_cells_join_once_and_for_all) {
    const pf_tile_rule rules[] = {{" ", .joins = PF_JOIN_CORNERS}, {0}};
    pf_map_desc desc = {.rows = (const char *[]){"    ", " ~", "", NULL},
                        .legend = " 123456789abcde~",
                        .rules = rules};
    pf_terrain level = {pf_app_gfx(app), pf_map_create(pf_app_gfx(app), &desc, NULL), own->changes};
    check_pond(&level, 0);
    assert_true(pf_join_tiles(&level, 0));
    assert_int_equal(pf_changes_left(own->changes), SIDE * SIDE);
    assert_true(pf_paint_cell(&level, (pf_cell){0, 1, 1}, 0));
    assert_row(&level, 0, (int[]){0, 0, 0, 0});
}

/* Tiles 0 to 15 are laid out as for PF_JOIN_CORNERS. Tiles 16 and 17 are other looks of tile 0. */
static void write_tileset(bool is_json) {
    char tiles[2000] = "";
    for (int i = 0; i < 18; i++) {
        int corners = i < 16 ? i : 0;
        snprintf(tiles + strlen(tiles), sizeof tiles - strlen(tiles),
                 is_json ? "%s{\"tileid\":%d,\"wangid\":[0,%d,0,%d,0,%d,0,%d]}"
                         : "%s<wangtile tileid='%d' wangid='0,%d,0,%d,0,%d,0,%d'/>",
                 is_json && i ? "," : "", i, 1 + corners % 2, 1 + corners / 2 % 2,
                 1 + corners / 4 % 2, 1 + corners / 8);
    }
    char text[2400];
    snprintf(
        text, sizeof text,
        is_json
            ? "{\"tilewidth\":16,\"tileheight\":16,\"image\":\"tiles.png\",\"tiles\":[{\"id\":16,"
              "\"probability\":0},{\"id\":17,\"probability\":0.25}],\"wangsets\":[{\"wangtiles\":[%"
              "s]}]}"
            : "<tileset tilewidth='16' tileheight='16'><image source='tiles.png'/><tile id='16' "
              "probability='0'/><tile id='17' "
              "probability='0.25'/><wangsets><wangset>%s</wangset></wangsets></tileset>",
        tiles);
    scratch_text(is_json ? "assets/set.tsj" : "assets/set.tsx", text);
}

TEST(a_terrain_set_from_tiled_joins_with_its_chances) {
    pf_bytes picture = pf_file_read(SOURCE_DIR "/templates/roguelite/assets/tiles.png", NULL);
    scratch_file("assets/tiles.png", picture.data, picture.size);
    pf_bytes_free(&picture);
    pf_load_palette(app, "tiles.png", NULL);
    for (int is_json = 0; is_json < 2; is_json++) {
        write_tileset(is_json);
        char text[300];
        snprintf(
            text, sizeof text,
            "<map orientation='orthogonal' width='12' height='12' tilewidth='16' tileheight='16'>"
            "<tileset firstgid='1' source='set.ts%c'/><layer width='12' height='12'/></map>",
            is_json ? 'j' : 'x');
        const char *name = is_json ? "assets/j.tmx" : "assets/x.tmx";
        scratch_text(name, text);
        pf_terrain level = {pf_app_gfx(app), pf_load_map(app, strchr(name, '/') + 1)};
        pf_bind_layer(app, level.map, 0, PF_CELLS(own->cells));
        memset(own->cells, 1, sizeof own->cells);
        own->cells[1][1] = 16;
        assert_true(pf_join_tiles(&level, 0));
        int others = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            uint8_t *cell = &own->cells[i / SIDE][i % SIDE];
            assert_int_not_equal(*cell, 17);
            others += *cell == 18;
            *cell = *cell == 18 ? 1 : *cell;
        }
        assert_in_range(others, 15, 40);
        check_pond(&level, 1);
    }
}

TEST(a_map_with_nothing_to_join_and_a_short_sheet_are_named) {
    pf_map_desc desc = {.rows = (const char *[]){"##", NULL}};
    pf_terrain level = {pf_app_gfx(app), pf_map_create(pf_app_gfx(app), &desc, NULL), own->changes};
    pf_join_tiles(&level, 0);
    assert_heard("no tiles that join");
    assert_false(pf_paint_cell(&level, (pf_cell){1, 0, 0}, 0));
    assert_heard("no tile layer 1");
    pf_error error;
    desc.rules = (const pf_tile_rule[]){{.first = 250, .joins = PF_JOIN_SIDES}, {0}};
    assert_int_equal(pf_map_create(pf_app_gfx(app), &desc, &error).id, 0);
    assert_contains(error.message, "needs tile 265");
}

#define IN_APP(name) cmocka_unit_test_setup_teardown(name, start, finish)
RUN_TESTS(IN_APP(made_generated_and_dug_maps_all_get_the_same_edges),
          IN_APP(grounds_that_meet_inside_cells_join_once_and_for_all),
          IN_APP(a_terrain_set_from_tiled_joins_with_its_chances),
          IN_APP(a_map_with_nothing_to_join_and_a_short_sheet_are_named))
