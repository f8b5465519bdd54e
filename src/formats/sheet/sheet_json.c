/* Sheets in JSON. TexturePacker set the form, and nearly every other tool follows it. */
#include "formats/sheet/sheet.h"

#include <stdlib.h>

#include <pageflip/numbers.h>

/* ---- Values ---- */

pf_data *pf__sheet_member(pf_data *object, const char *key) {
    pf_data **place = pf_data_kind_of(object) == PF_DATA_OBJECT ? pf__data_find(object, key) : NULL;
    return place && (*place)->kind != PF_DATA_NONE ? *place : NULL;
}

double pf__sheet_number(pf_data *object, const char *key, double fallback) {
    pf_data *value = pf__sheet_member(object, key);
    double number = 0;
    if (pf_data_kind_of(value) == PF_DATA_TEXT && pf__span_number(span_of(value->text), &number)) {
        return number;
    }
    return pf_data_number(value, NULL, fallback);
}

const char *pf__sheet_text(pf_data *object, const char *key) {
    pf_data *value = pf__sheet_member(object, key);
    return pf_data_kind_of(value) == PF_DATA_TEXT ? value->text : "";
}

pf_rect pf__sheet_box(pf_data *object) {
    return (pf_rect){sheet_int(object, "x"), sheet_int(object, "y"), sheet_int(object, "w"),
                     sheet_int(object, "h")};
}

static pf_size size_of(pf_data *object) {
    return (pf_size){sheet_int(object, "w"), sheet_int(object, "h")};
}

static bool flag_of(pf_data *object, const char *key, bool fallback) {
    pf_data *value = pf__sheet_member(object, key);
    if (pf_data_kind_of(value) == PF_DATA_TEXT) {
        return pf__same_word(value->text, "true");
    }
    return value ? value->number != 0 : fallback;
}

/* ---- Frames ---- */

/* Aseprite counts its inner padding as part of the box on the page, but not of the trimmed one. */
static void drop_padding(pf_rect *box, pf_rect trimmed) {
    int extra = box->width - trimmed.width;
    if (trimmed.width > 0 && extra > 0 && extra % 2 == 0 && extra == box->height - trimmed.height) {
        *box = (pf_rect){box->x + extra / 2, box->y + extra / 2, trimmed.width, trimmed.height};
    }
}

static bool read_frame(Sheet *sheet, pf_data *frame, bool is_aseprite) {
    const char *name = frame->key ? frame->key : pf__sheet_text(frame, "filename");
    name = *name ? name : pf__sheet_text(frame, "name");
    pf_data *box = pf__sheet_member(frame, "frame");
    if (!pf__sheet_member(box, "x") || !pf__sheet_member(box, "y") || !pf__sheet_member(box, "w") ||
        !pf__sheet_member(box, "h")) {
        pf_data_fault(frame, "frame '%.60s' needs a \"frame\" with x, y, w and h", name);
    }
    Region region = {.line = frame->line,
                     .box = pf__sheet_box(box),
                     .turns = flag_of(frame, "rotated", false),
                     .duration_ms = sheet_int(frame, "duration")};
    pf_rect trimmed = pf__sheet_box(pf__sheet_member(frame, "spriteSourceSize"));
    if (is_aseprite) {
        drop_padding(&region.box, trimmed);
    }
    /* Tools that never trim fill these in carelessly. */
    if (flag_of(frame, "trimmed", true)) {
        region.offset = (pf_point){trimmed.x, trimmed.y};
        region.size = size_of(pf__sheet_member(frame, "sourceSize"));
    }
    pf_data *pivot = pf__sheet_member(frame, "anchor");
    pivot = pivot ? pivot : pf__sheet_member(frame, "pivot");
    if (pivot) {
        pf_size size =
            region.size.width > 0 ? region.size : (pf_size){region.box.width, region.box.height};
        region.has_pivot = true;
        region.pivot = (pf_point){pf__sheet_round(pf__sheet_number(pivot, "x", 0) * size.width),
                                  pf__sheet_round(pf__sheet_number(pivot, "y", 0) * size.height)};
    }
    return pf__sheet_add_region(sheet, span_of(name), region);
}

