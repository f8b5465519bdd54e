/* Loading images and palettes. */
#include "assets/load/load.h"

#include <stdlib.h>

#include "assets/load/art_checks.h"
#include "base/error.h"
#include "formats/image/import/import.h"
#include "formats/sheet/sheet_file.h"
#include "gfx/gfx.h"

static pf_palette *palette_for(Loader *loader, const char *call, pf_palette *chosen) {
    return chosen ? chosen : pf__lend_palette(loader, call);
}

/* If adopting would spoil earlier pictures, tries to find this one's colours other places. */
static void share_colors(const ColorClaims *claims, const pf_picture *picture, pf_palette *palette,
                         pf_import *import) {
    /* Cycles need their colours in order. */
    if (import->color_use != PF_ADOPT_COLORS || picture->cycle_count > 0 ||
        !pf__has_claims(claims, import->first_index, import->index_count)) {
        return;
    }
    pf_palette adopted = *palette;
    pf_picture *trial = pf__picture_import(picture, &adopted, import, NULL);
    IndexSet used = trial ? pf__picture_indices(trial) : (IndexSet){0};
    if (trial && pf__share_colors(claims, palette, &adopted, &used, import->first_index,
                                  import->index_count)) {
        *palette = adopted;
        import->color_use = PF_MATCH_COLORS;
    }
    pf_picture_destroy(trial);
}

static void check_sheet(Loader *loader, const ImportedArt *art) {
    const pf_picture_frame *whole = art->picture->frames;
    int width = art->import->frame_width ? art->import->frame_width : whole->width;
    int height = art->import->frame_height ? art->import->frame_height : whole->height;
    if (whole->width % width != 0 || whole->height % height != 0) {
        pf__doubt(&loader->report->mistakes, art->call,
                  "%s: its %dx%d is not a whole number of frames of %dx%d; the rest is left out",
                  art->origin, whole->width, whole->height, width, height);
    }
}

pf_image pf__import_picture(Loader *loader, const char *call, const char *origin,
                            const pf_picture *picture, pf_image_options options, bool colors_matter,
                            pf_error *error) {
    pf_palette *palette = palette_for(loader, "pf_load_image_with", options.palette);
    ImportedArt art = {
        call, origin, picture, &options.import, palette, pf__claims_on(loader, palette)};
    if (art.claims) {
        share_colors(art.claims, picture, palette, &options.import);
    }
    pf_image image = pf_image_from_picture(loader->gfx, picture, palette, &options.import, error);
    if (image.id) {
        if (picture->warning[0]) {
            pf__warn(loader->report, "%s: %s", origin, picture->warning);
        }
        check_sheet(loader, &art);
    }
    if (image.id && colors_matter) {
        for (int i = 0; art.claims && i < pf_frame_count(loader->gfx, image); i++) {
            pf__add_pixel_indices(&art.used, pf_image_pixels(loader->gfx, pf_frame(image, i)));
        }
        pf__check_art(loader, &art);
    }
    return image;
}

pf_image pf__import_file(Loader *loader, const char *call, const AssetFile *file,
                         pf_image_options options, bool colors_matter, pf_error *error) {
    pf_picture *picture =
        pf_picture_decode(file->bytes.data, file->bytes.size, &options.file, error);
    pf_image image = picture ? pf__import_picture(loader, call, file->origin, picture, options,
                                                  colors_matter, error)
                             : (pf_image){0};
    if (!image.id) {
        FAIL_IN(error, file->origin);
    }
    pf_picture_destroy(picture);
    return image;
}

static uint64_t fingerprint(const pf_image_options *options) {
    const pf_import *import = &options->import;
    const pf_picture_options *file = &options->file;
    int choices[] = {
        import->keyed,          import->key,         import->frame_width, import->frame_height,
        (int)import->color_use, import->first_index, import->index_count, import->dither,
        file->screen,           file->step,          file->tile.width,    file->tile.height};
    return pf_hash(choices, sizeof choices, 0);
}

/* A handle follows from the name alone, so a second load in another way would silently change what
 * the first one's handle draws. */
