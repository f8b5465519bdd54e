/* What Tiled's maps mean to a game, and how they are drawn. */
#include "formats/map_rig.h"

static void check_properties(const pf_property *list) {
    assert_int_equal(pf_property_int(list, "LIVES", 0), -3);
    assert_true(pf_property_number(list, "speed", 0) == 1.25);
    assert_true(pf_property_bool(list, "dark", false));
    assert_int_equal(pf_property_color(list, "sky", (pf_color){0}).g, 0x34);
    assert_string_equal(pf_property_text(list, "note", ""), "a\n<b>");
    assert_int_equal(pf_property_int(list, "note", 7), 7);
    assert_int_equal(pf_property_int(list, "typed", 0), 12);
    assert_int_equal(pf_property_int(list, "missing", 9), 9);
    assert_string_equal(pf_property_text(list, "next", ""), scratch_path("two.tmx"));
    assert_int_equal(pf_find_property(list, "door")->kind, PF_PROPERTY_OBJECT);
    assert_int_equal(pf_property_int(pf_find_property(list, "boss")->members, "hp", 0), 40);
}

TEST(properties_have_their_types_in_both_formats) {
    pf_map map = read_map(
        state, "levels/one.tmx",
        MAP(1, 1) " backgroundcolor='#010203'><properties>"
                  "<property name='lives' type='int' value='-3'/>"
                  "<property name='speed' type='float' value='125e-2'/>"
                  "<property name='dark' type='bool' value='true'/>"
                  "<property name='sky' type='color' value='#ff123456'/>"
                  "<property name='note'>a\n&lt;b></property><property name='typed' value='12'/>"
                  "<property name='next' type='file' value='../two.tmx'/>"
                  "<property name='door' type='object' value='5'/>"
                  "<property name='boss' type='class'><properties>"
                  "<property name='hp' type='int' "
                  "value='40'/></properties></property></properties></map>");
    check_properties(pf_describe_map(gfx_of(state), map).properties);
    assert_int_equal(pf_describe_map(gfx_of(state), map).background.b, 3);
    map = read_map(
        state, "levels/one.tmj",
        "{'width':1, 'height':1, 'tilewidth':2, 'tileheight':2, 'layers':[], 'properties':["
        "{'name':'lives', 'type':'int', 'value':-3}, {'name':'speed', 'type':'float', "
        "'value':1.25},"
        "{'name':'dark', 'type':'bool', 'value':true},"
        "{'name':'sky', 'type':'color', 'value':'#ff123456'},"
        "{'name':'note', 'type':'string', 'value':'a\\n<b>'}, {'name':'typed', 'value':'12'},"
        "{'name':'next', 'type':'file', 'value':'..\\/two.tmx'},"
        "{'name':'door', 'type':'object', 'value':5},"
        "{'name':'boss', 'type':'class', 'value':{'hp':40}}]}");
    check_properties(pf_describe_map(gfx_of(state), map).properties);
}

#define ROW_OF_16(end) "1,2,3,4,1,2,3,4,0,0,0,0,0,0,0,2147483650" end
#define TWICE(text) text text
#define LONG_LIST(end) TWICE(TWICE(ROW_OF_16("," end))) TWICE(TWICE(ROW_OF_16("," end)))

TEST(long_lists_of_numbers_keep_their_text_and_their_lines) {
    pf_map map = read_map(state, "a.tmx",
                          MAP(16, 8) "><properties><property name='crlf'>" LONG_LIST(
                              "\r\n") "</property>"
                                      "<property name='mixed'>1<!-- >" LONG_LIST(
                                          "\n") "</a> -->2</property></properties>" TILESET
                                                "</tileset><layer>" CSV(LONG_LIST("\r")) "</map>");
    const pf_property *list = pf_describe_map(gfx_of(state), map).properties;
    assert_string_equal(pf_property_text(list, "crlf", ""), LONG_LIST("\n"));
    assert_string_equal(pf_property_text(list, "mixed", ""), "12");
    assert_int_equal(pf_tile_at(gfx_of(state), map, NULL, 0, 15, 7), pf_flipped_tile(2, PF_FLIP_X));

    pf_error error;
    const char *path =
        put("b.tmx",
            MAP(16, 8) ">" TILESET "</tileset><layer>" CSV(LONG_LIST("\r\n")) "\n<layer></map>");
    assert_int_equal(pf_map_read(gfx_of(state), path, &(pf_map_options){.error = &error}).id, 0);
    assert_int_equal(error.line, 10);
}

