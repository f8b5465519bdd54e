#include "well.h"

/* Rows a tick, by level. A row takes (0.8 - 0.007 n) ^ n seconds, where n is the level less 1. */
static const pf_fixed GRAVITY[] = {1093,   1377,   1768,   2311,   3075,       4169,  5759,
                                   8107,   11634,  17026,  25416,  38709,      60169, 95483,
                                   154742, 256187, 433425, 749597, 20 * PF_ONE};
enum { SOFT_DROP_FACTOR = 20, SLOWEST_SOFT_DROP = PF_ONE / 2, HARD_DROP_POINTS = 2 };

static void set_phase(Well *well, int phase) {
    well->phase = phase;
    well->phase_ticks = 0;
}

static void lose(Well *well) {
    set_phase(well, PHASE_LOST);
    well->events |= EVENT_LOST;
}

/* ---- Dealing ---- */

static int draw_from_bag(Well *well) {
    if (well->bag == 0) {
        well->bag = (1 << PIECE_KINDS) - 1;
    }
    int kind = 0;
    do {
        kind = pf_rng_range(&well->rng, 0, PIECE_KINDS - 1);
    } while (!(well->bag >> kind & 1));
    well->bag &= ~(1 << kind);
    return kind;
}

static int take_from_queue(Well *well) {
    int kind = well->queue[0];
    memmove(well->queue, well->queue + 1, sizeof well->queue - sizeof well->queue[0]);
    well->queue[QUEUE_LENGTH - 1] = draw_from_bag(well);
    return kind;
}

static void enter(Well *well, int kind) {
    well->piece = piece_at_entry(kind);
    if (!piece_fits(well->piece, &well->stack)) {
        lose(well);
        return;
    }
    /* Down into view, if there is room. */
    for (int rows = piece_bounds(well->piece).height; rows > 0; rows--) {
        piece_move(&well->piece, &well->stack, 0, -1);
    }
    well->fall = 0;
    well->kick = NO_KICK;
    well->lock_ticks = 0;
    well->lock_resets = 0;
    well->lowest_y = well->piece.y;
    well->hard_dropped = false;
    well->events |= EVENT_ENTERED;
    set_phase(well, PHASE_FALLING);
}

/* ---- Locking ---- */

/* A T has spun if it was turned into a place where three of its corners are blocked. */
static int judge_spin(const Well *well) {
    static const pf_point corners[4] = {{0, 2}, {2, 2}, {2, 0}, {0, 0}}; /* clockwise */
    Piece piece = well->piece;
    if (piece.kind != PIECE_T || well->kick == NO_KICK) {
        return NO_SPIN;
    }
    int blocked = 0;
    int blocked_in_front = 0;
    for (int i = 0; i < 4; i++) {
        pf_point corner = corners[(piece.turns + i) % 4];
        if (stack_blocked(&well->stack, piece.x + corner.x, piece.y + corner.y)) {
            blocked++;
            blocked_in_front += i < 2;
        }
    }
    if (blocked < 3) {
        return NO_SPIN;
    }
    return blocked_in_front == 2 || well->kick == KICKS - 1 ? FULL_SPIN : MINI_SPIN;
}

static void lock(Well *well) {
    Feat feat = {.spin = judge_spin(well)};
    well->full_rows = stack_add(&well->stack, well->piece);
    for (int i = 0; i < PIECE_CELLS; i++) {
        pf_point cell = piece_cell(well->piece, i);
        well->kinds[cell.y][cell.x] = (uint8_t)well->piece.kind;
    }
    feat.lines = count_bits(well->full_rows);
    feat.all_clear = feat.lines == stack_height(&well->stack);

    int level = well->tally.level;
    tally_feat(&well->tally, &feat);
    well->feat = feat;
    well->hold_used = false;
    well->events |= EVENT_LOCKED | (well->tally.level > level ? EVENT_LEVEL_UP : 0);

    if (feat.lines > 0) {
        set_phase(well, PHASE_CLEARING);
    } else if (piece_bounds(well->piece).y >= VISIBLE_ROWS) {
        lose(well);
    } else {
        set_phase(well, PHASE_ENTRY);
    }
}

static void remove_full_rows(Well *well) {
    for (int y = ROWS - 1; y >= 0; y--) {
        if (well->full_rows >> y & 1) {
            stack_remove_row(&well->stack, y);
            memmove(well->kinds + y, well->kinds + y + 1, (size_t)(ROWS - 1 - y) * COLUMNS);
        }
    }
    well->full_rows = 0;
}

int well_lock_delay(const Well *well) {
    /* Once gravity can grow no more, the delay shrinks instead. */
    return LOCK_DELAY - pf_max(0, well->tally.level - MAX_START_LEVEL);
}

static void wait_to_lock(Well *well) {
    if (well->piece.y < well->lowest_y) {
        well->lowest_y = well->piece.y;
        well->lock_ticks = 0;
        well->lock_resets = 0;
    }
    Piece below = well->piece;
    bool resting = !piece_move(&below, &well->stack, 0, -1);
    if (resting && ++well->lock_ticks >= well_lock_delay(well)) {
        lock(well);
    }
}

/* ---- The player's moves ---- */

static void note_move(Well *well, int event, int kick) {
    well->events |= event;
    well->kick = kick;
    if (well->lock_ticks > 0 && well->lock_resets < MAX_LOCK_RESETS) {
        well->lock_ticks = 0;
        well->lock_resets++;
    }
}

