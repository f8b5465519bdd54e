#include "battle.h"

#include <stdio.h>
#include <stdlib.h>

#include "art.h"
#include "audio.h"

enum { COLUMNS = 20, ROWS = 13, FAR = 999 };

static const pf_rect FIELD = {3, 3, 14, 6};
static const pf_point WAYS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

static const char *name_of(const Fighter *fighter) { return rules.kinds[fighter->kind].name; }
static int gap(pf_point a, pf_point b) { return abs(a.x - b.x) + abs(a.y - b.y); }

static void enter(Battle *battle, Phase phase) {
    battle->phase = (int32_t)phase;
    battle->ticks = 0;
}

static bool can_do(const pf_variables *variables, const Fighter *fighter, int index) {
    const Deed *deed = &rules.deeds[index];
    return knows(variables, fighter->kind, index) && fighter->mana >= deed->mana &&
           (!deed->item || (!fighter->is_foe && pf_variable(variables, deed->item) > 0));
}

/* Only a healing is for one's own side, and it can raise the fallen. */
static bool can_aim_at(const Battle *battle, int target) {
    const Fighter *other = &battle->fighters[target];
    bool is_friend = other->is_foe == battle->fighters[battle->turn].is_foe;
    return rules.deeds[battle->deed].effect == HEAL ? is_friend : !is_friend && other->health > 0;
}

static int pick_target(const Battle *battle, pf_target_rule rule) {
    pf_target targets[PF_COUNT(battle->fighters)];
    for (int i = 0; i < battle->count; i++) {
        const Fighter *other = &battle->fighters[i];
        bool counts = can_aim_at(battle, i) && (other->health > 0 || !other->is_foe);
        targets[i] = (pf_target){other->cell.x, other->cell.y, counts ? other->health + 1 : 0};
    }
    pf_point at = battle->fighters[battle->turn].cell;
    return pf_choose_target(targets, battle->count, rule, at.x, at.y);
}

/* ---- Turns ---- */

static void set_out(Battle *battle, const pf_variables *variables) {
    const Fighter *fighter = &battle->fighters[battle->turn];
    battle->steps_left = stat_of(variables, fighter->kind, SPEED);
    battle->from = fighter->cell;
    enter(battle, WALKING);
}

/* A foe heals a friend who is down to a third, else casts what it can, else strikes. */
static void choose_for_foe(Battle *battle, const pf_variables *variables) {
    const Fighter *foe = &battle->fighters[battle->turn];
    for (battle->deed = rules.deed_count - 1; battle->deed > 0; battle->deed--) {
        const Deed *deed = &rules.deeds[battle->deed];
        const Fighter *weakest = &battle->fighters[pick_target(battle, PF_TARGET_WEAKEST)];
        if (deed->mana > 0 && can_do(variables, foe, battle->deed) &&
            (deed->effect != HEAL ||
             3 * weakest->health <= stat_of(variables, weakest->kind, HEALTH))) {
            break;
        }
    }
    bool heals = rules.deeds[battle->deed].effect == HEAL;
    battle->target = pick_target(battle, heals ? PF_TARGET_WEAKEST : rules.kinds[foe->kind].target);
    set_out(battle, variables);
}

static void offer_deeds(Battle *battle, const pf_variables *variables) {
    const Fighter *hero = &battle->fighters[battle->turn];
    pf_open_menu(&battle->menu, &(pf_menu_desc){.anchor = PF_ANCHOR_BOTTOM_LEFT,
                                                .offset = {2, 2},
                                                .width = 120,
                                                .rows = 3,
                                                .must_choose = true});
    for (int i = 0; i < rules.deed_count; i++) {
        const Deed *deed = &rules.deeds[i];
        if (knows(variables, hero->kind, i)) {
            int amount = deed->item ? pf_variable(variables, deed->item) : deed->mana;
            battle->offered[battle->menu.count] = i;
            pf_add_menu_item(&battle->menu, can_do(variables, hero, i),
                             deed->item   ? "%s\t%d left"
                             : deed->mana ? "%s\t%d mana"
                                          : "%s",
                             deed->name, amount);
        }
    }
    snprintf(battle->report, sizeof battle->report, "%s's turn", name_of(hero));
    enter(battle, CHOOSING);
}

