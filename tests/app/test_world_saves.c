/* Whole worlds in slots: in mid-run, in replays, and across versions of game and library. */
#include "app/rig.h"

#include "sim/saves/save.h"

typedef struct Hero {
    int32_t health;
    pf_menu bag;
} Hero;

typedef struct World {
    int32_t gold;
    Hero heroes[2];
    pf_changes changes[PF_CHANGES(2)];
    int64_t last;
} World;

typedef struct Game {
    World world;
    int32_t screen, seen;
} Game;

static const pf_part parts[] = {
    PF_PART(World, changes, pf_changes), PF_PART_OF_EACH(World, heroes, bag, pf_menu), {0}};
static const pf_save_layout layout = {.version = 1, .size = sizeof(World), .parts = parts};

static pf_app *begin(const pf_save_layout *chosen, const char *user, const char *const *flags) {
    pf_app *app = open_with((pf_config){.state_size = sizeof(Game)}, user, flags);
    pf_set_save_layout(app, chosen);
    step(app);
    return app;
}

static void save_a_world(const char *user) {
    pf_app *app = begin(&layout, user, NULL);
    World *world = pf_state(app);
    pf_save_game(app, "one", "Day %d", 3);
    world->gold = 70; /* later in the tick, and still saved */
    world->heroes[1].health = 9;
    world->last = -5;
    pf_open_menu(&world->heroes[1].bag, &(pf_menu_desc){.title = "Bag"});
    assert_int_equal(pf_describe_slot(app, "one").status, PF_SLOT_EMPTY);
    step(app);
    assert_int_equal(pf_describe_slot(app, "one").status, PF_SLOT_READY);
    close_app(app);
}

TEST(a_world_loads_in_mid_run_and_leaves_the_rest_of_the_state) {
    save_a_world("plain");
    pf_app *app = begin(&layout, "plain", NULL);
    Game *game = pf_state(app);
    game->screen = game->world.gold = 4;
    assert_false(pf_restore_game(app, "two"));
    assert_int_equal(game->world.gold, 4);
    assert_string_equal(pf_describe_slot(app, "one").label, "Day 3");
    assert_true(pf_restore_game(app, "one"));
    assert_true(game->world.gold == 70 && game->world.last == -5 && game->screen == 4);
    assert_string_equal(game->world.heroes[1].bag.opaque.text, "Bag");
    close_app(app);
}

static uint64_t play_with_slots(const char *user, const char *flag) {
    pf_app *app = begin(&layout, user, (const char *[]){flag, scratch_path("r"), NULL});
    Game *game = pf_state(app);
    step(app);
    assert_true(pf_restore_game(app, "one"));
    game->world.gold++;
    pf_save_game(app, "one", "Richer");
    step(app);
    game->world.gold = 0;
    assert_true(pf_restore_game(app, "one"));
    assert_int_equal(game->world.gold, 71);
    assert_int_equal(pf_describe_slot(app, "bad").status, PF_SLOT_DAMAGED);
    assert_false(pf_restore_game(app, "bad"));
    uint64_t hash = pf__game_hash(sim_of(app), NULL);
    close_app(app);
    return hash;
}

TEST(a_replay_holds_the_slots_that_were_read_and_touches_no_file) {
    save_a_world("played");
    pf_bytes file = pf_file_read(scratch_path("played/one.sav"), NULL);
    file.data[file.size / 2] ^= 1;
    scratch_file("played/bad.sav", file.data, file.size);
    pf_bytes_free(&file);
    uint64_t recorded = play_with_slots("played", "--record");
    assert_int_equal(play_with_slots("elsewhere", "--replay"), recorded);
    assert_int_equal(pf__path_kind(scratch_path("elsewhere")), PATH_MISSING);
    assert_int_equal(pf__path_kind(scratch_path("played/bad.sav.damaged")), PATH_FILE);
}

static void keep_gold(pf_app *app, void *world, const void *older) {
    (void)app;
    ((int32_t *)world)[1] = ((const World *)older)->gold;
}

static void double_gold(pf_app *app, void *world, const void *older) {
    (void)app;
    *(int32_t *)world = 2 * ((const int32_t *)older)[1];
}

TEST(upgrades_run_in_turn) {
    save_a_world("old");
    const pf_save_layout second = {2, 8, .older = &layout, .upgrade = keep_gold};
    const pf_save_layout third = {5, 4, .older = &second, .upgrade = double_gold};
    pf_app *app = begin(&third, "old", NULL);
    assert_true(pf_restore_game(app, "one"));
    assert_int_equal(*(int32_t *)pf_state(app), 140);
    close_app(app);
}

static bool count_copies(void *count, const char *name) {
    *(int *)count += strstr(name, "one.sav.kept-") != NULL;
    return true;
}

