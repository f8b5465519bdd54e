/* Pictures by path. */
#ifndef PF_ASSETS_PICTURE_FILES_H
#define PF_ASSETS_PICTURE_FILES_H

#include <pageflip/files.h>

/* The format that a path's extension names, if it is one that is written; else PF_PICTURE_UNKNOWN.
 */
pf_picture_format pf__picture_format_to_write(const char *path, pf_error *error);
bool pf__picture_write_as(const char *path, const pf_picture *picture, pf_picture_format format,
                          pf_error *error);

#endif
