/* Loading a game's sounds and songs. Where nothing is mixed, files are checked but not decoded. */
#include "assets/load/load.h"
#include "assets/sound_files.h"
#include "audio/mixer.h"
#include "base/error.h"
#include "formats/audio/sound_codecs.h"

#define DEFAULT_SOUNDFONT "soundfont.sf2"

typedef struct Source {
    AssetFile asset, font;
    pf_sound_file file;
} Source;

static bool read_source(Loader *loader, const char *name, const char *font, Source *source,
                        pf_error *error) {
    loader->has_sound = true;
    if (!pf__load_file(loader, name, &source->asset, error)) {
        return false;
    }
    pf_bytes bytes = source->asset.bytes;
    /* A run that is not heard reads no soundfont, and may still join one that is. */
    uint64_t hash = loader->hash;
    if (loader->options.decodes_sound && pf__is_midi(bytes.data, bytes.size) &&
        (font || pf__load_exists(loader, DEFAULT_SOUNDFONT)) &&
        !pf__load_file(loader, font ? font : DEFAULT_SOUNDFONT, &source->font, error)) {
        return false;
    }
    loader->hash = hash;
    source->file = (pf_sound_file){name, bytes.data, bytes.size, source->font.bytes.data,
                                   source->font.bytes.size};
    return true;
}

/* A sound that is never mixed needs only its handle. */
static pf_sound add_silence(Loader *loader, const char *name, pf_error *error) {
    const int16_t silence = 0;
    pf_sound_desc desc = {.name = name, .samples = &silence, .frame_count = 1};
    return pf_mixer_add_sound(loader->mixer, &desc, error);
}

static void warn_of(Loader *loader, const Source *source, const Stream *stream) {
    if (stream && stream->warning) {
        pf__warn(loader->report, "%s: %s", source->asset.origin, stream->warning);
    }
}

static uint32_t add_sound(Loader *loader, const Source *source, bool is_strict, pf_error *error) {
    (void)is_strict;
    const pf_sound_file *file = &source->file;
    Stream *stream = pf__sound_open_named(file, PF_SOUND_RATE, error);
    if (!stream) {
        return 0;
    }
    bool decodes = loader->options.decodes_sound;
    bool ok = pf__sound_fits(stream->frames, stream->channels, stream->rate, error) &&
              (!decodes || pf__sound_connect(stream, file, error));
    warn_of(loader, source, stream);
    if (ok && decodes) {
        return pf__sound_from_stream(loader->mixer, file->name, stream, error).id;
    }
    stream->close(stream);
    return ok ? add_silence(loader, file->name, error).id : 0;
}

static uint32_t add_music(Loader *loader, const Source *source, bool is_strict, pf_error *error) {
    const pf_sound_file *file = &source->file;
    Stream *stream = pf__sound_open_named(file, loader->mixer->rate, error);
    if (stream && loader->options.decodes_sound && !pf__sound_connect(stream, file, error)) {
        /* What the player's machine lacks should not stop a game; a damaged file should. */
        if (is_strict || (error->code == PF_ERROR_DAMAGED && file->soundfont)) {
            stream->close(stream);
            return 0;
        }
        if (!loader->warned_of_midi) {
            pf__warn(loader->report, "%s: %s", source->asset.origin, error->message);
        }
        loader->warned_of_midi = true;
    }
    warn_of(loader, source, stream);
    return pf__mixer_put_stream(loader->mixer, file->name, stream, error).id;
}

/* `is_strict` says that the game has asked to be told of every failure. */
typedef uint32_t Adder(Loader *loader, const Source *source, bool is_strict, pf_error *error);

static uint32_t load(Loader *loader, const char *asset, const char *name,
                     const pf_audio_options *options, Adder *add) {
    pf_audio_options chosen = options ? *options : (pf_audio_options){0};
    Source source = {0};
    pf_error error = {0};
    uint32_t id = 0;
    if (read_source(loader, asset, chosen.soundfont, &source, &error)) {
        source.file.name = name;
        id = add(loader, &source, chosen.error != NULL, &error);
        if (!id) {
            pf__error_name(&error, source.asset.origin);
        }
    }
    if (!id) {
        pf__load_failed(loader, &error, chosen.error);
    }
    pf__asset_file_free(&source.asset);
    pf__asset_file_free(&source.font);
    return id;
}

