/* Standard MIDI files: the tracks are merged into one list of events, timed in microseconds. */
#include "formats/audio/sound_codecs.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/span.h"
#include "formats/audio/midi_tracks.h"

enum { TRACK_NAME = 0x03, MARKER = 0x06, CUE_POINT = 0x07, TEMPO = 0x51 };
enum { MAX_EVENTS = 4 << 20, MAX_HOURS = 24 };

/* The ways to mark a loop. Where a file has several, the earliest in this list counts. */
typedef enum Mark {
    NO_MARK,
    MARKER_START,
    MARKER_END,
    XMI_START, /* controllers 116 and 117, from the Miles and Apogee sound systems */
    XMI_END,
    RPG_START,  /* controller 111, from RPG Maker */
    TRACK_CARD, /* controller 110: in Apogee's files, this and 111 choose tracks by sound card */
    MARK_COUNT
} Mark;

/* An event as it is read. Until all are sorted its time is in the file's ticks, and a change of
 * tempo or a marker is one of status MIDI_META. */
typedef struct Entry {
    MidiEvent event;
    int order;
    uint32_t tempo : 24, mark : 8;
} Entry;

typedef struct Parser {
    MidiSong *song;
    Entry *entries;
    int count, capacity;
    int64_t tick, last_tick;
    bool has_notes[MIDI_CHANNELS];
    bool has_mark[MARK_COUNT];
    int64_t mark_times[MARK_COUNT]; /* of the first of each */
} Parser;

static bool add(Parser *parser, Entry entry, pf_error *error) {
    if (parser->count == MAX_EVENTS) {
        return FAIL(error, PF_ERROR_LIMIT, "has more than the limit of %d events", MAX_EVENTS);
    }
    entry.event.microseconds = parser->tick;
    entry.order = parser->count;
    return array_append(&parser->entries, &parser->count, &parser->capacity, &entry, sizeof entry,
                        error);
}

static Mark mark_of_text(Reader data) {
    Span text = pf__span_trim((Span){data.data ? (const char *)data.data : "", data.size});
    text = pf__span_cut(&text, 0);
    if (pf__span_is(text, "[") || pf__span_is(text, "]")) {
        return text.text[0] == '[' ? MARKER_START : MARKER_END;
    }
    if (!pf__span_skip(&text, "loop")) {
        return NO_MARK;
    }
    Span word = pf__span_word(&text, "_-");
    if (pf__span_is_among(word, "start begin")) {
        return MARKER_START;
    }
    return pf__span_is(word, "end") ? MARKER_END : NO_MARK;
}

static Mark mark_of_control(int number, int value) {
    switch (number) {
    case 110:
        return TRACK_CARD;
    case 111:
        return RPG_START;
    case 116:
        return value == 0 || value == 127 ? XMI_START : NO_MARK; /* others count the repeats */
    case 117:
        return XMI_END;
    default:
        return NO_MARK;
    }
}

static bool take_meta(Parser *parser, int kind, Reader data, pf_error *error) {
    MidiSong *song = parser->song;
    Entry entry = {.event.status = MIDI_META};
    if (kind == TRACK_NAME && song->tracks == 0 && !song->title[0] && data.data) {
        memcpy(song->title, data.data, (size_t)pf_min((int)data.size, (int)sizeof song->title));
    } else if (kind == TEMPO && data.size == 3) {
        uint32_t high = read_be16(&data);
        entry.tempo = (high << 8 | read_u8(&data)) & 0xFFFFFF;
    } else if (kind == MARKER || kind == CUE_POINT) {
        entry.mark = (uint8_t)mark_of_text(data);
    }
    return (!entry.tempo && !entry.mark) || add(parser, entry, error);
}

static bool take_event(Parser *parser, TrackEvent *found, pf_error *error) {
    Reader *data = &found->data;
    Entry entry = {.event.status = found->status};
    parser->tick += found->delay;
    if (found->status == MIDI_META) {
        return take_meta(parser, found->meta_kind, *data, error);
    }
    if (found->status == MIDI_SYSEX && data->size >= 2 && data->size <= MIDI_DATA_BYTES + 1) {
        entry.event.size = (uint8_t)(data->size - 1); /* without the byte that ends it */
        memcpy(entry.event.data, data->data, entry.event.size);
        return add(parser, entry, error);
    }
    if (found->status >= MIDI_SYSEX) {
        return true;
    }
    int kind = found->status & 0xF0;
    uint8_t first = entry.event.data[0] = read_u8(data) & 0x7F;
    uint8_t second = entry.event.data[1] = read_u8(data) & 0x7F;
    entry.mark = (uint8_t)(kind == MIDI_CONTROL ? mark_of_control(first, second) : NO_MARK);
    parser->has_notes[found->status & 0x0F] |= kind == MIDI_NOTE_ON && second > 0;
    return add(parser, entry, error);
}

