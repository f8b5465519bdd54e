/* One Ogg Opus stream, through opusfile. */
#include "formats/audio/decoder.h"

#if PF_HAVE_OPUS
#include <opusfile.h>

#include "base/error.h"

/* Opus is always decoded at this rate, and its tags count in it. */
enum { RATE = 48000, BLOCK_FRAMES = 960, WARM_UP = RATE / 2 };

typedef struct Opus {
    Decoder decoder;
    OggOpusFile *file;
} Opus;

static bool open_opus(Decoder *decoder, pf_error *error) {
    OggOpusFile *file = op_open_memory(decoder->file.data, decoder->file.size, NULL);
    ((Opus *)decoder)->file = file;
    if (!file || op_link_count(file) != 1) {
        return FAIL(error, PF_ERROR_DAMAGED, "is an Opus file that is cut off or damaged");
    }
    if (!pf__decoder_describe(decoder, "Ogg, Opus", RATE, op_channel_count(file, 0), BLOCK_FRAMES,
                              error)) {
        return false;
    }
    stream_set_length(&decoder->stream, op_pcm_total(file, 0));
    return true;
}

/* The library's own 16-bit samples are dithered, so they would depend on what was played before. */
static bool decode_opus(Decoder *decoder) {
    float block[BLOCK_FRAMES * MAX_FILE_CHANNELS];
    int channels = decoder->stream.channels;
    int count = op_read_float(((Opus *)decoder)->file, block, BLOCK_FRAMES * channels, NULL);
    for (int i = 0; i < count * channels; i++) {
        decoder->block[i] = sample_of_float(block[i]);
    }
    decoder->count = pf_max(count, 0);
    return count > 0 || count == OP_HOLE;
}

/* The library warms up over 80 ms, which leaves an error loud enough to click in a loop. */
static int64_t seek_opus(Decoder *decoder, int64_t frame) {
    OggOpusFile *file = ((Opus *)decoder)->file;
    if (frame > WARM_UP && op_pcm_seek(file, frame - WARM_UP) == 0) {
        return frame - WARM_UP;
    }
    op_raw_seek(file, 0);
    return 0;
}

static void close_opus(Decoder *decoder) { op_free(((Opus *)decoder)->file); }

const Codec pf__opus_codec = {sizeof(Opus), open_opus, decode_opus, seek_opus, close_opus};
#else
const Codec pf__opus_codec = {.lacking = "opusfile, which reads Opus"};
#endif
