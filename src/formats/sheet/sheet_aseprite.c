/* What Aseprite and LibreSprite add to a sheet's JSON. Tags and slices count the frames of the
 * sprite, not those of the sheet, so the frames' names must show which is which. By default they
 * are like "hero (cape) #walk 3", with a layer or a tag only if the sheet was split by those. */
#include "formats/sheet/sheet.h"

#include <pageflip/numbers.h>

/* Each tag and layer is looked for in the whole sheet. */
enum { MAX_SEARCHES = 1 << 22 };

static bool may_search(const Sheet *sheet, pf_data *list) {
    return (int64_t)pf_data_count(list) * sheet->region_count <= MAX_SEARCHES;
}

/* ---- Frames that were split into layers, or left out as empty ---- */

typedef struct DefaultName {
    Span title, layer; /* the layer's text is NULL if there is none */
    int number;
} DefaultName;

/* The only frame of a sprite has no number. */
static DefaultName default_name(const Region *region) {
    Span whole = span_of(region->name);
    bool is_numbered = region->number != NO_NUMBER && region->name[region->stem.length] == ' ' &&
                       ascii_digit(region->name[region->stem.length + 1]);
    DefaultName name = {is_numbered ? region->stem : whole, {0}, is_numbered ? region->number : 0};
    const char *open = strstr(region->name, " (");
    const char *end = name.title.text + name.title.length;
    if (open && open + 2 < end && end[-1] == ')') {
        name.layer = (Span){open + 2, (size_t)(end - open - 3)};
        name.title.length = (size_t)(open - region->name);
    }
    return name;
}

static bool same_span(Span a, Span b) {
    return a.length == b.length && (!a.text || !b.text || memcmp(a.text, b.text, a.length) == 0);
}

/* An AseBlend; -1 for a layer that is not listed. */
static int blend_of(pf_data *layers, Span name) {
    static const char modes[] = "normal multiply screen overlay darken lighten color_dodge "
                                "color_burn hard_light soft_light difference exclusion hsl_hue "
                                "hsl_saturation hsl_color hsl_luminosity addition subtract divide";
    for (int i = 0; i < pf_data_count(layers); i++) {
        if (!same_span(span_of(pf__sheet_text(layers->items[i], "name")), name)) {
            continue;
        }
        const char *mode = pf__sheet_text(layers->items[i], "blendMode");
        Span rest = span_of(modes);
        for (int blend = 0; rest.text; blend++) {
            if (pf__span_is(pf__span_cut(&rest, ' '), mode)) {
                return blend;
            }
        }
        return 0;
    }
    return -1;
}

/* Whether all are the frames of one sprite, and their numbers say more than their order does. */
static bool goes_by_numbers(const Sheet *sheet, pf_data *layers, int tagged_frames) {
    DefaultName first = default_name(sheet->regions);
    DefaultName before = first;
    bool has_layers = false;
    bool has_gaps = first.number > 1 || (first.number == 1 && tagged_frames > sheet->region_count);
    for (int i = 1; i < sheet->region_count; i++) {
        DefaultName name = default_name(&sheet->regions[i]);
        bool is_new_layer = !same_span(name.layer, before.layer);
        if (!same_span(name.title, first.title) || name.number >= MAX_SHEET_REGIONS ||
            (is_new_layer ? !name.layer.text || !before.layer.text ||
                                (pf_data_count(layers) > 0 && blend_of(layers, name.layer) < 0)
                          : name.number <= before.number)) {
            return false;
        }
        has_layers |= is_new_layer;
        has_gaps |= name.number > before.number + 1;
        before = name;
    }
    /* With no tags, nothing depends on where the empty frames were. */
    return first.number < MAX_SHEET_REGIONS &&
           (has_layers || (has_gaps && tagged_frames > 0 && before.number >= sheet->region_count));
}

/* Returns the number of frames. */
static int place_by_numbers(Sheet *sheet, pf_data *layers) {
    int count = 0;
    for (int i = 0; i < sheet->region_count; i++) {
        Region *region = &sheet->regions[i];
        DefaultName name = default_name(region);
        region->frame = name.number;
        region->blend = pf_max(blend_of(layers, name.layer), 0);
        region->name = name.layer.text ? "" : region->name;
        count = pf_max(count, name.number + 1);
    }
    return count;
}

/* A tool that sorts a file's keys puts frame 10 before frame 2. */
static bool restore_order(Sheet *sheet) {
    int count = sheet->region_count;
    if (pf__sheet_run_length(sheet, 0) < count || count == 1) {
        return true;
    }
    bool *is_seen = pf__picture_allocate(sheet->picture, (size_t)count + 1, 1, sheet->error);
    for (int i = 0; is_seen && i < count; i++) {
        int number = sheet->regions[i].number;
        if (number > count || is_seen[number]) {
            return true;
        }
        is_seen[number] = true;
    }
    return is_seen && pf__sheet_sort(sheet);
}

/* ---- Tags ---- */

static bool stem_ends_with(const Region *region, Span tag) {
    Span stem = region->stem;
    if (tag.length == 0 || stem.length < tag.length) {
        return false;
    }
    size_t start = stem.length - tag.length;
    return same_span((Span){stem.text + start, tag.length}, tag) &&
           (start == 0 || strchr(" _-/:#(", stem.text[start - 1]));
}

