/* Tells the kinds of sound file apart, under whatever tags they have been given. */
#include "formats/audio/sound_codecs.h"

#include "base/error.h"
#include "formats/audio/decoder.h"
#include "formats/audio/sound_tags.h"

enum { MOD_SIGNATURE_AT = 1080, MAC_HEADER_BYTES = 128, MAX_TAG_ERROR = 4096 };

static bool has_at(Reader file, size_t offset, const char *text) {
    reader_skip(&file, offset);
    return read_match(&file, text, strlen(text));
}

static bool is_module(Reader file) {
    return has_at(file, 0, "IMPM") || has_at(file, 0, "Extended Module") ||
           has_at(file, 0, "GDM\xFE") || has_at(file, 44, "SCRM") ||
           has_at(file, MOD_SIGNATURE_AT, "M.K.") || has_at(file, MOD_SIGNATURE_AT + 1, "CHN");
}

/* By a signature at the very start. */
static SoundKind kind_at(Reader file) {
    static const struct {
        const char *start, *form; /* the second is at byte 8 */
        SoundKind kind;
    } signatures[] = {{"RIFF", "WAVE", SOUND_WAV},  {"RIFX", "WAVE", SOUND_WAV},
                      {"RF64", "WAVE", SOUND_WAV},  {"FORM", "AIFF", SOUND_AIFF},
                      {"FORM", "AIFC", SOUND_AIFF}, {"fLaC", "", SOUND_FLAC},
                      {"OggS", "", SOUND_OGG},      {"MThd", "", SOUND_MIDI},
                      {"RIFF", "RMID", SOUND_MIDI}, {"Creative Voice File\x1A", "", SOUND_VOC}};
    for (int i = 0; i < PF_COUNT(signatures); i++) {
        if (has_at(file, 0, signatures[i].start) && has_at(file, 8, signatures[i].form)) {
            return signatures[i].kind;
        }
    }
    return SOUND_UNKNOWN;
}

/* Moves on a byte at a time, up to `last`, to where a file starts. */
static SoundKind search(Reader *file, size_t last, bool wants_module) {
    for (Reader at = *file; at.position <= last && reader_left(&at) > 0; at.position++) {
        SoundKind kind = wants_module && is_module(at) ? SOUND_MODULE : kind_at(at);
        if (kind) {
            *file = at;
            return kind;
        }
    }
    return SOUND_UNKNOWN;
}

/* Moves from the end of any tags to the start of the sound itself. */
static SoundKind find_start(Reader *file) {
    bool has_tag = file->position > 0;
    Reader padded = *file;
    while (read_match(&padded, "\0", 1)) {
    }
    SoundKind kind = kind_at(padded);
    if (!kind && is_module(*file)) {
        return SOUND_MODULE;
    }
    if (kind || pf__mp3_starts(padded)) {
        *file = padded;
        return kind ? kind : SOUND_MP3;
    }
    if (!has_tag) {
        /* MacBinary's header, as old collections of MIDI have, is as long as an ID3v1 tag. */
        Reader after = *file;
        reader_skip(&after, MAC_HEADER_BYTES);
        kind = padded.position == 1 || has_at(*file, 0, "TAG") ? kind_at(after) : SOUND_UNKNOWN;
        *file = kind ? after : *file;
        return kind;
    }
    /* A module may start with zeros of its own, and some taggers misstate their length. */
    if (padded.position - file->position > MOD_SIGNATURE_AT) {
        file->position = padded.position - MOD_SIGNATURE_AT;
    }
    kind = search(file, padded.position, true);
    return kind ? kind : search(file, padded.position + MAX_TAG_ERROR, false);
}

/* Samples can look like a tag, so all that a header counts is kept, unless it counts too much. */
static size_t stated_size(Reader file, SoundKind kind) {
    size_t size = reader_left(&file);
    bool is_little = has_at(file, 0, "RIFF");
    reader_skip(&file, 4);
    uint64_t stated = 8 + (uint64_t)(is_little ? read_le32(&file) : read_be32(&file));
    return (kind == SOUND_WAV || kind == SOUND_AIFF) && stated <= size ? (size_t)stated : 0;
}

SoundFile pf__sound_identify(const void *bytes, size_t size) {
    Reader file = reader_of(bytes, size);
    if (!kind_at(file) && !is_module(file) && pf__is_sfxr(file)) {
        return (SoundFile){SOUND_SFXR, file};
    }
    pf__tags_skip(&file);
    bool has_tag = file.position > 0;
    SoundKind kind = size > 0 ? find_start(&file) : SOUND_UNKNOWN;
    size_t start = file.position;
    size_t end = pf__tags_trim(bytes, size, start + stated_size(file, kind));
    return (SoundFile){kind, read_part(&file, end - start), has_tag};
}

bool pf__is_midi(const void *bytes, size_t size) {
    return pf__sound_identify(bytes, size).kind == SOUND_MIDI;
}

/* Many kinds of module have no signature that we know, and an MP3 may start in mid-frame. */
static Stream *open_unknown(const void *bytes, size_t size, SoundFile file, int rate,
                            pf_error *error) {
    Stream *stream = pf__module_open(file.body.data, file.body.size, rate, error);
    if (!stream && (file.has_leading_tag || pf__mp3_is_near(file.body))) {
        return pf__decoder_open(&pf__mp3_codec, reader_of(bytes, size), error);
    }
    return stream;
}

static Stream *open_kind(const void *bytes, size_t size, int rate, pf_error *error) {
    static const Codec *const codecs[] = {[SOUND_WAV] = &pf__wav_codec,
                                          [SOUND_AIFF] = &pf__aiff_codec,
                                          [SOUND_FLAC] = &pf__flac_codec,
                                          [SOUND_VOC] = &pf__voc_codec};
    SoundFile file = pf__sound_identify(bytes, size);
    Reader mp3 = file.kind == SOUND_WAV ? pf__mp3_in_wav(file.body) : (Reader){0};
    const uint8_t *body = file.body.data;
    MidiSong song;
    switch (file.kind) {
    case SOUND_MIDI:
        return pf__midi_decode(body, file.body.size, &song, error)
                   ? pf__midi_open(&song, rate, error)
                   : NULL;
    case SOUND_OGG:
        return pf__ogg_open(file.body, error);
    case SOUND_MP3:
        return pf__decoder_open(&pf__mp3_codec, reader_of(bytes, size), error);
    case SOUND_MODULE:
        return pf__module_open(body, file.body.size, rate, error);
    case SOUND_SFXR:
        return pf__sfxr_open(file.body, error);
    case SOUND_UNKNOWN:
        return open_unknown(bytes, size, file, rate, error);
    default:
        return mp3.data ? pf__decoder_open(&pf__mp3_codec, mp3, error)
                        : pf__decoder_open(codecs[file.kind], file.body, error);
    }
}

Stream *pf__sound_open(const void *bytes, size_t size, int rate, pf_error *error) {
    if (size == 0) {
        FAIL(error, PF_ERROR_DAMAGED, "is empty");
        return NULL;
    }
    if (size > PF_MAX_ASSET_BYTES) {
        FAIL(error, PF_ERROR_LIMIT, "is over the limit of %d MiB", PF_MAX_ASSET_BYTES >> 20);
        return NULL;
    }
    pf_error cause = {0};
    Stream *stream = open_kind(bytes, size, rate, &cause);
    /* A MOD file starts with its title, which may look like any signature. */
    stream = stream ? stream : pf__module_open(bytes, size, rate, NULL);
    if (!stream && error) {
        *error = cause;
    }
    return stream;
}
