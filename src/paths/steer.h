/* Steering on a slanted map, for the calls of steer.c. */
#ifndef PF_PATHS_STEER_H
#define PF_PATHS_STEER_H

#include "paths/flow.h"

bool pf__approach_slanted(pf_body *body, const CellLayout *layout, pf_point cell, pf_fixed speed);
bool pf__follow_slanted(pf_body *body, const Flow *flow, pf_fixed speed);

#endif
