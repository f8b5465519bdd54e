#include "sim/fields/convert.h"

#include <stdio.h>
#include <stdlib.h>

#include "sim/fields/enums.h"
#include "sim/fields/library_types.h"

enum { MAX_RENAMES = 8 };

typedef struct Match {
    const Field *source; /* NULL for a new field */
    bool is_copy;        /* all inside it is as it was */
    bool stays_put;      /* all that it had is where it was, though it may have gained more */
    bool drops;          /* a member of the source has no place in it */
} Match;

static Match *match_of(const Conversion *conversion, const Field *to) {
    return &conversion->matches[to - conversion->to];
}

static bool is_array(const Field *field) { return field->kind == FIELD_ARRAY; }

/* Whether a field has become one of several: `hero` of `hero[2]`, or `cells[9][16]` of
 * `cells[3][9][16]`. Then it counts as an array of one. But [16] is not [4][4], nor [16][2]. */
static bool is_one_of(const Field *one, const Field *many) {
    if (!is_array(many) ||
        (is_array(one) && one->count == many->count && many->count == many[1].count)) {
        return false;
    }
    for (many++; is_array(one) && is_array(many) && one->count == many->count; many++) {
        one++;
    }
    return !is_array(one) && !is_array(many);
}

static const Field *element_of(const Field *field, const Field *other) {
    return field + !is_one_of(field, other);
}

static size_t count_of(const Field *field, const Field *other) {
    return is_one_of(field, other) ? 1 : field->count;
}

/* ---- Matching ---- */

static bool match(Conversion *conversion, const Field *to, const Field *from, bool is_element);

static const Field *member_named(const Field *parent, Span name) {
    FOR_EACH_MEMBER (member, parent) {
        if (parent->kind == FIELD_STRUCT && same_name(member->name, name)) {
            return member;
        }
    }
    return NULL;
}

/* Of "hero.hp", only the field's own name counts. */
static Span last_part(Span name) {
    for (Span part = name; part.text;) {
        name = pf__span_cut(&part, '.');
    }
    return name;
}

/* A field may have been renamed several times over. */
static const Field *namesake(const Conversion *conversion, const Field *parent, Span name,
                             int steps) {
    const Field *found = member_named(parent, name);
    Span pairs = span_of(conversion->renamed && steps > 0 ? conversion->renamed : "");
    for (Span pair; !found && (pair = pf__span_word(&pairs, ",")).length > 0;) {
        Span old_name = last_part(pf__span_cut(&pair, '='));
        Span new_name = last_part(pair);
        bool is_backwards = conversion->is_backwards;
        if (same_name(is_backwards ? old_name : new_name, name)) {
            found = namesake(conversion, parent, is_backwards ? new_name : old_name, steps - 1);
        }
    }
    return found;
}

static bool is_taken(const Conversion *conversion, const Field *to, const Field *source) {
    FOR_EACH_MEMBER (member, to) {
        if (match_of(conversion, member)->source == source) {
            return true;
        }
    }
    return false;
}

static bool same_place(const Field *a, const Field *b) {
    return a->offset == b->offset && a->bit == b->bit;
}

static void guess_renames(Conversion *conversion, const Field *to, const Field *from) {
    FOR_EACH_MEMBER (member, to) {
        FOR_EACH_MEMBER (source, from) {
            if (!match_of(conversion, member)->source && same_place(member, source) &&
                member->size == source->size && !is_taken(conversion, to, source)) {
                match(conversion, member, source, false);
            }
        }
    }
}

static bool match_members(Conversion *conversion, const Field *to, const Field *from, Match *own) {
    FOR_EACH_MEMBER (member, to) {
        const Field *source = namesake(conversion, from, member->name, MAX_RENAMES);
        if (source) {
            match(conversion, member, source, false);
        }
    }
    if (conversion->is_backwards) {
        guess_renames(conversion, to, from);
    }
    bool is_related = to->rows == 1 && from->rows == 1;
    FOR_EACH_MEMBER (member, to) {
        const Match *inner = match_of(conversion, member);
        bool is_in_place = inner->source && same_place(member, inner->source);
        is_related |= inner->source != NULL;
        own->is_copy &= is_in_place && inner->is_copy;
        own->stays_put &= !inner->source || (is_in_place && inner->stays_put);
    }
    FOR_EACH_MEMBER (source, from) {
        own->drops |= !is_taken(conversion, to, source);
    }
    own->is_copy &= !own->drops;
    return is_related;
}

/* The tag of an opaque field grows as flags are added at the end of it. */
static bool extends(Span a, Span b) {
    size_t length = a.length < b.length ? a.length : b.length;
    return length > 0 ? memcmp(a.text, b.text, length) == 0 : a.length == b.length;
}

