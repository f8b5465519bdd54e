/* LDtk knows nothing of collision, so shapes come from the game's rules, or else from names. */
#include "formats/map/ldtk/ldtk.h"

/* The first row with a stem that starts any word of a name counts. */
static const struct {
    const char *stems;
    bool is_guess, has_shape;
    pf_shape_kind kind;
} meanings[] = {
    {"passable", false, true, PF_SHAPE_EMPTY},
    {"nonsolid notsolid nocolli noncolli", false, false, PF_SHAPE_EMPTY},
    {"oneway semisolid jumpthr dropthr", false, true, PF_SHAPE_ONE_WAY},
    {"ladder", false, true, PF_SHAPE_LADDER},
    {"solid colli impassable", false, true, PF_SHAPE_SOLID},
    {"water lava acid liquid spike hazard damage death kill trigger zone spawn coin sky air empty "
     "none walkable back bg deco deca shadow",
     true, false, PF_SHAPE_EMPTY},
    {"climb rope vine", true, true, PF_SHAPE_LADDER},
    {"platform", true, true, PF_SHAPE_ONE_WAY},
    {"wall block obstacle ground terrain rock stone brick", true, true, PF_SHAPE_SOLID}};

static bool is_letter(char c) { return ascii_lower(c) != ascii_upper(c); }

/* "one_way" and "OneWay" both start with "oneway". */
static bool starts_with(const char *name, Span stem) {
    for (size_t i = 0; i < stem.length; i++) {
        name += i > 0 && (*name == '_' || *name == '-' || *name == ' ');
        if (ascii_lower(*name++) != stem.text[i]) {
            return false;
        }
    }
    return true;
}

static bool has_stem(const char *name, const char *stems) {
    for (const char *at = name; *at; at++) {
        bool starts_word = at == name || !is_letter(at[-1]) ||
                           (ascii_lower(*at) != *at && ascii_lower(at[-1]) == at[-1]);
        for (Span rest = span_of(starts_word ? stems : ""); rest.length > 0;) {
            if (starts_with(at, pf__span_word(&rest, ""))) {
                return true;
            }
        }
    }
    return false;
}

static const pf_tile_rule *rule_for(const pf_tile_rule *rules, const char *name) {
    const pf_tile_rule *found = NULL;
    for (; rules && rules->class_name; rules++) {
        found = pf__same_word(rules->class_name, name) ? rules : found;
    }
    return found;
}

bool pf__ldtk_shape(LdtkMap *level, const pf_data *at, const char *name, bool guesses, Tile *tile) {
    Ldtk *ldtk = level->ldtk;
    const pf_tile_rule *rule = rule_for(ldtk->tiled->options.desc.rules, name);
    if (rule) {
        pf_shape shape = tile->shape = rule->shape;
        tile->has_shape = shape.kind != PF_SHAPE_EMPTY;
        if (lacks_heights(shape) || pf_min(shape.left, shape.right) < 0 ||
            pf_max(shape.left, shape.right) > ldtk->cell) {
            pf__tiled_fail(ldtk->tiled, pf__ldtk_at(ldtk, at), PF_ERROR_ARGUMENT,
                           "the rule for \"%.60s\" needs a slope's heights, from 0 to %d", name,
                           ldtk->cell);
        }
        return true;
    }
    for (int i = 0; i < PF_COUNT(meanings); i++) {
        if ((guesses || !meanings[i].is_guess) && has_stem(name, meanings[i].stems)) {
            tile->has_shape = meanings[i].has_shape;
            tile->shape = (pf_shape){meanings[i].kind, 0, 0};
            return true;
        }
    }
    return false;
}
