#include "support/support.h"

#include <ftw.h>
#include <sys/stat.h>

static char scratch[256];

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("\"%s\" is not in \"%s\"", part, text);
    }
}

const char *scratch_path(const char *name) {
    static char paths[16][1024];
    static int next;
    if (!scratch[0]) {
        const char *temporary = getenv("TMPDIR");
        snprintf(scratch, sizeof scratch, "%s/pageflip-XXXXXX", temporary ? temporary : "/tmp");
        assert_non_null(mkdtemp(scratch));
    }
    char *path = paths[next++ % PF_COUNT(paths)];
    snprintf(path, sizeof paths[0], "%s/%s", scratch, name);
    return path;
}

static void write_whole(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

const char *scratch_file(const char *name, const void *bytes, size_t size) {
    const char *path = scratch_path(name);
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        char folder[1024];
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        mkdir(folder, 0777);
    }
    write_whole(path, bytes, size);
    const char *kept = getenv("PF_KEEP_FILES"); /* as seeds for scripts/fuzz */
    if (kept) {
        char copy[1024];
        snprintf(copy, sizeof copy, "%s/%x", kept, (unsigned)pf_hash(bytes, size, 0));
        write_whole(copy, bytes, size);
    }
    return path;
}

const char *scratch_text(const char *name, const char *text) {
    return scratch_file(name, text, strlen(text));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int remove_scratch(void **state) {
    (void)state;
    return scratch[0] ? nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS) : 0;
}
