/* Three hundred people live for a week in the benchmark's city, with the default step and clock
 * both four times as fast. */
#include "town_rig.h"

#include "../../bench/city.h"

enum { PEOPLE = 300, TICKS_A_MINUTE = 15, PACE = 4, DAY = PF_MINUTES_A_DAY * TICKS_A_MINUTE };

/* An appointment is kept if it is reached within a quarter more than the walk through empty streets
 * would take, plus ten minutes. */
static int allowance(int steps) { return steps * PACE * 5 / 4 + 10 * TICKS_A_MINUTE; }

static void found_city(Rig *rig) {
    static const char *const maps[] = {"district0", "district1", "district2",
                                       "inn0_0",    "inn1_0",    "inn2_0"};
    rig->data = city_data(rig->gfx, (CityDesc){3, PEOPLE / 3, TICKS_A_MINUTE, PACE}, NULL);
    rig->town = pf_town_create(rig->gfx, rig->data, NULL);
    assert_int_equal(pf_people_count(rig->town), PEOPLE);
    for (; rig->map_count < PF_COUNT(maps); rig->map_count++) {
        rig->maps[rig->map_count] = pf_find_map(rig->gfx, maps[rig->map_count]);
    }
    restart(rig, 7);
}

typedef struct Diary {
    int due[PEOPLE]; /* the tick; 0 with no appointment */
    int made, kept, dealings[PF_FIGHT + 1];
} Diary;

static void note(Rig *rig, Diary *diary, int tick) {
    for (const pf_news *news = rig->news.items; news < rig->news.items + rig->news.count; news++) {
        assert_int_not_equal(news->kind, PF_NEWS_LOST);
        if (news->kind == PF_NEWS_SET_OUT) {
            int steps =
                pf_person_path(rig->town, rig->now.people, rig->now.changes, news->who, NULL, 0);
            diary->due[news->who] = tick + allowance(steps);
            diary->made++;
        } else if (news->kind == PF_NEWS_ARRIVED) {
            diary->kept += tick <= diary->due[news->who];
            diary->due[news->who] = 0;
        } else if (news->kind == PF_NEWS_PARTED) {
            diary->dealings[news->dealing]++;
        }
    }
}

TEST(nobody_overlaps_and_appointments_are_kept) {
    Rig *rig = *state;
    found_city(rig);
    Diary diary = {0};
    for (int tick = 1; tick <= 7 * DAY; tick++) {
        run(rig, 1);
        note(rig, &diary, tick);
    }
    print_message("%d of %d appointments kept; %d talks, %d trades, %d rounds of fighting\n",
                  diary.kept, diary.made, diary.dealings[PF_TALK], diary.dealings[PF_TRADE],
                  diary.dealings[PF_FIGHT]);
    assert_int_equal(diary.made, 7 * 5 * PEOPLE);
    assert_true(diary.kept * 100 >= diary.made * 99);
    assert_true(diary.dealings[PF_TALK] && diary.dealings[PF_TRADE] && diary.dealings[PF_FIGHT]);
}

/* The town's scratch is left over from another state on every tick. */
TEST(a_restored_state_plays_on_alike) {
    Rig *rig = *state;
    found_city(rig);
    static State other;
    static State steady;
    other = rig->now;
    pf_skip_minutes(rig->town, other.people, other.changes, 5 * 60 + 30);
    steady = rig->now;
    for (int tick = 0; tick < DAY / 8; tick++) {
        pf_update_people(rig->town, steady.people, steady.changes);
    }
    for (int tick = 0; tick < DAY / 8; tick++) {
        pf_update_people(rig->town, other.people, other.changes);
        run(rig, 1);
    }
    assert_memory_equal(&rig->now, &steady, sizeof steady);
}

TEST(skipping_hours_puts_people_where_living_them_would) {
    Rig *rig = *state;
    found_city(rig);
    static State dawn;
    static State skipped;
    dawn = rig->now;
    static const int hours[] = {10, 17, 21, 3};
    for (int i = 0; i < PF_COUNT(hours); i++) {
        run_until(rig, hours[i], 0);
        skipped = dawn;
        pf_skip_minutes(rig->town, skipped.people, skipped.changes, minutes(rig) - 6 * 60);
        for (int who = 0; who < PEOPLE; who++) {
            pf_person lived = person(rig, who);
            pf_person moved = pf_describe_person(rig->town, skipped.people, who);
            assert_string_equal(lived.activity, moved.activity);
            assert_int_equal(lived.spot.map.id, moved.spot.map.id);
            /* No place is wider. */
            assert_in_range(abs(lived.spot.column - moved.spot.column), 0, 14);
            assert_in_range(abs(lived.spot.row - moved.spot.row), 0, 10);
        }
    }
    rig->now = skipped;
    check_bodies(rig);
}

RUN_TESTS(TOWN_TEST(nobody_overlaps_and_appointments_are_kept),
          TOWN_TEST(a_restored_state_plays_on_alike),
          TOWN_TEST(skipping_hours_puts_people_where_living_them_would))
