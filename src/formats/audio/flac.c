/* FLAC, through libFLAC. */
#include "formats/audio/decoder.h"

#if PF_HAVE_FLAC
#include <FLAC/stream_decoder.h>

#include "audio/memory_file.h"
#include "base/error.h"
#include "formats/audio/sound_tags.h"

typedef FLAC__StreamDecoder Library;

typedef struct Flac {
    Decoder decoder;
    Library *library;
    FLAC__StreamMetadata_StreamInfo info;
} Flac;

static Reader *file_of(void *decoder) { return &((Decoder *)decoder)->file; }

static FLAC__StreamDecoderReadStatus on_read(const Library *library, FLAC__byte *out, size_t *size,
                                             void *self) {
    (void)library;
    *size = reader_copy(file_of(self), out, *size);
    return *size > 0 ? FLAC__STREAM_DECODER_READ_STATUS_CONTINUE
                     : FLAC__STREAM_DECODER_READ_STATUS_END_OF_STREAM;
}

static FLAC__StreamDecoderSeekStatus on_seek(const Library *library, uint64_t to, void *self) {
    (void)library;
    reader_move(file_of(self), (int64_t)to, SEEK_SET);
    return FLAC__STREAM_DECODER_SEEK_STATUS_OK;
}

static FLAC__StreamDecoderTellStatus on_tell(const Library *library, uint64_t *at, void *self) {
    (void)library;
    *at = file_of(self)->position;
    return FLAC__STREAM_DECODER_TELL_STATUS_OK;
}

static FLAC__StreamDecoderLengthStatus on_size(const Library *library, uint64_t *size, void *self) {
    (void)library;
    *size = file_of(self)->size;
    return FLAC__STREAM_DECODER_LENGTH_STATUS_OK;
}

static FLAC__bool on_is_over(const Library *library, void *self) {
    (void)library;
    return reader_left(file_of(self)) == 0;
}

static void on_info(const Library *library, const FLAC__StreamMetadata *block, void *self) {
    (void)library;
    ((Flac *)self)->info = block->data.stream_info;
}

/* The library goes on at the next whole frame. */
static void on_error(const Library *library, FLAC__StreamDecoderErrorStatus status, void *self) {
    (void)library, (void)status, (void)self;
}

static FLAC__StreamDecoderWriteStatus on_frame(const Library *library, const FLAC__Frame *frame,
                                               const int32_t *const samples[], void *self) {
    (void)library;
    Decoder *decoder = self;
    int channels = decoder->stream.channels;
    int count = (int)frame->header.blocksize;
    if ((int)frame->header.channels != channels || count > decoder->capacity) {
        return FLAC__STREAM_DECODER_WRITE_STATUS_ABORT;
    }
    uint32_t shift = 32 - frame->header.bits_per_sample;
    for (int channel = 0; channel < channels; channel++) {
        for (int i = 0; i < count; i++) {
            decoder->block[i * channels + channel] =
                sample_of_32_bits((uint32_t)samples[channel][i] << shift);
        }
    }
    decoder->count = count;
    return FLAC__STREAM_DECODER_WRITE_STATUS_CONTINUE;
}

static bool decode_flac(Decoder *decoder) {
    Library *library = ((Flac *)decoder)->library;
    return FLAC__stream_decoder_get_state(library) < FLAC__STREAM_DECODER_END_OF_STREAM &&
           FLAC__stream_decoder_process_single(library);
}

static int64_t seek_flac(Decoder *decoder, int64_t frame) {
    Library *library = ((Flac *)decoder)->library;
    if (frame > 0 && FLAC__stream_decoder_seek_absolute(library, (uint64_t)frame)) {
        return frame;
    }
    FLAC__stream_decoder_reset(library);
    decoder->count = 0;
    return 0;
}

/* A file states its length at its start, or not at all if it was written to a pipe. */
static int64_t frames_present(Decoder *decoder, int64_t stated) {
    int64_t frames = stated > 0 ? seek_flac(decoder, stated - 1) : 0;
    do {
        frames += decoder->count;
        decoder->count = 0;
    } while ((stated == 0 || frames < stated) && decode_flac(decoder));
    seek_flac(decoder, 0);
    return stated > 0 && frames > stated ? stated : frames;
}

static bool open_flac(Decoder *decoder, pf_error *error) {
    Flac *self = (Flac *)decoder;
    self->library = FLAC__stream_decoder_new();
    if (!self->library ||
        FLAC__stream_decoder_init_stream(self->library, on_read, on_seek, on_tell, on_size,
                                         on_is_over, on_frame, on_info, on_error, self)) {
        return FAIL_MEMORY(error);
    }
    if (!FLAC__stream_decoder_process_until_end_of_metadata(self->library)) {
        return FAIL(error, PF_ERROR_DAMAGED, "is a FLAC file that is cut off or damaged");
    }
    char format[32];
    snprintf(format, sizeof format, "FLAC, Signed %u bit PCM", self->info.bits_per_sample);
    if (!pf__decoder_describe(decoder, format, self->info.sample_rate, (int)self->info.channels,
                              FLAC__MAX_BLOCK_SIZE, error)) {
        return false;
    }
    int64_t stated = (int64_t)self->info.total_samples;
    int64_t frames = frames_present(decoder, stated);
    if (frames < stated) {
        return pf__stream_fail_short(&decoder->stream, frames, stated, error);
    }
    stream_set_length(&decoder->stream, frames);
    pf__flac_tags_apply(reader_of(decoder->file.data, decoder->file.size), &decoder->stream);
    return true;
}

static void close_flac(Decoder *decoder) {
    if (((Flac *)decoder)->library) {
        FLAC__stream_decoder_delete(((Flac *)decoder)->library);
    }
}

const Codec pf__flac_codec = {sizeof(Flac), open_flac, decode_flac, seek_flac, close_flac};
#else
const Codec pf__flac_codec = {.lacking = "libFLAC, which reads FLAC"};
#endif
