/* The standard commands that need no town: dialogue, variables, items, sound and flow. */
#include "lua/events/standard.h"

#include <pageflip/controls.h>
#include <pageflip/sound.h>

#include "audio/mixer.h"
#include "ui/ui.h"

/* ---- Dialogue ---- */

static bool converse(pf_call *call, const char *speaker, int text_at) {
    pf_dialogue *dialogue = &stage_of(call)->events->dialogue;
    if (call->ticks == 0) {
        bool fits = pf__open_dialogue(dialogue, speaker, call->arguments[text_at].text);
        for (int i = text_at + 1; i < call->count; i++) {
            fits &= pf__add_menu_item(&dialogue->choices, true, call->arguments[i].text);
        }
        if (!fits) {
            return pf_return_error(
                call, "a speaker may have %d bytes, the text %d, and the choices %d in all",
                PF_MAX_SPEAKER_BYTES, PF_MAX_SPEECH_BYTES, PF_MAX_MENU_BYTES - PF_MAX_ARGUMENTS);
        }
    }
    int choice = pf_update_dialogue(call->app, dialogue, stage_of(call)->look);
    return choice != PF_WAITING &&
           (call->count == text_at + 1 || pf_return_number(call, choice + 1));
}

static bool ask(pf_call *call) { return converse(call, call->arguments[0].text, 1); }

static bool choose(pf_call *call) { return converse(call, NULL, 0); }

static bool say(pf_call *call) { return call->count > 1 ? ask(call) : choose(call); }

/* ---- Variables and items ---- */

static int number_or(const pf_call *call, int index, int fallback) {
    return call->arguments[index].kind == PF_NIL ? fallback : call->arguments[index].number;
}

typedef struct Name {
    char text[PF_MAX_VARIABLE_BYTES + 2]; /* so that one which is too long stays too long */
} Name;

static Name name_of(const pf_call *call, const char *prefix) {
    Name name;
    snprintf(name.text, sizeof name.text, "%s%s", prefix, call->arguments[0].text);
    return name;
}

static int64_t value_of(const pf_call *call, const char *prefix) {
    return pf_variable(stage_of(call)->variables, name_of(call, prefix).text);
}

static bool store(pf_call *call, const char *prefix, int64_t value) {
    int longest = PF_MAX_VARIABLE_BYTES - (int)strlen(prefix);
    const char *name = call->arguments[0].text;
    if (!name[0] || strlen(name) > (size_t)longest) {
        return pf_return_error(call, "a name must have 1 to %d bytes", longest);
    }
    if (value != (int32_t)value) {
        return pf_return_error(call, "'%s' would be over 32 bits", name);
    }
    bool is_reset = stage_of(call)->variables && stage_of(call)->variables->value > 0;
    return pf__store_variable(stage_of(call)->variables, name_of(call, prefix).text, (int)value) ||
           pf_return_error(call, "the game's table of variables has no room for '%s'%s", name,
                           is_reset ? "" : "; it needs pf_reset_variables");
}

static bool get(pf_call *call) { return pf_return_number(call, (int)value_of(call, "")); }

static bool flag(pf_call *call) { return pf_return_bool(call, value_of(call, "") != 0); }

static bool set(pf_call *call) {
    if (call->count > 1 && call->arguments[1].kind == PF_TEXT) {
        return pf_return_error(call, "a variable holds a whole number, true or false, not text");
    }
    return store(call, "", call->count > 1 ? call->arguments[1].number : 1);
}

static bool add(pf_call *call) {
    return store(call, "", value_of(call, "") + number_or(call, 1, 1)) && get(call);
}

#define ITEM "item:"

static bool count(pf_call *call) { return pf_return_number(call, (int)value_of(call, ITEM)); }

static bool has(pf_call *call) {
    return pf_return_bool(call, value_of(call, ITEM) >= number_or(call, 1, 1));
}

static bool move_items(pf_call *call, int sign) {
    int64_t amount = number_or(call, 1, 1);
    int64_t left = value_of(call, ITEM) + sign * amount;
    if (amount < 0) {
        return pf_return_error(call, "the amount must not be negative");
    }
    return pf_return_bool(call, left >= 0) && (left < 0 || store(call, ITEM, left));
}

static bool give(pf_call *call) { return move_items(call, 1); }

static bool take(pf_call *call) { return move_items(call, -1); }

/* ---- Sound ---- */

static bool lacks(pf_call *call, const char *kind, const HandleTable *loaded) {
    const char *name = call->arguments[0].text;
    return pf_return_error(call, "the game has loaded no %s called '%s'%s", kind, name,
                           pf__hint(name, pf__handles_names(loaded)).text);
}

static bool sound(pf_call *call) {
    pf_sound found = pf_find_sound(call->app, call->arguments[0].text);
    if (!found.id) {
        return lacks(call, "sound", &loader_of(call->app)->mixer->sounds);
    }
    pf_play_sound(call->app, found);
    return true;
}

static bool music(pf_call *call) {
    pf_music found = pf_find_music(call->app, call->arguments[0].text);
    if (!found.id && call->arguments[0].text[0]) {
        return lacks(call, "music", &loader_of(call->app)->mixer->songs);
    }
    pf_play_music_with(call->app, found, &(pf_music_options){.fade_ms = 500});
    return true;
}

/* ---- Flow ---- */

static bool wait_ticks(pf_call *call) { return call->ticks >= call->arguments[0].number; }

static bool start(pf_call *call) {
    pf_error error;
    const char *name = call->arguments[0].text;
    if (!pf_has_event(call->app, name)) {
        return pf_return_error(call, "there is no script for the event '%s'", name);
    }
    return pf__events_add(stage_of(call)->events, name, call->arguments[1].text, &error) ||
           pf_return_error(call, "%s", error.message);
}

static bool battle(pf_call *call) {
    pf_events *events = stage_of(call)->events;
    const char *name = call->arguments[0].text;
    if (call->ticks == 0 &&
        (!name[0] || !pf__text_copy(events->battle, sizeof events->battle, name))) {
        return pf_return_error(call, "a name must have 1 to %d bytes", PF_MAX_EVENT_BYTES);
    }
    return !events->battle[0] && pf_return_bool(call, call->notes[0]);
}

static bool print(pf_call *call) {
    Buffer line = {0};
    for (const pf_value *value = call->arguments; value < call->arguments + call->count; value++) {
        static const char *const words[] = {"nil", "false", "true"};
        if (value->kind == PF_NUMBER) {
            pf__buffer_printf(&line, " %d", (int)value->number);
        } else {
            pf__buffer_printf(&line, " %s",
                              value->kind == PF_TEXT
                                  ? value->text
                                  : words[value->kind + (unsigned)value->number]);
        }
    }
    pf__warn(report_of(call->app), "%s:%s", scripts_of(call->app)->director.request.place,
             line.data ? (const char *)line.data : "");
    pf__buffer_free(&line);
    return true;
}

const pf_command *pf__story_commands(void) {
    static const pf_command commands[] = {
        {"add", "t?n", add},       {"ask", "ttt*", ask},   {"battle", "t", battle},
        {"choose", "tt*", choose}, {"count", "t", count},  {"flag", "t", flag},
        {"get", "t", get},         {"give", "t?n", give},  {"has", "t?n", has},
        {"print", "?v*", print},   {"say", "t?t", say},    {"set", "t?v", set},
        {"start", "t?t", start},   {"take", "t?n", take},  {"wait", "n", wait_ticks},
        {"sound", "t", sound},     {"music", "?t", music}, {0},
    };
    return commands;
}