static bool read_tracks(Parser *parser, Reader *file, int count, pf_error *error) {
    MidiSong *song = parser->song;
    for (; song->tracks < count; song->tracks++) {
        Track track;
        if (!pf__midi_next_track(file, &track)) {
            return FAIL(error, PF_ERROR_DAMAGED, "ends in track %d of %d", song->tracks + 1, count);
        }
        parser->tick = song->type == 2 ? parser->last_tick : 0; /* type 2's play in turn */
        while (reader_left(&track.bytes) > 0) {
            TrackEvent event;
            if (!pf__midi_next_event(&track, &event)) {
                return FAIL(error, PF_ERROR_DAMAGED, "track %d has an event of no known kind",
                            song->tracks + 1);
            }
            if (!take_event(parser, &event, error)) {
                return false;
            }
        }
        parser->last_tick = parser->tick > parser->last_tick ? parser->tick : parser->last_tick;
    }
    return true;
}

static int compare_entries(const void *a, const void *b) {
    const Entry *left = a;
    const Entry *right = b;
    if (left->event.microseconds != right->event.microseconds) {
        return left->event.microseconds < right->event.microseconds ? -1 : 1;
    }
    return left->order - right->order;
}

/* `division` is ticks to a quarter note or, if negative, frames a second and ticks to a frame. */
static bool time_events(Parser *parser, int16_t division, pf_error *error) {
    MidiSong *song = parser->song;
    bool drops_frames = division >> 8 == -29; /* which stands for 30 in 1.001 seconds */
    int frame_rate = drops_frames ? 30 : -(division >> 8);
    int64_t ticks_a_unit = division >= 0 ? division : frame_rate * (division & 0xFF);
    int64_t unit = division >= 0 ? 500000 : 1000000 + 1000 * drops_frames;
    if (ticks_a_unit == 0) {
        return FAIL(error, PF_ERROR_DAMAGED, "has a beat of no length");
    }
    qsort(parser->entries, (size_t)parser->count, sizeof(Entry), compare_entries);
    song->events = calloc((size_t)parser->count, sizeof *song->events);
    if (!song->events) {
        return FAIL_MEMORY(error);
    }
    int64_t tick = 0;
    int64_t time = 0; /* microseconds, times `ticks_a_unit` */
    for (const Entry *entry = parser->entries; entry < parser->entries + parser->count; entry++) {
        int64_t ticks = entry->event.microseconds - tick;
        if (ticks > (MAX_HOURS * 3600000000LL * ticks_a_unit - time) / unit) {
            return FAIL(error, PF_ERROR_LIMIT, "is longer than the limit of %d hours", MAX_HOURS);
        }
        tick += ticks;
        time += ticks * unit;
        song->microseconds = time / ticks_a_unit;
        if (!parser->has_mark[entry->mark]) {
            parser->has_mark[entry->mark] = true;
            parser->mark_times[entry->mark] = song->microseconds;
        }
        if (entry->event.status != MIDI_META) {
            song->events[song->count] = entry->event;
            song->events[song->count++].microseconds = song->microseconds;
        } else if (division > 0 && entry->tempo > 0) {
            unit = entry->tempo;
        }
    }
    return true;
}

static void choose_loop(const Parser *parser) {
    const bool *has = parser->has_mark;
    Mark start = RPG_START;
    Mark end = NO_MARK;
    if (has[MARKER_START] || has[MARKER_END]) {
        start = has[MARKER_START] || !has[RPG_START] ? MARKER_START : RPG_START;
        end = has[MARKER_END] ? MARKER_END : NO_MARK;
    } else if (has[XMI_START] && has[XMI_END]) {
        start = XMI_START;
        end = XMI_END;
    } else if (!has[RPG_START] || has[TRACK_CARD]) {
        return;
    }
    MidiSong *song = parser->song;
    song->has_loop = true;
    song->loop_start = parser->mark_times[start];
    song->loop_end = end ? parser->mark_times[end] : song->microseconds;
}

bool pf__midi_decode(const void *bytes, size_t size, MidiSong *song, pf_error *error) {
    *song = (MidiSong){0};
    Reader file = pf__midi_unwrap(reader_of(bytes, size));
    bool is_named = read_match(&file, "MThd", 4);
    Reader header = read_part(&file, read_be32(&file));
    song->type = read_be16(&header);
    int tracks = read_be16(&header);
    int16_t division = (int16_t)read_be16(&header);
    if (!is_named || header.overrun) {
        return FAIL(error, PF_ERROR_DAMAGED, "ends in its MIDI header");
    }
    Parser parser = {.song = song};
    bool good = read_tracks(&parser, &file, tracks, error);
    parser.tick = parser.last_tick;
    good = good && add(&parser, (Entry){.event.status = MIDI_META}, error) && /* marks the end */
           time_events(&parser, division, error) &&
           (song->microseconds >= 1000 || FAIL(error, PF_ERROR_DAMAGED, "holds no sound"));
    for (int i = 0; i < MIDI_CHANNELS; i++) {
        song->channels += parser.has_notes[i];
    }
    choose_loop(&parser);
    free(parser.entries);
    if (!good) {
        free(song->events);
    }
    return good;
}
