/* What tunes a module on DOS, against this machine's C library. */
#include "support/support.h"

#include <math.h>

#include "os/dos/quick_math.h"

/* A cent is 6e-4. */
#define MAX_ERROR 2e-8

TEST(powers_of_two_agree) {
    for (int step = -40000; step <= 40000; step++) {
        double power = step / 1237.0;
        assert_true(fabs(pf__quick_pow(2, power) / pow(2, power) - 1) < MAX_ERROR);
    }
    assert_true(pf__quick_pow(2, 0) == 1 && pf__quick_pow(2, -3) == 0.125);
    assert_true(isfinite(pf__quick_pow(2, 5000)) && pf__quick_pow(2, -5000) > 0);
}

TEST(logarithms_agree) {
    for (int step = -40000; step <= 40000; step++) {
        double value = pow(1.0007, step);
        assert_true(fabs(pf__quick_log(value) - log(value)) < MAX_ERROR);
    }
    assert_true(pf__quick_log(1) == 0 && pf__quick_log(4) == log(4));
}

RUN_TESTS(cmocka_unit_test(powers_of_two_agree), cmocka_unit_test(logarithms_agree))
