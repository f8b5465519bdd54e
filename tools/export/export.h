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
    /* Builds the project's C into the stage, with its notices. */
    bool (*build)(Export *export);
    /* After the trial, makes the stage into what is handed out. May be NULL. */
    bool (*finish)(Export *export);
    bool runs_here; /* so the trial can be of the very program */
    bool is_one_page;
    bool picks_decoders;
    bool has_compile_flags; /* in a file that the build of its libraries writes */
} Target;

/* What an export does for a language. */
typedef struct Exporter {
    /* Fails, saying what to install, if the program could not be made. */
    bool (*check_tools)(Export *export);
    /* Finds the game's code and reads it with export_read_code; stages it if players need it. */
    bool (*take_code)(Export *export);
    /* Stages the program and its notices. */
    bool (*stage_program)(Export *export);
    /* Gives a command that runs the same code on this machine, in `folder`, which has the assets.
     * False if there is none. */
    bool (*stand_in)(Export *export, const char *folder, Words *command);
    const char *id_key; /* what stands before the id, where its code sets one */
} Exporter;

typedef struct ExportOptions {
    const char *output, *soundfont;
    bool force, untried;
} ExportOptions;

struct Export {
    Job *job;
    const ExportOptions *options;
    const Target *target;
    const Exporter *exporter;
    Project project;
    Build build;
    Path program;      /* its name, without an extension */
    Path top, stage;   /* the stage is a folder of that name in the top */
    Buffer code;       /* all of it, but for scripts among the assets */
    NameList mentions; /* the strings in its code */
    NameList left_out; /* of the assets */
    Path soundfont;    /* for its MIDI; "" for the built-in instruments */
    unsigned decoders; /* that its assets need */
    bool is_player;    /* it is no game, but what runs any in Lua */
    uint64_t kit_hash; /* once a player has been looked for */
    int taken, recorded;
    bool is_tried;
    char id[MAX_IDENTIFIER_LENGTH + 1]; /* as the trial showed it; else "" */
};

extern const Target web_target, linux_target, windows_target, dos_target;
extern const Exporter c_exporter, lua_exporter;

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

/* Adds a file to the export's `code`, and its strings to its `mentions`. If `modules` is not NULL,
 * that gets the names that it gives to Lua's require. */
bool export_read_code(Export *export, const char *path, NameList *modules);
/* Adds the strings of the scripts among these assets. */
bool export_read_scripts(Export *export, const NameList *assets);
/* Whether a string in them could name this asset. */
bool export_mentions(const Export *export, const char *name);
/* Whether its code has this text in it. */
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

/* The target's folder in the cache. */
bool export_find_cache(Export *export, Path *folder);
/* Does some work while no other export holds the lock file at `path`. */
bool export_in_turn(Export *export, const char *path, bool (*work)(Export *export));

/* ---- player.c ---- */

/* Fails, saying what to install, if there is no player and none could be built. */
bool player_check_tools(Export *export);
/* Copies the target's player and its notices to the stage, and first builds it if need be. */
bool player_stage(Export *export);

/* ---- assets.c ---- */

/* Fails for a name that some system of the target's could not store. The error names nothing. */
bool export_check_name(Export *export, const char *name);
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
/* Whether any that its assets need works in floats. */
bool export_decodes_in_floats(const Export *export);
/* Adds the flags that keep out those that the game does not need; for mods, only the large ones. */
void export_choose_decoders(Export *export, bool takes_mods);

#endif
