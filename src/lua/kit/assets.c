/* Assets. The heap cannot hold one, and must not show which the app has, since draw runs on some
 * machines and not on others. So an asset's object holds a recipe: the call that makes it, with a
 * copy of its arguments. Whatever the app lacks, as after a reload or from a save, is made again.
 */
#include "lua/kit/tables.h"

#if PF_HAVE_LUA
#include "lua/kit/call.h"

#include <stdlib.h>

#include "sim/sim.h"
#include "world/map.h"

enum {
    MAX_RECIPE_DEPTH = 6,
    MAX_RECIPE_ARGUMENTS = 8,
    FIRST_PLACES = 64,
    LEAST_ASSET_BYTES = 16 << 10,
    MAX_GENERATED_BYTES = 64 << 20
};

/* ---- What the app has ---- */

/* Returns the place for a new key. */
static KitMade *make_room(KitCall *call, uint64_t key) {
    Kit *kit = call->kit;
    if (kit->made_count * 2 >= kit->made_mask) {
        KitMade *old = kit->made;
        const uint32_t old_places = old ? kit->made_mask + 1 : 0;
        const uint32_t places = old ? old_places * 2 : FIRST_PLACES;
        KitMade *larger = calloc(places, sizeof *larger);
        if (!larger) {
            pf__kit_fail(call, "out of memory");
        }
        kit->made = larger;
        kit->made_mask = places - 1;
        for (uint32_t i = 0; i < old_places; i++) {
            *place_of_key(kit, old[i].key) = old[i];
        }
        free(old);
    }
    return place_of_key(kit, key);
}

void pf__kit_forget_assets(Kit *kit) {
    for (uint32_t i = 0; kit->made && i <= kit->made_mask; i++) {
        if (kit->made[i].item && kit->made[i].type->form == &pf__kit_table_form) {
            free(kit->made[i].item);
        }
    }
    free(kit->made);
    kit->made = NULL;
    kit->made_mask = kit->made_count = 0;
    kit->generated_bytes = 0;
}

/* A game may generate levels or pictures without end. Those that it still uses come back. */
static void free_generated(KitCall *call) {
    pf_gfx *gfx = call->host->gfx;
    for (uint32_t i = 0; i <= call->kit->made_mask; i++) {
        const KitMade *made = &call->kit->made[i];
        if (made->is_generated && made->type == KIT_TYPE(pf_image)) {
            pf_image_free(gfx, (pf_image){made->id});
        } else if (made->is_generated && made->type == KIT_TYPE(pf_map)) {
            pf_map_free(gfx, (pf_map){made->id});
        } else if (made->is_generated && made->type == KIT_TYPE(pf_model)) {
            pf_model_free(gfx, (pf_model){made->id});
        } else if (made->is_generated && made->type == KIT_TYPE(pf_font)) {
            pf_font_free(gfx, (pf_font){made->id});
        }
    }
    pf__kit_forget_assets(call->kit);
}

static size_t rough_size(const KitCall *call, const KitMade *made) {
    const pf_gfx *gfx = call->host->gfx;
    size_t size = LEAST_ASSET_BYTES + made->type->size;
    if (made->type == KIT_TYPE(pf_image)) {
        const pf_pixels frame = pf_image_pixels(gfx, (pf_image){made->id});
        size += (size_t)frame.width * (size_t)frame.height *
                (size_t)pf_frame_count(gfx, (pf_image){made->id});
    } else if (made->type == KIT_TYPE(pf_map)) {
        const pf_rect cells = pf_describe_map(gfx, (pf_map){made->id}).cells;
        size += (size_t)cells.width * (size_t)cells.height * sizeof(pf_tile);
    }
    /* So that a few large ones which are all in use are not made over and over. */
    return size < MAX_GENERATED_BYTES / 16 ? size : MAX_GENERATED_BYTES / 16;
}

/* ---- Recipes: lists of a call's name and its arguments, with false for nil ---- */

static uint64_t push_object_copy(KitCall *call, int index) {
    lua_State *lua = call->lua;
    const KitType *type = pf__kit_type_at(lua, index);
    if (!type || type == KIT_TYPE(KitView)) {
        pf__kit_fail(call, "give a table in place of the point or box inside an object");
    }
    const size_t size = type == KIT_TYPE(pf_palette) ? sizeof(pf_palette) : object_size(lua, index);
    const void *bytes = type == KIT_TYPE(pf_palette) ? type->form->point(call, type, index, false)
                                                     : object_at(lua, index, type);
    if (type->form->is_asset) {
        lua_pushvalue(lua, index);
    } else {
        memcpy(pf__kit_new_object(lua, type, size, 0), bytes, size);
    }
    return pf_hash(bytes, size, type->tag);
}

