#include "edit/document.h"

#include <stdlib.h>

#include "edit/editor.h"
#include "edit/map/plain.h"
#include "edit/sprite/sprite.h"
#include "formats/image/picture.h"
#include "formats/map/map_file.h"

static bool starts_as_picture(const char *path) {
    uint8_t start[256];
    FILE *stream = pf__file_open(path, NULL);
    if (!stream) {
        return false;
    }
    size_t size = fread(start, 1, sizeof start, stream);
    fclose(stream);
    return pf__picture_format_of(start, size) != PF_PICTURE_UNKNOWN;
}

/* What is not a picture is a map, but for tiles with no header, which --size alone asks for. */
static const DocumentKind *find_kind(const char *path, const OpenOptions *options,
                                     const Files *recovered) {
    if (pf__is_tiled_name(path)) {
        return &tiled_kind;
    }
    if (recovered) {
        return files_find(recovered, SPRITE_SIDECAR) ? &sprite_kind : &plain_kind;
    }
    if (plain_has_sidecar(path) || pf__ends_with(path, ".txt") || pf__ends_with(path, ".map")) {
        return &plain_kind;
    }
    if (pf__picture_format_for_path(path) != PF_PICTURE_UNKNOWN && options->columns == 0) {
        return &sprite_kind;
    }
    bool is_called_map = options->columns > 0 || options->tiles || options->legend;
    bool is_bank = options->size.width > 0 && pf__path_kind(path) == PATH_FILE;
    return !is_called_map && (is_bank || starts_as_picture(path)) ? &sprite_kind : &plain_kind;
}

/* Another tool's map must not be taken for a text map, and saved as one. */
static bool check_maker(const char *path, pf_error *error) {
    pf_error unread;
    pf_bytes file = pf__path_kind(path) == PATH_FILE ? pf_file_read(path, &unread) : (pf_bytes){0};
    bool ok =
        pf__is_ldtk_name(path) || (pf__is_tiled_name(path) && pf__is_ldtk_text(file))
            ? FAIL(error, PF_ERROR_UNSUPPORTED,
                   "is LDtk's, which games load but this editor does not edit; open it in LDtk")
            : pf__check_map_maker(path, file, error);
    pf_bytes_free(&file);
    return ok || FAIL_IN(error, path);
}

Document *document_open(Editor *editor, const char *path, const OpenOptions *options,
                        const Files *recovered, pf_error *error) {
    if (!check_maker(path, error)) {
        return NULL;
    }
    const DocumentKind *kind = find_kind(path, options, recovered);
    Document *document = calloc(1, kind->size);
    if (!document) {
        FAIL_MEMORY(error);
        return NULL;
    }
    *document = (Document){kind,
                           editor,
                           .overlay = recovered,
                           .is_new = !recovered && pf__path_kind(path) == PATH_MISSING,
                           .saved_at = recovered ? INT64_MAX : 0,
                           .board = {.pen = 1, .ramp = {0, 255}}};
    pf__text_copy(document->path, sizeof document->path, path);
    bool ok = kind->open(document, options, error) && kind->refresh(document, error);
    document->overlay = NULL;
    if (!ok) {
        document_destroy(document);
        return NULL;
    }
    return document;
}

void document_destroy(Document *document) {
    document->kind->close(document);
    board_free(&document->board);
    history_free(&document->history);
    grids_free(&document->grids);
    files_free(&document->known);
    free(document);
}

pf_bytes document_read(Document *document, const char *path, pf_error *error) {
    const File *recovered = files_find(document->overlay, path);
    pf_bytes bytes = recovered ? copy_of_bytes(recovered->bytes.data, recovered->bytes.size, error)
                               : pf_file_read(path, error);
    File *known = bytes.data ? files_entry(&document->known, path) : NULL;
    if (known) {
        known->hash = recovered ? recovered->hash : hash_of_file(bytes);
    } else if (bytes.data) {
        FAIL_MEMORY(error);
        pf_bytes_free(&bytes);
    }
    return bytes;
}

const char *document_name(const Document *document) { return pf__path_base(document->path); }

bool document_is_changed(const Document *document) {
    return history_position(&document->history) != document->saved_at;
}

bool document_try(Document *document, const char *name, pf_error *error) {
    History *history = &document->history;
    bool ok = (!history->failed || FAIL_MEMORY(error)) &&
              document->kind->refresh(document, error) &&
              (history_commit(history, name) || FAIL_MEMORY(error));
    if (!ok) {
        history_roll_back(history);
        document->kind->refresh(document, NULL);
    }
    return ok;
}

void document_commit(Document *document, const char *name) {
    pf_error error;
    if ((document->history.open.size > 0 || document->history.failed) &&
        !document_try(document, name, &error)) {
        ui_warn(ui_of(document), "%s", error.message);
    }
}

/* A file beside the main one is left alone unless the document has changed it. */
static bool needs_writing(const Document *document, const Files *files, int index) {
    const File *known = files_find(&document->known, files->items[index].path);
    return index == files->count - 1 || !known ||
           known->hash != hash_of_file(files->items[index].bytes);
}

const char *document_conflict(const Document *document, const Files *files) {
    for (int i = files->count - 1; i >= 0; i--) {
        const char *path = files->items[i].path;
        const File *known = files_find(&document->known, path);
        if (needs_writing(document, files, i) && pf__path_kind(path) == PATH_FILE) {
            pf_bytes bytes = pf_file_read(path, NULL);
            uint64_t hash = hash_of_file(bytes);
            pf_bytes_free(&bytes);
            if (!known || known->hash != hash) {
                return path;
            }
        }
    }
    return NULL;
}

bool document_store(Document *document, const Files *files, pf_error *error) {
    for (int i = 0; i < files->count; i++) {
        const File *file = &files->items[i];
        if (!needs_writing(document, files, i)) {
            continue;
        }
        File *known = files_entry(&document->known, file->path);
        if (!known) {
            return FAIL_MEMORY(error);
        }
        if (!pf_file_write(file->path, file->bytes.data, file->bytes.size, error)) {
            return false;
        }
        known->hash = hash_of_file(file->bytes);
    }
    const char *path = files->items[files->count - 1].path;
    recovery_forget(document);
    if (strcmp(path, document->path) != 0) {
        files_remove(&document->known, document->path);
    }
    pf__text_copy(document->path, sizeof document->path, path);
    document->is_new = false;
    document->saved_at = history_position(&document->history);
    return true;
}
