/* Sprite sheets and atlases: a text file that says where frames lie in the pictures that it names.
 */
#ifndef PF_FORMATS_SHEET_SHEET_FILE_H
#define PF_FORMATS_SHEET_SHEET_FILE_H

#include <pageflip/picture.h>

typedef enum SheetKind {
    SHEET_NONE,
    SHEET_JSON,
    SHEET_ATLAS,
    SHEET_XML,
    SHEET_UNREAD /* another tool's file of sprites, which is refused by its name */
} SheetKind;

typedef struct SheetFile {
    const char *name;   /* its pictures' names start from this */
    const char *origin; /* for messages */
    pf_bytes bytes;
    /* How to reach the pictures. `read` gives bytes to free, or an error that names the file. */
    void *context;
    bool (*exists)(void *context, const char *name);
    pf_bytes (*read)(void *context, const char *name, pf_error *error);
} SheetFile;

/* A damaged sheet is still a sheet. Maps, fonts and plain data are none. */
SheetKind pf__sheet_kind(const char *name, pf_bytes file);
/* The frames of a sheet, or else pf_picture_decode. Errors name the file. */
pf_picture *pf__picture_or_sheet(const SheetFile *file, const pf_picture_options *options,
                                 pf_error *error);

#endif
