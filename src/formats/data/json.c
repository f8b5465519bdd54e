/* JSON through cJSON. That knows nothing of comments, trailing commas or lines, so the text is
 * tidied before it and followed alongside it. */
#include "formats/data/data.h"

#include <errno.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/mistakes.h"
#include "base/span.h"

#if PF_HAVE_CJSON

#include <cJSON.h>

static size_t string_length(const char *quote) {
    size_t length = 1;
    while (quote[length] && quote[length] != '"') {
        length += quote[length] == '\\' && quote[length + 1] ? 2 : 1;
    }
    return length + (quote[length] != 0);
}

static size_t comment_length(const char *at) {
    if (at[0] == '/' && at[1] == '/') {
        return strcspn(at, "\r\n");
    }
    if (at[0] != '/' || at[1] != '*') {
        return 0;
    }
    const char *end = strstr(at + 2, "*/");
    return end ? (size_t)(end + 2 - at) : strlen(at);
}

/* Turns comments and trailing commas into spaces, so that all else keeps its place. */
static void tidy(char *at) {
    char *comma = NULL;
    while (*at) {
        size_t comment = comment_length(at);
        for (size_t i = 0; i < comment; i++) {
            at[i] = (char)(at[i] == '\r' || at[i] == '\n' ? at[i] : ' ');
        }
        if (comma && (*at == '}' || *at == ']')) {
            *comma = ' ';
        }
        if (!strchr(" \t\r\n", *at)) {
            comma = *at == ',' ? at : NULL;
        }
        at += *at == '"' ? string_length(at) : 1;
    }
}

typedef struct Follower {
    const char *at;
    int line;
} Follower;

static void follow(Follower *follower, size_t length) {
    for (const char *end = follower->at + length; follower->at < end; follower->at++) {
        follower->line +=
            *follower->at == '\n' || (*follower->at == '\r' && follower->at[1] != '\n');
    }
}

/* Steps over the next key or value, or into it if it has others inside. Returns its line. */
static int follow_token(Follower *follower) {
    while (*follower->at &&
           ((unsigned char)*follower->at <= ' ' || strchr(",:]}", *follower->at))) {
        follow(follower, 1);
    }
    int line = follower->line;
    const char *at = follower->at;
    if (*at == '"') {
        follow(follower, string_length(at));
    } else {
        follow(follower, *at == '{' || *at == '[' ? 1 : strcspn(at, " \t\r\n,]}"));
    }
    return line;
}

static pf_data_kind kind_of(const cJSON *json) {
    if (cJSON_IsObject(json)) {
        return PF_DATA_OBJECT;
    }
    if (cJSON_IsArray(json)) {
        return PF_DATA_LIST;
    }
    if (cJSON_IsString(json)) {
        return PF_DATA_TEXT;
    }
    if (cJSON_IsNumber(json)) {
        return PF_DATA_NUMBER;
    }
    return cJSON_IsBool(json) ? PF_DATA_BOOL : PF_DATA_NONE;
}

static bool build(pf_data *value, const cJSON *json, Follower *follower) {
    value->kind = kind_of(json);
    value->number = value->kind == PF_DATA_BOOL ? cJSON_IsTrue(json) : json->valuedouble;
    value->line = follow_token(follower);
    if (json->string) {
        follow_token(follower);
        value->key = pf__span_copy(span_of(json->string));
    }
    if (value->kind == PF_DATA_TEXT) {
        value->text = pf__span_copy(span_of(json->valuestring));
    }
    if ((json->string && !value->key) || (value->kind == PF_DATA_TEXT && !value->text)) {
        return false;
    }
    for (const cJSON *child = json->child; child; child = child->next) {
        pf_data *item = pf__data_add(value);
        if (!item || !build(item, child, follower)) {
            return false;
        }
    }
    return true;
}

static bool fail_syntax(const char *text, const char *stop, pf_error *error) {
    Span before = {text, (size_t)(stop - text)};
    bool at_end = pf__span_trim(span_of(stop)).length == 0;
    while (at_end && before.length > 0 && (unsigned char)text[before.length - 1] <= ' ') {
        before.length--;
    }
    Follower follower = {text, 1};
    follow(&follower, before.length);
    if (at_end) {
        return FAIL_AT(error, follower.line, "%s",
                       before.length ? "ends before its last bracket is closed" : "is empty");
    }
    const char *start = stop;
    while (start > text && stop - start < 30 && !strchr("\r\n", start[-1])) {
        start--;
    }
    Span shown = pf__span_trim((Span){start, (size_t)(stop - start) + strcspn(stop, "\r\n")});
    return FAIL_AT(error, follower.line,
                   "is not valid JSON at '%.*s'; is a comma, quote or bracket missing?",
                   SPAN_ARGS(shown));
}

static bool parse(pf_data *root, char *text, pf_error *error) {
    tidy(text);
    const char *stop = text;
    errno = 0;
    cJSON *json = cJSON_ParseWithOpts(text, &stop, true);
    if (!json) {
        return errno == ENOMEM ? FAIL_MEMORY(error) : fail_syntax(text, stop, error);
    }
    bool ok = build(root, json, &(Follower){text, 1}) || FAIL_MEMORY(error);
    cJSON_Delete(json);
    return ok;
}

#else

static bool parse(pf_data *root, char *text, pf_error *error) {
    (void)root, (void)text;
    return FAIL(error, PF_ERROR_UNSUPPORTED, "cannot be read: this build has no cJSON");
}

#endif

static pf_data *decode(const void *bytes, size_t size, const char *name, pf_error *error) {
    name = name ? name : "JSON";
    Lines lines;
    if (!pf__lines_open(&lines, bytes, size, error)) {
        FAIL_IN(error, name);
        return NULL;
    }
    char *text = pf__span_copy(lines.rest);
    pf_data *root = calloc(1, sizeof *root);
    if (root) {
        root->file = calloc(1, sizeof *root->file + strlen(name) + 1);
    }
    bool ok = text && root && root->file ? parse(root, text, error) : FAIL_MEMORY(error);
    free(text);
    if (!ok) {
        FAIL_IN(error, name);
        pf_data_destroy(root);
        return NULL;
    }
    memcpy(root->file->name, name, strlen(name) + 1);
    return root;
}

pf_data *pf_data_decode(const void *bytes, size_t size, const char *name, pf_error *error) {
    pf_error failure;
    pf_data *root = decode(bytes, size, name, &failure);
    if (!root) {
        pf__doubt_failure(__func__, &failure, error);
    }
    return root;
}
