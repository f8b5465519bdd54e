/* Members of the state that are declared once are reset, bound and saved: by their fields, and by a
 * list of parts. */
#include "app/rig.h"

#include "support/heard.h"

typedef struct World {
    int32_t gold, unused;
    pf_events events;
    pf_people people[PF_PEOPLE(2)];
    pf_variables variables[PF_VARIABLES(3)];
    pf_changes changes[PF_CHANGES(5)];
} World;

typedef struct Game {
    World world;
    int32_t screen, unused;
} Game;

typedef struct Twins {
    pf_events events;
    pf_people people[PF_PEOPLE(2)];
    pf_variables local[PF_VARIABLES(1)], global[PF_VARIABLES(2)];
    pf_changes floors[2][PF_CHANGES(3)];
} Twins;

static const pf_field *const game_fields = PF_FIELDS_OF(Game);
static const pf_field *const twins_fields = PF_FIELDS_OF(Twins);
static const pf_part parts[] = {PF_PART(World, events, pf_events),
                                PF_PART(World, people, pf_people),
                                PF_PART(World, variables, pf_variables),
                                PF_PART(World, changes, pf_changes),
                                {0}};
static const pf_save_layout bare = {.version = 1, .size = sizeof(World)};
static const pf_save_layout listed = {.version = 1, .size = sizeof(World), .parts = parts};

static pf_app *app;
static pf_town *town;
static pf_look look;

static void *open_game(size_t size, const pf_field *fields, const pf_save_layout *layout) {
    if (!PF_HAVE_LUA || !game_fields) {
        exit(77);
    }
    scratch_text("mod/town.json",
                 "{\"maps\": \"yard\", \"places\": {\"all\": {\"cells\": [0, 0, 3, 1]}},"
                 "\"people\": {\"Hero\": {\"home\": \"all\", \"held\": true}}}");
    scratch_text("mod/other.json",
                 "{\"maps\": \"yard\", \"places\": {\"all\": {\"cells\": [0, 0]}},"
                 "\"people\": {\"Ann\": {\"home\": \"all\"}}}");
    scratch_text("mod/scripts/test.lua", "set('rich', coins('Hero', 7))");
    app = open_with((pf_config){.state_size = size, .fields = fields}, "user",
                    (const char *[]){"--seed", "1", "--mod", scratch_path("mod"), NULL});
    pf_map_create(pf_app_gfx(app), &(pf_map_desc){"yard", .column_count = 3, .row_count = 1}, NULL);
    town = pf_load_town(app, "town.json", NULL);
    if (layout) {
        pf_set_save_layout(app, layout);
    }
    return pf_state(app);
}

static void load_scripts(pf_variables *variables, pf_changes *changes) {
    pf_load_scripts(app, &(pf_scripts){.variables = variables,
                                       .look = &look,
                                       .town = town,
                                       .changes = changes,
                                       .player = "Hero"});
}

static void run_script(void) {
    step(app);
    assert_true(pf_start_event(app, "test", NULL));
    while (pf_run_events(app)) {
        step(app);
    }
}

static void check_reset_and_binding(const pf_field *fields, const pf_save_layout *layout) {
    Game *game = open_game(sizeof(Game), fields, layout);
    load_scripts(NULL, NULL);
    static World by_hand;
    pf_rng rng = *pf_app_rng(app);
    pf_reset_variables(by_hand.variables, sizeof by_hand.variables);
    pf_reset_changes(by_hand.changes, sizeof by_hand.changes);
    pf_start_people(town, by_hand.people, sizeof by_hand.people, by_hand.changes, pf_rng_next(&rng),
                    NULL);
    memset(game, 1, sizeof *game);
    pf_reset_game(app);
    assert_memory_equal(&game->world, &by_hand, sizeof by_hand);
    assert_int_equal(game->screen != 0, layout != NULL);
    run_script();
    assert_int_equal(pf_variable(game->world.variables, "rich"), 7);
    close_app(app);
}

TEST(each_way_gives_what_the_separate_calls_do) {
    check_reset_and_binding(game_fields, NULL);
    check_reset_and_binding(game_fields, &bare);
    check_reset_and_binding(NULL, &listed);
}

TEST(with_neither_way_the_run_ends) {
    open_game(sizeof(Game), NULL, NULL);
    pf_reset_game(app);
    close_failed(app, "pf_reset_game: a build without pageflip-cc");
    open_game(sizeof(Game), NULL, &bare);
    load_scripts(NULL, NULL);
    close_failed(app, "pf_load_scripts: a build without pageflip-cc");
}

TEST(of_two_members_the_library_picks_neither) {
    open_game(sizeof(Twins), twins_fields, NULL);
    load_scripts(NULL, NULL);
    close_failed(app, "more than one pf_variables");

    Twins *twins = open_game(sizeof(Twins), twins_fields, NULL);
    load_scripts(twins->global, twins->floors[1]);
    pf_reset_game(app);
    assert_true(pf_changes_left(twins->floors[0]) == 3 && pf_changes_left(twins->floors[1]) == 3);
    assert_true(pf_set_variable(twins->local, "a", 1));
    listen_for_mistakes();
    pf_update_people(town, twins->people, twins->floors[1]);
    assert_heard("these people were never started");
    assert_true(pf_start_people(town, twins->people, sizeof twins->people, NULL, 1, NULL));
    run_script();
    assert_int_equal(pf_variable(twins->global, "rich"), 7);
    close_app(app);
}

TEST(of_two_towns_the_library_picks_neither) {
    Game *game = open_game(sizeof(Game), game_fields, NULL);
    pf_load_town(app, "town.json", NULL);
    pf_reset_game(app);
    listen_for_mistakes();
    pf_update_people(town, game->world.people, NULL);
    assert_quiet();
    pf_load_town(app, "other.json", NULL);
    pf_reset_game(app);
    pf_update_people(town, game->world.people, NULL);
    assert_heard("these people were never started");
    close_app(app);
}

TEST(save_and_quit_keeps_the_old_world_and_it_opens_once_parts_are_listed) {
    Game *game = open_game(sizeof(Game), game_fields, &bare);
    pf_reset_game(app);
    step(app);
    game->world.gold = 70;
    pf_save_game(app, "one", "Rich");
    pf_reset_game(app);
    step(app);
    close_app(app);

    game = open_game(sizeof(Game), NULL, &listed);
    step(app);
    assert_true(pf_restore_game(app, "one"));
    assert_int_equal(game->world.gold, 70);
    close_app(app);
}

RUN_TESTS(cmocka_unit_test(each_way_gives_what_the_separate_calls_do),
          cmocka_unit_test(with_neither_way_the_run_ends),
          cmocka_unit_test(of_two_members_the_library_picks_neither),
          cmocka_unit_test(of_two_towns_the_library_picks_neither),
          cmocka_unit_test(save_and_quit_keeps_the_old_world_and_it_opens_once_parts_are_listed))
