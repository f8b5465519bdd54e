/* --check-state: finds a game that remembers something outside its state, by running ticks again
 * from snapshots. Each tick is repeated at once. Then the ticks of a stretch are repeated last to
 * first, in a twin of the process as it was after init. So each runs without its past, as it would
 * after a reload, a rewind or the loading of a save. */
#include <stdlib.h>

#include "base/error.h"
#include "gfx/gfx.h"
#include "os/twin.h"
#include "sim/snapshot.h"

enum { MAX_STRETCH_TICKS = 60, MAX_STRETCH_BYTES = 64 << 20, DRAWS_TO_SEE_CHANCE = 16 };

/* Init may run again first, to see if a saved world would play alike in another run. */
typedef enum Start { AFTER_INIT, WITH_OTHER_SEED, WITH_SAME_SEED } Start;

/* The twin sees this. After it lie the snapshots before, between and after the ticks. */
typedef struct Stretch {
    int ticks;
    Start start;
    bool has_frame;
    uint64_t frame;                     /* the hash of what the twin draws at its end */
    uint64_t hashes[MAX_STRETCH_TICKS]; /* after each tick, of a game with no fields */
    pf_error fault;
    max_align_t snapshots[];
} Stretch;

/* All that a twin would need, and lack if it changed later. */
typedef struct Outside {
    uint64_t assets;
    uint32_t slot_reads, slot_changes;
} Outside;

typedef struct StateCheck {
    Stretch *stretch;
    size_t snapshot_size, size;
    int capacity;
    Twin twin;
    bool draws_by_chance;
    Outside at_twin, at_stretch;
} StateCheck;

static Snapshot *snapshot_at(const StateCheck *check, int index) {
    return (Snapshot *)((char *)check->stretch->snapshots + (size_t)index * check->snapshot_size);
}

static Outside look_outside(const Sim *sim) {
    return (Outside){pf__asset_counts_hash(sim->gfx) + sim->loader->hash, sim->saves.slots.reads,
                     sim->saves.slots.changes};
}

/* ---- Repeating ---- */

static uint64_t hash_frame(Sim *sim) {
    pf__game_draw(sim);
    return pf_canvas_hash(sim->pages[PF_FRONT]);
}

static bool draw_changes_state(Sim *sim) {
    uint64_t before = pf__game_hash(sim, NULL);
    hash_frame(sim);
    return pf__game_hash(sim, NULL) != before;
}

static bool repeat_tick(Sim *sim, int index, pf_error *fault) {
    const Snapshot *after = snapshot_at(sim->state_check, index + 1);
    pf__snapshot_restore(sim, snapshot_at(sim->state_check, index));
    pf__tick_run(sim, &after->now.input, TICK_CHECKED);
    char field[160] = "the state differs";
    bool differs = sim->layout.fields
                       ? pf__field_difference(sim->layout.fields, after->state, sim->state, field,
                                              sizeof field)
                       : pf__game_hash(sim, NULL) != sim->state_check->stretch->hashes[index];
    bool has_same_numbers = after->now.rng.state == sim->now.rng.state;
    if (!differs && has_same_numbers) {
        return true;
    }
    const char *cause =
        draw_changes_state(sim) ? "draw changes the state, and it may only look"
        : sim->state_check->stretch->start == WITH_OTHER_SEED
            ? "update uses something that init chose by chance and left outside the state, so a "
              "saved world would play differently"
            : "update uses something that changes outside the state, such as a static variable, "
              "rand() or bytes that were never set";
    return FAIL(
        fault, PF_ERROR_ARGUMENT,
        "tick %d came out differently when run again from a snapshot (%s): %s", after->now.tick - 1,
        has_same_numbers || (differs && sim->layout.fields) ? field : "the random numbers differ",
        cause);
}

static void repeat_backwards(Sim *sim, pf_error *fault) {
    for (int i = sim->state_check->stretch->ticks - 1; i >= 0 && repeat_tick(sim, i, fault); i--) {
    }
}

static void check_in_twin(void *context) {
    Sim *sim = context;
    Stretch *stretch = sim->state_check->stretch;
    pf__sim_detach(sim);
    if (stretch->start != AFTER_INIT) {
        sim->start.seed += stretch->start == WITH_OTHER_SEED;
        pf__game_init(sim);
    }
    pf__snapshot_restore(sim, snapshot_at(sim->state_check, stretch->ticks));
    stretch->frame = stretch->has_frame ? hash_frame(sim) : 0;
    repeat_backwards(sim, &stretch->fault);
}

static bool passes_after(StateCheck *check, Start start) {
    check->stretch->start = start;
    check->stretch->fault = (pf_error){0};
    bool passes = pf__twin_run(&check->twin) == TWIN_DONE && !check->stretch->fault.code;
    check->stretch->start = AFTER_INIT;
    return passes;
}

/* An init that cannot run twice says nothing either way. */
static void check_other_run(StateCheck *check) {
    check->stretch->has_frame = false;
    if (!passes_after(check, WITH_OTHER_SEED)) {
        pf_error fault = check->stretch->fault;
        check->stretch->fault = passes_after(check, WITH_SAME_SEED) ? fault : (pf_error){0};
    }
}

