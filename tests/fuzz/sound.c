/* The readers of sound that are the project's own; all of them if FUZZ_ALL_SOUND is set. */
#include "parsers.h"

#include <stdlib.h>

#include "audio/sysex.h"
#include "base/error.h"
#include "formats/audio/decoder.h"
#include "formats/audio/ogg.h"
#include "formats/audio/sound_codecs.h"
#include "formats/audio/sound_tags.h"

enum { RATE = 8000 };

static bool play_a_little(Stream *stream) {
    enum { FRAMES = 512 };
    int16_t samples[FRAMES * MAX_FILE_CHANNELS];
    for (int i = 0; stream && i < 2; i++) {
        stream->read(stream, samples, FRAMES, true);
        stream->seek(stream, stream->frames / 2);
    }
    if (stream) {
        stream->close(stream);
    }
    return stream != NULL;
}

static bool take_ogg(Reader file, pf_error *error) {
    Stream stream = {.rate = RATE, .frames = RATE};
    bool ok = true;
    while (ok && reader_left(&file) > 0) {
        OggLink link;
        ok = pf__ogg_read_link(&file, &link, error);
        pf__comments_apply(reader_of(link.comments.data, link.comments.size), &stream, RATE);
        if (link.codec == OGG_FLAC) {
            pf__flac_tags_apply(reader_of(link.file.data, link.file.size), &stream);
        }
        pf__ogg_free_link(&link);
    }
    return ok;
}

/* With no synthesiser, playing does not look inside system messages. */
static bool take_midi(Reader file, pf_error *error) {
    MidiSong song;
    if (!pf__midi_decode(file.data, file.size, &song, error)) {
        return false;
    }
    for (int i = 0; i < song.count; i++) {
        pf__sysex_read(&song.events[i]);
    }
    return play_a_little(pf__midi_open(&song, RATE, error));
}

bool take_sound(Span input, pf_error *error) {
    SoundFile file = pf__sound_identify(input.text, input.length);
    bool is_own = file.kind == SOUND_VOC || file.kind == SOUND_WAV || file.kind == SOUND_AIFF;
    if (is_own || getenv("FUZZ_ALL_SOUND")) {
        return play_a_little(pf__sound_open(input.text, input.length, RATE, error));
    }
    if (file.kind == SOUND_MIDI || file.kind == SOUND_OGG) {
        return (file.kind == SOUND_OGG ? take_ogg : take_midi)(file.body, error);
    }
    pf__mp3_is_near(file.body);
    return play_a_little(
        pf__decoder_open(&pf__mp3_codec, reader_of(input.text, input.length), error));
}
