/* Each reduces its argument and sums a Taylor series, in double-double arithmetic where the last
 * bit needs it. */
#include "lua/game/reals.h"

#include <math.h>

#include <pageflip/base.h>

#define NOT_A_NUMBER ((double)NAN)
#define INFINITE ((double)INFINITY)

/* ---- Numbers of about 106 bits ---- */

typedef struct Wide {
    double high, low;
} Wide;

static const Wide half_pi = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};
static const Wide log_2 = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

static bool has_sign(double value) { return copysign(1, value) < 0; }

static Wide wide(double value) { return (Wide){value, 0}; }

static Wide negated(Wide a) { return (Wide){-a.high, -a.low}; }

static Wide exact_sum(double a, double b) {
    const double sum = a + b;
    const double part = sum - a;
    return (Wide){sum, (a - (sum - part)) + (b - part)};
}

static Wide halves(double value) {
    const double scaled = value * (0x1p27 + 1);
    const double high = scaled - (scaled - value);
    return (Wide){high, value - high};
}

static Wide exact_product(double a, double b) {
    const Wide x = halves(a);
    const Wide y = halves(b);
    const double product = a * b;
    return (Wide){product,
                  x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low};
}

static Wide add(Wide a, Wide b) {
    const Wide sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + (a.low + b.low));
}

