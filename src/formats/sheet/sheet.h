/* What the readers of sheets share. Each fills in a Sheet, from which the frames are then cut. */
#ifndef PF_FORMATS_SHEET_SHEET_H
#define PF_FORMATS_SHEET_SHEET_H

#include "base/arena.h"
#include "base/error.h"
#include "formats/data/data.h"
#include "formats/image/picture.h"
#include "formats/sheet/sheet_file.h"

enum { MAX_SHEET_PAGES = 256, MAX_SHEET_REGIONS = 1 << 16, MAX_SHEET_NUMBER = 1 << 20 };
enum { NO_NUMBER = -1 };

/* One of the pictures. */
typedef struct SheetPage {
    const char *name; /* as it is written; may be "" */
    pf_size size;     /* as it is stated; else zero */
    pf_picture *picture;
    const char *found_as;
} SheetPage;

/* A part of a page that is a frame, or one layer of a frame. */
typedef struct Region {
    const char *name; /* less a picture's extension; may be "" */
    Span stem;        /* "walk" of "walk_07" */
    int number;       /* 7 of that; or NO_NUMBER */
    int line, page;
    pf_rect box;     /* its corner on the page, and its size before it was turned */
    int turns;       /* quarter turns clockwise that it was given to fit */
    pf_point offset; /* of the box in the frame, before that was trimmed */
    pf_size size;    /* of the frame; default the box's */
    int duration_ms;
    bool has_pivot;
    pf_point pivot;
    int frame; /* default: its place in the list */
    int blend; /* an AseBlend, for a layer */
} Region;

typedef struct Sheet {
    pf_picture *picture; /* the result, which owns the names */
    pf_error *error;
    SheetPage *pages;
    int page_count, page_capacity;
    Region *regions;
    int region_count, region_capacity;
    bool is_grid; /* the regions have no corners, and fill their page row by row */
    pf_animation *animations;
    int animation_count, animation_capacity;
    pf_slice *slices;
    int slice_count, slice_capacity;
} Sheet;

/* ---- sheet.c ---- */

bool pf__sheet_add_page(Sheet *sheet, Span name, pf_size size);
/* Appends a region of the last page, and fills in its name, stem, number and frame. */
bool pf__sheet_add_region(Sheet *sheet, Span name, Region region);
bool pf__sheet_add_animation(Sheet *sheet, Span name, pf_animation animation);
bool pf__sheet_add_slice(Sheet *sheet, pf_slice slice);
void pf__sheet_free(Sheet *sheet);
/* The nearest whole number, within MAX_SHEET_NUMBER either way. */
int pf__sheet_round(double number);

/* ---- sheet_kind.c. For SHEET_UNREAD, `what` is such as "a Spine skeleton". ---- */

SheetKind pf__sheet_identify(const char *name, const char *text, const char **what);

/* ---- The readers. Only that of JSON names the file in its errors. ---- */

bool pf__sheet_read_json(Sheet *sheet, Span text, const char *origin);
bool pf__sheet_read_atlas(Sheet *sheet, Span text);
bool pf__sheet_read_xml(Sheet *sheet, Span text);

/* An object's member; NULL if either is missing. */
pf_data *pf__sheet_member(pf_data *object, const char *key);
/* A member that is a number, or a number in quotes. Anything else is a fault of the data. */
double pf__sheet_number(pf_data *object, const char *key, double fallback);
/* "" for a member that is not text. */
const char *pf__sheet_text(pf_data *object, const char *key);
pf_rect pf__sheet_box(pf_data *object);

static inline int sheet_int(pf_data *object, const char *key) {
    return pf__sheet_round(pf__sheet_number(object, key, 0));
}

/* Reads the layers, tags and slices of Aseprite's "meta", once the regions are there. */
bool pf__sheet_read_aseprite(Sheet *sheet, pf_data *meta);

/* ---- sheet_names.c ---- */

bool pf__same_stem(const Region *a, const Region *b);
/* How many regions from `first` on have its stem and a number; at least 1. */
int pf__sheet_run_length(const Sheet *sheet, int first);
/* Brings the frames of each stem together, in the order of their numbers. */
bool pf__sheet_sort(Sheet *sheet);
/* Makes an animation of each run of numbered names. */
bool pf__sheet_animate_runs(Sheet *sheet);

/* ---- sheet_pages.c and sheet_cut.c ---- */

bool pf__sheet_load_pages(Sheet *sheet, const SheetFile *file, const pf_picture_options *options);
bool pf__sheet_cut(Sheet *sheet);

#endif
