/* Files as DOS compilers had them: io.h, fcntl.h, dir.h, sys/stat.h and dos.h's share. */
#ifndef PF_DOS_FILES_H
#define PF_DOS_FILES_H

#include "dos_runtime.h"

#undef fileno
#define fopen(name, mode) pf_dos_fopen(name, mode)
#define fclose(file) pf_dos_fclose(file)
#define fileno(file) pf_dos_handle_of(file)
#define getw(file)                                                                                 \
    ({                                                                                             \
        int pf_low = getc(file);                                                                   \
        (short)(pf_low | getc(file) << 8);                                                         \
    })
#define putw(word, file) (putc((word)&0xFF, file), putc((word) >> 8 & 0xFF, file))
#define remove(name) pf_dos_remove(name)
#define unlink(name) pf_dos_remove(name)
#define access(name, mode) (pf_dos_file_size(name) < 0 ? -1 : 0)

#define O_RDONLY 0
#define O_WRONLY PF_DOS_WRITE_ONLY
#define O_RDWR PF_DOS_READ_WRITE
#define O_CREAT PF_DOS_CREATE
#define O_TRUNC PF_DOS_TRUNCATE
#define O_APPEND PF_DOS_APPEND
#define O_TEXT PF_DOS_TEXT
#define O_BINARY 0
#define _O_RDONLY O_RDONLY
#define _O_BINARY O_BINARY
#define S_IREAD 0x100
#define S_IWRITE 0x80
#define F_OK 0
#define R_OK 4

#define PF_DOS_FIRST(first, ...) first
#define open(name, ...) pf_dos_open(name, PF_DOS_FIRST(__VA_ARGS__, 0))
#define creat(name, mode) pf_dos_open(name, O_WRONLY | O_CREAT | O_TRUNC)
#define close(handle) pf_dos_close(handle)
#define read(handle, bytes, size) pf_dos_read(handle, bytes, size)
#define write(handle, bytes, size) pf_dos_write(handle, bytes, size)
#define lseek(handle, offset, origin) pf_dos_seek(handle, offset, origin)
#define tell(handle) lseek(handle, 0, SEEK_CUR)
#define filelength(handle) pf_dos_length(handle)
#define eof(handle) (tell(handle) >= filelength(handle))
#define _open(...) open(__VA_ARGS__)
#define _creat(name, attributes) creat(name, 0)
#define _close(handle) close(handle)
#define _read(handle, bytes, size) read(handle, bytes, size)
#define _write(handle, bytes, size) write(handle, bytes, size)
#define _lseek(handle, offset, origin) lseek(handle, offset, origin)
#define _filelength(handle) filelength(handle)
#define _access(name, mode) access(name, mode)
#define _unlink(name) unlink(name)
#define _tell(handle) tell(handle)
#define _eof(handle) eof(handle)
#define _fileno(file) fileno(file)

#define _dos_open(name, mode, handle) (PF_DOS_GIVE(handle, open(name, (mode)&3)) < 0 ? 2 : 0)
#define _dos_creat(name, attributes, handle) (PF_DOS_GIVE(handle, creat(name, 0)) < 0 ? 5 : 0)
#define _dos_read(handle, to, size, done) (PF_DOS_GIVE(done, read(handle, to, size)) < 0 ? 6 : 0)
#define _dos_write(handle, from, size, done)                                                       \
    (PF_DOS_GIVE(done, write(handle, from, size)) < 0 ? 6 : 0)
#define _dos_close(handle) (close(handle) < 0 ? 6 : 0)

/* In two steps, as for time. */
#define stat dos_stat
struct stat {
    long st_size;
};
#define dos_stat(name, status) (((status)->st_size = pf_dos_file_size(name)) < 0 ? -1 : 0)
#define fstat(handle, status) (((status)->st_size = filelength(handle)) < 0 ? -1 : 0)

struct find_t {
    PF_DOS_FOUND_FILE;
};
#define _find_t find_t
#define findfirst(pattern, found, attributes) pf_dos_find(pattern, attributes, found)
#define findnext(found) pf_dos_find(NULL, 0, found)
#define _dos_findfirst(pattern, attributes, found)                                                 \
    findfirst(pattern, (struct ffblk *)(found), attributes)
#define _dos_findnext(found) findnext((struct ffblk *)(found))
enum { FA_NORMAL, FA_RDONLY, FA_HIDDEN, FA_SYSTEM = 4, FA_DIREC = 0x10, FA_ARCH = 0x20 };
enum { _A_NORMAL, _A_RDONLY, _A_HIDDEN, _A_SYSTEM = 4, _A_SUBDIR = 0x10, _A_ARCH = 0x20 };

#define fnsplit(...) pf_dos_split_path(__VA_ARGS__)
#define _splitpath(...) pf_dos_split_path(__VA_ARGS__)
#define fnmerge(path, drive, folder, name, extension)                                              \
    sprintf(path, "%s%s%s%s", drive, folder, name, extension)
/* The program starts at the top of a drive of its own. */
#define getcwd(path, size) strncpy(path, "C:\\", size)
#define getdisk() 2
#define chdir(name) pf_dos_change_folder(name)
#define mkdir(name, ...) pf_dos_make_folder(name)
#define setmode(handle, mode) 0
enum { MAXPATH = 260, MAXDRIVE = 3, MAXDIR = 256, MAXFILE = 256, MAXEXT = 256 };
#ifndef _MAX_PATH
#define _MAX_PATH MAXPATH
#define _MAX_DRIVE MAXDRIVE
#define _MAX_DIR MAXDIR
#define _MAX_FNAME MAXFILE
#define _MAX_EXT MAXEXT
#endif

#endif
