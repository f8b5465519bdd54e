#include "base/mistakes.h"

#include <string.h>

#include "base/error.h"

void pf__mistake(Mistakes *mistakes, const char *call, const char *format, ...) {
    if (!mistakes || !mistakes->report || mistakes->count == MAX_MISTAKES) {
        return;
    }
    pf_error mistake;
    va_list arguments;
    va_start(arguments, format);
    pf__error_set_va(&mistake, PF_ERROR_ARGUMENT, 0, format, arguments);
    va_end(arguments);
    pf__error_name(&mistake, call);
    uint64_t hash = pf_hash(mistake.message, strlen(mistake.message), 0);
    for (int i = 0; i < mistakes->count; i++) {
        if (mistakes->seen[i] == hash) {
            return;
        }
    }
    mistakes->seen[mistakes->count++] = hash;
    mistakes->report(mistakes->context, mistake.message);
}
