/* What the library writes for itself: replays, saves, settings and packets. */
#include "parsers.h"

#include <stdlib.h>

#include "app/app.h"
#include "base/error.h"
#include "net/desync.h"
#include "net/handshake.h"
#include "net/streams.h"
#include "sim/saves/save.h"
#include "world/change_notes.h"

bool take_replay(Span input, pf_error *error) {
    pf_app *app = open_with_file(input, "run.replay", "--replay", false, error);
    for (int tick = 0; app && tick < 200 && pf_next_tick(app); tick++) {
        char text[16] = "";
        pf_edit_text(app, text, sizeof text, 0);
        pf_read_save(app, "slot", text, sizeof text);
        pf_write_save(app, "slot", text, sizeof text);
        pf_param(app, "level", "");
    }
    return finish(app, error);
}

/* What it gives must be a replay still, with the same input. */
bool take_renewal(Span input, pf_error *error) {
    static const char recording[] = "pageflip-replay 2\nseed 1\nlayout @0:i32\nend 0\n";
    pf_app *app = open_on(span_of(""), "none", false, error);
    Replay replays[2] = {{0}};
    char *text = NULL;
    size_t size = 0;
    bool ok = app && pf__replay_parse(replays, input.text, input.length, sim_of(app)->id,
                                      &sim_of(app)->actions, error);
    FILE *stream = ok ? open_memstream(&text, &size) : NULL;
    if (stream) {
        pf__replay_renew(stream, replays, input, span_of(recording));
        bool is_whole = !ferror(stream);
        ok = fclose(stream) == 0 && is_whole && text;
        ok = ok || FAIL_MEMORY(error);
    }
    ok = ok && (stream || FAIL_MEMORY(error));
    if (ok) {
        ok = pf__replay_parse(&replays[1], text, size, sim_of(app)->id, &sim_of(app)->actions,
                              error);
        if (ok ? replays[1].change_count != replays->change_count ||
                     replays[1].ticks != replays->ticks || replays[1].layout.length == 0
               : error->code != PF_ERROR_MEMORY) {
            abort();
        }
    }
    pf__replay_free(&replays[0]);
    pf__replay_free(&replays[1]);
    free(text);
    return finish(app, error) && ok;
}

typedef struct World {
    int32_t day;
    pf_body hero;
    pf_variables variables[PF_VARIABLES(2)];
} World;

/* Not from pageflip-cc, which would itself run under the fuzzer's sanitizers. */
const pf_field state_fields[] = {
    {"", "", '{', 0, 0, STATE_BYTES},
    {"day", "", 'i', 1, 0, sizeof(int32_t)},
    {"hero", "pf_body", '{', 1, offsetof(World, hero), sizeof(pf_body)},
    {"x", "", 'i', 2, 0, sizeof(int32_t)},
    {"variables", "", '[', 1, offsetof(World, variables), sizeof((World *)0)->variables},
    {"", "pf_variables", '{', 2, 0, sizeof(pf_variables)},
    {"value", "", 'i', 3, offsetof(pf_variables, value), sizeof(int32_t)},
    {"rest", "", '[', 1, sizeof(World), STATE_BYTES - sizeof(World)},
    {"", "", 'u', 2, 0, 1},
    {0}};

static pf_app *open_with_save(SaveContents contents, pf_error *error) {
    Buffer file = {0};
    pf__save_encode(&file, contents);
    pf_app *app = !file.failed || FAIL_MEMORY(error)
                      ? open_with_file((Span){(const char *)file.data, file.size}, "slot.sav",
                                       "--user-dir", true, error)
                      : NULL;
    pf__buffer_free(&file);
    return app;
}

static void restore_world(pf_app *app) {
    static const pf_part parts[] = {
        PF_PART(World, hero, pf_body), PF_PART(World, variables, pf_variables), {0}};
    static const pf_save_layout layout = {.version = 1, .size = sizeof(World), .parts = parts};
    pf_set_save_layout(app, &layout);
    pf_slot slot = pf_describe_slot(app, "slot");
    if (!pf_restore_game(app, "slot")) {
        pf_fail(app, "the slot's status is %d", slot.status);
    }
}

