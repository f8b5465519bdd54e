/* Day, night and lamps, through the light tables. */
#include "view.h"

enum { FULL = PF_LIGHT_LEVELS - 1, MIDNIGHT = 9, DUSK = 22, FINE = 4 };
enum { LAMP_REACH = 64, LANTERN_REACH = 52, MAX_LAMPS = 32 };

/* The level that flames give each pixel, in FINE parts. */
static uint8_t glow[HEIGHT][WIDTH];

static int daylight(const World *world) {
    int sun = -pf_mul(26, pf_cos(pf_town_clock(town, world->people).day_part - PF_ONE / 48));
    return pf_clamp(25 + sun, MIDNIGHT, FULL);
}

static void add_glow(pf_point at, int reach, int brightest) {
    pf_rect box = pf_rect_intersection((pf_rect){at.x - reach, at.y - reach, 2 * reach, 2 * reach},
                                       (pf_rect){0, 0, WIDTH, HEIGHT});
    int fall = (brightest * FINE << 16) / (reach * reach);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            int squared = (x - at.x) * (x - at.x) + (y - at.y) * (y - at.y) * 5 / 4;
            glow[y][x] = (uint8_t)pf_max(glow[y][x], brightest * FINE - (squared * fall >> 16));
        }
    }
}

static void add_lamps(const pf_canvas *page, const pf_terrain *terrain, const char *kind) {
    pf_cell lamps[MAX_LAMPS];
    pf_point origin = page->origin;
    pf_rect near = {-origin.x - LAMP_REACH, -origin.y - LAMP_REACH, WIDTH + 2 * LAMP_REACH,
                    HEIGHT + 2 * LAMP_REACH};
    int count = pf_find_cells(terrain, near, kind, lamps, MAX_LAMPS);
    for (int i = 0; i < pf_min(count, MAX_LAMPS); i++) {
        int flicker = (page->tick / 7 + lamps[i].column * 5) % 3;
        pf_point at = {lamps[i].box.x + origin.x + TILE / 2, lamps[i].box.y + origin.y + TILE / 2};
        add_glow(at, LAMP_REACH - flicker, FULL);
    }
}

void draw_light(pf_canvas *page, const World *world, const pf_terrain *terrain, pf_point lantern) {
    static const uint8_t dither[2][2] = {{0, 2}, {3, 1}};
    int level = pf_property_int(pf_describe_terrain(terrain).properties, "light", -1);
    bool is_outdoors = level < 0;
    level = is_outdoors ? daylight(world) : pf_min(level, FULL);
    if (level == FULL) {
        return;
    }
    memset(glow, 0, sizeof glow);
    add_lamps(page, terrain, "fire");
    add_lamps(page, terrain, "lit_lamp");
    add_glow((pf_point){lantern.x + page->origin.x, lantern.y + page->origin.y}, LANTERN_REACH,
             DUSK + 2);
    const uint8_t *moon = art.moonlight.levels[level].to;
    const bool windows_shine = is_outdoors && level < DUSK;
    for (int y = 0; y < HEIGHT; y++) {
        uint8_t *row = page->pixels + y * page->pitch;
        for (int x = 0; x < WIDTH; x++) {
            int lit =
                (glow[y][x] + dither[(y - page->origin.y) & 1][(x - page->origin.x) & 1]) / FINE;
            int index =
                windows_shine && (row[x] | 1) == PANE + 1 ? FIRE + 3 + row[x] - PANE : row[x];
            row[x] = lit > level + level / 5 ? art.lamplight.levels[lit].to[index] : moon[index];
        }
    }
}
