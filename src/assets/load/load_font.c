/* Loading fonts. It is a file of its own, so that a game which loads none links no reader of them.
 */
#include "assets/load/load.h"

#include <stdlib.h>

#include "base/error.h"
#include "formats/font/font_file.h"

static pf_font font_from_sheet(Loader *loader, const AssetFile *file, pf_font_options options,
                               pf_error *error) {
    options.desc.sheet =
        pf__import_file(loader, "pf_load_font", file, options.sheet, options.desc.colored, error);
    if (!options.desc.sheet.id) {
        return (pf_font){0};
    }
    pf_font font = pf_font_create(loader->gfx, &options.desc, error);
    pf_image_free(loader->gfx, options.desc.sheet);
    if (!font.id) {
        FAIL_IN(error, file->origin);
    }
    return font;
}

typedef struct Pages {
    Loader *loader;
    const char *origin;
    pf_image_options options;
    pf_image image; /* of their colours */
} Pages;

static bool read_page(void *context, const char *name, pf_bytes *bytes, char **origin,
                      pf_error *error) {
    Loader *loader = ((Pages *)context)->loader;
    AssetFile file;
    bool ok = pf__load_file(loader, name, &file, error);
    *bytes = file.bytes;
    *origin = file.origin;
    return ok;
}

static bool import_pages(void *context, const pf_picture *picture, pf_pixels *pixels,
                         pf_error *error) {
    Pages *pages = context;
    const pf_import given = pages->options.import;
    pages->options.import = (pf_import){.keyed = true,
                                        .color_use = given.color_use,
                                        .first_index = given.first_index,
                                        .index_count = given.index_count};
    pages->image = pf__import_picture(pages->loader, "pf_load_font", pages->origin, picture,
                                      pages->options, true, error);
    *pixels = pages->image.id ? pf_image_pixels(pages->loader->gfx, pages->image) : (pf_pixels){0};
    return pages->image.id != 0;
}

static pf_font font_from_file(Loader *loader, const char *name, AssetFile *asset, FontFormat format,
                              const pf_font_options *options, pf_error *error) {
    Pages pages = {loader, asset->origin, options->sheet};
    FontFile file = {name,
                     &asset->bytes,
                     .size = options->size,
                     .face = options->face,
                     .ramp = options->ramp,
                     .spacing = options->desc.spacing,
                     .smooth = options->smooth,
                     .colored = options->desc.colored,
                     .palette = options->sheet.palette,
                     .context = &pages,
                     .read = read_page,
                     .import = import_pages};
    if (file.smooth && !file.palette) {
        file.palette = pf__lend_palette(loader, "pf_load_font");
    }
    Font *read = pf__font_read(&file, format, &(FontInfo){0}, error);
    if (pages.image.id) {
        pf_image_free(loader->gfx, pages.image);
    }
    pf_font font =
        read ? pf__font_keep(loader->gfx, options->desc.name, read, error) : (pf_font){0};
    if (!font.id) {
        FAIL_IN(error, asset->origin);
    }
    return font;
}

static pf_font load_font(Loader *loader, const char *name, pf_font_options options,
                         pf_error *error) {
    AssetFile file;
    if (!pf__load_file(loader, name, &file, error)) {
        return (pf_font){0};
    }
    options.sheet.import.name = NULL;
    options.sheet.import.keyed = true;
    FontFormat format = pf__font_format_of(name, file.bytes.data, file.bytes.size);
    /* The tiles of a bank may begin like anything. */
    bool is_bank = options.sheet.file.tile.width > 0 && format.reader != FONT_BDF;
    pf_font font = format.reader == NO_FONT || is_bank
                       ? font_from_sheet(loader, &file, options, error)
                       : font_from_file(loader, name, &file, format, &options, error);
    pf__asset_file_free(&file);
    return font;
}

pf_font pf_load_font(pf_app *app, const char *name, const pf_font_options *options) {
    Loader *loader = loader_of(app);
    pf_font_options chosen = options ? *options : (pf_font_options){0};
    /* A handle follows from the name, so each size needs a name of its own. */
    bool is_varied = name && (chosen.size || chosen.smooth || chosen.ramp || chosen.face);
    char *varied = is_varied ? pf__format("%s:%d:%d:%d:%d", name, chosen.size, chosen.smooth,
                                          chosen.ramp, chosen.face)
                             : NULL;
    chosen.desc.name = chosen.desc.name ? chosen.desc.name : is_varied ? varied : name;
    pf_error error;
    pf_font font = {0};
    if (is_varied && !varied) {
        FAIL_MEMORY(&error);
    } else {
        font = load_font(loader, name, chosen, &error);
    }
    free(varied);
    if (!font.id) {
        pf__load_failed(loader, &error, chosen.error);
    }
    return font;
}
