/* Lamps are added up in a light map, and each pixel is then looked up by its index and its light.
 * Loops run along rows, so what shines left and right goes into a second map, which lies sideways.
 */
#include <stdlib.h>
#include <string.h>

#include <pageflip/noise.h>
#include <pageflip/vectors.h>

#include "effects/dither.h"
#include "effects/lighting/casters.h"
#include "effects/lighting/light_maps.h"
#include "gfx/color/colors.h"

enum { MAX_BRIGHTNESS = 1600, MAX_RINGS = 64, FLICKER_TICKS = 10 };

typedef struct Scratch {
    uint8_t *bytes;
    size_t size;
} Scratch;

static void free_scratch(void *scratch) { free(((Scratch *)scratch)->bytes); }

static const AttachmentKind scratch_kind = {sizeof(Scratch), free_scratch};

typedef struct Job {
    const pf_lighting *lighting;
    const Kernels *kernels;
    const char *call;
    const int *tick; /* NULL for no flicker */
    View view, area; /* the area also holds each lamp that reaches the view */
    Colliders casters;
    bool has_shadows;
    LightMap upright, sideways;
    LightMap seen[2]; /* each of those from the view's corner, both upright */
    Scratch own;      /* where there is no pf_gfx to keep it */
} Job;

static const LightKernels *light_kernels(const Kernels *set) {
#if HAVE_LIGHT_LANES && HAVE_X86_KERNELS
    if (set == &pf__avx512_kernels || set == &pf__avx2_kernels) {
        return set == &pf__avx2_kernels ? &pf__256_light : &pf__512_light;
    }
#endif
#if HAVE_LIGHT_LANES
    if (set != &pf__scalar_kernels) {
        return &pf__128_light;
    }
#endif
    (void)set;
    return &pf__plain_light;
}

/* ---- Lamps ---- */

/* A lamp with its defaults and its flicker; false if none of its light is in view. */
static bool lamp_in_view(const Job *job, int index, pf_lamp *lamp) {
    *lamp = job->lighting->lamps[index];
    lamp->radius = pf_clamp(lamp->radius, 0, PF_MAX_LAMP_RADIUS);
    lamp->brightness = lamp->brightness ? pf_clamp(lamp->brightness, 0, MAX_BRIGHTNESS) : 100;
    lamp->color = color_word(lamp->color) ? lamp->color : pf_rgb(255, 255, 255);
    if (lamp->spread > 0 && lamp->spread <= 360) {
        pf__doubt(NULL, job->call,
                  "a lamp's spread of %d is not in degrees; PF_ONE is a whole turn", lamp->spread);
    }
    lamp->spread = lamp->spread > 0 ? pf_min(lamp->spread, PF_ONE) : PF_ONE;
    if (lamp->flicker > 0 && job->tick) {
        pf_noise flame = {(uint32_t)index, FLICKER_TICKS, .octaves = 3, PF_FIXED(0.7)};
        pf_fixed dip = pf_noise_at(&flame, *job->tick, 0) * pf_min(lamp->flicker, 100) / 100;
        lamp->brightness -= pf_mul(lamp->brightness, dip);
        lamp->radius -= pf_mul(lamp->radius, dip / 2);
    }
    const int64_t radius = lamp->radius;
    return radius > 0 && lamp->x + radius > job->view.left && lamp->x - radius < job->view.right &&
           lamp->y + radius > job->view.top && lamp->y - radius < job->view.bottom;
}

static void find_area(Job *job) {
    View *area = &job->area;
    *area = job->view;
    pf_lamp lamp;
    for (int i = 0; job->lighting->lamps && i < job->lighting->lamp_count; i++) {
        if (lamp_in_view(job, i, &lamp)) {
            job->has_shadows |= job->lighting->terrain && !lamp.no_shadows;
            *area = (View){min64(area->left, lamp.x), min64(area->top, lamp.y),
                           max64(area->right, lamp.x + 1LL), max64(area->bottom, lamp.y + 1LL)};
        }
    }
}

/* The part of a box that is in the area, from the area's corner. */
static pf_rect in_area(const Job *job, View box) {
    box = view_intersection(box, job->area);
    return box.left < box.right
               ? (pf_rect){(int)(box.left - job->area.left), (int)(box.top - job->area.top),
                           (int)(box.right - box.left), (int)(box.bottom - box.top)}
               : (pf_rect){0};
}

/* ---- Light maps ---- */

/* A part of a colour of light, as a map holds it. */
static int in_map(int part, int percent) { return (part * percent * WHITE_LIGHT + 12750) / 25500; }

