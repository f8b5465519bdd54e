/* From a map's objects to a Cave. Each has a class in Tiled and a letter in a text map. */
#include "cave.h"

typedef struct Role {
    const char *class_name, *letter;
} Role;

static const Role START = {"start", "@"};
static const Role FOES[FOE_KINDS] = {{"beetle", "b"}, {"urchin", "u"}, {"slime", "s"},
                                     {"bat", "w"},    {"icicle", "i"}, {"ember", "e"}};
static const Role MACHINES[MACHINE_KINDS] = {
    {"raft", "R"}, {"crusher", "C"}, {"gate", "G"}, {"slab", "~"}};
static const Role THINGS[THING_KINDS] = {{"lantern", "L"}, {"exit", "X"}, {"spring", "S"},
                                         {"sign", "?"},    {"key", "K"},  {"heart_stone", "O"}};
static const pf_size THING_SIZES[THING_KINDS] = {{24, 64}, {8, 24},  {16, 12},
                                                 {40, 32}, {16, 16}, {20, 28}};

static int find_role(const Role *roles, int count, const pf_object *object) {
    for (int i = 0; i < count; i++) {
        if (strcmp(object->class_name, roles[i].class_name) == 0 ||
            strcmp(object->class_name, roles[i].letter) == 0) {
            return i;
        }
    }
    return -1;
}

static int setting(const pf_property *properties, const char *name, int fallback) {
    return pf_clamp(pf_property_int(properties, name, fallback), -10000, 10000);
}

static void add_machine(Cave *cave, int kind, const pf_object *object) {
    pf_rect box = object->box;
    bool is_floor = kind == RAFT || kind == SLAB;
    bool is_typed = strlen(object->class_name) == 1;
    box.height = is_floor ? TILE / 2 : box.height;
    box.width = is_typed && kind == RAFT ? 3 * TILE : box.width;
    box = is_typed && kind == GATE ? standing_at(foot_of(box), TILE, 2 * TILE) : box;
    int period = pf_max(SECOND, setting(object->properties, "period", 5 * SECOND));
    cave->platforms[cave->machine_count] = (pf_platform){box, .one_way = is_floor};
    cave->machines[cave->machine_count++] = (Machine){
        .kind = kind,
        .home = {box.x, box.y},
        .travel = {TILE * setting(object->properties, "across", is_typed && kind == RAFT ? 6 : 0),
                   TILE * setting(object->properties, "down", is_typed && kind == CRUSHER ? 3 : 0)},
        .period = period,
        .clock = pf_wrap(setting(object->properties, "phase", 0), period),
    };
}

static const char *add_object(Cave *cave, const pf_object *object) {
    pf_point foot = foot_of(object->box);
    int foe = find_role(FOES, FOE_KINDS, object);
    int machine = find_role(MACHINES, MACHINE_KINDS, object);
    int thing = find_role(THINGS, THING_KINDS, object);
    if (foe >= 0) {
        if (cave->foe_count == MAX_FOES) {
            return "has more than 32 foes";
        }
        cave->foes[cave->foe_count] = (Foe){.kind = foe, .home = foot};
        foe_place(&cave->foes[cave->foe_count++]);
    } else if (machine >= 0) {
        if (cave->machine_count == MAX_MACHINES) {
            return "has more than 24 rafts, crushers, gates and slabs";
        }
        add_machine(cave, machine, object);
    } else if (thing >= 0) {
        if (cave->thing_count == MAX_THINGS) {
            return "has more than 24 lanterns, exits, springs, signs and keys";
        }
        pf_size size = THING_SIZES[thing];
        cave->things[cave->thing_count++] =
            (Thing){thing, object->id, standing_at(foot, size.width, size.height)};
    } else if (find_role(&START, 1, object) == 0) {
        cave->checkpoint = foot;
        hero_place(&cave->hero, foot);
    }
    return NULL;
}

/* A text map has no properties, so there a 'W' marks where a flood starts. It ends below the exit.
 */
static void add_water(Cave *cave, const pf_terrain *terrain, const pf_property *properties) {
    pf_rect marker = pf_find_box(terrain, "W");
    pf_rect exit = pf_find_box(terrain, THINGS[DOORWAY].letter);
    bool is_typed = marker.width > 0;
    int row = setting(properties, "water", marker.y / TILE);
    cave->water.box.y = row > 0 ? row * TILE + 4 : NO_WATER;
    cave->flood = pf_clamp(setting(properties, "flood", is_typed ? 9 : 0), 0, 600);
    cave->flood_to = setting(properties, "flood_to", exit.y / TILE + 2) * TILE;
}

static bool has_exit(const Cave *cave) {
    bool found = false;
    for (int i = 0; i < cave->thing_count; i++) {
        found |= cave->things[i].kind == DOORWAY || cave->things[i].kind == HEART_STONE;
    }
    return found;
}

const char *cave_start(Cave *cave, const pf_gfx *gfx, pf_map map) {
    pf_terrain terrain = {gfx, map};
    pf_map_info info = pf_describe_terrain(&terrain);
    *cave = (Cave){.map = map};
    pf_reset_changes(cave->changes, sizeof cave->changes);
    add_water(cave, &terrain, info.properties);
    for (int i = 0; i < info.object_count; i++) {
        const char *fault = add_object(cave, pf_object_by_index(gfx, map, i));
        if (fault) {
            return fault;
        }
    }
    cave->gem_total = pf_find_cells(&terrain, info.bounds, "gem", NULL, 0);
    if (cave->gem_total > MAX_GEMS) {
        return "has more than 100 gems";
    }
    if (cave->hero.hearts == 0) {
        return "has no start";
    }
    return has_exit(cave) ? NULL : "has no exit";
}
