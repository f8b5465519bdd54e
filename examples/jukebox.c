/* Plays any sound or music file, with scopes: jukebox FILE. Shows pf_now_playing. */
#include <pageflip.h>

enum { SEEK_MS = 5000, BANDS = 48, LOWEST_HZ = 55 };
/* Palette ranges, of 16 colours each. */
enum { PANEL = 32, TRACE = 48, HEAT = 64 };

typedef struct {
    int position; /* in ticks; only seeking needs it, since update cannot ask the mixer */
    int volume;   /* percent */
    bool paused;
} Jukebox;

static pf_music song;
static pf_music_info about;
static const char *name;

static void load(pf_app *app) {
    name = pf_file_argument(app) ? pf_file_argument(app) : "jukebox.s3m";
    pf_error problem; /* asked for, since a game would go on in silence if MIDI cannot be played */
    song = pf_load_music_with(app, name, &(pf_audio_options){.error = &problem});
    if (!song.id) {
        pf_fail(app, "%s", problem.message);
    }
    about = pf_describe_music(app, song);
    name = strrchr(name, '/') ? strrchr(name, '/') + 1 : name;

    pf_palette *palette = pf_app_palette(app);
    pf_palette_ramp(palette, PANEL, 16, pf_rgb(8, 8, 22), pf_rgb(170, 176, 220));
    pf_palette_ramp(palette, TRACE, 16, pf_rgb(6, 26, 30), pf_rgb(130, 255, 220));
    pf_palette_ramp(palette, HEAT, 8, pf_rgb(70, 40, 170), pf_rgb(240, 70, 130));
    pf_palette_ramp(palette, HEAT + 8, 8, pf_rgb(250, 90, 110), pf_rgb(255, 235, 120));
}

static void init(pf_app *app, Jukebox *box) {
    box->volume = pf_param_int(app, "volume", 0, 100, 100);
}

static void update(pf_app *app, Jukebox *box) {
    int seek = pf_repeated(app, 0, PF_RIGHT) - pf_repeated(app, 0, PF_LEFT);
    if (seek != 0) {
        box->position = pf_max(0, box->position + seek * SEEK_MS * 60 / 1000);
        pf_seek_music(app, (int)((int64_t)box->position * 1000 / 60));
    }
    box->paused ^= pf_pressed(app, 0, PF_CONFIRM);
    box->volume = pf_clamp(box->volume - pf_axis_y(app, 0), 0, 100);
    box->position += !box->paused;
    pf_play_music_with(app, song,
                       &(pf_music_options){.quieter = 100 - box->volume, .paused = box->paused});
    if (pf_pressed(app, 0, PF_CANCEL)) {
        pf_quit(app);
    }
}

static void draw_panel(pf_canvas *page, pf_rect box) {
    pf_fill_rect(page, box.x, box.y, box.width, box.height, PANEL);
    pf_draw_rect(page, box.x - 1, box.y - 1, box.width + 2, box.height + 2, PANEL + 4);
}

/* A column of lamps, lit to `level` of 64. */
static void draw_meter(pf_canvas *page, pf_rect box, int level) {
    for (int y = 0; y < box.height; y += 2) {
        int color = y * 64 < level * box.height ? HEAT + y * 16 / box.height : PANEL + 1;
        pf_fill_rect(page, box.x, box.y + box.height - 1 - y, box.width, 1, color);
    }
}

static void draw_scope(pf_canvas *page, pf_rect box, const pf_sound_status *now, int side) {
    int middle = box.y + box.height / 2;
    draw_panel(page, box);
    pf_set_viewport(page, box.x, box.y, box.width, box.height);
    int last_y = middle;
    int step = (pf_max(now->level[0], now->level[1]) + 2000) / 21; /* a quiet song is magnified */
    for (int x = 0; x < box.width; x++) {
        int y = middle - now->waveform[x * PF_WAVEFORM_FRAMES / box.width][side] / step;
        pf_draw_line(page, box.x + x, middle, box.x + x, y, TRACE + 2);
        pf_draw_line(page, box.x + x - 1, x ? last_y : y, box.x + x, y, TRACE + 15);
        last_y = y;
    }
    pf_draw_text(page, box.x + 2, box.y + 2, PANEL + 7, side ? "R" : "L");
    pf_reset_view(page);
}

