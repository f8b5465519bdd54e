/* The maps and the people on them. */
#include "view.h"

enum { MAX_SEEN = 80, RISE = 9, FAR_OFF = -9999 };

void draw_peopled_map(pf_canvas *page, const pf_terrain *terrain, pf_figure *figures, int count) {
    int things = pf_find_layer(page->gfx, terrain->map, "things");
    pf_draw_terrain_with(page, terrain, &(pf_map_style){.layer_count = things});
    for (pf_figure *figure = figures; figure < figures + count; figure++) {
        figure->layer = things;
        if (figure->style.part.height == 0) {
            pf_remap_rect(page, figure->x + 2, figure->y + 21, 12, 3, &art.shadow);
            pf_remap_rect(page, figure->x + 4, figure->y + 24, 8, 1, &art.shadow);
        }
    }
    pf_draw_terrain_with(
        page, terrain,
        &(pf_map_style){.first_layer = things, .figures = figures, .figure_count = count});
}

static bool is_using(const pf_person *person, const char *thing) {
    return !person->busy && strcmp(person->thing, thing) == 0;
}

static pf_figure figure_of(const pf_person *person, int tick) {
    static const pf_point rightwards[] = {{0, 0}, {-3, 0}, {0, -3}, {0, 3}, {3, 0}};
    pf_point edge = rightwards[person->squeezing ? person->facing : PF_FACE_NONE];
    pf_point jab = rightwards[person->dealing == PF_FIGHT && (tick / 8 + person->look) % 3 == 0
                                  ? person->facing
                                  : PF_FACE_NONE];
    pf_figure figure = {pf_frame(art.folk, person->look * FRAMES_A_LOOK + person->frame),
                        person->x + edge.x + jab.y, person->y - RISE + edge.y - jab.x};
    if (is_using(person, "bed")) {
        figure.style.part = (pf_rect){0, 0, 16, 14};
        figure.y += 3;
    } else if (is_using(person, "chair")) {
        figure.style.part = (pf_rect){0, 0, 16, 20};
        figure.y -= 1;
    }
    return figure;
}

static void draw_sign(pf_canvas *page, const pf_person *person, int who) {
    int sign = person->dealing           ? (int)person->dealing - PF_TALK
               : person->waiting         ? SIGN_WAITING
               : is_using(person, "bed") ? SIGN_ASLEEP
                                         : -1;
    if (sign >= 0 && (!person->dealing || (page->tick / 30 % 2 == 0) == (who < person->partner))) {
        pf_draw_image(page, pf_frame(art.signs, sign), person->x + 8,
                      person->y - 17 + page->tick / 20 % 2);
    }
}

static void draw_place(pf_canvas *page, const World *world, pf_map map, pf_point centre,
                       pf_point lantern) {
    pf_terrain terrain = {page->gfx, map, world->changes};
    pf_camera camera = pf_camera_on(&terrain, centre.x, centre.y);
    pf_rect view = pf_camera_view(&camera);
    int seen[MAX_SEEN];
    pf_figure figures[MAX_SEEN];
    int count = pf_people_in(town, world->people, map,
                             (pf_rect){view.x, view.y, WIDTH, HEIGHT + TILE}, seen, MAX_SEEN);
    count = pf_min(count, MAX_SEEN);
    for (int i = 0; i < count; i++) {
        pf_person person = pf_describe_person(town, world->people, seen[i]);
        figures[i] = figure_of(&person, page->tick);
    }
    pf_clear(page, BLACK);
    pf_use_camera(page, &camera);
    draw_peopled_map(page, &terrain, figures, count);
    pf_draw_reflection(page, view, page->tick,
                       &(pf_water){WATER, WATERS, .depth = 56, .remap = &art.ripple});
    draw_light(page, world, &terrain, lantern);
    for (int i = 0; i < count; i++) {
        pf_person person = pf_describe_person(town, world->people, seen[i]);
        draw_sign(page, &person, seen[i]);
    }
    pf_text_style label = inked(GOLD, PF_ALIGN_CENTER);
    label.outline = true;
    for (const pf_object *site = NULL; (site = pf_find_object(&terrain, "site", site));) {
        pf_draw_text_with(page, site->box.x + TILE / 2, site->box.y - 26, &label, "%s", site->name);
    }
    pf_reset_view(page);
}

void draw_world(pf_canvas *page, const Game *game) {
    pf_person hero = game_hero(game);
    pf_point at = {hero.x + TILE / 2, hero.y + TILE / 2};
    if (hero.spot.map.id) {
        draw_place(page, &game->world, hero.spot.map, at, at);
        return;
    }
    pf_spot bridge = pf_find_place(town, "bridge");
    at = (pf_point){bridge.column * TILE + pf_mul(230, pf_cos(page->tick * 8)),
                    bridge.row * TILE - 44};
    draw_place(page, &game->world, bridge.map, at, (pf_point){FAR_OFF, FAR_OFF});
}

/* Each map's "site" says where in the vale it lies. */
void draw_travel_map(pf_canvas *page, const Game *game) {
    pf_person hero = game_hero(game);
    pf_terrain vale = {page->gfx, pf_find_place(town, "site").map};
    const char *site =
        pf_property_text(pf_describe_map(page->gfx, hero.spot.map).properties, "site", "");
    pf_rect at = site[0] ? pf_find_box(&vale, site) : (pf_rect){hero.x, hero.y};
    draw_place(page, &game->world, vale.map, (pf_point){0}, (pf_point){at.x + TILE / 2, at.y});
    pf_draw_image(page, pf_frame(art.folk, hero.look * FRAMES_A_LOOK + page->tick / 12 % 4), at.x,
                  at.y - RISE);
}
