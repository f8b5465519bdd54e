/* A BMFont's glyphs. They are gathered from its pages into one run of RGBA pixels, which is then
 * judged as a whole: the file's own word on what its channels hold is too often wrong. */
#include "formats/font/bmfont.h"

#include <stdio.h>
#include <stdlib.h>

#include <pageflip/numbers.h>

#include "base/error.h"
#include "formats/font/readers.h"
#include "formats/image/picture.h"

enum { RUN_WIDTH = 4096, MAX_RUN = RUN_WIDTH * RUN_WIDTH, LAST_CODE = 0x10FFFF };

typedef struct Rgba {
    uint8_t r, g, b, a;
} Rgba;

typedef struct Build {
    const FontFile *file;
    pf_error *error;
    BmFont bm;
    int page_count;
    Buffer run;       /* of Rgba */
    size_t *starts;   /* of each character in it */
    Rgba paper;       /* the first page's commonest pixel */
    bool is_inverted; /* in its distance field, the ink is dark */
} Build;

static bool is_drawn(const BmChar *character) {
    return character->id >= 0 && character->id <= LAST_CODE && character->box.width > 0 &&
           character->box.height > 0;
}

/* ---- Finding pages ---- */

static Span stem_of(const char *name) {
    const char *dot = strrchr(name, '.');
    return (Span){name, dot ? (size_t)(dot - name) : strlen(name)};
}

static const char *base_of(const char *path) {
    const char *base = path + strlen(path);
    while (base > path && base[-1] != '/' && base[-1] != '\\') {
        base--;
    }
    return base;
}

enum { AS_WRITTEN, BESIDE, AS_PNG, NUMBERED, AS_FONT, GUESS_COUNT };

/* A name to free; "" where that guess does not apply. */
static char *guess_page(const Build *build, int page, int guess) {
    const char *written = build->bm.pages[page] ? build->bm.pages[page] : "";
    const char *font = build->file->name;
    const int folder = (int)(base_of(font) - font);
    const char *base = base_of(written);
    const int stem = folder + (int)stem_of(font + folder).length;
    const bool is_absolute = *written == '/' || *written == '\\' || strchr(written, ':');
    if (guess == AS_FONT && build->page_count == 1) {
        return pf__format("%.*s.png", stem, font);
    }
    if (guess == NUMBERED) {
        return pf__format("%.*s_%d.png", stem, font, page);
    }
    if (guess == AS_FONT || !*base || (guess == AS_WRITTEN && is_absolute)) {
        return pf__format("%s", "");
    }
    return guess == AS_PNG
               ? pf__format("%.*s%.*s.png", folder, font, (int)stem_of(base).length, base)
               : pf__format("%.*s%s", folder, font, guess == BESIDE ? base : written);
}

static pf_picture *decode_page(pf_bytes bytes, const char *origin, pf_error *error) {
    const bool is_known = pf__picture_format_of(bytes.data, bytes.size) != PF_PICTURE_UNKNOWN;
    pf_picture *picture = NULL;
    if (bytes.size > 4 && memcmp(bytes.data, "DDS ", 4) == 0) {
        FAIL(error, PF_ERROR_UNSUPPORTED,
             "is a DDS texture, which is not read; save it as a PNG of the same name");
    } else if (!is_known && pf__ends_with(origin, ".tga")) {
        picture = pf__targa_decode(bytes.data, bytes.size, error);
    } else {
        picture = pf_picture_decode(bytes.data, bytes.size, NULL, error);
    }
    if (!picture) {
        FAIL_IN(error, origin);
    }
    return picture;
}

/* The first picture that is there and can be read. */
static pf_picture *read_page(const Build *build, int page) {
    const char *written = build->bm.pages[page] ? build->bm.pages[page] : "";
    pf_error first = {0};
    /* Littera calls every page font.png, so one of that name may well be another font's. */
    for (int turn = strcmp(written, "font.png") == 0 ? -1 : 0; turn < GUESS_COUNT; turn++) {
        char *name = guess_page(build, page, turn < 0 ? AS_FONT : turn);
        pf_error failure = {PF_ERROR_MISSING};
        pf_bytes bytes = {0};
        char *origin = NULL;
        pf_picture *picture = NULL;
        if (!name) {
            FAIL_MEMORY(&failure);
        } else if (*name &&
                   build->file->read(build->file->context, name, &bytes, &origin, &failure)) {
            picture = decode_page(bytes, origin, &failure);
        }
        const bool is_faulty = !picture && (origin || failure.code == PF_ERROR_MEMORY);
        pf_bytes_free(&bytes);
        free(origin);
        free(name);
        if (picture) {
            return picture;
        }
        first = is_faulty ? failure : first;
        /* Only a kind of picture that is not read gives way to another. */
        if (is_faulty && failure.code != PF_ERROR_UNSUPPORTED) {
            break;
        }
    }
    if (first.code) {
        FAIL(build->error, first.code, "%s", first.message);
    } else if (*written) {
        FAIL(build->error, PF_ERROR_MISSING, "its page '%s' is missing; put it beside the font",
             base_of(written));
    } else {
        FAIL(build->error, PF_ERROR_MISSING,
             "names no picture for page %d, and no PNG of its own name lies beside it", page);
    }
    return NULL;
}

