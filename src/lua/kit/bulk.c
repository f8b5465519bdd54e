/* Drawing many things quickly. */
#include "lua/kit/tables.h"

#if PF_HAVE_LUA
#include "gfx/kernels/hints.h"
#include "lua/kit/call.h"

/* ---- One at a time ---- */

/* False for all but a number that fits an int, which is left to the general code. */
ALWAYS_INLINE bool quick_int(lua_State *lua, int index, int kind, int *out) {
    const double number = kind == LUA_TNUMBER ? lua_tonumber(lua, index) : INT32_MAX;
    if (!(number > INT32_MIN && number < INT32_MAX)) {
        return false;
    }
    *out = (int)number - ((int)number > number);
    return true;
}

int pf__kit_enter_draw_image(lua_State *lua) {
    const LuaHost *host = lua_host(lua);
    const KitAsset *asset = host->phase == PHASE_DRAW && host->kit && lua_gettop(lua) == 3
                                ? object_at(lua, 1, KIT_TYPE(pf_image))
                                : NULL;
    const KitMade *made = asset ? find_made(host->kit, asset->key) : NULL;
    pf_point at;
    if (!made || !quick_int(lua, 2, lua_type(lua, 2), &at.x) ||
        !quick_int(lua, 3, lua_type(lua, 3), &at.y)) {
        return pf__kit_enter(lua);
    }
    pf_draw_image(host->canvas, (pf_image){asset->id ? asset->id : made->id, asset->frame}, at.x,
                  at.y);
    return 0;
}

/* ---- Lists of items, and tables of lists ---- */

enum { X, Y, MAX_FIELDS = 5, BATCH = 16 };

typedef struct Walk {
    KitCall *call;
    const char *const *names;
    int list;
    /* From here the stack has each field's list or, for a list of items, its key. */
    int fields;
    int top; /* after those; the item comes next */
    bool has_lists, has[MAX_FIELDS];
} Walk;

static Walk begin_walk(KitCall *call, int list, const char *const *names, int count) {
    lua_State *lua = call->lua;
    call->what = "items";
    if (!lua_istable(lua, list)) {
        pf__kit_mismatch(call, list, "a list");
    }
    luaL_checkstack(lua, 4 * MAX_FIELDS + 2 * BATCH, NULL);
    Walk walk = {call, names, list, .has_lists = pf__kit_get_field(call, list, "x") != LUA_TNIL};
    walk.fields = lua_gettop(lua) + 1;
    for (int i = 0; i < count; i++) {
        call->what = names[i];
        if (!walk.has_lists) {
            walk.has[i] = lua_pushstring(lua, names[i]);
        } else if ((walk.has[i] = pf__kit_get_field(call, list, names[i]) != LUA_TNIL || i == Y) &&
                   !lua_istable(lua, -1)) {
            pf__kit_mismatch(call, -1, "a list");
        }
    }
    walk.top = lua_gettop(lua);
    return walk;
}

/* Returns the Lua type of a field of the item, and pushes it unless no item has it. */
ALWAYS_INLINE int push_own(const Walk *walk, int field) {
    lua_State *lua = walk->call->lua;
    if (walk->has_lists) {
        return walk->has[field] ? lua_rawgeti(lua, walk->fields + field, walk->call->item)
                                : LUA_TNIL;
    }
    lua_pushvalue(lua, walk->fields + field);
    return lua_rawget(lua, walk->top + 1);
}

ALWAYS_INLINE int whole_on_top(const Walk *walk, int field, int kind) {
    int number;
    if (quick_int(walk->call->lua, -1, kind, &number)) {
        return number;
    }
    walk->call->what = walk->names[field];
    return pf__kit_read_int(walk->call, -1);
}

/* False, with `number` left alone, if the item has no such field. */
ALWAYS_INLINE bool read_own(const Walk *walk, int field, int *number) {
    const int kind = push_own(walk, field);
    if (kind != LUA_TNIL) {
        *number = whole_on_top(walk, field, kind);
    }
    return kind != LUA_TNIL;
}

