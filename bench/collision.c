/* Asking what touches what. No peer does this. The yardstick for images is bit masks, made and
 * flipped beforehand; the output is each answer. */
#include "screen.h"

enum { ITEMS = 2048, KINDS = 4, MAX_SIDE = 200, WORDS = MAX_SIDE / 64 + 2, FIELD = 1000 };

typedef struct Look {
    int side;
    int flip;
    bool hollow; /* so that most pairs miss, however close */
    int spread;  /* how far apart they may be; default their side, so their boxes overlap */
} Look;

typedef struct Mask {
    uint64_t rows[MAX_SIDE][WORDS];
} Mask;

typedef struct Contacts {
    pf_gfx *gfx;
    Look look;
    pf_terrain terrain;
    pf_image images[KINDS];
    Mask masks[KINDS], box_mask;
    pf_point items[ITEMS]; /* from one thing to the other */
    pf_rect boxes[ITEMS];
    pf_crowd_slot slots[ITEMS];
    pf_crowd crowd;
    int32_t answers[ITEMS];
} Contacts;

static void make_kind(Run *run, Contacts *scene, int kind) {
    int side = scene->look.side;
    uint8_t *pixels = random_blob(run, side);
    for (int i = 0; scene->look.hollow && i < side * side; i++) {
        pixels[i] = i % side % 4 == kind && i / side % 4 == kind ? pixels[i] : 0;
    }
    scene->images[kind] = sprite_of(run, pixels, side).image;
    pixels = flipped_square(run, pixels, side, scene->look.flip);
    for (int i = 0; i < side * side; i++) {
        scene->masks[kind].rows[i / side][i % side / 64] |= (uint64_t)(pixels[i] != 0)
                                                            << i % side % 64;
        scene->box_mask.rows[i / side][i % side / 64] |= (uint64_t)1 << i % side % 64;
    }
}

static void prepare(Run *run) {
    Contacts *scene = run->data = bench_allocate(run, sizeof *scene);
    Screen *target = screen_of(run);
    Look look = scene->look = *(const Look *)run->options;
    scene->gfx = target->gfx;
    scene->terrain = scattered_walls(run);
    for (int kind = 0; kind < KINDS; kind++) {
        make_kind(run, scene, kind);
    }
    int reach = look.spread ? look.spread : look.side - 1;
    for (int i = 0; i < ITEMS; i++) {
        scene->items[i].x = screen_random(target, -reach, reach);
        scene->items[i].y = screen_random(target, -reach, reach);
        int x = screen_random(target, 0, FIELD);
        scene->boxes[i] = (pf_rect){x, screen_random(target, 0, FIELD), look.side, look.side};
    }
    scene->crowd = pf_crowd_build(scene->slots, scene->boxes, ITEMS, sizeof(pf_rect));
    run->output = scene->answers;
    run->output_size = sizeof scene->answers;
}

/* With b's corner at (x, y) from a's. */
static bool masks_overlap(const Mask *a, const Mask *b, int x, int y, int side) {
    const Mask *left = x < 0 ? b : a;
    const Mask *right = x < 0 ? a : b;
    y = x < 0 ? -y : y;
    x = abs(x);
    for (int word = 0; word * 64 < side - x; word++) {
        for (int row = pf_max(y, 0); row < pf_min(side, side + y); row++) {
            const uint64_t *at = &left->rows[row][word + x / 64];
            if ((at[0] >> x % 64 | at[1] << 1 << (63 - x % 64)) & right->rows[row - y][word]) {
                return true;
            }
        }
    }
    return false;
}

static int count_overlaps(const pf_rect *boxes, int first, pf_rect area) {
    int count = 0;
    for (const pf_rect *box = boxes + first; box < boxes + ITEMS; box++) {
        count += box->x < area.x + area.width && area.x < box->x + box->width &&
                 box->y < area.y + area.height && area.y < box->y + box->height;
    }
    return count;
}

static int count_pairs(const pf_rect *boxes) {
    int count = 0;
    for (int i = 0; i < ITEMS; i++) {
        count += count_overlaps(boxes, i + 1, boxes[i]);
    }
    return count;
}

static int find_pairs(Contacts *scene) {
    pf_crowd crowd = pf_crowd_build(scene->slots, scene->boxes, ITEMS, sizeof(pf_rect));
    return pf_crowd_pairs(&crowd, NULL, 0);
}

static int move_body(const pf_terrain *terrain, pf_rect box, pf_point speed) {
    pf_body body = {box, speed.x * PF_ONE, speed.y * PF_ONE};
    pf_body_move(&body, terrain);
    return body.box.x * FIELD + body.box.y;
}

static pf_walker walker_in(pf_rect box) {
    return (pf_walker){box.x * PF_ONE / 16, box.y * PF_ONE / 16, box.x * box.y % PF_ONE};
}

static bool never(const pf_gfx *gfx, pf_placed a, pf_placed b) {
    (void)gfx, (void)a, (void)b;
    return false;
}

/* The floor for images is a call with the same arguments, which the compiler cannot see through. */
static bool (*const volatile empty_call)(const pf_gfx *gfx, pf_placed a, pf_placed b) = never;

