/* Paths, flow fields and field of view, beside libtcod; and a crowd that chases. libtcod is given
 * its own copy of the map beforehand, and cuts corners, so Pageflip does too. Its TCOD_pf
 * calls are no route, since they take no notice of walls. */
#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "world/bound_cells.h"

enum { MAX_SIDE = 128, TILE = 16, ITEMS = 64, CHASERS = 500 };
enum { FLOOR, WALL, MUD, MUD_COST = 4 };

typedef enum Land { ROOMS, CAVES, PILLARS } Land;

typedef struct Setting {
    Land land;
    pf_size size;
    int radius;
    bool four_ways, has_mud;
} Setting;

typedef struct Trips {
    Setting setting;
    pf_rng rng;
    uint8_t cells[MAX_SIDE][MAX_SIDE], costs[MAX_SIDE][MAX_SIDE], seen[MAX_SIDE][MAX_SIDE];
    pf_terrain terrain;
    pf_path_options options;
    pf_point from[ITEMS], to[ITEMS], path[MAX_SIDE * MAX_SIDE];
    pf_flow flow[PF_FLOW(MAX_SIDE, MAX_SIDE)];
    TCOD_Map *map;
    TCOD_path_t astar;
    TCOD_dijkstra_t dijkstra;
    pf_body chasers[CHASERS], starts[CHASERS];
    int32_t answers[ITEMS];
} Trips;

/* ---- Maps ---- */

static void dig(Trips *scene, pf_point a, pf_point b) {
    for (int y = pf_min(a.y, b.y); y <= pf_max(a.y, b.y); y++) {
        memset(&scene->cells[y][pf_min(a.x, b.x)], FLOOR, (size_t)abs(a.x - b.x) + 1);
    }
}

/* One room to each square of 16 cells, with corridors to the rooms before and above. */
static void dig_rooms(Trips *scene, pf_size size) {
    pf_point middles[MAX_SIDE / 16][MAX_SIDE / 16];
    for (int y = 0; y < size.height / 16; y++) {
        for (int x = 0; x < size.width / 16; x++) {
            pf_point *at = &middles[y][x];
            at->x = x * 16 + pf_rng_range(&scene->rng, 7, 8);
            at->y = y * 16 + pf_rng_range(&scene->rng, 7, 8);
            int across = pf_rng_range(&scene->rng, 3, 6);
            int down = pf_rng_range(&scene->rng, 3, 6);
            dig(scene, (pf_point){at->x - across, at->y - down},
                (pf_point){at->x + across, at->y + down});
            if (x > 0 && (y == 0 || pf_rng_range(&scene->rng, 0, 1))) {
                dig(scene, *at, (pf_point){middles[y][x - 1].x, at->y});
            }
            if (y > 0) {
                dig(scene, *at, (pf_point){at->x, middles[y - 1][x].y});
            }
        }
    }
}

static void smooth(Trips *scene, pf_size size) {
    memcpy(scene->seen, scene->cells, sizeof scene->seen);
    for (int y = 1; y < size.height - 1; y++) {
        for (int x = 1; x < size.width - 1; x++) {
            int walls = 0;
            for (int i = 0; i < 9; i++) {
                walls += scene->seen[y + i / 3 - 1][x + i % 3 - 1];
            }
            scene->cells[y][x] = walls >= 5;
        }
    }
}

static void make_land(Trips *scene) {
    Setting setting = scene->setting;
    memset(scene->cells, WALL, sizeof scene->cells);
    for (int y = 1; y < setting.size.height - 1 && setting.land != ROOMS; y++) {
        for (int x = 1; x < setting.size.width - 1; x++) {
            scene->cells[y][x] =
                pf_rng_range(&scene->rng, 0, 99) < (setting.land == CAVES ? 43 : 10);
        }
    }
    for (int i = 0; i < 4 && setting.land == CAVES; i++) {
        smooth(scene, setting.size);
    }
    if (setting.land == ROOMS) {
        dig_rooms(scene, setting.size);
    }
    for (int i = 0; i < MAX_SIDE * MAX_SIDE; i++) {
        uint8_t *cell = &scene->cells[i / MAX_SIDE][i % MAX_SIDE];
        if (setting.has_mud && *cell == FLOOR && (i / MAX_SIDE / 5 + i % MAX_SIDE / 3) % 4 == 0) {
            *cell = MUD;
        }
        scene->costs[i / MAX_SIDE][i % MAX_SIDE] = *cell == WALL ? 0 : *cell == MUD ? MUD_COST : 1;
    }
}

