/* Players have only the built-in synthesiser, so MIDI that is meant for a SoundFont is recorded
 * beforehand, as Ogg Vorbis with its loop. */
#include <stdlib.h>

#include <pageflip/files.h>

#include "assets/sound_files.h"
#include "export/export.h"

#if PF_HAVE_VORBISENC
#include <vorbis/vorbisenc.h>

enum { SEAM_FRAMES = 256, BLOCK_FRAMES = 1024 };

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

static void add_packet(ogg_stream_state *pages, ogg_packet *packet, bool ends_page, Buffer *out) {
    out->failed |= ogg_stream_packetin(pages, packet) != 0;
    for (ogg_page page; (ends_page ? ogg_stream_flush : ogg_stream_pageout)(pages, &page);) {
        pf__buffer_append(out, page.header, (size_t)page.header_len);
        pf__buffer_append(out, page.body, (size_t)page.body_len);
    }
}

static void add_headers(const Stream *song, vorbis_dsp_state *encoder, ogg_stream_state *pages,
                        Buffer *out) {
    vorbis_comment tags;
    vorbis_comment_init(&tags);
    vorbis_comment_add_tag(&tags, "TITLE", song->info.title);
    if (song->loop_end > 0) {
        vorbis_comment_add_tag(&tags, "LOOPSTART", path_of("%d", song->loop_start).text);
        vorbis_comment_add_tag(&tags, "LOOPLENGTH",
                               path_of("%d", song->loop_end - song->loop_start).text);
    }
    ogg_packet headers[3];
    vorbis_analysis_headerout(encoder, &tags, &headers[0], &headers[1], &headers[2]);
    for (int i = 0; i < PF_COUNT(headers); i++) {
        add_packet(pages, &headers[i], true, out);
    }
    vorbis_comment_clear(&tags);
}

static void add_sound(Stream *song, vorbis_dsp_state *encoder, ogg_stream_state *pages,
                      Buffer *out) {
    vorbis_block block;
    vorbis_block_init(encoder, &block);
    /* A block of no frames ends it. */
    for (int64_t done = 0, count = 1; count > 0; done += count) {
        int16_t samples[2 * BLOCK_FRAMES];
        count = pf__stream_read_once(song, samples, BLOCK_FRAMES, done);
        float **channels = vorbis_analysis_buffer(encoder, BLOCK_FRAMES);
        for (int i = 0; i < 2 * count; i++) {
            channels[i % 2][i / 2] = (float)samples[i] / 32768;
        }
        vorbis_analysis_wrote(encoder, (int)count);
        for (ogg_packet packet; vorbis_analysis_blockout(encoder, &block) == 1 &&
                                vorbis_analysis(&block, &packet) == 0;) {
            add_packet(pages, &packet, false, out);
        }
    }
    vorbis_block_clear(&block);
}

static bool write_ogg(Stream *song, Buffer *out, pf_error *error) {
    Seamless seamless = {.stream = *song, .song = song};
    seamless.stream.read = read_seamless;
    vorbis_info format;
    vorbis_info_init(&format);
    vorbis_dsp_state encoder = {0};
    ogg_stream_state pages = {0};
    bool ok = vorbis_encode_init_vbr(&format, 2, song->rate, 0.6F) == 0 &&
              vorbis_analysis_init(&encoder, &format) == 0 && ogg_stream_init(&pages, 1) == 0;
    if (ok) {
        add_headers(song, &encoder, &pages, out);
        add_sound(&seamless.stream, &encoder, &pages, out);
    }
    ogg_stream_clear(&pages);
    vorbis_dsp_clear(&encoder);
    vorbis_info_clear(&format);
    return (ok && !out->failed) || FAIL_MEMORY(error);
}

#else

static bool write_ogg(Stream *song, Buffer *out, pf_error *error) {
    (void)song, (void)out;
    return FAIL(error, PF_ERROR_UNSUPPORTED,
                "recording it needs libvorbis, which this build lacks");
}

#endif

bool export_record_midi(Export *export, pf_bytes file, Buffer *out) {
    pf_error *error = &export->job->error;
    pf_bytes font = pf_file_read(export->soundfont.text, error);
    pf_sound_file midi = {NULL, file.data, file.size, font.data, font.size};
    Stream *song = font.data ? pf__sound_open_playable(&midi, PF_SOUND_RATE, error) : NULL;
    pf_bytes_free(&font);
    if (!song) {
        return false;
    }
    /* Such as that the SoundFont could not be used. */
    bool ok = song->warning ? FAIL(error, PF_ERROR_UNSUPPORTED, "%s", song->warning)
                            : write_ogg(song, out, error);
    song->close(song);
    return ok;
}
