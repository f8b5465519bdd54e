/* What the raycaster draws. Each texel of the test's art has an index of its own, so a pixel says
 * which part of which picture it shows. */
#include "view3d/maze_rig.h"

enum { WIDTH = 104, HEIGHT = 70, ACROSS = 5, DOWN = 4, TEXELS = ACROSS * DOWN };
enum { CEILINGS = TILES * TEXELS, SKY = 2 * CEILINGS, SPRITES = SKY + 1, UNTOUCHED = 255 };

static pf_gfx *gfx;
static pf_canvas *page;
static pf_maze maze;
static pf_maze_style style;

static pf_image numbered(int first, int width, int height, int frames) {
    uint8_t pixels[256];
    for (int i = 0; i < 256; i++) {
        pixels[i] = (uint8_t)(first + i);
    }
    pf_image_desc desc = {.pixels = {pixels, width, height * frames}, .frame_height = height};
    return pf_image_create(gfx, &desc, NULL);
}

static int set_up(void **state __attribute__((unused))) {
    gfx = pf_gfx_create(NULL, NULL);
    page = pf_canvas_create(gfx, WIDTH, HEIGHT, NULL);
    maze = make_maze(gfx, numbered(0, ACROSS, DOWN, TILES));
    style = (pf_maze_style){.ceiling = numbered(CEILINGS, ACROSS, DOWN, TILES), .sky_color = SKY};
    return 0;
}

static int tear_down(void **state __attribute__((unused))) {
    pf_canvas_destroy(page);
    pf_gfx_destroy(gfx);
    return 0;
}

static void draw(pf_walker viewer) {
    pf_clear(page, UNTOUCHED);
    pf_draw_maze(page, &maze, &viewer, &style);
}

static int pixel(int x, int y) { return pf_read_point(page, x, y); }
static double focal(void) { return WIDTH / 2.0 / tan(TURN / 10); }

static int texel(int tile, double x, double y) {
    return tile * TEXELS + pf_min((int)(y * DOWN), DOWN - 1) * ACROSS +
           pf_min((int)(x * ACROSS), ACROSS - 1);
}

static int expected_pixel(const double ray[4], Crossing wall, double eye, double slope) {
    double height = eye - slope * wall.depth;
    if (height > 0 && height <= 1) {
        return texel(wall.is_door ? DOOR : BRICK, wall.across, 1 - height);
    }
    double depth = (slope > 0 ? eye : eye - 1) / slope;
    double x = ray[0] + depth * ray[2];
    double y = ray[1] + depth * ray[3];
    char letter = ROWS[(int)y][(int)x];
    int tile = letter == '.' ? RUG : GROUND;
    if (letter == ',') {
        return slope < 0 ? SKY : texel(LAWN, fmod(x, 1), fmod(y, 1));
    }
    return texel(tile, fmod(x, 1), fmod(y, 1)) + (slope < 0 ? CEILINGS : 0);
}

/* Draws a view, and counts the pixels that are not as floating point has them. */
static int differences(pf_walker viewer, pf_fixed open) {
    pf_door doors[] = {{5, 2, open}, {2, 4, open}};
    maze.doors = doors;
    maze.door_count = 2;
    draw(viewer);
    maze.doors = NULL;
    double turn = real(viewer.angle) * TURN;
    int horizon = HEIGHT / 2 + (int)floor(real(viewer.tilt) * focal());
    int count = 0;
    for (int x = 0; x < WIDTH; x++) {
        double right = (x + 0.5 - WIDTH / 2.0) / focal();
        double ray[] = {real(viewer.x), real(viewer.y), cos(turn) - sin(turn) * right,
                        sin(turn) + cos(turn) * right};
        Crossing wall = nearest_crossing(ray, real(open));
        for (int y = 0; y < HEIGHT; y++) {
            double slope = (y + 0.5 - horizon) / focal();
            assert_int_not_equal(pixel(x, y), UNTOUCHED);
            count += pixel(x, y) != expected_pixel(ray, wall, 0.5 + real(viewer.rise), slope);
        }
    }
    return count;
}

