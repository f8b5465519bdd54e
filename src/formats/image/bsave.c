/* BASIC's BSAVE files: a copy of video memory, or of an array that GET filled. */
#include <stdio.h>

#include "formats/image/bsave_arrays.h"
#include "formats/image/picture_codecs.h"
#include "formats/image/picture_pixels.h"

enum { MAGIC = 0xFD, LONGEST = 65535, PALETTE_SIZE = 768 };
enum { DOS_RECORD = 128 }; /* old files are padded to a multiple of this */
enum { VGA_SEGMENT = 0xA000, TEXT_SEGMENT = 0xB000, ROM_SEGMENT = 0xC000 };
enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 200, SCREEN_SIZE = SCREEN_WIDTH * SCREEN_HEIGHT };

typedef struct Bsave {
    unsigned segment;
    size_t length; /* as the header gives it */
    Reader data;   /* as much of that as there is */
} Bsave;

/* The 16-colour modes, whose video memory shows one plane at a time. */
typedef struct PlanarMode {
    int screen, width, height;
} PlanarMode;

static const PlanarMode planar_modes[] = {
    {7, 320, 200}, {8, 640, 200}, {9, 640, 350}, {12, 640, 480}};

/* As BASIC starts the modes of four colours and of two. */
static const pf_palette cga = {{{0, 0, 0}, {85, 255, 255}, {255, 85, 255}, {255, 255, 255}}};
static const pf_palette mono = {{{0, 0, 0}, {255, 255, 255}}};

bool pf__bsave_recognize(Reader file) { return read_u8(&file) == MAGIC; }

static pf_picture_frame *add_frame(Decoding *job, int width, int height, const pf_palette *own) {
    return pf__decoding_add_indexed(job, width, height, given_palette_or(job, own));
}

/* ---- Screens ---- */

/* A palette may follow the pixels, whether or not the header counts it. */
static bool read_screen_palette(Decoding *job) {
    Reader rest = job->file;
    reader_skip(&rest, SCREEN_SIZE);
    const uint8_t *values = read_bytes(&rest, PALETTE_SIZE);
    if (!values || reader_left(&rest) > 8) { /* GW-BASIC adds its header again and an end mark */
        return true;
    }
    int all_bits = 0;
    for (int i = 0; i < PALETTE_SIZE; i++) {
        all_bits |= values[i];
    }
    if (all_bits == 0) {
        return true;
    }
    pf_palette palette;
    Reader colors = reader_of(values, PALETTE_SIZE);
    pf__read_colors(&colors, &palette, 0, 256, all_bits < 64);
    job->picture->color_count = 256;
    pf__picture_describe(job->picture, "SCREEN 13 screen with a palette");
    return pf__picture_set_palette(job->picture, &palette, job->error);
}

static bool read_screen(Decoding *job, const Bsave *file) {
    size_t size = file->length < SCREEN_SIZE ? file->length : SCREEN_SIZE;
    /* One byte over is the usual slip of counting from 0; one byte under is as common. */
    int height = (int)((size + SCREEN_WIDTH - 2) / SCREEN_WIDTH);
    size_t area = (size_t)height * SCREEN_WIDTH;
    size = size < area ? size : area;
    if (file->data.size < size || !file->data.data) {
        return FAIL_ROWS(job, (int)(file->data.size / SCREEN_WIDTH), height);
    }
    pf_picture_frame *frame = add_frame(job, SCREEN_WIDTH, height, pf_vga_palette());
    if (!frame) {
        return false;
    }
    memcpy(frame->indices, file->data.data, size);
    if (size < area) {
        pf__picture_warn(job->picture, "lacks the last %zu of its pixels, which are taken as 0",
                         area - size);
    }
    if (height < SCREEN_HEIGHT && reader_left(&job->file) > file->length + DOS_RECORD) {
        pf__picture_warn(job->picture, "has %zu bytes after the length that its header gives",
                         reader_left(&job->file) - file->length);
    }
    if (file->length == SCREEN_SIZE + PALETTE_SIZE && file->data.size < file->length) {
        return FAIL_DAMAGED(job, "ends inside its palette");
    }
    pf__picture_describe(job->picture, "SCREEN 13 %s", height < SCREEN_HEIGHT ? "strip" : "screen");
    return height < SCREEN_HEIGHT || read_screen_palette(job);
}

