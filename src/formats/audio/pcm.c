#include "formats/audio/pcm.h"

#include <stdio.h>

#include "audio/block.h"
#include "base/error.h"

#if PF_HAVE_GSM
#include <gsm.h>
#endif

enum { PLAIN_BLOCK_FRAMES = 1024, APPLE_BLOCK_FRAMES = 64 };
enum { GSM_FRAMES = 160, GSM_BYTES = 33, GSM_PAIR_BYTES = 65 };

static int16_t sample_of_g711(int byte, bool is_a_law) {
    int code = byte ^ (is_a_law ? 0xD5 : 0xFF);
    int exponent = code >> 4 & 7;
    int size = ((code & 15) * 8 + 132) << exponent;
    if (is_a_law) {
        size = exponent ? size : (code & 15) * 16 + 8;
    } else {
        size -= 132;
    }
    return (int16_t)(code & 0x80 ? -size : size);
}

static inline uint32_t word_at(const uint8_t *b, bool is_big_endian) {
    return is_big_endian ? (uint32_t)b[0] << 24 | (uint32_t)(b[1] << 16 | b[2] << 8 | b[3])
                         : (uint32_t)b[3] << 24 | (uint32_t)b[2] << 16 | (uint32_t)b[1] << 8 | b[0];
}

static float float_at(const uint8_t *bytes, bool is_big_endian) {
    uint32_t bits = word_at(bytes, is_big_endian);
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static float double_at(const uint8_t *bytes, bool is_big_endian) {
    uint64_t bits = (uint64_t)word_at(bytes + 4 * !is_big_endian, is_big_endian) << 32 |
                    word_at(bytes + 4 * is_big_endian, is_big_endian);
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    return (float)value;
}

static inline bool is_big_endian_cpu(void) { return *(const uint8_t *)&(uint16_t){1} == 0; }

/* A loop for each kind of sample, since choosing inside one takes twice as long. */
#define CONVERT(sample)                                                                            \
    for (int i = 0; i < count; i++, bytes += format.size)                                          \
    out[i] = (int16_t)(sample)

void pf__pcm_convert(SampleFormat format, const uint8_t *bytes, int count, int16_t *out) {
    int top = format.is_big_endian ? 0 : format.size - 1;
    int down = format.is_big_endian ? 1 : -1;
    if (format.encoding == ENCODING_FLOAT && format.size == 8) {
        CONVERT(sample_of_float(double_at(bytes, format.is_big_endian)));
    } else if (format.encoding == ENCODING_FLOAT && format.is_big_endian) {
        CONVERT(sample_of_float(float_at(bytes, true)));
    } else if (format.encoding == ENCODING_FLOAT) {
        CONVERT(sample_of_float(float_at(bytes, false)));
    } else if (format.encoding > ENCODING_FLOAT) {
        CONVERT(sample_of_g711(*bytes, format.encoding == ENCODING_A_LAW));
    } else if (format.size == 1) {
        CONVERT((*bytes ^ (format.encoding == ENCODING_UNSIGNED ? 128 : 0)) << 8);
    } else if (format.size == 2 && format.is_big_endian == is_big_endian_cpu()) {
        memcpy(out, bytes, (size_t)count * sizeof *out);
    } else if (format.size == 2) {
        CONVERT(bytes[top] << 8 | bytes[top + down]);
    } else {
        CONVERT(sample_of_32_bits(
            (uint32_t)(bytes[top] << 16 | bytes[top + down] << 8 | bytes[top + 2 * down]) << 8));
    }
}

typedef struct Ima {
    int sample, index;
} Ima;

static int16_t next_ima(Ima *state, int code) {
    static const int16_t steps[] = {
        7,     8,     9,     10,    11,    12,    13,    14,    16,    17,    19,   21,    23,
        25,    28,    31,    34,    37,    41,    45,    50,    55,    60,    66,   73,    80,
        88,    97,    107,   118,   130,   143,   157,   173,   190,   209,   230,  253,   279,
        307,   337,   371,   408,   449,   494,   544,   598,   658,   724,   796,  876,   963,
        1060,  1166,  1282,  1411,  1552,  1707,  1878,  2066,  2272,  2499,  2749, 3024,  3327,
        3660,  4026,  4428,  4871,  5358,  5894,  6484,  7132,  7845,  8630,  9493, 10442, 11487,
        12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767};
    int index = pf_clamp(state->index, 0, PF_COUNT(steps) - 1);
    int step = steps[index];
    int change = (step >> 3) + (code & 1) * (step >> 2) + (code >> 1 & 1) * (step >> 1) +
                 (code >> 2 & 1) * step;
    state->index = index + (code & 4 ? 2 * (code & 3) + 2 : -1);
    state->sample = clip_sample(state->sample + (code & 8 ? -change : change));
    return (int16_t)state->sample;
}

/* Two samples to a byte, for one channel. What a short block lacks is silence. */
static void read_ima(Ima *state, Reader *block, size_t size, int channels, int16_t *out) {
    Reader part = read_part(block, size);
    for (size_t i = 0; i < part.size; i++, out += 2 * channels) {
        out[0] = next_ima(state, part.data[i] & 15);
        out[channels] = next_ima(state, part.data[i] >> 4);
    }
}

/* Each channel's first sample and step, then the channels in turn, eight samples at a time. */
static void decode_ima(Reader block, int channels, int frames, int16_t *out) {
    Ima states[MAX_FILE_CHANNELS];
    for (int channel = 0; channel < channels; channel++) {
        states[channel].sample = out[channel] = (int16_t)read_le16(&block);
        states[channel].index = read_le16(&block) & 255;
    }
    for (int frame = 1; frame < frames; frame += 8) {
        for (int channel = 0; channel < channels; channel++) {
            read_ima(&states[channel], &block, (size_t)pf_min(frames - frame, 8) / 2, channels,
                     out + frame * channels + channel);
        }
    }
}

static void decode_apple_ima(Reader block, int channels, int16_t *out) {
    for (int channel = 0; channel < channels; channel++) {
        int header = read_be16(&block);
        Ima state = {(int16_t)(header & 0xFF80), header & 0x7F};
        read_ima(&state, &block, APPLE_BLOCK_FRAMES / 2, channels, out + channel);
    }
}

/* Each sample is predicted from the two before it, by weights that the block chooses. */
static void decode_microsoft(const uint8_t *block, int channels, int frames, int16_t *out) {
    static const int weights[][2] = {{256, 0}, {512, -256}, {0, 0},     {192, 64},
                                     {240, 0}, {460, -208}, {392, -232}};
    static const int growth[] = {230, 230, 230, 230, 307, 409, 512, 614, 768};
    const SampleFormat word = {ENCODING_SIGNED, 2};
    int16_t steps[MAX_FILE_CHANNELS];
    pf__pcm_convert(word, block + channels, channels, steps);
    pf__pcm_convert(word, block + 3 * channels, channels, out + channels);
    pf__pcm_convert(word, block + 5 * channels, channels, out);
    for (int channel = 0; channel < channels; channel++) {
        const int *weight = weights[block[channel] < PF_COUNT(weights) ? block[channel] : 0];
        int step = steps[channel];
        for (int i = 2 * channels + channel; i < frames * channels; i += channels) {
            int byte = block[6 * channels + i / 2];
            int code = (((i % 2 ? byte : byte >> 4) & 15) ^ 8) - 8;
            int guess = (out[i - channels] * weight[0] + out[i - 2 * channels] * weight[1]) >> 8;
            out[i] = clip_sample(guess + code * step);
            step = pf_clamp(step * growth[code < 0 ? -code : code] >> 8, 16, INT32_MAX / 768);
        }
    }
}

#if PF_HAVE_GSM
void pf__pcm_close(Decoder *decoder) { gsm_destroy(((Pcm *)decoder)->gsm); }

static bool restart_gsm(Pcm *self, pf_error *error) {
    int is_paired = self->format.size == GSM_PAIR_BYTES;
    gsm_destroy(self->gsm);
    self->gsm = gsm_create();
    if (self->gsm) {
        gsm_option(self->gsm, GSM_OPT_WAV49, &is_paired);
    }
    return self->gsm || FAIL_MEMORY(error);
}

static void decode_gsm(Pcm *self, Reader block, int16_t *out) {
    gsm_byte bytes[GSM_PAIR_BYTES];
    if (self->gsm && (int)block.size == self->format.size) {
        memcpy(bytes, block.data, block.size);
        for (size_t at = 0; at < block.size; at += GSM_BYTES, out += GSM_FRAMES) {
            gsm_decode(self->gsm, bytes + at, out);
        }
    }
}
#else
void pf__pcm_close(Decoder *decoder) { (void)decoder; }

static bool restart_gsm(Pcm *self, pf_error *error) {
    (void)self;
    return FAIL(error, PF_ERROR_UNSUPPORTED, "this build lacks libgsm, which reads GSM");
}

static void decode_gsm(Pcm *self, Reader block, int16_t *out) {
    (void)self, (void)block, (void)out;
}
#endif

static size_t block_bytes(const Pcm *self) {
    int samples = self->decoder.capacity * self->decoder.stream.channels;
    return (size_t)self->format.size * (size_t)(self->format.encoding < ENCODING_IMA ? samples : 1);
}

/* Reads stop at the stream's length, so this need not. */
bool pf__pcm_decode(Decoder *decoder) {
    Pcm *self = (Pcm *)decoder;
    Reader block = read_part(&self->data, block_bytes(self));
    int channels = decoder->stream.channels;
    int frames = decoder->count = decoder->capacity;
    if (block.size < block_bytes(self)) {
        memset(decoder->block, 0, (size_t)(frames * channels) * sizeof *decoder->block);
    }
    if (!block.data) {
        return true;
    }
    switch (self->format.encoding) {
    case ENCODING_IMA:
        decode_ima(block, channels, frames, decoder->block);
        break;
    case ENCODING_APPLE_IMA:
        decode_apple_ima(block, channels, decoder->block);
        break;
    case ENCODING_MICROSOFT:
        decode_microsoft(block.data, channels, frames, decoder->block);
        break;
    case ENCODING_GSM:
        decode_gsm(self, block, decoder->block);
        break;
    default:
        pf__pcm_convert(self->format, block.data, (int)block.size / self->format.size,
                        decoder->block);
    }
    return true;
}

/* Each block of GSM depends on all those before it. */
int64_t pf__pcm_seek(Decoder *decoder, int64_t frame) {
    Pcm *self = (Pcm *)decoder;
    int64_t block = frame / decoder->capacity;
    if (self->format.encoding == ENCODING_GSM) {
        restart_gsm(self, NULL);
        block = 0;
    }
    reader_seek(&self->data, (size_t)block * block_bytes(self));
    return block * decoder->capacity;
}

/* 0 for a size that the encoding cannot have. */
static int block_frames(SampleFormat format, int channels) {
    int size = format.size;
    switch (format.encoding) {
    case ENCODING_IMA:
        return size > 4 * channels ? (size / channels - 4) * 2 + 1 : 0;
    case ENCODING_APPLE_IMA:
        return APPLE_BLOCK_FRAMES;
    case ENCODING_MICROSOFT:
        return size > 7 * channels ? 2 * size / channels - 12 : 0;
    case ENCODING_GSM:
        return channels > 1 ? 0 : (size == GSM_PAIR_BYTES ? 2 : size == GSM_BYTES) * GSM_FRAMES;
    case ENCODING_FLOAT:
        return size == 4 || size == 8 ? PLAIN_BLOCK_FRAMES : 0;
    default:
        return size >= 1 && size <= 8 ? PLAIN_BLOCK_FRAMES : 0;
    }
}

bool pf__pcm_start(Pcm *self, const char *container, int64_t rate, int channels, pf_error *error) {
    static const char *const names[] = {"Signed",    "Unsigned",        "",
                                        "A-Law",     "U-Law",           "IMA ADPCM",
                                        "IMA ADPCM", "Microsoft ADPCM", "GSM 6.10"};
    Encoding encoding = self->format.encoding;
    int bits = 8 * self->format.size;
    char name[64];
    if (encoding == ENCODING_FLOAT) {
        snprintf(name, sizeof name, "%s, %d bit float", container, bits);
    } else if (encoding < ENCODING_FLOAT) {
        snprintf(name, sizeof name, "%s, %s %d bit PCM", container, names[encoding], bits);
    } else {
        snprintf(name, sizeof name, "%s, %s", container, names[encoding]);
    }
    int frames = block_frames(self->format, pf_max(channels, 1));
    if (frames == 0) {
        return FAIL(error, PF_ERROR_DAMAGED, "is damaged: its samples have an impossible size");
    }
    if (!pf__decoder_describe(&self->decoder, name, rate, channels, frames, error)) {
        return false;
    }
    /* A short last block counts as a whole one, except in Microsoft's ADPCM, and so does the byte
     * that pads GSM in a WAV. These are libsndfile's lengths, which a stored replay may depend on.
     */
    int64_t size = (int64_t)self->data.size;
    int64_t unit = self->format.size;
    size += encoding == ENCODING_GSM && unit == GSM_PAIR_BYTES ? size % 2 : 0;
    int64_t blocks = (size + (encoding == ENCODING_MICROSOFT ? 0 : unit - 1)) / unit;
    stream_set_length(&self->decoder.stream,
                      encoding < ENCODING_IMA ? size / unit / channels : blocks * frames);
    return encoding != ENCODING_GSM || restart_gsm(self, error);
}
