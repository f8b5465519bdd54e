/* Reading and writing zips: all that the library asks of libzip. */
#ifndef PF_ASSETS_ZIP_FILE_H
#define PF_ASSETS_ZIP_FILE_H

#include "assets/names.h"

typedef struct zip ZipFile;

typedef struct ZipEntry {
    const char *name; /* UTF-8, as it is stored; good until the zip is closed */
    uint64_t size;    /* unpacked, as the zip claims */
    uint64_t packed_size;
    bool is_folder, is_link, is_locked;
} ZipEntry;

/* An entry's clean name, to free. As unzip does, it takes a path from the root as from the top. */
static inline char *pf__zip_entry_name(ZipEntry entry, pf_error *error) {
    return pf__name_clean(entry.name + strspn(entry.name, "/\\"), error);
}

/* Errors name the path. */
ZipFile *pf__zip_open(const char *path, pf_error *error);
void pf__zip_close(ZipFile *zip);
/* Whether pf__zip_write made it, so that its names are known to start at the assets' top. */
bool pf__zip_is_pack(ZipFile *zip);
/* Good until the zip is closed; "" if there is none. */
const char *pf__zip_comment(ZipFile *zip);
/* Whether any entry lacks the date that pf__zip_write gives, and so was put in by another program.
 */
bool pf__zip_is_edited(ZipFile *zip);
int pf__zip_count(ZipFile *zip);
ZipEntry pf__zip_entry(ZipFile *zip, int index);
/* Unpacks an entry of up to PF_MAX_ASSET_BYTES. A zero byte follows it. Errors name nothing. */
pf_bytes pf__zip_read(ZipFile *zip, int index, pf_error *error);

/* A quicker way than libzip's own to deflate a file that fits in memory. */
typedef struct Deflater Deflater;
struct Deflater {
    /* Gives the raw stream, to free, and the bytes' CRC-32; no data if memory ran out. */
    pf_bytes (*deflate)(Deflater *deflater, pf_bytes bytes, uint32_t *crc);
};

typedef struct ZipOptions {
    bool (*report)(void *context, double done); /* `done` runs from 0 to 1; false gives up */
    void *context;
    const char *program; /* the name of a file to mark as executable */
    const char *comment; /* default that of a pack */
    Deflater *deflater;  /* default none */
} ZipOptions;

/* Packs the named files of a folder, in that order, and nothing about them but name and bytes.
 * The old file stays until the new one is whole. */
bool pf__zip_write(const char *path, const char *folder, const NameList *names, ZipOptions options,
                   pf_error *error);

#endif
