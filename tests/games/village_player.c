/* Plays Village from its title to its end through the keyboard, as a person who knew the way would.
 * After a change to the game, this renews the replay:
 *
 *     ninja -C build village_player
 *     build/bin/village_player --record r && grep -v ^check r > tests/games/village.replay
 */
#include "app/rig.h"

#include "game.h"

typedef enum Verb { TALK, STEAL, VISIT, OPEN_BAG } Verb;

typedef struct Errand {
    Verb verb;
    const char *target;
    const char *choices; /* the starts of the menu lines to take, in turn, each ending with '|' */
    const char *until;   /* a variable: the errand is repeated while it is 0 */
} Errand;

static const Errand WALKTHROUGH[] = {
    {TALK, "Alder", "", "hired"},
    {TALK, "cell door", "", "Sable.joined"},
    {TALK, "Odo", "", "Odo.joined"},
    {TALK, "book chest", "", "item:Scroll of Mend"},
    {TALK, "Posy", "", "suspect"},
    {STEAL, "Finch", "", "item:Finch's letter"},
    {TALK, "Oswin", "Yes|", "millers told"},
    {TALK, "Petra", "Yes|", "truce"},
    {TALK, "Gorm", "Short|Buy|Wren|", "Wren.weapon"},
    {TALK, "Nessa", "Leather|Buy|Odo|Salve|Buy|", "Odo.armour"},
    {VISIT, "Stray", ""},
    {VISIT, "Wolf", ""},
    {TALK, "den chest", "", "item:Yew bow"},
    {OPEN_BAG, NULL, "Yew|Sable|Scroll of Mend|Odo|"},
    {TALK, "Yarrow", "Rest|"},
    {VISIT, "Sergeant Pike", "", "item:Barrow key"},
    {TALK, "camp chest", "", "item:Scroll of Slumber"},
    {TALK, "Gorm", "Wake|Mail|Buy|Wren|"},
    {TALK, "Marta", "A bed|"},
    {TALK, "barrow gate", ""},
    {VISIT, "Old bones", ""},
    {TALK, "king's chest", "", "item:Scroll of Wildfire"},
    {VISIT, "Older bones", ""},
    {TALK, "vault gate", ""},
    {TALK, "vault chest", "", "item:Barrow blade"},
    {OPEN_BAG, NULL, "Barrow blade|Wren|Scroll of Wildfire|Odo|Scroll of Slumber|Odo|Salve|Wren|"},
    {TALK, "inner gate", ""},
    {VISIT, "Hexer Moth", ""},
    {VISIT, "bedrolls", "Rest|"},
    {TALK, "the bell", "Go straight|", "item:Weir Bell"},
    {TALK, "belfry", ""},
};

enum { LONGEST_GAME = 100000, READING_TICKS = 20 };

static pf_app *app;
static Game *game;
static const char *choices = "";

/* One tick with this key alone held. */
static void hold(pf_key key) {
    static pf_key held;
    rig.event_count = rig.next_event = rig.polls = 0;
    if (key != held) {
        send_now(key_event((int)held, false));
        send_now(key_event((int)key, true));
        held = key;
    }
    if (!pf_next_tick(app) || pf_tick(app) > LONGEST_GAME) {
        fprintf(stderr, "stuck at tick %d\n", pf_tick(app));
        pf_close(app);
        exit(1);
    }
    game_update(app, game);
}

static void tap(pf_key key, int pause) {
    for (int i = 0; i < pause; i++) {
        hold(PF_KEY_NONE);
    }
    hold(key);
}

/* -1 if no line that can be chosen starts with the first of these words. */
static int line_for(const pf_menu *menu, const char *words) {
    const char *text = menu->opaque.text;
    for (int i = 0; words[0] && i < menu->count; i++) {
        text += strlen(text) + 1;
        if (strncmp(text, words, strcspn(words, "|")) == 0 && !menu->opaque.disabled[i]) {
            return i;
        }
    }
    return -1;
}

static void take_line(const pf_menu *menu, int line) {
    while (menu->cursor != line) {
        tap(PF_KEY_DOWN, 4);
    }
    tap(PF_KEY_ENTER, 8);
}

/* A wish that does not fit the menu is dropped. With none left, it picks locks and leaves shops. */
static void answer(const pf_menu *menu) {
    int line = pf_max(line_for(menu, "Pick"), line_for(menu, "Neither"));
    while (line < 0 && choices[0]) {
        line = line_for(menu, choices);
        choices = strchr(choices, '|') + 1;
    }
    take_line(menu, line < 0 ? menu->count - 1 : line);
}

static void fight(const Battle *battle) {
    bool is_dire = false;
    int foes = 0;
    for (const Fighter *one = battle->fighters; one < battle->fighters + battle->count; one++) {
        is_dire |= !one->is_foe && one->health < 8;
        foes += one->is_foe && one->health > 0;
    }
    bool is_mage = battle->fighters[battle->turn].kind == find_kind("Odo");
    const char *wishes[] = {is_dire ? "Mend" : "",      is_dire ? "Salve" : "",
                            foes > 2 ? "Wildfire" : "", "Spark",
                            is_mage ? "Guard" : "",     "Strike"};
    int line = -1;
    for (int i = 0; line < 0; i++) {
        line = line_for(&battle->menu, wishes[i]);
    }
    take_line(&battle->menu, line);
}

