/* Floats in integers, against this machine's own. */
#include "support/support.h"

#include "os/dos/soft_float.h"

enum { TRIALS = 300000 };

/* Often at an end of the range, with few digits, or close to `near`, where rounding is hardest. */
static uint64_t any_bits(pf_rng *rng, FloatFormat format, uint64_t near) {
    uint64_t digits = ((uint64_t)1 << format) - 1;
    uint64_t bits = (uint64_t)pf_rng_next(rng) << 32 | pf_rng_next(rng);
    uint64_t one = infinity_bits(format) / 2 & ~digits;
    const uint64_t fields[] = {bits, 0, infinity_bits(format), one, near & ~digits};
    uint64_t field = fields[pf_rng_range(rng, 0, PF_COUNT(fields) - 1)] & infinity_bits(format);
    field += (uint64_t)(pf_rng_range(rng, 0, 1) * pf_rng_range(rng, -66, 66)) << format;
    const uint64_t parts[] = {bits, 0, digits, bits << pf_rng_range(rng, 0, (int)format), near + 1};
    return (bits & sign_bit(format)) | (field & infinity_bits(format)) |
           (parts[pf_rng_range(rng, 0, PF_COUNT(parts) - 1)] & digits);
}

static void assert_same(FloatFormat format, uint64_t found, uint64_t wanted) {
    if (!bits_are_nan(format, found) || !bits_are_nan(format, wanted)) {
        assert_int_equal(found, wanted);
    }
}

#define CHECK_FORMAT(name, Type, Bits, format, Other, OtherBits, other)                            \
    TEST(name) {                                                                                   \
        typedef union {                                                                            \
            Type value;                                                                            \
            Bits bits;                                                                             \
        } Both;                                                                                    \
        typedef union {                                                                            \
            Other value;                                                                           \
            OtherBits bits;                                                                        \
        } Converted;                                                                               \
        pf_rng rng = pf_rng_seed(format);                                                          \
        for (int trial = 0; trial < TRIALS; trial++) {                                             \
            const Both a = {.bits = (Bits)any_bits(&rng, format, 0)};                              \
            const Both b = {.bits = (Bits)any_bits(&rng, format, a.bits)};                         \
            const Type x = a.value;                                                                \
            const Type y = b.value;                                                                \
            assert_same(format, pf__soft_add(format, a.bits, b.bits), (Both){x + y}.bits);         \
            assert_same(format, pf__soft_multiply(format, a.bits, b.bits), (Both){x * y}.bits);    \
            assert_same(format, pf__soft_divide(format, a.bits, b.bits), (Both){x / y}.bits);      \
            assert_same(other, pf__soft_convert(other, format, a.bits),                            \
                        (Converted){(Other)x}.bits);                                               \
            assert_int_equal(soft_compare(format, a.bits, b.bits, 2), x<y ? -1 : x> y ? 1          \
                                                                      : x == y        ? 0          \
                                                                                      : 2);               \
            if (x > (Type)INT64_MIN && x < (Type)INT64_MAX) {                                      \
                assert_int_equal(pf__soft_to_integer(format, a.bits, 63), (int64_t)x);             \
            }                                                                                      \
            bool fits = x > (Type)INT32_MIN && x < -(Type)INT32_MIN;                               \
            assert_int_equal(soft_to_int32(format, a.bits), fits ? (int32_t)x : INT32_MIN);        \
            uint64_t whole = any_bits(&rng, DOUBLE, 0) >> pf_rng_range(&rng, 0, 63);               \
            assert_same(format, pf__soft_from_integer(format, false, whole),                       \
                        (Both){(Type)whole}.bits);                                                 \
        }                                                                                          \
    }

CHECK_FORMAT(floats_agree, float, uint32_t, SINGLE, double, uint64_t, DOUBLE)
CHECK_FORMAT(doubles_agree, double, uint64_t, DOUBLE, float, uint32_t, SINGLE)

RUN_TESTS(cmocka_unit_test(floats_agree), cmocka_unit_test(doubles_agree))
