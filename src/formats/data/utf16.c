#include "formats/data/utf16.h"

#include "base/buffer.h"
#include "base/reader.h"
#include "base/span.h"
#include "base/utf8.h"

static uint32_t read_unit(Reader *file, bool is_little) {
    return is_little ? read_le16(file) : read_be16(file);
}

static bool append_utf16(Buffer *out, Reader file, bool is_little) {
    while (reader_left(&file) >= 2) {
        uint32_t code = read_unit(&file, is_little);
        if (code >> 11 == 0xD800 >> 11) {
            Reader after = file;
            uint32_t low = read_unit(&after, is_little);
            bool is_pair = code < 0xDC00 && low >> 10 == 0xDC00 >> 10;
            code = is_pair ? 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF)) : UTF8_REPLACEMENT;
            file = is_pair ? after : file;
        }
        if (code == 0) {
            return false;
        }
        char encoded[4];
        pf__buffer_append(out, encoded, utf8_encode(code, encoded));
    }
    return true;
}

pf_bytes pf__text_as_utf8(const void *bytes, size_t size, pf_error *error) {
    Reader file = reader_of(bytes, size);
    Buffer out = {0};
    bool is_little = read_match(&file, "\xFF\xFE", 2);
    if (is_little || read_match(&file, "\xFE\xFF", 2)) {
        if (!append_utf16(&out, file, is_little)) {
            pf__buffer_free(&out);
            return (pf_bytes){0};
        }
    } else if (size == 0 || memchr(bytes, 0, size)) {
        return (pf_bytes){0};
    } else {
        read_match(&file, "\xEF\xBB\xBF", 3);
        pf__buffer_append(&out, file.data + file.position, reader_left(&file));
    }
    return pf__buffer_finish(&out, error);
}
