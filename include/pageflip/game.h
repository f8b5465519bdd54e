/* A game: its description, its ticks, its saves and its pages.
 *
 *     state + input --update--> next state --draw--> page
 *
 * The state is one struct with no pointers. Update sees only it, the assets and the tick's input,
 * and draw changes nothing but its page. That is what makes every run repeatable.
 */
#ifndef PF_GAME_H
#define PF_GAME_H

#include "base.h"
#include "canvas.h"
#include "fields.h"
#include "input.h"
#include "map.h"
#include "numbers.h"

/* The fields of pf_config, and of PF_GAME with the game's own type for State. */
/* clang-format off */
#define PF_CONFIG_FIELDS(State)                                                                    \
    const char *title;        /* of the window; default the program's name */                      \
    const char *id;           /* names the folder for saves; default made from the title */        \
    const char *help;         /* added to --help: what the game is, its --set values */            \
    const char *argument;     /* if it takes a file: that file's name in --help */                 \
    int width, height;        /* default 320 x 200 */                                              \
    pf_scaling scaling;       /* until the player chooses another */                               \
    int tick_rate;            /* ticks a second, 1 to 1000; default 60 */                          \
    int players;              /* 1 to PF_MAX_PLAYERS; default 1 */                                 \
    pf_action actions[PF_MAX_ACTIONS];                                                             \
    void (*load)(pf_app *app);                  /* loads assets and sets the palette */            \
    void (*init)(pf_app *app, State *state);    /* fills in the state, which starts as zeros */    \
    void (*update)(pf_app *app, State *state);  /* runs one tick */                                \
    void (*draw)(pf_canvas *page, const State *state); /* starts from the background page, with    \
                                        the back page's palette and view as load left them */      \
    size_t state_size;        /* PF_GAME sets it */                                                \
    const char *version;      /* netplay refuses a peer that has another; recordings keep it */    \
    int first_pad_player;     /* who gets the first gamepad; the next go to the players after */ \
    const pf_field *fields;   /* of the state; PF_GAME sets them */                                \
    const char *renamed;      /* fields that saves know by another name: "gold=coins hp=health" */ \
    bool mods_share_saves;    /* if no mod can change the rules; else they get slots of their own */
/* clang-format on */

typedef struct pf_config {
    PF_CONFIG_FIELDS(void)
} pf_config;

/* ---- In init and update ---- */

/* How many ticks have ended: 0 in init and in the first update. In draw, use page->tick. */
PF_API int pf_tick(const pf_app *app);
/* A random number from low to high, both included, from the stream that --seed starts. */
PF_API int pf_random(pf_app *app, int low, int high);
/* That stream, which is part of the state. */
PF_API pf_rng *pf_app_rng(pf_app *app);

/* The config's `version` or, while a recording plays, the one that it was made with; "" for none.
 * After changing a rule, keep the old one for old versions, and their replays still play. */
PF_API const char *pf_played_version(const pf_app *app);

/* The text given as --set NAME=VALUE, or the fallback. It lasts as long as the app. */
PF_API const char *pf_param(pf_app *app, const char *name, const char *fallback);
/* The same as a whole number. One outside low to high ends the program as wrong usage. */
PF_API int pf_param_int(pf_app *app, const char *name, int low, int high, int fallback);

/* Writes up to PF_MAX_STATE_BYTES to a slot in the user's folder, when this tick ends. A slot's
 * name has 1 to 32 of a-z, 0-9, '_' and '-'. A replay writes no file. See also saves.h. */
PF_API void pf_write_save(pf_app *app, const char *slot, const void *data, size_t size);
/* Reads a slot as it was when this tick began. Fields are matched by name, and those that it lacks
 * come out as zero. Returns false, with `data` untouched, if there is none or it does not fit. */
PF_API bool pf_read_save(pf_app *app, const char *slot, void *data, size_t size);
/* Whether the slot's last write failed, as on a full disk; the slot then holds what it did before.
 * Ask from the tick after the write. In a networked match it is always false. */
PF_API bool pf_save_failed(pf_app *app, const char *slot);

/* What those two become in a build through pageflip-cc. The fields are of what `data` points to, or
 * NULL. A function that passes on a void pointer can give them with PF_FIELDS_OF. */
PF_API void pf_write_fields(const pf_field *fields, pf_app *app, const char *slot, const void *data,
                            size_t size);
PF_API bool pf_read_fields(const pf_field *fields, pf_app *app, const char *slot, void *data,
                           size_t size);
#ifdef PF_FIELDS_SITE
#define pf_write_save(...) pf_write_fields(PF_FIELDS_AT(__COUNTER__, 2, __VA_ARGS__), __VA_ARGS__)
#define pf_read_save(...) pf_read_fields(PF_FIELDS_AT(__COUNTER__, 2, __VA_ARGS__), __VA_ARGS__)
#endif

/* Opens the options screen when this tick ends; no ticks run while it shows. Headless runs,
 * monkeys, replays and networked matches skip it. */
PF_API void pf_show_options(pf_app *app);
/* Ends the run after this tick. Under --monkey it does nothing. */
PF_API void pf_quit(pf_app *app);
/* Ends the run with status 1 and this line on standard error. Only the first failure is shown. */
PF_API void pf_fail(pf_app *app, const char *format, ...) PF_PRINTF(2);

/* In load or init, makes an array in the state stand for a tile layer's cells. It may be larger
 * than the map, and may serve several. One that does not fit ends the program, as a failed load
 * does. Binding the same array again does nothing, so update may call init. */
PF_API void pf_bind_layer(pf_app *app, pf_map map, int layer, pf_cell_array array);
/* For a program with its own loop: the config's `state_size` bytes, zeroed at the start. They are
 * what --hash and replays check. */
PF_API void *pf_state(pf_app *app);

/* ---- Pages ---- */

/* The app's images and fonts. */
PF_API pf_gfx *pf_app_gfx(pf_app *app);
/* The game's palette, to change in load: that of the back page. */
PF_API pf_palette *pf_app_palette(pf_app *app);

typedef enum pf_page_id {
    PF_BACK,       /* the one to draw on */
    PF_FRONT,      /* the one on show */
    PF_BACKGROUND, /* what each draw starts from; paint it in load */
    PF_SPARE
} pf_page_id;

/* One of the four pages. The pointer lasts as long as the app; its `pixels` change at each flip. */
PF_API pf_canvas *pf_page(pf_app *app, pf_page_id page);
/* Copies all the pixels of a page: to PF_BACK from PF_FRONT repeats the last frame, and from
 * PF_BACKGROUND clears it. */
PF_API void pf_copy_page(pf_app *app, pf_page_id to, pf_page_id from);

/* Swaps the pixels of the back and front pages. The front takes a copy of the back's palette and
 * scanline table. */
PF_API void pf_flip(pf_app *app);

#endif
