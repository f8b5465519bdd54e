/* GIF's compression. The codes are those that giflib would give, but it crosses a run of one colour
 * in a step, and most of a captured frame is runs. */
#ifndef PF_FORMATS_IMAGE_GIF_LZW_H
#define PF_FORMATS_IMAGE_GIF_LZW_H

#include "base/buffer.h"

typedef struct LzwTable LzwTable;

/* To free; NULL if memory ran out. */
LzwTable *pf__lzw_create(void);
/* Appends the codes for indices of `bits` bits, 2 to 8, with no lengths of blocks among them. There
 * must be at least one index. */
void pf__lzw_pack(LzwTable *table, const uint8_t *indices, size_t count, int bits, Buffer *out);

typedef enum LzwEnd { LZW_FULL, LZW_END_CODE, LZW_NO_MORE_CODES, LZW_WRONG_CODE } LzwEnd;

enum { LZW_SLACK = 2 }; /* bytes that are read after the codes */

/* Unpacks up to `*count` indices of `bits` bits, 0 to 8, and gives how many there were. */
LzwEnd pf__lzw_unpack(const uint8_t *codes, size_t size, int bits, uint8_t *indices, size_t *count);

#endif
