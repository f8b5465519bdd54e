/* Reading WAV and AIFF files. Both are lists of named chunks. */
#include "formats/audio/sound_codecs.h"

#include "base/error.h"
#include "formats/audio/pcm.h"
#include "formats/audio/sound_tags.h"

enum { FIRST_CHUNK_AT = 12, WAV_PCM = 1, WAV_MP3 = 0x55, WAV_EXTENSIBLE = 0xFFFE };

typedef struct Chunks {
    Reader list;
    bool is_big_endian;
    bool is_counted; /* the size in its header is right */
} Chunks;

static uint16_t read_16(Chunks file, Reader *from) {
    return file.is_big_endian ? read_be16(from) : read_le16(from);
}

static uint32_t read_32(Chunks file, Reader *from) {
    return file.is_big_endian ? read_be32(from) : read_le32(from);
}

static Chunks chunks_of(Reader file) {
    bool is_big_endian = read_match(&file, "FORM", 4) || read_match(&file, "RIFX", 4);
    Chunks chunks = {file, is_big_endian};
    reader_seek(&file, 4);
    chunks.is_counted = read_32(chunks, &file) == file.size - 8;
    reader_seek(&chunks.list, FIRST_CHUNK_AT);
    return chunks;
}

/* The first chunk of that name whose contents start with `prefix`, from after that; or none. */
static Reader find_chunk(Chunks file, const char *name, const char *prefix) {
    uint32_t data_size = UINT32_MAX;
    for (Reader *list = &file.list; reader_left(list) >= 8;) {
        const uint8_t *found = read_bytes(list, 4);
        uint32_t size = read_32(file, list);
        /* RF64 keeps this size elsewhere, and a program that writes to a pipe cannot know it. */
        bool is_data = memcmp(found, "data", 4) == 0 || memcmp(found, "SSND", 4) == 0;
        if (is_data && ((size == 0 && !file.is_counted) || size == UINT32_MAX)) {
            size = data_size;
        }
        Reader chunk = read_part(list, size);
        if (memcmp(found, name, 4) == 0 && chunk.data &&
            read_match(&chunk, prefix, strlen(prefix))) {
            return chunk;
        }
        if (memcmp(found, "ds64", 4) == 0) {
            reader_skip(&chunk, 8);
            data_size = read_le32(&chunk);
        }
        /* Some programs leave out the byte that pads a chunk to an even size. */
        Reader next = *list;
        char first = ascii_lower((char)read_u8(&next));
        reader_skip(list, size % 2 && (first < 'a' || first > 'z'));
    }
    return (Reader){0};
}

static void set_title(Stream *stream, Reader chunk) {
    if (chunk.data) {
        pf__stream_set_title(stream, (const char *)chunk.data, chunk.size);
    }
}

static bool fail_without_samples(pf_error *error) {
    return FAIL(error, PF_ERROR_DAMAGED,
                "is cut off or damaged: it lacks its format or its samples");
}

Reader pf__mp3_in_wav(Reader file) {
    Chunks chunks = chunks_of(file);
    Reader format = find_chunk(chunks, "fmt ", "");
    return read_16(chunks, &format) == WAV_MP3 ? find_chunk(chunks, "data", "") : (Reader){0};
}

static bool choose_wav_encoding(SampleFormat *format, int tag, int block_size, pf_error *error) {
    static const struct {
        int tag;
        Encoding encoding;
    } tags[] = {{WAV_PCM, ENCODING_SIGNED}, {2, ENCODING_MICROSOFT}, {3, ENCODING_FLOAT},
                {6, ENCODING_A_LAW},        {7, ENCODING_MU_LAW},    {0x11, ENCODING_IMA},
                {0x31, ENCODING_GSM}};
    for (int i = 0; i < PF_COUNT(tags); i++) {
        if (tags[i].tag == tag) {
            bool is_unsigned = tag == WAV_PCM && format->size == 1;
            format->encoding = is_unsigned ? ENCODING_UNSIGNED : tags[i].encoding;
            format->size = format->encoding > ENCODING_FLOAT ? 1 : format->size;
            format->size = format->encoding >= ENCODING_IMA ? block_size : format->size;
            return true;
        }
    }
    return FAIL(error, PF_ERROR_UNSUPPORTED, "is packed by WAV codec 0x%04X; save it as plain PCM",
                (unsigned)tag);
}

static bool open_wav(Decoder *decoder, pf_error *error) {
    Pcm *self = (Pcm *)decoder;
    Chunks file = chunks_of(decoder->file);
    Reader format = find_chunk(file, "fmt ", "");
    int tag = read_16(file, &format);
    int channels = read_16(file, &format);
    uint32_t rate = read_32(file, &format);
    reader_skip(&format, 4);
    int block_size = read_16(file, &format);
    int size = (read_16(file, &format) + 7) / 8;
    if (tag == WAV_EXTENSIBLE) {
        reader_skip(&format, 8);
        tag = (uint16_t)read_32(file, &format);
    }
    self->data = find_chunk(file, "data", "");
    if (format.overrun || !self->data.data) {
        return fail_without_samples(error);
    }
    /* 24 bits may lie at the top of 32. */
    self->format.size = size == 3 && block_size == 4 * channels ? 4 : size;
    self->format.is_big_endian = file.is_big_endian;
    if (!choose_wav_encoding(&self->format, tag, block_size, error) ||
        !pf__pcm_start(self, "WAV", rate, channels, error)) {
        return false;
    }
    pf__sampler_apply(find_chunk(file, "smpl", ""), file.is_big_endian, &decoder->stream);
    file.list = find_chunk(file, "LIST", "INFO");
    set_title(&decoder->stream, find_chunk(file, "INAM", ""));
    return true;
}