static bool note_how_loaded(Loader *loader, const char *name, const pf_image_options *options,
                            pf_error *error) {
    HandleTable *loaded = &loader->images;
    const uint64_t *before = handles_get(loaded, pf__handles_find(loaded, name));
    if (before && pf__handles_find(&loader->gfx->images, name)) {
        return *before == fingerprint(options) ||
               FAIL(error, PF_ERROR_ARGUMENT,
                    "%s: is already loaded in another way; give this one an import.name", name);
    }
    uint64_t *now = malloc(sizeof *now);
    if (!now) {
        return FAIL_MEMORY(error);
    }
    *now = fingerprint(options);
    return pf__handles_put(loaded, name, now, error) != 0;
}

static bool page_exists(void *loader, const char *name) { return pf__load_exists(loader, name); }

static pf_bytes read_page(void *loader, const char *name, pf_error *error) {
    AssetFile file;
    pf__load_file(loader, name, &file, error);
    free(file.origin);
    return file.bytes;
}

static pf_image load_image(Loader *loader, const char *name, pf_image_options options,
                           pf_error *error) {
    if (name && !options.import.name) {
        if (!note_how_loaded(loader, name, &options, error)) {
            return (pf_image){0};
        }
        /* In play, asking again is only a look-up. */
        pf_image known = {pf__handles_find(&loader->gfx->images, name)};
        if (known.id && loader->in_play) {
            return known;
        }
        options.import.name = name;
    }
    AssetFile file;
    if (!pf__load_file(loader, name, &file, error)) {
        return (pf_image){0};
    }
    SheetFile source = {name, file.origin, file.bytes, loader, page_exists, read_page};
    pf_picture *picture = pf__picture_or_sheet(&source, &options.file, error);
    pf_image image = {0};
    if (picture) {
        image =
            pf__import_picture(loader, "pf_load_image", file.origin, picture, options, true, error);
    }
    if (picture && !image.id) {
        FAIL_IN(error, file.origin);
    }
    pf_picture_destroy(picture);
    pf__asset_file_free(&file);
    return image;
}

pf_image pf_load_image_with(pf_app *app, const char *name, const pf_image_options *options) {
    Loader *loader = loader_of(app);
    pf_image_options chosen = options ? *options : (pf_image_options){0};
    pf_error error;
    pf_image image = load_image(loader, name, chosen, &error);
    if (!image.id) {
        pf__load_failed(loader, &error, chosen.error);
    }
    return image;
}

pf_image pf_load_image(pf_app *app, const char *name) {
    return pf_load_image_with(app, name, NULL);
}

pf_image pf_load_sprite(pf_app *app, const char *name) { return pf_load_sheet(app, name, 0, 0); }

pf_image pf_load_sheet(pf_app *app, const char *name, int frame_width, int frame_height) {
    pf_import import = {.keyed = true, .frame_width = frame_width, .frame_height = frame_height};
    return pf_load_image_with(app, name, &(pf_image_options){.import = import});
}

int pf_load_palette(pf_app *app, const char *name, const pf_palette_options *options) {
    Loader *loader = loader_of(app);
    pf_palette_options chosen = options ? *options : (pf_palette_options){0};
    pf_error error;
    pf_palette colors;
    int count = 0;
    AssetFile file;
    if (pf__load_file(loader, name, &file, &error)) {
        count = pf_palette_decode(file.bytes.data, file.bytes.size, &colors, &error);
        if (count == 0 && pf__sheet_kind(name, file.bytes) != SHEET_NONE) {
            FAIL(&error, PF_ERROR_UNSUPPORTED, "is a sheet's data; the colours are in its picture");
        }
        if (count == 0) {
            FAIL_IN(&error, file.origin);
        }
        pf__asset_file_free(&file);
    }
    if (count == 0) {
        pf__load_failed(loader, &error, chosen.error);
        return 0;
    }
    int first = pf_clamp(chosen.first_index, 0, 256);
    count = pf_min(pf_min(count, 256 - first), chosen.index_count > 0 ? chosen.index_count : 256);
    pf_palette_copy(palette_for(loader, __func__, chosen.palette), first, count, &colors, 0);
    return count;
}
