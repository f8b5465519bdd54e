/* Reads a GIF: each image, laid over those before it, becomes a frame. */
#include <stdlib.h>

#include <pageflip/numbers.h>

#include "formats/image/gif_library.h"
#include "formats/image/picture_codecs.h"
#include "formats/image/picture_pixels.h"

enum { EXTENSION = '!', IMAGE = ',', TRAILER = ';', CONTROL = 0xF9, PLAIN_TEXT = 0x01 };

/* Images may have different palettes, so a pixel's index does not tell its colour. */
typedef struct Screen {
    uint8_t *indices;
    uint32_t *colors; /* RGBA bytes; 0 where nothing shows */
} Screen;

typedef struct Gif {
    Decoding *job;
    GifReader *reader;
    pf_size size;
    int image_count;
    GifImage image;
    uint32_t colors[256]; /* the image's palette, as in a Screen */
    Screen screen, saved;
    uint8_t *rows; /* the image's, in the file's order */
} Gif;

bool pf__gif_recognize(Reader file) { return read_match(&file, "GIF8", 4); }

/* ---- Finding images. Stepping over their pixels lets all be counted before any is unpacked. ----
 */

static void skip_sub_blocks(Reader *file) {
    for (uint8_t size = read_u8(file); size > 0; size = read_u8(file)) {
        reader_skip(file, size);
    }
}

static void read_extension(Reader *file, GifImage *image) {
    uint8_t label = read_u8(file);
    Reader block = *file;
    skip_sub_blocks(file);
    if (label == CONTROL && read_u8(&block) >= 4) {
        uint8_t flags = read_u8(&block);
        int disposal = flags >> 2 & 7;
        /* Some early writers put 4 for 3, and browsers follow them. */
        image->disposal = disposal == 4 ? GIF_RESTORE : (GifDisposal)disposal;
        image->delay = read_le16(&block);
        image->key = flags & 1 ? read_u8(&block) : GIF_NO_KEY;
    } else if (label == PLAIN_TEXT) {
        /* Nothing draws these, but any control block before one was its own. */
        *image = (GifImage){.key = GIF_NO_KEY};
    }
}

/* Moves past the next comma, gathering the image's timing. Returns the mark at which it stopped. */
static int find_image(Reader *file, GifImage *image) {
    *image = (GifImage){.key = GIF_NO_KEY};
    for (;;) {
        uint8_t mark = read_u8(file);
        if (mark == EXTENSION) {
            read_extension(file, image);
        } else if (mark != 0 || file->overrun) { /* stray zeros are common */
            return mark;
        }
    }
}

static pf_rect skip_image(Reader *file) {
    pf_rect box;
    box.x = read_le16(file);
    box.y = read_le16(file);
    box.width = read_le16(file);
    box.height = read_le16(file);
    uint8_t flags = read_u8(file);
    reader_skip(file, flags & 0x80 ? 6U << (flags & 7) : 0);
    reader_skip(file, 1);
    skip_sub_blocks(file);
    return box;
}

static bool survey(Gif *gif) {
    Decoding *job = gif->job;
    Reader file = job->file;
    int mark;
    while ((mark = find_image(&file, &gif->image)) == IMAGE &&
           gif->image_count <= PICTURE_MAX_FRAMES) {
        pf_rect box = skip_image(&file);
        if (!pf__picture_check_size(pf_max(box.width, 1), pf_max(box.height, 1), 1, job->error)) {
            return false;
        }
        if (gif->size.width == 0 || gif->size.height == 0) {
            gif->size = (pf_size){box.x + box.width, box.y + box.height};
        }
        gif->image_count++;
    }
    if (gif->image_count == 0 && mark != TRAILER) {
        return FAIL_DAMAGED(job, "%s before its first image", file.overrun ? "ends" : "is damaged");
    }
    if (mark != TRAILER) {
        pf__picture_warn(job->picture, "has no end mark after frame %d, so frames may be missing",
                         gif->image_count - 1);
    }
    return pf__decoding_check_canvas(job, gif->size.width, gif->size.height, gif->image_count);
}

/* ---- Unpacking an image ---- */

static bool fail_in_image(const Gif *gif, int rows) {
    const Decoding *job = gif->job;
    char frame[32] = "";
    if (gif->image_count > 1) {
        snprintf(frame, sizeof frame, " of frame %d", job->picture->frame_count);
    }
    if (job->file.overrun) {
        return FAIL_DAMAGED(job, "ends after %d of %d rows%s", rows, gif->image.box.height, frame);
    }
    return FAIL_DAMAGED(job, "is damaged in row %d%s: %s", rows, frame,
                        pf__gif_reader_fault(gif->reader));
}

