#include "bot.h"

#include <stdlib.h>

#include "danger.h"

enum { MARGIN = 5, DAZE_TICKS = 30, ITEM_WORTH = 9, CRATE_WORTH = 3, BOREDOM = 25 };

static const struct {
    int longest_rest;   /* after a step, when nothing threatens */
    int rival_worth;    /* in cells that it would walk for one */
    int attack_percent; /* of the chances to bomb a rival that it takes */
    int bombs_at_once;
    int daze_percent; /* of its steps near a rival's bomb, before which it hesitates */
} SKILL[SKILLS] = {{30, 2, 15, 1, 55}, {9, 6, 40, 2, 22}, {0, 6, 50, MAX_BOMBS, 0}};

typedef struct Mind {
    const Round *round;
    int seat, skill, here;
    Danger danger;
} Mind;

static bool holds_rival(const Mind *mind, int cell) {
    for (int seat = 0; seat < SEATS; seat++) {
        const Bomber *other = &mind->round->bombers[seat];
        if (seat != mind->seat && other->life == ALIVE && cell_at(other->at) == cell) {
            return true;
        }
    }
    return false;
}

typedef struct Haul {
    int crates, rivals;
} Haul;

/* What a bomb on a cell would hit, that no other is about to. */
static Haul haul_from(const Mind *mind, int cell) {
    Haul haul = {0, holds_rival(mind, cell)};
    for (int way = LEFT; way < WAYS; way++) {
        int reached[MAX_RANGE];
        int count =
            trace_blast(mind->round, cell, way, mind->round->bombers[mind->seat].range, reached);
        for (int i = 0; i < count; i++) {
            haul.crates += mind->round->cells[reached[i]].ground == CRATE &&
                           mind->danger.from[reached[i]] == NEVER;
            haul.rivals += i < 3 && holds_rival(mind, reached[i]);
        }
    }
    return haul;
}

/* Whether a bomb would stay on this cell, and there is another to hide in. */
static bool has_shelter(const Mind *mind, int middle) {
    const Round *round = mind->round;
    for (int way = LEFT; way < WAYS && !round->cells[middle].belt; way++) {
        int aside = way < UP ? UP : LEFT;
        int cell = beside(middle, way);
        for (int far = 1; is_open(round, cell); far++, cell = beside(cell, way)) {
            if (far > round->bombers[mind->seat].range || is_open(round, beside(cell, aside)) ||
                is_open(round, beside(cell, aside + 1))) {
                return true;
            }
        }
    }
    return false;
}

static int worth_of(const Mind *mind, int cell) {
    const Round *round = mind->round;
    if (round->ticks > round->time_limit) {
        return round->cells[cell].doom / DOOM_PACE;
    }
    Haul haul = has_shelter(mind, cell) ? haul_from(mind, cell) : (Haul){0};
    int worth = (round->cells[cell].item ? ITEM_WORTH : 0) + pf_min(haul.crates, 2) * CRATE_WORTH +
                (haul.rivals ? SKILL[mind->skill].rival_worth : 0);
    /* However far away, anything is better than nothing. */
    return worth > 0 ? worth + COLUMNS + ROWS : 0;
}

/* The first step towards the best calm cell, of the steps that are allowed. */
static int way_to_goal(const Mind *mind, int allowed, pf_rng *rng) {
    int16_t queue[CELLS] = {(int16_t)mind->here};
    uint8_t distance[CELLS] = {0};
    uint8_t first_way[CELLS] = {0};
    bool flees = mind->danger.from[mind->here] != NEVER;
    int turn = pf_rng_range(rng, 0, 3);
    int best = STILL;
    int best_score = INT32_MIN;
    distance[mind->here] = 1;
    for (int done = 0, count = 1; done < count; done++) {
        int cell = queue[done];
        if (mind->danger.from[cell] == NEVER) {
            int score = worth_of(mind, cell) / (flees ? 8 : 1) - distance[cell] * (flees ? 4 : 1);
            best = score > best_score ? first_way[cell] : best;
            best_score = pf_max(score, best_score);
        }
        for (int i = 0; i < 4; i++) {
            int way = LEFT + (turn + i) % 4;
            int next = beside(cell, way);
            int first = done == 0 ? way : first_way[cell];
            if (!distance[next] && is_open(mind->round, next) && (allowed >> first & 1)) {
                distance[next] = (uint8_t)pf_min(distance[cell] + 1, 255);
                first_way[next] = (uint8_t)first;
                queue[count++] = (int16_t)next;
            }
        }
    }
    return best;
}

