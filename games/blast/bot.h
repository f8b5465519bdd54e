/* Computer players. They see what a person sees, and make the same moves. */
#ifndef BLAST_BOT_H
#define BLAST_BOT_H

#include "round.h"

typedef enum Skill { SLEEPY, SHARP, FIERCE, SKILLS } Skill;

typedef struct Bot {
    int32_t target; /* the cell that it is walking to; 0 for none */
    int32_t rest;   /* ticks until it thinks again */
    int32_t bored;  /* decisions since it last dropped a bomb */
} Bot;

Move bot_move(Bot *bot, const Round *round, int seat, int skill, pf_rng *rng);

#endif
