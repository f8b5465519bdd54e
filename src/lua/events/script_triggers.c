/* What starts events in a town: talk, touch, entering a map, the clock and joint tasks. */
#include "lua/events/standard.h"

#include <pageflip/assets.h>

#include "lua/events/borrowed.h"
#include "town/town_file.h"

enum { TRIGGERS_VERSION = 1 };

static const Scripts *with_town(const pf_app *app) {
    return scripts_of(app) && scripts_of(app)->stage.town ? scripts_of(app) : NULL;
}

static pf_person person_of(const Scripts *scripts, int who) {
    return pf_describe_person(scripts->stage.town, scripts->stage.people, who);
}

/* From their object's properties, or from their "data"; "" if they have none. */
static const char *event_of(const pf_person *person, const char *key) {
    bool has_keys = pf_data_kind_of(person->data) == PF_DATA_OBJECT;
    return pf_property_text(person->properties, key,
                            has_keys ? pf_data_text(person->data, key, "") : "");
}

static bool lies_on(const pf_app *app, const pf_object *object, pf_spot spot) {
    const pf_town *town = scripts_of(app)->stage.town;
    int area = pf__town_area_of(town, spot);
    return area != NONE &&
           pf_rect_contains(pf__object_cells(&town->areas[area], object), spot.column, spot.row);
}

/* The first that has this event. A person's object only says where they start. */
static const pf_object *object_in(const pf_app *app, pf_spot spot, const char *key) {
    const pf_object *object = NULL;
    for (int i = 0; (object = pf_object_by_index(sim_of(app)->gfx, spot.map, i)); i++) {
        if (pf_property_text(object->properties, key, "")[0] &&
            !pf__same_word(object->class_name, "person") && lies_on(app, object, spot)) {
            break;
        }
    }
    return object;
}

/* ---- Talk ---- */

typedef struct Listener {
    const char *event, *subject;
    int who;
} Listener;

static Listener listener_at(const pf_app *app, pf_spot spot, const char *key) {
    const Scripts *scripts = scripts_of(app);
    int who = pf_person_at(scripts->stage.town, scripts->stage.people, spot);
    pf_person person = person_of(scripts, who);
    if (who != scripts->player && event_of(&person, key)[0]) {
        return (Listener){event_of(&person, key), person.name, who};
    }
    const pf_object *object = object_in(app, spot, key);
    return object
               ? (Listener){pf_property_text(object->properties, key, ""), object->name, PF_NOBODY}
               : (Listener){"", "", PF_NOBODY};
}

static bool is_counter(const pf_app *app, pf_spot spot) {
    pf_size size = pf_describe_map(sim_of(app)->gfx, spot.map).tile_size;
    pf_rect pixel = {spot.column * size.width, spot.row * size.height, 1, 1};
    return pf_touched_tiles(sim_of(app)->gfx, spot.map, scripts_of(app)->stage.changes, pixel,
                            "counter", NULL, 0) > 0;
}

static Listener faced(const pf_app *app) {
    pf_person player = person_of(scripts_of(app), scripts_of(app)->player);
    pf_spot ahead = player.ahead;
    Listener listener = listener_at(app, ahead, "talk");
    if (!listener.event[0] && is_counter(app, ahead)) {
        ahead.column += ahead.column - player.spot.column;
        ahead.row += ahead.row - player.spot.row;
        listener = listener_at(app, ahead, "talk");
    }
    return listener;
}

pf_event pf_talk_event(const pf_app *app) {
    pf_event event = {0};
    if (with_town(app)) {
        Listener listener = faced(app);
        pf__text_copy(event.name, sizeof event.name, listener.event);
        pf__text_copy(event.subject, sizeof event.subject, listener.subject);
    }
    return event;
}

