/* The places where a program asks for a type's fields, and the header that answers them. */
#ifndef PF_TOOLS_CC_SITES_H
#define PF_TOOLS_CC_SITES_H

#include "base/buffer.h"
#include "base/span.h"

/* Given to the preprocessor, this leaves each site as a call: its number, which of the arguments
 * after that points to the data, and those arguments. */
#define SITE_NAME "pf_fields_site"
#define SITE_FLAG "-DPF_FIELDS_SITE(...)=" SITE_NAME "(__VA_ARGS__)"

/* Writes a header that defines PF_FIELDS_SITE for this preprocessed file. False if memory ran out,
 * or if it is nested too deeply to follow. */
bool sites_answer(Span source, Buffer *header);

#endif
