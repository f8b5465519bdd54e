/* Finding the pictures of a sheet. The name in the file is often that of the artist's own copy. */
#include "formats/sheet/sheet.h"

#include <stdlib.h>

#include "base/base64.h"

enum { MAX_PLACES = 16, MAX_NAME = 1024 };

typedef struct Places {
    char names[MAX_PLACES][MAX_NAME];
    int count;
    int absolute; /* which of them is the artist's own path; or -1 */
} Places;

static const char *base_of(const char *path) {
    const char *base = path + strlen(path);
    while (base > path && base[-1] != '/' && base[-1] != '\\') {
        base--;
    }
    return base;
}

static Span stem_of(const char *base) {
    const char *dot = strrchr(base, '.');
    return dot ? (Span){base, (size_t)(dot - base)} : span_of(base);
}

static void add_place(Places *places, Span folder, Span stem, const char *extension) {
    char *name = places->names[places->count];
    if (stem.length == 0 || folder.length + stem.length + strlen(extension) >= MAX_NAME) {
        return;
    }
    memcpy(name, folder.text, folder.length);
    for (size_t i = 0; i < stem.length; i++) {
        name[folder.length + i] = (char)(stem.text[i] == '\\' ? '/' : stem.text[i]);
    }
    memcpy(name + folder.length + stem.length, extension, strlen(extension) + 1);
    bool is_new = true;
    for (int i = 0; i < places->count; i++) {
        is_new &= strcmp(places->names[i], name) != 0;
    }
    places->count += is_new;
}

static bool is_slash(char c) { return c == '/' || c == '\\'; }

static void list_places(Places *places, const char *sheet_name, const char *written, bool is_only) {
    static const char *const endings[] = {".png", "-sheet.png", ".gif", ".bmp", ".pcx", ".jpg"};
    const char *own = base_of(sheet_name);
    Span folder = {sheet_name, (size_t)(own - sheet_name)};
    const char *base = base_of(written);
    bool is_absolute = is_slash(written[0]) || (written[0] && written[1] == ':');
    places->count = 0;
    if (!is_absolute) {
        add_place(places, folder, span_of(written), "");
    }
    add_place(places, folder, span_of(base), "");
    add_place(places, folder, stem_of(base), ".png");
    for (int i = 0; is_only && i < PF_COUNT(endings); i++) {
        add_place(places, folder, stem_of(own), endings[i]);
    }
    if (is_only) { /* hero.png.json and hero.atlas.txt */
        add_place(places, folder, (Span){own, strcspn(own, ".")}, ".png");
    }
    /* Last, since the folder may be a copy. Two slashes would reach another machine. */
    places->absolute = is_absolute && !is_slash(written[1]) ? places->count : -1;
    if (places->absolute >= 0) {
        add_place(places, span_of(""), span_of(written), "");
    }
}

/* Frees the bytes. */
static pf_picture *decode_page(pf_bytes bytes, const char *name, pf_picture_options options,
                               pf_error *error) {
    pf_picture *picture = NULL;
    options.tile = (pf_size){0};
    if (bytes.size > 0 && pf__picture_format_of(bytes.data, bytes.size) == PF_PICTURE_UNKNOWN) {
        FAIL_ABOUT(error, name, PF_ERROR_UNSUPPORTED,
                   "is not a picture in a known format; export the sheet with a PNG");
    } else if (!(picture = pf_picture_decode(bytes.data, bytes.size, &options, error))) {
        FAIL_IN(error, name);
    }
    pf_bytes_free(&bytes);
    return picture;
}

static bool has_stated_size(const SheetPage *page, const pf_picture *picture) {
    return page->size.width <= 0 || (picture->frames->width == page->size.width &&
                                     picture->frames->height == page->size.height);
}

