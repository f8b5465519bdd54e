#include "theme.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct Range {
    int first, count;
} Range;

static const Range FONT_RANGES[FONT_COUNT] = {{24, 4}, {28, 10}, {38, 10}};
static const Range FRAME_RANGES[FRAME_COUNT] = {{48, 10}, {58, 14}};
static const Range BLOCKS_RANGE = {BLOCKS_FIRST, BLOCKS_COLORS};
static const Range SCENE_RANGE = {SCENE_FIRST, SCENE_COLORS};

static pf_import adopting(Range range, bool keyed) {
    return (pf_import){.color_use = PF_ADOPT_COLORS,
                       .first_index = range.first,
                       .index_count = range.count,
                       .keyed = keyed,
                       .dither = !keyed};
}

/* False if it failed, which ends the program. */
static bool load_picture(pf_app *app, Picture *picture, const char *name, Range range, bool keyed) {
    /* Named by its range too, since a layout may use one file for two things. */
    char image_name[MAX_NAME_BYTES];
    snprintf(image_name, sizeof image_name, "%d:%s", range.first, name);
    picture->palette = (pf_palette){0};
    pf_image_options options = {.import = adopting(range, keyed), .palette = &picture->palette};
    options.import.name = image_name;

    /* A BSAVE picture has no colours, but often a file of them beside it. */
    char palette_name[MAX_NAME_BYTES];
    snprintf(palette_name, sizeof palette_name, "%.*s.pal", stem_length(name), name);
    pf_palette beside = *pf_vga_palette();
    if (pf_asset_exists(app, palette_name)) {
        pf_load_palette(app, palette_name, &(pf_palette_options){.palette = &beside});
        options.file.palette = &beside;
    }

    picture->image = pf_load_image_with(app, name, &options);
    pf_pixels pixels = pf_image_pixels(pf_app_gfx(app), picture->image);
    picture->size = (pf_size){pixels.width, pixels.height};
    return picture->image.id != 0;
}

/* Brightens a logo or blocks using only colours that are on the screen whenever they are. */
static void build_glow(pf_remap *glow, const Picture *picture, pf_color flash) {
    pf_palette usable;
    pf_palette_ramp(&usable, 0, 256, flash, flash);
    pf_palette_copy(&usable, BLOCKS_FIRST, BLOCKS_COLORS, &picture->palette, BLOCKS_FIRST);
    pf_remap_tint(glow, &usable, flash, 110);
    for (int i = 0; i < 256; i++) {
        if (glow->to[i] < BLOCKS_FIRST || glow->to[i] >= SCENE_FIRST) {
            glow->to[i] = COLOR_FLASH;
        }
    }
}

/* ---- Block sets ---- */

pf_image tile_frame(const BlockSet *set, int tile) {
    return pf_frame(set->picture.image, tile / set->strip_tiles);
}

pf_rect tile_part(const BlockSet *set, int tile) {
    int width = set->picture.size.width / set->strip_tiles;
    return (pf_rect){tile % set->strip_tiles * width, 0, width, set->picture.size.height};
}

/* Whichever of 8, 7 and 1 gives the squarest tiles; 0 if none is near enough. */
static int count_strip_tiles(pf_size size) {
    static const int counts[] = {TILE_COUNT, PIECE_KINDS, 1};
    int best = 0;
    int least_error = size.height / 2 + 1;
    for (int i = 0; i < PF_COUNT(counts); i++) {
        int error = abs(size.width / counts[i] - size.height);
        if (size.width % counts[i] == 0 && error < least_error) {
            best = counts[i];
            least_error = error;
        }
    }
    return best;
}