static size_t count_repeats(Reader data, size_t distance) {
    size_t count = 0;
    for (size_t i = SCREEN_WIDTH; i < data.size; i++) {
        count += data.data[i] == data.data[i - distance];
    }
    return count;
}

/* The 16-colour mode that video memory was saved from; NULL for SCREEN 13. A strip can be as long
 * as a plane, but a picture resembles itself most at the distance of one of its own rows. */
static const PlanarMode *find_planar_mode(const Bsave *file, int screen) {
    for (const PlanarMode *mode = planar_modes; mode < planar_modes + PF_COUNT(planar_modes);
         mode++) {
        size_t row_size = (size_t)mode->width / 8;
        if (screen == mode->screen ||
            (screen == 0 && file->length / 2 == row_size * (size_t)mode->height / 2 &&
             count_repeats(file->data, row_size) > count_repeats(file->data, SCREEN_WIDTH))) {
            return mode;
        }
    }
    return NULL;
}

static bool read_plane(Decoding *job, const Bsave *file, const PlanarMode *mode) {
    size_t row_size = (size_t)mode->width / 8;
    int height = (int)(file->length / row_size);
    height = height < mode->height ? height : mode->height;
    if (file->data.size < row_size * (size_t)height) {
        return FAIL_ROWS(job, (int)(file->data.size / row_size), height);
    }
    pf_picture_frame *frame = add_frame(job, mode->width, height, &mono);
    if (!frame) {
        return false;
    }
    pf__unpack_pixels(frame->indices, file->data.data, mode->width * height, 1);
    pf__picture_describe(job->picture, "one plane of SCREEN %d", mode->screen);
    if (job->options.screen == 0) {
        pf__picture_warn(job->picture,
                         "is read as one plane of SCREEN %d, but could be a SCREEN 13 strip; "
                         "--screen settles it",
                         mode->screen);
    }
    return true;
}

/* ---- Arrays ---- */

static bool read_record(Decoding *job, Reader array, Record record, const ArrayLayout *layout) {
    int bits = layout->packed_bits;
    const pf_palette *own = bits == 2 ? &cga : bits == 1 ? &mono : pf_vga_palette();
    pf_picture_frame *frame = add_frame(job, record.width, record.height, own);
    if (!frame) {
        return false;
    }
    size_t row_size = (record.size - RECORD_HEADER) / (size_t)record.height;
    reader_seek(&array, record.at + RECORD_HEADER);
    for (int y = 0; y < record.height; y++) {
        uint8_t *indices = frame->indices + y * record.width;
        uint8_t planes[640 / 8 * RECORD_PLANES] = {0};
        Reader row = read_part(&array, row_size);
        if (row.data) {
            memcpy(layout->planar || bits ? planes : indices, row.data, row.size);
        }
        if (bits) {
            pf__unpack_pixels(indices, planes, record.width, bits);
        } else if (layout->planar) {
            pf__join_planes(indices, planes, record.width, RECORD_PLANES, row_size / RECORD_PLANES);
        }
    }
    return true;
}

/* A row of SCREEN 1, 2 or 11 is also one of SCREEN 13, a quarter or an eighth as wide. */
static bool may_be_packed(const Decoding *job, const ArrayLayout *layout, Record last) {
    return job->options.screen == 0 && !layout->planar && last.height >= 8 &&
           last.height >= 3 * last.width;
}

