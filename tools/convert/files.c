#include "convert/files.h"

#include <stdlib.h>

#include "assets/picture_files.h"
#include "cli/ledger.h"
#include "formats/map/map_file.h"
#include "os/file_times.h"
#include "os/program.h"
#include "os/system.h"

static bool note_input(Job *job, const char *path) {
    return pf__names_add(&job->files_read, pf__span_copy(span_of(path)), &job->error);
}

bool job_read(Job *job, const char *path, Input *input) {
    char *file = pf__span_copy((Span){path, pf__ldtk_file_length(path)});
    bool ok = file ? note_input(job, file) : FAIL_MEMORY(&job->error);
    *input = (Input){path, ok ? pf_file_read(file, &job->error) : (pf_bytes){0}};
    free(file);
    return input->bytes.data != NULL;
}

int job_read_palette(Job *job, const char *path, pf_palette *palette) {
    return note_input(job, path) ? pf__palette_read(path, palette, &job->error) : 0;
}

bool job_check_apart(Job *job, const char *path) {
    if (pf__path_kind(path) == PATH_MISSING) {
        return true;
    }
    for (int i = 0; i < job->files_read.count; i++) {
        if (pf__same_file(path, job->files_read.names[i])) {
            return FAIL_FILE(job, path, PF_ERROR_ARGUMENT,
                             "is the same file as the input %s; write to another name",
                             job->files_read.names[i]);
        }
    }
    return true;
}

/* ---- Outputs that the ledger does not know, as in a fresh clone ---- */

static bool same_bytes(pf_bytes a, pf_bytes b) {
    return a.data && b.data && a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

static bool holds(const char *path, pf_bytes bytes) {
    pf_bytes old = pf_file_read(path, NULL);
    bool answer = same_bytes(old, bytes);
    pf_bytes_free(&old);
    return answer;
}

static bool differ_only_in_extension(const char *a, const char *b) {
    const char *name = pf__path_base(a);
    const char *dot = path_extension(name);
    return dot[0] && !pf__ends_with(b, dot) &&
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

/* Whether `output` is the `fresh` picture but for its text and form, or is hero.png as convert
 * would have written it before hero.pcx, the ledger's one source, was last edited. */
static bool is_earlier_conversion(Ledger *ledger, const char *output, pf_bytes fresh) {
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

/* ---- Writing ---- */

/* `fresh` is what would be written, if that is known. */
static bool check_output(Job *job, const char *path, pf_bytes fresh) {
    if (!job_check_apart(job, path)) {
        return false;
    }
    Origin origin = ledger_origin(job->ledger, path);
    return origin.kind == ORIGIN_NONE || origin.kind == ORIGIN_SAME ||
           (fresh.data && holds(path, fresh)) ||
           (origin.kind == ORIGIN_UNKNOWN && is_earlier_conversion(job->ledger, path, fresh)) ||
           origin_refuse(job, path, &origin);
}

bool job_commit(Job *job, NewFile *file, const char *path) {
    bool is_repeat = file->temporary_path && fflush(file->stream) == 0 &&
                     pf__path_kind(path) == PATH_FILE &&
                     hash_of_content(file->temporary_path) == hash_of_content(path);
    if (!(is_repeat ? job_check_apart(job, path) : check_output(job, path, (pf_bytes){0}))) {
        pf__new_file_discard(file);
        return false;
    }
    return pf__new_file_commit(file, &job->error);
}

static bool write_whole(Job *job, const char *path, pf_bytes bytes) {
    pf__hold_interrupts();
    return pf__interrupt_is_held() ? FAIL_FILE(job, path, PF_ERROR_SYSTEM, "interrupted")
                                   : pf_file_write(path, bytes.data, bytes.size, &job->error);
}

bool job_write(Job *job, const char *path, pf_bytes bytes) {
    bool ok = bytes.data ? check_output(job, path, bytes) && write_whole(job, path, bytes)
                         : FAIL_IN(&job->error, path);
    pf_bytes_free(&bytes);
    return ok;
}

bool job_write_all(Job *job, const NameList *paths, const pf_bytes *contents) {
    bool *is_new = calloc((size_t)paths->count, sizeof *is_new);
    bool ok = is_new || FAIL_MEMORY(&job->error);
    for (int i = 0; ok && i < paths->count; i++) {
        is_new[i] = pf__path_kind(paths->names[i]) == PATH_MISSING;
        ok = check_output(job, paths->names[i], contents[i]);
    }
    int written = 0;
    while (ok && written < paths->count) {
        job_progress(job, "writing", (double)written / paths->count);
        ok = write_whole(job, paths->names[written], contents[written]);
        written += ok;
    }
    for (int i = 0; i < written; i++) {
        if (!ok && is_new[i]) {
            pf__system_remove(paths->names[i]);
        } else {
            ledger_note(job->ledger, paths->names[i]);
        }
    }
    free(is_new);
    return ok;
}
