/* Grids, and what is being drawn on. */
#include "lua/kit/tables.h"

#if PF_HAVE_LUA
#include "lua/kit/call.h"

#include "sim/sim.h"

enum { MAX_GRID_SIDE = 4096 };

/* ---- Grids ---- */

static size_t area_of(const KitGrid *grid) { return (size_t)grid->width * (size_t)grid->height; }

static bool fits_grid(int width, int height) {
    return width >= 1 && width <= MAX_GRID_SIDE && height >= 1 && height <= MAX_GRID_SIDE;
}

static KitGrid *new_grid(KitCall *call, int width, int height) {
    if (!fits_grid(width, height)) {
        pf__kit_fail(call, "a grid is from 1 to %d each way, not %dx%d", MAX_GRID_SIDE, width,
                     height);
    }
    const KitGrid head = {width, height, -1};
    KitGrid *grid =
        pf__kit_new_object(call->lua, KIT_TYPE(KitGrid), sizeof head + area_of(&head), 0);
    *grid = head;
    return grid;
}

Pushed pf__kit_grid(KitCall *call, int width, int height, int fill) {
    pf__kit_grid_fill(new_grid(call, width, height), fill);
    return 1;
}

static bool is_inside(const KitGrid *grid, int x, int y) {
    return x >= 0 && x < grid->width && y >= 0 && y < grid->height;
}

int pf__kit_grid_get(const KitGrid *grid, int x, int y) {
    return is_inside(grid, x, y) ? bytes_of_grid(grid)[y * grid->width + x] : -1;
}

void pf__kit_grid_set(KitGrid *grid, int x, int y, int value) {
    if (is_inside(grid, x, y)) {
        bytes_of_grid(grid)[y * grid->width + x] = (uint8_t)value;
    }
}

void pf__kit_grid_fill(KitGrid *grid, int value) {
    memset(bytes_of_grid(grid), value, area_of(grid));
}

static bool accepts_grid(void *bytes, size_t size) {
    const KitGrid *grid = bytes;
    return fits_grid(grid->width, grid->height) && size == sizeof *grid + area_of(grid);
}

static void read_pixels(KitCall *call, const KitType *type, int index, void *out) {
    (void)type;
    if (lua_type(call->lua, index) == LUA_TSTRING ||
        object_at(call->lua, index, KIT_TYPE(pf_image))) {
        pf_image image;
        pf__kit_image_form.read(call, KIT_TYPE(pf_image), index, &image);
        *(pf_pixels *)out = pf_image_pixels(call->host->gfx, image);
        return;
    }
    const KitGrid *grid = checked_object(call, index, KIT_TYPE(KitGrid));
    *(pf_pixels *)out = (pf_pixels){bytes_of_grid(grid), grid->width,    grid->height,
                                    grid->width,         grid->key >= 0, (uint8_t)grid->key};
}

static void read_cells(KitCall *call, const KitType *type, int index, void *out) {
    (void)type;
    const KitGrid *grid = checked_object(call, index, KIT_TYPE(KitGrid));
    *(pf_cell_array *)out = (pf_cell_array){bytes_of_grid(grid), 1, grid->width, grid->height};
}

static void push_pixels(KitCall *call, const KitType *type, const void *value) {
    (void)type;
    const pf_pixels *pixels = value;
    KitGrid *grid = new_grid(call, pixels->width, pixels->height);
    grid->key = pixels->keyed ? pixels->key : -1;
    for (int y = 0; y < grid->height; y++) {
        memcpy(bytes_of_grid(grid) + y * grid->width, pixels->data + y * pixels->pitch,
               (size_t)grid->width);
    }
}

const KitForm pf__kit_grid_form = {.point = pf__kit_point_to_object, .accepts = accepts_grid};
const KitForm pf__kit_pixels_form = {read_pixels, push_pixels};
const KitForm pf__kit_cells_form = {read_cells};

/* ---- Canvases ---- */

