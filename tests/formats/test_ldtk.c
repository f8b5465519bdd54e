/* What a game finds in an LDtk project. How tiles are placed is in tools/test_ldtk.py. */
#include "formats/map_rig.h"
#include "support/pixel_rows.h"

#define TILES                                                                                      \
    "'tilesets':[{'uid':9, 'relPath':'tiles.pcx', 'pxWid':8, 'pxHei':2, 'tileGridSize':2,"         \
    "'enumTags':[{'enumValueId':'Gem', 'tileIds':[1]}, {'enumValueId':'Solid', 'tileIds':[1,2]}]," \
    "'customData':[{'tileId':1, 'data':'worth 5'}]},"                                              \
    "{'uid':8, 'embedAtlas':'LdtkIcons', 'relPath':null, 'pxWid':32, 'pxHei':32}]"
#define PROJECT(layers, levels)                                                                    \
    "{'defaultGridSize':2, 'defs':{" TILES ", 'layers':[" layers "]}, " levels "}"
#define LEVEL(more, layers)                                                                        \
    "'levels':[{'pxWid':8, 'pxHei':4, " more "'layerInstances':[" layers "]}]"
#define DEFINED(uid, type, grid) "{'uid':" #uid ", '__type':'" type "', 'gridSize':" #grid
#define LAYER(uid, type, grid, name)                                                               \
    "{'layerDefUid':" #uid ", '__type':'" type "', '__gridSize':" #grid ", '__identifier':'" name  \
    "'"
#define VALUES(name, values) DEFINED(1, "IntGrid", 2) ", 'identifier':'" name "', " values "}"
#define GRID(cells) LAYER(1, "IntGrid", 2, "Grid") ", '__cWid':4, '__cHei':2, " cells "}"

static pf_shape_kind shape_at(void **state, pf_map map, int column, int row) {
    return pf_shape_at(gfx_of(state), map, NULL, column, row).kind;
}

static void assert_refused(void **state, const char *path, const char *phrase) {
    pf_error error;
    assert_int_equal(pf_map_read(gfx_of(state), path, &(pf_map_options){.error = &error}).id, 0);
    if (!strstr(error.message, phrase)) {
        fail_msg("%s", error.message);
    }
}

TEST(names_give_values_their_shapes) {
    static const struct {
        const char *layer, *group, *value;
        pf_shape_kind kind;
    } cases[] = {{"Grid", "", "Red_Wall", PF_SHAPE_SOLID},
                 {"Grid", "", "grass", PF_SHAPE_EMPTY},
                 {"Grid", "", "", PF_SHAPE_SOLID},
                 {"Decals", "", "", PF_SHAPE_EMPTY},
                 {"Grid", "", "swallow", PF_SHAPE_EMPTY},
                 {"Collisions", "", "dirt", PF_SHAPE_SOLID},
                 {"Collisions", "", "deepWater", PF_SHAPE_EMPTY},
                 {"Collisions", "", "water_solid", PF_SHAPE_SOLID},
                 {"Collisions", "", "wall_not_solid", PF_SHAPE_EMPTY},
                 {"Collisions", "", "ladders", PF_SHAPE_LADDER},
                 {"Collisions", "One_way", "plank", PF_SHAPE_ONE_WAY},
                 {"Grid", "", "Platform", PF_SHAPE_ONE_WAY}};
    for (int i = 0; i < PF_COUNT(cases); i++) {
        char text[1024];
        snprintf(
            text, sizeof text,
            PROJECT(VALUES("%s", "'intGridValuesGroups':[{'uid':4, 'identifier':'%s'}],"
                                 "'intGridValues':[{'value':1, 'groupUid':4, 'identifier':'%s'}]"),
                    LEVEL("", GRID("'intGridCsv':[1,0,0,0, 1,0,0,0]"))),
            cases[i].layer, cases[i].group, cases[i].value);
        pf_map map = read_map(state, "a.ldtk", text);
        assert_int_equal(shape_at(state, map, 0, 1), cases[i].kind);
        assert_int_equal(shape_at(state, map, 1, 1), PF_SHAPE_EMPTY);
    }
}

