/* pageflip export: a game is put together in the scratch folder, and only then goes to its place.
 */
#ifndef PF_TOOLS_EXPORT_EXPORT_H
#define PF_TOOLS_EXPORT_EXPORT_H

#include "assets/pack.h"
#include "input/actions.h"
#include "project/build.h"

#define NOTICES_NAME "NOTICES.txt"

/* What a target's library cannot read, and an export therefore converts. */
enum {
    LACKS_MIDI = 1,
    LACKS_SNDFILE = 2, /* it has plain WAV and Ogg Vorbis */
    LACKS_JPEG = 4,
    LACKS_ZSTD = 8,
    LACKS_ZLIB = 16 /* and with it PNG, GIF and Aseprite */
};

typedef struct Export Export;

typedef struct Target {
    const char *name;
    int lacks;
    const char *limits; /* for people */
    /* Checks for the toolchain, and builds the game into the stage. */
    bool (*build)(Export *export);
    /* Makes the stage into what is handed out, once the assets are in it. May be NULL. */
    bool (*wrap)(Export *export);
} Target;

typedef struct ExportOptions {
    const char *output, *soundfont;
    bool force, untried;
} ExportOptions;

struct Export {
    Job *job;
    const ExportOptions *options;
    const Target *target;
    Project project;
    Build build;
    Path program;      /* its name, without an ending */
    Path top, stage;   /* the stage is a folder of that name in the top */
    Path libraries;    /* the target's folder in the cache */
    NameList mentions; /* the strings in its code */
    NameList left_out; /* of the assets */
    int taken, converted;
    bool is_tried;
    char id[MAX_IDENTIFIER_LENGTH + 1]; /* as the trial showed it; else "" */
};

extern const Target web_target, linux_target, windows_target;

/* ---- files.c ---- */

/* One that every system can store, and that no other part of an export has. */
Path export_program_name(const char *name);
bool export_write(Export *export, const char *path, const void *bytes, size_t size);
bool export_copy(Export *export, const char *from, const char *to);
/* Fails, saying what to install, unless each of the programs is on the PATH. */
bool export_needs(Export *export, const char *programs, const char *packages);
/* Passes on each line of a file as a warning. */
void export_pass_on_warnings(Export *export, const char *path);

/* ---- output.c, folder.c ---- */

/* Refuses what can be refused before the game is built. */
bool export_check_place(Export *export, const char *output);
/* Puts what is staged in its place. */
bool export_hand_out(Export *export, const char *output);
bool export_write_folder(Export *export, const char *path, const char *manifest, const char *label);

/* ---- mentions.c ---- */

/* Reads the game's C, and the scripts among these assets. */
bool export_read_mentions(Export *export, const NameList *assets);
/* Whether a string in them could name this asset. */
bool export_mentions(const Export *export, const char *name);
/* Whether its id is written in its code, and not made from its title. */
bool export_sets_id(const Export *export);

/* ---- trial.c ---- */

/* Fails if the game does not start on the staged assets. */
bool export_try(Export *export);

/* ---- libraries.c ---- */

/* Builds the library for the target in the cache, unless that is up to date, and links the game to
 * it. `configure` starts CMake for that target; it is freed. */
bool export_cross_build(Export *export, Words *configure);

/* ---- assets.c, pictures.c ---- */

bool export_assets(Export *export);
/* Takes an asset that was left out after all, if the message of a failed start names one. */
bool export_take_wanted(Export *export, const char *message, bool *is_taken);
void export_tell_assets(Export *export);
/* Each leaves `out` empty if the target reads the file as it is. Errors name nothing. */
bool export_convert_picture(Export *export, pf_bytes file, Buffer *out);
bool export_convert_map(Export *export, pf_bytes file, Buffer *out);

#endif
