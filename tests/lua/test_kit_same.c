/* A call from Lua gives the pixels and results of the same call in C. Each scene here has a twin of
 * its name in kit/same.lua, and both `note` what their calls return. */
#include "support/support.h"

#if PF_HAVE_LUA
#include "lua/kit_stage.h"

#define F PF_FIXED

static double notes[4096];
static int note_count;

static void note(double number) {
    assert_true(note_count < PF_COUNT(notes));
    notes[note_count++] = number;
}

static void note_fixed(pf_fixed number) { note(number / (double)PF_ONE); }

static void note_point(pf_point point) { note(point.x), note(point.y); }

static int note_from_lua(lua_State *lua) {
    for (int i = 1; i <= lua_gettop(lua); i++) {
        note(lua_isboolean(lua, i) ? lua_toboolean(lua, i) : luaL_checknumber(lua, i));
    }
    return 0;
}

static pf_terrain rooms(pf_app *app) {
    static const char *const rows[] = {"########", "#@  g  #", "# ## D #",
                                       "#  g   #", "########", NULL};
    static const pf_tile_rule rules[] = {
        {"g", .class_name = "gem"}, {"D", .class_name = "door", .shape = {PF_SHAPE_SOLID}}, {0}};
    static pf_changes changes[PF_CHANGES(99)];
    pf_reset_changes(changes, sizeof changes);
    const pf_map_desc desc = {.tiles = pf_load_sheet(app, "dungeon/tiles.png", 16, 16),
                              .rows = rows,
                              .legend = " #gD",
                              .markers = "@",
                              .solid = "#",
                              .rules = rules};
    return (pf_terrain){pf_app_gfx(app), pf_map_create(pf_app_gfx(app), &desc, NULL), changes};
}

static void shapes(pf_app *app, pf_canvas *page) {
    (void)app;
    static pf_blend glass;
    pf_blend_build(&glass, &page->palette, PF_BLEND_ADD, 100);
    pf_clear(page, 17);
    pf_set_viewport(page, 2, 3, 300, 190);
    pf_set_origin(page, -1, 4);
    pf_fill_rect(page, -2, 10, 40, 30, PF_RED);
    pf_draw_line(page, 0, 0, INT32_MAX, 900, 14);
    pf_fill_ellipse_with(page, 30, 30, 20, 9, &(pf_paint){9, .blend = &glass});
    pf_fill_polygon(page, (pf_point[]){{50, 5}, {90, 40}, {60, 70}, {70, 30}}, 4, 3);
    pf_remap_rect(page, 20, 20, 60, 9, &glass.over[40]);
    pf_upload(page, (pf_rect){100, 5, 2, 2}, (const uint8_t[]){1, 2, 3, 4}, PF_LINEAR);
    pf_copy_rect(page, 113, 50, page, (pf_rect){3, 0, 57, 40});
    pf_draw_point(page, 7, 90, 5);
    pf_draw_point(page, 9, 90, 6);
    note(pf_read_point(page, 101, 6));
    pf_draw_text(page, 4, 100, 15, "100%% of 3");
    const pf_text_style style = {
        .color = 12, .align = PF_ALIGN_RIGHT, .shadow = {1, 2}, .scale = 2};
    pf_draw_text_with(page, 200, 120, &style, "50%%");
    note(pf_measure_text(page->gfx, &style, "ab\ncde").width);
    pf_palette_fade(&page->palette, 0, 99, pf_rgb(255, 0, 136), 60);
    pf_palette_gradient(&page->palette, 200, 9, (pf_color[]){{1, 2, 3}, {200, 0, 9}}, 2);
    pf_scanline_color(page, 50, 17, pf_rgb(9, 8, 7));
}