static void next_turn(Battle *battle, const pf_variables *variables) {
    int standing[2] = {0};
    for (int i = 0; i < battle->count; i++) {
        Fighter *fighter = &battle->fighters[i];
        standing[fighter->is_foe] += fighter->health > 0;
        fighter->is_hit = fighter->change = 0;
    }
    if (!standing[false] || !standing[true]) {
        snprintf(battle->report, sizeof battle->report, standing[false] ? "Victory!" : "Defeat...");
        enter(battle, standing[false] ? WON : LOST);
        return;
    }
    Fighter *fighter = NULL;
    for (bool sleeps = true; sleeps || fighter->health <= 0;) {
        battle->turn = (battle->turn + 1) % battle->count;
        fighter = &battle->fighters[battle->turn];
        sleeps = fighter->asleep > 0;
        fighter->asleep -= sleeps;
    }
    fighter->guarding = false;
    (fighter->is_foe ? choose_for_foe : offer_deeds)(battle, variables);
}

static void add_fighter(Battle *battle, const pf_variables *variables, int kind, pf_point cell) {
    battle->fighters[battle->count++] = (Fighter){
        .kind = kind,
        .is_foe = kind >= HEROES,
        .cell = cell,
        .facing = kind >= HEROES ? PF_FACE_LEFT : PF_FACE_RIGHT,
        .health =
            pf_max(stat_of(variables, kind, HEALTH) - own_value(variables, kind, "wounds"), 1),
        .mana = pf_max(stat_of(variables, kind, MANA) - own_value(variables, kind, "spent"), 0)};
}

bool battle_begin(Battle *battle, const pf_variables *variables, const char *name) {
    static const pf_point heroes[HEROES] = {{6, 5}, {5, 7}, {4, 4}};
    static const pf_point foes[MAX_FOES] = {{14, 5}, {13, 7}, {13, 3}, {15, 7}, {16, 4}};
    const Band *band = rules.bands;
    while (band < rules.bands + rules.band_count && strcmp(band->name, name) != 0) {
        band++;
    }
    if (band == rules.bands + rules.band_count) {
        return false;
    }
    *battle = (Battle){.arena = band->arena, .turn = -1};
    for (int kind = 0; kind < HEROES; kind++) {
        if (kind == 0 || own_value(variables, kind, "joined")) {
            add_fighter(battle, variables, kind, heroes[kind]);
        }
    }
    for (int i = 0; i < band->count; i++) {
        add_fighter(battle, variables, band->foes[i], foes[i]);
    }
    next_turn(battle, variables);
    return true;
}

/* ---- The player's choices ---- */

static void choose(pf_app *app, Battle *battle, const pf_variables *variables) {
    int line = pf_update_menu(app, &battle->menu, &art.look);
    if (line < 0) {
        return;
    }
    battle->deed = battle->offered[line];
    const Deed *deed = &rules.deeds[battle->deed];
    battle->target =
        pick_target(battle, deed->effect == HEAL ? PF_TARGET_WEAKEST : PF_TARGET_NEAREST);
    if (deed->effect == GUARD || deed->hits_all) {
        set_out(battle, variables);
    } else {
        enter(battle, AIMING);
    }
}

/* Figures stand taller than their cells, so the one in front wins. -1 if there is none. */
static int target_at(const Battle *battle, pf_point at) {
    int found = -1;
    for (int i = 0; i < battle->count; i++) {
        pf_point cell = battle->fighters[i].cell;
        pf_rect figure = {cell.x * TILE, cell.y * TILE - FIGHTER_RISE, TILE, TILE + FIGHTER_RISE};
        if (can_aim_at(battle, i) && pf_rect_contains(figure, at.x, at.y) &&
            (found < 0 || cell.y > battle->fighters[found].cell.y)) {
            found = i;
        }
    }
    return found;
}

/* Earlier versions took no notice of the mouse here, and their replays still play. */
static pf_menu_input read_aiming(pf_app *app) {
    pf_menu_input input = pf_read_menu_input(app, 0);
    return strtol(pf_played_version(app), NULL, 10) >= 3
               ? input
               : (pf_menu_input){input.step, input.confirmed, pf_pressed(app, 0, PF_CANCEL)};
}

