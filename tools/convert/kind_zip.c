#include <stdlib.h>

#include "assets/zip_file.h"
#include "base/reader.h"
#include "convert/kinds.h"

static bool recognize(const Input *input) {
    Reader file = reader_of(input->bytes.data, input->bytes.size);
    return read_match(&file, "PK\3\4", 4) || read_match(&file, "PK\5\6", 4);
}

static void warn_if_unusable(Job *job, const char *path, ZipEntry entry) {
    char *name = pf__zip_entry_name(entry, NULL);
    if (!name) {
        job_warn(job, path, "games ignore %s, whose name leads outside the zip", entry.name);
    } else if (entry.is_locked) {
        job_warn(job, path, "games cannot load %s, which needs a password", entry.name);
    } else if (entry.size > PF_MAX_ASSET_BYTES) {
        job_warn(job, path, "games cannot load %s, which is over the limit of %d MiB", entry.name,
                 PF_MAX_ASSET_BYTES >> 20);
    }
    free(name);
}

static int64_t claimed(uint64_t size) { return size < INT64_MAX ? (int64_t)size : INT64_MAX; }

static bool describe(Job *job, const Input *input, Facts *facts) {
    ZipFile *zip = pf__zip_open(input->path, &job->error);
    if (!zip) {
        return false;
    }
    facts_text(facts, "kind", "archive");
    facts_text(facts, "format", "zip");
    facts_flag(facts, "made_by_pack", pf__zip_is_pack(zip));
    facts_begin_list(facts, "files");
    int file_count = 0;
    for (int i = 0; i < pf__zip_count(zip); i++) {
        ZipEntry entry = pf__zip_entry(zip, i);
        if (!entry.is_folder) {
            facts_item(facts);
            facts_text(facts, "name", entry.name);
            facts_number(facts, "bytes", claimed(entry.size));
            facts_number(facts, "packed", claimed(entry.packed_size));
            warn_if_unusable(job, input->path, entry);
            file_count++;
        }
    }
    facts_end_list(facts);
    facts_number(facts, "file_count", file_count);
    pf__zip_close(zip);
    return true;
}

const FileKind zip_kind = {recognize, describe,
                           .refusal = "is a zip; unzip it, and convert the files in it"};