/* A draw that differs each time, as with rand(), spoils only the hashes of frames. */
static void compare_frames(Sim *sim, uint64_t own) {
    Stretch *stretch = sim->state_check->stretch;
    bool is_steady = true;
    for (int i = 0; stretch->frame != own && is_steady && i < DRAWS_TO_SEE_CHANCE; i++) {
        is_steady = hash_frame(sim) == own;
    }
    sim->state_check->draws_by_chance |= !is_steady;
    if (!is_steady) {
        pf__doubt(
            &sim->report->mistakes, "draw",
            "it gives another picture each time, so frames will not repeat; go by page->tick");
    } else if (stretch->frame != own) {
        FAIL(&stretch->fault, PF_ERROR_ARGUMENT,
             "tick %d looks different when drawn from a snapshot: draw shows something that "
             "changes outside the state, such as a static variable",
             sim->now.tick - 1);
    }
}

static void check_stretch(Sim *sim) {
    StateCheck *check = sim->state_check;
    Stretch *stretch = check->stretch;
    Outside now = look_outside(sim);
    bool suits_twin = check->twin.process && now.assets == check->at_twin.assets &&
                      (now.slot_reads == check->at_stretch.slot_reads ||
                       now.slot_changes == check->at_twin.slot_changes);
    /* In a window, a frame may also show the player's settings and devices. */
    stretch->has_frame = suits_twin && sim->options.headless && !check->draws_by_chance;
    uint64_t frame = stretch->has_frame ? hash_frame(sim) : 0;
    suits_twin &= look_outside(sim).assets == now.assets;
    TwinResult result = suits_twin ? pf__twin_run(&check->twin) : TWIN_ABSENT;
    if (result == TWIN_CRASHED) {
        FAIL(&stretch->fault, PF_ERROR_ARGUMENT,
             "ticks %d to %d crashed when run again from snapshots in a fresh process: the game "
             "uses something that changes outside the state, such as a static variable",
             sim->now.tick - stretch->ticks, sim->now.tick - 1);
    } else if (result == TWIN_ABSENT) {
        repeat_backwards(sim, &stretch->fault);
    } else if (stretch->has_frame && !stretch->fault.code) {
        compare_frames(sim, frame);
    }
    if (result == TWIN_DONE && !stretch->fault.code && sim->saves.layout) {
        check_other_run(check);
    }
    /* This leaves all as the last tick did. */
    if (result == TWIN_ABSENT && !stretch->fault.code) {
        repeat_tick(sim, stretch->ticks - 1, &stretch->fault);
    }
    stretch->ticks = 0;
}

/* ---- Following the run ---- */

static size_t size_of_snapshot(const Sim *sim) {
    return sizeof(Snapshot) + sim->game->snapshot_size(sim->game);
}

/* A struct keeps its size. Any other state is given room to grow. */
static bool open_check(Sim *sim) {
    StateCheck *check = sim->state_check = calloc(1, sizeof *check);
    if (!check) {
        return false;
    }
    const size_t growth = sim->game == &sim->struct_game.game ? 1 : 2;
    size_t units = size_of_snapshot(sim) * growth / sizeof(max_align_t) + 1;
    check->snapshot_size = units * sizeof(max_align_t);
    check->capacity =
        pf_clamp((int)(MAX_STRETCH_BYTES / check->snapshot_size), 1, MAX_STRETCH_TICKS);
    check->size = sizeof(Stretch) + (size_t)(check->capacity + 1) * check->snapshot_size;
    check->stretch = pf__shared_memory(check->size);
    return check->stretch != NULL;
}

static void close_if_outgrown(Sim *sim) {
    if (sim->state_check && size_of_snapshot(sim) > sim->state_check->snapshot_size) {
        pf__state_check_close(sim);
    }
}

void pf__state_check_begin_tick(Sim *sim) {
    close_if_outgrown(sim);
    if (!sim->state_check && !open_check(sim)) {
        pf__fail(sim->report, "--check-state: out of memory");
        pf__state_check_close(sim);
        return;
    }
    StateCheck *check = sim->state_check;
    if (check->stretch->ticks > 0) {
        return;
    }
    check->at_stretch = look_outside(sim);
    if (sim->now.tick == 0 || check->at_stretch.assets != check->at_twin.assets) {
        check->at_twin = check->at_stretch;
        pf__twin_close(&check->twin);
        pf__twin_open(&check->twin, check_in_twin, sim);
    }
    pf__snapshot_write(snapshot_at(check, 0), sim);
}

static void report(Sim *sim) {
    if (sim->state_check->stretch->fault.code) {
        pf__fail_with(sim->report, STATUS_FAILED, &sim->state_check->stretch->fault);
    }
}

void pf__state_check_end_tick(Sim *sim) {
    if (!sim->state_check || has_failed(sim->report)) {
        return;
    }
    const uint64_t hash = sim->layout.fields ? 0 : pf__game_hash(sim, NULL);
    close_if_outgrown(sim);
    StateCheck *check = sim->state_check;
    if (!check) {
        return;
    }
    Stretch *stretch = check->stretch;
    stretch->hashes[stretch->ticks] = hash;
    pf__snapshot_write(snapshot_at(check, ++stretch->ticks), sim);
    /* Snapshots do not hold the save slots, so no stretch reaches back past a write. */
    bool is_last =
        stretch->ticks == check->capacity || pf__saves_are_pending(sim) || pf__sim_is_over(sim);
    if (repeat_tick(sim, stretch->ticks - 1, &stretch->fault) && is_last) {
        check_stretch(sim);
    }
    report(sim);
}

void pf__state_check_close(Sim *sim) {
    StateCheck *check = sim->state_check;
    if (check) {
        pf__twin_close(&check->twin);
        pf__shared_memory_free(check->stretch, check->size);
        free(check);
        sim->state_check = NULL;
    }
}
