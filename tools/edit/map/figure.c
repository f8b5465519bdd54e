/* A figure to try the collision with. It moves by the engine's own bodies. */
#include "edit/map/level.h"

enum { LEFT, RIGHT, UP, DOWN, JUMP };
enum { TICK_RATE = 60, MAX_TICKS_AT_ONCE = 8 };

static void put_at_start(Level *level) {
    Figure *figure = &level->figure;
    pf_size cell = tile_size(level);
    pf_size size = {pf_max(cell.width * 5 / 8, 1), pf_max(cell.height * 7 / 8, 1)};
    figure->body =
        (pf_body){{figure->start.x * cell.width + (cell.width - size.width) / 2,
                   (figure->start.y + 1) * cell.height - size.height, size.width, size.height},
                  .step = pf_clamp(cell.height / 8, 2, 255)};
}

void toggle_figure(Document *document, int unused) {
    (void)unused;
    Level *level = level_of(document);
    level_surface(document);
    level->figure =
        (Figure){!level->figure.is_out, level->figure.from_above, .start = document->board.cursor,
                 .time = ui_of(document)->now * TICK_RATE / 1000};
    pf_terrain terrain = {level->stage.gfx, {level->stage.map->id}};
    put_at_start(level);
    while (level->figure.start.y >= level->extent->box.y &&
           !pf_box_fits(&terrain, level->figure.body.box)) {
        level->figure.start.y--;
        put_at_start(level);
    }
}

const Action figure_actions[] = {
    {"Try with a figure", "P", toggle_figure, LEVEL_FLAG(figure.is_out), 0, is_flag_set},
    {"  seen from above", "Shift+P", toggle_flag, LEVEL_FLAG(figure.from_above), 0, is_flag_set},
    {0}};

bool figure_take_key(Document *document, const InputEvent *event) {
    static const char *const keys[] = {"Left", "Right", "Up", "Down", "Space"};
    Figure *figure = &level_of(document)->figure;
    if (event->kind == INPUT_BLUR) {
        memset(figure->held, 0, sizeof figure->held);
    }
    if (!figure->is_out || (event->kind != INPUT_KEY && event->kind != INPUT_KEY_UP)) {
        return false;
    }
    for (int i = 0; i < PF_COUNT(keys); i++) {
        if (pf__same_word(bare_key(event), keys[i])) {
            figure->held[i] = event->kind == INPUT_KEY;
            figure->jumps |= i == JUMP && figure->held[i] && !event->repeats;
            return true;
        }
    }
    figure->is_out = !event_is(event, "Esc");
    return !figure->is_out;
}

/* In tiles, it runs 7.5 a second, and jumps a little over three high and four across. */
static void run_tick(Level *level) {
    Figure *figure = &level->figure;
    pf_body *body = &figure->body;
    pf_terrain terrain = {level->stage.gfx, {level->stage.map->id}};
    pf_size cell = tile_size(level);
    int down = figure->held[DOWN] - figure->held[UP];
    body->dx = (figure->held[RIGHT] - figure->held[LEFT]) * cell.width * PF_FIXED(0.125);
    if (figure->from_above) {
        body->dy = down * cell.height * PF_FIXED(0.125);
        body->drops = true;
    } else if (figure->jumps && (body->on_floor || body->climbing)) {
        body->drops = down > 0;
        body->climbing = false;
        body->dy = body->drops ? 0 : -cell.height * PF_FIXED(0.37);
    } else if (!pf_body_climb(body, &terrain, down * cell.height * PF_FIXED(0.08))) {
        int pull = body->dy < 0 && !figure->held[JUMP] ? 3 : 1;
        body->dy =
            pf_min(body->dy + pull * cell.height * PF_FIXED(0.021), cell.height * PF_FIXED(0.4));
        body->drops &= figure->held[JUMP] && down > 0;
    }
    figure->jumps = false;
    pf_body_move(body, &terrain);
    pf_rect bounds = level->stage.map->info.bounds;
    body->box.x = pf_clamp(body->box.x, bounds.x, bounds.x + bounds.width - body->box.width);
    if (figure->from_above) {
        body->box.y = pf_clamp(body->box.y, bounds.y, bounds.y + bounds.height - body->box.height);
    } else if (body->box.y > bounds.y + bounds.height + 2 * cell.height) {
        put_at_start(level);
    }
}

bool figure_advance(Document *document, int64_t now) {
    Level *level = level_of(document);
    Figure *figure = &level->figure;
    int64_t due = now * TICK_RATE / 1000 - figure->time;
    if (!figure->is_out || due <= 0) {
        return false;
    }
    figure->time += due;
    pf_rect before = figure->body.box;
    level_surface(document);
    for (int i = 0; i < due && i < MAX_TICKS_AT_ONCE; i++) {
        run_tick(level);
    }
    Camera *view = &document->board.view;
    if (view->scale == 0 || same_box(before, figure->body.box)) {
        return false;
    }
    pf_rect seen = view_seen(view);
    pf_rect near = inset(figure->body.box, -seen.width / 4, -seen.height / 4);
    view_reveal(view, pf_rect_intersection(near, view->extent).width > 0
                          ? pf_rect_intersection(near, view->extent)
                          : view_seen(view));
    return true;
}

void figure_draw(Level *level) {
    const pf_body *body = &level->figure.body;
    if (!level->figure.is_out) {
        return;
    }
    Screen *screen = &ui_of(&level->document)->screen;
    pf_rect box = view_on_screen(&level->document.board.view, body->box);
    ui_fill(screen, box, COLOR_ACCENT);
    ui_outline(screen, box, COLOR_EDGE);
    int side = pf_max(box.width / 8, 1);
    int glance = (body->dx > 0) - (body->dx < 0);
    for (int eye = -1; eye <= 1; eye += 2) {
        ui_fill(screen,
                (pf_rect){box.x + (box.width - side + eye * 3 * side) / 2 + glance * side,
                          box.y + box.height / 4, side, 3 * side},
                COLOR_EDGE);
    }
}