/* Takes the first picture that is there, unless a later one has the size that the sheet states. */
static bool find_page(Sheet *sheet, SheetPage *page, const SheetFile *file, const Places *places,
                      pf_picture_options options) {
    int chosen = -1;
    pf_error first_failure = {0};
    for (int i = 0; i < places->count && !(page->picture && has_stated_size(page, page->picture));
         i++) {
        const char *name = places->names[i];
        if (!file->exists(file->context, name)) {
            continue;
        }
        pf_error failure = {0};
        pf_bytes bytes = file->read(file->context, name, &failure);
        pf_picture *picture =
            bytes.data ? decode_page(bytes, base_of(name), options, &failure) : NULL;
        if (picture && (!page->picture || has_stated_size(page, picture))) {
            pf_picture_destroy(page->picture);
            page->picture = picture;
            chosen = i;
            continue;
        }
        pf_picture_destroy(picture);
        first_failure = first_failure.code == PF_OK ? failure : first_failure;
        /* A WebP may have a PNG beside it, but a damaged picture must not go unnoticed. */
        if (!picture && failure.code != PF_ERROR_UNSUPPORTED) {
            return FAIL(sheet->error, failure.code, "%s", failure.message);
        }
    }
    if (chosen < 0 && first_failure.code != PF_OK) {
        return FAIL(sheet->error, first_failure.code, "%s", first_failure.message);
    }
    if (chosen < 0) {
        const char *base = base_of(page->name);
        return FAIL(sheet->error, PF_ERROR_MISSING,
                    "its picture%s%.80s is not found; put it beside this file%s", *base ? " " : "",
                    base, *base ? "" : ", as a PNG of the same name");
    }
    if (chosen == places->absolute) {
        pf__picture_warn(sheet->picture, "a game will not find its picture by an absolute path; "
                                         "put the picture beside this file");
    }
    const char *base = base_of(places->names[chosen]);
    page->found_as = pf__picture_copy(sheet->picture, base, strlen(base), sheet->error);
    return page->found_as != NULL;
}

/* "data:image/png;base64,..." */
static bool unpack_page(Sheet *sheet, SheetPage *page, pf_picture_options options) {
    Span text = span_of(page->name);
    pf__span_cut(&text, ',');
    text = text.text ? text : span_of("");
    pf_bytes bytes = pf__base64_decode(&text);
    page->found_as = "the picture inside it";
    page->picture = bytes.data ? decode_page(bytes, page->found_as, options, sheet->error) : NULL;
    return page->picture || (!bytes.data && FAIL_MEMORY(sheet->error));
}

bool pf__sheet_load_pages(Sheet *sheet, const SheetFile *file, const pf_picture_options *options) {
    pf_picture_options chosen = options ? *options : (pf_picture_options){0};
    Places *places = malloc(sizeof *places);
    bool ok = places || FAIL_MEMORY(sheet->error);
    int64_t pixels = 0;
    for (int i = 0; ok && i < sheet->page_count; i++) {
        SheetPage *page = &sheet->pages[i];
        if (strncmp(page->name, "data:", strlen("data:")) == 0) {
            ok = unpack_page(sheet, page, chosen);
        } else {
            list_places(places, file->name, page->name, sheet->page_count == 1);
            ok = find_page(sheet, page, file, places, chosen);
        }
        if (!ok) {
            break;
        }
        const pf_picture_frame *whole = page->picture->frames;
        if (page->picture->warning[0]) {
            pf__picture_warn(sheet->picture, "%s: %s", page->found_as, page->picture->warning);
        }
        if (!has_stated_size(page, page->picture)) {
            pf__picture_warn(sheet->picture, "was made for a picture of %dx%d, but %.60s is %dx%d",
                             page->size.width, page->size.height, page->found_as, whole->width,
                             whole->height);
        }
        pixels += (int64_t)frame_area(whole) * page->picture->frame_count;
        ok = pixels <= PF_MAX_IMAGE_PIXELS ||
             FAIL(sheet->error, PF_ERROR_LIMIT, "its pictures are past the limit of %d Mi pixels",
                  PF_MAX_IMAGE_PIXELS >> 20);
    }
    free(places);
    return ok;
}