static bool read_page(Sheet *sheet, pf_data *about, pf_data *frames, bool is_aseprite) {
    bool ok = pf__sheet_add_page(sheet, span_of(pf__sheet_text(about, "image")),
                                 size_of(pf__sheet_member(about, "size")));
    for (int i = 0; ok && i < pf_data_count(frames); i++) {
        ok = read_frame(sheet, frames->items[i], is_aseprite);
    }
    return ok;
}

/* ---- PixiJS's animations, which are lists of frames' names ---- */

typedef struct Named {
    const char *name;
    int region;
} Named;

static int by_name(const void *a, const void *b) {
    return strcmp(((const Named *)a)->name, ((const Named *)b)->name);
}

/* A region's name may have lost its extension. */
static int find_region(const Named *index, int count, const char *name) {
    char bare[256];
    const Named *found = bsearch(&(Named){name}, index, (size_t)count, sizeof *index, by_name);
    if (!found && pf__text_copy(bare, sizeof bare, name) && strrchr(bare, '.')) {
        *strrchr(bare, '.') = 0;
        found = bsearch(&(Named){bare}, index, (size_t)count, sizeof *index, by_name);
    }
    return found ? found->region : -1;
}

static bool repeat_region(Sheet *sheet, int number) {
    Region copy = sheet->regions[number];
    bool ok = pf__sheet_add_region(sheet, span_of(""), copy);
    if (ok) {
        sheet->regions[sheet->region_count - 1].page = copy.page;
    }
    return ok;
}

/* An animation is a run of frames, so a list that is not one gets copies of them at the end. */
static bool read_list(Sheet *sheet, pf_data *list, const Named *index, int count) {
    pf_animation animation = {.count = list->count};
    bool is_run = true;
    for (int i = 0; i < list->count; i++) {
        const char *name = pf_data_text(list->items[i], NULL, "");
        int region = find_region(index, count, name);
        if (region < 0) {
            pf__picture_warn(sheet->picture,
                             "animation '%.40s' is left out: this file has no frame '%.40s'",
                             list->key, name);
            return true;
        }
        animation.first = i == 0 ? region : animation.first;
        is_run &= region == animation.first + i;
    }
    bool ok = true;
    animation.first = is_run ? animation.first : sheet->region_count;
    for (int i = 0; ok && !is_run && i < list->count; i++) {
        ok =
            repeat_region(sheet, find_region(index, count, pf_data_text(list->items[i], NULL, "")));
    }
    return ok && pf__sheet_add_animation(sheet, span_of(list->key), animation);
}

static bool read_lists(Sheet *sheet, pf_data *lists) {
    int count = sheet->region_count;
    Named *index = calloc((size_t)count + 1, sizeof *index);
    if (!index) {
        return FAIL_MEMORY(sheet->error);
    }
    for (int i = 0; i < count; i++) {
        index[i] = (Named){sheet->regions[i].name, i};
    }
    qsort(index, (size_t)count, sizeof *index, by_name);
    bool ok = true;
    for (int i = 0; ok && i < lists->count; i++) {
        pf_data *list = lists->items[i];
        bool has_names =
            list->kind == PF_DATA_LIST && list->count > 0 && list->items[0]->kind == PF_DATA_TEXT;
        ok = !has_names || read_list(sheet, list, index, count);
    }
    free(index);
    return ok;
}

/* ---- Whole files ---- */

