/* Deflating whole files with libdeflate, which is several times as fast as zlib. */
#ifndef PF_CONVERT_DEFLATE_H
#define PF_CONVERT_DEFLATE_H

#include "assets/zip_file.h"

/* NULL if this build has no libdeflate, or memory ran out. */
Deflater *deflater_create(void);
/* NULL is ignored. */
void deflater_destroy(Deflater *deflater);

#endif
