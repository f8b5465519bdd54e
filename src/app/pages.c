/* The four pages. */
#include "app/app.h"

#include "assets/load/load.h"
#include "gfx/gfx.h"

pf_gfx *pf_app_gfx(pf_app *app) { return app->gfx; }

static pf_canvas *lend_page(pf_app *app, const char *call, pf_page_id page) {
    static const char *const names[PAGE_COUNT] = {"the back page", "the front page",
                                                  "the background page", "the spare page"};
    if ((unsigned)page >= PAGE_COUNT) {
        pf__mistake(&app->mistakes, call, "%d is no pf_page_id", (int)page);
        page = PF_SPARE;
    }
    if (app->gfx->phase != PHASE_NONE) {
        PixelWatch *watch = pf__canvas_watch(app->pages[page]);
        watch->what = names[page];
        watch->is_scratch = page == PF_SPARE;
        watch->is_repainted = page == PF_BACK;
        pf__watch(app->gfx, watch, call);
    }
    return app->pages[page];
}

pf_palette *pf__lend_palette(pf_app *app, const char *call) {
    return &lend_page(app, call, PF_BACK)->palette;
}

pf_palette *pf_app_palette(pf_app *app) {
    app->loader.claims.may_be_copied = true;
    return pf__lend_palette(app, __func__);
}

pf_canvas *pf_page(pf_app *app, pf_page_id page) { return lend_page(app, __func__, page); }

void pf_copy_page(pf_app *app, pf_page_id to, pf_page_id from) {
    const pf_canvas *source = lend_page(app, __func__, from);
    memmove(lend_page(app, __func__, to)->pixels, source->pixels,
            (size_t)source->pitch * (size_t)source->height);
}

void pf_flip(pf_app *app) {
    if (app->gfx->phase >= PHASE_UPDATE) {
        pf__mistake(&app->mistakes, __func__, "a PF_GAME's pages are flipped for it");
    }
    pf_canvas *back = app->pages[PF_BACK];
    pf_canvas *front = app->pages[PF_FRONT];
    uint8_t *drawn = back->pixels;
    back->pixels = front->pixels;
    front->pixels = drawn;
    pf__canvas_copy_look(front, back);
}
