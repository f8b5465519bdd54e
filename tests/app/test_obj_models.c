/* Loading Wavefront OBJ files, with their materials and textures. */
#include "rig.h"

#include <math.h>

#define SQUARE "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\n"

static pf_app *app;
static pf_error error;

static int open_on_folder(void **state) {
    (void)state;
    scratch_text("mod/parts/model.obj", "");
    const char *flags[] = {"--mod", scratch_path("mod"), NULL};
    app = open_with((pf_config){0}, "user", flags);
    return 0;
}

static int close_folder(void **state) {
    (void)state;
    return pf_close(app);
}

#define obj_test(name) cmocka_unit_test_setup_teardown(name, open_on_folder, close_folder)

static pf_model load_with(const char *text, pf_model_options options) {
    scratch_text("mod/parts/model.obj", text);
    options.error = &error;
    return pf_load_model(app, "parts/model.obj", &options);
}

static pf_model load(const char *text) { return load_with(text, (pf_model_options){0}); }

/* From the front, with 4 units across the page. */
static pf_canvas *show(pf_model model, pf_shading shading) {
    if (!model.id) {
        fail_msg("%s", error.message);
    }
    pf_canvas *page = pf_page(app, PF_SPARE);
    pf_clear(page, 0);
    pf_scene_desc desc = {{.projection = PF_ORTHOGRAPHIC, .width = PF_FIXED(4)}, .no_dither = true};
    pf_draw_model(pf_begin_scene(page, &desc), model, pf_matrix_of((pf_transform){0}),
                  &(pf_model_style){shading});
    return page;
}

static uint64_t picture_of(const char *text) {
    return pf_canvas_hash(show(load(text), PF_SHADE_PHONG));
}

static void assert_color(const pf_canvas *page, int x, int y, int r, int g, int b) {
    pf_color found = page->palette.colors[pf_read_point(page, x, y)];
    assert_in_range(abs(found.r - r) + abs(found.g - g) + abs(found.b - b), 0,
                    24); /* the VGA palette has few pure colours */
}

TEST(every_way_to_write_a_face_gives_the_same_picture) {
    static const char *const same[] = {
        SQUARE "f -4 -3 -2 -1",
        SQUARE "f 1 2 3\nf 1 3 4\n",
        SQUARE "vt 0 0\nvn 0 0 2\nf 1/1/1 2/1/-1 3/-1/1 4/1/1\n",
        SQUARE "vn 0 0 1\nf 1//1 2//1 3//1 4//1\n",
        SQUARE "vn -nan nan -1.#IND00\nf 1//1 2//1 3//1 4//1\n",
        SQUARE "o thing\ng side\ns off\nf 1 2 \\\n 3 4 # a square\n",
        ("f 1 2 3 4\n" SQUARE),
        "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nf -3 -2 -1\nv -1 1 0\nf -4 -2 -1\n",
        "\xEF\xBB\xBFv -1 -1 0\r\nv 1 -1 0\r\n\r\nv 1 1 0\r\nv -1 1 0\r\nf 1 2 3 4\r\n",
        "v -1 -1 0\rv 1 -1 0\rv 1 1 0\rv -1 1 0\rf 1 2 3 4\r",
        "  v\t-1e3 -1E3 0 1\nv +1000. -1000 0\nv 1000 1000 .0 1 0 0\nv -1000 1000 0\nF 1 2 3 4 \n"};
    uint64_t expected = picture_of(SQUARE "f 1 2 3 4\n");
    assert_true(picture_of(SQUARE "f 1 2 3\n") != expected);
    assert_true(picture_of(SQUARE "vn 1 0 1\nf 1//1 2//1 3//1 4//1\n") != expected);
    for (int i = 0; i < PF_COUNT(same); i++) {
        if (picture_of(same[i]) != expected) {
            fail_msg("another picture from:\n%s", same[i]);
        }
    }
}