TEST(objects_take_from_their_templates_and_tiles) {
    put("more/set.tsj", "{'type':'tileset', 'objectalignment':'center', 'tiles':[{'id':3,"
                        "'image':'../tiles.pcx', 'type':'bat', 'properties':["
                        "{'name':'hp', 'value':1}, {'name':'wings', 'value':2}]}]}");
    put("more/bat.tx", "<template><tileset firstgid='1' source='set.tsj'/>"
                       "<object name='Bob' gid='2147483652'><properties>"
                       "<property name='hp' value='2'/><property name='xp' value='3'/>"
                       "</properties></object></template>");
    pf_map map = read_map(
        state, "a.tmx",
        MAP(1,
            1) ">" TILESET "</tileset>"
               "<group offsetx='100'><objectgroup name='things'>"
               "<object id='9' template='more/bat.tx' x='10' y='20'><properties>"
               "<property name='xp' value='4'/></properties></object>"
               "<object id='2' gid='2' x='0' y='8' width='4' height='6'/>"
               "<object id='3' class='Exit' x='10' y='10' width='8' height='4' rotation='90'/>"
               "<object id='4' x='5' y='5' rotation='90'><polyline points='0,0 3,0 "
               "3,-2.4'/></object>"
               "<object id='5' type='exit'><text>Hi</text></object></objectgroup></group></map>");
    pf_gfx *gfx = gfx_of(state);
    const pf_object *bat = pf_object_by_id(gfx, map, 9);
    assert_ptr_equal(pf_next_object(gfx, map, "BAT", NULL), bat);
    assert_string_equal(bat->name, "Bob");
    assert_int_equal(bat->tile, pf_flipped_tile(8, PF_FLIP_X));
    assert_int_equal(bat->layer, 1);
    assert_box(bat->box, 106, 19, 8, 2);
    assert_int_equal(pf_property_int(bat->properties, "wings", 0), 2);
    assert_int_equal(pf_property_int(bat->properties, "hp", 0), 2);
    assert_int_equal(pf_property_int(bat->properties, "xp", 0), 4);
    assert_box(pf_object_by_id(gfx, map, 2)->box, 100, 2, 4, 6);
    const pf_object *exit = pf_next_object(gfx, map, "exit", NULL);
    assert_box(exit->box, 104, 12, 8, 4);
    assert_int_equal(exit->angle, PF_ONE / 4);
    assert_string_equal(pf_next_object(gfx, map, "exit", exit)->text, "Hi");
    const pf_object *line = pf_object_by_id(gfx, map, 4);
    assert_int_equal(line->point_count, 3);
    assert_box(line->box, 105, 5, 2, 3);
    assert_int_equal(line->points[2].x, 107);
    assert_null(pf_object_by_id(gfx, map, 6));
}

