/* A note is numbers: the map's id, its count of layers, the id of each one's name, and then a
 * NotedTile for each tile that the changes use. */
#include "world/change_notes.h"

#include <stdlib.h>

#include "world/changes.h"
#include "world/name_lists.h"

typedef struct NotedTile {
    uint32_t number, image, frame;
} NotedTile;

static uint32_t layer_id(const Map *map, int layer) {
    const char *name = map->layers[layer].info.name;
    return pf__name_id(name ? name : "");
}

static Changes all_in(const pf_changes *table, size_t size) {
    bool is_sound = size >= sizeof *table && table->opaque[HEAD_COUNT] < size / sizeof *table;
    return is_sound ? (Changes){table + 1, table + 1 + table->opaque[HEAD_COUNT]} : (Changes){0};
}

/* ---- Writing ---- */

static void note_map(const Map *map, Changes run, Buffer *notes) {
    pf__buffer_printf(notes, " map=");
    pf__note_number(notes, map->id);
    pf__note_number(notes, (uint32_t)map->info.layer_count);
    for (int i = 0; i < map->info.layer_count; i++) {
        pf__note_number(notes, layer_id(map, i));
    }
    bool *is_noted = calloc((size_t)map->info.tile_count + 1, sizeof *is_noted);
    notes->failed |= !is_noted;
    for (const pf_changes *change = run.first; is_noted && change < run.end; change++) {
        int number = pf_tile_number(change_tile(change));
        if (number < map->info.tile_count && map->tiles[number].image.id && !is_noted[number]) {
            is_noted[number] = true;
            pf__note_number(notes, (uint32_t)number);
            pf__note_number(notes, map->tiles[number].image.id);
            pf__note_number(notes, (uint32_t)map->tiles[number].image.frame);
        }
    }
    free(is_noted);
}

void pf__changes_note(const pf_gfx *gfx, const pf_changes *table, size_t size, Buffer *notes) {
    for (Changes rest = all_in(table, size); rest.first != rest.end;) {
        Changes run = {rest.first, rest.first};
        while (run.end < rest.end && run.end->opaque[CHANGE_MAP] == run.first->opaque[CHANGE_MAP]) {
            run.end++;
        }
        const Map *map = map_of(gfx, (pf_map){run.first->opaque[CHANGE_MAP]});
        if (map) {
            note_map(map, run, notes);
        }
        rest.first = run.end;
    }
}

/* ---- Reading ---- */

static bool is_among(NameIds old, uint32_t id) {
    for (int i = 0; i < old.count; i++) {
        if (old.ids[i] == id) {
            return true;
        }
    }
    return false;
}

/* Of layers with one name, the first stays the first. One that is only renamed keeps its place. */
static int layer_now(const Map *map, NameIds old, int layer) {
    int namesakes = 0;
    for (int i = 0; i < layer; i++) {
        namesakes += old.ids[i] == old.ids[layer];
    }
    for (int i = 0; i < map->info.layer_count; i++) {
        if (layer_id(map, i) == old.ids[layer] && namesakes-- == 0) {
            return i;
        }
    }
    return layer < map->info.layer_count && !is_among(old, layer_id(map, layer)) ? layer : -1;
}

static bool shows(const Map *map, uint32_t number, const NotedTile *noted) {
    return number < (uint32_t)map->info.tile_count && map->tiles[number].image.id == noted->image &&
           (uint32_t)map->tiles[number].image.frame == noted->frame;
}

static uint32_t tile_now(const Map *map, const NotedTile *noted) {
    for (int i = 0; !shows(map, noted->number, noted) && i < map->info.tile_count; i++) {
        if (shows(map, (uint32_t)i, noted)) {
            return (uint32_t)i;
        }
    }
    return noted->number;
}

/* The new number of each noted tile goes where its image was. */
static void refit_map(const Map *map, pf_changes *table, NameIds layers, NotedTile *tiles,
                      size_t tile_count) {
    int places[PF_MAX_MAP_LAYERS];
    for (int i = 0; i < layers.count; i++) {
        places[i] = layer_now(map, layers, i);
    }
    for (size_t i = 0; i < tile_count; i++) {
        tiles[i].image = tile_now(map, &tiles[i]);
    }
    uint32_t kept = 0;
    for (uint32_t at = 1; at <= table->opaque[HEAD_COUNT]; at++) {
        pf_changes change = table[at];
        table[at] = (pf_changes){0};
        int layer = change_layer(&change);
        uint32_t tile = (uint32_t)change_tile(&change);
        uint32_t number = (uint32_t)pf_tile_number((pf_tile)tile);
        if (change.opaque[CHANGE_MAP] == map->id && layer < layers.count) {
            size_t i = 0;
            while (i < tile_count && tiles[i].number != number) {
                i++;
            }
            layer = places[layer];
            tile = i < tile_count ? tile - number + tiles[i].image : tile;
            change.opaque[CHANGE_LAYER_AND_TILE] = (uint32_t)layer << 24 | tile;
        }
        if (layer >= 0) {
            table[++kept] = change;
        }
    }
    table->opaque[HEAD_COUNT] = kept;
}

static int in_order(const void *a, const void *b) {
    const uint32_t *first = ((const pf_changes *)a)->opaque;
    const uint32_t *second = ((const pf_changes *)b)->opaque;
    int at = CHANGE_MAP;
    while (at < CHANGE_LAYER_AND_TILE && first[at] == second[at]) {
        at++;
    }
    return (first[at] > second[at]) - (first[at] < second[at]);
}

bool pf__changes_refit(const pf_gfx *gfx, pf_changes *table, size_t size, Span notes) {
    Buffer numbers = {0};
    while (all_in(table, size).first && pf__note_next(&notes, "map=", &numbers)) {
        uint32_t *words = (uint32_t *)numbers.data;
        size_t count = numbers.size / sizeof *words;
        bool is_whole = count >= 2 && words[1] <= PF_MAX_MAP_LAYERS && words[1] <= count - 2;
        const Map *map = is_whole ? map_of(gfx, (pf_map){words[0]}) : NULL;
        if (map) {
            refit_map(map, table, (NameIds){words + 2, (int)words[1]},
                      (NotedTile *)(words + 2 + words[1]), (count - 2 - words[1]) / 3);
            qsort(table + 1, table->opaque[HEAD_COUNT], sizeof *table, in_order);
        }
    }
    bool ok = !numbers.failed;
    pf__buffer_free(&numbers);
    return ok;
}
