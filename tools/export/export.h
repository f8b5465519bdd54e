/* pageflip export: a game is put together in the scratch folder, and only then goes to its place.
 */
#ifndef PF_TOOLS_EXPORT_EXPORT_H
#define PF_TOOLS_EXPORT_EXPORT_H

#include "assets/pack.h"
#include "input/actions.h"
#include "project/build.h"

#define NOTICES_NAME "NOTICES.txt"
#define NOTICES_START "This game is made with Pageflip"

typedef struct Export Export;

typedef struct Target {
    const char *name;
    const char *limits;              /* for people */
    const char *programs, *packages; /* that it needs, and Debian's that have them */
    /* From the name of the game's folder. May be NULL. */
    Path (*name_program)(const char *name);
    /* Builds the game into the stage, for the trial to run. NULL if it cannot run here. */
    bool (*build)(Export *export);
    /* After the trial, makes the stage into what is handed out. May be NULL. */
    bool (*finish)(Export *export);
    bool is_one_page;
    bool picks_decoders;
    bool has_compile_flags; /* in a file that the build of its libraries writes */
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
    Path program;      /* its name, without an extension */
    Path top, stage;   /* the stage is a folder of that name in the top */
    Buffer code;       /* all of its C */
    NameList mentions; /* the strings in its code */
    NameList left_out; /* of the assets */
    Path soundfont;    /* for its MIDI; "" for the built-in instruments */
    unsigned decoders; /* that its assets need */
    int taken, recorded;
    bool is_tried;
    char id[MAX_IDENTIFIER_LENGTH + 1]; /* as the trial showed it; else "" */
};

extern const Target web_target, linux_target, windows_target, dos_target;

/* ---- files.c ---- */

/* One that every system can store, and that no other part of an export has. */
Path export_program_name(const char *name);
bool export_write(Export *export, const char *path, const void *bytes, size_t size);
bool export_copy(Export *export, const char *from, const char *to);
/* Fails, saying what to install, unless the target's programs are on the PATH. */
bool export_check_tools(Export *export);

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
/* Whether its C has this text in it. */
static inline bool export_code_has(const Export *export, const char *text) {
    return export->code.data && strstr((const char *)export->code.data, text);
}

/* ---- trial.c ---- */

/* Fails if the game does not start on the staged assets. */
bool export_try(Export *export);
/* A screenshot of how that ended, if it was made. */
Path export_trial_picture(const Export *export);

/* ---- libraries.c ---- */

/* Brings the target's libraries in the cache up to date, builds the game on them with the compiler
 * and flags that are in `build`, and stages the licences of those that it links. */
bool export_build(Export *export);

/* ---- assets.c ---- */

bool export_assets(Export *export);
/* Takes an asset that was left out after all, if the message of a failed start names one. */
bool export_take_wanted(Export *export, const char *message, bool *is_taken);
void export_tell_assets(Export *export);

/* ---- midi.c ---- */

/* Plays a song with the export's SoundFont, into an Ogg file. Errors do not name the song. */
bool export_record_midi(Export *export, pf_bytes file, Buffer *out);

/* ---- decoders.c ---- */

/* A set of those that a file, with a zero byte after it, may need. */
unsigned export_decoders_for(pf_bytes file);
/* Adds the flags that keep out those that the game does not need; for mods, only the large ones.
 * Returns whether any that is left works in floats. */
bool export_choose_decoders(Export *export, bool takes_mods);

#endif