/* ---- Gathering ---- */

static bool same_pixel(Rgba a, Rgba b) { return memcmp(&a, &b, sizeof a) == 0; }

/* A vote that finds the pixel which most are, if there is one. */
static Rgba commonest(const Rgba *pixels, size_t count) {
    Rgba leader = pixels[0];
    size_t lead = 0;
    for (size_t i = 0; i < count; i++) {
        leader = lead == 0 ? pixels[i] : leader;
        lead = same_pixel(pixels[i], leader) ? lead + 1 : lead - 1;
    }
    return leader;
}

/* Padding may take a box a little off its page. */
static bool gather(Build *build, int index, const Rgba *page, pf_size size) {
    BmChar *character = &build->bm.chars[index];
    const pf_rect box = character->box;
    const int left = pf_max(box.x, 0);
    const int top = pf_max(box.y, 0);
    const int width = pf_min(box.x + box.width, size.width) - left;
    const int height = pf_min(box.y + box.height, size.height) - top;
    if ((width <= 0 || height <= 0) && character->id > ' ') {
        return FAIL_AT(build->error, character->line,
                       "character %d lies outside its page, which is %dx%d", character->id,
                       size.width, size.height);
    }
    character->offset.x += left - box.x;
    character->offset.y += top - box.y;
    character->box = (pf_rect){left, top, pf_max(width, 0), pf_max(height, 0)};
    build->starts[index] = build->run.size / sizeof *page;
    if ((int64_t)build->starts[index] + (int64_t)character->box.width * height > MAX_RUN) {
        return FAIL(build->error, PF_ERROR_LIMIT, "its glyphs are past the limit of %d Mi pixels",
                    MAX_RUN >> 20);
    }
    for (int y = top; width > 0 && y < top + height; y++) {
        pf__buffer_append(&build->run, page + (size_t)y * (size_t)size.width + left,
                          (size_t)width * sizeof *page);
    }
    return !build->run.failed || FAIL_MEMORY(build->error);
}

static bool gather_page(Build *build, int page) {
    const BmFont *bm = &build->bm;
    int index = 0;
    while (index < bm->char_count &&
           (bm->chars[index].page != page || !is_drawn(&bm->chars[index]))) {
        index++;
    }
    pf_picture *picture = index < bm->char_count ? read_page(build, page) : NULL;
    if (!picture) {
        return index == bm->char_count;
    }
    /* The file's own RGBA has the colours of clear pixels, which packed glyphs need. */
    const pf_picture_frame *frame = picture->frames;
    uint8_t *made = frame->rgba ? NULL : calloc(frame_area(frame), sizeof(Rgba));
    if (made) {
        pf_picture_frame_rgba(frame, made);
    }
    const Rgba *pixels = (const Rgba *)(made ? made : frame->rgba);
    bool ok = pixels || FAIL_MEMORY(build->error);
    if (ok && build->run.size == 0) {
        build->paper = commonest(pixels, frame_area(frame));
    }
    for (; ok && index < bm->char_count; index++) {
        ok = bm->chars[index].page != page || !is_drawn(&bm->chars[index]) ||
             gather(build, index, pixels, (pf_size){frame->width, frame->height});
    }
    free(made);
    pf_picture_destroy(picture);
    return ok;
}

/* ---- What the pixels mean ---- */

typedef enum Meaning { ALPHA, LIGHT_ON_ALPHA, GRAY, PACKED, FIELD, MULTI_FIELD, COLORED } Meaning;

static int brightest(Rgba pixel) { return pf_max(pixel.r, pf_max(pixel.g, pixel.b)); }
static int dimmest(Rgba pixel) { return pf_min(pixel.r, pf_min(pixel.g, pixel.b)); }
static bool is_gray(Rgba pixel) { return brightest(pixel) - dimmest(pixel) <= 24; }