static void remark_on_array(Decoding *job, Reader array, const ArrayLayout *layout, Record last) {
    static const char *const modes[] = {"SCREEN 13", "2-colour", "4-colour"};
    pf_picture *picture = job->picture;
    char step[32] = "";
    if (layout->step > 0) {
        snprintf(step, sizeof step, ", step %zu", layout->step);
    }
    pf__picture_describe(picture, "%s GET %s%s",
                         layout->planar ? "16-colour" : modes[layout->packed_bits],
                         layout->count > 1 ? "set" : "array", step);
    /* Leftovers are usual in the rest of the last place, or where no picture would fit. */
    size_t spare_end = layout->step > 0 ? last.at + layout->step : 0;
    spare_end = spare_end > layout->end + last.size / 2 ? spare_end : layout->end + last.size / 2;
    if (layout->mode_in_doubt) {
        pf__picture_warn(picture,
                         "is ambiguous: it is read as %dx%d, but could be %dx%d from SCREEN %s; "
                         "--screen settles it",
                         last.width, last.height, layout->planar ? last.width / 8 : last.width * 8,
                         last.height, layout->planar ? "13" : "7, 9 or 12");
    } else if (layout->end > array.size) {
        pf__picture_warn(picture, "lacks the last %zu bytes of its picture, which are taken as 0",
                         layout->end - array.size);
    } else if (!pf__array_is_blank(array, spare_end, array.size)) {
        pf__picture_warn(picture,
                         "has %zu bytes after its last picture; if they hold more, give --step",
                         array.size - layout->end);
    } else if (layout->step > 0 && last.at / layout->step >= (size_t)layout->count) {
        pf__picture_warn(picture, "has empty places between its pictures, which are left out");
    } else if (may_be_packed(job, layout, last)) {
        pf__picture_warn(
            picture,
            "is ambiguous: it is read as %dx%d, but could be %d wide from SCREEN 1, or "
            "%d from 2 or 11; --screen settles it",
            last.width, last.height, last.width * 4, last.width * 8);
    }
}

static bool fail_no_picture(Decoding *job, const Bsave *file) {
    Reader header = file->data;
    int bits = read_le16(&header);
    int height = read_le16(&header);
    if (job->options.screen != 0 || job->options.step != 0) {
        return FAIL_DAMAGED(job,
                            "has %zu bytes that start with the size %d, %d, which does not fit the "
                            "--screen or --step given",
                            file->length, bits, height);
    }
    if (bits > 0 && bits <= SCREEN_WIDTH * 8 && height > 0 && height <= 480) {
        return FAIL_DAMAGED(job,
                            "has %zu bytes, too few for its GET size of %d, %d in SCREEN 7, 9, 12 "
                            "or 13 (for SCREEN 1, 2 or 11, give --screen)",
                            file->length, bits, height);
    }
    return FAIL(job->error, PF_ERROR_UNSUPPORTED,
                "is a BSAVE file, but its %zu bytes are neither a screen nor a GET array (for rows "
                "of 320 pixels, give --screen 13)",
                file->length);
}

/* An array may also be rows of 320 pixels that were drawn out of sight. */
static bool is_page(const Decoding *job, const Bsave *file, const ArrayLayout *layout) {
    int screen = job->options.screen;
    if (job->options.step != 0 || (screen != 0 && screen != 13)) {
        return false;
    }
    if (file->length / 4 != SCREEN_SIZE / 4 && file->length != SCREEN_SIZE + PALETTE_SIZE) {
        return screen == 13 && layout->count == 0 && file->length % SCREEN_WIDTH == 0;
    }
    /* A page's first pixels can pass for the header of a small picture. */
    return layout->count == 0 || (layout->count == 1 && layout->end < SCREEN_SIZE / 2 &&
                                  !pf__array_is_blank(file->data, layout->end, SIZE_MAX));
}

static bool read_array(Decoding *job, const Bsave *file) {
    int screen = job->options.screen;
    /* Only the very end of a file may be missing; more, and whole pictures could be. */
    if (file->data.size + 16 < file->length || file->data.size < RECORD_HEADER) {
        return FAIL_DAMAGED(job, "ends after %zu of %zu bytes", file->data.size, file->length);
    }
    ArrayLayout layout = pf__array_layout(file->data, screen, (size_t)job->options.step);
    if (is_page(job, file, &layout)) {
        return read_screen(job, file);
    }
    if (layout.count == 0) {
        return fail_no_picture(job, file);
    }
    Record record = {0};
    for (int i = 0; i < layout.count; i++) {
        pf__array_next(file->data, &layout, &record);
        if (!read_record(job, file->data, record, &layout)) {
            return false;
        }
    }
    remark_on_array(job, file->data, &layout, record);
    return true;
}

static bool check_options(const Decoding *job) {
    int screen = job->options.screen;
    if (screen != 0 && screen != 13 && !packed_bits_of(screen) && !find_planar_mode(NULL, screen)) {
        return FAIL(job->error, PF_ERROR_ARGUMENT,
                    "--screen is %d, not 1, 2, 7, 8, 9, 11, 12 or 13", screen);
    }
    int step = job->options.step;
    if (step < 0 || (step > 0 && step <= RECORD_HEADER)) {
        return FAIL(job->error, PF_ERROR_ARGUMENT, "--step is %d, too small for a picture", step);
    }
    return true;
}

