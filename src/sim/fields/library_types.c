/* A type may gain fields at its end: saves and replays with layouts follow them by name, and those
 * without go by the size that it first had. Raise its version and give it a `migrate` as well, for
 * games that are built without pageflip-cc. */
#include "sim/fields/library_types.h"

#include <pageflip/body.h>
#include <pageflip/camera.h>
#include <pageflip/lighting.h>
#include <pageflip/noise.h>
#include <pageflip/particles.h>
#include <pageflip/path.h>
#include <pageflip/raycast.h>
#include <pageflip/space.h>
#include <pageflip/spline.h>
#include <pageflip/timing.h>
#include <pageflip/ui.h>
#include <pageflip/world.h>

#include "sim/fields/stored_types.h"
#include "sim/fields/values.h"
#include "world/changes.h"

#define TYPE(type) #type, sizeof(type)

/* A replay's layout may put a value anywhere, aligned or not. */
static int32_t number_at(const void *value, size_t at) {
    int32_t number = 0;
    memcpy(&number, (const char *)value + at, sizeof number);
    return number;
}

static void put_number(void *value, size_t at, int32_t number) {
    memcpy((char *)value + at, &number, sizeof number);
}

static bool runs_event(const void *events) { return number_at(events, EVENTS_RUNNING_AT); }

static void set_changes_capacity(void *table, size_t size) {
    put_number(table, HEAD_CAPACITY * sizeof(uint32_t), (int32_t)(size / sizeof(pf_changes) - 1));
}

static void set_variables_capacity(void *table, size_t size) {
    put_number(table, VARIABLES_CAPACITY_AT, (int32_t)(size / VARIABLE_SIZE - 1));
}

static void set_people_capacity(void *table, size_t size) {
    int capacity = (int)(size / PERSON_SIZE) - PEOPLE_HEAD_ITEMS;
    if (capacity >= 0 && number_at(table, PEOPLE_LAYOUT_AT) == PEOPLE_LAYOUT) {
        put_number(table, PEOPLE_CAPACITY_AT, pf_min(capacity, MAX_PEOPLE));
    }
}

/* One that has been cut short leads nowhere, until it is filled again. */
static void set_flow_capacity(void *flow, size_t size) {
    const size_t head = PF_FLOW(0, 0) * sizeof(pf_flow);
    if (size >= head &&
        PF_FLOW((int64_t)number_at(flow, FLOW_SIZE_AT), number_at(flow, FLOW_SIZE_AT + 4)) >
            (int64_t)(size / sizeof(pf_flow))) {
        memset(flow, 0, head);
    }
}

const SavedType *pf__saved_types(void) {
    static const SavedType types[] = {
        {TYPE(pf_body), .version = 1, .first_size = 44},
        {TYPE(pf_camera), .version = 1, .first_size = 64},
        {TYPE(pf_changes), .version = 1, .first_size = 12, .set_capacity = set_changes_capacity},
        {TYPE(pf_curve), .version = 1, .first_size = 160},
        {TYPE(pf_dialogue), .version = 1, .first_size = 2744},
        {TYPE(pf_door), .version = 1, .first_size = 16},
        {"pf_events", EVENTS_SIZE, .version = 1, .first_size = 8536, .is_busy = runs_event},
        {TYPE(pf_eye), .version = 1, .first_size = 44},
        {TYPE(pf_flow), .version = 1, .set_capacity = set_flow_capacity, .is_derived = true},
        {TYPE(pf_lamp), .version = 1},
        {TYPE(pf_matrix), .version = 1, .first_size = 48},
        {TYPE(pf_maze_lamp), .version = 1},
        {TYPE(pf_menu), .version = 1, .first_size = 1648},
        {TYPE(pf_noise), .version = 1},
        {TYPE(pf_particle), .version = 1, .first_size = 44},
        {"pf_people", PERSON_SIZE, .version = 1, .first_size = 64,
         .set_capacity = set_people_capacity},
        {TYPE(pf_platform), .version = 1, .first_size = 40},
        {TYPE(pf_room), .version = 1, .first_size = 28},
        {TYPE(pf_scenes), .version = 1},
        {"pf_spot", SPOT_SIZE, .version = 1, .first_size = 12},
        {TYPE(pf_timer), .version = 1},
        {TYPE(pf_transform), .version = 1, .first_size = 28},
        {TYPE(pf_tween), .version = 1},
        {"pf_variables", VARIABLE_SIZE, .version = 1, .first_size = 48,
         .set_capacity = set_variables_capacity},
        {TYPE(pf_walker), .version = 1, .first_size = 24},
        {0},
    };
    return types;
}

/* The zeroed one if there is none. */
static const SavedType *type_tagged(Span tag) {
    const SavedType *type = pf__saved_types();
    while (type->name && !same_name(tag, span_of(type->name))) {
        type++;
    }
    return type;
}

const SavedType *pf__library_table(const Field *element) {
    const SavedType *type = type_tagged(element->tag);
    return type->set_capacity && type->size == element->size ? type : NULL;
}

typedef struct TypeVisit {
    const SavedType *type;
    bool is_busy;
} TypeVisit;

static void set_capacity(void *context, void *member, size_t size) {
    ((const TypeVisit *)context)->type->set_capacity(member, size);
}

void pf__library_set_capacities(const Field *field, void *bytes) {
    for (const SavedType *type = pf__saved_types(); type->name; type++) {
        if (type->set_capacity) {
            pf__field_find_tagged(field, bytes, type->name, set_capacity, &(TypeVisit){type});
        }
    }
}

static void ask_if_busy(void *context, void *member, size_t size) {
    TypeVisit *visit = context;
    for (size_t at = 0; at < size; at += visit->type->size) {
        visit->is_busy |= visit->type->is_busy((const char *)member + at);
    }
}

bool pf__library_is_busy(const Field *field, void *bytes) {
    TypeVisit visit = {pf__saved_types()};
    for (; visit.type->name; visit.type++) {
        if (visit.type->is_busy) {
            pf__field_find_tagged(field, bytes, visit.type->name, ask_if_busy, &visit);
        }
    }
    return visit.is_busy;
}

static size_t first_size(Span tag) { return type_tagged(tag)->first_size; }

bool pf__layout_in_version_1(Layout *layout, const Field *now, pf_error *error) {
    return pf__layout_before_growth(layout, now, first_size, error);
}