static bool start_image(Gif *gif) {
    GifImage *image = &gif->image;
    if (!pf__gif_reader_start(gif->reader, image)) {
        return fail_in_image(gif, 0);
    }
    if (image->color_count == 0) {
        image->palette = *given_palette_or(gif->job, pf_vga_palette());
    }
    pf_picture *picture = gif->job->picture;
    picture->color_count = pf_max(picture->color_count, image->color_count);
    return true;
}

/* Where the nth row in the file belongs. */
static int row_position(const GifImage *image, int n) {
    static const int starts[] = {0, 4, 2, 1};
    static const int steps[] = {8, 8, 4, 2};
    for (int pass = 0; image->interlaced && pass < 4; pass++) {
        int rows = (image->box.height - starts[pass] + steps[pass] - 1) / steps[pass];
        if (n < rows) {
            return starts[pass] + n * steps[pass];
        }
        n -= rows;
    }
    return n;
}

static bool unpack_image(Gif *gif, uint8_t *rows) {
    const size_t width = (size_t)gif->image.box.width;
    const size_t area = width * (size_t)gif->image.box.height;
    const size_t found = pf__gif_reader_pixels(gif->reader, rows, area);
    return found == area || fail_in_image(gif, (int)(found / width));
}

static bool unpack_rows(Gif *gif) {
    free(gif->rows);
    gif->rows = malloc((size_t)gif->image.box.width * (size_t)gif->image.box.height);
    return gif->rows ? unpack_image(gif, gif->rows) : FAIL_MEMORY(gif->job->error);
}

/* The usual case of one image that fills the screen needs no laying over. */
static bool read_still(Gif *gif) {
    const GifImage *image = &gif->image;
    pf_picture_frame *frame =
        pf__decoding_add_indexed(gif->job, gif->size.width, gif->size.height, &image->palette);
    if (!frame) {
        return false;
    }
    frame->keyed = image->key != GIF_NO_KEY;
    frame->key = frame->keyed ? (uint8_t)image->key : 0;
    frame->duration_ms = image->delay * 10;
    if (!image->interlaced) {
        return unpack_image(gif, frame->indices);
    }
    const bool ok = unpack_rows(gif);
    for (int n = 0; ok && n < frame->height; n++) {
        memcpy(frame->indices + row_position(image, n) * frame->width, gif->rows + n * frame->width,
               (size_t)frame->width);
    }
    return ok;
}

/* ---- Laying images over each other ---- */

static pf_rect visible_box(const Gif *gif) {
    return pf_rect_intersection(gif->image.box, (pf_rect){0, 0, gif->size.width, gif->size.height});
}

static bool allocate_screen(const Gif *gif, Screen *screen) {
    if (!screen->colors) {
        size_t area = (size_t)gif->size.width * (size_t)gif->size.height;
        screen->colors = calloc(area, sizeof *screen->colors + 1);
        screen->indices = screen->colors ? (uint8_t *)(screen->colors + area) : NULL;
    }
    return screen->colors || FAIL_MEMORY(gif->job->error);
}

/* Copies the image's box, or clears it if `from` is NULL. */
static void copy_box(const Gif *gif, Screen *to, const Screen *from) {
    pf_rect box = visible_box(gif);
    size_t width = (size_t)box.width;
    for (int y = box.y; y < box.y + box.height; y++) {
        int at = y * gif->size.width + box.x;
        if (from) {
            memcpy(to->indices + at, from->indices + at, width);
            memcpy(to->colors + at, from->colors + at, width * 4);
        } else {
            memset(to->colors + at, 0, width * 4);
        }
    }
}

static bool draw_image(Gif *gif) {
    const GifImage *image = &gif->image;
    int width = visible_box(gif).width;
    if (width > 0 && image->box.height > 0 && !unpack_rows(gif)) {
        return false;
    }
    for (int n = 0; n < image->box.height && width > 0; n++) {
        const uint8_t *row = gif->rows + n * image->box.width;
        int y = image->box.y + row_position(image, n);
        if (y >= gif->size.height) {
            continue;
        }
        uint8_t *indices = gif->screen.indices + y * gif->size.width + image->box.x;
        uint32_t *colors = gif->screen.colors + y * gif->size.width + image->box.x;
        for (int x = 0; x < width; x++) {
            uint8_t index = row[x];
            if (index != image->key) {
                indices[x] = index;
                colors[x] = gif->colors[index];
            }
        }
    }
    return true;
}

