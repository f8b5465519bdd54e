/* Sounds that a target cannot read become WAV if they are short or have a loop, or else Ogg. */
#include <stdlib.h>

#include <pageflip/files.h>

#include "app/sound_files.h"
#include "export/export.h"
#include "formats/sound_codecs.h"
#include "platform/files.h"

enum { LONGEST_WAV_SECONDS = 5, SAMPLER_BYTES = 60 };

static void append_loop(Buffer *out, const Stream *stream) {
    uint32_t fields[SAMPLER_BYTES / 4] = {
        [7] = 1, [11] = (uint32_t)stream->loop_start, [12] = (uint32_t)stream->loop_end - 1};
    pf__buffer_append(out, "smpl", 4);
    pf__buffer_le32(out, SAMPLER_BYTES);
    for (int i = 0; i < PF_COUNT(fields); i++) {
        pf__buffer_le32(out, fields[i]);
    }
    for (int i = 0; i < 4 && !out->failed; i++) {
        out->data[4 + i] = (uint8_t)((out->size - 8) >> 8 * i);
    }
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
    pf__wav_samples(samples, count);
    pf__buffer_append(out, header, sizeof header);
    pf__buffer_append(out, samples, count * sizeof *samples);
    free(samples);
    if (stream->loop_end > 0) {
        append_loop(out, stream);
    }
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
    pf__buffer_append(out, ogg.data, ogg.size);
    pf_bytes_free(&ogg);
    return ok;
}

static bool is_read_without_sndfile(const char *name, pf_bytes file) {
    bool is_mp3 = pf__ends_with(name, ".mp3") && pf__is_mp3(file.data, file.size);
    if (!is_mp3 && !pf__sound_is_recording(file.data, file.size)) {
        return true;
    }
    Stream *plain = pf__plain_wav_open(file.data, file.size, NULL);
    if (plain) {
        plain->close(plain);
    }
    return plain || pf__is_vorbis(file.data, file.size);
}

/* As the game would choose: its own SoundFont, or else the system's. */
static bool read_soundfont(Export *export, pf_bytes *font) {
    const char *chosen = export->job->settings.soundfont;
    Path own = path_of("%s/soundfont.sf2", export->project.assets.text);
    if (!chosen && pf__path_kind(own.text) != PATH_FILE) {
        return true;
    }
    *font = pf_file_read(chosen ? chosen : own.text, &export->job->error);
    return font->data != NULL;
}

bool export_convert_sound(Export *export, const char *name, pf_bytes file, Buffer *out) {
    pf_error *error = &export->job->error;
    bool is_midi = pf__is_midi(file.data, file.size);
    if (!is_midi &&
        (!(export->target->lacks & LACKS_SNDFILE) || is_read_without_sndfile(name, file))) {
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
    bool is_module = stream->info.order_count > 0;
    bool is_short = stream->frames <= (int64_t)stream->rate * LONGEST_WAV_SECONDS;
    bool ok = is_module ||
              (!is_midi && (is_short || stream->loop_end > 0) ? write_wav(stream, out, error)
                                                              : write_ogg(export, stream, out));
    stream->close(stream);
    return ok;
}
