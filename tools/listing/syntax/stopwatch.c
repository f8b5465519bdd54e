/* Finds where a program times its own work.
 *
 * Work that took a 286 seconds takes less than one tick of the clock here, and a program that
 * divides by the time would divide by zero. So a reading that is later subtracted starts a
 * stopwatch, and one that is subtracted from waits until the clock has moved. */
#include "listing/syntax/parser.h"

/* In microseconds. */
enum { TICK = 54926, HUNDREDTH = 10000, SECOND = 1000000 };

void learn_clocks(Program *program) {
    static const struct {
        const char *names;
        int step;
    } clocks[] = {{"clock biostime _bios_timeofday rawclock", TICK},
                  {"gettime _dos_gettime ftime _ftime gettimeofday", HUNDREDTH},
                  {"time", SECOND}};
    for (int i = 0; i < PF_COUNT(clocks); i++) {
        for (Span rest = span_of(clocks[i].names); rest.length > 0;) {
            name_of(program, pf__span_word(&rest, ""))->clock_step = clocks[i].step;
        }
    }
}

bool is_clock_address(int64_t number) { return number == 0x46C || number == 0x40006C; }

void note_clock_read(Parser *parser, Value *value, int step) {
    value->clock_step = parser->clock_step = step ? step : TICK;
}

static void watch(Parser *parser, const Value *reading, bool stops, bool starts) {
    /* In a loop's condition, the program is waiting, not measuring. */
    if (reading->clock_step && (stops || starts) && !parser->is_loop_test && !parser->is_static) {
        wrap(parser, reading,
             text_of(parser->program, "(pf_dos_stopwatch(%d, %d), ",
                     stops ? reading->clock_step : 0, starts),
             ")");
    }
}

void time_subtraction(Parser *parser, const Value *left, const Value *right) {
    if (right->root && !right->is_constant && !parser->is_loop_test) {
        right->root->flags |= NAME_SUBTRAHEND;
        if (left->root) {
            left->root->flags |= NAME_MINUEND;
        }
        watch(parser, left, true, false);
    }
}

void time_assignment(Parser *parser, Name *target, const Value *value) {
    if (target && value->is_constant && is_clock_address(value->number)) {
        target->flags |= NAME_CLOCK_POINTER;
    } else if (target) {
        target->flags |= value->is_clock_address ? NAME_CLOCK_POINTER : 0;
        watch(parser, value, target->flags & NAME_MINUEND, target->flags & NAME_SUBTRAHEND);
    }
}
