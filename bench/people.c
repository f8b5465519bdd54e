/* A whole day in a city of 1,000 or 10,000 people. Its clock and its steps are about five times as
 * fast as the defaults, so that a tick has that much more to do. */
#include "bench.h"
#include "city.h"

/* With fewer than three districts, the ring would have short cuts and less to do for each person.
 */
enum { DISTRICT = 200, TICKS_A_MINUTE = 12, PACE = 3, DAY = PF_MINUTES_A_DAY * TICKS_A_MINUTE };

typedef struct City {
    pf_town *town;
    pf_people *people, *people_at_dawn;
    size_t size;
    pf_changes changes[PF_CHANGES(4000)], changes_at_dawn[PF_CHANGES(4000)];
} City;

static void destroy_gfx(void *gfx) { pf_gfx_destroy(gfx); }
static void destroy_data(void *data) { pf_data_destroy(data); }
static void destroy_town(void *town) { pf_town_destroy(town); }

static void build(Run *run, City *city, int people) {
    pf_gfx *gfx = bench_keep(run, pf_gfx_create(NULL, NULL), destroy_gfx);
    CityDesc desc = {people / DISTRICT, DISTRICT, TICKS_A_MINUTE, PACE};
    pf_data *data = bench_keep(run, city_data(gfx, desc, NULL), destroy_data);
    city->town = bench_keep(run, pf_town_create(gfx, data, NULL), destroy_town);
    city->size = (size_t)PF_PEOPLE(people) * sizeof(pf_people);
    city->people = bench_allocate(run, city->size);
    city->people_at_dawn = bench_allocate(run, city->size);
    pf_reset_changes(city->changes_at_dawn, sizeof city->changes_at_dawn);
    if (pf_people_count(city->town) != people ||
        !pf_start_people(city->town, city->people_at_dawn, city->size, city->changes_at_dawn, 1,
                         NULL)) {
        bench_fail("a city of %d could not be started", people);
    }
}

static void prepare_town(Run *run) {
    run->data = bench_allocate(run, sizeof(City));
    build(run, run->data, 1000);
}

static void prepare_both(Run *run) {
    City *cities = run->data = bench_allocate(run, 2 * sizeof(City));
    build(run, &cities[0], 10000);
    build(run, &cities[1], 1000);
}

static void live(void *data, int first, int end) {
    City *city = data;
    if (first == 0) {
        memcpy(city->people, city->people_at_dawn, city->size);
        memcpy(city->changes, city->changes_at_dawn, sizeof city->changes);
    }
    for (int tick = first; tick < end; tick++) {
        pf_update_people(city->town, city->people, city->changes);
    }
}

static void live_in_second(void *data, int first, int end) { live((City *)data + 1, first, end); }

const Scene people_scenes[] = {
    {.name = "npc1000",
     .unit = "tick",
     .items = DAY,
     .sizeless = true,
     .max_rounds = 5,
     .chunks = PF_MINUTES_A_DAY,
     .prepare = prepare_town,
     .ours = live},
    {.name = "npc1000max",
     .unit = "slowest tick",
     .items = DAY,
     .sizeless = true,
     .max_rounds = 5,
     .chunks = DAY,
     .takes_slowest = true,
     .prepare = prepare_town,
     .ours = live},
    {.name = "npc10000",
     .unit = "tick",
     .items = DAY,
     .sizeless = true,
     .max_rounds = 5,
     .chunks = PF_MINUTES_A_DAY,
     .prepare = prepare_both,
     .ours = live,
     .peers = {{"ours_1000", live_in_second}}},
    {0},
};
