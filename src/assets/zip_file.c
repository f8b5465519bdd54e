#include "assets/zip_file.h"

#include "base/error.h"

#if PF_HAVE_ZIP

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <time.h>

#include <zip.h>

#include <pageflip/files.h>

#include "base/buffer.h"

enum {
    UNIX_KIND = 0170000,
    UNIX_LINK = 0120000,
    UNIX_PLAIN_FILE = 0100644,
    UNIX_PROGRAM = 0100755
};
/* Noon on 1 January 2000, which every time zone has exactly once. */
enum { DOS_DATE = (2000 - 1980) << 9 | 1 << 5 | 1, DOS_TIME = 12 << 11 };

static const char pack_comment[] = "Pageflip pack 1";

static bool fail_with(pf_error *error, const char *what, zip_error_t *cause) {
    pf_error_code code = PF_ERROR_DAMAGED;
    if (zip_error_code_zip(cause) == ZIP_ER_MEMORY) {
        code = PF_ERROR_MEMORY;
    } else if (zip_error_code_zip(cause) == ZIP_ER_COMPNOTSUPP) {
        code = PF_ERROR_UNSUPPORTED;
    } else if (zip_error_system_type(cause) == ZIP_ET_SYS) {
        code = PF_ERROR_SYSTEM;
    }
    return FAIL(error, code, "%s: %s", what, zip_error_strerror(cause));
}

/* zip_open would lose the system's cause of a failure. */
static zip_t *open_with(const char *path, int flags, const char *what, pf_error *error) {
    zip_error_t cause;
    zip_error_init(&cause);
    errno = 0;
    zip_source_t *source = zip_source_file_create(path, 0, -1, &cause);
    zip_t *zip = source ? zip_open_from_source(source, flags, &cause) : NULL;
    if (!zip) {
        zip_source_free(source);
        if (zip_error_code_zip(&cause) == ZIP_ER_NOZIP) {
            FAIL(error, PF_ERROR_DAMAGED, "is not a zip, or is one whose end is cut off");
        } else {
            fail_with(error, what, &cause);
        }
        pf__blame_memory(error);
        FAIL_IN(error, path);
    }
    zip_error_fini(&cause);
    return zip;
}

ZipFile *pf__zip_open(const char *path, pf_error *error) {
    return open_with(path, ZIP_RDONLY, "cannot be read", error);
}

void pf__zip_close(ZipFile *zip) {
    if (zip) {
        zip_discard(zip);
    }
}

const char *pf__zip_comment(ZipFile *zip) {
    const char *comment = zip_get_archive_comment(zip, NULL, 0);
    return comment ? comment : "";
}

bool pf__zip_is_pack(ZipFile *zip) { return strcmp(pf__zip_comment(zip), pack_comment) == 0; }

bool pf__zip_is_edited(ZipFile *zip) {
    time_t ours = mktime(&(struct tm){.tm_year = 100, .tm_mday = 1, .tm_hour = 12, .tm_isdst = -1});
    for (int i = 0; i < pf__zip_count(zip); i++) {
        zip_stat_t status;
        if (zip_stat_index(zip, (zip_uint64_t)i, 0, &status) != 0 || status.mtime != ours) {
            return true;
        }
    }
    return false;
}

int pf__zip_count(ZipFile *zip) {
    zip_int64_t count = zip_get_num_entries(zip, 0);
    return count < INT_MAX ? (int)count : INT_MAX;
}

ZipEntry pf__zip_entry(ZipFile *zip, int index) {
    /* By default libzip reads a name as CP437 unless it is valid UTF-8. */
    zip_stat_t status;
    if (zip_stat_index(zip, (zip_uint64_t)index, 0, &status) != 0 || !status.name) {
        return (ZipEntry){.name = "", .is_folder = true};
    }
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, (zip_uint64_t)index, 0, &system, &attributes);
    return (ZipEntry){
        .name = status.name,
        .size = status.size,
        .packed_size = status.comp_size,
        .is_folder = pf__ends_with(status.name, "/") || pf__ends_with(status.name, "\\"),
        .is_link = system == ZIP_OPSYS_UNIX && (attributes >> 16 & UNIX_KIND) == UNIX_LINK,
        .is_locked = status.encryption_method != ZIP_EM_NONE,
    };
}

/* Memory grows with what really comes out. Reading on to the end makes libzip check the CRC. */
static bool unpack(zip_file_t *file, uint64_t claimed, Buffer *buffer, pf_error *error) {
    uint8_t piece[16384];
    zip_int64_t got = 0;
    while ((got = zip_fread(file, piece, sizeof piece)) > 0 && !buffer->failed) {
        if (buffer->size + (uint64_t)got > claimed) {
            return FAIL(error, PF_ERROR_DAMAGED, "is longer than the %d bytes that the zip claims",
                        (int)claimed);
        }
        pf__buffer_append(buffer, piece, (size_t)got);
    }
    if (got < 0) {
        return fail_with(error, "cannot be unpacked", zip_file_get_error(file));
    }
    if (buffer->size < claimed && !buffer->failed) {
        return FAIL(error, PF_ERROR_DAMAGED, "ends after %d of the %d bytes that the zip claims",
                    (int)buffer->size, (int)claimed);
    }
    return true;
}

