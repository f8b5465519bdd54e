/* A road of straights and curves that snap together, with cars that travel it at an even speed.
 * Two ends are joined if they lie on one spot and face each other, so a fork is three ends. */
#include <pageflip.h>

enum { STRAIGHT, CURVE, CAR, REMOVE, TURN_LEFT, TURN_RIGHT };
enum {
    WIDTH = 640,
    HEIGHT = 400,
    MAX_PIECES = 32,
    MAX_CARS = 24,
    NONE = -1,
    HALF_TURN = PF_ONE / 2
};
/* In pixels. A car looks at SIGHTS points of its lane, SIGHT_STEP apart. */
enum {
    ROAD = 14,
    LANE = 7,
    SNAP = 20,
    SIGHTS = 22,
    SIGHT_STEP = 5,
    TOO_NEAR = 11,
    FOLLOW_AT = 15,
    HOLD_BACK = 50
};
enum { PATIENCE = 400 };
enum { GRASS = 16, KERB = GRASS + 4, TAR, HELD, PAINT, GLASS, LAMP, BRAKE, BODY, COATS = 6 };

typedef struct {
    pf_point at;
    pf_fixed angle; /* outwards */
} End;

typedef struct {
    int exists, bends;
    pf_curve curve; /* from its first end to its second */
} Piece;

/* End 2n and end 2n + 1 are those of piece n. */
typedef struct {
    int entry, next; /* the ends by which it came onto its piece, and will onto the next */
    pf_fixed along, speed;
    int waited; /* ticks */
    int claim;  /* how many of its sights others must keep clear of */
    pf_curve_point sights[SIGHTS];
} Car;

typedef struct {
    Piece pieces[MAX_PIECES];
    End ends[2 * MAX_PIECES];
    Car cars[MAX_CARS];
    int car_count, bent_end;
    uint32_t held; /* a bit for each piece */
    pf_point mouse;
} Game;

static pf_image car_art;
static pf_remap coats[COATS][2];

/* ---- The road ---- */

static pf_fixed apart(pf_point a, pf_point b) { return pf_length(a.x - b.x, a.y - b.y); }

static bool meets(const Game *game, int end, int other, int pixels) {
    End a = game->ends[end];
    End b = game->ends[other];
    return end / 2 != other / 2 && game->pieces[end / 2].exists && game->pieces[other / 2].exists &&
           apart(a.at, b.at) < pixels * PF_ONE && pf_cos(a.angle - b.angle) < 0;
}

static int find_mate(const Game *game, int end, int pixels, uint32_t except) {
    for (int other = 0; other < 2 * MAX_PIECES; other++) {
        if (!(except >> other / 2 & 1) && meets(game, end, other, pixels)) {
            return other;
        }
    }
    return NONE;
}

static uint32_t joined_to(const Game *game, uint32_t group) {
    for (int end = 0; end < 2 * MAX_PIECES; end++) {
        int mate = group >> end / 2 & 1 ? find_mate(game, end, 2, group) : NONE;
        if (mate != NONE) {
            return joined_to(game, group | 1U << mate / 2);
        }
    }
    return group;
}

static void reshape(Game *game, int piece) {
    const End *ends = &game->ends[2 * piece];
    game->pieces[piece].curve =
        pf_curve_between(ends[0].at, ends[0].angle + HALF_TURN, ends[1].at, ends[1].angle);
}

static void add_piece(Game *game, End from, End to, bool bends) {
    for (int i = 0; i < MAX_PIECES; i++) {
        if (!game->pieces[i].exists) {
            game->pieces[i] = (Piece){true, bends};
            game->ends[2 * i] = (End){from.at, from.angle + HALF_TURN};
            game->ends[2 * i + 1] = to;
            reshape(game, i);
            return;
        }
    }
}

