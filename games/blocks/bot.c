#include "bot.h"

#include <limits.h>

/* While the stack is this low, the bot keeps the last column open for a quad. */
enum { SAFE_HEIGHT = 10, LAST_COLUMN = 1 << (COLUMNS - 1) };

/* What each flaw of a placement costs, and what a quad is worth. */
enum {
    COST_HEIGHT = 45,
    COST_ROW_EDGE = 32,
    COST_COLUMN_EDGE = 93,
    COST_HOLE = 120,
    COST_SHAFT = 34,
    COST_SPOILED_QUAD = 300,
    GAIN_LINE = 34,
    GAIN_QUAD = 2000
};

typedef struct Choice {
    Piece piece;
    int cost;
} Choice;

static int count_holes(const Stack *stack) {
    int holes = 0;
    uint32_t covered = 0;
    for (int y = ROWS - 1; y >= 0; y--) {
        holes += count_bits(covered & ~(uint32_t)stack->rows[y]);
        covered |= stack->rows[y];
    }
    return holes;
}

/* How ragged a stack is, taking the columns in `ignored` as wall. */
static int roughness(const Stack *stack, uint32_t ignored) {
    const uint32_t walls = 1U | 1U << (COLUMNS + 1);
    int depths[COLUMNS] = {0};
    int cost = 0;
    uint32_t below = FULL_ROW;
    for (int y = 0; y < ROWS; y++) {
        uint32_t row = stack->rows[y] | ignored;
        uint32_t walled = row << 1 | walls;
        cost += COST_ROW_EDGE * count_bits((walled ^ walled >> 1) & (FULL_ROW << 1 | 1));
        cost += COST_COLUMN_EDGE * count_bits(row ^ below);
        uint32_t shafts = ~row & walled & walled >> 2; /* empty, between two filled cells */
        for (int x = 0; x < COLUMNS; x++) {
            depths[x] = (shafts >> x & 1) ? depths[x] + 1 : 0;
            cost += COST_SHAFT * depths[x];
        }
        below = row;
    }
    return cost;
}

static int cost_of(Piece landed, Stack stack, bool building) {
    uint32_t full = stack_add(&stack, landed);
    for (int y = ROWS - 1; y >= 0; y--) {
        if (full >> y & 1) {
            stack_remove_row(&stack, y);
        }
    }
    int lines = count_bits(full);
    pf_rect box = piece_bounds(landed);
    int cost = COST_HEIGHT * (2 * box.y + box.height) / 2 + COST_HOLE * count_holes(&stack) +
               roughness(&stack, building ? LAST_COLUMN : 0) - GAIN_LINE * lines;
    if (lines == 4) {
        return cost - GAIN_QUAD;
    }
    return building && box.x + box.width == COLUMNS ? cost + COST_SPOILED_QUAD : cost;
}

/* Tries every column that a piece can slide to, in each of its four positions. */
static void consider(Choice *best, Piece piece, const Stack *stack) {
    bool building = stack_height(stack) <= SAFE_HEIGHT && count_holes(stack) == 0;
    for (int turns = 0; turns < 4; turns++) {
        Piece placed = piece;
        while (piece_move(&placed, stack, -1, 0)) {
        }
        do {
            Piece landed = piece_dropped(placed, stack);
            int cost = cost_of(landed, *stack, building);
            if (cost < best->cost) {
                *best = (Choice){landed, cost};
            }
        } while (piece_move(&placed, stack, 1, 0));
        piece_turn(&piece, stack, TURN_RIGHT);
    }
}

static Piece choose(const Well *well) {
    Choice best = {well->piece, INT_MAX};
    consider(&best, well->piece, &well->stack);
    Piece other = piece_at_entry(well->held == NOTHING_HELD ? well->queue[0] : well->held);
    if (!well->hold_used && piece_fits(other, &well->stack)) {
        consider(&best, other, &well->stack);
    }
    return best.piece;
}

static int next_button(Piece goal, const Well *well) {
    Piece piece = well->piece;
    if (piece.kind != goal.kind) {
        return BUTTON_HOLD;
    }
    if (piece.turns != goal.turns) {
        bool left = pf_wrap(goal.turns - piece.turns, 4) == TURN_LEFT;
        return left ? BUTTON_TURN_LEFT : BUTTON_TURN_RIGHT;
    }
    if (piece.x != goal.x) {
        return piece.x < goal.x ? BUTTON_RIGHT : BUTTON_LEFT;
    }
    return BUTTON_HARD_DROP;
}

Buttons bot_play(Bot *bot, const Well *well, int handicap) {
    /* Slow enough to watch, until gravity leaves no time for that. */
    int pause = pf_clamp((13 - well->tally.level) / 2, 0, 3) +
                pf_clamp(2 * (9 - well->tally.level), 0, handicap);
    if (well->events & EVENT_ENTERED) {
        bot->goal = choose(well);
        bot->wait = pause;
    }
    if (well->phase != PHASE_FALLING || bot->wait-- > 0) {
        return (Buttons){0};
    }
    bot->wait = pause;
    int button = next_button(bot->goal, well);
    return (Buttons){button, button};
}