pf_bytes pf__zip_read(ZipFile *zip, int index, pf_error *error) {
    ZipEntry entry = pf__zip_entry(zip, index);
    if (entry.size > PF_MAX_ASSET_BYTES) {
        FAIL(error, PF_ERROR_LIMIT, "unpacks to more than the limit of %d MiB",
             PF_MAX_ASSET_BYTES >> 20);
        return (pf_bytes){0};
    }
    if (entry.is_locked) {
        FAIL(error, PF_ERROR_UNSUPPORTED, "needs a password; zip it again without one");
        return (pf_bytes){0};
    }
    zip_file_t *file = zip_fopen_index(zip, (zip_uint64_t)index, 0);
    if (!file) {
        fail_with(error, "cannot be unpacked", zip_get_error(zip));
        return (pf_bytes){0};
    }
    Buffer buffer = {0};
    bool ok = unpack(file, entry.size, &buffer, error);
    zip_fclose(file);
    if (!ok) {
        pf__buffer_free(&buffer);
        return (pf_bytes){0};
    }
    return pf__buffer_finish(&buffer, error);
}

static bool is_compressed(const char *name) {
    static const char *const extensions[] = {".png", ".gif",  ".jpg",  ".jpeg", ".ogg",
                                             ".mp3", ".opus", ".flac", ".zip"};
    bool found = false;
    for (int i = 0; i < PF_COUNT(extensions); i++) {
        found |= pf__ends_with(name, extensions[i]);
    }
    return found;
}

/* A source of bytes that are deflated already, which libzip copies as they are. They are made when
 * it first asks about them, and freed once it has read them, so one file is in memory at a time. */
typedef struct Deflated {
    Deflater *deflater;
    zip_stat_t status;
    zip_error_t cause;
    pf_bytes packed;
    size_t given;
    char path[];
} Deflated;

static bool deflate_file(Deflated *file) {
    pf_error failure;
    errno = 0;
    pf_bytes bytes = pf_file_read(file->path, &failure);
    if (!bytes.data) {
        zip_error_set(&file->cause, failure.code == PF_ERROR_MEMORY ? ZIP_ER_MEMORY : ZIP_ER_READ,
                      errno);
        return false;
    }
    file->packed = file->deflater->deflate(file->deflater, bytes, &file->status.crc);
    file->status.size = bytes.size;
    file->status.comp_size = file->packed.size;
    file->status.comp_method = ZIP_CM_DEFLATE;
    pf_bytes_free(&bytes);
    if (!file->packed.data) {
        zip_error_set(&file->cause, ZIP_ER_MEMORY, 0);
        return false;
    }
    file->status.valid = ZIP_STAT_SIZE | ZIP_STAT_COMP_SIZE | ZIP_STAT_COMP_METHOD | ZIP_STAT_CRC;
    return true;
}

static zip_int64_t serve_deflated(void *context, void *data, zip_uint64_t size,
                                  zip_source_cmd_t command) {
    Deflated *file = context;
    switch (command) {
    case ZIP_SOURCE_STAT:
        if (!file->status.valid && !deflate_file(file)) {
            return -1;
        }
        *(zip_stat_t *)data = file->status;
        return sizeof file->status;
    case ZIP_SOURCE_OPEN:
        file->given = 0;
        return file->packed.data || deflate_file(file) ? 0 : -1;
    case ZIP_SOURCE_READ:
        size = size < file->packed.size - file->given ? size : file->packed.size - file->given;
        memcpy(data, file->packed.data + file->given, (size_t)size);
        file->given += (size_t)size;
        return (zip_int64_t)size;
    case ZIP_SOURCE_CLOSE:
        pf_bytes_free(&file->packed);
        return 0;
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&file->cause, data, size);
    case ZIP_SOURCE_FREE:
        pf_bytes_free(&file->packed);
        zip_error_fini(&file->cause);
        free(file);
        return 0;
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_READABLE;
    default:
        zip_error_set(&file->cause, ZIP_ER_OPNOTSUPP, 0);
        return -1;
    }
}

/* A larger file goes through libzip piece by piece, which bounds memory and the wait for Ctrl+C. */
static zip_source_t *source_of(zip_t *zip, const char *path, Deflater *deflater) {
    enum { MAX_WHOLE_BYTES = 64 << 20 };
    zip_source_t *source = zip_source_file(zip, path, 0, -1);
    zip_stat_t status;
    if (!source || !deflater || zip_source_stat(source, &status) != 0 ||
        !(status.valid & ZIP_STAT_SIZE) || status.size == 0 || status.size > MAX_WHOLE_BYTES) {
        return source;
    }
    zip_source_free(source);
    Deflated *file = calloc(1, sizeof *file + strlen(path) + 1);
    if (!file) {
        zip_error_set(zip_get_error(zip), ZIP_ER_MEMORY, 0);
        return NULL;
    }
    file->deflater = deflater;
    zip_stat_init(&file->status);
    zip_error_init(&file->cause);
    memcpy(file->path, path, strlen(path) + 1);
    source = zip_source_function(zip, serve_deflated, file);
    if (!source) {
        free(file);
    }
    return source;
}

