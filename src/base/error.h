/* Filling in a pf_error. Every call takes NULL for it. */
#ifndef PF_BASE_ERROR_H
#define PF_BASE_ERROR_H

#include <stdarg.h>

#include <pageflip/base.h>

/* Control characters become '?', so that text from a file cannot break the line. */
void pf__error_set(pf_error *error, pf_error_code code, int line, const char *format, ...)
    PF_PRINTF(4);
void pf__error_set_va(pf_error *error, pf_error_code code, int line, const char *format,
                      va_list arguments);

/* Puts "NAME: " or "NAME:LINE: " in front, for the layer that knows which file it was. */
void pf__error_name(pf_error *error, const char *name);

/* Each is false, for `return FAIL(...)`. They are macros so that analysers can see that. */
#define FAIL(error, code, ...) (pf__error_set(error, code, 0, __VA_ARGS__), pf__false())
#define FAIL_AT(error, line, ...)                                                                  \
    (pf__error_set(error, PF_ERROR_DAMAGED, line, __VA_ARGS__), pf__false())
#define FAIL_MEMORY(error) FAIL(error, PF_ERROR_MEMORY, "out of memory")
#define FAIL_IN(error, name) (pf__error_name(error, name), pf__false())
#define FAIL_ABOUT(error, name, code, ...)                                                         \
    (pf__error_set(error, code, 0, __VA_ARGS__), FAIL_IN(error, name))

/* In a function like printf, makes an error of `format` and the arguments after it. */
#define FORMAT_INTO(error, format)                                                                 \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        pf__error_set_va(error, PF_ERROR_ARGUMENT, 0, format, arguments);                          \
        va_end(arguments);                                                                         \
    } while (0)

/* Some libraries report a failed allocation as damage. Clear errno before calling one, and call
 * this after it has failed. */
void pf__blame_memory(pf_error *error);

/* A call, unlike a constant, may be left unused without a warning. */
static inline bool pf__false(void) { return false; }

#endif
