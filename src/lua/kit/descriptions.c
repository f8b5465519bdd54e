/* Descriptions whose lists C takes on trust, and trees of data. */
#include "lua/kit/tables.h"

#if PF_HAVE_LUA
#include "lua/kit/call.h"

#include "formats/data/data.h"

static void check_length(KitCall *call, const char *what, const void *items, int64_t wanted) {
    if (items && pf__kit_list_length(items) < wanted) {
        pf__kit_fail(call, "`%s` must have %lld items, not %d", what, (long long)wanted,
                     pf__kit_list_length(items));
    }
}

static void read_map_desc(KitCall *call, const KitType *type, int index, void *out) {
    pf__kit_read_struct(call, type, index, out);
    const pf_map_desc *desc = out;
    const int64_t count = (int64_t)pf_clamp(desc->column_count, 0, PF_MAX_MAP_SIDE) *
                          pf_clamp(desc->row_count, 0, PF_MAX_MAP_SIDE) *
                          pf_max(desc->layer_count, 1);
    check_length(call, "bytes", desc->bytes, count);
    check_length(call, "cells", desc->cells, count);
}

static void read_image_text(KitCall *call, const KitType *type, int index, void *out) {
    pf__kit_read_struct(call, type, index, out);
    const pf_image_text *text = out;
    int letters = text->legend ? 0 : 16;
    for (Span rest = span_of(text->legend ? text->legend : ""); rest.length > 0; letters++) {
        pf__utf8_next(&rest);
    }
    if (text->legend) {
        check_length(call, "colors", text->colors, letters);
    } else if (text->colors) {
        const size_t given = (size_t)pf_min(pf__kit_list_length(text->colors), letters);
        ((pf_image_text *)out)->colors =
            memcpy(pf__kit_scratch(call, (size_t)letters, 1), text->colors, given);
    }
}

static void read_model_desc(KitCall *call, const KitType *type, int index, void *out) {
    pf__kit_read_struct(call, type, index, out);
    const pf_model_desc *desc = out;
    int faces = 0;
    for (int i = 0; i < desc->number_count; i++) {
        faces += desc->faces[i] < 0 || i == desc->number_count - 1;
    }
    check_length(call, "colors", desc->colors, faces);
    check_length(call, "uvs", desc->uvs, desc->point_count);
}

static void read_sound_desc(KitCall *call, const KitType *type, int index, void *out) {
    pf__kit_read_struct(call, type, index, out);
    pf_sound_desc *desc = out;
    desc->frame_count = pf__kit_list_length(desc->samples) / pf_max(desc->channel_count, 1);
}

static void read_recipe(KitCall *call, const KitType *type, int index, void *out) {
    if (lua_istable(call->lua, index)) {
        pf__kit_read_struct(call, type, index, out);
        return;
    }
    pf_preset preset;
    pf__kit_enum_form.read(call, KIT_TYPE(pf_preset), index, &preset);
    *(pf_recipe *)out = *pf_sound_preset(preset);
}

static void read_matrix(KitCall *call, const KitType *type, int index, void *out) {
    if (!lua_istable(call->lua, index)) {
        pf__kit_read_object(call, type, index, out);
        return;
    }
    pf_transform transform = {0};
    pf__kit_read_struct(call, KIT_TYPE(pf_transform), index, &transform);
    *(pf_matrix *)out = pf_matrix_of(transform);
}

const KitForm pf__kit_map_desc_form = {read_map_desc};
const KitForm pf__kit_image_text_form = {read_image_text};
const KitForm pf__kit_model_desc_form = {read_model_desc};
const KitForm pf__kit_sound_desc_form = {read_sound_desc};
const KitForm pf__kit_recipe_form = {read_recipe, pf__kit_push_struct};
const KitForm pf__kit_matrix_form = {read_matrix, pf__kit_push_object};

/* ---- Data ---- */

static void push_data(KitCall *call, const KitType *type, const void *value) {
    lua_State *lua = call->lua;
    pf_data *data = without_const(value);
    data->was_read = true;
    luaL_checkstack(lua, 4, NULL);
    switch (data->kind) {
    case PF_DATA_NONE:
        lua_pushnil(lua);
        break;
    case PF_DATA_BOOL:
        lua_pushboolean(lua, data->number != 0);
        break;
    case PF_DATA_NUMBER:
        pf__kit_push_number(lua, data->number);
        break;
    case PF_DATA_TEXT:
        lua_pushstring(lua, data->text);
        break;
    default:
        lua_newtable(lua);
        for (int i = 0; i < data->count; i++) {
            push_data(call, type, data->items[i]);
            data->kind == PF_DATA_LIST ? lua_rawseti(lua, -2, i + 1)
                                       : lua_setfield(lua, -2, data->items[i]->key);
        }
    }
}

static void push_properties(KitCall *call, const KitType *type, const void *value) {
    lua_State *lua = call->lua;
    luaL_checkstack(lua, 4, NULL);
    lua_newtable(lua);
    for (const pf_property *at = value; at; at = at->next) {
        const bool is_overridden = lua_getfield(lua, -1, at->name) != LUA_TNIL;
        lua_pop(lua, 1);
        if (is_overridden) {
            continue;
        }
        switch (at->kind) {
        case PF_PROPERTY_TEXT:
        case PF_PROPERTY_FILE:
            lua_pushstring(lua, at->text);
            break;
        case PF_PROPERTY_BOOL:
            lua_pushboolean(lua, at->number != 0);
            break;
        case PF_PROPERTY_CLASS:
            push_properties(call, type, at->members);
            break;
        case PF_PROPERTY_COLOR: {
            const pf_color color = pf_property_color(at, at->name, (pf_color){0});
            pf__kit_push_struct(call, KIT_TYPE(pf_color), &color);
            break;
        }
        default:
            pf__kit_push_number(lua, at->number);
        }
        lua_setfield(lua, -2, at->name);
    }
}

const KitForm pf__kit_data_form = {.push = push_data};
const KitForm pf__kit_properties_form = {.push = push_properties};

Pushed pf__kit_load_bytes(KitCall *call, const char *name) {
    size_t size;
    const uint8_t *bytes = pf_load_bytes(call->host->app, name, &size, NULL);
    lua_pushlstring(call->lua, (const char *)bytes, size);
    return 1;
}
#endif
