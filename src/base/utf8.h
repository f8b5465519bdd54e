/* Writing UTF-8. To read it, see pf__utf8_next. */
#ifndef PF_BASE_UTF8_H
#define PF_BASE_UTF8_H

#include <pageflip/base.h>

/* Writes a character in 1 to 4 bytes, and returns how many. */
static inline size_t utf8_encode(uint32_t code, char *out) {
    size_t more = (size_t)(code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (size_t i = more; i > 0; i--, code >>= 6) {
        out[i] = (char)(0x80 | (code & 0x3F));
    }
    out[0] = (char)(more ? 0xFF80U >> more | code : code);
    return more + 1;
}

#endif
