/* Colours, palettes and their tables. */
#include "lua/kit/tables.h"

#if PF_HAVE_LUA
#include "lua/kit/call.h"

#include <stdlib.h>
#include <string.h>

#include "sim/sim.h"

/* ---- Colours ---- */

static void read_color(KitCall *call, const KitType *type, int index, void *out) {
    if (lua_istable(call->lua, index)) {
        pf__kit_read_loose(call, type, index, out);
        return;
    }
    if (lua_type(call->lua, index) != LUA_TSTRING) {
        pf__kit_mismatch(call, index, "a colour such as \"#ffc878\" or {255, 200, 120}");
    }
    const char *text = lua_tostring(call->lua, index);
    const size_t digits = *text == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 3 && digits != 6) || text[digits + 1]) {
        pf__kit_refuse(call, "must be written as \"#rrggbb\" or \"#rgb\", not '%s'", text);
    }
    const int rgb = (int)strtol(text + 1, NULL, 16);
    *(pf_color *)out = digits == 6 ? pf_rgb(rgb >> 16, rgb >> 8 & 255, rgb & 255)
                                   : pf_rgb((rgb >> 8) * 17, (rgb >> 4 & 15) * 17, (rgb & 15) * 17);
}

const KitForm pf__kit_color_form = {read_color, pf__kit_push_struct};

static int checked_index(KitCall *call, int index, int count) {
    if (index < 0 || index >= count) {
        pf__kit_fail(call, "an index is from 0 to %d, not %d", count - 1, index);
    }
    return index;
}

/* The number that an object is indexed by; -1 if its key is something else. */
static int key_of(KitCall *call, int count) {
    call->what = "value";
    return lua_type(call->lua, 2) == LUA_TNUMBER
               ? checked_index(call, pf__kit_read_int(call, 2), count)
               : -1;
}

/* ---- Palettes ---- */

/* After the colours, one that stands for the palette in use has this much more. */
enum { IN_USE_MARK = 8 };

pf_palette *pf__kit_palette_in_use(KitCall *call, bool is_written) {
    if (is_written && call->host->phase == PHASE_UPDATE) {
        pf__kit_fail(call, "a rewind would not undo a change to the game's palette; change it in "
                           "draw, or keep a pf.palette() and give that to pf.set_palette there");
    }
    return &sim_of(call->host->app)->pages[PF_BACK]->palette;
}

static void *point_to_palette(KitCall *call, const KitType *type, int index, bool is_written) {
    void *own = checked_object(call, index, type);
    return object_size(call->lua, index) > sizeof(pf_palette)
               ? pf__kit_palette_in_use(call, is_written)
               : own;
}

static bool get_color(KitCall *call, const KitType *type) {
    const int index = key_of(call, 256);
    if (index >= 0) {
        const pf_palette *palette = point_to_palette(call, type, 1, false);
        pf__kit_push_struct(call, KIT_TYPE(pf_color), &palette->colors[index]);
    }
    return index >= 0;
}

static bool set_color(KitCall *call, const KitType *type) {
    const int index = key_of(call, 256);
    if (index >= 0) {
        pf_color color = {0};
        read_color(call, KIT_TYPE(pf_color), 3, &color);
        ((pf_palette *)point_to_palette(call, type, 1, true))->colors[index] = color;
    }
    return index >= 0;
}

static bool accepts_palette(void *bytes, size_t size) {
    (void)bytes;
    return size <= sizeof(pf_palette) + IN_USE_MARK;
}

const KitForm pf__kit_palette_form = {.push = pf__kit_push_object,
                                      .point = point_to_palette,
                                      .get = get_color,
                                      .set = set_color,
                                      .accepts = accepts_palette};

pf_palette pf__kit_palette(KitCall *call, const pf_color *colors, int count) {
    pf_palette palette = *pf__kit_palette_in_use(call, false);
    for (int i = 0; i < count; i++) {
        palette.colors[checked_index(call, i, 256)] = colors[i];
    }
    return palette;
}

