/* Pictures and palettes by path. */
#ifndef PF_ASSETS_PICTURE_FILES_H
#define PF_ASSETS_PICTURE_FILES_H

#include <pageflip/files.h>

#include "assets/names.h"

/* Decodes and frees a file that has been read. No bytes means that this failed, and set the error.
 */
pf_picture *pf__picture_from_file(pf_bytes file, const char *path,
                                  const pf_picture_options *options, pf_error *error);
/* Decodes a picture, or a sheet with the pictures that it names on disk. Their paths are added to
 * `pages`, which may be NULL. Errors name the file. */
pf_picture *pf__picture_at_path(pf_bytes file, const char *path, const pf_picture_options *options,
                                NameList *pages, pf_error *error);
/* pf_palette_decode over the VGA's colours, which a short palette leaves as it does in a game. */
int pf__palette_read(const char *path, pf_palette *palette, pf_error *error);

/* The format that a path's extension names, if it is one that is written; else PF_PICTURE_UNKNOWN.
 */
pf_picture_format pf__picture_format_to_write(const char *path, pf_error *error);
bool pf__picture_write_as(const char *path, const pf_picture *picture, pf_picture_format format,
                          pf_error *error);

#endif
