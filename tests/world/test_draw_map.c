/* Drawing maps, against a model that works out each pixel alone; and the camera. */
#include "gfx/rig.h"

#include "world/camera.h"

enum { MAX_FRAMES = 40, MAX_CHANGES = 12 };

static int64_t modulo(int64_t value, int64_t count) { return (value % count + count) % count; }

static pf_tile roll_tile(Rig *rig, int count) {
    int number = one_in(rig, 3) ? 0 : roll(rig, 0, count - 1);
    return one_in(rig, 3) ? pf_flipped_tile(number, roll(rig, 0, 7)) : number;
}

static pf_image roll_sheet(Rig *rig, pf_size size, int frames) {
    size_t area = (size_t)size.width * (size_t)size.height * (size_t)frames;
    uint8_t *bytes = roll_bytes(rig, area);
    for (size_t i = 0; i < area; i++) {
        bytes[i] &= 0x83;
    }
    pf_image_desc desc = {"sheet", {bytes, size.width, size.height * frames}, 0, size.height};
    desc.pixels.keyed = !one_in(rig, 3);
    desc.pixels.key = one_in(rig, 2) ? 0 : 0x81;
    pf_image sheet = pf_image_create(rig->gfx, &desc, NULL);
    free(bytes);
    return sheet;
}

/* A tile's index at a pixel from its cell's bottom left corner; -1 where it has none. */
static int tile_pixel(const Rig *rig, pf_map map, pf_tile tile, int64_t x, int64_t up) {
    pf_image image = pf_describe_tile(rig->gfx, map, tile, rig->canvas.tick).image;
    pf_pixels art = pf_image_pixels(rig->gfx, image);
    int flip = pf_tile_flip(tile);
    bool turned = flip & PF_FLIP_DIAGONAL;
    int width = turned ? art.height : art.width;
    int height = turned ? art.width : art.height;
    if (x >= width || up >= height) {
        return -1;
    }
    x = flip & PF_FLIP_X ? width - 1 - x : x;
    int64_t y = flip & PF_FLIP_Y ? up : height - 1 - up;
    int index = turned ? art.data[x * art.pitch + y] : art.data[y * art.pitch + x];
    return art.keyed && index == art.key ? -1 : index;
}

static int layer_pixel(const Rig *rig, pf_map map, const pf_changes *changes, int layer, Spot spot,
                       int reach) {
    pf_map_info info = pf_describe_map(rig->gfx, map);
    pf_size cell = info.tile_size;
    int shown = -1;
    for (int64_t up = cell.height - 1 - modulo(spot.y, cell.height); up < reach;
         up += cell.height) {
        int64_t row = (spot.y + up + 1) / cell.height - 1;
        row = info.wrap_y ? modulo(row, info.cells.height) : row;
        int64_t first = modulo(spot.x, cell.width);
        for (int64_t x = first + reach / cell.width * cell.width; x >= 0; x -= cell.width) {
            int64_t column = (spot.x - x) / cell.width;
            column = info.wrap_x ? modulo(column, info.cells.width) : column;
            if (in_box(column, row, info.cells)) {
                pf_tile tile = pf_tile_at(rig->gfx, map, changes, layer, (int)column, (int)row);
                int index = tile_pixel(rig, map, tile, x, up);
                shown = index >= 0 ? index : shown;
            }
        }
    }
    return shown;
}

static pf_map roll_map(Rig *rig, pf_map_desc *desc, pf_size art, pf_changes *changes) {
    int frames = roll(rig, 3, MAX_FRAMES);
    desc->tiles = roll_sheet(rig, art, frames);
    desc->first_tile = roll(rig, 0, 1);
    desc->column_count = roll(rig, 1, one_in(rig, 4) ? 150 : 12);
    desc->row_count = roll(rig, 1, 6);
    desc->layer_count = roll(rig, 1, 2);
    desc->wrap_x = one_in(rig, 2);
    desc->wrap_y = one_in(rig, 2);
    pf_tile cells[150 * 6 * 2];
    for (int i = 0; i < desc->column_count * desc->row_count * desc->layer_count; i++) {
        cells[i] = roll_tile(rig, frames);
    }
    const pf_tile_rule rules[] = {{.first = 1, .frame_count = roll(rig, 1, 2), .frame_ticks = 3},
                                  {0}};
    pf_map_desc whole = *desc;
    whole.cells = cells;
    whole.rules = rules;
    pf_map map = pf_map_create(rig->gfx, &whole, NULL);
    for (int i = 0; i < MAX_CHANGES; i++) {
        int column = roll(rig, 0, pf_min(desc->column_count, 12) - 1);
        int row = roll(rig, 0, desc->row_count - 1);
        pf_tile tile = roll_tile(rig, frames);
        assert_true(pf_set_tile(rig->gfx, map, changes, i % desc->layer_count, column, row, tile));
    }
    return map;
}

