/* Cuts the frames out of a sheet's pages, upright, and as they were before they were trimmed. */
#include "formats/sheet/sheet.h"

#include <stdlib.h>

#include <pageflip/numbers.h>

#include "formats/image/aseprite.h"

/* Trimmed space and repeated frames take no bytes, so a tiny sheet could claim any amount. */
enum { FREE_PIXELS = 32 << 20, PIXELS_PER_PAGE_PIXEL = 32 };
/* Boxes that were typed by hand often miss by a pixel or two, which engines let pass. */
enum { MAX_OVERHANG = 2 };

static const pf_picture_frame *page_of(const Sheet *sheet, const Region *region) {
    return sheet->pages[region->page].picture->frames;
}

/* Checks a region against its page, and makes its frame large enough to hold it. */
static bool settle_region(const Sheet *sheet, Region *region) {
    const pf_picture_frame *page = page_of(sheet, region);
    pf_rect *box = &region->box;
    if (sheet->is_grid) {
        int columns = pf_max(page->width / box->width, 1);
        box->x = region->frame % columns * box->width;
        box->y = pf__sheet_round((double)(region->frame - region->frame % columns) / columns *
                                 box->height);
    }
    int width = region->turns % 2 ? box->height : box->width;
    int height = region->turns % 2 ? box->width : box->height;
    region->offset = (pf_point){pf_max(region->offset.x, 0), pf_max(region->offset.y, 0)};
    region->size.width = pf_max(pf_max(region->size.width, region->offset.x + box->width), 1);
    region->size.height = pf_max(pf_max(region->size.height, region->offset.y + box->height), 1);
    if (width == 0 || height == 0) {
        *box = (pf_rect){0};
        return true;
    }
    int right = pf_max(box->x + width - page->width, 0);
    int below = pf_max(box->y + height - page->height, 0);
    int allowed = region->turns == 0 && !sheet->is_grid ? MAX_OVERHANG : 0;
    if (box->x < 0 || box->y < 0 || right >= width || below >= height ||
        pf_max(right, below) > allowed) {
        return FAIL_AT(sheet->error, region->line,
                       "frame '%.40s', %dx%d at %d,%d, is not inside %.60s, which is %dx%d",
                       region->name, width, height, box->x, box->y,
                       sheet->pages[region->page].found_as, page->width, page->height);
    }
    if (right > 0 || below > 0) {
        pf__picture_warn(sheet->picture, "frame '%.40s' overhangs %.60s, and is clipped",
                         region->name, sheet->pages[region->page].found_as);
    }
    box->width -= right;
    box->height -= below;
    return true;
}

/* Where a region's top left pixel is on its page, and the steps to the right and down. */
typedef struct Walk {
    ptrdiff_t start, across, down;
} Walk;

static Walk walk_of(const Region *region, ptrdiff_t pitch) {
    pf_rect box = region->box;
    ptrdiff_t corner = box.y * pitch + box.x;
    switch (region->turns) {
    case 1:
        return (Walk){corner + box.height - 1, pitch, -1};
    case 2:
        return (Walk){corner + (box.height - 1) * pitch + box.width - 1, -1, -pitch};
    case 3:
        return (Walk){corner + (box.width - 1) * pitch, -pitch, 1};
    default:
        return (Walk){corner, 1, pitch};
    }
}

static void copy_pixel(pf_picture_frame *frame, ptrdiff_t to, const pf_picture_frame *page,
                       ptrdiff_t from) {
    if (page->indices) {
        frame->indices[to] = page->indices[from];
    }
    if (page->rgba) {
        memcpy(frame->rgba + to * 4, page->rgba + from * 4, 4);
    }
}

static void lay_pixel(pf_picture_frame *frame, ptrdiff_t to, const pf_picture_frame *page,
                      ptrdiff_t from, AseBlend blend) {
    if (page->indices && page->indices[from] != page->key) {
        frame->indices[to] = page->indices[from];
    }
    if (page->rgba) {
        pf__aseprite_blend(frame->rgba + to * 4, page->rgba + from * 4, blend, 255);
    }
}

static void paint(pf_picture_frame *frame, const pf_picture_frame *page, const Region *region,
                  bool is_first) {
    Walk walk = walk_of(region, page->width);
    size_t width = (size_t)region->box.width;
    for (int y = 0; width > 0 && y < region->box.height; y++) {
        ptrdiff_t to = (ptrdiff_t)(region->offset.y + y) * frame->width + region->offset.x;
        ptrdiff_t from = walk.start + y * walk.down;
        if (is_first && region->turns == 0) {
            if (page->indices) {
                memcpy(frame->indices + to, page->indices + from, width);
            }
            if (page->rgba) {
                memcpy(frame->rgba + to * 4, page->rgba + from * 4, width * 4);
            }
            continue;
        }
        for (size_t x = 0; x < width; x++, to++, from += walk.across) {
            if (is_first) {
                copy_pixel(frame, to, page, from);
            } else {
                lay_pixel(frame, to, page, from, (AseBlend)region->blend);
            }
        }
    }
}

/* What the regions of one frame come to. A frame that was left out as empty has none. */
typedef struct Plan {
    const Region *first;
    pf_size size;
} Plan;

