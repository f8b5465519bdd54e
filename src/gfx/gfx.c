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
        if (gfx->scene) {
            gfx->destroy_scene(gfx->scene);
        }
        pf__handles_free(&gfx->models);
        pf__handles_free(&gfx->worlds);
        pf__handles_free(&gfx->maps);
        pf__handles_free(&gfx->fonts);
        pf__handles_free(&gfx->images);
        pf__buffer_free(&gfx->name_lists);
        free(gfx->flood_runs);
        free(gfx);
    }
}

const char *pf_gfx_kernels(const pf_gfx *gfx) { return gfx ? gfx->kernels_name : "scalar"; }
