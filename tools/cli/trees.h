/* Telling whether anything in a folder has changed. */
#ifndef PF_TOOLS_CLI_TREES_H
#define PF_TOOLS_CLI_TREES_H

#include <stdint.h>

typedef uint64_t FileHash(const char *path, uint64_t hash);

/* Hashes the name of all that is at or under `path`, junk aside, and each file by `of_file`. */
uint64_t hash_tree(const char *path, FileHash *of_file, uint64_t hash);

#endif
