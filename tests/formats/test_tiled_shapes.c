/* Shapes from Tiled's collision editor. */
#include "formats/map_rig.h"

#include "base/span.h"

#define RISING "<polygon points='0,0 8,0 8,-4'/>"

/* The tile's picture is 8x2, so in a cell of 8x8 its y = 2 is the floor. */
static void assert_shape_in(void **state, const char *tileset, const char *objects, int left,
                            int right) {
    char *text = pf__format("<map width='1' height='1' tilewidth='8' tileheight='8'>"
                            "<tileset firstgid='1' %s><tile id='0'><image source='tiles.pcx'/>"
                            "<objectgroup>%s</objectgroup></tile></tileset></map>",
                            tileset, objects);
    pf_shape shape = pf_describe_tile(gfx_of(state), read_map(state, "a.tmx", text), 1, 0).shape;
    free(text);
    if (shape.kind != (left == right ? PF_SHAPE_SOLID : PF_SHAPE_SLOPE) || shape.left != left ||
        shape.right != right) {
        fail_msg("%s gave kind %d, from %d to %d", objects, shape.kind, shape.left, shape.right);
    }
}

static void assert_slope(void **state, const char *objects, int left, int right) {
    assert_shape_in(state, "", objects, left, right);
}

static void assert_solid(void **state, const char *objects) { assert_slope(state, objects, 0, 0); }

TEST(a_slope_may_come_from_a_template_or_be_turned) {
    put("plain.tx", "<template><object x='50'>" RISING "</object></template>");
    put("turned.tj", "{'type':'template', 'object':{'rotation':180, 'polygon':"
                     "[{'x':0, 'y':0}, {'x':-8, 'y':0}, {'x':0, 'y':6}]}}");
    assert_slope(state, "<object template='plain.tx' y='2'/>", 0, 4);
    assert_slope(state, "<object template='turned.tj' y='2'/>", 6, 0);
    assert_slope(state, "<object template='turned.tj' y='2' rotation='0'>" RISING "</object>", 0,
                 4);
    assert_slope(state, "<object y='2' rotation='-90'><polygon points='0,0 0,8 5,8'/></object>", 0,
                 5);
    assert_slope(state, "<object y='2' width='11.3' height='6' rotation='-45'/>", 0, 8);
    assert_solid(state, "<object x='8' y='-6' rotation='180'>" RISING "</object>");
}

TEST(a_slope_may_be_drawn_in_many_ways) {
    assert_slope(state, "<object x='0.8' y='2.4'>" RISING "</object>", 0, 4);
    assert_slope(state, "<object y='2'><polygon points='0,0 4,-2 8,-4 8,0 3,0'/></object>", 0, 4);
    assert_slope(state, "<object y='2'><polyline points='0,-7 8,-1'/></object>", 7, 1);
    assert_slope(state, "<object y='2'><polygon points='0,0 16,0 16,-8'/></object>", 0, 4);
    assert_slope(state, "<object y='-2' width='8' height='4'/><object y='-2'>" RISING "</object>",
                 4, 8);
    assert_slope(state, "<object x='4' y='-6'><point/></object><object y='2'>" RISING "</object>",
                 0, 4);
}

TEST(a_slope_is_stretched_with_its_tile) {
    assert_shape_in(state, "tilerendersize='grid'",
                    "<object y='2'><polygon points='0,0 8,0 8,-1'/></object>", 0, 4);
}

TEST(anything_else_is_solid) {
    assert_solid(state, "<object y='-2' width='8' height='4'/>");
    assert_solid(state, "<object y='2'><polygon points='0,0 4,-8 8,-1 8,0'/></object>");
    assert_solid(state, "<object x='4' y='2'>" RISING "</object>");
    assert_solid(state,
                 "<object width='4' height='2'/><object x='4' y='-6' width='4' height='8'/>");
    assert_solid(state, "<object width='8' height='2'><ellipse/></object><object y='2'>" RISING
                        "</object>");
}

RUN_TESTS(canvas_test(a_slope_may_come_from_a_template_or_be_turned),
          canvas_test(a_slope_may_be_drawn_in_many_ways),
          canvas_test(a_slope_is_stretched_with_its_tile), canvas_test(anything_else_is_solid))
