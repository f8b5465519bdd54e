/* Two of Lua's operators can differ between runs, and have no hook. For a table with holes, #
 * depends on when the table last grew, and so on the seed of string hashes; and ^ is libm's pow.
 *
 * So `#t` is compiled as `true^t`, and `a^b` as `a^false^b`. Since ^ binds tightest and from the
 * right, each groups as the original did, and reaches the __pow of booleans in lua_numbers.c. */
#include "lua/events/script.h"

#include "lua/core/tokens.h"

void pf__rewrite_operators(Buffer *out, Span source) {
    Lexer lexer = {source};
    Token token;
    do {
        const char *start = lexer.rest.text;
        token = pf__lua_token(&lexer);
        pf__buffer_append(out, start, (size_t)(token.text.text - start));
        Span text = is_token(&token, "#")   ? span_of(" true^")
                    : is_token(&token, "^") ? span_of("^false^")
                                            : token.text;
        pf__buffer_append(out, text.text, text.length);
    } while (token.kind != TOKEN_END);
}
