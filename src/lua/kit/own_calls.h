/* The calls of the `pf` table that C lacks, or has in a shape that does not suit Lua.
 *
 * scripts/make_lua_kit.py reads this as it does the public headers: pf__kit_NAME is pf.NAME, and
 * takes the place of any pf_NAME, whose comment it keeps unless it has one. A heading names the
 * header that the reference lists what follows under. */
#ifndef PF_LUA_KIT_OWN_CALLS_H
#define PF_LUA_KIT_OWN_CALLS_H

#include <math.h>

#include <pageflip/assets.h>
#include <pageflip/body.h>
#include <pageflip/controls.h>
#include <pageflip/draw.h>
#include <pageflip/effects.h>
#include <pageflip/focus.h>
#include <pageflip/game.h>
#include <pageflip/lighting.h>
#include <pageflip/model.h>
#include <pageflip/noise.h>
#include <pageflip/online.h>
#include <pageflip/particles.h>
#include <pageflip/path.h>
#include <pageflip/people.h>
#include <pageflip/raycast.h>
#include <pageflip/saves.h>
#include <pageflip/scene.h>
#include <pageflip/sight.h>
#include <pageflip/sound.h>
#include <pageflip/spline.h>
#include <pageflip/terrain.h>
#include <pageflip/timing.h>
#include <pageflip/town.h>
#include <pageflip/ui.h>
#include <pageflip/vectors.h>
#include <pageflip/world.h>

typedef struct KitCall KitCall;
typedef int LuaValue; /* its index on the stack */
typedef int Pushed;   /* how many results a call has left there */

/* MinGW's own macros for these warn when they are given a double. */
static inline bool is_nan(double number) { return !(fabs(number) >= 0); }
static inline bool is_finite(double number) { return fabs(number) < HUGE_VAL; }

enum { FLOW_HEAD_LENGTH = PF_FLOW(0, 0) };

/* What objects keep in their user values, or hand out. Those that are arrays have one item here. */
typedef struct KitView {
    int32_t unused;
} KitView;

typedef struct KitChanges {
    pf_changes head;
} KitChanges;

typedef struct KitDoors {
    pf_door first;
} KitDoors;

typedef struct KitMarks {
    pf_flow head[FLOW_HEAD_LENGTH];
} KitMarks;

typedef struct KitPeople {
    pf_people head[PF_PEOPLE(0)];
} KitPeople;

/* ---- numbers.h ---- */

double pf__kit_min(double a, double b);
double pf__kit_max(double a, double b);
double pf__kit_clamp(double value, double low, double high);
/* Wraps a value, negative too, to be at least 0 and less than `count`; 0 if that is 0 or less. */
double pf__kit_wrap(double value, double count);
/* The whole number at or below a value. */
double pf__kit_floor(double value);
/* The nearest whole number; halves go up. */
double pf__kit_round(double value);
/* The square root; 0 for a negative value. */
double pf__kit_sqrt(double value);
/* The length of (x, y). */
double pf__kit_length(double x, double y);
/* The number that part of the way from one to another. A progress outside 0 to 1 goes beyond. */
double pf__kit_lerp(double from, double to, double progress);
double pf__kit_approach(double value, double target, double step);
/* The angle of (x, y), in turns from 0 up to 1; 0 for (0, 0). */
pf_fixed pf__kit_atan2(double y, double x);

/* ---- base.h ---- */

/* A fast hash, the same on every machine and in every version; not for secrets. */
uint64_t pf__kit_hash(const uint8_t *data, int count, uint64_t seed);

/* ---- vectors.h ---- */

/* A point whose parts need not be whole. */
typedef struct KitVector {
    double x, y;
} KitVector;

typedef struct KitFixedPoint {
    pf_fixed x, y;
} KitFixedPoint;

KitVector pf__kit_point_add(KitVector a, KitVector b);
KitVector pf__kit_point_sub(KitVector a, KitVector b);
/* Both parts times a factor. */
KitVector pf__kit_point_scale(KitVector vector, double factor);
double pf__kit_point_dot(KitVector a, KitVector b);
KitVector pf__kit_point_rotate(KitVector vector, pf_fixed angle);
KitVector pf__kit_point_lerp(KitVector from, KitVector to, double progress);
KitVector pf__kit_point_resize(KitVector vector, double length);
KitVector pf__kit_point_limit(KitVector vector, double length);
/* How far apart two places are. */
double pf__kit_distance(KitVector a, KitVector b);
KitVector pf__kit_towards(KitVector from, KitVector to, double length);
KitVector pf__kit_polar(pf_fixed heading, double length);
/* The heading from one place to another, from 0 up to 1. */
pf_fixed pf__kit_heading(KitVector from, KitVector to);

/* ---- canvas.h ---- */

/* Bytes in rows, which are part of the game: a picture to draw on and to draw, the heat of a fire,
 * or a number for each cell of a map. */
