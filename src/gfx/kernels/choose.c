#include <stdlib.h>

#include "base/error.h"
#include "base/span.h"
#include "gfx/kernels/kernels.h"

#if HAVE_X86_KERNELS && defined(_MSC_VER)
#include <intrin.h>

/* The system has to save the wide registers too, which it says through XGETBV. */
static bool has_features(unsigned state, unsigned in_ebx, unsigned in_ecx) {
    enum { XSAVE_AND_AVX = 3 << 27 };
    int registers[4];
    __cpuid(registers, 1);
    if ((registers[2] & XSAVE_AND_AVX) != XSAVE_AND_AVX || (_xgetbv(0) & state) != state) {
        return false;
    }
    __cpuidex(registers, 7, 0);
    return ((unsigned)registers[1] & in_ebx) == in_ebx &&
           ((unsigned)registers[2] & in_ecx) == in_ecx;
}

static bool has_avx2(void) { return has_features(0x06, 1U << 5, 0); }

/* AVX2, BMI2, F, BW and VL; VBMI and VBMI2. */
static bool has_avx512(void) {
    return has_features(0xE6, 1U << 5 | 1U << 8 | 1U << 16 | 1U << 30 | 1U << 31,
                        1U << 1 | 1U << 6);
}
#elif HAVE_X86_KERNELS
static bool has_avx2(void) {
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2");
}

static bool has_avx512(void) {
    return has_avx2() && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi") &&
           __builtin_cpu_supports("avx512vbmi2");
}
#endif

/* Slowest first. */
static const KernelSet sets[] = {
    {"scalar", &pf__scalar_kernels},
#if HAVE_WORD_KERNELS
    {"words", &pf__word_kernels},
#else
    {"words"},
#endif
#if HAVE_X86_KERNELS
    {"sse2", &pf__sse2_kernels},
    {"avx2", &pf__avx2_kernels, has_avx2},
    {"avx512", &pf__avx512_kernels, has_avx512},
#else
    {"sse2"},
    {"avx2"},
    {"avx512"},
#endif
#if HAVE_NEON_KERNELS
    {"neon", &pf__neon_kernels},
#else
    {"neon"},
#endif
#if HAVE_WASM_KERNELS
    {"wasm", &pf__wasm_kernels},
#else
    {"wasm"},
#endif
};

static bool is_usable(const KernelSet *set) {
    return set->kernels && (!set->runs_here || set->runs_here());
}

static const KernelSet *fastest_set(void) {
    const KernelSet *set = &sets[PF_COUNT(sets) - 1];
    while (!is_usable(set)) {
        set--;
    }
    return set;
}

static const KernelSet *named_set(Span name, pf_error *error) {
    for (int i = 0; i < PF_COUNT(sets); i++) {
        if (!pf__span_is(name, sets[i].name)) {
            continue;
        }
        if (is_usable(&sets[i])) {
            return &sets[i];
        }
        FAIL(error, PF_ERROR_UNSUPPORTED, "this %s lacks the %s kernels; the fastest here is %s",
             sets[i].kernels ? "CPU" : "build", sets[i].name, fastest_set()->name);
        return NULL;
    }
    FAIL(error, PF_ERROR_ARGUMENT,
         "'%.*s' is not a kernel set; the names are scalar, words, sse2, avx2, avx512, neon and "
         "wasm",
         SPAN_ARGS(name));
    return NULL;
}

const KernelSet *pf__choose_kernels(const char *name, pf_error *error) {
    if (name && *name) {
        return named_set(span_of(name), error);
    }
    const char *variable = getenv("PAGEFLIP_KERNELS");
    Span wanted = pf__span_trim(span_of(variable ? variable : ""));
    const KernelSet *set = wanted.length > 0 ? named_set(wanted, error) : fastest_set();
    if (!set) {
        pf__error_name(error, "PAGEFLIP_KERNELS");
    }
    return set;
}

const Kernels *pf__color_kernels(void) {
#if HAVE_X86_KERNELS && defined(_MSC_VER)
    return &pf__sse2_kernels; /* there, asking the CPU can take microseconds */
#elif HAVE_X86_KERNELS
    return has_avx2() ? &pf__avx2_kernels : &pf__sse2_kernels;
#else
    return fastest_set()->kernels;
#endif
}

const SceneKernels *pf__scene_kernels(const Kernels *set) {
#if HAVE_WORD_KERNELS
    set = set == &pf__word_kernels ? &pf__scalar_kernels : set;
#endif
    if (set == &pf__scalar_kernels) {
        return NULL;
    }
#if HAVE_X86_KERNELS && defined(__GNUC__)
    return set == &pf__avx512_kernels ? &pf__avx512_scene_kernels
           : set == &pf__avx2_kernels ? &pf__avx2_scene_kernels
                                      : &pf__sse2_scene_kernels;
#elif HAVE_NEON_KERNELS
    return &pf__neon_scene_kernels;
#elif HAVE_WASM_KERNELS
    return &pf__wasm_scene_kernels;
#else
    return NULL;
#endif
}
