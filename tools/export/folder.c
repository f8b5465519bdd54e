/* Writing an export into a folder that may hold an earlier one, and what players have added to it.
 * The manifest tells them apart: after the label, it has "HASH NAME" for each file written. */
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include <pageflip/files.h>

#include "cli/ledger.h"
#include "export/export.h"
#include "os/files.h"

typedef struct Folder {
    Export *export;
    const char *path;
    PackList staged;
    pf_bytes manifest; /* the earlier one, if there is one */
    NameList lines;    /* its lines, sorted */
} Folder;

static Path manifest_line(const char *folder, const char *name) {
    return path_of("%016" PRIx64 " %s", hash_of_content(path_of("%s/%s", folder, name).text), name);
}

static bool has_name(const NameList *sorted, const char *name) {
    int at = pf__names_search(sorted, name);
    return at < sorted->count && strcmp(sorted->names[at], name) == 0;
}

static bool is_as_written(const Folder *folder, const char *name) {
    return has_name(&folder->lines, manifest_line(folder->path, name).text);
}

static bool read_manifest(Folder *folder, const char *path) {
    folder->manifest = pf_file_read(path, NULL);
    Span rest = span_of(folder->manifest.data ? (const char *)folder->manifest.data : "");
    bool ok = true;
    for (pf__span_row(&rest); ok && rest.length > 0;) {
        ok = pf__names_add(&folder->lines, pf__span_copy(pf__span_row(&rest)),
                           &folder->export->job->error);
    }
    pf__names_sort(&folder->lines);
    return ok;
}

static bool check_files(const Folder *folder) {
    const Export *export = folder->export;
    bool must_check = folder->manifest.data && !export->options->force;
    for (int i = 0; must_check && i < folder->staged.files.count; i++) {
        const char *name = folder->staged.files.names[i];
        Path to = path_of("%s/%s", folder->path, name);
        if (pf__path_kind(to.text) != PATH_MISSING && !is_as_written(folder, name) &&
            hash_of_content(to.text) !=
                hash_of_content(path_of("%s/%s", export->stage.text, name).text)) {
            return FAIL_FILE(export->job, to.text, PF_ERROR_ARGUMENT,
                             "has been changed or added since the last export; move it away, or "
                             "give --force to replace it");
        }
    }
    return true;
}

static void remove_with_empty_folders(const char *top, const char *name) {
    Path path = path_of("%s/%s", top, name);
    bool is_gone = unlink(path.text) == 0;
    for (char *slash = strrchr(path.text, '/'); is_gone && slash > path.text + strlen(top);
         slash = strrchr(path.text, '/')) {
        *slash = 0;
        is_gone = rmdir(path.text) == 0;
    }
}

static void remove_stale_files(const Folder *folder) {
    for (int i = 0; i < folder->lines.count; i++) {
        const char *space = strchr(folder->lines.names[i], ' ');
        /* Cleaning refuses a name that leads out of the folder. */
        char *name = space ? pf__name_clean(space + 1, NULL) : NULL;
        if (name && !has_name(&folder->staged.files, name) && is_as_written(folder, name)) {
            remove_with_empty_folders(folder->path, name);
        }
        free(name);
    }
}

/* With no manifest, an asset that the game has dropped looks like one that a player added. */
static void warn_of_unknown_assets(const Folder *folder) {
    PackList found = {0};
    pf__pack_list(&found, path_of("%s/assets", folder->path).text, NULL);
    for (int i = 0; i < found.files.count; i++) {
        Path name = path_of("assets/%s", found.files.names[i]);
        if (!has_name(&folder->staged.files, name.text)) {
            job_warn(folder->export->job, folder->path, "%s is not the game's, and stays",
                     name.text);
        }
    }
    pf__pack_list_free(&found);
}

static bool copy_files(const Folder *folder) {
    Export *export = folder->export;
    bool ok = true;
    for (int i = 0; ok && i < folder->staged.files.count; i++) {
        const char *name = folder->staged.files.names[i];
        Path to = path_of("%s/%s", folder->path, name);
        ok = export_copy(export, path_of("%s/%s", export->stage.text, name).text, to.text);
        if (ok && strcmp(name, export->program.text) == 0) {
            chmod(to.text, 0755);
        }
    }
    return ok;
}

/* While files are copied, the manifest lists the old and the new, so that an export that is cut
 * short can be repeated. */
static bool write_files(const Folder *folder, const char *manifest, const char *label) {
    Export *export = folder->export;
    Buffer text = {0};
    pf__buffer_printf(&text, "%s\n", label);
    for (int i = 0; i < folder->staged.files.count; i++) {
        pf__buffer_printf(&text, "%s\n",
                          manifest_line(export->stage.text, folder->staged.files.names[i]).text);
    }
    size_t final_size = text.size;
    for (int i = 0; i < folder->lines.count; i++) {
        pf__buffer_printf(&text, "%s\n", folder->lines.names[i]);
    }
    bool ok = (!text.failed || FAIL_MEMORY(&export->job->error)) &&
              export_write(export, manifest, text.data, text.size);
    if (ok) {
        remove_stale_files(folder);
    }
    ok = ok && copy_files(folder) && export_write(export, manifest, text.data, final_size);
    pf__buffer_free(&text);
    return ok;
}

bool export_write_folder(Export *export, const char *path, const char *manifest,
                         const char *label) {
    Folder folder = {export, path};
    bool ok = pf__pack_list(&folder.staged, export->stage.text, &export->job->error) &&
              read_manifest(&folder, manifest) && check_files(&folder) &&
              write_files(&folder, manifest, label);
    if (ok && !folder.manifest.data) {
        warn_of_unknown_assets(&folder);
    }
    pf__pack_list_free(&folder.staged);
    pf_bytes_free(&folder.manifest);
    pf__names_free(&folder.lines);
    return ok;
}
