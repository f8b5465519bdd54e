/* Maps that Tiled opens, though they are not as it would write a new one. */
#include "formats/map_rig.h"

#include "assets/map_files.h"
#include "base/span.h"

typedef struct Outcome {
    pf_map map;
    pf_error error;
    char warnings[2048];
} Outcome;

static void note_warning(void *context, const char *message) {
    char *all = ((Outcome *)context)->warnings;
    snprintf(all + strlen(all), sizeof(Outcome){0}.warnings - strlen(all), "%s\n", message);
}

/* Also draws it. */
static Outcome attempt(void **state, const char *text) {
    put_picture("tiles.pcx", ROWS("11223344", "11223344"), pf_vga_palette());
    Outcome outcome = {0};
    MapFiles files = pf__map_files_on_disk();
    files.context = &outcome;
    files.warn = note_warning;
    const char *path = put(*text == '{' ? "a.tmj" : "a.tmx", text);
    outcome.map = pf__map_load(gfx_of(state), &files, path, NULL, &outcome.error);
    if (strstr(outcome.error.message, "this build")) {
        skip();
    }
    if (outcome.map.id) {
        draw_afresh(state, outcome.map, NULL);
    }
    return outcome;
}

#define LISTING                                                                                    \
    MAP(1, 1)                                                                                      \
    "><tileset firstgid='30' source='gone.tsx'/>" TILESET "</tileset>"                             \
    "<tileset firstgid='5' source=':/automap-tiles.tsx'/>"                                         \
    "<tileset firstgid='10' tilewidth='2' tileheight='2'><image source='lost.png'/></tileset>"     \
    "<tileset firstgid='20'><tile id='0'><image source='tiles.pcx'/></tile>"                       \
    "<tile id='1'><image source='lost.png'/></tile>"                                               \
    "<tile id='2'><animation><frame tileid='1' duration='9'/></animation></tile>"                  \
    "<tile id='3'><objectgroup><object template='gone.tx'/></objectgroup></tile></tileset>"

TEST(a_tileset_that_is_not_used_need_not_be_there) {
    Outcome outcome = attempt(state, LISTING "<layer>" CSV("2") "</map>");
    assert_string_equal(outcome.error.message, "");
    assert_picture(*state, ROWS("22."));
    assert_contains(outcome.warnings, "gone.tsx");
    assert_contains(outcome.warnings, "lost.png");
    assert_null(strstr(outcome.warnings, "automap"));
    assert_int_not_equal(attempt(state, LISTING "<layer>" CSV("20") "</map>").map.id, 0);
    assert_picture(*state, ROWS("11223344."));
    outcome = attempt(state, "{'width':1, 'height':1, 'tilewidth':2, 'tileheight':2, 'layers':[],"
                             "'tilesets':[{'firstgid':1, 'source':'qrc:\\/automap-tiles.tsx'}]}");
    assert_int_not_equal(outcome.map.id, 0);
    assert_string_equal(outcome.warnings, "");
}

TEST(one_that_is_used_is_named) {
    static const char *const causes[][2] = {
        {"6", "built into Tiled"}, {"19", "lost.png"}, {"21", "lost.png"}, {"22", "lost.png"},
        {"23", "gone.tx"},         {"31", "gone.tsx"}, {"99", "gone.tsx"}, {"24", "out of range"}};
    /* The template's tileset takes the numbers that the missing one seems to leave free. */
    put("set.tsx", TILESET "</tileset>");
    put("thing.tx",
        "<template><tileset firstgid='1' source='set.tsx'/><object gid='1'/></template>");
    static const char *const uses[][2] = {{"<layer><data encoding='csv'>", "</data></layer>"},
                                          {"<objectgroup><object gid='", "'/></objectgroup>"}};
    for (int i = 0; i < 2 * PF_COUNT(causes); i++) {
        char *text = pf__format(
            LISTING "<objectgroup><object template='thing.tx'/></objectgroup>%s%s%s</map>",
            uses[i % 2][0], causes[i / 2][0], uses[i % 2][1]);
        Outcome outcome = attempt(state, text);
        free(text);
        assert_int_equal(outcome.map.id, 0);
        assert_contains(outcome.error.message, causes[i / 2][1]);
    }
}

