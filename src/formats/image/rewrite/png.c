/* The original's chunks stay in their order, round a new header, palette and pixels. */
#include <stdio.h>

#include "formats/data/inflate.h"
#include "formats/image/picture_pixels.h"
#include "formats/image/png/chunks.h"
#include "formats/image/rewrite/rewrite.h"

enum { HEADER_SIZE = 13, DEPTH = 8, COLOR_TYPE = 9, INTERLACE = 12 };
enum { HAS_COLOR = 2, INDEXED = 3, LOWER_CASE = 32 };

/* All zero if there is none. */
static PngChunk find_chunk(Reader file, const char *type) {
    reader_skip(&file, PNG_SIGNATURE_SIZE);
    for (PngChunk chunk; pf__png_next_chunk(&file, &chunk);) {
        if (pf__png_is_among(&chunk, type)) {
            return chunk;
        }
    }
    return (PngChunk){0};
}

static void copy_plain_chunks(Rewrite *job, const char *type) {
    Reader file = job->plain;
    reader_skip(&file, PNG_SIGNATURE_SIZE);
    for (PngChunk chunk; pf__png_next_chunk(&file, &chunk);) {
        if (pf__png_is_among(&chunk, type)) {
            append_rest(&job->out, chunk.whole);
        }
    }
}

static bool write_pixels(Rewrite *job, const uint8_t *header) {
    static const struct {
        int x, y, across, down;
    } passes[] = {{0, 0, 1, 1}, {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8},
                  {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    int bits = header[DEPTH];
    bool is_interlaced = header[INTERLACE];
    if (bits == 8 && !is_interlaced) {
        copy_plain_chunks(job, "IDAT");
        return true;
    }
    const pf_picture_frame *frame = job->picture->frames;
    Buffer rows = {0};
    for (int i = is_interlaced; i < (is_interlaced ? PF_COUNT(passes) : 1); i++) {
        int count = (frame->width - passes[i].x + passes[i].across - 1) / passes[i].across;
        for (int y = passes[i].y; count > 0 && y < frame->height; y += passes[i].down) {
            pf__buffer_u8(&rows, 0); /* no filter */
            pack_pixels(pf__buffer_extend(&rows, ((size_t)count * (size_t)bits + 7) / 8),
                        frame->indices + y * frame->width + passes[i].x, count, passes[i].across, 0,
                        bits);
        }
    }
    job->out.failed |= rows.failed;
    pf_bytes packed = pf__deflate(rows.data, rows.size, job->error);
    pf__png_write_chunk(&job->out, "IDAT", packed.data, packed.size);
    bool ok = packed.data != NULL;
    pf_bytes_free(&packed);
    pf__buffer_free(&rows);
    return ok;
}

/* Some programs store more colours than the pixels can reach, for a game to choose from. */
static void write_palette(Rewrite *job, const uint8_t *header) {
    Reader fresh = find_chunk(job->plain, "PLTE").body;
    Reader old = find_chunk(job->original, "PLTE").body;
    Buffer colors = {0};
    pf__buffer_append(&colors, fresh.data, fresh.size);
    if (fresh.size == 3U << header[DEPTH] && old.size > fresh.size && old.size <= 3 * 256) {
        pf__buffer_append(&colors, old.data + fresh.size, old.size - fresh.size);
    }
    if (colors.size > 0) {
        pf__png_write_chunk(&job->out, "PLTE", colors.data, colors.size);
    }
    job->out.failed |= colors.failed;
    pf__buffer_free(&colors);
    copy_plain_chunks(job, "tRNS");
}

static void choose_layout(Rewrite *job, const uint8_t *old, uint8_t *header) {
    int bits = old[DEPTH];
    if (header[COLOR_TYPE] != INDEXED || old[COLOR_TYPE] != INDEXED ||
        (bits != 1 && bits != 2 && bits != 4 && bits != 8)) {
        return;
    }
    pf_picture used = *job->picture;
    used.color_count = 1;
    size_t stored = find_chunk(job->plain, "PLTE").body.size;
    bool fits = pf__frame_color_count(&used, used.frames) <= 1 << bits &&
                (stored <= 3U << bits || stored <= find_chunk(job->original, "PLTE").body.size);
    header[DEPTH] = (uint8_t)(fits ? bits : 8);
    header[INTERLACE] = old[INTERLACE] == 1;
    job->loss->bits = fits ? 0 : bits;
}

/* Only a chunk whose last letter is in lower case is sure to hold for other pixels. Those that
 * merely describe the old ones, as Apple's index iDOT does, go unmissed. */
static void carry_chunk(Rewrite *job, const PngChunk *chunk, const uint8_t *old,
                        const uint8_t *header) {
    size_t color_count = find_chunk(job->plain, "PLTE").body.size / 3;
    bool is_alike = old[COLOR_TYPE] == header[COLOR_TYPE] &&
                    (old[COLOR_TYPE] == INDEXED || old[DEPTH] == header[DEPTH]);
    bool stays = false;
    if (pf__png_is_among(chunk, "sBIT bKGD hIST iDOT")) {
        bool is_index = pf__png_is_among(chunk, "bKGD") && chunk->body.size == 1;
        stays = is_alike && !pf__png_is_among(chunk, "iDOT") &&
                (!is_index || chunk->body.data[0] < color_count) &&
                (!pf__png_is_among(chunk, "hIST") || chunk->body.size == 2 * color_count);
    } else {
        stays = (chunk->type[0] & chunk->type[3] & LOWER_CASE) ||
                pf__png_is_among(chunk, "gAMA cHRM sRGB cICP mDCV cLLI sPLT tIME pCAL sCAL sTER") ||
                (pf__png_is_among(chunk, "iCCP") && (old[COLOR_TYPE] & HAS_COLOR));
        if (!stays) {
            snprintf(job->loss->dropped, sizeof job->loss->dropped, "its chunk %s", chunk->type);
        }
    }
    if (stays) {
        append_rest(&job->out, chunk->whole);
    }
}

bool pf__png_rewrite(Rewrite *job) {
    Reader old = find_chunk(job->original, "IHDR").body;
    Reader fresh = find_chunk(job->plain, "IHDR").body;
    if (old.size != HEADER_SIZE || fresh.size != HEADER_SIZE) {
        return true;
    }
    uint8_t header[HEADER_SIZE];
    memcpy(header, fresh.data, sizeof header);
    choose_layout(job, old.data, header);
    pf__buffer_append(&job->out, job->plain.data, PNG_SIGNATURE_SIZE);
    pf__png_write_chunk(&job->out, "IHDR", header, sizeof header);
    Reader file = job->original;
    reader_skip(&file, PNG_SIGNATURE_SIZE);
    bool ok = true;
    bool has_palette = false;
    bool has_pixels = false;
    for (PngChunk chunk;
         ok && pf__png_next_chunk(&file, &chunk) && !pf__png_is_among(&chunk, "IEND");) {
        if (pf__png_is_among(&chunk, "PLTE IDAT") && !has_palette) {
            write_palette(job, header);
            has_palette = true;
        }
        if (pf__png_is_among(&chunk, "IDAT") && !has_pixels) {
            ok = write_pixels(job, header);
            has_pixels = true;
        } else if (!pf__png_is_among(&chunk, "IHDR PLTE tRNS IDAT")) {
            carry_chunk(job, &chunk, old.data, header);
        }
    }
    copy_plain_chunks(job, "IEND");
    append_rest(&job->out, file);
    return ok;
}