static bool match(Conversion *conversion, const Field *to, const Field *from, bool is_element) {
    Match own = {from, .is_copy = to->size == from->size, .stays_put = true};
    memset(match_of(conversion, to), 0, (size_t)to->rows * sizeof own);
    bool is_related = false;
    if (is_array(to) || is_array(from)) {
        const Field *element = element_of(to, from);
        const Field *old = element_of(from, to);
        bool has_same_rank = element != to && old != from;
        if (has_same_rank ? !is_array(to) || !is_array(from) : is_element) {
            return false;
        }
        is_related = match(conversion, element, old, true);
        Match inner = *match_of(conversion, element);
        own.is_copy &= inner.is_copy;
        own.stays_put = inner.stays_put && element->size == old->size;
        own.drops = inner.drops;
    } else if (to->kind == FIELD_STRUCT && from->kind == FIELD_STRUCT) {
        is_related = match_members(conversion, to, from, &own);
    } else {
        bool are_bytes = to->size == 1 && (to->kind == FIELD_CHAR || from->kind == FIELD_CHAR) &&
                         to->kind != FIELD_BOOL && is_number(to) && is_number(from);
        bool are_numbers = is_number(to) && is_number(from);
        bool is_alike =
            own.is_copy && (to->kind == from->kind || are_bytes) && to->bits == from->bits;
        own.is_copy = is_alike && (are_numbers ? pf__enums_agree(from, to, false)
                                               : extends(to->tag, from->tag));
        own.stays_put = own.is_copy || (is_alike && are_numbers && pf__enums_agree(from, to, true));
        is_related = own.is_copy || are_numbers;
    }
    *match_of(conversion, to) = is_related ? own : (Match){0};
    return is_related;
}

/* The member that a whole type is likely to have become, or to have come from. */
static const Field *likely_member(const Field *outer, const Field *inner) {
    const Field *named = member_named(outer, inner->name);
    return named || outer->kind != FIELD_STRUCT || outer->rows == 1 ? named : outer + 1;
}

static bool meet_in(Conversion *conversion, const Field *to, const Field *from) {
    if (!to || !from || to->bits > 0 || from->bits > 0 || !match(conversion, to, from, false)) {
        return false;
    }
    conversion->inner_to = to;
    conversion->inner_from = from;
    return true;
}

bool pf__conversion_open(Conversion *conversion) {
    const Field *to = conversion->to;
    const Field *from = conversion->from;
    conversion->matches = calloc((size_t)to->rows, sizeof(Match));
    if (conversion->matches && !meet_in(conversion, to, from) &&
        (meet_in(conversion, likely_member(to, from), from) ||
         meet_in(conversion, to, likely_member(from, to)))) {
        conversion->is_guess =
            !same_name(conversion->inner_to->name, conversion->inner_from->name) &&
            to->size != from->size;
    }
    return conversion->matches != NULL;
}

void pf__conversion_close(Conversion *conversion) {
    free(conversion->matches);
    conversion->matches = NULL;
}

bool pf__conversion_is_copy(const Conversion *conversion) {
    return conversion->inner_from == conversion->from && conversion->matches[0].is_copy;
}

static FieldName first_new(const Conversion *conversion, const FieldPath *path) {
    FieldName name = {""};
    if (!match_of(conversion, path->field)->source) {
        return pf__field_name(path);
    }
    FOR_EACH_MEMBER (member, path->field) {
        name = name.text[0] ? name : first_new(conversion, &(FieldPath){path, member, ANY_INDEX});
    }
    return name;
}

FieldName pf__conversion_first_new(const Conversion *conversion) {
    return first_new(conversion, &(FieldPath){.field = conversion->to});
}

/* ---- Carrying values over ---- */

typedef struct Carrier {
    const Conversion *conversion;
    Carried carried;
} Carrier;

static void carry(Carrier *carrier, const FieldPath *path, const Field *to, uint8_t *into,
                  const uint8_t *bytes);

static void lose(Carrier *carrier, Fidelity fidelity, const FieldPath *path, const char *how) {
    if (fidelity > carrier->carried.fidelity) {
        FieldName name = pf__field_name(path);
        carrier->carried.fidelity = fidelity;
        snprintf(carrier->carried.loss, sizeof carrier->carried.loss, "%s %s",
                 name.text[0] ? name.text : "its data", how);
    }
}

