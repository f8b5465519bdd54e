/* Files by path, for tools and programs with no app. A game loads assets instead: see assets.h. */
#ifndef PF_FILES_H
#define PF_FILES_H

#include "base.h"
#include "map_file.h"
#include "picture.h"
#include "world.h"

/* Reads a whole file of up to PF_MAX_ASSET_BYTES. A zero byte follows it, outside its size.
 * With a NULL `error`, any failure but a missing file gives a warning. */
PF_API pf_bytes pf_file_read(const char *path, pf_error *error);
/* Writes through a temporary file and a rename, so the old file or the new one is always whole. */
PF_API bool pf_file_write(const char *path, const void *bytes, size_t size, pf_error *error);

/* pf_picture_decode, from a file. */
PF_API pf_picture *pf_picture_read(const char *path, const pf_picture_options *options,
                                   pf_error *error);
/* pf_picture_encode, to a file in the format that its extension names. */
PF_API bool pf_picture_write(const char *path, const pf_picture *picture, pf_error *error);

/* pf_load_map_with and pf_load_world, from files. A failure fills the options' `error`. */
PF_API pf_map pf_map_read(pf_gfx *gfx, const char *path, const pf_map_options *options);
PF_API pf_world pf_world_read(pf_gfx *gfx, const char *path, const pf_map_options *options);

#endif
