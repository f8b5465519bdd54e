/* The ledger has a line for each file written: four hashes in hex, and a path for messages.
 *
 *     CONTENT PLACE FIRST LAST SOURCE
 *
 * FIRST and LAST are of the paths from the output to its first and last source. An output is thus
 * still known when its project has moved, or when a list of sources has grown. Lines are only
 * appended, so that jobs may run side by side, and one that cannot be read is skipped. */
#include "cli/ledger.h"

#include <inttypes.h>
#include <stdlib.h>

#include <pageflip/files.h>

#include "os/system.h"

#define LEDGER_NAME "pageflip-outputs-1"

enum { MAX_LEDGER_BYTES = 8 << 20, LINE_START_BYTES = 4 * 17 };

typedef struct LedgerEntry {
    uint64_t content, place, first, last;
    Span source;
} LedgerEntry;

uint64_t hash_of_content(const char *path) {
    FILE *stream = pf__file_open(path, NULL);
    if (!stream) {
        return 1;
    }
    uint64_t hash = 0;
    uint8_t piece[1 << 16];
    while (!feof(stream) && !ferror(stream)) {
        size_t size = fread(piece, 1, sizeof piece, stream);
        hash = size > 0 ? pf_hash(piece, size, hash) | 2 : hash;
    }
    hash = ferror(stream) ? 1 : hash;
    fclose(stream);
    return hash;
}

static uint64_t hash_source(const Ledger *ledger, const char *output, int source) {
    Path relative = path_take(pf__path_between(output, ledger->sources.names[source]));
    return text_hash(relative.text, text_hash(ledger->recipe, 0));
}

/* A pipe's real path differs from run to run. */
bool ledger_add_source(Ledger *ledger, const char *path, pf_error *error) {
    bool is_pipe = pf__path_kind(path) == PATH_OTHER;
    return pf__names_add(&ledger->sources, pf__format("%s", is_pipe ? path : path_real(path).text),
                         error);
}

/* ---- Reading ---- */

static Path ledger_path(void) {
    Path folder = path_take(pf__user_data_folder());
    return folder.text[0] ? path_of("%s/" LEDGER_NAME, folder.text) : folder;
}