/* The colour that does most to set a tile apart from the glass behind it. */
static uint8_t find_ink(const pf_gfx *gfx, const BlockSet *set, int tile, pf_color glass) {
    pf_pixels pixels = pf_image_pixels(gfx, tile_frame(set, tile));
    pf_rect part = tile_part(set, tile);
    int64_t weights[256] = {0};
    uint8_t ink = COLOR_TEXT;
    for (int y = 0; y < part.height; y++) {
        for (int x = part.x; x < part.x + part.width; x++) {
            uint8_t index = pixels.data[y * pixels.pitch + x];
            if (pixels.keyed && index == pixels.key) {
                continue;
            }
            pf_color color = set->picture.palette.colors[index];
            int contrast = abs(color.r - glass.r) + abs(color.g - glass.g) + abs(color.b - glass.b);
            int vividness =
                abs(color.r - color.g) + abs(color.g - color.b) + abs(color.b - color.r);
            weights[index] += contrast * (32 + vividness);
            ink = weights[index] > weights[ink] ? index : ink;
        }
    }
    return ink;
}

static void load_block_set(pf_app *app, BlockSet *set, const char *name, const Layout *layout) {
    if (!load_picture(app, &set->picture, name, BLOCKS_RANGE, true)) {
        return;
    }
    pf_size size = set->picture.size;
    set->strip_tiles = count_strip_tiles(size);
    if (set->strip_tiles == 0) {
        pf_fail(app, "%s: %dx%d is not one roughly square tile, nor a row of 7 or 8 of them", name,
                size.width, size.height);
        return;
    }
    for (int tile = 0; tile < TILE_COUNT; tile++) {
        set->inks[tile] = find_ink(pf_app_gfx(app), set, tile, layout->glass_color);
    }
    build_glow(&set->glow, &set->picture, layout->colors[COLOR_FLASH]);
}

/* ---- The interface ---- */

static pf_font load_font(pf_app *app, const FontFile *font, Range range) {
    if (font->file[0] == '\0') {
        return (pf_font){0};
    }
    char name[16];
    snprintf(name, sizeof name, "font %d", range.first);
    pf_font_options options = {
        .sheet.import = adopting(range, true),
        .desc = {.name = name,
                 .characters = font->characters[0] != '\0' ? font->characters : NULL,
                 .proportional = font->proportional,
                 .colored = font->colored,
                 .spacing = font->spacing},
    };
    options.sheet.import.frame_width = font->width;
    options.sheet.import.frame_height = font->height;
    return pf_load_font(app, font->file, &options);
}

static void load_frame(pf_app *app, Picture *frame, const char *name, Range range) {
    if (!load_picture(app, frame, name, range, true)) {
        return;
    }
    if (frame->size.width % 3 != 0 || frame->size.height % 3 != 0) {
        pf_fail(app, "%s: a frame is 3 by 3 equal tiles, which %dx%d cannot be", name,
                frame->size.width, frame->size.height);
    }
    pf_palette_copy(pf_app_palette(app), range.first, range.count, &frame->palette, range.first);
}

static FileList list_art(pf_app *app, const Layout *layout, const char *folder,
                         const char *ending) {
    FileList files = list_files(app, layout, folder, ending);
    if (files.count == 0) {
        pf_fail(app, "layout.json: \"hide\" leaves no picture in %s/", folder);
    }
    return files;
}

void theme_load(pf_app *app, Theme *theme) {
    const Layout *layout = &theme->layout;
    if (!layout_load(app, &theme->layout)) {
        return;
    }
    memcpy(pf_app_palette(app)->colors, layout->colors, sizeof layout->colors);
    for (int i = 0; i < FONT_COUNT; i++) {
        theme->fonts[i] = load_font(app, &layout->fonts[i], FONT_RANGES[i]);
    }
    for (int i = 0; i < FRAME_COUNT; i++) {
        load_frame(app, &theme->frames[i], layout->frames[i].file, FRAME_RANGES[i]);
    }
    load_picture(app, &theme->logo, layout->logo_file, BLOCKS_RANGE, true);
    build_glow(&theme->logo_glow, &theme->logo, layout->colors[COLOR_FLASH]);

    FileList files = list_art(app, layout, "backgrounds", ".lbm");
    theme->scene_count = files.count;
    for (int i = 0; i < files.count; i++) {
        load_picture(app, &theme->scenes[i], files.names[i], SCENE_RANGE, false);
    }
    files = list_art(app, layout, "blocks", ".png");
    theme->block_set_count = files.count;
    for (int i = 0; i < files.count; i++) {
        load_block_set(app, &theme->block_sets[i], files.names[i], layout);
    }
}
