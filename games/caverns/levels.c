#include "levels.h"

#include "cave.h"

const Level LEVELS[LEVEL_COUNT] = {
    {"MOSSY MOUTH", "levels/1-mouth.tmx", "music/delve.s3m", THEME_MOSS, 0x0A611A8B94953762},
    {"THE OLD MINE", "levels/2-mine.tmx", "music/delve.s3m", THEME_MINE, 0xB1A4BE6D62913CFD},
    {"ICE GALLERY", "levels/3-gallery.tmx", "music/deep.s3m", THEME_CRYSTAL, 0x231CC8012D4F4A13},
    {"THE WELL", "levels/4-well.txt", "music/flood.s3m", THEME_WELL, 0x9A9B2187AAA63AD5},
    {"THE FORGE", "levels/5-forge.tmx", "music/deep.s3m", THEME_FORGE, 0x86365F29CFCCED43},
    {"DAYLIGHT", "levels/6-daylight.tmx", "music/flood.s3m", THEME_MOSS, 0xCB9D35DE303A6654},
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
static uint64_t hashes[LEVEL_COUNT];

static uint64_t hash_cell(const pf_terrain *terrain, int column, int row, uint64_t hash) {
    static const char *const classes[] = {"gem", "spikes", "lava"};
    pf_shape shape = pf_cell_shape(terrain, column, row);
    int32_t facts[3 + PF_COUNT(classes)] = {(int32_t)shape.kind, shape.left, shape.right};
    for (int i = 0; i < PF_COUNT(classes); i++) {
        pf_rect cell = {column * TILE, row * TILE, TILE, TILE};
        facts[3 + i] = pf_find_cells(terrain, cell, classes[i], NULL, 0);
    }
    return pf_hash(facts, sizeof facts, hash);
}

static uint64_t hash_cave(const pf_gfx *gfx, const Cave *cave) {
    pf_terrain terrain = cave_terrain(cave, gfx);
    pf_map_info info = pf_describe_terrain(&terrain);
    const int32_t facts[] = {info.cells.width, cave->water.box.y, cave->flood, cave->flood_to};
    uint64_t hash = pf_hash(facts, sizeof facts, 0);
    for (int row = 0; row < info.cells.height; row++) {
        for (int column = 0; column < info.cells.width; column++) {
            hash = hash_cell(&terrain, info.cells.x + column, info.cells.y + row, hash);
        }
    }
    for (int i = 0; i < info.object_count; i++) {
        const pf_object *object = pf_object_by_index(gfx, cave->map, i);
        hash = pf_hash(object->class_name, strlen(object->class_name), hash);
        hash = pf_hash(&object->box, sizeof object->box, hash);
    }
    for (int i = 0; i < cave->machine_count; i++) {
        const Machine *machine = &cave->machines[i];
        const int32_t motion[] = {machine->travel.x, machine->travel.y, machine->period,
                                  machine->clock};
        hash = pf_hash(motion, sizeof motion, hash);
    }
    return hash;
}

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
        hashes[i] = fault ? 0 : hash_cave(pf_app_gfx(app), &cave);
    }
}

pf_map level_map(int level) { return maps[level]; }

int level_gems(int level) { return gem_totals[level]; }

uint64_t level_hash(int level) { return hashes[level]; }