/* What the screen holds. */
typedef struct Usage {
    bool shown[256];
    bool has_holes;
    bool other_palettes; /* some colour is not the one that the image's palette has at its index */
} Usage;

static Usage study_screen(const Gif *gif, size_t area) {
    Usage usage = {0};
    for (size_t i = 0; i < area && !usage.other_palettes; i++) {
        uint8_t index = gif->screen.indices[i];
        uint32_t color = gif->screen.colors[i];
        if (color == gif->colors[index]) {
            usage.shown[index] = true;
        } else if (color == 0) {
            usage.has_holes = true;
        } else {
            usage.other_palettes = true;
        }
    }
    return usage;
}

static int choose_key(const Gif *gif, const Usage *usage) {
    const pf_picture *picture = gif->job->picture;
    const pf_picture_frame *first = picture->frame_count > 0 ? &picture->frames[0] : NULL;
    if (!usage->has_holes && first && !first->keyed) {
        return GIF_NO_KEY; /* a solid animation, whose keys only mark what has not changed */
    }
    if (gif->image.key != GIF_NO_KEY && !usage->shown[gif->image.key]) {
        return gif->image.key;
    }
    return usage->has_holes ? pf__unused_index(usage->shown) : GIF_NO_KEY;
}

static bool add_screen_as_frame(Gif *gif) {
    Decoding *job = gif->job;
    size_t area = (size_t)gif->size.width * (size_t)gif->size.height;
    Usage usage = study_screen(gif, area);
    int key = choose_key(gif, &usage);
    FrameParts parts = usage.has_holes && key == GIF_NO_KEY ? FRAME_BOTH : FRAME_INDICES;
    pf_picture_frame *frame =
        pf__picture_add_frame(job->picture, gif->size.width, gif->size.height,
                              usage.other_palettes ? FRAME_RGBA : parts, job->error);
    if (!frame) {
        return false;
    }
    frame->duration_ms = gif->image.delay * 10;
    if (frame->rgba) {
        memcpy(frame->rgba, gif->screen.colors, area * 4);
    }
    if (frame->indices) {
        frame->keyed = key != GIF_NO_KEY;
        frame->key = frame->keyed ? (uint8_t)key : 0;
        memcpy(frame->indices, gif->screen.indices, area);
        for (size_t i = 0; usage.has_holes && i < area; i++) {
            frame->indices[i] = gif->screen.colors[i] ? frame->indices[i] : frame->key;
        }
    }
    return pf__picture_set_palette(job->picture, &gif->image.palette, job->error);
}

static bool read_layer(Gif *gif) {
    GifDisposal disposal = gif->image.disposal;
    if (!allocate_screen(gif, &gif->screen) ||
        (disposal == GIF_RESTORE && !allocate_screen(gif, &gif->saved))) {
        return false;
    }
    if (disposal == GIF_RESTORE) {
        copy_box(gif, &gif->saved, &gif->screen);
    }
    for (int i = 0; i < 256; i++) {
        pf_color color = gif->image.palette.colors[i];
        memcpy(&gif->colors[i], (uint8_t[]){color.r, color.g, color.b, 255}, 4);
    }
    if (!draw_image(gif) || !add_screen_as_frame(gif)) {
        return false;
    }
    if (disposal == GIF_RESTORE || disposal == GIF_CLEAR) {
        copy_box(gif, &gif->screen, disposal == GIF_RESTORE ? &gif->saved : NULL);
    }
    return true;
}

static bool read_images(Gif *gif) {
    Decoding *job = gif->job;
    Reader blocks = job->file;
    bool interlaced = false;
    for (int i = 0; i < gif->image_count; i++) {
        find_image(&blocks, &gif->image);
        job->file = blocks;
        pf_rect box = gif->image.box = skip_image(&blocks);
        bool still = gif->image_count == 1 && box.x == 0 && box.y == 0 &&
                     box.width == gif->size.width && box.height == gif->size.height;
        if (!start_image(gif) || !(still ? read_still(gif) : read_layer(gif))) {
            return false;
        }
        interlaced |= gif->image.interlaced;
    }
    pf__picture_describe(job->picture, "%s%s", job->file.data[4] == '7' ? "87a" : "89a",
                         interlaced ? ", interlaced" : "");
    return true;
}

bool pf__gif_decode(Decoding *job) {
    Gif gif = {.job = job};
    gif.reader = pf__gif_reader_open(&job->file, &gif.size, job->error);
    if (!gif.reader) {
        return false;
    }
    bool done = survey(&gif) && read_images(&gif);
    free(gif.rows);
    free(gif.screen.colors);
    free(gif.saved.colors);
    pf__gif_reader_close(gif.reader);
    return done;
}
