/* Creative Voice files: a chain of blocks of samples, silences and settings. They are small, and
 * repeat parts of themselves, so all is decoded at once, as one block of the decoder. */
#include <stdlib.h>

#include "base/buffer.h"
#include "base/error.h"
#include "formats/audio/pcm.h"

enum { END, SOUND, MORE_SOUND, SILENCE, MARKER, TEXT, REPEAT, END_REPEAT, EXTENDED, NEW_SOUND };
enum { UNSIGNED_8 = 0, SIGNED_16 = 4, A_LAW = 6, MU_LAW = 7, FOR_EVER = 0xFFFF };
enum { SIGNATURE_BYTES = 20 };

typedef struct Coding {
    int rate, channels, codec;
} Coding;

typedef struct Voc {
    Buffer samples;
    pf_sound_desc shape; /* the rate and channels are those of the first block with sound */
    Coding coding;
    bool extended; /* `coding` overrides that of the next block */
    int repeat_start, repeats;
} Voc;

static const SampleFormat formats[] = {[UNSIGNED_8] = {ENCODING_UNSIGNED, 1},
                                       [SIGNED_16] = {ENCODING_SIGNED, 2},
                                       [A_LAW] = {ENCODING_A_LAW, 1},
                                       [MU_LAW] = {ENCODING_MU_LAW, 1}};

/* Adds silent frames and returns them. */
static int16_t *extend(Voc *voc, int64_t frames, pf_error *error) {
    pf_sound_desc *shape = &voc->shape;
    if (!pf__sound_fits(shape->frame_count + frames, shape->channel_count, shape->rate, error)) {
        return NULL;
    }
    shape->frame_count += (int)frames;
    uint8_t *added = pf__buffer_extend(&voc->samples, (size_t)(frames * shape->channel_count) * 2);
    if (!added) {
        FAIL_MEMORY(error);
    }
    return (int16_t *)added;
}

/* How long a block is at the file's rate, which the first one sets. */
static int64_t frames_for(Voc *voc, int64_t frames, Coding coding) {
    if (voc->shape.frame_count == 0) {
        voc->shape.rate = coding.rate;
        voc->shape.channel_count = coding.channels;
    }
    return (frames * voc->shape.rate + coding.rate - 1) / coding.rate;
}

static bool add_sound(Voc *voc, Reader *block, pf_error *error) {
    Coding coding = voc->coding;
    if (coding.codec >= PF_COUNT(formats) || formats[coding.codec].size == 0) {
        return FAIL(error, PF_ERROR_UNSUPPORTED, "is packed by VOC codec %d; save it as plain PCM",
                    coding.codec);
    }
    if (coding.rate < 1 || coding.channels < 1) {
        return FAIL(error, PF_ERROR_DAMAGED, "has samples with no rate or no channels");
    }
    SampleFormat format = formats[coding.codec];
    size_t size = reader_left(block);
    int64_t stored = (int64_t)size / coding.channels / format.size;
    if (stored == 0) {
        return true;
    }
    const uint8_t *bytes = read_bytes(block, size);
    int64_t frames = frames_for(voc, stored, coding);
    int16_t *out = extend(voc, frames, error);
    if (out && coding.rate == voc->shape.rate && coding.channels == voc->shape.channel_count) {
        pf__pcm_convert(format, bytes, (int)frames * coding.channels, out);
        return true;
    }
    for (int64_t i = 0; out && bytes && i < frames; i++) {
        int64_t first = i * coding.rate / voc->shape.rate * coding.channels;
        for (int channel = 0; channel < voc->shape.channel_count; channel++) {
            int64_t index = first + channel % coding.channels;
            pf__pcm_convert(format, bytes + index * format.size, 1, out++);
        }
    }
    return out != NULL;
}

