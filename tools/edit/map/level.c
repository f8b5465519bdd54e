/* Keeping the stage in line with the document. */
#include "edit/map/level.h"

#include <stdlib.h>

#include "base/wide.h"

enum { CHUNK_SIDE = 16 };

bool level_start(Level *level, pf_rect cells, pf_error *error) {
    level->snaps = true;
    level->staged_at = -1;
    level->object = -1;
    level->layer = -1;
    level->document.board.shows_grid = true;
    level->document.board.cursor = (pf_point){cells.x, cells.y};
    level->extent = grid_create(&level->document.grids, cells, 0, 0);
    return level->extent || FAIL_MEMORY(error);
}

void free_stage(Stage *stage) {
    pf_gfx_destroy(stage->gfx);
    pf__buffer_free(&stage->sets);
    pf__buffer_free(&stage->sources);
    pf__arena_free(&stage->origins);
    free(stage->mean_colors);
}

void level_close(Document *document) {
    free_stage(&level_of(document)->stage);
    pf__buffer_free(&level_of(document)->scratch);
}

static uint32_t mean_color_of(const Stage *stage, pf_image image) {
    enum { SAMPLES = 8 };
    pf_pixels pixels = pf_image_pixels(stage->gfx, image);
    int sums[3] = {0};
    int count = 0;
    for (int i = 0; pixels.data && i < SAMPLES * SAMPLES; i++) {
        int index = pixels.data[i / SAMPLES * pixels.height / SAMPLES * pixels.pitch +
                                i % SAMPLES * pixels.width / SAMPLES];
        if (!pixels.keyed || index != pixels.key) {
            pf_color color = stage->palette.colors[index];
            sums[0] += color.r, sums[1] += color.g, sums[2] += color.b, count++;
        }
    }
    return count < SAMPLES
               ? 0
               : MEAN_COLOR_SHOWS |
                     packed_color(pf_rgb(sums[0] / count, sums[1] / count, sums[2] / count));
}

static bool restage(Level *level, pf_error *error) {
    Stage stage = {pf_gfx_create(NULL, error), .palette = *pf_vga_palette()};
    bool ok = stage.gfx && level->make_stage(level, &stage, error);
    stage.mean_colors =
        ok ? calloc((size_t)stage.map->info.tile_count, sizeof *stage.mean_colors) : NULL;
    if (!ok || !stage.mean_colors || stage.sets.failed || stage.sources.failed) {
        free_stage(&stage);
        return ok && FAIL_MEMORY(error);
    }
    for (int i = 0; i < stage.map->info.tile_count; i++) {
        stage.mean_colors[i] = mean_color_of(&stage, stage.map->tiles[i].image);
    }
    pf_remap_tint(&stage.dim, &stage.palette, stage.palette.colors[stage.backdrop], 170);
    stage.map->info.wrap_x = stage.map->info.wrap_y = false;
    free_stage(&level->stage);
    level->stage = stage;
    level->staged_at = level->document.history.splices;
    return true;
}

/* Grids move when they grow, so this comes before each use of the map's cells. */
static void lend_cells(Level *level) {
    Stage *stage = &level->stage;
    pf__map_set_box(stage->map, level->extent->box);
    for (int i = 0; i < stage->map->info.layer_count; i++) {
        stage->map->layers[i].cells = stage->grids[i] ? (pf_tile *)stage->grids[i]->cells : NULL;
    }
}

/* The fullest layer of tiles is most likely the one with the level in it. */
static int first_layer(const Level *level) {
    const Stage *stage = &level->stage;
    int best = 0;
    int64_t max = -1;
    for (int i = 0; i < stage->map->info.layer_count; i++) {
        const Layer *layer = &stage->map->layers[i];
        int64_t count = layer->cells && layer->info.visible && !stage->locked[i] ? 0 : -1;
        for (size_t at = 0; count >= 0 && at < area_of(level->extent->box); at++) {
            count += layer->cells[at] != 0 ? 1 + 4 * (layer->shape.kind != PF_SHAPE_EMPTY) : 0;
        }
        best = count > max ? i : best;
        max = max64(count, max);
    }
    return best;
}

bool level_refresh(Document *document, pf_error *error) {
    Level *level = level_of(document);
    bool ok = level->staged_at == document->history.splices || restage(level, error);
    if (!level->stage.map) {
        return false;
    }
    lend_cells(level);
    const pf_map_info *info = &level->stage.map->info;
    level->layer =
        pf_clamp(level->layer < 0 ? first_layer(level) : level->layer, 0, info->layer_count - 1);
    level->set = pf_clamp(level->set, 0, set_count(level) - 1);
    level->object = level->object < info->object_count ? level->object : -1;
    level_filter_clip(document, &document->board.stamp);
    level_filter_clip(document, &(Clip){1, 1, document->board.values});
    if (!document->board.stamp.cells && set_count(level) > 0) {
        choose_tiles(level, level->set, (pf_rect){!level->has_layers, 0, 1, 1});
    }
    return ok;
}

/* Its pictures may have been changed meanwhile. */
void level_activate(Document *document) {
    Level *level = level_of(document);
    pf_error error;
    if (document->board.view.scale != 0) {
        int64_t staged_at = level->staged_at;
        level->staged_at = -1;
        if (!level_refresh(document, &error)) {
            level->staged_at = staged_at;
            ui_warn(ui_of(document), "%s", error.message);
        }
    }
}

