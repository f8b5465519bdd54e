/* Ogg pages, as RFC 3533 lays them out. */
#include "formats/audio/ogg.h"

#include "base/error.h"

enum { FIRST_PAGE = 2, LAST_PAGE = 4 };
enum { CHECKSUM_AT = 22, FULL_SEGMENT = 255, FLAC_PREFIX_BYTES = 9 };

typedef struct Page {
    Reader all, lacing, body;
    int flags;
    uint32_t serial;
    bool is_whole;
} Page;

static uint32_t checksum_of(const uint8_t *page, size_t size) {
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        sum ^= i >= CHECKSUM_AT && i < CHECKSUM_AT + 4 ? 0 : (uint32_t)page[i] << 24;
        for (int bit = 0; bit < 8; bit++) {
            sum = sum << 1 ^ (sum >> 31 ? 0x04C11DB7U : 0);
        }
    }
    return sum;
}

static bool next_page(Reader *file, Page *page) {
    while (!read_match(file, "OggS\0", 5)) {
        if (!read_bytes(file, 1)) {
            return false;
        }
    }
    size_t start = file->position - 5;
    page->flags = read_u8(file);
    reader_skip(file, 8); /* the time */
    page->serial = read_le32(file);
    reader_skip(file, 4);
    uint32_t checksum = read_le32(file);
    page->lacing = read_part(file, read_u8(file));
    size_t size = 0;
    for (size_t i = 0; i < page->lacing.size; i++) {
        size += page->lacing.data[i];
    }
    page->body = read_part(file, size);
    page->all = reader_of(file->data + start, file->position - start);
    /* Decoders check each sum, so it is needed here only where the page's length is in doubt. */
    Reader after = *file;
    page->is_whole = !file->overrun && (reader_left(file) == 0 || read_match(&after, "OggS", 4) ||
                                        checksum == checksum_of(page->all.data, page->all.size));
    return true;
}

/* How much of a page belongs to the packet that it starts with, and whether that goes on. */
static size_t first_packet_size(const Page *page, bool *goes_on) {
    size_t size = 0;
    *goes_on = true;
    for (size_t i = 0; i < page->lacing.size && *goes_on; i++) {
        size += page->lacing.data[i];
        *goes_on = page->lacing.data[i] == FULL_SEGMENT;
    }
    return size;
}

static OggCodec codec_of(Reader packet) {
    if (read_match(&packet, "\1vorbis", 7)) {
        return OGG_VORBIS;
    }
    if (read_match(&packet, "OpusHead", 8)) {
        return OGG_OPUS;
    }
    return read_match(&packet, "\177FLAC", 5) ? OGG_FLAC : OGG_NONE;
}

/* In each codec the comments are the second packet, which starts the second page. */
static bool take_comments(OggLink *link, const Page *page) {
    static const size_t prefixes[] = {[OGG_VORBIS] = 7, [OGG_OPUS] = 8, [OGG_FLAC] = 4};
    bool goes_on = false;
    Reader part = reader_of(page->body.data, first_packet_size(page, &goes_on));
    reader_skip(&part, link->comments.size == 0 ? prefixes[link->codec] : 0);
    part = read_part(&part, reader_left(&part));
    pf__buffer_append(&link->comments, part.data, part.size);
    return goes_on;
}

static void take_page(OggLink *link, const Page *page) {
    Reader part = link->codec == OGG_FLAC ? page->body : page->all;
    reader_skip(&part, link->codec == OGG_FLAC && link->file.size == 0 ? FLAC_PREFIX_BYTES : 0);
    part = read_part(&part, reader_left(&part));
    pf__buffer_append(&link->file, part.data, part.size);
}

/* The first pages of a link's streams come together, before any other. */
bool pf__ogg_read_link(Reader *file, OggLink *link, pf_error *error) {
    *link = (OggLink){0};
    uint32_t serial = 0;
    bool is_under_way = false;
    bool wants_comments = true;
    bool has_ended = false;
    Page page;
    while (next_page(file, &page)) {
        bool is_first = page.flags & FIRST_PAGE;
        if (!page.is_whole) {
            if (link->codec && !has_ended) {
                return FAIL(error, PF_ERROR_DAMAGED, "is cut off or damaged, in an Ogg page");
            }
        } else if (is_first && is_under_way) {
            file->position -= page.all.size;
            break;
        } else if (is_first && !link->codec) {
            link->codec = codec_of(page.body);
            serial = page.serial;
            if (link->codec) {
                take_page(link, &page);
            }
        } else if (!is_first && link->codec && page.serial == serial) {
            take_page(link, &page);
            wants_comments = wants_comments && take_comments(link, &page);
            has_ended = page.flags & LAST_PAGE;
            is_under_way = true;
        }
    }
    return (!link->file.failed && !link->comments.failed) || FAIL_MEMORY(error);
}

void pf__ogg_free_link(OggLink *link) {
    pf__buffer_free(&link->file);
    pf__buffer_free(&link->comments);
}
