/* RIFF, ACT and Animator palettes, and arrays of colours as DOS programs dumped them. */
#include "base/error.h"
#include "base/reader.h"
#include "formats/palette/palette_file.h"

enum { BSAVE_MARK = 0xFD, FULL_SIZE = 768, ACT_SIZE = 772, ANIMATOR_MAGIC = 0xB123 };

/* An array of colours. Bytes that hold no part are zero, which is how a layout is told. */
typedef struct Layout {
    const char *kind, *bsave_kind;
    size_t part_size, color_size;
} Layout;

static const Layout layouts[] = {
    {"raw", "BSAVE of bytes", 1, 3},
    {"PixelPlus", "BSAVE of PALETTE values", 1, 4},
    {"raw, 16-bit words", "BSAVE of 16-bit words", 2, 6},
    {"raw, 32-bit words", "BSAVE of 32-bit words", 4, 12},
};

/* Returns whether all the spare bytes were zero. */
static bool read_array(Reader *reader, const Layout *layout, int count, PaletteFile *file) {
    unsigned spare = 0;
    file->count = count;
    for (int i = 0; i < count; i++) {
        uint8_t parts[3] = {0};
        for (size_t at = 0; at < layout->color_size; at++) {
            if (at % layout->part_size == 0 && at / layout->part_size < 3) {
                parts[at / layout->part_size] = read_u8(reader);
            } else {
                spare |= read_u8(reader);
            }
        }
        file->palette.colors[i] = (pf_color){parts[0], parts[1], parts[2]};
    }
    return spare == 0;
}

/* An array of 256 or 16 colours. BASIC's DIM gives one element more than it says, and DOS may add
 * an end mark, so a 6-bit array of 256 may have a little after it. */
static bool read_whole_array(Reader array, bool is_bsave, PaletteFile *file) {
    size_t size = reader_left(&array);
    for (int i = 0; i < PF_COUNT(layouts); i++) {
        size_t color_size = layouts[i].color_size;
        int count = size >= 256 * color_size ? 256 : 16;
        size_t needed = (size_t)count * color_size;
        size_t slack = count == 256 ? color_size : 0;
        PaletteFile found = {.kind = is_bsave ? layouts[i].bsave_kind : layouts[i].kind};
        Reader reader = array;
        if (size < needed || size > needed + slack || (count == 16 && i > 0 && !is_bsave) ||
            !read_array(&reader, &layouts[i], count, &found)) {
            continue;
        }
        found.six_bit = pf__palette_fits_six_bits(&found.palette, count);
        if (found.six_bit || size == needed) {
            *file = found;
            return true;
        }
    }
    return false;
}

/* Some programs added 32 to each part, so that the file would pass as text. */
static bool read_raised(Reader reader, PaletteFile *file) {
    uint8_t lowered[FULL_SIZE];
    for (int i = 0; i < FULL_SIZE; i++) {
        lowered[i] = (uint8_t)(read_u8(&reader) - 32);
        if (lowered[i] > 63) {
            return false;
        }
    }
    bool ok = reader_left(&reader) <= 3 &&
              read_whole_array(reader_of(lowered, sizeof lowered), false, file);
    file->kind = ok ? "raw, 32 added" : NULL;
    return ok;
}

static bool check_count(int count, pf_error *error) {
    return (count >= 1 && count <= 256) ||
           FAIL(error, count > 256 ? PF_ERROR_LIMIT : PF_ERROR_DAMAGED,
                "says it has %d colours, but a palette holds 1 to 256", count);
}

static bool read_riff(Reader reader, PaletteFile *file, pf_error *error) {
    file->kind = "RIFF";
    while (reader_left(&reader) > 0 && !read_match(&reader, "data", 4)) {
        reader_skip(&reader, 4);
        uint32_t size = read_le32(&reader);
        reader_skip(&reader, size);
        reader_skip(&reader, size % 2);
    }
    reader_skip(&reader, 6); /* the chunk's size, which writers disagree on, and a version */
    int count = read_le16(&reader);
    if (reader.overrun) {
        return FAIL(error, PF_ERROR_DAMAGED, "ends before its colours");
    }
    if (!check_count(count, error)) {
        return false;
    }
    int present = (int)(reader_left(&reader) / 4);
    read_array(&reader, &layouts[1], count, file);
    return !reader.overrun ||
           FAIL(error, PF_ERROR_DAMAGED, "ends after %d of %d colours", present, count);
}

/* 256 colours, then how many of them count and which is see-through. */
static bool read_act(Reader reader, PaletteFile *file) {
    Reader colors = read_part(&reader, FULL_SIZE);
    int count = read_be16(&reader);
    if (reader.size != ACT_SIZE || count > 256) {
        return false;
    }
    file->kind = "ACT";
    return read_array(&colors, &layouts[0], count > 0 ? count : 256, file);
}

static bool read_animator(Reader reader, PaletteFile *file) {
    if (reader.size != FULL_SIZE + 8 || read_le32(&reader) != reader.size ||
        read_le32(&reader) != ANIMATOR_MAGIC) {
        return false;
    }
    file->kind = "Animator Pro";
    return read_array(&reader, &layouts[0], 256, file);
}

static bool read_bsave(Reader reader, PaletteFile *file) {
    bool marked = read_u8(&reader) == BSAVE_MARK;
    reader_skip(&reader, 4);
    Reader array = read_part(&reader, read_le16(&reader));
    /* A sprite may be as long as a palette, but rarely keeps to 6 bits. */
    PaletteFile found;
    if (!marked || reader.overrun || !read_whole_array(array, true, &found) ||
        (!found.six_bit && found.count < 256)) {
        return false;
    }
    *file = found;
    return true;
}

bool pf__palette_binary_decode(const void *bytes, size_t size, PaletteFile *file, pf_error *error) {
    Reader whole = reader_of(bytes, size);
    Reader riff = whole;
    if (read_match(&riff, "RIFF", 4)) {
        reader_skip(&riff, 4);
        return read_match(&riff, "PAL ", 4)
                   ? read_riff(riff, file, error)
                   : FAIL(error, PF_ERROR_UNSUPPORTED, "is a RIFF file, but not a palette");
    }
    if (read_bsave(whole, file) || read_act(whole, file) || read_animator(whole, file) ||
        read_raised(whole, file) || read_whole_array(whole, false, file)) {
        return true;
    }
    if (size % 3 != 0 || size > FULL_SIZE) {
        return FAIL(error, PF_ERROR_UNSUPPORTED,
                    "is not a palette or picture of any known kind (a raw palette has three bytes "
                    "for each of up to 256 colours, and this has %lu)",
                    (unsigned long)size);
    }
    read_array(&whole, &layouts[0], (int)size / 3, file);
    file->kind = layouts[0].kind;
    file->six_bit = pf__palette_fits_six_bits(&file->palette, file->count);
    file->guessed = true;
    return true;
}