static void images(pf_app *app, pf_canvas *page) {
    const pf_image ship = pf_load_sprite(app, "ship.png");
    const pf_image sheet = pf_load_sheet(app, "dungeon/things.png", 16, 16);
    pf_remap red;
    pf_remap_tint(&red, &page->palette, pf_rgb(255, 0, 0), 128);
    pf_draw_image(page, ship, -4, 10);
    pf_draw_image_with(page, ship, 60, 10,
                       &(pf_image_style){{1, 2, 9, 9}, PF_TURN_90, 30, .remap = &red});
    pf_draw_rotated(page, ship, 150, 50, F(0.125), F(1.5), NULL);
    pf_draw_textured(page, ship, (pf_pin[]){{200, 9, 0, 0}, {260, 9, 16, 0}, {210, 70, 0, 16}},
                     NULL);
    pf_animation_add(page->gfx, sheet, &(pf_animation){"run", 2, 5, 3, PF_PING_PONG}, NULL);
    note(pf_animate(page->gfx, sheet, "run", 17).frame);
    note(pf_frame_count(page->gfx, sheet));
    note(pf_images_overlap(page->gfx, (pf_placed){ship, 0, 0}, (pf_placed){ship, 2, 1}));
    for (int way = 0; way < 3; way++) {
        for (int i = 1; i <= 9; i++) {
            pf_draw_image_with(page, pf_frame(sheet, i * 5), i * 20, 100 + way * 20,
                               &(pf_image_style){.flip = i % 2});
        }
    }
    pf_draw_image(page, pf_image_capture(page, (pf_rect){0, 0, 40, 30}, NULL, NULL), 250, 150);
}

static void bodies(pf_app *app, pf_canvas *page) {
    pf_terrain level = rooms(app);
    pf_platform lift = {{20, 56, 24, 4}, .dx = F(0.25)};
    level.platforms = &lift;
    level.platform_count = 1;
    pf_body body = {pf_find_box(&level, "@")};
    body.box.width = 10;
    pf_camera camera = pf_camera_on(&level, 9, 9);
    camera.window.width = 60;
    for (int tick = 0; tick < 90; tick++) {
        pf_platform_move(&lift);
        body.dx = tick < 20 ? 0 : F(0.75);
        body.dy += F(0.25);
        note(pf_body_move(&body, &level));
        note(body.box.x), note(body.on_floor), note(body.platform), note_fixed(body.dy);
        pf_camera_follow(&camera, body.box.x, body.box.y);
    }
    pf_cell gems[4];
    note(pf_find_cells(&level, (pf_rect){0, 0, 200, 200}, "gem", gems, 4));
    pf_set_cell(&level, gems[1], 1);
    note(pf_cell_tile(&level, 0, 3, 3));
    note_point(pf_cast_ray(&level, (pf_point){20, 20}, (pf_point){300, 40}).end);
    pf_use_camera(page, &camera);
    pf_draw_terrain(page, &level);
}

static void paths_and_light(pf_app *app, pf_canvas *page) {
    const pf_terrain level = rooms(app);
    const pf_path_options options = {.four_ways = true, .classes = {{"gem", 9}}};
    pf_point path[32];
    const int count = pf_plan_path(&level, (pf_point){1, 1}, (pf_point){6, 3}, path, 32, &options);
    for (int i = 0; i < count; i++) {
        note_point(path[i]);
    }
    pf_flow flow[PF_FLOW(8, 5)] = {0};
    pf_flow_to_box(flow, sizeof flow, &level, (pf_rect){96, 48, 8, 8}, NULL);
    pf_body bats[] = {{{18, 18, 8, 8}}, {{20, 19, 8, 8}}};
    pf_body_follow(&bats[0], flow, F(1.5));
    pf_bodies_separate(bats, 2, sizeof *bats, &level);
    note_fixed(bats[0].dx), note_fixed(bats[1].dx);
    note(pf_flow_distance(flow, (pf_point){1, 1}));
    static pf_light_table table;
    pf_light_table_build(&table, &page->palette, &(pf_light_table_desc){200});
    uint8_t seen[5][8] = {0};
    pf_look_from(PF_CELLS(seen), &level, (pf_point){1, 1}, &(pf_sight_options){.radius = 4});
    pf_draw_terrain(page, &level);
    pf_draw_lighting(
        page,
        &(pf_lighting){&table, {30, 30, 60}, &(pf_lamp){24, 24, 70, {255, 200, 120}}, 1, &level});
    pf_draw_fog(page, &level, PF_CELLS(seen), NULL);
}

