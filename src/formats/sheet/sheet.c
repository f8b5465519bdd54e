/* Filling in a Sheet. */
#include "formats/sheet/sheet.h"

#include <stdlib.h>

#include "base/array.h"

int pf__sheet_round(double number) {
    if (number > -MAX_SHEET_NUMBER && number < MAX_SHEET_NUMBER) {
        return (int)(number + MAX_SHEET_NUMBER + 0.5) - MAX_SHEET_NUMBER;
    }
    return number < 0 ? -MAX_SHEET_NUMBER : MAX_SHEET_NUMBER;
}

static char *keep_name(Sheet *sheet, Span name) {
    return pf__picture_copy(sheet->picture, name.text, name.length, sheet->error);
}

bool pf__sheet_add_page(Sheet *sheet, Span name, pf_size size) {
    if (sheet->page_count == MAX_SHEET_PAGES) {
        return FAIL(sheet->error, PF_ERROR_LIMIT, "names more pictures than the limit of %d",
                    MAX_SHEET_PAGES);
    }
    SheetPage page = {keep_name(sheet, name), size};
    return page.name && array_append(&sheet->pages, &sheet->page_count, &sheet->page_capacity,
                                     &page, sizeof page, sheet->error);
}

/* Aseprite leaves just the dot for a sprite that has never been saved. */
static void drop_extension(char *name) {
    char *dot = strrchr(name, '.');
    if (dot && (!dot[1] || pf__span_is_among(span_of(dot + 1), "png gif jpg jpeg bmp pcx tga tif "
                                                               "tiff webp psd svg ase aseprite"))) {
        *dot = 0;
    }
}

/* Takes walk7, walk_07, walk/0007 and "walk (7)". */
static void split_number(Region *region) {
    enum { MAX_DIGITS = 9 };
    const char *name = region->name;
    size_t end = strlen(name);
    region->stem = (Span){name, end};
    region->number = NO_NUMBER;
    end -= end > 0 && name[end - 1] == ')';
    size_t start = end;
    while (start > 0 && ascii_digit(name[start - 1])) {
        start--;
    }
    if (start == end || end - start > MAX_DIGITS) {
        return;
    }
    region->number = (int)strtol(name + start, NULL, 10);
    while (start > 0 && strchr(" _-./:#(", name[start - 1])) {
        start--;
    }
    region->stem.length = start;
}

bool pf__sheet_add_region(Sheet *sheet, Span name, Region region) {
    if (sheet->region_count == MAX_SHEET_REGIONS) {
        return FAIL(sheet->error, PF_ERROR_LIMIT, "has more frames than the limit of %d",
                    MAX_SHEET_REGIONS);
    }
    char *copy = keep_name(sheet, name);
    if (!copy) {
        return false;
    }
    drop_extension(copy);
    region.name = copy;
    region.page = sheet->page_count - 1;
    region.frame = sheet->region_count;
    split_number(&region);
    return array_append(&sheet->regions, &sheet->region_count, &sheet->region_capacity, &region,
                        sizeof region, sheet->error);
}

bool pf__sheet_add_animation(Sheet *sheet, Span name, pf_animation animation) {
    animation.name = keep_name(sheet, name);
    return animation.name &&
           array_append(&sheet->animations, &sheet->animation_count, &sheet->animation_capacity,
                        &animation, sizeof animation, sheet->error);
}

bool pf__sheet_add_slice(Sheet *sheet, pf_slice slice) {
    return array_append(&sheet->slices, &sheet->slice_count, &sheet->slice_capacity, &slice,
                        sizeof slice, sheet->error);
}

void pf__sheet_free(Sheet *sheet) {
    for (int i = 0; i < sheet->page_count; i++) {
        pf_picture_destroy(sheet->pages[i].picture);
    }
    free(sheet->pages);
    free(sheet->regions);
    free(sheet->animations);
    free(sheet->slices);
}