/* Tiles that were drawn from here are work on this map too. */
void level_find_recoveries(Document *document) {
    Level *level = level_of(document);
    for (int i = 0; i < source_count(&level->stage); i++) {
        const SheetSource *source = source_at(&level->stage, i);
        Path path = source->origin ? path_absolute(source->origin) : (Path){""};
        if (path.text[0] && !editor_find(document->editor, path.text) &&
            recovery_find(document->editor, path.text).text[0]) {
            open_tiles(level, source, 0);
        }
    }
}

Surface level_surface(Document *document) {
    Level *level = level_of(document);
    const Stage *stage = &level->stage;
    lend_cells(level);
    pf_rect box = level->extent->box;
    Surface surface = {.box = box,
                       .limits = level->is_infinite ? inset(box, -CHUNK_SIDE, -CHUNK_SIDE) : box,
                       .turns_tiles = level->has_flips,
                       .cell = tile_size(level),
                       .refusal = "This layer holds no tiles. The keys , and . choose another."};
    if (stage->map->info.layer_count > 0 && stage->grids[level->layer]) {
        const pf_layer_info *layer = &stage->map->layers[level->layer].info;
        surface.offset = layer->offset;
        surface.refusal = layer->visible ? "This layer is locked. Shift+K unlocks it."
                                         : "This layer is hidden. H shows it.";
        surface.grid =
            layer->visible && !stage->locked[level->layer] ? stage->grids[level->layer] : NULL;
    }
    return surface;
}

void level_reach(Document *document, pf_rect cells) {
    Level *level = level_of(document);
    pf_rect old = level->extent->box;
    if (!level->is_infinite || cells.width <= 0 ||
        same_box(pf_rect_intersection(old, cells), cells)) {
        return;
    }
    pf_point low = {(int)floor_div(pf_min(old.x, cells.x), CHUNK_SIDE) * CHUNK_SIDE,
                    (int)floor_div(pf_min(old.y, cells.y), CHUNK_SIDE) * CHUNK_SIDE};
    pf_point high = {
        (int)ceil_div(pf_max(old.x + old.width, cells.x + cells.width), CHUNK_SIDE) * CHUNK_SIDE,
        (int)ceil_div(pf_max(old.y + old.height, cells.y + cells.height), CHUNK_SIDE) * CHUNK_SIDE};
    pf_error error;
    if (!level_reshape(level, (pf_rect){low.x, low.y, high.x - low.x, high.y - low.y}, &error)) {
        ui_warn(ui_of(document), "%s", error.message);
    }
}

bool level_can_hold(const Level *level, pf_rect box, int more_layers, pf_error *error) {
    int count = level->stage.map->info.layer_count;
    MapPlan plan = {box.x,      box.y, box.width, box.height, tile_size(level), count + more_layers,
                    more_layers};
    for (int i = 0; i < count; i++) {
        plan.tile_layer_count += level->stage.grids[i] != NULL;
    }
    return pf__map_check_plan(&plan, error);
}

bool level_reshape(Level *level, pf_rect box, pf_error *error) {
    if (!level_can_hold(level, box, 0, error)) {
        return false;
    }
    History *history = &level->document.history;
    for (int i = 0; i < level->stage.map->info.layer_count; i++) {
        if (level->stage.grids[i]) {
            history_reshape(history, level->stage.grids[i], box, 0);
        }
    }
    history_reshape(history, level->extent, box, 0);
    if (history->failed) {
        history_roll_back(history);
        return FAIL_MEMORY(error);
    }
    return true;
}

const SheetSource *source_of(const Stage *stage, pf_image image) {
    for (int i = 0; i < source_count(stage); i++) {
        if (source_at(stage, i)->image.id == image.id) {
            return source_at(stage, i);
        }
    }
    return NULL;
}

int set_of_tile(const Level *level, pf_tile tile) {
    int number = pf_tile_number(tile);
    for (int i = 0; i < set_count(level); i++) {
        const TileSet *set = set_at(level, i);
        if (number >= set->first && number < set->first + set->count) {
            return level->stage.map->tiles[number].image.id ? i : -1;
        }
    }
    return -1;
}

void level_filter_clip(Document *document, Clip *clip) {
    const Level *level = level_of(document);
    for (int i = 0; i < clip->width * clip->height; i++) {
        pf_tile tile = level->has_flips ? clip->cells[i] : pf_tile_number(clip->cells[i]);
        clip->cells[i] = set_of_tile(level, tile) >= 0 ? tile : 0;
    }
}

pf_bytes read_picture_for(const Level *level, const char *path, pf_error *error) {
    Document *open = editor_find(level->document.editor, path_absolute(path).text);
    if (!open || open->kind != &sprite_kind || !(document_is_changed(open) || open->is_new)) {
        return pf_file_read(path, error);
    }
    Files files = {0};
    pf_bytes bytes = {0};
    if (open->kind->write(open, open->path, FOR_RECOVERY, &files, error)) {
        bytes = files.items[files.count - 1].bytes;
        files.items[files.count - 1].bytes = (pf_bytes){0};
    }
    files_free(&files);
    return bytes;
}