static void map_trial(Rig *rig) {
    int side = one_in(rig, 2) ? 8 * roll(rig, 1, 2) : 0;
    pf_map_desc desc = {.name = "map", .tile_size = {side, side}};
    if (side == 0) {
        desc.tile_size.width = roll(rig, 1, 34);
        desc.tile_size.height = roll(rig, 1, 20);
    }
    pf_size art = desc.tile_size;
    if (one_in(rig, 5)) {
        art.width = roll(rig, 1, 2 * art.width);
        art.height = roll(rig, 1, 2 * art.height);
    }
    pf_changes changes[PF_CHANGES(MAX_CHANGES)];
    pf_reset_changes(changes, sizeof changes);
    pf_map map = roll_map(rig, &desc, art, changes);
    rig->canvas.tick = roll(rig, 0, 20);
    pf_remap remap;
    int merged = one_in(rig, 2) ? 255 : 2; /* then some pixels become what the key does */
    for (int i = 0; i < 256; i++) {
        remap.to[i] = (uint8_t)((i + 7) & merged);
    }
    pf_map_style style = {.remap = one_in(rig, 5) ? &remap : NULL};
    /* Tiles that are often flipped come to be drawn from copies. */
    for (int times = one_in(rig, 2) ? 20 : 1; times > 0; times--) {
        pf_draw_map_with(&rig->canvas, map, changes, &style);
    }
    for (int i = 0; i < spot_count(rig) * desc.layer_count; i++) {
        Spot spot = spot_of(rig, i % spot_count(rig));
        int index = layer_pixel(rig, map, changes, i / spot_count(rig), spot,
                                pf_max(art.width, art.height));
        if (index >= 0) {
            *spot.expected = style.remap ? remap.to[index] : (uint8_t)index;
        }
    }
}

TEST(any_map_in_any_window_matches_the_model) { run_trials(400, map_trial); }

static pf_image art_of(pf_gfx *gfx, const char *name, const char *const *rows, int frame_width) {
    return pf_image_from_text(gfx, &(pf_image_text){name, rows, .frame_width = frame_width}, NULL);
}

TEST(a_map_shows_its_image_as_that_now_is) {
    pf_canvas *canvas = *state;
    pf_image tiles = art_of(canvas->gfx, "tiles", ROWS("1122", "1122"), 2);
    pf_map_desc desc = {.tiles = tiles, .rows = ROWS("aba"), .legend = "ab"};
    pf_map map = pf_map_create(canvas->gfx, &desc, NULL);
    pf_canvas frame = pf_image_canvas(canvas->gfx, pf_frame(tiles, 1));
    pf_draw_point(&frame, 0, 0, 9);
    pf_draw_map(canvas, map, NULL);
    assert_picture(canvas, ROWS("119211.", "112211."));

    art_of(canvas->gfx, "tiles", ROWS("5"), 1);
    pf_clear(canvas, 0);
    pf_draw_map(canvas, map, NULL);
    assert_picture(canvas, ROWS(".......", "5.5.5.."));
    pf_image_free(canvas->gfx, tiles);
    pf_clear(canvas, 0);
    pf_draw_map(canvas, map, NULL);
    assert_picture(canvas, ROWS(".......", "......."));
}

TEST(any_crowd_of_figures_is_sorted_and_ties_keep_their_order) {
    enum { MOST = 2000 };
    static pf_figure figures[MOST];
    pf_canvas *canvas = *state;
    pf_map map = pf_map_create(
        canvas->gfx,
        &(pf_map_desc){.column_count = 1, .row_count = 1, .layer_count = 3, .tile_size = {8, 8}},
        NULL);
    pf_rng rng = pf_rng_seed(1);
    for (int count = 1; count < MOST; count += count / 4 + 1) {
        for (int i = 0; i < count; i++) {
            int spread = i % 50 ? 1 << count % 12 : 1000000000;
            figures[i] =
                (pf_figure){.x = i, .y = pf_rng_range(&rng, -spread, spread), .layer = i % 3};
        }
        pf_draw_map_with(canvas, map, NULL,
                         &(pf_map_style){.figures = figures, .figure_count = count});
        int64_t previous = INT64_MIN;
        for (int i = 0; i < count; i++) {
            int64_t rank =
                (figures[i].layer * (INT64_C(1) << 32) + figures[i].y) * MOST + figures[i].x;
            assert_true(rank > previous);
            previous = rank;
        }
    }
}

