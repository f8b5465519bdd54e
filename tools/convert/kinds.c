#include "convert/kinds.h"

static const FileKind *const kinds[] = {&unread_map_kind, &zip_kind, &font_kind, &sound_kind,
                                        &sheet_kind,      &map_kind, &art_kind};

const FileKind *kind_of(const Input *input) {
    /* The tiles of a bank may begin like anything. */
    if (input->reading.tile.width > 0) {
        return &art_kind;
    }
    const FileKind *const *kind = kinds;
    while ((*kind)->recognize && !(*kind)->recognize(input)) {
        kind++;
    }
    return *kind;
}