/* Returns a hash, which does not depend on the order of any keys. Saves hold these, so the method
 * must never change. */
static uint64_t push_copy(KitCall *call, int index, int depth) {
    lua_State *lua = call->lua;
    luaL_checkstack(lua, 8, NULL);
    const int kind = lua_type(lua, index);
    if (kind == LUA_TUSERDATA) {
        return push_object_copy(call, index);
    }
    if (kind == LUA_TTABLE && depth < MAX_RECIPE_DEPTH) {
        uint64_t sum = 0;
        lua_newtable(lua);
        const int copy = lua_gettop(lua);
        for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
            const uint64_t key = push_copy(call, copy + 1, MAX_RECIPE_DEPTH);
            const uint64_t value = push_copy(call, copy + 2, depth + 1);
            lua_rawset(lua, copy);
            sum += pf_hash(&value, sizeof value, key);
        }
        return pf_hash(&sum, sizeof sum, LUA_TTABLE);
    }
    if (kind == LUA_TSTRING) {
        size_t length;
        const char *text = lua_tolstring(lua, index, &length);
        lua_pushvalue(lua, index);
        return pf_hash(text, length, LUA_TSTRING);
    }
    /* What is neither is refused when the arguments are read. */
    const bool is_plain = kind == LUA_TNUMBER || kind == LUA_TBOOLEAN;
    is_plain ? lua_pushvalue(lua, index) : lua_pushboolean(lua, kind != LUA_TNIL);
    const double number = kind == LUA_TNUMBER ? lua_tonumber(lua, -1) : lua_toboolean(lua, -1);
    return pf_hash(&number, sizeof number, kind == LUA_TNUMBER);
}

static uint64_t push_recipe(KitCall *call, const KitBinding *binding, int first) {
    lua_State *lua = call->lua;
    uint64_t key = pf_hash(KIT_NAME(binding), strlen(KIT_NAME(binding)), 0);
    lua_newtable(lua);
    lua_pushstring(lua, KIT_NAME(binding));
    lua_rawseti(lua, -2, 1);
    for (int i = first; i <= pf_min(call->top, MAX_RECIPE_ARGUMENTS); i++) {
        const uint64_t hash = push_copy(call, i, 0);
        key = pf_hash(&hash, sizeof hash, key);
        lua_rawseti(lua, -2, i - first + 2);
    }
    return key | 1;
}

static _Noreturn void refuse_damaged(KitCall *call) {
    pf__kit_fail(call, "an asset from a saved game is damaged");
}

/* Pushes what the recipe on top gives, after `given` arguments that lie beneath it. It pops all. */
static void follow_recipe(KitCall *call, int flag, int given) {
    lua_State *lua = call->lua;
    const int recipe = lua_gettop(lua);
    if (!lua_istable(lua, recipe) || lua_rawgeti(lua, recipe, 1) != LUA_TSTRING) {
        refuse_damaged(call);
    }
    int binding = 0;
    while (!(pf__kit_bindings[binding].flags & flag) ||
           strcmp(KIT_NAME(&pf__kit_bindings[binding]), lua_tostring(lua, -1)) != 0) {
        if (++binding == KIT_CALL_COUNT) {
            refuse_damaged(call);
        }
    }
    lua_pop(lua, 1);
    int count = 0;
    for (; count < MAX_RECIPE_ARGUMENTS && lua_rawgeti(lua, recipe, count + 2) != LUA_TNIL;
         count++) {
        lua_toboolean(lua, -1) ? (void)push_copy(call, lua_gettop(lua), 0) : lua_pushnil(lua);
        lua_remove(lua, -2);
    }
    lua_settop(lua, recipe + count);
    lua_remove(lua, recipe);
    pf__kit_call_within(call, binding, given + count);
}

/* A recipe keeps those of the calls that changed its asset, such as by adding an animation, at
 * -1, -2 and so on. */