/* Turns the held pieces about `from`, and moves that point to `to`. */
static void move_held(Game *game, pf_point from, pf_point to, pf_fixed turn) {
    for (int i = 0; i < 2 * MAX_PIECES; i++) {
        End *end = &game->ends[i];
        if (game->held >> i / 2 & 1) {
            pf_point arm = {end->at.x - from.x, end->at.y - from.y};
            end->at.x = to.x + pf_mul(arm.x, pf_cos(turn)) - pf_mul(arm.y, pf_sin(turn));
            end->at.y = to.y + pf_mul(arm.x, pf_sin(turn)) + pf_mul(arm.y, pf_cos(turn));
            end->angle = pf_wrap(end->angle + turn, PF_ONE);
            reshape(game, i / 2);
        }
    }
}

static void snap_held(Game *game) {
    for (int end = 0; end < 2 * MAX_PIECES; end++) {
        int mate = game->held >> end / 2 & 1 ? find_mate(game, end, SNAP, game->held) : NONE;
        if (mate != NONE) {
            End own = game->ends[end];
            End other = game->ends[mate];
            move_held(game, own.at, other.at, other.angle + HALF_TURN - own.angle);
            return;
        }
    }
}

/* The end follows the mouse as an arc would, unless another end is near. */
static void bend(Game *game, int index) {
    End *end = &game->ends[index];
    End fixed = game->ends[index ^ 1];
    if (apart(game->mouse, fixed.at) > PF_FIXED(50)) {
        pf_fixed chord = pf_atan2(game->mouse.y - fixed.at.y, game->mouse.x - fixed.at.x);
        *end = (End){game->mouse, 2 * chord - fixed.angle + HALF_TURN};
    }
    int mate = find_mate(game, index, SNAP, 0);
    *end = mate == NONE ? *end : (End){game->ends[mate].at, game->ends[mate].angle + HALF_TURN};
    reshape(game, index / 2);
}

static bool is_handle(const Game *game, int end) {
    return game->pieces[end / 2].bends && find_mate(game, end, 2, 0) == NONE;
}

static int piece_under(const Game *game, pf_point point) {
    for (int i = MAX_PIECES - 1; i >= 0; i--) {
        const pf_curve *curve = &game->pieces[i].curve;
        if (game->pieces[i].exists) {
            pf_curve_point near = pf_spline_at(curve, 1, pf_spline_nearest(curve, 1, point));
            if (apart((pf_point){near.x, near.y}, point) < ROAD * PF_ONE) {
                return i;
            }
        }
    }
    return NONE;
}

/* ---- The cars ---- */

/* At a dead end, that is the way back. */
static int pick_route(const Game *game, int entry, pf_rng *rng) {
    int route = entry ^ 1;
    for (int end = 0, found = 0; end < 2 * MAX_PIECES; end++) {
        route = meets(game, entry ^ 1, end, 2) && pf_rng_range(rng, 0, found++) == 0 ? end : route;
    }
    return route;
}

static void look_ahead(const Game *game, Car *car) {
    for (int i = 0; i < SIGHTS; i++) {
        pf_fixed along = car->along + i * SIGHT_STEP * PF_ONE;
        pf_fixed length = game->pieces[car->entry / 2].curve.length;
        int entry = along > length ? car->next : car->entry;
        const pf_curve *curve = &game->pieces[entry / 2].curve;
        along -= along > length ? length : 0;
        pf_curve_point at = pf_spline_at(curve, 1, entry % 2 ? curve->length - along : along);
        at.angle += entry % 2 * HALF_TURN;
        car->sights[i] = (pf_curve_point){at.x - LANE * pf_sin(at.angle),
                                          at.y + LANE * pf_cos(at.angle), at.angle};
    }
}

typedef struct {
    int clear;      /* how many of a car's sights no other has claimed */
    bool gives_way; /* to what is there, which is not just the car in front */
} Outlook;

