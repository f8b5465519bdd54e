#include "sim/saves/save.h"

#include "base/error.h"
#include "base/reader.h"

#define MAGIC "PFSV"
enum { SAVE_VERSION = 2 };

static uint64_t checksum(SaveContents contents, uint32_t version) {
    uint64_t hash = pf_hash(contents.data.text, contents.data.length, version);
    return version > 1 ? pf_hash(contents.notes.text, contents.notes.length, hash) : hash;
}

void pf__save_encode(Buffer *file, SaveContents contents) {
    uint64_t hash = checksum(contents, SAVE_VERSION);
    pf__buffer_append(file, MAGIC, 4);
    pf__buffer_le32(file, SAVE_VERSION);
    pf__buffer_le32(file, (uint32_t)contents.data.length);
    pf__buffer_le32(file, (uint32_t)hash);
    pf__buffer_le32(file, (uint32_t)(hash >> 32));
    pf__buffer_append(file, contents.data.text, contents.data.length);
    pf__buffer_append(file, contents.notes.text, contents.notes.length);
}

/* They go into replays as they are, so they must stay words of one line there. */
static bool are_plain_words(Span notes) {
    for (size_t i = 0; i < notes.length; i++) {
        if ((unsigned char)notes.text[i] < ' ' || notes.text[i] == '#' || notes.text[i] == ';') {
            return false;
        }
    }
    for (Span word; (word = pf__span_word(&notes, "")).length > 0;) {
        if (!memchr(word.text, '=', word.length)) {
            return false;
        }
    }
    return true;
}

bool pf__save_decode(const void *bytes, size_t size, SaveContents *contents, pf_error *error) {
    Reader reader = reader_of(bytes, size);
    if (!read_match(&reader, MAGIC, 4)) {
        return FAIL(error, PF_ERROR_DAMAGED, "is not a save file");
    }
    uint32_t version = read_le32(&reader);
    if (version > SAVE_VERSION) {
        return FAIL(error, PF_ERROR_UNSUPPORTED,
                    "is a save of version %u; this game reads up to version %d", version,
                    SAVE_VERSION);
    }
    contents->data.length = read_le32(&reader);
    uint64_t hash = read_le32(&reader);
    hash |= (uint64_t)read_le32(&reader) << 32;
    contents->data.text = (const char *)read_bytes(&reader, contents->data.length);
    if (reader.overrun) {
        return FAIL(error, PF_ERROR_DAMAGED, "is cut off");
    }
    contents->notes = (Span){(const char *)bytes + reader.position, reader_left(&reader)};
    if ((version < 2 && contents->notes.length > 0) || hash != checksum(*contents, version)) {
        return FAIL(error, PF_ERROR_DAMAGED, "does not match its checksum");
    }
    return are_plain_words(contents->notes) || FAIL(error, PF_ERROR_DAMAGED, "has damaged notes");
}

Span pf__save_note(Span notes, const char *key) {
    for (Span word; (word = pf__span_word(&notes, "")).length > 0;) {
        if (pf__span_is(pf__span_cut(&word, '='), key) && word.text) {
            return word;
        }
    }
    return span_of("");
}