Pushed pf__kit_app_palette(KitCall *call) {
    pf__kit_new_object(call->lua, KIT_TYPE(pf_palette), sizeof(pf_palette) + IN_USE_MARK, 0);
    return 1;
}

void pf__kit_set_palette(KitCall *call, const pf_palette *source) {
    pf_palette_copy(pf__kit_palette_in_use(call, true), 0, 256, source, 0);
}

void pf__kit_set_color(KitCall *call, pf_palette *palette, int index, pf_color color) {
    palette->colors[checked_index(call, index, 256)] = color;
}

pf_color pf__kit_get_color(KitCall *call, const pf_palette *palette, int index) {
    return palette->colors[checked_index(call, index, 256)];
}

int pf__kit_load_palette(KitCall *call, const char *name, const pf_palette_options *options) {
    pf_palette_options chosen = *options;
    chosen.palette = chosen.palette ? chosen.palette : pf__kit_palette_in_use(call, true);
    return pf_load_palette(call->host->app, name, &chosen);
}

/* ---- Remaps ---- */

static void read_remap(KitCall *call, const KitType *type, int index, void *out) {
    lua_State *lua = call->lua;
    pf_remap *remap = out;
    if (!lua_istable(lua, index)) {
        *remap = *(const pf_remap *)checked_object(call, index, type);
        return;
    }
    pf_remap_identity(remap);
    bool is_sound = true;
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        const lua_Integer from = lua_isinteger(lua, -2) ? lua_tointeger(lua, -2) : -1;
        const double to = lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1) : -1;
        if (from >= 0 && from < 256 && to >= 0 && to < 256) {
            remap->to[from] = (uint8_t)to;
        } else {
            is_sound = false;
        }
    }
    if (!is_sound) {
        pf__kit_refuse(call, "must take indices to indices, from 0 to 255, as {[4] = 9} does");
    }
}

static bool get_index(KitCall *call, const KitType *type) {
    const int index = key_of(call, 256);
    if (index >= 0) {
        lua_pushinteger(call->lua, ((const pf_remap *)checked_object(call, 1, type))->to[index]);
    }
    return index >= 0;
}

static bool set_index(KitCall *call, const KitType *type) {
    const int index = key_of(call, 256);
    if (index >= 0) {
        ((pf_remap *)checked_object(call, 1, type))->to[index] =
            (uint8_t)checked_index(call, pf__kit_read_int(call, 3), 256);
    }
    return index >= 0;
}

const KitForm pf__kit_remap_form = {read_remap, pf__kit_push_object, pf__kit_point_to_object,
                                    .get = get_index, .set = set_index};

pf_remap pf__kit_remap(const pf_remap *changes) {
    pf_remap remap;
    pf_remap_identity(&remap);
    return changes ? *changes : remap;
}

/* ---- Blends and lights, which are too large for the heap and so are assets ---- */

static void *point_to_table(KitCall *call, const KitType *type, int index, bool is_written) {
    (void)is_written;
    return pf__kit_asset_at(call, type, index, NULL).item;
}

static bool get_row(KitCall *call, const KitType *type) {
    const int row =
        type == KIT_TYPE(pf_light_table) ? -1 : key_of(call, (int)(type->size / sizeof(pf_remap)));
    if (row >= 0) {
        const pf_remap *rows = point_to_table(call, type, 1, false);
        pf__kit_push_object(call, KIT_TYPE(pf_remap), &rows[row]);
    }
    return row >= 0;
}

static void read_own_art(KitCall *call, const KitType *type, int index, void *out) {
    (void)type, (void)index;
    if (is_in_play(call) && !call->is_within) {
        pf__kit_refuse(call,
                       "is for the top of a file or init, when all machines have the same art");
    }
    *(const pf_gfx **)out = call->host->gfx;
}

const KitForm pf__kit_table_form = {.point = point_to_table, .get = get_row, .is_asset = true};
const KitForm pf__kit_own_art_form = {read_own_art};
#endif
