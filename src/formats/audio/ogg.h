/* The Ogg container. A file is a chain of links, which play in turn, and each link may interleave
 * its sound with video or an index. Our decoders take one stream alone, so it is taken out. */
#ifndef PF_FORMATS_AUDIO_OGG_H
#define PF_FORMATS_AUDIO_OGG_H

#include "base/buffer.h"
#include "base/reader.h"

typedef enum OggCodec { OGG_NONE, OGG_VORBIS, OGG_OPUS, OGG_FLAC } OggCodec;

/* The first stream of sound in a link. */
typedef struct OggLink {
    OggCodec codec;  /* OGG_NONE if the file has no more sound */
    Buffer file;     /* the stream as a file of its own; for FLAC, a plain FLAC file */
    Buffer comments; /* its block of Vorbis comments */
} OggLink;

/* Reads the next link, skipping whatever is not a page. Free it even if this fails. */
bool pf__ogg_read_link(Reader *file, OggLink *link, pf_error *error);
void pf__ogg_free_link(OggLink *link);

#endif