static Wide multiply(Wide a, Wide b) {
    const Wide product = exact_product(a.high, b.high);
    return exact_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

static Wide divide(Wide a, Wide b) {
    const double guess = a.high / b.high;
    return exact_sum(guess, add(a, multiply(b, wide(-guess))).high / b.high);
}

/* ---- Series ---- */

static const double inverse_factorials[] = {1,
                                            1,
                                            1 / 2.,
                                            1 / 6.,
                                            1 / 24.,
                                            1 / 120.,
                                            1 / 720.,
                                            1 / 5040.,
                                            1 / 40320.,
                                            1 / 362880.,
                                            1 / 3628800.,
                                            1 / 39916800.,
                                            1 / 479001600.,
                                            1 / 6227020800.,
                                            1 / 87178291200.,
                                            1 / 1307674368000.,
                                            1 / 20922789888000.,
                                            1 / 355687428096000.,
                                            1 / 6402373705728000.};

/* 1/first! + x/(first + step)! + x^2/(first + 2 step)!... */
static double factorial_series(double x, int first, int step) {
    double sum = 0;
    for (int n = first + (PF_COUNT(inverse_factorials) - 1 - first) / step * step; n >= first;
         n -= step) {
        sum = sum * x + inverse_factorials[n];
    }
    return sum;
}

/* 1/first + x/(first + 2) + x^2/(first + 4)..., for an x within 1/32 of 0. */
static double odd_series(double x, int first) {
    double sum = 0;
    for (int n = first + 22; n >= first; n -= 2) {
        sum = sum * x + 1. / n;
    }
    return sum;
}

/* ---- Circles ---- */

typedef struct Reduced {
    Wide angle; /* within an eighth of a turn */
    int quarters;
} Reduced;

static Reduced reduce(double angle) {
    const double half_pi_rest = -0x1.f1976b7ed8fbcp-110;
    /* Beyond this, neighbouring numbers are far apart on the circle, and any answer will do. */
    angle = fabs(angle) > 0x1p48 ? fmod(angle, 4 * half_pi.high) : angle;
    const double count = floor(angle / half_pi.high + 0.5);
    const Wide first = exact_product(count, -half_pi.high);
    const Wide rest = add(exact_sum(angle + first.high, first.low),
                          multiply(wide(-count), (Wide){half_pi.low, half_pi_rest}));
    return (Reduced){rest, (int)(count - 4 * floor(count / 4))};
}

static Wide sine_of(Wide angle, int quarters) {
    const double x = angle.high;
    const Wide square = exact_product(x, x);
    const double s = square.high;
    Wide result;
    if (quarters % 2 == 0) {
        result = exact_sum(x, angle.low * (1 - s / 2) - x * s * factorial_series(-s, 3, 2));
    } else {
        result = add(exact_sum(1, -s / 2),
                     wide(s * s * factorial_series(-s, 4, 2) - (square.low / 2 + x * angle.low)));
    }
    return quarters % 4 < 2 ? result : negated(result);
}

double pf__real_sin(double angle) {
    if (!is_finite(angle) || angle == 0) {
        return angle == 0 ? angle : NOT_A_NUMBER;
    }
    const Reduced reduced = reduce(angle);
    return sine_of(reduced.angle, reduced.quarters).high;
}

double pf__real_cos(double angle) {
    if (!is_finite(angle)) {
        return NOT_A_NUMBER;
    }
    const Reduced reduced = reduce(angle);
    return sine_of(reduced.angle, reduced.quarters + 1).high;
}

double pf__real_tan(double angle) {
    if (!is_finite(angle) || angle == 0) {
        return angle == 0 ? angle : NOT_A_NUMBER;
    }
    const Reduced reduced = reduce(angle);
    return divide(sine_of(reduced.angle, reduced.quarters),
                  sine_of(reduced.angle, reduced.quarters + 1))
        .high;
}

/* Of a slope from 0 to 1, by way of the nearest quarter. */
static Wide gentle_angle(Wide slope) {
    static const Wide known[] = {{0, 0},
                                 {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
                                 {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
                                 {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
                                 {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55}};
    const int nearest = (int)(slope.high * 4 + 0.5);
    const Wide rest =
        divide(add(slope, wide(nearest / -4.)), add(wide(1), multiply(slope, wide(nearest / 4.))));
    const double square = rest.high * rest.high;
    return add(known[nearest], add(rest, wide(-rest.high * square * odd_series(-square, 3))));
}

/* Both are finite, and not both zero. */
static double angle_of(Wide y, Wide x) {
    const Wide up = has_sign(y.high) ? negated(y) : y;
    const Wide along = has_sign(x.high) ? negated(x) : x;
    Wide angle = up.high <= along.high ? gentle_angle(divide(up, along))
                                       : add(half_pi, negated(gentle_angle(divide(along, up))));
    if (has_sign(x.high)) {
        angle = add(add(half_pi, half_pi), negated(angle));
    }
    return copysign(angle.high, y.high);
}

double pf__real_atan2(double y, double x) {
    if (is_nan(x) || is_nan(y)) {
        return NOT_A_NUMBER;
    }
    if (!is_finite(x) || !is_finite(y)) {
        return angle_of(wide(copysign(is_finite(y) ? 0 : 1, y)),
                        wide(copysign(is_finite(x) ? 0 : 1, x)));
    }
    if (y == 0) {
        return angle_of(wide(y), wide(copysign(1, x)));
    }
    int scale = 0;
    frexp(fabs(x) > fabs(y) ? x : y, &scale);
    return angle_of(wide(ldexp(y, -scale)), wide(ldexp(x, -scale)));
}

/* The other side of a right triangle whose longest is 1. */
static Wide other_side(double side) {
    const Wide square = multiply(exact_sum(1, side), exact_sum(1, -side));
    const double root = sqrt(square.high);
    return root == 0 ? wide(0)
                     : exact_sum(root, add(square, exact_product(root, -root)).high / (2 * root));
}

double pf__real_asin(double sine) {
    return fabs(sine) <= 1 ? angle_of(wide(sine), other_side(sine)) : NOT_A_NUMBER;
}

double pf__real_acos(double cosine) {
    return fabs(cosine) <= 1 ? angle_of(other_side(cosine), wide(cosine)) : NOT_A_NUMBER;
}

/* ---- Powers ---- */

enum { MAX_POWER = 800 }; /* of e; beyond it is 0 or infinity */

static double exp_of(Wide power) {
    const double twos = floor(power.high / log_2.high + 0.5);
    const Wide rest = add(power, multiply(log_2, wide(-twos)));
    const Wide square = multiply(rest, rest);
    const double tail = square.high * rest.high * factorial_series(rest.high, 3, 1);
    const Wide half_square = {square.high / 2, square.low / 2 + tail};
    return ldexp(add(wide(1), add(rest, half_square)).high, (int)twos);
}

double pf__real_exp(double power) {
    if (is_nan(power) || fabs(power) > MAX_POWER) {
        return is_nan(power) ? NOT_A_NUMBER : power < 0 ? 0 : INFINITE;
    }
    return exp_of(wide(power));
}

static bool has_finite_log(double value) { return value > 0 && is_finite(value); }

/* log m = 2 (s + s^3/3 + s^5/5...), where s = (m - 1) / (m + 1). */
static Wide log_of(double value) {
    int twos = 0;
    double fraction = frexp(value, &twos);
    if (fraction < 0.7071) {
        fraction *= 2;
        twos--;
    }
    const Wide s = divide(wide(fraction - 1), exact_sum(fraction, 1));
    const Wide square = multiply(s, s);
    const Wide third = {0x1.5555555555555p-2, 0x1.5555555555555p-56};
    const Wide series = add(third, wide(square.high * odd_series(square.high, 5)));
    const Wide half = add(s, multiply(multiply(s, square), series));
    return add(multiply(log_2, wide(twos)), add(half, half));
}

double pf__real_log(double value) {
    if (!has_finite_log(value)) {
        return value == 0 ? -INFINITE : value > 0 ? value : NOT_A_NUMBER;
    }
    return log_of(value).high;
}

double pf__real_log_base(double value, double base) {
    if (!has_finite_log(value) || !has_finite_log(base) || base == 1) {
        return pf__real_log(value) / pf__real_log(base);
    }
    return divide(log_of(value), log_of(base)).high;
}

static double power_of_size(double size, double exponent) {
    enum { FEW = 64 };
    if (size == 1) {
        return 1;
    }
    if (exponent == 0.5) {
        return sqrt(size);
    }
    /* Multiplying is quicker, and gets a result that is half way between two numbers right. */
    if (exponent > 0 && exponent <= FEW && exponent == floor(exponent) && size > 0x1p-14 &&
        size < 0x1p14) {
        Wide result = wide(1);
        Wide factor = wide(size);
        for (int bits = (int)exponent; bits > 1; bits /= 2) {
            result = bits % 2 ? multiply(result, factor) : result;
            factor = multiply(factor, factor);
        }
        return multiply(result, factor).high;
    }
    const Wide log = has_finite_log(size) ? log_of(size) : wide(pf__real_log(size));
    return fabs(log.high * exponent) > MAX_POWER ? pf__real_exp(log.high * exponent)
                                                 : exp_of(multiply(log, wide(exponent)));
}

double pf__real_pow(double base, double exponent) {
    if (exponent == 0 || base == 1) {
        return 1;
    }
    if (exponent == 2) {
        return base * base;
    }
    const bool is_whole = exponent == floor(exponent);
    if (is_nan(base) || is_nan(exponent) || (!is_whole && has_finite_log(-base))) {
        return NOT_A_NUMBER;
    }
    const double size = power_of_size(fabs(base), exponent);
    return has_sign(base) && is_whole && exponent / 2 != floor(exponent / 2) ? -size : size;
}