static bool add_frame(Sheet *sheet, Plan plan, const Region *like) {
    const pf_picture_frame *page = page_of(sheet, like);
    FrameParts parts = (page->indices ? FRAME_INDICES : 0) | (page->rgba ? FRAME_RGBA : 0);
    pf_size size = plan.first ? plan.size : like->size;
    pf_picture_frame *frame =
        pf__picture_add_frame(sheet->picture, size.width, size.height, parts, sheet->error);
    if (!frame) {
        return false;
    }
    frame->palette = page->palette;
    frame->keyed = page->keyed;
    frame->key = page->key;
    frame->duration_ms = pf_max(like->duration_ms, 0);
    frame->name = plan.first && *like->name ? like->name : NULL;
    if (frame->indices && frame->key != 0) {
        memset(frame->indices, frame->key, frame_area(frame));
    }
    return true;
}

/* A slice holds until the next of its name, so only a change needs one. */
static bool add_pivot(Sheet *sheet, const Region *region, pf_slice *last) {
    pf_slice slice = {
        "pivot", region->frame, {0, 0, region->size.width, region->size.height}, region->pivot};
    bool is_same = last->name && memcmp(&last->box, &slice.box, sizeof slice.box) == 0 &&
                   memcmp(&last->pivot, &slice.pivot, sizeof slice.pivot) == 0;
    if (!region->has_pivot || is_same) {
        return true;
    }
    *last = slice;
    return pf__sheet_add_slice(sheet, slice);
}

static bool check_amount(const Sheet *sheet, int frame_count) {
    int64_t allowed = FREE_PIXELS;
    for (int i = 0; i < sheet->page_count; i++) {
        allowed += (int64_t)frame_area(sheet->pages[i].picture->frames) * PIXELS_PER_PAGE_PIXEL;
    }
    int64_t pixels = 0;
    pf_size most = {0};
    for (int i = 0; i < sheet->region_count; i++) {
        pf_size size = sheet->regions[i].size;
        pixels += (int64_t)size.width * size.height;
        most = (pf_size){pf_max(most.width, size.width), pf_max(most.height, size.height)};
    }
    if (frame_count != sheet->region_count) {
        int64_t whole = (int64_t)most.width * most.height * frame_count;
        pixels = whole > pixels ? whole : pixels;
    }
    return pixels <= allowed ||
           FAIL(sheet->error, PF_ERROR_LIMIT,
                "its frames hold %lld pixels, past the limit of %lld for pictures of this size",
                (long long)pixels, (long long)allowed);
}

static bool make_frames(Sheet *sheet, Plan *plans, int frame_count) {
    for (int i = 0; i < sheet->region_count; i++) {
        const Region *region = &sheet->regions[i];
        Plan *plan = &plans[region->frame];
        plan->first = plan->first ? plan->first : region;
        plan->size = (pf_size){pf_max(plan->size.width, region->size.width),
                               pf_max(plan->size.height, region->size.height)};
    }
    bool ok = true;
    const Region *like = sheet->regions;
    for (int i = 0; ok && i < frame_count; i++) {
        like = plans[i].first ? plans[i].first : like;
        ok = add_frame(sheet, plans[i], like);
    }
    pf_slice pivot = {0};
    for (int i = 0; ok && i < sheet->region_count; i++) {
        const Region *region = &sheet->regions[i];
        const Region *first = plans[region->frame].first;
        if (region->page == first->page) {
            paint(&sheet->picture->frames[region->frame], page_of(sheet, region), region,
                  region == first);
        }
        ok = add_pivot(sheet, region, &pivot);
    }
    return ok;
}

/* The frames outlast the pages, so they need their own copies of the colours. */
static bool keep_palettes(Sheet *sheet) {
    pf_picture *picture = sheet->picture;
    for (int i = 0; i < sheet->page_count; i++) {
        const pf_picture *page = sheet->pages[i].picture;
        const pf_palette **palette = &page->frames->palette;
        picture->color_count = pf_max(picture->color_count, page->color_count);
        if (*palette &&
            !(*palette = pf__picture_copy(picture, *palette, sizeof **palette, sheet->error))) {
            return false;
        }
    }
    return true;
}

static bool keep_lists(Sheet *sheet) {
    pf_picture *picture = sheet->picture;
    picture->animation_count = sheet->animation_count;
    picture->animations =
        pf__picture_copy(picture, sheet->animations,
                         (size_t)sheet->animation_count * sizeof(pf_animation), sheet->error);
    picture->slice_count = sheet->slice_count;
    picture->slices = pf__picture_copy(picture, sheet->slices,
                                       (size_t)sheet->slice_count * sizeof(pf_slice), sheet->error);
    return picture->animations && picture->slices;
}

bool pf__sheet_cut(Sheet *sheet) {
    int frame_count = 1;
    for (int i = 0; i < sheet->region_count; i++) {
        if (!settle_region(sheet, &sheet->regions[i])) {
            return false;
        }
        frame_count = pf_max(frame_count, sheet->regions[i].frame + 1);
    }
    Plan *plans = calloc((size_t)frame_count, sizeof *plans);
    bool ok = (plans || FAIL_MEMORY(sheet->error)) && check_amount(sheet, frame_count) &&
              keep_palettes(sheet) && make_frames(sheet, plans, frame_count) && keep_lists(sheet);
    free(plans);
    return ok;
}
