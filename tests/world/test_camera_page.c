/* A zeroed camera in a game whose page is not 320x200. */
#include "app/rig.h"

static void update(pf_app *app, void *camera) {
    (void)app;
    pf_camera_follow(camera, 1000, 1000);
}

TEST(a_camera_follows_on_the_page_of_the_game_that_is_running) {
    pf_config config = {.width = 640, .height = 480, .update = update};
    config.state_size = sizeof(pf_camera);
    pf_app *app = open_app(config);
    pf_camera *camera = pf_state(app);
    pf_camera_jump(camera, 320, 240);
    assert_true(camera->x == 0 && camera->y == 0);
    close_app(open_app((pf_config){0})); /* as a reload that fails does */
    pf__tick_update(sim_of(app));
    assert_true(camera->x == 1000 - 320 && camera->y == 1000 - 240);
    close_app(app);
}

TEST(a_pixel_of_the_page_is_the_one_that_is_drawn_there) {
    const pf_camera camera = {700, -90, {10, 20, 30, 30}, .shake_pixels = 9, 5, 5};
    uint8_t pixels[64][64] = {{0}};
    pf_canvas canvas = pf_canvas_wrap(NULL, pixels[0], 64, 64, 0);
    pf_use_camera(&canvas, &camera);
    pf_point at = pf_camera_to_world(&camera, (pf_point){17, 33});
    pf_draw_point(&canvas, at.x, at.y, 1);
    assert_int_equal(pixels[33][17], 1);
}

RUN_TESTS(cmocka_unit_test(a_pixel_of_the_page_is_the_one_that_is_drawn_there),
          cmocka_unit_test(a_camera_follows_on_the_page_of_the_game_that_is_running))
