/* Sprite sheets and atlases, and sfxr's settings. */
#include "parsers.h"

#include "base/error.h"
#include "formats/audio/sound_codecs.h"

bool take_sheet(Span input, pf_error *error) {
    pf_app *app = open_on(input, "sheet.txt", false, error);
    pf_image sheet = app ? pf_load_sprite(app, "sheet.txt") : (pf_image){0};
    if (sheet.id && pf_has_animation(pf_app_gfx(app), sheet, "go")) {
        pf_draw_image(pf_page(app, PF_BACK), pf_animate(pf_app_gfx(app), sheet, "go", 77), -1, -1);
    }
    return finish(app, error);
}

bool take_sfxr(Span input, pf_error *error) {
    Stream *stream = pf__sfxr_open(reader_of(input.text, input.length), error);
    if (stream) {
        int16_t samples[256];
        stream->read(stream, samples, PF_COUNT(samples), false);
        stream->seek(stream, 9);
        stream->close(stream);
    }
    return stream != NULL;
}