pf_sound pf_load_sound(pf_app *app, const char *name) {
    return pf_load_sound_with(app, name, NULL);
}

pf_sound pf_load_sound_with(pf_app *app, const char *name, const pf_audio_options *options) {
    return (pf_sound){.id = load(loader_of(app), name, name, options, add_sound)};
}

pf_music pf_load_music(pf_app *app, const char *name) {
    return pf_load_music_with(app, name, NULL);
}

pf_music pf_load_music_with(pf_app *app, const char *name, const pf_audio_options *options) {
    return (pf_music){load(loader_of(app), name, name, options, add_music)};
}

static pf_sound made(Loader *loader, const char *name, pf_sound sound, pf_error *error) {
    loader->has_sound = true;
    if (!sound.id) {
        pf__error_name(error, name ? name : "a sound with no name");
        pf__load_failed(loader, error, NULL);
    }
    return sound;
}

/* coin.json is as likely to be a sprite sheet, which must not count as a file that was loaded. */
static bool is_sfxr_file(Loader *loader, const char *asset) {
    uint64_t hash = loader->hash;
    AssetFile file;
    pf_error error;
    bool is_sfxr = pf__load_file(loader, asset, &file, &error) &&
                   pf__is_sfxr(reader_of(file.bytes.data, file.bytes.size));
    loader->hash = hash;
    pf__asset_file_free(&file);
    return is_sfxr;
}

/* Whether a file takes the place of a sound that the game would make. */
static bool load_replacement(Loader *loader, const char *name, pf_sound *sound) {
    static const char *const extensions[] = {"wav", "ogg",  "flac", "mp3", "voc",
                                             "sfs", "sfxr", "rfx",  "json"};
    for (int i = 0; name && i < PF_COUNT(extensions); i++) {
        char asset[256];
        int length = snprintf(asset, sizeof asset, "%s.%s", name, extensions[i]);
        if (length < (int)sizeof asset && pf__load_exists(loader, asset) &&
            (!pf__ends_with(asset, ".json") || is_sfxr_file(loader, asset))) {
            *sound = (pf_sound){.id = load(loader, asset, name, NULL, add_sound)};
            return true;
        }
    }
    return false;
}

pf_sound pf_make_sound(pf_app *app, const char *name, const pf_recipe *recipe) {
    Loader *loader = loader_of(app);
    pf_sound sound;
    if (load_replacement(loader, name, &sound)) {
        return sound;
    }
    pf_error error = {0};
    sound = loader->options.decodes_sound ? pf_mixer_make_sound(loader->mixer, name, recipe, &error)
                                          : add_silence(loader, name, &error);
    return made(loader, name, sound, &error);
}

pf_sound pf_make_sfxr(pf_app *app, const char *name, const char *settings) {
    Loader *loader = loader_of(app);
    pf_sound sound = {0};
    if (load_replacement(loader, name, &sound)) {
        return sound;
    }
    pf_error error = {0};
    Span text = span_of(settings ? settings : "");
    Stream *stream = pf__sfxr_open(reader_of(text.text, text.length), &error);
    if (stream && loader->options.decodes_sound) {
        sound = pf__sound_from_stream(loader->mixer, name, stream, &error);
    } else if (stream) {
        stream->close(stream);
        sound = add_silence(loader, name, &error);
    }
    return made(loader, name, sound, &error);
}

pf_sound pf_add_sound(pf_app *app, const pf_sound_desc *desc) {
    Loader *loader = loader_of(app);
    pf_error error = {0};
    pf_sound sound = pf_mixer_add_sound(loader->mixer, desc, &error);
    return made(loader, desc ? desc->name : NULL, sound, &error);
}