/* An entry starts with its content's hash, so this orders entries too. */
static int compare_hashes(const void *a, const void *b) {
    uint64_t left = *(const uint64_t *)a;
    uint64_t right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

static bool read_entry(Span line, LedgerEntry *entry) {
    uint64_t *hashes[] = {&entry->content, &entry->place, &entry->first, &entry->last};
    for (int i = 0; i < PF_COUNT(hashes); i++) {
        Span word = pf__span_cut(&line, ' ');
        if (!line.text || word.length != 16 || !pf__span_hex(word, hashes[i])) {
            return false;
        }
    }
    entry->source = line;
    return true;
}

static void read_ledger(Ledger *ledger) {
    ledger->is_read = true;
    ledger->text = pf_file_read(ledger_path().text, NULL);
    size_t capacity = ledger->text.size / LINE_START_BYTES + 1;
    ledger->entries = calloc(capacity, sizeof *ledger->entries);
    ledger->places = calloc(capacity, sizeof *ledger->places);
    if (!ledger->entries || !ledger->places) {
        return;
    }
    for (Span rest = {(const char *)ledger->text.data, ledger->text.size}; rest.length > 0;) {
        LedgerEntry entry;
        if (read_entry(pf__span_cut(&rest, '\n'), &entry)) {
            ledger->places[ledger->count] = entry.place;
            ledger->entries[ledger->count++] = entry;
        }
    }
    qsort(ledger->entries, ledger->count, sizeof *ledger->entries, compare_hashes);
    qsort(ledger->places, ledger->count, sizeof *ledger->places, compare_hashes);
}

static size_t first_entry_from(const Ledger *ledger, uint64_t content) {
    size_t low = 0;
    for (size_t high = ledger->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (ledger->entries[middle].content < content) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Origin ledger_origin(Ledger *ledger, const char *path) {
    uint64_t content =
        !ledger->force && pf__path_kind(path) == PATH_FILE ? hash_of_content(path) : 0;
    if (content == 0) {
        return (Origin){ORIGIN_NONE};
    }
    if (!ledger->is_read) {
        read_ledger(ledger);
    }
    Path real = path_real(path);
    uint64_t place = text_hash(real.text, 0);
    size_t first = first_entry_from(ledger, content);
    size_t end = first;
    for (int i = 0; i < ledger->sources.count; i++) {
        uint64_t source = hash_source(ledger, real.text, i);
        for (end = first; end < ledger->count && ledger->entries[end].content == content; end++) {
            if (ledger->entries[end].first == source || ledger->entries[end].last == source) {
                return (Origin){ORIGIN_SAME};
            }
        }
    }
    if (end > first) {
        while (first + 1 < end && ledger->entries[first].place != place) {
            first++;
        }
        Span source = ledger->entries[first].source;
        return (Origin){ORIGIN_OTHER, path_of("%.*s", (int)source.length, source.text)};
    }
    bool was_written = ledger->count > 0 &&
                       bsearch(&place, ledger->places, ledger->count, sizeof place, compare_hashes);
    return (Origin){was_written ? ORIGIN_CHANGED : ORIGIN_UNKNOWN};
}

bool origin_is_rival(const Origin *origin) {
    return origin->kind == ORIGIN_OTHER && pf__path_kind(origin->source.text) != PATH_MISSING;
}

bool origin_refuse(Job *job, const char *path, const Origin *origin) {
    const char *why = origin->kind == ORIGIN_OTHER     ? "was made by another command, from "
                      : origin->kind == ORIGIN_CHANGED ? "has been changed since it was made"
                                                       : "is there already";
    return FAIL_FILE(job, path, PF_ERROR_ARGUMENT,
                     "%s%.160s; name another output, or give --force to replace it", why,
                     origin->source.text);
}

/* ---- Writing ---- */

void ledger_note(Ledger *ledger, const char *path) {
    if (pf__path_kind(path) != PATH_FILE) {
        return;
    }
    Path real = path_real(path);
    const char *source = ledger->sources.names[0];
    pf__buffer_printf(
        &ledger->added, "%016" PRIx64 " %016" PRIx64 " %016" PRIx64 " %016" PRIx64 " %.*s\n",
        hash_of_content(path), text_hash(real.text, 0), hash_source(ledger, real.text, 0),
        hash_source(ledger, real.text, ledger->sources.count - 1), (int)strcspn(source, "\r\n"),
        source);
}

static void forget_older_half(const char *path) {
    FileStatus status;
    bool is_full = pf__system_status(path, &status) && status.size > MAX_LEDGER_BYTES;
    pf_bytes text = is_full ? pf_file_read(path, NULL) : (pf_bytes){0};
    if (text.data) {
        pf_file_write(path, text.data + text.size / 2, text.size - text.size / 2, NULL);
    }
    pf_bytes_free(&text);
}

static void store(const Buffer *lines) {
    Path path = ledger_path();
    Path folder = path_take(pf__path_folder(path.text));
    forget_older_half(path.text);
    FILE *stream = pf__folder_make(folder.text, NULL) ? pf__system_open(path.text, "ab") : NULL;
    if (stream) {
        /* In one piece, so that another job's lines do not land in the midst of these. */
        setvbuf(stream, NULL, _IONBF, 0);
        fwrite(lines->data, 1, lines->size, stream);
        fclose(stream);
    }
}

void ledger_close(Ledger *ledger) {
    if (ledger->added.size > 0) {
        store(&ledger->added);
    }
    pf__names_free(&ledger->sources);
    pf__buffer_free(&ledger->added);
    pf_bytes_free(&ledger->text);
    free(ledger->entries);
    free(ledger->places);
    *ledger = (Ledger){0};
}
