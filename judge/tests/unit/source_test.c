/* Tests of what is read out of sources and crash reports. */
#include "language/language.h"
#include "language/source.h"
#include "tests/unit/check.h"

TEST(includes_are_found_outside_comments_and_strings) {
    Str text = STR(
        "# include \"a.h\"\n// #include \"no.h\"\n/*\n#include \"no.h\"\n*/ int n = 1'000;\n"
        "auto s = R\"x(\n#include \"no.h\"\n)x\";\n#if 0\n#include<b/c.h>\n#endif\n#include NAME\n");
    Includes includes = source_c_includes(arena, text);
    if (!CHECK(includes.count == 3)) return;
    CHECK_TEXT(includes.items[0].name, "a.h");
    CHECK(str_is(str_slice(text, includes.items[1].from, includes.items[1].to), "#include<b/c.h>"));
    CHECK(includes.items[2].kind == INCLUDE_COMPUTED);
}

TEST(masking_keeps_size_and_lines) {
    for (uint64_t seed = 0; seed < 5000; seed++, arena_reset(arena)) {
        uint64_t state = seed;
        char bytes[16];
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = "/*\"'\\\nR()a"[check_random(&state, 10)];
        Str text = {bytes, sizeof bytes}, masked = source_mask(arena, text);
        bool kept = masked.size == text.size;
        for (size_t i = 0; kept && i < text.size; i++)
            kept = masked.data[i] == bytes[i] || (masked.data[i] == ' ' && bytes[i] != '\n');
        CHECK_THAT(kept, "seed %d", (int)seed);
    }
}

TEST(the_main_class_is_found) {
    Classes classes =
        language_family_named(arena, STR("java"))
            ->find_classes(
                arena,
                STR("package a.b;\nclass Util { public class Inner {} String s = \"void main(\"; }\n"
                    "public final class Solver { public static void main(String[] x) {} }\n"),
                NULL);
    CHECK_TEXT(classes.file_class, "Solver");
    CHECK_TEXT(classes.main_class, "a.b.Solver");
    Str two = STR("// /\\_/\\\nclass A { void main() {} }\nclass B { void main() {} }\n");
    CHECK_TEXT(language_family_named(arena, STR("java"))->find_classes(arena, two, NULL).main_class,
               "A");
    CHECK_TEXT(language_family_named(arena, STR("java"))->find_classes(arena, two, "B").main_class,
               "B");
}

TEST(a_crash_report_gives_the_users_line) {
    static const struct {
        const char *family, *report, *cause;
        int line;
    } rows[] = {
        {"c",
         "==1==ERROR: AddressSanitizer: heap-use-after-free on address 0x1\n #0 0x1 in f /x/data.c:9\n #1 0x2 in main /x/a.c:12:3\n",
         "use after free", 12},
        {"c",
         "a.c:3:1: runtime error: signed integer overflow: x\na.c:8:2: runtime error: division by zero\n",
         "division by zero", 8},
        {"c",
         "v.h:1: Assertion '__n < this->size()' failed.\n==1==ERROR: AddressSanitizer: ABRT on x\n #5 0x2 in main a.c:4\n",
         "index out of bounds", 4},
        {"python",
         "Traceback (most recent call last):\n  File \"/x/a.c\", line 2, in f\n    g()\n  File \"/x/a.c\", line 7, in g\n  File \"/lib/z.py\", line 1, in h\nKeyError: 5\n",
         "KeyError: 5", 7},
        {"java",
         "Exception in thread \"main\" java.lang.StackOverflowError\n\tat M.f(a.c:5)\n\tat M.main(a.c:9)\n",
         "stack overflow", 5},
        {"rust", "thread 'main' panicked at 'boom', a.c:6:5\n", "boom", 6},
        {"go",
         "x\npanic: runtime error: index out of range [5] with length 0\n\ngoroutine 1 [running]:\nsort.F()\n\t/go/sort.go:2 +0x1\nmain.main()\n\t/x/a.c:11 +0x1d\n",
         "index out of range [5]", 11},
        {"go",
         "fatal error: all goroutines are asleep - deadlock!\n\ngoroutine 1 [chan receive]:\nmain.main()\n\t/x/a.c:4 +0x1\n",
         "deadlock", 4},
        {"javascript",
         "a.c:1\nnode:fs:573\n  return open(\n         ^\n\nError: ENOENT\n    at open (node:fs:573:18)\n    at f (/x/a.c:3:15)\n",
         "Error: ENOENT", 3},
        {"javascript", "\n/x/a.c:2\nthrow 'boo'\n^\nboo\n", "boo", 2},
        {"kotlin",
         "Exception in thread \"main\" java.lang.ArithmeticException: / by zero\n\tat AKt.main(a.c:2)\n",
         "by zero", 2},
    };
    Words names = words_split(arena, STR("a.c"));
    for (size_t i = 0; i < COUNT(rows); i++) {
        Trace trace = language_read_trace(
            arena, &(Language){.family = language_family_named(arena, str(rows[i].family))},
            str(rows[i].report), names);
        CHECK_CONTAINS(trace.cause, rows[i].cause);
        CHECK_THAT(trace.line == rows[i].line, "row %zu", i);
    }
    CHECK(!language_read_trace(arena, &(Language){.family = language_family_named(arena, STR("c"))},
                               STR("a.c:3: just debugging\n"), names)
               .cause);
}
