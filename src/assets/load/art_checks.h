/* Keeping the pictures that a game loads in their right colours, or saying why they are not. */
#ifndef PF_ASSETS_LOAD_ART_CHECKS_H
#define PF_ASSETS_LOAD_ART_CHECKS_H

#include "assets/load/load.h"

/* The claims on a palette, brought up to date; NULL unless it is the game's, before play. */
ColorClaims *pf__claims_on(Loader *loader, const pf_palette *palette);
/* Warns of pictures that were matched to colours which the game's palette no longer has. */
void pf__check_claims(Loader *loader);

/* A picture that `call` has brought to a palette. */
typedef struct ImportedArt {
    const char *call, *origin;
    const pf_picture *picture;
    const pf_import *import;
    const pf_palette *palette; /* as it now is */
    ColorClaims *claims;       /* on that; or NULL */
    IndexSet used;             /* needed only with claims */
} ImportedArt;

/* Warns of what will look wrong, in it or because of it, and claims its colours. */
void pf__check_art(Loader *loader, const ImportedArt *art);

#endif
