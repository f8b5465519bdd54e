#ifndef PF_OS_DOS_QUICK_MATH_H
#define PF_OS_DOS_QUICK_MATH_H

/* The base is taken to be 2. */
double pf__quick_pow(double two, double power);
/* Of a value above 0. */
double pf__quick_log(double value);

#endif
