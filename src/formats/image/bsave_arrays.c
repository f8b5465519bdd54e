#include "formats/image/bsave_arrays.h"

bool pf__array_is_blank(Reader array, size_t from, size_t to) {
    for (size_t i = from; i < to && i < array.size; i++) {
        if (array.data[i] != 0) {
            return false;
        }
    }
    return true;
}

/* The picture at a position; its size is 0 if there cannot be one. */
static Record record_at(Reader array, const ArrayLayout *layout, size_t at) {
    reader_seek(&array, at);
    int bits = read_le16(&array); /* of a row, in one plane */
    int height = read_le16(&array);
    int pixel_bits = layout->planar ? 1 : layout->packed_bits ? layout->packed_bits : 8;
    int width = bits / pixel_bits;
    pf_size screen = pixel_bits == 1 ? (pf_size){640, 480} : (pf_size){320, 200};
    if (width == 0 || height == 0 || bits % pixel_bits != 0 ||
        (!layout->any_size && (width > screen.width || height > screen.height))) {
        return (Record){0};
    }
    size_t pixels = (size_t)(bits + 7) / 8 * (size_t)height * (layout->planar ? RECORD_PLANES : 1);
    /* Programs often DIM an array too small, and BASIC's neighbouring memory held the rest. */
    size_t may_lack = pixels / 8 + (pixels >= 16 ? RECORD_HEADER : 0);
    if (pixels > reader_left(&array) + may_lack ||
        (layout->step > 0 && RECORD_HEADER + pixels > layout->step + RECORD_HEADER)) {
        return (Record){0};
    }
    return (Record){at, RECORD_HEADER + pixels, width, height};
}

bool pf__array_next(Reader array, const ArrayLayout *layout, Record *record) {
    size_t at = 0;
    if (record->size > 0 && layout->step == 0) {
        at = record->at + record->size + record->size % 2;
    } else if (record->size > 0) {
        at = record->at + layout->step;
        while (at < array.size && pf__array_is_blank(array, at, at + RECORD_HEADER)) {
            at += layout->step; /* a place that was never filled */
        }
    }
    while (layout->spaced && at < array.size && pf__array_is_blank(array, at, at + 2)) {
        at += 2;
    }
    Record next = record_at(array, layout, at);
    if (next.size > 0) {
        *record = next;
    }
    return next.size > 0;
}

/* Counts the pictures. Returns how many are the same size as the one before, which chance seldom
 * brings about. */
static int walk(Reader array, ArrayLayout *layout) {
    int repeats = 0;
    Record last = {0};
    for (Record record = {0}; pf__array_next(array, layout, &record); last = record) {
        repeats += record.width == last.width && record.height == last.height;
        layout->count++;
        layout->end = record.at + record.size;
    }
    return repeats;
}

static ArrayLayout end_to_end(Reader array, ArrayLayout layout) {
    int repeats = walk(array, &layout);
    if (layout.count == 2 && repeats == 0 && !pf__array_is_blank(array, layout.end, array.size)) {
        /* The second is more likely left over from something else. */
        layout.count = 1;
        layout.end = record_at(array, &layout, 0).size;
    }
    return layout;
}

/* How many bytes outside the pictures are not zero. */
static size_t unexplained(Reader array, const ArrayLayout *layout) {
    size_t count = 0;
    size_t at = 0;
    for (Record record = {0}; at < array.size; at = record.at + record.size) {
        bool found = pf__array_next(array, layout, &record);
        for (; at < (found ? record.at : array.size); at++) {
            count += array.data[at] != 0;
        }
        if (!found) {
            break;
        }
    }
    return count;
}

/* Whether the pictures at a fixed step are more than chance. */
static bool step_convinces(Reader array, const ArrayLayout *layout, int repeats) {
    bool fills_array = (size_t)layout->count * layout->step + RECORD_HEADER >= array.size;
    return repeats > 1 || (fills_array && (repeats > 0 || layout->count > 2)) ||
           unexplained(array, layout) == 0;
}

/* The layout with the most pictures in one kind of mode. */
static ArrayLayout best_layout(Reader array, ArrayLayout mode, size_t given_step) {
    if (given_step > 0) {
        mode.step = given_step;
        walk(array, &mode);
        return mode;
    }
    ArrayLayout best = end_to_end(array, mode);
    size_t first_size = record_at(array, &best, 0).size;
    /* From the largest, since a step's divisors find the same pictures among blank places. */
    for (size_t step = array.size; best.count > 0 && step >= first_size; step--) {
        ArrayLayout layout = mode;
        layout.step = step;
        int repeats = walk(array, &layout);
        if (layout.count > best.count && step_convinces(array, &layout, repeats)) {
            best = layout;
        }
    }
    /* A program may GET to any element that it likes. */
    ArrayLayout spaced = mode;
    spaced.spaced = true;
    walk(array, &spaced);
    return spaced.count > best.count && unexplained(array, &spaced) == 0 ? spaced : best;
}

/* The same header makes a planar picture four times the size of a SCREEN 13 one, so what tells them
 * apart is whether the other three quarters hold anything. */
static ArrayLayout choose_by_content(Reader array, ArrayLayout bytes, ArrayLayout planes) {
    bool rest_is_blank = true;
    for (Record record = {0}; pf__array_next(array, &planes, &record);) {
        size_t quarter = RECORD_HEADER + (record.size - RECORD_HEADER) / RECORD_PLANES;
        rest_is_blank &= pf__array_is_blank(array, record.at + quarter, record.at + record.size);
    }
    if (!rest_is_blank) {
        /* Unless the array once held a larger picture, which would also show further on. */
        planes.mode_in_doubt = !pf__array_is_blank(array, planes.end, planes.end + 64);
        return planes;
    }
    /* Either the array was made far too large, or a planar picture is mostly black. */
    bytes.mode_in_doubt = planes.count == 1 && array.size < planes.end + planes.end / 4;
    return bytes;
}

ArrayLayout pf__array_layout(Reader array, int screen, size_t step) {
    if (screen != 0 && screen != 13) {
        int bits = packed_bits_of(screen);
        return best_layout(array, (ArrayLayout){.planar = bits == 0, .packed_bits = bits}, step);
    }
    ArrayLayout exact = {.any_size = true, .step = step};
    walk(array, &exact);
    if (exact.count > 0 && exact.end <= array.size && array.size <= exact.end + 1) {
        return exact;
    }
    ArrayLayout bytes = best_layout(array, (ArrayLayout){0}, step);
    ArrayLayout planes =
        screen == 13 ? (ArrayLayout){0} : best_layout(array, (ArrayLayout){.planar = true}, step);
    if (bytes.count == 0 || planes.count == 0) {
        return bytes.count > 0 ? bytes : planes;
    }
    /* Four SCREEN 13 pictures also read as one planar one. The other way round, a planar picture's
     * bytes can hold what looks like a second header. */
    if (bytes.count > planes.count) {
        bool better = bytes.count >= planes.count * 3 ||
                      unexplained(array, &bytes) <= unexplained(array, &planes);
        return better ? bytes : planes;
    }
    if (planes.count > bytes.count) {
        return planes;
    }
    return choose_by_content(array, bytes, planes);
}
