/* Hears the mistakes that an app would warn of, in a test that has no app. */
#ifndef PF_TESTS_HEARD_H
#define PF_TESTS_HEARD_H

#include "base/mistakes.h"
#include "support/support.h"

static struct {
    Mistakes mistakes;
    int count;
    bool is_doubt;
    char last[600];
} heard;

static inline void hear_mistake(void *context, const char *message) {
    (void)context;
    heard.count++;
    heard.is_doubt = false;
    snprintf(heard.last, sizeof heard.last, "%s", message);
}

static inline void hear_doubt(void *context, const char *message) {
    hear_mistake(context, message);
    heard.is_doubt = true;
}

/* Forgets all that was heard. */
static inline void listen_for_mistakes(void) {
    heard.mistakes = (Mistakes){.report = hear_mistake, .report_doubt = hear_doubt};
    heard.count = 0;
    heard.last[0] = 0;
    pf__mistakes_use(&heard.mistakes);
}

/* Exactly one has been told since the last check, and it holds these words. */
#define assert_told(words, as_doubt)                                                               \
    do {                                                                                           \
        if (heard.count != 1 || !strstr(heard.last, words)) {                                      \
            fail_msg("wanted \"%s\" once; heard %d, last \"%s\"", words, heard.count, heard.last); \
        }                                                                                          \
        assert_int_equal(heard.is_doubt, as_doubt);                                                \
        heard.count = 0;                                                                           \
    } while (0)

#define assert_heard(words) assert_told(words, false)
#define assert_doubted(words) assert_told(words, true)
#define assert_quiet() assert_string_equal(heard.count ? heard.last : "", "")

#endif
