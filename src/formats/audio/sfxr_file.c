/* The settings that sfxr and its kin save. A page with none is built with PF_HAVE_SFXR=0 here. */
#include "formats/audio/sound_codecs.h"

#include "audio/sfxr.h"
#include "base/error.h"
#include "formats/data/json.h"
#include "formats/data/utf16.h"

#if !defined(PF_HAVE_SFXR) || PF_HAVE_SFXR

enum { MAX_SETTINGS_BYTES = 1 << 16 };

static const char *const slider_names[SFXR_SLIDERS] = {
    "p_env_attack", "p_env_sustain", "p_env_punch",  "p_env_decay",    "p_base_freq",
    "p_freq_limit", "p_freq_ramp",   "p_freq_dramp", "p_vib_strength", "p_vib_speed",
    "p_arp_mod",    "p_arp_speed",   "p_duty",       "p_duty_ramp",    "p_repeat_speed",
    "p_pha_offset", "p_pha_ramp",    "p_lpf_freq",   "p_lpf_ramp",     "p_lpf_resonance",
    "p_hpf_freq",   "p_hpf_ramp",    "sound_vol"};

typedef struct Parse {
    Reader file;
    Span text; /* trimmed, with a zero after the whole; empty for a binary file */
    SfxrSettings settings;
    pf_error *error;
} Parse;

static double read_float(Reader *file) {
    uint32_t bits = read_le32(file);
    float number;
    memcpy(&number, &bits, sizeof number);
    return (double)number;
}

static void read_sliders(Reader *file, SfxrSettings *settings) {
    for (int i = 0; i < SFXR_VOLUME; i++) {
        settings->sliders[i] = read_float(file);
    }
}

static bool check_whole(const Parse *parse, const char *tool) {
    return !parse->file.overrun ||
           FAIL(parse->error, PF_ERROR_DAMAGED, "is cut off: it ends inside %s's settings", tool);
}

/* ---- sfxr's and rFXGen's own files ---- */

static bool is_sfs(const Parse *parse) {
    Reader file = parse->file;
    uint32_t version = read_le32(&file);
    return version >= 100 && version <= 102 && read_le32(&file) < 256 && file.size <= 128;
}

static bool read_sfs(Parse *parse) {
    enum { UNUSED_FLOAT = SFXR_SLIDERS, UNUSED_BYTE };
    /* Each with the version that brought it in. */
    static const uint8_t layout[][2] = {{SFXR_VOLUME, 102},
                                        {SFXR_FREQUENCY},
                                        {SFXR_CUTOFF},
                                        {SFXR_SLIDE},
                                        {SFXR_DELTA_SLIDE, 101},
                                        {SFXR_DUTY},
                                        {SFXR_DUTY_SWEEP},
                                        {SFXR_VIBRATO_DEPTH},
                                        {SFXR_VIBRATO_SPEED},
                                        {UNUSED_FLOAT},
                                        {SFXR_ATTACK},
                                        {SFXR_SUSTAIN},
                                        {SFXR_DECAY},
                                        {SFXR_PUNCH},
                                        {UNUSED_BYTE},
                                        {SFXR_RESONANCE},
                                        {SFXR_LOW_PASS},
                                        {SFXR_LOW_PASS_SWEEP},
                                        {SFXR_HIGH_PASS},
                                        {SFXR_HIGH_PASS_SWEEP},
                                        {SFXR_FLANGER},
                                        {SFXR_FLANGER_SWEEP},
                                        {SFXR_REPEAT_SPEED},
                                        {SFXR_CHANGE_SPEED, 101},
                                        {SFXR_CHANGE, 101}};
    Reader *file = &parse->file;
    uint32_t version = read_le32(file);
    parse->settings.tool = TOOL_SFXR;
    parse->settings.wave = (int)read_le32(file);
    for (int i = 0; i < PF_COUNT(layout); i++) {
        if (layout[i][0] >= SFXR_SLIDERS) {
            reader_skip(file, layout[i][0] == UNUSED_FLOAT ? 4 : 1);
        } else if (version >= layout[i][1]) {
            parse->settings.sliders[layout[i][0]] = read_float(file);
        }
    }
    return check_whole(parse, "sfxr");
}

static bool is_rfx(const Parse *parse) {
    Reader file = parse->file;
    return read_match(&file, "rFX ", 4);
}

static bool read_rfx(Parse *parse) {
    Reader *file = &parse->file;
    reader_skip(file, 4);
    int version = read_le16(file);
    reader_skip(file, 6); /* the length, and a seed for its own noise */
    parse->settings.tool = TOOL_RFXGEN;
    parse->settings.wave = (int32_t)read_le32(file);
    read_sliders(file, &parse->settings);
    return check_whole(parse, "rFXGen") &&
           (version == 200 || FAIL(parse->error, PF_ERROR_UNSUPPORTED,
                                   "is from an early rFXGen; open and save it in a later one"));
}

/* ---- jsfxr's JSON ---- */

