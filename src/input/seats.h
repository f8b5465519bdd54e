/* Which player each gamepad is. A seat remembers its pad, which gets it back when it returns. */
#ifndef PF_INPUT_SEATS_H
#define PF_INPUT_SEATS_H

#include <pageflip/input.h>

/* Hashes. Two pads of one model may differ in nothing but the port that they are in. */
typedef struct PadIdentity {
    uint64_t model; /* with the serial number, if there is one */
    uint64_t port;
} PadIdentity;

typedef struct Seat {
    bool taken;
    int number; /* the back end's, of the pad that has it */
    PadIdentity last;
} Seat;

/* Seats a pad; -1 if all are taken. */
int pf__seat_take(Seat seats[PF_MAX_PLAYERS], PadIdentity pad);

#endif
