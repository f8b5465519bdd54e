/* What is being edited, of whichever kind, and its files. */
#ifndef PF_TOOLS_EDIT_DOCUMENT_H
#define PF_TOOLS_EDIT_DOCUMENT_H

#include "edit/board/board.h"
#include "edit/files.h"

/* What the command line says that a file cannot. Zero means that it was not given. */
typedef struct OpenOptions {
    pf_size size, tile;
    int columns, screen, step;
    const char *palette, *tiles, *legend;
} OpenOptions;

typedef enum Purpose { FOR_SAVING, FOR_RECOVERY } Purpose;
typedef enum Edit { EDIT_CUT, EDIT_COPY, EDIT_PASTE, EDIT_DELETE, EDIT_OPEN } Edit;

typedef struct DocumentKind {
    size_t size; /* of its own struct, which starts with a Document */
    const Menu *menus;
    bool holds_tiles;

    /* Reads through document_read, or makes a new one if `is_new`. */
    bool (*open)(Document *document, const OpenOptions *options, pf_error *error);
    void (*close)(Document *document);
    /* Gives all the files that saving as `path` would write, that one last. */
    bool (*write)(Document *document, const char *path, Purpose purpose, Files *files,
                  pf_error *error);
    /* What saving as `path` would lose, as a sentence; NULL for nothing. Optional. */
    const char *(*loss)(Document *document, const char *path);
    /* How a game would differ from what was just saved, as a sentence; or NULL. Optional. */
    const char *(*warning)(Document *document);
    /* Brings all that is derived into line. A step that makes this fail is taken back. */
    bool (*refresh)(Document *document, pf_error *error);
    Surface (*surface)(Document *document);
    void (*draw)(Document *document, pf_rect area);
    void (*describe_cursor)(Document *document, pf_rect area);
    /* Lets time pass; true if it needs drawing again. */
    bool (*advance)(Document *document, int64_t now);

    /* The rest are optional. */
    bool (*take_key)(Document *document,
                     const InputEvent *event);   /* before all else; true if it did */
    void (*find_recoveries)(Document *document); /* of the files that go with it, once it is open */
    void (*activate)(Document *document);
    void (*reach)(Document *document, pf_rect cells);
    void (*filter_clip)(Document *document, Clip *clip); /* blanks cells that mean nothing here */
    void (*join)(Document *document,
                 const Painter *paint); /* after each paint, if the board `joins` */
    void (*use_objects)(Document *document, Phase phase);
    bool (*edit_object)(Document *document, Edit edit); /* false if that is not meant */
    bool (*turn_object)(Document *document, int flip);  /* likewise */
    void (*nudge_object)(Document *document, pf_point by);
} DocumentKind;

typedef struct Recovery {
    Path path;             /* that this document writes to; "" until it has */
    Path offered;          /* one from an earlier run, to ask about; or "" */
    int64_t position, due; /* of the history when it was last written; the time for the next */
    bool has_failed;
} Recovery;

struct Document {
    const DocumentKind *kind;
    struct Editor *editor;
    char path[PATH_SIZE]; /* absolute */
    Grid *grids;
    History history;
    Board board;

    bool is_new;          /* it has never been on disk */
    bool accepts_loss;    /* the user has been told what its format cannot hold */
    int64_t saved_at;     /* a position of the history; INT64_MAX if none is */
    Files known;          /* the hash of each of its files when it was last read or written */
    const Files *overlay; /* while it opens: recovered files, to read in place of the disk's */
    Recovery recovery;
    struct Document *opener; /* the map that it was opened from, or NULL */
};

extern const DocumentKind sprite_kind, tiled_kind, plain_kind;

/* With `recovered`, those files stand in for the disk's. NULL on failure. */
Document *document_open(struct Editor *editor, const char *path, const OpenOptions *options,
                        const Files *recovered, pf_error *error);
void document_destroy(Document *document);
/* Reads one of the document's own files, and notes how it was. */
pf_bytes document_read(Document *document, const char *path, pf_error *error);
const char *document_name(const Document *document);
bool document_is_changed(const Document *document);

/* Ends the open step. If the document cannot be so, the step is taken back and the reason given. */
bool document_try(Document *document, const char *name, pf_error *error);
/* The same, with the reason shown as a warning. */
void document_commit(Document *document, const char *name);

/* The first of these files that another program has changed, or that would be overwritten though it
 * was never opened; or NULL. */
const char *document_conflict(const Document *document, const Files *files);
/* Writes them, and takes the name of the last. */
bool document_store(Document *document, const Files *files, pf_error *error);

#endif
