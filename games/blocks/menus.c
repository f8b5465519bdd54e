#include "menus.h"

#include <stdlib.h>

static const Layout *layout;

void menus_load(const Layout *loaded) { layout = loaded; }

/* An item is as large as the bar behind it. Bars may overlap, so the nearest wins. */
static int item_at(const Menu *menu, Spot origin, pf_point at, int count, int columns) {
    int found = -1;
    int nearest = INT32_MAX;
    for (int item = 0; item < count && origin.show && menu->label.spot.show; item++) {
        pf_rect bar = menu->bar;
        bar.x += origin.x + menu->label.spot.x + (columns ? item % columns : item) * menu->step.x;
        bar.y += origin.y + menu->label.spot.y + (columns ? item / columns : item) * menu->step.y;
        int distance = abs(bar.x + bar.width / 2 - at.x) + abs(bar.y + bar.height / 2 - at.y);
        if (pf_rect_contains(bar, at.x, at.y) && distance < nearest) {
            nearest = distance;
            found = item;
        }
    }
    return found;
}

/* In a match, each well has a copy of the menu. */
static int pause_item_at(const Game *game, pf_point at) {
    Spot origin = layout->screens[SCREEN_PAUSE].origin;
    int item = -1;
    for (int side = 0; side < SIDES && item < 0; side++) {
        pf_point place =
            game->is_versus ? middle_of_well(layout, side) : (pf_point){origin.x, origin.y};
        item =
            item_at(&layout->pause_menu, (Spot){place.x, place.y, origin.show}, at, PAUSE_ITEMS, 0);
    }
    return item;
}

static int screen_item_at(const Game *game, pf_point at) {
    Spot origin = layout->screens[game->screen].origin;
    if (game->screen == SCREEN_TITLE) {
        return item_at(&layout->title_menu, origin, at, TITLE_ITEMS, 0);
    }
    return game->screen == SCREEN_NAME
               ? item_at(&layout->name_keys, origin, at, KEY_COUNT, KEY_COLUMNS)
               : pause_item_at(game, at);
}

int menus_read(pf_app *app, const Game *game, pf_menu_input *input) {
    *input = pf_read_menu_input(app, PF_ANY_PLAYER);
    /* Earlier versions took no notice of the mouse, and their replays still play. */
    if (strtol(pf_played_version(app), NULL, 10) < 3) {
        *input = (pf_menu_input){input->step, input->confirmed,
                                 pf_pressed(app, PF_ANY_PLAYER, PF_CANCEL)};
    }
    int item = input->pointed ? screen_item_at(game, input->pointer) : -1;
    input->clicked &= item >= 0;
    return item;
}
