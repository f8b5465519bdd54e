/* The confirmed ticks of a match, kept so that a desync can leave a replay. */
#ifndef PF_NET_MATCH_LOG_H
#define PF_NET_MATCH_LOG_H

#include "app/app.h"
#include "net/streams.h"

/* Starts zeroed. */
typedef struct MatchLog {
    Buffer changes, checks;
    int ticks;
} MatchLog;

/* Adds the ticks that have been confirmed since the last call. */
void pf__match_log_extend(MatchLog *log, const Streams *streams);
/* Writes up to this many ticks to a new file, and gives its path, to free. */
char *pf__match_log_write(const MatchLog *log, const pf_app *app, int ticks, pf_error *error);
void pf__match_log_free(MatchLog *log);

#endif
