/* The original's comments and application blocks, its loop count among them, go back in before the
 * images that they stood before. */
#include "formats/image/gif_library.h"
#include "formats/image/rewrite/rewrite.h"

enum { FLAGS = 10, BACKGROUND = 11, ASPECT = 12, HAS_COLORS = 0x80, INTERLACED = 0x40 };
enum { COLOR_RESOLUTION = 0x70, EXTENSION = '!', IMAGE = ',', TRAILER = ';' };
enum { PLAIN_TEXT = 1, CONTROL = 0xF9 };

typedef struct Block {
    int kind, label; /* an image's label is its flags */
    size_t start;
} Block;

static int color_count_of(int flags) { return flags & HAS_COLORS ? 2 << (flags & 7) : 0; }

static void skip_header(Reader *file) {
    reader_seek(file, FLAGS);
    reader_skip(file, 2 + 3 * (size_t)color_count_of(read_u8(file)));
}

/* False at the trailer, or where the file is cut off. Stray bytes between blocks are common. */
static bool next_block(Reader *file, Block *block) {
    do {
        *block = (Block){.start = file->position};
        block->kind = read_u8(file);
    } while (!file->overrun && block->kind != EXTENSION && block->kind != IMAGE &&
             block->kind != TRAILER);
    if (block->kind == TRAILER) {
        return false;
    }
    reader_skip(file, block->kind == IMAGE ? 8 : 0);
    block->label = read_u8(file);
    reader_skip(file, block->kind == IMAGE ? 3 * (size_t)color_count_of(block->label) + 1 : 0);
    for (size_t size = read_u8(file); size > 0; size = read_u8(file)) {
        reader_skip(file, size);
    }
    return !file->overrun;
}

/* A still picture that has gained frames loops, unless it says how often. */
static GifStyle style_of(const Rewrite *job) {
    Reader file = job->original;
    GifStyle style = {0};
    int images = 0;
    bool has_loop_count = false;
    skip_header(&file);
    for (Block block; next_block(&file, &block);) {
        Reader name = reader_of(file.data + block.start + 2, file.position - block.start - 2);
        has_loop_count |=
            read_match(&name, "\13NETSCAPE2.0", 12) || read_match(&name, "\13ANIMEXTS1.0", 12);
        style.interlaced |= block.kind == IMAGE && (block.label & INTERLACED);
        images += block.kind == IMAGE;
    }
    style.loops = images <= 1 && !has_loop_count && job->picture->frame_count > 1;
    style.keeps_zero_delays = images > 1;
    return style;
}

/* Up to its next image; false if there is none. */
static bool carry_extensions(Rewrite *job) {
    for (Block block; next_block(&job->original, &block);) {
        if (block.kind == IMAGE) {
            return true;
        }
        if (block.label == PLAIN_TEXT) {
            strcpy(job->loss->dropped, "the text that it lays over its frames");
        } else if (block.label != CONTROL) {
            append_since(&job->out, &job->original, block.start);
        }
    }
    return false;
}

static void write_header(Rewrite *job, Reader *fresh) {
    skip_header(fresh);
    append_since(&job->out, fresh, 0);
    if (!job->out.failed) {
        uint8_t *header = job->out.data;
        const uint8_t *old = job->original.data;
        header[FLAGS] ^= (header[FLAGS] ^ old[FLAGS]) & COLOR_RESOLUTION;
        header[ASPECT] = old[ASPECT];
        if (old[BACKGROUND] < color_count_of(header[FLAGS])) {
            header[BACKGROUND] = old[BACKGROUND];
        }
    }
}

bool pf__gif_rewrite(Rewrite *job) {
    if (job->original.size <= ASPECT) {
        return true;
    }
    Buffer encoded = {0};
    bool ok = pf__gif_encode_as(job->picture, style_of(job), &encoded, job->error);
    job->out.failed |= encoded.failed;
    if (ok && !encoded.failed) {
        Reader fresh = reader_of(encoded.data, encoded.size);
        write_header(job, &fresh);
        skip_header(&job->original);
        bool has_more = true;
        for (Block block; next_block(&fresh, &block);) {
            if (block.kind == EXTENSION && block.label == CONTROL) {
                has_more = has_more && carry_extensions(job);
            }
            append_since(&job->out, &fresh, block.start);
        }
        while (has_more) {
            has_more = carry_extensions(job);
        }
        pf__buffer_u8(&job->out, TRAILER);
        append_rest(&job->out, job->original);
    }
    pf__buffer_free(&encoded);
    return ok;
}