TEST(shapes_come_from_tiles_layers_and_the_collision_editor) {
    pf_map map = read_map(
        state, "a.tmx",
        "<map width='7' height='1' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' tilewidth='1' tileheight='2'><image source='tiles.pcx'/>"
        "<tile id='1' type='One-Way'/><tile id='2' class='passable'/>"
        "<tile id='3' type='slope'><properties><property name='right' "
        "value='8'/></properties></tile>"
        "<tile id='4'><objectgroup><object x='0' y='2'><polygon points='0,0 16,-12 "
        "16,0'/></object>"
        "</objectgroup></tile><tile id='5' type='vine'><properties>"
        "<property name='ladder' type='bool' value='true'/></properties></tile></tileset>"
        "<group class='solid'><layer visible='0'>" CSV(
            "1,1,1,0,0,0,0") "</group>"
                             "<layer>" CSV("1,2,3,2147483652,5,6,1") "<layer class='solid' "
                                                                     "parallaxx='0.5'>" CSV(
                                                                         "1,1,1,1,1,1,1") "</map>");
    const pf_shape expected[] = {
        {PF_SHAPE_SOLID},        {PF_SHAPE_ONE_WAY},    {PF_SHAPE_EMPTY}, {PF_SHAPE_SLOPE, 8, 0},
        {PF_SHAPE_SLOPE, 0, 12}, {PF_SHAPE_LADDER_TOP}, {PF_SHAPE_EMPTY}};
    for (int i = 0; i < PF_COUNT(expected); i++) {
        pf_shape shape = pf_shape_at(gfx_of(state), map, NULL, i, 0);
        assert_memory_equal(&shape, &expected[i], sizeof shape);
    }
}

TEST(parallax_follows_the_centre_of_the_window) {
    pf_map map = read_map(
        state, "a.tmx",
        MAP(8, 1) " parallaxoriginx='4'>" TILESET "</tileset>"
                  "<group parallaxx='0.5'><layer>" CSV(
                      "1,2,3,4,0,0,0,0") "<imagelayer offsety='2' parallaxx='0' repeatx='1'><image "
                                         "source='tiles.pcx'/></imagelayer>"
                                         "</group></map>");
    pf_set_viewport(*state, 0, 0, 8, 4);
    draw_afresh(state, map, NULL);
    assert_picture(*state, ROWS("11223344.", "11223344.", "11223344."));
    pf_set_origin(*state, -4, 0);
    draw_afresh(state, map, NULL);
    assert_picture(*state, ROWS("223344...", "223344...", "11223344."));
    draw_afresh(state, map, &(pf_map_style){.no_parallax = true});
    assert_picture(*state, ROWS("3344.....", "3344.....", "33441122."));
}

TEST(tiles_are_animated_by_the_tick) {
    pf_map map = read_map(state, "a.tmx",
                          MAP(2, 1) ">" TILESET "<tile id='0'><animation>"
                                    "<frame tileid='2' duration='100'/><frame tileid='3' "
                                    "duration='50'/></animation></tile>"
                                    "</tileset><layer>" CSV("1,2") "</map>");
    for (int tick = 0; tick < 20; tick++) {
        ((pf_canvas *)*state)->tick = tick;
        draw_afresh(state, map, NULL);
        assert_picture(*state, ROWS(tick % 9 < 6 ? "3322" : "4422"));
    }
}

TEST(a_tileset_may_have_grown_or_lost_tiles_and_an_animation_may_end) {
    put("set.tsx",
        "<tileset tilewidth='2' tileheight='2'><image source='tiles.pcx'/><tile id='0'><animation>"
        "<frame tileid='9' duration='50'/><frame tileid='2' duration='0'/><frame tileid='1' "
        "duration='50'/></animation></tile></tileset>");
    put("thing.tx",
        "<template><tileset firstgid='1' source='set.tsx'/><object gid='4'/></template>");
    pf_map map =
        read_map(state, "a.tmx",
                 MAP(3, 1) "><tileset firstgid='1' source='set.tsx'/>"
                           "<tileset firstgid='3' tilewidth='2' tileheight='2'><image "
                           "source='tiles.pcx'/></tileset>"
                           "<layer>" CSV("1,3,0") "<objectgroup><object template='thing.tx' x='4' "
                                                  "y='2'/></objectgroup></map>");
    for (int tick = 0; tick < 20; tick++) {
        ((pf_canvas *)*state)->tick = tick;
        draw_afresh(state, map, NULL);
        assert_picture(*state, ROWS(tick < 3 ? "..1144" : "331144"));
    }
}