static void shift(Well *well, int dx) {
    if (dx != 0 && piece_move(&well->piece, &well->stack, dx, 0)) {
        note_move(well, EVENT_MOVED, NO_KICK);
    }
}

static void turn(Well *well, int way) {
    int kick = piece_turn(&well->piece, &well->stack, way);
    if (kick != NO_KICK) {
        note_move(well, EVENT_TURNED, kick);
    }
}

static void hold(Well *well) {
    int kind = well->held == NOTHING_HELD ? take_from_queue(well) : well->held;
    well->held = well->piece.kind;
    well->hold_used = true;
    well->events |= EVENT_HELD;
    enter(well, kind);
}

/* Returns how many rows the piece fell. */
static int lower(Well *well, int rows) {
    int fallen = 0;
    while (fallen < rows && piece_move(&well->piece, &well->stack, 0, -1)) {
        well->kick = NO_KICK;
        fallen++;
    }
    return fallen;
}

static void hard_drop(Well *well) {
    well->drop_rows = lower(well, ROWS);
    well->hard_dropped = true;
    well->events |= EVENT_DROPPED;
    tally_points(&well->tally, HARD_DROP_POINTS * well->drop_rows);
    lock(well);
}

static int way_of(int buttons) {
    return ((buttons & BUTTON_RIGHT) != 0) - ((buttons & BUTTON_LEFT) != 0);
}

static void obey(Well *well, int pressed) {
    if ((pressed & BUTTON_HOLD) && !well->hold_used) {
        hold(well);
    }
    if (well->phase != PHASE_FALLING) {
        return;
    }
    if (pressed & BUTTON_TURN_RIGHT) {
        turn(well, TURN_RIGHT);
    }
    if (pressed & BUTTON_TURN_LEFT) {
        turn(well, TURN_LEFT);
    }
    shift(well, way_of(pressed));
    if (pressed & BUTTON_HARD_DROP) {
        hard_drop(well);
    }
}

/* Returns the way to slide by auto-repeat. The charge builds between pieces too, and of two ways
 * held the newer wins. */
static int charge_slide(Well *well, Buttons buttons) {
    int way = way_of(buttons.pressed);
    bool both_held = (buttons.held & BUTTON_LEFT) && (buttons.held & BUTTON_RIGHT);
    if (way != 0 || (!both_held && way_of(buttons.held) != well->slide)) {
        well->slide = way != 0 ? way : way_of(buttons.held);
        well->slide_ticks = 0;
        return 0;
    }
    if (++well->slide_ticks < REPEAT_DELAY) {
        return 0;
    }
    well->slide_ticks -= REPEAT_INTERVAL;
    return well->slide;
}

static void apply_gravity(Well *well, bool soft_drop) {
    pf_fixed speed = GRAVITY[pf_min(well->tally.level, PF_COUNT(GRAVITY)) - 1];
    well->fall += soft_drop ? pf_max(speed * SOFT_DROP_FACTOR, SLOWEST_SOFT_DROP) : speed;
    int fallen = lower(well, pf_floor(well->fall));
    well->fall %= PF_ONE;
    if (soft_drop) {
        tally_points(&well->tally, fallen);
    }
}

/* ---- Between pieces ---- */

static void keep_early_press(Well *well, int pressed) {
    /* A drop just after a piece has locked by itself was meant for that piece. */
    if (!well->hard_dropped) {
        pressed &= ~BUTTON_HARD_DROP;
    }
    if (pressed != 0 && well->early_count < MAX_EARLY_PRESSES) {
        well->early_presses[well->early_count++] = (uint8_t)pressed;
    }
}

static void bring_next_piece(Well *well) {
    remove_full_rows(well);
    enter(well, take_from_queue(well));
    for (int i = 0; i < well->early_count && well->phase == PHASE_FALLING; i++) {
        obey(well, well->early_presses[i]);
    }
    well->early_count = 0;
}

void well_raise(Well *well, int rows, int gap) {
    if (stack_height(&well->stack) + rows > ROWS) {
        lose(well);
    }
    size_t kept = (size_t)(ROWS - rows);
    memmove(well->stack.rows + rows, well->stack.rows, kept * sizeof well->stack.rows[0]);
    memmove(well->kinds + rows, well->kinds, kept * COLUMNS);
    for (int y = 0; y < rows; y++) {
        well->stack.rows[y] = (uint16_t)(FULL_ROW & ~(1 << gap));
        memset(well->kinds[y], PIECE_KINDS, COLUMNS);
    }
    well->events |= EVENT_RAISED;
}

void well_start(Well *well, uint64_t seed, int level) {
    memset(well, 0, sizeof *well);
    well->rng = pf_rng_seed(seed);
    well->held = NOTHING_HELD;
    well->tally.level = well->tally.start_level = level;
    for (int i = 0; i < QUEUE_LENGTH; i++) {
        well->queue[i] = draw_from_bag(well);
    }
}

void well_tick(Well *well, Buttons buttons) {
    well->events = 0;
    well->phase_ticks++;
    int slide = charge_slide(well, buttons);

    if (well->phase == PHASE_FALLING) {
        shift(well, slide);
        obey(well, buttons.pressed);
    } else if (well->phase != PHASE_LOST) {
        keep_early_press(well, buttons.pressed);
        if (well->phase_ticks >= (well->phase == PHASE_CLEARING ? CLEAR_TICKS : ENTRY_TICKS)) {
            bring_next_piece(well);
        }
    }
    if (well->phase == PHASE_FALLING) {
        apply_gravity(well, buttons.held & BUTTON_SOFT_DROP);
        wait_to_lock(well);
    }
}
