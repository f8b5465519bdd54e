#include "os/file_times.h"

#include "base/span.h"
#include "os/system.h"

bool pf__file_is_older(const char *a, const char *b) {
    FileStatus first;
    FileStatus second;
    if (!pf__system_status(a, &first) || !pf__system_status(b, &second)) {
        return false;
    }
    int unit = first.written[0] == second.written[0];
    return first.written[unit] < second.written[unit];
}

uint64_t pf__file_stamp(const char *path, uint64_t seed) {
    FileStatus status;
    pf__system_status(path, &status);
    return pf_hash(&status, sizeof status, text_hash(path, seed));
}