static Outlook outlook_of(const Game *game, const Car *car, int first) {
    for (int i = first; i < SIGHTS; i++) {
        for (const Car *other = game->cars; other < game->cars + game->car_count; other++) {
            for (int k = 0; other != car && k < other->claim; k++) {
                int dx = pf_round(car->sights[i].x - other->sights[k].x);
                int dy = pf_round(car->sights[i].y - other->sights[k].y);
                if (dx * dx + dy * dy < TOO_NEAR * TOO_NEAR) {
                    return (Outlook){i, k > 0 || pf_cos(car->sights[i].angle -
                                                        other->sights[k].angle) < PF_FIXED(0.8)};
                }
            }
        }
    }
    return (Outlook){SIGHTS};
}

/* Where the road is clear, it takes the place of `car`. */
static bool place_car(const Game *game, Car *car, int entry, pf_fixed along, pf_rng *rng) {
    Car placed = {entry, pick_route(game, entry, rng), along, .claim = 1};
    look_ahead(game, &placed);
    bool fits = game->pieces[entry / 2].exists && outlook_of(game, &placed, 0).clear > 3;
    *car = fits ? placed : *car;
    return fits;
}

static void add_car(Game *game, int entry, pf_fixed along, pf_rng *rng) {
    game->car_count += game->car_count < MAX_CARS &&
                       place_car(game, &game->cars[game->car_count], entry, along, rng);
}

/* A car claims its lane as far as that is clear. One that meets another's claim gives up its own,
 * and waits well back, so that it is not in the way. */
static void drive(Game *game, pf_rng *rng) {
    for (int i = 0; i < game->car_count; i++) {
        Car *car = &game->cars[i];
        Outlook road = outlook_of(game, car, 2);
        int room = road.clear * SIGHT_STEP - (road.gives_way ? HOLD_BACK : FOLLOW_AT);
        pf_fixed top = PF_FIXED(1.1) + i % 4 * PF_ONE / 6;
        car->claim = road.gives_way ? 1 : pf_max(road.clear - 2, 1);
        car->speed = pf_clamp(room * PF_ONE / 20, 0, pf_min(car->speed + PF_ONE / 32, top));
        car->along += car->speed;
        car->waited = car->speed > 0 ? 0 : car->waited + 1;
        if (car->along > game->pieces[car->entry / 2].curve.length) {
            car->along = pf_min(car->along - game->pieces[car->entry / 2].curve.length, top);
            car->entry = car->next;
            car->next = NONE;
        }
        if (car->next == NONE || !meets(game, car->entry ^ 1, car->next, 2)) {
            car->next = pick_route(game, car->entry, rng);
        }
        look_ahead(game, car);
        /* Queues can lock each other in, and then one car is towed away. */
        if (car->waited > PATIENCE) {
            place_car(game, car, game->cars[pf_rng_range(rng, 0, game->car_count - 1)].entry ^ 1, 0,
                      rng);
        }
    }
}

/* ---- Editing ---- */

static End end_at(int x, int y, int degrees) {
    return (End){{x * PF_ONE, y * PF_ONE}, degrees * PF_ONE / 360};
}

static void remove_piece(Game *game, int piece) {
    game->pieces[piece] = (Piece){0};
    for (int i = game->car_count - 1; i >= 0; i--) {
        if (game->cars[i].entry / 2 == piece) {
            game->cars[i] = game->cars[--game->car_count];
        }
    }
}

static void grab(Game *game, int piece, bool alone) {
    for (int end = 2 * piece; end < 2 * piece + 2; end++) {
        if (is_handle(game, end) && apart(game->ends[end].at, game->mouse) < ROAD * PF_ONE) {
            game->bent_end = end;
            return;
        }
    }
    game->held = alone ? 1U << piece : joined_to(game, 1U << piece);
}