/* Whoever is addressed stops and turns, unless they are in a bed or on a chair. */
static bool address(pf_app *app, Listener listener) {
    const Scripts *scripts = scripts_of(app);
    const pf_scripts *stage = &scripts->stage;
    if (!listener.event[0] || !pf_start_event(app, listener.event, listener.subject)) {
        return false;
    }
    pf_person person = person_of(scripts, listener.who);
    pf_spot player = person_of(scripts, scripts->player).spot;
    if (person.spot.map.id && !person.thing[0] && pf__borrow_person(stage, listener.who)) {
        pf_face_person(
            stage->town, stage->people, listener.who,
            pf_facing_of(player.column - person.spot.column, player.row - person.spot.row));
    }
    return true;
}

bool pf_talk(pf_app *app) { return with_town(app) && address(app, faced(app)); }

/* ---- Touch ---- */

static void touch_ground(pf_app *app, const pf_person *player, pf_spot spot) {
    pf_spot behind = {spot.map, spot.column + player->spot.column - player->ahead.column,
                      spot.row + player->spot.row - player->ahead.row};
    const pf_object *object = object_in(app, spot, "touch");
    if (object && !lies_on(app, object, behind)) {
        pf_start_event(app, pf_property_text(object->properties, "touch", ""), object->name);
    }
}

static void touch(pf_app *app, const pf_news *news) {
    const Scripts *scripts = scripts_of(app);
    pf_person player = person_of(scripts, scripts->player);
    int other = news->who == scripts->player ? news->other : news->who;
    bool is_fight = news->kind == PF_NEWS_MET && news->dealing == PF_FIGHT;
    if (news->kind == PF_NEWS_STEPPED && news->who == scripts->player) {
        touch_ground(app, &player, news->spot);
    } else if (news->kind == PF_NEWS_BUMPED && other == PF_NOBODY) {
        address(app, listener_at(app, news->spot, "touch"));
    } else if (news->kind == PF_NEWS_BUMPED || is_fight) {
        pf_person person = person_of(scripts, other);
        address(app, (Listener){event_of(&person, "touch"), person.name, other});
    }
}

/* ---- The clock and tasks ---- */

/* The last minute, up to `now`, at which it is due; negative if there has been none. */
static int last_due(pf_data *trigger, int now) {
    int minute = pf__town_time(pf_data_get(trigger, "at"), -1);
    int day = pf_data_int(trigger, "day", 1, 1000000, 0);
    if (minute < 0) {
        return -1;
    }
    int due =
        day ? (day - 1) * PF_MINUTES_A_DAY + minute : now - pf_wrap(now - minute, PF_MINUTES_A_DAY);
    return due <= now ? due : -1;
}

static void start_trigger(pf_app *app, pf_data *trigger) {
    pf_start_event(app, pf_data_text(trigger, "event", ""), pf_data_text(trigger, "subject", ""));
}

/* After a skip, each that has been passed starts once, the earliest first. */
static void ring_alarms(pf_app *app, int before, int now) {
    pf_data *triggers = scripts_of(app)->triggers;
    while (before < now) {
        int next = now;
        for (int i = 0; i < pf_data_count(triggers); i++) {
            int due = last_due(pf_data_by_index(triggers, i), now);
            next = due > before ? pf_min(next, due) : next;
        }
        for (int i = 0; i < pf_data_count(triggers); i++) {
            if (last_due(pf_data_by_index(triggers, i), now) == next) {
                start_trigger(app, pf_data_by_index(triggers, i));
            }
        }
        before = next;
    }
}

static void finish_task(pf_app *app, const char *task) {
    pf_data *triggers = scripts_of(app)->triggers;
    for (int i = 0; i < pf_data_count(triggers); i++) {
        if (pf__same_word(pf_data_text(pf_data_by_index(triggers, i), "task", ""), task)) {
            start_trigger(app, pf_data_by_index(triggers, i));
        }
    }
}

