/* Events in a game: commands, snapshots, the journal, saves and reloads. */
#include "lua/stage.h"

#include "support/heard.h"

static int variable(const char *name) { return pf_variable(game->variables, name); }

static const char *const scene =
    "local who = ...\n"
    "total = 0\n"
    "for name, price in pairs{ale = 3, bread = -70000, cheese = 251} do\n"
    "  say(who, name .. math.random(1000))\n"
    "  add('sum', price + choose('How many?', {'One', 'Two'}))\n"
    "  total = total + get('sum') + #echo(name)\n"
    "end\n"
    "give('gem', 2)\n"
    "assert(pcall(wait, 3) and take('gem') and not take('gem', 9) and has('gem'))\n"
    "set('won', battle('rats'))\n"
    "set('total', total)\n"
    "if who == 'Ann' then start('test', 'Bob') end\n";

static uint64_t finish_tick(void) {
    if (game->events.battle[0] && pf_tick(app) % 8 == 0) {
        assert_string_equal(game->events.battle, "rats");
        pf_end_battle(&game->events, true);
    }
    pf_canvas *page = pf_page(app, PF_BACK);
    pf_clear(page, 0);
    pf_draw_dialogue(page, &game->events.dialogue, &look);
    return pf__game_hash(sim_of(app), NULL) ^ pf_canvas_hash(page);
}

TEST(a_snapshot_from_any_tick_plays_on_alike) {
    static struct {
        Game game;
        Moment moment;
        uint64_t hash;
    } ticks[200];
    int count = 0;
    begin(scene);
    for (bool busy = true; busy; count++) {
        assert_true(count < PF_COUNT(ticks));
        ticks[count].game = *game;
        ticks[count].moment = sim_of(app)->now;
        busy = play_tick();
        ticks[count].hash = finish_tick();
    }
    assert_true(count > 60 && variable("won") == 1 && variable("item:gem") == 2);
    assert_int_equal(variable("sum"), 2 * (3 - 70000 + 251 + 3 * 2));
    close_app(app);

    /* In an app that has seen none of it, backwards, and two ticks each time. */
    begin(scene);
    step(app);
    for (int from = count - 2; from > 0; from--) {
        *game = ticks[from].game;
        sim_of(app)->now = ticks[from].moment;
        for (int tick = from; tick < from + 2; tick++) {
            play_tick();
            assert_int_equal(finish_tick(), ticks[tick].hash);
        }
    }
    close_app(app);
}

TEST(globals_last_for_one_event_and_variables_for_good) {
    scratch_text("mod/scripts/Common.LUA", "loads = (loads or 0) + 1 return {step = 2}");
    begin(
        "assert(not seen) seen = true\n"
        "function more(who) add(who, require('common').step + require('common').step * loads) end");
    pf_start_event(app, "TEST.more", "visits");
    pf_start_event(app, "test.more", "Visits");
    play_out();
    assert_int_equal(variable("visits"), 8);
    close_app(app);
}

TEST(faults_name_their_place) {
    static const char *const cases[][2] = {
        {"\nsay('a'", "mod/scripts/test.lua:2: ')' expected"},
        {"say('a')\r\n\r\nsya('b')", "mod/scripts/test.lua:3: attempt to call a nil value"},
        {"\xEF\xBB\xBFwait(1)\rerror({})", "test.lua:2: an error with no message"},
        {"\nassert(false)", "test.lua:2: assertion failed"},
        {"\nwait('long')", "test.lua:2: wait: argument 1 must be a whole number"},
        {"wait(1.5)", "not 1.5"},
        {"say()", "test.lua:1: say: needs text as argument 1"},
        {"say('a', 'b', 'c')", "say: takes at most 2"},
        {"choose('a', {})", "choose: needs text as argument 2"},
        {"say(('a'):rep(1024))", "test.lua:1: say: a speaker may have"},
        {"for i = 1, 7 do\nset('v' .. i) end",
         "test.lua:2: set: the game's table of variables has"},
        {"set('a', 2^31 - 1) add('a')", "'a' would be over 32 bits"},
        {"start('nowhere')", "test.lua:1: start: there is no script"},
        {"while true do\nflag('a') end", "test.lua:2: this event has given more commands than"},
        {"print(1, 'a', nil, true) wait(1)", "test.lua:1: 1 a nil true\n"},
        {"\033Lua", "test.lua: is bytecode"},
    };
    for (int i = 0; i < PF_COUNT(cases); i++) {
        assert_contains(run(cases[i][0]), cases[i][1]);
    }
}

static bool is_even(pf_call *call) {
    return pf_return_bool(call, call->arguments[0].number % 2 == 0);
}

/* Loads a script with the app's mistakes heard, not printed. */
static void load_heard(const char *source) {
    static const pf_command commands[] = {{"is_even", "n", is_even}, {0}};
    open_stage(source);
    listen_for_mistakes();
    report_of(app)->mistakes = heard.mistakes;
    pf_scripts scripts = stage();
    scripts.commands = commands;
    pf_load_scripts(app, &scripts);
}

