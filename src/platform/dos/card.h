/* The video card: VGA's unchained modes, and VESA's for pages that those cannot hold. */
#ifndef PF_PLATFORM_DOS_CARD_H
#define PF_PLATFORM_DOS_CARD_H

#include <pageflip/palette.h>

enum { MAX_CARD_WIDTH = 1024, MAX_CARD_HEIGHT = 768, CARD_PAGES = 3 };

/* Some columns of a row; none if `right` is 0. */
typedef struct Columns {
    uint16_t left, right;
} Columns;

/* Starts zeroed. */
typedef struct Card {
    pf_size size;
    int vesa_mode; /* 0 in VGA's own */
    int pitch, page_count;
    int bank_step;             /* VESA's units in 64 KiB */
    int page;                  /* the one that is shown, or soon will be */
    int64_t flipped_at[2];     /* last time, and the time before */
    pf_rect boxes[CARD_PAGES]; /* what each page last had drawn */
    int borders[CARD_PAGES];   /* and the index round that */
    pf_palette palette;
    bool has_palette;
    Columns stale[CARD_PAGES][MAX_CARD_HEIGHT]; /* where each page differs from the last frame */
} Card;

bool pf__card_is_vga(void);
/* Sets the smallest mode that holds that size, or else the largest that the card has. */
void pf__card_set_mode(Card *card, pf_size wanted);
/* Draws rows into a box on a hidden page, and flips to that at the next retrace. The box's left
 * edge is a multiple of 4. */
void pf__card_show(Card *card, pf_rect box, const uint8_t *const *rows, const pf_palette *palette);

#endif
