/* The hash of a game: a walk from its globals, modules and files' locals, through tables, closures,
 * kit objects and paused coroutines.
 *
 * It is a sum, so that no order of keys shows in it. An object that the files made as they loaded
 * is known by the path to it, and adds a term for each of its slots. The sum at that time is taken
 * off, so functions and constants cancel out, and a replay outlasts edits that do not change play.
 * Any other object is known by its own slots, and each link to it adds a term too.
 *
 * Replays hold these hashes, so what is summed must never change. */
#include "lua/game/lua_game.h"

#if PF_HAVE_LUA
#include "lua/game/runtime.h"

#include <stdlib.h>

enum {
    NO_NODE = -1,
    MAX_DEPTH = 32, /* deeper objects wait in a list */
    MIN_BLOCK = 32, /* of an object or an upvalue */
    BYTES_PER_VALUE = 32,
    KNOWN_TEXTS = 256,
    /* The keys of slots that have none in Lua. */
    METATABLE_KEY = 1,
    BYTES_KEY,
    STATUS_KEY,
    FIRST_NUMBERED_KEY
};

typedef struct Node {
    const void *block;
    uint64_t id;
    int last_edge, depth; /* while naming */
} Node;

typedef struct Edge {
    uint64_t key;
    int from, to;
    int previous; /* from the same node */
    bool is_path; /* its key is no object */
} Edge;

typedef struct Walk {
    lua_State *lua;
    const Heap *heap;
    Node *nodes;
    Edge *edges;
    int *places; /* for each MIN_BLOCK of the heap, 1 more than the node there; or 0 */
    int node_count, node_capacity, edge_count, edge_capacity, place_count;
    int depth, waiting, waiting_count; /* the second is the list's place on the stack */
    size_t values, max_values;
    uint64_t sum;
    struct {
        const char *text;
        uint64_t hash;
    } texts[KNOWN_TEXTS];
} Walk;

void pf__walk_free(Walk *walk) {
    if (walk) {
        free(walk->nodes);
        free(walk->edges);
        free(walk->places);
        free(walk);
    }
}

static uint64_t mix(uint64_t a, uint64_t b) {
    a = (a ^ a >> 32) * 0xD1B54A32D192ED03U + b;
    a = (a ^ a >> 29) * 0x9E3779B97F4A7C15U;
    return a ^ a >> 32;
}

static void *needed(lua_State *lua, void *memory) {
    if (!memory) {
        pf__runtime_stop(runtime_of(lua), "out of memory");
    }
    return memory;
}

/* ---- Nodes ---- */

static int *place_of(const Walk *walk, const void *block) {
    return &walk->places[(size_t)((const char *)block - walk->heap->memory) / MIN_BLOCK];
}

static int add_node(Walk *walk, const void *block) {
    if (walk->node_count == walk->node_capacity) {
        walk->nodes = needed(walk->lua, pf__grow(walk->nodes, &walk->node_capacity,
                                                 walk->node_count + 1, sizeof(Node)));
    }
    walk->nodes[walk->node_count] = (Node){block, .last_edge = NO_NODE};
    *place_of(walk, block) = ++walk->node_count;
    return walk->node_count - 1;
}

static void add_edge(Walk *walk, Edge edge) {
    if (walk->edge_count == walk->edge_capacity) {
        walk->edges = needed(walk->lua, pf__grow(walk->edges, &walk->edge_capacity,
                                                 walk->edge_count + 1, sizeof edge));
    }
    edge.previous = walk->nodes[edge.from].last_edge;
    walk->nodes[edge.from].last_edge = walk->edge_count;
    walk->edges[walk->edge_count++] = edge;
}

static void visit(Walk *walk, int index, int node);

static int node_of(Walk *walk, int index, const void *block) {
    int node = *place_of(walk, block) - 1;
    if (node != NO_NODE) {
        return node;
    }
    node = add_node(walk, block);
    if (walk->depth < MAX_DEPTH) {
        visit(walk, lua_absindex(walk->lua, index), node);
    } else {
        lua_pushvalue(walk->lua, index);
        lua_rawseti(walk->lua, walk->waiting, ++walk->waiting_count);
    }
    return node;
}