TEST(a_fault_is_one_mistake_however_often_it_runs) {
    load_heard("assert(is_even(2) == true and is_even(3) == false)\nerror('no ' .. add('runs'))");
    assert_true(pf_has_event(app, "TEST.anything") && !pf_has_event(app, "tset"));
    for (int i = 0; i < 5; i++) {
        pf_set_variable(game->variables, "runs", 0);
        pf_start_event(app, "test", NULL);
        play_out();
    }
    assert_heard("mod/scripts/test.lua:2: no 1");
    close_app(app);
}

TEST(a_script_that_is_not_utf_8_is_named_and_still_runs) {
    load_heard("-- caf\xC3\xA9 \xEF\xBF\xBD\r\nset('ran')\r\nlocal name = 'Zo\xEB'");
    assert_heard("mod/scripts/test.lua:3: is not UTF-8 text: it has the byte 0xEB");
    pf_start_event(app, "test", NULL);
    play_out();
    assert_int_equal(variable("ran"), 1);
    close_app(app);
}

TEST(the_game_goes_on_after_a_fault) {
    listen();
    begin("function good() set('good') end if ... == 'Ann' then say('Hi') while true do end end");
    pf_start_event(app, "test.none", NULL);
    pf_start_event(app, "none", NULL);
    while (pf_start_event(app, "test.good", NULL)) {
    }
    play_out();
    const char *text = warnings();
    assert_contains(text, "event 'test.none': its script has no global function 'none'");
    assert_contains(text, "there is no script 'none.lua'");
    assert_contains(text, "limit of 16 waiting");
    assert_int_equal(variable("good"), 1);
    assert_memory_equal(&game->events, &(pf_events){0}, sizeof game->events);
    close_app(app);
}

TEST(a_save_waits_for_the_event_and_a_command_may_load_it) {
    static const pf_part parts[] = {
        PF_PART(Game, events, pf_events), PF_PART(Game, variables, pf_variables), {0}};
    static const pf_save_layout layout = {1, sizeof(Game), parts};
    begin(
        "if ... == 'Ann' then wait(5) set('gold', 9) else set('gold', 1) load_slot() error() end");
    pf_set_save_layout(app, &layout);
    play_tick();
    pf_save_game(app, "a", "Inn");
    while (game->events.running) {
        assert_int_equal(pf_describe_slot(app, "a").status, PF_SLOT_EMPTY);
        play_tick();
    }
    step(app);
    pf_start_event(app, "test", "Bob");
    listen();
    play_out();
    assert_string_equal(warnings(), "");
    assert_int_equal(variable("gold"), 9);
    close_app(app);
}

TEST(a_reload_waits_for_the_event) {
    begin("wait(2) wait(2) add('old')");
    play_tick();
    play_tick();
    play_tick();
    Game before = *game;
    scratch_text("mod/scripts/test.lua", "add('new')");
    pf_scripts scripts = stage();
    pf_load_scripts(app, &scripts);
    pf_start_event(app, "test", NULL);
    play_out();
    assert_true(variable("old") == 1 && variable("new") == 1);

    *game = before;
    listen();
    play_out();
    assert_contains(warnings(), "test.lua:1: the script has changed since this event began");
    close_app(app);
}

TEST(variables_are_listed_in_order_and_zero_frees_their_room) {
    pf_variables table[PF_VARIABLES(3)] = {0};
    pf_variables empty[PF_VARIABLES(3)];
    assert_false(pf_set_variable(table, "a", 1));
    pf_reset_variables(table, sizeof table);
    pf_reset_variables(empty, sizeof empty);
    const char *const names[] = {"item:Sword", "zeal", "item:axe"};
    for (int i = 0; i < 3; i++) {
        assert_true(pf_set_variable(table, names[i], i + 1));
    }
    assert_false(pf_set_variable(table, "more", 1));
    assert_string_equal(pf_variable_by_index(table, "item:", 1)->name, "item:Sword");
    assert_null(pf_variable_by_index(table, "item:", 2));
    assert_null(pf_variable_by_index(table, "", 3));
    for (int i = 0; i < 3; i++) {
        assert_int_equal(pf_variable(table, names[i]), i + 1);
        assert_true(pf_set_variable(table, names[i], 0));
    }
    assert_memory_equal(table, empty, sizeof table);
}

RUN_TESTS(cmocka_unit_test(a_snapshot_from_any_tick_plays_on_alike),
          cmocka_unit_test(globals_last_for_one_event_and_variables_for_good),
          cmocka_unit_test(faults_name_their_place),
          cmocka_unit_test(a_fault_is_one_mistake_however_often_it_runs),
          cmocka_unit_test(a_script_that_is_not_utf_8_is_named_and_still_runs),
          cmocka_unit_test(the_game_goes_on_after_a_fault),
          cmocka_unit_test(a_save_waits_for_the_event_and_a_command_may_load_it),
          cmocka_unit_test(a_reload_waits_for_the_event),
          cmocka_unit_test(variables_are_listed_in_order_and_zero_frees_their_room))
