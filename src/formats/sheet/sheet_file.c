/* The way into the readers of sheets. A page with no sheet is built with PF_HAVE_SHEETS=0 here. */
#include "formats/sheet/sheet.h"

#include "formats/data/utf16.h"

static pf_picture *decode_picture(const SheetFile *file, const pf_picture_options *options,
                                  pf_error *error) {
    pf_picture *picture = pf_picture_decode(file->bytes.data, file->bytes.size, options, error);
    if (!picture) {
        FAIL_IN(error, file->origin);
    }
    return picture;
}

#if !defined(PF_HAVE_SHEETS) || PF_HAVE_SHEETS

/* `text` is to free. */
static SheetKind identify(const char *name, pf_bytes file, pf_bytes *text, const char **what,
                          pf_error *error) {
    *text = (pf_bytes){0};
    if (file.size == 0 || pf__picture_format_of(file.data, file.size) != PF_PICTURE_UNKNOWN) {
        return SHEET_NONE;
    }
    *text = pf__text_as_utf8(file.data, file.size, error);
    return pf__sheet_identify(name, text->data ? (const char *)text->data : "", what);
}

SheetKind pf__sheet_kind(const char *name, pf_bytes file) {
    pf_bytes text;
    const char *what = NULL;
    SheetKind kind = identify(name, file, &text, &what, NULL);
    pf_bytes_free(&text);
    return kind;
}

static bool read_sheet(Sheet *sheet, const SheetFile *file, SheetKind kind, Span text) {
    if (kind == SHEET_JSON) {
        return pf__sheet_read_json(sheet, text, file->origin);
    }
    bool ok = (kind == SHEET_XML ? pf__sheet_read_xml : pf__sheet_read_atlas)(sheet, text);
    return (ok && pf__sheet_sort(sheet) && pf__sheet_animate_runs(sheet)) ||
           FAIL_IN(sheet->error, file->origin);
}

static pf_picture *decode_sheet(const SheetFile *file, SheetKind kind, Span text,
                                const pf_picture_options *options, pf_error *error) {
    Sheet sheet = {pf__picture_create(PF_PICTURE_SHEET, error), error};
    bool ok = sheet.picture ? read_sheet(&sheet, file, kind, text) : FAIL_IN(error, file->origin);
    if (ok) {
        ok = ((sheet.region_count > 0 || FAIL(error, PF_ERROR_DAMAGED, "has no frames")) &&
              pf__sheet_load_pages(&sheet, file, options) && pf__sheet_cut(&sheet)) ||
             FAIL_IN(error, file->origin);
    }
    pf__sheet_free(&sheet);
    if (!ok) {
        pf_picture_destroy(sheet.picture);
    }
    return ok ? sheet.picture : NULL;
}

pf_picture *pf__picture_or_sheet(const SheetFile *file, const pf_picture_options *options,
                                 pf_error *error) {
    pf_bytes text;
    const char *what = NULL;
    pf_error failure = {0};
    SheetKind kind = identify(file->name, file->bytes, &text, &what, &failure);
    pf_picture *picture = NULL;
    if (failure.code != PF_OK) {
        FAIL_ABOUT(error, file->origin, failure.code, "%s", failure.message);
    } else if (kind == SHEET_NONE && text.data && pf__ends_with(file->name, ".json")) {
        FAIL_ABOUT(error, file->origin, PF_ERROR_UNSUPPORTED,
                   "is not a sprite sheet: it has no \"frames\" as Aseprite and TexturePacker "
                   "write them");
    } else if (kind == SHEET_NONE) {
        picture = decode_picture(file, options, error);
    } else if (kind == SHEET_UNREAD) {
        FAIL_ABOUT(error, file->origin, PF_ERROR_UNSUPPORTED,
                   "is %s, which is not read; export a sprite sheet with JSON data instead", what);
    } else {
        Span span = {(const char *)text.data, text.size};
        picture = decode_sheet(file, kind, span, options, error);
    }
    pf_bytes_free(&text);
    return picture;
}

#else

SheetKind pf__sheet_kind(const char *name, pf_bytes file) {
    (void)name, (void)file;
    return SHEET_NONE;
}

pf_picture *pf__picture_or_sheet(const SheetFile *file, const pf_picture_options *options,
                                 pf_error *error) {
    return decode_picture(file, options, error);
}

#endif
