/* The encodings of samples in WAV, AIFF and VOC files: PCM, G.711, ADPCM and GSM. */
#ifndef PF_FORMATS_AUDIO_PCM_H
#define PF_FORMATS_AUDIO_PCM_H

#include "formats/audio/decoder.h"

typedef enum Encoding {
    ENCODING_SIGNED,
    ENCODING_UNSIGNED,
    ENCODING_FLOAT,
    ENCODING_A_LAW,
    ENCODING_MU_LAW,
    /* These come in blocks. */
    ENCODING_IMA,
    ENCODING_APPLE_IMA,
    ENCODING_MICROSOFT,
    ENCODING_GSM
} Encoding;

typedef struct SampleFormat {
    Encoding encoding;
    int size; /* in bytes, of one sample; or of one block, with all its channels */
    bool is_big_endian;
} SampleFormat;

/* For the encodings that have no blocks. */
void pf__pcm_convert(SampleFormat format, const uint8_t *bytes, int count, int16_t *out);

/* The decoder of both containers. */
typedef struct Pcm {
    Decoder decoder;
    SampleFormat format;
    Reader data;
    void *gsm;
} Pcm;

/* Describes the stream and sets its length, from `format` and `data`. */
bool pf__pcm_start(Pcm *self, const char *container, int64_t rate, int channels, pf_error *error);
bool pf__pcm_decode(Decoder *decoder);
int64_t pf__pcm_seek(Decoder *decoder, int64_t frame);
void pf__pcm_close(Decoder *decoder);

#endif
