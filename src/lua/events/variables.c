/* Variables, sorted by name. The first entry is a header whose value is the capacity, and unused
 * entries are zeros at the end. */
#include "lua/events/script.h"

#include "base/mistakes.h"

static int capacity_of(const pf_variables *table) { return table ? table[0].value : 0; }

static int compare(const char *a, const char *b) {
    for (; *a && ascii_lower(*a) == ascii_lower(*b); a++) {
        b++;
    }
    return (uint8_t)ascii_lower(*a) - (uint8_t)ascii_lower(*b);
}

/* The index where a name is or would go. */
static int place_of(const pf_variables *table, const char *name) {
    int low = 1;
    int high = capacity_of(table) + 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (table[middle].name[0] && compare(table[middle].name, name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool holds(const pf_variables *table, int at, const char *name) {
    return at <= capacity_of(table) && compare(table[at].name, name) == 0;
}

void pf_reset_variables(pf_variables *variables, size_t size) {
    if (size < PF_VARIABLES(1) * sizeof *variables || size % sizeof *variables != 0) {
        pf__mistake(NULL, __func__, "its size is %zu; pass sizeof the whole array", size);
    }
    memset(variables, 0, size);
    if (size >= sizeof *variables) {
        variables[0].value = (int32_t)(size / sizeof *variables - 1);
    }
}

int pf_variable(const pf_variables *variables, const char *name) {
    int at = place_of(variables, name);
    return holds(variables, at, name) ? variables[at].value : 0;
}

bool pf__store_variable(pf_variables *variables, const char *name, int value) {
    pf_variables entry = {.value = value};
    if (!name[0] || !pf__text_copy(entry.name, sizeof entry.name, name)) {
        return false;
    }
    const int last = capacity_of(variables);
    const int at = place_of(variables, name);
    if (holds(variables, at, name)) {
        variables[at].value = value;
        if (value == 0) {
            memmove(variables + at, variables + at + 1, (size_t)(last - at) * sizeof entry);
            variables[last] = (pf_variables){0};
        }
    } else if (value != 0) {
        if (last == 0 || variables[last].name[0]) {
            return false;
        }
        memmove(variables + at + 1, variables + at, (size_t)(last - at) * sizeof entry);
        variables[at] = entry;
    }
    return true;
}

bool pf_set_variable(pf_variables *variables, const char *name, int value) {
    bool ok = name && pf__store_variable(variables, name, value);
    if (!name || !name[0] || strlen(name) > PF_MAX_VARIABLE_BYTES) {
        pf__mistake(NULL, __func__, "the name '%s' must have 1 to %d bytes", name ? name : "",
                    PF_MAX_VARIABLE_BYTES);
    } else if (capacity_of(variables) == 0) {
        pf__mistake(NULL, __func__,
                    "'%s' is lost, as the table was never reset; call pf_reset_variables in init",
                    name);
    } else if (!ok) {
        pf__mistake(NULL, __func__, "'%s' is lost, as the table is full at PF_VARIABLES(%d)", name,
                    capacity_of(variables));
    }
    return ok;
}

const pf_variables *pf_variable_by_index(const pf_variables *variables, const char *prefix,
                                         int index) {
    int first = place_of(variables, prefix);
    if (index < 0 || index > capacity_of(variables) - first) {
        return NULL;
    }
    const pf_variables *entry = &variables[first + index];
    Span name = span_of(entry->name);
    return name.length > 0 && pf__span_skip(&name, prefix) ? entry : NULL;
}
