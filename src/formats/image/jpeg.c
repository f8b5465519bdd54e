/* Reads JPEG, through libjpeg. */
#include "formats/image/picture_codecs.h"

bool pf__jpeg_recognize(Reader file) { return read_match(&file, "\xFF\xD8\xFF", 3); }

#if PF_HAVE_JPEG

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>

/* Each scan is a pass over the whole picture, however short it is. Real files have about 10. */
enum { MAX_SCANS = 100 };
enum { LONGEST_MARKER = 0xFFFF };

#ifdef JCS_ALPHA_EXTENSIONS /* in libjpeg-turbo */
#define TRUE_COLOR JCS_EXT_RGBA
#else
#define TRUE_COLOR JCS_RGB
#endif

typedef struct Jpeg {
    struct jpeg_decompress_struct info;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape; /* libjpeg cannot go on after an error, so its handlers must not return */
    Decoding *job;
} Jpeg;

static void on_error(j_common_ptr info) {
    Jpeg *jpeg = info->client_data;
    char text[JMSG_LENGTH_MAX];
    info->err->format_message(info, text);
    if (info->err->msg_code == JERR_OUT_OF_MEMORY) {
        FAIL_MEMORY(jpeg->job->error);
    } else {
        FAIL_DAMAGED(jpeg->job, "cannot be read as a JPEG: %s", text);
    }
    longjmp(jpeg->escape, 1);
}

/* libjpeg only warns when the pixels run out, and would fill the rest with grey. It also meets the
 * end of a file that lacks nothing but its end mark. */
static void on_message(j_common_ptr info, int level) {
    Jpeg *jpeg = info->client_data;
    if (level >= 0) {
        return;
    }
    if (info->err->msg_code == JWRN_JPEG_EOF && jpeg->info.output_height == 0) {
        FAIL_HEADER(jpeg->job);
        longjmp(jpeg->escape, 1);
    }
    if (info->err->msg_code == JWRN_HIT_MARKER) {
        FAIL_ROWS(jpeg->job, (int)jpeg->info.output_scanline, (int)jpeg->info.output_height);
        longjmp(jpeg->escape, 1);
    }
    char text[JMSG_LENGTH_MAX];
    info->err->format_message(info, text);
    pf__picture_warn(jpeg->job->picture, "%s", text);
}

static void on_progress(j_common_ptr info) {
    Jpeg *jpeg = info->client_data;
    if (jpeg->info.input_scan_number > MAX_SCANS) {
        FAIL(jpeg->job->error, PF_ERROR_LIMIT, "has more scans than the limit of %d", MAX_SCANS);
        longjmp(jpeg->escape, 1);
    }
}

/* Cameras store pixels as the sensor lay, and say in an Exif tag how to turn them. */
typedef struct Turn {
    bool transposed, flip_x, flip_y; /* the flips are of the stored picture */
} Turn;

static uint32_t read_exif_number(Reader *exif, bool big_endian, int size) {
    if (size == 2) {
        return big_endian ? read_be16(exif) : read_le16(exif);
    }
    return big_endian ? read_be32(exif) : read_le32(exif);
}

/* From 1 to 8; anything else if the marker does not say. */
static uint32_t read_orientation(Reader marker) {
    enum { ORIENTATION = 0x112 };
    if (!read_match(&marker, "Exif\0", 6)) {
        return 0;
    }
    Reader exif = read_part(&marker, reader_left(&marker));
    bool big_endian = read_u8(&exif) == 'M';
    reader_skip(&exif, 3);
    reader_seek(&exif, read_exif_number(&exif, big_endian, 4));
    for (uint32_t count = read_exif_number(&exif, big_endian, 2); count > 0 && !exif.overrun;
         count--) {
        Reader entry = read_part(&exif, 12);
        if (read_exif_number(&entry, big_endian, 2) == ORIENTATION) {
            reader_skip(&entry, 6);
            return read_exif_number(&entry, big_endian, 2);
        }
    }
    return 0;
}

static Turn find_turn(const struct jpeg_decompress_struct *info) {
    for (jpeg_saved_marker_ptr marker = info->marker_list; marker; marker = marker->next) {
        uint32_t n = read_orientation(reader_of(marker->data, marker->data_length));
        if (n >= 1 && n <= 8) {
            return (Turn){n >= 5, n == 2 || n == 3 || n >= 7, n == 3 || n == 4 || n == 6 || n == 7};
        }
    }
    return (Turn){0};
}

