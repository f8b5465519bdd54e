#include "base/accents.h"

#include "base/compositions.h"
#include "base/span.h"
#include "base/utf8.h"

/* The accents of Latin, Greek and Cyrillic, of which a letter may have several. */
enum { FIRST_MARK = 0x300, LAST_ACCENT = 0x36F };

/* A Korean syllable is a leading consonant, a vowel and perhaps a trailing consonant. */
enum {
    SYLLABLES = 0xAC00,
    LEADS = 0x1100,
    VOWELS = 0x1161,
    TRAILS = 0x11A7, /* the first stands for none */
    LEAD_COUNT = 19,
    VOWEL_COUNT = 21,
    TRAIL_COUNT = 28
};

/* These return 0 if the two do not make one character. */
static uint32_t syllable_of(uint32_t first, uint32_t second) {
    if (first - LEADS < LEAD_COUNT && second - VOWELS < VOWEL_COUNT) {
        return SYLLABLES + ((first - LEADS) * VOWEL_COUNT + second - VOWELS) * TRAIL_COUNT;
    }
    bool is_open = first - SYLLABLES < LEAD_COUNT * VOWEL_COUNT * TRAIL_COUNT &&
                   (first - SYLLABLES) % TRAIL_COUNT == 0;
    return is_open && second > TRAILS && second < TRAILS + TRAIL_COUNT ? first + second - TRAILS
                                                                       : 0;
}

static uint32_t composite_of(uint32_t letter, uint32_t mark) {
    for (int at = 0; mark >= FIRST_MARK && at < PF_COUNT(compositions);) {
        bool is_wanted = compositions[at] == mark;
        int end = at + 2 + 2 * compositions[at + 1];
        uint16_t base = 0;
        uint16_t composite = 0;
        for (at += 2; is_wanted && at < end; at += 2) {
            base = (uint16_t)(base + compositions[at]);
            composite = (uint16_t)(composite + compositions[at + 1]);
            if (base == letter) {
                return composite;
            }
        }
        at = end;
    }
    return syllable_of(letter, mark);
}

char *pf__compose_accents(char *text) {
    if (!text) {
        return NULL;
    }
    uint32_t letter = 0;
    char *letter_start = text; /* marks that did not join it lie between its end and `end` */
    char *letter_end = text;
    char *end = text;
    for (Span rest = span_of(text); rest.length > 0;) {
        const char *start = rest.text;
        uint32_t code = pf__utf8_next(&rest);
        size_t size = (size_t)(rest.text - start);
        bool is_accent = code >= FIRST_MARK && code <= LAST_ACCENT;
        uint32_t composite = is_accent || letter_end == end ? composite_of(letter, code) : 0;
        if (composite) {
            char bytes[4];
            size_t between = (size_t)(end - letter_end);
            size = utf8_encode(composite, bytes);
            memmove(letter_start + size, letter_end, between);
            letter_end = (char *)memcpy(letter_start, bytes, size) + size;
            end = letter_end + between;
            letter = composite;
            continue;
        }
        memmove(end, start, size);
        end += size;
        if (!is_accent) {
            letter = code;
            letter_start = end - size;
            letter_end = end;
        }
    }
    *end = 0;
    return text;
}
