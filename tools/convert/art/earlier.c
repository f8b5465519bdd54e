#include "convert/art/earlier.h"

#include <pageflip/files.h>

#include "convert/files.h"
#include "formats/image/picture.h"
#include "os/file_times.h"

static bool differ_only_in_extension(const char *a, const char *b) {
    const char *name = pf__path_base(a);
    const char *dot = strrchr(name, '.');
    return dot && !pf__ends_with(b, dot) &&
           strncmp(name, pf__path_base(b), (size_t)(dot + 1 - name)) == 0;
}

/* Whether a file is just what our encoder makes of a picture, which may be NULL. Another program's
 * does not give the same bytes. */
static bool is_our_encoding(pf_bytes file, const pf_picture *picture) {
    pf_bytes again = picture && picture->format != PF_PICTURE_BSAVE
                         ? pf_picture_encode(picture, picture->format, NULL)
                         : (pf_bytes){0};
    bool answer = same_bytes(again, file);
    pf_bytes_free(&again);
    return answer;
}

/* A source that was itself converted may have come from the output. */
static bool is_outdated(Ledger *ledger, const char *output) {
    const char *source = ledger->sources.names[0];
    return ledger->sources.count == 1 && differ_only_in_extension(output, source) &&
           pf__file_is_older(output, source) && ledger_origin(ledger, source).kind != ORIGIN_OTHER;
}

bool is_earlier_conversion(Ledger *ledger, const char *output, pf_bytes fresh) {
    pf_bytes old = fresh.data ? pf_file_read(output, NULL) : (pf_bytes){0};
    pf_picture *is = pf_picture_decode(fresh.data, fresh.size, NULL, NULL);
    pf_picture *was =
        is_outdated(ledger, output) ? pf_picture_decode(old.data, old.size, NULL, NULL) : NULL;
    bool is_alike = was && is && was->format == is->format &&
                    was->frames->width == is->frames->width &&
                    was->frames->height == is->frames->height;
    bool answer = is_our_encoding(old, is) || (is_alike && is_our_encoding(old, was));
    pf_picture_destroy(was);
    pf_picture_destroy(is);
    pf_bytes_free(&old);
    return answer;
}