/* An edge is as soft as a quarter of the beam, or of the dark behind a wide one, within limits. */
static BeamEdge beam_edge(const pf_lamp *lamp, int side, int way, bool is_sideways) {
    const pf_fixed radian = PF_FIXED(0.159);
    pf_fixed softness = pf_clamp(pf_min(lamp->spread, PF_ONE - lamp->spread) / 4, 256, PF_ONE / 16);
    pf_fixed inwards = (lamp->angle & (PF_ONE - 1)) + side * (lamp->spread / 2 - PF_ONE / 4);
    pf_point normal = pf_polar(inwards, BEAM_ONE * radian / softness);
    return (BeamEdge){(int16_t)(2 * (is_sideways ? normal.y : normal.x)),
                      (int16_t)(way * (is_sideways ? normal.x : normal.y) + BEAM_ONE / 2)};
}

/* A box of the area, as a wedge sees it. */
static pf_rect from_lamp(pf_rect box, pf_point at, int way, bool is_sideways) {
    box = is_sideways ? (pf_rect){box.y - at.y, box.x - at.x, box.height, box.width}
                      : (pf_rect){box.x - at.x, box.y - at.y, box.width, box.height};
    box.y = way < 0 ? 1 - box.y - box.height : box.y;
    const int reach = PF_MAX_LAMP_RADIUS;
    return pf_rect_intersection(box, (pf_rect){-reach, -reach, 2 * reach, 2 * reach});
}

static LightMap moved_to(LightMap map, int x, int y) {
    const ptrdiff_t offset = y * map.pitch + x;
    return (LightMap){{map.parts[0] + offset, map.parts[1] + offset, map.parts[2] + offset},
                      map.walls ? map.walls + offset : NULL,
                      map.pitch};
}

static void shine_lamp(const Job *job, const pf_lamp *lamp) {
    const pf_lighting *lighting = job->lighting;
    const Ground *ground = &job->casters.ground;
    const int tile = ground->cells.map ? pf_min(ground->tile.width, ground->tile.height) : 16;
    const pf_point at = {(int)(lamp->x - job->area.left), (int)(lamp->y - job->area.top)};
    const bool has_walls = job->upright.walls && !lamp->no_shadows;
    const bool is_in_wall = has_walls && job->upright.walls[at.y * job->upright.pitch + at.x];
    const pf_rect hole =
        is_in_wall ? in_area(job, pf__caster_at(&job->casters, lamp->x, lamp->y)) : (pf_rect){0};
    Wedge wedge = {.radius = lamp->radius,
                   .wall_depth =
                       lighting->wall_depth ? pf_clamp(lighting->wall_depth, 0, 4096) : tile,
                   .rings = pf_clamp(lighting->rings, 0, MAX_RINGS),
                   .has_whole_rows = !has_walls && lamp->spread == PF_ONE,
                   .is_beam = lamp->spread<PF_ONE, .is_wide = lamp->spread> PF_ONE / 2};
    const uint8_t parts[3] = {lamp->color.r, lamp->color.g, lamp->color.b};
    for (int i = 0; i < 3; i++) {
        /* One more, since what it is multiplied by is never quite 1. */
        wedge.peak[i] = (uint16_t)(in_map(parts[i], lamp->brightness) + 1);
    }
    for (int i = 0; i < (wedge.has_whole_rows ? 2 : 4); i++) {
        const int way = i % 2 ? -1 : 1;
        const bool is_sideways = i >= 2;
        wedge.map =
            is_sideways ? moved_to(job->sideways, at.y, at.x) : moved_to(job->upright, at.x, at.y);
        wedge.map.pitch *= way;
        wedge.map.walls = has_walls ? wedge.map.walls : NULL;
        wedge.wanted = from_lamp(in_area(job, job->view), at, way, is_sideways);
        wedge.hole = from_lamp(hole, at, way, is_sideways);
        wedge.has_diagonals = !is_sideways;
        wedge.has_own_row = i == 0;
        for (int side = 0; side < 2 && wedge.is_beam; side++) {
            wedge.edges[side] = beam_edge(lamp, 2 * side - 1, way, is_sideways);
        }
        light_kernels(job->kernels)->shine(&wedge);
    }
}

static uint8_t *take_scratch(Job *job, pf_gfx *gfx, size_t size) {
    Scratch *scratch = gfx ? pf__attach(&gfx->attachments, &scratch_kind) : &job->own;
    if (scratch && scratch->size < size) {
        free(scratch->bytes);
        scratch->bytes = malloc(size + size / 2);
        scratch->size = scratch->bytes ? size + size / 2 : 0;
    }
    return scratch ? scratch->bytes : NULL;
}

/* An odd number of vectors keeps a column's bytes out of each other's way in the cache. */
static ptrdiff_t pitch_for(int width) {
    return (ptrdiff_t)((width / WIDEST_LANES + 2) | 1) * WIDEST_LANES;
}

/* Four planes of that size, one after another. */
static LightMap map_at(uint8_t *bytes, size_t size, ptrdiff_t pitch, bool has_walls) {
    return (LightMap){
        {bytes, bytes + size, bytes + 2 * size}, has_walls ? bytes + 3 * size : NULL, pitch};
}

