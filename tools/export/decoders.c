/* A page, or a program for DOS, has little room for decoders that its own files do not need. Each
 * of those gives way to a stand-in from cmake/export/StandIns.cmake. */
#include "export/export.h"
#include "formats/audio/ogg.h"
#include "formats/audio/sound_codecs.h"
#include "formats/font/font_file.h"
#include "formats/image/picture.h"
#include "formats/sheet/sheet_file.h"

enum {
    JPEG,
    GIF,
    FONT_FILES,
    FREETYPE,
    ZSTD,
    VORBIS,
    OPUS,
    FLAC,
    GSM,
    MP3,
    MIDI,
    MODULE,
    SFXR,
    SHEETS,
    LDTK
};
enum { PICTURES = 1 << JPEG | 1 << GIF, SOUNDS = (2 << SFXR) - (1 << VORBIS) };
enum { IN_FLOATS = 1 << VORBIS | 1 << OPUS | 1 << MP3 };
enum { LARGE = IN_FLOATS | 1 << JPEG | 1 << FREETYPE | 1 << ZSTD | 1 << FLAC | 1 << MIDI };

static const char *const libraries[] = {"jpeg",    "gif",  "font_files", "freetype", "zstd",
                                        "vorbis",  "opus", "flac",       "gsm",      "miniaudio",
                                        "sonivox", "xmp",  "sfxr",       "sheets",   "ldtk"};

static unsigned needed_if(bool is_needed, int decoder) { return is_needed ? 1U << decoder : 0; }

/* A map may pack its cells, and hold pictures in base64. One in UTF-16 cannot be searched. */
static unsigned needs_of_map(const char *text) {
    if (strncmp(text, "\xFF\xFE", 2) == 0 || strncmp(text, "\xFE\xFF", 2) == 0) {
        return PICTURES | 1 << ZSTD;
    }
    return needed_if(strstr(text, "/9j/") || strstr(text, "/9j\\/"), JPEG) |
           needed_if(strstr(text, "R0lGOD"), GIF) | needed_if(strstr(text, "zstd"), ZSTD) |
           needed_if(strstr(text, "\"layerInstances\""), LDTK);
}

static unsigned needs_of_ogg(Reader file) {
    unsigned needs = 0;
    for (bool goes_on = true; goes_on;) {
        OggLink link;
        goes_on = pf__ogg_read_link(&file, &link, NULL) && link.codec != OGG_NONE;
        needs |= needed_if(link.codec == OGG_VORBIS, VORBIS) |
                 needed_if(link.codec == OGG_OPUS, OPUS) | needed_if(link.codec == OGG_FLAC, FLAC);
        pf__ogg_free_link(&link);
    }
    return needs;
}

static unsigned needs_of_sound(SoundFile file) {
    switch (file.kind) {
    case SOUND_WAV:
        return 1U << (pf__mp3_in_wav(file.body).data ? MP3 : GSM);
    case SOUND_AIFF:
        return 1 << GSM;
    case SOUND_OGG:
        return needs_of_ogg(file.body);
    case SOUND_UNKNOWN:
        return needed_if(file.has_leading_tag || pf__mp3_is_near(file.body), MP3);
    default:
        return needed_if(file.kind == SOUND_FLAC, FLAC) | needed_if(file.kind == SOUND_MP3, MP3) |
               needed_if(file.kind == SOUND_MIDI, MIDI) |
               needed_if(file.kind == SOUND_MODULE, MODULE) |
               needed_if(file.kind == SOUND_SFXR, SFXR);
    }
}

/* Its pictures are assets too, and so bring their own decoders. */
static unsigned needs_of_sheet(SheetKind kind) {
    return needed_if(kind != SHEET_NONE && kind != SHEET_UNREAD, SHEETS);
}

unsigned export_decoders_for(pf_bytes file) {
    pf_picture_format format = pf__picture_format_of(file.data, file.size);
    SoundFile sound = pf__sound_identify(file.data, file.size);
    FontReader font = pf__font_format_of("", file.data, file.size).reader;
    /* Only its name tells a .fon file from a program. */
    font = strncmp((const char *)file.data, "MZ", 2) == 0 ? FONT_FREETYPE : font;
    return needed_if(font != NO_FONT, FONT_FILES) | needed_if(font == FONT_FREETYPE, FREETYPE) |
           needed_if(format == PF_PICTURE_JPEG, JPEG) | needed_if(format == PF_PICTURE_GIF, GIF) |
           needs_of_map((const char *)file.data) | needs_of_sound(sound) |
           needs_of_sheet(pf__sheet_kind("", file)) |
           needed_if(opens_as_module(sound.body.data, sound.body.size) ||
                         opens_as_module(file.data, file.size),
                     MODULE);
}

bool export_decodes_in_floats(const Export *export) { return export->decoders & IN_FLOATS; }

void export_choose_decoders(Export *export, bool takes_mods) {
    /* These calls take bytes from anywhere, such as the game's code or an archive of its own. */
    unsigned needs = export->decoders | (export_code_has(export, "pf_mixer_load_") ? SOUNDS : 0);
    if (export_code_has(export, "pf_picture_") || export_code_has(export, "pf_palette_decode")) {
        needs |= PICTURES;
    }
    needs |= needed_if(export_code_has(export, "pf_make_sfxr"), SFXR);
    needs |= takes_mods ? ~(unsigned)LARGE : 0;
    for (int i = 0; i < PF_COUNT(libraries) && !export->is_player; i++) {
        if (!(needs >> i & 1)) {
            words_add(&export->build.link, "-lwithout_%s", libraries[i]);
        }
    }
}
