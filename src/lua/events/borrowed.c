#include "lua/events/borrowed.h"

bool pf__borrow_person(const pf_scripts *stage, int who) {
    uint16_t(*entry)[2] = stage->events->opaque.town.borrowed;
    uint16_t(*end)[2] = entry + PF_COUNT(stage->events->opaque.town.borrowed);
    pf_person person = pf_describe_person(stage->town, stage->people, who);
    int leader = person.held && !person.dealing ? person.partner : PF_NOBODY;
    if (!person.held || leader != PF_NOBODY) {
        while (entry != end && (*entry)[0]) {
            entry++;
        }
        if (entry == end) {
            return false;
        }
        (*entry)[0] = (uint16_t)(who + 1);
        (*entry)[1] = (uint16_t)(leader + 1);
    }
    pf_hold_person(stage->town, stage->people, who);
    return true;
}

void pf__keep_person(const pf_scripts *stage, int who) {
    for (int i = 0; i < PF_COUNT(stage->events->opaque.town.borrowed); i++) {
        uint16_t *entry = stage->events->opaque.town.borrowed[i];
        if (entry[0] == who + 1) {
            entry[0] = entry[1] = 0;
        }
    }
}

void pf__return_people(const pf_scripts *stage) {
    for (int i = 0; i < PF_COUNT(stage->events->opaque.town.borrowed); i++) {
        uint16_t *entry = stage->events->opaque.town.borrowed[i];
        if (entry[1]) {
            pf_follow_person(stage->town, stage->people, entry[0] - 1, entry[1] - 1);
        } else if (entry[0]) {
            pf_release_person(stage->town, stage->people, entry[0] - 1);
        }
        entry[0] = entry[1] = 0;
    }
}
