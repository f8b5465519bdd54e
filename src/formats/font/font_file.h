/* Font files of every kind, from bytes to a Font. */
#ifndef PF_FORMATS_FONT_FONT_FILE_H
#define PF_FORMATS_FONT_FONT_FILE_H

#include <pageflip/picture.h>

#include "gfx/text/font.h"

enum { MAX_FONT_SIZE = 256 };

typedef enum FontReader {
    NO_FONT,
    FONT_BDF,
    FONT_BMFONT,
    FONT_FREETYPE,
    FONT_REFUSED /* it is known for a font, but not read */
} FontReader;

typedef struct FontFormat {
    FontReader reader;
    const char *name; /* such as "TrueType"; for one that is refused, why */
} FontFormat;

/* By content. The file's name, which may be "", tells only what is damaged or has no signature. */
FontFormat pf__font_format_of(const char *name, const void *bytes, size_t size);

typedef struct FontFile {
    const char *name;
    pf_bytes
        *bytes; /* with a zero after them. A font that needs them takes them, and leaves none. */
    /* As in pf_font_options. */
    int size, face, ramp, spacing;
    bool smooth, colored;
    const pf_palette *palette; /* for `smooth` */

    /* For a BMFont, whose pages are other files. */
    void *context;
    /* Gives a file's bytes and its name for messages; both to free. */
    bool (*read)(void *context, const char *name, pf_bytes *bytes, char **origin, pf_error *error);
    /* Brings a picture's colours to the palette. The pixels last until the font is made. */
    bool (*import)(void *context, const pf_picture *picture, pf_pixels *pixels, pf_error *error);
} FontFile;

/* A count is 0 where it does not apply. */
typedef struct FontInfo {
    char name[128];
    char charset[32];  /* such as "ISO10646-1"; empty if the file does not say */
    const char *drawn; /* how its glyphs are kept, such as "outlines"; or NULL */
    int glyph_count;   /* those that text can reach */
    int height, ascent, size, face_count, page_count;
    int narrowest, widest; /* advances of the glyphs that were read; equal in a fixed-width font */
    bool has_advances;
} FontInfo;

/* Gives a finished font, or NULL. An error may carry a line, but does not name this file. */
Font *pf__font_read(const FontFile *file, FontFormat format, FontInfo *info, pf_error *error);

#endif
