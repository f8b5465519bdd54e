/* Each family is one curve that eases in. Turning it about its middle eases out. */
#include <pageflip/timing.h>

#include "base/mistakes.h"

static pf_fixed sine(pf_fixed t) { return PF_ONE - pf_cos(t / 4); }
static pf_fixed quad(pf_fixed t) { return pf_mul(t, t); }
static pf_fixed cubic(pf_fixed t) { return pf_mul(quad(t), t); }
static pf_fixed quint(pf_fixed t) { return pf_mul(cubic(t), quad(t)); }
static pf_fixed circ(pf_fixed t) { return PF_ONE - pf_sqrt(PF_ONE - quad(t)); }

/* This pull takes it a tenth below 0. */
static pf_fixed back(pf_fixed t) {
    return cubic(t) + pf_mul(PF_FIXED(1.70158), cubic(t) - quad(t));
}

/* A swing each 0.3 of the way, within a curve that grows about as 2^(10t). */
static pf_fixed elastic(pf_fixed t) {
    return pf_mul(pf_mul(quint(t), t), pf_cos((PF_ONE - t) * 10 / 3));
}

/* Parabolas under one gravity, each half as wide as the next; the last is cut at its top. */
static pf_fixed bounce(pf_fixed t) {
    int64_t at = (int64_t)t * 22; /* in the half-widths of the first */
    int64_t half = PF_ONE;
    for (int arc = 0; arc < 3 && at >= 2 * half; arc++) {
        at -= 2 * half;
        half *= 2;
    }
    return (pf_fixed)(at * (2 * half - at) / 64 / PF_ONE);
}

pf_fixed pf_ease(pf_easing easing, pf_fixed progress) {
    static pf_fixed (*const families[])(pf_fixed) = {sine, quad, cubic,   quint,
                                                     circ, back, elastic, bounce};
    enum { IN, OUT, IN_OUT, FORMS };
    pf_fixed t = pf_clamp(progress, 0, PF_ONE);
    if ((unsigned)easing > PF_EASE_IN_OUT_BOUNCE) {
        pf__mistake(NULL, __func__, "%d is no pf_easing", (int)easing);
        return t;
    }
    if (easing == PF_EASE_LINEAR) {
        return t;
    }
    int place = (int)easing - PF_EASE_IN_SINE;
    pf_fixed (*curve)(pf_fixed) = families[place / FORMS];
    switch (place % FORMS) {
    case IN:
        return curve(t);
    case OUT:
        return PF_ONE - curve(PF_ONE - t);
    default:
        return t < PF_ONE / 2 ? curve(2 * t) / 2 : PF_ONE - curve(2 * (PF_ONE - t)) / 2;
    }
}