/* Pixelorama writes its project's data, with no boxes and no picture's name. */
static bool read_pixelorama(Sheet *sheet, pf_data *root) {
    pf_data *frames = pf__sheet_member(root, "frames");
    pf_data *tags = pf__sheet_member(root, "tags");
    double rate = pf__sheet_number(root, "fps", 0);
    Region region = {.box = {0, 0, sheet_int(root, "size_x"), sheet_int(root, "size_y")}};
    if (region.box.width < 1 || region.box.height < 1) {
        pf_data_fault(root, "needs a size_x and a size_y");
    }
    sheet->is_grid = true;
    pf__picture_describe(sheet->picture, "Pixelorama JSON");
    const char *name = pf__sheet_text(root, "export_file_name");
    bool ok = pf__sheet_add_page(sheet, span_of(name), (pf_size){0});
    for (int i = 0; ok && i < pf_data_count(frames); i++) {
        double beats = pf__sheet_number(frames->items[i], "duration", 1);
        region.line = frames->items[i]->line;
        region.duration_ms = rate > 0 ? pf__sheet_round(beats * 1000 / rate) : 0;
        ok = pf__sheet_add_region(sheet, span_of(""), region);
    }
    for (int i = 0; ok && i < pf_data_count(tags); i++) {
        pf_data *tag = tags->items[i];
        pf_animation run = {.first = pf_max(sheet_int(tag, "from"), 1) - 1};
        run.count = pf_min(sheet_int(tag, "to"), sheet->region_count) - run.first;
        ok = run.count < 1 ||
             pf__sheet_add_animation(sheet, span_of(pf__sheet_text(tag, "name")), run);
    }
    return ok;
}

static const char *tool_of(const char *app) {
    static const char *const tools[][2] = {{"aseprite", "Aseprite"},
                                           {"ibre", "LibreSprite"},
                                           {"piskel", "Piskel"},
                                           {"texturepacker", "TexturePacker"},
                                           {"free-tex", "Free Texture Packer"}};
    for (int i = 0; i < PF_COUNT(tools); i++) {
        if (strstr(app, tools[i][0])) {
            return tools[i][1];
        }
    }
    return NULL;
}

static bool read_root(Sheet *sheet, pf_data *root) {
    pf_data *meta = pf__sheet_member(root, "meta");
    pf_data *frames = pf__sheet_member(root, "frames");
    pf_data *pages = frames ? NULL : pf__sheet_member(root, "textures");
    const char *tool = tool_of(pf__sheet_text(meta, "app"));
    bool is_aseprite = pf__sheet_member(meta, "frameTags") ||
                       (tool && pf__span_is_among(span_of(tool), "Aseprite LibreSprite"));
    pf__picture_describe(sheet->picture, "%s%sJSON", tool ? tool : "", tool ? " " : "");
    bool ok = !frames || read_page(sheet, meta, frames, is_aseprite);
    for (int i = 0; ok && i < pf_data_count(pages); i++) {
        ok = read_page(sheet, pages->items[i], pf__sheet_member(pages->items[i], "frames"), false);
    }
    pf_data *lists = pf__sheet_member(root, "animations");
    if (!ok || sheet->region_count == 0) {
        return ok;
    }
    ok = is_aseprite ? pf__sheet_read_aseprite(sheet, meta) : pf__sheet_sort(sheet);
    /* Lists go by frames, so they cannot be used where layers have been joined. */
    int last = sheet->region_count - 1;
    if (ok && pf_data_kind_of(lists) == PF_DATA_OBJECT && sheet->regions[last].frame == last) {
        ok = read_lists(sheet, lists);
    }
    return ok && (is_aseprite || sheet->animation_count > 0 || pf__sheet_animate_runs(sheet));
}

bool pf__sheet_read_json(Sheet *sheet, Span text, const char *origin) {
    pf_data *root = pf__data_parse(text, origin, NULL, NULL, sheet->error);
    if (!root) {
        return false;
    }
    bool ok = pf__sheet_member(root, "pixelorama_version") ? read_pixelorama(sheet, root)
                                                           : read_root(sheet, root);
    ok = ok ? pf_data_check(root, sheet->error) : FAIL_IN(sheet->error, origin);
    pf_data_destroy(root);
    return ok;
}
