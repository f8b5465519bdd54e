#include "app/capture.h"

#include "assets/picture_files.h"
#include "base/error.h"
#include "formats/image/picture.h"

/* Viewers slow down frames shorter than two hundredths of a second. */
enum { MAX_GIF_FRAMES_A_SECOND = 50 };

/* A name with no known extension, such as /dev/stdout, gets PNG. */
static pf_picture_format screenshot_format(const char *path, pf_error *error) {
    return pf__picture_format_for_path(path) == PF_PICTURE_UNKNOWN
               ? PF_PICTURE_PNG
               : pf__picture_format_to_write(path, error);
}

bool pf__screenshot_check(const char *path, pf_error *error) {
    /* Opening and closing a pipe would end it for its reader. */
    NewFile file = {0};
    bool ok = screenshot_format(path, error) != PF_PICTURE_UNKNOWN &&
              (pf__path_kind(path) == PATH_OTHER || pf__new_file_open(&file, path, error));
    pf__new_file_discard(&file);
    return ok;
}

bool pf__screenshot(const pf_canvas *canvas, const char *path, pf_error *error) {
    pf_picture *picture = pf_picture_from_canvas(canvas, error);
    bool ok = picture ? pf__picture_write_as(path, picture, screenshot_format(path, NULL), error)
                      : FAIL_IN(error, path);
    pf_picture_destroy(picture);
    return ok;
}

static bool fail_and_discard(GifCapture *gif, pf_error *error) {
    FAIL_IN(error, gif->file.path);
    pf__gif_discard(gif);
    return false;
}

bool pf__gif_start(GifCapture *gif, const char *path, pf_size size, int tick_rate,
                   pf_error *error) {
    *gif = (GifCapture){.size = size,
                        .tick_rate = tick_rate,
                        .ticks_per_frame = (tick_rate - 1) / MAX_GIF_FRAMES_A_SECOND + 1};
    if (!pf__new_file_open(&gif->file, path, error)) {
        return false;
    }
    gif->recorder = pf__gif_recorder_open(gif->file.stream, size.width, size.height, error);
    return gif->recorder || fail_and_discard(gif, error);
}

bool pf__gif_wants_frame(const GifCapture *gif) {
    return gif->recorder && (gif->ticks + 1) % gif->ticks_per_frame == 0;
}

static int64_t centiseconds(const GifCapture *gif, int64_t ticks) {
    return ticks * 100 / gif->tick_rate;
}

static bool add_frame(GifCapture *gif, const pf_canvas *frame, pf_error *error) {
    int64_t time = centiseconds(gif, gif->ticks - gif->ticks_per_frame);
    if (frame->width == gif->size.width && frame->height == gif->size.height) {
        return pf__gif_recorder_add(gif->recorder, frame, time, error);
    }
    pf_canvas *fitted = pf_canvas_create(NULL, gif->size.width, gif->size.height, error);
    if (!fitted) {
        return false;
    }
    fitted->palette = frame->palette;
    for (int y = 0; y < fitted->height; y++) {
        const uint8_t *row = frame->pixels + y * frame->height / fitted->height * frame->pitch;
        for (int x = 0; x < fitted->width; x++) {
            fitted->pixels[y * fitted->pitch + x] = row[x * frame->width / fitted->width];
        }
    }
    bool ok = pf__gif_recorder_add(gif->recorder, fitted, time, error);
    pf_canvas_destroy(fitted);
    return ok;
}

bool pf__gif_end_tick(GifCapture *gif, const pf_canvas *frame, pf_error *error) {
    bool wanted = pf__gif_wants_frame(gif);
    gif->ticks++;
    return !wanted || add_frame(gif, frame, error) || fail_and_discard(gif, error);
}

bool pf__gif_finish(GifCapture *gif, const pf_canvas *frame, pf_error *error) {
    while (gif->ticks == 0 || gif->ticks % gif->ticks_per_frame != 0) {
        if (!pf__gif_end_tick(gif, frame, error)) {
            return false;
        }
    }
    bool closed = pf__gif_recorder_close(gif->recorder, centiseconds(gif, gif->ticks), error);
    gif->recorder = NULL;
    return closed ? pf__new_file_commit(&gif->file, error) : fail_and_discard(gif, error);
}

void pf__gif_discard(GifCapture *gif) {
    if (gif->recorder) {
        pf__gif_recorder_close(gif->recorder, centiseconds(gif, gif->ticks), NULL);
    }
    pf__new_file_discard(&gif->file);
    *gif = (GifCapture){0};
}
