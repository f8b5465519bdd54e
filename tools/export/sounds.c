/* Sounds that a target cannot read become WAV if they are short, or else Ogg. Loops are kept. */
#include <stdlib.h>

#include <pageflip/files.h>

#include "assets/sound_files.h"
#include "export/export.h"
#include "formats/audio/ogg.h"
#include "formats/audio/sound_codecs.h"
#include "os/files.h"

enum { LONGEST_WAV_SECONDS = 5, SEAM_FRAMES = 256 };

/* A synthesiser lets notes ring over the seam of a loop, but a recording of it would cut them with
 * a click. So this stream fades the loop's last frames into those before its start, and back. */
typedef struct Seamless {
    Stream stream;
    Stream *song;
    int16_t lead_in[2 * SEAM_FRAMES][2]; /* around the loop's start */
} Seamless;

static int read_seamless(Stream *stream, int16_t *out, int frames, bool loop) {
    Seamless *self = (Seamless *)stream;
    int64_t end = stream->loop_end > 0 ? stream->loop_end : stream->frames;
    int count = self->song->read(self->song, out, frames, loop);
    for (int i = 0; i < 2 * count; i++) {
        int64_t past_start = stream->place.frame + i / 2 - stream->loop_start;
        int64_t past_end = stream->place.frame + i / 2 - end;
        if (past_start >= -SEAM_FRAMES && past_start < SEAM_FRAMES) {
            self->lead_in[SEAM_FRAMES + past_start][i % 2] = out[i];
        }
        if (past_end >= -SEAM_FRAMES && past_end < SEAM_FRAMES) {
            int other = self->lead_in[SEAM_FRAMES + past_end][i % 2];
            out[i] = (int16_t)(other + (out[i] - other) * abs((int)past_end) / SEAM_FRAMES);
        }
    }
    stream->place.frame += count;
    return count;
}

static bool write_wav(Stream *stream, Buffer *out, pf_error *error) {
    int frames = 0;
    int16_t *samples = pf__stream_read_all(stream, &frames, error);
    if (!samples) {
        return false;
    }
    size_t count = (size_t)frames * (size_t)stream->channels;
    uint8_t header[WAV_HEADER_BYTES];
    pf__wav_header(header, stream->rate, stream->channels, (uint32_t)(count * sizeof *samples));
    uint8_t loop[WAV_LOOP_BYTES] = {0};
    if (stream->loop_end > 0) {
        pf__wav_loop(loop, header, stream);
    }
    pf__wav_samples(samples, count);
    pf__buffer_append(out, header, sizeof header);
    pf__buffer_append(out, samples, count * sizeof *samples);
    pf__buffer_append(out, loop, stream->loop_end > 0 ? sizeof loop : 0);
    free(samples);
    return true;
}

static bool write_ogg(Export *export, Stream *stream, Buffer *out) {
    pf_error *error = &export->job->error;
    Path path = path_of("%s/sound.ogg", export->project.scratch.text);
    pf_bytes ogg = {0};
    if (pf__ogg_write(path.text, stream, error)) {
        ogg = pf_file_read(path.text, error);
    }
    bool ok = ogg.data != NULL;
    if (ok && stream->loop_end > 0) {
        ok = pf__ogg_add_loop(out, reader_of(ogg.data, ogg.size), stream->loop_start,
                              stream->loop_end, error);
    } else {
        pf__buffer_append(out, ogg.data, ogg.size);
    }
    pf_bytes_free(&ogg);
    return ok;
}

static bool write_midi(Export *export, Stream *song, Buffer *out) {
    Seamless seamless = {.stream = *song, .song = song};
    seamless.stream.read = read_seamless;
    return write_ogg(export, &seamless.stream, out);
}

/* stb_vorbis takes a stream to start at frame 0, which one cut out of a longer one does not. */
static bool is_plain_vorbis(Reader file, int64_t frames) {
    bool is_plain = true;
    while (is_plain && reader_left(&file) > 0) {
        OggLink link;
        is_plain = pf__ogg_read_link(&file, &link, NULL) && link.last_granule <= frames &&
                   (link.codec == OGG_VORBIS || link.codec == OGG_NONE);
        frames -= link.last_granule;
        pf__ogg_free_link(&link);
    }
    return is_plain && frames == 0;
}

static bool is_plain_wav(Reader file) {
    Stream *plain = pf__plain_wav_open(file.data, file.size, NULL);
    if (plain) {
        plain->close(plain);
    }
    return plain != NULL;
}

/* A game's own data may start as an MP3 frame does, so there a name or a tag has to agree. */
static bool may_need_sndfile(const char *name, SoundFile file) {
    switch (file.kind) {
    case SOUND_WAV:
        return !is_plain_wav(file.body);
    case SOUND_AIFF:
    case SOUND_FLAC:
    case SOUND_OGG:
        return true;
    case SOUND_MP3:
    case SOUND_UNKNOWN:
        return file.has_leading_tag ||
               (pf__ends_with(name, ".mp3") && (file.kind || pf__mp3_is_near(file.body)));
    default:
        return false;
    }
}

/* As the game would choose: its own SoundFont, or else the system's. */
static bool read_soundfont(Export *export, pf_bytes *font) {
    const char *chosen = export->options->soundfont;
    Path own = path_of("%s/soundfont.sf2", export->project.assets.text);
    if (!chosen && pf__path_kind(own.text) != PATH_FILE) {
        return true;
    }
    *font = pf_file_read(chosen ? chosen : own.text, &export->job->error);
    return font->data != NULL;
}

bool export_convert_sound(Export *export, const char *name, pf_bytes file, Buffer *out) {
    pf_error *error = &export->job->error;
    SoundFile found = pf__sound_identify(file.data, file.size);
    bool is_midi = found.kind == SOUND_MIDI;
    if (!is_midi && !(export->target->lacks & LACKS_SNDFILE && may_need_sndfile(name, found))) {
        return true;
    }
    pf_bytes font = {0};
    if (is_midi && !read_soundfont(export, &font)) {
        return false;
    }
    pf_sound_file sound = {name, file.data, file.size, font.data, font.size};
    Stream *stream = pf__sound_open_playable(&sound, PF_SOUND_RATE, error);
    pf_bytes_free(&font);
    if (!stream) {
        return false;
    }
    bool is_read = stream->info.order_count > 0 ||
                   (found.kind == SOUND_OGG && is_plain_vorbis(found.body, stream->frames));
    bool is_short = stream->frames <= (int64_t)stream->rate * LONGEST_WAV_SECONDS;
    bool ok = true;
    if (is_midi) {
        ok = write_midi(export, stream, out);
    } else if (!is_read) {
        ok = is_short ? write_wav(stream, out, error) : write_ogg(export, stream, out);
    }
    stream->close(stream);
    return ok;
}