#define WALLS_AND_WATER                                                                            \
    VALUES("Grid", "'intGridValues':[{'value':3, 'identifier':'water', 'color':'#0000aa'},"        \
                   "{'value':1, 'identifier':'wall', 'color':'#00aa00'}]")

TEST(values_are_tiles_in_their_colours_and_rules_overrule_names) {
    const pf_tile_rule rules[] = {
        {.class_name = "water", .shape = {PF_SHAPE_SLOPE, 0, 2}}, {.class_name = "Wall"}, {0}};
    pf_map map =
        read_with(state, "a.ldtk",
                  PROJECT(WALLS_AND_WATER, LEVEL("", GRID("'intGridCsv':[1,3,9,0, 0,0,0,0]"))),
                  (pf_map_options){.desc.rules = rules});
    assert_int_equal(pf_tile_at(gfx_of(state), map, NULL, 0, 1, 0), 3);
    assert_int_equal(pf_find_tile(gfx_of(state), map, "water"), 3);
    assert_int_equal(shape_at(state, map, 0, 0), PF_SHAPE_EMPTY);
    assert_int_equal(shape_at(state, map, 1, 0), PF_SHAPE_SLOPE);
    draw_afresh(state, map, NULL);
    assert_rows(*state, "2211..|2211..|......");
}

TEST(a_coarse_grid_covers_several_cells_and_old_files_list_theirs) {
    pf_map map = read_map(
        state, "a.ldtk",
        PROJECT(WALLS_AND_WATER "," DEFINED(2, "IntGrid", 4) ", 'intGridValues':[{}]}",
                LEVEL("",
                      LAYER(2, "IntGrid", 4,
                            "Big") ", '__cWid':2, '__cHei':1,"
                                   "'__pxTotalOffsetX':-2, 'intGrid':[{'coordId':1, 'v':0}]}")));
    for (int cell = 0; cell < 8; cell++) {
        assert_int_equal(shape_at(state, map, cell % 4, cell / 4), cell % 4 == 1 || cell % 4 == 2);
    }
}

TEST(tiles_have_tags_data_and_an_opacity_of_their_own) {
    pf_map map = read_map(
        state, "a.ldtk",
        PROJECT(DEFINED(1, "Tiles", 2) ", 'tilesetDefUid':9}",
                LEVEL("",
                      LAYER(1, "Tiles", 2,
                            "Art") ", '__tilesetDefUid':9, 'gridTiles':["
                                   "{'px':[0,0], 'src':[2,0]}, {'px':[2,0], 'src':[0,0], 'a':0.5},"
                                   "{'px':[5,1], 'src':[6,0]}]}")));
    pf_gfx *gfx = gfx_of(state);
    pf_tile_info gem = pf_describe_tile(gfx, map, pf_tile_at(gfx, map, NULL, 0, 0, 0), 0);
    assert_string_equal(gem.class_name, "Gem");
    assert_true(pf_property_bool(gem.properties, "solid", false));
    assert_string_equal(pf_property_text(gem.properties, "data", ""), "worth 5");
    assert_int_equal(shape_at(state, map, 0, 0), PF_SHAPE_SOLID);
    assert_int_equal(pf_describe_layer(gfx, map, pf_find_layer(gfx, map, "Art 2")).opacity, 128);
    assert_int_equal(pf_describe_map(gfx, map).object_count, 0);
    draw_afresh(state, map, &(pf_map_style){2, 1});
    assert_rows(*state, "........|.....44.|.....44.");
}

TEST(parallax_turns_about_the_centre_and_may_scale) {
#define FAR(scales)                                                                                \
    PROJECT(DEFINED(1, "Tiles", 2) ", 'parallaxFactorX':0.5, 'parallaxScaling':" scales "}",       \
            LEVEL("", LAYER(1, "Tiles", 2, "Far") ", '__tilesetDefUid':9, 'gridTiles':["           \
                                                  "{'px':[2,0], 'src':[4,0]}]}"))
    draw_afresh(state, read_map(state, "a.ldtk", FAR("false")), NULL);
    assert_rows(*state, "....33..|....33..");
    draw_afresh(state, read_map(state, "a.ldtk", FAR("true")), NULL);
    assert_rows(*state, ".....3..|........");
}

