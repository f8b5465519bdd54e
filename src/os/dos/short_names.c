#include "os/dos/short_names.h"

#include <ctype.h>
#include <stdio.h>

#include "base/span.h"

enum { STEM = 8, EXTENSION = 3, HASH_DIGITS = 5, SHORT_NAME_SIZE = STEM + EXTENSION + 2 };

static bool is_allowed(char letter) {
    return (unsigned char)letter > ' ' && !strchr("\"*+,./:;<=>?[\\]|", letter);
}

static bool all_allowed(Span text) {
    for (size_t i = 0; i < text.length; i++) {
        if (!is_allowed(text.text[i])) {
            return false;
        }
    }
    return true;
}

static char *put_letters(char *out, Span text, size_t limit) {
    for (size_t i = 0; i < text.length && limit > 0; i++) {
        if (is_allowed(text.text[i])) {
            *out++ = (char)toupper((unsigned char)text.text[i]);
            limit--;
        }
    }
    return out;
}

static char *put_hash(char *out, Span name) {
    uint64_t hash = 0;
    for (size_t i = 0; i < name.length; i++) {
        hash = pf_hash(&(char){ascii_lower(name.text[i])}, 1, hash);
    }
    for (int i = 0; i < HASH_DIGITS; i++, hash /= 36) {
        *out++ = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[hash % 36];
    }
    return out;
}

static void shorten(char *out, Span name) {
    size_t dot = name.length;
    for (size_t i = 0; i < name.length; i++) {
        dot = name.text[i] == '.' ? i : dot;
    }
    Span stem = {name.text, dot};
    Span extension = {name.text + dot + 1, dot < name.length ? name.length - dot - 1 : 0};
    bool fits = dot > 0 && dot <= STEM && all_allowed(stem) && all_allowed(extension);
    out = put_letters(out, stem, fits ? STEM : STEM - HASH_DIGITS);
    out = fits ? out : put_hash(out, name);
    char *end = put_letters(out + 1, extension, EXTENSION);
    *out = '.';
    *(end > out + 1 ? end : out) = 0;
}

bool pf__dos_short_path(char out[DOS_PATH_SIZE], const char *from, const char *path) {
    enum { DRIVE = 2 };
    path += path[0] && path[1] == ':' ? DRIVE : 0;
    bool is_from_root = path[0] == '/' || path[0] == '\\' || strlen(from) <= DRIVE + 1;
    size_t length = is_from_root ? DRIVE : strlen(from);
    memcpy(out, from, length);
    out[length] = 0;
    for (; *path; path += *path != 0) {
        Span name = {path, strcspn(path, "/\\")};
        path += name.length;
        if (name.length == 2 && memcmp(name.text, "..", 2) == 0) {
            while (length > DRIVE && out[--length] != '\\') {
            }
        } else if (name.length > 1 || (name.length == 1 && name.text[0] != '.')) {
            char part[SHORT_NAME_SIZE];
            shorten(part, name);
            length += (size_t)snprintf(out + length, DOS_PATH_SIZE - length, "\\%s", part);
        }
        if (length >= DOS_PATH_SIZE) {
            return false;
        }
    }
    snprintf(out + length, DOS_PATH_SIZE - length, "%s", length == DRIVE ? "\\" : "");
    return true;
}