bool pf__bsave_decode(Decoding *job) {
    if (!check_options(job)) {
        return false;
    }
    reader_skip(&job->file, 1);
    Bsave file = {.segment = read_le16(&job->file)};
    reader_skip(&job->file, 2);
    file.length = read_le16(&job->file);
    if (job->file.overrun) {
        return FAIL_HEADER(job);
    }
    if (reader_left(&job->file) == 0) {
        return FAIL_DAMAGED(job, "ends after its header");
    }
    if (file.length == 0 && reader_left(&job->file) > LONGEST) {
        file.length = LONGEST + 1; /* a whole segment, whose length wraps round */
    }
    Reader rest = job->file;
    file.data = read_part(&rest, file.length);

    int screen = job->options.screen;
    if (file.segment >= TEXT_SEGMENT && file.segment < ROM_SEGMENT && screen <= 2) {
        return FAIL(job->error, PF_ERROR_UNSUPPORTED,
                    "is a text, CGA or Hercules screen (segment %04X), which is not read",
                    file.segment);
    }
    if (file.segment < VGA_SEGMENT || file.segment >= TEXT_SEGMENT || job->options.step > 0) {
        return read_array(job, &file);
    }
    if (screen == 1 || screen == 2) {
        return FAIL(job->error, PF_ERROR_ARGUMENT, "is a VGA screen, not one of SCREEN %d", screen);
    }
    /* SCREEN 11's memory is laid out as a plane of 12's. */
    const PlanarMode *mode = find_planar_mode(&file, screen == 11 ? 12 : screen);
    return mode ? read_plane(job, &file, mode) : read_screen(job, &file);
}

/* ---- Writing ---- */

static void write_header(Buffer *out, unsigned segment, size_t length) {
    pf__buffer_u8(out, MAGIC);
    pf__buffer_le16(out, segment);
    pf__buffer_le16(out, 0);
    pf__buffer_le16(out, (unsigned)length);
}

static void write_screen(Buffer *out, const pf_picture_frame *frame) {
    bool own_colors = memcmp(frame->palette, pf_vga_palette(), sizeof(pf_palette)) != 0;
    write_header(out, VGA_SEGMENT, SCREEN_SIZE + (own_colors ? PALETTE_SIZE : 0));
    pf__buffer_append(out, frame->indices, SCREEN_SIZE);
    for (int i = 0; own_colors && i < 256; i++) {
        pf_color color = pf_color_to_6bit(frame->palette->colors[i]);
        pf__buffer_append(out, &color, 3);
    }
}

bool pf__bsave_encode(const pf_picture *picture, Buffer *out, pf_error *error) {
    enum { ARRAY_SEGMENT = 0x8000 }; /* BLOAD is always told where an array goes */
    if (!pf__picture_check_indexed(picture, PF_PICTURE_BSAVE, error)) {
        return false;
    }
    const pf_picture_frame *frames = picture->frames;
    if (picture->frame_count == 1 && frames->width == SCREEN_WIDTH &&
        frames->height == SCREEN_HEIGHT) {
        write_screen(out, frames);
        return true;
    }
    uint64_t length = 0;
    for (int i = 0; i < picture->frame_count; i++) {
        length += RECORD_HEADER + (frame_area(&frames[i]) + 1) / 2 * 2;
        if (frames[i].width * 8 > LONGEST) {
            return FAIL(error, PF_ERROR_LIMIT, "is %d pixels wide; a GET array's limit is %d",
                        frames[i].width, LONGEST / 8);
        }
    }
    if (length > LONGEST) {
        return FAIL(error, PF_ERROR_LIMIT, "needs %llu bytes; a BSAVE file's limit is %d",
                    (unsigned long long)length, LONGEST);
    }
    write_header(out, ARRAY_SEGMENT, (size_t)length);
    for (int i = 0; i < picture->frame_count; i++) {
        pf__buffer_le16(out, (unsigned)frames[i].width * 8);
        pf__buffer_le16(out, (unsigned)frames[i].height);
        pf__buffer_append(out, frames[i].indices, frame_area(&frames[i]));
        pf__buffer_extend(out, frame_area(&frames[i]) % 2);
    }
    return true;
}