/* In a sheet that was split by tags, or has several sprites, names may show where a tag is. */
static bool find_by_name(const Sheet *sheet, Span tag, pf_animation *run) {
    int found = -1;
    for (int first = 0, count = 0; first < sheet->region_count; first += count) {
        count = pf__sheet_run_length(sheet, first);
        if (count == run->count && stem_ends_with(&sheet->regions[first], tag) &&
            (found < 0 || first == run->first)) {
            found = first;
        }
    }
    run->first = found < 0 ? run->first : found;
    return found >= 0;
}

static pf_animation run_of(pf_data *tag) {
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    pf_animation run = {.first = sheet_int(tag, "from"),
                        .repeats = pf_max(sheet_int(tag, "repeat"), 0)};
    run.count = sheet_int(tag, "to") + 1 - run.first;
    for (int i = 0; i < PF_COUNT(directions); i++) {
        if (pf__same_word(pf__sheet_text(tag, "direction"), directions[i])) {
            run.direction = (pf_animation_direction)i;
        }
    }
    return run;
}

/* The tags of several sprites come in the sprites' order, and each sprite's count from 0. Gives
 * where the sprite of each tag starts, or false if the tags do not fit the sprites in that way. */
static bool find_sprites(const Sheet *sheet, pf_data *tags, int *starts) {
    int start = 0;
    int length = pf__sheet_run_length(sheet, 0);
    for (int i = 0, before = -1; i < tags->count; i++) {
        pf_animation run = run_of(tags->items[i]);
        if (run.first <= before && start + length < sheet->region_count) {
            start += length;
            length = pf__sheet_run_length(sheet, start);
        } else if (run.first <= before) {
            return false;
        }
        if (run.first + run.count > length) {
            return false;
        }
        starts[i] = start;
        before = run.first;
    }
    return start + length == sheet->region_count;
}

static bool add_tag(Sheet *sheet, Span name, pf_animation run, int frame_count) {
    if (run.first < 0 || run.count < 1 || run.first + run.count > frame_count) {
        pf__picture_warn(sheet->picture, "tag '%.*s' has frames %d to %d, but the sheet 0 to %d",
                         SPAN_ARGS(name), run.first, run.first + run.count - 1, frame_count - 1);
        run.count = run.first < 0 ? 0 : pf_min(run.count, frame_count - run.first);
    }
    return run.count < 1 || pf__sheet_add_animation(sheet, name, run);
}

static bool read_tags(Sheet *sheet, pf_data *tags, int frame_count, bool has_runs) {
    int *starts =
        pf__picture_allocate(sheet->picture, (size_t)tags->count, sizeof *starts, sheet->error);
    bool ok = starts != NULL;
    bool has_sprites = ok && has_runs && find_sprites(sheet, tags, starts);
    int zeros = 0;
    for (int i = 0; ok && i < tags->count; i++) {
        Span name = span_of(pf__sheet_text(tags->items[i], "name"));
        pf_animation run = run_of(tags->items[i]);
        run.first += has_sprites ? starts[i] : 0;
        bool is_sure = !has_runs || find_by_name(sheet, name, &run) || has_sprites;
        zeros += !is_sure && run.first == 0;
        ok = add_tag(sheet, name, run, frame_count);
    }
    if (zeros > 1) {
        pf__picture_warn(sheet->picture,
                         "does not say which sprite each tag is of; export it with the item "
                         "name {title}_{tag}_{tagframe} and the tag name {title}_{tag}");
    }
    return ok;
}

/* ---- Slices ---- */

static bool read_slice(Sheet *sheet, pf_data *slice, int frame_count) {
    pf_data *keys = pf__sheet_member(slice, "keys");
    const char *name = pf__sheet_text(slice, "name");
    name = pf__picture_copy(sheet->picture, name, strlen(name), sheet->error);
    bool ok = name != NULL;
    for (int i = 0; ok && i < pf_data_count(keys); i++) {
        pf_data *key = keys->items[i];
        pf_rect pivot = pf__sheet_box(pf__sheet_member(key, "pivot"));
        pf_slice one = {name,
                        sheet_int(key, "frame"),
                        pf__sheet_box(pf__sheet_member(key, "bounds")),
                        {pivot.x, pivot.y}};
        ok = one.frame < 0 || one.frame >= frame_count || pf__sheet_add_slice(sheet, one);
    }
    return ok;
}

bool pf__sheet_read_aseprite(Sheet *sheet, pf_data *meta) {
    pf_data *layers = pf__sheet_member(meta, "layers");
    pf_data *tags = pf__sheet_member(meta, "frameTags");
    pf_data *slices = pf__sheet_member(meta, "slices");
    if (!may_search(sheet, layers) || !may_search(sheet, tags)) {
        return FAIL(sheet->error, PF_ERROR_LIMIT,
                    "its frames times its tags or layers are past the limit of %d Mi",
                    MAX_SEARCHES >> 20);
    }
    if (!restore_order(sheet)) {
        return false;
    }
    int tagged_frames = 0;
    for (int i = 0; i < pf_data_count(tags); i++) {
        tagged_frames = pf_max(tagged_frames, sheet_int(tags->items[i], "to") + 1);
    }
    bool is_numbered = goes_by_numbers(sheet, layers, tagged_frames);
    bool has_runs = !is_numbered && pf__sheet_run_length(sheet, 0) < sheet->region_count;
    int frame_count = is_numbered ? place_by_numbers(sheet, layers) : sheet->region_count;
    bool ok = pf_data_count(tags) > 0 ? read_tags(sheet, tags, frame_count, has_runs)
                                      : !has_runs || pf__sheet_animate_runs(sheet);
    for (int i = 0; ok && i < pf_data_count(slices); i++) {
        ok = read_slice(sheet, slices->items[i], frame_count);
    }
    return ok;
}