typedef struct KitGrid {
    int32_t width, height;
    int32_t key; /* the value that is see-through when it is drawn; -1, as at first, for none */
} KitGrid;

/* Makes a grid of up to 4,096 each way. */
Pushed pf__kit_grid(KitCall *call, int width, int height, int fill);
/* The byte at a place, counted from 0; -1 outside the grid. */
int pf__kit_grid_get(const KitGrid *grid, int x, int y);
/* Sets one byte. Outside the grid, it does nothing. */
void pf__kit_grid_set(KitGrid *grid, int x, int y, int value);
/* Sets them all. */
void pf__kit_grid_fill(KitGrid *grid, int value);

/* Calls a function, and what that draws goes to the target. A grid may be drawn on at any time;
 * PF_BACKGROUND at the top of a file and in init; and PF_SPARE in all but update. */
void pf__kit_draw_on(KitCall *call, pf_canvas *target, LuaValue draw);
/* The size of what is being drawn on, or else of the page. */
int pf__kit_width(KitCall *call);
int pf__kit_height(KitCall *call);

/* Copies width x height bytes, row after row, into a box: the quick way to set many pixels. */
void pf__kit_upload(KitCall *call, pf_canvas *canvas, pf_rect box, const uint8_t *bytes, int count,
                    pf_pixel_order order);
Pushed pf__kit_download(KitCall *call, const pf_canvas *canvas, pf_rect box, pf_pixel_order order);

/* ---- draw.h ---- */

/* Draws a frame at the `x` and `y` of each item of a list, faster than a loop can. An item may also
 * have a `frame` and a `flip` and, if `image` is nil, must have its own. Faster still is a table of
 * lists: {x = xs, y = ys, frame = frames}. */
void pf__kit_draw_images(KitCall *call, pf_canvas *canvas, pf_image image, LuaValue items,
                         const pf_image_style *style);
/* The same for pixels. An item may have its own `color`. */
void pf__kit_draw_points(KitCall *call, pf_canvas *canvas, LuaValue items, int color);
/* Draws a grid as pf_draw_image does an image. */
void pf__kit_draw_pixels(KitCall *call, pf_canvas *canvas, const pf_pixels *pixels, int x, int y,
                         const pf_image_style *style);

/* ---- image.h ---- */

/* One frame of an image. `image[n]` is frame n, from 0. */
typedef struct KitImage {
    int width, height;
    int frame, frame_count;
} KitImage;

/* Makes a solid image from a box of what is being drawn on. */
Pushed pf__kit_image_capture(KitCall *call, const pf_canvas *canvas, pf_rect box);

/* ---- palette.h ---- */

/* A new palette: a copy of the one in use, with any list of colours from index 0 on. */
pf_palette pf__kit_palette(KitCall *call, const pf_color *colors, int count);
/* The palette in use, not a copy: the page's in draw, and otherwise the game's. */
Pushed pf__kit_app_palette(KitCall *call);
/* Gives the palette in use all the colours of another. */
void pf__kit_set_palette(KitCall *call, const pf_palette *source);
/* Sets one colour of a palette, and reads one. `palette[index]` does both too. */
void pf__kit_set_color(KitCall *call, pf_palette *palette, int index, pf_color color);
pf_color pf__kit_get_color(KitCall *call, const pf_palette *palette, int index);
/* A remap that changes only the indices that are keys of a table, such as {[4] = 9}. */
pf_remap pf__kit_remap(const pf_remap *changes);

/* ---- scene.h ---- */

/* Starts a scene in the viewport, whatever the origin, with an empty depth buffer and the palette
 * as it is now. It draws nothing. The calls that follow draw in it, until draw or pf_draw_on ends.
 */
void pf__kit_begin_scene(KitCall *call, pf_canvas *canvas, const pf_scene_desc *desc);

/* ---- particles.h ---- */

/* A fixed number of places for particles. */
typedef struct KitParticles {
    int capacity;
} KitParticles;

/* Makes places for so many particles. */
Pushed pf__kit_particles(KitCall *call, int capacity);
/* Starts particles in the free places, and gives how many fitted. Each call looks for those from
 * the start, so one burst of many is quicker than many of one. */
int pf__kit_emit_particles(KitCall *call, pf_particle *particles, int capacity, pf_rng *rng,
                           const pf_burst *burst);

/* ---- map.h ---- */

/* A map as it is in play, with the tiles that have been changed, its platforms and its doors. */
typedef struct KitLevel {
    int width, height; /* in pixels */
    int column_count, row_count;
    int tile_width, tile_height;
    LuaValue platforms; /* the lifts and rafts that bodies meet; add to it as you like */
} KitLevel;

/* Puts back the tiles of a level's file or text, and shuts its doors. */
void pf__kit_restore_map(KitCall *call, pf_map map);

