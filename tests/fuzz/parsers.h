/* Each kind of input, read and then put to use. libfuzzer.c and probe.c drive them. */
#ifndef PF_TESTS_FUZZ_PARSERS_H
#define PF_TESTS_FUZZ_PARSERS_H

#include <pageflip.h>

#include "base/span.h"

/* False, with an error, if it refuses the input. */
typedef bool Parser(Span input, pf_error *error);

Parser take_picture, take_palette, take_font, take_model;   /* art.c */
Parser take_sound;                                          /* sound.c */
Parser take_map, take_town, take_script, take_zip;          /* worlds.c */
Parser take_ldtk;                                           /* worlds.c */
Parser take_replay, take_save, take_settings, take_packets; /* records.c */
Parser take_noted_save, take_renewal;                       /* records.c */
Parser take_layout, take_source;                            /* fields.c */
Parser take_sheet, take_sfxr;                               /* sheets.c */
Parser take_lua_save;                                       /* lua_saves.c */
Parser take_listing;                                        /* listings.c */
Parser take_arguments;                                      /* arguments.c */

/* ---- harness.c ---- */

/* Ends the program if there is none of that name. */
Parser *parser_named(const char *name);
/* Runs a parser, and aborts if it refuses without a line of why. */
bool feed(Parser *parser, const void *bytes, size_t size, pf_error *error);

/* Saves the input as `name`, alone in a scratch folder, and gives its path; or NULL. */
const char *save_input(Span input, const char *name, pf_error *error);
/* A headless app whose assets are in memory; NULL if memory ran out. The input is the file `name`.
 * If it `has_parts`, a form feed, a name and a line break start each further file. Any other
 * picture that is asked for is a sheet of 32x32. */
pf_app *open_on(Span input, const char *name, bool has_parts, pf_error *error);
/* The same with no assets, and a flag whose value is a path in a scratch folder: that of the input,
 * saved as `name`, or with `gives_folder` the folder's. */
pf_app *open_with_file(Span input, const char *name, const char *flag, bool gives_folder,
                       pf_error *error);
/* Closes an app, which may be NULL, and says whether all went well. */
bool finish(pf_app *app, pf_error *error);

/* Each app's state is a number, a pf_body and two pf_variables, as in records.c, and then bytes. */
enum { STATE_BYTES = 1 << 15 };
extern const pf_field state_fields[];

#endif
