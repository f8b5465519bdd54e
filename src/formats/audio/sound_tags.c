/* Tags were made for MP3, but taggers put them before and after any file. Each is found by its own
 * lengths, since a picture inside one can hold any signature. */
#include "formats/audio/sound_tags.h"

enum { ID3V1_BYTES = 128, ID3V1_EXTRA_BYTES = 227, ID3V1_TITLE_BYTES = 30, ID3V1_TEXT_END = 97 };
enum { ID3V2_HEADER_BYTES = 10, ID3V2_HAS_FOOTER = 0x10, APE_HEADER_BYTES = 32 };
enum { MAX_OLD_LYRICS_BYTES = 5100 + 20 };

/* Each of these gives the size of a whole tag, or 0 if there is none. */

/* An ID3v2 footer is the header again, with its name backwards. */
static size_t id3v2_size(Reader at, const char *name) {
    bool is_named = read_match(&at, name, 3);
    int version = read_u8(&at);
    reader_skip(&at, 1);
    bool has_footer = read_u8(&at) & ID3V2_HAS_FOOTER && version == 4;
    uint32_t bits = read_be32(&at);
    if (!is_named || at.overrun || version < 2 || version > 4 || bits & 0x80808080) {
        return 0;
    }
    size_t size = 0;
    for (int shift = 24; shift >= 0; shift -= 8) {
        size = size << 7 | (bits >> shift & 0x7F);
    }
    return size + (has_footer ? 2U : 1U) * ID3V2_HEADER_BYTES;
}

/* From its header or its footer, whose count leaves the header out. */
static size_t ape_size(Reader at) {
    bool is_named = read_match(&at, "APETAGEX", 8);
    reader_skip(&at, 4);
    size_t size = read_le32(&at) & INT32_MAX;
    reader_skip(&at, 4);
    bool has_header = read_le32(&at) >> 31;
    return is_named && !at.overrun ? size + (has_header ? APE_HEADER_BYTES : 0) : 0;
}

/* Three letters could be samples, so text has to follow them. */
static size_t id3v1_size(Reader at) {
    if (reader_left(&at) < ID3V1_BYTES || !read_match(&at, "TAG", 3)) {
        return 0;
    }
    for (int i = 3; i < ID3V1_TEXT_END; i++) {
        uint8_t letter = read_u8(&at);
        if (letter > 0 && letter < ' ') {
            return 0;
        }
    }
    return ID3V1_BYTES;
}

/* The last `count` bytes, or none if there are fewer. */
static Reader tail(Reader file, size_t count) {
    reader_seek(&file, count <= file.size ? file.size - count : file.size);
    return file;
}

static bool has_from_end(Reader file, size_t count, const char *text) {
    file = tail(file, count);
    return read_match(&file, text, strlen(text));
}

/* Version 2 ends with its size in six digits. Version 1 has to be searched. */
static size_t lyrics_size(Reader file) {
    int64_t stated = 0;
    if (has_from_end(file, 9, "LYRICS200") && file.size >= 15 &&
        pf__span_int((Span){(const char *)file.data + file.size - 15, 6}, 0, 999999, &stated)) {
        return has_from_end(file, (size_t)stated + 15, "LYRICSBEGIN") ? (size_t)stated + 15 : 0;
    }
    for (size_t size = 20; has_from_end(file, 9, "LYRICSEND") && size <= MAX_OLD_LYRICS_BYTES;
         size++) {
        if (has_from_end(file, size, "LYRICSBEGIN")) {
            return size;
        }
    }
    return 0;
}

static size_t first_tag_size(Reader at) {
    size_t size = id3v2_size(at, "ID3");
    return size ? size : ape_size(at);
}

static size_t last_tag_size(Reader file) {
    size_t size = ape_size(tail(file, APE_HEADER_BYTES));
    size = size ? size : id3v2_size(tail(file, ID3V2_HEADER_BYTES), "3DI");
    size = size ? size : lyrics_size(file);
    if (size || !id3v1_size(tail(file, ID3V1_BYTES))) {
        return size;
    }
    bool is_extended = has_from_end(file, ID3V1_BYTES + ID3V1_EXTRA_BYTES, "TAG+");
    return ID3V1_BYTES + (is_extended ? ID3V1_EXTRA_BYTES : 0);
}

Reader pf__tags_next(Reader *file) {
    Reader next = *file;
    while (read_match(&next, "\0", 1)) {
    }
    size_t size = first_tag_size(next);
    if (size == 0) {
        return (Reader){0};
    }
    *file = next;
    return read_part(file, size);
}

void pf__tags_skip(Reader *file) {
    while (pf__tags_next(file).data) {
    }
}

size_t pf__tags_trim(const uint8_t *bytes, size_t size, size_t min_size) {
    for (;;) {
        size_t tag = last_tag_size(reader_of(bytes, size));
        if (tag == 0 || tag > size || size - tag < min_size) {
            return size;
        }
        size -= tag;
    }
}

Span pf__id3v1_title(const uint8_t *bytes, size_t size) {
    if (!id3v1_size(tail(reader_of(bytes, size), ID3V1_BYTES))) {
        return span_of("");
    }
    return (Span){(const char *)bytes + size - ID3V1_BYTES + 3, ID3V1_TITLE_BYTES};
}