static void effects(pf_app *app, pf_canvas *page) {
    pf_particle sparks[50] = {0};
    const pf_burst burst = {99, 99, .count = 60, .speed = F(3),
                            .image = pf_load_sprite(app, "ship.png")};
    note(pf_emit_particles(sparks, 50, pf_app_rng(app), &burst));
    uint8_t heat[40][60] = {0};
    pf_canvas fire = pf_canvas_wrap(page->gfx, heat[0], 60, 40, 0);
    for (int tick = 0; tick < 18; tick++) {
        note(pf_move_particles(sparks, 50, NULL));
        pf_stoke_fire(&fire, pf_app_rng(app), NULL);
        pf_fill_rect(&fire, 9, 30, 5, 5, 255);
        pf_burn_fire(&fire, pf_app_rng(app), &(pf_fire){.wind = F(0.5)});
    }
    pf_draw_particles(page, sparks, 50);
    pf_draw_pixels(page, &(pf_pixels){heat[0], 60, 40}, 200, 60, NULL);
    pf_draw_reflection(page, (pf_rect){0, 120, 320, 60}, 7, NULL);
    pf_draw_transition(page, 90, &(pf_transition){PF_TRANSITION_DIAMONDS, 4});
    pf_curve curves[3];
    const pf_point points[] = {{0, 0}, {F(40), F(9.5)}, {F(9), F(70)}};
    note_fixed(pf_spline_at(curves, pf_spline_through(curves, points, 3, true), F(50)).angle);
    pf_tween tween = {0};
    pf_tween_to(&tween, F(10), 9, PF_EASE_OUT_BOUNCE);
    pf_tween_update(&tween);
    note_fixed(tween.value);
    note_fixed(pf_noise_at(&(pf_noise){7, .octaves = 3}, 5, -9));
    note(pf_random(app, 1, 1000));
}

static void menus(pf_app *app, pf_canvas *page) {
    pf_look look;
    pf_look_build(&look, &page->palette, pf_rgb(0x20, 0x30, 0x60));
    look.padding = 9;
    look.border = pf_load_sprite(app, "ship.png");
    pf_menu menu = {0};
    pf_open_menu(&menu, &(pf_menu_desc){"Shop", (const char *[]){"Buy", "Sell", NULL},
                                        PF_ANCHOR_TOP_RIGHT, .cursor = 1});
    pf_add_menu_item(&menu, false, "Sword\t%d", 30);
    pf_draw_menu(page, &menu, &look);
    pf_dialogue talk = {0};
    pf_open_dialogue(&talk, "Ann", "Well met, stranger.");
    for (int tick = 0; tick < 9; tick++) {
        pf_update_dialogue(app, &talk, &look);
    }
    note(talk.typed);
    pf_draw_dialogue(page, &talk, NULL);
}

static void maze(pf_app *app, pf_canvas *page) {
    pf_door doors[8] = {0};
    const pf_terrain level = rooms(app);
    const pf_maze inside = {level.gfx, level.map, NULL, doors, 8};
    pf_walker you = pf_walker_on(&inside, pf_find_object(&level, "@", NULL));
    pf_open_door(doors, 8, 5, 2, 60);
    for (int tick = 0; tick < 12; tick++) {
        pf_move_doors(doors, 8, 0);
        note(pf_maze_walk(&inside, &you, F(0.125), F(0.0625)));
    }
    you.angle = F(0.0625);
    const pf_maze_sprite ship = {pf_load_sprite(app, "ship.png"), F(4.5), F(2), .radius = F(0.5)};
    const pf_maze_hit hit = pf_maze_scan(&inside, &you, &ship, 1);
    note(hit.kind), note_fixed(hit.distance);
    static pf_light light;
    pf_light_build(&light, &page->palette, pf_rgb(0, 0, 0), pf_rgb(255, 255, 255));
    pf_draw_maze(page, &inside, &you, &(pf_maze_style){&ship, 1, &light, .sky_color = 3});
}

