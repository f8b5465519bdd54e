/* Fonts from the frames of an image. */
#include <pageflip/numbers.h>

#include "base/error.h"
#include "base/span.h"
#include "gfx/gfx.h"
#include "gfx/text/font.h"

static uint8_t paper_of(const pf_pixels *frame) { return frame->keyed ? frame->key : 0; }

/* The box round all that is not paper; all zero for a blank frame. */
static pf_rect ink_box(const pf_pixels *frame) {
    pf_point first = {frame->width, frame->height};
    pf_point last = {-1, -1};
    const uint8_t paper = paper_of(frame);
    for (int y = 0; y < frame->height; y++) {
        const uint8_t *row = frame->data + y * frame->pitch;
        for (int x = 0; x < frame->width; x++) {
            const int is_ink = -(row[x] != paper); /* a branch on it could not be predicted */
            first.x = pf_min(first.x, x | (~is_ink & INT32_MAX));
            first.y = pf_min(first.y, y | (~is_ink & INT32_MAX));
            last = (pf_point){pf_max(last.x, x | ~is_ink), pf_max(last.y, y | ~is_ink)};
        }
    }
    return last.x < 0 ? (pf_rect){0}
                      : (pf_rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

static int blank_advance(const pf_font_desc *desc, const pf_pixels *frame) {
    return desc->proportional ? (frame->width + 1) / 2 : frame->width;
}

static bool add_ink(Font *font, Glyph glyph, const pf_pixels *frame, pf_rect ink, pf_error *error) {
    glyph.key = paper_of(frame);
    uint8_t *pixels = pf__font_add_glyph(font, glyph, error);
    for (int y = 0; pixels && y < ink.height; y++) {
        memcpy(pixels + y * ink.width, frame->data + (ink.y + y) * frame->pitch + ink.x,
               (size_t)ink.width);
    }
    return pixels != NULL;
}

bool pf__font_add_trimmed(Font *font, Glyph glyph, const pf_pixels *frame, pf_error *error) {
    pf_rect ink = ink_box(frame);
    glyph.box = ink.width == 0
                    ? ink
                    : (pf_rect){glyph.box.x + ink.x, glyph.box.y + ink.y, ink.width, ink.height};
    return add_ink(font, glyph, frame, ink, error);
}

static bool add_frame(Font *font, const pf_font_desc *desc, const pf_pixels *frame, uint32_t code,
                      pf_error *error) {
    font->height = pf_max(font->height, frame->height);
    pf_rect ink = ink_box(frame);
    if (ink.width == 0 && !desc->characters) {
        /* A gap in the sheet, such as where small letters would be: a stand-in serves better. */
        return true;
    }
    Glyph glyph = {.code = code, .advance = frame->width, .box = ink};
    if (desc->proportional) {
        glyph.advance = ink.width > 0 ? ink.width : blank_advance(desc, frame);
        glyph.box.x = 0;
    }
    return add_ink(font, glyph, frame, ink, error);
}

/* The next character, or 0 at the end. Line ends only lay the list out like its sheet. */
static uint32_t next_listed(Span *list) {
    while (list->length > 0) {
        uint32_t code = pf__utf8_next(list);
        if (code != '\n' && code != '\r') {
            return code;
        }
    }
    return 0;
}

/* How many of the sheet's frames are characters; 0 on failure. */
static int count_characters(const pf_gfx *gfx, const pf_font_desc *desc, pf_error *error) {
    int frame_count = pf_frame_count(gfx, desc->sheet);
    if (frame_count == 0) {
        return FAIL(error, PF_ERROR_ARGUMENT, "the font's sheet is not an image");
    }
    if (!desc->characters) {
        return frame_count > 1
                   ? frame_count
                   : FAIL(error, PF_ERROR_ARGUMENT,
                          "the font's sheet is a single frame; give its frame_width and "
                          "frame_height, to cut it into characters");
    }
    Span list = span_of(desc->characters);
    int count = 0;
    for (uint32_t code = next_listed(&list); code; code = next_listed(&list)) {
        count++;
        if (code == UTF8_REPLACEMENT) {
            return FAIL(error, PF_ERROR_ARGUMENT, "character %d of the font's list is not UTF-8",
                        count);
        }
    }
    if (count == 0 || count > frame_count) {
        return FAIL(error, PF_ERROR_ARGUMENT,
                    "the font lists %d characters, but its sheet has %d frame%s", count,
                    frame_count, frame_count == 1 ? "" : "s");
    }
    return count;
}

static pf_font create(pf_gfx *gfx, const pf_font_desc *desc, pf_error *error) {
    int count = count_characters(gfx, desc, error);
    Font *font = count > 0 ? pf__font_new(error) : NULL;
    if (!font) {
        return (pf_font){0};
    }
    font->colored = desc->colored;
    font->spacing = pf_clamp(desc->spacing, -PF_MAX_IMAGE_SIDE, PF_MAX_IMAGE_SIDE);
    Span list = span_of(desc->characters ? desc->characters : "");
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        pf_pixels frame = pf_image_pixels(gfx, pf_frame(desc->sheet, i));
        uint32_t code = desc->characters ? next_listed(&list) : ' ' + (uint32_t)i;
        font->space_advance = i == 0 ? blank_advance(desc, &frame) : font->space_advance;
        ok = add_frame(font, desc, &frame, code, error);
    }
    if (!ok || !pf__font_finish(font, error)) {
        pf__font_destroy(font);
        return (pf_font){0};
    }
    return pf__font_keep(gfx, desc->name, font, error);
}

pf_font pf_font_create(pf_gfx *gfx, const pf_font_desc *desc, pf_error *error) {
    desc = desc ? desc : &(const pf_font_desc){0};
    Making making = pf__begin_making(gfx, &pf__font_kind, desc->name);
    pf_font font = create(gfx, desc, &making.failure);
    pf__end_making(&making, __func__, font.id, error);
    return font;
}