/* One that has a way to the flow's goal. */
static pf_point joined_cell(Trips *scene) {
    for (;;) {
        int column = pf_rng_range(&scene->rng, 0, MAX_SIDE - 1);
        pf_point cell = {column, pf_rng_range(&scene->rng, 0, MAX_SIDE - 1)};
        if (pf_flow_distance(scene->flow, cell) != PF_UNREACHED) {
            return cell;
        }
    }
}

static void destroy_gfx(void *gfx) { pf_gfx_destroy(gfx); }
static void destroy_map(void *map) { TCOD_map_delete(map); }
static void destroy_astar(void *astar) { TCOD_path_delete(astar); }
static void destroy_dijkstra(void *dijkstra) { TCOD_dijkstra_delete(dijkstra); }

static float cost_of_step(int from_x, int from_y, int x, int y, void *data) {
    (void)from_x;
    (void)from_y;
    return ((const Trips *)data)->costs[y][x];
}

static void prepare_libtcod(Run *run, Trips *scene) {
    pf_size size = scene->setting.size;
    float diagonal = scene->setting.four_ways ? 0 : 1.4F;
    scene->map = bench_keep(run, TCOD_map_new(size.width, size.height), destroy_map);
    for (int i = 0; i < size.width * size.height; i++) {
        bool is_open = scene->cells[i / size.width][i % size.width] != WALL;
        TCOD_map_set_properties(scene->map, i % size.width, i / size.width, is_open, is_open);
    }
    scene->astar = bench_keep(
        run,
        scene->setting.has_mud
            ? TCOD_path_new_using_function(size.width, size.height, cost_of_step, scene, diagonal)
            : TCOD_path_new_using_map(scene->map, diagonal),
        destroy_astar);
    scene->dijkstra = bench_keep(run, TCOD_dijkstra_new(scene->map, diagonal), destroy_dijkstra);
}

static void prepare(Run *run) {
    static const pf_tile_rule rules[] = {
        {.first = WALL, .shape = {PF_SHAPE_SOLID}}, {.first = MUD, .class_name = "mud"}, {0}};
    Trips *scene = run->data = bench_allocate(run, sizeof *scene);
    Setting setting = scene->setting = *(const Setting *)run->options;
    make_land(scene);
    pf_gfx *gfx = bench_keep(run, pf_gfx_create(NULL, NULL), destroy_gfx);
    pf_map_desc desc = {.column_count = setting.size.width,
                        .row_count = setting.size.height,
                        .bytes = scene->cells[0],
                        .rules = rules};
    scene->terrain = (pf_terrain){gfx, pf_map_create(gfx, &desc, NULL)};
    pf__bind_layer(map_of(gfx, scene->terrain.map), 0, PF_CELLS(scene->cells), NULL);
    scene->options = (pf_path_options){.four_ways = setting.four_ways,
                                       .cuts_corners = true,
                                       .classes = {{setting.has_mud ? "mud" : NULL, MUD_COST}}};
    pf_point middle = {setting.size.width / 2, setting.size.height / 2 + 8};
    while (scene->cells[middle.y][middle.x] == WALL) {
        middle.x++;
    }
    pf_flow_to_cells(scene->flow, sizeof scene->flow, &scene->terrain, &middle, 1, NULL);
    for (int i = 0; i < ITEMS; i++) {
        scene->from[i] = joined_cell(scene);
        do {
            scene->to[i] = joined_cell(scene);
        } while (setting.radius && pf_length(scene->to[i].x - scene->from[i].x,
                                             scene->to[i].y - scene->from[i].y) > setting.radius);
    }
    prepare_libtcod(run, scene);
    run->output = scene->answers;
    run->output_size = sizeof scene->answers;
}

/* ---- Paths: the answer is the cost ---- */

static int cost_of_path(const Trips *scene, pf_point from, int count) {
    int cost = 0;
    for (int i = 0; i < count; from = scene->path[i++]) {
        pf_point to = scene->path[i];
        cost += scene->costs[to.y][to.x] * (to.x != from.x && to.y != from.y ? 14 : PF_STEP);
    }
    return cost;
}

static int our_path(Trips *scene, int i) {
    int count = pf_plan_path(&scene->terrain, scene->from[i], scene->to[i], scene->path,
                             PF_COUNT(scene->path), &scene->options);
    return cost_of_path(scene, scene->from[i], count);
}

static int libtcod_path(Trips *scene, int i) {
    TCOD_path_compute(scene->astar, scene->from[i].x, scene->from[i].y, scene->to[i].x,
                      scene->to[i].y);
    int count = 0;
    while (TCOD_path_walk(scene->astar, &scene->path[count].x, &scene->path[count].y, false)) {
        count++;
    }
    return cost_of_path(scene, scene->from[i], count);
}