/* A body, or a table that has no `x` of its own. The first has no other fields either. */
static void read_any_place(const Walk *walk, pf_point *place) {
    lua_State *lua = walk->call->lua;
    walk->call->what = "items";
    pf__kit_read_loose(walk->call, KIT_TYPE(pf_point), walk->top + 1, place);
    if (!lua_istable(lua, walk->top + 1)) {
        lua_copy(lua, walk->list, walk->top + 1);
    }
}

ALWAYS_INLINE bool next_item(const Walk *walk, pf_point *place) {
    lua_State *lua = walk->call->lua;
    lua_settop(lua, walk->top);
    const int item = ++walk->call->item;
    const int kind = lua_rawgeti(lua, walk->has_lists ? walk->fields + X : walk->list, item);
    if (kind == LUA_TNIL) {
        return false;
    }
    if (walk->has_lists) {
        place->x = whole_on_top(walk, X, kind);
        place->y = whole_on_top(walk, Y, lua_rawgeti(lua, walk->fields + Y, item));
    } else if (kind != LUA_TTABLE || !read_own(walk, X, &place->x) ||
               !read_own(walk, Y, &place->y)) {
        read_any_place(walk, place);
    }
    return true;
}

/* The commonest case, with the fewest calls of Lua. It stops at an item that is not plain numbers.
 */
static void draw_at_lists(const Walk *walk, pf_canvas *canvas, pf_image image) {
    lua_State *lua = walk->call->lua;
    const int xs = walk->fields + X;
    const int ys = walk->fields + Y;
    int done = 0;
    for (pf_point at; quick_int(lua, -1, lua_rawgeti(lua, xs, done + 1), &at.x) &&
                      quick_int(lua, -1, lua_rawgeti(lua, ys, done + 1), &at.y);) {
        pf_draw_image(canvas, image, at.x, at.y);
        if (++done % BATCH == 0) {
            lua_settop(lua, walk->top);
        }
    }
    walk->call->item = done;
}

void pf__kit_draw_images(KitCall *call, pf_canvas *canvas, pf_image image, LuaValue items,
                         const pf_image_style *style) {
    enum { FRAME = Y + 1, FLIP, IMAGE };
    static const char *const names[] = {"x", "y", "frame", "flip", "image"};
    const Walk walk = begin_walk(call, items, names, PF_COUNT(names));
    pf_image_style flipped = style ? *style : (pf_image_style){0};
    if (walk.has_lists && image.id && !style && !walk.has[FRAME] && !walk.has[FLIP]) {
        draw_at_lists(&walk, canvas, image);
    }
    for (pf_point place; next_item(&walk, &place);) {
        pf_image own = image;
        if (!image.id) {
            call->what = "image";
            if (!walk.has_lists) {
                pf__kit_get_field(call, walk.top + 1, "image");
            } else if (push_own(&walk, IMAGE) == LUA_TNIL) {
                lua_pushnil(call->lua);
            }
            pf__kit_image_form.read(call, KIT_TYPE(pf_image), lua_gettop(call->lua), &own);
        }
        read_own(&walk, FRAME, &own.frame);
        if (push_own(&walk, FLIP) != LUA_TNIL) {
            call->what = "flip";
            pf__kit_flip_form.read(call, KIT_TYPE(flip), -1, &flipped.flip);
            pf_draw_image_with(canvas, own, place.x, place.y, &flipped);
        } else if (style) {
            pf_draw_image_with(canvas, own, place.x, place.y, style);
        } else {
            pf_draw_image(canvas, own, place.x, place.y);
        }
    }
}

void pf__kit_draw_points(KitCall *call, pf_canvas *canvas, LuaValue items, int color) {
    static const char *const names[] = {"x", "y", "color"};
    const Walk walk = begin_walk(call, items, names, PF_COUNT(names));
    for (pf_point place; next_item(&walk, &place);) {
        int own = color;
        read_own(&walk, Y + 1, &own);
        pf_draw_point(canvas, place.x, place.y, own);
    }
}
#endif
