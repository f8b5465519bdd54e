/* Recovery files, which keep unsaved work in the user's own folder.
 *
 * One holds the files that saving would write. Numbers are 32 bits and hashes 64, low byte first.
 *
 *     signature, version, file count
 *     each file:  the hash of the one on disk that it came from; length and path; length and bytes
 *     the hash of all that went before
 *
 * Its name is the hash of the document's path and then the time of the editor's start, so two
 * editors of one file keep apart, and the newest sorts last. */
#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#include "base/reader.h"
#include "edit/editor.h"
#include "os/system.h"

enum { VERSION = 1, USUAL_WAIT = 2000, WAIT_FOR_EACH_WRITE = 20 };

static const char signature[] = "Pageflip recovery";

Path recovery_find(const Editor *editor, const char *path) {
    char prefix[32];
    snprintf(prefix, sizeof prefix, "%016" PRIx64 "-", text_hash(path, 0));
    NameList names = {0};
    if (editor->recovery_folder.text[0]) {
        pf__names_add_folder(&names, editor->recovery_folder.text, NULL);
    }
    const char *newest = "";
    for (int i = 0; i < names.count; i++) {
        const char *name = names.names[i];
        if (strncmp(name, prefix, strlen(prefix)) == 0 && pf__ends_with(name, ".recovery") &&
            strcmp(name, newest) > 0) {
            newest = name;
        }
    }
    Path found = *newest ? path_of("%s/%s", editor->recovery_folder.text, newest) : (Path){""};
    pf__names_free(&names);
    return found;
}

/* ---- Writing ---- */

static void put_hash(Buffer *out, uint64_t hash) {
    pf__buffer_le32(out, (uint32_t)hash);
    pf__buffer_le32(out, (uint32_t)(hash >> 32));
}

static void put_bytes(Buffer *out, const void *bytes, size_t size) {
    pf__buffer_le32(out, (uint32_t)size);
    pf__buffer_append(out, bytes, size);
}

static pf_bytes encode(const Document *document, const Files *files, pf_error *error) {
    Buffer out = {0};
    pf__buffer_append(&out, signature, sizeof signature);
    pf__buffer_le32(&out, VERSION);
    pf__buffer_le32(&out, (uint32_t)files->count);
    for (int i = 0; i < files->count; i++) {
        const File *file = &files->items[i];
        const File *known = files_find(&document->known, file->path);
        put_hash(&out, known ? known->hash : 0);
        put_bytes(&out, file->path, strlen(file->path));
        put_bytes(&out, file->bytes.data, file->bytes.size);
    }
    put_hash(&out, out.failed ? 0 : pf_hash(out.data, out.size, 0));
    return pf__buffer_finish(&out, error);
}

static bool write_file(Document *document, pf_error *error) {
    const Editor *editor = document->editor;
    Recovery *recovery = &document->recovery;
    if (!editor->recovery_folder.text[0]) {
        return FAIL(error, PF_ERROR_MISSING, "there is no user's folder; give --user-dir");
    }
    if (!recovery->path.text[0]) {
        recovery->path =
            path_of("%s/%016" PRIx64 "-%016" PRIx64 ".recovery", editor->recovery_folder.text,
                    text_hash(document->path, 0), editor->run);
    }
    Files files = {0};
    bool ok = pf__folder_make(editor->recovery_folder.text, error) &&
              document->kind->write(document, document->path, FOR_RECOVERY, &files, error);
    pf_bytes bytes = ok ? encode(document, &files, error) : (pf_bytes){0};
    files_free(&files);
    ok = bytes.data && pf_file_write(recovery->path.text, bytes.data, bytes.size, error);
    pf_bytes_free(&bytes);
    return ok;
}

void recovery_forget(Document *document) {
    char *path = document->recovery.path.text;
    if (path[0]) {
        pf__system_remove(path);
    }
    path[0] = 0;
}

/* A vast document is written less often, so that most of the time is still the user's. Another
 * editor of the same file may have removed this one's. */
