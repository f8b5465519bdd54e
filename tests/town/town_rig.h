/* Towns made from text. Single quotes in their JSON stand for double ones. */
#ifndef PF_TESTS_TOWN_TOWN_RIG_H
#define PF_TESTS_TOWN_TOWN_RIG_H

#include "support/support.h"

#define PLAN(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { RIG_PEOPLE = 320, RIG_SIDE = 128, RIG_MAPS = 8, CELL = 16 };

typedef struct State {
    pf_people people[PF_PEOPLE(RIG_PEOPLE)];
    pf_changes changes[PF_CHANGES(200)];
} State;

typedef struct Rig {
    pf_gfx *gfx;
    pf_map maps[RIG_MAPS];
    int map_count;
    pf_data *data;
    pf_town *town;
    pf_town_options options;
    pf_error error;
    State now;
    pf_news_list news;
} Rig;

static inline int open_rig(void **state) {
    Rig *rig = calloc(1, sizeof *rig);
    assert_non_null(rig);
    rig->gfx = pf_gfx_create(NULL, NULL);
    *state = rig;
    return 0;
}

static inline void drop_town(Rig *rig) {
    pf_town_destroy(rig->town);
    pf_data_destroy(rig->data);
    rig->town = NULL;
    rig->data = NULL;
}

static inline int close_rig(void **state) {
    Rig *rig = *state;
    drop_town(rig);
    pf_gfx_destroy(rig->gfx);
    free(rig);
    return 0;
}

#define TOWN_TEST(name) cmocka_unit_test_setup_teardown(name, open_rig, close_rig)

static inline pf_map add_map(Rig *rig, const char *name, const char *const *rows) {
    static const pf_tile_rule rules[] = {{"+", .class_name = "door"},
                                         {"/", .class_name = "open_door"},
                                         {"b", .class_name = "bed"},
                                         {"c", .class_name = "chair"},
                                         {"l", .class_name = "lamp"},
                                         {"*", .class_name = "lit_lamp"},
                                         {"~", .class_name = "mud"},
                                         {"=", .class_name = "road"},
                                         {0}};
    pf_map_desc desc = {.name = name,
                        .rows = rows,
                        .legend = " #+/bcl*~=",
                        .markers = "ABCDEF",
                        .solid = "#+l*",
                        .rules = rules};
    pf_map map = pf_map_create(rig->gfx, &desc, &rig->error);
    if (!map.id) {
        fail_msg("%s", rig->error.message);
    }
    int index = 0;
    while (index < rig->map_count && rig->maps[index].id != map.id) {
        index++;
    }
    rig->map_count = pf_max(rig->map_count, index + 1);
    return rig->maps[index] = map;
}

/* Replaces the town, and leaves the state as it is. */
static inline bool try_town(Rig *rig, const char *json) {
    drop_town(rig);
    char *copy = strdup(json);
    assert_non_null(copy);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    rig->data = pf_data_decode(copy, strlen(copy), "town.json", &rig->error);
    free(copy);
    rig->options.error = &rig->error;
    rig->town = rig->data ? pf_town_create(rig->gfx, rig->data, &rig->options) : NULL;
    return rig->town != NULL;
}

static inline void restart(Rig *rig, uint64_t seed) {
    State *now = &rig->now;
    pf_reset_changes(now->changes, sizeof now->changes);
    if (!pf_start_people(rig->town, now->people, sizeof now->people, now->changes, seed,
                         &rig->error)) {
        fail_msg("%s", rig->error.message);
    }
}

static inline void start_town(Rig *rig, const char *json) {
    if (!try_town(rig, json)) {
        fail_msg("%s", rig->error.message);
    }
    restart(rig, 1);
}

static inline pf_person person(const Rig *rig, int who) {
    return pf_describe_person(rig->town, rig->now.people, who);
}

static inline pf_spot spot(const Rig *rig, int column, int row) {
    return (pf_spot){rig->maps[0], column, row};
}

static inline bool same_spot(pf_spot a, pf_spot b) {
    return a.map.id == b.map.id && a.column == b.column && a.row == b.row;
}

static inline const char *class_at(const Rig *rig, pf_spot at) {
    pf_tile tile = pf_tile_at(rig->gfx, at.map, rig->now.changes, 0, at.column, at.row);
    return pf_describe_tile(rig->gfx, at.map, tile, 0).class_name;
}

#define assert_at(rig, who, at_column, at_row)                                                     \
    do {                                                                                           \
        assert_int_equal(person(rig, who).spot.column, at_column);                                 \
        assert_int_equal(person(rig, who).spot.row, at_row);                                       \
    } while (0)

/* No cell that anyone's box touches is a wall, or is touched by another's. Two who squeeze past
 * each other share their two cells, so each counts for the one that they are stepping to. */
static inline void check_bodies(const Rig *rig) {
    static uint32_t taken[RIG_MAPS][RIG_SIDE][RIG_SIDE];
    static uint32_t check;
    check++;
    for (int who = 0; who < pf_people_count(rig->town); who++) {
        pf_person one = person(rig, who);
        int map = 0;
        while (map < rig->map_count && rig->maps[map].id != one.spot.map.id) {
            map++;
        }
        int x = one.squeezing ? one.spot.column * CELL : one.x;
        int y = one.squeezing ? one.spot.row * CELL : one.y;
        for (int row = y / CELL; one.spot.map.id && row * CELL < y + CELL; row++) {
            for (int column = x / CELL; column * CELL < x + CELL; column++) {
                pf_shape shape = pf_shape_at(rig->gfx, one.spot.map, rig->now.changes, column, row);
                if (shape.kind == PF_SHAPE_SOLID || taken[map][row][column] == check) {
                    fail_msg("%s is in %s at %d, %d", one.name,
                             shape.kind == PF_SHAPE_SOLID ? "a wall" : "someone", column, row);
                }
                taken[map][row][column] = check;
            }
        }
    }
}

static inline void run(Rig *rig, int ticks) {
    for (int i = 0; i < ticks; i++) {
        rig->news = pf_update_people(rig->town, rig->now.people, rig->now.changes);
        check_bodies(rig);
    }
}

/* In the last tick; `who` may be PF_NOBODY for anyone. */
static inline const pf_news *news_of(const Rig *rig, pf_news_kind kind, int who) {
    for (int i = 0; i < rig->news.count; i++) {
        const pf_news *news = &rig->news.items[i];
        if (news->kind == kind && (who == PF_NOBODY || news->who == who)) {
            return news;
        }
    }
    return NULL;
}

static inline pf_news await(Rig *rig, pf_news_kind kind, int who, int ticks) {
    for (int i = 0; i < ticks; i++) {
        run(rig, 1);
        const pf_news *news = news_of(rig, kind, who);
        if (news) {
            return *news;
        }
    }
    fail_msg("no news of kind %d about person %d in %d ticks", kind, who, ticks);
    return (pf_news){0};
}

static inline int minutes(const Rig *rig) {
    return pf_town_clock(rig->town, rig->now.people).minutes;
}

/* Runs until the clock next shows this time. */
static inline void run_until(Rig *rig, int hour, int minute) {
    while (minutes(rig) % PF_MINUTES_A_DAY != hour * 60 + minute) {
        run(rig, 1);
    }
}

#endif