/* Sees any events and battles through. Returns whether there were any. */
static bool attend(void) {
    const pf_dialogue *dialogue = &game->world.events.dialogue;
    bool was_busy = false;
    for (; game->world.events.count > 0 && game->screen != THE_END; was_busy = true) {
        bool fights = game->screen == FIGHT;
        if (fights && game->battle.phase == CHOOSING) {
            fight(&game->battle);
        } else if (fights && game->battle.phase == AIMING) {
            tap(PF_KEY_ENTER, 8);
        } else if (dialogue->asking) {
            answer(&dialogue->choices);
        } else if (dialogue->open && dialogue->ticks % READING_TICKS == READING_TICKS - 1) {
            hold(PF_KEY_ENTER);
        } else {
            if (fights && game->battle.phase >= WON && game->battle.ticks == 1) {
                printf("  %s %s:", game->battle.report, game->world.events.battle);
                for (int i = 0; i < HEROES; i++) {
                    printf(" %d", (int)game->battle.fighters[i].health);
                }
                printf("\n");
            }
            hold(PF_KEY_NONE);
        }
    }
    return was_busy;
}

static pf_spot spot_of(const char *name) {
    int who = pf_find_person(town, name);
    return who == PF_NOBODY ? pf_find_place(town, name)
                            : pf_describe_person(town, game->world.people, who).spot;
}

/* The key for the next step to a cell or, if that is walled off, to one that is `reach` short of
 * it. */
static pf_key key_towards(pf_spot goal, int reach) {
    static const pf_key keys[] = {PF_KEY_NONE, PF_KEY_DOWN, PF_KEY_LEFT, PF_KEY_RIGHT, PF_KEY_UP};
    static const pf_point ways[] = {{0, 1}, {-1, 0}, {1, 0}, {0, -1}};
    pf_spot at = game_hero(game).spot;
    pf_spot next = at;
    int best = INT32_MAX;
    for (int i = 0; i < PF_COUNT(ways); i++) {
        pf_spot near = {goal.map, goal.column + reach * ways[i].x, goal.row + reach * ways[i].y};
        pf_spot first = goal;
        int steps = pf_find_path(town, game->world.changes, at, near, &first, 1);
        if (steps >= 0 && steps < best) {
            best = steps;
            next = first;
        }
    }
    return keys[pf_facing_of(next.column - at.column, next.row - at.row)];
}

static bool is_at(pf_spot spot) {
    pf_spot at = game_hero(game).spot;
    return !spot.map.id || memcmp(&at, &spot, sizeof at) == 0;
}

static void approach(const Errand *errand) {
    bool is_person = pf_find_person(town, errand->target) != PF_NOBODY;
    for (attend();
         errand->verb == VISIT
             ? !is_at(spot_of(errand->target))
             : strcmp(pf_talk_event(app).subject, errand->target) != 0 || game_hero(game).busy;
         attend()) {
        pf_key key = key_towards(spot_of(errand->target), errand->verb != VISIT || is_person);
        hold(game_hero(game).busy ? PF_KEY_NONE : key);
    }
}

static void run_errand(const Errand *errand) {
    choices = errand->choices;
    if (errand->verb == OPEN_BAG) {
        tap(PF_KEY_ESCAPE, 8);
        take_line(&game->menu, line_for(&game->menu, "Bag"));
    } else {
        approach(errand);
        hold(errand->verb == STEAL ? PF_KEY_X : errand->verb == TALK ? PF_KEY_ENTER : PF_KEY_NONE);
    }
    for (int i = 0; i < 10 && !attend(); i++) {
        hold(PF_KEY_NONE);
    }
}

int main(int argc, char **argv) {
    pf_config config = {
        .id = "village", .version = "2", .actions = VILLAGE_ACTIONS, .state_size = sizeof(Game)};
    app =
        open_with(config, "user",
                  (const char *[]){"--seed", "1", argc > 2 ? argv[1] : NULL, argv[argc - 1], NULL});
    game = pf_state(app);
    game_load(app);
    game_init(app, game);
    tap(PF_KEY_ENTER, 60);
    for (const Errand *errand = WALKTHROUGH; errand < WALKTHROUGH + PF_COUNT(WALKTHROUGH);
         errand++) {
        do {
            pf_clock clock = pf_town_clock(town, game->world.people);
            printf("%6d  day %d %2d:%02d  %s\n", pf_tick(app), clock.day + 1, clock.hour,
                   clock.minute, errand->target ? errand->target : "the bag");
            run_errand(errand);
        } while (errand->until && !pf_variable(game->world.variables, errand->until));
    }
    tap(PF_KEY_NONE, CREDITS_TICKS);
    bool is_over = game->screen == THE_END;
    return pf_close(app) || !is_over;
}
