/* Timers, and the tweens and scenes that are made of them. */
#include <pageflip/timing.h>

#include "base/wide.h"

void pf_timer_start(pf_timer *timer, int ticks) { timer->left = timer->length = pf_max(ticks, 1); }

bool pf_timer_update(pf_timer *timer) { return timer->left > 0 && --timer->left == 0; }

bool pf_timer_every(pf_timer *timer, int ticks) {
    if (timer->left <= 0) {
        pf_timer_start(timer, ticks);
    }
    return pf_timer_update(timer);
}

bool pf_timer_cooldown(pf_timer *timer, bool wanted, int ticks) {
    pf_timer_update(timer);
    bool fires = wanted && timer->left <= 0;
    if (fires) {
        pf_timer_start(timer, ticks);
    }
    return fires;
}

pf_fixed pf_timer_progress(const pf_timer *timer) {
    int64_t length = pf_max(timer->length, 1);
    return (pf_fixed)((length - clamp64(timer->left, 0, length)) * PF_ONE / length);
}

void pf_tween_to(pf_tween *tween, int32_t to, int ticks, pf_easing easing) {
    if (ticks <= 0) {
        *tween = (pf_tween){to, to, to};
    } else if (to != tween->to || (tween->timer.left <= 0 && to != tween->value)) {
        *tween = (pf_tween){tween->value, tween->value, to, (int32_t)easing, {ticks, ticks}};
    }
}

bool pf_tween_update(pf_tween *tween) {
    if (tween->timer.left <= 0) {
        return false;
    }
    bool arrives = pf_timer_update(&tween->timer);
    tween->value = pf_lerp(tween->from, tween->to,
                           pf_ease((pf_easing)tween->easing, pf_timer_progress(&tween->timer)));
    return arrives;
}

void pf_scenes_go(pf_scenes *scenes, int scene, int ticks) {
    if (scenes->leaving.left > 0) {
        return;
    }
    /* If the last change has yet to clear, the cover thickens again from there. */
    pf_fixed clear = pf_timer_progress(&scenes->arriving);
    scenes->next = scene;
    scenes->leaving = (pf_timer){pf_max(pf_mul(ticks, clear), 1), pf_max(ticks, 0)};
    scenes->arriving = (pf_timer){0};
}

bool pf_scenes_update(pf_scenes *scenes) {
    pf_timer_update(&scenes->arriving);
    if (pf_timer_update(&scenes->leaving)) {
        scenes->current = scenes->next;
        scenes->ticks = 0;
        scenes->arriving = (pf_timer){scenes->leaving.length, scenes->leaving.length};
    }
    scenes->ticks += scenes->ticks < INT32_MAX;
    return scenes->ticks == 1;
}

int pf_scenes_cover(const pf_scenes *scenes) {
    return scenes->leaving.left > 0 ? pf_lerp(0, 255, pf_timer_progress(&scenes->leaving))
                                    : pf_lerp(255, 0, pf_timer_progress(&scenes->arriving));
}
