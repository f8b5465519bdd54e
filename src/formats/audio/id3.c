/* The text in ID3v2 tags: a title, and loop points that a converter kept as free text. */
#include "formats/audio/sound_tags.h"

#include "base/utf8.h"

enum { TEXT_SIZE = 256, UNSYNCHRONISED = 0x80, EXTENDED = 0x40, MAX_LOOP_TAGS = 8 };
enum { LATIN_1, UTF_16, UTF_16_BE, UTF_8 };

/* Unsynchronised bytes have a zero after each 0xFF, so that they do not look like MP3 frames. */
typedef struct Bytes {
    Reader reader;
    bool is_unsynchronised;
} Bytes;

static uint32_t read_number(Bytes *bytes, int size, int bits) {
    uint32_t value = 0;
    while (size-- > 0) {
        uint8_t byte = read_u8(&bytes->reader);
        if (byte == 0xFF && bytes->is_unsynchronised) {
            read_match(&bytes->reader, "\0", 1);
        }
        value = value << bits | byte;
    }
    return value;
}

/* Sizes count bytes as they are stored in version 4, and as they were before in the others. */
static Bytes read_frame(Bytes *tag, size_t size, bool counts_stored) {
    Bytes frame = *tag;
    for (; size > 0 && tag->is_unsynchronised && !counts_stored && !tag->reader.overrun; size--) {
        read_number(tag, 1, 8);
    }
    reader_skip(&tag->reader, size);
    frame.reader.size = tag->reader.position;
    return frame;
}

static uint32_t read_unit(Bytes *frame, int *encoding) {
    uint32_t unit = read_number(frame, *encoding == UTF_16 || *encoding == UTF_16_BE ? 2 : 1, 8);
    if (unit == 0xFEFF || unit == 0xFFFE) {
        *encoding = unit == 0xFEFF ? UTF_16_BE : UTF_16;
        unit = read_number(frame, 2, 8);
    }
    return *encoding == UTF_16 ? (unit >> 8 | unit << 8) & 0xFFFF : unit;
}

/* Up to a zero, as UTF-8. */
static Span read_text(Bytes *frame, int encoding, char text[TEXT_SIZE]) {
    size_t length = 0;
    for (uint32_t code; (code = read_unit(frame, &encoding)) != 0 && length + 4 <= TEXT_SIZE;) {
        if (code >> 10 == 0xD800 >> 10) {
            code = 0x10000 + ((code & 0x3FF) << 10 | (read_unit(frame, &encoding) & 0x3FF));
        }
        text[length] = (char)code;
        length += encoding == UTF_8 ? 1 : utf8_encode(code, text + length);
    }
    return (Span){text, length};
}

typedef struct Found {
    LoopTags loop;
    char values[MAX_LOOP_TAGS][TEXT_SIZE];
    int count;
} Found;

static void read_tag(Reader file, Found *found, Stream *stream) {
    int version = read_be16(&file) >> 8;
    int flags = read_u8(&file);
    Bytes tag = {file};
    uint32_t tag_size = read_number(&tag, 4, 7);
    tag = (Bytes){read_part(&tag.reader, tag_size), flags & UNSYNCHRONISED};
    int width = version == 2 ? 3 : 4;
    int bits = version == 4 ? 7 : 8;
    if (flags & EXTENDED) {
        read_frame(&tag, read_number(&tag, 4, bits) - (version == 4 ? 4 : 0), version == 4);
    }
    for (const uint8_t *name; (name = read_bytes(&tag.reader, (size_t)width)) && name[0];) {
        uint32_t size = read_number(&tag, width, bits);
        uint32_t form = read_number(&tag, version == 2 ? 0 : 2, 8) & 0xFF;
        Bytes frame = read_frame(&tag, size, version == 4);
        if (version == 4 && form < 4) { /* it may be unsynchronised alone, and state its size */
            frame.is_unsynchronised |= form >> 1;
            read_number(&frame, form & 1 ? 4 : 0, 7);
        } else if (form != 0) {
            continue; /* compressed or encrypted */
        }
        int encoding = (int)read_number(&frame, 1, 8);
        char text[TEXT_SIZE];
        if (memcmp(name, version == 2 ? "TT2" : "TIT2", (size_t)width) == 0) {
            Span title = read_text(&frame, encoding, text);
            if (title.length > 0) {
                pf__stream_set_title(stream, title.text, title.length);
            }
        } else if (memcmp(name, "TXXX", (size_t)width) == 0 && found->count < MAX_LOOP_TAGS) {
            Span key = read_text(&frame, encoding, text);
            Span value = read_text(&frame, encoding, found->values[found->count]);
            found->count += pf__loop_tags_note(&found->loop, key, value);
        }
    }
}

void pf__id3_apply(Reader file, Stream *stream) {
    Span title = pf__id3v1_title(file.data, file.size);
    pf__stream_set_title(stream, title.text, title.length);
    Found found = {0};
    for (Reader tag; (tag = pf__tags_next(&file)).data;) {
        if (read_match(&tag, "ID3", 3)) {
            read_tag(tag, &found, stream);
        }
    }
    pf__loop_tags_apply(&found.loop, stream, stream->rate);
}
