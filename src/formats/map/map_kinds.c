/* Knowing map files by their names and contents, those that we do not read included. */
#include "base/error.h"
#include "base/span.h"
#include "formats/map/map_file.h"

bool pf__is_tiled_name(const char *name) {
    return pf__ends_with(name, ".tmx") || pf__ends_with(name, ".tmj") ||
           pf__ends_with(name, ".xml") || pf__ends_with(name, ".json");
}

size_t pf__ldtk_file_length(const char *name) {
    const char *mark = strrchr(name, '#');
    bool has_part = mark && mark - name >= 5 && !strchr(mark, '.') &&
                    pf__span_is_among((Span){mark - 5, 5}, ".ldtk .json");
    return has_part ? (size_t)(mark - name) : strlen(name);
}

bool pf__is_ldtk_name(const char *name) {
    return pf__ends_with(name, ".ldtk") || pf__ends_with(name, ".ldtkl") ||
           name[pf__ldtk_file_length(name)] == '#';
}

static bool holds(pf_bytes file, const char *text) {
    return file.data && strstr((const char *)file.data, text);
}

bool pf__is_ldtk_text(pf_bytes file) {
    return holds(file, "\"jsonVersion\"") && holds(file, "\"layerInstances\"");
}

/* A file is one of these if it has one of the extensions, and both of the marks. */
static const struct {
    const char *extensions, *marks[2], *name;
} others[] = {{".ogmo", {"", ""}, "an Ogmo Editor project"},
              {".json", {"\"ogmoVersion\"", ""}, "an Ogmo Editor level"},
              {".json", {"\"gridCellWidth\"", "\"_eid\""}, "an Ogmo Editor level"},
              {".oep .oel", {"<", ""}, "a file of Ogmo Editor 2"},
              {".tscn .escn", {"[gd_scene", ""}, "a Godot scene"},
              {".tres", {"[gd_resource", ""}, "a Godot resource"},
              {".scn .res", {"RSRC", ""}, "a Godot scene or resource"},
              {".pyxel", {"PK\3\4", ""}, "a Pyxel Edit document"},
              {".json .xml", {"tileswide", "tileshigh"}, "a Pyxel Edit tile map"},
              {".pyxres", {"PK\3\4", ""}, "a Pyxel resource file"},
              {".json", {"\"tileSize\"", "\"mapWidth\""}, "a Sprite Fusion map"},
              {".json", {"\"tileSize\"", "\"spriteSheets\""}, "a Sprite Fusion project"},
              {".json", {"\"tilesetId\"", "\"autoplayBgm\""}, "an RPG Maker map"},
              {".unity .prefab .asset", {"tag:unity3d.com", ""}, "a Unity scene or asset"},
              {".yy", {"GMRoom", ""}, "a GameMaker room"},
              {".gmx", {"<room", ""}, "a GameMaker room"},
              {".tilemap", {"tile_set:", ""}, "a Defold tile map"},
              {".p8", {"pico-8 cartridge", ""}, "a PICO-8 cartridge"},
              {".fmp", {"FORM", ""}, "a Mappy map"},
              {".tide .tbin", {"", ""}, "a tIDE map"},
              {".json", {"\"uniqueIdentifer\"", ""}, "a level from LDtk's \"super simple export\""},
              {".lua", {"tiledversion", "luaversion"}, "a Tiled map that was exported as Lua"}};

bool pf__check_map_maker(const char *name, pf_bytes file, pf_error *error) {
    const char *extension = strrchr(name, '.');
    for (int i = 0; extension && i < PF_COUNT(others); i++) {
        if (pf__span_is_among(span_of(extension), others[i].extensions) &&
            holds(file, others[i].marks[0]) && holds(file, others[i].marks[1])) {
            return FAIL(error, PF_ERROR_UNSUPPORTED,
                        "is %s, which Pageflip does not read; it reads Tiled's .tmx and .tmj, and "
                        "LDtk's .ldtk",
                        others[i].name);
        }
    }
    return true;
}
