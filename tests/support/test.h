/* cmocka, with tests that register themselves and comparisons that NaN cannot pass. */
#ifndef TOUCHLINE_TESTS_SUPPORT_TEST_H
#define TOUCHLINE_TESTS_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Defines a test and adds it to its folder's program: TEST(a_lob_clears_him) { ... } */
#define TEST(name)                                                                                           \
    static void name(void **state __attribute__((unused)));                                                  \
    __attribute__((constructor)) static void register_##name(void)                                           \
    {                                                                                                        \
        test_register(#name, name);                                                                          \
    }                                                                                                        \
    static void name(void **state __attribute__((unused)))

#define assert_between(value, low, high) test_between((value), (low), (high), #value, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance)                                                              \
    test_near((value), (expected), (tolerance), #value, __FILE__, __LINE__)
#define assert_contains(text, part) test_contains((text), (part), 1, __FILE__, __LINE__)
#define assert_lacks(text, part) test_contains((text), (part), 0, __FILE__, __LINE__)

void test_register(const char *name, CMUnitTestFunction function);
void test_between(double value, double low, double high, const char *expression, const char *file, int line);
void test_near(double value, double expected, double tolerance, const char *expression, const char *file,
               int line);
void test_contains(const char *text, const char *part, _Bool wanted, const char *file, int line);

/* Each of these returns a path that lasts until the program ends. */

/* A path in the source tree, such as "etc". */
const char *test_source_path(const char *relative);

/* A path in the reference data, which is not distributed. Skips the test where it is absent. */
const char *test_reference_path(const char *relative);

/* A path in a scratch folder that is removed at the end. */
const char *test_scratch_path(const char *name);

/* The same, with `text` written to it. */
const char *test_scratch_file(const char *name, const char *text);

#endif
