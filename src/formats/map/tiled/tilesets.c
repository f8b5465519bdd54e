/* Tilesets: a picture cut into a grid, or a collection with a picture for each tile. */
#include <stdlib.h>

#include "base/array.h"
#include "formats/map/tiled/tiled.h"

/* Such as the marks for automapping rules, which a map goes on listing once they were picked. */
static bool is_built_in(const Element *tileset) {
    const char *source = pf__tiled_text(tileset, "source", "");
    return strncmp(source, ":/", 2) == 0 || strncmp(source, "qrc:", 4) == 0;
}

static const Element *contents_of(Tiled *tiled, const Element *tileset) {
    const char *source = pf__tiled_text(tileset, "source", "");
    if (is_built_in(tileset)) {
        pf__tiled_fail(tiled, tileset, PF_ERROR_UNSUPPORTED,
                       "tileset %.100s is built into Tiled, so a game cannot show its tiles: "
                       "erase them from the map",
                       source);
        return NULL;
    }
    return *source ? pf__tiled_document(tiled, tileset, pf__tiled_path(tiled, tileset, source),
                                        "tileset")
                   : tileset;
}

const Tileset *pf__tiled_whole_tileset(const Draft *draft, const Element *contents) {
    for (int i = 0; i < draft->tileset_count; i++) {
        if (draft->tilesets[i].element == contents && !draft->tilesets[i].is_cut) {
            return &draft->tilesets[i];
        }
    }
    return NULL;
}

/* As in Tiled, the picture decides how many tiles there are, whatever the file's count says. */
static const Sheet *grid_of(Tiled *tiled, const Element *contents) {
    const Element *image = pf__child(contents, "image");
    int margin = pf__tiled_int(tiled, contents, "margin", 0, PF_MAX_IMAGE_SIDE, 0);
    int spacing = pf__tiled_int(tiled, contents, "spacing", 0, PF_MAX_IMAGE_SIDE, 0);
    pf_rect first = {margin, margin,
                     pf__tiled_int(tiled, contents, "tilewidth", 0, PF_MAX_IMAGE_SIDE, 0),
                     pf__tiled_int(tiled, contents, "tileheight", 0, PF_MAX_IMAGE_SIDE, 0)};
    if (image && (first.width == 0 || first.height == 0)) {
        pf__tiled_fail(tiled, contents, PF_ERROR_DAMAGED,
                       "a tileset needs a tilewidth and a tileheight");
    }
    return pf__tiled_sheet(tiled, image, first, spacing, true);
}

static Tileset measure(Tiled *tiled, const Element *contents) {
    Tileset tileset = {contents, grid_of(tiled, contents)};
    tileset.count = tileset.grid ? tileset.grid->columns * tileset.grid->rows : 0;
    for (const Element *tile = pf__child(contents, "tile"); tile && !tileset.grid;
         tile = pf__next_like(tile)) {
        tileset.count = pf_max(tileset.count, tile_id(tiled, tile) + 1);
    }
    return tileset;
}

static int tile_count(const Draft *draft) {
    const Tileset *last = draft->tileset_count ? &draft->tilesets[draft->tileset_count - 1] : NULL;
    return last ? last->first + last->count : 1;
}

/* With no `first`, it follows the one before. */
static void append(Tiled *tiled, Draft *draft, const Element *element, Tileset tileset) {
    Tileset *last = draft->tileset_count ? &draft->tilesets[draft->tileset_count - 1] : NULL;
    tileset.first = tileset.first ? tileset.first : tile_count(draft);
    if (tileset.first > PF_MAX_MAP_TILES - tileset.count) {
        pf__tiled_fail(tiled, element, PF_ERROR_LIMIT, "tile numbers are past the limit of %d",
                       PF_MAX_MAP_TILES - 1);
    } else if (last && tileset.first < last->first) {
        pf__tiled_fail(tiled, last->listing, PF_ERROR_DAMAGED, "a tileset has no firstgid");
    } else {
        if (last) {
            last->is_cut = last->count > tileset.first - last->first;
            last->count = pf_min(last->count, tileset.first - last->first);
        }
        tileset.listing = element;
        tiled->arena.failed |=
            !array_append(&draft->tilesets, &draft->tileset_count, &draft->tileset_capacity,
                          &tileset, sizeof tileset, NULL);
    }
}