/* Ink of one grey is a shape to draw in any colour. More than that is art. */
static Meaning meaning_of_ink(const Rgba *pixels, size_t count) {
    int most_alpha = 0;
    for (size_t i = 0; i < count; i++) {
        most_alpha = pf_max(most_alpha, pixels[i].a);
    }
    size_t solid = 0;
    size_t light = 0;
    size_t dark = 0;
    for (size_t i = 0; i < count; i++) {
        if (pixels[i].a + 16 >= most_alpha) {
            solid++;
            light += is_gray(pixels[i]) && brightest(pixels[i]) >= 200;
            dark += is_gray(pixels[i]) && brightest(pixels[i]) <= 72;
        }
    }
    return light >= solid - solid / 50  ? LIGHT_ON_ALPHA
           : dark >= solid - solid / 50 ? ALPHA
                                        : COLORED;
}

static int median_of(Rgba pixel) {
    return pixel.r + pixel.g + pixel.b - brightest(pixel) - dimmest(pixel);
}

/* A distance field has a margin, so the corner of each glyph is paper. */
static bool has_light_corners(const Build *build, const Rgba *pixels) {
    int votes = 0;
    for (int i = 0; i < build->bm.char_count; i++) {
        if (is_drawn(&build->bm.chars[i])) {
            votes += median_of(pixels[build->starts[i]]) >= 128 ? 1 : -1;
        }
    }
    return votes > 0;
}

/* On a solid page that is not all grey, this makes the paper clear. */
static Meaning judge(Build *build, Rgba *pixels, size_t count) {
    const BmFont *bm = &build->bm;
    bool is_solid = true;
    bool is_all_gray = true;
    for (size_t i = 0; i < count; i++) {
        is_solid &= pixels[i].a == 255;
        is_all_gray &= is_gray(pixels[i]);
    }
    if (bm->packed) {
        return PACKED;
    }
    /* Early versions of msdf-bmfont do not say what they write. */
    if (bm->field_type ? is_solid || !is_all_gray : bm->is_json && is_solid && !is_all_gray) {
        build->is_inverted = has_light_corners(build, pixels);
        return MULTI_FIELD;
    }
    if (bm->field_type) {
        return FIELD;
    }
    build->paper = build->paper.a == 255 ? build->paper : (Rgba){0, 0, 0, 255};
    if (is_solid && is_all_gray && !build->file->colored) {
        return GRAY;
    }
    for (size_t i = 0; is_solid && i < count; i++) {
        pixels[i].a = same_pixel(pixels[i], build->paper) ? 0 : 255;
    }
    return build->file->colored ? COLORED : meaning_of_ink(pixels, count);
}

static int coverage_of(const Build *build, Meaning meaning, Rgba pixel, int channels) {
    const int median = build->is_inverted ? 255 - median_of(pixel) : median_of(pixel);
    const int packed = channels == 1   ? pixel.b
                       : channels == 2 ? pixel.g
                       : channels == 4 ? pixel.r
                                       : pixel.a;
    const int range = build->bm.distance_range > 0 ? build->bm.distance_range : 4;
    switch (meaning) {
    case LIGHT_ON_ALPHA: /* which leaves out a soft shadow */
        return pf_min(pixel.a, brightest(pixel) * 5 / 4);
    case GRAY:
        return build->paper.g < 128 ? pixel.g : 255 - pixel.g;
    case PACKED: /* the lower half of the values may be an outline */
        return build->bm.alpha_holds == BM_GLYPH_AND_OUTLINE ? 2 * packed - 255 : packed;
    case FIELD:
    case MULTI_FIELD:
        return 128 + ((meaning == FIELD ? pixel.a : median) - 128) * range;
    default:
        return pixel.a;
    }
}

/* Whether a faint pixel is the middle of a stroke that is thin across `step`. */
static bool is_ridge(const uint8_t *at, ptrdiff_t step, ptrdiff_t along) {
    const int before = at[-step];
    const int after = at[step];
    return *at >= before && *at > after && pf_min(before, after) < *at / 2 &&
           *at + pf_max(before, after) >= 64 && at[-along] + at[along] >= *at;
}