#define EACH(name, answer)                                                                         \
    BENCH_WORK(name, Contacts, pf_point, (void)item; scene->answers[i] = (answer))
#define PLACED(kind, x, y)                                                                         \
    (pf_placed) { scene->images[kind], x, y, scene->look.flip }
#define FIRST (i % KINDS)
#define SECOND (i / KINDS % KINDS)
#define SIDE scene->look.side
#define BOX scene->boxes[i]
#define ENDS                                                                                       \
    (pf_point){BOX.x, BOX.y}, (pf_point) { BOX.x + item.x, BOX.y + item.y }
#define MAZE (&(pf_maze){scene->gfx, scene->terrain.map})

EACH(images, pf_images_overlap(scene->gfx, PLACED(FIRST, 0, 0), PLACED(SECOND, item.x, item.y)))
EACH(calls, empty_call(scene->gfx, PLACED(FIRST, 0, 0), PLACED(SECOND, item.x, item.y)))
EACH(masks, masks_overlap(&scene->masks[FIRST], &scene->masks[SECOND], item.x, item.y, SIDE))
EACH(image_and_box,
     pf_image_overlaps_rect(scene->gfx, PLACED(FIRST, 0, 0), (pf_rect){item.x, item.y, SIDE, SIDE}))
EACH(mask_and_box, masks_overlap(&scene->masks[FIRST], &scene->box_mask, item.x, item.y, SIDE))
EACH(boxes, pf_rects_overlap((pf_rect){0, 0, SIDE, SIDE}, (pf_rect){item.x, item.y, SIDE, SIDE}))
EACH(plain_boxes, abs(item.x) < SIDE && abs(item.y) < SIDE)
EACH(crowd_find, pf_crowd_find(&scene->crowd, BOX, NULL, 0))
EACH(plain_find, count_overlaps(scene->boxes, 0, BOX))
EACH(crowd_pairs, find_pairs(scene))
EACH(plain_pairs, count_pairs(scene->boxes))
EACH(body, move_body(&scene->terrain, BOX, item))
EACH(fits, pf_box_fits(&scene->terrain, BOX))
EACH(floor_distance, pf_floor_distance(&scene->terrain, BOX, 200))
EACH(cells, pf_find_cells(&scene->terrain, BOX, "wall", NULL, 0))
EACH(ray, pf_cast_ray(&scene->terrain, ENDS).end.x)
EACH(sight, pf_line_of_sight(&scene->terrain, ENDS))
EACH(maze_walk, pf_maze_walk(MAZE, (pf_walker[]){walker_in(BOX)}, PF_ONE / 4, 0))
EACH(maze_scan, pf_maze_scan(MAZE, (pf_walker[]){walker_in(BOX)}, NULL, 0).distance)

#define ASK(name, items, work, yardstick, ...)                                                     \
    {                                                                                              \
        name, "call", items, .sizeless = true, OPTIONS(Look, __VA_ARGS__), .prepare = prepare,     \
                             .ours = work, .peers = {                                              \
                                 {"plain", yardstick}                                              \
                             }                                                                     \
    }
#define PAIRS(name, items, ...)                                                                    \
    {                                                                                              \
        name, "call", items, .sizeless = true, OPTIONS(Look, __VA_ARGS__), .prepare = prepare,     \
                             .ours = images, .peers = {{"plain", masks}}, .floor = calls           \
    }

const Scene collision_scenes[] = {
    PAIRS("collide8", ITEMS, 8),
    PAIRS("collide32", ITEMS, 32),
    PAIRS("collide200", 256, MAX_SIDE),
    PAIRS("collide32_sparse", ITEMS, 32, .hollow = true),
    PAIRS("collide200_sparse", 256, MAX_SIDE, .hollow = true),
    PAIRS("collide32_flipped", ITEMS, 32, PF_FLIP_X),
    PAIRS("collide32_turned", ITEMS, 32, PF_TURN_90),
    PAIRS("collide32_apart", ITEMS, 32, .spread = 300),
    ASK("collide32_box", ITEMS, image_and_box, mask_and_box, 32),
    ASK("collide_boxes", ITEMS, boxes, plain_boxes, 32, .spread = 64),
    ASK("crowd_find", 256, crowd_find, plain_find, 16),
    ASK("crowd_pairs", 1, crowd_pairs, plain_pairs, 16),
    ASK("body_move", ITEMS, body, NULL, 12, .spread = 4),
    ASK("body_move_fast", ITEMS, body, NULL, 12, .spread = 200),
    ASK("box_fits", ITEMS, fits, NULL, 12),
    ASK("floor_distance", ITEMS, floor_distance, NULL, 12),
    ASK("find_cells", ITEMS, cells, NULL, 32),
    ASK("cast_ray", ITEMS, ray, NULL, 1, .spread = 300),
    ASK("line_of_sight", ITEMS, sight, NULL, 1, .spread = 300),
    ASK("maze_walk", ITEMS, maze_walk, NULL, 1),
    ASK("maze_scan", ITEMS, maze_scan, NULL, 1),
    {0},
};
