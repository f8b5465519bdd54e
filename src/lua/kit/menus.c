/* Menus, dialogue, typed text and what is heard. */
#include "lua/kit/tables.h"

#if PF_HAVE_LUA
#include "lua/kit/call.h"

#include <string.h>

enum { MAX_TYPED_CHARACTERS = 4096, MAX_CHARACTER_BYTES = 4 };

/* ---- Menus and dialogue ---- */

/* A dialogue stands for its choices. */
static void *point_to_menu(KitCall *call, const KitType *type, int index, bool is_written) {
    (void)is_written;
    pf_dialogue *dialogue = object_at(call->lua, index, KIT_TYPE(pf_dialogue));
    return dialogue ? &dialogue->choices : checked_object(call, index, type);
}

/* Its text is a title, if it has been opened, and the items, each with a zero after it. */
static bool mend_menu(pf_menu *menu, bool has_title) {
    int32_t *const sizes[] = {&menu->opaque.offset.x, &menu->opaque.offset.y, &menu->opaque.width,
                              &menu->opaque.rows, &menu->opaque.top};
    for (int i = 0; i < PF_COUNT(sizes); i++) {
        *sizes[i] = pf_clamp(*sizes[i], -KIT_MAX_SMALL, KIT_MAX_SMALL);
    }
    const int used = menu->opaque.used;
    bool ok = menu->count >= 0 && menu->count <= PF_MAX_MENU_ITEMS && used >= 0 &&
              used <= PF_MAX_MENU_BYTES;
    int lines = 0;
    for (int i = 0; ok && i < PF_MAX_MENU_BYTES; i++) {
        lines += i < used && !menu->opaque.text[i];
        ok = i < used - 1 || !menu->opaque.text[i];
    }
    return ok && lines >= menu->count + has_title;
}

static bool accepts_menu(void *bytes, size_t size) {
    pf_menu *menu = bytes;
    return size == sizeof *menu && mend_menu(menu, menu->open);
}

static bool accepts_dialogue(void *bytes, size_t size) {
    pf_dialogue *dialogue = bytes;
    return size == sizeof *dialogue && dialogue->speaker[PF_MAX_SPEAKER_BYTES] == 0 &&
           dialogue->text[PF_MAX_SPEECH_BYTES] == 0 && dialogue->page >= 0 &&
           dialogue->page <= PF_MAX_SPEECH_BYTES && dialogue->typed >= 0 && dialogue->ticks >= 0 &&
           mend_menu(&dialogue->choices, dialogue->open || dialogue->choices.open);
}

const KitForm pf__kit_menu_form = {
    .push = pf__kit_push_object, .point = point_to_menu, .accepts = accepts_menu};
const KitForm pf__kit_dialogue_form = {pf__kit_read_object, pf__kit_push_object,
                                       pf__kit_point_to_object, .accepts = accepts_dialogue};

pf_menu pf__kit_menu(const pf_menu_desc *desc) {
    pf_menu menu = {0};
    if (desc) {
        pf_open_menu(&menu, desc);
    }
    return menu;
}

/* ---- Typing ---- */

static char *editable(KitCall *call, const char *text, int max_characters, size_t *size) {
    *size = strlen(text) + 1 +
            (size_t)pf_clamp(max_characters, 0, MAX_TYPED_CHARACTERS) * MAX_CHARACTER_BYTES;
    return memcpy(pf__kit_scratch(call, 1, *size), text, strlen(text));
}

static Pushed push_edited(KitCall *call, const char *text, bool has_changed) {
    lua_pushstring(call->lua, text);
    lua_pushboolean(call->lua, has_changed);
    return 2;
}

Pushed pf__kit_edit_text(KitCall *call, const char *text, int max_characters) {
    size_t size;
    char *copy = editable(call, text, max_characters, &size);
    return push_edited(call, copy, pf_edit_text(call->host->app, copy, size, max_characters));
}

Pushed pf__kit_spell_text(KitCall *call, int player, const char *text, int max_characters) {
    size_t size;
    char *copy = editable(call, text, max_characters, &size);
    return push_edited(call, copy,
                       pf_spell_text(call->host->app, player, copy, size, max_characters));
}

/* ---- Sound ---- */

Pushed pf__kit_waveform(KitCall *call, const pf_canvas *page) {
    const pf_sound_status *status = pf_now_playing(page);
    for (int side = 0; side < 2; side++) {
        lua_createtable(call->lua, PF_WAVEFORM_FRAMES, 0);
        for (int i = 0; i < PF_WAVEFORM_FRAMES; i++) {
            lua_pushinteger(call->lua, status->waveform[i][side]);
            lua_rawseti(call->lua, -2, i + 1);
        }
    }
    return 2;
}
#endif