TEST(the_word_slope_may_mean_other_things_or_leave_its_heights_to_each_tile) {
    pf_map map = read_map(
        state, "a.tmx",
        MAP(1, 1) ">" TILESET
                  "<properties><property name='slope' type='bool' value='true'/></properties>"
                  "<tile id='0'><properties><property name='right' type='int' "
                  "value='2'/></properties></tile>"
                  "<tile id='1'><properties><property name='slope' type='int' "
                  "value='45'/></properties></tile>"
                  "<tile id='2'><objectgroup><object/></objectgroup></tile></tileset><objectgroup "
                  "class='slope'/></map>");
    const pf_shape_kind kinds[] = {PF_SHAPE_SLOPE, PF_SHAPE_EMPTY, PF_SHAPE_SOLID, PF_SHAPE_EMPTY};
    for (int i = 0; i < PF_COUNT(kinds); i++) {
        assert_int_equal(pf_describe_tile(gfx_of(state), map, i + 1, 0).shape.kind, kinds[i]);
    }
}

TEST(old_json_keeps_its_types_beside_its_properties) {
    pf_map map = read_map(state, "maps/a.json",
                          "{'width':1,'height':1,'tilewidth':2,'tileheight':2,'layers':[],"
                          "'properties':{'art':'../a.png','site':'https://a.example/"
                          "b','speed':2,'sky':{'top':'#ff010203'}},"
                          "'propertytypes':{'art':'file','site':'file','speed':'float'}}");
    const pf_property *all = pf_describe_map(gfx_of(state), map).properties;
    assert_string_equal(pf_property_text(all, "art", ""), scratch_path("a.png"));
    assert_string_equal(pf_property_text(all, "site", ""), "https://a.example/b");
    assert_int_equal(pf_find_property(all, "speed")->kind, PF_PROPERTY_FLOAT);
    assert_int_equal(
        pf_property_color(pf_find_property(all, "sky")->members, "top", (pf_color){0}).b, 3);
}

TEST(a_figure_passes_behind_and_before_sorted_tiles_and_scenery) {
    put_picture("post.pcx", ROWS("55", "55", "55", "55"), pf_vga_palette());
    const char *const layers[] = {"<layer class='sorted'>" CSV("0,0,1,0,0,0"),
                                  "<objectgroup><object gid='1' y='4'/><object gid='1' y='4' x='2' "
                                  "type='foe'/></objectgroup>"};
    for (int i = 0; i < 2; i++) {
        char text[512];
        snprintf(text, sizeof text,
                 MAP(2, 3) "><tileset firstgid='1'><tile id='0'>"
                           "<image source='post.pcx'/></tile></tileset>%s</map>",
                 layers[i]);
        pf_map map = read_map(state, "a.tmx", text);
        pf_image hero =
            pf_image_from_text(gfx_of(state), &(pf_image_text){.rows = ROWS("aa", "aa")}, NULL);
        pf_figure figure = {hero, 1, 1};
        draw_afresh(state, map, &(pf_map_style){.figures = &figure, .figure_count = 1});
        assert_picture(*state, ROWS("55..", "55a.", "55a.", "55.."));
        figure.y = 2;
        draw_afresh(state, map, &(pf_map_style){.figures = &figure, .figure_count = 1});
        assert_picture(*state, ROWS("55..", "55..", "5aa.", "5aa."));
    }
}

TEST(scenery_wraps_with_its_map_and_can_be_drawn_alone) {
    pf_map map = read_with(
        state, "a.tmx",
        MAP(3, 1) ">" TILESET "</tileset><objectgroup>"
                  "<object gid='2' x='5' y='1' width='3' height='1'/></objectgroup></map>",
        (pf_map_options){.desc.wrap_x = true});
    draw_afresh(state, map, NULL);
    assert_picture(*state, ROWS("22...222...222.."));
    draw_afresh(state, map, &(pf_map_style){.no_objects = true});
    pf_draw_object(*state, pf_object_by_index(gfx_of(state), map, 0), -4, 1);
    assert_picture(*state, ROWS(".......", ".222..."));
}

