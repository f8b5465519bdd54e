/* Layouts, and the C that they are made from. */
#include "parsers.h"

#include <stdlib.h>

#include "base/error.h"
#include "cc/sites.h"
#include "sim/fields/library_types.h"
#include "sim/fields/view.h"

enum { LARGEST_VALUE = 1 << 14 };

static void require(bool is_true) {
    if (!is_true) {
        abort();
    }
}

/* Of its exact size, so that a sanitizer sees any step past its end. */
static uint8_t *make_value(const Field *type, uint64_t seed) {
    uint8_t *bytes = malloc(type->size + (type->size == 0));
    pf_rng rng = pf_rng_seed(seed);
    for (size_t i = 0; bytes && i < type->size; i++) {
        bytes[i] = (uint8_t)pf_rng_next(&rng);
    }
    return bytes;
}

static void note_pointer(void *count, const char *name) { *(size_t *)count += strlen(name); }

/* A value never differs from itself, by any measure. */
static void compare(const Field *type, const uint8_t *first, const uint8_t *second) {
    char text[120];
    Digests digests[] = {pf__field_digests(type, first), pf__field_digests(type, second)};
    pf__digests_difference(type, &digests[0], &digests[1], text, sizeof text);
    pf__field_difference(type, first, second, text, sizeof text);
    require(!pf__digests_difference(type, &digests[0], &digests[0], text, sizeof text));
    require(!pf__field_difference(type, first, first, text, sizeof text));
    pf__field_is_zero(type, first);
    pf__field_find_pointers(type, note_pointer, &(size_t){0});
}

/* As a save is loaded, and then as a replay checks a state. */
static bool carry_over(const Field *from, const Field *to, const char *renamed, pf_error *error) {
    uint8_t *old = make_value(from, 1);
    uint8_t *fresh = make_value(to, 2);
    Conversion conversion = {from, to, renamed};
    StateView view = {0};
    bool ok = old && fresh && pf__conversion_open(&conversion) &&
              pf__view_open(&view, from, from->size, to, renamed, false);
    if (ok) {
        pf__conversion_first_new(&conversion);
        require(!pf__conversion_is_copy(&conversion) || from->size == to->size);
        pf__convert(&conversion, fresh, old);
        Span seen = pf__view_of(&view, old, from->size);
        require(seen.length == to->size);
        compare(to, fresh, (const uint8_t *)seen.text);
    }
    pf__view_close(&view);
    pf__conversion_close(&conversion);
    free(old);
    free(fresh);
    return ok || FAIL_MEMORY(error);
}

static bool try_parts(const Field *whole, pf_rng *rng, pf_error *error) {
    bool ok = true;
    for (int i = 0; ok && i < 4; i++) {
        const Field *some = whole + pf_rng_range(rng, 0, whole->rows - 1);
        size_t size = i % 2 ? some->size : (size_t)pf_rng_range(rng, 0, (int)whole->size + 1);
        Layout part;
        ok = pf__layout_of_part(&part, whole, some->offset, size, error);
        require(!part.fields || part.fields->size == size);
        ok = ok && (!part.fields || carry_over(whole, part.fields, NULL, error));
        pf__layout_free(&part);
    }
    return ok;
}

static bool try_relatives(const Field *type, pf_error *error) {
    Layout first = {0};
    Layout many = {0};
    bool ok = pf__layout_in_version_1(&first, type, error) &&
              pf__layout_of_many(&many, type, type->size * 2, error) &&
              (first.fields->size > LARGEST_VALUE || carry_over(first.fields, type, NULL, error)) &&
              (!many.fields || carry_over(many.fields, type, NULL, error));
    pf__layout_free(&first);
    pf__layout_free(&many);
    return ok;
}

/* Two layouts and a list of renamed fields, with a space between. */
bool take_layout(Span input, pf_error *error) {
    pf_rng rng = pf_rng_seed(pf_hash(input.text, input.length, 0));
    Layout layouts[2] = {{0}};
    bool ok = true;
    for (int i = 0; ok && i < 2; i++) {
        ok = pf__layout_parse(&layouts[i], pf__span_word(&input, ""), error) &&
             (layouts[i].fields->size <= LARGEST_VALUE || FAIL(error, PF_ERROR_LIMIT, "is large"));
    }
    char *renamed = pf__span_copy(input);
    ok = ok && (renamed || FAIL_MEMORY(error));
    for (int i = 0; ok && i < 2; i++) {
        const Field *type = layouts[i].fields;
        ok = carry_over(type, layouts[!i].fields, renamed, error) &&
             carry_over(type, type, NULL, error) && try_parts(type, &rng, error) &&
             try_relatives(type, error);
    }
    free(renamed);
    pf__layout_free(&layouts[0]);
    pf__layout_free(&layouts[1]);
    return ok;
}

bool take_source(Span input, pf_error *error) {
    Buffer header = {0};
    bool ok = (sites_answer(input, &header) ||
               FAIL(error, PF_ERROR_LIMIT, "is nested too deeply, or memory ran out")) &&
              (strstr((const char *)header.data, "(const pf_field[])") ||
               FAIL(error, PF_ERROR_DAMAGED, "no site has a table"));
    pf__buffer_free(&header);
    return ok;
}
