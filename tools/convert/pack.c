/* pageflip pack */
#include "assets/pack.h"

#include <stdlib.h>

#include "assets/zip_file.h"
#include "cli/command.h"
#include "cli/ledger.h"
#include "cli/options.h"
#include "convert/deflate.h"
#include "os/files.h"
#include "os/program.h"

typedef struct PackOptions {
    bool force;
} PackOptions;

static bool is_pack(const char *path) {
    ZipFile *zip = pf__zip_open(path, NULL);
    bool answer = zip && pf__zip_is_pack(zip);
    pf__zip_close(zip);
    return answer;
}

/* The output may lie in the folder. An earlier pack there is no input; anything else is. */
static bool leave_out_output(Job *job, NameList *files, const char *folder, const char *output) {
    bool ok = true;
    int kept = 0;
    for (int i = 0; i < files->count; i++) {
        char *path = pf__name_join(folder, files->names[i]);
        ok = ok && (path || FAIL_MEMORY(&job->error));
        if (ok && pf__same_file(path, output)) {
            free(files->names[i]);
            ok = is_pack(output) ||
                 FAIL_FILE(job, output, PF_ERROR_ARGUMENT,
                           "is the same file as the input %s; write to another name", path);
        } else {
            files->names[kept++] = files->names[i];
        }
        free(path);
    }
    files->count = kept;
    return ok;
}

/* For a pack that the ledger does not know: most of its names must be in the folder. */
static bool is_pack_of(const char *path, const NameList *files) {
    ZipFile *zip = pf__zip_open(path, NULL);
    int count = zip && pf__zip_is_pack(zip) && !pf__zip_is_edited(zip) ? pf__zip_count(zip) : 0;
    int shared = 0;
    for (int i = 0; i < count; i++) {
        const char *name = pf__zip_entry(zip, i).name;
        int at = pf__names_search(files, name);
        shared += at < files->count && strcmp(files->names[at], name) == 0;
    }
    pf__zip_close(zip);
    return shared * 2 > count;
}

static bool check_output(Job *job, Ledger *ledger, const NameList *files, const char *output) {
    Origin origin = ledger_origin(ledger, output);
    return origin.kind == ORIGIN_NONE || origin.kind == ORIGIN_SAME ||
           (!origin_is_rival(&origin) && is_pack_of(output, files)) ||
           origin_refuse(job, output, &origin);
}

static bool report_progress(void *job, double done) {
    job_progress(job, "packing", done);
    return !pf__interrupt_is_held();
}

static bool write_pack(Job *job, const PackList *list, const char *folder, const char *output) {
    if (list->files.count == 0) {
        return FAIL_FILE(job, folder, PF_ERROR_MISSING, "has no files to pack");
    }
    /* Through a link, it is the file behind that gets replaced. */
    pf__hold_interrupts();
    Deflater *deflater = deflater_create();
    bool ok = pf__zip_write(path_real(output).text, folder, &list->files,
                            (ZipOptions){report_progress, job, .deflater = deflater}, &job->error);
    deflater_destroy(deflater);
    for (int i = 0; i < list->skipped.count; i++) {
        job_warn(job, folder, "left out %s: a pipe, a device, or a link to nothing or to itself",
                 list->skipped.names[i]);
    }
    if (ok) {
        job_tell(job, output, "%d file%s", list->files.count, plural(list->files.count));
    }
    return ok;
}

static bool run(Job *job, const void *values) {
    const PackOptions *given = values;
    if (job->operands.count != 2) {
        return FAIL_USAGE(job, "pack takes a folder and a zip to write; see pageflip pack --help");
    }
    const char *folder = job->operands.names[0];
    const char *output = job->operands.names[1];
    if (!pf__ends_with(output, ".zip")) {
        return FAIL_USAGE(job, "%s: a pack's name must end in .zip", output);
    }
    if (pf__path_kind(folder) == PATH_FILE || pf__path_kind(folder) == PATH_OTHER) {
        return FAIL_FILE(job, folder, PF_ERROR_ARGUMENT, "is not a folder");
    }
    if (pf__path_kind(output) == PATH_FOLDER || pf__path_kind(output) == PATH_OTHER) {
        return FAIL_FILE(job, output, PF_ERROR_ARGUMENT, "is there already, and is not a file");
    }
    PackList list = {0};
    Ledger ledger = {"pack", given->force};
    bool ok = pf__pack_list(&list, folder, &job->error) &&
              leave_out_output(job, &list.files, folder, output) &&
              ledger_add_source(&ledger, folder, &job->error) &&
              check_output(job, &ledger, &list.files, output) &&
              write_pack(job, &list, folder, output);
    if (ok) {
        ledger_note(&ledger, output);
    }
    ledger_close(&ledger);
    pf__pack_list_free(&list);
    return ok;
}

static const Option options[] = {
    FORCE_OPTION(offsetof(PackOptions, force)),
    {0},
};

const Command pack_command = {
    .name = "pack",
    .operands = "DIR OUT.zip",
    .summary = "packs a game's assets, or a mod",
    .details = "Packs all that is in a folder as an ordinary zip, for a game's assets or a mod.\n"
               "The same files always give the same bytes. Hidden files and junk such as\n"
               "Thumbs.db are left out. A zip is replaced only if it is a pack of that folder.\n",
    .examples = "  pageflip pack assets blocks-assets.zip\n"
                "  pageflip pack neon neon.zip && blocks --mod neon.zip\n",
    .options = options,
    .values = &(PackOptions){.force = false},
    .run = run,
};
