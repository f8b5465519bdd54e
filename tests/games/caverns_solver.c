/* Finds a way through a level of Caverns that takes every gem and no wound, and prints it as a
 * replay. It changes its buttons only ten times a second, as a person might.
 *
 *     ninja -C build caverns_solver
 *     build/bin/caverns_solver --headless --ticks 1 --set level=2 > tests/games/caverns_2.replay
 */
#include <stdio.h>
#include <stdlib.h>

#include "cave.h"
#include "levels.h"

enum {
    STEP = 6,
    MAX_NODES = 1 << 16,
    MAX_KEPT = 1 << 15,
    MAX_STEPS = 8000,
    SIDE = 256,
    FAR = 9999
};
enum { SEEN_SLOTS = 1 << 22 };

static const Buttons MOVES[] = {{1},          {-1},    {0},    {1, 0, true}, {-1, 0, true},
                                {0, 0, true}, {0, -1}, {0, 1}, {0, 1, true}};

typedef struct Node {
    int parent, move, steps, score;
    Cave *cave; /* until it has been tried */
} Node;

static const pf_gfx *gfx;
static Node nodes[MAX_NODES];
static int queue[MAX_NODES];
static int node_count, queued;
static bool seen[SEEN_SLOTS];
static int distances[SIDE][SIDE];
static int route[MAX_STEPS];
static int route_length;

static bool is_open(const Cave *cave, int column, int row) {
    pf_rect cells = pf_describe_map(gfx, cave->map).cells;
    return pf_rect_contains(cells, column, row) && column < SIDE && row < SIDE &&
           pf_shape_at(gfx, cave->map, NULL, column, row).kind != PF_SHAPE_SOLID;
}

/* Cells of open air between each place and this one. */
static void measure_from(const Cave *cave, pf_point at) {
    static pf_point cells[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        distances[i / SIDE][i % SIDE] = FAR;
    }
    cells[0] = (pf_point){at.x / TILE, at.y / TILE};
    distances[cells[0].y][cells[0].x] = 0;
    for (int next = 0, count = 1; next < count; next++) {
        for (int way = 0; way < 4; way++) {
            pf_point from = cells[next];
            pf_point to = {from.x + (way == 0) - (way == 1), from.y + (way == 2) - (way == 3)};
            if (is_open(cave, to.x, to.y) && distances[to.y][to.x] == FAR) {
                distances[to.y][to.x] = distances[from.y][from.x] + 1;
                cells[count++] = to;
            }
        }
    }
}

static int distance_to(pf_rect box) {
    pf_point at = middle_of(box);
    return distances[pf_clamp(at.y / TILE, 0, SIDE - 1)][pf_clamp(at.x / TILE, 0, SIDE - 1)];
}

static pf_rect exit_of(const Cave *cave) {
    int i = 0;
    while (cave->things[i].kind != DOORWAY && cave->things[i].kind != HEART_STONE) {
        i++;
    }
    return cave->things[i].box;
}

/* In a level that is a climb, what is lower comes first. */
static int urgency(pf_rect bounds, pf_rect box) {
    return distance_to(box) + (bounds.height > bounds.width ? box.y : 0);
}

/* Of the gems and keys that are left, the furthest from the exit; with none, the exit. */
static pf_rect next_goal(const Cave *cave) {
    pf_cell gems[MAX_GEMS];
    pf_rect bounds = pf_describe_map(gfx, cave->map).bounds;
    int count = pf_touched_tiles(gfx, cave->map, cave->changes, bounds, "gem", gems, MAX_GEMS);
    pf_rect goal = exit_of(cave);
    measure_from(cave, middle_of(goal));
    for (int i = 0; i < count; i++) {
        goal = urgency(bounds, gems[i].box) > urgency(bounds, goal) ? gems[i].box : goal;
    }
    for (int i = 0; i < cave->thing_count; i++) {
        const Thing *thing = &cave->things[i];
        if (thing->kind == KEY && !thing->used_at &&
            urgency(bounds, thing->box) > urgency(bounds, goal)) {
            goal = thing->box;
        }
    }
    return goal;
}

static bool is_reached(const Cave *cave, pf_rect goal, int keys_before) {
    pf_terrain terrain = cave_terrain(cave, gfx);
    if (pf_rects_overlap(goal, exit_of(cave))) {
        return cave->hero.state == HERO_LEAVING;
    }
    bool is_gem = pf_touches(&(pf_terrain){gfx, cave->map}, goal, "gem", NULL);
    return is_gem ? !pf_touches(&terrain, goal, "gem", NULL) : cave->keys > keys_before;
}

/* False if the move ends in harm. */
static bool play(Cave *cave, int move, int move_before) {
    for (int tick = 0; tick < STEP; tick++) {
        Buttons buttons = MOVES[move];
        buttons.jump_began = tick == 0 && buttons.jump && !MOVES[move_before].jump;
        cave_tick(cave, gfx, buttons);
    }
    return cave->hero.hearts == FULL_HEARTS && cave->hero.safe == 0 && cave->deaths == 0;
}

