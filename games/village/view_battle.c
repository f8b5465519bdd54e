#include "view.h"

enum { PANEL_X = 124, PANEL_Y = 151, FLASH_TICKS = 8, EFFECT_TICKS = 20 };

static pf_figure figure_of(const Battle *battle, int index) {
    const Fighter *fighter = &battle->fighters[index];
    const pf_point cell = fighter->cell;
    pf_point at = {cell.x * TILE, cell.y * TILE - FIGHTER_RISE};
    int frame = 0;
    if (index == battle->turn && battle->phase == WALKING) {
        int left = STEP_TICKS - pf_min(battle->ticks, STEP_TICKS);
        at.x += (battle->from.x - cell.x) * TILE * left / STEP_TICKS;
        at.y += (battle->from.y - cell.y) * TILE * left / STEP_TICKS;
        frame = left > 2 ? 1 + (cell.x + cell.y) % 2 * 2 : 0;
    } else if (index == battle->turn && battle->phase == ACTING &&
               battle->ticks < 2 * IMPACT_TICK) {
        int lunge = pf_mul(6, pf_sin(battle->ticks * PF_ONE / (4 * IMPACT_TICK)));
        pf_point target = battle->fighters[battle->target].cell;
        bool strikes = rules.deeds[battle->deed].effect == STRIKE;
        at.x += strikes * pf_clamp(target.x - cell.x, -1, 1) * lunge;
        at.y += strikes ? pf_clamp(target.y - cell.y, -1, 1) * lunge : -lunge;
        frame = 1;
    }
    frame += rules.kinds[fighter->kind].look * FRAMES_A_LOOK + (fighter->facing - PF_FACE_DOWN) * 4;
    pf_figure figure = {pf_frame(art.folk, frame), at.x, at.y};
    if (fighter->change < 0 && battle->ticks < IMPACT_TICK + FLASH_TICKS) {
        figure.style.remap = &art.flash;
    } else if (fighter->health <= 0) {
        figure.style =
            (pf_image_style){.part = {0, 0, 16, 24}, .flip = PF_TURN_270, .remap = &art.shadow};
        figure.x -= 4;
        figure.y += FIGHTER_RISE;
    }
    return figure;
}

static void draw_marks(pf_canvas *page, const Game *game, int index) {
    const Battle *battle = &game->battle;
    const Fighter *fighter = &battle->fighters[index];
    const pf_figure figure = figure_of(battle, index);
    const pf_point at = {fighter->cell.x * TILE, fighter->cell.y * TILE};
    const int age = battle->ticks - IMPACT_TICK;
    if (fighter->health > 0) {
        pf_fixed share =
            pf_div(fighter->health, stat_of(game->world.variables, fighter->kind, HEALTH));
        draw_meter(page, figure.x + 1, figure.y + 25, 14, share, fighter->is_foe ? RED : GREEN);
    }
    if (fighter->health > 0 && (fighter->asleep || fighter->guarding)) {
        pf_draw_image(page, pf_frame(art.signs, fighter->asleep ? SIGN_ASLEEP : SIGN_WAITING),
                      at.x + 8, at.y - 17);
    }
    if (battle->phase <= AIMING &&
        index == (battle->phase == AIMING ? battle->target : battle->turn)) {
        pf_draw_image(page, pf_frame(art.signs, SIGN_POINTER), at.x + 3,
                      at.y - 19 + page->tick / 10 % 2);
    }
    if (fighter->is_hit && age < EFFECT_TICKS) {
        int frame = rules.deeds[battle->deed].art * 4 + age * 4 / EFFECT_TICKS;
        pf_draw_image(page, pf_frame(art.effects, frame), at.x - 4, at.y - FIGHTER_RISE);
    }
    if (fighter->change) {
        pf_text_style style = {.color = fighter->change > 0 ? GREEN : WHITE,
                               .align = PF_ALIGN_CENTER,
                               .shadow_color = BLACK,
                               .outline = true};
        pf_draw_text_with(page, at.x + TILE / 2, at.y - 12 - pf_min(age, 10), &style, "%+d",
                          (int)fighter->change);
    }
}

static void draw_heroes(pf_canvas *page, const Game *game) {
    const Battle *battle = &game->battle;
    pf_draw_panel(page, (pf_rect){PANEL_X, PANEL_Y, WIDTH - 2 - PANEL_X, HEIGHT - 2 - PANEL_Y},
                  &art.look);
    for (int i = 0; i < battle->count && !battle->fighters[i].is_foe; i++) {
        const Fighter *hero = &battle->fighters[i];
        int y = PANEL_Y + 8 + 11 * i;
        int full = stat_of(game->world.variables, hero->kind, HEALTH);
        int mana = stat_of(game->world.variables, hero->kind, MANA);
        pf_text_style name = inked(i == battle->turn ? GOLD : WHITE, PF_ALIGN_LEFT);
        pf_text_style number = inked(hero->health > 0 ? PALE : RED, PF_ALIGN_RIGHT);
        pf_draw_text_with(page, PANEL_X + 9, y, &name, "%s", rules.kinds[hero->kind].name);
        pf_draw_text_with(page, PANEL_X + 70, y, &number, "%d/%d", (int)hero->health, full);
        draw_meter(page, PANEL_X + 74, y + 2, 50, pf_div(hero->health, full), GREEN);
        if (mana > 0) {
            pf_draw_text_with(page, PANEL_X + 146, y, &number, "%d", (int)hero->mana);
            draw_meter(page, PANEL_X + 150, y + 2, 34, pf_div(hero->mana, mana), BLUE);
        }
    }
}

void draw_battle(pf_canvas *page, const Game *game) {
    const Battle *battle = &game->battle;
    pf_figure figures[PF_COUNT(battle->fighters)];
    int count = 0;
    for (int i = 0; i < battle->count; i++) {
        const Fighter *fighter = &battle->fighters[i];
        if (fighter->health > 0 || !fighter->is_foe || fighter->is_hit) {
            figures[count++] = figure_of(battle, i);
        }
    }
    draw_peopled_map(page, &(pf_terrain){page->gfx, battle->arena}, figures, count);
    for (int i = 0; i < battle->count; i++) {
        draw_marks(page, game, i);
    }
    draw_heroes(page, game);
    pf_draw_menu(page, &battle->menu, &art.look);
    draw_tag(page, WIDTH / 2, 3, battle->report);
}