/* ---- Flows: the answer is a sum of some distances ---- */

#define SUM_OF_DISTANCES(distance)                                                                 \
    int sum = 0;                                                                                   \
    for (const pf_point *cell = scene->to; cell < scene->to + ITEMS; cell++) {                     \
        sum += (distance);                                                                         \
    }                                                                                              \
    return sum

static int our_flow(Trips *scene, int i) {
    pf_flow_to_cells(scene->flow, sizeof scene->flow, &scene->terrain, &scene->from[i], 1,
                     &scene->options);
    SUM_OF_DISTANCES(pf_flow_distance(scene->flow, *cell));
}

static int libtcod_flow(Trips *scene, int i) {
    TCOD_dijkstra_compute(scene->dijkstra, scene->from[i].x, scene->from[i].y);
    SUM_OF_DISTANCES(
        (int)(TCOD_dijkstra_get_distance(scene->dijkstra, cell->x, cell->y) * PF_STEP + 0.5F));
}

/* ---- Field of view: the answer is which of some cells round the eye are in sight ---- */

#define SAMPLE_OF_VIEW(is_seen)                                                                    \
    int bits = 0;                                                                                  \
    for (int at = 0; at < 25; at++) {                                                              \
        int x = pf_clamp(eye.x + (at % 5 - 2) * 3, 0, scene->setting.size.width - 1);              \
        int y = pf_clamp(eye.y + (at / 5 - 2) * 2, 0, scene->setting.size.height - 1);             \
        bits |= (is_seen) << at;                                                                   \
    }                                                                                              \
    return bits

static int our_view(Trips *scene, int i) {
    pf_point eye = scene->from[i];
    pf_size size = scene->setting.size;
    uint8_t *seen = scene->seen[0];
    pf_look_from((pf_cell_array){seen, 1, size.width, size.height}, &scene->terrain, eye,
                 &(pf_sight_options){.radius = scene->setting.radius});
    SAMPLE_OF_VIEW(seen[y * size.width + x] == PF_IN_SIGHT);
}

static int libtcod_view(Trips *scene, int i, TCOD_fov_algorithm_t algorithm) {
    pf_point eye = scene->from[i];
    if (TCOD_map_compute_fov(scene->map, eye.x, eye.y, scene->setting.radius, true, algorithm) <
        0) {
        bench_fail("libtcod found no field of view");
    }
    SAMPLE_OF_VIEW(scene->map->cells[y * scene->map->width + x].fov);
}

/* The floor: each cell within reach is read and written once, with no geometry. */
static int mark_cells(Trips *scene, int i) {
    const pf_size size = scene->setting.size;
    const int reach = scene->setting.radius ? scene->setting.radius : MAX_SIDE;
    const pf_point eye = scene->from[i];
    const pf_rect box =
        pf_rect_intersection((pf_rect){0, 0, size.width, size.height},
                             (pf_rect){eye.x - reach, eye.y - reach, 2 * reach + 1, 2 * reach + 1});
    for (int y = box.y; y < box.y + box.height; y++) {
        memcpy(&scene->seen[y][box.x], &scene->cells[y][box.x], (size_t)box.width);
    }
    return box.width;
}

/* ---- Chasers: an item is a whole tick, with a goal that moves on each ---- */

static pf_rect hero_at(const Trips *scene, int tick) {
    pf_point cell = scene->path[tick / 8];
    return (pf_rect){cell.x * TILE + tick % 4, cell.y * TILE + 2, 12, 12};
}

static int chase(Trips *scene, int tick) {
    pf_flow_to_box(scene->flow, sizeof scene->flow, &scene->terrain, hero_at(scene, tick), NULL);
    for (int i = 0; i < CHASERS; i++) {
        pf_body_follow(&scene->chasers[i], scene->flow, PF_FIXED(1.25));
    }
    pf_bodies_separate(scene->chasers, CHASERS, sizeof(pf_body), &scene->terrain);
    for (int i = 0; i < CHASERS; i++) {
        pf_body_move(&scene->chasers[i], &scene->terrain);
    }
    return scene->chasers[tick % CHASERS].box.x;
}

/* They have chased for ten seconds, so many are in a throng. */
static void prepare_chase(Run *run) {
    enum { WARM_TICKS = 600 };
    prepare(run);
    Trips *scene = run->data;
    for (int i = 0; i < CHASERS; i++) {
        pf_point cell = joined_cell(scene);
        scene->chasers[i].box = (pf_rect){cell.x * TILE + 3, cell.y * TILE + 3, 10, 10};
    }
    for (int i = 0, count = 0; count * 8 <= WARM_TICKS; i++) {
        count += pf_plan_path(&scene->terrain, scene->from[i], scene->from[i + 1],
                              scene->path + count, 1000, NULL);
    }
    for (int tick = WARM_TICKS; tick > 0; tick--) {
        chase(scene, tick);
    }
    memcpy(scene->starts, scene->chasers, sizeof scene->starts);
}

