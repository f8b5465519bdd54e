/* The Ogg container. A file is a chain of links, which play in turn, and each link may interleave
 * its sound with video or an index. Our decoders take one stream alone, so it is taken out. */
#ifndef PF_FORMATS_AUDIO_OGG_H
#define PF_FORMATS_AUDIO_OGG_H

#include "base/buffer.h"
#include "base/reader.h"

typedef enum OggCodec { OGG_NONE, OGG_VORBIS, OGG_OPUS, OGG_FLAC } OggCodec;

/* The first stream of sound in a link. */
typedef struct OggLink {
    OggCodec codec;       /* OGG_NONE if the file has no more sound */
    Buffer file;          /* the stream as a file of its own; for FLAC, a plain FLAC file */
    Buffer comments;      /* its block of Vorbis comments */
    int64_t last_granule; /* where it says that it ends */
} OggLink;

/* Reads the next link, skipping whatever is not a page. Free it even if this fails. */
bool pf__ogg_read_link(Reader *file, OggLink *link, pf_error *error);
void pf__ogg_free_link(OggLink *link);

/* Of a file with one stream. */
int64_t pf__ogg_last_page_frames(Reader file);

/* Appends a Vorbis file that an encoder has just written, with loop points in its comments. */
bool pf__ogg_add_loop(Buffer *out, Reader file, int start, int end, pf_error *error);

/* Where Vorbis and Opus keep a channel, which is numbered as in a WAV file. */
int pf__ogg_channel(int channel, int channels);

#endif
