#include "gfx/forms.h"

#include <stdlib.h>

#include "gfx/source.h"
#include "gfx/storage.h"

enum { LEAST_COVERED_AREA = 64 * 64 };
/* Up to this width, a frame that has little to skip is best drawn with no more thought. */
enum { WIDE_FRAME = 128 };
/* A larger frame would take too much memory to copy, and too much of one tick. */
enum { LARGEST_COPY = 1 << 21 };
/* In the time of a pixel: what any call takes, and what making any form does. */
enum { CALL_COST = 256, MAKING_COST = 2048 };
/* How often a frame must take the slow way to earn a form. Remaps that take turns could oust each
 * other for ever, so that is made to cost little. */
enum { COPY_PRICE = 2, LIST_PRICE = 16, OUSTING_PRICE = 256 };

Forms *pf__forms_of(const Frame *frame) {
    if (!frame->forms) {
        /* A frame that a Shortcut copies has them already, so this is the original. */
        union {
            const Frame *read;
            Frame *written;
        } original = {frame};
        original.written->forms = calloc(1, sizeof(Forms));
    }
    return frame->forms;
}

/* ---- Covers ---- */

enum { DRAWS = 1, HAS_HOLE = 2, CHUNK = ROW_ALIGNMENT };

/* Notes what each column holds in the rows of a patch. The pitch leaves room for whole chunks. */
static void survey(const Frame *frame, int top, uint8_t *columns) {
    const int bottom = pf_min(top + PATCH_HEIGHT, frame->height);
    const uint8_t key = (uint8_t)frame->key;
    for (int x = 0; x < frame->width; x += CHUNK) {
        uint8_t chunk[CHUNK] = {0};
        for (ptrdiff_t y = top; y < bottom; y++) {
            const uint8_t *from = frame->pixels + (y * frame->pitch + x);
            for (int i = 0; i < CHUNK; i++) {
                chunk[i] |= from[i] == key ? HAS_HOLE : DRAWS;
            }
        }
        memcpy(columns + x, chunk, CHUNK);
    }
}

/* From a column that draws up to the next wide gap. */
static Patch patch_from(const uint8_t *columns, int left, int width, int top) {
    Patch patch = {(uint16_t)top, (uint16_t)left, (uint16_t)left};
    for (int x = left, solid_left = left; x < pf_min(patch.right + PATCH_GAP, width); x++) {
        patch.right = columns[x] & DRAWS ? (uint16_t)(x + 1) : patch.right;
        solid_left = columns[x] & HAS_HOLE ? x + 1 : solid_left;
        if (x + 1 - solid_left > patch.solid_right - patch.solid_left) {
            patch.solid_left = (uint16_t)solid_left;
            patch.solid_right = (uint16_t)(x + 1);
        }
    }
    return patch;
}

static void list_patches(const Frame *frame, uint8_t *columns, Cover *cover) {
    int count = cover->firsts[0] = cover->area = 0;
    int solid = 0;
    int slack = 0; /* since vectors reach past their ends */
    for (int top = 0; top < frame->height; top += PATCH_HEIGHT) {
        survey(frame, top, columns);
        for (int x = 0; x < frame->width; x++) {
            if (columns[x] & DRAWS) {
                const Patch patch = cover->list[count++] =
                    patch_from(columns, x, frame->width, top);
                const int height = pf_min(frame->height - top, PATCH_HEIGHT);
                cover->area += (patch.right - x) * height;
                solid += (patch.solid_right - patch.solid_left) * height;
                slack += PATCH_GAP / 2 * height;
                x = patch.right;
            }
        }
        cover->firsts[top / PATCH_HEIGHT + 1] = count;
    }
    const int budget = frame->width * frame->height / 4 * 3;
    cover->suits_paints = cover->area + slack <= budget;
    cover->suits_copies = cover->area + slack - solid / 3 <= budget;
}