/* How much of one pitch the waveform holds, 0 to 64: one term of a Fourier transform. */
static int strength_at(const pf_sound_status *now, int hz) {
    int real = 0;
    int imaginary = 0;
    for (int i = 0; i < PF_WAVEFORM_FRAMES; i++) {
        pf_fixed window = pf_sin(i * (PF_ONE / 2 / PF_WAVEFORM_FRAMES));
        int value = pf_mul(now->waveform[i][0] + now->waveform[i][1], window);
        pf_fixed angle = i * pf_div(hz, PF_SOUND_RATE);
        real += pf_mul(value, pf_cos(angle));
        imaginary += pf_mul(value, pf_sin(angle));
    }
    int level = 0;
    for (int size = pf_length(real, imaginary); size > 5000; size -= size / 10) {
        level++; /* each step is a decibel, nearly */
    }
    return level;
}

static void draw_spectrum(pf_canvas *page, pf_rect box, const pf_sound_status *now) {
    draw_panel(page, box);
    pf_fixed hz = LOWEST_HZ * PF_ONE;
    for (int band = 0; band < BANDS; band++, hz = pf_mul(hz, PF_FIXED(1.12))) {
        pf_rect column = {box.x + 9 + band * 6, box.y + 12, 5, box.height - 14};
        draw_meter(page, column, strength_at(now, pf_floor(hz)));
    }
    pf_draw_text(page, box.x + 274, box.y + 2, PANEL + 7, "10k");
    pf_draw_text(page, box.x + 156, box.y + 2, PANEL + 7, "1k");
    pf_draw_text(page, box.x + 31, box.y + 2, PANEL + 7, "100");
}

/* A recording has no channels of notes, so its two sides stand in. */
static void draw_channels(pf_canvas *page, pf_rect box, const pf_sound_status *now) {
    bool is_midi = strncmp(about.format, "MIDI", 4) == 0;
    int count = is_midi ? 16 : about.channel_count;
    bool has_notes = is_midi || about.order_count > 0;
    count = has_notes ? pf_max(count, 1) : 2;
    int step = (box.width - 2) / count;
    draw_panel(page, box);
    for (int i = 0; i < count; i++) {
        pf_rect column = {box.x + (box.width - step * count) / 2 + i * step + 1, box.y + 2,
                          pf_max(step - 2, 1), box.height - 4};
        draw_meter(page, column, has_notes ? now->song_levels[i] : now->level[i] / 512);
    }
}

static void draw_time(pf_canvas *page, const Jukebox *box, const pf_sound_status *now) {
    int seconds = now->music_ms / 1000;
    int length = about.length_ms / 1000;
    int done = (int)((int64_t)now->music_ms * 304 / pf_max(about.length_ms, 1));
    draw_panel(page, (pf_rect){8, 166, 304, 3});
    pf_fill_rect(page, 8, 166, pf_min(done, 304), 3, TRACE + 12);
    pf_draw_text(page, 8, 174, PANEL + 15, "%d:%02d/%d:%02d", seconds / 60, seconds % 60,
                 length / 60, length % 60);
    pf_text_style style = {.color = PANEL + 11, .align = PF_ALIGN_CENTER};
    if (box->paused) {
        pf_draw_text_with(page, 164, 174, &style, "paused");
    } else if (about.order_count > 0) {
        pf_draw_text_with(page, 164, 174, &style, "order %02d row %02d", now->order, now->row);
    }
    style.align = PF_ALIGN_RIGHT;
    pf_draw_text_with(page, 312, 174, &style, "%d%%", box->volume);
}

static void draw(pf_canvas *page, const Jukebox *box) {
    const pf_sound_status *now = pf_now_playing(page);
    pf_clear(page, PANEL + 2);
    pf_text_style heading = {.color = HEAT + 15, .shadow = {1, 1}, .shadow_color = PANEL};
    pf_draw_text_with(page, 8, 6, &heading, "%.38s", about.title[0] ? about.title : name);
    pf_draw_text(page, 8, 17, PANEL + 10, "%.38s", about.format);
    draw_scope(page, (pf_rect){8, 30, 149, 46}, now, 0);
    draw_scope(page, (pf_rect){163, 30, 149, 46}, now, 1);
    draw_spectrum(page, (pf_rect){8, 82, 304, 51}, now);
    draw_channels(page, (pf_rect){8, 139, 304, 21}, now);
    draw_time(page, box, now);
    pf_draw_text(page, 8, 188, PANEL + 10, "Space pause  ←→ seek  ↑↓ volume");
}

PF_GAME(Jukebox, .title = "Jukebox", .argument = "FILE",
        .help = "Plays a module, a MIDI file or a recording; with none, its own tune.\n"
                "--set volume=0 to 100 is how loud it starts.",
        .load = load, .init = init, .update = update, .draw = draw)
