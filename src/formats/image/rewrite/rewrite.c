#include "formats/image/rewrite/rewrite.h"

/* A BSAVE file's header says where BLOAD puts it, and an array may be longer than its pictures. */
static bool rewrite_bsave(Rewrite *job) {
    enum { ADDRESS_END = 5, HEADER = 7 };
    Reader original = job->original;
    pf_picture *old = pf_picture_decode(original.data, original.size, NULL, &(pf_error){0});
    pf_bytes again = old ? pf_picture_encode(old, PF_PICTURE_BSAVE, &(pf_error){0}) : (pf_bytes){0};
    if (again.data && again.size <= original.size &&
        memcmp(again.data, job->plain.data, ADDRESS_END) == 0) {
        bool is_as_long =
            again.size == job->plain.size &&
            memcmp(again.data + HEADER, original.data + HEADER, again.size - HEADER) == 0;
        size_t kept = is_as_long ? HEADER : ADDRESS_END;
        pf__buffer_append(&job->out, original.data, kept);
        pf__buffer_append(&job->out, job->plain.data + kept, job->plain.size - kept);
        pf__buffer_append(&job->out, original.data + again.size,
                          is_as_long ? original.size - again.size : 0);
    }
    pf_bytes_free(&again);
    pf_picture_destroy(old);
    return true;
}

/* A damaged header must not spread to the pixels. */
static bool reads_back(const Rewrite *job) {
    pf_picture *back = pf_picture_decode(job->out.data, job->out.size, NULL, &(pf_error){0});
    const pf_picture_frame *frame = job->picture->frames;
    bool answer =
        back && back->frames->width == frame->width && back->frames->height == frame->height;
    pf_picture_destroy(back);
    return answer;
}

pf_bytes pf__picture_rewrite(const pf_picture *picture, pf_picture_format format, Reader original,
                             RewriteLoss *loss, pf_error *error) {
    static bool (*const rewriters[PF_PICTURE_RAW + 1])(Rewrite *) = {
        [PF_PICTURE_PNG] = pf__png_rewrite,
        [PF_PICTURE_GIF] = pf__gif_rewrite,
        [PF_PICTURE_BMP] = pf__bmp_rewrite,
        [PF_PICTURE_PCX] = pf__pcx_rewrite,
        [PF_PICTURE_BSAVE] = rewrite_bsave};
    *loss = (RewriteLoss){0};
    pf_bytes plain = pf_picture_encode(picture, format, error);
    if (!plain.data || original.size == 0 || !rewriters[format] ||
        pf__picture_format_of(original.data, original.size) != format) {
        return plain;
    }
    Rewrite job = {picture, original, reader_of(plain.data, plain.size), .loss = loss,
                   .error = error};
    bool ok = rewriters[format](&job);
    bool has_header =
        format == PF_PICTURE_PNG || format == PF_PICTURE_BMP || format == PF_PICTURE_PCX;
    if (ok && !job.out.failed && job.out.size > 0 && has_header && !reads_back(&job)) {
        strcpy(loss->dropped, "the parts of it that are damaged");
        pf__buffer_clear(&job.out);
    }
    if (ok && !job.out.failed && job.out.size == 0) {
        pf__buffer_free(&job.out);
        return plain;
    }
    pf_bytes_free(&plain);
    if (!ok) {
        pf__buffer_free(&job.out);
        return (pf_bytes){0};
    }
    return pf__buffer_finish(&job.out, error);
}