/* How many grids deep pf.draw_on is. */
static int depth_of(const KitCall *call) {
    const uintptr_t offset = (uintptr_t)call->host->canvas - (uintptr_t)call->kit->targets;
    return offset < sizeof call->kit->targets ? (int)(offset / sizeof(pf_canvas)) + 1 : 0;
}

static void *supply_canvas(KitCall *call, bool is_written) {
    (void)is_written;
    if (call->host->phase == PHASE_UPDATE && depth_of(call) == 0) {
        pf__kit_fail(call, "call it in draw; update can draw only on a grid, with pf.draw_on");
    }
    return call->host->canvas;
}

static void *supply_page(KitCall *call, bool is_written) {
    (void)is_written;
    if (call->host->phase != PHASE_DRAW) {
        pf__kit_fail(call, "call it in draw, since it differs between machines");
    }
    return sim_of(call->host->app)->pages[PF_BACK];
}

static pf_canvas wrap_grid(KitCall *call, const KitGrid *grid) {
    pf_canvas canvas =
        pf_canvas_wrap(call->host->gfx, bytes_of_grid(grid), grid->width, grid->height, 0);
    canvas.palette = *pf__kit_palette_in_use(call, false);
    canvas.tick = pf_tick(call->host->app);
    return canvas;
}

static void *point_to_surface(KitCall *call, const KitType *type, int index, bool is_written) {
    if (!lua_isstring(call->lua, index)) {
        pf_canvas *canvas = pf__kit_scratch(call, 1, type->size);
        *canvas = wrap_grid(call, checked_object(call, index, KIT_TYPE(KitGrid)));
        return canvas;
    }
    pf_page_id page;
    pf__kit_enum_form.read(call, KIT_TYPE(pf_page_id), index, &page);
    const bool is_draw = call->host->phase == PHASE_DRAW;
    const bool is_own = page == PF_SPARE || page == (is_draw ? PF_BACK : PF_BACKGROUND);
    if (call->host->phase == PHASE_UPDATE || (!is_own && (is_written || !is_draw))) {
        pf__kit_refuse(call, "cannot be that page now, as a rewind would not follow; use a grid");
    }
    return sim_of(call->host->app)->pages[page];
}

const KitForm pf__kit_canvas_form = {.supply = supply_canvas};
const KitForm pf__kit_page_form = {.supply = supply_page};
const KitForm pf__kit_surface_form = {.point = point_to_surface};

/* Closes a list of two places: the canvas that was set, and the one before. A place is a page's id
 * or, if negative, a depth. A coroutine that failed may be closed ticks later, and must then change
 * nothing that is unsafe; so it goes back only from the canvas that it set. */
static pf_canvas *canvas_in(KitCall *call, int slot) {
    lua_rawgeti(call->lua, 1, slot);
    const int place = (int)lua_tointeger(call->lua, -1);
    return place < 0 ? &call->kit->targets[-place - 1] : sim_of(call->host->app)->pages[place];
}

static int restore_canvas(lua_State *lua) {
    KitCall call = begin_call(lua, "draw_on");
    const pf_canvas *inner = canvas_in(&call, 1);
    pf_canvas *outer = canvas_in(&call, 2);
    lua_rawgeti(lua, 1, 3);
    if (call.host->canvas == inner && lua_tointeger(lua, -1) == pf_tick(call.host->app)) {
        call.host->canvas = outer;
        call.kit->scene_pixels = NULL;
    }
    return 0;
}

static void note_place(KitCall *call, int slot) {
    int place = -depth_of(call);
    while (place >= 0 && sim_of(call->host->app)->pages[place] != call->host->canvas) {
        place++;
    }
    lua_pushinteger(call->lua, place);
    lua_rawseti(call->lua, -2, slot);
}