void recovery_keep(Document *document, int64_t now) {
    Recovery *recovery = &document->recovery;
    Ui *ui = ui_of(document);
    if (!document_is_changed(document)) {
        recovery_forget(document);
        recovery->due = ui->now + USUAL_WAIT;
    }
    if (now < recovery->due || !document_is_changed(document)) {
        return;
    }
    int64_t position = history_position(&document->history);
    clock_t start = clock();
    if (recovery->has_failed || recovery->position != position ||
        pf__path_kind(recovery->path.text) != PATH_FILE) {
        pf_error error;
        bool ok = write_file(document, &error);
        if (!ok && !recovery->has_failed) {
            ui_warn(ui, "No recovery file is kept: %s", error.message);
            document->editor->is_drawn = false;
        }
        recovery->has_failed = !ok;
        recovery->position = position;
    }
    int64_t taken = (int64_t)(clock() - start) * 1000 / CLOCKS_PER_SEC;
    recovery->due = ui->now + USUAL_WAIT + taken * WAIT_FOR_EACH_WRITE;
}

/* ---- Reading ---- */

static uint64_t read_hash(Reader *reader) {
    uint64_t low = read_le32(reader);
    return low | (uint64_t)read_le32(reader) << 32;
}

static bool read_entry(Reader *reader, Files *files, pf_error *error) {
    uint64_t hash = read_hash(reader);
    Reader name = read_part(reader, read_le32(reader));
    Reader bytes = read_part(reader, read_le32(reader));
    Path path = path_of("%.*s", (int)name.size, name.data ? (const char *)name.data : "");
    bool ok = files_add(files, path.text, copy_of_bytes(bytes.data, bytes.size, error), error);
    if (ok) {
        files_entry(files, path.text)->hash = hash;
    }
    return ok;
}

static bool decode(pf_bytes bytes, Files *files, pf_error *error) {
    Reader reader = reader_of(bytes.data, bytes.size);
    bool is_ours = read_match(&reader, signature, sizeof signature);
    if (is_ours && read_le32(&reader) > VERSION) {
        return FAIL(error, PF_ERROR_UNSUPPORTED, "is from a newer Pageflip");
    }
    Reader end = reader_of(bytes.data, bytes.size);
    reader_skip(&end, is_ours ? bytes.size - sizeof(uint64_t) : 0);
    if (!is_ours || read_hash(&end) != pf_hash(bytes.data, bytes.size - sizeof(uint64_t), 0)) {
        return FAIL(error, PF_ERROR_DAMAGED, "is damaged");
    }
    bool ok = true;
    for (uint32_t left = read_le32(&reader); ok && left > 0; left--) {
        ok = read_entry(&reader, files, error) &&
             (!reader.overrun || FAIL(error, PF_ERROR_DAMAGED, "is cut off"));
    }
    return ok;
}

/* The file becomes the document's own, so the work is never without one. */
Document *recovery_open(Editor *editor, const char *file, const char *path, pf_error *error) {
    pf_bytes bytes = pf_file_read(file, error);
    Files files = {0};
    bool ok = bytes.data && (decode(bytes, &files, error) || FAIL_IN(error, file));
    pf_bytes_free(&bytes);
    OpenOptions options = {.palette = editor->palette};
    Document *document = ok ? document_open(editor, path, &options, &files, error) : NULL;
    files_free(&files);
    if (document) {
        document->recovery.path = path_of("%s", file);
        ui_say(&editor->ui, "Recovered unsaved work on %s. Save it to keep it.",
               document_name(document));
    }
    return document;
}

static bool answer_offer(Document *document, Dialog *dialog, int button) {
    if (button == 1) {
        pf__system_remove(dialog->path.text);
        return true;
    }
    Document *recovered =
        recovery_open(document->editor, dialog->path.text, document->path, &dialog->error);
    if (recovered) {
        editor_replace(document->editor, document, recovered);
    }
    return recovered != NULL;
}

void recovery_offer(Document *document) {
    Dialog question = {"Recover?", "Recover|Discard|Later", answer_offer,
                       .path = document->recovery.offered};
    document->recovery.offered.text[0] = 0;
    dialog_open(ui_of(document), question,
                "An editor had changes to %s that it never saved. Recovering them leaves the file "
                "as it is until you save.",
                document_name(document));
}