static bool end_repeat(Voc *voc, pf_error *error) {
    int frames = voc->shape.frame_count - voc->repeat_start;
    int repeats = voc->repeats;
    voc->repeats = 0;
    if (repeats == FOR_EVER) {
        voc->shape.loop_start = voc->repeat_start;
        voc->shape.loop_end = voc->shape.frame_count;
    } else if (repeats > 0 && frames > 0) {
        int16_t *out = extend(voc, (int64_t)frames * repeats, error);
        size_t count = (size_t)frames * (size_t)voc->shape.channel_count;
        for (int i = 0; out && i < repeats; i++, out += count) {
            memcpy(out, out - count, count * sizeof *out);
        }
        return out != NULL;
    }
    return true;
}

static bool read_block(Voc *voc, int kind, Reader *block, pf_error *error) {
    Coding coding = {.channels = 1};
    switch (kind) {
    case SOUND:
        coding.rate = 1000000 / (256 - read_u8(block));
        coding.codec = read_u8(block);
        voc->coding = voc->extended ? voc->coding : coding;
        voc->extended = false;
        return add_sound(voc, block, error);
    case NEW_SOUND:
        voc->coding.rate = (int)(read_le32(block) & INT32_MAX);
        reader_skip(block, 1); /* bits a sample, which the codec implies */
        voc->coding.channels = read_u8(block);
        voc->coding.codec = read_le16(block);
        reader_skip(block, 4);
        return add_sound(voc, block, error);
    case MORE_SOUND:
        return add_sound(voc, block, error);
    case EXTENDED:
        coding.rate = 256000000 / (65536 - read_le16(block));
        voc->coding.codec = read_u8(block);
        voc->coding.channels = read_u8(block) + 1;
        voc->coding.rate = coding.rate / voc->coding.channels;
        voc->extended = true;
        return true;
    case SILENCE: {
        int frames = read_le16(block) + 1;
        coding.rate = 1000000 / (256 - read_u8(block));
        return extend(voc, frames_for(voc, frames, coding), error) != NULL;
    }
    case REPEAT:
        voc->repeat_start = voc->shape.frame_count;
        voc->repeats = read_le16(block);
        return true;
    case END_REPEAT:
        return end_repeat(voc, error);
    default:
        return true;
    }
}

static bool read_blocks(Voc *voc, Reader *reader, pf_error *error) {
    reader_skip(reader, SIGNATURE_BYTES);
    reader_seek(reader, read_le16(reader));
    /* Some programs leave the last block's length a little short, so what follows a block of no
     * known kind is not read. */
    for (int kind = read_u8(reader); kind != END && kind <= NEW_SOUND; kind = read_u8(reader)) {
        size_t size = read_le16(reader);
        size |= (size_t)read_u8(reader) << 16;
        Reader block = read_part(reader, size);
        if (reader->overrun) {
            return FAIL(error, PF_ERROR_DAMAGED, "ends after %zu of a block's %zu bytes",
                        block.size, size);
        }
        if (!read_block(voc, kind, &block, error)) {
            return false;
        }
    }
    return voc->shape.frame_count > 0 || FAIL(error, PF_ERROR_DAMAGED, "holds no sound");
}

static int64_t seek_voc(Decoder *decoder, int64_t frame) {
    (void)frame;
    decoder->count = decoder->capacity;
    return 0;
}

static bool open_voc(Decoder *decoder, pf_error *error) {
    Voc voc = {0};
    bool ok = read_blocks(&voc, &decoder->file, error) &&
              pf__decoder_describe(decoder, "Creative Voice", voc.shape.rate,
                                   voc.shape.channel_count, 1, error);
    free(decoder->block);
    decoder->block = (int16_t *)voc.samples.data;
    if (ok) {
        decoder->count = decoder->capacity = voc.shape.frame_count;
        decoder->stream.loop_start = voc.shape.loop_start;
        decoder->stream.loop_end = voc.shape.loop_end;
        stream_set_length(&decoder->stream, voc.shape.frame_count);
    }
    return ok;
}

const Codec pf__voc_codec = {sizeof(Decoder), open_voc, .seek = seek_voc};
