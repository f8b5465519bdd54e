/* The calls that GCC makes for integers. Its own library needs a Pentium Pro. */
#include <stdint.h>

/* The top half of `dividend` must be less than `divisor`. */
static uint32_t divide_narrow(uint64_t dividend, uint32_t divisor, uint32_t *remainder) {
    uint32_t quotient = 0;
    uint32_t rest = 0;
    __asm__("divl %4"
            : "=a"(quotient), "=d"(rest)
            : "a"((uint32_t)dividend), "d"((uint32_t)(dividend >> 32)), "rm"(divisor));
    *remainder = rest;
    return quotient;
}

static inline uint64_t divide(uint64_t a, uint64_t b, uint64_t *remainder) {
    uint32_t rest = (uint32_t)(a >> 32);
    if (b >> 32 == 0) {
        uint32_t high = rest < b ? 0 : divide_narrow(rest, (uint32_t)b, &rest);
        uint32_t low = divide_narrow((uint64_t)rest << 32 | (uint32_t)a, (uint32_t)b, &rest);
        *remainder = rest;
        return (uint64_t)high << 32 | low;
    }
    /* The divisor's top 32 bits give a quotient that is right, or one too high. */
    int spare = __builtin_clz((uint32_t)(b >> 32));
    uint32_t quotient = divide_narrow(a >> 1, (uint32_t)(b << spare >> 32), &rest) >> (31 - spare);
    quotient -= quotient > 0;
    *remainder = a - quotient * b;
    if (*remainder >= b) {
        *remainder -= b;
        return (uint64_t)quotient + 1;
    }
    return quotient;
}

static uint64_t size_of(int64_t value) { return value < 0 ? -(uint64_t)value : (uint64_t)value; }

static inline int64_t divide_signed(int64_t a, int64_t b, int64_t *remainder) {
    uint64_t rest = 0;
    uint64_t quotient = divide(size_of(a), size_of(b), &rest);
    *remainder = (int64_t)(a < 0 ? -rest : rest);
    return (int64_t)((a < 0) != (b < 0) ? -quotient : quotient);
}

/* NOLINTBEGIN(bugprone-reserved-identifier): GCC's names */

uint64_t __udivmoddi4(uint64_t a, uint64_t b, uint64_t *rest) { return divide(a, b, rest); }
uint64_t __udivdi3(uint64_t a, uint64_t b) { return divide(a, b, &(uint64_t){0}); }
int64_t __divmoddi4(int64_t a, int64_t b, int64_t *rest) { return divide_signed(a, b, rest); }
int64_t __divdi3(int64_t a, int64_t b) { return divide_signed(a, b, &(int64_t){0}); }

uint64_t __umoddi3(uint64_t a, uint64_t b) {
    divide(a, b, &a);
    return a;
}

int64_t __moddi3(int64_t a, int64_t b) {
    divide_signed(a, b, &a);
    return a;
}

int __popcountsi2(uint32_t bits) {
    int count = 0;
    for (; bits; bits &= bits - 1) {
        count++;
    }
    return count;
}

int __popcountdi2(uint64_t bits) {
    return __popcountsi2((uint32_t)bits) + __popcountsi2((uint32_t)(bits >> 32));
}

int __ctzdi2(uint64_t bits) {
    return (uint32_t)bits ? __builtin_ctz((uint32_t)bits)
                          : 32 + __builtin_ctz((uint32_t)(bits >> 32));
}

/* NOLINTEND(bugprone-reserved-identifier) */
