/* Takes from a PNG what its pixels depend on, by libpng's rules. libspng is stricter, and would
 * refuse a file for a chunk that nothing here needs. */
#ifndef PF_FORMATS_IMAGE_PNG_SIFT_H
#define PF_FORMATS_IMAGE_PNG_SIFT_H

#include "base/buffer.h"
#include "base/reader.h"

typedef struct PngChunks {
    Buffer essentials; /* a PNG file, to free. Any damage that matters is still in it. */
    Reader palette;    /* all of its colours, though the pixels may not reach so many */
    const char *ignored_transparency; /* what is wrong with the tRNS chunk; or NULL */
    bool is_animated;
} PngChunks;

PngChunks pf__png_sift(Reader file);

#endif
