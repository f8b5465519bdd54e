/* What people do with things and with each other, and what a town's file may get wrong. */
#include "town_rig.h"

#define ROOM "'maps': 'a', 'places': {'room': {'cells': [0, 0, 5, 2]}}"
#define STANDS "'day': {'at': '0:00', 'place': 'home'}"

TEST(a_chair_has_one_user_and_passes_to_the_next) {
    Rig *rig = *state;
    add_map(rig, "a", PLAN("  c  ", "     "));
    start_town(rig, "{" ROOM ", 'people': {'p': {'count': 2, 'home': 'room', 'sight': 0, 'day': "
                    "{'at': '0:00', 'place': 'home', 'do': 'sit'}}}}");
    run(rig, 2000);
    assert_string_equal(person(rig, 0).thing, "chair");
    assert_string_equal(person(rig, 1).thing, "");
    pf_remove_person(rig->town, rig->now.people, rig->now.changes, 0);
    await(rig, PF_NEWS_USED, 1, 2000);
    assert_at(rig, 1, 2, 0);
}

TEST(a_trade_moves_coins_while_the_buyer_has_them) {
    Rig *rig = *state;
    add_map(rig, "a", PLAN("A  B ", "     "));
    start_town(rig, "{" ROOM ", 'people': {'a': {'home': 'room', 'buys': 'eggs', 'coins': 5}, 'b': "
                    "{'home': 'room', 'sells': 'eggs', 'price': 4}}}");
    pf_news sale = await(rig, PF_NEWS_PARTED, 1, 3000);
    assert_true(sale.dealing == PF_TRADE && sale.amount == 4 && sale.other == 0);
    assert_string_equal(sale.name, "eggs");
    assert_true(person(rig, 0).coins == 1 && person(rig, 1).coins == 14);
    assert_int_equal(await(rig, PF_NEWS_MET, PF_NOBODY, 9000).dealing, PF_TALK);
}

static int prefers_the_last(void *context, int who, int enemy) {
    (void)context;
    (void)who;
    return enemy;
}

TEST(an_enemy_picks_the_nearest_the_weakest_or_by_the_games_rule) {
    Rig *rig = *state;
    add_map(rig, "a", PLAN("A B  D", "   C  "));
    rig->options.score = prefers_the_last;
    static const char *const rules[] = {"nearest", "weakest", "own"};
    for (int i = 0; i < PF_COUNT(rules); i++) {
        char json[512];
        snprintf(json, sizeof json,
                 "{" ROOM ", 'factions': {'wolves': {'sheep': -90}, 'sheep': {}}, 'everyone': "
                 "{" STANDS "}, 'trades': {'ewe': {'factions': 'sheep', 'sight': 0}}, 'people': "
                 "{'wolf': {'home': 'A', 'factions': 'wolves', 'sight': 6, 'target': '%s'}, 'b': "
                 "{'home': 'B', 'trade': 'ewe'}, 'c': {'home': 'C', 'trade': 'ewe', 'health': 4}, "
                 "'d': {'home': 'D', 'trade': 'ewe'}}}",
                 rules[i]);
        start_town(rig, json);
        pf_news attack = await(rig, PF_NEWS_MET, 0, 3000);
        assert_true(attack.dealing == PF_FIGHT && attack.other == i + 1);
        int health = person(rig, attack.other).health;
        assert_true(pf_decide_dealing(rig->town, rig->now.people, 0, 3));
        await(rig, PF_NEWS_PARTED, 0, 3000);
        assert_int_equal(person(rig, attack.other).health, health - 3);
    }
}

TEST(a_task_waits_for_its_last_member) {
    Rig *rig = *state;
    add_map(rig, "a", PLAN("A    ", "B    "));
    start_town(rig, "{" ROOM ", 'tasks': {'lift': {'place': 'room', 'minutes': 5}}, 'people': {"
                    "'a': {'home': 'A', 'day': {'at': '8:00', 'task': 'lift'}}, 'b': {'home': 'B', "
                    "'day': [{'at': '8:00', 'place': 'home'}, {'at': '9:00', 'task': 'lift'}]}}}");
    run_until(rig, 8, 30);
    assert_true(person(rig, 0).waiting);
    await(rig, PF_NEWS_TASK_BEGAN, PF_NOBODY, 3000);
    int began = minutes(rig);
    assert_in_range(began, 9 * 60, 9 * 60 + 4);
    await(rig, PF_NEWS_TASK_DONE, PF_NOBODY, 3000);
    assert_int_equal(minutes(rig), began + 5);
}

TEST(people_keep_what_is_theirs_when_the_town_is_edited) {
    Rig *rig = *state;
    add_map(rig, "a", PLAN("A  B ", "     "));
    start_town(rig,
               "{" ROOM ", 'people': {'old': {'home': 'A'}, 'Ann': {'home': 'B', 'held': true}}}");
    pf_set_coins(rig->town, rig->now.people, 1, 77);
    pf_put_person(rig->town, rig->now.people, NULL, 1, spot(rig, 4, 1));
    assert_true(
        try_town(rig, "{" ROOM ", 'people': {'ANN': {'home': 'B'}, 'new': {'home': 'A'}}}"));
    run(rig, 1);
    assert_true(person(rig, 0).coins == 77 && person(rig, 0).held);
    assert_at(rig, 0, 4, 1);
    assert_at(rig, 1, 0, 0);
}

TEST(faults_name_their_line) {
    Rig *rig = *state;
    add_map(rig, "a", PLAN("A #B ", "  #  "));
    static const char *const cases[][2] = {
        {"'day': {'at': '9:00', 'place': 'B'}", "cannot get from"},
        {"'day': {'at': '9:00', 'place': 'mill'}", "mill"},
        {"'day': {'at': '9:61', 'place': 'A'}", "time"},
        {"'day': {'at': '9:00', 'place': 'A', 'do': 'dance'}", "dance"},
        {"'day': {'at': '9:00', 'task': 'lift'}", "lift"},
        {"'trade': 'smith'", "smith"},
        {"'factions': 'reds'", "reds"},
        {"'pase': 3", "pase"},
        {"'pace': 0", "pace"},
    };
    for (int i = 0; i < PF_COUNT(cases); i++) {
        char json[256];
        snprintf(json, sizeof json, "{'maps': 'a',\n'people': {'Ann': {'home': 'A',\n%s}}}",
                 cases[i][0]);
        assert_false(try_town(rig, json));
        assert_contains(rig->error.message, "town.json:3: ");
        assert_contains(rig->error.message, cases[i][1]);
    }
}

RUN_TESTS(TOWN_TEST(a_chair_has_one_user_and_passes_to_the_next),
          TOWN_TEST(a_trade_moves_coins_while_the_buyer_has_them),
          TOWN_TEST(an_enemy_picks_the_nearest_the_weakest_or_by_the_games_rule),
          TOWN_TEST(a_task_waits_for_its_last_member),
          TOWN_TEST(people_keep_what_is_theirs_when_the_town_is_edited),
          TOWN_TEST(faults_name_their_line))
