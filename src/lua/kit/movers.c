/* Crowds, flow fields, particles and splines: what C keeps in arrays of the game's own. */
#include "lua/kit/tables.h"

#if PF_HAVE_LUA
#include "lua/kit/call.h"

#include "paths/flow.h"

enum { MAX_PARTICLES = 1 << 18, SLOT_MARKS = 1, SLOT_IMAGES = 1 };

/* ---- Crowds ---- */

static void build_crowd(KitCrowd *kept, const pf_rect *boxes, int count) {
    const pf_crowd crowd = pf_crowd_build((pf_crowd_slot *)(kept + 1), boxes, count, sizeof *boxes);
    memcpy(kept->levels, crowd.opaque, sizeof kept->levels);
}

Pushed pf__kit_crowd_build(KitCall *call, const pf_rect *boxes, int count) {
    const size_t size = sizeof(KitCrowd) + (size_t)count * sizeof(pf_crowd_slot);
    build_crowd(pf__kit_new_object(call->lua, KIT_TYPE(KitCrowd), size, 0), boxes, count);
    return 1;
}

static int slots_in(size_t size) {
    return (int)((size - sizeof(KitCrowd)) / sizeof(pf_crowd_slot));
}

static void *point_to_crowd(KitCall *call, const KitType *type, int index, bool is_written) {
    (void)is_written;
    KitCrowd *kept = checked_object(call, index, KIT_TYPE(KitCrowd));
    pf_crowd *crowd = pf__kit_scratch(call, 1, type->size);
    crowd->slots = (pf_crowd_slot *)(kept + 1);
    crowd->count = slots_in(object_size(call->lua, index));
    memcpy(crowd->opaque, kept->levels, sizeof kept->levels);
    return crowd;
}

/* Each slot starts with its box, from which all else is built again. */
static bool accepts_crowd(void *bytes, size_t size) {
    KitCrowd *kept = bytes;
    pf_crowd_slot *slots = (pf_crowd_slot *)(kept + 1);
    const pf_crowd crowd =
        pf_crowd_build(slots, (const pf_rect *)slots, slots_in(size), sizeof *slots);
    memcpy(kept->levels, crowd.opaque, sizeof kept->levels);
    return true;
}

const KitForm pf__kit_crowd_form = {.point = point_to_crowd};
const KitForm pf__kit_crowd_slots_form = {.accepts = accepts_crowd};

void pf__kit_bodies_separate(KitCall *call, LuaValue bodies, const pf_terrain *terrain) {
    lua_State *lua = call->lua;
    call->what = "bodies";
    const int count = pf__kit_count_items(call, bodies);
    pf_body **own = pf__kit_scratch(call, (size_t)count, sizeof(void *));
    pf_body *copies = pf__kit_scratch(call, (size_t)count, sizeof *copies);
    const int top = lua_gettop(lua);
    for (int i = 0; i < count; i++, lua_settop(lua, top)) {
        if (lua_rawgeti(lua, bodies, call->item = i + 1) == LUA_TTABLE) {
            pf__kit_get_field(call, top + 1, "body");
        }
        own[i] = checked_object(call, -1, KIT_TYPE(pf_body));
        copies[i] = *own[i];
    }
    pf_bodies_separate(copies, count, sizeof *copies, terrain);
    for (int i = 0; i < count; i++) {
        own[i]->dx = copies[i].dx;
        own[i]->dy = copies[i].dy;
    }
}

/* ---- Flow fields ---- */

Pushed pf__kit_flow(KitCall *call) {
    pf__kit_new_object(call->lua, KIT_TYPE(KitFlow), sizeof(KitFlow), SLOT_MARKS);
    return 1;
}

static void *point_to_marks(KitCall *call, const KitType *type, int index, bool is_written) {
    (void)type, (void)is_written;
    checked_object(call, index, KIT_TYPE(KitFlow));
    size_t size;
    void *marks = pf__kit_part_of(call->lua, index, SLOT_MARKS, KIT_TYPE(KitMarks), &size);
    return marks ? marks : pf__kit_scratch(call, 1, sizeof(FlowHead));
}

static bool accepts_marks(void *bytes, size_t size) {
    const FlowHead head = flow_in(bytes).head;
    const pf_rect box = head.lattice.box;
    const int parts[] = {
        box.width,       box.height,      head.lattice.period.width, head.lattice.period.height,
        head.tile.width, head.tile.height};
    bool ok = abs(pf_clamp(box.x, -INT32_MAX, INT32_MAX)) <= 2 * MAX_CELL_DISTANCE &&
              abs(pf_clamp(box.y, -INT32_MAX, INT32_MAX)) <= 2 * MAX_CELL_DISTANCE;
    for (int i = 0; i < PF_COUNT(parts); i++) {
        ok &= parts[i] >= 0 && parts[i] <= PF_MAX_IMAGE_SIDE;
    }
    return ok && size / sizeof(pf_flow) >= (size_t)PF_FLOW(box.width, box.height) &&
           (box.width == 0 || (head.tile.width > 0 && head.tile.height > 0));
}