static void find_cover(Frame *frame) {
    const int area = frame->width * frame->height;
    if (frame->key == NO_KEY || frame->width <= NARROW_BOX || area < LEAST_COVERED_AREA ||
        !pf__forms_of(frame)) {
        return;
    }
    const int bands = (frame->height + PATCH_HEIGHT - 1) / PATCH_HEIGHT;
    const size_t head = sizeof(Cover) + (size_t)(bands + 1) * sizeof(int32_t);
    Cover *cover = malloc(head + (size_t)(bands * (frame->width / PATCH_GAP + 1)) * sizeof(Patch));
    uint8_t *columns = malloc((size_t)frame->pitch);
    if (cover && columns) {
        cover->list = (Patch *)(cover->firsts + bands + 1);
        list_patches(frame, columns, cover);
        frame->has_cover = frame->width > WIDE_FRAME || cover->suits_paints;
    }
    free(columns);
    if (frame->has_cover) {
        frame->forms->cover = cover;
    } else {
        free(cover);
    }
}

/* ---- Keeping and freeing ---- */

/* `copy` is a Frame, or starts with one. */
static void free_copy(void *copy) {
    Frame *frame = copy;
    if (frame) {
        pf__free_forms(frame);
        pf__pixels_destroy(frame->pixels);
        free(frame);
    }
}

void pf__free_forms(Frame *frame) {
    Forms *forms = frame->forms;
    if (!forms) {
        return;
    }
    for (int i = 0; i < FLIPS; i++) {
        free_copy(forms->flipped[i]);
        free(forms->bits[i]);
    }
    for (int i = 0; i < LIT_COPIES; i++) {
        free_copy(forms->lit[i]);
    }
    free(forms->cover);
    free(forms->scraps);
    free(forms);
    frame->forms = NULL;
    frame->has_cover = false;
}

/* For a frame with zeros between its rows. The owner of a lent one may well have filled those. */
static void prepare(Frame *frame) {
    const bool has_margin = !frame->is_lent && frame->key == 0 && frame->width >= ROW_ALIGNMENT;
    frame->margin = (uint8_t)(has_margin ? -frame->width & (ROW_ALIGNMENT - 1) : 0);
    if (!frame->is_lent) {
        find_cover(frame);
    }
}

void pf__renew_forms(Frame *frame) {
    pf__free_forms(frame);
    prepare(frame);
}

/* NULL until the debt reaches the price, which it then pays. */
static Forms *pay(const Frame *frame, int work, int price) {
    const int64_t area = (int64_t)frame->width * frame->height;
    Forms *forms = area <= LARGEST_COPY ? pf__forms_of(frame) : NULL;
    if (!forms || (forms->debt += work + CALL_COST) < (area + MAKING_COST) * price) {
        return NULL;
    }
    forms->debt = 0;
    return forms;
}

/* A Frame at the start of `size` bytes, with no pixels drawn yet. */
static void *new_copy(size_t size, const Source *source) {
    const int pitch = frame_pitch(source->width);
    Frame *copy = malloc(size);
    uint8_t *pixels = pf__pixels_create((size_t)pitch * (size_t)source->height);
    if (!copy || !pixels) {
        free(copy);
        pf__pixels_destroy(pixels);
        return NULL;
    }
    *copy = (Frame){pixels, source->width, source->height, pitch, (int16_t)source->key};
    return copy;
}

/* ---- Copies ---- */

const Frame *pf__make_flipped(const Kernels *kernels, const Frame *frame, int flip, int work) {
    Source source = source_of(frame);
    flip_source(&source, flip);
    Forms *forms = pay(frame, work, COPY_PRICE);
    Frame *copy = forms ? new_copy(sizeof *copy, &source) : NULL;
    if (copy) {
        put_source(kernels, copy->pixels, copy->pitch, source, NO_KEY);
        prepare(copy);
        forms->flipped[flip] = copy;
    }
    return copy;
}

