/* A pf_app is private to src/app, but public calls of lower modules take one too. Each finds its
 * own part through this, which is what an app begins with. */
#ifndef PF_BASE_APP_PARTS_H
#define PF_BASE_APP_PARTS_H

#include <pageflip/base.h>

typedef struct AppParts {
    struct Report *report;
    struct Loader *loader;
    struct Sim *sim;
} AppParts;

static inline struct Report *report_of(const pf_app *app) {
    return ((const AppParts *)app)->report;
}
static inline struct Loader *loader_of(const pf_app *app) {
    return ((const AppParts *)app)->loader;
}
static inline struct Sim *sim_of(const pf_app *app) { return ((const AppParts *)app)->sim; }

#endif
