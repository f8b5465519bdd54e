/* One call from Lua, and what the files of this folder share.
 *
 * No Lua code runs between the first argument being read and the C call returning. So a pointer
 * into a string or userdata that the arguments lead to stays good, as does scratch memory. */
#ifndef PF_LUA_KIT_CALL_H
#define PF_LUA_KIT_CALL_H

#include "base/arena.h"
#include "base/near_name.h"
#include "lua/game/host.h"
#include "lua/kit/tables.h"

enum { KIT_MAX_TARGETS = 8, KIT_MAX_PARAMETERS = 10, KIT_FIRST_SCRATCH = 32 << 10 };

/* An asset as this app has it. */
typedef struct KitMade {
    uint64_t key; /* 0 for a free place */
    uint32_t id;
    const KitType *type;
    void *item; /* for what has no handle */
    bool is_generated;
} KitMade;

/* What lies outside the heap. None of it may change what a game computes. */
typedef struct Kit {
    KitMade *made; /* a hash table */
    uint32_t made_mask, made_count;
    size_t generated_bytes;

    pf_canvas targets[KIT_MAX_TARGETS]; /* of pf.draw_on's grids */
    pf_scene *scene;
    const uint8_t *scene_pixels;
    int scene_tick;

    size_t scratch_used;
    Arena more_scratch;
    max_align_t scratch[KIT_FIRST_SCRATCH / sizeof(max_align_t)];
} Kit;

struct KitCall {
    lua_State *lua;
    LuaHost *host;
    Kit *kit;
    const char *name; /* of the call, or of the type whose field is being set */
    const char *what; /* the parameter or field that is being read */
    int item;         /* its place in a list, from 1; or 0 */
    int top;          /* the last argument */
    int flags;        /* of its binding */
    int count;        /* of the latest list */
    int source;       /* the first argument that is an asset; or 0 */
    bool is_within;   /* another call has made it, not the game */
    pf_error *error;
    const char *asset_name; /* for one that is being made */
};

typedef struct KitArguments {
    void *all[KIT_MAX_PARAMETERS]; /* for pf__kit_invoke */
    int numbers[KIT_MAX_PARAMETERS];
} KitArguments;

/* Keys of the registry. Metatables and assets' names have one for each type. */
enum { KEY_FORMAT = -1, KEY_TARGETS = -100, KEY_METATABLES = -1000, KEY_NAMES = -2000 };

static inline const KitType *type_of_member(const KitMember *member) {
    return &pf__kit_types[member->type];
}
static inline const KitMember *members_of(const KitType *type) {
    return &pf__kit_members[type->first];
}
static inline int number_of_type(const KitType *type) { return (int)(type - pf__kit_types); }

/* One converter serves both the calls that only read and those that write. */
static inline void *without_const(const void *pointer) {
    return (union {
               const void *given;
               void *plain;
           }){pointer}
        .plain;
}

/* ---- call.c ---- */

Kit *pf__kit_attach(lua_State *lua);
/* For a function that Lua has called. It frees the scratch memory of the call before. */
static inline KitCall begin_call(lua_State *lua, const char *name) {
    LuaHost *host = lua_host(lua);
    Kit *kit = host->kit ? host->kit : pf__kit_attach(lua);
    kit->scratch_used = 0;
    if (kit->more_scratch.blocks) {
        pf__arena_free(&kit->more_scratch);
    }
    return (KitCall){lua, host, kit, name, .top = lua_gettop(lua)};
}

/* Every function of `pf`, with its binding's number as an upvalue. */
int pf__kit_enter(lua_State *lua);
/* The same for one of them, in a third of the time: see bulk.c. */
int pf__kit_enter_draw_image(lua_State *lua);
/* From within a call, replaces so many values on top by what a binding makes of them. */
void pf__kit_call_within(KitCall *call, int binding, int count);
void pf__kit_read_arguments(KitCall *call, const KitBinding *binding, KitArguments *read);
/* Raises whatever failure the C call has reported. */
void pf__kit_check_outcome(KitCall *call);
/* Zeroed, and good until the next call from Lua. */
void *pf__kit_scratch(KitCall *call, size_t count, size_t size);

/* "pf.NAME: MESSAGE", and "pf.NAME: `WHAT` MESSAGE". */
_Noreturn void pf__kit_fail(const KitCall *call, const char *format, ...) PF_PRINTF(2);
_Noreturn void pf__kit_refuse(const KitCall *call, const char *format, ...) PF_PRINTF(2);
/* `wanted` is such as "a number". */
_Noreturn void pf__kit_mismatch(const KitCall *call, int index, const char *wanted);
_Noreturn void pf__kit_not_a(const KitCall *call, int index, const KitType *type);

static inline bool is_in_play(const KitCall *call) { return call->host->phase >= PHASE_UPDATE; }

/* ---- scalars.c ---- */

enum { KIT_MAX_SMALL = 16384 };

double pf__kit_read_number(KitCall *call, int index);
int pf__kit_read_int(KitCall *call, int index);
const char *pf__kit_read_text(KitCall *call, int index);
/* As an integer, if it is whole. */
void pf__kit_push_number(lua_State *lua, double number);

/* ---- structs.c ---- */

