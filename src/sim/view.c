#include "sim/view.h"

#include <stdlib.h>

static bool make_mask(StateView *view) {
    size_t size = view->type->size;
    view->mask = calloc(size + 1, 1);
    if (!view->mask) {
        return false;
    }
    pf__field_mask(view->type, view->mask);
    size_t whole = 0;
    while (whole < size && view->mask[whole] == 0xFF) {
        whole++;
    }
    if (whole == size) {
        free(view->mask);
        view->mask = NULL;
    }
    return true;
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
    bool needs_bytes = view->mask || view->conversion.matches;
    view->bytes = needs_bytes ? calloc(shown->size + 1, 1) : NULL;
    return view->bytes || !needs_bytes;
}

static void copy_masked(uint8_t *to, const uint8_t *from, const uint8_t *mask, size_t size) {
    size_t at = 0;
    /* Blocks of a fixed size become vector code. */
    for (uint64_t words[4], bits[4]; at + sizeof words <= size; at += sizeof words) {
        memcpy(words, from + at, sizeof words);
        memcpy(bits, mask + at, sizeof bits);
        for (int i = 0; i < PF_COUNT(words); i++) {
            words[i] &= bits[i];
        }
        memcpy(to + at, words, sizeof words);
    }
    for (; at < size; at++) {
        to[at] = from[at] & mask[at];
    }
}

Span pf__view_of(const StateView *view, const void *state, size_t state_size) {
    if (!view->bytes) {
        return (Span){state, state_size};
    }
    if (view->conversion.matches) {
        pf__convert(&view->conversion, view->bytes, state);
        state = view->bytes;
    }
    if (view->mask) {
        copy_masked(view->bytes, state, view->mask, view->type->size);
    }
    return (Span){(const char *)view->bytes, view->type->size};
}

void pf__view_close(StateView *view) {
    pf__conversion_close(&view->conversion);
    free(view->mask);
    free(view->bytes);
    *view = (StateView){0};
}
