#include "rules.h"

#include <stdio.h>

enum { TOP_LEVEL = 20 };

const char *const STAT_NAMES[STATS] = {"arms",   "magic", "locks", "traps",  "pockets", "weapon",
                                       "armour", "range", "speed", "health", "mana"};
Rules rules;

/* ---- Loading ---- */

static int count_up_to(pf_data *list, int most) {
    if (pf_data_count(list) > most) {
        pf_data_fault(list, "may hold %d", most);
    }
    return pf_min(pf_data_count(list), most);
}

int find_kind(const char *name) {
    for (int i = 0; i < rules.kind_count; i++) {
        if (strcmp(rules.kinds[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

static Deed read_deed(pf_data *item) {
    return (Deed){.name = pf_data_key(item),
                  .item = pf_data_text(item, "uses", NULL),
                  .effect =
                      (Effect)pf_data_choice(item, "effect", "strike guard harm heal sleep", 0),
                  .mana = pf_data_int(item, "mana", 0, 99, 0),
                  .power = pf_data_int(item, "power", 0, 999, 0),
                  .art = pf_data_int(item, "art", 0, 99, 0),
                  .hits_all = pf_data_bool(item, "all", false)};
}

static Kind read_kind(pf_data *item) {
    Kind kind = {.name = pf_data_key(item),
                 .look = pf_data_int(item, "look", 0, 999, 0),
                 .target = (pf_target_rule)pf_data_choice(item, "target", "nearest weakest", 0)};
    for (int i = 0; i < STATS; i++) {
        int least = i == RANGE || i == HEALTH;
        kind.stats[i] = pf_data_int(item, STAT_NAMES[i], least, 999, least);
    }
    for (int i = 0; i < rules.deed_count; i++) {
        kind.spells |= (uint32_t)pf_data_bool(item, rules.deeds[i].name, false) << i;
    }
    return kind;
}

static Band read_band(pf_app *app, pf_data *item) {
    pf_data *foes = pf_data_get(item, "foes");
    const char *arena = pf_data_text(item, "arena", "");
    pf_map shared = pf_find_map(pf_app_gfx(app), arena);
    Band band = {pf_data_key(item), shared.id ? shared : pf_load_map(app, arena),
                 .count = count_up_to(foes, MAX_FOES)};
    for (int i = 0; i < band.count; i++) {
        band.foes[i] = find_kind(pf_data_text(pf_data_by_index(foes, i), NULL, ""));
        if (band.foes[i] < HEROES) {
            pf_data_fault(pf_data_by_index(foes, i), "is not one of the foes among \"fighters\"");
        }
    }
    return band;
}

void rules_load(pf_app *app) {
    pf_data *root = pf_load_data(app, "rules.json", &(pf_data_options){.merge = true});
    pf_data *deeds = pf_data_get(root, "deeds");
    pf_data *kinds = pf_data_get(root, "fighters");
    pf_data *bands = pf_data_get(root, "battles");
    pf_data_int(root, "version", 1, 1, 1);
    rules = (Rules){0};
    while (rules.deed_count < count_up_to(deeds, MAX_DEEDS)) {
        rules.deeds[rules.deed_count] = read_deed(pf_data_by_index(deeds, rules.deed_count));
        rules.deed_count++;
    }
    while (rules.kind_count < count_up_to(kinds, MAX_KINDS)) {
        rules.kinds[rules.kind_count] = read_kind(pf_data_by_index(kinds, rules.kind_count));
        rules.kind_count++;
    }
    while (rules.band_count < count_up_to(bands, MAX_BANDS)) {
        rules.bands[rules.band_count] = read_band(app, pf_data_by_index(bands, rules.band_count));
        rules.band_count++;
    }
    if (rules.kind_count < HEROES || rules.deed_count == 0) {
        pf_data_fault(root, "needs three heroes and a deed");
    }
    pf_data_reject_unread(root);
}

/* ---- Growth ---- */

typedef struct Name {
    char text[PF_MAX_VARIABLE_BYTES + 1];
} Name;

static Name own_name(int kind, const char *name) {
    Name own;
    snprintf(own.text, sizeof own.text, "%s.%s", rules.kinds[kind].name, name);
    return own;
}

int own_value(const pf_variables *variables, int kind, const char *name) {
    return pf_clamp(pf_variable(variables, own_name(kind, name).text), 0, 9999);
}

void set_own_value(pf_variables *variables, int kind, const char *name, int value) {
    if (kind < HEROES) {
        pf_set_variable(variables, own_name(kind, name).text, value);
    }
}

static int uses_to_leave(int level) { return 2 + level; }

static int level_of(const pf_variables *variables, int kind, Stat skill, int *spare_uses) {
    int level = rules.kinds[kind].stats[skill];
    *spare_uses = own_value(variables, kind, STAT_NAMES[skill]);
    while (level < TOP_LEVEL && *spare_uses >= uses_to_leave(level)) {
        *spare_uses -= uses_to_leave(level++);
    }
    return level;
}

int stat_of(const pf_variables *variables, int kind, Stat stat) {
    int spare = 0;
    if (stat <= POCKETS) {
        return level_of(variables, kind, stat, &spare);
    }
    int arms = level_of(variables, kind, ARMS, &spare);
    int magic = level_of(variables, kind, MAGIC, &spare);
    int grown = stat == HEALTH ? 2 * arms + magic : stat == MANA ? 3 * magic : 0;
    return rules.kinds[kind].stats[stat] + own_value(variables, kind, STAT_NAMES[stat]) + grown;
}

pf_fixed skill_progress(const pf_variables *variables, int kind, Stat skill) {
    int spare = 0;
    int level = level_of(variables, kind, skill, &spare);
    return pf_min(pf_div(spare, uses_to_leave(level)), PF_ONE);
}

bool practise(pf_variables *variables, int kind, Stat skill) {
    int before = stat_of(variables, kind, skill);
    const char *name = STAT_NAMES[skill];
    set_own_value(variables, kind, name, own_value(variables, kind, name) + 1);
    return stat_of(variables, kind, skill) > before;
}

bool knows(const pf_variables *variables, int kind, int deed) {
    return rules.deeds[deed].mana == 0 || rules.kinds[kind].spells >> deed & 1 ||
           own_value(variables, kind, rules.deeds[deed].name);
}
