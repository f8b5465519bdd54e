/* Animations from numbered names, such as walk_01 and walk_02. */
#include "formats/sheet/sheet.h"

#include <stdlib.h>

static int compare_stems(const Region *a, const Region *b) {
    if (a->stem.length != b->stem.length) {
        return a->stem.length < b->stem.length ? -1 : 1;
    }
    return memcmp(a->stem.text, b->stem.text, a->stem.length);
}

bool pf__same_stem(const Region *a, const Region *b) { return compare_stems(a, b) == 0; }

int pf__sheet_run_length(const Sheet *sheet, int first) {
    const Region *run = &sheet->regions[first];
    int count = 1;
    while (first + count < sheet->region_count && run->number != NO_NUMBER &&
           run[count].number != NO_NUMBER && pf__same_stem(run, run + count)) {
        count++;
    }
    return count;
}

static int by_stem(const void *left, const void *right) {
    const Region *a = left;
    const Region *b = right;
    int order = compare_stems(a, b);
    order = order ? order : (a->number > b->number) - (a->number < b->number);
    return order ? order : a->frame - b->frame;
}

/* Each run goes where the file first has a frame of it, so a file that is in order stays so. */
bool pf__sheet_sort(Sheet *sheet) {
    size_t count = (size_t)sheet->region_count;
    if (count == 0) {
        return true;
    }
    Region *sorted = malloc(count * sizeof *sorted);
    int *run_at = calloc(count, sizeof *run_at); /* by place in the file: a run's start, plus 1 */
    if (!sorted || !run_at) {
        free(sorted);
        free(run_at);
        return FAIL_MEMORY(sheet->error);
    }
    qsort(sheet->regions, count, sizeof *sheet->regions, by_stem);
    for (int first = 0, end = 0; first < sheet->region_count; first = end) {
        int place = sheet->regions[first].frame;
        end = first + pf__sheet_run_length(sheet, first);
        for (int i = first; i < end; i++) {
            place = sheet->regions[i].frame < place ? sheet->regions[i].frame : place;
        }
        run_at[place] = first + 1;
    }
    int done = 0;
    for (size_t place = 0; place < count; place++) {
        int length = run_at[place] ? pf__sheet_run_length(sheet, run_at[place] - 1) : 0;
        for (int i = 0; i < length; i++, done++) {
            sorted[done] = sheet->regions[run_at[place] - 1 + i];
            sorted[done].frame = done;
        }
    }
    free(run_at);
    free(sheet->regions);
    sheet->regions = sorted;
    sheet->region_capacity = sheet->region_count;
    return true;
}

bool pf__sheet_animate_runs(Sheet *sheet) {
    bool ok = true;
    for (int first = 0, count = 0; ok && first < sheet->region_count; first += count) {
        const Region *region = &sheet->regions[first];
        count = pf__sheet_run_length(sheet, first);
        ok = region->number == NO_NUMBER || region->stem.length == 0 ||
             pf__sheet_add_animation(sheet, region->stem,
                                     (pf_animation){.first = first, .count = count});
    }
    return ok;
}
