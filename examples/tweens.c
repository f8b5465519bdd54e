/* Easing, tweens, timers, a pool and scenes. Up and down choose a curve; Space changes scene. */
#include <pageflip.h>

enum { CURVES, BUBBLES };
enum { FAMILIES = 8, MAX_BUBBLES = 60 };

typedef struct {
    pf_point at;
    pf_tween radius;
    int color;
} Bubble;

typedef struct {
    pf_scenes scene;
    int family;
    pf_tween cursor;
    pf_timer run, spawn;
    PF_POOL(Bubble, MAX_BUBBLES) bubbles;
} Game;

static const char *const names[FAMILIES] = {"sine", "quad", "cubic",   "quint",
                                            "circ", "back", "elastic", "bounce"};
static pf_blend glass;

static void load(pf_app *app) { pf_blend_build(&glass, pf_app_palette(app), PF_BLEND_MIX, 128); }

/* Each family has three forms in a row: in, out, and both. */
static pf_easing easing_of(const Game *game, int form) {
    return (pf_easing)(PF_EASE_IN_SINE + 3 * game->family + form);
}

static void blow_bubbles(pf_app *app, Game *game) {
    Bubble *fresh = pf_timer_every(&game->spawn, 4) ? PF_ADD(game->bubbles) : NULL;
    if (fresh) {
        fresh->at.x = pf_random(app, 90, 300);
        fresh->at.y = pf_random(app, 20, 180);
        fresh->color = pf_random(app, 56, 79);
        pf_tween_to(&fresh->radius, pf_random(app, 8, 28), 60, easing_of(game, 1));
    }
    PF_FOR_EACH (Bubble, bubble, game->bubbles) {
        bool has_arrived = pf_tween_update(&bubble->radius);
        if (has_arrived && bubble->radius.value > 0) {
            pf_tween_to(&bubble->radius, 0, 40, PF_EASE_IN_BACK);
        } else if (has_arrived) {
            PF_REMOVE(game->bubbles, bubble);
        }
    }
}

static void update(pf_app *app, Game *game) {
    if (pf_scenes_update(&game->scene)) {
        PF_REMOVE_ALL(game->bubbles);
    }
    if (pf_pressed(app, 0, PF_CONFIRM)) {
        pf_scenes_go(&game->scene, game->scene.current == CURVES ? BUBBLES : CURVES, 20);
    }
    game->family = pf_wrap(game->family + pf_read_menu_input(app, 0).step.y, FAMILIES);
    pf_tween_to(&game->cursor, game->family * 16, 20, PF_EASE_OUT_BACK);
    pf_tween_update(&game->cursor);
    pf_timer_every(&game->run, 90);
    if (game->scene.current == BUBBLES) {
        blow_bubbles(app, game);
    }
}

static pf_point on_curve(pf_easing easing, int left, pf_fixed progress) {
    return (pf_point){pf_lerp(left, left + 60, progress),
                      pf_lerp(140, 60, pf_ease(easing, progress))};
}

static void draw_curve(pf_canvas *page, const Game *game, int form) {
    const int left = 90 + form * 76;
    pf_draw_rect(page, left, 60, 61, 81, PF_DARK_GRAY);
    for (pf_fixed t = 0; t < PF_ONE; t += PF_ONE / 64) {
        pf_point from = on_curve(easing_of(game, form), left, t);
        pf_point to = on_curve(easing_of(game, form), left, t + PF_ONE / 64);
        pf_draw_line(page, from.x, from.y, to.x, to.y, PF_LIGHT_CYAN);
    }
    pf_point ball = on_curve(easing_of(game, form), left, pf_timer_progress(&game->run));
    pf_fill_ellipse(page, ball.x, ball.y, 3, 3, PF_YELLOW);
    pf_draw_text(page, left, 180, PF_LIGHT_GRAY, "%s",
                 form == 0   ? "in"
                 : form == 1 ? "out"
                             : "in out");
}

static void draw(pf_canvas *page, const Game *game) {
    pf_fill_rect(page, 4, 36 + game->cursor.value, 68, 14, PF_BLUE);
    for (int i = 0; i < FAMILIES; i++) {
        pf_draw_text(page, 10, 39 + i * 16, PF_WHITE, "%s", names[i]);
    }
    for (int form = 0; form < 3 && game->scene.current == CURVES; form++) {
        draw_curve(page, game, form);
    }
    PF_FOR_EACH (const Bubble, bubble, game->bubbles) {
        const int radius = bubble->radius.value;
        pf_fill_ellipse_with(page, bubble->at.x, bubble->at.y, radius, radius,
                             &(pf_paint){bubble->color, .blend = &glass});
    }
    pf_draw_scene_change(page, &game->scene, &(pf_transition){PF_TRANSITION_IRIS, PF_BLUE});
}

PF_GAME(Game, .title = "Tweens", .load = load, .update = update, .draw = draw)
