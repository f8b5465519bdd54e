/* The descriptions in tables.c, which scripts/make_lua_kit.py writes. They say enough of each C
 * type and call for the rest of this folder to convert its values. Names are offsets into
 * pf__kit_names, and members are places in pf__kit_members. */
#ifndef PF_LUA_KIT_TABLES_H
#define PF_LUA_KIT_TABLES_H

#include "lua/kit/own_calls.h"
#include "lua/kit/table_rows.h"

#if PF_HAVE_LUA
#include "lua/core/lua_api.h"

/* A member has one shape, and any of the flags after those. */
enum {
    KIT_VALUE,
    KIT_POINTER,
    KIT_LIST,     /* a pointer to many; in a struct, `extra` is the offset of any count */
    KIT_ARRAY,    /* `extra` is its length */
    KIT_OUT,      /* a parameter that is a result in Lua */
    KIT_OUT_LIST, /* the call returns how many there are */
    KIT_SHAPE = 7,
    KIT_NIL = 8,      /* it may be left out, and is then NULL or zero */
    KIT_DEFAULT = 16, /* it is then `extra`, or points to zeros */
    KIT_READ_ONLY = 32,
    KIT_WRITTEN = 64 /* a pointer that is not const */
};

/* A field, a parameter or a result. */
typedef struct KitMember {
    uint16_t name;
    uint8_t type, flags;
    uint16_t offset, extra;
} KitMember;

typedef struct KitType {
    const struct KitForm *form;
    uint32_t size;
    uint32_t tag; /* that starts its userdata, and follows from its name; 0 if it has none */
    uint16_t name;
    uint16_t first, count; /* of its members; or of an enum's constants */
    uint8_t lead; /* the fields that may be so many arguments; or the prefix of an enum's names */
} KitType;

enum {
    KIT_UPDATE = 1,  /* draw may not call it */
    KIT_MAKES = 2,   /* an asset */
    KIT_AMENDS = 4,  /* the asset that it is given */
    KIT_CHANGES = 8, /* a level's tiles */
    KIT_HEARD = 32,  /* only from init on */
    KIT_FILLS = 16   /* a parameter that is its result in Lua */
};

typedef struct KitBinding {
    uint16_t name;
    uint16_t first; /* its result, which its parameters follow */
    uint8_t count, flags;
    uint8_t format_at;  /* the argument that is a format, from 1; or 0 */
    uint8_t point_at;   /* the one at which a point will do for two numbers; or 0 */
    uint8_t variant_at; /* the argument that, if a table, makes it the call `variant`; or 0 */
    uint8_t self;       /* the type that has it as a method, if `method` is not 0 */
    uint16_t variant, method;
} KitBinding;

typedef struct KitConstant {
    uint16_t name;
    int32_t value;
} KitConstant;

typedef struct KitAbsence {
    const char *reason;
    const char *names; /* each followed by a space */
} KitAbsence;

/* How the values of some types are converted. Any member may be NULL. */
typedef struct KitForm {
    void (*read)(KitCall *call, const KitType *type, int index, void *out);
    void (*push)(KitCall *call, const KitType *type, const void *value);
    /* For a pointer; by default it is to a copy from `read`. */
    void *(*point)(KitCall *call, const KitType *type, int index, bool is_written);
    /* For a parameter that Lua does not give. */
    void *(*supply)(KitCall *call, bool is_written);
    /* For the object at 1: pushes the value of the key at 2, or sets it to that at 3. False for a
     * key that it leaves to the type's members. */
    bool (*get)(KitCall *call, const KitType *type);
    bool (*set)(KitCall *call, const KitType *type);
    /* Whether bytes from a file, at least the type's size of them, are safe. */
    bool (*accepts)(void *bytes, size_t size);
    bool is_asset;
} KitForm;

#define KIT_DECLARE_FORM(name) extern const KitForm pf__kit_##name;
KIT_FORMS(KIT_DECLARE_FORM)

extern const char *const pf__kit_names;
extern const KitConstant pf__kit_constants[];
extern const KitMember pf__kit_members[];
extern const KitType pf__kit_types[];
extern const KitBinding pf__kit_bindings[];
extern const KitAbsence pf__kit_absences[]; /* ends with a zeroed one, as does the next */
extern const luaL_Reg pf__kit_runtime_calls[];

/* Each of `arguments` is the pointer that the call takes, or points to the value. */
void pf__kit_invoke(int binding, void **arguments, void *result);

#define KIT_TYPE(name) (&pf__kit_types[KIT_TYPE_##name])
#define KIT_NAME(item) (pf__kit_names + (item)->name)
#endif

#endif