/* ---- Values ---- */

typedef struct Value {
    uint64_t hash;
    int node; /* of an object with no name, whose hash is then only its type */
} Value;

static uint64_t hash_text(Walk *walk, const char *text, size_t length) {
    const size_t place = (uintptr_t)text / 16 % KNOWN_TEXTS;
    walk->values += length / BYTES_PER_VALUE;
    if (walk->texts[place].text != text) {
        walk->texts[place].text = text;
        walk->texts[place].hash = pf_hash(text, length, LUA_TSTRING);
    }
    return walk->texts[place].hash;
}

static inline Value value_at(Walk *walk, int index) {
    lua_State *lua = walk->lua;
    const int type = lua_type(lua, index);
    if (type == LUA_TSTRING) {
        size_t length = 0;
        const char *text = lua_tolstring(lua, index, &length);
        return (Value){hash_text(walk, text, length), NO_NODE};
    }
    if (type == LUA_TNUMBER && lua_isinteger(lua, index)) {
        return (Value){mix(LUA_TNUMBER, (uint64_t)lua_tointeger(lua, index)), NO_NODE};
    }
    if (type == LUA_TNUMBER) {
        const double number = lua_tonumber(lua, index);
        uint64_t bits = UINT64_MAX;
        if (number == number) {
            memcpy(&bits, &number, sizeof bits);
        }
        return (Value){mix(LUA_NUMTYPES, bits), NO_NODE};
    }
    const void *block = type >= LUA_TTABLE ? pf__lua_block(lua, index) : NULL;
    if (!block) {
        return (Value){mix((uint64_t)type, (uint64_t)lua_toboolean(lua, index)), NO_NODE};
    }
    const Trailer *trailer = trailer_of_block(walk->heap, block);
    const bool is_builtin = trailer->serial <= walk->heap->root.last_builtin;
    const int node = is_builtin ? NO_NODE : node_of(walk, index, block);
    return (Value){mix((uint64_t)type, trailer->name), trailer->name ? NO_NODE : node};
}

/* ---- Objects ---- */

typedef struct Owner {
    int node;
    uint64_t name, sum;
} Owner;

static bool has_given_up(const Walk *walk) { return walk->values > walk->max_values; }

static inline void add_slot(Walk *walk, Owner *owner, Value key, Value value) {
    walk->values++;
    owner->sum += mix(key.hash + owner->name, value.hash);
    if (value.node != NO_NODE) {
        add_edge(walk, (Edge){key.hash, owner->node, value.node, .is_path = key.node == NO_NODE});
    }
    if (key.node != NO_NODE) {
        add_edge(walk, (Edge){~value.hash, owner->node, key.node});
    }
}

/* It pops the value. */
static void add_top(Walk *walk, Owner *owner, uint64_t key) {
    if (!lua_isnil(walk->lua, -1)) {
        add_slot(walk, owner, (Value){key, NO_NODE}, value_at(walk, -1));
    }
    lua_pop(walk->lua, 1);
}

static void add_number(Walk *walk, Owner *owner, uint64_t key, uint64_t number) {
    add_slot(walk, owner, (Value){key, NO_NODE}, (Value){number, NO_NODE});
}

static void visit_table(Walk *walk, Owner *owner, int table) {
    lua_State *lua = walk->lua;
    for (lua_pushnil(lua); !has_given_up(walk) && lua_next(lua, table); lua_pop(lua, 1)) {
        const Value key = value_at(walk, -2);
        add_slot(walk, owner, key, value_at(walk, -1));
    }
    if (lua_getmetatable(lua, table)) {
        add_top(walk, owner, METATABLE_KEY);
    }
}

/* A file's locals count once, and not in each function that uses them. What the library's own
 * closures hold is the library's business, but for the coroutine of `wrap`. */
