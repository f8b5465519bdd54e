/* The people that an event holds, who are given back when it ends. */
#ifndef PF_LUA_BORROWED_H
#define PF_LUA_BORROWED_H

#include <pageflip/script.h>

/* Holds a person until the event ends. False if it holds too many. */
bool pf__borrow_person(const pf_scripts *stage, int who);
/* What the script has ordered then outlasts it. */
void pf__keep_person(const pf_scripts *stage, int who);
/* Gives each back to their schedule or their leader. */
void pf__return_people(const pf_scripts *stage);

#endif
