#include "formats/image/gif_lzw.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_CODES = 4096 };

struct LzwTable {
    /* The code for a string with one more index; or 0. By the index first, so that a picture of few
     * colours stays in the cache. */
    uint16_t longer[256 * MAX_CODES];
    uint32_t places[MAX_CODES]; /* of each code in that, to empty it quickly */
    struct {
        uint16_t code, length;
    } longest_runs[256];
    int first_code, next_code, code_bits;

    uint64_t waiting; /* bits that fill no word yet */
    int waiting_bits;
};

LzwTable *pf__lzw_create(void) { return calloc(1, sizeof(LzwTable)); }

static void forget_strings(LzwTable *table, int bits) {
    for (int code = table->first_code; code < table->next_code; code++) {
        table->longer[table->places[code]] = 0;
    }
    for (int index = 0; index < 256; index++) {
        table->longest_runs[index].code = (uint16_t)index;
        table->longest_runs[index].length = 1;
    }
    table->first_code = table->next_code = (1 << bits) + 2;
    table->code_bits = bits + 1;
}

static inline uint8_t *put_code(LzwTable *table, uint8_t *out, int code) {
    table->waiting |= (uint64_t)code << table->waiting_bits;
    table->waiting_bits += table->code_bits;
    for (int i = 0; i < 3; i++) {
        out[i] = (uint8_t)(table->waiting >> 8 * i);
    }
    out += table->waiting_bits / 8;
    table->waiting >>= table->waiting_bits / 8 * 8;
    table->waiting_bits %= 8;
    table->code_bits += table->next_code >= 1 << table->code_bits;
    return out;
}

void pf__lzw_pack(LzwTable *table, const uint8_t *indices, size_t count, int bits, Buffer *out) {
    enum { MAX_BYTES_TO_A_CLEAR = MAX_CODES * 3 / 2 + 16 };
    const int clear = 1 << bits;
    const uint8_t *end = indices + count;
    uint8_t codes[MAX_BYTES_TO_A_CLEAR];
    table->waiting = 0;
    table->waiting_bits = 0;
    forget_strings(table, bits);
    uint8_t *to = put_code(table, codes, clear);
    while (indices < end) {
        const uint8_t first = *indices;
        size_t run = table->longest_runs[first].length;
        bool is_run = run <= (size_t)(end - indices) && indices[run - 1] == first &&
                      (run <= 2 || memcmp(indices, indices + 1, run - 1) == 0);
        const int run_code = table->longest_runs[first].code;
        int code = is_run ? run_code : first;
        uint32_t place = 0;
        for (indices += is_run ? run : 1; indices < end; indices++) {
            place = (uint32_t)(*indices * MAX_CODES + code);
            if (!table->longer[place]) {
                break;
            }
            code = table->longer[place];
        }
        to = put_code(table, to, code);
        if (indices < end && table->next_code == MAX_CODES - 1) {
            to = put_code(table, to, clear);
            forget_strings(table, bits);
            pf__buffer_append(out, codes, (size_t)(to - codes));
            to = codes;
        } else if (indices < end) {
            if (code == run_code && *indices == first) {
                table->longest_runs[first].code = (uint16_t)table->next_code;
                table->longest_runs[first].length++;
            }
            table->places[table->next_code] = place;
            table->longer[place] = (uint16_t)table->next_code++;
        }
    }
    to = put_code(table, to, clear + 1);
    pf__buffer_append(out, codes, (size_t)(to - codes) + (table->waiting_bits > 0));
}

/* A code stands for a string that has been written before, so that is where it is copied from. */
typedef struct LzwString {
    const uint8_t *start;
    size_t length;
} LzwString;

enum { PIECE = 16 };

/* Only its last index may lie where it goes. Where there is capacity, it writes whole pieces. */
static inline void copy_string(uint8_t *to, LzwString string, size_t capacity) {
    if (string.length + PIECE > capacity) {
        for (size_t i = 0; i < string.length && i < capacity; i++) {
            to[i] = string.start[i];
        }
        return;
    }
    const uint8_t last = string.start[string.start + string.length > to ? 0 : string.length - 1];
    size_t at = 0;
    do {
        uint8_t piece[PIECE];
        memcpy(piece, string.start + at, PIECE);
        memcpy(to + at, piece, PIECE);
        at += PIECE;
    } while (at < string.length);
    to[string.length - 1] = last;
}

LzwEnd pf__lzw_unpack(const uint8_t *codes, size_t size, int bits, uint8_t *indices,
                      size_t *count) {
    const unsigned clear = 1U << bits;
    const size_t wanted = *count;
    struct {
        uint32_t start, length;
    } strings[MAX_CODES + 1];
    unsigned known = clear + 2; /* one more than the highest code that may come */
    unsigned code_bits = (unsigned)bits + 1;
    size_t done = 0;
    LzwEnd end = LZW_FULL;
    for (uint64_t at = 0; done < wanted;) {
        if (at + code_bits > (uint64_t)size * 8) {
            end = LZW_NO_MORE_CODES;
            break;
        }
        const uint8_t *three = codes + at / 8;
        const unsigned code = (unsigned)(three[0] | three[1] << 8 | three[2] << 16) >> at % 8 &
                              ((1U << code_bits) - 1);
        at += code_bits;
        size_t length = 1;
        if (code < clear) {
            indices[done] = (uint8_t)code;
        } else if (code > clear + 1 && code < known) {
            length = strings[code].length;
            copy_string(indices + done, (LzwString){indices + strings[code].start, length},
                        wanted - done);
        } else if (code == clear) {
            known = clear + 2;
            code_bits = (unsigned)bits + 1;
            continue;
        } else {
            end = code == clear + 1 ? LZW_END_CODE : LZW_WRONG_CODE;
            break;
        }
        /* The next code to be made is this string, and the first index of the one after it. */
        strings[known].start = (uint32_t)done;
        strings[known].length = (uint32_t)length + 1;
        known += known < MAX_CODES;
        code_bits += known > 1U << code_bits;
        done += length;
    }
    *count = done < wanted ? done : wanted;
    return end;
}