static void aim(pf_app *app, Battle *battle, const pf_variables *variables) {
    pf_menu_input input = read_aiming(app);
    int pointed = input.pointed ? target_at(battle, input.pointer) : -1;
    if (pointed >= 0 && pointed != battle->target) {
        audio_play(app, "sounds/menu");
        battle->target = pointed;
    }
    int way = input.step.x + input.step.y;
    if (way) {
        audio_play(app, "sounds/menu");
        do {
            battle->target = pf_wrap(battle->target + pf_clamp(way, -1, 1), battle->count);
        } while (!can_aim_at(battle, battle->target));
    }
    const Fighter *target = &battle->fighters[battle->target];
    snprintf(battle->report, sizeof battle->report, "%s: %s (%d/%d)",
             rules.deeds[battle->deed].name, name_of(target), (int)target->health,
             stat_of(variables, target->kind, HEALTH));
    if (input.confirmed || (input.clicked && pointed >= 0)) {
        set_out(battle, variables);
    } else if (input.cancelled || input.clicked) {
        offer_deeds(battle, variables);
    }
}

/* ---- Closing in ---- */

static bool is_open(const pf_gfx *gfx, const Battle *battle, pf_point cell) {
    for (const Fighter *other = battle->fighters; other < battle->fighters + battle->count;
         other++) {
        if (gap(other->cell, cell) == 0 && (other->health > 0 || !other->is_foe)) {
            return false;
        }
    }
    return pf_rect_contains(FIELD, cell.x, cell.y) &&
           pf_cell_shape(&(pf_terrain){gfx, battle->arena}, cell.x, cell.y).kind == PF_SHAPE_EMPTY;
}

/* Floods the field from the target. With no way there, it gives `from`. */
static pf_point step_towards(const pf_gfx *gfx, const Battle *battle, pf_point from,
                             pf_point target) {
    bool seen[ROWS][COLUMNS] = {0};
    pf_point queue[ROWS * COLUMNS] = {target};
    for (int first = 0, count = 1; first < count; first++) {
        for (int i = 0; i < PF_COUNT(WAYS); i++) {
            pf_point next = {queue[first].x + WAYS[i].x, queue[first].y + WAYS[i].y};
            if (gap(next, from) == 0) {
                return queue[first];
            }
            if (is_open(gfx, battle, next) && !seen[next.y][next.x]) {
                seen[next.y][next.x] = true;
                queue[count++] = next;
            }
        }
    }
    return from;
}

static void walk(pf_app *app, Battle *battle, const pf_variables *variables) {
    Fighter *fighter = &battle->fighters[battle->turn];
    const Fighter *target = &battle->fighters[battle->target];
    if (battle->ticks < STEP_TICKS && gap(battle->from, fighter->cell) > 0) {
        return;
    }
    int reach =
        rules.deeds[battle->deed].effect == STRIKE ? stat_of(variables, fighter->kind, RANGE) : FAR;
    bool is_near = gap(fighter->cell, target->cell) <= reach;
    pf_point next =
        is_near ? target->cell : step_towards(pf_app_gfx(app), battle, fighter->cell, target->cell);
    pf_facing facing = pf_facing_of(next.x - fighter->cell.x, next.y - fighter->cell.y);
    fighter->facing = facing ? (int32_t)facing : fighter->facing;
    battle->from = fighter->cell;
    snprintf(battle->report, sizeof battle->report, "%s goes for %s", name_of(fighter),
             name_of(target));
    if (is_near) {
        enter(battle, ACTING);
    } else if (battle->steps_left-- > 0 && facing) {
        fighter->cell = next;
        battle->ticks = 0;
    } else {
        next_turn(battle, variables);
    }
}

/* ---- Deeds ---- */