static void visit_function(Walk *walk, Owner *owner, int function, bool holds_locals) {
    lua_State *lua = walk->lua;
    const bool is_native = lua_iscfunction(lua, function);
    const char *name = NULL;
    for (int i = 1; (name = lua_getupvalue(lua, function, i)); i++) {
        if (is_native ? lua_isthread(lua, -1)
                      : holds_locals || !*place_of(walk, lua_upvalueid(lua, function, i))) {
            add_top(walk, owner, text_hash(name, 0));
        } else {
            lua_pop(lua, 1);
        }
    }
}

static void visit_userdata(Walk *walk, Owner *owner, int userdata) {
    lua_State *lua = walk->lua;
    if (luaL_getmetafield(lua, userdata, "__name") != LUA_TNIL) {
        add_top(walk, owner, METATABLE_KEY);
        const Span bytes = bytes_of_userdata(lua, userdata);
        walk->values += bytes.length / BYTES_PER_VALUE;
        add_number(walk, owner, BYTES_KEY,
                   has_given_up(walk) ? 0 : pf_hash(bytes.text, bytes.length, 0));
    }
    for (int i = 1; lua_getiuservalue(lua, userdata, i) != LUA_TNONE; i++) {
        add_top(walk, owner, FIRST_NUMBERED_KEY + (uint64_t)i);
    }
}

/* Only named locals count, as the rest of a frame is the compiler's. */
static void visit_coroutine(Walk *walk, Owner *owner, lua_State *coroutine) {
    lua_State *lua = walk->lua;
    add_number(walk, owner, STATUS_KEY, (uint64_t)lua_status(coroutine));
    if (lua_status(coroutine) > LUA_YIELD || !lua_checkstack(coroutine, 1)) {
        return;
    }
    lua_Debug frame;
    int level = 0;
    for (; level < MAX_WALKED_CALLS && lua_getstack(coroutine, level, &frame); level++) {
        lua_getinfo(coroutine, "f", &frame);
        lua_xmove(coroutine, lua, 1);
        add_top(walk, owner, FIRST_NUMBERED_KEY + (uint64_t)level);
        const char *name = NULL;
        for (int i = 1; (name = lua_getlocal(coroutine, &frame, i)); i++) {
            lua_xmove(coroutine, lua, 1);
            name[0] == '(' ? lua_pop(lua, 1)
                           : add_top(walk, owner, text_hash(name, (uint64_t)level));
        }
    }
    if (level == 0 && lua_gettop(coroutine) > 0) {
        lua_pushvalue(coroutine, 1);
        lua_xmove(coroutine, lua, 1);
        add_top(walk, owner, FIRST_NUMBERED_KEY);
    }
}

static void visit(Walk *walk, int index, int node) {
    lua_State *lua = walk->lua;
    const Trailer *trailer = trailer_of_block(walk->heap, walk->nodes[node].block);
    const int type = lua_type(lua, index);
    const int top = lua_gettop(lua);
    Owner owner = {node, trailer->name};
    walk->values += 2;
    walk->depth++;
    if (type == LUA_TTABLE) {
        visit_table(walk, &owner, index);
    } else if (type == LUA_TFUNCTION) {
        visit_function(walk, &owner, index, trailer->holds_locals);
    } else if (type == LUA_TUSERDATA) {
        visit_userdata(walk, &owner, index);
    } else {
        visit_coroutine(walk, &owner, lua_tothread(lua, index));
    }
    walk->depth--;
    lua_settop(lua, top);
    walk->nodes[node].id = owner.name ? owner.name : mix(owner.sum, (uint64_t)type);
    walk->sum += owner.name ? owner.sum : walk->nodes[node].id;
}

/* ---- Walks ---- */

