/* Maps, towns, scripts and the zips that hold them. */
#include "parsers.h"

static bool holds(Span input, const char *word) {
    for (; input.length > 0 && *input.text != '\f'; input.text++, input.length--) {
        if (pf__span_skip(&(Span){input.text, input.length}, word)) {
            return true;
        }
    }
    return false;
}

static void explore(pf_app *app, pf_map map) {
    pf_gfx *gfx = pf_app_gfx(app);
    pf_canvas *page = pf_page(app, PF_BACK);
    pf_map_info info = pf_describe_map(gfx, map);
    page->tick = 1000;
    pf_draw_map(page, map, NULL);
    pf_set_origin(page, -info.bounds.x - info.bounds.width / 2,
                  -info.bounds.y - info.bounds.height / 2);
    pf_draw_map(page, map, NULL);
    pf_cell found[4];
    pf_touched_tiles(gfx, map, NULL, (pf_rect){-8, -8, 40, 40}, "gem", found, PF_COUNT(found));
    pf_shape_at(gfx, map, NULL, 1, 1);
    if (map.id && info.cells.width * info.cells.height <= 64 * 64) {
        static uint8_t seen[64][64];
        const pf_terrain level = {gfx, map};
        const pf_point first = {info.cells.x, info.cells.y};
        const pf_point middle = pf_cell_center(&level, first);
        pf_body body = {{middle.x, middle.y, 2, 1}};
        pf_point next =
            pf_next_step(&level, first, (pf_point){9, 9}, &(pf_path_options){.nearest = true});
        pf_body_approach(&body, &level, next, PF_FIXED(9));
        pf_body_slide(&body, &level);
        if (pf_max(info.cells.width, info.cells.height) <= 64) {
            pf_look_from(PF_CELLS(seen), &level, first, NULL);
            pf_draw_fog(page, &level, PF_CELLS(seen), NULL);
        }
    }
    for (int i = 0; i < pf_min(info.object_count, 20); i++) {
        const pf_object *object = pf_object_by_index(gfx, map, i);
        pf_draw_object(page, object, 0, 0);
        pf_property_int(object->properties, "speed", 0);
    }
}

bool take_map(Span input, pf_error *error) {
    bool is_world = holds(input, "fileName") || holds(input, "regexp");
    const char *name = is_world                                 ? "all.world"
                       : holds(input, "{") || holds(input, "<") ? "map.xml"
                                                                : "map.txt";
    pf_app *app = open_on(input, name, true, error);
    pf_map_options options = {.desc = {.markers = "@$", .solid = "#"},
                              .color_use = input.length % 8 ? PF_KEEP_INDICES : PF_ADOPT_COLORS};
    if (app && is_world) {
        pf_world world = pf_load_world(app, name, &options);
        pf_draw_world(pf_page(app, PF_BACK), world, NULL, NULL);
        explore(app, pf_room_at(pf_app_gfx(app), world, 1, 1).map);
    } else if (app) {
        explore(app, pf_load_map_with(app, name, &options));
    }
    return finish(app, error);
}

/* The input's length chooses the way in. */
bool take_ldtk(Span input, pf_error *error) {
    pf_app *app = open_on(input, "game.ldtk", true, error);
    pf_map_options options = {.color_use = input.length % 8 ? PF_KEEP_INDICES : PF_ADOPT_COLORS};
    if (app && input.length % 2) {
        pf_world world = pf_load_world(app, "game.ldtk#*", &options);
        pf_draw_world(pf_page(app, PF_BACK), world, NULL, NULL);
        explore(app, pf_room_by_index(pf_app_gfx(app), world, 0).map);
    } else if (app) {
        const char *name = holds(input, "externalRelPath") ? "game/Cave.ldtkl" : "game.ldtk";
        explore(app, pf_load_map_with(app, name, &options));
    }
    return finish(app, error);
}

typedef struct Game {
    pf_people people[PF_PEOPLE(40)];
    pf_changes changes[PF_CHANGES(8)];
    pf_events events;
    pf_variables variables[PF_VARIABLES(6)];
} Game;

_Static_assert(sizeof(Game) <= STATE_BYTES, "the state holds it");

static bool make_map(pf_app *app, const char *name, pf_error *error) {
    static const char *const rows[] = {"################", "#bb #  ~~ #  cb#", "#  A+ l   +  B #",
                                       "#####==== ######", "#    ====      #", "#  l      ~~~ C#",
                                       "#              #", "####### ########", NULL};
    static const pf_tile_rule rules[] = {{"+", .class_name = "door"},
                                         {"/", .class_name = "open_door"},
                                         {"b", .class_name = "bed"},
                                         {"c", .class_name = "chair"},
                                         {"l", .class_name = "lamp"},
                                         {"*", .class_name = "lit_lamp"},
                                         {"~", .class_name = "mud"},
                                         {"=", .class_name = "road"},
                                         {0}};
    pf_map_desc desc = {.name = name,
                        .rows = rows,
                        .legend = " #+/bcl*~=",
                        .markers = "ABC",
                        .solid = "#+l*",
                        .rules = rules};
    return pf_map_create(pf_app_gfx(app), &desc, error).id != 0;
}

bool take_town(Span input, pf_error *error) {
    pf_app *app = open_on(input, "town.json", true, error);
    if (app && make_map(app, "street", error) && make_map(app, "inn", error)) {
        Game *game = pf_state(app);
        pf_town *town = pf_load_town(app, "town.json", NULL);
        pf_reset_changes(game->changes, sizeof game->changes);
        bool started = town && pf_start_people(town, game->people, sizeof game->people,
                                               game->changes, 1, error);
        for (int tick = 0; started && tick < 240; tick++) {
            pf_update_people(town, game->people, game->changes);
            pf_describe_person(town, game->people, tick % 8);
            if (tick % 60 == 59) {
                pf_skip_minutes(town, game->people, game->changes, 350);
            }
        }
    }
    return finish(app, error);
}

/* A script's own faults are warnings, so this refuses nothing but for want of memory. */
bool take_script(Span input, pf_error *error) {
    static pf_look look;
    pf_app *app = open_on(input, "story.lua", true, error);
    if (app) {
        Game *game = pf_state(app);
        pf_load_scripts(app, &(pf_scripts){".", &game->events, game->variables, &look});
        pf_reset_variables(game->variables, sizeof game->variables);
        pf_start_event(app, "story", "subject");
        for (int tick = 0; tick < 6 && pf_next_tick(app); tick++) {
            pf_run_events(app);
        }
    }
    return finish(app, error);
}

bool take_zip(Span input, pf_error *error) {
    pf_app *app = open_with_file(input, "mod.zip", "--mod", false, error);
    const char *folders[] = {"", "art"};
    for (int i = 0; app && i < PF_COUNT(folders); i++) {
        const char *const *names = pf_list_assets(app, folders[i]);
        for (int count = 0; count < 8 && names[count]; count++) {
            pf_load_bytes(app, names[count], NULL, NULL);
        }
    }
    return finish(app, error);
}
