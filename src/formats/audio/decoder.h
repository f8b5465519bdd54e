/* A recording that stays encoded in memory, and is decoded a block at a time as it is read. */
#ifndef PF_FORMATS_AUDIO_DECODER_H
#define PF_FORMATS_AUDIO_DECODER_H

#include "audio/stream.h"
#include "base/reader.h"

typedef struct Decoder Decoder;

typedef struct Codec {
    size_t size; /* of its own struct, which starts with a Decoder */
    /* Calls pf__decoder_describe, and sets the stream's length and tags. */
    bool (*open)(Decoder *decoder, pf_error *error);
    /* Fills `block` and sets `count`. False at the end. NULL if one block holds it all. */
    bool (*decode)(Decoder *decoder);
    /* Goes to a frame or to one before it, and returns which. It may decode a block. */
    int64_t (*seek)(Decoder *decoder, int64_t frame);
    void (*close)(Decoder *decoder); /* optional; also called if `open` fails */
    const char *lacking;             /* in place of all the above: the library that was left out */
} Codec;

struct Decoder {
    Stream stream;
    const Codec *codec;
    Reader file; /* the decoder's own copy */
    int16_t *block;
    int capacity, count; /* of the block, in frames */
    int64_t used;        /* of the block; after a seek, more than it holds */
};

/* Each library is used by one of these files alone, so a link can put another in its place. */
extern const Codec pf__wav_codec, pf__aiff_codec, pf__flac_codec, pf__vorbis_codec, pf__opus_codec,
    pf__voc_codec;
/* This one takes a whole file, tags and all. */
extern const Codec pf__mp3_codec;

Stream *pf__decoder_open(const Codec *codec, Reader file, pf_error *error);
/* Checks and sets the stream's shape, and allocates a block. */
bool pf__decoder_describe(Decoder *decoder, const char *format, int64_t rate, int channels,
                          int block_frames, pf_error *error);

#endif