static bool add_file(zip_t *zip, const char *path, const char *name, const ZipOptions *options) {
    const bool is_program = options->program && strcmp(options->program, name) == 0;
    zip_source_t *source = source_of(zip, path, is_compressed(name) ? NULL : options->deflater);
    zip_int64_t added = source ? zip_file_add(zip, name, source, ZIP_FL_ENC_GUESS) : -1;
    if (added < 0) {
        zip_source_free(source);
        return false;
    }
    zip_uint64_t index = (zip_uint64_t)added;
    zip_uint32_t mode = is_program ? UNIX_PROGRAM : UNIX_PLAIN_FILE;
    /* libzip's default, 9, takes several times as long to save about 1%. */
    return zip_set_file_compression(zip, index, is_compressed(name) ? ZIP_CM_STORE : ZIP_CM_DEFLATE,
                                    6) == 0 &&
           zip_file_set_dostime(zip, index, DOS_TIME, DOS_DATE, 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, mode << 16) == 0;
}

static bool add_files(zip_t *zip, const char *folder, const NameList *names,
                      const ZipOptions *options, pf_error *error) {
    bool ok = true;
    for (int i = 0; ok && i < names->count; i++) {
        char *path = pf__name_join(folder, names->names[i]);
        ok = path || FAIL_MEMORY(error);
        if (ok && !add_file(zip, path, names->names[i], options)) {
            fail_with(error, "cannot be packed", zip_get_error(zip));
            ok = FAIL_IN(error, path);
        }
        free(path);
    }
    return ok;
}

typedef struct Writing {
    ZipOptions options;
    double done;
} Writing;

static void note_progress(zip_t *zip, double done, void *context) {
    (void)zip;
    ((Writing *)context)->done = done;
}

static int should_cancel(zip_t *zip, void *context) {
    (void)zip;
    const Writing *writing = context;
    return !writing->options.report(writing->options.context, writing->done);
}

bool pf__zip_write(const char *path, const char *folder, const NameList *names, ZipOptions options,
                   pf_error *error) {
    zip_t *zip = open_with(path, ZIP_CREATE | ZIP_TRUNCATE, "cannot be written", error);
    if (!zip) {
        return false;
    }
    Writing writing = {options, 0};
    if (options.report) {
        zip_register_progress_callback_with_state(zip, 0.001, note_progress, NULL, &writing);
        zip_register_cancel_callback_with_state(zip, should_cancel, NULL, &writing);
    }
    bool ok = add_files(zip, folder, names, &options, error);
    const char *comment = options.comment ? options.comment : pack_comment;
    /* Closing does the work, in a temporary file that is then renamed or removed. */
    if (ok && (zip_set_archive_comment(zip, comment, (zip_uint16_t)strlen(comment)) != 0 ||
               zip_close(zip) != 0)) {
        fail_with(error, "cannot be written", zip_get_error(zip));
        ok = FAIL_IN(error, path);
    }
    if (!ok) {
        zip_discard(zip);
    }
    return ok;
}

#else

static bool fail_without_libzip(const char *path, pf_error *error) {
    FAIL(error, PF_ERROR_UNSUPPORTED, "zips need libzip, which this build was made without");
    return FAIL_IN(error, path);
}

ZipFile *pf__zip_open(const char *path, pf_error *error) {
    fail_without_libzip(path, error);
    return NULL;
}

bool pf__zip_write(const char *path, const char *folder, const NameList *names, ZipOptions options,
                   pf_error *error) {
    (void)folder, (void)names, (void)options;
    return fail_without_libzip(path, error);
}

/* No zip is ever open, so the rest are only here to link. */

void pf__zip_close(ZipFile *zip) { (void)zip; }

const char *pf__zip_comment(ZipFile *zip) {
    (void)zip;
    return "";
}

bool pf__zip_is_edited(ZipFile *zip) {
    (void)zip;
    return false;
}

bool pf__zip_is_pack(ZipFile *zip) {
    (void)zip;
    return false;
}

int pf__zip_count(ZipFile *zip) {
    (void)zip;
    return 0;
}

ZipEntry pf__zip_entry(ZipFile *zip, int index) {
    (void)zip, (void)index;
    return (ZipEntry){.name = ""};
}

pf_bytes pf__zip_read(ZipFile *zip, int index, pf_error *error) {
    (void)zip, (void)index;
    fail_without_libzip("zip", error);
    return (pf_bytes){0};
}

#endif