TEST(figures_stand_between_layers_in_order_of_their_ground) {
    pf_canvas *canvas = *state;
    const pf_tile cells[] = {1, 1, 1, 1, 1, 1, 0, 2, 0, 0, 0, 2};
    pf_map_desc desc = {
        .tile_size = {1, 4}, .column_count = 6, .row_count = 1, .cells = cells, .layer_count = 2};
    pf_map map = pf_map_create(canvas->gfx, &desc, NULL);
    pf_image a = art_of(canvas->gfx, NULL, ROWS("aaa", "aaa"), 0);
    pf_image b = art_of(canvas->gfx, NULL, ROWS("bb", "bb"), 0);
    pf_image c = art_of(canvas->gfx, NULL, ROWS("c"), 0);
    pf_figure figures[] = {{c, 5, 0, .layer = -1}, {a, 0, 1}, {b, 2, 0}, {c, 0, 2}, {b, 3, 2},
                           {c, 4, 2, .lift = 2}};
    pf_map_style style = {.figures = figures, .figure_count = PF_COUNT(figures)};
    pf_draw_map_with(canvas, map, NULL, &style);
    assert_picture(canvas, ROWS("12bb1c", "a2ab12", "c2abc2", "121bb2"));

    pf_clear(canvas, 0);
    style.first_layer = 1;
    pf_draw_map_with(canvas, map, NULL, &style);
    assert_picture(canvas, ROWS(".2...c", ".2...2"));
}

TEST(a_camera_has_a_dead_zone_a_lag_and_bounds) {
    pf_camera camera = {.window = {50, 30, 100, 60}, .bounds = {0, 0, 1000, 40}};
    camera.dead_zone = (pf_size){20, 20};
    pf_camera_jump(&camera, 300, 0);
    assert_int_equal(camera.x, 250);
    assert_int_equal(camera.y, -10);
    pf_camera_follow(&camera, 310, 500);
    assert_int_equal(camera.x, 250);
    pf_camera_follow(&camera, 289, 500);
    assert_int_equal(camera.x, 249);
    camera.lag = 3;
    pf_camera_follow(&camera, 409, 0);
    assert_int_equal(camera.x, 274);
    for (int i = 0; i < 40; i++) {
        pf_camera_follow(&camera, INT_MAX, INT_MIN);
    }
    assert_int_equal(camera.x, 900);

    pf_canvas *page = pf_canvas_create(NULL, 320, 200, NULL);
    pf_use_camera(page, &camera);
    pf_draw_point(page, 900, -10, 7);
    pf_draw_point(page, 899, -10, 7);
    assert_int_equal(page->pixels[30 * page->pitch + 50], 7);
    assert_int_equal(page->pixels[30 * page->pitch + 49], 0);
    pf_canvas_destroy(page);
}

TEST(a_camera_reaches_the_far_edges_of_any_page) {
    static const pf_size pages[] = {{640, 480}, {160, 144}, {320, 200}};
    for (int i = 0; i < PF_COUNT(pages); i++) {
        pf_size size = pages[i];
        pf__set_camera_page(size);
        pf_camera camera = {.window.y = 20 * i, .bounds = {0, 0, 1000, 1000}};
        int height = size.height - camera.window.y;
        pf_camera_jump(&camera, 500, 500);
        assert_int_equal(camera.x, 500 - size.width / 2);
        assert_int_equal(camera.y, 500 - height / 2);
        pf_camera_follow(&camera, 999, 999);
        pf_rect view = pf_camera_view(&camera);
        pf_rect corner = {1000 - size.width, 1000 - height, size.width, height};
        assert_memory_equal(&view, &corner, sizeof view);
        pf_canvas *page = pf_canvas_create(NULL, size.width, size.height, NULL);
        pf_use_camera(page, &camera);
        pf_draw_point(page, 999, 999, 7);
        assert_int_equal(page->pixels[(size.height - 1) * page->pitch + size.width - 1], 7);
        pf_canvas_destroy(page);
    }
    pf__set_camera_page((pf_size){0});
}

TEST(a_shake_stays_in_bounds_and_dies_away) {
    pf_camera camera = {.bounds = {0, 0, 1000, 1000}};
    pf_camera_shake(&camera, 6, 30);
    pf_camera_shake(&camera, 1, 1);
    int moved = 0;
    for (int tick = 0; tick < 40; tick++) {
        pf_rect view = pf_camera_view(&camera);
        assert_in_range(view.x, 0, pf_max(0, (30 - tick + 4) / 5));
        moved += view.x > 0;
        pf_camera_follow(&camera, 0, 0);
    }
    assert_true(moved > 15);
}

RUN_TESTS(cmocka_unit_test(any_map_in_any_window_matches_the_model),
          canvas_test(a_map_shows_its_image_as_that_now_is),
          canvas_test(any_crowd_of_figures_is_sorted_and_ties_keep_their_order),
          canvas_test(figures_stand_between_layers_in_order_of_their_ground),
          cmocka_unit_test(a_camera_has_a_dead_zone_a_lag_and_bounds),
          cmocka_unit_test(a_camera_reaches_the_far_edges_of_any_page),
          cmocka_unit_test(a_shake_stays_in_bounds_and_dies_away))