const KitForm pf__kit_flow_form = {.point = point_to_marks};
const KitForm pf__kit_marks_form = {.accepts = accepts_marks};

/* Gives the first argument marks enough, and no more, since they are copied with the heap. */
static pf_flow *marks_for(KitCall *call, const pf_terrain *terrain, const pf_path_options *options,
                          int goal_count, size_t *size) {
    pf_rect cells = pf_describe_terrain(terrain).cells;
    if (goal_count == 1 && options->range > 0) {
        const int side = 2 * pf_min(options->range, PF_MAX_MAP_SIDE) + 1 + PF_MAX_WALKER_SIDE;
        cells.width = pf_min(cells.width, side);
        cells.height = pf_min(cells.height, side);
    }
    const size_t wanted = (size_t)PF_FLOW(cells.width, cells.height) * sizeof(pf_flow);
    pf_flow *marks = pf__kit_part_of(call->lua, 1, SLOT_MARKS, KIT_TYPE(KitMarks), size);
    return *size == wanted
               ? marks
               : pf__kit_new_part(call->lua, 1, SLOT_MARKS, KIT_TYPE(KitMarks), *size = wanted);
}

void pf__kit_flow_to_box(KitCall *call, KitFlow *flow, const pf_terrain *terrain, pf_rect goal,
                         const pf_path_options *options) {
    (void)flow;
    size_t size;
    pf_flow *marks = marks_for(call, terrain, options, 1, &size);
    pf_flow_to_box(marks, size, terrain, goal, options);
}

void pf__kit_flow_to_cells(KitCall *call, KitFlow *flow, const pf_terrain *terrain,
                           const pf_point *goals, int count, const pf_path_options *options) {
    (void)flow;
    size_t size;
    pf_flow *marks = marks_for(call, terrain, options, count, &size);
    pf_flow_to_cells(marks, size, terrain, goals, count, options);
}

/* ---- Particles ---- */

Pushed pf__kit_particles(KitCall *call, int capacity) {
    if (capacity < 1 || capacity > MAX_PARTICLES) {
        pf__kit_fail(call, "`capacity` must be from 1 to %d, not %d", MAX_PARTICLES, capacity);
    }
    const size_t size = sizeof(KitParticles) + (size_t)capacity * sizeof(pf_particle);
    *(KitParticles *)pf__kit_new_object(call->lua, KIT_TYPE(pf_particle), size, SLOT_IMAGES) =
        (KitParticles){capacity};
    return 1;
}

/* Particles hold bare handles, so their object keeps those images, by id, for the app to have. */
static void *point_to_particles(KitCall *call, const KitType *type, int index, bool is_written) {
    lua_State *lua = call->lua;
    KitParticles *particles = checked_object(call, index, type);
    if (lua_getiuservalue(lua, index, SLOT_IMAGES) == LUA_TTABLE && !is_written) {
        for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
            pf__kit_asset_at(call, KIT_TYPE(pf_image), lua_gettop(lua), NULL);
        }
    }
    lua_pop(lua, 1);
    call->count = particles->capacity;
    return particles + 1;
}

static bool accepts_particles(void *bytes, size_t size) {
    const int capacity = ((const KitParticles *)bytes)->capacity;
    return capacity >= 1 && capacity <= MAX_PARTICLES &&
           size == sizeof(KitParticles) + (size_t)capacity * sizeof(pf_particle);
}

const KitForm pf__kit_particles_form = {.point = point_to_particles, .accepts = accepts_particles};

int pf__kit_emit_particles(KitCall *call, pf_particle *particles, int capacity, pf_rng *rng,
                           const pf_burst *burst) {
    lua_State *lua = call->lua;
    if (burst->image.id) {
        pf__kit_push_table_of(lua, 1, SLOT_IMAGES);
        if (pf__kit_get_field(call, 2, "image") != LUA_TNIL) {
            pf__kit_asset_at(call, KIT_TYPE(pf_image), lua_gettop(lua), NULL);
            lua_rawseti(lua, -2, burst->image.id);
        }
    }
    return pf_emit_particles(particles, capacity, rng, burst);
}

/* ---- Splines ---- */

Pushed pf__kit_spline_through(KitCall *call, const pf_point *points, int count, bool closed) {
    pf_curve *curves = pf__kit_scratch(call, (size_t)count, sizeof *curves);
    pf__kit_push_list(call, KIT_TYPE(pf_curve), curves,
                      pf_spline_through(curves, points, count, closed));
    return 1;
}
#endif
