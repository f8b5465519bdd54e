/* Loading by name into a fresh app: the games' own files, sounds, and a pack of many files. The
 * floor is opening and closing the app. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#if HAVE_SNDFILE
#include <sndfile.h>
#endif

#include "../bench.h"
#include "assets/zip_file.h"

enum { FILES = 5000, RATE = 44100, SECONDS = 5, PATH_SIZE = 4096 };

typedef struct Look {
    const char *game; /* whose assets these are; default a folder that `make` fills */
    const char *name;
    void (*make)(struct Look look, const char *folder, NameList *made);
    int format; /* of a sound, as libsndfile has it */
    bool packed;
} Look;

typedef struct Assets {
    Look look;
    char folder[PATH_SIZE], root[2 * PATH_SIZE];
    NameList made;
    short samples[RATE * SECONDS][2];
} Assets;

static void check(bool ok, const char *what) {
    if (!ok) {
        bench_fail("%s could not be made, or loaded", what);
    }
}

/* Notes a file to remove afterwards, and returns its path to free. */
static char *add_name(NameList *made, const char *folder, const char *name) {
    char *path = pf__name_join(folder, name);
    check(path && pf__names_add(made, strdup(name), NULL), name);
    return path;
}

static void make_notes(Look look, const char *folder, NameList *made) {
    (void)look;
    for (int i = 0; i < FILES; i++) {
        char name[32];
        snprintf(name, sizeof name, "note%d.json", i);
        char *path = add_name(made, folder, name);
        FILE *file = fopen(path, "wb");
        check(file, path);
        fprintf(file, "{\"name\": \"note %d\", \"pitch\": %d}\n", i, i * 7 % 100);
        fclose(file);
        free(path);
    }
}

/* 1,024 trimmed frames of 16x16 in 64 animations, on a page of 512x512. */
static void make_atlas(Look look, const char *folder, NameList *made) {
    enum { SIDE = 512, COLUMNS = SIDE / 16 };
    static uint8_t indices[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        indices[i] = (uint8_t)(i / 3 % 7 + i / SIDE / 4 % 200);
    }
    pf_picture_frame frame = {SIDE, SIDE, indices, .palette = pf_vga_palette(), .keyed = true};
    char *path = add_name(made, folder, "atlas.png");
    check(pf_picture_write(path, &(pf_picture){.frames = &frame, .frame_count = 1}, NULL), path);
    free(path);
    path = add_name(made, folder, look.name);
    FILE *file = fopen(path, "wb");
    check(file, path);
    for (int i = 0; i < COLUMNS * COLUMNS; i++) {
        fprintf(file,
                "%s\"move%d_%d.png\": {\"frame\": {\"x\": %d, \"y\": %d, \"w\": 14, \"h\": 15},\n"
                "\"rotated\": %s, \"trimmed\": true, \"sourceSize\": {\"w\": 16, \"h\": 16},\n"
                "\"spriteSourceSize\": {\"x\": 1, \"y\": 1, \"w\": 14, \"h\": 15}}",
                i ? ",\n" : "{\"frames\": {", i % 64, i / 64, i % COLUMNS * 16, i / COLUMNS * 16,
                i % 4 ? "false" : "true");
    }
    fprintf(file, "}, \"meta\": {\"image\": \"atlas.png\"}}\n");
    fclose(file);
    free(path);
}

/* Half a second of a square wave, with vibrato, a filter and a flanger. */
static void make_sfxr(Look look, const char *folder, NameList *made) {
    static const char settings[] = "0,,.25,.3,.4,.5,,-.1,,.2,.4,,,.3,,,.2,,.7,,.3,.1,,.5";
    char *path = add_name(made, folder, look.name);
    check(pf_file_write(path, settings, strlen(settings), NULL), path);
    free(path);
}

#if HAVE_SNDFILE
/* Two notes in stereo, and a little noise. */
static void make_sound(Look look, const char *folder, NameList *made) {
    char *path = add_name(made, folder, look.name);
    SNDFILE *file = sf_open(path, SFM_WRITE, &(SF_INFO){0, RATE, 2, look.format});
    check(file, path);
    pf_rng rng = pf_rng_seed(1);
    for (int i = 0; i < RATE * SECONDS; i++) {
        short frame[] = {(short)(pf_sin(i * 654) / 8 + pf_rng_range(&rng, -300, 300)),
                         (short)(pf_sin(i * 981) / 8)};
        sf_writef_short(file, frame, 1);
    }
    sf_close(file);
    free(path);
}
#endif

static void remove_files(void *item) {
    Assets *scene = item;
    for (int i = 0; i < scene->made.count; i++) {
        char *path = pf__name_join(scene->folder, scene->made.names[i]);
        remove(path ? path : "");
        free(path);
    }
    rmdir(scene->folder);
    pf__names_free(&scene->made);
}

