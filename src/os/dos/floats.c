/* The calls that GCC makes for floats. Values come and go as their bits. */
#include "os/dos/floats.h"

#include "os/dos/soft_float.h"

static bool has_coprocessor;

void pf__use_coprocessor(void) {
    const uint16_t rounds_as_doubles = 0x027F;
    __asm__ volatile("fninit; fldcw %0" : : "m"(rounds_as_doubles));
    has_coprocessor = true;
}

/* Where the coprocessor puts a result. As words, since a uint64_t would have the stack aligned. */
typedef struct Result {
    uint32_t words[2];
} Result;

static inline uint64_t bits_of(FloatFormat format, Result result) {
    return format == SINGLE ? result.words[0] : (uint64_t)result.words[1] << 32 | result.words[0];
}

/* A double that is below the normal range is rounded twice, and the coprocessor has its own rule
 * for NaNs, so those must be done again in integers. */
static inline bool is_trusted(FloatFormat format, uint64_t bits) {
    const uint32_t one = 1U << format % 32; /* in the exponent */
    uint32_t size = top_word(format, bits) & INT32_MAX;
    return size - 2 * one < (1U << 31) - 3 * one || (bits & ~sign_bit(format)) == 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses): GCC's names */

/* `size` is the assembler's letter for the format. */
#define ARITHMETIC(name, Bits, format, size, operation, in_integers)                               \
    static __attribute__((noinline)) Bits name##_in_integers(Bits a, Bits b) {                     \
        return (Bits)in_integers;                                                                  \
    }                                                                                              \
    Bits name(Bits a, Bits b) {                                                                    \
        if (has_coprocessor) {                                                                     \
            Result result;                                                                         \
            __asm__("fld" size " %1; " operation size " %2; fstp" size " %0"                       \
                    : "=m"(result)                                                                 \
                    : "m"(a), "m"(b));                                                             \
            if (is_trusted(format, bits_of(format, result))) {                                     \
                return (Bits)bits_of(format, result);                                              \
            }                                                                                      \
        }                                                                                          \
        return name##_in_integers(a, b);                                                           \
    }

#define COMPARISON(name, Bits, format, unordered)                                                  \
    int name(Bits a, Bits b) { return soft_compare(format, a, b, unordered); }

#define CALLS_FOR(mode, Bits, format, size)                                                        \
    ARITHMETIC(__add##mode##3, Bits, format, size, "fadd", pf__soft_add(format, a, b))             \
    ARITHMETIC(__sub##mode##3, Bits, format, size, "fsub",                                         \
               pf__soft_add(format, a, bits_are_nan(format, b) ? b : b ^ sign_bit(format)))        \
    ARITHMETIC(__mul##mode##3, Bits, format, size, "fmul", pf__soft_multiply(format, a, b))        \
    ARITHMETIC(__div##mode##3, Bits, format, size, "fdiv", pf__soft_divide(format, a, b))          \
    COMPARISON(__eq##mode##2, Bits, format, 1)                                                     \
    COMPARISON(__ne##mode##2, Bits, format, 1)                                                     \
    COMPARISON(__lt##mode##2, Bits, format, 1)                                                     \
    COMPARISON(__le##mode##2, Bits, format, 1)                                                     \
    COMPARISON(__gt##mode##2, Bits, format, -1)                                                    \
    COMPARISON(__ge##mode##2, Bits, format, -1)                                                    \
    int __unord##mode##2(Bits a, Bits b) { return soft_compare(format, a, b, 2) == 2; }            \
    Bits __neg##mode##2(Bits a) { return a ^ (Bits)sign_bit(format); }                             \
    int32_t __fix##mode##si(Bits a) { return soft_to_int32(format, a); }                           \
    uint32_t __fixuns##mode##si(Bits a) { return (uint32_t)pf__soft_to_integer(format, a, 63); }   \
    int64_t __fix##mode##di(Bits a) { return (int64_t)pf__soft_to_integer(format, a, 63); }        \
    uint64_t __fixuns##mode##di(Bits a) { return pf__soft_to_integer(format, a, 64); }             \
    Bits __floatundi##mode(uint64_t a) { return (Bits)pf__soft_from_integer(format, false, a); }   \
    Bits __floatdi##mode(int64_t a) {                                                              \
        return (Bits)pf__soft_from_integer(format, a < 0, a < 0 ? -(uint64_t)a : (uint64_t)a);     \
    }                                                                                              \
    Bits __floatunsi##mode(uint32_t a) { return __floatundi##mode(a); }                            \
    Bits __floatsi##mode(int32_t a) {                                                              \
        if (!has_coprocessor) {                                                                    \
            return __floatdi##mode(a);                                                             \
        }                                                                                          \
        Result result;                                                                             \
        __asm__("fildl %1; fstp" size " %0" : "=m"(result) : "m"(a));                              \
        return (Bits)bits_of(format, result);                                                      \
    }

CALLS_FOR(sf, uint32_t, SINGLE, "s")
CALLS_FOR(df, uint64_t, DOUBLE, "l")

uint64_t __extendsfdf2(uint32_t a) { return pf__soft_convert(DOUBLE, SINGLE, a); }
uint32_t __truncdfsf2(uint64_t a) { return (uint32_t)pf__soft_convert(SINGLE, DOUBLE, a); }

/* NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses) */