/* `out` is where the member itself is. */
void pf__kit_read_member(KitCall *call, const KitMember *member, int index, void *out);
void pf__kit_push_member(KitCall *call, const KitMember *member, const void *value);
void pf__kit_read_struct(KitCall *call, const KitType *type, int index, void *out);
void pf__kit_push_struct(KitCall *call, const KitType *type, const void *value);
void pf__kit_read_loose(KitCall *call, const KitType *type, int index, void *out);
void *pf__kit_point_to(KitCall *call, const KitMember *member, int index);
/* The items, with a zeroed one after them. It sets the call's `count`. */
void *pf__kit_read_list(KitCall *call, const KitType *type, int index);
/* Of such a list; 0 for NULL. */
int pf__kit_list_length(const void *items);
/* How many items a table has before its first nil. */
int pf__kit_count_items(KitCall *call, int index);
void pf__kit_push_list(KitCall *call, const KitType *type, const void *items, int count);
/* Pushes a field of a table, of its class or of an object, and returns its Lua type. */
int pf__kit_get_field(KitCall *call, int index, const char *name);
/* NULL if it has none. */
const KitMember *pf__kit_find_member(const KitType *type, const char *name);

/* ---- objects.c ---- */

/* The start of every userdata. */
typedef struct KitHeader {
    uint32_t tag, unused;
} KitHeader;

/* The bytes after its header; NULL unless the value is of that type. */
static inline void *object_at(lua_State *lua, int index, const KitType *type) {
    KitHeader *header = lua_touserdata(lua, index);
    return header && lua_rawlen(lua, index) >= sizeof *header && header->tag == type->tag
               ? header + 1
               : NULL;
}
static inline size_t object_size(lua_State *lua, int index) {
    return (size_t)lua_rawlen(lua, index) - sizeof(KitHeader);
}
static inline void *checked_object(KitCall *call, int index, const KitType *type) {
    void *bytes = object_at(call->lua, index, type);
    if (!bytes) {
        pf__kit_not_a(call, index, type);
    }
    return bytes;
}

/* Pushes a zeroed one. */
void *pf__kit_new_object(lua_State *lua, const KitType *type, size_t size, int user_values);
/* NULL if the value is none of the kit's objects. */
const KitType *pf__kit_type_at(lua_State *lua, int index);
/* The object that is a user value of another; NULL if that is not of the type. It pushes nothing.
 */
void *pf__kit_part_of(lua_State *lua, int index, int slot, const KitType *type, size_t *size);
/* Gives it a new one. */
void *pf__kit_new_part(lua_State *lua, int index, int slot, const KitType *type, size_t size);
/* Pushes the table that is a user value, which it makes if need be. */
void pf__kit_push_table_of(lua_State *lua, int index, int slot);
/* Pushes a field of the object at `index`; false, with nothing pushed, if it has none. */
bool pf__kit_push_field(KitCall *call, const KitType *type, int index, const char *name);
void pf__kit_read_object(KitCall *call, const KitType *type, int index, void *out);
void pf__kit_push_object(KitCall *call, const KitType *type, const void *value);
void *pf__kit_point_to_object(KitCall *call, const KitType *type, int index, bool is_written);
/* With `pf` on top. */
void pf__kit_make_metatables(lua_State *lua);

/* ---- assets.c ---- */

/* The bytes of an asset's object. */
typedef struct KitAsset {
    uint64_t key;  /* a hash of its recipe */
    uint32_t id;   /* of a part of what that makes, such as a world's room; else 0 */
    int32_t frame; /* or a module's sample */
} KitAsset;

/* Its user values. All but the first are only for levels, worlds and towns. */
enum {
    SLOT_RECIPE = 1,
    SLOT_CHANGES,  /* or the world or town that keeps them */
    SLOT_CONTENTS, /* a level's platforms; the levels of a world or town */
    SLOT_STATE,    /* a level's doors; a town's people */
    LEVEL_SLOTS = SLOT_STATE
};

static inline KitMade *place_of_key(const Kit *kit, uint64_t key) {
    uint32_t at = (uint32_t)(key >> 1) & kit->made_mask;
    while (kit->made[at].key != key && kit->made[at].key) {
        at = (at + 1) & kit->made_mask;
    }
    return &kit->made[at];
}

static inline const KitMade *find_made(const Kit *kit, uint64_t key) {
    const KitMade *made = kit->made ? place_of_key(kit, key) : NULL;
    return made && made->key ? made : NULL;
}

int pf__kit_make(KitCall *call, const KitBinding *binding);
void pf__kit_note_amendment(KitCall *call, const KitBinding *binding);
/* The asset at an index, where a name is replaced by what it stands for. The app then has it. Its
 * `id` is that of the part. */
KitMade pf__kit_asset_at(KitCall *call, const KitType *type, int index, int32_t *frame);
/* Pushes an asset that shares the recipe of the one at `index`. */
void pf__kit_push_relative(KitCall *call, const KitType *type, int index, uint32_t id, int frame);
void pf__kit_forget_assets(Kit *kit);

/* ---- colors.c, grids.c, levels.c, people.c ---- */

pf_palette *pf__kit_palette_in_use(KitCall *call, bool is_written);
static inline uint8_t *bytes_of_grid(const KitGrid *grid) { return without_const(grid + 1); }
/* Those of the level, world or town at an index, with room for so many more; or NULL. */
pf_changes *pf__kit_changes_of(KitCall *call, int index, size_t room);

#endif
