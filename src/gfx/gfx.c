#include "gfx/gfx.h"

#include <stdlib.h>

#include "base/error.h"
#include "gfx/frames.h"
#include "gfx/kernels/kernels.h"

enum { DEFAULT_TICK_RATE = 60 };

static pf_gfx *create(const pf_gfx_options *options, pf_error *error) {
    pf_gfx_options given = options ? *options : (pf_gfx_options){0};
    if (given.tick_rate < 0) {
        FAIL(error, PF_ERROR_ARGUMENT, "the tick rate, %d, is negative", given.tick_rate);
        return NULL;
    }
    const KernelSet *set = pf__choose_kernels(given.kernels, error);
    if (!set) {
        return NULL;
    }
    pf_gfx *gfx = calloc(1, sizeof *gfx);
    if (!gfx) {
        FAIL_MEMORY(error);
        return NULL;
    }
    gfx->kernels = set->kernels;
    gfx->kernels_name = set->name;
    gfx->images.destroy = pf__image_destroy;
    gfx->tick_rate = given.tick_rate ? given.tick_rate : DEFAULT_TICK_RATE;
    return gfx;
}

pf_gfx *pf_gfx_create(const pf_gfx_options *options, pf_error *error) {
    pf_error failure;
    pf_gfx *gfx = create(options, &failure);
    if (!gfx) {
        pf__pass_failure(NULL, __func__, &failure, error);
    }
    return gfx;
}

void pf_gfx_destroy(pf_gfx *gfx) {
    if (gfx) {
        while (gfx->watches.first) {
            pf__unwatch(gfx->watches.first);
        }
        pf__attachments_free(&gfx->attachments);
        for (AssetTable *table = gfx->tables; table->kind; table++) {
            pf__handles_free(&table->handles);
        }
        pf__handles_free(&gfx->fonts);
        pf__handles_free(&gfx->images);
        free(gfx->flood_runs);
        free(gfx);
    }
}

const char *pf_gfx_kernels(const pf_gfx *gfx) { return gfx ? gfx->kernels_name : "scalar"; }

HandleTable *pf__asset_table(pf_gfx *gfx, const AssetKind *kind) {
    if (kind == &pf__image_kind || kind == &pf__font_kind) {
        return kind == &pf__image_kind ? &gfx->images : &gfx->fonts;
    }
    AssetTable *table = gfx->tables;
    while (table->kind != kind && table->kind) {
        table++;
    }
    table->kind = kind;
    table->handles.destroy = kind->destroy;
    return &table->handles;
}

uint64_t pf__asset_counts_hash(const pf_gfx *gfx) {
    uint64_t hash = (uint64_t)gfx->images.count << 32 | gfx->fonts.count;
    for (const AssetTable *table = gfx->tables; table->kind; table++) {
        hash = pf_hash(&table->handles.count, sizeof table->handles.count, hash);
    }
    return hash;
}

void pf__adopt_assets(pf_gfx *to, pf_gfx *from) {
    pf__handles_adopt(&to->images, &from->images);
    pf__handles_adopt(&to->fonts, &from->fonts);
    for (AssetTable *table = from->tables; table->kind; table++) {
        pf__handles_adopt(pf__asset_table(to, table->kind), &table->handles);
    }
}
