#include "formats/image/import/color_claims.h"

#include <stdio.h>

#include "formats/image/import/import_source.h"
#include "formats/image/picture_pixels.h"

void pf__add_pixel_indices(IndexSet *set, pf_pixels pixels) {
    bool had_key = set->has[pixels.key];
    int pitch = pixels.pitch ? pixels.pitch : pixels.width;
    for (int y = 0; y < pixels.height; y++) {
        const uint8_t *row = pixels.data + (size_t)y * (size_t)pitch;
        for (int x = 0; x < pixels.width; x++) {
            set->has[row[x]] = true;
        }
    }
    set->has[pixels.key] = pixels.keyed ? had_key : set->has[pixels.key];
}

IndexSet pf__picture_indices(const pf_picture *picture) {
    IndexSet set = {0};
    for (int i = 0; i < picture->frame_count; i++) {
        const pf_picture_frame *frame = &picture->frames[i];
        pf__add_pixel_indices(&set, frame_pixels(frame, frame_box(frame)));
    }
    return set;
}

void pf__claim_colors(ColorClaims *claims, const char *owner, const IndexSet *used,
                      const pf_palette *palette, bool is_matched) {
    for (int i = 0; i < 256; i++) {
        ColorClaim *claim = &claims->at[i];
        if (used->has[i] && (!claim->owner[0] || (is_matched && !claim->is_matched))) {
            *claim = (ColorClaim){.color = palette->colors[i], .is_matched = is_matched};
            snprintf(claim->owner, sizeof claim->owner, "%s", owner);
        }
    }
    claims->may_be_copied = false;
}

static int range_end(int first_index, int index_count) {
    return index_count > 0 && index_count < 256 - first_index ? first_index + index_count : 256;
}

bool pf__has_claims(const ColorClaims *claims, int first_index, int index_count) {
    for (int i = first_index; i >= 0 && i < range_end(first_index, index_count); i++) {
        if (claims->at[i].owner[0]) {
            return true;
        }
    }
    return false;
}

static bool is_spoilt(const ColorClaims *claims, const pf_palette *palette, int index) {
    const ColorClaim *claim = &claims->at[index];
    return claim->owner[0] && !pf__colors_look_alike(claim->color, palette->colors[index]);
}

bool pf__take_spoilt_claim(ColorClaims *claims, const pf_palette *palette, ColorClaim *spoilt) {
    for (int i = 0; i < 256; i++) {
        if (is_spoilt(claims, palette, i)) {
            *spoilt = claims->at[i];
            claims->at[i] = (ColorClaim){0};
            return true;
        }
    }
    return false;
}

/* False if the range has neither the colour nor a free index. */
static bool place_color(pf_palette *palette, IndexSet *taken, int first, int end, pf_color color) {
    int place = end;
    for (int i = end - 1; i >= first; i--) {
        if (same_color(palette->colors[i], color)) {
            taken->has[i] = true;
            return true;
        }
        /* Pages are cleared to index 0, so its colour stays. */
        place = i > 0 && !taken->has[i] ? i : place;
    }
    if (place < end) {
        palette->colors[place] = color;
        taken->has[place] = true;
    }
    return place < end;
}

bool pf__share_colors(const ColorClaims *claims, const pf_palette *before, pf_palette *adopted,
                      const IndexSet *used, int first_index, int index_count) {
    IndexSet taken;
    bool spoils = false;
    for (int i = 0; i < 256; i++) {
        taken.has[i] = claims->at[i].owner[0] != 0;
        spoils |= is_spoilt(claims, adopted, i);
    }
    /* A game that keeps a copy for each picture may count on their order. */
    if (!spoils || claims->may_be_copied) {
        return false;
    }
    int end = range_end(first_index, index_count);
    pf_palette shared = *before;
    for (int i = 0; i < 256; i++) {
        if (used->has[i] && !place_color(&shared, &taken, first_index, end, adopted->colors[i])) {
            return false;
        }
    }
    *adopted = shared;
    return true;
}
