/* Memory that grows: a byte buffer for writers, and capacity in any array. */
#ifndef PF_BASE_BUFFER_H
#define PF_BASE_BUFFER_H

#include <stdarg.h>

#include <pageflip/base.h>

/* Starts zeroed. Once memory runs out, appends do nothing, so a writer checks only at the end. */
typedef struct Buffer {
    uint8_t *data; /* a zero byte follows the contents */
    size_t size, capacity;
    bool failed;
} Buffer;

/* Appends `size` zero bytes and returns them; NULL once failed. */
uint8_t *pf__buffer_extend(Buffer *buffer, size_t size);
void pf__buffer_append(Buffer *buffer, const void *bytes, size_t size);
void pf__buffer_printf(Buffer *buffer, const char *format, ...) PF_PRINTF(2);
void pf__buffer_printf_va(Buffer *buffer, const char *format, va_list arguments);
void pf__buffer_u8(Buffer *buffer, unsigned value);
void pf__buffer_le16(Buffer *buffer, unsigned value);
void pf__buffer_le32(Buffer *buffer, uint32_t value);
/* Empties it, keeping its memory. */
void pf__buffer_clear(Buffer *buffer);
void pf__buffer_free(Buffer *buffer);
/* Hands the contents over and zeroes the buffer; no bytes if memory ran out. */
pf_bytes pf__buffer_finish(Buffer *buffer, pf_error *error);

/* Returns `items`, perhaps moved, with capacity for `count`; NULL, leaving them alone, on failure.
 */
void *pf__grow(void *items, int *capacity, int count, size_t item_size);

#endif