/* Without smoothing, a stroke that covers no pixel by half would be lost. `padded` has a rim. */
static void keep_thin_strokes(uint8_t *coverage, const uint8_t *padded, pf_size size) {
    const ptrdiff_t pitch = size.width + 2;
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++, coverage++) {
            const uint8_t *at = padded + (y + 1) * pitch + x + 1;
            const bool is_edge =
                at[-1] >= 128 || at[1] >= 128 || at[-pitch] >= 128 || at[pitch] >= 128;
            const bool joins = (at[-1] >= 32 && at[1] >= 32 && is_ridge(at, pitch, 1)) ||
                               (at[-pitch] >= 32 && at[pitch] >= 32 && is_ridge(at, 1, pitch));
            if (*at < 128 && (is_edge ? joins : is_ridge(at, 1, pitch) || is_ridge(at, pitch, 1))) {
                *coverage = 255;
            }
        }
    }
}

/* ---- The font ---- */

static Glyph glyph_of(const BmChar *character) {
    const bool has_box = is_drawn(character);
    return (Glyph){(uint32_t)character->id,
                   character->advance,
                   {character->offset.x, character->offset.y, has_box ? character->box.width : 0,
                    has_box ? character->box.height : 0}};
}

static bool add_covered(Font *font, const Build *build, int index, Meaning meaning) {
    const BmChar *character = &build->bm.chars[index];
    const Glyph glyph = glyph_of(character);
    const size_t width = (size_t)glyph.box.width;
    const size_t area = width * (size_t)glyph.box.height;
    uint8_t *coverage = calloc(area + (width + 2) * (size_t)(glyph.box.height + 2), 1);
    if (!coverage) {
        return FAIL_MEMORY(build->error);
    }
    uint8_t *padded = coverage + area;
    for (size_t i = 0; i < area; i++) {
        const Rgba pixel = ((const Rgba *)build->run.data)[build->starts[index] + i];
        coverage[i] = padded[(i / width + 1) * (width + 2) + i % width + 1] =
            (uint8_t)pf_clamp(coverage_of(build, meaning, pixel, character->channels), 0, 255);
    }
    if (font->shades <= 1 && meaning != FIELD && meaning != MULTI_FIELD) {
        keep_thin_strokes(coverage, padded, (pf_size){glyph.box.width, glyph.box.height});
    }
    const bool ok = pf__font_add_coverage(font, glyph, coverage, build->error);
    free(coverage);
    return ok;
}

/* The run goes to the palette as one picture, so that all pages share the colours they adopt. It
 * ends in a clear pixel, so it has a key. */
static bool import_run(Build *build, Buffer *indices, uint8_t *key) {
    const size_t count = build->run.size / sizeof(Rgba);
    const size_t width = count < RUN_WIDTH ? count + 1 : RUN_WIDTH;
    const size_t rows = count / width + 1;
    if (!pf__buffer_extend(&build->run, (rows * width - count) * sizeof(Rgba))) {
        return FAIL_MEMORY(build->error);
    }
    Rgba *run = (Rgba *)build->run.data;
    for (size_t i = 0; i < count; i++) {
        run[i].a = run[i].a < 128 ? 0 : 255;
    }
    pf_picture_frame frame = {(int)width, (int)rows, .rgba = build->run.data};
    pf_pixels pixels;
    if (!build->file->import(build->file->context,
                             &(pf_picture){.frames = &frame, .frame_count = 1}, &pixels,
                             build->error)) {
        return false;
    }
    for (int y = 0; y < pixels.height; y++) {
        pf__buffer_append(indices, pixels.data + (ptrdiff_t)y * pixels.pitch, width);
    }
    *key = pixels.key;
    return !indices->failed || FAIL_MEMORY(build->error);
}

static bool add_glyphs(Font *font, Build *build, FontInfo *info) {
    static const char *const meanings[] = {"one colour",      "one colour",     "one colour",
                                           "packed channels", "distance field", "distance field",
                                           "coloured"};
    const Meaning meaning = judge(build, (Rgba *)build->run.data, build->run.size / sizeof(Rgba));
    info->drawn = meanings[meaning];
    font->colored = meaning == COLORED;
    font->shades = font->colored ? 0 : font->shades;
    Buffer indices = {0};
    uint8_t key = 0;
    bool ok = !font->colored || import_run(build, &indices, &key);
    for (int i = 0; ok && i < build->bm.char_count; i++) {
        const Glyph glyph = glyph_of(&build->bm.chars[i]);
        if (glyph.code <= LAST_CODE) {
            ok = font->colored ? pf__font_add_trimmed(
                                     font, glyph,
                                     &(pf_pixels){indices.data + build->starts[i], glyph.box.width,
                                                  glyph.box.height, glyph.box.width, true, key},
                                     build->error)
                               : add_covered(font, build, i, meaning);
        }
    }
    pf__buffer_free(&indices);
    return ok &&
           (font->glyph_count > 0 || FAIL(build->error, PF_ERROR_DAMAGED, "has no characters"));
}

