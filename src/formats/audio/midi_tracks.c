/* Many programs have miscounted a track's bytes, so a track is taken to end at its own end event.
 * Its stated length counts only if it has none. */
#include "formats/audio/midi_tracks.h"

#include "audio/midi.h"

enum { QUARTER_FRAME = 0xF1, SONG_POSITION = 0xF2, SONG_SELECT = 0xF3, ESCAPE = 0xF7 };
enum { END_OF_TRACK = 0x2F };

Reader pf__midi_unwrap(Reader file) {
    if (read_match(&file, "RIFF", 4)) {
        reader_skip(&file, 8);
        while (reader_left(&file) > 0 && !read_match(&file, "data", 4)) {
            reader_skip(&file, 4);
            uint32_t size = read_le32(&file);
            reader_skip(&file, size);
            reader_skip(&file, size % 2);
        }
        reader_skip(&file, 4);
    }
    return file;
}

static uint32_t read_quantity(Reader *reader) {
    uint32_t value = 0;
    uint8_t byte = 0x80;
    for (int i = 0; i < 4 && byte & 0x80; i++) {
        byte = read_u8(reader);
        value = value << 7 | (byte & 0x7FU);
    }
    return value;
}

/* Clocks and the like belong on a cable, but a recording of one keeps them. */
static size_t data_size(int status) {
    if (status < MIDI_SYSEX) {
        return (status & 0xF0) == MIDI_PROGRAM || (status & 0xF0) == MIDI_PRESSURE ? 1 : 2;
    }
    return status == SONG_POSITION ? 2 : status == QUARTER_FRAME || status == SONG_SELECT;
}

static bool is_end(const TrackEvent *event) {
    return event->status == MIDI_META && event->meta_kind == END_OF_TRACK;
}

/* A status holds across meta events: the standard says otherwise, but files rely on it. */
bool pf__midi_next_event(Track *track, TrackEvent *event) {
    Reader *bytes = &track->bytes;
    *event = (TrackEvent){.delay = read_quantity(bytes), .status = track->running_status};
    if (reader_left(bytes) > 0 && bytes->data[bytes->position] & 0x80) {
        event->status = read_u8(bytes);
    }
    if (event->status < MIDI_SYSEX) {
        track->running_status = event->status;
    }
    event->meta_kind = event->status == MIDI_META ? read_u8(bytes) : 0;
    if (is_end(event)) {
        read_match(bytes, "\0", 1);
    } else if (event->status == MIDI_META || event->status == MIDI_SYSEX ||
               event->status == ESCAPE) {
        event->data = read_part(bytes, read_quantity(bytes));
    } else {
        event->data = read_part(bytes, data_size(event->status));
    }
    return event->status != 0;
}

static bool starts_track(Reader file) { return read_match(&file, "MTrk", 4); }

/* Amid events, where a text could have the same letters. A length's first byte is all but always 0.
 */
static bool surely_starts_track(Reader file) { return read_match(&file, "MTrk\0", 5); }

/* How many of these bytes it takes to reach the track's end, or the next track; 0 if none do. */
static size_t size_to_end(Reader file, size_t size) {
    Track track = {.bytes = read_part(&file, size)};
    TrackEvent event;
    while (reader_left(&track.bytes) > 0 && pf__midi_next_event(&track, &event)) {
        if (is_end(&event) || surely_starts_track(track.bytes)) {
            return track.bytes.position;
        }
    }
    return 0;
}

/* Steps over a whole chunk of some other kind, or else one byte. */
static void skip_stray(Reader *file) {
    Reader chunk = *file;
    bool is_named = true;
    for (int i = 0; i < 4; i++) {
        uint8_t letter = read_u8(&chunk);
        is_named &= letter >= ' ' && letter <= '~';
    }
    reader_skip(&chunk, read_be32(&chunk));
    reader_seek(file, is_named && !chunk.overrun ? chunk.position : file->position + 1);
}

bool pf__midi_next_track(Reader *file, Track *track) {
    while (reader_left(file) > 0 && !starts_track(*file)) {
        skip_stray(file);
    }
    reader_skip(file, 4);
    size_t stated = read_be32(file);
    size_t size = size_to_end(*file, stated);
    if (size == 0) {
        Reader next = *file;
        for (reader_skip(&next, stated); reader_left(&next) > 0 && !surely_starts_track(next);) {
            next.position++;
        }
        size = size_to_end(*file, next.position - file->position);
    }
    *track = (Track){.bytes = read_part(file, size ? size : stated)};
    return !file->overrun;
}
