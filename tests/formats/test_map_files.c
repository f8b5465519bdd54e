/* Text and raw map files, and what is said of a bad map of any kind. */
#include "formats/map_rig.h"

static void assert_refused_with(void **state, const char *name, const char *text, pf_map_desc desc,
                                const char *part) {
    pf_error error;
    pf_map_options options = {desc, .error = &error};
    assert_int_equal(pf_map_read(gfx_of(state), put(name, text), &options).id, 0);
    if (strstr(error.message, "this build")) {
        skip();
    }
    assert_contains(error.message, name);
    assert_contains(error.message, part);
}

static void assert_refused(void **state, const char *text, const char *part) {
    put_picture("tiles.pcx", ROWS("11223344", "11223344"), pf_vga_palette());
    assert_refused_with(state, *text == '{' ? "a.tmj" : "a.tmx", text, (pf_map_desc){0}, part);
}

TEST(a_text_map_reads_alike_however_it_was_saved) {
    const char *const files[] = {"\n *o\n*\n", "\r\n *o\r\n*", "\r *o\r*\r\r\r",
                                 "\n *o\n*\n  \n\t\n", "\xEF\xBB\xBF\n *o\n*\n\x1A"};
    pf_map_options options = {{.legend = " *o", .tile_size = {1, 1}}};
    for (int i = 0; i < PF_COUNT(files); i++) {
        pf_map map = read_with(state, "a.txt", files[i], options);
        assert_box(pf_describe_map(gfx_of(state), map).cells, 0, 0, 3, 3);
        draw_afresh(state, map, NULL);
        assert_picture(*state, ROWS("...", ".12", "1.."));
    }
    pf_map padded = read_with(state, "a.txt", "**\n  \n \n", options);
    assert_int_equal(pf_describe_map(gfx_of(state), padded).cells.height, 2);
    assert_refused_with(state, "a.txt", "**\n\n*x", options.desc, "a.txt:3: row 3, column 2: 'x'");
    assert_refused_with(state, "a.txt", "\n\n", options.desc, "no cells");
}

TEST(a_raw_map_is_a_byte_a_cell) {
    pf_map_desc desc = {.column_count = 3, .tile_size = {1, 1}};
    draw_afresh(state, read_with(state, "a.map", "\1\2\3\n\r\6", (pf_map_options){desc}), NULL);
    assert_picture(*state, ROWS("123.", "ad6.", "...."));
    assert_refused_with(state, "a.map", "1234", desc, "has 4 bytes, but 2 rows of 3 cells take 6");
    desc.row_count = 5000;
    assert_refused_with(state, "a.map", "123", desc, "limit of 4096");
}

#define WITH_DATA(attributes, data)                                                                \
    MAP(2, 1)                                                                                      \
    ">" TILESET "</tileset>\n<layer name='Ground'>\n<data " attributes ">" data                    \
    "</data></layer></map>"

TEST(bad_data_is_told_by_line_layer_and_cause) {
    assert_refused(state, WITH_DATA("encoding='csv'", "1,5"),
                   ":3: layer \"Ground\": tile 5 at column 1, row 0 is out of range");
    assert_refused(state, WITH_DATA("encoding='csv'", "1"), "has 1 tiles, but 2x1 needs 2");
    assert_refused(state, WITH_DATA("encoding='csv'", "1,1,1"), "has 3 tiles");
    assert_refused(state, WITH_DATA("encoding='csv'", "1,-1"), "\"-1\" at column 1");
    assert_refused(state, WITH_DATA("", "<tile/><tile/><tile/>"), "has 3 tiles");
    assert_refused(state, WITH_DATA("encoding='hex'", "0"), "encoding \"hex\"");
    assert_refused(state, WITH_DATA("encoding='base64'", "AQAAAA=="),
                   "has 4 bytes, but 2x1 tiles take 8");
    assert_refused(state, WITH_DATA("encoding='base64'", "AQ*A"), "has a '*'");
    assert_refused(state, WITH_DATA("encoding='base64' compression='lz4'", "AQAA"), "\"lz4\"");
    assert_refused(state, WITH_DATA("encoding='base64' compression='zlib'", "eJxjYEAAAAAMAAE="),
                   "more than 8 bytes");
    assert_refused(state, WITH_DATA("encoding='base64' compression='zlib'", "eJxj"), "stops early");
    assert_refused(state, WITH_DATA("encoding='base64' compression='zstd'", "eJxj"), "damaged");
    assert_refused(state,
                   "{'width':2, 'height':1, 'tilewidth':2, 'tileheight':2, 'layers':[\n"
                   "{'type':'tilelayer', 'name':'Sky', 'data':[0,\n0]},\n"
                   "{'type':'tilelayer', 'name':'Sea', 'data':[0, 1.5]}]}",
                   ":4: layer \"Sea\": \"1.5\"");
}

#define USING_1 "<layer>" CSV("1") "</map>"

