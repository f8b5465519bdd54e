/* The sprite editor. A picture is a list of frames; or it is a sheet, one picture with a grid laid
 * over it, whose cells serve as frames. That leaves a sheet's layout and margins as they were. */
#ifndef PF_TOOLS_EDIT_SPRITE_SPRITE_H
#define PF_TOOLS_EDIT_SPRITE_SPRITE_H

#include "edit/editor.h"
#include "formats/image/picture_pixels.h"

/* The entry of a recovery file that says what its picture cannot. */
#define SPRITE_SIDECAR "sprite"

enum { USUAL_MILLISECONDS = 100 };

typedef struct Bitmap {
    Grid *pixels;
    Grid *colors;              /* a pf_palette as one row; bitmaps may share it */
    int32_t milliseconds, key; /* the key may be NO_CELL */
} Bitmap;

typedef struct Slicing {
    pf_rect first; /* empty for none */
    int32_t spacing;
} Slicing;

/* A frame, wherever it lies. */
typedef struct Cel {
    Bitmap bitmap;
    pf_rect box;
} Cel;

typedef struct Sprite {
    Document document;
    Buffer bitmaps;
    Buffer slicing;
    Buffer spares;     /* an int32_t: how many cells at the end were left over by a new row */
    bool renumbers;    /* frames may change places even if they are tiles */
    bool keeps_frames; /* its format has frames of its own */

    /* As it was opened. */
    char origin[PATH_SIZE];
    pf_bytes original; /* the file, for all that it holds beside pixels and colours */
    pf_picture_format format;
    char lost[160]; /* what the editor has dropped of that file */
    char loss[160]; /* what sprite_loss last said */
    pf_palette first_colors;
    int color_count;
    Alphas alphas; /* but for the key */

    int frame;
    int sheet_milliseconds;
    bool shows_onion, is_tiled, plays, has_own_ramp;
    int64_t next_frame_at;
} Sprite;

#define SPRITE_FLAG(name) offsetof(Sprite, name)

static inline Sprite *sprite_of(Document *document) { return (Sprite *)document; }
static inline const pf_palette *palette_of(Bitmap bitmap) {
    return (const pf_palette *)bitmap.colors->cells;
}

/* ---- cels.c ---- */

int bitmap_count(const Sprite *sprite);
Bitmap bitmap_at(const Sprite *sprite, int index);
void set_bitmap(Sprite *sprite, int index, Bitmap bitmap);
bool is_sheet(const Sprite *sprite);
/* One that fits the picture; with none, all of it. */
Slicing slicing_of(const Sprite *sprite);
/* A sheet's columns and rows. */
pf_size sheet_cells(const Sprite *sprite);
int cel_count(const Sprite *sprite);
Cel cel_at(const Sprite *sprite, int index);
Surface cel_surface(const Sprite *sprite, int index);
/* Changes how a single picture is seen, which is no change to it, and goes to a frame. */
void sprite_focus(Document *document, Slicing slicing, int frame);

/* ---- sprite_file.c ---- */

bool sprite_open(Document *document, const OpenOptions *options, pf_error *error);
bool sprite_write(Document *document, const char *path, Purpose purpose, Files *files,
                  pf_error *error);
const char *sprite_loss(Document *document, const char *path);

/* ---- tiles.c ---- */

/* Each is false, and does nothing, if the frames are no map's tiles. */
bool add_tile(Sprite *sprite, bool is_empty);
bool remove_tile(Sprite *sprite);
/* Whether frames may change their places or size. `taller_by` is for a change that only adds rows.
 */
bool tiles_may_move(const Sprite *sprite, int taller_by, pf_error *error);
OnAction toggle_renumbering;

/* ---- frames.c, reshape.c, colors.c, sprite_view.c ---- */

extern const Action frame_actions[], picture_actions[], color_actions[], palette_file_actions[],
    sprite_tools[];
OnAction add_frame, remove_frame, toggle_playing;
/* With no clip, it blanks the frame. */
void put_cel(Sprite *sprite, int index, const Clip *clip);
void copy_cel(Sprite *sprite, int from, int to);
bool is_blank(const Sprite *sprite, int index);
/* A sheet of one row grows and shrinks at its right; any other, at its foot. */
bool grow_sheet(Sprite *sprite, int by);
/* Puts a copy of the present frame at that index. */
bool add_to_list(Sprite *sprite, int index);
bool play_frames(Document *document, int64_t now);
/* Keeps the ramp round the first colour. */
void follow_ramp(Sprite *sprite);
void draw_colors(Sprite *sprite, pf_rect *panel);
void sprite_draw(Document *document, pf_rect area);
void sprite_describe_cursor(Document *document, pf_rect area);

#endif
