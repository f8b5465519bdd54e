/* The standard commands that need a town: people, the clock, and objects on maps. */
#include "lua/events/standard.h"

#include <stdlib.h>

#include "lua/events/borrowed.h"
#include "town/town.h"

/* ---- Arguments. After a fault, calls ignore the PF_NOBODY or the zero map that these give. ----
 */

#define TOWN(call) stage_of(call)->town, stage_of(call)->people

/* A script's name may be a place's or an object's instead, so a miss is no mistake here. */
static int person_called(const pf_call *call, const char *name) {
    int who = pf__town_look_up(&stage_of(call)->town->resident_names, name);
    return who == NONE ? PF_NOBODY : who;
}

static int named(pf_call *call, int index) {
    const char *name = call->arguments[index].text;
    int who = person_called(call, name);
    if (who == PF_NOBODY) {
        pf_return_error(call, "there is nobody called '%s'%s", name,
                        pf__hint(name, pf__person_names(stage_of(call)->town)).text);
    }
    return who;
}

static pf_person described(pf_call *call) { return pf_describe_person(TOWN(call), named(call, 0)); }

static int borrowed(pf_call *call) {
    int who = named(call, 0);
    if (who != PF_NOBODY && call->ticks == 0 && !pf__borrow_person(stage_of(call), who)) {
        pf_return_error(call, "an event may move %d people; hold the others first",
                        PF_COUNT(stage_of(call)->events->opaque.town.borrowed));
    }
    return who;
}

static int kept(pf_call *call) {
    int who = named(call, 0);
    pf__keep_person(stage_of(call), who);
    return who;
}

/* Of a person, a place or an object. */
static pf_spot spot_named(pf_call *call, int index) {
    const char *name = call->arguments[index].text;
    int who = person_called(call, name);
    pf_spot spot = who == PF_NOBODY ? pf__town_place(stage_of(call)->town, name)
                                    : pf_describe_person(TOWN(call), who).spot;
    if (!spot.map.id) {
        pf_return_error(call, "no person, place or object on the maps is called '%s'%s", name,
                        pf__hint(name, pf__handles_names(&stage_of(call)->town->set_names)).text);
    }
    return spot;
}

static pf_facing facing_named(const char *word) {
    static const char *const words[] = {"down", "left", "right", "up"};
    for (int i = 0; i < PF_COUNT(words); i++) {
        if (pf__same_word(word, words[i])) {
            return (pf_facing)(PF_FACE_DOWN + i);
        }
    }
    return PF_FACE_NONE;
}

/* ---- Moving people ---- */

static bool send(pf_call *call) {
    pf_spot spot = spot_named(call, 1);
    int who = borrowed(call);
    if (spot.map.id) {
        pf_send_person(TOWN(call), who, spot);
    }
    return true;
}

/* Someone who is shut in by people who never move must not hang the game. */
static bool arrive(pf_call *call) {
    enum { PLACE, STILL_TICKS, PATIENCE = 300 };
    pf_person person = described(call);
    int32_t place = (int32_t)pf_hash(&person.spot, sizeof person.spot, 0);
    call->notes[STILL_TICKS] = call->notes[PLACE] == place ? call->notes[STILL_TICKS] + 1 : 0;
    call->notes[PLACE] = place;
    if (person.held && call->notes[STILL_TICKS] > PATIENCE) {
        pf_hold_person(TOWN(call), named(call, 0));
    }
    return !person.held || !person.busy;
}

static bool walk(pf_call *call) {
    if (call->ticks == 0) {
        send(call);
    }
    if (!arrive(call)) {
        return false;
    }
    pf_spot at = described(call).spot;
    pf_spot goal = spot_named(call, 1);
    return pf_return_bool(call, at.map.id == goal.map.id &&
                                    pf_length(at.column - goal.column, at.row - goal.row) <= 1);
}

static bool step(pf_call *call) {
    enum { TAKEN };
    int who = borrowed(call);
    pf_facing facing = facing_named(call->arguments[1].text);
    if (!facing) {
        return pf_return_error(call, "the way must be 'up', 'down', 'left' or 'right'");
    }
    if (described(call).busy) {
        return false;
    }
    if (call->notes[TAKEN]++ >= (call->count > 2 ? call->arguments[2].number : 1)) {
        return true;
    }
    pf_step_person(TOWN(call), who, facing);
    return false;
}

static bool face(pf_call *call) {
    pf_facing facing = facing_named(call->arguments[1].text);
    if (!facing) {
        pf_spot at = described(call).spot;
        pf_spot other = spot_named(call, 1);
        facing = pf_facing_of(other.column - at.column, other.row - at.row);
    }
    pf_face_person(TOWN(call), named(call, 0), facing);
    return true;
}

