/* Tells the kinds of sheet apart, from each other and from all other text. */
#include "formats/sheet/sheet.h"

#include "formats/data/json.h"

/* ---- JSON ---- */

/* The keys of the outer object, as far as it can be read. */
typedef struct Outline {
    Span keys[32];
    int count;
    bool has_boxes; /* its frames are as TexturePacker and all its followers write them */
    bool is_broken;
} Outline;

static const char *past_blanks(const char *text) { return text + strspn(text, " \t\r\n"); }

/* Whether a value has `"frame": {` in it. */
static bool holds_box(const char *value, const char *end) {
    static const char key[] = "\"frame\"";
    for (const char *at = value; (at = strstr(at, key)) && at < end; at++) {
        const char *after = past_blanks(at + strlen(key));
        if (*after == ':' && *past_blanks(after + 1) == '{') {
            return true;
        }
    }
    return false;
}

static Outline outline_of(Json json) {
    Outline outline = {0};
    JsonItem item;
    json.at++;
    while (outline.count < PF_COUNT(outline.keys) &&
           pf__json_next(&json, '{', outline.count == 0, &item)) {
        const char *end = pf__json_value_end(json.at);
        outline.keys[outline.count++] = item.key;
        outline.has_boxes |=
            pf__span_is_among(item.key, "frames textures") && holds_box(json.at, end);
        json.at = end;
    }
    outline.is_broken = json.fault != NULL;
    return outline;
}

static bool has_keys(const Outline *outline, const char *keys) {
    int missing = 0;
    for (Span rest = span_of(keys); rest.text;) {
        Span key = pf__span_cut(&rest, ' ');
        bool is_there = false;
        for (int i = 0; i < outline->count; i++) {
            is_there |= outline->keys[i].length == key.length &&
                        memcmp(outline->keys[i].text, key.text, key.length) == 0;
        }
        missing += !is_there;
    }
    return missing == 0;
}

static SheetKind identify_json(Json json, const char **what) {
    static const struct {
        const char *keys, *what;
    } unread[] = {
        {"skeleton bones", "a Spine skeleton"},
        {"bones slots skins", "a Spine skeleton"},
        {"armature frameRate", "a DragonBones skeleton"},
        {"SubTexture imagePath", "a DragonBones atlas"},
        {"ATLAS meta", "an Adobe Animate texture atlas"},
        {"modelVersion piskel", "a Piskel project"},
        {"images frames", "a CreateJS sprite sheet"},
        {"anims globalTimeScale", "a list of Phaser animations"},
        {"frames layers resourceType", "a GameMaker sprite"},
        {"entity scon_version", "a Spriter project"},
        {"frames file", "an Egret sprite sheet"},
    };
    Outline outline = outline_of(json);
    if (outline.has_boxes || has_keys(&outline, "pixelorama_version frames") ||
        (has_keys(&outline, "frames meta") && strstr(json.at, "\"image\"")) ||
        (outline.is_broken && outline.count == 1 && has_keys(&outline, "frames"))) {
        return SHEET_JSON;
    }
    for (int i = 0; !*what && i < PF_COUNT(unread); i++) {
        *what = has_keys(&outline, unread[i].keys) ? unread[i].what : NULL;
    }
    if (has_keys(&outline, "textures meta") && strstr(json.at, "\"region\"")) {
        *what = "a TexturePacker sheet for Godot";
    }
    return *what ? SHEET_UNREAD : SHEET_NONE;
}

/* ---- Other text ---- */

/* What follows an XML file's declaration, comments and document type. */
static const char *root_tag(const char *text) {
    while (text[0] == '<' && (text[1] == '?' || text[1] == '!')) {
        const char *end = strstr(text, strncmp(text, "<!--", 4) == 0 ? "-->" : ">");
        text = end ? past_blanks(strchr(end, '>') + 1) : "";
    }
    return text;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* An atlas starts with a picture's name, and lines such as "size: 64,64". The newer layout may have
 * a header before that, and may leave out all that a page says. */
static bool is_atlas(const char *text) {
    enum { LINES_SEEN = 12 };
    Lines lines = {span_of(text)};
    bool has_picture = false;
    Span line;
    for (int i = 0; i < LINES_SEEN && pf__lines_next(&lines, &line); i++) {
        Span value = line;
        Span key = pf__span_trim(pf__span_cut(&value, ':'));
        if (value.text && has_picture) {
            return pf__span_is_exactly_among(key, "size format filter repeat pma scale rotate xy "
                                                  "bounds index offsets");
        }
        Span extension = {0};
        for (Span rest = line; rest.text;) {
            extension = pf__span_cut(&rest, '.');
        }
        has_picture |= extension.length < line.length &&
                       pf__span_is_among(extension, "png jpg jpeg gif bmp pcx webp ktx etc1 cim");
        if (!value.text && !has_picture) {
            return false;
        }
    }
    return false;
}

static const char *unread_text(const char *name, const char *text) {
    static const struct {
        const char *start, *inside, *what;
    } unread[] = {
        {"<plist", "", "a property list, as Cocos2d and SpriteKit use"},
        {"<data", "fileFormatVersion", "a TexturePacker project"},
        {"<spriter_data", "", "a Spriter project"},
        {"[gd_resource", "", "a Godot resource"},
        {"[gd_scene", "", "a Godot scene"},
        {"[remap]", "importer=", "Godot's import settings for a file"},
        {"fileFormatVersion:", "guid:", "Unity's .meta file for an asset"},
        {"#", "\n:format=", "a TexturePacker sheet for Unity"},
        {"images {", "image:", "a Defold atlas"},
        {"animations {", "image:", "a Defold atlas"},
    };
    for (int i = 0; i < PF_COUNT(unread); i++) {
        if (starts_with(text, unread[i].start) && strstr(text, unread[i].inside)) {
            return unread[i].what;
        }
    }
    /* These are binary, with no signature. */
    if (!*text && (pf__ends_with(name, ".skel") || pf__ends_with(name, ".spine"))) {
        return "a Spine skeleton";
    }
    return !*text && pf__ends_with(name, ".plist") ? unread[0].what : NULL;
}

SheetKind pf__sheet_identify(const char *name, const char *text, const char **what) {
    Json json = pf__json_open(text);
    if (*json.at == '{') {
        return identify_json(json, what);
    }
    const char *start = root_tag(past_blanks(text));
    if (starts_with(start, "<TextureAtlas")) {
        return SHEET_XML;
    }
    *what = unread_text(name, start);
    if (*what) {
        return SHEET_UNREAD;
    }
    return is_atlas(text) || (*text && pf__ends_with(name, ".atlas")) ? SHEET_ATLAS : SHEET_NONE;
}