void pf_trigger_events(pf_app *app, pf_news_list news) {
    const Scripts *scripts = with_town(app);
    if (!scripts) {
        pf_fail(app, "to trigger events, give pf_load_scripts a `town`");
        return;
    }
    pf_events *events = scripts->stage.events;
    /* An event may walk the player over anything. */
    const bool is_free = events->count == 0;
    for (int i = 0; i < news.count; i++) {
        const pf_news *item = &news.items[i];
        if (item->kind == PF_NEWS_TASK_DONE) {
            finish_task(app, item->name);
        } else if (is_free && (item->who == scripts->player || item->other == scripts->player)) {
            touch(app, item);
        }
    }
    pf_map map = person_of(scripts, scripts->player).spot.map;
    if (map.id != events->opaque.town.map) {
        pf_map_info info = pf_describe_map(sim_of(app)->gfx, map);
        const char *event = pf_property_text(info.properties, "enter", "");
        events->opaque.town.map = map.id;
        if (event[0]) {
            pf_start_event(app, event, info.name);
        }
    }
    int now = pf_town_clock(scripts->stage.town, scripts->stage.people).minutes;
    ring_alarms(app, events->opaque.town.minute ? events->opaque.town.minute - 1 : now - 1, now);
    events->opaque.town.minute = now + 1;
}

/* ---- Loading ---- */

static void check_trigger(pf_app *app, pf_data *trigger) {
    const pf_town *town = scripts_of(app)->stage.town;
    const char *event = pf_data_text(pf__town_need(trigger, "event"), NULL, "");
    const char *task = pf_data_text(trigger, "task", NULL);
    bool is_known = !task;
    for (int i = 0; task && town && i < town->task_count; i++) {
        is_known |= pf__same_word(town->tasks[i].name, task);
    }
    if (!is_known) {
        pf_data_fault(trigger, "there is no task called \"%s\"", task);
    } else if (!task == !pf_data_get(trigger, "at") || (task && pf_data_get(trigger, "day"))) {
        pf_data_fault(trigger,
                      "a trigger needs either \"task\", or \"at\" with or without \"day\"");
    } else if (!pf_has_event(app, event)) {
        pf_data_fault(trigger, "there is no script for the event \"%s\"", event);
    }
    last_due(trigger, 0);
    pf_data_text(trigger, "subject", "");
}

static void check_properties(pf_app *app, const char *map, const pf_property *properties) {
    static const char *const keys[] = {"talk", "touch", "enter"};
    for (int i = 0; i < PF_COUNT(keys); i++) {
        const char *event = pf_property_text(properties, keys[i], "");
        if (event[0] && !pf_has_event(app, event)) {
            pf__mistake(&report_of(app)->mistakes, map ? map : "a map",
                        "there is no script for the %s event '%s'", keys[i], event);
        }
    }
}

void pf__load_triggers(pf_app *app) {
    Scripts *scripts = scripts_of(app);
    const pf_town *town = scripts->stage.town;
    char name[256];
    snprintf(name, sizeof name, "%s/triggers.json", scripts->stage.folder);
    pf_data *file = town && pf_asset_exists(app, name) ? pf_load_data(app, name, NULL) : NULL;
    pf_data_int(file, "version", TRIGGERS_VERSION, TRIGGERS_VERSION, TRIGGERS_VERSION);
    scripts->triggers = pf_data_get(file, "triggers");
    for (int i = 0; i < pf_data_count(scripts->triggers); i++) {
        check_trigger(app, pf_data_by_index(scripts->triggers, i));
    }
    pf_data_reject_unread(file);

    for (int area = 0; town && area < town->area_count; area++) {
        pf_map_info info = pf_describe_map(sim_of(app)->gfx, town->areas[area].map);
        check_properties(app, info.name, info.properties);
        for (int i = 0; i < info.object_count; i++) {
            check_properties(
                app, info.name,
                pf_object_by_index(sim_of(app)->gfx, town->areas[area].map, i)->properties);
        }
    }
}
