#include "town/town_rig.h"

#include "support/heard.h"

enum { ANN, BRAM };

#define FOLK rig->town, rig->now.people

static Rig *open_town(void **state) {
    Rig *rig = *state;
    add_map(rig, "street", PLAN("########", "#      #", "#      #", "########"));
    start_town(rig, "{'maps': 'street', 'places': {'square': {'cells': [1, 1, 6, 2]}},"
                    " 'factions': {'smiths': {'millers': 20}, 'millers': {}},"
                    " 'trades': {'baker': {}},"
                    " 'people': {'Ann': {'home': 'square', 'factions': 'smiths'},"
                    "            'Bram': {'home': 'square'}}}");
    listen_for_mistakes();
    return rig;
}

TEST(a_held_person_stands_as_they_are_told) {
    Rig *rig = open_town(state);
    pf_hold_person(FOLK, ANN);
    pf_face_person(FOLK, ANN, PF_FACE_LEFT);
    pf_set_health(FOLK, ANN, 99999);
    pf_spot before = person(rig, ANN).spot;
    run(rig, 50);
    assert_true(person(rig, ANN).held && same_spot(person(rig, ANN).spot, before));
    assert_int_equal(person(rig, ANN).facing, PF_FACE_LEFT);
    assert_int_equal(person(rig, ANN).health, 32767);
    assert_true(pf_set_trade(FOLK, ANN, "BAKER"));
    assert_string_equal(person(rig, ANN).trade, "baker");
    assert_true(pf_set_trade(FOLK, ANN, NULL));
    assert_string_equal(person(rig, ANN).trade, "");
    assert_quiet();
}

TEST(attitudes_follow_factions) {
    Rig *rig = open_town(state);
    assert_false(pf_in_faction(FOLK, BRAM, "millers"));
    assert_int_equal(pf_attitude(FOLK, ANN, BRAM), 0);
    assert_true(pf_set_faction(FOLK, BRAM, "millers", true));
    assert_true(pf_in_faction(FOLK, BRAM, "millers"));
    assert_int_equal(pf_attitude(FOLK, ANN, BRAM), 20);
    assert_true(pf_set_attitude(FOLK, "smiths", "millers", -300));
    assert_int_equal(pf_faction_attitude(FOLK, "smiths", "millers"), -100);
    assert_int_equal(pf_faction_attitude(FOLK, "millers", "smiths"), 0);
    assert_quiet();
}

TEST(a_cancelled_dealing_ends_for_both_with_no_news) {
    Rig *rig = open_town(state);
    await(rig, PF_NEWS_MET, PF_NOBODY, 20000);
    pf_cancel_dealing(FOLK, ANN);
    assert_int_equal(person(rig, ANN).dealing + person(rig, BRAM).dealing, PF_NO_DEALING);
    run(rig, 1);
    assert_null(news_of(rig, PF_NEWS_PARTED, PF_NOBODY));
}

TEST(misspelt_names_are_named) {
    Rig *rig = open_town(state);
    pf_set_trade(FOLK, ANN, "bakr");
    assert_heard("pf_set_trade: the town has no trade 'bakr'; did you mean 'baker'?");
    pf_set_faction(FOLK, ANN, "miller", true);
    assert_heard("pf_set_faction: the town has no faction 'miller'; did you mean 'millers'?");
    pf_set_attitude(FOLK, "smiths", "thieves", 0);
    assert_heard("pf_set_attitude: the town has no faction 'thieves'");
    pf_in_faction(FOLK, ANN, "smith");
    assert_doubted("pf_in_faction: the town has no faction 'smith'; did you mean 'smiths'?");
    pf_find_person(rig->town, "Barm");
    assert_doubted("pf_find_person: the town has no person 'Barm'; did you mean 'Bram'?");
    pf_spot nowhere = pf_find_place(rig->town, "sqaure");
    assert_doubted("pf_find_place: the town has no place 'sqaure'; did you mean 'square'?");
    pf_send_person(FOLK, ANN, nowhere);
    assert_doubted("pf_send_person: the spot has a zero map");
    pf_find_person(rig->town, "Cleo");
    pf_hold_person(FOLK, PF_NOBODY);
    person(rig, 30);
    assert_quiet();
}

TEST(wrong_numbers_and_people_who_were_never_started_are_named) {
    Rig *rig = open_town(state);
    pf_step_person(FOLK, ANN, (pf_facing)PF_LEFT);
    assert_heard("pf_step_person: 24 is no pf_facing");
    pf_set_coins(FOLK, 2, 5);
    assert_doubted("pf_set_coins: there is no person 2");
    pf_start_people(FOLK, PF_PEOPLE(1) * sizeof(pf_people), NULL, 1, NULL);
    assert_heard("pf_start_people: the town needs an array of PF_PEOPLE(2)");
    pf_update_people(FOLK, NULL);
    assert_heard("pf_update_people: these people were never started");
    person(rig, ANN);
    assert_heard("pf_describe_person: these people were never started");
    assert_null(pf_town_create(rig->gfx, NULL, NULL));
    assert_heard("pf_town_create: ");
}

RUN_TESTS(TOWN_TEST(a_held_person_stands_as_they_are_told), TOWN_TEST(attitudes_follow_factions),
          TOWN_TEST(a_cancelled_dealing_ends_for_both_with_no_news),
          TOWN_TEST(misspelt_names_are_named),
          TOWN_TEST(wrong_numbers_and_people_who_were_never_started_are_named))
