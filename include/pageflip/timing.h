/* Easing, timers, tweens and scenes. All are plain values, fit for the state, and start as zeros.
 *
 * Each counts only the ticks on which it is updated. So it stands still while a game is paused, and
 * goes on from the same place when a save is loaded.
 */
#ifndef PF_TIMING_H
#define PF_TIMING_H

#include "base.h"
#include "numbers.h"

/* ---- Easing ---- */

/* IN starts gently, OUT ends gently, and IN_OUT does both. */
/* clang-format off */
typedef enum pf_easing {
    PF_EASE_LINEAR,
    PF_EASE_IN_SINE, PF_EASE_OUT_SINE, PF_EASE_IN_OUT_SINE,
    PF_EASE_IN_QUAD, PF_EASE_OUT_QUAD, PF_EASE_IN_OUT_QUAD,
    PF_EASE_IN_CUBIC, PF_EASE_OUT_CUBIC, PF_EASE_IN_OUT_CUBIC,
    PF_EASE_IN_QUINT, PF_EASE_OUT_QUINT, PF_EASE_IN_OUT_QUINT,
    PF_EASE_IN_CIRC, PF_EASE_OUT_CIRC, PF_EASE_IN_OUT_CIRC,
    PF_EASE_IN_BACK, PF_EASE_OUT_BACK, PF_EASE_IN_OUT_BACK,          /* overshoots by a tenth */
    PF_EASE_IN_ELASTIC, PF_EASE_OUT_ELASTIC, PF_EASE_IN_OUT_ELASTIC, /* swings like a spring */
    PF_EASE_IN_BOUNCE, PF_EASE_OUT_BOUNCE, PF_EASE_IN_OUT_BOUNCE
} pf_easing;
/* clang-format on */

/* Bends a progress, which is clamped from 0 to PF_ONE. Both ends stay where they are. */
PF_API pf_fixed pf_ease(pf_easing easing, pf_fixed progress);

/* ---- Timers ---- */

/* It is running while `left` is above 0. */
typedef struct pf_timer {
    int32_t left, length; /* in ticks */
} pf_timer;

/* Starts it, or starts it again, to end on that many updates from now; at least 1. */
PF_API void pf_timer_start(pf_timer *timer, int ticks);
/* Counts a tick. True on the one tick that ends it. */
PF_API bool pf_timer_update(pf_timer *timer);
/* Counts a tick, in place of those two. True on one call in every `ticks`, the last of them. */
PF_API bool pf_timer_every(pf_timer *timer, int ticks);
/* Counts a tick, in place of those two. True if `wanted` and it is not running, and it then runs
 * for `ticks`: a gun that fires while a button is held. */
PF_API bool pf_timer_cooldown(pf_timer *timer, bool wanted, int ticks);
/* From 0 at its start to PF_ONE at its end, as it is too if it was never started. */
PF_API pf_fixed pf_timer_progress(const pf_timer *timer);

/* ---- Tweens ---- */

/* A number that glides. Read `value`; to put it somewhere at once, tween it in 0 ticks. */
typedef struct pf_tween {
    int32_t value;
    int32_t from, to;
    int32_t easing;
    pf_timer timer;
} pf_tween;

/* Sends it from where it is to a value. If it is already on its way there, nothing changes, so this
 * may be called on every tick. */
PF_API void pf_tween_to(pf_tween *tween, int32_t to, int ticks, pf_easing easing);
/* Moves it by a tick. True on the one tick when it arrives, which is the time to start the next. */
PF_API bool pf_tween_update(pf_tween *tween);

/* ---- Scenes ----
 * Which part of a game is on, such as its title, play or ending. They are the game's own numbers,
 * and it starts in scene 0. To draw a change, see pf_draw_scene_change in effects.h.
 */

/* Read any field. */
typedef struct pf_scenes {
    int32_t current;
    int32_t ticks; /* updates so far in this one; 1 on its first */
    int32_t next;  /* while `leaving` runs */
    pf_timer leaving, arriving;
} pf_scenes;

/* Goes to a scene, or starts the same one again, after `ticks` in which a transition covers the
 * page; it then takes as long to clear. With 0, it is on the next update. While one scene is being
 * left, further calls do nothing, so this may be called on every tick. */
PF_API void pf_scenes_go(pf_scenes *scenes, int scene, int ticks);
/* Call once, at the top of update. True when `current` has just begun: the time to set it up. */
PF_API bool pf_scenes_update(pf_scenes *scenes);
/* How much of the page a change covers, from 0 to 255: an amount for a transition or a fade. */
PF_API int pf_scenes_cover(const pf_scenes *scenes);

#endif