/* Whether the hero could stop here for a while, or on a slab for a moment. */
static bool can_rest(const Cave *cave) {
    Cave later = *cave;
    const pf_body *body = &cave->hero.body;
    bool on_slab = body->platform && cave->machines[body->platform - 1].kind == SLAB;
    bool safe = (body->on_floor || body->climbing) && !on_slab && cave->hero.air == FULL_AIR;
    for (int i = 0; i < 4 && safe; i++) {
        safe = play(&later, 2, 2);
    }
    return safe;
}

static bool is_new(const Node *node, const Cave *cave, bool reached) {
    const pf_body *body = &cave->hero.body;
    int key[] = {body->box.x / 6, body->box.y / 6,        body->dx / PF_ONE, body->dy / PF_ONE / 2,
                 body->climbing,  MOVES[node->move].jump, cave->ticks / 36,  reached};
    bool *slot = &seen[pf_hash(key, sizeof key, 0) % SEEN_SLOTS];
    bool was_seen = *slot;
    *slot = true;
    return !was_seen;
}

/* The queue is a heap, with the lowest score first. */
static void push(Node node, const Cave *cave) {
    node.cave = malloc(sizeof *cave);
    if (!node.cave) {
        abort();
    }
    *node.cave = *cave;
    int at = queued++;
    for (; at > 0 && nodes[queue[(at - 1) / 2]].score > node.score; at = (at - 1) / 2) {
        queue[at] = queue[(at - 1) / 2];
    }
    queue[at] = node_count;
    nodes[node_count++] = node;
    if (queued > MAX_KEPT) {
        free(nodes[queue[--queued]].cave);
    }
}

static int pop(void) {
    int first = queue[0];
    int last = queue[--queued];
    int at = 0;
    for (int child = 1; child < queued; at = child, child = 2 * at + 1) {
        child += child + 1 < queued && nodes[queue[child + 1]].score < nodes[queue[child]].score;
        if (nodes[queue[child]].score >= nodes[last].score) {
            break;
        }
        queue[at] = queue[child];
    }
    queue[at] = last;
    return first;
}

/* Adds the moves to the next goal to the route, and plays them. */
static bool go_on(Cave *cave) {
    pf_rect goal = next_goal(cave);
    bool is_last = pf_rects_overlap(goal, exit_of(cave));
    measure_from(cave, middle_of(goal));
    memset(seen, 0, sizeof seen);
    node_count = 0;
    push((Node){.move = route_length ? route[route_length - 1] : 2, .steps = route_length}, cave);
    Node found = {0};
    while (queued > 0 && !found.steps && node_count < MAX_NODES - PF_COUNT(MOVES)) {
        int from = pop();
        for (int move = 0; move < PF_COUNT(MOVES) && !found.steps; move++) {
            Cave next = *nodes[from].cave;
            Node node = {from, move, nodes[from].steps + 1};
            bool safe = play(&next, move, nodes[from].move) && node.steps < MAX_STEPS;
            bool reached = is_reached(&next, goal, cave->keys);
            if (!safe || (next.hero.state == HERO_LEAVING && !is_last)) {
                continue;
            }
            if (reached && (is_last || can_rest(&next))) {
                found = node;
                *cave = next;
            } else if (is_new(&node, &next, reached)) {
                node.score = node.steps + (reached ? -10 : 3 * distance_to(next.hero.body.box));
                push(node, &next);
            }
        }
        free(nodes[from].cave);
    }
    while (queued > 0) {
        free(nodes[queue[--queued]].cave);
    }
    for (Node node = found; node.steps > route_length; node = nodes[node.parent]) {
        route[node.steps - 1] = node.move;
    }
    route_length = found.steps;
    if (!found.steps) {
        fprintf(stderr, "found no way from column %d, row %d to column %d, row %d\n",
                cave->hero.body.box.x / TILE, cave->hero.body.box.y / TILE, goal.x / TILE,
                goal.y / TILE);
    }
    return found.steps > 0;
}

static void print_route(int level) {
    static const char *const names[] = {"left", "right", "up", "down", "jump"};
    bool held[PF_COUNT(names)] = {0};
    printf("pageflip-replay 1\ngame caverns\nseed 1\nset level=%d\n", level);
    for (int step = 0; step <= route_length; step++) {
        Buttons now = step < route_length ? MOVES[route[step]] : (Buttons){0};
        bool wanted[] = {now.x<0, now.x> 0, now.y<0, now.y> 0, now.jump};
        if (memcmp(held, wanted, sizeof held) == 0) {
            continue;
        }
        printf("%d", step * STEP);
        for (int i = 0; i < PF_COUNT(names); i++) {
            if (held[i] != wanted[i]) {
                printf(" %c%s", wanted[i] ? '+' : '-', names[i]);
            }
            held[i] = wanted[i];
        }
        printf("\n");
    }
    printf("end %d\n", route_length * STEP + 3 * SECOND);
}

int main(int argc, char **argv) {
    pf_app *app = pf_open(&(pf_config){0}, argc, argv);
    int level = pf_param_int(app, "level", 1, LEVEL_COUNT, 1);
    Cave cave;
    gfx = pf_app_gfx(app);
    levels_load(app);
    bool solved = cave_start(&cave, gfx, level_map(level - 1)) == NULL;
    while (solved && cave.hero.state != HERO_LEAVING) {
        solved = go_on(&cave);
    }
    if (solved) {
        print_route(level);
    }
    return pf_close(app) | !solved;
}
