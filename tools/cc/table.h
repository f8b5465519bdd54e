/* Writes a type as C: a table of pf_field, whose numbers the compiler works out. */
#ifndef PF_TOOLS_CC_TABLE_H
#define PF_TOOLS_CC_TABLE_H

#include "cc/types.h"

/* What the tables need before them. */
void table_write_macros(Buffer *out);
/* Writes the body of a macro. `lvalue` is an expression of that type; it is used as scratch. */
void table_write(Buffer *out, const Tokens *tokens, const Type *type, Buffer *lvalue, Span name);

#endif
