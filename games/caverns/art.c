#include "art.h"

#include <stdio.h>

Art art;

static void load_miner(pf_app *app) {
    static const pf_animation animations[] = {
        {"idle", 0, 8, 14},  {"run", 8, 8, 4}, {"jump", 16, 1},      {"fall", 17, 1},
        {"climb", 18, 4, 6}, {"hurt", 22, 1},  {"cheer", 23, 2, 12},
    };
    art.miner = pf_load_sheet(app, "art/miner.png", 24, 24);
    for (int i = 0; i < PF_COUNT(animations); i++) {
        pf_animation_add(pf_app_gfx(app), art.miner, &animations[i], NULL);
    }
}

static void load_backdrops(pf_app *app) {
    static const char *const themes[THEME_COUNT] = {"moss", "mine", "crystal", "well", "forge"};
    for (int i = 0; i < THEME_COUNT; i++) {
        char name[32];
        snprintf(name, sizeof name, "art/%s-far.png", themes[i]);
        art.far[i] = pf_load_image(app, name);
        snprintf(name, sizeof name, "art/%s-near.png", themes[i]);
        art.near[i] = pf_load_sprite(app, name);
    }
}

/* Water keeps each colour's brightness but takes its own ramp, which no nearest match would. */
static void make_water(const pf_palette *palette) {
    for (int depth = 0; depth < WATER_DEPTHS; depth++) {
        for (int i = 0; i < 256; i++) {
            pf_color color = palette->colors[i];
            int light = (2 * color.r + 3 * color.g + color.b) / 6;
            int step = pf_min(4 - depth + light / 20, 13);
            pf_color mixed = pf_color_mix(color, palette->colors[WATER + step], 130 + 20 * depth);
            art.water[depth].to[i] =
                (uint8_t)(light > 110 ? pf_nearest_color(palette, mixed) : WATER + step);
        }
    }
}

static void make_look(pf_app *app, const pf_palette *palette) {
    pf_look_build(&art.look, palette, pf_rgb(8, 6, 18));
    pf_remap_tint(&art.look.glass, palette, pf_rgb(8, 6, 18), 190);
    pf_remap_tint(&art.look.bar, palette, palette->colors[VIOLET + 1], 230);
    art.look.text =
        (pf_text_style){.color = PALE, .line_height = 13, .shadow = {1, 1}, .shadow_color = BLACK};
    art.look.accent_color = YELLOW;
    art.look.disabled_color = DIM;
    art.look.border = pf_load_sprite(app, "art/frame.png");
    art.look.padding = 10;
}

void art_load(pf_app *app) {
    const pf_palette *palette = pf_app_palette(app);
    load_miner(app);
    load_backdrops(app);
    art.foes = pf_load_sheet(app, "art/foes.png", 24, 24);
    art.things = pf_load_sheet(app, "art/things.png", 32, 32);
    art.machines = pf_load_sheet(app, "art/machines.png", 16, 16);
    art.icons = pf_load_sheet(app, "art/icons.png", 12, 12);
    art.puffs = pf_load_sheet(app, "art/puffs.png", 9, 9);
    art.logo = pf_load_sprite(app, "art/logo.png");
    art.dawn = pf_load_image(app, "art/dawn.png");
    pf_font_options font = {
        .sheet = {.import = {.keyed = true,
                             .frame_width = 13,
                             .frame_height = 17,
                             .color_use = PF_MATCH_COLORS,
                             .first_index = 1}},
        .desc = {.characters = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:;!?'-+=/_<>()",
                 .proportional = true,
                 .colored = true}};
    art.heading = pf_load_font(app, "art/heading.png", &font);
    make_water(palette);
    make_look(app, palette);
    pf_remap_tint(&art.flash, palette, pf_rgb(255, 255, 255), 170);
}
