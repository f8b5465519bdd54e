/* The default values of classes, which are in Tiled's project. */
#include "formats/map_rig.h"

#define PROJECT                                                                                    \
    "{'folders':['.'], 'propertyTypes':["                                                          \
    "{'name':'Bat', 'type':'class', 'useAs':['object','tile'], 'members':["                        \
    "{'name':'hp','type':'int','value':3}, {'name':'speed','type':'int','value':7},"               \
    "{'name':'loot','type':'class','propertyType':'Loot','value':{'gems':2}}]},"                   \
    "{'name':'Boss', 'type':'class', 'members':["                                                  \
    "{'name':'hp','type':'int','value':50}, {'name':'speed','type':'int','value':1}]},"            \
    "{'name':'Loot', 'type':'class', 'useAs':['property'], 'members':["                            \
    "{'name':'gems','type':'int','value':1}, {'name':'coins','type':'int','value':5},"             \
    "{'name':'keys','type':'int','value':4},"                                                      \
    "{'name':'more','type':'class','propertyType':'Loot','value':{}}]},"                           \
    "{'name':'Wall', 'type':'class', 'members':[{'name':'solid','type':'bool','value':true}]}]}"

#define LEVEL                                                                                      \
    MAP(1, 1)                                                                                      \
    " class='Boss'><tileset firstgid='1' tilewidth='2' tileheight='2'>"                            \
    "<image source='../tiles.pcx'/><tile id='0' type='Wall'/><tile id='1' type='Bat'>"             \
    "<properties><property name='speed' value='9'/></properties></tile></tileset>"                 \
    "<objectgroup><object name='plain' type='Bat'/><object name='tile' gid='2'/>"                  \
    "<object name='boss' type='Boss' gid='2'/><object name='misused' type='Loot'/>"                \
    "<object name='rich' type='Bat'><properties><property name='hp' value='4'/>"                   \
    "<property name='loot' type='class' propertytype='Loot'><properties>"                          \
    "<property name='coins' value='99'/></properties></property></properties></object>"            \
    "</objectgroup></map>"

static const pf_property *properties_of(void **state, pf_map map, const char *name) {
    return pf_next_object(gfx_of(state), map, name, NULL)->properties;
}

TEST(a_class_gives_what_nothing_else_sets) {
    read_map(state, "needs_json.tmj",
             "{'width':1, 'height':1, 'tilewidth':2, 'tileheight':2, 'layers':[]}");
    put("game.tiled-project", PROJECT);
    pf_map map = read_map(state, "levels/a.tmx", LEVEL);
    static const struct {
        const char *name;
        int hp, speed;
    } wanted[] = {{"plain", 3, 7}, {"tile", 3, 9}, {"boss", 50, 9}, {"rich", 4, 7}};
    for (int i = 0; i < PF_COUNT(wanted); i++) {
        const pf_property *list = properties_of(state, map, wanted[i].name);
        assert_int_equal(pf_property_int(list, "hp", 0), wanted[i].hp);
        assert_int_equal(pf_property_int(list, "speed", 0), wanted[i].speed);
    }
    const pf_property *loot = pf_find_property(properties_of(state, map, "rich"), "loot")->members;
    assert_int_equal(pf_property_int(loot, "coins", 0), 99);
    assert_int_equal(pf_property_int(loot, "gems", 0), 2);
    assert_int_equal(pf_property_int(loot, "keys", 0), 4);
    assert_null(properties_of(state, map, "misused"));
    assert_int_equal(pf_describe_tile(gfx_of(state), map, 1, 0).shape.kind, PF_SHAPE_SOLID);
    assert_int_equal(pf_property_int(pf_describe_map(gfx_of(state), map).properties, "hp", 0), 50);
}

TEST(a_damaged_project_does_not_stop_the_map) {
    put("game.tiled-project", "{'propertyTypes':[");
    assert_null(properties_of(state, read_map(state, "levels/a.tmx", LEVEL), "plain"));
}

RUN_TESTS(canvas_test(a_class_gives_what_nothing_else_sets),
          canvas_test(a_damaged_project_does_not_stop_the_map))
