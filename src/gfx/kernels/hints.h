/* Hints to the compiler, for inner loops. */
#ifndef PF_GFX_KERNELS_HINTS_H
#define PF_GFX_KERNELS_HINTS_H

#if defined(__SANITIZE_ADDRESS__)
#define IS_SANITIZED 1
#elif defined(__has_feature)
#define IS_SANITIZED __has_feature(address_sanitizer)
#else
#define IS_SANITIZED 0
#endif

/* For a function whose constant arguments must fold away, or whose call would cost too much. In a
 * debug build, or under AddressSanitizer, all those copies would take minutes to compile. */
#if defined(__GNUC__) && defined(__OPTIMIZE__) && !IS_SANITIZED
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE static __attribute__((noinline))
#define INLINES_ALL __attribute__((flatten))
#define UNROLL_4 _Pragma("GCC unroll 4")
#if defined(__clang__)
/* Given a count, Clang unrolls before it inlines, and leaves short loops rolled for good. */
#pragma clang diagnostic ignored "-Wpass-failed"
#define UNROLL_FULLY _Pragma("clang loop unroll(full)")
#else
#define UNROLL_FULLY _Pragma("GCC unroll 32")
#endif
#else
#define ALWAYS_INLINE static inline
#define NEVER_INLINE static
#define INLINES_ALL
#define UNROLL_4
#define UNROLL_FULLY
#endif

/* Hides where a value came from, so that the compiler uses it as written. Left alone, GCC picks
 * indexed addresses and lane extractions, which cost Intel's cores twice the micro-operations, and
 * branches that cannot be predicted. */
#if defined(__GNUC__) && !defined(__wasm__)
#define OPAQUE(value) __asm__("" : "+r"(value))
#else
#define OPAQUE(value) (void)(value)
#endif

#endif