TEST(views_match_floating_point) {
    enum { VIEWS = 300 };
    pf_rng rng = pf_rng_seed(1);
    int total = 0;
    for (int i = 0; i < VIEWS; i++) {
        pf_walker viewer = random_walker(&rng);
        viewer.rise = i % 2 * pf_rng_range(&rng, -PF_ONE * 2 / 5, PF_ONE * 2 / 5);
        viewer.tilt = i % 2 * PF_FIXED((pf_rng_range(&rng, -60, 60) + 0.5) / focal());
        int count = differences(viewer, i % 5 * PF_ONE / 4);
        assert_in_range(count, 0, WIDTH * HEIGHT / 40);
        total += count;
    }
    assert_in_range(total, 0, VIEWS * WIDTH * HEIGHT / 1000);
}

TEST(so_do_those_along_an_axis_from_grid_lines_and_doorways) {
    static const double PLACES[][2] = {{2, 2},   {7, 5.5},    {6.5, 3},
                                       {5, 2.7}, {5.25, 2.7}, {2.7, 4.75}};
    for (int i = 0; i < PF_COUNT(PLACES) * 4; i++) {
        pf_walker viewer = {PF_FIXED(PLACES[i / 4][0]), PF_FIXED(PLACES[i / 4][1]), i * PF_ONE / 4};
        assert_in_range(differences(viewer, PF_ONE / 2), 0, WIDTH * HEIGHT / 40);
        assert_in_range(differences(viewer, PF_ONE), 0, WIDTH * HEIGHT / 40);
    }
}

TEST(touching_a_wall_it_fills_the_view_and_hides_nothing_behind_the_viewer) {
    static const double PLACES[][2] = {{5, 1.5}, {3.5, 4}, {1, 2.5}, {2.5, 1}};
    for (int way = 0; way < 4; way++) {
        pf_walker viewer = {PF_FIXED(PLACES[way][0]), PF_FIXED(PLACES[way][1]), way * PF_ONE / 4};
        draw(viewer);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            assert_int_equal(pixel(i % WIDTH, i / WIDTH) / TEXELS, BRICK);
        }
        viewer.angle += PF_ONE / 2;
        draw(viewer);
        assert_in_range(pixel(WIDTH / 2, HEIGHT - 1) / TEXELS, GROUND, RUG);
    }
}

TEST(a_flat_wall_has_straight_edges_and_no_seams) {
    draw((pf_walker){PF_FIXED(5.5), PF_FIXED(5.25), PF_ONE / 4});
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int y = i / WIDTH;
        bool on_wall = fabs(y + 0.5 - HEIGHT / 2.0) < focal() / 2.75 / 2;
        if (i % WIDTH < WIDTH - 4) {
            assert_int_equal(pixel(i % WIDTH, y) / TEXELS == BRICK, on_wall);
        }
    }
}

TEST(light_fades_with_depth) {
    static pf_light levels;
    for (int i = 0; i < PF_LIGHT_LEVELS; i++) {
        memset(&levels.levels[i], i, sizeof(pf_remap));
    }
    pf_walker viewer = {PF_FIXED(3.9), PF_FIXED(5.5)};
    style.light = &levels;
    style.reach = PF_FIXED(15.5);
    draw(viewer);
    assert_int_equal(pixel(WIDTH / 2, HEIGHT / 2), 31 - 14);
    assert_int_equal(pixel(WIDTH / 2, HEIGHT - 1), 31 - 2);
    pf_maze_sprite sprite = {numbered(SPRITES, 1, 1, 1), PF_FIXED(7), viewer.y, 0, PF_ONE};
    style = (pf_maze_style){&sprite, 1, &levels, PF_FIXED(7.75), .dimmer = 5};
    draw(viewer);
    assert_int_equal(pixel(WIDTH / 2, HEIGHT / 2), 31 - 12 - 5);
    sprite.bright = true;
    draw(viewer);
    assert_int_equal(pixel(WIDTH / 2, HEIGHT / 2), SPRITES);
}

static pf_rect box_of(int index) {
    int left = WIDTH;
    int top = HEIGHT;
    int right = 0;
    int bottom = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        if (pixel(i % WIDTH, i / WIDTH) == index) {
            left = pf_min(left, i % WIDTH);
            top = pf_min(top, i / WIDTH);
            right = pf_max(right, i % WIDTH + 1);
            bottom = i / WIDTH + 1;
        }
    }
    return right ? (pf_rect){left, top, right - left, bottom - top} : (pf_rect){0};
}

