#include "art/earlier.h"

#include <pageflip/files.h>

#include "formats/picture.h"
#include "platform/files.h"
#include "system.h"

static bool differ_only_in_ending(const char *a, const char *b) {
    const char *name = pf__path_base(a);
    const char *dot = strrchr(name, '.');
    return dot && !pf__ends_with(b, dot) &&
           strncmp(name, pf__path_base(b), (size_t)(dot + 1 - name)) == 0;
}

/* Another program's encoder does not give the same bytes. */
static bool is_our_encoding(pf_bytes old, pf_bytes fresh) {
    pf_picture *was = pf_picture_decode(old.data, old.size, NULL, NULL);
    pf_picture *is = pf_picture_decode(fresh.data, fresh.size, NULL, NULL);
    pf_bytes again = {0};
    if (was && is && was->format == is->format && was->format != PF_PICTURE_BSAVE &&
        was->frames->width == is->frames->width && was->frames->height == is->frames->height) {
        again = pf_picture_encode(was, was->format, NULL);
    }
    bool answer = again.data && again.size == old.size && !memcmp(again.data, old.data, old.size);
    pf_bytes_free(&again);
    pf_picture_destroy(was);
    pf_picture_destroy(is);
    return answer;
}

/* A source that was itself converted may have come from the output. */
bool is_earlier_conversion(Ledger *ledger, const char *output, pf_bytes fresh) {
    const char *source = ledger->sources.names[0];
    if (ledger->sources.count > 1 || !differ_only_in_ending(output, source) ||
        !system_is_older(output, source) || ledger_origin(ledger, source).kind == ORIGIN_OTHER) {
        return false;
    }
    pf_bytes old = pf_file_read(output, NULL);
    bool answer = is_our_encoding(old, fresh);
    pf_bytes_free(&old);
    return answer;
}
