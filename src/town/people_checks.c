/* Mistakes in the calls that take people. */
#include "town/people.h"

#include "base/mistakes.h"

static const char *resident_name(const void *residents, int index) {
    return ((const Resident *)residents)[index].name;
}

static const char *trade_name(const void *trades, int index) {
    return ((const Trade *)trades)[index].name;
}

Names pf__person_names(const pf_town *town) {
    return (Names){resident_name, town->residents, town->resident_count};
}

Names pf__trade_names(const pf_town *town) {
    return (Names){trade_name, town->trades, town->trade_count};
}

Names pf__faction_names(const pf_town *town) {
    return pf__names_in(town->factions, town->faction_count);
}

void pf__check_people(const pf_town *town, const pf_people *people, const char *call) {
    const Head *head = (const Head *)people;
    if (!town) {
        return;
    }
    if (!head || head->layout != PEOPLE_LAYOUT) {
        pf__mistake(NULL, call, "these people were never started; call pf_start_people in init");
    } else if (head->capacity < town->resident_count) {
        pf__mistake(NULL, call,
                    "these people were started with a capacity of %d, and the town now has %d",
                    (int)head->capacity, town->resident_count);
    }
}

bool pf__check_person(const pf_town *town, int who, const char *call) {
    bool exists = who >= 0 && who < town->resident_count;
    if (!exists && who != PF_NOBODY) {
        pf__doubt(NULL, call, "there is no person %d; the town has 0 to %d", who,
                  town->resident_count - 1);
    }
    return exists;
}