static void space(pf_app *app, pf_canvas *page) {
    pf_eye eye = {.pitch = -F(0.0625)};
    pf_eye_orbit(&eye, (pf_vec3){0}, F(5));
    note_fixed(eye.at.z);
    const pf_point outline[] = {{0, -F(1)}, {F(0.5), 0}, {0, F(1)}};
    const pf_model top = pf_model_lathe(page->gfx, &(pf_lathe){NULL, outline, 3}, NULL);
    pf_scene *scene = pf_begin_scene(page, &(pf_scene_desc){eye, .fog = {90, 90, 200}});
    pf_draw_model(scene, top, pf_matrix_of((pf_transform){.roll = F(0.125)}), NULL);
    pf_draw_model(scene, pf_load_model(app, "wedge.obj", NULL),
                  pf_matrix_of((pf_transform){PF_XYZ(2, 0, 0)}), &(pf_model_style){PF_SHADE_FLAT});
    pf_draw_floor(scene, pf_load_sprite(app, "ship.png"), -F(1), F(2));
    pf_draw_sky(scene, pf_rgb(0, 0, 90));
    pf_blur_scene(scene, &(pf_focus){F(5), F(3)});
    note(pf_project(&eye, page->viewport, (pf_vec3)PF_XYZ(1, 2, 0.5)).x);
}

static void people(pf_app *app, pf_canvas *page) {
    pf_town *town = pf_load_town(app, "town.json", NULL);
    pf_people folk[PF_PEOPLE(2)];
    pf_start_people(town, folk, sizeof folk, NULL, 5, NULL);
    const int ann = pf_find_person(town, "Ann");
    pf_send_person(town, folk, ann, (pf_spot){pf_find_place(town, "here").map, 0, 8});
    for (int tick = 0; tick < 400; tick++) {
        const pf_news_list news = pf_update_people(town, folk, NULL);
        for (int i = 0; i < news.count; i++) {
            note(news.items[i].kind), note(news.items[i].spot.row);
        }
        const pf_person person = pf_describe_person(town, folk, tick % 2);
        pf_draw_point(page, person.x, person.y, person.frame + 1);
    }
    note_fixed(pf_town_clock(town, folk).day_part);
    const pf_world world = pf_load_world(app, "two.world", NULL);
    note_point(pf_room_by_index(page->gfx, world, 0).origin);
    pf_set_origin(page, 0, 90);
    pf_draw_world(page, world, NULL, NULL);
}

static void compare(const char *name, void (*scene)(pf_app *app, pf_canvas *page)) {
    pf_app *app = open_app();
    pf_canvas *page = sim_of(app)->pages[PF_BACK];
    const uint64_t blank = pf_canvas_hash(page);
    note_count = 0;
    scene(app, page);
    const uint64_t drawn = pf_canvas_hash(page);
    assert_false(has_failed(report_of(app)));
    assert_true(drawn != blank);
    pf__app_discard(app);

    const int count = note_count;
    lua_State *lua = open_stage();
    stage.phase = PHASE_INIT; /* in which all calls may be made */
    lua_register(lua, "note", note_from_lua);
    check_run(lua, luaL_dofile(lua, SOURCE_DIR "/tests/lua/kit/same.lua"));
    lua_getfield(lua, -1, name);
    check_run(lua, lua_pcall(lua, 0, 0, 0));
    assert_int_equal(note_count, 2 * count);
    for (int i = 0; i < count; i++) {
        if (notes[i] != notes[count + i]) {
            fail_msg("note %d is %g in C and %g in Lua", i, notes[i], notes[count + i]);
        }
    }
    assert_int_equal(pf_canvas_hash(stage.canvas), drawn);
    close_stage(lua);
}

#define SCENES(X)                                                                                  \
    X(shapes) X(images) X(bodies) X(paths_and_light) X(effects) X(menus) X(maze) X(space) X(people)
#define DEFINE(scene)                                                                              \
    TEST(same_##scene) { compare(#scene, scene); }
#define LIST(scene) cmocka_unit_test(same_##scene),

SCENES(DEFINE)
RUN_TESTS(SCENES(LIST))
#else
int main(void) { return 77; }
#endif