static void chase_ticks(void *data, int first, int end) {
    Trips *scene = data;
    memcpy(scene->chasers, scene->starts, sizeof scene->starts);
    for (int i = first; i < end; i++) {
        scene->answers[i] = chase(scene, i);
    }
}

#define ANSWER(name, answer) BENCH_TURNS(name, Trips, scene->answers[i] = (answer))

ANSWER(paths, our_path(scene, i))
ANSWER(tcod_paths, libtcod_path(scene, i))
ANSWER(flows, our_flow(scene, i))
ANSWER(tcod_flows, libtcod_flow(scene, i))
ANSWER(views, our_view(scene, i))
ANSWER(marks, mark_cells(scene, i))
ANSWER(tcod_symmetric, libtcod_view(scene, i, FOV_SYMMETRIC_SHADOWCAST))
ANSWER(tcod_shadow, libtcod_view(scene, i, FOV_SHADOW))
ANSWER(tcod_restrictive, libtcod_view(scene, i, FOV_RESTRICTIVE))
ANSWER(tcod_basic, libtcod_view(scene, i, FOV_BASIC))

#define COMMON(...) .sizeless = true, OPTIONS(Setting, __VA_ARGS__)
#define PATH(name, tolerance, ...)                                                                 \
    {                                                                                              \
        name, "path", ITEMS, COMMON(__VA_ARGS__), .prepare = prepare, .ours = paths, .peers = {    \
            {"libtcod", tcod_paths, tolerance}                                                     \
        }                                                                                          \
    }
#define FLOW(name, ...)                                                                            \
    {                                                                                              \
        name, "field", 16, COMMON(__VA_ARGS__), .prepare = prepare, .ours = flows, .peers = {      \
            {"libtcod", tcod_flows}                                                                \
        }                                                                                          \
    }
/* Its symmetric method is ours, but with slopes in floats; the others only come near to that. */
#define VIEW(name, ...)                                                                            \
    {                                                                                              \
        name, "view", ITEMS, COMMON(__VA_ARGS__),                                                  \
            .prepare = prepare, .ours = views, .floor = marks, .peers = {                          \
                {"libtcod symmetric", tcod_symmetric, 0.03},                                       \
                {"libtcod shadow", tcod_shadow, 0.5},                                              \
                {"libtcod restrictive", tcod_restrictive, 0.5},                                    \
                {"libtcod basic", tcod_basic, 0.5}                                                 \
            }                                                                                      \
    }
#define CHASE(name, ...)                                                                           \
    {                                                                                              \
        name, "tick", ITEMS, COMMON(__VA_ARGS__), .chunks = 4, .prepare = prepare_chase,           \
                                                  .ours = chase_ticks                              \
    }
#define LARGE                                                                                      \
    { MAX_SIDE, MAX_SIDE }
#define SMALL                                                                                      \
    { 80, 48 }

const Scene path_scenes[] = {
    PATH("path_rooms", 0, ROOMS, LARGE),
    PATH("path_caves", 0, CAVES, LARGE),
    PATH("path_pillars", 0, PILLARS, LARGE),
    PATH("path_four_ways", 0, CAVES, LARGE, .four_ways = true),
    /* With costs, some of libtcod's paths are a little dearer than they need be. */
    PATH("path_mud", 0.1, CAVES, LARGE, .has_mud = true),
    PATH("path_short", 0, ROOMS, SMALL, .radius = 12),
    FLOW("flow_rooms", ROOMS, LARGE),
    FLOW("flow_caves", CAVES, LARGE),
    FLOW("flow_pillars", PILLARS, LARGE),
    FLOW("flow_four_ways", CAVES, LARGE, .four_ways = true),
    FLOW("flow_small", ROOMS, SMALL),
    VIEW("view_rooms", ROOMS, LARGE, .radius = 10),
    VIEW("view_caves", CAVES, LARGE, .radius = 20),
    VIEW("view_pillars", PILLARS, LARGE),
    VIEW("view_small", ROOMS, SMALL, .radius = 10),
    CHASE("chase_rooms", ROOMS, LARGE),
    CHASE("chase_caves", CAVES, LARGE),
    CHASE("chase_pillars", PILLARS, LARGE),
    {0},
};