TEST(a_missing_or_wrong_file_is_told_with_what_names_it) {
    assert_refused(state, MAP(1, 1) ">\n<tileset firstgid='1' source='gone.tsx'/>" USING_1,
                   "a.tmx:2: tileset ");
    assert_refused(state, MAP(1, 1) "><tileset source='a.tmx'/>" USING_1, "not a Tiled tileset");
    assert_refused(state, MAP(1, 1) "><imagelayer><image source='gone.png'/></imagelayer></map>",
                   "gone.png");
    assert_refused(state,
                   MAP(1, 1) "><objectgroup><object template='gone.tx'/></objectgroup></map>",
                   "gone.tx");
    assert_refused(state, MAP(1, 1) "><objectgroup><object gid='3'/></objectgroup></map>",
                   "tile 3 is out of range");
    assert_refused(state,
                   MAP(1, 1) "><tileset tilewidth='9' tileheight='1'><image "
                             "source='tiles.pcx'/></tileset>" USING_1,
                   "is 8x2, too small for a tile of 9x1");
    assert_refused(state, MAP(1, 1) ">" TILESET "<tile id='0' type='slope'/></tileset></map>",
                   "left and right");
    assert_refused(state, MAP(1, 1) " orientation='oblique'/>", "oblique");
    assert_refused(state, MAP(1, 1) " orientation='hexagonal' hexsidelength='99'/>", "side of 99");
    assert_refused(state, MAP(1, 1) ">\n<layer>", "a.tmx:2: ends before its <layer> is closed");
    assert_refused(state, MAP(1, x) "/>", "height is \"x\", not a number");
}

static char *repeated(const char *opening, const char *closing, int count) {
    static char text[8192];
    int length = snprintf(text, sizeof text, MAP(1, 1) ">");
    for (int i = 0; i < 2 * count; i++) {
        length += snprintf(text + length, sizeof text - (size_t)length, "%s",
                           i < count ? opening : closing);
    }
    snprintf(text + length, sizeof text - (size_t)length, "</map>");
    return text;
}

TEST(limits_are_named) {
    assert_refused(state, MAP(4097, 1) "/>", "limit of 4096 tiles a side");
    assert_refused(state, MAP(4096, 4096) "><layer/><layer/><layer/><layer/><layer/></map>",
                   "limit of 67108864 cells");
    assert_refused(state,
                   MAP(1, 1) " infinite='1'><layer><data><chunk width='1' height='1'/>"
                             "<chunk x='5000' width='1' height='1'/></data></layer></map>",
                   "limit of 4096");
    assert_refused(state, MAP(1, 1) "><tileset firstgid='2000000'/></map>", "limit of 1048575");
    read_map(state, "a.tmx", repeated("<layer/>", "", PF_MAX_MAP_LAYERS));
    assert_refused(state, repeated("<layer/>", "", PF_MAX_MAP_LAYERS + 1), "limit of 256");
    read_map(state, "a.tmx", repeated("<group>", "</group>", PF_MAX_MAP_DEPTH));
    assert_refused(state, repeated("<group>", "</group>", PF_MAX_MAP_DEPTH + 1), "limit of 32");
}

/* Digits are changed most, since that keeps a file well formed. */
TEST(a_mistyped_map_is_refused_or_can_be_drawn) {
    static const char *const files[] = {
        MAP(2,
            2) " infinite='1'><tileset firstgid='1' tilewidth='2' tileheight='1' spacing='0' "
               "margin='0'><tileoffset x='1' y='-1'/><image source='tiles.pcx' "
               "trans='0000aa'/><tile id='1'>"
               "<animation><frame tileid='2' duration='10'/></animation></tile></tileset><tileset "
               "firstgid='9'><tile id='2' x='1' width='3'><image "
               "source='tiles.pcx'/></tile></tileset>"
               "<layer offsetx='1e1' parallaxy='2e0'><data encoding='csv'><chunk x='-1' y='0' "
               "width='2' "
               "height='1'>2,11</chunk></data></layer><objectgroup><object gid='11' x='1e0' "
               "width='1e1' "
               "rotation='30'/><object><polygon points='0,0 1e1,2'/></object></objectgroup></map>",
        "{'width':2,'height':1,'tilewidth':2,'tileheight':2,'tilesets':[{'firstgid':1,'tilewidth':"
        "2,"
        "'tileheight':2,'image':'tiles.pcx','tiles':[{'id':0,'properties':[{'name':'a','value':1}]}"
        "]}],"
        "'layers':[{'type':'tilelayer','width':2,'data':[1,2]},{'type':'objectgroup','objects':["
        "{'gid':1,'y':1e1},{'polygon':[{'x':1,'y':2}],'text':{'text':'a'}}]}]}"};
    pf_rng rng = pf_rng_seed(3);
    int loaded = 0;
    for (int trial = 0; trial < 600; trial++) {
        char text[1024];
        int length = snprintf(text, sizeof text, "%s", files[trial % 2]);
        if (trial < 2) {
            read_map(state, "a.tmx", text);
        }
        for (int left = pf_rng_range(&rng, 1, 3); left > 0;) {
            char *at = &text[pf_rng_range(&rng, 0, length - 1)];
            if ((*at >= '0' && *at <= '9') || pf_rng_range(&rng, 0, 60) == 0) {
                *at = "0123456789999-'x"[pf_rng_range(&rng, 0, 15)];
                left--;
            }
        }
        pf_error error = {0};
        pf_map map =
            pf_map_read(gfx_of(state), put("a.tmx", text), &(pf_map_options){.error = &error});
        assert_true(map.id || strstr(error.message, "a.tmx"));
        loaded += map.id != 0;
        draw_afresh(state, map, NULL);
    }
    assert_in_range(loaded, 100, 500);
}

RUN_TESTS(canvas_test(a_text_map_reads_alike_however_it_was_saved),
          canvas_test(a_raw_map_is_a_byte_a_cell),
          canvas_test(bad_data_is_told_by_line_layer_and_cause),
          canvas_test(a_missing_or_wrong_file_is_told_with_what_names_it),
          canvas_test(limits_are_named), canvas_test(a_mistyped_map_is_refused_or_can_be_drawn))
