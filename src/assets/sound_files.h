/* Opening sound files with all that the system offers. None of this needs an app. */
#ifndef PF_ASSETS_SOUND_FILES_H
#define PF_ASSETS_SOUND_FILES_H

#include "audio/stream.h"

/* pf__sound_open, but a file that only its name shows to be a tool's own is refused as that. */
Stream *pf__sound_open_named(const pf_sound_file *file, int rate, pf_error *error);
/* Gives a MIDI song that has just been opened its synthesiser; any other file needs nothing. */
bool pf__sound_connect(Stream *stream, const pf_sound_file *file, pf_error *error);
/* pf__sound_open_named and pf__sound_connect together. */
Stream *pf__sound_open_playable(const pf_sound_file *file, int rate, pf_error *error);
/* Decodes all of a stream into a mixer, and closes it. */
pf_sound pf__sound_from_stream(pf_mixer *mixer, const char *name, Stream *stream, pf_error *error);

#endif