static void put_with_followers(const pf_scripts *stage, int who, pf_spot spot, int depth) {
    pf_put_person(stage->town, stage->people, stage->changes, who, spot);
    for (int other = 0; depth > 0 && other < pf_people_count(stage->town); other++) {
        pf_person person = pf_describe_person(stage->town, stage->people, other);
        if (person.held && !person.dealing && person.partner == who && person.spot.map.id) {
            put_with_followers(stage, other, spot, depth - 1);
        }
    }
}

static bool put(pf_call *call) {
    enum { LONGEST_FILE = 16 }; /* followers may form a ring */
    int who = named(call, 0);
    pf_spot spot = spot_named(call, 1);
    if (who != PF_NOBODY && spot.map.id) {
        put_with_followers(stage_of(call), who, spot, LONGEST_FILE);
    }
    return true;
}

static bool remove_person(pf_call *call) {
    pf_remove_person(TOWN(call), stage_of(call)->changes, named(call, 0));
    return true;
}

static bool hold(pf_call *call) {
    pf_hold_person(TOWN(call), kept(call));
    return true;
}

static bool release(pf_call *call) {
    pf_release_person(TOWN(call), kept(call));
    return true;
}

static bool follow(pf_call *call) {
    pf_follow_person(TOWN(call), kept(call), named(call, 1));
    return true;
}

/* ---- Asking about people, and changing their lot ---- */

static bool where(pf_call *call) {
    pf_map map = described(call).spot.map;
    return !map.id || pf_return_text(call, pf_describe_map(sim_of(call->app)->gfx, map).name);
}

static bool distance(pf_call *call) {
    pf_spot at = described(call).spot;
    pf_spot other = spot_named(call, 1);
    return at.map.id != other.map.id ||
           pf_return_number(call, abs(at.column - other.column) + abs(at.row - other.row));
}

static bool doing(pf_call *call) { return pf_return_text(call, described(call).activity); }

static bool using(pf_call *call) { return pf_return_text(call, described(call).thing); }

static bool trade(pf_call *call) {
    const char *name = call->arguments[1].text;
    const pf_town *town = stage_of(call)->town;
    if (name[0] && pf__town_trade(town, name) == NONE) {
        return pf_return_error(call, "there is no trade called '%s'%s", name,
                               pf__hint(name, pf__trade_names(town)).text);
    }
    if (call->count > 1) {
        pf_set_trade(TOWN(call), named(call, 0), name[0] ? name : NULL);
    }
    return pf_return_text(call, described(call).trade);
}

static bool coins(pf_call *call) {
    if (call->count > 1) {
        pf_set_coins(TOWN(call), named(call, 0), call->arguments[1].number);
    }
    return pf_return_number(call, described(call).coins);
}

/* NULL after a fault. */
static const char *faction_named(pf_call *call, int index) {
    const char *name = call->arguments[index].text;
    if (pf__town_faction(stage_of(call)->town, name) == NONE) {
        pf_return_error(call, "there is no faction called '%s'%s", name,
                        pf__hint(name, pf__faction_names(stage_of(call)->town)).text);
        return NULL;
    }
    return name;
}

static bool member(pf_call *call) {
    int who = named(call, 0);
    const char *faction = faction_named(call, 1);
    if (faction && call->count > 2) {
        pf_set_faction(TOWN(call), who, faction, call->arguments[2].number);
    }
    return pf_return_bool(call, pf_in_faction(TOWN(call), who, faction));
}

static bool attitude(pf_call *call) {
    const char *faction = faction_named(call, 0);
    const char *towards = faction_named(call, 1);
    if (faction && towards && call->count > 2) {
        pf_set_attitude(TOWN(call), faction, towards, call->arguments[2].number);
    }
    return pf_return_number(call, pf_faction_attitude(TOWN(call), faction, towards));
}

/* ---- The clock ---- */

static bool day(pf_call *call) { return pf_return_number(call, pf_town_clock(TOWN(call)).day + 1); }

static bool hour(pf_call *call) { return pf_return_number(call, pf_town_clock(TOWN(call)).hour); }

static bool minute(pf_call *call) {
    return pf_return_number(call, pf_town_clock(TOWN(call)).minute);
}

static bool skip(pf_call *call) {
    if (call->arguments[0].number < 0) {
        return pf_return_error(call, "the clock cannot go back");
    }
    pf_skip_minutes(TOWN(call), stage_of(call)->changes, call->arguments[0].number);
    return true;
}

/* ---- Objects ---- */