static void prepare(Run *run) {
    Assets *scene = run->data = bench_allocate(run, sizeof *scene);
    const Look look = scene->look = *(const Look *)run->options;
    if (look.game) {
        snprintf(scene->root, sizeof scene->root, GAMES_DIR "/%s/assets", look.game);
        return;
    }
    snprintf(scene->folder, sizeof scene->folder, "%s/bench-XXXXXX", BIN_DIR);
    check(mkdtemp(scene->folder), scene->folder);
    bench_keep(run, scene, remove_files);
    look.make(look, scene->folder, &scene->made);
    snprintf(scene->root, sizeof scene->root, "%s%s", scene->folder, look.packed ? "/all.zip" : "");
    if (look.packed) {
        check(pf__zip_write(scene->root, scene->folder, &scene->made, (ZipOptions){0}, NULL),
              scene->root);
        free(add_name(&scene->made, scene->folder, "all.zip"));
    }
}

static pf_app *open_app(char *root) {
    char *words[] = {HEADLESS_WORDS, (char[]){"--assets"}, root, NULL};
    pf_app *app = pf_open(&(pf_config){0}, PF_COUNT(words) - 1, words);
    bench_restore_signals();
    return app;
}

static bool load_notes(pf_app *app) {
    int count = 0;
    for (const char *const *name = pf_list_assets(app, ""); *name; name++) {
        count += pf_load_bytes(app, *name, NULL, NULL) != NULL;
    }
    return count == FILES;
}

/* An app with no window decodes no sound, so these go by a mixer. */
static void load_audio(const Assets *scene, bool is_music) {
    char *path = pf__name_join(scene->root, scene->look.name);
    pf_bytes bytes = pf_file_read(path, NULL);
    pf_sound_file file = {.bytes = bytes.data, .size = bytes.size};
    pf_mixer *mixer = pf_mixer_create(NULL, NULL);
    check(mixer && (is_music ? pf_mixer_load_music(mixer, &file, NULL).id
                             : pf_mixer_load_sound(mixer, &file, NULL).id),
          path);
    pf_mixer_destroy(mixer);
    pf_bytes_free(&bytes);
    free(path);
}

BENCH_TURNS(music, Assets, load_audio(scene, true))
BENCH_TURNS(sound, Assets, load_audio(scene, false))

#if HAVE_SNDFILE
static void load_by_sndfile(Assets *scene) {
    char *path = pf__name_join(scene->root, scene->look.name);
    SNDFILE *file = sf_open(path, SFM_READ, &(SF_INFO){0});
    check(file && sf_readf_short(file, scene->samples[0], RATE * SECONDS) == RATE * SECONDS, path);
    sf_close(file);
    free(path);
}

BENCH_TURNS(sndfile, Assets, load_by_sndfile(scene))
#endif

#define EACH(work, loaded)                                                                         \
    BENCH_TURNS(work, Assets, pf_app *app = open_app(scene->root); check(loaded, scene->root);     \
                pf_close(app))
#define NAME scene->look.name

EACH(sheet, pf_load_palette(app, NAME, NULL) && pf_load_sheet(app, NAME, 16, 16).id)
EACH(atlas, pf_load_sprite(app, NAME).id)
EACH(level, pf_load_palette(app, "art/tiles.png", NULL) && pf_load_map(app, NAME).id)
EACH(rules, pf_load_data(app, NAME, NULL))
EACH(recipe, pf_make_sound(app, NAME, pf_sound_preset(PF_SOUND_BLIP)).id)
EACH(one_note, pf_asset_exists(app, "note77.json"))
EACH(all_notes, load_notes(app))
BENCH_TURNS(nothing, Assets, (void)scene; pf_close(open_app((char[]){BIN_DIR})))

#define LOAD(name, work, ...)                                                                      \
    {                                                                                              \
        name, "load", 1, .sizeless = true, OPTIONS(Look, __VA_ARGS__), .prepare = prepare,         \
                         .ours = work, .floor = nothing                                            \
    }
#define SOUND(extension, kind)                                                                     \
    {                                                                                              \
        "load_" extension, "load", 1, .sizeless = true,                                            \
                                      OPTIONS(Look, NULL, "tune." extension, make_sound, kind),    \
                                      .prepare = prepare, .ours = sound, .peers = {                \
                                          {"sndfile", sndfile}                                     \
                                      }                                                            \
    }

const Scene asset_scenes[] = {
    LOAD("load_sheet", sheet, "village", "art/tiles.png"),
    LOAD("load_atlas", atlas, NULL, "atlas.json", make_atlas),
    LOAD("load_sfxr", sound, NULL, "zap.sfxr", make_sfxr),
    LOAD("load_level", level, "village", "maps/town.tmx"),
    LOAD("load_rules", rules, "village", "rules.json"),
    LOAD("load_recipe", recipe, "village", "sounds/blip"),
    LOAD("load_module", music, "village", "music/town.s3m"),
#if HAVE_SNDFILE
    SOUND("wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16),
    SOUND("ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS),
    SOUND("flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16),
#endif
    LOAD("open_pack", one_note, .make = make_notes, .packed = true),
    LOAD("load_whole_pack", all_notes, .make = make_notes, .packed = true),
    LOAD("load_whole_folder", all_notes, .make = make_notes),
    {0},
};
