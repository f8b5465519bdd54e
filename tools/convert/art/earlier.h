/* Knowing a converted picture that is not in this machine's ledger, as in a fresh clone. */
#ifndef PF_TOOLS_CONVERT_ART_EARLIER_H
#define PF_TOOLS_CONVERT_ART_EARLIER_H

#include "cli/ledger.h"

/* Whether `output` is the `fresh` picture but for its text and form, or is hero.png as convert
 * would have written it before hero.pcx, the ledger's one source, was last edited. */
bool is_earlier_conversion(Ledger *ledger, const char *output, pf_bytes fresh);

#endif
