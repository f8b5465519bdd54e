#include "art.h"

Art art;

static void make_look(pf_app *app, const pf_palette *palette) {
    pf_font_options font = {.sheet.import = {.keyed = true, .frame_width = 5, .frame_height = 9},
                            .desc = {.proportional = true, .spacing = 1}};
    pf_look_build(&art.look, palette, pf_rgb(12, 12, 36));
    pf_remap_tint(&art.look.glass, palette, pf_rgb(12, 12, 36), 200);
    pf_remap_tint(&art.look.bar, palette, pf_rgb(56, 88, 168), 200);
    art.look.text = (pf_text_style){pf_load_font(app, "art/font.png", &font), WHITE,
                                    .line_height = 11, .shadow = {1, 1}, .shadow_color = BLACK};
    art.look.accent_color = GOLD;
    art.look.disabled_color = DIM;
    art.look.border = pf_load_sprite(app, "art/frame.png");
    art.look.padding = 7;
    art.look.lines = 3;
}

/* Flames shine by themselves, and the void round a room takes no light. */
static void make_light(pf_light *light, const pf_palette *palette, pf_color lamp) {
    pf_light_build(light, palette, pf_rgb(8, 12, 40), lamp);
    for (int level = 0; level < PF_LIGHT_LEVELS; level++) {
        light->levels[level].to[BLACK] = BLACK;
        for (int i = FIRE; i < FIRE + FIRES; i++) {
            light->levels[level].to[i] = (uint8_t)i;
        }
    }
}

/* Nothing else may take the colours of window panes, which light up at night. */
static void make_tints(pf_palette palette) {
    palette.colors[PANE] = palette.colors[PANE + 1] = pf_rgb(0, 255, 255);
    pf_remap_tint(&art.shadow, &palette, pf_rgb(20, 12, 28), 80);
    pf_remap_tint(&art.ripple, &palette, palette.colors[WATER + 2], 150);
    art.ripple.to[PANE] = art.ripple.to[PANE + 1] = WATER + 1;
}

void art_load(pf_app *app) {
    const pf_palette *palette = pf_app_palette(app);
    pf_load_palette(app, "art/logo.png", NULL);
    art.folk = pf_load_sheet(app, "art/folk.png", 16, 24);
    art.signs = pf_load_sheet(app, "art/signs.png", 11, 11);
    art.effects = pf_load_sheet(app, "art/effects.png", 24, 24);
    art.logo = pf_load_sprite(app, "art/logo.png");
    make_look(app, palette);
    make_light(&art.moonlight, palette, pf_rgb(255, 255, 255));
    make_light(&art.lamplight, palette, pf_rgb(255, 224, 168));
    make_tints(*palette);
    pf_remap_tint(&art.flash, palette, pf_rgb(255, 255, 255), 200);
}