TEST(a_hidden_picture_need_not_be_there) {
    Outcome outcome =
        attempt(state, MAP(1, 1) "><group visible='0'><imagelayer name='Sketch'>"
                                 "<image source='gone.png'/></imagelayer></group></map>");
    assert_int_not_equal(outcome.map.id, 0);
    assert_contains(outcome.warnings, "layer \"Sketch\": picture");
}

#define TINTED(color)                                                                              \
    MAP(1, 1) ">" TILESET "</tileset><layer tintcolor='" color "'>" CSV("4") "</map>"

TEST(a_colour_needs_its_mark) {
    assert_string_equal(attempt(state, TINTED("00ff00")).warnings, "");
    assert_picture(*state, ROWS("44."));
    assert_string_equal(attempt(state, TINTED("#0f0")).warnings, "");
    assert_picture(*state, ROWS("..."));
    assert_contains(attempt(state, TINTED("lime")).warnings, "tintcolor \"lime\" is ignored");
    assert_picture(*state, ROWS("44."));
    pf_map map = attempt(state, MAP(1, 1) " backgroundcolor='102030'/>").map;
    assert_int_not_equal(map.id, 0);
    assert_false(pf_describe_map(gfx_of(state), map).has_background);
}

TEST(every_blend_mode_is_drawn) {
    static const struct {
        const char *mode;
        int grey; /* of 153 over 51, by the W3C's formulas */
    } modes[] = {{"normal", 153},   {"add", 204},       {"multiply", 31},   {"screen", 173},
                 {"overlay", 61},   {"darken", 51},     {"lighten", 153},   {"color-dodge", 128},
                 {"color-burn", 0}, {"hard-light", 92}, {"soft-light", 64}, {"difference", 102},
                 {"exclusion", 143}};
    put_picture("greys.pcx", ROWS("0011", "0011"), &(pf_palette){{{51, 51, 51}, {153, 153, 153}}});
    for (int i = 0; i < PF_COUNT(modes); i++) {
        char *text = pf__format("%s><tileset firstgid='1' tilewidth='2' tileheight='2'>"
                                "<image source='greys.pcx'/></tileset><layer>%s<group mode='add'>"
                                "<layer mode='%s'>%s</group></map>",
                                MAP(1, 1), CSV("1"), i > 0 ? modes[i].mode : "", CSV("2"));
        pf_palette palette = {0};
        pf_map_options options = {.color_use = PF_ADOPT_COLORS, .palette = &palette};
        draw_afresh(state, read_with(state, "a.tmx", text, options), NULL);
        free(text);
        assert_in_range(abs(palette.colors[pf_read_point(*state, 0, 0)].g - modes[i].grey), 0, 1);
    }
}

TEST(what_is_not_drawn_as_in_tiled_is_named) {
    Outcome outcome =
        attempt(state, MAP(1, 1) ">" TILESET "</tileset><objectgroup name='Fog' mode='hue'>"
                                 "<object id='7' gid='1' opacity='0.5'/></objectgroup></map>");
    assert_contains(outcome.warnings, "layer \"Fog\": blend mode \"hue\"");
    assert_contains(outcome.warnings, "object 7 is drawn without its own opacity");
}

TEST(cells_may_be_left_out_or_signed) {
    attempt(state, MAP(2, 1) ">" TILESET "</tileset><layer><data encoding='base64'/></layer>"
                             "<layer><data><tile gid='3'/></data></layer></map>");
    assert_picture(*state, ROWS("33.."));
    pf_map map =
        attempt(state,
                MAP(1, 1) ">" TILESET "</tileset><layer>" CSV(
                    "-2147483646") "<objectgroup><object gid='-2147483645'/></objectgroup></map>")
            .map;
    assert_int_equal(pf_tile_at(gfx_of(state), map, NULL, 0, 0, 0), pf_flipped_tile(2, PF_FLIP_X));
    assert_int_equal(pf_object_by_index(gfx_of(state), map, 0)->tile,
                     pf_flipped_tile(3, PF_FLIP_X));
}

