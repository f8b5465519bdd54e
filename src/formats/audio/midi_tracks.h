/* Cuts a Standard MIDI File into tracks, and a track into events. */
#ifndef PF_FORMATS_AUDIO_MIDI_TRACKS_H
#define PF_FORMATS_AUDIO_MIDI_TRACKS_H

#include "base/reader.h"

enum { MIDI_META = 0xFF };

typedef struct Track {
    Reader bytes;
    uint8_t running_status;
} Track;

typedef struct TrackEvent {
    uint32_t delay; /* in ticks */
    uint8_t status, meta_kind;
    Reader data;
} TrackEvent;

/* The file inside an RMID file; any other as it is. */
Reader pf__midi_unwrap(Reader file);
/* False if there is no further track, or it is cut off. */
bool pf__midi_next_track(Reader *file, Track *track);
/* False if the event has no status. */
bool pf__midi_next_event(Track *track, TrackEvent *event);

#endif