void pf__kit_note_amendment(KitCall *call, const KitBinding *binding) {
    lua_State *lua = call->lua;
    pf__kit_push_table_of(lua, 1, SLOT_RECIPE);
    int at = -1;
    for (; lua_rawgeti(lua, -1, at) != LUA_TNIL; at--) {
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    push_recipe(call, binding, 2);
    lua_rawseti(lua, -2, at);
    lua_pop(lua, 1);
}

static void remake(KitCall *call, int index) {
    lua_State *lua = call->lua;
    const int top = lua_gettop(lua);
    luaL_checkstack(lua, 8, NULL);
    lua_getiuservalue(lua, index, SLOT_RECIPE);
    lua_pushvalue(lua, -1);
    follow_recipe(call, KIT_MAKES, 0);
    for (int at = -1;; at--) {
        lua_pushvalue(lua, top + 2);
        if (lua_rawgeti(lua, top + 1, at) == LUA_TNIL) {
            break;
        }
        const GamePhase phase = call->host->gfx->phase;
        call->host->gfx->phase = PHASE_LOAD;
        follow_recipe(call, KIT_AMENDS, 1);
        call->host->gfx->phase = phase;
        lua_pop(lua, 1);
    }
    lua_settop(lua, top);
}

/* ---- Making ---- */

/* Sets each `name` in a description; returns one that it had. */
static const char *swap_names(const KitType *type, char *value, const char *name) {
    const char *old = NULL;
    const KitMember *member = members_of(type);
    for (int i = 0; i < type->count && !type->tag && type->form != &pf__kit_enum_form;
         i++, member++) {
        const char *found = NULL;
        if (member->type == KIT_TYPE_text && strcmp(KIT_NAME(member), "name") == 0) {
            memcpy(&found, value + member->offset, sizeof found);
            memcpy(value + member->offset, &name, sizeof name);
        } else if ((member->flags & KIT_SHAPE) == KIT_VALUE) {
            found = swap_names(type_of_member(member), value + member->offset, name);
        }
        old = found ? found : old;
    }
    return old;
}

/* Gives what is to be made a name of its own, from which its handle follows. Returns the name that
 * the game may call it by; or NULL. */
static const char *name_asset(KitCall *call, const KitBinding *binding, void **arguments,
                              uint64_t key) {
    enum { NAME_SIZE = 128 };
    char *name = pf__kit_scratch(call, NAME_SIZE, 1);
    const char *given = lua_type(call->lua, 1) == LUA_TSTRING ? lua_tostring(call->lua, 1) : NULL;
    for (int i = 0; i < binding->count; i++) {
        const KitMember *member = &pf__kit_members[binding->first + 1 + i];
        const char *own =
            arguments[i] ? swap_names(type_of_member(member), arguments[i], name) : NULL;
        given = own ? own : given;
    }
    snprintf(name, NAME_SIZE, "%.100s (%08x)", given ? given : KIT_NAME(binding),
             (unsigned)(key >> 32));
    call->asset_name = name;
    return given;
}

/* As if at the top of a file, whenever it is: with the game's palette, and with no warning that a
 * rewind will not undo it. */
static void invoke_as_load(KitCall *call, const KitBinding *binding, void **arguments,
                           void *result) {
    Sim *sim = sim_of(call->host->app);
    pf_palette *palette = &sim->pages[PF_BACK]->palette;
    const pf_palette shown = *palette;
    const GamePhase phase = sim->gfx->phase;
    const bool in_play = sim->loader->in_play;
    if (is_in_play(call) && sim->look) {
        *palette = sim->look->palette;
    }
    sim->gfx->phase = PHASE_LOAD;
    sim->loader->in_play = false;
    pf__kit_invoke((int)(binding - pf__kit_bindings), arguments, result);
    sim->loader->in_play = in_play;
    sim->gfx->phase = phase;
    if (in_play) {
        map_spares_free(&sim->loader->map_spares);
    }
    if (is_in_play(call) && sim->look) {
        const bool adopts = memcmp(palette, &sim->look->palette, sizeof *palette) != 0;
        *palette = shown;
        if (adopts) {
            pf__doubt(sim->gfx->mistakes, call->name,
                      "colours are adopted only at the top of a file or in init; load it there");
        }
    }
}

/* A world replaces the maps of its rooms, into which a town may point. No key is even. */
static void forget_towns(const Kit *kit) {
    for (uint32_t i = 0; i <= kit->made_mask; i++) {
        if (kit->made[i].type == KIT_TYPE(pf_town)) {
            kit->made[i].key = 2;
        }
    }
}

/* A table is followed by the palette as its making left that, with any shades added. */
static pf_palette *palette_left_by(const KitMade *table) {
    return (pf_palette *)((char *)table->item + table->type->size);
}

static void make_anew(KitCall *call, const KitBinding *binding, void **arguments, KitMade made) {
    KitMade *place = make_room(call, made.key);
    if (made.type->form == &pf__kit_table_form) {
        if (!(made.item = calloc(1, made.type->size + sizeof(pf_palette)))) {
            pf__kit_fail(call, "out of memory");
        }
        arguments[0] = made.item;
        pf__kit_invoke((int)(binding - pf__kit_bindings), arguments, NULL);
        *palette_left_by(&made) = *(const pf_palette *)arguments[1];
    } else {
        union {
            pf_image handle; /* each kind starts with its id */
            void *item;
        } result = {0};
        if (made.type == KIT_TYPE(pf_world)) {
            forget_towns(call->kit);
        }
        invoke_as_load(call, binding, arguments, &result);
        pf__kit_check_outcome(call);
        made.item = made.type == KIT_TYPE(pf_town) ? result.item : NULL;
        made.id = made.item ? 0 : result.handle.id;
        if (!made.item && !made.id) {
            pf__kit_fail(call, "it could not be made");
        }
    }
    made.is_generated = strncmp(KIT_NAME(binding), "load_", strlen("load_")) != 0;
    call->kit->generated_bytes += made.is_generated ? rough_size(call, &made) : 0;
    call->kit->made_count++;
    *place = made;
}

static int slots_for(const KitType *type) {
    return type == KIT_TYPE(pf_map) || type == KIT_TYPE(pf_world) || type == KIT_TYPE(pf_town)
               ? LEVEL_SLOTS
               : SLOT_RECIPE;
}

/* The heap keeps what each name stands for, so that a rewind or a draw's end undoes it too. */
static void push_names(lua_State *lua, const KitType *type) {
    if (lua_rawgeti(lua, LUA_REGISTRYINDEX, KEY_NAMES - number_of_type(type)) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, LUA_REGISTRYINDEX, KEY_NAMES - number_of_type(type));
    }
}