/* One on the player's map comes first, so that maps can share names. */
static const pf_object *object_named(pf_call *call, pf_map *map) {
    const char *name = call->arguments[0].text;
    *map = pf_describe_person(TOWN(call), scripts_of(call->app)->player).spot.map;
    if (!pf_next_object(sim_of(call->app)->gfx, *map, name, NULL)) {
        *map = pf__town_place(stage_of(call)->town, name).map;
    }
    const pf_object *object = pf_next_object(sim_of(call->app)->gfx, *map, name, NULL);
    if (!object) {
        pf_return_error(call, "no object on the maps is called '%s'", name);
    }
    return object;
}

static bool return_data(pf_call *call, pf_data *value) {
    switch (pf_data_kind_of(value)) {
    case PF_DATA_BOOL:
        return pf_return_bool(call, pf_data_bool(value, NULL, false));
    case PF_DATA_NUMBER:
        return pf_return_number(call, pf_data_int(value, NULL, INT32_MIN, INT32_MAX, 0));
    case PF_DATA_TEXT:
        return pf_return_text(call, pf_data_text(value, NULL, ""));
    default:
        return true;
    }
}

static bool property(pf_call *call) {
    const char *key = call->arguments[1].text;
    int who = person_called(call, call->arguments[0].text);
    pf_person person = pf_describe_person(TOWN(call), who);
    pf_map map;
    const pf_object *object = who == PF_NOBODY ? object_named(call, &map) : NULL;
    const pf_property *found =
        pf_find_property(object ? object->properties : person.properties, key);
    if (!found) {
        bool has_keys = pf_data_kind_of(person.data) == PF_DATA_OBJECT;
        return !has_keys || return_data(call, pf_data_get(person.data, key));
    }
    return found->kind == PF_PROPERTY_BOOL  ? pf_return_bool(call, found->number != 0)
           : found->kind == PF_PROPERTY_INT ? pf_return_number(call, pf_property_int(found, key, 0))
                                            : pf_return_text(call, found->text);
}

/* The foremost layer whose tile there has a class; -1 if none has. */
static int classed_layer(pf_call *call, pf_map map, pf_point cell, const char **class_name) {
    const pf_gfx *gfx = sim_of(call->app)->gfx;
    int layer = pf_describe_map(gfx, map).layer_count - 1;
    for (; layer >= 0; layer--) {
        pf_tile tile = pf_tile_at(gfx, map, stage_of(call)->changes, layer, cell.x, cell.y);
        *class_name = pf_describe_tile(gfx, map, tile, 0).class_name;
        if (**class_name) {
            break;
        }
    }
    return layer;
}

static bool tile(pf_call *call) {
    const pf_gfx *gfx = sim_of(call->app)->gfx;
    const char *wanted = call->arguments[1].text;
    pf_map map;
    const pf_object *object = object_named(call, &map);
    if (!object) {
        return true;
    }
    pf_rect box = object->box;
    pf_point cell = pf_cell_at(gfx, map, box.x + box.width / 2, box.y + box.height / 2);
    const char *class_name = "";
    int layer = classed_layer(call, map, cell, &class_name);
    if (call->count == 1) {
        return pf_return_text(call, class_name);
    }
    pf_tile other = pf_find_tile(gfx, map, wanted);
    if (layer < 0) {
        return pf_return_error(call, "no tile under '%s' has a class", object->name);
    }
    if (wanted[0] && !other) {
        return pf_return_error(call, "no tile of that map has the class '%s'", wanted);
    }
    return pf_set_tile(gfx, map, stage_of(call)->changes, layer, cell.x, cell.y, other)
               ? pf_return_text(call, wanted)
               : pf_return_error(call, "the game's table of changed tiles has no room");
}

const pf_command *pf__town_commands(void) {
    static const pf_command commands[] = {
        {"arrive", "t", arrive},
        {"attitude", "tt?n", attitude},
        {"coins", "t?n", coins},
        {"day", "", day},
        {"distance", "tt", distance},
        {"doing", "t", doing},
        {"face", "tt", face},
        {"follow", "tt", follow},
        {"hold", "t", hold},
        {"hour", "", hour},
        {"member", "tt?b", member},
        {"minute", "", minute},
        {"property", "tt", property},
        {"put", "tt", put},
        {"release", "t", release},
        {"remove", "t", remove_person},
        {"send", "tt", send},
        {"skip", "n", skip},
        {"step", "tt?n", step},
        {"tile", "t?t", tile},
        {"trade", "t?t", trade},
        {"using", "t", using},
        {"walk", "tt", walk},
        {"where", "t", where},
        {0},
    };
    return commands;
}
