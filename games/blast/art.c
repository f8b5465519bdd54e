#include "art.h"

Art art;

static pf_font load_font(pf_app *app, const char *name, pf_size cell, bool colored) {
    pf_font_options options = {
        .sheet = {.import = {.keyed = true,
                             .frame_width = cell.width,
                             .frame_height = cell.height}},
        .desc = {.characters = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:;!?'-+=/_<>()",
                 .proportional = true,
                 .colored = colored,
                 .spacing = colored ? 0 : 2}};
    return pf_load_font(app, name, &options);
}

static void make_remaps(const pf_palette *palette) {
    for (int seat = 0; seat < SEATS; seat++) {
        pf_remap_identity(&art.teams[seat]);
        for (int shade = 0; shade < TEAM_SHADES; shade++) {
            art.teams[seat].to[TEAM + shade] = (uint8_t)team_color(seat, shade);
        }
    }
    pf_remap_tint(&art.shadow, palette, pf_rgb(8, 10, 36), 80);
    pf_remap_tint(&art.dusk, palette, pf_rgb(8, 8, 24), 120);
    pf_remap_tint(&art.flash, palette, pf_rgb(255, 255, 255), 150);
    for (int i = 0; i < 256; i++) {
        pf_color color = palette->colors[i];
        int light = (2 * color.r + 3 * color.g + color.b) / 6;
        art.ghost.to[i] = (uint8_t)(NIGHT + 1 + light / 50);
        for (int stage = 0; stage < PF_COUNT(art.burning); stage++) {
            art.burning[stage].to[i] =
                (uint8_t)(FIRE + pf_clamp(light / 16 + 7 - 4 * stage, 0, 17));
        }
    }
}

static void make_look(pf_app *app, const pf_palette *palette) {
    pf_look_build(&art.look, palette, pf_rgb(8, 8, 24));
    for (int i = 0; i < 256; i++) {
        art.look.glass.to[i] = (uint8_t)(NIGHT + 1 + palette->colors[i].g / 100);
        art.look.bar.to[i] = NIGHT + 8;
    }
    art.look.text =
        (pf_text_style){.font = load_font(app, "art/text.png", (pf_size){10, 14}, false),
                        .color = PALE,
                        .line_height = 24,
                        .shadow = {1, 2},
                        .shadow_color = BLACK};
    art.look.accent_color = YELLOW;
    art.look.disabled_color = DIM;
    art.look.border = pf_load_sprite(app, "art/frame.png");
    art.look.padding = 20;
}

void art_load(pf_app *app) {
    pf_load_palette(app, "art/logo.png", NULL);
    art.logo = pf_load_sprite(app, "art/logo.png");
    art.robot = pf_load_sheet(app, "art/robot.png", 40, 48);
    art.portraits = pf_load_sheet(app, "art/portraits.png", 120, 144);
    art.heads = pf_load_sheet(app, "art/heads.png", 32, 27);
    art.bomb = pf_load_sheet(app, "art/bomb.png", 32, 40);
    art.flames = pf_load_sheet(app, "art/flames.png", 32, 32);
    art.items = pf_load_sheet(app, "art/items.png", 32, 32);
    art.signs = pf_load_sheet(app, "art/signs.png", 16, 16);
    art.stars = pf_load_sheet(app, "art/stars.png", 40, 40);
    art.block = pf_load_sprite(app, "art/block.png");
    art.banner = load_font(app, "art/banner.png", (pf_size){36, 48}, true);
    make_remaps(pf_app_palette(app));
    make_look(app, pf_app_palette(app));
}
