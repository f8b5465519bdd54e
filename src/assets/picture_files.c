#include "assets/picture_files.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/mistakes.h"
#include "formats/image/picture.h"
#include "formats/sheet/sheet_file.h"
#include "os/files.h"
#include "os/spelling.h"

static bool page_exists(void *pages, const char *path) {
    (void)pages;
    char *spelt = pf__path_as_on_disk(path);
    bool exists = spelt && pf__path_kind(spelt) == PATH_FILE;
    free(spelt);
    return exists;
}

static pf_bytes read_page(void *pages, const char *path, pf_error *error) {
    char *spelt = pf__path_as_on_disk(path);
    pf_bytes bytes = pf_file_read(spelt ? spelt : path, error);
    if (!pages) {
        free(spelt);
    } else if (!pf__names_add(pages, spelt, error)) {
        pf_bytes_free(&bytes);
    }
    return bytes;
}

pf_picture *pf__picture_at_path(pf_bytes file, const char *path, const pf_picture_options *options,
                                NameList *pages, pf_error *error) {
    SheetFile source = {path, path, file, pages, page_exists, read_page};
    return pf__picture_or_sheet(&source, options, error);
}

pf_picture *pf__picture_from_file(pf_bytes file, const char *path,
                                  const pf_picture_options *options, pf_error *error) {
    pf_picture *picture =
        file.data ? pf_picture_decode(file.data, file.size, options, error) : NULL;
    if (file.data && !picture) {
        FAIL_IN(error, path);
    }
    pf_bytes_free(&file);
    return picture;
}

int pf__palette_read(const char *path, pf_palette *palette, pf_error *error) {
    *palette = *pf_vga_palette();
    pf_bytes bytes = pf_file_read(path, error);
    int count = bytes.data ? pf_palette_decode(bytes.data, bytes.size, palette, error) : 0;
    if (bytes.data && count == 0) {
        FAIL_IN(error, path);
    }
    pf_bytes_free(&bytes);
    return count;
}

pf_picture *pf_picture_read(const char *path, const pf_picture_options *options, pf_error *error) {
    pf_error failure;
    pf_bytes file = pf_file_read(path, &failure);
    pf_picture *picture =
        file.data ? pf__picture_at_path(file, path, options, NULL, &failure) : NULL;
    pf_bytes_free(&file);
    if (!picture) {
        pf__doubt_failure(__func__, &failure, error);
    }
    return picture;
}

pf_picture_format pf__picture_format_to_write(const char *path, pf_error *error) {
    pf_picture_format format = pf__picture_format_for_path(path);
    if (!pf__picture_format_is_written(format)) {
        FAIL_ABOUT(error, path, PF_ERROR_UNSUPPORTED,
                   "its extension names no format that is written; use .png, .pcx, .gif or .bmp");
        return PF_PICTURE_UNKNOWN;
    }
    return format;
}

bool pf__picture_write_as(const char *path, const pf_picture *picture, pf_picture_format format,
                          pf_error *error) {
    pf_bytes bytes = pf_picture_encode(picture, format, error);
    bool ok =
        bytes.data ? pf_file_write(path, bytes.data, bytes.size, error) : FAIL_IN(error, path);
    pf_bytes_free(&bytes);
    return ok;
}

bool pf_picture_write(const char *path, const pf_picture *picture, pf_error *error) {
    pf_error failure;
    pf_picture_format format = pf__picture_format_to_write(path, &failure);
    return (format != PF_PICTURE_UNKNOWN &&
            pf__picture_write_as(path, picture, format, &failure)) ||
           pf__doubt_failure(__func__, &failure, error);
}