/* Fills in `seen`. False if memory ran out. */
static bool make_maps(Job *job, pf_gfx *gfx) {
    find_area(job);
    const pf_rect all = in_area(job, job->area);
    const pf_rect view = in_area(job, job->view);
    const ptrdiff_t pitch = pitch_for(all.width);
    const ptrdiff_t sideways_pitch = pitch_for(all.height);
    const uint64_t wide_size = (uint64_t)max64(pitch * all.height, sideways_pitch * all.width);
    const size_t size = (size_t)wide_size;
    uint8_t *bytes = wide_size < SIZE_MAX / 32 ? take_scratch(job, gfx, 11 * size) : NULL;
    if (!bytes) {
        return false;
    }
    memset(bytes, 0, 8 * size);
    job->upright = map_at(bytes, size, pitch, job->has_shadows);
    job->sideways = map_at(bytes + 4 * size, size, sideways_pitch, job->has_shadows);
    job->seen[0] = moved_to(job->upright, view.x, view.y);
    job->seen[1] = map_at(bytes + 8 * size, size, pitch, false);
    job->casters = pf__colliders_of(job->lighting->terrain, job->call);
    if (job->has_shadows) {
        const pf_point origin = {saturated(-job->area.left), saturated(-job->area.top)};
        pf_canvas mask = {job->upright.walls, all.width, all.height, (int)pitch, all, origin,
                          .gfx = gfx};
        pf__draw_casters(&mask, &job->casters, job->lighting, job->call);
        job->kernels->transposed(&(Blit){job->sideways.walls, job->upright.walls, sideways_pitch,
                                         pitch, all.height, all.width},
                                 NO_KEY);
    }
    pf_lamp lamp;
    for (int i = 0; job->lighting->lamps && i < job->lighting->lamp_count; i++) {
        if (lamp_in_view(job, i, &lamp)) {
            shine_lamp(job, &lamp);
        }
    }
    const LightMap sideways = moved_to(job->sideways, view.y, view.x);
    for (int i = 0; i < 3; i++) {
        job->kernels->transposed(&(Blit){job->seen[1].parts[i], sideways.parts[i], pitch,
                                         sideways_pitch, view.width, view.height},
                                 NO_KEY);
    }
    return true;
}

int pf_light_at(pf_gfx *gfx, const pf_lighting *lighting, int x, int y) {
    Job job = {lighting, gfx ? gfx->kernels : &pf__scalar_kernels, __func__,
               .view = {x, y, x + 1LL, y + 1LL}};
    const uint8_t ambient[3] = {lighting->ambient.r, lighting->ambient.g, lighting->ambient.b};
    int strongest = 0;
    if (make_maps(&job, gfx)) {
        for (int i = 0; i < 3; i++) {
            int lamps = *job.seen[0].parts[i] + *job.seen[1].parts[i];
            strongest = pf_max(strongest, ambient[i] + lamps * 255 / WHITE_LIGHT);
        }
    } else {
        pf__mistake(NULL, __func__, "out of memory");
    }
    free_scratch(&job.own);
    return pf_min(strongest, 255);
}

/* ---- Pixels ---- */

static void light_pixels(pf_canvas *canvas, const Job *job) {
    const pf_lighting *lighting = job->lighting;
    /* The pattern stays with the world, so that it does not crawl as the page scrolls. */
    int16_t dither[4][WIDEST_LANES];
    const int stirring = lighting->rings > 0 ? 0 : lighting->table->opaque.dither;
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < WIDEST_LANES; x++) {
            int level = ordered_level(job->view.left + x, job->view.top + y);
            dither[y][x] = (int16_t)(((level - 128) * stirring + 256) >> 9);
        }
    }
    LitRow row = {.count = canvas->viewport.width,
                  .table = lighting->table,
                  .ambient = {(uint16_t)in_map(lighting->ambient.r, 100),
                              (uint16_t)in_map(lighting->ambient.g, 100),
                              (uint16_t)in_map(lighting->ambient.b, 100)}};
    for (ptrdiff_t y = 0; y < canvas->viewport.height; y++) {
        row.pixels = viewport_corner(canvas) + y * canvas->pitch;
        row.dither = dither[y % 4];
        for (int i = 0; i < 6; i++) {
            row.lamps[i / 3][i % 3] = job->seen[i / 3].parts[i % 3] + y * job->upright.pitch;
        }
        light_kernels(job->kernels)->light_row(&row);
    }
}

bool pf_draw_lighting(pf_canvas *canvas, const pf_lighting *lighting) {
    if (!lighting || !lighting->table || !lighting->table->opaque.brightest) {
        pf__mistake(mistakes_of(canvas->gfx), __func__,
                    "it has no `table`; make one in load, with pf_light_table_build");
        return true;
    }
    Job job = {lighting, kernels_of(canvas), __func__, &canvas->tick, view_of(canvas)};
    bool is_empty = canvas->viewport.width <= 0 || canvas->viewport.height <= 0;
    bool ok = is_empty || make_maps(&job, canvas->gfx);
    if (ok && !is_empty) {
        light_pixels(canvas, &job);
    }
    free_scratch(&job.own);
    return ok;
}