static void obey(pf_app *app, Game *game) {
    pf_point at = pf_mouse(app);
    if (pf_pressed(app, 0, STRAIGHT)) {
        add_piece(game, end_at(at.x - 50, at.y, 0), end_at(at.x + 50, at.y, 0), false);
    } else if (pf_pressed(app, 0, CURVE)) {
        add_piece(game, end_at(at.x - 50, at.y + 12, -30), end_at(at.x + 50, at.y + 12, 30), true);
    }
    int piece = pf_any_pressed(app) ? piece_under(game, game->mouse) : NONE;
    if (piece == NONE) {
        return;
    }
    if (pf_mouse_pressed(app, PF_MOUSE_LEFT) || pf_mouse_pressed(app, PF_MOUSE_RIGHT)) {
        grab(game, piece, pf_mouse_pressed(app, PF_MOUSE_RIGHT));
    } else if (pf_pressed(app, 0, CAR)) {
        add_car(game, 2 * piece, pf_spline_nearest(&game->pieces[piece].curve, 1, game->mouse),
                pf_app_rng(app));
    } else if (pf_pressed(app, 0, REMOVE)) {
        remove_piece(game, piece);
    }
}

static void update(pf_app *app, Game *game) {
    pf_point before = game->mouse;
    game->mouse = end_at(pf_mouse(app).x, pf_mouse(app).y, 0).at;
    if (!pf_mouse_held(app, PF_MOUSE_LEFT) && !pf_mouse_held(app, PF_MOUSE_RIGHT)) {
        snap_held(game);
        game->held = 0;
        game->bent_end = NONE;
    }
    if (game->bent_end != NONE) {
        bend(game, game->bent_end);
    } else if (game->held) {
        int turn =
            pf_held(app, 0, TURN_RIGHT) - pf_held(app, 0, TURN_LEFT) - 8 * pf_mouse_wheel(app);
        move_held(game, before, game->mouse, turn * PF_ONE / 192);
    } else {
        obey(app, game);
    }
    drive(game, pf_app_rng(app));
}

/* A figure of eight, a road round its top and its bottom, and two spare pieces. */
static void init(pf_app *app, Game *game) {
    const End eight[] = {end_at(250, 120, 45),   end_at(390, 260, 45),  end_at(540, 260, -45),
                         end_at(540, 120, -135), end_at(390, 120, 135), end_at(250, 260, 135),
                         end_at(100, 260, 225),  end_at(100, 120, 315)};
    for (int i = 0; i < PF_COUNT(eight); i++) {
        add_piece(game, eight[i], eight[(i + 1) % PF_COUNT(eight)], i % 4 > 0);
    }
    add_piece(game, eight[3], end_at(380, 34, 180), true);
    add_piece(game, end_at(380, 34, 180), end_at(260, 34, 180), false);
    add_piece(game, end_at(260, 34, 180), end_at(100, 120, 135), true);
    add_piece(game, end_at(540, 260, 135), end_at(380, 346, 180), true);
    add_piece(game, end_at(380, 346, 180), end_at(260, 346, 180), false);
    add_piece(game, end_at(260, 346, 180), eight[6], true);
    add_piece(game, end_at(120, 190, 0), end_at(220, 190, 0), false);
    add_piece(game, end_at(420, 200, -30), end_at(520, 200, 30), true);
    for (int end = 0; end < 2 * 14; end += 1 + end % 2) {
        add_car(game, end, PF_FIXED(30), pf_app_rng(app));
    }
    game->bent_end = NONE;
}

/* ---- Drawing ---- */