TEST(a_background_is_cropped_and_scaled_or_repeated) {
#define BACKGROUND(mode, place)                                                                    \
    PROJECT("", LEVEL("'__bgColor':'#102030', 'bgRelPath':'tiles.pcx', 'bgPos':'" mode "',"        \
                      "'__bgPos':{" place "},",                                                    \
                      ""))
    pf_map map =
        read_map(state, "a.ldtk",
                 BACKGROUND("Cover", "'topLeftPx':[1,0], 'scale':[2,1], 'cropRect':[3,0,2,2]"));
    assert_int_equal(pf_describe_map(gfx_of(state), map).background.g, 0x20);
    draw_afresh(state, map, NULL);
    assert_rows(*state, ".2233.|.2233.|......");
    pf_palette palette = {0};
    read_with(state, "a.ldtk", BACKGROUND("Repeat", ""),
              (pf_map_options){.color_use = PF_ADOPT_COLORS, .palette = &palette});
    assert_int_equal(palette.colors[pf_nearest_color(&palette, pf_rgb(16, 32, 48))].b, 48);
    draw_afresh(state, read_map(state, "a.ldtk", BACKGROUND("Repeat", "")), NULL);
    assert_rows(*state, "11223344|11223344|11223344");
}

static const char bat_and_door[] = PROJECT(
    "{'uid':1, '__type':'Entities'}",
    "'levels':[{'identifier':'A', 'pxWid':8, 'pxHei':4,"
    "'fieldInstances':[{'__identifier':'dark', '__type':'Bool', '__value':true}],"
    "'layerInstances':[{'layerDefUid':1, '__type':'Entities', '__pxTotalOffsetY':1,"
    "'entityInstances':[{'__identifier':'Bat', 'iid':'bat-1', 'px':[4,2], '__pivot':[0.5,1],"
    "'width':4, 'height':2, '__tags':['foe'], '__tile':{'tilesetUid':9, 'x':2, 'w':4, 'h':2},"
    "'fieldInstances':["
    "{'__identifier':'hp', '__type':'Int', '__value':3},"
    "{'__identifier':'speed', '__type':'Float', '__value':1.5},"
    "{'__identifier':'name', '__type':'String', '__value':'Bo'},"
    "{'__identifier':'angry', '__type':'Bool', '__value':true},"
    "{'__identifier':'unset', '__type':'Int', '__value':null},"
    "{'__identifier':'tint', '__type':'Color', '__value':'#ff8000'},"
    "{'__identifier':'song', '__type':'FilePath', '__value':'x/../a.ogg'},"
    "{'__identifier':'loot', '__type':'Array<LocalEnum.Item>', '__value':['Key', null]},"
    "{'__identifier':'path', '__type':'Array<Point>', '__value':[{'cx':1}, {'cx':3, 'cy':1}]},"
    "{'__identifier':'icon', '__type':'Tile', '__value':{'tilesetUid':9, 'x':4, 'w':2, 'h':2}},"
    "{'__identifier':'home', '__type':'EntityRef', '__value':{'entityIid':'d', 'levelIid':'b'}},"
    "]}]}]}, {'identifier':'B', 'iid':'b', 'pxWid':8, 'pxHei':4,"
    "'layerInstances':[{'layerDefUid':1, '__type':'Entities', 'entityInstances':["
    "{'__identifier':'Door', 'iid':'d', 'px':[0,0], '__tile':{'tilesetUid':8, 'w':9, 'h':9}}"
    "]}]}]");

