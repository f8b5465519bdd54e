/* Uncompressed WAV files, for builds that have no libsndfile. */
#include "formats/audio/sound_codecs.h"

#include <stdlib.h>

#include "base/error.h"
#include "formats/audio/sound_tags.h"

enum { CODING_PCM = 1, CODING_FLOAT = 3, CODING_MP3 = 0x55, CODING_EXTENSIBLE = 0xFFFE };

typedef struct Wav {
    pf_sound_desc shape;
    int coding, sample_bytes;
    Reader data, sampler;
} Wav;

static void read_format(Wav *wav, Reader chunk) {
    wav->coding = read_le16(&chunk);
    wav->shape.channel_count = read_le16(&chunk);
    wav->shape.rate = (int)(read_le32(&chunk) & INT32_MAX);
    reader_skip(&chunk, 6);
    wav->sample_bytes = (read_le16(&chunk) + 7) / 8;
    if (wav->coding == CODING_EXTENSIBLE) {
        reader_skip(&chunk, 8);
        wav->coding = read_le16(&chunk);
    }
}

static void read_chunks(Wav *wav, Reader file) {
    while (reader_left(&file) >= 8) {
        const uint8_t *name = read_bytes(&file, 4);
        uint32_t size = read_le32(&file);
        Reader chunk = read_part(&file, size);
        reader_skip(&file, size % 2);
        if (memcmp(name, "fmt ", 4) == 0) {
            read_format(wav, chunk);
        } else if (memcmp(name, "smpl", 4) == 0) {
            wav->sampler = chunk;
        } else if (memcmp(name, "data", 4) == 0 && !wav->data.data) {
            wav->data = chunk;
        }
    }
}

static int16_t read_sample(Wav *wav) {
    if (wav->coding == CODING_FLOAT) {
        uint32_t bits = read_le32(&wav->data);
        float value = 0;
        memcpy(&value, &bits, sizeof value);
        return sample_of_float(value);
    }
    if (wav->sample_bytes == 1) {
        return (int16_t)((read_u8(&wav->data) - 128) * 256);
    }
    reader_skip(&wav->data, (size_t)wav->sample_bytes - 2);
    return (int16_t)read_le16(&wav->data);
}

static Wav read_wav(Reader file) {
    Wav wav = {0};
    bool is_riff = read_match(&file, "RIFF", 4);
    reader_skip(&file, 4);
    if (is_riff && read_match(&file, "WAVE", 4)) {
        read_chunks(&wav, file);
    }
    return wav;
}

Reader pf__mp3_in_wav(Reader file) {
    Wav wav = read_wav(file);
    return wav.coding == CODING_MP3 ? wav.data : (Reader){0};
}

Stream *pf__plain_wav_open(const void *bytes, size_t size, pf_error *error) {
    Wav wav = read_wav(reader_of(bytes, size));
    if (!(wav.coding == CODING_PCM && wav.sample_bytes >= 1 && wav.sample_bytes <= 4) &&
        !(wav.coding == CODING_FLOAT && wav.sample_bytes == 4)) {
        FAIL(error, PF_ERROR_UNSUPPORTED,
             "this build lacks libsndfile, which reads FLAC, AIFF, Opus and compressed WAV");
        return NULL;
    }
    size_t count = wav.data.size / (size_t)wav.sample_bytes;
    wav.shape.frame_count = (int)(count / (size_t)pf_max(wav.shape.channel_count, 1));
    if (!pf__sound_fits(wav.shape.frame_count, wav.shape.channel_count, wav.shape.rate, error)) {
        return NULL;
    }
    int16_t *samples = calloc(count + 1, sizeof *samples);
    if (!samples) {
        FAIL_MEMORY(error);
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        samples[i] = read_sample(&wav);
    }
    Stream *stream = pf__stream_of_samples(samples, &wav.shape, "WAV", error);
    if (stream) {
        pf__sampler_apply(wav.sampler, stream);
    }
    return stream;
}
