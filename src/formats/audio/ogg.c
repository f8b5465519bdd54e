/* Ogg pages, as RFC 3533 lays them out. */
#include "formats/audio/ogg.h"

#include <stdio.h>

#include "base/error.h"

enum { FIRST_PAGE = 2, LAST_PAGE = 4 };
enum { CHECKSUM_AT = 22, SEGMENT_COUNT_AT = 26, FULL_SEGMENT = 255, MAX_SEGMENTS = 255 };
enum { FLAC_PREFIX_BYTES = 9 };

typedef struct Page {
    Reader all, lacing, body;
    int flags;
    int64_t granule;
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
    uint64_t low = read_le32(file);
    page->granule = (int64_t)((uint64_t)read_le32(file) << 32 | low);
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
    link->last_granule = page->granule >= 0 ? page->granule : link->last_granule;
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

int64_t pf__ogg_last_page_frames(Reader file) {
    int64_t granules[2] = {0};
    for (Page page; next_page(&file, &page);) {
        if (page.granule >= 0) {
            granules[0] = granules[1];
            granules[1] = page.granule;
        }
    }
    return granules[1] > granules[0] ? granules[1] - granules[0] : 0;
}

static void append_comment(Buffer *packet, const char *name, int value) {
    char text[32];
    int length = snprintf(text, sizeof text, "%s=%d", name, value);
    pf__buffer_le32(packet, (uint32_t)length);
    pf__buffer_append(packet, text, (size_t)length);
}

static Buffer comments_with_loop(Reader old, int start, int end) {
    Buffer packet = {0};
    reader_skip(&old, 7);
    reader_skip(&old, read_le32(&old));
    pf__buffer_append(&packet, old.data, old.position);
    pf__buffer_le32(&packet, read_le32(&old) + 2);
    append_comment(&packet, "LOOPSTART", start);
    append_comment(&packet, "LOOPLENGTH", end - start);
    pf__buffer_append(&packet, old.data + old.position, reader_left(&old));
    return packet;
}

/* Appends a page with another packet in place of its first, which has `old_size` bytes. */
static void append_changed_page(Buffer *out, const Page *page, size_t old_size, Buffer packet) {
    size_t start = out->size;
    size_t old_segments = old_size / FULL_SEGMENT + 1;
    size_t segments = packet.size / FULL_SEGMENT + 1;
    pf__buffer_append(out, page->all.data, SEGMENT_COUNT_AT);
    pf__buffer_u8(out, (unsigned)(page->lacing.size - old_segments + segments));
    for (size_t i = 1; i <= segments; i++) {
        pf__buffer_u8(out, i < segments ? FULL_SEGMENT : (unsigned)(packet.size % FULL_SEGMENT));
    }
    pf__buffer_append(out, page->lacing.data + old_segments, page->lacing.size - old_segments);
    pf__buffer_append(out, packet.data, packet.size);
    pf__buffer_append(out, page->body.data + old_size, page->body.size - old_size);
    uint32_t checksum = out->failed ? 0 : checksum_of(out->data + start, out->size - start);
    for (size_t i = 0; i < 4 && !out->failed; i++) {
        out->data[start + CHECKSUM_AT + i] = (uint8_t)(checksum >> 8 * i);
    }
}

bool pf__ogg_add_loop(Buffer *out, Reader file, int start, int end, pf_error *error) {
    Page first;
    Page second;
    bool goes_on = true;
    bool has_pages = next_page(&file, &first) && next_page(&file, &second) && second.is_whole;
    size_t size = has_pages ? first_packet_size(&second, &goes_on) : 0;
    if (goes_on || second.lacing.size == MAX_SEGMENTS) {
        return FAIL(error, PF_ERROR_LIMIT, "has no space in its Ogg comments for a loop");
    }
    Buffer packet = comments_with_loop(reader_of(second.body.data, size), start, end);
    pf__buffer_append(out, first.all.data, first.all.size);
    append_changed_page(out, &second, size, packet);
    pf__buffer_append(out, file.data + file.position, reader_left(&file));
    bool ok = !packet.failed && !out->failed;
    pf__buffer_free(&packet);
    return ok || FAIL_MEMORY(error);
}

/* Vorbis has the centre between left and right, and the bass last. */
int pf__ogg_channel(int channel, int channels) {
    static const char *const orders[] = {
        [3] = "021", [5] = "02134", [6] = "021534", [7] = "0216534", [8] = "02175634"};
    return channels < PF_COUNT(orders) && orders[channels] ? orders[channels][channel] - '0'
                                                           : channel;
}
