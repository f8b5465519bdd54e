/* Blast with no drawing. Its own names would clash with those inside the library. */
#ifndef PF_BENCH_BLAST_H
#define PF_BENCH_BLAST_H

#include <pageflip.h>

extern const pf_config blast_config;
extern const uint32_t blast_bomb_action; /* as a bit */

#endif
