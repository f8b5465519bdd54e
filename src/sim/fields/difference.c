/* Naming the fields in which two values differ. */
#include <inttypes.h>
#include <stdio.h>

#include "sim/fields/values.h"

enum { FIELDS_NAMED = 4 };

/* ---- With both at hand ---- */

static FieldName spell_number(const Field *field, const uint8_t *bytes) {
    Number number = pf__number_read(field, bytes);
    FieldName spelt;
    if (number.kind == FIELD_FLOAT) {
        snprintf(spelt.text, sizeof spelt.text, "%.*g", field->size == 4 ? 9 : 17, number.real);
    } else if (number.kind == FIELD_INT) {
        snprintf(spelt.text, sizeof spelt.text, "%" PRId64, (int64_t)number.bits);
    } else {
        snprintf(spelt.text, sizeof spelt.text, "%" PRIu64, number.bits);
    }
    return spelt;
}

static bool find_difference(const FieldPath *path, const uint8_t *first, const uint8_t *second,
                            char *text, size_t size) {
    const Field *field = path->field;
    if (field->kind == FIELD_POINTER || memcmp(first, second, field->size) == 0) {
        return false;
    }
    if (field->kind == FIELD_STRUCT || field->kind == FIELD_ARRAY) {
        FOR_EACH_MEMBER (member, field) {
            for (size_t i = 0; i < (field->kind == FIELD_ARRAY ? field->count : 1); i++) {
                size_t at = member->offset + i * member->size;
                if (find_difference(&(FieldPath){path, member, i}, first + at, second + at, text,
                                    size)) {
                    return true;
                }
            }
        }
        return false;
    }
    FieldName name = path->parent ? pf__field_name(path) : (FieldName){"the state"};
    if (!is_number(field)) {
        snprintf(text, size, "%s changed", name.text);
        return true;
    }
    FieldName before = spell_number(field, first);
    FieldName after = spell_number(field, second);
    snprintf(text, size, "%s was %s, then %s", name.text, before.text, after.text);
    return field->bits == 0 || strcmp(before.text, after.text) != 0;
}

bool pf__field_difference(const Field *field, const uint8_t *first, const uint8_t *second,
                          char *text, size_t size) {
    return find_difference(&(FieldPath){.field = field}, first, second, text, size);
}

/* ---- By digests. Replays hold these, so the method must never change. ---- */

/* The elements of an array share their digests. So do all that lies `depth` structs deep, and the
 * parts of a library type that are not for users. */
static bool has_one_digest(const Field *field, int depth) {
    const Field *element = field;
    while (element->kind == FIELD_ARRAY) {
        element++;
    }
    return depth == 0 || element->kind != FIELD_STRUCT || same_name(field->name, span_of("opaque"));
}

static int depth_inside(const Field *field, int depth) {
    return depth - (depth > 0 && field->kind == FIELD_STRUCT);
}

static int count_digests(const Field *field, int depth) {
    if (has_one_digest(field, depth)) {
        return 1;
    }
    int count = 0;
    FOR_EACH_MEMBER (member, field) {
        count += count_digests(member, depth_inside(field, depth));
    }
    return count;
}

static int deepest_that_fits(const Field *field) {
    int depth = MAX_FIELD_DEPTH;
    while (count_digests(field, depth) > MAX_DIGESTS) {
        depth--;
    }
    return depth;
}

static void digest(const Field *field, const uint8_t *bytes, int depth, uint64_t *sums) {
    bool is_one = has_one_digest(field, depth);
    if (field->bits > 0) {
        uint64_t value = pf__number_read(field, bytes).bits;
        *sums = pf_hash(&value, sizeof value, *sums);
    } else if (field->rows == 1 || (field->kind == FIELD_ARRAY && field->rows == 2)) {
        bool is_pointer = field[field->rows - 1].kind == FIELD_POINTER;
        *sums =
            is_pointer || field->kind == FIELD_STRUCT ? *sums : pf_hash(bytes, field->size, *sums);
    } else {
        uint64_t *next = sums;
        int inside = is_one ? 0 : depth_inside(field, depth);
        FOR_EACH_MEMBER (member, field) {
            for (size_t i = 0; i < (field->kind == FIELD_ARRAY ? field->count : 1); i++) {
                digest(member, bytes + member->offset + i * member->size, inside, next);
            }
            next += is_one ? 0 : count_digests(member, inside);
        }
    }
}

Digests pf__field_digests(const Field *field, const uint8_t *bytes) {
    int depth = deepest_that_fits(field);
    uint64_t sums[MAX_DIGESTS + 1] = {0};
    digest(field, bytes, depth, sums);
    Digests digests = {.count = count_digests(field, depth)};
    for (int i = 0; i < digests.count; i++) {
        digests.bytes[i] = (uint8_t)sums[i];
    }
    return digests;
}

typedef struct Listing {
    const Digests *a, *b;
    int next, found;
    Buffer names;
} Listing;

static void list_differences(Listing *listing, const FieldPath *path, int depth) {
    if (!has_one_digest(path->field, depth)) {
        FOR_EACH_MEMBER (member, path->field) {
            list_differences(listing, &(FieldPath){path, member, ANY_INDEX},
                             depth_inside(path->field, depth));
        }
        return;
    }
    int at = listing->next++;
    if (path->parent && listing->a->bytes[at] != listing->b->bytes[at] &&
        listing->found++ < FIELDS_NAMED) {
        pf__buffer_printf(&listing->names, "%s%s", listing->found > 1 ? ", " : "",
                          pf__field_name(path).text);
    }
}

bool pf__digests_difference(const Field *field, const Digests *a, const Digests *b, char *text,
                            size_t size) {
    int depth = deepest_that_fits(field);
    Listing listing = {a, b};
    if (a->count == b->count && a->count == count_digests(field, depth)) {
        list_differences(&listing, &(FieldPath){.field = field}, depth);
    }
    if (listing.found > FIELDS_NAMED) {
        pf__buffer_printf(&listing.names, " and %d more", listing.found - FIELDS_NAMED);
    }
    bool is_named = listing.found > 0 && !listing.names.failed;
    snprintf(text, size, "%s", is_named ? (const char *)listing.names.data : "");
    pf__buffer_free(&listing.names);
    return is_named;
}
