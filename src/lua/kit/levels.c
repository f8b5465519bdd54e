/* Levels and worlds: maps, with what play has done to them. */
#include "lua/kit/tables.h"

#if PF_HAVE_LUA
#include "lua/kit/call.h"

#include "world/changes.h"

enum { CHANGES_BY_A_CALL = 16, FIRST_DOORS = 8 };

/* ---- Changed tiles ---- */

static size_t count_of(const pf_changes *changes) {
    return changes ? changes->opaque[HEAD_COUNT] : 0;
}

/* Pushes whatever keeps the changes of the object at an index. */
static int push_keeper(lua_State *lua, int index) {
    lua_getiuservalue(lua, index, SLOT_CHANGES);
    if (!object_at(lua, -1, KIT_TYPE(pf_world)) && !object_at(lua, -1, KIT_TYPE(pf_town))) {
        lua_copy(lua, index, -1);
    }
    return lua_gettop(lua);
}

static pf_changes *resize_changes(KitCall *call, int keeper, const pf_changes *old,
                                  size_t capacity) {
    const size_t size = PF_CHANGES(capacity) * sizeof *old;
    if (size > PF_MAX_STATE_BYTES) {
        pf__kit_fail(call, "too many tiles have been changed; give pf.map_create the `cells`");
    }
    pf_changes *changes = pf__kit_new_object(call->lua, KIT_TYPE(KitChanges), size, 0);
    if (old) {
        memcpy(changes, old, PF_CHANGES(count_of(old)) * sizeof *old);
    }
    changes->opaque[HEAD_CAPACITY] = (uint32_t)capacity;
    if (!lua_setiuservalue(call->lua, keeper, SLOT_CHANGES)) {
        pf__kit_fail(call, "a level from a saved game is damaged");
    }
    return changes;
}

pf_changes *pf__kit_changes_of(KitCall *call, int index, size_t room) {
    const int keeper = push_keeper(call->lua, index);
    size_t size;
    pf_changes *changes =
        pf__kit_part_of(call->lua, keeper, SLOT_CHANGES, KIT_TYPE(KitChanges), &size);
    if ((size_t)pf_changes_left(changes) < room) {
        changes = resize_changes(call, keeper, changes, count_of(changes) * 5 / 4 + 2 * room);
    }
    lua_pop(call->lua, 1);
    return changes;
}

static void *supply_changes(KitCall *call, bool is_written) {
    size_t room = is_written ? CHANGES_BY_A_CALL : 0;
    if (is_written && object_at(call->lua, call->source, KIT_TYPE(pf_town))) {
        const pf_town *town = pf__kit_asset_at(call, KIT_TYPE(pf_town), call->source, NULL).item;
        room += 2 * (size_t)pf_people_count(town);
    }
    return pf__kit_changes_of(call, call->source, room);
}

static uint64_t order_of(const pf_changes *change) {
    return (uint64_t)change->opaque[CHANGE_MAP] << 32 | change_place(change);
}

static bool accepts_changes(void *bytes, size_t size) {
    const pf_changes *table = bytes;
    bool ok = size <= PF_MAX_STATE_BYTES &&
              table->opaque[HEAD_CAPACITY] == size / sizeof *table - 1 &&
              count_of(table) <= table->opaque[HEAD_CAPACITY];
    for (size_t i = 2; ok && i <= count_of(table); i++) {
        ok = order_of(&table[i - 1]) <= order_of(&table[i]);
    }
    return ok;
}

const KitForm pf__kit_changes_form = {.supply = supply_changes};
const KitForm pf__kit_change_table_form = {.accepts = accepts_changes};

/* ---- Levels ---- */

static pf_map map_of_town(KitCall *call, const KitAsset *town, int index) {
    const KitAsset *level = object_at(call->lua, index, KIT_TYPE(pf_map));
    const pf_map map = level ? (pf_map){level->key == town->key ? level->id : 0}
                             : pf_find_map(call->host->gfx, pf__kit_read_text(call, index));
    if (!map.id) {
        pf__kit_refuse(call, "must be one of the town's own, as in a person's `spot`");
    }
    return map;
}

static void read_level(KitCall *call, const KitType *type, int index, void *out) {
    const KitAsset *town =
        call->source ? object_at(call->lua, call->source, KIT_TYPE(pf_town)) : NULL;
    *(pf_map *)out = town ? map_of_town(call, town, index)
                          : (pf_map){pf__kit_asset_at(call, type, index, NULL).id};
}

