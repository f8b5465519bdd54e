/* The town file that docs/people.md shows does what the page says. */
#include "town_rig.h"

static void start_the_manuals_town(Rig *rig) {
    static char page[32768];
    FILE *file = fopen(SOURCE_DIR "/docs/people.md", "rb");
    assert_non_null(file);
    page[fread(page, 1, sizeof page - 1, file)] = '\0';
    fclose(file);
    char *json = strstr(page, "```json");
    assert_non_null(json);
    json += strlen("```json");
    json[strcspn(json, "`")] = '\0';
    add_map(rig, "street.tmx",
            PLAN("###############", "#b  #     #  b#", "#   + ~~~ +   #", "#####    l#####",
                 "#   l=====    #", "#             #", "#      =      #", "####### #######"));
    add_map(rig, "inn.tmx", PLAN("#######", "#c c c#", "#     #", "#     #", "### ###"));
    start_town(rig, json);
}

TEST(a_smith_keeps_her_day) {
    Rig *rig = *state;
    start_the_manuals_town(rig);
    int ada = pf_find_person(rig->town, "ada");
    assert_int_equal(pf_people_count(rig->town), 6);
    assert_string_equal(person(rig, ada).thing, "bed");
    run_until(rig, 9, 0);
    assert_string_equal(person(rig, ada).place, "square");
    run_until(rig, 15, 0);
    await(rig, PF_NEWS_TASK_DONE, PF_NOBODY, 40 * 60);
    run_until(rig, 20, 0);
    assert_string_equal(class_at(rig, spot(rig, 4, 4)), "lit_lamp");
    assert_string_equal(class_at(rig, spot(rig, 9, 3)), "lit_lamp");
    assert_int_equal(person(rig, ada).spot.map.id, rig->maps[1].id);
    assert_string_equal(person(rig, ada).thing, "chair");
    run_until(rig, 1, 0);
    assert_string_equal(person(rig, ada).thing, "bed");
    assert_string_equal(class_at(rig, spot(rig, 10, 2)), "door");
    assert_true(person(rig, ada).coins > 10);
}

RUN_TESTS(TOWN_TEST(a_smith_keeps_her_day))
