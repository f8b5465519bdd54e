/* What taggers put around and inside sound files. */
#ifndef PF_FORMATS_AUDIO_SOUND_TAGS_H
#define PF_FORMATS_AUDIO_SOUND_TAGS_H

#include "audio/stream.h"
#include "base/reader.h"
#include "base/span.h"

/* ---- sound_tags.c: ID3, APE and Lyrics3, which are stuck on files of every kind ---- */

/* Takes the ID3v2 or APE tag that comes next, after any zeros; it has no data if none does. */
Reader pf__tags_next(Reader *file);
/* Steps over all such tags. */
void pf__tags_skip(Reader *file);
/* The size without the tags at the end. The first `min_size` bytes are known not to be tags. */
size_t pf__tags_trim(const uint8_t *bytes, size_t size, size_t min_size);
/* The title in an ID3v1 tag that ends the bytes; empty if there is none. */
Span pf__id3v1_title(const uint8_t *bytes, size_t size);

/* ---- id3.c ---- */

/* Gives a stream of known length the title and the loop in a whole file's ID3 tags. */
void pf__id3_apply(Reader file, Stream *stream);

/* ---- loop_tags.c: LOOPSTART and its kin ---- */

/* Starts zeroed. The values point into the file. */
typedef struct LoopTags {
    Span start, start_ms, end, length;
} LoopTags;

/* Keeps a tag if its name is that of a loop point, and says if it may have. */
bool pf__loop_tags_note(LoopTags *tags, Span name, Span value);
/* Gives a stream of known length its loop. The tags count frames at `rate`. */
void pf__loop_tags_apply(const LoopTags *tags, Stream *stream, int rate);
/* Takes the title and the loop from a block of Vorbis comments, as Opus and FLAC also have. */
void pf__comments_apply(Reader block, Stream *stream, int rate);
/* The same from the blocks at the start of a FLAC file. */
void pf__flac_tags_apply(Reader file, Stream *stream);
/* Takes the loop from the contents of a WAV file's "smpl" chunk. */
void pf__sampler_apply(Reader chunk, bool is_big_endian, Stream *stream);

#endif