static Walk *begin_walk(lua_State *lua, size_t max_values) {
    Runtime *runtime = runtime_of(lua);
    Walk *walk = runtime->walk =
        needed(lua, runtime->walk ? runtime->walk : calloc(1, sizeof *walk));
    walk->heap = runtime->heap;
    while (walk->node_count > 0) {
        *place_of(walk, walk->nodes[--walk->node_count].block) = 0;
    }
    const int place_count = runtime->heap->top * (HEAP_PAGE / MIN_BLOCK);
    if (place_count > walk->place_count) {
        int *places = needed(lua, calloc(2 * (size_t)place_count, sizeof *places));
        free(walk->places);
        walk->places = places;
        walk->place_count = 2 * place_count;
    }
    memset(walk->texts, 0, sizeof walk->texts);
    walk->lua = lua;
    walk->edge_count = walk->depth = walk->waiting_count = 0;
    walk->values = walk->sum = 0;
    walk->max_values = max_values;
    luaL_checkstack(lua, 4 * MAX_DEPTH + LUA_MINSTACK, NULL);
    return walk;
}

/* From the object on top, which it pops. Gives its node. */
static int finish_walk(Walk *walk) {
    lua_State *lua = walk->lua;
    lua_newtable(lua);
    walk->waiting = lua_gettop(lua);
    const int root = node_of(walk, -2, pf__lua_block(lua, -2));
    for (; walk->waiting_count > 0 && !has_given_up(walk); lua_pop(lua, 1)) {
        lua_rawgeti(lua, walk->waiting, walk->waiting_count--);
        visit(walk, lua_gettop(lua), *place_of(walk, pf__lua_block(lua, -1)) - 1);
    }
    lua_pop(lua, 2);
    for (const Edge *edge = walk->edges; edge < walk->edges + walk->edge_count; edge++) {
        walk->sum += mix(walk->nodes[edge->from].id + edge->key, walk->nodes[edge->to].id);
    }
    return root;
}

static Walk *walk_world(lua_State *lua, size_t max_values) {
    Walk *walk = begin_walk(lua, max_values);
    push_world_part(lua, WORLD_LOCALS);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        const void *upvalue = NULL;
        for (int i = 1; (upvalue = lua_upvalueid(lua, -1, i)); i++) {
            add_node(walk, upvalue);
        }
    }
    lua_pop(lua, 1);
    push_kept(lua, KEPT_WORLD);
    finish_walk(walk);
    return walk;
}

/* Breadth first. Of its shortest paths, an object takes the one with the least hash. */
static void name_nodes(Walk *walk, int root) {
    Node *nodes = walk->nodes;
    int *queue = needed(walk->lua, malloc((size_t)walk->node_count * sizeof *queue));
    int count = 0;
    nodes[queue[count++] = root].depth = 1;
    nodes[root].id = 1;
    for (int i = 0; i < count; i++) {
        const Node *from = &nodes[queue[i]];
        trailer_of_block(walk->heap, from->block)->name = (uint32_t)from->id | 1;
        for (int at = from->last_edge; at != NO_NODE; at = walk->edges[at].previous) {
            const Edge *edge = &walk->edges[at];
            Node *to = &nodes[edge->to];
            const uint64_t id = mix(from->id, edge->key);
            if (edge->is_path && to->depth == 0) {
                queue[count++] = edge->to;
                to->depth = from->depth + 1;
                to->id = id;
            } else if (edge->is_path && to->depth > from->depth && id < to->id) {
                to->id = id;
            }
        }
    }
    free(queue);
}

void pf__lua_mark_loaded(lua_State *lua) {
    Walk *walk = walk_world(lua, SIZE_MAX);
    push_kept(lua, KEPT_WORLD);
    name_nodes(walk, *place_of(walk, pf__lua_block(lua, -1)) - 1);
    lua_pop(lua, 1);
    runtime_of(lua)->heap->root.loaded_hash = walk_world(lua, SIZE_MAX)->sum;
}

uint64_t pf__lua_hash(lua_State *lua, size_t max_values) {
    const Walk *walk = walk_world(lua, max_values);
    return has_given_up(walk) ? 0 : walk->sum - walk->heap->root.loaded_hash;
}

size_t pf__lua_live_bytes(lua_State *lua) {
    return walk_world(lua, SIZE_MAX)->values * BYTES_PER_VALUE;
}

uint64_t pf__lua_hash_object(lua_State *lua, int index) {
    Walk *walk = begin_walk(lua, SIZE_MAX);
    lua_pushvalue(lua, index);
    finish_walk(walk);
    return walk->sum;
}
#endif