TEST(a_fault_names_its_file_and_line) {
    static const struct {
        const char *text, *cause;
        int line;
    } faults[] = {{SQUARE "f 1 2 5\n", "no vertex 5: the file has 4", 5},
                  {SQUARE "\r\n# a note\r\nf 0 1 2\r\n", "they count from 1", 7},
                  {"v 0 0 0\nf -1 -2 -3\n" SQUARE, "no vertex -2: the file has 1 so far", 2},
                  {SQUARE "vn 0 0 1\nf 1//1 2//2 3//1\n", "no normal 2", 6},
                  {SQUARE "f 1 2\n", "needs 3 vertices", 5},
                  {SQUARE "f 1 2 \\\nx\n", "\"x\" is not the number of a vertex", 6},
                  {SQUARE "f 1 2 99999999999\n", "not the number of a vertex", 5},
                  {"v 0 0 0\nv 1,5 0 0\n", "\"1,5\" is not a number", 2},
                  {"v 0 nan 0\n", "\"nan\" is not a number", 1},
                  {"v 0 0\n", "has 2 of its 3 numbers", 1},
                  {"solid cube\n", "not a statement of OBJ files", 1},
                  {SQUARE, "no faces", 0},
                  {"", "no vertices", 0}};
    for (int i = 0; i < PF_COUNT(faults); i++) {
        assert_false(load(faults[i].text).id);
        assert_contains(error.message, faults[i].cause);
        char place[32];
        snprintf(place, sizeof place,
                 faults[i].line ? "model.obj:%d: " : "model.obj: ", faults[i].line);
        assert_contains(error.message, place);
    }
}

/* Every other corner is halfway to the middle. */
static pf_model load_star(int corners) {
    static char text[200000];
    int used = 0;
    for (int i = 0; i < corners; i++) {
        double angle = i * 2 * M_PI / corners;
        double radius = i % 2 ? 1 : 2;
        used += sprintf(text + used, "v %f %f 0\n", radius * cos(angle), radius * sin(angle));
    }
    used += sprintf(text + used, "f");
    for (int i = 0; i < corners; i++) {
        used += sprintf(text + used, " %d", i + 1);
    }
    return load(text);
}

TEST(a_concave_face_of_many_corners_has_its_true_area) {
    static const int counts[] = {12, 200, PF_MAX_FACE_CORNERS};
    for (int i = 0; i < PF_COUNT(counts); i++) {
        pf_model star = load_star(counts[i]);
        const pf_canvas *page = show(star, PF_SHADE_NONE);
        assert_int_equal(pf_describe_model(pf_app_gfx(app), star).triangle_count, counts[i] - 2);
        int drawn = 0;
        for (int at = 0; at < 320 * 200; at++) {
            drawn += pf_read_point(page, at % 320, at / 320) != 0;
        }
        double area = counts[i] * 80 * 40 * sin(2 * M_PI / counts[i]) / 2;
        assert_true(fabs(drawn - area) < area * 0.03);
    }
    assert_false(load_star(PF_MAX_FACE_CORNERS + 1).id);
    assert_int_equal(error.code, PF_ERROR_LIMIT);
    assert_contains(error.message, "model.obj:4098: ");
}

TEST(axes_and_size_follow_the_options) {
    const char *text = "v 10 20 30\nv 16 28 30\nl 1 2\n";
    pf_gfx *gfx = pf_app_gfx(app);
    pf_vec3 high = pf_describe_model(gfx, load(text)).high;
    assert_memory_equal(&high, (&(pf_vec3){39322, 0, 52429}), sizeof high);
    high = pf_describe_model(gfx, load_with(text, (pf_model_options){.keep_size = true})).high;
    assert_memory_equal(&high, &(pf_vec3)PF_XYZ(16, -30, 28), sizeof high);
    high = pf_describe_model(gfx, load_with(text, (pf_model_options){true, .z_up = true})).high;
    assert_memory_equal(&high, &(pf_vec3)PF_XYZ(16, 28, 30), sizeof high);
    assert_false(load_with("v 0 0 0\nv 40000 0 0\nl 1 2", (pf_model_options){true}).id);
    assert_int_equal(error.code, PF_ERROR_LIMIT);
}

