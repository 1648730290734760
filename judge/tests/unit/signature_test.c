/* Tests the reading of prototypes, and of the arguments that go with them. */
#include "function/driver.h"

#include <string.h>

#include "base/str.h"
#include "tests/unit/check.h"

/* A letter for each value's element, with a bracket for each dimension; or else the error. */
static const char *shapes_of(Arena *arena, const char *prototype) {
    Signature signature;
    Error error;
    if (!driver_read_signature(arena, str(prototype), &signature, &error))
        return str_copy(arena, str(error.message));
    Buffer text = {.arena = arena};
    for (size_t i = 0; i <= signature.arguments.count; i++) {
        Shape shape = i ? signature.arguments.items[i - 1] : signature.result;
        buffer_format(&text, "%s%c", i ? " " : "", "viulLUdbcsNT"[shape.element]);
        buffer_repeat(&text, "]", (size_t)shape.dimensions);
    }
    return text.data;
}

TEST(signature_finds_the_values_behind_parameters) {
    static const char *const rows[][2] = {
        {"int* twoSum(int* nums, int numsSize, int target, int* returnSize) {", "i] i] i"},
        {"long long f(long a, double b, bool c, char d);", "L l d b c"},
        {"uint32_t f(unsigned int a, int64_t b, unsigned long long c)", "u u L U"},
        {"char * f(const char * s, int maxSize){\n\n}", "s s i"},
        {"void reverseString(char* s, int sSize)", "v c]"},
        {"int f(char** grid, int gridSize)", "i s]"},
        {"int f(char** grid, int gridSize, int* gridColSize)", "i c]]"},
        {"int f(char** words, int wordsSize, int* costs, int costsSize)", "i s] i]"},
        {"int* f(char** words, int wordsSize, int* returnSize)", "i] s]"},
        {"char*** f(char*** a, int aSize, int* aColSize, int* returnSize, int** returnColumnSizes)",
         "s]] s]]"},
        {"char** f(int n, int* returnSize)", "s] i"},
        {"char** f(int n, int* returnSize, int** returnColumnSizes)", "c]] i"},
        {"int** f(int n, int** columnSizes, int* returnSize)", "i]] i"},
        {"void merge(int* a, int aSize, int m, int b[], int bSize, int n)", "v i] i i] i"},
        {"struct ListNode* f(struct ListNode** lists, int listsSize)", "N N]"},
        {"struct TreeNode** f(struct TreeNode* root, int k, int* returnSize)", "T] T i"},
        {"/** Note: free it. */ static int f(int const n) // easy", "i i"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) CHECK_TEXT(shapes_of(arena, rows[i][0]), rows[i][1]);
}

TEST(signature_refuses_what_it_cannot_call) {
    static const char *const rows[][2] = {
        {"", "has the end where a type and a name should be"},
        {"twoSum", "a type and a name"},
        {"int f(int)", "`int` where a type and a name"},
        {"int f(int a", "lacks a `(` or a `)`"},
        {"int f(int a) { return a; }", "`return` where the end"},
        {"int f(int\xC2\xA0n)", "a non-breaking space"},
        {"int f(void)", "no arguments"},
        {"int* f(int* returnSize)", "no arguments"},
        {"float f(int a)", "type \"float\" is not supported"},
        {"struct Node* f(struct Node* s)", "type \"struct Node\" is not supported"},
        {"int f(struct ListNode head)", "is not supported"},
        {"int f(void* p, int pSize)", "is not supported"},
        {"int f(char**** a, int aSize)", "more than two dimensions"},
        {"int f(int* a)", "\"int* a\" needs its size: \"int aSize\""},
        {"int f(int** a, int aSize)", "\"int aSize, int* aColSize\""},
        {"int* f(int a)", "needs its size: \"int* returnSize\""},
        {"int** f(int a, int* returnSize)", "int** returnColumnSizes"},
        {"int f(int a, int* returnSize)", "is not supported"},
        {"void f(int a)", "must change its first argument"},
    };
    for (size_t i = 0; i < COUNT(rows); i++)
        CHECK_CONTAINS(shapes_of(arena, rows[i][0]), rows[i][1]);
}

TEST(signature_knows_a_real_answer) {
    static const char *const prototypes[] = {"double f(int a)", "double* f(int a, int* returnSize)",
                                             "void f(double* a, int aSize)", "int f(double a)"};
    for (size_t i = 0; i < COUNT(prototypes); i++) {
        Signature signature;
        Error error;
        CHECK_THAT(driver_read_signature(arena, str(prototypes[i]), &signature, &error) &&
                       signature_returns_real(&signature) == (i < 3),
                   "%s", prototypes[i]);
    }
}

/* The canonical form, or else the error. */
static const char *arguments(Arena *arena, const char *parameters, const char *input) {
    Signature signature;
    Error error;
    Str canonical;
    bool read = driver_read_signature(arena, str(str_format(arena, "int f(%s)", parameters)),
                                      &signature, &error) &&
                signature_read_arguments(arena, &signature, str(input), &canonical, &error);
    return str_copy(arena, read ? canonical : str(error.message));
}

#define NUMS_K "int* nums, int numsSize, int k"

TEST(signature_takes_arguments_as_people_copy_them) {
    static const char *const rows[][3] = {
        {NUMS_K, "[1,2]\n3\n", "[1,2]\n3\n"},
        {NUMS_K, "Input: nums = [ 1, -2 ], k = +03", "[1,-2]\n3\n"},
        {NUMS_K, "Input\nnums =\n[]\nk =\n-2147483648\n\n", "[]\n-2147483648\n"},
        {NUMS_K, "arr=[1,\n 2] other=3", "[1,2]\n3\n"},
        {"char* input", "input = \"a = b\"", "\"a = b\"\n"},
        {NUMS_K, "nums\xC2\xA0=\xC2\xA0[1,\xC2\xA0 2] 3\n&nbsp;\n", "[1,2]\n3\n"},
        {"uint64_t a", "18446744073709551615", "18446744073709551615\n"},
        {"uint32_t n", "n = 10000000000000000000000000001011", "2147483659\n"},
        {"int n", "11111111111111111111111111111101", "-3\n"},
        {"long long a", "-9223372036854775808", "-9223372036854775808\n"},
        {"double a, double b, double c", "2.00000 .5 1e3", "2.00000\n0.5\n1e3\n"},
        {"bool* a, int aSize", "[true, False]", "[true,false]\n"},
        {"char* s", "'it\\'s \"\\u00e9\\/\t\\r\xC2\xA0'", "\"it's \\\"é/\\t\\u000d\xC2\xA0\"\n"},
        {"char** a, int aSize, int* aColSize", "[['a', \"\\\\\"], []]", "[[\"a\",\"\\\\\"],[]]\n"},
        {"struct TreeNode* t", "[1, null, 2, None, null, null]", "[1,null,2]\n"},
        {"struct TreeNode* t, struct ListNode* l", "[null] [4, 5]", "[]\n[4,5]\n"},
    };
    for (size_t i = 0; i < COUNT(rows); i++)
        CHECK_TEXT(arguments(arena, rows[i][0], rows[i][1]), rows[i][2]);
}

TEST(signature_says_where_an_input_does_not_fit) {
    static const char *const rows[][3] = {
        {NUMS_K, "[1,2]\n", "line 1, column 6: there is no value for k, which f(nums, k) takes"},
        {NUMS_K, "[1]\n2147483648", "line 2, column 1: expected an integer that fits an int"},
        {NUMS_K, "[1.5] 2", "column 2: expected an integer that fits an int for nums, found `1.5`"},
        {NUMS_K, "[1 2] 3", "column 4: expected `,` or `]`"},
        {NUMS_K, "[1,] 3", "column 4: expected a value"},
        {NUMS_K, "[[1]] 3", "column 2: expected an integer"},
        {NUMS_K, "[1] 2 3", "column 7: found `3` after the last argument of f(nums, k)"},
        {NUMS_K, "[1] 2\nOutput: 3", "it goes in a file of its own"},
        {NUMS_K, "k = 2, nums = [1]", "column 1: expected nums before k"},
        {"char* s", "abc", "expected a string in quotes for s, found `abc`"},
        {"char* s", "\"é\n", "line 1, column 3: expected a closing quote"},
        {"char* s", "\"\\u0000\"", "a character that a C string can hold"},
        {"char* s", "\"\\q\"", "an escape"},
        {"char c", " \"ab\"", "column 2: expected one ASCII character"},
        {"unsigned a", "-1", "fits an unsigned int"},
        {"uint64_t a", "18446744073709551616", "an unsigned integer that fits 64 bits"},
        {"struct TreeNode* p", "p = 5", "column 5: expected a whole tree of nodes for p"},
        {"bool b", "1", "true or false"},
        {"double d", "nan", "a number"},
        {"struct TreeNode* t", "[1,null,null,2]", "column 14: this node of t has no parent"},
    };
    for (size_t i = 0; i < COUNT(rows); i++)
        CHECK_CONTAINS(arguments(arena, rows[i][0], rows[i][1]), rows[i][2]);
}

TEST(signature_knows_an_answer_that_no_solution_can_give) {
    static const char *const rows[][3] = {
        {"int f(int a)", "Output: 3\nExplanation: 1 + 2\n", NULL},
        {"int f(int a)", "输出：3\nWe add them.\n&nbsp;\n", NULL},
        {"int f(int a)", "9000000000", NULL}, /* the solution chose too small a type */
        {"void f(char* s, int sSize)", "[\"a\"]", NULL},
        {"int f(int a)", "2, nums = [1,2,_]", "column 2: expected nothing after the value"},
        {"struct ListNode* f(int a)", "no cycle", "column 1: expected a value, found `no"},
        {"struct TreeNode* f(int a)", "3", "expected a whole tree of nodes for the result of f"},
        {"int* f(int a, int* returnSize)", "[1,#]", "column 4: expected a number"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        Signature signature;
        Error error;
        if (!CHECK(driver_read_signature(arena, str(rows[i][0]), &signature, &error))) continue;
        bool fits = signature_check_result(arena, &signature, str(rows[i][1]), &error);
        CHECK_THAT(fits == !rows[i][2], "%s", rows[i][1]);
        if (!fits && rows[i][2]) CHECK_CONTAINS(error.message, rows[i][2]);
    }
}

TEST(signature_arguments_do_not_depend_on_spacing) {
    static const char *const gaps[] = {"", "", " ", "\n", "\t "};
    for (uint64_t seed = 1; seed <= 300; seed++) {
        uint64_t state = seed;
        Buffer compact = {.arena = arena}, spaced = {.arena = arena};
        buffer_byte(&compact, '[');
        for (size_t row = 0, rows = check_random(&state, 4); row < rows; row++) {
            buffer_text(&compact, row ? ",[" : "[");
            for (size_t i = 0, count = check_random(&state, 4); i < count; i++)
                buffer_format(&compact, "%s%d", i ? "," : "", (int)check_random(&state, 99) - 50);
            buffer_byte(&compact, ']');
        }
        buffer_text(&compact, "]\n");
        for (const char *c = compact.data; *c; c++) {
            const char *gap = strchr("[],", *c) ? gaps[check_random(&state, COUNT(gaps))] : "";
            buffer_format(&spaced, "%s%c%s", gap, *c, gap);
        }
        const char *read = arguments(arena, "int** a, int aSize, int* aColSize", spaced.data);
        CHECK_THAT(strcmp(read, compact.data) == 0, "seed %d", (int)seed);
    }
}