/* AIFF-C names its encoding after the fields that AIFF has. */
static bool choose_aiff_encoding(SampleFormat *format, Reader name, pf_error *error) {
    static const struct {
        char name[5];
        SampleFormat format; /* a size of 0 is the file's */
    } names[] = {{"none", {ENCODING_SIGNED, 0, true}}, {"twos", {ENCODING_SIGNED, 0, true}},
                 {"in24", {ENCODING_SIGNED, 3, true}}, {"in32", {ENCODING_SIGNED, 4, true}},
                 {"sowt", {ENCODING_SIGNED, 0}},       {"42n1", {ENCODING_SIGNED, 3}},
                 {"42ni", {ENCODING_SIGNED, 3}},       {"23ni", {ENCODING_SIGNED, 4}},
                 {"raw ", {ENCODING_UNSIGNED, 1}},     {"fl32", {ENCODING_FLOAT, 4, true}},
                 {"fl64", {ENCODING_FLOAT, 8, true}},  {"alaw", {ENCODING_A_LAW, 1}},
                 {"ulaw", {ENCODING_MU_LAW, 1}},       {"ima4", {ENCODING_APPLE_IMA, 34}},
                 {"gsm ", {ENCODING_GSM, 33}}};
    Span text = name.size == 4 ? (Span){(const char *)name.data, 4} : span_of("none");
    for (int i = 0; i < PF_COUNT(names); i++) {
        if (pf__span_is(text, names[i].name)) {
            int size = format->size;
            *format = names[i].format;
            format->size = format->size ? format->size : size;
            return true;
        }
    }
    return FAIL(error, PF_ERROR_UNSUPPORTED, "is packed by AIFF codec '%.*s'; save it as plain PCM",
                SPAN_ARGS(text));
}

static int64_t marker_frame(Chunks file, int wanted) {
    Reader markers = find_chunk(file, "MARK", "");
    for (int left = read_be16(&markers); left > 0 && !markers.overrun; left--) {
        int id = read_be16(&markers);
        uint32_t frame = read_be32(&markers);
        if (id == wanted) {
            return frame;
        }
        reader_skip(&markers, read_u8(&markers) | 1U); /* its name, padded */
    }
    return -1;
}

static bool open_aiff(Decoder *decoder, pf_error *error) {
    Pcm *self = (Pcm *)decoder;
    Chunks file = chunks_of(decoder->file);
    Reader format = find_chunk(file, "COMM", "");
    int channels = read_be16(&format);
    uint32_t frames = read_be32(&format);
    self->format.size = (read_be16(&format) + 7) / 8;
    /* The rate is a float of 80 bits. */
    int shift = 16383 + 31 - read_be16(&format);
    uint32_t mantissa = read_be32(&format);
    reader_skip(&format, 4);
    Reader data = find_chunk(file, "SSND", "");
    reader_skip(&data, (size_t)pf_min((int)(read_be32(&data) & INT32_MAX), INT32_MAX - 4) + 4);
    self->data = read_part(&data, reader_left(&data));
    if (format.overrun || !self->data.data) {
        return fail_without_samples(error);
    }
    bool is_named = decoder->file.data[FIRST_CHUNK_AT - 1] == 'C';
    if (!choose_aiff_encoding(&self->format, read_part(&format, is_named ? 4 : 0), error)) {
        return false;
    }
    self->format.size *= self->format.encoding == ENCODING_APPLE_IMA ? channels : 1;
    uint32_t rate = shift >= 0 && shift < 32 ? mantissa >> shift : 0;
    if (!pf__pcm_start(self, "AIFF", rate, channels, error)) {
        return false;
    }
    if (self->format.encoding == ENCODING_GSM && frames < decoder->stream.frames) {
        stream_set_length(&decoder->stream, frames);
    }
    Reader instrument = find_chunk(file, "INST", "");
    reader_skip(&instrument, 8);
    if (read_be16(&instrument) != 0) {
        int64_t start = marker_frame(file, read_be16(&instrument));
        pf__stream_set_loop(&decoder->stream, start, marker_frame(file, read_be16(&instrument)));
    }
    set_title(&decoder->stream, find_chunk(file, "NAME", ""));
    return true;
}

const Codec pf__wav_codec = {sizeof(Pcm), open_wav, pf__pcm_decode, pf__pcm_seek, pf__pcm_close};
const Codec pf__aiff_codec = {sizeof(Pcm), open_aiff, pf__pcm_decode, pf__pcm_seek, pf__pcm_close};
