/* The screens that save and load. */
#include <stdio.h>

#include "art.h"
#include "game.h"

static const char *const SLOTS[SLOT_COUNT] = {"slot1", "slot2", "slot3"};

static bool is_under_way(const Game *game) { return game_hero(game).spot.map.id != 0; }

void saves_list(pf_app *app, Game *game, Screen screen) {
    static const char *const words[] = {"empty", "", "from another version", "damaged"};
    game_show(game, screen);
    pf_open_menu(&game->menu, &(pf_menu_desc){.title = screen == SAVING ? "Save" : "Load",
                                              .offset = {0, 36},
                                              .width = 200});
    for (int i = 0; i < SLOT_COUNT; i++) {
        pf_slot slot = pf_describe_slot(app, SLOTS[i]);
        bool is_ready = slot.status == PF_SLOT_READY;
        pf_add_menu_item(&game->menu, is_ready || screen == SAVING, "%d  %s", i + 1,
                         is_ready ? slot.label : words[slot.status]);
    }
}

static void save(pf_app *app, Game *game, int slot) {
    pf_clock clock = pf_town_clock(town, game->world.people);
    const pf_property *map = pf_describe_map(pf_app_gfx(app), game->shown).properties;
    pf_save_game(app, SLOTS[slot], "%s\tDay %d, %d:%02d", pf_property_text(map, "title", ""),
                 clock.day + 1, clock.hour, clock.minute);
    game_show(game, (Screen)(WRITING + slot));
    if (is_first_version(app)) {
        saves_finish(app, game);
    }
}

void saves_finish(pf_app *app, Game *game) {
    static const char *const items[] = {"Go back", NULL};
    if (pf_save_failed(app, SLOTS[game->screen - WRITING])) {
        game->notice_ticks = 0; /* it may tell of an earlier save */
        game_show(game, NOT_SAVED);
        pf_open_menu(&game->menu, &(pf_menu_desc){.title = "Not saved! Storage is full or locked.",
                                                  .items = items});
    } else {
        game_notify(game, "Saved");
        game_show(game, PLAY);
    }
}

/* Another copy of the game may have changed the slot since it was listed. */
static void load(pf_app *app, Game *game, int slot) {
    if (pf_restore_game(app, SLOTS[slot])) {
        game->shown = (pf_map){0};
        game_show(game, PLAY);
    } else {
        saves_list(app, game, LOADING);
    }
}

static void choose_slot(pf_app *app, Game *game, int slot) {
    pf_slot_status status = pf_describe_slot(app, SLOTS[slot]).status;
    bool asks = !is_first_version(app);
    if (game->screen == LOADING && asks && is_under_way(game)) {
        game_ask(game, (Screen)(ASK_LOAD + slot), "Load, and lose what is not saved?", "Yes, load");
    } else if (game->screen == LOADING) {
        load(app, game, slot);
    } else if (asks && (status == PF_SLOT_READY || status == PF_SLOT_REFUSED)) {
        char question[64];
        snprintf(question, sizeof question, "Save over the game in slot %d?", slot + 1);
        game_ask(game, (Screen)(ASK_SAVE + slot), question, "Yes, replace it");
    } else {
        save(app, game, slot);
    }
}

void saves_update(pf_app *app, Game *game) {
    int chosen = pf_update_menu(app, &game->menu, &art.look);
    bool is_list = game->screen == SAVING || game->screen == LOADING;
    if (chosen == PF_WAITING) {
        return;
    }
    if (is_list && chosen == PF_CANCELLED) {
        game_show(game, is_under_way(game) ? PAUSE : TITLE);
    } else if (is_list) {
        choose_slot(app, game, chosen);
    } else if (chosen != ANSWER_YES) {
        saves_list(app, game, game->screen >= ASK_LOAD ? LOADING : SAVING);
    } else if (game->screen >= ASK_LOAD) {
        load(app, game, game->screen - ASK_LOAD);
    } else {
        save(app, game, game->screen - ASK_SAVE);
    }
}
