#include "sim/fields/view.h"

#include <stdlib.h>

/* The bits of a word that hold no value. */
typedef struct Gap {
    size_t offset;
    uint64_t bits;
} Gap;

static bool make_mask(StateView *view) {
    size_t size = view->type->size;
    uint8_t *mask = calloc(size + sizeof(uint64_t), 1);
    if (!mask) {
        return false;
    }
    pf__field_mask(view->type, mask);
    /* The last word may overlap the one before. */
    for (size_t next = 0; next < size; next += sizeof(uint64_t)) {
        size_t width = size < sizeof(uint64_t) ? size : sizeof(uint64_t);
        Gap gap = {next + width <= size ? next : size - width, UINT64_MAX};
        memcpy(&gap.bits, mask + gap.offset, width);
        gap.bits = ~gap.bits;
        pf__buffer_append(&view->gaps, &gap, gap.bits ? sizeof gap : 0);
    }
    free(mask);
    return !view->gaps.failed;
}

bool pf__view_open(StateView *view, const Field *state, size_t state_size, const Field *shown,
                   const char *renamed, bool keeps_padding) {
    *view = (StateView){shown && (state || shown->size == state_size) ? shown : NULL};
    if (!view->type) {
        return true;
    }
    if (state) {
        view->conversion = (Conversion){state, shown, renamed, .is_backwards = true};
        if (!pf__conversion_open(&view->conversion)) {
            return false;
        }
        if (pf__conversion_is_copy(&view->conversion)) {
            pf__conversion_close(&view->conversion);
        }
    }
    if (!keeps_padding && !make_mask(view)) {
        return false;
    }
    bool needs_bytes = view->gaps.size > 0 || view->conversion.matches;
    view->bytes = needs_bytes ? calloc(view->type->size + sizeof(uint64_t), 1) : NULL;
    return view->bytes || !needs_bytes;
}

static uint64_t word_at(const uint8_t *bytes, size_t offset) {
    uint64_t word = 0;
    memcpy(&word, bytes + offset, sizeof word);
    return word;
}

Span pf__view_of(const StateView *view, const void *state, size_t state_size) {
    const Gap *gaps = (const Gap *)view->gaps.data;
    size_t count = view->gaps.size / sizeof *gaps;
    /* Padding is nearly always zero, and then nothing need be copied. */
    uint64_t junk = view->conversion.matches || state_size < sizeof junk;
    for (size_t i = 0; !view->conversion.matches && state_size >= sizeof junk && i < count; i++) {
        junk |= word_at(state, gaps[i].offset) & gaps[i].bits;
    }
    if (!view->bytes || !junk) {
        return (Span){state, state_size};
    }
    if (view->conversion.matches) {
        pf__convert(&view->conversion, view->bytes, state);
    } else {
        memcpy(view->bytes, state, state_size);
    }
    for (size_t i = 0; i < count; i++) {
        uint64_t word = word_at(view->bytes, gaps[i].offset) & ~gaps[i].bits;
        memcpy(view->bytes + gaps[i].offset, &word, sizeof word);
    }
    return (Span){(const char *)view->bytes, view->type->size};
}

void pf__view_close(StateView *view) {
    pf__conversion_close(&view->conversion);
    pf__buffer_free(&view->gaps);
    free(view->bytes);
    *view = (StateView){0};
}