TEST(a_tileset_can_be_drawn_at_the_size_of_the_grid) {
    put_picture("wide.pcx", ROWS("12"), pf_vga_palette());
    pf_map map = read_map(
        state, "a.tmx",
        "<map width='2' height='1' tilewidth='4' tileheight='4'>"
        "<tileset firstgid='1' tilerendersize='grid'><tile id='0'><image source='wide.pcx'/></tile>"
        "</tileset><tileset firstgid='2' tilerendersize='grid' fillmode='preserve-aspect-fit'>"
        "<tile id='0' x='3' width='2' height='1'><image source='tiles.pcx'/></tile></tileset>"
        "<layer>" CSV("1,2") "</map>");
    draw_afresh(state, map, NULL);
    assert_picture(*state, ROWS("1122....", "11222233", "11222233", "1122...."));
}

static void assert_shown(void **state, const pf_palette *palette, int x, pf_color color) {
    int index = pf_read_point(*state, x, 0);
    assert_in_range(index, 100, 139);
    assert_memory_equal(&palette->colors[index], &color, sizeof color);
}

TEST(adopted_colours_stay_in_their_range_and_serve_tint_and_opacity) {
    put_picture("true.pcx", ROWS("0011", "0011"), &(pf_palette){{{200, 100, 0}, {0, 0, 200}}});
    pf_palette palette = *pf_vga_palette();
    char text[512];
    snprintf(text, sizeof text,
             "%s><tileset firstgid='1' tilewidth='2' tileheight='2'><image source='true.pcx'/>"
             "</tileset><layer>%s<layer tintcolor='#80ffff'>%s<layer opacity='0.2'>%s</map>",
             MAP(3, 1), CSV("1,0,1"), CSV("0,1,0"), CSV("0,0,2"));
    pf_map_options options = {.color_use = PF_ADOPT_COLORS, 100, 40, &palette};
    pf_map map = read_with(state, "a.tmx", text, options);
    draw_afresh(state, map, NULL);
    assert_shown(state, &palette, 0, (pf_color){200, 100, 0});
    assert_shown(state, &palette, 2, (pf_color){100, 100, 0});
    assert_shown(state, &palette, 4, (pf_color){160, 80, 40});
    assert_memory_equal(&palette, pf_vga_palette(), 100 * sizeof(pf_color));
    assert_memory_equal(palette.colors + 140, pf_vga_palette()->colors + 140,
                        116 * sizeof(pf_color));
}

TEST(an_infinite_map_keeps_its_own_columns_and_rows) {
    pf_map map = read_map(state, "a.tmx",
                          MAP(1, 1) " infinite='1'>" TILESET "</tileset><layer>"
                                    "<data encoding='csv'><chunk x='-2' y='16' width='2' "
                                    "height='1'>3,4</chunk></data></layer>"
                                    "<layer><data encoding='csv'/></layer></map>");
    assert_box(pf_describe_map(gfx_of(state), map).bounds, -32, 32, 32, 32);
    pf_changes changes[PF_CHANGES(1)];
    pf_reset_changes(changes, sizeof changes);
    assert_true(pf_set_tile(gfx_of(state), map, changes, 1, -3, 16, 1));
    assert_int_equal(pf_tile_at(gfx_of(state), map, changes, 0, -1, 16), 4);
    pf_set_origin(*state, 7, -32);
    pf_draw_map(*state, map, changes);
    assert_picture(*state, ROWS(".113344."));
}

TEST(a_map_is_read_again_under_its_handle_unless_it_is_bad) {
    pf_map map =
        read_map(state, "a.tmx", MAP(1, 1) ">" TILESET "</tileset><layer>" CSV("1") "</map>");
    put_picture("tiles.pcx", ROWS("77777777", "77777777"), pf_vga_palette());
    const char *bad = put("a.tmx", MAP(1, 1) ">" TILESET "</tileset><layer>" CSV("9") "</map>");
    assert_int_equal(pf_map_read(gfx_of(state), bad, NULL).id, 0);
    draw_afresh(state, map, NULL);
    assert_picture(*state, ROWS("11.."));
    read_map(state, "a.tmx", MAP(2, 1) ">" TILESET "</tileset><layer>" CSV("2,3") "</map>");
    draw_afresh(state, map, NULL);
    assert_picture(*state, ROWS("2233"));
}