/* The 255 others cannot take all 256. */
int pf__set_key_apart(pf_remap *remap, int key) {
    uint8_t is_taken[256] = {0};
    remap->to[key] = remap->to[key ^ 1];
    for (int i = 0; i < 256; i++) {
        is_taken[remap->to[i]] = 1;
    }
    return remap->to[key] = (uint8_t)((uint8_t *)memchr(is_taken, 0, sizeof is_taken) - is_taken);
}

const Frame *pf__make_lit(const Kernels *kernels, const Frame *frame, const Frame *flipped,
                          int flip, const pf_remap *remap, int work) {
    const bool ousts = frame->forms && frame->forms->lit[frame->forms->next_lit];
    const Source source = source_of(flipped);
    Forms *forms = pay(frame, work, ousts ? OUSTING_PRICE : COPY_PRICE);
    LitCopy *copy = forms ? new_copy(sizeof *copy, &source) : NULL;
    if (!copy) {
        return NULL;
    }
    copy->flip = flip;
    copy->remap = *remap;
    pf_remap apart = *remap;
    if (source.key != NO_KEY) {
        copy->frame.key = (int16_t)pf__set_key_apart(&apart, source.key);
    }
    kernels->painted(
        &(Blit){copy->frame.pixels, source.corner, 0, 0, flipped->pitch * flipped->height, 1},
        &(Paint){NO_KEY, &apart});
    copy->frame.margin = flipped->margin;
    find_cover(&copy->frame);
    const int slot = forms->next_lit;
    free_copy(forms->lit[slot]);
    forms->lit[slot] = copy;
    forms->lit_tags[slot] = (uintptr_t)remap + (unsigned)flip;
    forms->next_lit = (slot + 1) % LIT_COPIES;
    return &copy->frame;
}

/* ---- Scraps and bits ---- */

/* Counts those of a row, and lists them unless `list` is NULL. */
static int find_scraps(const Frame *frame, int y, Scrap *list) {
    const uint8_t *row = frame->pixels + (ptrdiff_t)y * frame->pitch;
    int count = 0;
    for (int x = 0; x < frame->width; x++) {
        if (row[x] != frame->key) {
            if (list) {
                list[count] = (Scrap){(uint16_t)x, (uint16_t)y};
            }
            count++;
            x += SCRAP - 1;
        }
    }
    return count;
}

const Scraps *pf__make_scraps(const Frame *frame, int work) {
    Forms *forms = frame->forms->is_dense ? NULL : pay(frame, work, LIST_PRICE);
    if (!forms) {
        return NULL;
    }
    int count = 0;
    for (int y = 0; y < frame->height; y++) {
        count += find_scraps(frame, y, NULL);
    }
    forms->is_dense = count * SCRAP > forms->cover->area / 3 * 2;
    const size_t head = sizeof(Scraps) + (size_t)(frame->height + 1) * sizeof(int32_t);
    Scraps *scraps = forms->is_dense ? NULL : malloc(head + (size_t)count * sizeof(Scrap));
    if (scraps) {
        scraps->list = (Scrap *)(scraps->firsts + frame->height + 1);
        count = scraps->firsts[0] = 0;
        for (int y = 0; y < frame->height; scraps->firsts[++y] = count) {
            count += find_scraps(frame, y, scraps->list + count);
        }
    }
    return forms->scraps = scraps;
}

void pf__make_bits(const Frame *frame, int flip, int work) {
    Forms *forms = pay(frame, work, LIST_PRICE);
    if (!forms) {
        return;
    }
    Source source = source_of(frame);
    flip_source(&source, flip);
    const ptrdiff_t pitch = bits_pitch(source.width);
    uint8_t *bits = forms->bits[flip] =
        calloc((size_t)(pitch * source.height) + sizeof(uint64_t), 1);
    for (int y = 0; bits && y < source.height; y++) {
        for (int x = 0; x < source.width; x++) {
            bits[y * pitch + (x >> 3)] |=
                (uint8_t)((*source_at(&source, x, y) != source.key) << (x & 7));
        }
    }
}
