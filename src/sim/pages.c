/* The four pages. */
#include "sim/sim.h"

pf_gfx *pf_app_gfx(pf_app *app) { return sim_of(app)->gfx; }

static void describe_pages(Sim *sim) {
    static const char *const names[PAGE_COUNT] = {"the back page", "the front page",
                                                  "the background page", "the spare page"};
    for (int page = 0; page < PAGE_COUNT; page++) {
        PixelWatch *watch = pf__canvas_watch(sim->pages[page]);
        watch->what = names[page];
        watch->is_scratch = page == PF_SPARE;
        watch->is_repainted = page == PF_BACK;
    }
}

bool pf__pages_open(Sim *sim, pf_error *error) {
    for (int i = 0; i < PAGE_COUNT; i++) {
        sim->pages[i] = pf_canvas_create(sim->gfx, sim->config.width, sim->config.height, error);
        if (!sim->pages[i]) {
            return false;
        }
    }
    sim->loader->page = sim->pages[PF_BACK];
    describe_pages(sim);
    return true;
}

/* In place, since pointers to pages last as long as the app. */
bool pf__pages_resize(Sim *sim, pf_size size, pf_error *error) {
    sim->config.width = size.width;
    sim->config.height = size.height;
    for (int i = 0; i < PAGE_COUNT; i++) {
        pf_canvas *other = pf_canvas_create(sim->gfx, size.width, size.height, error);
        if (!other) {
            return false;
        }
        pf_canvas resized = *other;
        resized.tick = sim->pages[i]->tick;
        *other = *sim->pages[i];
        *sim->pages[i] = resized;
        pf_canvas_destroy(other);
    }
    describe_pages(sim);
    return true;
}

static pf_canvas *lend_page(Sim *sim, const char *call, pf_page_id page) {
    if ((unsigned)page >= PAGE_COUNT) {
        pf__mistake(&sim->report->mistakes, call, "%d is no pf_page_id", (int)page);
        page = PF_SPARE;
    }
    return lend_canvas(sim->pages[page], call);
}

pf_palette *pf_app_palette(pf_app *app) {
    Sim *sim = sim_of(app);
    sim->loader->claims.may_be_copied = true;
    return pf__lend_palette(sim->loader, __func__);
}

pf_canvas *pf_page(pf_app *app, pf_page_id page) { return lend_page(sim_of(app), __func__, page); }

void pf_copy_page(pf_app *app, pf_page_id to, pf_page_id from) {
    Sim *sim = sim_of(app);
    const pf_canvas *source = lend_page(sim, __func__, from);
    memmove(lend_page(sim, __func__, to)->pixels, source->pixels,
            (size_t)source->pitch * (size_t)source->height);
}

void pf_flip(pf_app *app) {
    Sim *sim = sim_of(app);
    if (sim->gfx->phase >= PHASE_UPDATE) {
        pf__mistake(&sim->report->mistakes, __func__, "a PF_GAME's pages are flipped for it");
    }
    pf_canvas *back = sim->pages[PF_BACK];
    pf_canvas *front = sim->pages[PF_FRONT];
    uint8_t *drawn = back->pixels;
    back->pixels = front->pixels;
    front->pixels = drawn;
    pf__canvas_copy_look(front, back);
}