/* Input that is not a whole file gets a header, since nothing would pass its hash by chance. */
bool take_save(Span input, pf_error *error) {
    pf_app *app = pf__span_skip(&(Span){input.text, input.length}, "PFSV")
                      ? open_with_file(input, "slot.sav", "--user-dir", true, error)
                      : open_with_save((SaveContents){input}, error);
    if (app) {
        restore_world(app);
    }
    return finish(app, error);
}

/* The notes' first map is made to be this one, since no mutation would find its id. */
static void refit_changes(pf_app *app, Span notes) {
    pf_gfx *gfx = pf_app_gfx(app);
    pf_error error;
    pf_map map = pf_map_create(gfx, &(pf_map_desc){.rows = (const char *[]){"ab", NULL}}, &error);
    Span numbers = pf__save_note(notes, "map");
    char *own = map.id && numbers.length > 8
                    ? pf__format("map=%08x%.*s", map.id, (int)numbers.length - 8, numbers.text + 8)
                    : NULL;
    pf_changes table[PF_CHANGES(2)];
    pf_reset_changes(table, sizeof table);
    if (own) {
        pf_set_tile(gfx, map, table, 0, 0, 0, 1);
        pf__changes_refit(gfx, table, sizeof table, span_of(own));
    }
    free(own);
}

/* A line of notes, and then the data of a world or a plain save. That is read, and written over. */
bool take_noted_save(Span input, pf_error *error) {
    Span notes = pf__span_row(&input);
    pf_app *app = open_with_save((SaveContents){input, notes}, error);
    if (app) {
        refit_changes(app, notes);
    }
    if (app && pf__span_skip(&input, "PFWD")) {
        restore_world(app);
    } else if (app) {
        if (!pf_read_save(app, "slot", sim_of(app)->state, sizeof(World))) {
            pf_fail(app, "the save was not loaded");
        }
        pf_write_save(app, "slot", sim_of(app)->state, sizeof(World));
        pf__saves_flush(sim_of(app));
    }
    return finish(app, error);
}

/* A file that is refused is kept aside with a warning, and the volume stays at 100. */
bool take_settings(Span input, pf_error *error) {
    pf_app *app = open_with_file(input, "settings.json", "--user-dir", true, error);
    if (app && app->settings.music_volume == 100) {
        pf_fail(app, "the volume was not set");
    }
    return finish(app, error);
}

static void hear_streams(Streams *streams, Exchange *exchange, const Message *message) {
    int desync = 0;
    pf__streams_read(streams, exchange, message, &desync);
    for (; streams->confirmed < pf__streams_known(streams); streams->confirmed++) {
        for (int player = 0; player < streams->players; player++) {
            if (pf__streams_input(streams, player, streams->confirmed).actions &
                ~streams->actions_in_use) {
                abort();
            }
        }
    }
    for (int player = 0; player < streams->players; player++) {
        for (int i = 0; goes_out(exchange, player) && i < 20 &&
                        streams->counts[player] < streams->confirmed + MAX_AHEAD;
             i++) {
            pf__streams_add(streams, player, (PlayerInput){(uint32_t)i / 4});
        }
    }
    Message reply;
    pf__streams_write(streams, exchange, &reply);
    pf__exchange_lags(streams, exchange);
}

/* Up to 32 messages, one after another, each behind a byte of its length, as they are once
 * decrypted. A host and a guest hear each as every kind of message. */
bool take_packets(Span input, pf_error *error) {
    static Streams streams[2];
    Exchange exchanges[] = {{.guest = 1, .is_host = true}, {.guest = 1}};
    streams[0] = streams[1] = (Streams){.players = 3, .actions_in_use = 0xFF};
    bool any_handshake = false;
    for (size_t at = 0, count = 0; at < input.length && count < 32; count++) {
        Message message = {(uint8_t)input.text[at++]};
        message.size = message.size < input.length - at ? message.size : input.length - at;
        memcpy(message.bytes, input.text + at, message.size);
        at += message.size;
        Handshake handshake = {0};
        any_handshake |= pf__handshake_read(&handshake, &message);
        pf__run_start_free(&handshake.start);
        pf__greeting_read(&message);
        pf__desync_read(&(Desync){0}, &message);
        pf__application_read(&(Application){0}, &message);
        for (int end = 0; end < 2; end++) {
            hear_streams(&streams[end], &exchanges[end], &message);
        }
    }
    return any_handshake || FAIL(error, PF_ERROR_DAMAGED, "no message was a match's terms");
}
