/* Screenshots and GIFs, whether a flag or a key asks for them. */
#ifndef PF_APP_CAPTURE_H
#define PF_APP_CAPTURE_H

#include <pageflip/canvas.h>

#include "formats/image/gif_recorder.h"
#include "os/files.h"

/* In the format that the path's extension names, or else PNG. */
bool pf__screenshot(const pf_canvas *canvas, const char *path, pf_error *error);
/* Finds out at the start of a run whether a screenshot could be written at its end. */
bool pf__screenshot_check(const char *path, pf_error *error);

/* Starts zeroed, which is off. */
typedef struct GifCapture {
    NewFile file;
    GifRecorder *recorder;
    pf_size size; /* a frame of another is stretched to fit */
    int tick_rate, ticks_per_frame;
    int64_t ticks;
} GifCapture;

bool pf__gif_start(GifCapture *gif, const char *path, pf_size size, int tick_rate, pf_error *error);
/* Whether the tick now running will be one of its frames. */
bool pf__gif_wants_frame(const GifCapture *gif);
/* Counts a tick that has ended, and takes its frame if that is wanted. A failure turns it off. */
bool pf__gif_end_tick(GifCapture *gif, const pf_canvas *frame, pf_error *error);
/* Ends on `frame` and puts the file in place. */
bool pf__gif_finish(GifCapture *gif, const pf_canvas *frame, pf_error *error);
void pf__gif_discard(GifCapture *gif);

#endif