TEST(sprites_are_placed_sorted_and_hidden_by_depth) {
    pf_image dots = numbered(SPRITES, 1, 1, 3);
    pf_maze_sprite sprites[] = {{dots, PF_FIXED(3.5), PF_FIXED(5.3), PF_ONE / 4, PF_ONE / 2},
                                {pf_frame(dots, 1), PF_FIXED(5.5), PF_FIXED(6.3), 0, PF_ONE},
                                {pf_frame(dots, 2), PF_FIXED(11.5), PF_FIXED(5.5), 0, PF_FIXED(9)}};
    style.sprites = sprites;
    style.sprite_count = 3;
    draw((pf_walker){PF_FIXED(1.5), PF_FIXED(5.5)});
    pf_rect near = box_of(SPRITES);
    assert_near(near.x, WIDTH / 2.0 - 0.45 / 2 * focal(), 0.5);
    assert_near(near.y, HEIGHT / 2.0 - 0.25 / 2 * focal(), 0.5);
    assert_near(near.width, focal() / 4, 1);
    assert_near(near.height, focal() / 4, 1);
    pf_rect far = box_of(SPRITES + 1); /* the pillar's corner cuts its right side */
    assert_near(far.x + far.width, WIDTH / 2.0 + 0.5 / 2.5 * focal(), 0.5);
    assert_int_equal(box_of(SPRITES + 2).width, 0);
    sprites[1].y = PF_FIXED(5.3);
    draw((pf_walker){PF_FIXED(1.5), PF_FIXED(5.5)});
    pf_rect again = box_of(SPRITES);
    assert_memory_equal(&again, &near, sizeof near);
}

TEST(sprites_show_eight_sides_and_a_crowd_keeps_its_nearest) {
    static pf_maze_sprite crowd[PF_MAX_MAZE_SPRITES + 9];
    pf_image sides = numbered(SPRITES, 1, 1, 16);
    for (int i = 0; i < PF_COUNT(crowd); i++) {
        crowd[i] = (pf_maze_sprite){sides, PF_FIXED(9) - i, PF_FIXED(5.5), 0, PF_ONE};
    }
    pf_maze_sprite *nearest = &crowd[PF_COUNT(crowd) - 1];
    nearest->image.frame = nearest->views = 8;
    style.sprites = crowd;
    style.sprite_count = PF_COUNT(crowd);
    for (int i = 0; i < 16; i++) {
        nearest->angle = PF_ONE / 2 + i * PF_ONE / 8 + (i < 8 ? -PF_ONE : PF_ONE) / 17;
        draw((pf_walker){PF_FIXED(1.5), PF_FIXED(5.5)});
        assert_int_equal(pixel(WIDTH / 2, HEIGHT / 2), SPRITES + 8 + i % 8);
    }
}

TEST(the_sky_turns_with_the_viewer_and_a_layer_gives_ceilings) {
    pf_tile cells[] = {RUG, pf_flipped_tile(RUG, PF_FLIP_X), BRICK, 0};
    const pf_tile_rule rules[] = {{.first = BRICK, .shape = {PF_SHAPE_SOLID}}, {0}};
    pf_map_desc desc = {.tiles = numbered(0, ACROSS, DOWN, TILES),
                        .column_count = 2,
                        .row_count = 1,
                        .cells = cells,
                        .layer_count = 2,
                        .rules = rules};
    maze = (pf_maze){gfx, pf_map_create(gfx, &desc, NULL), .ceiling_layer = 1};
    assert_false(pf_maze_blocks(&maze, 0, 0));
    style = (pf_maze_style){.sky = numbered(SKY, 11, 1, 1), .floor_color = 250};
    draw((pf_walker){PF_FIXED(-0.95), PF_FIXED(0.6)});
    assert_int_equal(pixel(WIDTH / 2, 0), texel(BRICK, 0.1, 0.6));
    assert_int_equal(pixel(WIDTH / 2, HEIGHT - 1), texel(RUG, 0.1, 0.6));
    assert_int_equal(pixel(WIDTH / 2, HEIGHT / 2 + 17), texel(RUG, 0.9, 0.6));
    assert_int_equal(pixel(WIDTH / 2, HEIGHT / 2 - 18), SKY);
    assert_int_equal(pixel(WIDTH / 2, HEIGHT / 2), 250);
    for (int i = 0; i < 11; i++) {
        draw((pf_walker){.angle = (2 * i + 1) * PF_ONE / 22});
        assert_int_equal(pixel(WIDTH / 2, HEIGHT / 2 - 1), SKY + i);
    }
}

