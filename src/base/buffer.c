#include "base/buffer.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

/* The caller sets the bytes. */
static uint8_t *extend_unset(Buffer *buffer, size_t size) {
    if (buffer->failed || size > SIZE_MAX / 4 - buffer->size) {
        buffer->failed = true;
        return NULL;
    }
    size_t needed = buffer->size + size + 1;
    if (needed > buffer->capacity || !buffer->data) {
        size_t capacity = needed > buffer->capacity * 2 ? needed : buffer->capacity * 2;
        uint8_t *data = realloc(buffer->data, capacity);
        if (!data) {
            buffer->failed = true;
            return NULL;
        }
        buffer->data = data;
        buffer->capacity = capacity;
    }
    uint8_t *added = buffer->data + buffer->size;
    added[size] = 0;
    buffer->size += size;
    return added;
}

uint8_t *pf__buffer_extend(Buffer *buffer, size_t size) {
    uint8_t *added = extend_unset(buffer, size);
    return added ? memset(added, 0, size) : NULL;
}

void pf__buffer_append(Buffer *buffer, const void *bytes, size_t size) {
    uint8_t *added = extend_unset(buffer, size);
    if (added && size > 0) {
        memcpy(added, bytes, size);
    }
}

void pf__buffer_printf_va(Buffer *buffer, const char *format, va_list arguments) {
    va_list trial;
    va_copy(trial, arguments);
    size_t length = (size_t)vsnprintf(NULL, 0, format, trial); /* a failure is too long to fit */
    va_end(trial);
    uint8_t *added = pf__buffer_extend(buffer, length);
    if (added) {
        vsnprintf((char *)added, length + 1, format, arguments);
    }
}

void pf__buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    pf__buffer_printf_va(buffer, format, arguments);
    va_end(arguments);
}

void pf__buffer_u8(Buffer *buffer, unsigned value) {
    uint8_t byte = (uint8_t)value;
    pf__buffer_append(buffer, &byte, 1);
}

void pf__buffer_le16(Buffer *buffer, unsigned value) {
    pf__buffer_u8(buffer, value);
    pf__buffer_u8(buffer, value >> 8);
}

void pf__buffer_le32(Buffer *buffer, uint32_t value) {
    pf__buffer_le16(buffer, value);
    pf__buffer_le16(buffer, value >> 16);
}

void pf__buffer_clear(Buffer *buffer) {
    buffer->size = 0;
    buffer->failed = false;
    if (buffer->data) {
        buffer->data[0] = 0;
    }
}

void pf__buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}

pf_bytes pf__buffer_finish(Buffer *buffer, pf_error *error) {
    if (!pf__buffer_extend(buffer, 0)) {
        pf__buffer_free(buffer);
        FAIL_MEMORY(error);
    }
    pf_bytes bytes = {buffer->data, buffer->size};
    *buffer = (Buffer){0};
    return bytes;
}

void *pf__grow(void *items, int *capacity, int count, size_t item_size) {
    if (items && count <= *capacity) {
        return items;
    }
    if (count < 0 || count > INT_MAX / 2 || (size_t)count > SIZE_MAX / 4 / item_size) {
        return NULL;
    }
    int wanted = count + count / 2 + 4;
    void *grown = realloc(items, (size_t)wanted * item_size);
    if (grown) {
        *capacity = wanted;
    }
    return grown;
}

void pf_bytes_free(pf_bytes *bytes) {
    if (bytes) {
        free(bytes->data);
        *bytes = (pf_bytes){0};
    }
}