static bool wants_to_drop(const Mind *mind, const Bot *bot, pf_rng *rng) {
    int left = bombs_left(mind->round, mind->seat);
    int placed = mind->round->bombers[mind->seat].bombs - left;
    if (left == 0 || placed >= SKILL[mind->skill].bombs_at_once ||
        !is_open(mind->round, mind->here) || mind->round->cells[mind->here].belt) {
        return false;
    }
    Haul haul = haul_from(mind, mind->here);
    bool is_calm = mind->danger.from[mind->here] == NEVER;
    bool attacks = pf_rng_range(rng, 0, 99) < SKILL[mind->skill].attack_percent;
    return is_calm && (haul.crates > 0 || (haul.rivals > 0 && (attacks || bot->bored > BOREDOM)));
}

static bool could_escape_own_bomb(const Mind *mind) {
    Round imagined = *mind->round;
    Danger danger;
    drop_bomb(&imagined, mind->seat);
    forecast(&danger, &imagined);
    return safe_ways(&danger, &imagined, &imagined.bombers[mind->seat], 2 * MARGIN) > 1 << STILL;
}

/* From a calm cell, it does not step where a blast is near. */
static int without_risks(const Mind *mind, int ways) {
    for (int way = LEFT; way < WAYS && mind->danger.from[mind->here] == NEVER; way++) {
        if (mind->danger.from[beside(mind->here, way)] < FUSE_TICKS / 2) {
            ways &= ~(1 << way);
        }
    }
    return ways;
}

static bool is_dazed(const Mind *mind, pf_rng *rng) {
    int own_bombs = mind->round->bombers[mind->seat].bombs - bombs_left(mind->round, mind->seat);
    return own_bombs == 0 && mind->danger.from[mind->here] != NEVER &&
           pf_rng_range(rng, 0, 99) < SKILL[mind->skill].daze_percent;
}

/* Returns whether it drops a bomb. */
static bool think(Bot *bot, const Round *round, int seat, int skill, pf_rng *rng) {
    const Bomber *bomber = &round->bombers[seat];
    Mind mind = {round, seat, skill, cell_at(bomber->at)};
    forecast(&mind.danger, round);
    bot->target = 0;
    if (is_dazed(&mind, rng)) {
        bot->rest = DAZE_TICKS;
        return false;
    }
    if (wants_to_drop(&mind, bot, rng) && could_escape_own_bomb(&mind)) {
        bot->bored = 0;
        return true;
    }
    int ways = safe_ways(&mind.danger, round, bomber, MARGIN);
    ways = ways ? ways : safe_ways(&mind.danger, round, bomber, 0);
    /* With no way out, it may as well run. */
    int way = way_to_goal(&mind, ways ? without_risks(&mind, ways) : ~0, rng);
    while (way < DOWN && ways && !(ways >> way & 1)) {
        way++;
    }
    bool is_calm = mind.danger.from[mind.here] == NEVER && !round->cells[mind.here].belt;
    bot->target = beside(mind.here, way);
    bot->rest = (way == STILL ? 3 : 0) + is_calm * pf_rng_range(rng, 0, SKILL[skill].longest_rest);
    bot->bored++;
    return false;
}

static int sign_beyond(int gap, int slack) { return (gap > slack) - (gap < -slack); }

/* Towards the middle of the target; nothing once it is there, or can no longer get there. */
static Move approach(const Bot *bot, const Round *round, const Bomber *bomber) {
    int here = cell_at(bomber->at);
    pf_point goal = middle_of(bot->target);
    pf_point gap = {goal.x - bomber->at.x, goal.y - bomber->at.y};
    if (bot->target == 0 || abs(gap.x) + abs(gap.y) > SPAN * 3 / 2 ||
        (bot->target != here && (!is_open(round, bot->target) ||
                                 round->cells[bot->target].flame > SPAN / 2 / speed_of(bomber)))) {
        return (Move){0};
    }
    int slack = speed_of(bomber);
    return abs(gap.x) > abs(gap.y) ? (Move){sign_beyond(gap.x, slack), 0}
                                   : (Move){0, sign_beyond(gap.y, slack)};
}

Move bot_move(Bot *bot, const Round *round, int seat, int skill, pf_rng *rng) {
    const Bomber *bomber = &round->bombers[seat];
    if (bomber->life != ALIVE) {
        return (Move){0};
    }
    if (bot->rest > 0) {
        bot->rest--;
        return (Move){0};
    }
    Move move = approach(bot, round, bomber);
    if (move.dx || move.dy) {
        return move;
    }
    if (think(bot, round, seat, skill, rng)) {
        return (Move){.drop = true};
    }
    return bot->rest > 0 ? (Move){0} : approach(bot, round, bomber);
}