typedef struct Pairs {
    FontSource source;
    BmPair *pairs;
    int count;
} Pairs;

static int compare_codes(const void *a, const void *b) {
    const BmPair *left = a;
    const BmPair *right = b;
    return left->first != right->first
               ? (left->first > right->first) * 2 - 1
               : (left->second > right->second) - (left->second < right->second);
}

/* The amount settles which of two like pairs stays, since qsort's order differs among systems. */
static int compare_pairs(const void *a, const void *b) {
    const int order = compare_codes(a, b);
    return order ? order : ((const BmPair *)a)->amount - ((const BmPair *)b)->amount;
}

static int kern_pair(FontSource *source, uint32_t left, uint32_t right) {
    const Pairs *all = (const Pairs *)source;
    const BmPair wanted = {(int32_t)left, (int32_t)right};
    const BmPair *found =
        bsearch(&wanted, all->pairs, (size_t)all->count, sizeof wanted, compare_codes);
    return found ? found->amount : 0;
}

static void destroy_pairs(FontSource *source) {
    free(((Pairs *)source)->pairs);
    free(source);
}

static bool add_kerning(Font *font, Build *build) {
    BmFont *bm = &build->bm;
    Pairs *all = bm->pair_count > 0 ? malloc(sizeof *all) : NULL;
    if (!all) {
        return bm->pair_count == 0 || FAIL_MEMORY(build->error);
    }
    qsort(bm->pairs, (size_t)bm->pair_count, sizeof *bm->pairs, compare_pairs);
    const pf_bytes *bytes = build->file->bytes;
    const uint64_t hash =
        pf_hash(font->pixels.data, font->pixels.size, pf_hash(bytes->data, bytes->size, 0));
    *all = (Pairs){{NULL, kern_pair, destroy_pairs, hash}, bm->pairs, 1};
    for (int i = 1; i < bm->pair_count; i++) {
        if (compare_codes(&all->pairs[i], &all->pairs[all->count - 1]) != 0) {
            all->pairs[all->count++] = all->pairs[i];
        }
    }
    bm->pairs = NULL;
    font->source = &all->source;
    return true;
}

static void set_measures(Font *font, Build *build, FontInfo *info) {
    BmFont *bm = &build->bm;
    /* Some tools count offsets from the baseline, so that most glyphs would lie above the line. */
    int votes = 0;
    for (int i = 0; i < bm->char_count; i++) {
        const BmChar *character = &bm->chars[i];
        votes += !is_drawn(character)                                  ? 0
                 : 2 * character->offset.y + character->box.height < 0 ? 1
                                                                       : -1;
    }
    int bottom = 1;
    for (int i = 0; i < bm->char_count; i++) {
        bm->chars[i].offset.y += votes > 0 ? bm->base : 0;
        bottom = pf_max(bottom, bm->chars[i].offset.y + bm->chars[i].box.height);
        build->page_count = pf_max(build->page_count, bm->chars[i].page + 1);
    }
    font->height = bm->line_height > 0 ? bm->line_height : pf_min(bottom, PF_MAX_IMAGE_SIDE);
    font->space_advance = (font->height + 3) / 4;
    snprintf(info->name, sizeof info->name, "%s", bm->face ? bm->face : "");
    info->ascent = bm->base;
    info->size = abs(bm->size);
    info->page_count = build->page_count;
}

bool pf__bmfont_read(Font *font, const FontFile *file, FontInfo *info, pf_error *error) {
    Build build = {file, error};
    bool ok = pf__bmfont_parse(&build.bm, file->bytes->data, file->bytes->size, error);
    build.starts = ok ? calloc((size_t)build.bm.char_count + 1, sizeof *build.starts) : NULL;
    ok = ok && (build.starts || FAIL_MEMORY(error));
    set_measures(font, &build, info);
    for (int page = 0; ok && page < build.page_count; page++) {
        ok = gather_page(&build, page);
    }
    ok = ok && add_glyphs(font, &build, info) && add_kerning(font, &build);
    free(build.starts);
    pf__buffer_free(&build.run);
    pf__bmfont_free(&build.bm);
    return ok;
}