TEST(a_pose_is_scaled_like_its_model_and_must_match_it) {
    scratch_text("mod/rest.obj", "v 0 0 0\nv 8 0 0\nl 1 2\n");
    pf_model_options options = {.pose_of = pf_load_model(app, "rest.obj", NULL)};
    pf_model pose = load_with("v 0 0 0\nv 16 0 0\nl 1 2\n", options);
    assert_int_equal(pf_describe_model(pf_app_gfx(app), pose).high.x, PF_FIXED(3));
    assert_false(load_with(SQUARE "f 1 2 3\n", options).id);
    assert_contains(error.message, "has 4 vertices");
}

TEST(materials_give_colours_and_textures_the_right_way_up) {
    uint8_t indices[] = {0, 1, 2, 3};
    pf_palette colors = {{{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {255, 255, 255}}};
    pf_picture_frame frame = {.width = 2, .height = 2, .indices = indices, .palette = &colors};
    pf_picture picture = {.frames = &frame, .frame_count = 1, .color_count = 4};
    assert_true(pf_picture_write(scratch_text("mod/parts/my skin.bmp", ""), &picture, NULL));
    scratch_text("mod/parts/my paints.mtl", "newmtl blue paint\r\nKd 0 0 1\r\n\r\n"
                                            "newmtl skin\r\nmap_Kd -bm 1 C:\\Art\\My Skin.BMP\r\n");
    pf_canvas *page = show(load("mtllib my paints.mtl\n" SQUARE "usemtl blue paint\nf 1 2 3\n"
                                "usemtl unknown\nf 1 3 4\n"),
                           PF_SHADE_NONE);
    assert_color(page, 190, 130, 0, 0, 255);
    assert_color(page, 130, 70, 210, 210, 210);
    page = show(load("mtllib my paints.mtl\n" SQUARE "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
                     "usemtl skin\nf 1/1 2/2 3/3 4/4\n"),
                PF_SHADE_NONE);
    for (int i = 0; i < 4; i++) {
        pf_color color = colors.colors[i];
        assert_color(page, 130 + i % 2 * 60, 70 + i / 2 * 60, color.r, color.g, color.b);
    }
    assert_true(load("mtllib lost.mtl\n" SQUARE "usemtl skin\nf 1 2 3\n").id);
}

TEST(a_damaged_file_loads_or_says_why) {
    static const char whole[] = "mtllib a.mtl b.mtl\n" SQUARE "vt 0 1\nvn 0 0 1\nusemtl a\n"
                                "f 1/1/1 2/1/1 \\\n3/1/1 -1/-1/-1\nl 1 2 3\n";
    static const char letters[] = "0123456789-/\\.e #vtnfl\r\n";
    scratch_text("mod/parts/a.mtl", "newmtl a\nKd 1 0 0\n");
    scratch_text("mod/parts/b.mtl", "");
    pf_rng rng = pf_rng_seed(1);
    int loaded = 0;
    for (int trial = 0; trial < 500; trial++) {
        char text[sizeof whole];
        memcpy(text, whole, sizeof whole);
        for (int i = 0; i <= trial % 3; i++) {
            int at = pf_rng_range(&rng, 19, sizeof whole - 2);
            text[at] = letters[pf_rng_range(&rng, 0, sizeof letters - 1)];
        }
        if (load(text).id) {
            loaded++;
        } else {
            assert_contains(error.message, "model.obj:");
            assert_int_equal(error.code, PF_ERROR_DAMAGED);
        }
    }
    assert_in_range(loaded, 20, 480);
}

RUN_TESTS(obj_test(every_way_to_write_a_face_gives_the_same_picture),
          obj_test(a_fault_names_its_file_and_line),
          obj_test(a_concave_face_of_many_corners_has_its_true_area),
          obj_test(axes_and_size_follow_the_options),
          obj_test(a_pose_is_scaled_like_its_model_and_must_match_it),
          obj_test(materials_give_colours_and_textures_the_right_way_up),
          obj_test(a_damaged_file_loads_or_says_why))
