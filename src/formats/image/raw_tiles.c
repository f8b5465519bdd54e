/* A tile bank: index bytes with no header, one tile after another. */
#include "formats/image/picture_codecs.h"

bool pf__raw_decode(Decoding *job) {
    pf_size tile = job->options.tile;
    if (!pf__picture_check_size(tile.width, tile.height, 1, job->error)) {
        return false;
    }
    size_t area = (size_t)tile.width * (size_t)tile.height;
    size_t count = job->file.size / area;
    if (count == 0) {
        return FAIL_DAMAGED(job, "has %zu bytes, but one %dx%d tile takes %zu", job->file.size,
                            tile.width, tile.height, area);
    }
    if (!pf__picture_check_size(tile.width, tile.height, (int64_t)count, job->error)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        pf_picture_frame *frame = pf__decoding_add_indexed(job, tile.width, tile.height,
                                                           given_palette_or(job, pf_vga_palette()));
        if (!frame) {
            return false;
        }
        memcpy(frame->indices, job->file.data + i * area, area);
    }
    if (job->file.size % area != 0) {
        pf__picture_warn(job->picture, "has %zu bytes left after %zu tiles of %dx%d; check --size",
                         job->file.size % area, count, tile.width, tile.height);
    }
    pf__picture_describe(job->picture, "8-bit indexed, no header");
    return true;
}

bool pf__raw_encode(const pf_picture *picture, Buffer *out, pf_error *error) {
    if (!pf__picture_check_indexed(picture, PF_PICTURE_RAW, error)) {
        return false;
    }
    for (int i = 0; i < picture->frame_count; i++) {
        pf__buffer_append(out, picture->frames[i].indices, frame_area(&picture->frames[i]));
    }
    return true;
}
