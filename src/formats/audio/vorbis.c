/* One Ogg Vorbis stream, through libvorbisfile. */
#include "formats/audio/decoder.h"

#if PF_HAVE_VORBIS
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "audio/memory_file.h"
#include "base/error.h"

enum { BLOCK_FRAMES = 4096 };

typedef struct Vorbis {
    Decoder decoder;
    OggVorbis_File file;
} Vorbis;

static size_t file_read(void *out, size_t size, size_t count, void *reader) {
    return reader_copy(reader, out, size * count) / size;
}

static int file_seek(void *reader, ogg_int64_t offset, int origin) {
    return reader_move(reader, offset, origin) ? 0 : -1;
}

static long file_tell(void *reader) { return (long)((Reader *)reader)->position; }

static bool open_vorbis(Decoder *decoder, pf_error *error) {
    OggVorbis_File *file = &((Vorbis *)decoder)->file;
    ov_callbacks calls = {file_read, file_seek, NULL, file_tell};
    if (ov_open_callbacks(&decoder->file, file, NULL, 0, calls) != 0 || ov_streams(file) != 1) {
        return FAIL(error, PF_ERROR_DAMAGED, "is an Ogg Vorbis file that is cut off or damaged");
    }
    const vorbis_info *info = ov_info(file, 0);
    if (!pf__decoder_describe(decoder, "Ogg, Vorbis", info->rate, info->channels, BLOCK_FRAMES,
                              error)) {
        return false;
    }
    stream_set_length(&decoder->stream, ov_pcm_total(file, 0));
    return true;
}

static bool decode_vorbis(Decoder *decoder) {
    const uint16_t one = 1;
    int is_big_endian = *(const uint8_t *)&one == 0;
    int frame_bytes = 2 * decoder->stream.channels;
    long size = ov_read(&((Vorbis *)decoder)->file, (char *)decoder->block,
                        BLOCK_FRAMES * frame_bytes, is_big_endian, 2, 1, NULL);
    decoder->count = size > 0 ? (int)size / frame_bytes : 0;
    return size > 0 || size == OV_HOLE;
}

static int64_t seek_vorbis(Decoder *decoder, int64_t frame) {
    OggVorbis_File *file = &((Vorbis *)decoder)->file;
    if (ov_pcm_seek(file, frame) == 0) {
        return frame;
    }
    ov_raw_seek(file, 0);
    return 0;
}

static void close_vorbis(Decoder *decoder) { ov_clear(&((Vorbis *)decoder)->file); }

const Codec pf__vorbis_codec = {sizeof(Vorbis), open_vorbis, decode_vorbis, seek_vorbis,
                                close_vorbis};
#else
const Codec pf__vorbis_codec = {.lacking = "libvorbis, which reads Ogg Vorbis"};
#endif