TEST(a_world_places_rooms_by_list_and_by_pattern) {
    const char *room = MAP(2, 1) "><tileset firstgid='1' source='../set.tsx'/><layer>" CSV(
        "1,2") "<objectgroup><object id='1'/></objectgroup></map>";
    put("set.tsx", TILESET "</tileset>");
    pf_map hall = read_map(state, "w/hall.tmx", room);
    put("w/room_x01_y-1.tmx", room);
    put("w/room_x2_y-1.tmx.bak", room);
    pf_error error = {0};
    pf_gfx *gfx = gfx_of(state);
    pf_world world = pf_world_read(
        gfx,
        put("w/all.world",
            "{'maps':[{'fileName':'./hall.tmx', 'x':0, 'y':0}], 'patterns':[{'regexp':"
            "'^room_x0*(\\\\d+)_y(-?[0-9]+)\\\\.tmx', 'multiplierX':4, 'multiplierY':2, "
            "'offsetY':3}]}"),
        &(pf_map_options){.error = &error});
    assert_string_equal(error.message, "");
    assert_int_equal(pf_room_count(gfx, world), 2);
    assert_int_equal(pf_room_at(gfx, world, 3, 1).map.id, hall.id);
    assert_int_equal(pf_room_at(gfx, world, 4, 0).map.id, 0);
    pf_room east = pf_room_at(gfx, world, 4, 1);
    assert_box(pf_room_of(gfx, world, east.map).bounds, 4, 1, 4, 2);
    const pf_object *object = pf_object_by_id(gfx, east.map, 1);
    assert_true(object->key != pf_object_by_id(gfx, hall, 1)->key);
    assert_ptr_equal(pf_object_by_key(gfx, object->key), object);

    pf_changes changes[PF_CHANGES(1)];
    pf_reset_changes(changes, sizeof changes);
    pf_set_tile(gfx, east.map, changes, 0, 1, 0, 4);
    pf_image dot = pf_image_from_text(gfx, &(pf_image_text){.rows = ROWS("aa")}, NULL);
    pf_map_style style = {.figures = &(pf_figure){dot, 3, 1}, .figure_count = 1};
    pf_set_origin(*state, 1, 0);
    pf_draw_world(*state, world, changes, &style);
    assert_picture(*state, ROWS(".1122.....", ".112aa144.", ".....1144."));

    const char *path = put("w/odd.world", "{'patterns':[\n{'regexp':'(a|b)(c)'}]}");
    assert_int_equal(pf_world_read(gfx, path, &(pf_map_options){.error = &error}).id, 0);
    assert_contains(error.message, "odd.world:2: regexp \"(a|b)(c)\"");
}

RUN_TESTS(canvas_test(properties_have_their_types_in_both_formats),
          canvas_test(long_lists_of_numbers_keep_their_text_and_their_lines),
          canvas_test(objects_take_from_their_templates_and_tiles),
          canvas_test(shapes_come_from_tiles_layers_and_the_collision_editor),
          canvas_test(parallax_follows_the_centre_of_the_window),
          canvas_test(tiles_are_animated_by_the_tick),
          canvas_test(a_tileset_may_have_grown_or_lost_tiles_and_an_animation_may_end),
          canvas_test(the_word_slope_may_mean_other_things_or_leave_its_heights_to_each_tile),
          canvas_test(old_json_keeps_its_types_beside_its_properties),
          canvas_test(a_figure_passes_behind_and_before_sorted_tiles_and_scenery),
          canvas_test(scenery_wraps_with_its_map_and_can_be_drawn_alone),
          canvas_test(a_tileset_can_be_drawn_at_the_size_of_the_grid),
          canvas_test(adopted_colours_stay_in_their_range_and_serve_tint_and_opacity),
          canvas_test(an_infinite_map_keeps_its_own_columns_and_rows),
          canvas_test(a_map_is_read_again_under_its_handle_unless_it_is_bad),
          canvas_test(a_world_places_rooms_by_list_and_by_pattern))