/* A world or town gives the same object each time for one of its maps. */
static void push_level(KitCall *call, const KitType *type, const void *value) {
    lua_State *lua = call->lua;
    const uint32_t id = ((const pf_map *)value)->id;
    if (!id || !call->source || object_at(lua, call->source, type)) {
        id && call->source ? lua_pushvalue(lua, call->source) : lua_pushnil(lua);
        return;
    }
    pf__kit_push_table_of(lua, call->source, SLOT_CONTENTS);
    if (lua_rawgeti(lua, -1, id) == LUA_TNIL) {
        lua_pop(lua, 1);
        pf__kit_push_relative(call, type, call->source, id, 0);
        ((KitAsset *)checked_object(call, -1, type))->id = id;
        lua_pushvalue(lua, call->source);
        lua_setiuservalue(lua, -2, SLOT_CHANGES);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, id);
    }
    lua_remove(lua, -2);
}

static bool is_platforms(KitCall *call) {
    return strcmp(pf__kit_read_text(call, 2), "platforms") == 0;
}

static bool get_from_level(KitCall *call, const KitType *type) {
    if (is_platforms(call)) {
        pf__kit_push_table_of(call->lua, 1, SLOT_CONTENTS);
        return true;
    }
    const KitMember *member = pf__kit_find_member(type, lua_tostring(call->lua, 2));
    if (member) {
        pf_map map;
        read_level(call, type, 1, &map);
        const pf_map_info info = pf_describe_map(call->host->gfx, map);
        const KitLevel fields = {info.bounds.width, info.bounds.height,   info.cells.width,
                                 info.cells.height, info.tile_size.width, info.tile_size.height};
        pf__kit_push_member(call, member, (const char *)&fields + member->offset);
    }
    return member;
}

static bool set_in_level(KitCall *call, const KitType *type) {
    (void)type;
    if (!is_platforms(call)) {
        return false;
    }
    call->what = "platforms";
    pf__kit_count_items(call, 3);
    lua_pushvalue(call->lua, 3);
    lua_setiuservalue(call->lua, 1, SLOT_CONTENTS);
    return true;
}

static void *point_to_terrain(KitCall *call, const KitType *type, int index, bool is_written) {
    (void)is_written;
    lua_State *lua = call->lua;
    pf_terrain *terrain = pf__kit_scratch(call, 1, type->size);
    terrain->gfx = call->host->gfx;
    read_level(call, KIT_TYPE(pf_map), index, &terrain->map);
    terrain->changes =
        pf__kit_changes_of(call, index, call->flags & KIT_CHANGES ? CHANGES_BY_A_CALL : 0);
    if (lua_getiuservalue(lua, index, SLOT_CONTENTS) == LUA_TTABLE) {
        const char *what = call->what;
        call->what = "platforms";
        terrain->platforms = pf__kit_read_list(call, KIT_TYPE(pf_platform), lua_gettop(lua));
        terrain->platform_count = call->count;
        call->what = what;
    }
    lua_pop(lua, 1);
    return terrain;
}

/* A name, which is looked up in the call's level, or a number. */
static void read_layer(KitCall *call, const KitType *type, int index, void *out) {
    (void)type;
    if (lua_type(call->lua, index) != LUA_TSTRING || !call->source ||
        !object_at(call->lua, call->source, KIT_TYPE(pf_map))) {
        *(int *)out = pf__kit_read_int(call, index);
        return;
    }
    pf_map map;
    read_level(call, KIT_TYPE(pf_map), call->source, &map);
    const char *name = lua_tostring(call->lua, index);
    if ((*(int *)out = pf_find_layer(call->host->gfx, map, name)) < 0) {
        pf__kit_fail(call, "the level has no layer '%s'", name);
    }
}

const KitForm pf__kit_level_form = {read_level, push_level, .get = get_from_level,
                                    .set = set_in_level, .is_asset = true};
const KitForm pf__kit_world_form = {read_level, .is_asset = true};
const KitForm pf__kit_terrain_form = {.point = point_to_terrain};
const KitForm pf__kit_layer_form = {read_layer};

void pf__kit_restore_map(KitCall *call, pf_map map) {
    pf_restore_map(pf__kit_changes_of(call, 1, 0), map);
    lua_pushnil(call->lua);
    lua_setiuservalue(call->lua, 1, SLOT_STATE);
}

