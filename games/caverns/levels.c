#include "levels.h"

#include "cave.h"

const Level LEVELS[LEVEL_COUNT] = {
    {"MOSSY MOUTH", "levels/1-mouth.tmx", THEME_MOSS, SONG_DELVE},
    {"THE OLD MINE", "levels/2-mine.tmx", THEME_MINE, SONG_DELVE},
    {"ICE GALLERY", "levels/3-gallery.tmx", THEME_CRYSTAL, SONG_DEEP},
    {"THE WELL", "levels/4-well.txt", THEME_WELL, SONG_FLOOD},
    {"THE FORGE", "levels/5-forge.tmx", THEME_FORGE, SONG_DEEP},
    {"DAYLIGHT", "levels/6-daylight.tmx", THEME_MOSS, SONG_FLOOD},
};

static const pf_tile_rule TEXT_RULES[] = {
    {"-[]", .shape = {PF_SHAPE_ONE_WAY}},
    {"HT", .shape = {PF_SHAPE_LADDER}},
    {"^", .class_name = "spikes"},
    {"t", .frame_count = 4, .frame_ticks = 8},
    {"*", .class_name = "gem", .frame_count = 4, .frame_ticks = 8},
    {0},
};

static pf_map maps[LEVEL_COUNT];
static int gem_totals[LEVEL_COUNT];

void levels_load(pf_app *app) {
    pf_load_palette(app, "art/logo.png", NULL);
    /* A Tiled map ignores all of this. The digits keep places for the torch's other frames. */
    pf_map_options options = {.desc = {.tiles = pf_load_sheet(app, "art/well.png", TILE, TILE),
                                       .legend = " #=%-[]HT^,\"|;!t123*",
                                       .solid = "#=%",
                                       .markers = "@XOLSKWRCG~buswie",
                                       .rules = TEXT_RULES}};
    for (int i = 0; i < LEVEL_COUNT; i++) {
        Cave cave;
        maps[i] = pf_load_map_with(app, LEVELS[i].file, &options);
        const char *fault = cave_start(&cave, pf_app_gfx(app), maps[i]);
        if (fault) {
            pf_fail(app, "%s: %s", LEVELS[i].file, fault);
        }
        gem_totals[i] = cave.gem_total;
    }
}

pf_map level_map(int level) { return maps[level]; }

int level_gems(int level) { return gem_totals[level]; }