static void affect(pf_app *app, const Battle *battle, const pf_variables *variables,
                   Fighter *other) {
    const Deed *deed = &rules.deeds[battle->deed];
    const int own = battle->fighters[battle->turn].kind;
    const int arms = stat_of(variables, own, ARMS);
    int amount =
        deed->power + (deed->mana ? stat_of(variables, own, MAGIC) : 0) + pf_random(app, 0, 2);
    other->is_hit = true;
    if (deed->effect == SLEEP) {
        other->asleep = deed->power;
        return;
    }
    if (deed->effect == STRIKE) {
        int chance = pf_clamp(80 + 4 * (arms - stat_of(variables, other->kind, ARMS)), 40, 95);
        bool lands = other->asleep || pf_random(app, 1, 100) <= chance;
        amount +=
            stat_of(variables, own, WEAPON) + arms / 2 - stat_of(variables, other->kind, ARMOUR);
        amount = lands ? pf_max(amount, 1) : 0;
    }
    amount = other->guarding && deed->effect != HEAL ? amount / 2 : amount;
    int room = stat_of(variables, other->kind, HEALTH) - other->health;
    other->change = deed->effect == HEAL ? pf_min(amount, room) : -pf_min(amount, other->health);
    other->health += other->change;
}

static void report(Battle *battle, const char *grown) {
    const Deed *deed = &rules.deeds[battle->deed];
    const Fighter *target = &battle->fighters[battle->target];
    const char *name = name_of(&battle->fighters[battle->turn]);
    char *text = battle->report;
    if (deed->effect == STRIKE) {
        const char *verb = !target->change ? "misses" : target->health > 0 ? "hits" : "fells";
        snprintf(text, sizeof battle->report, "%s %s %s%s", name, verb, name_of(target), grown);
    } else {
        const char *verb = deed->mana ? "casts" : deed->item ? "uses" : "stands on";
        snprintf(text, sizeof battle->report, "%s %s %s%s", name, verb, deed->name, grown);
    }
}

static void act(pf_app *app, Battle *battle, pf_variables *variables) {
    Fighter *fighter = &battle->fighters[battle->turn];
    const Deed *deed = &rules.deeds[battle->deed];
    fighter->mana -= deed->mana;
    if (deed->item) {
        pf_set_variable(variables, deed->item, pf_variable(variables, deed->item) - 1);
    }
    if (deed->effect == GUARD) {
        fighter->guarding = true;
        fighter->mana =
            pf_min(fighter->mana + deed->power, stat_of(variables, fighter->kind, MANA));
    }
    for (int i = 0; deed->effect != GUARD && i < battle->count; i++) {
        if (deed->hits_all ? can_aim_at(battle, i) : i == battle->target) {
            affect(app, battle, variables, &battle->fighters[i]);
        }
    }
    bool is_blow = deed->effect == STRIKE && battle->fighters[battle->target].change;
    bool grew =
        (is_blow || deed->mana) && practise(variables, fighter->kind, is_blow ? ARMS : MAGIC);
    report(battle, !grew ? "" : is_blow ? ", and grows in arms!" : ", and grows in magic!");
    static const char *const sounds[] = {"sounds/miss", "sounds/select", "sounds/zap",
                                         "sounds/heal", "sounds/heal"};
    audio_play(app, is_blow ? "sounds/hit" : sounds[deed->effect]);
    if (grew) {
        audio_play(app, "sounds/grow");
    }
}

/* The fallen get up with a point of health. */
static void keep_wounds(const Battle *battle, pf_variables *variables) {
    for (const Fighter *one = battle->fighters; one < battle->fighters + battle->count; one++) {
        int wounds = stat_of(variables, one->kind, HEALTH) - pf_max(one->health, 1);
        set_own_value(variables, one->kind, "wounds", wounds);
        set_own_value(variables, one->kind, "spent",
                      stat_of(variables, one->kind, MANA) - one->mana);
    }
}

bool battle_update(pf_app *app, Battle *battle, pf_variables *variables) {
    battle->ticks++;
    switch ((Phase)battle->phase) {
    case CHOOSING:
        choose(app, battle, variables);
        break;
    case AIMING:
        aim(app, battle, variables);
        break;
    case WALKING:
        walk(app, battle, variables);
        break;
    case ACTING:
        if (battle->ticks == IMPACT_TICK) {
            act(app, battle, variables);
        } else if (battle->ticks == ACT_TICKS) {
            next_turn(battle, variables);
        }
        break;
    default:
        if (battle->ticks == 1) {
            audio_play(app, battle->phase == WON ? "sounds/win" : "sounds/lose");
            keep_wounds(battle, variables);
        }
        return battle->ticks == ENDING_TICKS;
    }
    return false;
}
