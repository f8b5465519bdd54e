/* A game's sound effects and music. The types are in mixer.h, and loading in assets.h.
 *
 *     load:    coin = pf_make_sound(app, "coin", pf_sound_preset(PF_SOUND_COIN));
 *              tune = pf_load_music(app, "tune.xm");
 *     update:  pf_play_music(app, tune);
 *              if (picked_up) pf_play_sound(app, coin);
 *
 * Update only asks for sound, and hears nothing back, so sound never changes how a game plays.
 */
#ifndef PF_SOUND_H
#define PF_SOUND_H

#include "assets.h"
#include "canvas.h"
#include "game.h"
#include "mixer.h"

/* ---- In init and update ---- */

/* The sound or song that was loaded or made under a name, whatever its letter case and slashes. A
 * zero handle if there is none, with a warning if the name is one slip of typing from a real one.
 */
PF_API pf_sound pf_find_sound(const pf_app *app, const char *name);
PF_API pf_music pf_find_music(const pf_app *app, const char *name);
/* What a song's file says of it; all zero if the handle is stale. */
PF_API pf_music_info pf_describe_music(const pf_app *app, pf_music music);

/* Plays a sound once; up to 64 can start on a tick. `loop` counts only on a channel. */
PF_API void pf_play_sound(pf_app *app, pf_sound sound);
PF_API void pf_play_sound_with(pf_app *app, pf_sound sound, const pf_play_options *options);
/* Keeps a sound looping through this tick, gliding to these options; it stops on the first tick
 * without the call. `key` tells loops of one sound apart: an enemy's number, say. Up to 64. */
PF_API void pf_loop_sound(pf_app *app, pf_sound sound, int key, const pf_play_options *options);
/* Glides the sound on a channel to new options, or stops it. */
PF_API void pf_change_channel(pf_app *app, int channel, const pf_play_options *options);
PF_API void pf_stop_channel(pf_app *app, int channel);

enum { PF_KEEP_PAN = 255 };

/* Plays one of a module's own samples as the BWSB sound system did, whether the song runs or not.
 * `channel` is 1 to PF_MAX_CHANNELS, none of which the song uses; `sample` counts from 0; `rate` is
 * in Hz; `volume` is 0 to 64; `pan` is 0 to 15 with 8 the centre, or PF_KEEP_PAN for the channel's
 * last. A sample that loops in the module goes on until its channel is stopped or used again. */
PF_API void pf_play_sample(pf_app *app, pf_music module, int channel, int sample, int rate,
                           int volume, int pan);

/* Makes this the song that plays from now on, in a loop; a zero handle means none. If it already
 * is, it goes on with the new options, so it does no harm to call this on every tick. */
PF_API void pf_play_music(pf_app *app, pf_music music);
PF_API void pf_play_music_with(pf_app *app, pf_music music, const pf_music_options *options);
/* Fades the song out. */
PF_API void pf_stop_music(pf_app *app, int fade_ms);
/* Moves the song to a time from its start. Past its end, a loop wraps round. */
PF_API void pf_seek_music(pf_app *app, int ms);

/* ---- In draw ---- */

/* The song's position, the levels and the waveform, good until the next call; never NULL. A
 * headless run without --wav mixes nothing, and gives only `music` and `music_ms`. A beat that
 * matters to play must be worked out from ticks instead. */
PF_API const pf_sound_status *pf_now_playing(const pf_canvas *page);

#endif