TEST(with_no_upgrade_a_save_is_refused_and_outlives_its_slot) {
    save_a_world("kept");
    const pf_save_layout others[] = {{0, sizeof(World), parts},
                                     {1, sizeof(World) + 8, parts},
                                     {1, sizeof(World), parts + 1},
                                     {2, sizeof(World), parts}};
    for (int i = 0; i < PF_COUNT(others); i++) {
        pf_app *app = begin(&others[i], "kept", NULL);
        assert_int_equal(pf_describe_slot(app, "one").status, PF_SLOT_REFUSED);
        assert_string_equal(pf_describe_slot(app, "one").label, "Day 3");
        assert_false(pf_restore_game(app, "one"));
        if (i == PF_COUNT(others) - 1) {
            pf_save_game(app, "one", "New");
        }
        close_app(app);
    }
    int copies = 0;
    pf__folder_list(scratch_path("kept"), count_copies, &copies, NULL);
    assert_int_equal(copies, 1);
}

/* The same game, built on a Pageflip whose pf_menu has gained a field at its front. */
typedef struct LaterMenu {
    int32_t columns[2];
    pf_menu rest;
} LaterMenu;

typedef struct LaterWorld {
    int32_t gold;
    struct {
        int32_t health;
        LaterMenu bag;
    } heroes[2];
    pf_changes changes[PF_CHANGES(2)];
    int64_t last;
} LaterWorld;

static bool migrate_menu(void *member, size_t size, Span stored, uint32_t version) {
    LaterMenu *menu = member;
    assert_true(version == 1 && size == sizeof *menu && stored.length == sizeof menu->rest);
    menu->columns[0] = 1;
    memcpy(&menu->rest, stored.text, stored.length);
    return true;
}

TEST(a_later_pageflip_migrates_its_own_types) {
    save_a_world("later");
    const SavedType types[] = {{"pf_menu", sizeof(LaterMenu), 2, .migrate = migrate_menu},
                               {"pf_changes", sizeof(pf_changes), 1},
                               {0}};
    const pf_part same_source[] = {PF_PART(LaterWorld, changes, pf_changes),
                                   PF_PART_OF_EACH(LaterWorld, heroes, bag, pf_menu),
                                   {0}};
    pf_bytes file = pf_file_read(scratch_path("later/one.sav"), NULL);
    SaveContents contents;
    StoredWorld stored;
    WorldShape shape;
    LaterWorld world = {0};
    assert_true(pf__save_decode(file.data, file.size, &contents, NULL));
    assert_true(pf__world_open(&stored, contents.data, NULL));
    assert_true(
        pf__world_shape(&shape, &(pf_save_layout){1, sizeof world, same_source}, types, NULL));
    assert_true(pf__world_decode(&stored, &shape, &world, NULL));
    assert_true(world.gold == 70 && world.heroes[1].health == 9 && world.last == -5);
    assert_int_equal(world.heroes[1].bag.columns[0], 1);
    assert_string_equal(world.heroes[1].bag.rest.opaque.text, "Bag");

    /* The other way round is refused. */
    Buffer newer = {0};
    pf__world_encode(&newer, &shape, &world, "");
    pf_app *app = begin(&layout, "later", NULL);
    pf_write_save(app, "two", newer.data, newer.size);
    step(app);
    assert_int_equal(pf_describe_slot(app, "two").status, PF_SLOT_REFUSED);
    close_app(app);
    pf__buffer_free(&newer);
    pf__world_shape_free(&shape);
    pf_bytes_free(&file);
}

TEST(a_faulty_layout_is_named_in_load) {
    const struct {
        pf_part parts[3];
        const char *words;
    } cases[] = {
        {{PF_PART(World, gold, pf_menu)}, "byte 0 is not a pf_menu"},
        {{PF_PART(World, last, pf_rng)}, "pf_rng is not one of"},
        {{parts[0], parts[0]}, "overlaps"},
    };
    for (int i = 0; i < PF_COUNT(cases); i++) {
        pf_app *app = open_app((pf_config){.state_size = sizeof(Game)});
        pf_set_save_layout(app, &(pf_save_layout){1, sizeof(World), cases[i].parts});
        close_failed(app, cases[i].words);
    }
}

RUN_TESTS(cmocka_unit_test(a_world_loads_in_mid_run_and_leaves_the_rest_of_the_state),
          cmocka_unit_test(a_replay_holds_the_slots_that_were_read_and_touches_no_file),
          cmocka_unit_test(upgrades_run_in_turn),
          cmocka_unit_test(with_no_upgrade_a_save_is_refused_and_outlives_its_slot),
          cmocka_unit_test(a_later_pageflip_migrates_its_own_types),
          cmocka_unit_test(a_faulty_layout_is_named_in_load))
