/* What saves and replays must know of the types of modules above this one. They are stored, so
 * these never change unseen: each of those modules asserts that its type agrees. */
#ifndef PF_SIM_FIELDS_STORED_TYPES_H
#define PF_SIM_FIELDS_STORED_TYPES_H

/* Sizes and places are in bytes, and each place holds an int32_t. */
enum {
    EVENTS_SIZE = 8536,
    EVENTS_RUNNING_AT = 2792,
    VARIABLE_SIZE = 48,
    VARIABLES_CAPACITY_AT = 44,
    FLOW_SIZE_AT = 8, /* its columns, and then its rows */
    PERSON_SIZE = 64,
    PEOPLE_HEAD_ITEMS = 6,
    PEOPLE_LAYOUT_AT = 0,
    PEOPLE_CAPACITY_AT = 8,
    SPOT_SIZE = 12
};

enum { PEOPLE_LAYOUT = 1, MAX_PEOPLE = 60000 };

#endif
