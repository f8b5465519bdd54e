/* The calls that GCC makes for floats. This file alone of ours is compiled for the coprocessor. */
#include "os/dos/floats.h"

#include "os/dos/soft_float.h"

static bool has_coprocessor;

void pf__use_coprocessor(void) {
    const uint16_t rounds_as_doubles = 0x027F;
    __asm__ volatile("fninit; fldcw %0" : : "m"(rounds_as_doubles));
    has_coprocessor = true;
}

/* NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses): GCC's names */

/* Values come and go as their bits. A double that is below the normal range would be rounded twice,
 * and the coprocessor has its own rule for NaNs, so those are done again in integers. */
#define ARITHMETIC(name, Type, Bits, format, operator, in_integers)                                \
    Bits name(Bits a, Bits b) {                                                                    \
        if (has_coprocessor) {                                                                     \
            typedef union {                                                                        \
                Bits bits;                                                                         \
                Type value;                                                                        \
            } Both;                                                                                \
            volatile Both result;                                                                  \
            result.value = (Both){a}.value operator(Both){b}.value;                                \
            Bits bits = result.bits;                                                               \
            Bits size = bits & (Bits)~sign_bit(format);                                            \
            if (size - ((Bits)2 << format) < (Bits)infinity_bits(format) - ((Bits)2 << format) ||  \
                size == 0) {                                                                       \
                return bits;                                                                       \
            }                                                                                      \
        }                                                                                          \
        return (Bits)in_integers;                                                                  \
    }

#define COMPARISON(name, Bits, format, unordered)                                                  \
    int name(Bits a, Bits b) { return soft_compare(format, a, b, unordered); }

#define CALLS_FOR(mode, Type, Bits, format)                                                        \
    ARITHMETIC(__add##mode##3, Type, Bits, format, +, pf__soft_add(format, a, b))                  \
    ARITHMETIC(__sub##mode##3, Type, Bits, format, -,                                              \
               pf__soft_add(format, a, bits_are_nan(format, b) ? b : b ^ sign_bit(format)))        \
    ARITHMETIC(__mul##mode##3, Type, Bits, format, *, pf__soft_multiply(format, a, b))             \
    ARITHMETIC(__div##mode##3, Type, Bits, format, /, pf__soft_divide(format, a, b))               \
    COMPARISON(__eq##mode##2, Bits, format, 1)                                                     \
    COMPARISON(__ne##mode##2, Bits, format, 1)                                                     \
    COMPARISON(__lt##mode##2, Bits, format, 1)                                                     \
    COMPARISON(__le##mode##2, Bits, format, 1)                                                     \
    COMPARISON(__gt##mode##2, Bits, format, -1)                                                    \
    COMPARISON(__ge##mode##2, Bits, format, -1)                                                    \
    int __unord##mode##2(Bits a, Bits b) { return soft_compare(format, a, b, 2) == 2; }            \
    Bits __neg##mode##2(Bits a) { return a ^ (Bits)sign_bit(format); }                             \
    int32_t __fix##mode##si(Bits a) { return (int32_t)pf__soft_to_integer(format, a, 31); }        \
    uint32_t __fixuns##mode##si(Bits a) { return (uint32_t)pf__soft_to_integer(format, a, 63); }   \
    int64_t __fix##mode##di(Bits a) { return (int64_t)pf__soft_to_integer(format, a, 63); }        \
    uint64_t __fixuns##mode##di(Bits a) { return pf__soft_to_integer(format, a, 64); }             \
    Bits __floatundi##mode(uint64_t a) { return (Bits)pf__soft_from_integer(format, false, a); }   \
    Bits __floatdi##mode(int64_t a) {                                                              \
        return (Bits)pf__soft_from_integer(format, a < 0, a < 0 ? -(uint64_t)a : (uint64_t)a);     \
    }                                                                                              \
    Bits __floatunsi##mode(uint32_t a) { return __floatundi##mode(a); }                            \
    Bits __floatsi##mode(int32_t a) {                                                              \
        volatile union {                                                                           \
            Bits bits;                                                                             \
            Type value;                                                                            \
        } result;                                                                                  \
        if (!has_coprocessor) {                                                                    \
            return __floatdi##mode(a);                                                             \
        }                                                                                          \
        result.value = (Type)a;                                                                    \
        return result.bits;                                                                        \
    }

CALLS_FOR(sf, float, uint32_t, SINGLE)
CALLS_FOR(df, double, uint64_t, DOUBLE)

uint64_t __extendsfdf2(uint32_t a) { return pf__soft_convert(DOUBLE, SINGLE, a); }
uint32_t __truncdfsf2(uint64_t a) { return (uint32_t)pf__soft_convert(SINGLE, DOUBLE, a); }

/* NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses) */
