/* The functions of <math.h> that each C library rounds in its own way, made of the steps that IEEE
 * 754 fixes. Each is within an ulp, and powers and logarithms are exact where the answer is. Their
 * bits are in replays, so they must never change. */
#ifndef PF_LUA_GAME_REALS_H
#define PF_LUA_GAME_REALS_H

#include <stdbool.h>

/* MinGW's macros for these draw warnings. */
static inline bool is_nan(double value) { return value != value; }
static inline bool is_finite(double value) { return !is_nan(value * 0); }

double pf__real_sin(double angle);
double pf__real_cos(double angle);
double pf__real_tan(double angle);
double pf__real_asin(double sine);
double pf__real_acos(double cosine);
double pf__real_atan2(double y, double x);
double pf__real_exp(double power);
double pf__real_log(double value);
double pf__real_log_base(double value, double base);
double pf__real_pow(double base, double exponent);

#endif