bool pf__kit_join_tiles(KitCall *call, const pf_terrain *terrain, int layer) {
    const pf_rect cells = pf_describe_terrain(terrain).cells;
    const int keeper = push_keeper(call->lua, 1);
    pf_terrain roomy = *terrain;
    roomy.changes =
        resize_changes(call, keeper, terrain->changes,
                       count_of(terrain->changes) + (size_t)(cells.width * cells.height));
    const bool ok = pf_join_tiles(&roomy, layer);
    resize_changes(call, keeper, roomy.changes, count_of(roomy.changes));
    return ok;
}

/* ---- A map's objects, which are tables that know their `map` and `id` ---- */

static void *point_to_map_object(KitCall *call, const KitType *type, int index, bool is_written) {
    (void)is_written;
    lua_State *lua = call->lua;
    const pf_object *object = NULL;
    if (pf__kit_get_field(call, index, "map") == LUA_TUSERDATA &&
        pf__kit_get_field(call, index, "id") == LUA_TNUMBER) {
        pf_map map;
        read_level(call, KIT_TYPE(pf_map), lua_gettop(lua) - 1, &map);
        object = pf_object_by_id(call->host->gfx, map, pf__kit_read_int(call, -1));
    }
    if (!object) {
        pf__kit_not_a(call, index, type);
    }
    lua_pop(lua, 2);
    return without_const(object);
}

static void push_map_object(KitCall *call, const KitType *type, const void *value) {
    pf__kit_push_struct(call, type, value);
    lua_pushvalue(call->lua, call->source);
    lua_setfield(call->lua, -2, "map");
}

const KitForm pf__kit_map_object_form = {.push = push_map_object, .point = point_to_map_object};

Pushed pf__kit_find_objects(KitCall *call, const pf_terrain *terrain, const char *name) {
    lua_newtable(call->lua);
    const pf_object *object = NULL;
    for (int i = 0; (object = name ? pf_find_object(terrain, name, object)
                                   : pf_object_by_index(terrain->gfx, terrain->map, i));
         i++) {
        push_map_object(call, KIT_TYPE(pf_object), object);
        lua_rawseti(call->lua, -2, i + 1);
    }
    return 1;
}

/* ---- Mazes ---- */

static pf_door *doors_of(KitCall *call, int index, int *count) {
    size_t size;
    pf_door *doors = pf__kit_part_of(call->lua, index, SLOT_STATE, KIT_TYPE(KitDoors), &size);
    *count = (int)(size / sizeof *doors);
    return doors;
}

static void *point_to_maze(KitCall *call, const KitType *type, int index, bool is_written) {
    (void)is_written;
    pf_maze *maze = pf__kit_scratch(call, 1, type->size);
    maze->gfx = call->host->gfx;
    read_level(call, KIT_TYPE(pf_map), index, &maze->map);
    maze->changes = pf__kit_changes_of(call, index, 0);
    maze->doors = doors_of(call, index, &maze->door_count);
    return maze;
}

static bool accepts_doors(void *bytes, size_t size) {
    return (void)bytes, size % sizeof(pf_door) == 0;
}

const KitForm pf__kit_maze_form = {.point = point_to_maze};
const KitForm pf__kit_doors_form = {.accepts = accepts_doors};

void pf__kit_open_door(KitCall *call, pf_map map, int column, int row, int ticks) {
    (void)map;
    int count;
    pf_door *doors = doors_of(call, 1, &count);
    bool has_room = false;
    for (int i = 0; i < count; i++) {
        has_room |= memcmp(&doors[i], &(pf_door){0}, sizeof *doors) == 0;
    }
    if (!has_room) {
        const size_t size = (size_t)count * sizeof *doors;
        lua_getiuservalue(call->lua, 1, SLOT_STATE); /* keeps the old ones alive */
        count += FIRST_DOORS + count;
        void *more = pf__kit_new_part(call->lua, 1, SLOT_STATE, KIT_TYPE(KitDoors),
                                      (size_t)count * sizeof *doors);
        doors = doors ? memcpy(more, doors, size) : more;
    }
    pf_open_door(doors, count, column, row, ticks);
}

void pf__kit_hold_doors(KitCall *call, pf_map map, const pf_walker *walker) {
    (void)map;
    int count;
    pf_door *doors = doors_of(call, 1, &count);
    pf_hold_doors(doors, count, walker);
}

void pf__kit_move_doors(KitCall *call, pf_map map, pf_fixed speed) {
    (void)map;
    int count;
    pf_door *doors = doors_of(call, 1, &count);
    pf_move_doors(doors, count, speed);
}
#endif
