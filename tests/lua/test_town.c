/* Events in a town: what starts them, and the commands that move people. */
#include "lua/stage.h"

#include <pageflip.h>

typedef struct World {
    Game game;
    pf_people people[PF_PEOPLE(4)];
    pf_changes changes[PF_CHANGES(4)];
} World;

static World *world;
static pf_town *town;
enum { HERO, ANN, PAL, RAT };

#define OBJECT(id, name, column, row, width, key, event)                                           \
    "<object id='" #id "' name='" name "' x='" #column "0' y='" #row "0' width='" #width           \
    "0' height='10'><properties><property name='" key "' value='" event                            \
    "'/></properties></object>"

static void write_map(const char *name, const char *enter, const char *objects) {
    char text[4096];
    snprintf(text, sizeof text,
             "<map orientation='orthogonal' width='8' height='3' tilewidth='10' tileheight='10'>"
             "<properties><property name='enter' value='%s'/></properties>"
             "<tileset firstgid='1' tilewidth='10' tileheight='10' tilecount='2'>"
             "<tile id='0' class='counter'><properties>"
             "<property name='solid' type='bool' value='true'/></properties></tile>"
             "<tile id='1' class='rubble'/></tileset>"
             "<layer width='8' height='3'><data encoding='csv'>"
             "0,1,0,0,0,0,0,0, 0,0,0,0,0,0,0,0, 0,0,0,0,0,0,0,1</data></layer>"
             "<objectgroup>%s</objectgroup></map>",
             enter, objects);
    scratch_text(name, text);
}

static void open_town(const char *source, const char *triggers) {
    if (PF_HAVE_LUA + PF_HAVE_EXPAT < 2) {
        exit(77);
    }
    write_map("mod/yard.tmx", "",
              OBJECT(1, "mat", 1, 2, 2, "touch", "test.count")
                  OBJECT(2, "well", 7, 2, 1, "talk", "test.count"));
    write_map("mod/hall.tmx", "test.count", OBJECT(1, "porch", 4, 1, 1, "note", "dusty"));
    scratch_text(
        "mod/town.json",
        "{\"maps\": [\"yard.tmx\", \"hall.tmx\"], \"ticks_a_minute\": 10,\n"
        "\"places\": {\"west\": {\"cells\": [0, 0]}, \"stall\": {\"cells\": [2, 0]},\n"
        "  \"east\": {\"cells\": [6, 0]}},\n"
        "\"factions\": {\"us\": {}, \"vermin\": {\"us\": -100}},\n"
        "\"tasks\": {\"tidy\": {\"place\": \"stall\", \"people\": 1, \"minutes\": 2}},\n"
        "\"everyone\": {\"pace\": 2}, \"people\": {\n"
        "\"Hero\": {\"home\": \"west\", \"held\": true, \"factions\": \"us\"},\n"
        "\"Ann\": {\"home\": \"stall\", \"data\": {\"talk\": \"test.chat\", \"age\": 300},\n"
        "  \"day\": {\"at\": \"0:00\", \"task\": \"tidy\"}},\n"
        "\"Pal\": {\"home\": \"east\", \"held\": true},\n"
        "\"Rat\": {\"home\": \"mat\", \"absent\": true, \"factions\": \"vermin\",\n"
        "  \"data\": {\"touch\": \"test.count\"}}}}");
    char text[2048];
    snprintf(text, sizeof text, "%s\nfunction count(name) add(name) end", source);
    scratch_text("mod/scripts/test.lua", text);
    snprintf(text, sizeof text, "{\"version\": 1, \"triggers\": [\n%s]}", triggers);
    scratch_text("mod/scripts/triggers.json", text);
    app = open_with((pf_config){.state_size = sizeof(World)}, "user",
                    (const char *[]){"--seed", "1", "--mod", scratch_path("mod"), NULL});
    world = pf_state(app);
    game = &world->game;
    pf_look_build(&look, pf_vga_palette(), pf_rgb(0, 0, 96));
    pf_load_map(app, "yard.tmx");
    pf_load_map(app, "hall.tmx");
    town = pf_load_town(app, "town.json", NULL);
    assert_string_equal(report_of(app)->failure.message, "");
    pf_scripts scripts = stage();
    scripts.town = town;
    scripts.people = world->people;
    scripts.changes = world->changes;
    scripts.player = "Hero";
    pf_load_scripts(app, &scripts);
    pf_reset_variables(game->variables, sizeof game->variables);
    pf_reset_changes(world->changes, sizeof world->changes);
    pf_start_people(town, world->people, sizeof world->people, world->changes, 1, NULL);
}

static void pass(int ticks) {
    for (int i = 0; i < ticks || game->events.count > 0; i++) {
        assert_true(i < 5000);
        play_tick();
        pf_trigger_events(app, pf_update_people(town, world->people, world->changes));
    }
}

static void go(pf_facing facing, int steps) {
    for (int i = 0; i < steps; i++) {
        pf_step_person(town, world->people, HERO, facing);
        pass(4);
    }
}

static void play(const char *event) {
    pf_start_event(app, event, NULL);
    pass(1);
}

static int variable(const char *name) { return pf_variable(game->variables, name); }

static pf_person person(int who) { return pf_describe_person(town, world->people, who); }