TEST(entities_are_objects_with_their_fields) {
    put_picture("tiles.pcx", ROWS("11223344", "11223344"), pf_vga_palette());
    const char *path = put("a.ldtk", bat_and_door);
    pf_gfx *gfx = gfx_of(state);
    pf_map map = pf_room_by_index(gfx, pf_world_read(gfx, path, NULL), 0).map;
    assert_true(pf_property_bool(pf_describe_map(gfx, map).properties, "dark", false));
    const pf_object *bat = pf_next_object(gfx, map, "Bat", NULL);
    const pf_property *list = bat->properties;
    assert_box(bat->box, 2, 1, 4, 2);
    assert_string_equal(bat->name, "Bo");
    assert_int_equal(pf_property_int(list, "hp", 0), 3);
    assert_string_equal(pf_property_text(list, "speed", ""), "1.5");
    assert_true(pf_property_bool(list, "angry", false) && pf_property_bool(list, "foe", false));
    assert_int_equal(pf_property_int(list, "unset", 7), 7);
    assert_int_equal(pf_property_color(list, "tint", (pf_color){0}).g, 128);
    assert_null(strstr(pf_property_text(list, "song", ".."), ".."));
    const pf_property *loot = pf_find_property(list, "loot")->members;
    assert_string_equal(pf_property_text(loot, "0", "?"), "Key");
    assert_string_equal(pf_property_text(loot, "1", "?"), "");
    assert_int_equal(bat->point_count, 2);
    assert_box((pf_rect){bat->points[1].x, bat->points[1].y}, 7, 4, 0, 0);

    const pf_property *home = pf_find_property(list, "home");
    pf_map other = pf_find_map(gfx, pf_property_text(home->members, "map", ""));
    const pf_object *door = pf_object_by_id(gfx, other, (int)home->number);
    assert_string_equal(door->class_name, "Door");
    assert_int_equal(door->kind, PF_OBJECT_BOX);

    draw_afresh(state, map, NULL);
    pf_draw_object(*state, bat, 0, 0);
    pf_draw_image(*state, pf_describe_tile(gfx, map, pf_property_int(list, "icon", 0), 0).image, 0,
                  0);
    assert_rows(*state, "33....|332233|..2233");
}

static const char *part(const char *path, const char *name) {
    static char text[4096];
    snprintf(text, sizeof text, "%s#%s", path, name);
    return text;
}

static const char three_worlds[] =
    "{'defs':{}, 'worlds':[{'identifier':'Town', 'worldLayout':'GridVania', 'levels':["
    "{'identifier':'A', 'pxWid':2, 'pxHei':3, 'layerInstances':[], 'worldX':-8, 'worldY':4},"
    "{'identifier':'B', 'pxWid':4, 'pxHei':3, 'layerInstances':[], 'worldDepth':1, 'iid':'b-1'},"
    "]}, {'identifier':'Row', 'worldLayout':'LinearHorizontal', 'levels':["
    "{'identifier':'A', 'pxWid':5, 'pxHei':3, 'layerInstances':[], 'worldX':-1},"
    "{'identifier':'C', 'pxWid':8, 'pxHei':3, 'layerInstances':[], 'worldX':-1},"
    "]}, {'identifier':'Tower', 'worldLayout':'LinearVertical', 'levels':["
    "{'identifier':'D', 'pxWid':2, 'pxHei':3, 'layerInstances':[]},"
    "{'identifier':'E', 'pxWid':2, 'pxHei':3, 'layerInstances':[]},"
    "]}]}";

