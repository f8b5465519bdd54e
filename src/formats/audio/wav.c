/* Writing WAV files. It is this little, so --wav works in a build with no sound libraries. */
#include "formats/audio/sound_codecs.h"

#include <string.h>

static void put_le(uint8_t *at, uint32_t value, int size) {
    for (int i = 0; i < size; i++) {
        at[i] = (uint8_t)(value >> 8 * i);
    }
}

void pf__wav_header(uint8_t header[WAV_HEADER_BYTES], int rate, int channels, uint32_t data_bytes) {
    static const uint8_t layout[WAV_HEADER_BYTES] = "RIFF....WAVEfmt ....................data";
    memcpy(header, layout, WAV_HEADER_BYTES);
    put_le(header + 4, data_bytes + WAV_HEADER_BYTES - 8, 4);
    put_le(header + 16, 16, 4); /* the size of the format */
    put_le(header + 20, 1, 2);  /* plain PCM */
    put_le(header + 22, (uint32_t)channels, 2);
    put_le(header + 24, (uint32_t)rate, 4);
    put_le(header + 28, (uint32_t)(rate * channels * 2), 4);
    put_le(header + 32, (uint32_t)channels * 2, 2);
    put_le(header + 34, 16, 2); /* bits a sample */
    put_le(header + 40, data_bytes, 4);
}

void pf__wav_loop(uint8_t chunk[WAV_LOOP_BYTES], uint8_t header[WAV_HEADER_BYTES],
                  const Stream *stream) {
    static const uint8_t layout[WAV_LOOP_BYTES] = "smpl";
    memcpy(chunk, layout, WAV_LOOP_BYTES);
    put_le(chunk + 4, WAV_LOOP_BYTES - 8, 4);
    put_le(chunk + 16, (uint32_t)(1000000000 / stream->rate), 4); /* nanoseconds a frame */
    put_le(chunk + 20, 60, 4);                                    /* its note: middle C */
    put_le(chunk + 36, 1, 4);                                     /* how many loops */
    put_le(chunk + 52, (uint32_t)stream->loop_start, 4);
    put_le(chunk + 56, (uint32_t)stream->loop_end - 1, 4);
    Reader size = reader_of(header + 4, 4);
    put_le(header + 4, read_le32(&size) + WAV_LOOP_BYTES, 4);
}

void pf__wav_samples(int16_t *samples, size_t count) {
    for (size_t i = 0; i < count; i++) {
        put_le((uint8_t *)&samples[i], (uint16_t)samples[i], 2);
    }
}
