#include "support/support.h"

#include "base/command_line.h"

typedef struct Values {
    bool loud;
    const char *name;
    int level;
} Values;

static const Option options[] = {
    {"--loud", NULL, "shout", pf__option_switch, offsetof(Values, loud)},
    {"--name", "TEXT", "who", pf__option_text, offsetof(Values, name)},
    {"-l", "N", "how far", pf__option_int, offsetof(Values, level), -5, 5},
    {0},
};

typedef struct Result {
    char text[100], operands[100];
    Values values;
    bool help, failed;
    pf_error error;
} Result;

static void parse(Result *result, const char *text, const char *unknown) {
    *result = (Result){.values.level = 1};
    snprintf(result->text, sizeof result->text, "%s", text);
    char *words[10];
    CommandLine line = {options, &result->values, words, 0, unknown};
    for (char *word = strtok(result->text, " "); word; word = strtok(NULL, " ")) {
        words[line.count++] = word;
    }
    for (const char *word; (word = pf__next_operand(&line, &result->error));) {
        size_t used = strlen(result->operands);
        snprintf(result->operands + used, sizeof result->operands - used, "[%s]", word);
    }
    result->help = line.help;
    result->failed = line.failed;
}

TEST(options_stand_anywhere_before_two_dashes) {
    Result result;
    parse(&result, "a --name=--x=y - -l -5 b -- --loud --", "no");
    assert_false(result.failed || result.help || result.values.loud);
    assert_string_equal(result.operands, "[a][-][b][--loud][--]");
    assert_string_equal(result.values.name, "--x=y");
    assert_int_equal(result.values.level, -5);
}

TEST(what_is_not_given_keeps_its_default) {
    Result result;
    parse(&result, "--loud", "no");
    assert_true(result.values.loud && !result.values.name && result.values.level == 1);
}

TEST(help_ends_the_reading) {
    Result result;
    parse(&result, "a -h --wrong b", "no");
    assert_true(result.help && !result.failed);
    assert_string_equal(result.operands, "[a]");
}

TEST(unknown_options_can_be_passed_on) {
    Result result;
    parse(&result, "--ticks 5 --loud -h --set=a=b", NULL);
    assert_true(result.values.loud && !result.failed && !result.help);
    assert_string_equal(result.operands, "[--ticks][5][-h][--set=a=b]");
}

TEST(each_misuse_is_named) {
    static const char *const cases[][2] = {
        {"--nmae=x", "no --nmae; did you mean '--name'?"},
        {"--quiet", "no --quiet"},
        {"--loud=1", "--loud takes no value"},
        {"--name", "--name needs a value: --name TEXT"},
        {"--name=", "--name needs a value: --name TEXT"},
        {"--name --loud", "--name needs a value: --name TEXT"},
        {"-l 6 a", "-l takes a whole number from -5 to 5, not '6'"},
    };
    for (int i = 0; i < PF_COUNT(cases); i++) {
        Result result;
        parse(&result, cases[i][0], "no");
        assert_true(result.failed && !result.operands[0]);
        assert_string_equal(result.error.message, cases[i][1]);
    }
}

RUN_TESTS(cmocka_unit_test(options_stand_anywhere_before_two_dashes),
          cmocka_unit_test(what_is_not_given_keeps_its_default),
          cmocka_unit_test(help_ends_the_reading),
          cmocka_unit_test(unknown_options_can_be_passed_on),
          cmocka_unit_test(each_misuse_is_named))
