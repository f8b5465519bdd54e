#include "formats/audio/mp3_frame.h"

#include <stdlib.h>

#include "base/error.h"

#if PF_HAVE_MINIAUDIO
/* The decoder is declared only in miniaudio's implementation. The compiler drops all the rest. */
#define MINIAUDIO_IMPLEMENTATION
#define MA_API static inline
#define MA_NO_DEVICE_IO
#define MA_NO_THREADING
#define MA_NO_RESOURCE_MANAGER
#define MA_NO_NODE_GRAPH
#define MA_NO_ENGINE
#define MA_NO_WAV
#define MA_NO_FLAC
#include <miniaudio.h>

struct Mp3State {
    ma_dr_mp3dec decoder;
};

Mp3State *pf__mp3_state_create(int free_size, pf_error *error) {
    Mp3State *state = calloc(1, sizeof *state);
    if (!state) {
        FAIL_MEMORY(error);
        return NULL;
    }
    state->decoder.free_format_bytes = free_size;
    return state;
}

void pf__mp3_state_destroy(Mp3State *state) { free(state); }

bool pf__mp3_decode_frame(Mp3State *state, Reader frame, int16_t out[2 * MP3_MAX_FRAMES]) {
    /* Given a like header as the last one, it does not search for further frames to be sure. */
    memcpy(state->decoder.header, frame.data, sizeof state->decoder.header);
    ma_dr_mp3dec_frame_info info;
    return ma_dr_mp3dec_decode_frame(&state->decoder, frame.data, (int)frame.size, out, &info) > 0;
}

#elif PF_HAVE_MPG123
#include <mpg123.h>

Mp3State *pf__mp3_state_create(int free_size, pf_error *error) {
    mpg123_handle *decoder = mpg123_new(NULL, NULL);
    mpg123_param(decoder, MPG123_FLAGS,
                 MPG123_QUIET | MPG123_NO_READAHEAD | MPG123_IGNORE_INFOFRAME, 0);
    mpg123_param(decoder, MPG123_FREEFORMAT_SIZE, free_size > 0 ? free_size - 4 : -1, 0);
    mpg123_format_none(decoder);
    mpg123_format2(decoder, 0, MPG123_MONO | MPG123_STEREO, MPG123_ENC_SIGNED_16);
    if (mpg123_open_feed(decoder) != MPG123_OK) {
        mpg123_delete(decoder);
        FAIL_MEMORY(error);
        return NULL;
    }
    return (Mp3State *)decoder;
}

void pf__mp3_state_destroy(Mp3State *state) { mpg123_delete((mpg123_handle *)state); }

bool pf__mp3_decode_frame(Mp3State *state, Reader frame, int16_t out[2 * MP3_MAX_FRAMES]) {
    mpg123_handle *decoder = (mpg123_handle *)state;
    mpg123_feed(decoder, frame.data, frame.size);
    size_t size = 0;
    while (mpg123_read(decoder, out, 2 * MP3_MAX_FRAMES * sizeof *out, &size) ==
           MPG123_NEW_FORMAT) {
    }
    return size > 0;
}

#else

Mp3State *pf__mp3_state_create(int free_size, pf_error *error) {
    (void)free_size;
    FAIL(error, PF_ERROR_UNSUPPORTED, "this build lacks mpg123 or miniaudio, which read MP3");
    return NULL;
}

void pf__mp3_state_destroy(Mp3State *state) { (void)state; }

bool pf__mp3_decode_frame(Mp3State *state, Reader frame, int16_t out[2 * MP3_MAX_FRAMES]) {
    (void)state, (void)frame, (void)out;
    return false;
}

#endif