static pf_image noise(pf_gfx *owner, pf_rng *rng, int width, int height) {
    static uint8_t pixels[64 * 300 * TILES];
    for (int i = 0; i < width * height * TILES; i++) {
        pixels[i] = (uint8_t)pf_rng_next(rng);
    }
    pf_image_desc desc = {.pixels = {pixels, width, height * TILES, .keyed = true},
                          .frame_height = height};
    return pf_image_create(owner, &desc, NULL);
}

/* Draws seeded views, sane and wild, into viewports that they must not leave. */
static uint64_t hash_of_views(pf_gfx *owner) {
    enum { WIDE = 600, HIGH = 330 };
    static pf_light light;
    pf_rng rng = pf_rng_seed(4);
    for (size_t i = 0; i < sizeof light; i++) {
        ((uint8_t *)&light)[i] = (uint8_t)pf_rng_next(&rng);
    }
    pf_image art[] = {
        noise(owner, &rng, 64, 64), noise(owner, &rng, 7, 300), {0},
        noise(owner, &rng, 16, 16), noise(owner, &rng, 32, 32), noise(owner, &rng, 40, 48),
        noise(owner, &rng, 64, 17)};
    pf_canvas *canvas = pf_canvas_create(owner, WIDE, HIGH, NULL);
    uint64_t hash = 0;
    for (int i = 0; i < 450; i++) {
        pf_maze place = make_maze(owner, art[i % PF_COUNT(art)]);
        pf_walker viewer = random_walker(&rng);
        pf_walker other = random_walker(&rng);
        pf_maze_sprite sprite = {art[i % 2], other.x, other.y, .views = 8};
        pf_maze_style look = {&sprite, 1, &light, .ceiling = art[0], .sky = art[i % 2]};
        if (i % 2) {
            viewer = (pf_walker){wild(&rng), wild(&rng), wild(&rng), 0, wild(&rng), wild(&rng)};
            sprite = (pf_maze_sprite){pf_frame(art[1], wild(&rng)),
                                      wild(&rng),
                                      wild(&rng),
                                      wild(&rng),
                                      wild(&rng),
                                      wild(&rng),
                                      wild(&rng),
                                      .remap = light.levels};
            look.reach = wild(&rng);
            look.dimmer = wild(&rng);
            look.field_of_view = wild(&rng);
        }
        int width = pf_rng_range(&rng, 1, i % 5 ? 70 : WIDE - 2);
        int height = pf_rng_range(&rng, 1, HIGH - 2);
        pf_clear(canvas, 0);
        pf_set_viewport(canvas, 1, 1, width, height);
        pf_draw_maze(canvas, &place, &viewer, &look);
        hash = pf_hash(canvas->pixels, (size_t)canvas->pitch * (size_t)(height + 2), hash);
        pf_clear(canvas, 0);
        pf_reset_view(canvas);
        assert_memory_equal(canvas->pixels, canvas->pixels + 1,
                            (size_t)canvas->pitch * (size_t)(height + 2) - 1);
    }
    pf_canvas_destroy(canvas);
    return hash;
}

TEST(any_value_is_safe_and_all_kernels_agree) {
    static const char *const SETS[] = {"scalar", "words", "sse2", "avx2", "avx512", "neon", "wasm"};
    uint64_t expected = 0;
    for (int i = 0; i < PF_COUNT(SETS); i++) {
        pf_gfx *owner = pf_gfx_create(&(pf_gfx_options){SETS[i]}, NULL);
        uint64_t hash = owner ? hash_of_views(owner) : expected;
        expected = i == 0 ? hash : expected;
        assert_int_equal(hash, expected);
        pf_gfx_destroy(owner);
    }
    pf_draw_maze(page, NULL, &(pf_walker){0}, NULL);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
RUN_TESTS(CASE(views_match_floating_point),
          CASE(so_do_those_along_an_axis_from_grid_lines_and_doorways),
          CASE(touching_a_wall_it_fills_the_view_and_hides_nothing_behind_the_viewer),
          CASE(a_flat_wall_has_straight_edges_and_no_seams), CASE(light_fades_with_depth),
          CASE(sprites_are_placed_sorted_and_hidden_by_depth),
          CASE(sprites_show_eight_sides_and_a_crowd_keeps_its_nearest),
          CASE(the_sky_turns_with_the_viewer_and_a_layer_gives_ceilings),
          CASE(any_value_is_safe_and_all_kernels_agree))
