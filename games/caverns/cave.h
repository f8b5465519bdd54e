/* The rules of one level. They see only a Cave, its map and the buttons, so they run with no app.
 */
#ifndef CAVERNS_CAVE_H
#define CAVERNS_CAVE_H

#include <pageflip.h>

enum { TILE = 16, SECOND = 60, NO_WATER = 1 << 24 };
enum { MAX_GEMS = 100, MAX_FOES = 32, MAX_MACHINES = 24, MAX_THINGS = 24, MAX_CUES = 8 };
enum { FULL_HEARTS = 3, FULL_AIR = 6 * SECOND, DYING_TICKS = 80, LEAVING_TICKS = 70 };

typedef struct Buttons {
    int x, y;
    bool jump, jump_began;
} Buttons;

typedef enum HeroState { HERO_ALIVE, HERO_DYING, HERO_LEAVING } HeroState;

typedef struct Hero {
    pf_body body;
    int32_t state, state_ticks;
    int32_t facing; /* -1 or 1 */
    int32_t hearts, air;
    int32_t can_cut_jump, is_wet;
    /* Ticks left: to jump after leaving a floor, for a jump asked for too early, of falling through
     * planks, before a ladder can be taken again, and of safety after a wound. */
    int32_t coyote, buffered, dropping, off_ladder, safe;
} Hero;

/* In the order of their frames in foes.png. */
typedef enum FoeKind { BEETLE, URCHIN, SLIME, BAT, ICICLE, EMBER, FOE_KINDS } FoeKind;
typedef enum FoeState { FOE_GONE, FOE_WAITING, FOE_MOVING, FOE_BEATEN } FoeState;

typedef struct Foe {
    pf_body body;
    pf_point home;
    int32_t kind, state, state_ticks, facing;
} Foe;

typedef enum MachineKind { RAFT, CRUSHER, GATE, SLAB, MACHINE_KINDS } MachineKind;

/* What drives the platform of the same index. */
typedef struct Machine {
    int32_t kind;
    pf_point home, travel;
    int32_t period, clock; /* a gate's or a slab's clock stays at 0 until it is set off */
} Machine;

typedef enum ThingKind { LANTERN, DOORWAY, SPRING, SIGN, KEY, HEART_STONE, THING_KINDS } ThingKind;

typedef struct Thing {
    int32_t kind, object_id;
    pf_rect box;
    int32_t used_at; /* the tick, or 0 */
} Thing;

typedef enum CueKind {
    CUE_JUMP,
    CUE_LAND,
    CUE_GEM,
    CUE_KEY,
    CUE_STOMP,
    CUE_HURT,
    CUE_DEATH,
    CUE_SPRING,
    CUE_LANTERN,
    CUE_SPLASH,
    CUE_SLAM,
    CUE_GATE,
    CUE_CRACK,
    CUE_SHATTER,
    CUE_SQUEAK,
    CUE_FLARE,
    CUE_EXIT,
    CUE_KINDS
} CueKind;

/* Something that happened on this tick, to be heard and seen. */
typedef struct Cue {
    int32_t kind;
    pf_point at;
} Cue;

typedef struct Cave {
    pf_map map;
    int32_t ticks, gems, gem_total, keys, deaths;
    pf_point checkpoint;     /* of the hero's feet */
    pf_platform water;       /* only its top counts */
    int32_t flood, flood_to; /* pixels a second, and where it ends */
    Hero hero;
    int32_t foe_count, machine_count, thing_count, cue_count;
    Foe foes[MAX_FOES];
    Machine machines[MAX_MACHINES];
    pf_platform platforms[MAX_MACHINES];
    Thing things[MAX_THINGS];
    Cue cues[MAX_CUES];
    pf_changes changes[PF_CHANGES(MAX_GEMS)];
} Cave;

static inline pf_point middle_of(pf_rect box) {
    return (pf_point){box.x + box.width / 2, box.y + box.height / 2};
}
static inline pf_point foot_of(pf_rect box) {
    return (pf_point){box.x + box.width / 2, box.y + box.height};
}
static inline pf_rect standing_at(pf_point foot, int width, int height) {
    return (pf_rect){foot.x - width / 2, foot.y - height, width, height};
}
static inline int approach(int value, int goal, int step) {
    return pf_clamp(goal, value - step, value + step);
}

/* setup.c. Starting returns NULL, or what is wrong with the map. */
const char *cave_start(Cave *cave, const pf_gfx *gfx, pf_map map);

/* cave.c */
void cave_tick(Cave *cave, const pf_gfx *gfx, Buttons buttons);
pf_terrain cave_terrain(const Cave *cave, const pf_gfx *gfx);
void cave_cue(Cave *cave, CueKind kind, pf_point at);

/* hero.c */
void hero_place(Hero *hero, pf_point foot);
void hero_tick(Cave *cave, const pf_terrain *terrain, Buttons buttons);
void hero_launch(Hero *hero, pf_fixed speed, bool can_cut);
void hero_hurt(Cave *cave, int from_x);
void hero_kill(Cave *cave);

/* foes.c */
void foe_place(Foe *foe);
void foes_tick(Cave *cave, const pf_terrain *terrain, int feet_before);

/* machines.c */
void machines_tick(Cave *cave);

#endif