static void store_row(const struct jpeg_decompress_struct *info, Turn turn, const uint8_t *from,
                      size_t y, pf_picture_frame *frame) {
    size_t down = turn.flip_y ? info->output_height - 1 - y : y;
    for (size_t x = 0; x < info->output_width; x++, from += info->output_components) {
        uint8_t pixel[4] = {from[0], from[1], from[2], 255};
        if (info->out_color_space == JCS_CMYK) {
            /* Adobe's programs store the amount of paper, not of ink. */
            int invert = info->saw_Adobe_marker ? 0 : 255;
            for (int i = 0; i < 3; i++) {
                pixel[i] = (uint8_t)(((from[i] ^ invert) * (from[3] ^ invert) + 127) / 255);
            }
        }
        size_t across = turn.flip_x ? info->output_width - 1 - x : x;
        size_t width = (size_t)frame->width;
        size_t at = turn.transposed ? across * width + down : down * width + across;
        memcpy(frame->rgba + at * 4, pixel, 4);
    }
}

static bool read_rows(struct jpeg_decompress_struct *info, Decoding *job) {
    Turn turn = find_turn(info);
    int width = (int)(turn.transposed ? info->output_height : info->output_width);
    int height = (int)(turn.transposed ? info->output_width : info->output_height);
    pf_picture_frame *frame =
        pf__picture_add_frame(job->picture, width, height, FRAME_RGBA | FRAME_UNSET, job->error);
    /* From libjpeg's pool, which is freed after a jump as well. */
    JSAMPARRAY row =
        info->mem->alloc_sarray((j_common_ptr)info, JPOOL_IMAGE, info->output_width * 4, 1);
    const bool is_direct = info->output_components == 4 && info->out_color_space != JCS_CMYK &&
                           !turn.transposed && !turn.flip_x && !turn.flip_y;
    for (size_t y = 0; frame && y < info->output_height; y++) {
        JSAMPROW to = is_direct ? frame->rgba + y * info->output_width * 4 : row[0];
        jpeg_read_scanlines(info, &to, 1);
        if (!is_direct) {
            store_row(info, turn, to, y, frame);
        }
    }
    return frame != NULL;
}

static bool read_jpeg(Jpeg *jpeg) {
    static const char *const kinds[] = {"", "grey", "", "colour", "CMYK"};
    struct jpeg_decompress_struct *info = &jpeg->info;
    Decoding *job = jpeg->job;
    jpeg_create_decompress(info);
    info->progress = &jpeg->progress;
    jpeg_mem_src(info, job->file.data, (unsigned long)job->file.size);
    jpeg_save_markers(info, JPEG_APP0 + 1, LONGEST_MARKER);
    jpeg_read_header(info, TRUE);

    /* Every block of 8x8 pixels takes at least a bit. */
    uint64_t least_bytes = (uint64_t)info->image_width * info->image_height / 64 / 8;
    if (!pf__decoding_check_claim(job, info->image_width, info->image_height, least_bytes)) {
        return false;
    }
    info->out_color_space = info->num_components == 4 ? JCS_CMYK : TRUE_COLOR;
    jpeg_start_decompress(info); /* refuses other than 1, 3 or 4 components */
    pf__picture_describe(job->picture, "%s%s", kinds[info->num_components],
                         info->progressive_mode ? ", progressive" : "");
    return read_rows(info, job);
}

/* On its own, so that no variable here is left in doubt by the jump. */
static bool read_or_escape(Jpeg *jpeg) {
    if (setjmp(jpeg->escape) != 0) {
        return false;
    }
    return read_jpeg(jpeg);
}

bool pf__jpeg_decode(Decoding *job) {
    Jpeg jpeg = {.job = job, .progress.progress_monitor = on_progress};
    jpeg.info.client_data = &jpeg;
    jpeg.info.err = jpeg_std_error(&jpeg.errors);
    jpeg.errors.error_exit = on_error;
    jpeg.errors.emit_message = on_message;
    bool done = read_or_escape(&jpeg);
    jpeg_destroy_decompress(&jpeg.info);
    return done;
}

#else

bool pf__jpeg_decode(Decoding *job) { return FAIL_WITHOUT(job->error, "JPEG", "libjpeg"); }

#endif
