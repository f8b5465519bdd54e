#ifndef PF_FORMATS_DATA_UTF16_H
#define PF_FORMATS_DATA_UTF16_H

#include <pageflip/base.h>

/* A copy of a text file in UTF-8 with no BOM, to free, with a zero after it. UTF-16 is known by its
 * BOM. No bytes for a binary file, or if memory ran out, which alone sets the error. */
pf_bytes pf__text_as_utf8(const void *bytes, size_t size, pf_error *error);

#endif