TEST(names_choose_levels_worlds_and_depths) {
    pf_gfx *gfx = gfx_of(state);
    const char *path = put("a.ldtk", three_worlds);
    static const struct {
        const char *name;
        int width;
    } levels[] = {{"", 2}, {"b", 4}, {"b-1", 4}, {"Row/A", 5}, {"3", 8}};
    for (int i = 0; i < PF_COUNT(levels); i++) {
        pf_map map = pf_map_read(gfx, part(path, levels[i].name), NULL);
        assert_int_equal(pf_describe_map(gfx, map).bounds.width, levels[i].width);
    }
    assert_refused(state, part(path, "Z"), "no level \"Z\"; its levels are Town/A, Town/B,");
    pf_world town = pf_world_read(gfx, path, NULL);
    assert_int_equal(pf_room_count(gfx, town), 2);
    assert_box(pf_room_by_index(gfx, town, 0).bounds, -8, 4, 2, 3);
    pf_world row = pf_world_read(gfx, part(path, "Row"), NULL);
    assert_box(pf_room_by_index(gfx, row, 1).bounds, 5, 0, 8, 3);
    pf_world tower = pf_world_read(gfx, part(path, "Tower/depth=0"), NULL);
    assert_box(pf_room_by_index(gfx, tower, 1).bounds, 0, 3, 2, 3);
    pf_world upstairs = pf_world_read(gfx, part(path, "depth=1"), NULL);
    assert_int_equal(pf_room_count(gfx, upstairs), 1);
    assert_box(pf_room_by_index(gfx, upstairs, 0).bounds, 0, 0, 4, 3);
}

TEST(a_level_may_have_a_file_of_its_own) {
    const char *level = put("jam/A.ldtkl", "{'pxWid':8, 'pxHei':4, 'layerInstances':[" GRID(
                                               "'intGridCsv':[0,1,0,0, 0,0,0,0]") "]}");
    assert_refused(state, level, "needs that .ldtk file");
    pf_map map = read_map(state, "jam.ldtk",
                          PROJECT(WALLS_AND_WATER, "'levels':[{'externalRelPath':'jam/A.ldtkl'}]"));
    assert_int_equal(shape_at(state, map, 1, 0), PF_SHAPE_SOLID);
    assert_int_equal(shape_at(state, pf_map_read(gfx_of(state), level, NULL), 1, 0),
                     PF_SHAPE_SOLID);
    const char *moved = scratch_path("A.ldtkl");
    assert_int_equal(rename(level, moved), 0);
    assert_int_equal(shape_at(state, pf_map_read(gfx_of(state), moved, NULL), 1, 0),
                     PF_SHAPE_SOLID);
}

TEST(a_refused_file_leaves_the_last_good_level) {
    pf_map map =
        read_map(state, "a.ldtk",
                 PROJECT(WALLS_AND_WATER, LEVEL("", GRID("'intGridCsv':[1,0,0,0,0,0,0,0]"))));
    assert_refused(state,
                   put("a.ldtk", PROJECT(WALLS_AND_WATER, LEVEL("", GRID("'intGridCsv':[0]")))),
                   "a.ldtk:1: layer \"Grid\": intGridCsv has 1 values, but 4x2 needs 8");
    assert_refused(state, put("a.ldtk", PROJECT("", LEVEL("", GRID("")))), "no such layer");
    assert_refused(state, put("a.ldtk", PROJECT("", LEVEL("'pxWid':99999,", ""))),
                   "past the limit");
    assert_refused(state, put("a.ldtk", PROJECT("", "'levels':[]")), "has no levels");
    assert_refused(state, put("a.ldtk", "[]"), "is not an LDtk project");
    assert_refused(state, put("a.json", "{'ogmoVersion':'3', 'layers':[]}"), "Ogmo");
    assert_refused(state, put("a.tscn", "[gd_scene]"), "Godot");
    assert_int_equal(shape_at(state, map, 0, 0), PF_SHAPE_SOLID);
}

RUN_TESTS(canvas_test(names_give_values_their_shapes),
          canvas_test(values_are_tiles_in_their_colours_and_rules_overrule_names),
          canvas_test(a_coarse_grid_covers_several_cells_and_old_files_list_theirs),
          canvas_test(tiles_have_tags_data_and_an_opacity_of_their_own),
          canvas_test(parallax_turns_about_the_centre_and_may_scale),
          canvas_test(a_background_is_cropped_and_scaled_or_repeated),
          canvas_test(entities_are_objects_with_their_fields),
          canvas_test(names_choose_levels_worlds_and_depths),
          canvas_test(a_level_may_have_a_file_of_its_own),
          canvas_test(a_refused_file_leaves_the_last_good_level))