void pf__kit_draw_on(KitCall *call, pf_canvas *target, LuaValue draw) {
    lua_State *lua = call->lua;
    if (!lua_isfunction(lua, draw)) {
        pf__kit_mismatch(call, draw, "a function");
    }
    const int depth = depth_of(call);
    if (depth == KIT_MAX_TARGETS || (depth > 0 && !lua_isuserdata(lua, 1))) {
        pf__kit_fail(call, "within a grid, it can draw only on grids, up to %d deep",
                     KIT_MAX_TARGETS);
    }
    lua_createtable(lua, 3, 0);
    note_place(call, 2);
    if (lua_isuserdata(lua, 1)) {
        /* The registry keeps the grid alive, whatever becomes of this call. */
        lua_pushvalue(lua, 1);
        lua_rawseti(lua, LUA_REGISTRYINDEX, KEY_TARGETS - depth);
        call->kit->targets[depth] = *target;
        target = &call->kit->targets[depth];
    }
    call->host->canvas = target;
    call->kit->scene_pixels = NULL;
    note_place(call, 1);
    lua_pushinteger(lua, pf_tick(call->host->app));
    lua_rawseti(lua, -2, 3);
    lua_createtable(lua, 0, 1);
    lua_pushcfunction(lua, restore_canvas);
    lua_setfield(lua, -2, "__close");
    lua_setmetatable(lua, -2);
    lua_toclose(lua, -1);
    lua_pushvalue(lua, draw);
    lua_call(lua, 0, 0);
}

int pf__kit_width(KitCall *call) { return call->host->canvas->width; }

int pf__kit_height(KitCall *call) { return call->host->canvas->height; }

/* ---- Rows of pixels ---- */

static int64_t area_of_box(pf_rect box) {
    return (int64_t)pf_max(box.width, 0) * pf_max(box.height, 0);
}

void pf__kit_upload(KitCall *call, pf_canvas *canvas, pf_rect box, const uint8_t *bytes, int count,
                    pf_pixel_order order) {
    if (count < area_of_box(box)) {
        pf__kit_fail(call, "a box of %dx%d needs %lld bytes, not %d", box.width, box.height,
                     (long long)area_of_box(box), count);
    }
    pf_upload(canvas, box, bytes, order);
}

Pushed pf__kit_download(KitCall *call, const pf_canvas *canvas, pf_rect box, pf_pixel_order order) {
    uint8_t *bytes =
        pf__kit_scratch(call, (size_t)pf_max(box.width, 0), (size_t)pf_max(box.height, 0));
    pf_download(canvas, box, bytes, order);
    lua_pushlstring(call->lua, (const char *)bytes, (size_t)area_of_box(box));
    return 1;
}

Pushed pf__kit_image_capture(KitCall *call, const pf_canvas *canvas, pf_rect box) {
    lua_createtable(call->lua, 0, 1);
    pf_download(canvas, box, bytes_of_grid(new_grid(call, box.width, box.height)), PF_LINEAR);
    lua_setfield(call->lua, -2, "pixels");
    pf__kit_call_within(call, KIT_CALL_image_create, 1);
    return 1;
}

void pf__kit_draw_pixels(KitCall *call, pf_canvas *canvas, const pf_pixels *pixels, int x, int y,
                         const pf_image_style *style) {
    if (pixels->data == canvas->pixels) {
        pf__kit_fail(call, "a grid cannot be drawn on itself; see pf.copy_rect");
    }
    pf_draw_pixels(canvas, pixels, x, y, style);
}

/* ---- Scenes ---- */

void pf__kit_begin_scene(KitCall *call, pf_canvas *canvas, const pf_scene_desc *desc) {
    if (depth_of(call) == 0) {
        pf_palette_copy(&canvas->palette, 0, 256, pf__kit_palette_in_use(call, false), 0);
    }
    call->kit->scene = pf_begin_scene(canvas, desc);
    call->kit->scene_pixels = canvas->pixels;
    call->kit->scene_tick = canvas->tick;
}

/* NULL after an empty viewport, which the calls ignore. */
static void *supply_scene(KitCall *call, bool is_written) {
    const pf_canvas *canvas = supply_canvas(call, is_written);
    if (canvas->pixels != call->kit->scene_pixels || canvas->tick != call->kit->scene_tick) {
        pf__kit_fail(call, "call pf.begin_scene first");
    }
    return call->kit->scene;
}

const KitForm pf__kit_scene_form = {.supply = supply_scene};
#endif
