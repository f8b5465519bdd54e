/* What a Tiled map says of costs and sight, through its properties and layers. */
#include "support/heard.h"

#define TILE(id, name, type, value)                                                                \
    "<tile id='" #id "'><properties><property name='" name "' type='" type "' value='" value       \
    "'/></properties></tile>"
#define LAYER(more, cells)                                                                         \
    "<layer width='9' height='1' " more "><data encoding='csv'>" cells "</data></layer>"

TEST(properties_and_layers_give_costs_and_sight) {
    /* Mud; mud under a bridge; lava; a door; smoke; a window; two cells under a collision layer. */
    static const char text[] =
        "<map width='9' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' name='t' "
        "tilewidth='8' tileheight='8' tilecount='8' columns='0'>" /* */
        TILE(0, "cost", "float", "2.6") TILE(1, "passable", "bool", "true")
            TILE(2, "cost", "int", "-1") TILE(3, "cost", "int", "2")
                TILE(4, "opaque", "bool", "true")
                    TILE(5, "opaque", "bool",
                         "false") "<tile id='6'/></tileset>" LAYER("", "1,1,3,0,5,0,6,1,0")
                        LAYER("", "0,2,0,0,0,0,0,0,0") LAYER("class='solid'", "0,0,0,4,0,6,0,0,0")
                            LAYER("class='solid' visible='0'", "0,0,0,0,0,0,7,7,0") "</map>";
    static const int costs[] = {3, 1, PF_BLOCKED, 2, 1, PF_BLOCKED, PF_BLOCKED, PF_BLOCKED};
    static const bool is_opaque[] = {false, false, false, true, true, false, false, true};
    pf_gfx *gfx = pf_gfx_create(NULL, NULL);
    pf_error error = {0};
    pf_terrain level = {
        gfx, pf_map_read(gfx, scratch_text("map.tmx", text), &(pf_map_options){.error = &error})};
    if (!level.map.id && error.code == PF_ERROR_UNSUPPORTED) {
        pf_gfx_destroy(gfx);
        skip();
    }
    assert_string_equal(error.message, "");
    for (int x = 0; x < PF_COUNT(costs); x++) {
        pf_flow flow[PF_FLOW(9, 1)];
        uint8_t own[1][9] = {0};
        pf_point cell = {x, 0};
        pf_point next = {x + 1, 0};
        own[0][x + 1] = 1;
        pf_path_options options = {.costs = PF_CELLS(own)};
        pf_flow_to_cells(flow, sizeof flow, &level, &cell, 1, &options);
        bool is_blocked = pf_plan_path(&level, next, cell, NULL, 0, &options) < 0;
        assert_int_equal(is_blocked ? PF_BLOCKED : pf_flow_distance(flow, next) / PF_STEP,
                         costs[x]);
        assert_int_equal(!pf_can_see(&level, next, cell, &(pf_sight_options){.hides_walls = true}),
                         is_opaque[x]);
    }
    pf_gfx_destroy(gfx);
}

RUN_TESTS(cmocka_unit_test(properties_and_layers_give_costs_and_sight))