TEST(empty_values_do_not_hide_a_template) {
    put("bat.tx",
        "<template><object name='Bob' width='5' height='6'><ellipse/></object></template>");
    pf_map map =
        attempt(state, MAP(1, 1) "><objectgroup><object template='bat.tx' name='' gid='0' "
                                 "width='0' height='0'><capsule/></object></objectgroup></map>")
            .map;
    const pf_object *bat = pf_object_by_index(gfx_of(state), map, 0);
    assert_string_equal(bat->name, "Bob");
    assert_int_equal(bat->kind, PF_OBJECT_BOX);
    assert_box(bat->box, 0, 0, 5, 6);
}

TEST(a_list_has_numbered_members) {
    const char *const files[] = {
        MAP(1, 1) "><properties><property name='loot' type='list'><item type='int' value='5'/>"
                  "<item type='list'><item value='key'/></item></property></properties></map>",
        "{'width':1, 'height':1, 'tilewidth':2, 'tileheight':2, 'layers':[], 'properties':["
        "{'name':'loot', 'type':'list', 'value':[{'type':'int', 'value':5},"
        "{'type':'list', 'value':[{'type':'string', 'value':'key'}]}]}]}"};
    for (int i = 0; i < PF_COUNT(files); i++) {
        pf_map_info info = pf_describe_map(gfx_of(state), attempt(state, files[i]).map);
        const pf_property *loot = pf_find_property(info.properties, "loot")->members;
        assert_int_equal(pf_property_int(loot, "0", 0), 5);
        assert_string_equal(pf_property_text(loot->next->members, "0", ""), "key");
    }
}

TEST(the_properties_of_an_old_collision_editor_are_the_tiles) {
    pf_map map = attempt(state, MAP(1, 1) ">" TILESET "<tile id='0'><objectgroup><properties>"
                                          "<property name='ladder' value='true'/></properties>"
                                          "</objectgroup></tile></tileset></map>")
                     .map;
    assert_int_equal(pf_describe_tile(gfx_of(state), map, 1, 0).shape.kind, PF_SHAPE_LADDER);
}

TEST(files_on_disk_are_found_by_the_rules_for_assets) {
    put_picture("Fore\u0302t/\u00E9te\u0301.PCX", ROWS("56"), pf_vga_palette());
    attempt(
        state,
        MAP(1,
            1) "><imagelayer><image source='for\u00EAt/e\u0301t\u00E9.pcx'/></imagelayer></map>");
    assert_picture(*state, ROWS("56."));
}

TEST(a_solid_layer_that_is_not_where_it_is_drawn_is_named) {
    Outcome outcome =
        attempt(state, MAP(1, 1) ">" TILESET "</tileset><layer class='solid' offsetx='1'>" CSV(
                           "1") "<layer class='solid' parallaxx='2'>" CSV("1") "</map>");
    assert_contains(outcome.warnings, "its shapes stay on the grid");
    assert_contains(outcome.warnings, "its shape stops nothing");
}

RUN_TESTS(canvas_test(a_solid_layer_that_is_not_where_it_is_drawn_is_named),
          canvas_test(a_tileset_that_is_not_used_need_not_be_there),
          canvas_test(one_that_is_used_is_named), canvas_test(a_hidden_picture_need_not_be_there),
          canvas_test(a_colour_needs_its_mark), canvas_test(every_blend_mode_is_drawn),
          canvas_test(what_is_not_drawn_as_in_tiled_is_named),
          canvas_test(cells_may_be_left_out_or_signed),
          canvas_test(empty_values_do_not_hide_a_template),
          canvas_test(a_list_has_numbered_members),
          canvas_test(the_properties_of_an_old_collision_editor_are_the_tiles),
          canvas_test(files_on_disk_are_found_by_the_rules_for_assets))
