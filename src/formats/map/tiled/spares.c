/* Keeping tilesets, decoded pictures and blend tables from one map for the next. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "formats/map/tiled/tiled.h"

/* The item for a hash, zeroed if it is new; NULL if none can be kept. */
static void *spare_for(HandleTable *table, uint64_t hash, size_t size) {
    char name[17];
    snprintf(name, sizeof name, "%" PRIx64, hash);
    void *item = handles_get(table, pf__handles_find(table, name));
    if (item) {
        return item;
    }
    item = calloc(1, size);
    return item && pf__handles_put(table, name, item, NULL) ? item : NULL;
}

static void destroy_document(void *item) {
    SpareDocument *spare = item;
    pf__arena_free(&spare->arena);
    free(spare);
}

SpareDocument *pf__spare_document(MapSpares *spares, uint64_t hash) {
    if (!spares) {
        return NULL;
    }
    spares->documents.destroy = destroy_document;
    return spare_for(&spares->documents, hash, sizeof(SpareDocument));
}

static void destroy_pictures(const ArtPictures *pictures) {
    pf_picture_destroy(pictures->decoded);
    pf_picture_destroy(pictures->indexed);
}

static void destroy_spare_pictures(void *pictures) {
    destroy_pictures(pictures);
    free(pictures);
}

void pf__art_borrow(MapSpares *spares, Art *art, uint64_t hash) {
    if (spares) {
        spares->pictures.destroy = destroy_spare_pictures;
        art->lender = spare_for(&spares->pictures, hash, sizeof *art->lender);
    }
    if (art->lender) {
        art->pictures = *art->lender;
        *art->lender = (ArtPictures){0};
    }
}

void pf__art_destroy(void *item) {
    Art *art = item;
    if (art->lender && !art->lender->decoded) {
        *art->lender = art->pictures;
    } else {
        destroy_pictures(&art->pictures);
    }
}

typedef struct SpareBlend {
    bool is_built;
    pf_blend blend;
} SpareBlend;

void pf__blend_from_spares(MapSpares *spares, pf_blend *blend, const pf_palette *palette,
                           AseBlend mode, int amount) {
    SpareBlend *spare = NULL;
    if (spares) {
        spares->blends.destroy = free;
        uint64_t hash = pf_hash(palette, sizeof *palette, (uint64_t)mode << 8 | (uint8_t)amount);
        spare = spare_for(&spares->blends, hash, sizeof *spare);
    }
    if (spare && spare->is_built) {
        *blend = spare->blend;
        return;
    }
    pf__tiled_build_blend(blend, palette, mode, amount);
    if (spare) {
        spare->blend = *blend;
        spare->is_built = true;
    }
}