/* ---- terrain.h ---- */

/* Lists the objects with this name or class or, with none, all of them. */
Pushed pf__kit_find_objects(KitCall *call, const pf_terrain *terrain, const char *name);
bool pf__kit_join_tiles(KitCall *call, const pf_terrain *terrain, int layer);

/* ---- raycast.h ---- */

/* Starts the door in a cell opening, to close after `ticks`, or never if that is negative. */
void pf__kit_open_door(KitCall *call, pf_map map, int column, int row, int ticks);
void pf__kit_hold_doors(KitCall *call, pf_map map, const pf_walker *walker);
void pf__kit_move_doors(KitCall *call, pf_map map, pf_fixed speed);

/* ---- body.h ---- */

/* An index of boxes as they were when it was built. */
typedef struct KitCrowd {
    int32_t levels[64];
} KitCrowd;

/* Indexes a list of boxes or bodies of any sizes. Empty boxes are left out. */
Pushed pf__kit_crowd_build(KitCall *call, const pf_rect *boxes, int count);

/* ---- path.h ---- */

/* The way to the nearest goal from every cell. */
typedef struct KitFlow {
    int32_t unused;
} KitFlow;

/* Makes a flow field that leads nowhere yet. */
Pushed pf__kit_flow(KitCall *call);
/* Fills a flow with the ways to a box of pixels, such as the hero's. */
void pf__kit_flow_to_box(KitCall *call, KitFlow *flow, const pf_terrain *terrain, pf_rect goal,
                         const pf_path_options *options);
void pf__kit_flow_to_cells(KitCall *call, KitFlow *flow, const pf_terrain *terrain,
                           const pf_point *goals, int count, const pf_path_options *options);
/* Changes the `dx` and `dy` of a list of bodies, or of tables that have a `body`, so that they
 * queue and spread out. Call it on each tick after setting their speeds, and before moving them. */
void pf__kit_bodies_separate(KitCall *call, LuaValue bodies, const pf_terrain *terrain);

/* ---- spline.h ---- */

/* Makes a smooth spline through points: a list with a curve from each to the next, and if `closed`
 * back to the first. */
Pushed pf__kit_spline_through(KitCall *call, const pf_point *points, int count, bool closed);

/* ---- town.h ---- */

/* Loads a town, with each mod's file laid over the game's, and puts everyone where their day has
 * them. Each call gives a fresh one. Its maps are its own, and are all loaded with any `options`.
 */
pf_town *pf__kit_load_town(KitCall *call, const char *name, const pf_map_options *options);

/* ---- people.h ---- */

/* Sets the clock, and puts everyone where their day has them, as pf_load_town has done once. With
 * no seed, it takes one from pf_random's stream. */
void pf__kit_start_people(KitCall *call, pf_town *town, pf_changes *changes, const uint64_t *seed,
                          pf_error *error);

/* ---- ui.h ---- */

/* Makes a menu, which is open if it is given a description. */
pf_menu pf__kit_menu(const pf_menu_desc *desc);

/* ---- controls.h ---- */

/* Applies this tick's typing to a text. Gives the new text, and whether it changed. */
Pushed pf__kit_edit_text(KitCall *call, const char *text, int max_characters);
Pushed pf__kit_spell_text(KitCall *call, int player, const char *text, int max_characters);

/* ---- sound.h ---- */

/* The latest PF_WAVEFORM_FRAMES samples, oldest first: a list for the left, and one for the right.
 */
Pushed pf__kit_waveform(KitCall *call, const pf_canvas *page);

/* ---- assets.h ---- */

pf_image pf__kit_load_image(KitCall *call, const char *name);
pf_image pf__kit_load_sheet(KitCall *call, const char *name, int frame_width, int frame_height);
pf_map pf__kit_load_map(KitCall *call, const char *name);
int pf__kit_load_palette(KitCall *call, const char *name, const pf_palette_options *options);
/* Loads any file as it is. */
Pushed pf__kit_load_bytes(KitCall *call, const char *name);

/* ---- game.h ---- */

/* A random whole number from low to high, both included, from the stream that --seed starts. */
int pf__kit_random(pf_rng *app_rng, int low, int high);

/* The rest only describe functions of the runtime's, which bindings.txt names. */

/* Describes the game. Call it first in main.lua, or not at all. */
void pf__kit_game(LuaValue description);

/* Puts a value in a slot when this tick ends. Tables may hold kit objects and each other; classes
 * and functions are saved by name. The label is for a list of slots. */
void pf__kit_write_save(const char *slot, LuaValue value, const char *label);
/* A copy of what a slot held when this tick began; nil if there is nothing that can be loaded. */
Pushed pf__kit_read_save(const char *slot);

/* ---- saves.h ---- */

pf_slot pf__kit_describe_slot(const char *slot);

#endif