static void load(pf_app *app) {
    static const pf_color colors[] = {
        {214, 208, 190}, {62, 64, 76},   {92, 96, 122},  {250, 244, 214}, {24, 36, 60},
        {140, 30, 30},   {255, 70, 50},  {232, 66, 56},  {250, 200, 50},  {70, 150, 245},
        {240, 240, 245}, {240, 130, 40}, {180, 110, 230}};
    static const char *const rows[] = {"..gggg......gggg..",
                                       ".bbbbbbbbbbbbbbbb.",
                                       "lbbgbbbbbbggbbbbpp",
                                       "lbggbbbbbbgggbbbbp",
                                       "bbggbbbbbbgggbbbbb",
                                       "bbggbbbbbbgggbbbbb",
                                       "lbggbbbbbbgggbbbbp",
                                       "lbbgbbbbbbggbbbbpp",
                                       ".bbbbbbbbbbbbbbbb.",
                                       "..gggg......gggg..",
                                       NULL};
    pf_palette *palette = pf_app_palette(app);
    pf_palette_ramp(palette, GRASS, 4, pf_rgb(40, 96, 52), pf_rgb(84, 148, 72));
    memcpy(&palette->colors[KERB], colors, sizeof colors);
    pf_image_text text = {"car", rows, "pglb", (const uint8_t[]){PAINT, GLASS, LAMP, BODY}};
    car_art = pf_image_from_text(pf_app_gfx(app), &text, NULL);
    for (int i = 0; i < 2 * COATS; i++) {
        pf_remap *coat = &coats[i / 2][i % 2];
        pf_remap_identity(coat);
        coat->to[BODY] = (uint8_t)(BODY + i / 2);
        coat->to[LAMP] = i % 2 ? BRAKE : LAMP;
    }
    pf_canvas *lawn = pf_page(app, PF_BACKGROUND);
    pf_rng rng = {0};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int stripe = (i % WIDTH + i / WIDTH) / 40 % 2;
        pf_draw_point(lawn, i % WIDTH, i / WIDTH,
                      GRASS + 2 + stripe - (pf_rng_range(&rng, 0, 9) == 0));
    }
}

/* Dots of a radius along every piece, for `on` pixels in each 16. */
static void trace(pf_canvas *page, const Game *game, int radius, int on, int color) {
    for (int i = 0; i < MAX_PIECES; i++) {
        const pf_curve *curve = &game->pieces[i].curve;
        int ink = color == TAR && game->held >> i & 1 ? HELD : color;
        for (int along = 0; along < pf_round(curve->length); along += 1 + radius / 8) {
            if ((along + 12) % 16 < on) {
                pf_curve_point at = pf_spline_at(curve, 1, along * PF_ONE);
                pf_fill_ellipse(page, pf_round(at.x), pf_round(at.y), radius, radius, ink);
            }
        }
    }
}

static void draw(pf_canvas *page, const Game *game) {
    pf_set_origin(page, 2, 3);
    trace(page, game, ROAD + 2, 16, GRASS);
    pf_set_origin(page, 0, 0);
    trace(page, game, ROAD + 2, 16, KERB);
    trace(page, game, ROAD, 16, TAR);
    trace(page, game, 0, 8, PAINT);
    for (int i = 0; i < 2 * MAX_PIECES; i++) {
        pf_point at = {pf_round(game->ends[i].at.x), pf_round(game->ends[i].at.y)};
        if (is_handle(game, i)) {
            pf_fill_ellipse(page, at.x, at.y, 5, 5, BODY + 1);
        } else if (game->pieces[i / 2].exists) {
            pf_draw_ellipse(page, at.x, at.y, 2, 2, KERB);
        }
    }
    for (int i = 0; i < game->car_count; i++) {
        const Car *car = &game->cars[i];
        pf_image_style style = {.remap = &coats[i % COATS][car->speed < PF_ONE / 2]};
        pf_draw_rotated(page, car_art, pf_round(car->sights[0].x), pf_round(car->sights[0].y),
                        car->sights[0].angle, PF_ONE, &style);
    }
    pf_fill_rect(page, 0, HEIGHT - 24, WIDTH, 24, GLASS);
    pf_draw_text(page, 8, HEIGHT - 21, PAINT,
                 "Drag a road, or with the right button one piece. Drag a yellow end to bend it.");
    pf_draw_text(page, 8, HEIGHT - 10, KERB,
                 "Wheel, Q, E: turn it   1: straight   2: curve   C: car   Delete: remove");
}

PF_GAME(Game, .title = "Track", .width = WIDTH, .height = HEIGHT, .load = load, .init = init,
        .update = update, .draw = draw,
        .actions = {[STRAIGHT] = {"straight", {"1"}},
                    [CURVE] = {"curve", {"2"}},
                    [CAR] = {"car", {"c"}},
                    [REMOVE] = {"remove", {"delete backspace"}},
                    [TURN_LEFT] = {"turn_left", {"q"}},
                    [TURN_RIGHT] = {"turn_right", {"e"}}})
