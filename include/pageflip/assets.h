/* Loading a game's assets by name, from its own folder and from the mods laid over it.
 *
 * Names are like "art/hero.png", in any letter case and with either slash. A failed load gives a
 * zero handle and ends the program before its next tick, with a line that names the file and the
 * cause. To handle a failure instead, pass `error` in the options. The app owns what is loaded.
 */
#ifndef PF_ASSETS_H
#define PF_ASSETS_H

#include "data.h"
#include "image.h"
#include "map_file.h"
#include "mixer.h"
#include "model.h"
#include "picture.h"
#include "text.h"
#include "world.h"

typedef struct pf_image_options {
    pf_import import;        /* name, key, frames and colours */
    pf_picture_options file; /* for BSAVE files and tile banks */
    pf_palette *palette;     /* to match, or to adopt colours into; default the game's */
    pf_error *error;
} pf_image_options;

/* Loads a picture as a solid image, with its indices as they are. */
PF_API pf_image pf_load_image(pf_app *app, const char *name);
/* The same, but see-through where its file says, or else at index 0. All these calls also take a
 * sprite sheet's JSON, XML or .atlas file, with its frames, animations and slices. */
PF_API pf_image pf_load_sprite(pf_app *app, const char *name);
/* The same as a sprite, cut into frames. */
PF_API pf_image pf_load_sheet(pf_app *app, const char *name, int frame_width, int frame_height);
/* Loads a picture in any other way. To load one file in two ways, give one an `import.name`. */
PF_API pf_image pf_load_image_with(pf_app *app, const char *name, const pf_image_options *options);

typedef struct pf_palette_options {
    pf_palette *palette;          /* where the colours go; default the game's */
    int first_index, index_count; /* the range that they may fill; default up to its end */
    pf_error *error;
} pf_palette_options;

/* Loads a palette file, or a picture's colours. Returns how many colours were set. */
PF_API int pf_load_palette(pf_app *app, const char *name, const pf_palette_options *options);

typedef struct pf_font_options {
    pf_image_options sheet; /* for a picture: its frame size and colours; not its `error` */
    pf_font_desc desc;      /* for a picture: all but `sheet` */
    pf_error *error;
    /* The rest are for TrueType and the like; `smooth` and `ramp` suit a BMFont too. */
    int size;    /* pixels to the em, up to 256; default a pixel font's own, else 16 */
    bool smooth; /* mixes edges with what lies beneath. Set the game's palette first. */
    int ramp;    /* draws edges on this many indices, up to 64, which rise to the style's colour; or
                    if negative, fall to it */
    int face;    /* which font of a collection, from 0 */
} pf_font_options;

/* Loads a TrueType, OpenType, BMFont or BDF font, or a picture with a frame for each character. A
 * file at another size, or smoothed in another way, is another font. */
PF_API pf_font pf_load_font(pf_app *app, const char *name, const pf_font_options *options);

/* Loads a Tiled map or an LDtk level, with all the files that it names. "game.ldtk" is a project's
 * first level, and "game.ldtk#Cave" another. Set the game's palette first. */
PF_API pf_map pf_load_map(pf_app *app, const char *name);
/* Loads a Tiled, LDtk, text or raw map in any other way. */
PF_API pf_map pf_load_map_with(pf_app *app, const char *name, const pf_map_options *options);
/* Loads a Tiled .world or an LDtk project and all its maps, each under its own name. */
PF_API pf_world pf_load_world(pf_app *app, const char *name, const pf_map_options *options);

typedef struct pf_model_options {
    bool keep_size;   /* keeps the file's origin and units; default centred, with a radius of 1 */
    bool z_up;        /* for a file that has z up; default y, as exporters write it */
    pf_model pose_of; /* makes it a key pose of that model: checked, and moved and scaled alike */
    pf_fixed crease;  /* for a file with no normals: as in pf_model_desc */
    int texture_side; /* larger textures are shrunk to this; default 256 */
    pf_error *error;
} pf_model_options;

/* Loads a Wavefront OBJ file with its materials and textures. If those are missing, it warns. */
PF_API pf_model pf_load_model(pf_app *app, const char *name, const pf_model_options *options);

typedef struct pf_audio_options {
    const char *soundfont; /* for MIDI: an asset; default "soundfont.sf2", else the system's, else
                              the built-in instruments */
    pf_error *error;
} pf_audio_options;

/* Loads a WAV, Ogg, MP3, FLAC or VOC file, or sfxr's settings, decoding all of it. */
PF_API pf_sound pf_load_sound(pf_app *app, const char *name);
PF_API pf_sound pf_load_sound_with(pf_app *app, const char *name, const pf_audio_options *options);
/* Makes a sound from a recipe, unless the game or a mod has a file to take its place: for the name
 * "sounds/coin", that is sounds/coin.wav, .ogg, .flac, .mp3, .voc, .sfs, .sfxr, .rfx or .json. */
PF_API pf_sound pf_make_sound(pf_app *app, const char *name, const pf_recipe *recipe);
/* The same from jsfxr's settings: a link such as "https://sfxr.me/#...", the code after its '#', or
 * its JSON. as3sfxr's list of numbers will do too. */
PF_API pf_sound pf_make_sfxr(pf_app *app, const char *name, const char *settings);
/* Makes a sound from the game's own samples. */
PF_API pf_sound pf_add_sound(pf_app *app, const pf_sound_desc *desc);
/* Loads a MOD, S3M, XM, IT, GDM or MIDI file, or any that pf_load_sound takes. On a machine that
 * cannot play MIDI, such a song is silent after a warning, unless `error` asks to be told. */
PF_API pf_music pf_load_music(pf_app *app, const char *name);
PF_API pf_music pf_load_music_with(pf_app *app, const char *name, const pf_audio_options *options);

typedef struct pf_data_options {
    bool merge; /* lays each mod's file over the game's, key by key, instead of taking the last */
    pf_error *error;
} pf_data_options;

/* Loads a JSON file. */
PF_API pf_data *pf_load_data(pf_app *app, const char *name, const pf_data_options *options);

/* Loads any file as it is, with a zero byte after it. `size` and `error` may be NULL. */
PF_API const uint8_t *pf_load_bytes(pf_app *app, const char *name, size_t *size, pf_error *error);

/* Whether the game or a mod has a file of that name. */
PF_API bool pf_asset_exists(pf_app *app, const char *name);
/* The names of the files directly in a folder, over the game and all mods, sorted with 2 before 10
 * and followed by NULL. Hidden files and the junk that file managers leave are skipped. */
PF_API const char *const *pf_list_assets(pf_app *app, const char *folder);
/* The asset name of the file given on the command line (see pf_config's `argument`), or NULL. */
PF_API const char *pf_file_argument(pf_app *app);

#endif