static void carry_elements(Carrier *carrier, const FieldPath *path, const Field *to, uint8_t *into,
                           const uint8_t *bytes) {
    const Field *from = path->field;
    const Field *old = element_of(from, to);
    const Field *element = element_of(to, from);
    size_t length = count_of(to, from);
    size_t old_length = count_of(from, to);
    size_t count = length < old_length ? length : old_length;
    const SavedType *table = length != old_length ? pf__library_table(element) : NULL;
    if (table) {
        memset(into, 0, to->size);
    }
    bool is_copy = match_of(carrier->conversion, element)->is_copy;
    if (is_copy) {
        memcpy(into, bytes, count * old->size);
    }
    for (size_t i = 0; !is_copy && i < count; i++) {
        FieldPath inner = {path, old, i};
        carry(carrier, old != from ? &inner : path, element, into + i * element->size,
              bytes + i * old->size);
    }
    bool is_cut = false;
    for (size_t i = count; i < old_length && !is_cut; i++) {
        is_cut = !pf__field_is_zero(old, bytes + i * old->size);
    }
    if (element->kind == FIELD_CHAR && path->parent && count > 0 && count < old_length &&
        !memchr(into, 0, count)) {
        into[count - 1] = 0;
        is_cut = true;
    }
    if (is_cut && !(table && table->is_derived)) {
        lose(carrier, table ? KEPT_NONE : LOST_SOME, path, "holds more than the array now does");
    }
    if (table && count > 0) {
        table->set_capacity(into, to->size);
    }
}

static bool overlap(const Field *a, const Field *b) {
    return a->offset < b->offset + b->size && b->offset < a->offset + a->size;
}

/* Nothing says which member of a union is in use, so its bytes can only move as one. */
static bool moves_as_one(const Conversion *conversion, const Field *parent, const Field *member) {
    const Match *own = match_of(conversion, member);
    bool is_safe = own->stays_put;
    FOR_EACH_MEMBER (other, parent) {
        const Field *source = match_of(conversion, other)->source;
        if (source && (overlap(other, member) || overlap(source, own->source))) {
            is_safe &= other->offset - source->offset == member->offset - own->source->offset;
        }
    }
    return is_safe;
}

static void carry_members(Carrier *carrier, const FieldPath *path, const Field *to, uint8_t *into,
                          const uint8_t *bytes) {
    const Conversion *conversion = carrier->conversion;
    FOR_EACH_MEMBER (member, to) {
        const Field *source = match_of(conversion, member)->source;
        FieldPath inner = {path, source};
        if (source && !member->is_shared && !source->is_shared) {
            carry(carrier, &inner, member, into + member->offset, bytes + source->offset);
        } else if (source && moves_as_one(conversion, to, member)) {
            memcpy(into + member->offset, bytes + source->offset,
                   member->size < source->size ? member->size : source->size);
        } else if (source && !pf__field_is_zero(source, bytes + source->offset)) {
            lose(carrier, KEPT_NONE, &inner, "has changed inside a union, and may not be in use");
        }
    }
    FOR_EACH_MEMBER (source, path->field) {
        if (match_of(conversion, to)->drops && !is_taken(conversion, to, source) &&
            !pf__field_is_zero(source, bytes + source->offset)) {
            lose(carrier, LOST_SOME, &(FieldPath){path, source},
                 member_named(to, source->name) ? "is now of another type"
                                                : "is no longer a field");
        }
    }
}

static void carry_number(Carrier *carrier, const FieldPath *path, const Field *to, uint8_t *into,
                         const uint8_t *bytes) {
    Number number = pf__number_read(path->field, bytes);
    if (!pf__enum_translate(path->field, to, &number)) {
        lose(carrier, LOST_SOME, path, "holds a name that its enum no longer has");
    }
    if (!pf__number_write(to, into, number)) {
        lose(carrier, LOST_SOME, path, "has a value that its new type cannot hold");
    }
}

/* `path` leads to the source. */
static void carry(Carrier *carrier, const FieldPath *path, const Field *to, uint8_t *into,
                  const uint8_t *bytes) {
    const Field *from = path->field;
    const Match *own = match_of(carrier->conversion, to);
    bool is_whole =
        (own->is_copy && to->bits == 0) || (to->rows == 1 && from->rows == 1 && !is_number(to));
    if (is_whole) {
        memcpy(into, bytes, to->size < from->size ? to->size : from->size);
    } else if (is_array(to) || is_array(from)) {
        carry_elements(carrier, path, to, into, bytes);
    } else if (to->kind == FIELD_STRUCT) {
        carry_members(carrier, path, to, into, bytes);
    } else {
        carry_number(carrier, path, to, into, bytes);
    }
}

Carried pf__convert(const Conversion *conversion, void *to, const void *from) {
    Carrier carrier = {conversion};
    const Field *source = conversion->inner_from;
    const Field *target = conversion->inner_to;
    FieldPath whole = {.field = conversion->from};
    if (!source) {
        lose(&carrier, KEPT_NONE, &whole, "has no field in common with the type that is wanted");
        return carrier.carried;
    }
    carry(&carrier, &(FieldPath){.field = source}, target, (uint8_t *)to + target->offset,
          (const uint8_t *)from + source->offset);
    if (conversion->is_guess || source->size < conversion->from->size) {
        lose(&carrier, LOST_SOME, &whole, "is of another type, and only a part was matched");
    }
    return carrier.carried;
}