static bool is_json_with(const Parse *parse, const char *key, const char *other_key) {
    Json json = pf__json_open(parse->text.text);
    if (*json.at++ != '{') {
        return false;
    }
    bool has_key = false;
    bool has_other = false;
    JsonItem item;
    for (bool is_first = true; pf__json_next(&json, '{', is_first, &item); is_first = false) {
        has_key |= pf__span_is(item.key, key);
        has_other |= pf__span_skip(&item.key, other_key);
        json.at = pf__json_value_end(json.at);
    }
    return has_key && (has_other || json.fault);
}

static bool is_jsfxr(const Parse *parse) { return is_json_with(parse, "wave_type", "p_"); }

/* The page's own fields give some numbers in quotes. */
static bool read_json_number(Json *json, double *number) {
    Span text;
    return *json->at == '"' ? pf__json_string(json, &text) && pf__span_number(text, number)
                            : pf__json_number(json, number);
}

static bool read_jsfxr(Parse *parse) {
    SfxrSettings *settings = &parse->settings;
    double wave = 0;
    double rate = SFXR_RATE;
    settings->sliders[SFXR_SUSTAIN] = settings->sliders[SFXR_FREQUENCY] = 0.3;
    settings->sliders[SFXR_DECAY] = 0.4;
    settings->sliders[SFXR_LOW_PASS] = 1;
    Json json = pf__json_open(parse->text.text);
    json.at++;
    JsonItem item;
    for (bool is_first = true; pf__json_next(&json, '{', is_first, &item); is_first = false) {
        double *to = pf__span_is(item.key, "wave_type") ? &wave : NULL;
        to = pf__span_is(item.key, "sample_rate") ? &rate : to;
        for (int i = 0; i < SFXR_SLIDERS; i++) {
            to = pf__span_is(item.key, slider_names[i]) ? &settings->sliders[i] : to;
        }
        if (!to || strncmp(json.at, "null", 4) == 0) {
            json.at = pf__json_value_end(json.at);
        } else if (!read_json_number(&json, to)) {
            return FAIL_AT(parse->error, item.line, "\"%.*s\" must be a number",
                           SPAN_ARGS(item.key));
        }
    }
    if (json.fault || !pf__json_close(&json)) {
        return FAIL_AT(parse->error, json.line, "is not valid JSON%s%s",
                       *json.at ? "; " : ": it ends before its last bracket is closed",
                       *json.at ? json.fault : "");
    }
    settings->wave = wave >= 0 && wave < 256 ? (int)wave : -1;
    settings->rate = rate >= 1000 && rate <= SFXR_RATE ? (int)rate : 0;
    return settings->rate ||
           FAIL(parse->error, PF_ERROR_DAMAGED, "its sample_rate must be from 1000 to 44100");
}

/* ---- jsfxr's links: a wave and 22 floats, as one number in base 58 ---- */

enum { CODE_BYTES = 1 + SFXR_VOLUME * 4 };

static const char digits[] = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";

static Span code_of(Span text) {
    Span after = text;
    pf__span_cut(&after, '#');
    return after.text ? after : text;
}

static bool is_link(const Parse *parse) {
    Span text = parse->text;
    Span code = code_of(text);
    bool is_one_word = strcspn(text.text, " \t\r\n") == text.length;
    const char *site = strstr(text.text, "sfxr");
    return is_one_word && ((site && site < code.text) ||
                           (code.length >= CODE_BYTES && code.length <= CODE_BYTES * 3 / 2 &&
                            strspn(code.text, digits) == code.length));
}

static bool read_link(Parse *parse) {
    Span code = code_of(parse->text);
    uint8_t bytes[CODE_BYTES] = {0};
    bool ok = strspn(code.text, digits) == code.length;
    for (size_t i = 0; ok && i < code.length; i++) {
        unsigned carry = (unsigned)(strchr(digits, code.text[i]) - digits);
        for (int at = CODE_BYTES - 1; at >= 0; at--, carry >>= 8) {
            carry += bytes[at] * 58U;
            bytes[at] = (uint8_t)carry;
        }
        ok = carry == 0;
    }
    /* Each zero byte in front is written as a 1, which shows whether the length is right. */
    size_t zeros = 0;
    while (zeros < CODE_BYTES && bytes[zeros] == 0) {
        zeros++;
    }
    Reader file = reader_of(bytes, sizeof bytes);
    parse->settings.wave = read_u8(&file);
    read_sliders(&file, &parse->settings);
    parse->settings.sliders[SFXR_VOLUME] = 0.25; /* as its page plays a link */
    return (ok && zeros == strspn(code.text, "1")) ||
           FAIL(parse->error, PF_ERROR_DAMAGED, "is not a whole jsfxr link; copy it again");
}

/* ---- as3sfxr's list: a wave and the sliders, with nothing for 0 ---- */

