/* Writes a run as a looping GIF, a frame at a time, in memory that does not grow. */
#ifndef PF_FORMATS_IMAGE_GIF_RECORDER_H
#define PF_FORMATS_IMAGE_GIF_RECORDER_H

#include <stdio.h>

#include <pageflip/canvas.h>

typedef struct GifRecorder GifRecorder;

GifRecorder *pf__gif_recorder_open(FILE *stream, int width, int height, pf_error *error);
/* Adds a canvas as it is shown, from `centisecond` on. Times must rise by 2 or more, since viewers
 * slow shorter frames down. */
bool pf__gif_recorder_add(GifRecorder *recorder, const pf_canvas *canvas, int64_t centisecond,
                          pf_error *error);
/* Ends the last frame at `centisecond` and frees the recorder. The stream stays open. */
bool pf__gif_recorder_close(GifRecorder *recorder, int64_t centisecond, pf_error *error);

#endif
