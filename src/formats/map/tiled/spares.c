/* Keeping tilesets, decoded pictures and blend tables from one map for the next. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "formats/map/tiled/tiled.h"

static void *spare_for(HandleTable *table, uint64_t hash, size_t size, void (*destroy)(void *)) {
    char name[17];
    snprintf(name, sizeof name, "%" PRIx64, hash);
    void *item = handles_get(table, pf__handles_find(table, name));
    if (item) {
        return item;
    }
    table->destroy = destroy;
    item = calloc(1, size);
    return item && pf__handles_put(table, name, item, NULL) ? item : NULL;
}

static MapSpares *spares_of(Tiled *tiled) {
    return tiled->files->spares ? tiled->files->spares : &tiled->own_spares;
}

static void destroy_document(void *item) {
    SpareDocument *spare = item;
    pf__arena_free(&spare->arena);
    free(spare);
}

SpareDocument *pf__spare_document(Tiled *tiled, uint64_t hash) {
    return spare_for(&spares_of(tiled)->documents, hash, sizeof(SpareDocument), destroy_document);
}

static void destroy_pictures(void *item) {
    ArtPictures *pictures = item;
    pf_picture_destroy(pictures->decoded);
    pf_picture_destroy(pictures->indexed);
    free(pictures);
}

/* A copy of a file that is in use gets pictures of its own, and so warnings in its own name. */
ArtPictures *pf__art_borrow(Tiled *tiled, Art *art, uint64_t hash) {
    art->pictures =
        spare_for(&spares_of(tiled)->pictures, hash, sizeof(ArtPictures), destroy_pictures);
    if (art->pictures && art->pictures->is_lent) {
        return pf__art_borrow(tiled, art, pf_hash(art->name, strlen(art->name), hash));
    }
    if (art->pictures) {
        art->pictures->is_lent = true;
    }
    return art->pictures;
}

void pf__art_return(void *item) {
    const Art *art = item;
    if (art->pictures) {
        art->pictures->is_lent = false;
    }
}

SpareBlend *pf__spare_blend(Tiled *tiled, uint64_t hash) {
    return spare_for(&spares_of(tiled)->blends, hash, sizeof(SpareBlend), free);
}
