/* Decoding single MPEG audio frames. Exports use dr_mp3, out of miniaudio, for its licence. Debian
 * 12 has no decoder but under the LGPL or GPL, so builds from the system's packages use mpg123. */
#ifndef PF_FORMATS_AUDIO_MP3_FRAME_H
#define PF_FORMATS_AUDIO_MP3_FRAME_H

#include "base/reader.h"

enum { MP3_MAX_FRAMES = 1152 };

typedef struct Mp3State Mp3State;

/* A decoder that has seen no frame. For a file with a free bit rate, `free_size` is the size of a
 * frame with no padding; for any other, 0. */
Mp3State *pf__mp3_state_create(int free_size, pf_error *error);
void pf__mp3_state_destroy(Mp3State *state);
/* Writes samples with the frame's own rate and channels. False if it is damaged, or needs earlier
 * frames. */
bool pf__mp3_decode_frame(Mp3State *state, Reader frame, int16_t out[2 * MP3_MAX_FRAMES]);

#endif
