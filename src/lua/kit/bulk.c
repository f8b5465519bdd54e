/* Drawing many things with one call. */
#include "lua/kit/tables.h"

#if PF_HAVE_LUA
#include "lua/kit/call.h"

/* The keys of an item, which lie on the stack so that none is hashed twice. */
enum { X, Y, FIRST_EXTRA };

typedef struct Walk {
    KitCall *call;
    int list, keys, item;
    const char *const *names;
} Walk;

static Walk begin_walk(KitCall *call, int list, const char *const *names, int count) {
    if (!lua_istable(call->lua, list)) {
        call->what = "items";
        pf__kit_mismatch(call, list, "a list");
    }
    const int keys = lua_gettop(call->lua) + 1;
    luaL_checkstack(call->lua, 2 * count + 8, NULL);
    for (int i = 0; i < count; i++) {
        lua_pushstring(call->lua, names[i]);
    }
    return (Walk){call, list, keys, keys + count, names};
}

/* Pushes a field of the item, and returns whether it is set. */
static inline bool push_own(const Walk *walk, int key, bool is_plain) {
    lua_State *lua = walk->call->lua;
    walk->call->what = walk->names[key];
    if (!is_plain) {
        return pf__kit_get_field(walk->call, walk->item, walk->names[key]) != LUA_TNIL;
    }
    lua_pushvalue(lua, walk->keys + key);
    return lua_rawget(lua, walk->item) != LUA_TNIL;
}

/* Goes on to the next item, and reads its place. `is_plain` is set for a table with no class. */
static inline bool next_item(const Walk *walk, pf_point *place, bool *is_plain) {
    KitCall *call = walk->call;
    lua_State *lua = call->lua;
    lua_settop(lua, walk->item - 1);
    const int kind = lua_rawgeti(lua, walk->list, ++call->item);
    if (kind == LUA_TNIL) {
        return false;
    }
    *is_plain = kind == LUA_TTABLE && !lua_getmetatable(lua, walk->item);
    if (push_own(walk, X, *is_plain)) {
        place->x = pf__kit_read_int(call, -1);
        push_own(walk, Y, *is_plain);
        place->y = pf__kit_read_int(call, -1);
    } else {
        call->what = "items";
        pf__kit_read_loose(call, KIT_TYPE(pf_point), walk->item, place);
    }
    return true;
}

void pf__kit_draw_images(KitCall *call, pf_canvas *canvas, pf_image image, LuaValue items,
                         const pf_image_style *style) {
    enum { IMAGE = FIRST_EXTRA, FRAME, FLIP };
    static const char *const names[] = {"x", "y", "image", "frame", "flip"};
    const Walk walk = begin_walk(call, items, names, PF_COUNT(names));
    pf_point place;
    for (bool is_plain; next_item(&walk, &place, &is_plain);) {
        pf_image own = image;
        if (push_own(&walk, IMAGE, is_plain)) {
            pf__kit_image_form.read(call, KIT_TYPE(pf_image), lua_gettop(call->lua), &own);
        } else if (!own.id) {
            pf__kit_refuse(call, "is missing, or nil");
        }
        if (push_own(&walk, FRAME, is_plain)) {
            own.frame = pf__kit_read_int(call, -1);
        }
        if (push_own(&walk, FLIP, is_plain)) {
            pf_image_style flipped = style ? *style : (pf_image_style){0};
            flipped.flip = pf__kit_read_int(call, -1);
            pf_draw_image_with(canvas, own, place.x, place.y, &flipped);
        } else if (style) {
            pf_draw_image_with(canvas, own, place.x, place.y, style);
        } else {
            pf_draw_image(canvas, own, place.x, place.y);
        }
    }
}

void pf__kit_draw_points(KitCall *call, pf_canvas *canvas, LuaValue points, int color) {
    static const char *const names[] = {"x", "y", "color"};
    const Walk walk = begin_walk(call, points, names, PF_COUNT(names));
    pf_point place;
    for (bool is_plain; next_item(&walk, &place, &is_plain);) {
        pf_draw_point(canvas, place.x, place.y,
                      push_own(&walk, FIRST_EXTRA, is_plain) ? pf__kit_read_int(call, -1) : color);
    }
}
#endif