/* How many numbers lead the text, of which all but the first are a slider's. */
static int read_list(Span text, SfxrSettings *settings, bool *is_all) {
    if (text.length > 1 && text.text[0] == '[' && text.text[text.length - 1] == ']') {
        text = (Span){text.text + 1, text.length - 2};
    }
    int count = 0;
    *is_all = false;
    for (; text.text; count++) {
        Span word = pf__span_trim(pf__span_cut(&text, ','));
        double number = 0;
        if ((word.length > 0 && !pf__span_number(word, &number)) || number < -1 ||
            number > (count == 0 ? 16 : 1)) {
            return count;
        }
        if (count == 0) {
            settings->wave = (int)number;
        } else if (count <= SFXR_SLIDERS) {
            settings->sliders[count - 1] = number;
        }
    }
    *is_all = true;
    return count;
}

static int list_length(const Parse *parse, bool *is_all) {
    SfxrSettings unused;
    return strchr(parse->text.text, '.') ? read_list(parse->text, &unused, is_all) : 0;
}

static bool is_as3sfxr(const Parse *parse) {
    bool is_all = false;
    return list_length(parse, &is_all) == 1 + SFXR_SLIDERS && is_all;
}

static bool read_as3sfxr(Parse *parse) {
    bool is_all;
    parse->settings.tool = TOOL_AS3SFXR;
    return read_list(parse->text, &parse->settings, &is_all) > 0;
}

/* ---- Tools with synthesisers of their own ---- */

/* Its list has 32 numbers, and then the names of the sliders that are locked. */
static bool is_bfxr(const Parse *parse) {
    bool is_all = false;
    return (list_length(parse, &is_all) == 32 && parse->text.text[0] != '[') ||
           is_json_with(parse, "synth_type", "params");
}

static bool is_jfxr(const Parse *parse) { return is_json_with(parse, "_version", "frequency"); }

static bool is_sfxr_qt(const Parse *parse) {
    return is_json_with(parse, "version", "properties") && strstr(parse->text.text, "\"waveForm\"");
}

typedef struct Layout {
    bool (*recognize)(const Parse *parse);
    bool (*read)(Parse *parse);
    const char *unread_tool;
} Layout;

static const Layout *layout_of(Parse *parse, pf_bytes *text) {
    static const Layout layouts[] = {{is_sfs, read_sfs},         {is_rfx, read_rfx},
                                     {is_jsfxr, read_jsfxr},     {is_link, read_link},
                                     {is_as3sfxr, read_as3sfxr}, {is_bfxr, NULL, "Bfxr"},
                                     {is_jfxr, NULL, "Jfxr"},    {is_sfxr_qt, NULL, "SFXR Qt"}};
    if (parse->file.size > MAX_SETTINGS_BYTES) {
        return NULL;
    }
    *text = pf__text_as_utf8(parse->file.data, parse->file.size, NULL);
    parse->text = pf__span_trim(span_of(text->data ? (const char *)text->data : ""));
    for (int i = 0; i < PF_COUNT(layouts); i++) {
        if (layouts[i].recognize(parse)) {
            return &layouts[i];
        }
    }
    return NULL;
}

bool pf__is_sfxr(Reader file) {
    pf_bytes text = {0};
    bool is_known = layout_of(&(Parse){file}, &text) != NULL;
    pf_bytes_free(&text);
    return is_known;
}

static bool check_settings(const SfxrSettings *settings, pf_error *error) {
    for (int i = 0; i < SFXR_SLIDERS; i++) {
        if (!(settings->sliders[i] >= -2 && settings->sliders[i] <= 2)) {
            return FAIL(error, PF_ERROR_DAMAGED, "its %s is %g, far outside the slider's range",
                        slider_names[i], settings->sliders[i]);
        }
    }
    return (settings->wave >= SFXR_SQUARE && settings->wave <= SFXR_NOISE) ||
           FAIL(error, PF_ERROR_UNSUPPORTED,
                "its wave is not one of sfxr's four; export it as a WAV file");
}

Stream *pf__sfxr_open(Reader file, pf_error *error) {
    Parse parse = {file, .settings = {TOOL_JSFXR, .rate = SFXR_RATE}, .error = error};
    parse.settings.sliders[SFXR_VOLUME] = 0.5;
    pf_bytes text = {0};
    const Layout *layout = layout_of(&parse, &text);
    if (!layout) {
        FAIL(error, PF_ERROR_UNSUPPORTED, "is not jsfxr's link or JSON, nor as3sfxr's 24 numbers");
    }
    bool ok = layout && (layout->read ? layout->read(&parse)
                                      : FAIL(error, PF_ERROR_UNSUPPORTED,
                                             "is a sound's settings from %s, which are not read; "
                                             "export it as a WAV file",
                                             layout->unread_tool));
    pf_bytes_free(&text);
    return ok && check_settings(&parse.settings, error) ? pf__sfxr_stream(&parse.settings, error)
                                                        : NULL;
}

#else

bool pf__is_sfxr(Reader file) {
    (void)file;
    return false;
}

Stream *pf__sfxr_open(Reader file, pf_error *error) {
    (void)file;
    FAIL(error, PF_ERROR_UNSUPPORTED, "this build lacks sfxr's synthesiser");
    return NULL;
}

#endif
