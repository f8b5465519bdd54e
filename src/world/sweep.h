/* How far a box can go in a straight line. Only the pixels that it would newly cover count, so a
 * box that starts in a wall can leave it. */
#ifndef PF_WORLD_SWEEP_H
#define PF_WORLD_SWEEP_H

#include "world/ground.h"

enum { NO_PLATFORM = -1 };

/* The terrain as one move sees it. The platforms have all moved already, but a body meets them as
 * if they took turns: each goes across, and then each goes down or up. */
typedef struct Colliders {
    Ground ground;
    const pf_platform *platforms;
    int platform_count;
    int turn;    /* the platform that acts now: it stops nothing, and later ones have yet to move */
    bool across; /* which round of turns it is */
    bool drops;  /* one-way floors stop nothing */
} Colliders;

typedef struct Turn {
    pf_rect from, to;
} Turn;

typedef struct Stop {
    int distance;
    bool hit;     /* something stopped it short */
    bool slope;   /* a slope is among what did */
    int platform; /* the first that is among what did */
} Stop;

/* The colliders once every platform has had its turn. `call` is the public one, for warnings. */
Colliders pf__colliders_of(const pf_terrain *terrain, const char *call);
bool pf__box_fits(const Colliders *colliders, pf_rect box);
/* Where a platform is; all zero if it takes no part. */
pf_rect pf__platform_box(const pf_platform *platform);
/* Where it is before and after its turn in the current round. */
Turn pf__turn_of(const Colliders *colliders, int index);

/* `way` is -1 or 1, and `limit` is 0 to PF_MAX_DISTANCE. */
Stop pf__sweep_x(const Colliders *colliders, pf_rect box, int way, int limit);
Stop pf__sweep_y(const Colliders *colliders, pf_rect box, int way, int limit);

#endif