typedef struct Listing {
    const Element *element;
    int first;       /* 0 if it gives none */
    int rank, place; /* the last `first` that was given, and its place in the file */
} Listing;

static int compare_listings(const void *a, const void *b) {
    const Listing *left = a;
    const Listing *right = b;
    return left->rank != right->rank ? left->rank - right->rank : left->place - right->place;
}

static void add_listed(Tiled *tiled, Draft *draft, const Listing *listing) {
    Attempt attempt;
    pf__tiled_begin_attempt(tiled, &attempt);
    Tileset tileset = measure(tiled, contents_of(tiled, listing->element));
    const pf_error *fault = pf__tiled_end_attempt(tiled, &attempt);
    tileset = fault ? (Tileset){.fault = fault} : tileset;
    tileset.first = listing->first;
    append(tiled, draft, listing->element, tileset);
}

void pf__tiled_list_tilesets(Tiled *tiled, Draft *draft, const Element *root) {
    size_t count = (size_t)pf__child_count(root, "tileset");
    Listing *listings = pf__arena_take(&tiled->arena, count + 1, sizeof *listings);
    if (!listings) {
        return;
    }
    Listing listing = {pf__child(root, "tileset")};
    for (; listing.element; listing.element = pf__next_like(listing.element), listing.place++) {
        listing.first = pf__tiled_int(tiled, listing.element, "firstgid", 1, INT32_MAX, 0);
        listing.rank = listing.first ? listing.first : listing.rank;
        listings[listing.place] = listing;
    }
    qsort(listings, count, sizeof *listings, compare_listings);
    for (size_t i = 0; i < count && pf__tiled_ok(tiled); i++) {
        add_listed(tiled, draft, &listings[i]);
    }
    draft->map->own_tile_count = tile_count(draft);
}

static void borrow(Tiled *tiled, Draft *draft, const Element *element, const Element *contents) {
    if (contents && !pf__tiled_whole_tileset(draft, contents)) {
        append(tiled, draft, element, measure(tiled, contents));
    }
}

void pf__tiled_borrow_tileset(Tiled *tiled, Draft *draft, const Element *element) {
    borrow(tiled, draft, element, contents_of(tiled, element));
}

const Tileset *pf__tiled_tileset_of(const Draft *draft, int number) {
    for (int i = draft->tileset_count - 1; i >= 0; i--) {
        if (draft->tilesets[i].first <= number) {
            return &draft->tilesets[i];
        }
    }
    return NULL;
}

void pf__tiled_blame_tileset(Tiled *tiled, const Draft *draft, uint32_t gid) {
    int number = gid_number(gid);
    const pf_error *fault = draft->tile_faults && number < draft->map->info.tile_count
                                ? draft->tile_faults[number]
                                : NULL;
    /* The size of a tileset that was not read is unknown, so it may reach into borrowed numbers. */
    for (int i = 0; !fault && i < draft->tileset_count && draft->tilesets[i].first <= number; i++) {
        const Tileset *set = &draft->tilesets[i];
        bool is_last = i + 1 == draft->tileset_count || set[1].first > number ||
                       set->first == draft->map->own_tile_count;
        fault = is_last && !set->element ? set->fault : NULL;
    }
    if (fault) {
        pf__tiled_pass_on(tiled, NULL, "", fault);
    }
}

void pf__tiled_warn_of_tilesets(Tiled *tiled, const Draft *draft) {
    for (int i = 0; i < draft->tileset_count; i++) {
        const Tileset *tileset = &draft->tilesets[i];
        if (tileset->fault && !is_built_in(tileset->listing)) {
            pf__tiled_warn(tiled, NULL, "%s; the map does not use it, so it is left out",
                           tileset->fault->message);
        }
    }
}

int pf__tiled_template_shift(Tiled *tiled, const Draft *draft, const Element *tileset) {
    const Tileset *own =
        tileset ? pf__tiled_whole_tileset(draft, contents_of(tiled, tileset)) : NULL;
    return own ? own->first - pf__tiled_int(tiled, tileset, "firstgid", 1, PF_MAX_MAP_TILES, 1) : 0;
}

int pf__tiled_close_tilesets(Tiled *tiled, Draft *draft) {
    for (int i = 0; i < draft->tileset_count; i++) {
        if (draft->tilesets[i].is_cut) {
            borrow(tiled, draft, draft->tilesets[i].listing, draft->tilesets[i].element);
        }
    }
    return tile_count(draft);
}