static void note_name(lua_State *lua, const KitType *type, const char *name) {
    push_names(lua, type);
    lua_pushvalue(lua, -2);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

int pf__kit_make(KitCall *call, const KitBinding *binding) {
    lua_State *lua = call->lua;
    const KitMember *result = &pf__kit_members[binding->first];
    const bool is_table = result->type == KIT_TYPE_void;
    const KitType *type = type_of_member(result + is_table);
    if (!call->is_within && call->kit->generated_bytes > MAX_GENERATED_BYTES) {
        const GamePhase phase = call->host->gfx->phase;
        call->host->gfx->phase = PHASE_LOAD;
        free_generated(call);
        call->host->gfx->phase = phase;
    }
    if (is_table && !lua_isuserdata(lua, 1)) {
        pf__kit_app_palette(call);
        call->top > 0 && lua_isnil(lua, 1) ? lua_replace(lua, 1) : lua_insert(lua, 1);
        call->top = lua_gettop(lua);
    }
    const uint64_t key = push_recipe(call, binding, 1);
    KitArguments read;
    pf__kit_read_arguments(call, binding, &read);
    void **arguments = read.all;
    const char *name = name_asset(call, binding, arguments, key);
    const KitMade *made = find_made(call->kit, key);
    if (!made) {
        make_anew(call, binding, arguments, (KitMade){key, .type = type});
    } else if (is_table && result[2].flags & KIT_WRITTEN) {
        *(pf_palette *)arguments[1] = *palette_left_by(made);
    }
    *(KitAsset *)pf__kit_new_object(lua, type, sizeof(KitAsset), slots_for(type)) = (KitAsset){key};
    lua_pushvalue(lua, call->top + 1);
    lua_setiuservalue(lua, -2, SLOT_RECIPE);
    if (name && !call->is_within && !is_table && slots_for(type) == SLOT_RECIPE) {
        note_name(lua, type, name);
    }
    if (type == KIT_TYPE(pf_town) && !call->is_within) {
        lua_pushvalue(lua, -1);
        pf__kit_call_within(call, KIT_CALL_start_people, 1);
        lua_pop(lua, 1);
    }
    return 1;
}

/* ---- Finding ---- */

static void look_up_name(KitCall *call, const KitType *type, int index) {
    static const uint16_t loaders[][2] = {
        {KIT_TYPE_pf_image, KIT_CALL_load_sprite}, {KIT_TYPE_pf_sound, KIT_CALL_load_sound},
        {KIT_TYPE_pf_music, KIT_CALL_load_music},  {KIT_TYPE_pf_font, KIT_CALL_load_font},
        {KIT_TYPE_pf_model, KIT_CALL_load_model},  {KIT_TYPE_pf_map, KIT_CALL_load_map},
        {KIT_TYPE_pf_world, KIT_CALL_load_world}};
    lua_State *lua = call->lua;
    int at = 0;
    while (at < PF_COUNT(loaders) && loaders[at][0] != number_of_type(type)) {
        at++;
    }
    if (at == PF_COUNT(loaders) || lua_type(lua, index) != LUA_TSTRING) {
        pf__kit_not_a(call, index, type);
    }
    if (call->flags & KIT_CHANGES) {
        pf__kit_refuse(call, "must be a level from pf.load_map, which keeps its own changes");
    }
    luaL_checkstack(lua, 8, NULL);
    push_names(lua, type);
    lua_pushvalue(lua, index);
    if (lua_rawget(lua, -2) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_pushvalue(lua, index);
        pf__kit_call_within(call, loaders[at][1], 1);
        note_name(lua, type, lua_tostring(lua, index));
    }
    lua_replace(lua, index);
    lua_pop(lua, 1);
}

KitMade pf__kit_asset_at(KitCall *call, const KitType *type, int index, int32_t *frame) {
    const KitAsset *asset = object_at(call->lua, index, type);
    if (!asset) {
        look_up_name(call, type, index);
        asset = checked_object(call, index, type);
    }
    const KitMade *found = find_made(call->kit, asset->key);
    if (!found) {
        remake(call, index);
        found = find_made(call->kit, asset->key);
    }
    if (!found ||
        (found->type != type && (type->form == &pf__kit_table_form || type == KIT_TYPE(pf_town)))) {
        refuse_damaged(call);
    }
    if (!call->source && index <= call->top) {
        call->source = index;
    }
    if (frame) {
        *frame = asset->frame;
    }
    KitMade made = *found;
    made.id = asset->id ? asset->id : made.id;
    return made;
}

void pf__kit_push_relative(KitCall *call, const KitType *type, int index, uint32_t id, int frame) {
    lua_State *lua = call->lua;
    const KitAsset *source = index ? object_at(lua, index, pf__kit_type_at(lua, index)) : NULL;
    const KitMade *made = source && id ? find_made(call->kit, source->key) : NULL;
    if (!made) {
        lua_pushnil(lua);
        return;
    }
    *(KitAsset *)pf__kit_new_object(lua, type, sizeof(KitAsset), slots_for(type)) =
        (KitAsset){source->key, id == made->id ? 0 : id, frame};
    lua_getiuservalue(lua, index, SLOT_RECIPE);
    lua_setiuservalue(lua, -2, SLOT_RECIPE);
}

/* ---- Handles: an id, and for images and sounds a number after it ---- */

static void read_handle(KitCall *call, const KitType *type, int index, void *out) {
    pf_image handle;
    handle.id = pf__kit_asset_at(call, type, index, &handle.frame).id;
    memcpy(out, &handle, type->size);
}

static void push_handle(KitCall *call, const KitType *type, const void *value) {
    pf_image handle = {0};
    memcpy(&handle, value, type->size);
    pf__kit_push_relative(call, type, call->source, handle.id, handle.frame);
}

static bool get_from_image(KitCall *call, const KitType *type) {
    pf_image image;
    read_handle(call, type, 1, &image);
    if (lua_type(call->lua, 2) == LUA_TNUMBER) {
        pf__kit_push_relative(call, type, 1, image.id, pf__kit_read_int(call, 2));
        return true;
    }
    const KitMember *member = pf__kit_find_member(type, pf__kit_read_text(call, 2));
    if (member) {
        const pf_pixels pixels = pf_image_pixels(call->host->gfx, image);
        const int count = pf_frame_count(call->host->gfx, image);
        const KitImage fields = {pixels.width, pixels.height, pf_wrap(image.frame, count), count};
        pf__kit_push_member(call, member, (const char *)&fields + member->offset);
    }
    return member;
}

const KitForm pf__kit_asset_form = {read_handle, push_handle, .is_asset = true};
const KitForm pf__kit_image_form = {read_handle, push_handle, .get = get_from_image,
                                    .is_asset = true};

/* ---- Loads that C would give the file's own name, so that only one of them could be made ---- */

static pf_image load_as(KitCall *call, const char *name, pf_import import) {
    import.name = call->asset_name;
    return pf_load_image_with(call->host->app, name, &(pf_image_options){.import = import});
}

pf_map pf__kit_load_map(KitCall *call, const char *name) {
    return pf_load_map_with(call->host->app, name, &(pf_map_options){{call->asset_name}});
}

pf_image pf__kit_load_image(KitCall *call, const char *name) {
    return load_as(call, name, (pf_import){0});
}

pf_image pf__kit_load_sheet(KitCall *call, const char *name, int frame_width, int frame_height) {
    return load_as(
        call, name,
        (pf_import){.keyed = true, .frame_width = frame_width, .frame_height = frame_height});
}
#endif
