#include "assets/load/art_checks.h"

#include "assets/load/load.h"
#include "formats/image/import/import.h"

static const pf_palette *game_palette(Loader *loader) { return pf__lend_palette(loader, "load"); }

void pf__check_claims(Loader *loader) {
    for (ColorClaim claim; pf__take_spoilt_claim(&loader->claims, game_palette(loader), &claim);) {
        if (claim.is_matched) {
            pf__doubt(&loader->report->mistakes, "load",
                      "the palette was changed after %s was matched to it, so its colours will "
                      "look wrong; set the palette first, or give the picture a range or a "
                      "`palette` of its own",
                      claim.owner);
        }
    }
}

ColorClaims *pf__claims_on(Loader *loader, const pf_palette *palette) {
    if (loader->in_play || palette != game_palette(loader)) {
        return NULL;
    }
    pf__check_claims(loader);
    return &loader->claims;
}

static void claim_colors(Loader *loader, const ImportedArt *art, bool is_matched) {
    for (ColorClaim claim; pf__take_spoilt_claim(art->claims, art->palette, &claim);) {
        pf__doubt(&loader->report->mistakes, art->call,
                  "adopting colours for %s spoils those of %s; give each a range or a `palette` "
                  "of its own",
                  art->origin, claim.owner);
    }
    pf__claim_colors(art->claims, art->origin, &art->used, art->palette, is_matched);
}

void pf__check_art(Loader *loader, const ImportedArt *art) {
    const pf_picture *picture = art->picture;
    bool keeps_indices = art->import->color_use == PF_KEEP_INDICES && picture->frames->indices;
    bool is_foreign = art->import->color_use == PF_KEEP_INDICES &&
                      pf__picture_colors_differ(picture, art->palette, art->import);
    if (is_foreign) {
        pf__doubt(&loader->report->mistakes, art->call,
                  "%s: its palette is not the game's, so its colours will look wrong; call "
                  "pf_load_palette on it first, or load it with PF_MATCH_COLORS",
                  art->origin);
    }
    if (pf__picture_is_translucent(picture)) {
        pf__doubt(&loader->report->mistakes, art->call,
                  "%s: its translucent areas become solid or clear, since a pixel has no alpha; "
                  "make them solid, and draw them with a `blend` or on a layer of low opacity",
                  art->origin);
    }
    /* Indices with no colours of their own mean whatever the palette comes to hold. */
    if (art->claims && !is_foreign && !(keeps_indices && picture->color_count == 0)) {
        claim_colors(loader, art, !keeps_indices);
    }
}