TEST(talk_reaches_over_a_counter_and_holds_the_listener_for_the_event) {
    open_town("function chat(who) say(who, 'Hello') set('age', property(who, 'age')) end", "");
    assert_false(pf_talk(app));
    go(PF_FACE_RIGHT, 1);
    assert_string_equal(pf_talk_event(app).subject, "Ann");
    assert_true(pf_talk(app));
    assert_true(person(ANN).held && person(ANN).facing == PF_FACE_LEFT);
    pass(1);
    assert_true(!person(ANN).held && person(HERO).held && variable("age") == 300);
    close_app(app);
}

TEST(touch_starts_once_for_each_entry_and_when_an_enemy_arrives) {
    open_town("function rat() put('Rat', 'mat') end", "");
    go(PF_FACE_DOWN, 2);
    go(PF_FACE_RIGHT, 9);
    assert_true(variable("mat") == 1 && variable("well") == 0 && pf_talk(app));
    go(PF_FACE_LEFT, 6);
    assert_true(variable("mat") == 2 && variable("well") == 1);
    play("test.rat");
    pass(30);
    assert_true(variable("Rat") == 1 && person(HERO).dealing == PF_NO_DEALING);
    close_app(app);
}

TEST(people_walk_and_change_maps_and_followers_keep_following) {
    open_town(
        "function scene() follow('Pal', 'Hero')\n"
        "  step('Hero', 'down', 2) step('Hero', 'right') assert(distance('Hero', 'west') == 3)\n"
        "  assert(walk('Ann', 'east') and not walk('Pal', 'porch')) face('Ann', 'west')\n"
        "  tile('well', 'rubble') assert(tile('well') == 'rubble' and walk('Hero', 'well'))\n"
        "  assert(attitude('us', 'vermin', -7) == -7 and member('Ann', 'us', true))\n"
        "  assert(coins('Ann', 4) == 4 and not where('Rat')) hold('Ann') set('done') end\n"
        "function leave() put('Hero', 'porch') assert(where('Pal') == 'hall.tmx')\n"
        "  assert(property('porch', 'note') == 'dusty') add('done') end",
        "");
    play("test.scene");
    assert_true(variable("done") == 1 && variable("mat") == 0);
    assert_true(person(ANN).held && person(ANN).facing == PF_FACE_LEFT);
    assert_int_equal(person(PAL).partner, HERO);
    play("test.leave");
    assert_true(variable("done") == 2 && variable("hall.tmx") == 1);
    close_app(app);
}

TEST(alarms_ring_once_and_in_order_after_a_skip) {
    open_town("function log(digit) set('log', get('log') * 10 + tonumber(digit)) end\n"
              "function sleep() skip(3 * 24 * 60) assert(day() == 4 and hour() == 8) end",
              "{\"at\": \"7:00\", \"event\": \"test.log\", \"subject\": \"4\"},\n"
              "{\"at\": \"9:00\", \"day\": 2, \"event\": \"test.log\", \"subject\": \"3\"},\n"
              "{\"at\": \"8:05\", \"day\": 1, \"event\": \"test.log\", \"subject\": \"2\"},\n"
              "{\"task\": \"tidy\", \"event\": \"test.log\", \"subject\": \"1\"}");
    pass(45);
    assert_int_equal(variable("log"), 1);
    pass(10);
    assert_int_equal(variable("log"), 12);
    play("test.sleep");
    assert_int_equal(variable("log"), 1234);
    close_app(app);
}

TEST(faults_name_their_place) {
    static const char *const scripts[][2] = {
        {"\nwalk('Anne', 'east')", "test.lua:2: walk: there is nobody called 'Anne'"},
        {"walk('Ann', 'north')", "test.lua:1: walk: no person, place or object"},
        {"step('Ann', 'north')", "the way must be"},
        {"tile('mat', 'rubble')", "no tile under 'mat' has a class"},
        {"attitude('us', 'them')", "there is no faction called 'them'"},
        {"sound('bang')", "no sound called 'bang'"},
    };
    for (int i = 0; i < PF_COUNT(scripts); i++) {
        open_town(scripts[i][0], "");
        listen();
        play("test");
        assert_contains(warnings(), scripts[i][1]);
        assert_false(person(ANN).held);
        close_app(app);
    }
    static const char *const triggers[][2] = {
        {"{\"at\": \"25:00\", \"event\": \"test\"}", "triggers.json:2: \"at\" must be a time"},
        {"{\"at\": \"5:00\", \"event\": \"tset\"}", "triggers.json:2: there is no script"},
        {"{\"task\": \"mop\", \"event\": \"test\"}", "there is no task called \"mop\""},
        {"{\"event\": \"test\"}", "a trigger needs"},
    };
    for (int i = 0; i < PF_COUNT(triggers); i++) {
        open_town("", triggers[i][0]);
        assert_false(pf_next_tick(app));
        close_failed(app, triggers[i][1]);
    }
}

RUN_TESTS(cmocka_unit_test(talk_reaches_over_a_counter_and_holds_the_listener_for_the_event),
          cmocka_unit_test(touch_starts_once_for_each_entry_and_when_an_enemy_arrives),
          cmocka_unit_test(people_walk_and_change_maps_and_followers_keep_following),
          cmocka_unit_test(alarms_ring_once_and_in_order_after_a_skip),
          cmocka_unit_test(faults_name_their_place))
